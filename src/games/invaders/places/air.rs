//! What the places have in common overhead: skies, stars, clouds, mist and the mothership.

use coinop::draw::palette::*;
use coinop::draw::{Colour, DrawList, Picture, Sprite, Studio, ball_light, noise, scatter};
use coinop::sim::{CANVAS, Vec2, heading, vec2};
use std::f32::consts::TAU;

/// A white strip, to be tinted.
pub const MIST: Sprite = Sprite::named("air-mist");

pub fn paint(studio: &mut Studio) {
    let veils = [0.0, 0.35, 0.7, 1.0].map(|opacity| Colour::PLAIN.faded(opacity));
    let mist = Picture::from_fn(640, 40, |x, y| {
        let thickness = noise(vec2(x as f32 / 128.0, y as f32 / 9.0), 5, 8) - (y - 20).abs() as f32 / 48.0;
        Colour::dithered(&veils, thickness * 3.6 - 1.05, x, y)
    });
    studio.add_tile(MIST.name(), [mist]);
}

/// A narrow tile that passes through `keys`, from the top of the canvas to `height`.
pub fn sky(keys: &[Colour], height: i32) -> Picture {
    const BANDS: usize = 4;
    let bands = |pair: &[Colour]| -> [Colour; BANDS] {
        std::array::from_fn(|band| pair[0].mix(pair[1], (band + 1) as f32 / BANDS as f32))
    };
    let ramp: Vec<Colour> = keys.windows(2).flat_map(bands).collect();
    Picture::from_fn(40, height, |x, y| Colour::dithered(&ramp, y as f32 / height as f32, x, y))
}

/// Stars that fade out towards `depth`.
pub fn stars(list: &mut DrawList, count: i32, depth: f32) {
    for star in 0..count {
        let roll = |what| scatter(star, what, 11);
        let at = (vec2(roll(0) * CANVAS.x, roll(1) * depth)).floor() + 0.5;
        list.add(Sprite::BLOCK, at).tint(SILVER.faded((0.25 + roll(2) * 0.45) * (1.1 - roll(1))));
    }
}

/// Lumps of about `radius`, lit from above and heaped as high as `fullness` says, from 0 to 1 along
/// the width. It serves for cloud, smoke and leaves, and wraps round so that it can be a tile.
pub fn heap(size: (i32, i32), radius: f32, ramp: &[Colour], seed: u32, fullness: fn(f32) -> f32) -> Picture {
    let (width, height) = (size.0 as f32, size.1 as f32);
    let mut heap = Picture::new(size.0, size.1);
    // A solid core, so that no sky shows between the lumps.
    for x in 0..size.0 {
        let depth = (fullness(x as f32 / width).min(1.0) * (height - radius * 1.1) - radius * 0.4) as i32;
        heap.fill(x, size.1 - depth, 1, depth, ramp[1]);
    }
    let lumps = (width * height / (radius * radius) * 1.5) as i32;
    for lump in 0..lumps {
        let roll = |what| scatter(lump, what, seed);
        let (rise, reach) = (1.0 - lump as f32 / lumps as f32, radius * (0.6 + 0.8 * roll(1) * roll(1)));
        if rise > fullness(roll(0)) {
            continue;
        }
        let centre = vec2(roll(0) * width, height - rise * (height - radius * 1.1));
        let radii = vec2(reach * 1.35, reach * 0.78);
        let (from, to) = ((centre - radii).as_ivec2(), (centre + radii).as_ivec2());
        for y in from.y..=to.y.min(size.1 - 1) {
            for x in from.x..=to.x {
                let at = (vec2(x as f32, y as f32) - centre) / radii;
                if at.length_squared() < 1.0 {
                    let is_lit = at.y < 0.1 && (at - vec2(0.16, 0.36)).length_squared() > 1.0;
                    let level =
                        0.9 * (1.0 - y as f32 / height) + f32::from(is_lit) * roll(2) * 0.36 - at.y * 0.04;
                    let step = (level.clamp(0.0, 0.99) * ramp.len() as f32) as usize;
                    heap.set(x.rem_euclid(size.0), y, ramp[step]);
                }
            }
        }
    }
    heap
}

