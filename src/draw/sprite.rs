//! The 24 bytes that describe one sprite to the GPU. `shaders/sprite.wgsl` reads the same layout.

use super::{Cell, Colour};
use crate::sim::Vec2;
use std::f32::consts::TAU;

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub struct Sprite {
    pub centre: [f32; 2],
    /// In sixteenths of a unit.
    pub size: [u16; 2],
    /// In 65,536ths of a turn.
    pub angle: u16,
    /// The atlas cell in the low 11 bits, and the flags below in the rest.
    pub cell: u16,
    pub tint: [u8; 4],
    pub damage: u8,
    /// Chooses the pattern of cracks.
    pub seed: u8,
    /// How far the picture is washed out to white.
    pub flash: u8,
    /// Which of the list's clip rectangles applies.
    pub clip: u8,
}

const _: () = assert!(size_of::<Sprite>() == 24);

const SIZE_STEPS: f32 = 16.0;
const FLIP_X: u16 = 1 << 11;
const FLIP_Y: u16 = 1 << 12;
const ADDITIVE: u16 = 1 << 13;
const SMOOTH_EDGES: u16 = 1 << 14;

impl Sprite {
    #[inline]
    pub fn new(cell: Cell, centre: Vec2) -> Self {
        Self {
            centre: centre.to_array(),
            size: steps(cell.size),
            angle: 0,
            cell: cell.index | if cell.tile { 0 } else { SMOOTH_EDGES },
            tint: Colour::PLAIN.0,
            damage: 0,
            seed: 0,
            flash: 0,
            clip: 0,
        }
    }

    pub fn size(&self) -> Vec2 {
        Vec2::from(self.size.map(f32::from)) / SIZE_STEPS
    }

    pub fn set_size(&mut self, size: Vec2) {
        self.size = steps(size);
    }
}

/// Rounds up, so that tiles in a scaled group never leave a gap.
#[inline]
fn steps(size: Vec2) -> [u16; 2] {
    size.to_array().map(|units| (units * SIZE_STEPS + 0.99) as u16)
}

fn byte(fraction: f32) -> u8 {
    (fraction * 255.0 + 0.5) as u8
}

/// The sprite that was just added to a list. Each method changes it in place.
#[derive(Debug)]
pub struct SpriteMut<'a> {
    pub(super) sprite: &'a mut Sprite,
    pub(super) list_has_effects: &'a mut bool,
}

impl SpriteMut<'_> {
    /// Multiplies its colours, alpha too, by `colour`.
    pub fn tint(self, colour: Colour) -> Self {
        self.sprite.tint = colour.0;
        self
    }

    /// Stretches it to `size` units.
    pub fn size(self, size: Vec2) -> Self {
        self.sprite.set_size(size);
        self
    }

    /// Multiplies its size by `factor`.
    pub fn scale(self, factor: f32) -> Self {
        let size = self.sprite.size();
        self.size(size * factor)
    }

    /// Turns it clockwise about its centre.
    pub fn angle(self, radians: f32) -> Self {
        self.sprite.angle = (radians / TAU * 65536.0).round() as i64 as u16;
        self
    }

    /// Mirrors it left to right, if `flip` is set.
    pub fn flip_x(self, flip: bool) -> Self {
        self.sprite.cell ^= FLIP_X * u16::from(flip);
        self
    }

    /// Mirrors it top to bottom, if `flip` is set.
    pub fn flip_y(self, flip: bool) -> Self {
        self.sprite.cell ^= FLIP_Y * u16::from(flip);
        self
    }

    /// Adds its light to what is behind, instead of covering it.
    pub fn additive(self) -> Self {
        self.sprite.cell |= ADDITIVE;
        self
    }

    /// Has the shader crack, scorch and erode it: 0 is whole and 1 is crumbling. `seed` picks the cracks.
    pub fn damage(self, amount: f32, seed: u32) -> Self {
        self.sprite.damage = byte(amount);
        self.sprite.seed = seed as u8;
        *self.list_has_effects |= amount > 0.0;
        self
    }

    /// Washes it out to white, from 0 to 1.
    pub fn flash(self, amount: f32) -> Self {
        self.sprite.flash = byte(amount);
        *self.list_has_effects |= amount > 0.0;
        self
    }
}
