//! The side menu's buttons: which key presses each, and where it is for one player. `layout.rs` has it for several.

use super::building::Improvement;
use super::choices::{Branch, Power, Slot, Track};
use super::info::{PICK, POWER, SELL, SPEED, START, TARGETING, UPGRADE};
use super::tuning::Tuning;
use coinop::{Action, Rect};
use serde::{Deserialize, Serialize};

pub const MENU: Rect = Rect::new(480.0, 0.0, 160.0, 360.0);
/// It shows the selected tower, or else the round's mobs.
pub const INSPECTOR: Rect = Rect::new(LEFT, 193.0, WIDTH, 108.0);
/// The balance and the timer.
pub const LEDGER: Rect = Rect::new(LEFT, 326.0, WIDTH, 31.0);
pub const LEFT: f32 = 485.0;
pub const WIDTH: f32 = 152.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Button {
    /// A row of Classic's list of towers.
    Pick(Slot),
    /// A cell of the campaign's grid of them.
    Choose(Slot),
    Power(Power),
    /// Classic has these, where the campaign has a level and two branches.
    Upgrade(Track),
    Level,
    Branch(Branch),
    Targeting,
    Sell,
    Start,
    Speed,
    /// Lets go of the selected tower, which on a desk has taken the shop's place.
    Back,
}

impl Button {
    /// The one that picks up the tower in `slot`.
    pub fn for_slot(slot: Slot, tuning: &Tuning) -> Self {
        if tuning.campaign.is_some() { Self::Choose(slot) } else { Self::Pick(slot) }
    }

    /// Those that have a key of their own.
    pub fn all(tuning: &Tuning) -> impl Iterator<Item = Self> {
        let (slots, improvements) = match tuning.campaign {
            Some(_) => {
                (&Slot::ALL[..], [Self::Level, Self::Branch(Branch::First), Self::Branch(Branch::Second)])
            }
            None => (&Slot::CLASSIC[..], Track::ALL.map(Self::Upgrade)),
        };
        (slots.iter().map(|&slot| Self::for_slot(slot, tuning)))
            .chain(Power::ALL.map(Self::Power))
            .chain(improvements)
            .chain([Self::Targeting, Self::Sell, Self::Start, Self::Speed])
    }

    pub fn needs_selection(self) -> bool {
        self.improvement().is_some() || matches!(self, Self::Targeting | Self::Sell | Self::Back)
    }

    pub fn improvement(self) -> Option<Improvement> {
        match self {
            Self::Upgrade(track) => Some(Improvement::Step(track)),
            Self::Level => Some(Improvement::Level),
            Self::Branch(branch) => Some(Improvement::Branch(branch)),
            _ => None,
        }
    }

    pub fn area(self) -> Rect {
        match self {
            Self::Pick(slot) => Rect::new(LEFT, 3.0 + 34.0 * f32::from(slot as u8), WIDTH, 33.0),
            Self::Choose(slot) => {
                let [column, row] = [slot as u8 % 2, slot as u8 / 2].map(f32::from);
                Rect::new(LEFT + 77.0 * column, 3.0 + 46.0 * row, 75.0, 44.0)
            }
            Self::Power(power) => Rect::new(LEFT + 2.0 + 38.0 * f32::from(power as u8), 143.0, 34.0, 34.0),
            Self::Upgrade(track) => Rect::new(LEFT + 3.0, 211.0 + 22.0 * f32::from(track as u8), 146.0, 21.0),
            Self::Level => Rect::new(LEFT + 3.0, 224.0, 146.0, 19.0),
            Self::Back => Rect::new(LEFT, INSPECTOR.min.y, 0.0, 0.0),
            Self::Branch(branch) => Rect::new(LEFT + 3.0 + 74.0 * f32::from(branch as u8), 244.0, 72.0, 33.0),
            Self::Targeting => Rect::new(LEFT + 3.0, 278.0, 78.0, 20.0),
            Self::Sell => Rect::new(LEFT + 83.0, 278.0, 66.0, 20.0),
            Self::Start => Rect::new(LEFT, 304.0, 104.0, 19.0),
            Self::Speed => Rect::new(LEFT + 106.0, 304.0, 46.0, 19.0),
        }
    }

    pub fn hotkey(self) -> Action {
        match self {
            Self::Pick(slot) | Self::Choose(slot) => PICK[slot as usize],
            Self::Power(power) => POWER[power as usize],
            Self::Upgrade(track) => UPGRADE[track as usize],
            Self::Level => UPGRADE[0],
            Self::Branch(branch) => UPGRADE[1 + branch as usize],
            Self::Targeting => TARGETING,
            Self::Sell => SELL,
            Self::Start => START,
            Self::Speed => SPEED,
            Self::Back => Action::CANCEL,
        }
    }
}
