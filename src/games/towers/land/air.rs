//! The hour and the weather of a campaign map. They colour the land, and never the towers or what they shoot at.

use super::super::grid::{FIELD, TILE, Tile};
use super::super::map::{Ground, Map, Season};
use super::brushes::offset;
use coinop::draw::{Easel, noise, scatter};
use coinop::palette::*;
use coinop::{Colour, DrawList, Picture, Rect, Sprite, Studio, Vec2, vec2};
use serde::{Deserialize, Serialize};

/// Light that falls off from its middle, in dithered steps.
pub const POOL: Sprite = Sprite::named("land-pool");
const BANK: Sprite = Sprite::named("land-mist");
const LANTERN: Sprite = Sprite::named("land-lantern");

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Air {
    #[default]
    Clear,
    Morning,
    Mist,
    Rain,
    Evening,
    Twilight,
    Night,
    Blizzard,
    Aurora,
    Smog,
    Inferno,
}

pub fn paint(studio: &mut Studio) {
    let veil: [Colour; 6] = Colour::ramp(Colour::PLAIN.faded(0.0), Colour::PLAIN);
    let pool = Picture::from_fn(96, 96, |x, y| {
        Colour::dithered(&veil, 1.15 - offset(x, y, 96, 96).length() / 41.0, x, y)
    });
    studio.add(POOL.name(), [pool]);
    let bank = |seed| {
        Picture::from_fn(240, 56, |x, y| {
            let out = (offset(x, y, 240, 56) / vec2(120.0, 28.0)).length();
            let cloud = noise(vec2(x as f32 / 46.0, y as f32 / 9.0), 64, seed);
            Colour::dithered(&veil, (cloud * 2.6 - 0.3).min(1.6) * (1.0 - out) - 0.05, x, y)
        })
    };
    studio.add(BANK.name(), (0..3).map(bank));
    let mut lantern = Easel::new(5, 15);
    lantern.fill([2, 6, 1, 9], CLAY);
    lantern.fill([0, 1, 5, 6], BROWN);
    lantern.fill([1, 0, 3, 1], BROWN);
    lantern.fill([1, 2, 3, 4], AMBER);
    lantern.fill([2, 3, 1, 2], YELLOW);
    studio.add(LANTERN.name(), [lantern.picture.outlined(INK)]);
}

impl Air {
    /// The colour that the land tends to, and how far.
    fn cast(self) -> (Colour, f32) {
        match self {
            Self::Clear | Self::Morning => (INK, 0.0),
            Self::Mist => (STEEL.mix(TEAL, 0.45), 0.2),
            Self::Rain => (NAVY.mix(PINE, 0.5), 0.36),
            Self::Evening => (BROWN.mix(CRIMSON, 0.15), 0.42),
            Self::Twilight => (PLUM.mix(BLUE, 0.2), 0.5),
            Self::Night => (NAVY.mix(INK, 0.3), 0.56),
            Self::Blizzard => (SLATE, 0.16),
            Self::Aurora => (NAVY.mix(INK, 0.3), 0.55),
            Self::Smog => (FOREST.mix(AMBER, 0.3).mix(INK, 0.35), 0.24),
            Self::Inferno => (WINE.mix(INK, 0.25), 0.3),
        }
    }

    /// What `colour` becomes in this light. It serves as a tint for whatever stands on the land.
    pub fn on(self, colour: Colour) -> Colour {
        let (cast, amount) = self.cast();
        colour.mix(cast, amount)
    }

    pub fn has_cloud_shadows(self) -> bool {
        matches!(self, Self::Clear | Self::Morning | Self::Evening)
    }

    /// The turf has more shade than the road, which must stand out. Snow doesn't, as there the road is the darker.
    pub fn shade_turf(self, map: &Map, list: &mut DrawList) {
        let (cast, amount) = self.cast();
        if amount > 0.0 && map.season != Season::Winter {
            list.rect(Rect::CANVAS, cast.mix(INK, 0.45).faded(amount));
        }
    }

    /// The light that lies on the ground and never moves.
    pub fn light(self, map: &Map, list: &mut DrawList) {
        let (cast, amount) = self.cast();
        if amount > 0.0 {
            list.rect(Rect::CANVAS, cast.faded(amount * 0.55));
        }
        match self {
            Self::Morning => shafts(list, YELLOW.faded(0.09)),
            Self::Evening => shafts(list, ORANGE.mix(AMBER, 0.5).faded(0.17)),
            Self::Twilight | Self::Night | Self::Aurora => lanterns(map, list),
            Self::Inferno | Self::Smog => {
                let heat =
                    if self == Self::Inferno { RED.mix(ORANGE, 0.4).faded(0.075) } else { AMBER.faded(0.04) };
                for tile in Tile::all().filter(|&tile| map.ground(tile) == Ground::Blocked) {
                    list.add(POOL, tile.centre()).tint(heat).additive();
                }
            }
            _ => {}
        }
    }

