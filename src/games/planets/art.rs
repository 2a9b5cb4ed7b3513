//! The sprites that code paints: planets and the logo.
//!
//! A planet is three sprites: a lit `globe` in its owner's colours, a turning `surface` that takes a tint,
//! and the `night` side over both. So one set of frames serves every owner.

use super::components::RADII;
use super::side::Side;
use super::sprites;
use coinop::draw::{Sprite, ball_light, noise, scatter};
use coinop::palette::*;
use coinop::{Colour, Picture, Studio, Vec2, heading, vec2};
use std::f32::consts::PI;

/// One for each of [`RADII`].
pub const SURFACES: [Sprite; 5] =
    [sprites::CRATERS, sprites::DUNES, sprites::ISLANDS, sprites::BANDS, sprites::CONTINENTS];
const TURN_FRAMES: i32 = 48;
const STRIP_HEIGHT: i32 = 40;

/// How one side, or nobody, is shown.
pub struct Livery {
    pub dark: Colour,
    pub main: Colour,
    pub light: Colour,
    /// The globe's colours, from night to noon.
    ramp: [Colour; 4],
    pub epitaph: &'static str,
}

const LIVERIES: [Livery; 5] = [
    Livery {
        dark: CRIMSON,
        main: RED,
        light: BLUSH,
        ramp: [WINE, CRIMSON, RED, ORANGE],
        epitaph: "You are out",
    },
    Livery { dark: BLUE, main: AZURE, light: ICE, ramp: [NAVY, BLUE, AZURE, SKY], epitaph: "Blue is out!" },
    Livery {
        dark: CLAY,
        main: AMBER,
        light: YELLOW,
        ramp: [BROWN, CLAY, SAND, AMBER],
        epitaph: "Gold is out!",
    },
    Livery {
        dark: FOREST,
        main: LEAF,
        light: LIME,
        ramp: [PINE, FOREST, GREEN, LEAF],
        epitaph: "Green is out!",
    },
    Livery { dark: DUSK, main: STEEL, light: SILVER, ramp: [DUSK, SLATE, STEEL, STEEL], epitaph: "" },
];

fn livery_index(owner: Option<Side>) -> usize {
    owner.map_or(LIVERIES.len() - 1, Side::index)
}

pub fn livery(owner: Option<Side>) -> &'static Livery {
    &LIVERIES[livery_index(owner)]
}

/// The frame of `globe` for a planet of the size at `size` in [`RADII`].
pub fn globe_frame(owner: Option<Side>, size: usize) -> u32 {
    (livery_index(owner) * RADII.len() + size) as u32
}

pub fn paint(studio: &mut Studio) {
    studio.add("globe", LIVERIES.iter().flat_map(|livery| RADII.map(|radius| globe(radius, livery))));
    studio.add("night", RADII.map(night));
    studio.add("outline", RADII.map(|radius| hoop(radius + 1.0, 1.0)));
    studio.add("thick-outline", RADII.map(|radius| hoop(radius + 1.0, 3.0)));
    for (size, surface) in SURFACES.into_iter().enumerate() {
        studio.add(surface.name(), turning(RADII[size], &strip(size)));
    }
    for (name, owner) in
        [("own-planet", Some(Side::PLAYER)), ("rival-planet", Some(Side(1))), ("neutral-planet", None)]
    {
        let mut picture = portrait(RADII[0], owner, 2);
        if let Some(emblem) = owner.and_then(|side| studio.frames("emblem").into_iter().nth(side.index())) {
            let corner = (picture.width() - emblem.width()) / 2;
            picture.stamp(&emblem, corner, corner);
        }
        studio.add(name, [picture]);
    }
    for (class, ship) in ["fighter", "scout", "bomber"].into_iter().enumerate() {
        studio.add(&format!("{ship}-key"), [key(studio, ship, class)]);
    }
    studio.add("logo", [logo(studio)]);
}

/// A disc whose pixels are `paint(x, y, where on the disc)`, the last from -1 to 1 each way.
fn disc(radius: f32, mut paint: impl FnMut(i32, i32, Vec2) -> Colour) -> Picture {
    Picture::from_fn(2 * radius as i32, 2 * radius as i32, |x, y| {
        let at = (vec2(x as f32, y as f32) + 0.5) / radius - 1.0;
        if at.length_squared() <= 1.0 { paint(x, y, at) } else { Colour::CLEAR }
    })
}

fn globe(radius: f32, livery: &Livery) -> Picture {
    disc(radius, |x, y, at| Colour::dithered(&livery.ramp, ball_light(at) * 0.6 + 0.28, x, y))
}

/// The shadow on the far side, and a glint along the sunward rim.
fn night(radius: f32) -> Picture {
    let shades = [INK.faded(0.55), INK.faded(0.36), INK.faded(0.16), Colour::CLEAR];
    disc(radius, |x, y, at| {
        if at.length() > 1.0 - 1.2 / radius && at.x + at.y < -0.85 {
            WHITE.faded(0.45)
        } else {
            Colour::dithered(&shades, ball_light(at) * 1.15 + 0.2, x, y)
        }
    })
}

fn hoop(inner: f32, thickness: f32) -> Picture {
    let outer = inner + thickness;
    disc(outer, |_, _, at| if at.length() * outer > inner { Colour::PLAIN } else { Colour::CLEAR })
}

