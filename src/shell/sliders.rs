//! A column of sliders for shaders' parameters, which scrolls when they don't all fit.

use super::event::Event;
use crate::draw::palette::*;
use crate::draw::{DrawList, Look, Text};
use crate::game::Trigger;
use crate::shader::{Param, Values};
use crate::sim::{Rect, Vec2, vec2};
use std::fmt::Display;

const VALUE_WIDTH: f32 = 34.0;
const SCROLL_BAR: f32 = 5.0;

pub struct Sliders {
    pub area: Rect,
    /// The first that is shown.
    first: usize,
    pointer: Vec2,
    dragged: Option<usize>,
}

impl Sliders {
    pub const ROW: f32 = 18.0;

    pub fn new(area: Rect) -> Self {
        Self { area, first: 0, pointer: Vec2::NEG_ONE, dragged: None }
    }

    fn rows(&self) -> usize {
        (self.area.size().y / Self::ROW) as usize
    }

    fn shown(&self, count: usize) -> std::ops::Range<usize> {
        let first = self.first.min(count.saturating_sub(self.rows()));
        first..count.min(first + self.rows())
    }

    pub fn scroll_to(&mut self, place: usize) {
        self.first = self.first.max((place + 1).saturating_sub(self.rows())).min(place);
    }

    /// Where the one at `place` among `count` is, if it is in view.
    pub fn row(&self, place: usize, count: usize) -> Option<Rect> {
        let shown = self.shown(count);
        let width = self.area.size().x - if shown.len() < count { SCROLL_BAR } else { 0.0 };
        let top = self.area.min.y + Self::ROW * place.checked_sub(shown.start)? as f32;
        shown.contains(&place).then(|| Rect::new(self.area.min.x, top, width, Self::ROW - 1.0))
    }

    /// Follows the mouse. Returns the slider that it has hold of, if any.
    pub fn handle(&mut self, event: &Event, params: &[Param], values: &mut Values) -> Option<usize> {
        let count = params.len();
        match event {
            Event::Pointer(at) => self.pointer = *at,
            Event::Press(press) if press.trigger == Trigger::MouseLeft => {
                let grips = |place| Some(track(self.row(place, count)?).grown(7.0).contains(self.pointer));
                self.dragged = (0..count).find(|&place| grips(place) == Some(true));
            }
            Event::Press(press) if press.is_any(&[Trigger::WheelUp, Trigger::WheelDown]) => {
                let step = if press.trigger == Trigger::WheelUp { -1 } else { 1 };
                self.first = self.shown(count).start.saturating_add_signed(step);
            }
            Event::Release(Trigger::MouseLeft) | Event::Focus(false) => self.dragged = None,
            _ => return None,
        }
        let place = self.dragged?;
        let track = track(self.row(place, count)?);
        params[place].set_share(values, (self.pointer.x - track.min.x) / track.size().x);
        Some(place)
    }

    pub fn draw<Label: Display>(
        &self,
        list: &mut DrawList,
        params: &[Param],
        values: &Values,
        focus: Option<usize>,
        label: impl Fn(&Param) -> Label,
    ) {
        let shown = self.shown(params.len());
        for (place, param) in params.iter().enumerate() {
            let Some(row) = self.row(place, params.len()) else { continue };
            let look = if focus == Some(place) {
                Look::Focused
            } else if row.contains(self.pointer) {
                Look::Hovered
            } else {
                Look::Plain
            };
            let (style, track) = (Text::new(list.button(row, "", look)), track(row));
            let top = row.min.y + 4.0;
            list.text_within(
                &label(param).to_string(),
                vec2(row.min.x + 6.0, top),
                track.min.x - row.min.x - 12.0,
                style,
            );
            list.text_within(
                &param.value(values).to_string(),
                vec2(row.max.x - 5.0, top),
                VALUE_WIDTH - 8.0,
                style.right(),
            );
            let share = param.share(values);
            list.bar(track, share, if look == Look::Focused { WHITE } else { SKY });
            let knob =
                Rect::new((track.min.x + track.size().x * share).round() - 2.0, track.min.y - 4.0, 5.0, 10.0);
            list.panel(knob, WHITE, INK);
        }
        if shown.len() < params.len() {
            let (left, each) = (self.area.max.x - 3.0, self.area.size().y / params.len() as f32);
            list.rect(Rect::new(left, self.area.min.y, 3.0, self.area.size().y), DUSK);
            let top = self.area.min.y + each * shown.start as f32;
            list.rect(Rect::new(left, top, 3.0, (each * shown.len() as f32).max(2.0)), SILVER);
        }
    }
}

fn track(row: Rect) -> Rect {
    let left = (row.min.x + row.size().x * 0.54).floor();
    Rect::new(left, row.min.y + 6.0, row.max.x - VALUE_WIDTH - left, 2.0)
}
