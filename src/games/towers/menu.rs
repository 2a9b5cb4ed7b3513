//! The side menu's buttons: where each one is, and which key presses it. Rules, view and bot all use this.

use super::choices::{Power, Slot, Track};
use super::info::{PICK, POWER, SELL, SPEED, START, TARGETING, UPGRADE};
use coinop::{Action, Rect, Vec2};
use serde::{Deserialize, Serialize};

pub const MENU: Rect = Rect::new(480.0, 0.0, 160.0, 360.0);
/// It shows the selected tower, or else the round's mobs.
pub const INSPECTOR: Rect = Rect::new(LEFT, 193.0, WIDTH, 108.0);
/// The balance and the timer.
pub const LEDGER: Rect = Rect::new(LEFT, 326.0, WIDTH, 31.0);
const LEFT: f32 = 485.0;
const WIDTH: f32 = 152.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Button {
    Pick(Slot),
    Power(Power),
    Upgrade(Track),
    Targeting,
    Sell,
    Start,
    Speed,
}

impl Button {
    pub fn all() -> impl Iterator<Item = Self> {
        (Slot::ALL.map(Self::Pick).into_iter())
            .chain(Power::ALL.map(Self::Power))
            .chain(Track::ALL.map(Self::Upgrade))
            .chain([Self::Targeting, Self::Sell, Self::Start, Self::Speed])
    }

    /// The button under `point`. Those of the inspector are there only while a tower is selected.
    pub fn under(point: Vec2, has_selection: bool) -> Option<Self> {
        Self::all()
            .find(|button| button.area().contains(point) && (has_selection || !button.needs_selection()))
    }

    fn needs_selection(self) -> bool {
        matches!(self, Self::Upgrade(_) | Self::Targeting | Self::Sell)
    }

    pub fn area(self) -> Rect {
        match self {
            Self::Pick(slot) => Rect::new(LEFT, 3.0 + 34.0 * f32::from(slot as u8), WIDTH, 33.0),
            Self::Power(power) => Rect::new(LEFT + 2.0 + 38.0 * f32::from(power as u8), 143.0, 34.0, 34.0),
            Self::Upgrade(track) => Rect::new(LEFT + 3.0, 211.0 + 22.0 * f32::from(track as u8), 146.0, 21.0),
            Self::Targeting => Rect::new(LEFT + 3.0, 278.0, 78.0, 20.0),
            Self::Sell => Rect::new(LEFT + 83.0, 278.0, 66.0, 20.0),
            Self::Start => Rect::new(LEFT, 304.0, 104.0, 19.0),
            Self::Speed => Rect::new(LEFT + 106.0, 304.0, 46.0, 19.0),
        }
    }

    pub fn hotkey(self) -> Action {
        match self {
            Self::Pick(slot) => PICK[slot as usize],
            Self::Power(power) => POWER[power as usize],
            Self::Upgrade(track) => UPGRADE[track as usize],
            Self::Targeting => TARGETING,
            Self::Sell => SELL,
            Self::Start => START,
            Self::Speed => SPEED,
        }
    }
}