    /// What creeps along the ground, under the towers.
    pub fn creep(self, list: &mut DrawList, time: f32) {
        let (colours, speed) = match self {
            Self::Mist => ([ICE.faded(0.3), BLUSH.faded(0.26)], 3.0),
            Self::Night => ([STEEL.faded(0.3), TEAL.faded(0.28)], 2.0),
            Self::Blizzard => ([WHITE.faded(0.36); 2], -46.0),
            Self::Aurora => ([LEAF.mix(TEAL, 0.6).faded(0.32), PURPLE.faded(0.24)], 1.5),
            Self::Smog => ([LIME.mix(AMBER, 0.5).faded(0.17); 2], 5.0),
            _ => return,
        };
        for bank in 0..8 {
            let roll = |what| scatter(bank, what, 13);
            let x = (bank as f32 * 271.0 + time * speed * (0.7 + roll(0) * 0.6)).rem_euclid(720.0) - 120.0;
            let y = FIELD.min.y + 20.0 + bank as f32 * 42.0 + libm::sinf(time * 0.2 + roll(1) * 6.0) * 6.0;
            list.add(BANK.frame(bank as u32), vec2(x, y)).tint(colours[bank as usize % 2]);
        }
    }

    /// What falls or flies above it all.
    pub fn fall(self, list: &mut DrawList, time: f32) {
        match self {
            Self::Rain => {
                streaks(list, vec2(-70.0, 260.0), 9.0, SILVER.faded(0.3), time);
                splashes(list, time);
            }
            Self::Blizzard => streaks(list, vec2(-230.0, 70.0), 6.0, WHITE.faded(0.5), time),
            Self::Twilight => fireflies(list, LIME, time),
            _ => {}
        }
    }
}

fn shafts(list: &mut DrawList, colour: Colour) {
    for (x, y, width) in [
        (50.0, 150.0, 70.0),
        (130.0, 90.0, 36.0),
        (230.0, 130.0, 90.0),
        (340.0, 80.0, 40.0),
        (420.0, 150.0, 76.0),
    ] {
        list.add(POOL, vec2(x, y)).size(vec2(width, 620.0)).angle(-0.6).tint(colour).additive();
    }
}

/// They stand on the corners of tiles, where no tower does.
fn lanterns(map: &Map, list: &mut DrawList) {
    let is_verge = |tile: &Tile| {
        let beside = [Tile::new(tile.column(), tile.row() - 1), Tile::new(tile.column() - 1, tile.row())];
        (tile.column() + tile.row() * 3) % 4 == 1
            && map.ground(*tile) == Ground::Road
            && beside.iter().any(|&beside| map.ground(beside) != Ground::Road)
    };
    for tile in Tile::all().filter(is_verge) {
        let foot = tile.centre() - TILE / 2.0;
        list.add(POOL, foot + 4.0).tint(AMBER.mix(ORANGE, 0.4).faded(0.2)).additive();
        list.add(LANTERN, foot - vec2(0.5, 4.5));
    }
}

fn streaks(list: &mut DrawList, velocity: Vec2, length: f32, colour: Colour, time: f32) {
    for streak in 0..110 {
        let roll = |what| scatter(streak, what, 14);
        let travelled = vec2(roll(0), roll(1)) * FIELD.size() + velocity * time * (0.8 + roll(2) * 0.4);
        let at = FIELD.min + travelled.rem_euclid(FIELD.size());
        list.line(at, at + velocity.normalize() * length * (0.5 + roll(2)), 0.8, colour);
    }
}

fn splashes(list: &mut DrawList, time: f32) {
    for splash in 0..30 {
        let age = time * 2.2 + scatter(splash, 0, 15);
        let at =
            FIELD.min + vec2(scatter(splash, 1, age as u32), scatter(splash, 2, age as u32)) * FIELD.size();
        list.add(Sprite::SHOCKWAVE, at)
            .size(vec2(9.0, 4.5) * age.fract())
            .tint(ICE.faded(0.7 - age.fract() * 0.7));
    }
}

/// Slow and faint, so that none passes for a shot.
fn fireflies(list: &mut DrawList, colour: Colour, time: f32) {
    for fly in 0..22 {
        let roll = |what| scatter(fly, what, 16);
        let wave = |what, rate: f32| libm::sinf(time * rate + roll(what) * 6.3);
        let at =
            FIELD.min + vec2(roll(0), roll(1)) * FIELD.size() + vec2(wave(2, 0.31), wave(3, 0.43)) * 14.0;
        let light = colour.faded(wave(4, 0.9) * 0.7);
        list.glow(at, 5.0, light);
        list.add(Sprite::STROKE, at).tint(light);
    }
}
