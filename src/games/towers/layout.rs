//! Where a seat finds the side menu's parts. Rules, view and bot all ask here.
//!
//! With several players each has a desk, with its purse over its own shop or its selected tower. The layout is the
//! same on every screen, since the rules don't know who shares one.

use super::menu::{Button, INSPECTOR, LEFT, WIDTH};
use super::tuning::Tuning;
use coinop::sim::Seat;
use coinop::{Rect, Vec2};

const DESK_PITCH: f32 = 66.0;
const ROSTER_TOP: f32 = 50.0;
const CONTROLS_TOP: f32 = 339.0;

#[derive(Clone, Copy)]
pub struct Layout {
    pub seat: Seat,
    /// How many are filled.
    pub seats: u32,
}

impl Layout {
    pub fn has_desks(self) -> bool {
        self.seats > 1
    }

    pub fn desk(self) -> Rect {
        let below = self.seats.saturating_sub(self.seat.index() as u32) as f32;
        Rect::new(LEFT, CONTROLS_TOP - DESK_PITCH * below, WIDTH, DESK_PITCH - 1.0)
    }

    pub fn is_on_another_desk(self, point: Vec2) -> bool {
        Seat::first(self.seats).any(|seat| seat != self.seat && Self { seat, ..self }.desk().contains(point))
    }

    /// Where the round's mobs are listed: in whatever room the desks leave.
    pub fn roster(self) -> Rect {
        if !self.has_desks() {
            return INSPECTOR;
        }
        let first = Self { seat: Seat::FIRST, ..self }.desk();
        Rect::new(LEFT, ROSTER_TOP, WIDTH, first.min.y - ROSTER_TOP - 1.0)
    }

    pub fn area(self, button: Button) -> Rect {
        if !self.has_desks() {
            return button.area();
        }
        let on_desk = |x: f32, y, width, height| Rect::new(x + 2.0, y, width, height).moved(self.desk().min);
        let improvement = |place: u8| on_desk(50.0 * f32::from(place), 29.0, 48.0, 19.0);
        match button {
            Button::Pick(slot) => on_desk(37.0 * f32::from(slot as u8), 19.0, 37.0, 44.0),
            Button::Choose(slot) => on_desk(25.0 * f32::from(slot as u8) - 1.0, 19.0, 25.0, 44.0),
            Button::Upgrade(track) => improvement(track as u8),
            Button::Level => improvement(0),
            Button::Branch(branch) => improvement(1 + branch as u8),
            Button::Targeting => on_desk(0.0, 48.0, 80.0, 15.0),
            Button::Sell => on_desk(80.0, 48.0, 68.0, 15.0),
            Button::Back => on_desk(132.0, 2.0, 16.0, 15.0),
            Button::Power(_) => button.area().moved(Vec2::Y * (3.0 - button.area().min.y)),
            Button::Start | Button::Speed => {
                button.area().moved(Vec2::Y * (CONTROLS_TOP - button.area().min.y))
            }
        }
    }

    /// The button under `point`. Those for a tower are there only while one is selected.
    pub fn under(self, point: Vec2, has_selection: bool, tuning: &Tuning) -> Option<Button> {
        let is_there = |button: &Button| match button {
            Button::Pick(_) | Button::Choose(_) => !(has_selection && self.has_desks()),
            _ => has_selection || !button.needs_selection(),
        };
        Button::all(tuning)
            .chain(self.has_desks().then_some(Button::Back))
            .find(|button| self.area(*button).contains(point) && is_there(button))
    }
}
