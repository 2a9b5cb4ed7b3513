//! The sprites that code paints, but for the land's: the menu's pictures, and the logo.

use super::land::offset;
use coinop::draw::noise;
use coinop::palette::*;
use coinop::{Colour, Picture, Studio, vec2};

/// Classic's towers, in the order of their plinths, and how far down each turret sits.
const ICONS: [(&str, i32); 4] = [("gun", 13), ("cannon", 13), ("frost", 9), ("rail", 13)];
/// The towers that have a base of their own, and how far each turret is above it.
#[rustfmt::skip]
const TALL_ICONS: [(&str, i32); 14] = [
    ("coil", 11), ("beacon", 11), ("gatling", 5), ("flak", 5), ("mortar", 8), ("quake", 11), ("glacier", 9),
    ("shatter", 5), ("lance", 5), ("reaper", 5), ("jammer", 5), ("repulsor", 5), ("drum", 10), ("mint", 11),
];

pub fn paint(studio: &mut Studio) {
    studio.add("scorch", [scorch()]);
    studio.add("square", [square()]);
    for (plinth, (name, turret_y)) in ICONS.into_iter().enumerate() {
        studio.add(name, [whole_tower(studio, name, plinth, turret_y)]);
    }
    for (name, height) in TALL_ICONS {
        studio.add(name, [tall_tower(studio, name, height)]);
    }
    studio.add("power-up", [power_up(studio)]);
    studio.add("logo", [logo(studio)]);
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

fn tall_tower(studio: &Studio, name: &str, height: i32) -> Picture {
    let mut tower = Picture::new(30, 36);
    place(&mut tower, studio, &format!("{name}-base"), 0, 15, 25);
    place(&mut tower, studio, &format!("{name}-turret"), 0, 15, 25 - height);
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
