//! The farthest layer of each sector. Skies are painted at half size, and drawn doubled.

use coinop::draw::palette::*;
use coinop::draw::{Colour, Picture, noise};
use coinop::sim::vec2;
use std::f32::consts::TAU;

const WIDTH: i32 = 320;
const HEIGHT: i32 = 180;

/// One sheet of noise that every picture samples, since noise is most of the cost of painting.
pub struct Clouds(Vec<f32>);

impl Clouds {
    pub fn new() -> Self {
        let sample =
            |place: i32| noise(vec2((place % WIDTH) as f32 / 40.0, (place / WIDTH) as f32 / 26.0), 8, 11);
        Self((0..WIDTH * HEIGHT).map(sample).collect())
    }

    /// From 0 to 1. It wraps along x and folds back along y, so it has no seams.
    pub fn at(&self, x: i32, y: i32) -> f32 {
        let y = y.rem_euclid(2 * HEIGHT);
        self.0[(y.min(2 * HEIGHT - 1 - y) * WIDTH + x.rem_euclid(WIDTH)) as usize]
    }

    /// The same, curled by itself and roughened.
    fn billow(&self, x: i32, y: i32) -> f32 {
        let curl = (self.at(x + 90, y + 70) * 44.0) as i32;
        self.at(x + curl, y + curl / 2) * 0.8 + self.at(x * 3, y * 3) * 0.2
    }
}

/// `level` is given the pixel, and a height that undulates along the sky by about `swell` pixels.
fn sky(ramp: &[Colour], swell: f32, level: impl Fn(i32, i32, f32) -> f32) -> Picture {
    let offsets: Vec<f32> = (0..WIDTH).map(|x| swell * libm::sinf(x as f32 / WIDTH as f32 * TAU)).collect();
    Picture::from_fn(WIDTH, HEIGHT, |x, y| {
        Colour::banded(ramp, level(x, y, (y as f32 + offsets[x as usize]) / HEIGHT as f32), x, y)
    })
}

/// Seven steps from the black of space, through `dark`, to `light`.
fn ramp(dark: Colour, light: Colour) -> [Colour; 7] {
    let rising = |amount| dark.mix(light, amount);
    [INK, INK.mix(dark, 0.33), INK.mix(dark, 0.66), dark, rising(0.33), rising(0.66), light]
}

pub fn high_air(clouds: &Clouds) -> Picture {
    sky(&ramp(NAVY.mix(INK, 0.15), BLUE.mix(NAVY, 0.2)), 0.0, |x, y, depth| {
        0.06 + depth * depth * 1.1 + (clouds.at(x, y * 4) - 0.5) * 0.5 * depth
    })
}

pub fn embers(clouds: &Clouds) -> Picture {
    sky(&ramp(WINE.mix(INK, 0.3), CRIMSON.mix(BROWN, 0.5).mix(INK, 0.15)), 14.0, |x, y, depth| {
        clouds.billow(x, y) * 1.6 - 0.2 - (depth - 0.55).abs() * 0.7
    })
}

pub fn aurora(clouds: &Clouds) -> Picture {
    sky(&ramp(PINE.mix(INK, 0.2), FOREST.mix(TEAL, 0.3).mix(INK, 0.1)), 16.0, |x, y, depth| {
        // Each curtain has a sharp hem, and fades upwards in rays.
        let curtain = |hem: f32, shift: i32| {
            let above = hem + (clouds.at(x + shift, shift) - 0.5) * 0.3 - depth;
            let rays = 0.35 + clouds.at(x * 9, y / 6 + shift);
            (1.0 - above * 3.4).min(1.0 + above * 16.0).max(0.0) * rays
        };
        0.1 + clouds.at(x, y) * 0.2 + curtain(0.42, 30) * 0.45 + curtain(0.7, 140) * 0.7
    })
}

pub fn maelstrom(clouds: &Clouds) -> Picture {
    sky(&ramp(PLUM.mix(INK, 0.2), VIOLET.mix(PLUM, 0.25)), -24.0, |x, y, depth| {
        let filament = 1.0 - (clouds.billow(x + 150, y + 200) - 0.5).abs() * 4.5;
        0.16 + filament.max(0.0) * filament * (0.85 - (depth - 0.5).abs() * 1.5)
    })
}
