//! A marsh at dawn: a low sun, a windmill in the mist, a willow and beds of reeds.

use super::super::field::HORIZON;
use super::super::sprites;
use super::brushes::{self, branch, conifer, foliage, grove, hillside, wave};
use super::layers::{self, LAKE_HEIGHT, ON_HORIZON, SKY_HEIGHT, sway};
use super::scene::Scene;
use coinop::draw::palette::*;
use coinop::draw::{Colour, DrawList, Picture, Sprite, Studio, noise, scatter};
use coinop::sim::{Vec2, heading, vec2};
use std::f32::consts::FRAC_PI_2;

pub const SCENE: Scene = Scene {
    name: "Dawn Marsh",
    light: Colour::hex(0xffece4),
    halo: BLUSH.faded(0.15),
    backdrop,
    weather,
    paint,
};

const SUN: Vec2 = vec2(404.0, 190.0);
const MILL: Vec2 = vec2(540.0, HORIZON - 8.0);

fn backdrop(list: &mut DrawList, time: f32) {
    layers::sky_and_water(list, [sprites::MARSH_SKY, sprites::MARSH_WATER], |list| {
        list.glow(SUN, 1.0, ORANGE.faded(0.45)).size(vec2(460.0, 260.0));
        list.add(sprites::SUN, SUN);
    });
    layers::clouds(list, sprites::MARSH_CLOUD, 9, [24.0, 176.0], time);
    list.stand(sprites::MARSH_HILLS, ON_HORIZON);
    layers::mist(list, HORIZON - 16.0, time * -3.0, BLUSH.faded(0.4));
    windmill(list, time);
    list.stand(sprites::MARSH_SHORE, ON_HORIZON);
    layers::reflections(list, [sprites::MARSH_HILLS, sprites::MARSH_SHORE], time);
    layers::mirror(list, sprites::WINDMILL, MILL, 0.35, time);
    layers::ripples(list, BLUSH.faded(0.5), time);
    layers::glitter(list, SUN.x, YELLOW, time);
    layers::mist(list, HORIZON + 4.0, time * 5.0, BLUSH.faded(0.3));
    for pad in 0..14 {
        let x = [130.0, 480.0][pad as usize % 2] + scatter(pad, 0, 1) * 90.0;
        let y = 276.0 + pad as f32 * 1.8 + libm::sinf(time * 1.4 + x) * 0.5;
        list.add(sprites::LILY.frame(pad as u32), vec2(x, y)).flip_x(pad % 4 < 2);
    }
    sway(list, sprites::WILLOW, vec2(58.0, 316.0), 0.006, time);
    layers::bank(list, sprites::MARSH_BANK);
    layers::verge(list, sprites::REEDS, 44, Colour::PLAIN, time);
}

fn windmill(list: &mut DrawList, time: f32) {
    list.stand(sprites::WINDMILL, MILL);
    for sail in 0..4 {
        let angle = time * 0.45 + sail as f32 * FRAC_PI_2;
        list.add(sprites::SAIL, MILL - Vec2::Y * 36.0 + heading(angle) * 13.0).angle(angle);
    }
}

/// Thistledown, caught by the sun.
fn weather(list: &mut DrawList, time: f32) {
    for seed in 0..22 {
        let glint = 0.35 + 0.3 * libm::sinf(time * 2.0 + seed as f32);
        list.add(Sprite::STROKE, layers::adrift(seed, vec2(11.0, -3.0), time)).tint(YELLOW.faded(glint));
    }
}

