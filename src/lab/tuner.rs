//! The lab's sliders. What they are set to is remembered, and Options shares it.

use crate::draw::palette::*;
use crate::draw::{DrawList, Text};
use crate::records::{Settings, Storage};
use crate::shader::{Param, Values};
use crate::shell::{Event, Sliders, cycled};
use crate::sim::{Rect, Vec2, vec2};

const WIDTH: f32 = 232.0;
const MOST_ROWS: usize = 8;
/// Below the sliders, for a description and the keys.
const FOOT: f32 = 30.0;

pub struct Tuner {
    params: Vec<Param>,
    sliders: Sliders,
    focus: usize,
    storage: Storage,
    /// As they were at launch, or when they were last stored.
    stored: Values,
}

impl Tuner {
    pub fn new(storage: Storage, values: &Values) -> Self {
        Self {
            params: Vec::new(),
            sliders: Sliders::new(Rect::default()),
            focus: 0,
            storage,
            stored: values.clone(),
        }
    }

    /// Its panel is at the canvas's bottom left, and as tall as `params` need.
    /// Whoever edits a default wants to see it, so that undoes the slider.
    pub fn set_params(&mut self, params: Vec<Param>, values: &mut Values) {
        let is_edited =
            |old: &&Param| params.iter().any(|new| new.key == old.key && new.default != old.default);
        self.params.iter().filter(is_edited).for_each(|old| _ = values.remove(&old.key));
        let height = Sliders::ROW * params.len().min(MOST_ROWS) as f32;
        self.sliders.area = Rect::new(9.0, 352.0 - FOOT - height, WIDTH, height);
        self.focus = self.focus.min(params.len().saturating_sub(1));
        self.params = params;
    }

    /// What its panel leaves of `room`.
    pub fn room_above(&self, room: Rect) -> Rect {
        let foot = if self.params.is_empty() { room.max.y } else { self.sliders.area.min.y - 9.0 };
        Rect { max: vec2(room.max.x, foot), ..room }
    }

    /// Fails if a change couldn't be stored.
    pub fn handle(&mut self, event: &Event, values: &mut Values) -> Result<(), String> {
        self.focus = self.sliders.handle(event, &self.params, values).unwrap_or(self.focus);
        match (event, self.params.get(self.focus)) {
            (Event::Press(press), Some(param)) if !press.is_shortcut() => match press.letter {
                Some(letter @ ('i' | 'k')) => {
                    self.focus = cycled(self.focus, if letter == 'i' { -1 } else { 1 }, self.params.len());
                    self.sliders.scroll_to(self.focus);
                }
                Some(letter @ ('j' | 'l')) => param.nudge(values, if letter == 'j' { -1 } else { 1 }),
                Some('r') => _ = values.remove(&param.key),
                _ => {}
            },
            (Event::Release(_), _) => return self.store(values),
            _ => {}
        }
        Ok(())
    }

    pub fn store(&mut self, values: &Values) -> Result<(), String> {
        if self.stored == *values {
            return Ok(());
        }
        let [mut before, mut after] = <[Settings; 2]>::default();
        before.post_params = std::mem::replace(&mut self.stored, values.clone());
        after.post_params.clone_from(values);
        self.storage.change_settings(&before, &after)
    }

    pub fn draw(&self, list: &mut DrawList, values: &Values) {
        let (Some(focused), area) = (self.params.get(self.focus), self.sliders.area) else { return };
        list.panel(
            Rect { min: area.min - 5.0, max: area.max + vec2(5.0, FOOT + 4.0) },
            INK.faded(0.9),
            SLATE,
        );
        self.sliders.draw(list, &self.params, values, Some(self.focus), |param| param.key.clone());
        let foot = vec2(area.min.x + 1.0, area.max.y + 3.0);
        list.text_within(&focused.about, foot, WIDTH - 2.0, Text::new(WHITE));
        list.hints(foot + Vec2::Y * 13.0, [("I K", "Choose"), ("J L", "Change"), ("R", "Reset")]);
    }
}
