//! What happens in play that the player should see or hear. `show/` says how.

use super::components::{Blow, LaunchSound};
use super::seating::{Crew, Seating};
use super::side::Side;
use coinop::sim::{Seat, Tick};
use coinop::{Outcome, Vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
#[rustfmt::skip]
pub enum Cue {
    Count,
    Go,
    Percent(u32, Seat),
    Selected(Vec2, Seat),
    Cancelled(Vec2, Seat),
    Refused { at: Vec2, side: Side, why: Refusal, by: Seat },
    /// A person has sent ships from so many `sources` to the planet at `at`.
    Ordered { at: Vec2, radius: f32, sources: usize, by: Seat },
    Routed { at: Vec2, is_set: bool, by: Seat },
    /// `crew` commands `side`, and `threatened` the enemy planet that it is bound for.
    Launched { at: Vec2, course: f32, side: Side, crew: Crew, sound: Option<LaunchSound>, threatened: Crew },
    Supplied { at: Vec2, side: Side, ships: u32 },
    Invested { at: Vec2, side: Side, crew: Crew },
    Warped { at: Vec2, side: Side, ships: u32 },
    Fired { at: Vec2, owner: Option<Side> },
    ShotDown { at: Vec2, side: Side, ships: u32 },
    Joined { at: Vec2, side: Side, crew: Crew },
    Struck { at: Vec2, outwards: f32, side: Side, power: u32, is_armoured: bool },
    /// `held_for` is since the loser took it.
    Captured { at: Vec2, place: usize, side: Side, loser: Option<Side>, held_for: Option<Tick>, seating: Seating },
    /// `outcome` and `victors` are the run's, now that `side` has gone.
    Out { at: Vec2, side: Side, seating: Seating, outcome: Outcome, victors: Option<Crew> },

    /// A boss is about to attack, and then does.
    Warning(Vec2),
    Blow { at: Vec2, blow: Blow },
    Robbed { at: Vec2, side: Side, crew: Crew, ships: u32, is_lost: bool },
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
