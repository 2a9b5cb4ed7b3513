//! A hunter's place in the line of guns: where he stands, and where his figures are on the board.

use super::components::{Hunter, World};
use super::field::{BOARD, ICONS};
use coinop::ecs::Id;
use coinop::sim::Seat;
use coinop::{CANVAS, Colour, Rect, Vec2, palette, vec2};

/// The board has this much room on either side of the flock's row.
const WING: f32 = 164.0;
const BANK_TOP: f32 = 323.0;
const BULLET_PITCH: f32 = 12.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Peg {
    pub seat: Seat,
    /// How many hunters there are.
    pub guns: u32,
}

impl Peg {
    pub fn of(world: &World, hunter: Id) -> Self {
        Self { seat: world.get(hunter).unwrap_or_default(), guns: guns(world) }
    }

    pub fn all(world: &World) -> impl Iterator<Item = Self> + use<> {
        let guns = guns(world);
        Seat::first(guns).map(move |seat| Self { seat, guns })
    }

    pub fn is_alone(self) -> bool {
        self.guns <= 1
    }

    /// The seat's, light enough to read over any sky, or `alone` for a hunter who has no partner.
    pub fn colour(self, alone: Colour) -> Colour {
        if self.is_alone() { alone } else { Colour::of_seat(self.seat).mix(palette::WHITE, 0.25) }
    }

    /// Among several. The first half of the seats share the left wing, and the rest the right.
    pub fn plate(self) -> Rect {
        let (place, on_left) = (self.seat.index() as u32, self.guns.div_ceil(2));
        let (left, place, sharing) = if place < on_left {
            (2.0, place, on_left)
        } else {
            (CANVAS.x - WING, place - on_left, self.guns - on_left)
        };
        let width = WING / sharing.max(1) as f32;
        Rect::new(left + width * place as f32, BOARD + 3.0, width - 2.0, 28.0)
    }

    /// Over his plate, but clear of the scenery at the edges.
    pub fn feet(self) -> Vec2 {
        let aside = if self.is_alone() { 0.0 } else { (self.plate().centre().x - CANVAS.x / 2.0) * 0.75 };
        vec2(CANVAS.x / 2.0 + aside.round(), BANK_TOP)
    }

    pub fn bullet_slot(self, place: u32) -> Vec2 {
        let first = if self.is_alone() { 90.5 } else { self.plate().max.x - 70.5 };
        vec2(first + place as f32 * BULLET_PITCH, ICONS + f32::from(!self.is_alone()))
    }

    /// Where words about a shot at `at` start. Among several, they clear the crosshair's tag.
    pub fn over_sights(self, at: Vec2) -> Vec2 {
        at - Vec2::Y * if self.is_alone() { 16.0 } else { 25.0 }
    }

    /// The same for words that several may be given at once, and so with a line for each seat.
    pub fn under_sights(self, at: Vec2) -> Vec2 {
        at + Vec2::Y * (38.0 + 9.0 * self.seat.index() as f32)
    }

    pub fn multiplier(self) -> Vec2 {
        if self.is_alone() { vec2(536.0, BOARD + 14.0) } else { vec2(self.feet().x, BOARD - 30.0) }
    }
}

pub fn guns(world: &World) -> u32 {
    world.count::<Hunter>() as u32
}
