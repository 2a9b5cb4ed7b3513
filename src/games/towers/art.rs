//! The sprites that code paints: each season's land and trees, the menu's pictures, and the logo.

use super::looks::{self, Land};
use super::map::Season;
use coinop::draw::{noise, scatter};
use coinop::palette::*;
use coinop::{Colour, Picture, Studio, Vec2, heading, vec2};

/// A seasonal sprite has this many frames for each season.
pub const VARIANTS: u32 = 4;
/// The towers that the sheet has parts for, in the order of their plinths, and how far down each turret sits.
const ICONS: [(&str, i32); 4] = [("gun", 13), ("cannon", 13), ("frost", 9), ("rail", 13)];

pub fn paint(studio: &mut Studio) {
    let seasonal = |paint: fn(&Land, u32) -> Picture| {
        Season::ALL
            .into_iter()
            .flat_map(move |season| (0..VARIANTS).map(move |seed| paint(&looks::land(season), seed)))
    };
    studio.add("turf", seasonal(turf));
    studio.add("verge", seasonal(verge));
    studio.add("road", seasonal(road));
    studio.add("tree", seasonal(tree));
    studio.add("pine", seasonal(pine));
    studio.add("bush", seasonal(bush));
    studio.add("patch", (0..3).map(patch));
    studio.add("scorch", [scorch()]);
    studio.add("square", [square()]);
    for (plinth, (name, turret_y)) in ICONS.into_iter().enumerate() {
        studio.add(name, [whole_tower(studio, name, plinth, turret_y)]);
    }
    studio.add("power-up", [power_up(studio)]);
    studio.add("logo", [logo(studio)]);
}

/// From the middle of a picture of this size to the middle of a pixel.
fn offset(x: i32, y: i32, width: i32, height: i32) -> Vec2 {
    vec2(x as f32 + 0.5, y as f32 + 0.5) - vec2(width as f32, height as f32) / 2.0
}

/// Two tiles by two, faintly chequered so that the grid can be read.
fn turf(land: &Land, seed: u32) -> Picture {
    let shade = |x: i32, y: i32| land.turf[1 + ((x / 24 + y / 24) % 2) as usize];
    let mut turf = Picture::from_fn(48, 48, shade);
    for blade in 0..46 {
        let [x, y] = [0, 1].map(|axis| 1 + (scatter(blade, axis, seed) * 45.0) as i32);
        let colour = shade(x, y).mix(land.turf[if blade % 3 == 0 { 3 } else { 0 }], 0.45);
        turf.fill(x, y, 1, 1 + blade % 2, colour);
        if blade % 4 == 1 {
            turf.set(x - 1, y - 1, colour);
            turf.set(x + 1, y - 1, colour);
        }
    }
    turf
}

fn patch(seed: u32) -> Picture {
    Picture::from_fn(112, 72, |x, y| {
        let out = (offset(x, y, 112, 72) / vec2(56.0, 36.0)).length();
        let level = (noise(vec2(x as f32, y as f32) / 22.0, 64, seed * 9) * 0.9 + 0.22 - out) * 7.0;
        Colour::dithered(&[Colour::CLEAR, Colour::PLAIN], level, x, y)
    })
}

/// Burnt ground, with embers in its cracks.
fn scorch() -> Picture {
    Picture::from_fn(84, 84, |x, y| {
        let rough = noise(vec2(x as f32, y as f32) / 9.0, 64, 5) - 0.5;
        let depth = 1.0 - offset(x, y, 84, 84).length() / 40.0 + rough * 0.3;
        if depth > 0.2 && rough.abs() < 0.02 {
            ORANGE
        } else {
            Colour::dithered(
                &[Colour::CLEAR, BARK.faded(0.6), BARK.mix(INK, 0.4).faded(0.85)],
                depth * 4.0,
                x,
                y,
            )
        }
    })
}

