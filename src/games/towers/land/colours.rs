//! Each landscape's colours.

use super::super::map::Season;
use coinop::Colour;
use coinop::palette::*;

/// A season's ramps, each from shadow to light.
pub struct Land {
    pub season: Season,
    pub turf: [Colour; 4],
    pub road: [Colour; 4],
    pub leaves: [Colour; 5],
    pub needles: [Colour; 5],
    /// The top of high ground.
    pub upland: [Colour; 4],
    pub cliff: [Colour; 5],
    /// Or lava.
    pub water: [Colour; 5],
    pub shore: Colour,
}

fn ramp(dark: Colour, base: Colour, light: Colour) -> [Colour; 4] {
    [base.mix(dark, 0.6), base.mix(dark, 0.14), base, base.mix(light, 0.3)]
}

fn upland(dark: Colour, base: Colour, light: Colour) -> [Colour; 4] {
    [base.mix(dark, 0.4), base.mix(dark, 0.1), base, base.mix(light, 0.55)]
}

pub fn land(season: Season) -> Land {
    match season {
        Season::Summer => summer(),
        Season::Autumn => autumn(),
        Season::Winter => winter(),
        Season::Ash => ash(),
    }
}

fn summer() -> Land {
    Land {
        season: Season::Summer,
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
        upland: upland(FOREST, GREEN.mix(LEAF, 0.3).mix(SAND, 0.14), LIME),
        cliff: [
            NIGHT,
            DUSK.mix(BROWN, 0.35),
            SLATE.mix(CLAY, 0.3),
            STEEL.mix(SAND, 0.3),
            SILVER.mix(SAND, 0.4),
        ],
        water: [
            NAVY.mix(BLUE, 0.5),
            BLUE.mix(NAVY, 0.35).mix(TEAL, 0.08),
            BLUE.mix(TEAL, 0.25).mix(AZURE, 0.15),
            AZURE.mix(TEAL, 0.4),
            SKY.mix(TEAL, 0.2),
        ],
        shore: SAND.mix(FOREST, 0.35),
    }
}

fn autumn() -> Land {
    Land {
        season: Season::Autumn,
        turf: ramp(BARK, FOREST.mix(CLAY, 0.52), AMBER),
        road: ramp(NIGHT, STEEL.mix(SAND, 0.3).mix(SLATE, 0.3), SILVER),
        leaves: [
            BARK,
            BROWN.mix(WINE, 0.3),
            BROWN.mix(CLAY, 0.5),
            CLAY.mix(ORANGE, 0.15),
            CLAY.mix(AMBER, 0.45),
        ],
        needles: [PINE.mix(INK, 0.3), PINE, PINE.mix(FOREST, 0.6), FOREST, FOREST.mix(SAND, 0.4)],
        upland: upland(BROWN, FOREST.mix(AMBER, 0.55).mix(CLAY, 0.2), YELLOW),
        cliff: [
            BARK.mix(INK, 0.4),
            BARK.mix(BROWN, 0.5),
            BROWN.mix(SLATE, 0.2),
            CLAY.mix(SLATE, 0.25),
            SAND.mix(STEEL, 0.3),
        ],
        water: [
            NAVY.mix(PINE, 0.6),
            NAVY.mix(TEAL, 0.33),
            NAVY.mix(TEAL, 0.52),
            TEAL.mix(SLATE, 0.3),
            TEAL.mix(SILVER, 0.5),
        ],
        shore: CLAY.mix(STEEL, 0.3),
    }
}

fn winter() -> Land {
    Land {
        season: Season::Winter,
        turf: ramp(NAVY, STEEL.mix(AZURE, 0.2).mix(SILVER, 0.15), WHITE),
        road: ramp(NIGHT, BROWN.mix(SLATE, 0.3), SAND),
        leaves: [DUSK, SLATE, STEEL, SILVER, ICE],
        needles: [NIGHT, PINE, PINE.mix(TEAL, 0.4), STEEL, SILVER],
        upland: upland(STEEL, SILVER.mix(ICE, 0.22), WHITE),
        cliff: [NIGHT, DUSK, SLATE, SLATE.mix(STEEL, 0.6), STEEL.mix(SILVER, 0.4)],
        water: [
            NAVY.mix(INK, 0.35),
            NAVY.mix(PINE, 0.2),
            NAVY.mix(BLUE, 0.35),
            BLUE.mix(STEEL, 0.35),
            SKY.mix(STEEL, 0.4),
        ],
        shore: SILVER.mix(ICE, 0.5),
    }
}

fn ash() -> Land {
    let basalt = DUSK.mix(BARK, 0.45);
    Land {
        season: Season::Ash,
        turf: ramp(INK, basalt, STEEL),
        road: ramp(BARK, SLATE.mix(SAND, 0.36).mix(BARK, 0.1), SILVER),
        leaves: [INK, NIGHT, DUSK, SLATE, STEEL],
        needles: [
            INK,
            NIGHT.mix(BARK, 0.5),
            basalt.mix(BROWN, 0.3),
            SLATE.mix(BROWN, 0.4),
            STEEL.mix(BROWN, 0.35),
        ],
        upland: upland(DUSK, SLATE.mix(STEEL, 0.22).mix(PINE, 0.1), SILVER),
        cliff: [INK, NIGHT, NIGHT.mix(DUSK, 0.7), DUSK.mix(SLATE, 0.5), SLATE],
        water: [
            WINE.mix(BROWN, 0.4).mix(CRIMSON, 0.1),
            WINE.mix(BROWN, 0.55).mix(CRIMSON, 0.3),
            CRIMSON.mix(BROWN, 0.45),
            CRIMSON.mix(CLAY, 0.5),
            CLAY.mix(ORANGE, 0.5).mix(CRIMSON, 0.15),
        ],
        shore: basalt.mix(CRIMSON, 0.25),
    }
}