/// The fullness of a bank of cloud that runs right across.
pub fn rolling(along: f32) -> f32 {
    0.72 + 0.17 * heading(along * TAU * 2.0).x + 0.11 * heading(along * TAU * 5.0 + 1.0).y
}

/// The fullness of one cloud on its own.
pub fn lone(along: f32) -> f32 {
    1.15 - (along - 0.5).abs() * 2.7
}

/// The mothership at `scale` times her size in the classic game. `hull` runs from shadow to light.
pub fn mothership(scale: f32, hull: [Colour; 4]) -> Picture {
    let (middle, waist) = ((96.0 * scale) as i32, (26.0 * scale) as i32);
    Picture::from_fn(middle * 2, (66.0 * scale) as i32 / 2 * 2, |x, y| {
        let at = vec2((x - middle) as f32 + 0.5, (y - waist) as f32) / scale;
        let inside = |width: f32, height: f32, lift: f32| {
            ((at + vec2(0.0, lift)) / vec2(width, height)).length_squared() < 1.0
        };
        let (aside, lamp) = (at.x.abs(), hull[3].mix(PURPLE, 0.45));
        let is_spine = aside % 13.0 < 2.0 && at.y > 0.0 && at.y < 39.0 - aside * 0.48;
        if inside(94.0, 10.0, 0.0) && y == waist + 1 && x % 4 < 2 {
            lamp
        } else if inside(94.0, 10.0, 0.0) {
            let seam = f32::from((aside + 9.0) % 19.0 < 1.0 / scale || y == waist - 1) * 0.3;
            Colour::dithered(&hull, 0.42 - at.y * 0.06 - at.x * 0.002 - seam, x, y)
        } else if at.y < 0.0 && inside(36.0, 22.0, 3.0) {
            Colour::dithered(&hull, ball_light(at / 38.0), x, y)
        } else if inside(52.0, 14.0, -6.0) && y == waist * 3 / 2 && x % 5 == 0 {
            lamp
        } else if inside(52.0, 14.0, -6.0) || is_spine {
            hull[0]
        } else {
            Colour::CLEAR
        }
    })
}

/// Where something that hangs about `anchor` has drifted to.
pub fn hover(anchor: Vec2, time: f32) -> Vec2 {
    anchor + vec2(10.0 * heading(time * 0.11).y, 2.0 * heading(time * 0.5).y)
}

/// The reflection of `shore` in `water`, as slices two rows high that [`ripple`] can slide apart.
pub fn reflection(shore: &Picture, slices: i32, water: [Colour; 2]) -> Vec<Picture> {
    let slice = |slice: i32| {
        Picture::from_fn(shore.width(), 2, |x, row| {
            let (depth, y) = (slice as f32 / slices as f32, slice * 2 + row);
            let open = water[0].mix(water[1], depth);
            let above = shore.get(x, shore.height() - 1 - y * 4 / 3);
            let swell = noise(vec2(x as f32 / (18.0 + depth * 26.0), y as f32 * 1.3), 4096, 5);
            let seen =
                if above.is_clear() || swell < 0.3 { open } else { above.mix(open, 0.15 + depth * 0.4) };
            if swell > 0.7 { seen.mix(water[0], 0.5) } else { seen }
        })
    };
    (0..slices).map(slice).collect()
}

pub fn ripple(list: &mut DrawList, slices: Sprite, top: f32, time: f32) {
    for slice in 0..list.frame_count(slices) {
        let depth = slice as f32;
        let sway = ((0.8 + depth * 0.13) * heading(time * 1.5 + depth * 1.9).y).round();
        list.strip(slices.frame(slice), top + depth * 2.0, sway, 1.0, Colour::PLAIN);
    }
}
