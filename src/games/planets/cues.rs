//! What happens in play, and how each thing looks and sounds.

use super::art::livery;
use super::components::LaunchSound;
use super::side::Side;
use coinop::draw::Burst;
use coinop::palette::*;
use coinop::{CANVAS, Effects, Sprite, Vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    Percent(u32),
    Selected(Vec2),
    Cancelled(Vec2),
    Refused {
        at: Vec2,
        why: Refusal,
    },
    /// The player has sent ships to the planet at `at`.
    Ordered {
        at: Vec2,
        radius: f32,
    },
    /// `threat` is set when it is a rival's fleet, bound for one of the player's planets.
    Launched {
        at: Vec2,
        course: f32,
        side: Side,
        sound: Option<LaunchSound>,
        threat: bool,
    },
    Joined {
        at: Vec2,
        side: Side,
    },
    Struck {
        at: Vec2,
        outwards: f32,
        side: Side,
        power: u32,
    },
    Captured {
        at: Vec2,
        side: Side,
        loser: Option<Side>,
    },
    Out {
        at: Vec2,
        side: Side,
        victory: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotYours,
    NoSelection,
    NoShips,
    TooManyFleets,
}

const EXHAUST: Burst =
    Burst { count: 6, speed: [20.0, 80.0], scale: [1.5, 0.8], spread: 1.8, ..Burst::SPARKS };
const DOCKING: Burst = Burst { seconds: [0.3; 2], scale: [0.25, 0.1], ..Burst::GLOW };
const IMPACT: Burst = Burst { count: 3, speed: [25.0, 85.0], spread: 2.2, ..EXHAUST };
const FLARE: Burst = Burst { seconds: [0.16; 2], scale: [0.4, 0.2], ..Burst::GLOW };
const SHELL: Burst =
    Burst { count: 1, speed: [4.0, 20.0], scale: [0.4, 0.7], spread: 2.0, ..Burst::FIREBALL };
/// Rings that close on a target, for a small planet and a large one.
const LOCK_ON: [Burst; 2] = [
    Burst { seconds: [0.3; 2], scale: [0.65, 0.3], colours: &[SILVER], ..Burst::SHOCKWAVE },
    Burst { seconds: [0.3; 2], scale: [0.8, 0.43], colours: &[SILVER], ..Burst::SHOCKWAVE },
];
const CONQUEST: Burst = Burst { seconds: [0.6; 2], scale: [0.3, 1.15], ..Burst::SHOCKWAVE };
const DAWN: Burst = Burst { seconds: [0.6; 2], scale: [2.0, 1.2], ..Burst::GLOW };
const CONFETTI: Burst = Burst {
    sprite: Sprite::TWINKLE,
    count: 16,
    speed: [70.0, 150.0],
    seconds: [0.45, 0.85],
    scale: [1.0; 2],
    ..Burst::SPARKS
};
const DOWNFALL: Burst = Burst { seconds: [1.1; 2], scale: [0.4, 4.5], ..Burst::SHOCKWAVE };
const WRECKAGE: Burst = Burst {
    sprite: Sprite::SHARD,
    count: 28,
    speed: [60.0, 240.0],
    seconds: [0.6, 1.3],
    spin: 10.0,
    ..CONFETTI
};

impl Cue {
    pub fn present(self, effects: &mut Effects) {
        match self {
            Self::Percent(percent) => effects.pitched("percent", CANVAS / 4.0, 0.7 + percent as f32 / 130.0),
            Self::Selected(at) => effects.sound("select", at),
            Self::Cancelled(at) => effects.sound("cancel", at),
            Self::Refused { at, why } => {
                effects.sound("refuse", at);
                effects.label(why.words(), None, at, YELLOW);
            }
            Self::Ordered { at, radius } => effects.burst(&LOCK_ON[usize::from(radius > 14.0)], at),
            Self::Launched { at, course, side, sound, threat } => {
                if threat {
                    effects.sound("threat", at);
                } else if side != Side::PLAYER {
                    effects.sound("rival-launch", at);
                } else if let Some(sound) = sound {
                    effects.sound(sound.name(), at);
                }
                effects.emit(&EXHAUST, at, course, Some(livery(Some(side)).light));
            }
            Self::Joined { at, side } => {
                if side == Side::PLAYER {
                    effects.sound("join", at);
                }
                effects.emit(&DOCKING, at, 0.0, Some(livery(Some(side)).main));
            }
            Self::Struck { at, outwards, side, power } => {
                let is_heavy = power > 1;
                effects.sound(if is_heavy { "bomb" } else { "strike" }, at);
                effects.emit(&IMPACT, at, outwards, None);
                effects.emit(&FLARE, at, 0.0, Some(livery(Some(side)).light));
                if is_heavy {
                    effects.emit(&SHELL, at, outwards, None);
                }
            }
            Self::Captured { at, side, loser } => capture(effects, at, side, loser),
            Self::Out { at, side, victory } => {
                let livery = livery(Some(side));
                let sound = match side {
                    Side::PLAYER => "defeat",
                    _ if victory => "victory",
                    _ => "rival-out",
                };
                effects.pitched(sound, at, 1.0);
                effects.emit(&DOWNFALL, at, 0.0, Some(livery.main));
                effects.emit(&WRECKAGE, at, 0.0, Some(livery.light));
                effects.label(livery.epitaph, None, at - Vec2::Y * 26.0, livery.light);
                effects.flash(livery.dark);
                effects.shake(6.0);
            }
        }
    }
}

fn capture(effects: &mut Effects, at: Vec2, side: Side, loser: Option<Side>) {
    let livery = livery(Some(side));
    effects.emit(&CONQUEST, at, 0.0, Some(livery.main));
    effects.emit(&DAWN, at, 0.0, Some(livery.main));
    effects.emit(&CONFETTI, at, 0.0, Some(livery.light));
    if side == Side::PLAYER {
        effects.pitched("capture", at, if loser.is_some() { 1.335 } else { 1.0 });
        effects.shake(if loser.is_some() { 2.5 } else { 1.5 });
    } else if loser == Some(Side::PLAYER) {
        effects.sound("loss", at);
        effects.shake(3.0);
    } else {
        effects.sound("rival-capture", at);
    }
}

impl LaunchSound {
    fn name(self) -> &'static str {
        match self {
            Self::Fighters => "fighters",
            Self::Scouts => "scouts",
            Self::Bombers => "bombers",
        }
    }
}

impl Refusal {
    fn words(self) -> &'static str {
        match self {
            Self::NotYours => "Drag here from a red planet",
            Self::NoSelection => "Select a planet to send from",
            Self::NoShips => "No ships to send",
            Self::TooManyFleets => "Too many fleets in flight",
        }
    }
}