fn paint(studio: &mut Studio) {
    let (mauve, rose, peach) =
        (VIOLET.mix(STEEL, 0.4), PINK.mix(CLAY, 0.35).mix(STEEL, 0.25), ORANGE.mix(BLUSH, 0.45));
    let sky =
        [DUSK.mix(VIOLET, 0.25), SLATE.mix(VIOLET, 0.4), mauve.mix(rose, 0.3), rose, peach, AMBER, YELLOW];
    studio.add("marsh-sky", [brushes::gradient(SKY_HEIGHT, &sky)]);
    studio.add("marsh-water", [brushes::gradient(LAKE_HEIGHT, &[AMBER, peach, rose, mauve, DUSK])]);
    studio.add("sun", [sun()]);
    studio.add(
        "marsh-cloud",
        [1, 2, 3].map(|seed| streak(seed, [mauve.mix(rose, 0.3), rose, peach, AMBER.mix(BLUSH, 0.5)])),
    );
    studio.add_tile("marsh-hills", [hills(mauve, rose, peach)]);
    studio.add_tile("marsh-shore", [shore(mauve)]);
    studio.add("willow", [willow()]);
    let turf = [INK.mix(PLUM, 0.4), PINE.mix(PLUM, 0.4), PINE, FOREST.mix(BROWN, 0.3), GREEN.mix(CLAY, 0.55)];
    studio.add_tile("marsh-bank", [brushes::bank(turf, 6.0)]);
    studio.add("reeds", [(52, 1), (40, 2), (46, 3)].map(|(height, seed)| reeds(height, &turf[1..], seed)));
}

fn sun() -> Picture {
    Picture::from_fn(72, 72, |x, y| match (vec2(x as f32, y as f32) - 35.5).length() {
        36.0.. => Colour::CLEAR,
        31.0.. => YELLOW.faded(0.18),
        26.0.. => YELLOW.faded(0.4),
        _ => Colour::dithered(&Colour::ramp::<4>(WHITE, YELLOW), y as f32 / 50.0 - 0.2, x, y),
    })
}

/// A long, thin cloud that is lit from below.
fn streak(seed: u32, vapour: [Colour; 4]) -> Picture {
    Picture::from_fn(180, 18, |x, y| {
        let from_middle = vec2(x as f32 / 90.0 - 1.0, y as f32 / 9.0 - 1.0);
        let lumps = noise(vec2(x as f32 / 30.0, y as f32 / 4.5), 64, seed * 9);
        let density = lumps * 1.5 - 0.2 - from_middle.length();
        if density < -0.15 {
            Colour::CLEAR
        } else {
            Colour::stepped(&vapour, 0.62 + from_middle.y * 0.7 - density * 0.7)
        }
    })
}

fn hills(mauve: Colour, rose: Colour, peach: Colour) -> Picture {
    let mut hills = Picture::new(640, 64);
    // They part where the sun comes up.
    let valley = |x: i32| (1.0 - (x as f32 - SUN.x).abs() / 190.0).max(0.0);
    let far = rose.mix(peach, 0.3);
    hillside(&mut hills, |x| 15.0 + wave(x, 110.0, 3) * 14.0 + valley(x) * 22.0, [peach, far, peach]);
    let near = mauve.mix(rose, 0.5);
    hillside(&mut hills, |x| 33.0 + wave(x, 90.0, 8) * 12.0 + valley(x) * 16.0, [rose, near, far]);
    hills
}

fn shore(mauve: Colour) -> Picture {
    let mut shore = Picture::new(640, 44);
    let (far, near) = (
        Colour::ramp::<3>(mauve.mix(VIOLET, 0.3), mauve.mix(PINK, 0.18)),
        Colour::ramp::<3>(PLUM.mix(DUSK, 0.5), mauve),
    );
    let cover = |x: f32| ((x - SUN.x).abs() / 130.0 - 0.25).clamp(0.0, 1.0);
    grove(9, 1, |x, size| {
        foliage(&mut shore, vec2(x, 44.0 - cover(x) * (7.0 + size * 10.0)), vec2(6.0, 5.0), 4.0, &far);
    });
    for (x, height) in [(176.0, 34.0), (187.0, 42.0), (199.0, 31.0), (596.0, 38.0), (607.0, 30.0)] {
        poplar(&mut shore, x as i32, height, &near[..2]);
    }
    grove(13, 2, |x, size| {
        foliage(&mut shore, vec2(x, 47.0 - cover(x) * (4.0 + size * 7.0)), vec2(7.0, 3.0), 3.5, &near[..2]);
    });
    grove(3, 3, |x, size| conifer(&mut shore, vec2(x, 44.0), 2.0 + size * 4.0, &near[..1]));
    shore
}

