//! What a seat is doing with its pointer.

use super::choices::Slot;
use super::grid::Tile;
use super::refusal::Refusal;
use coinop::Checksum;
use coinop::sim::Tick;
use serde::{Deserialize, Serialize};

/// The component of a seat's entity.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Cursor {
    pub hand: Hand,
    /// When the click was last down, so that a button can look pressed.
    pub last_down: Option<Tick>,
    pub notice: Option<Notice>,
}

impl Cursor {
    pub fn is_pressing(&self, now: Tick) -> bool {
        self.last_down == Some(now)
    }

    /// Why the last order was refused, for as long as that is on screen.
    pub fn refusal(&self, now: Tick) -> Option<Refusal> {
        self.notice.filter(|notice| now < notice.until).map(|notice| notice.refusal)
    }
}

/// What the next click on the field is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hand {
    #[default]
    Empty,
    Placing(Slot),
    /// The fireball, which is paid for when it is thrown.
    Aiming,
    Selected(Tile),
}

impl Hand {
    pub fn add_to(self, sum: &mut Checksum) {
        match self {
            Self::Empty => sum.whole(0_u8),
            Self::Placing(slot) => sum.whole(1_u8).whole(slot as u8),
            Self::Aiming => sum.whole(2_u8),
            Self::Selected(tile) => sum.whole(3_u8).point(tile.centre()),
        };
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Notice {
    pub refusal: Refusal,
    pub until: Tick,
}
