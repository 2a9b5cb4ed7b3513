//! Places layers of scenery. Each has a `rate`: its share of the terrain's speed.

use super::brushes::{TILE, grain, ramp, tone, veil};
use coinop::draw::{Colour, DrawList, Picture, Sprite, Studio, scatter};
use coinop::sim::{CANVAS, ease, heading, vec2};

const MIST: Sprite = Sprite::named("place-mist");
const RIPPLES: Sprite = Sprite::named("place-ripples");
/// A white beam that widens and fades downwards, to be tinted.
pub const SHAFT: Sprite = Sprite::named("place-shaft");

const ROWS: i32 = 19;

pub fn paint(studio: &mut Studio) {
    let veils = [0.0, 0.25, 0.5, 0.75, 1.0].map(veil);
    let mist = Picture::from_fn(TILE, 40, |x, y| {
        tone(&veils, 0.75 + grain(x, y, 120, 11, 8) * 2.6 - (y - 20).abs() as f32 / 14.0, x, y)
    });
    studio.add_tile(MIST.name(), [mist]);
    let shaft = Picture::from_fn(48, 160, |x, y| {
        let across = (x as f32 - 23.5).abs() / (5.0 + y as f32 * 0.118);
        veil(ease(across, 1.0, 0.3) * ease(y as f32, 160.0, 0.0) * ease(y as f32, -2.0, 14.0))
    });
    studio.add(SHAFT.name(), [shaft]);
    studio.add_tile(RIPPLES.name(), (0..ROWS).map(ripple));
}

/// One row of a grey lake, to be tinted. No ripple crosses two rows, so they can slide apart.
fn ripple(row: i32) -> Picture {
    let shades = ramp(&[0x2c344c, 0x646c88, 0xb0b0c0, 0xffffff], 2);
    let (height, near) = (2 + row / 2, row as f32 / ROWS as f32);
    let length = [30, 45, 72][(row * 3 / ROWS) as usize];
    Picture::from_fn(TILE, height, |x, y| {
        let lens =
            grain(x, row * 3, length, 1, 3) * 3.0 - ((y as f32 + 0.5) / height as f32 - 0.5).abs() * 1.5;
        shades[((0.62 - near * 0.56 + lens.clamp(0.0, 0.36)) * 6.0) as usize]
    })
}

/// How far the terrain has moved, and the clock, which runs on when the terrain stops.
#[derive(Clone, Copy)]
pub struct View {
    pub scroll: f32,
    pub time: f32,
}

impl View {
    /// Swings from -1 to 1, at `speed` radians a second.
    pub fn sway(self, speed: f32, phase: f32) -> f32 {
        heading(self.time * speed + phase).y
    }

    pub fn strip(self, list: &mut DrawList, tile: Sprite, top: f32, rate: f32, tint: Colour) {
        list.strip(tile, top, self.scroll * rate, 1.0, tint);
    }

    /// A strip hung upside down, and out of step with its twin on the floor.
    pub fn ceiling(self, list: &mut DrawList, tile: Sprite, top: f32, rate: f32, tint: Colour) {
        let size = list.size(tile);
        let shifted = Self { scroll: self.scroll + 190.0 / rate, ..self };
        for (_, x) in shifted.row(rate, TILE as f32, size.x) {
            list.add(tile, vec2(x, top + size.y / 2.0)).flip_y(true).tint(tint);
        }
    }

    /// A bank of mist, which also drifts by `wind` units a second.
    pub fn mist(self, list: &mut DrawList, middle: f32, rate: f32, wind: f32, tint: Colour) {
        list.strip(MIST, middle - 20.0, self.scroll * rate + self.time * wind + middle * 7.0, 1.0, tint);
    }

    /// Rows of ripples from `top` down, whose rates go from `far` to `near`.
    pub fn ripples(self, list: &mut DrawList, mut top: f32, [far, near]: [f32; 2], tint: Colour) {
        for row in 0..ROWS as u32 {
            let depth = row as f32 / ROWS as f32;
            let swell = self.sway(0.7, row as f32 * 2.1) * (2.0 + depth * 6.0);
            let shift = self.scroll * (far + (near - far) * depth * depth) + swell;
            list.strip(RIPPLES.frame(row), top, shift, 1.0, tint);
            top += list.size(RIPPLES.frame(row)).y;
        }
    }

    /// Where a landmark is, if it is in sight. It crosses the middle of the canvas when the scroll is `due`.
    pub fn landmark(self, due: f32, rate: f32) -> Option<f32> {
        let offset = (due - self.scroll) * rate;
        (offset.abs() < CANVAS.x).then_some(CANVAS.x / 2.0 + offset)
    }

    /// The number and place of each thing in sight, in an endless row of things `width` wide.
    pub fn row(self, rate: f32, spacing: f32, width: f32) -> impl Iterator<Item = (i32, f32)> {
        let shift = self.scroll * rate;
        let first = ((shift - width / 2.0) / spacing).ceil() as i32;
        let last = ((shift + CANVAS.x + width / 2.0) / spacing).floor() as i32;
        (first..=last).map(move |thing| (thing, thing as f32 * spacing - shift))
    }

    /// The same, unevenly spaced.
    pub fn scattered(self, rate: f32, spacing: f32, width: f32) -> impl Iterator<Item = (i32, f32)> {
        let stray = move |thing| (scatter(thing, spacing as i32, 4) - 0.5) * spacing * 0.6;
        self.row(rate, spacing, width + spacing * 0.6).map(move |(thing, x)| (thing, x + stray(thing)))
    }
}
