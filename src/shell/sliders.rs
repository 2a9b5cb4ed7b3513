//! A column of sliders for shaders' parameters, which scrolls when they don't all fit.

use super::event::Event;
use crate::draw::palette::*;
use crate::draw::{DrawList, Look, Text};
use crate::game::Trigger;
use crate::shader::{Param, Values};
use crate::sim::{Rect, Vec2, vec2};

const VALUE_WIDTH: f32 = 34.0;
const SCROLL_BAR: f32 = 6.0;

#[derive(Clone, Copy)]
enum Grip {
    Slider(usize),
    ScrollBar,
}

pub struct Sliders {
    pub area: Rect,
    /// The first that is shown.
    first: usize,
    pointer: Vec2,
    grip: Option<Grip>,
}

impl Sliders {
    pub const ROW: f32 = 18.0;

    pub fn new(area: Rect) -> Self {
        Self { area, first: 0, pointer: Vec2::NEG_ONE, grip: None }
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

    pub fn hovered(&self, count: usize) -> Option<usize> {
        (0..count).find(|&place| self.row(place, count).is_some_and(|row| row.contains(self.pointer)))
    }

    /// Follows the mouse. Returns the slider that it has hold of or has clicked, if any.
    pub fn handle(&mut self, event: &Event, params: &[Param], values: &mut Values) -> Option<usize> {
        let count = params.len();
        match event {
            Event::Pointer(at) if at.is_finite() => self.pointer = *at,
            Event::Press(press) if press.trigger == Trigger::MouseLeft => {
                if let Some(place) = self.hovered(count) {
                    self.click(place, params, values);
                    return Some(place);
                }
                let is_on_bar =
                    self.area.contains(self.pointer) && self.pointer.x > self.area.max.x - SCROLL_BAR;
                self.grip = is_on_bar.then_some(Grip::ScrollBar);
            }
            Event::Press(press) if press.is_any(&[Trigger::WheelUp, Trigger::WheelDown]) => {
                let step = if press.trigger == Trigger::WheelUp { -1 } else { 1 };
                self.first = self.shown(count).start.saturating_add_signed(step);
            }
            Event::Release(Trigger::MouseLeft) | Event::Focus(false) => self.grip = None,
            _ => return None,
        }
        self.drag(params, values)
    }

    fn click(&mut self, place: usize, params: &[Param], values: &mut Values) {
        let Some(track) = self.row(place, params.len()).map(track) else { return };
        let along = self.pointer.x - track.min.x;
        if params[place].choices.is_empty() {
            self.grip = (-7.0..track.size().x + 7.0).contains(&along).then_some(Grip::Slider(place));
            self.drag(params, values);
        } else if along > -7.0 {
            params[place].nudge(values, if along < 16.0 { -1 } else { 1 });
        }
    }

    fn drag(&mut self, params: &[Param], values: &mut Values) -> Option<usize> {
        match self.grip? {
            Grip::Slider(place) => {
                let track = track(self.row(place, params.len())?);
                params[place].set_share(values, (self.pointer.x - track.min.x) / track.size().x);
                Some(place)
            }
            Grip::ScrollBar => {
                let middle = (self.pointer.y - self.area.min.y) / self.area.size().y * params.len() as f32;
                self.first = (middle - self.rows() as f32 / 2.0).round() as usize;
                None
            }
        }
    }

    pub fn draw(
        &self,
        list: &mut DrawList,
        params: &[Param],
        values: &Values,
        focus: Option<usize>,
        label: impl Fn(&Param) -> String,
    ) {
        let (shown, hovered) = (self.shown(params.len()), self.hovered(params.len()));
        for (place, param) in params.iter().enumerate() {
            let Some(row) = self.row(place, params.len()) else { continue };
            let look = match Some(place) {
                place if place == focus => Look::Focused,
                place if place == hovered => Look::Hovered,
                _ => Look::Plain,
            };
            let style = Text::new(list.button(row, "", look));
            let room = track(row).min.x - row.min.x - 12.0;
            list.text_within(&label(param), row.min + vec2(6.0, 4.0), room, style);
            match param.choice(values) {
                Some(choice) => draw_choice(list, row, choice, style),
                None => draw_number(list, row, param, values, look, style),
            }
        }
        if shown.len() < params.len() {
            let (left, each) = (self.area.max.x - 4.0, self.area.size().y / params.len() as f32);
            list.rect(Rect::new(left, self.area.min.y, 4.0, self.area.size().y), DUSK);
            let top = self.area.min.y + each * shown.start as f32;
            list.rect(Rect::new(left, top, 4.0, (each * shown.len() as f32).max(2.0)), SILVER);
        }
    }
}

fn track(row: Rect) -> Rect {
    let left = (row.min.x + row.size().x * 0.54).floor();
    Rect::new(left, row.min.y + 6.0, row.max.x - VALUE_WIDTH - left, 2.0)
}

fn draw_choice(list: &mut DrawList, row: Rect, choice: &str, style: Text) {
    let [left, right, top] = [track(row).min.x, row.max.x - 5.0, row.min.y + 4.0];
    list.text("<", vec2(left, top), style);
    list.text_within(choice, vec2(((left + right) / 2.0).floor(), top), right - left - 16.0, style.centred());
    list.text(">", vec2(right, top), style.right());
}

fn draw_number(list: &mut DrawList, row: Rect, param: &Param, values: &Values, look: Look, style: Text) {
    let track = track(row);
    let along = |values: &Values| (track.min.x + track.size().x * param.share(values)).round();
    let at = vec2(row.max.x - 5.0, row.min.y + 4.0);
    list.text_within(&param.value(values).to_string(), at, VALUE_WIDTH - 8.0, style.right());
    // A notch at its default.
    list.rect(Rect::new(along(&Values::new()), track.min.y - 3.0, 1.0, 8.0), INK);
    list.bar(track, param.share(values), if look == Look::Focused { WHITE } else { SKY });
    list.panel(Rect::new(along(values) - 2.0, track.min.y - 4.0, 5.0, 10.0), WHITE, INK);
}
