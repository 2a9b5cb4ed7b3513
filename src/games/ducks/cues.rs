//! What happens in play. `show/` says how each thing looks and sounds.

use super::campaign::components::Breaks;
use super::components::Call;
use super::peg::Peg;
use super::tally::Loss;
use coinop::draw::Colour;
use coinop::sim::Vec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    /// The first duck of a flock is on its way.
    Flushed,
    Entered {
        at: Vec2,
        call: Call,
    },
    Escaped(Vec2),
    Fired(Vec2, Peg),
    /// The trigger of a gun that is empty.
    Clicked(Vec2, Peg),
    /// A shot at what another hunter had only just hit.
    Late(Vec2, Peg),
    Hit {
        at: Vec2,
        colour: Colour,
        points: u32,
        streak: u32,
        by: Peg,
    },
    /// It was hit, and flies on.
    Winged(Vec2),
    Missed {
        at: Vec2,
        loss: Loss,
        bullets: u32,
        by: Peg,
    },
    Splashed(Vec2),
    QuotaMet,
    Passed {
        perfect: bool,
    },
    Failed,
    /// Something that has only a sound.
    Heard(&'static str, Vec2),
    /// The same, from the middle and always in tune.
    Tolled(&'static str),
    Broke {
        at: Vec2,
        breaks: Breaks,
        points: u32,
        streak: u32,
        by: Peg,
    },
    Burst {
        at: Vec2,
    },
    Paired {
        at: Vec2,
        birds: u32,
    },
    Multiplied(u32, Peg),
    /// With how many bullets that makes.
    Reloaded(u32, Peg),
    Unhelmed(Vec2),
    Scattered(Vec2),
    Erupted(Vec2),
    Lightning(f32),
    Wounded {
        at: Vec2,
        points: u32,
        streak: u32,
        by: Peg,
    },
    Glanced(Vec2),
    Dodged(Vec2),
    Staggered(Vec2),
    Blasted(Vec2),
    Freed(Vec2),
    BossBeaten(u32),
    BlownApart(Vec2),
}
