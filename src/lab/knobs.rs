//! The lab's panel of keys, under the frame graph.

use crate::draw::palette::*;
use crate::draw::{DrawList, Text};
use crate::sim::{Rect, Vec2, vec2};

const CORNER: Vec2 = vec2(464.0, 194.0);
const ROW: f32 = 16.0;

/// A key, what it changes, and how that stands.
pub type Knob<'a> = (&'a str, &'a str, &'a str);

pub fn draw_knobs(list: &mut DrawList, groups: [&[Knob]; 3]) {
    let knobs = || groups.into_iter().flatten();
    let size = vec2(172.0, 9.0 + ROW * knobs().count() as f32);
    list.panel(Rect { min: CORNER, max: CORNER + size }, INK.faded(0.9), SLATE);
    for (row, (key, name, value)) in knobs().enumerate() {
        let at = CORNER + vec2(6.0, 6.0 + ROW * row as f32);
        list.key_cap(key, at);
        list.text(name, at + vec2(30.0, 3.0), Text::new(SILVER));
        list.text_within(value, at + vec2(160.0, 3.0), 76.0, Text::new(AMBER).right());
    }
}

pub fn on_or_off(is_on: bool) -> &'static str {
    if is_on { "on" } else { "off" }
}