/// How far a pixel is from the middle of a stamp, with a ragged edge.
fn ragged(x: i32, y: i32, side: i32, seed: u32) -> f32 {
    offset(x, y, side, side).length() + scatter(x / 2, y / 2, seed) * 1.6
}

/// The bank and the dark grass along the road's edge.
fn verge(land: &Land, seed: u32) -> Picture {
    Picture::from_fn(30, 30, |x, y| match ragged(x, y, 30, seed) {
        ..12.8 => land.road[0],
        ..14.6 if scatter(x, y, seed + 8) < 0.8 => land.turf[0].faded(0.6),
        _ => Colour::CLEAR,
    })
}

fn road(land: &Land, seed: u32) -> Picture {
    Picture::from_fn(24, 24, |x, y| match (ragged(x, y, 24, seed + 4), scatter(x / 2, y, seed + 20)) {
        (11.4.., _) => Colour::CLEAR,
        (_, ..0.12) => land.road[1],
        (..8.0, 0.93..) => land.road[3],
        _ => land.road[2],
    })
}

/// Overlapping balls of leaves, lit from the upper left. Each is a centre and a radius, back to front.
fn foliage(width: i32, height: i32, balls: &[(Vec2, f32)], ramp: &[Colour; 5], seed: u32) -> Picture {
    Picture::from_fn(width, height, |x, y| {
        let (at, rough) = (vec2(x as f32, y as f32) + 0.5, scatter((x + y / 2 % 2) / 2, y / 2, seed) - 0.5);
        let ball = balls.iter().rev().find(|(centre, radius)| at.distance(*centre) + rough * 1.4 < *radius);
        ball.map_or(Colour::CLEAR, |&(centre, radius)| {
            let (local, overall) = ((at - centre) / radius, offset(x, y, width, height) / width as f32);
            let light = 0.5 - local.dot(vec2(0.2, 0.32)) - overall.dot(vec2(0.3, 0.55)) + rough * 0.28;
            ramp[(light.clamp(0.0, 0.99) * 5.0) as usize]
        })
    })
}

fn tree(land: &Land, seed: u32) -> Picture {
    let middle = vec2(13.0, 12.0);
    let mut balls: Vec<(Vec2, f32)> = (0..6)
        .map(|ball| {
            (
                middle + heading(ball as f32 * 1.05 + seed as f32) * vec2(6.8, 5.6),
                4.8 + scatter(ball, 0, seed) * 1.4,
            )
        })
        .collect();
    balls.sort_by(|a, b| b.0.y.total_cmp(&a.0.y));
    balls.push((middle - vec2(1.0, 1.5), 6.0));
    let mut tree = Picture::new(26, 30);
    tree.fill(11, 20, 4, 9, BROWN);
    tree.fill(13, 20, 2, 9, BARK);
    tree.fill(10, 28, 6, 1, BARK);
    tree.stamp(&foliage(26, 25, &balls, &land.leaves, seed), 0, 0);
    tree.outlined(land.leaves[0].mix(INK, 0.5))
}

fn bush(land: &Land, seed: u32) -> Picture {
    let balls = [(vec2(7.0, 4.5), 4.0), (vec2(4.0, 6.5), 3.4), (vec2(10.0, 6.5), 2.8 + seed as f32 * 0.25)];
    foliage(14, 10, &balls, &land.leaves, seed + 5).outlined(land.leaves[0])
}

