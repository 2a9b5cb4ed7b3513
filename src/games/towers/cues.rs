//! What happens in play. `show/` says how each thing looks and sounds.

use super::appearance::{Death, Impact, Muzzle, Voice};
use super::choices::{Gear, Power, Track};
use super::refusal::Refusal;
use coinop::Vec2;
use coinop::ecs::Kind;
use coinop::sim::Seat;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    Picked(Seat),
    Cancelled(Seat),
    Refused(Refusal, Seat),
    Geared(Gear),
    Built(Vec2, Seat),
    Upgraded {
        at: Vec2,
        track: Track,
        step: u8,
        by: Seat,
    },
    Specialised(Vec2, Seat),
    Sold {
        at: Vec2,
        refund: u32,
    },
    Fired {
        muzzle: Option<Muzzle>,
        from: Vec2,
        to: Vec2,
    },
    /// It `glanced` if armour took half of it or more.
    Struck {
        impact: Option<Impact>,
        at: Vec2,
        glanced: bool,
    },
    Arrived {
        at: Vec2,
        kind: Kind,
        is_boss: bool,
        voice: Option<Voice>,
    },
    Killed {
        at: Vec2,
        death: Option<Death>,
        bounty: u32,
    },
    Breached {
        at: Vec2,
        attack: u32,
        fatal: bool,
    },
    PowerBought {
        power: Power,
        at: Vec2,
    },
    FireballLanded(Vec2),
    Burned(Vec2),
    PowerEnded,
    PowerReady,
    Countdown,
    RoundStarted,
    Called {
        seconds: u32,
    },
    /// For a call, or for a round's wage.
    Paid {
        at: Vec2,
        sum: u32,
    },
    Learned,
    Did(Deed, Vec2),
    RoundWon {
        gate: Vec2,
        points: u32,
        last: bool,
    },
}

/// What an ability, a specialisation or a boss has done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Healed,
    Piped,
    Split,
    Shielded,
    Unshielded,
    Dug,
    Surfaced,
    Sabotaged,
    Executed,
    Jammed,
    Shoved,
    Minted,
    Woke,
    Warned,
    Charged,
    Dived,
    Stomped,
    Froze,
    Smote,
    Summoned,
    Warded,
    Bared,
    Changed,
}
