//! What one seat is in the middle of, as the view, the bot and the figures read it.

use super::components::{Drag, Percent, Selected, World};
use super::side::Side;
use coinop::ecs::Id;
use coinop::sim::Seat;
use coinop::{Rect, Vec2};

/// A copy of a commander's components.
#[derive(Clone, Copy, Debug)]
pub struct Cursor {
    pub side: Side,
    pub percent: u32,
    pub selected: Selected,
    pub drag: Option<Drag>,
}

impl Cursor {
    /// An empty seat watches the player's side, and has nothing in hand.
    pub fn of(world: &World, seat: Seat) -> Self {
        let cursor = world.with::<(&Side, &Percent, &Selected, Option<&Drag>), _>(
            Id::of_seat(seat),
            |(&side, &Percent(percent), &selected, drag)| Self {
                side,
                percent,
                selected,
                drag: drag.copied(),
            },
        );
        cursor.unwrap_or(Self { side: Side::PLAYER, percent: 0, selected: Selected::default(), drag: None })
    }

    pub fn can_cancel(&self) -> bool {
        self.drag.is_some() || !self.selected.is_empty()
    }
}

pub fn box_between(corner: Vec2, pointer: Vec2) -> Rect {
    Rect { min: corner.min(pointer), max: corner.max(pointer) }
}
