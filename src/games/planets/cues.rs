//! What happens in play that the player should see or hear. `show.rs` says how.

use super::components::{Blow, LaunchSound};
use super::side::Side;
use coinop::Vec2;
use coinop::sim::Tick;

#[derive(Clone, Copy, Debug, PartialEq)]
#[rustfmt::skip]
pub enum Cue {
    Count,
    Go,
    Percent(u32),
    Selected(Vec2),
    Cancelled(Vec2),
    Refused { at: Vec2, why: Refusal },
    /// The player has sent ships from so many `sources` to the planet at `at`.
    Ordered { at: Vec2, radius: f32, sources: usize },
    Routed { at: Vec2, is_set: bool },
    /// `threat` is set when it is an enemy's fleet, bound for one of the player's planets.
    Launched { at: Vec2, course: f32, side: Side, sound: Option<LaunchSound>, threat: bool },
    Supplied { at: Vec2, side: Side, ships: u32 },
    Invested { at: Vec2, side: Side },
    Warped { at: Vec2, side: Side, ships: u32 },
    Fired { at: Vec2, owner: Option<Side> },
    ShotDown { at: Vec2, side: Side, ships: u32 },
    Joined { at: Vec2, side: Side },
    Struck { at: Vec2, outwards: f32, side: Side, power: u32, is_armoured: bool },
    /// `held_for` is since the loser took it.
    Captured { at: Vec2, place: usize, side: Side, loser: Option<Side>, held_for: Option<Tick> },
    Out { at: Vec2, side: Side, victory: bool },

    /// A boss is about to attack, and then does.
    Warning(Vec2),
    Blow { at: Vec2, blow: Blow },
    Robbed { at: Vec2, side: Side, ships: u32, is_lost: bool },
    Battered { at: Vec2, outwards: f32, is_open: bool },
    Broken { at: Vec2, is_last: bool },

    MoonTaken(Vec2),
    Beacon { at: Vec2, is_ours: bool },
    Clock,
    Settled { is_won: bool },
    Novelty,
    Learnt,
    Spoke(Side),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotYours,
    NoSelection,
    NoShips,
    TooManyFleets,
    NoRoute,
    NoFoundry,
    FullyBuilt,
    TooDear,
}
