//! One tick's input. Keyboard, mouse, pad, bot and replay all produce this same value.

use super::{Vec2, vec2};
use serde::{Deserialize, Serialize};

/// Something that a player can do. A game numbers its own, and its controls bind them to keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action(u8);

impl Action {
    /// The left mouse button, Enter or South, in a game with a pointer.
    pub const CLICK: Self = Self(28);
    /// Esc, while the game has something to cancel, and whatever else the game binds to it.
    pub const CANCEL: Self = Self(29);
    /// Play was interrupted, so whatever was held ended without a release. Drop any drag.
    pub const INTERRUPT: Self = Self(30);
    /// The player won, and chose to go on.
    pub const PLAY_ON: Self = Self(31);

    /// A game's own action. Replays store the number, so never give it a new meaning.
    ///
    /// # Panics
    /// If `number` is over 27. In a constant, that is a compile error.
    pub const fn new(number: u8) -> Self {
        assert!(number < Self::CLICK.0, "a game has at most 28 actions of its own");
        Self(number)
    }

    const fn bit(self) -> u32 {
        1 << self.0
    }
}

/// What the player did during one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Input {
    pub(crate) held: u32,
    pub(crate) pressed: u32,
    /// In steps of a unit, so that live play sees exactly what a replay stores.
    pub(crate) pointer: [i16; 2],
}

const POINTER_STEPS: f32 = 8.0;

impl Input {
    /// Whether `action` is down.
    pub fn held(&self, action: Action) -> bool {
        self.held & action.bit() != 0
    }

    /// Whether `action` went down on this tick. Each tap is seen exactly once.
    pub fn pressed(&self, action: Action) -> bool {
        self.pressed & action.bit() != 0
    }

    /// Whether nothing is down, wherever the pointer is.
    pub fn is_idle(&self) -> bool {
        self.held | self.pressed == 0
    }

    /// -1, 0 or 1, from two opposed actions.
    pub fn axis(&self, negative: Action, positive: Action) -> f32 {
        f32::from(self.held(positive)) - f32::from(self.held(negative))
    }

    /// Where the pointer is, in canvas units. On the tick of a click, where the click was made.
    pub fn pointer(&self) -> Vec2 {
        vec2(self.pointer[0].into(), self.pointer[1].into()) / POINTER_STEPS
    }

    /// This input with `action` going down.
    #[must_use]
    pub fn press(self, action: Action) -> Self {
        Self { pressed: self.pressed | action.bit(), ..self.hold(action) }
    }

    /// This input with `action` staying down.
    #[must_use]
    pub fn hold(self, action: Action) -> Self {
        Self { held: self.held | action.bit(), ..self }
    }

    /// This input with the pointer at `point`.
    #[must_use]
    pub fn at(self, point: Vec2) -> Self {
        // The same as `round`, which is a call into libm on every tick.
        let nearest = |steps: f32| (steps + 0.5_f32.next_down().copysign(steps)) as i16;
        Self { pointer: (point * POINTER_STEPS).to_array().map(nearest), ..self }
    }

    pub(crate) fn release(self, action: Action) -> Self {
        Self { held: self.held & !action.bit(), ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pointer_goes_to_the_nearest_step_and_a_half_goes_away_from_zero() {
        for sixteenths in -20_000..20_000 {
            let x = sixteenths as f32 / 16.0;
            for x in [x.next_down(), x, x.next_up()] {
                assert_eq!(Input::default().at(vec2(x, 0.0)).pointer().x, (x * 8.0).round() / 8.0, "{x}");
            }
        }
    }
}
