//! The name, sprite, colour and description of each thing that isn't an entity.

use super::choices::{Power, Targeting, Track};
use super::components::Move;
use super::sprites;
use coinop::Colour;
use coinop::draw::Sprite;
use coinop::palette::*;

/// How far above its tile's centre a turret turns.
pub const TURRET_HEIGHT: f32 = 5.0;

pub struct Identity {
    pub name: &'static str,
    /// A power-up's sound has this name too.
    pub sprite: Sprite<'static>,
    pub colour: Colour,
    pub about: &'static str,
}

const fn identity(
    name: &'static str,
    sprite: Sprite<'static>,
    colour: Colour,
    about: &'static str,
) -> Identity {
    Identity { name, sprite, colour, about }
}

pub fn power(power: Power) -> Identity {
    match power {
        Power::Slow => identity(
            "Slow time",
            sprites::SLOW,
            SKY,
            "Every monster crawls for 5 s. Use it while they are under fire.",
        ),
        Power::Double => identity(
            "Double money",
            sprites::DOUBLE,
            YELLOW,
            "Kills and income pay double for 5 s. Use it just before a crowd dies.",
        ),
        Power::Fireball => identity(
            "Fireball",
            sprites::FIREBALL,
            ORANGE,
            "Aim it at the road. The ground burns for 5 s, through any armour.",
        ),
        Power::Rapid => identity(
            "Rapid fire",
            sprites::RAPID,
            AMBER,
            "Every tower fires faster for 5 s. Use it while most have a target.",
        ),
    }
}

pub fn track(track: Track) -> Identity {
    match track {
        Track::Range => identity("Range", sprites::RANGE, SKY, "How many tiles away it can shoot."),
        Track::Power => {
            identity("Power", sprites::POWER, ORANGE, "The health that each hit takes, less armour.")
        }
        Track::Speed => identity("Speed", sprites::SPEED, LEAF, "Shots a second."),
    }
}

pub fn targeting(targeting: Targeting) -> [&'static str; 2] {
    match targeting {
        Targeting::First => ["First", "Shoots the monster that is nearest the gate."],
        Targeting::Last => ["Last", "Shoots the monster that is furthest behind."],
        Targeting::Closest => ["Closest", "Shoots the monster that is nearest to it."],
        Targeting::Strongest => ["Strongest", "Shoots the biggest monster, however wounded it is."],
    }
}

/// What is said while a boss gives warning.
pub fn warning(next: Move) -> &'static str {
    match next {
        Move::Charge { .. } => "It is about to charge!",
        Move::Dive { .. } => "It is diving for the other road!",
        Move::Stomp { .. } => "Stomp! Click dazed towers to wake them",
        Move::Breath { .. } => "Icy breath! Click frozen towers to free them",
        Move::Meteors { .. } => "Meteors! Click dazed towers to wake them",
        Move::Summon { .. } => "It is calling for help!",
        Move::Ward(_) => "A shield! Quick shots will break it",
    }
}
