//! The name, sprite, colour and description of each thing that isn't an entity.

use super::choices::{Power, Targeting, Track};
use super::map::Season;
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
            "Every mob crawls for 5 s. Use it while they are under fire.",
        ),
        Power::Double => identity(
            "Double money",
            sprites::DOUBLE,
            YELLOW,
            "Earn double for 5 s. Use it just before a crowd dies.",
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
        Targeting::First => ["First", "Shoots the mob that is nearest the gate."],
        Targeting::Last => ["Last", "Shoots the mob that is furthest behind."],
        Targeting::Closest => ["Closest", "Shoots the mob that is nearest to it."],
        Targeting::Strongest => ["Strongest", "Shoots the mob with the most health."],
    }
}

/// A season's ramps, each from shadow to light.
pub struct Land {
    pub turf: [Colour; 4],
    pub road: [Colour; 4],
    pub leaves: [Colour; 5],
    pub needles: [Colour; 5],
}

pub fn land(season: Season) -> Land {
    let ramp = |dark: Colour, base: Colour, light: Colour| {
        [base.mix(dark, 0.6), base.mix(dark, 0.14), base, base.mix(light, 0.3)]
    };
    match season {
        Season::Summer => Land {
            turf: ramp(PINE, FOREST.mix(GREEN, 0.38), LEAF),
            road: ramp(BARK, CLAY.mix(BROWN, 0.2).mix(STEEL, 0.12), SAND),
            leaves: [
                PINE,
                PINE.mix(FOREST, 0.7),
                FOREST.mix(GREEN, 0.3),
                GREEN.mix(FOREST, 0.2),
                GREEN.mix(LEAF, 0.35),
            ],
            needles: [PINE.mix(INK, 0.3), PINE, FOREST, FOREST.mix(TEAL, 0.6), TEAL.mix(LEAF, 0.4)],
        },
        Season::Autumn => Land {
            turf: ramp(BARK, FOREST.mix(CLAY, 0.52), AMBER),
            road: ramp(NIGHT, SLATE.mix(CLAY, 0.28), SILVER),
            leaves: [
                BARK,
                BROWN.mix(WINE, 0.3),
                BROWN.mix(CLAY, 0.5),
                CLAY.mix(ORANGE, 0.15),
                CLAY.mix(AMBER, 0.45),
            ],
            needles: [PINE.mix(INK, 0.3), PINE, PINE.mix(FOREST, 0.6), FOREST, FOREST.mix(SAND, 0.4)],
        },
        Season::Winter => Land {
            turf: ramp(NAVY, STEEL.mix(AZURE, 0.2).mix(SILVER, 0.15), WHITE),
            road: ramp(NIGHT, DUSK.mix(SLATE, 0.6).mix(BROWN, 0.2), SILVER),
            leaves: [DUSK, SLATE, STEEL, SILVER, ICE],
            needles: [NIGHT, PINE, PINE.mix(TEAL, 0.4), STEEL, SILVER],
        },
    }
}