/// The markings of half a turn of one of [`SURFACES`], flat.
fn strip(kind: usize) -> Picture {
    let (high, low, deep) = (Colour::PLAIN.faded(0.5), Colour::PLAIN.faded(0.22), INK.faded(0.3));
    Picture::from_fn(TURN_FRAMES, STRIP_HEIGHT, |x, y| {
        let at = vec2(x as f32 / TURN_FRAMES as f32, y as f32 / STRIP_HEIGHT as f32);
        let terrain = |across: i32, down: f32| noise(at * vec2(across as f32, down), across, 7 + kind as u32);
        let height = match kind {
            0 => crater(x, y),
            1 => terrain(2, 6.0),
            2 => terrain(4, 4.0),
            3 => 0.5 + 0.2 * libm::sinf(at.y * 27.0 + terrain(3, 3.0) * 7.0),
            _ => terrain(3, 3.5) + ((at.y - 0.5).abs() - 0.38).max(0.0) * 4.0,
        };
        match height {
            0.62.. => high,
            0.54.. => low,
            0.4.. => Colour::CLEAR,
            _ => deep,
        }
    })
}

/// The height of a plain with one crater to each cell.
fn crater(x: i32, y: i32) -> f32 {
    const CELL: i32 = 16;
    let (x, row) = ((x + y / CELL * 7) % TURN_FRAMES, y / CELL);
    let roll = |what| scatter(x / CELL, row, what);
    let centre = vec2(roll(1), roll(2)) * 3.0 + 6.5;
    match vec2((x % CELL) as f32, (y % CELL) as f32).distance(centre) - 2.5 - roll(3) * 2.5 {
        ..0.0 => 0.0,
        ..1.8 => 0.58,
        _ => 0.5,
    }
}

/// `strip` wrapped round a sphere, moved on one column for each frame.
fn turning(radius: f32, strip: &Picture) -> Vec<Picture> {
    let mut texels = Vec::new();
    let mut blank = disc(radius, |x, y, at| {
        let tilted = vec2(0.96, 0.28).rotate(at).clamp(Vec2::splat(-0.999), Vec2::splat(0.999));
        let across = (tilted.x / (1.0 - tilted.y * tilted.y).sqrt()).clamp(-1.0, 1.0);
        let place = (vec2(libm::asinf(across), libm::asinf(tilted.y)) / PI + 0.5) * strip.size();
        texels.push((x, y, place.x as i32, place.y as i32));
        Colour::CLEAR
    });
    let frame = |turn: i32| {
        for &(x, y, column, row) in &texels {
            blank.set(x, y, strip.get((column + TURN_FRAMES - turn) % TURN_FRAMES, row));
        }
        blank.clone()
    };
    (0..TURN_FRAMES).map(frame).collect()
}

/// A planet's three sprites as one still picture.
fn portrait(radius: f32, owner: Option<Side>, kind: usize) -> Picture {
    let (livery, strip) = (livery(owner), strip(kind));
    let picture = disc(radius, |x, y, at| {
        let place = (at * 0.4 + 0.5) * strip.size();
        let relief = match strip.get(place.x as i32, place.y as i32) {
            Colour::CLEAR => 0.0,
            marking if marking == INK.faded(0.3) => -0.15,
            _ => 0.25,
        };
        let [night, dusk, day, noon] = livery.ramp;
        let ramp = [night, dusk, day, noon.mix(livery.light, 0.5)];
        Colour::dithered(&ramp, ball_light(at) * 0.8 + 0.05 + relief, x, y)
    });
    picture.outlined(INK)
}

/// One of the player's ships, for pictures that can't take a tint.
fn red_ship(studio: &Studio, name: &str) -> Picture {
    let ship = studio.frames(name).into_iter().next().unwrap_or_else(|| Picture::new(1, 1));
    ship.recoloured(|_, _, colour| if colour == INK { INK } else { colour.mix(RED, 0.7) })
}

/// A ship beside the badge of the planets that launch it, for How to play.
fn key(studio: &Studio, ship: &str, class: usize) -> Picture {
    let mut key = Picture::new(26, 11);
    let ship = red_ship(studio, ship);
    key.stamp(&ship, 15, (11 - ship.height()) / 2);
    if let Some(badge) = studio.frames("badge").get(class) {
        key.stamp(badge, 0, 2);
    }
    key
}

/// The name, with a red planet for the O of "Conquest" and a swarm sweeping in over the top.
fn logo(studio: &Studio) -> Picture {
    let steel = [NAVY, STEEL, SILVER, WHITE];
    let (first, rest) = (studio.lettering("C", steel), studio.lettering("NQUEST", steel));
    let planet = portrait(17.0, Some(Side::PLAYER), 4);
    let mut logo = Picture::new(first.width() + planet.width() + rest.width() + 2, 58);
    logo.stamp(&first, 0, 23);
    logo.stamp(&rest, first.width() + planet.width() + 2, 23);
    logo.stamp(&planet, first.width() + 1, 21);
    let centre = vec2(first.width() as f32 + 19.0, 39.0);
    for step in 0..200 {
        let round = heading(step as f32 * PI / 100.0);
        let at = vec2(0.92, -0.39).rotate(round * vec2(27.0, 6.0));
        if round.y > 0.0 || at.length() > 18.0 {
            logo.fill(
                (centre.x + at.x) as i32,
                (centre.y + at.y) as i32,
                2,
                1,
                if round.y > 0.0 { YELLOW } else { ORANGE },
            );
        }
    }
    let mut left = first.width() + planet.width() + 4;
    for word in studio.frames("logo-word") {
        let word = Studio::embossed(&word.doubled(), [WINE, RED, ORANGE, AMBER]);
        logo.stamp(&word, left, 2);
        left += word.width();
    }
    let ship = red_ship(studio, "fighter");
    for (x, y) in [(2, 4), (14, 11), (22, 1), (34, 9), (50, 5)] {
        logo.stamp(&ship, x, y);
        logo.stamp(&ship, left + 4 + x, y);
    }
    logo
}