fn poplar(shore: &mut Picture, x: i32, height: f32, leaves: &[Colour]) {
    for row in 0..height as i32 {
        let down = row as f32 / height;
        let half = (down * (1.15 - down)).sqrt() * 8.0 + scatter(x, row / 2, 1) * 1.4 - 0.4;
        for aside in -half as i32..=half as i32 {
            let level = aside as f32 / half * 0.4 + scatter(x + aside, row / 3, 2) * 0.6;
            shore.set(x + aside, shore.height() - height as i32 + row, Colour::stepped(leaves, level));
        }
    }
}

fn willow() -> Picture {
    let mut willow = Picture::new(150, 170);
    let bark = [INK.mix(PLUM, 0.5), BARK.mix(PLUM, 0.4), BROWN.mix(PLUM, 0.4)];
    let leaves = [
        PINE.mix(PLUM, 0.55),
        PINE.mix(DUSK, 0.3),
        FOREST.mix(SLATE, 0.4),
        GREEN.mix(CLAY, 0.55),
        SAND.mix(GREEN, 0.25),
    ];
    let fronds = |willow: &mut Picture, centre: Vec2, reach: f32, light: f32| {
        for aside in -reach as i32..reach as i32 {
            let (x, across) = (centre.x as i32 + aside, aside as f32 / reach);
            let roll = |what| scatter(x, what, centre.y as u32);
            let top = centre.y - (1.0 - across * across).sqrt() * reach * 0.62 + roll(0) * 2.0;
            let length = reach * (0.7 + roll(1) * roll(1) * 1.9);
            for down in 0..length as i32 {
                let leaf = scatter(x, (down + x * 2) / 3, 5) * 0.26;
                let level = light + across * 0.2 - down as f32 / reach * 0.36 + leaf;
                willow.set(x, top as i32 + down, Colour::stepped(&leaves, level));
            }
        }
    };
    for (x, y, reach) in [(40.0, 62.0, 30.0), (100.0, 60.0, 32.0)] {
        fronds(&mut willow, vec2(x, y), reach, 0.25);
    }
    branch(&mut willow, [vec2(56.0, 170.0), vec2(50.0, 110.0), vec2(72.0, 50.0)], [22.0, 7.0], &bark);
    branch(&mut willow, [vec2(58.0, 118.0), vec2(70.0, 90.0), vec2(108.0, 58.0)], [9.0, 3.0], &bark);
    branch(&mut willow, [vec2(56.0, 110.0), vec2(44.0, 84.0), vec2(28.0, 62.0)], [8.0, 3.0], &bark);
    for (x, y, reach) in
        [(122.0, 66.0, 22.0), (22.0, 58.0, 22.0), (102.0, 39.0, 27.0), (44.0, 34.0, 25.0), (73.0, 21.0, 29.0)]
    {
        fronds(&mut willow, vec2(x, y), reach, 0.66);
    }
    willow
}

fn reeds(height: i32, leaves: &[Colour], seed: u32) -> Picture {
    let mut reeds = Picture::new(52, 52);
    for stem in 0..2 {
        let (x, top) = (21 + stem * 7 + seed as i32, 52 - height + stem * 7);
        reeds.fill(x, top, 1, height, leaves[2]);
        reeds.fill(x - 1, top + 3, 3, 9, BARK.mix(BROWN, 0.5));
        reeds.fill(x + 1, top + 4, 1, 7, CLAY);
    }
    let tall = height * 4 / 5;
    reeds.stamp(&brushes::tuft(tall, 8, leaves, seed), 26 - tall / 2, 52 - tall);
    reeds
}