fn pine(land: &Land, seed: u32) -> Picture {
    let mut pine = Picture::new(22, 32);
    pine.fill(9, 26, 4, 5, BARK);
    pine.fill(9, 26, 1, 5, BROWN);
    for (top, height, spread) in [(14, 14, 10.5), (7, 13, 8.5), (1 + seed as i32 % 2 * 2, 11, 6.0)] {
        let tier = Picture::from_fn(22, height, |x, y| {
            let (across, down) = (x as f32 - 10.5, (y + 1) as f32 / height as f32);
            let rough = scatter(x, y / 2, seed + top as u32) - 0.5;
            let hem = 1.0 - (across / spread).abs() * 0.12 - scatter(x / 2, top, seed) * 0.16;
            let light = 0.78 - across / spread * 0.42 - down * 0.4 + rough * 0.25;
            let inside = across.abs() < spread * down + 0.4 && down < hem;
            if inside { land.needles[(light.clamp(0.0, 0.99) * 5.0) as usize] } else { Colour::CLEAR }
        });
        pine.stamp(&tier.recoloured(|_, _, _| land.needles[0]), 0, top + 1);
        pine.stamp(&tier, 0, top);
    }
    pine.outlined(land.needles[0].mix(INK, 0.5))
}

/// A power-up's yellow button.
fn square() -> Picture {
    Picture::from_fn(32, 32, |x, y| match (x, y) {
        (_, 30..) => CLAY,
        (0, _) | (_, 0) => WHITE,
        (31, _) | (_, 29) => AMBER,
        _ => Colour::dithered(&[Colour::hex(0xffd23c), YELLOW], 1.5 - y as f32 / 11.0, x, y),
    })
    .outlined(INK)
}

/// Stamps a frame of the sprite `name` with its middle at `x`, `y`.
fn place(picture: &mut Picture, studio: &Studio, name: &str, frame: usize, x: i32, y: i32) {
    if let Some(part) = studio.frames(name).get(frame) {
        picture.stamp(part, x - part.width() / 2, y - part.height() / 2);
    }
}

fn power_up(studio: &Studio) -> Picture {
    let mut picture = square();
    place(&mut picture, studio, "rapid", 0, 17, 16);
    picture
}

fn whole_tower(studio: &Studio, name: &str, plinth: usize, turret_y: i32) -> Picture {
    let mut tower = Picture::new(30, 30);
    place(&mut tower, studio, "plinth", plinth, 15, 19);
    place(&mut tower, studio, &format!("{name}-turret"), 0, 15, turret_y);
    tower
}

/// TOWER in coursed stone under battlements, the keep, and LINE in gold under a column of mobs.
fn logo(studio: &Studio) -> Picture {
    let stone = studio.lettering("TOWER", [DUSK, STEEL, SILVER, WHITE]).recoloured(|x, y, colour| {
        let mortar = y % 6 == 0 || (x + y / 6 * 5) % 10 == 0;
        if mortar && colour != INK && colour != DUSK { colour.mix(SLATE, 0.55) } else { colour }
    });
    let gold = studio.lettering("LINE", [BROWN, ORANGE, AMBER, YELLOW]);
    let (gate, top) = (stone.width() + 11, 24);
    let mut logo = Picture::new(gate + 11 + gold.width(), 60);
    // Only on T and E: over a round letter, battlements read as an umlaut.
    for x in [1, 25, 97, 105, 113, 121] {
        logo.fill(x - 1, top - 4, 6, 5, INK);
        logo.fill(x, top - 3, 4, 4, SILVER);
        logo.fill(x, top - 3, 4, 1, WHITE);
    }
    place(&mut logo, studio, "gun", 0, 16, top - 12);
    place(&mut logo, studio, "banner", 0, gate + 4, top - 17);
    place(&mut logo, studio, "keep", 0, gate, top + 4);
    logo.stamp(&stone, 0, top);
    logo.stamp(&gold, gate + 11, top);
    let mut column = Picture::new(gold.width(), top + 1);
    for (name, x, y) in
        [("swarm", 8, 8), ("imp", 22, 17), ("tank", 46, 16), ("imp", 69, 17), ("runner", 90, 18)]
    {
        place(&mut column, studio, name, 0, x, y);
    }
    let facing_left =
        Picture::from_fn(column.width(), column.height(), |x, y| column.get(column.width() - 1 - x, y));
    logo.stamp(&facing_left, gate + 11, 0);
    for x in [44, 70, 96, 122] {
        place(&mut logo, studio, "bullet", 0, x, top - 14);
    }
    logo
}
