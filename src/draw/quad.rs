//! The 24 bytes that describe one sprite to the GPU. `shaders/sprite.wgsl` reads the same layout.

use super::Colour;
use crate::sim::{Vec2, heading, vec2};
use std::f32::consts::TAU;

#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub struct Quad {
    pub centre: [f32; 2],
    /// In sixteenths of a unit, except along a side that is flagged as huge.
    pub size: [u16; 2],
    /// In 65,536ths of a turn.
    pub angle: u16,
    /// The low 11 bits of its slot, and the flags below.
    pub flags: u16,
    pub tint: [u8; 4],
    /// How strong its material is.
    pub amount: u8,
    /// Chooses its material's pattern.
    pub seed: u8,
    /// How far the picture is washed out to white.
    pub flash: u8,
    /// The high 6 bits of its slot, and whether each side is huge.
    pub page: u8,
}

const _: () = assert!(size_of::<Quad>() == 24);

const SIZE_STEPS: f32 = 16.0;
/// From here on, a side is stored as the exponent and the top 12 bits of an `f32`.
const HUGE: f32 = 4096.0;
const DROPPED_BITS: u32 = 11;
const HUGE_SIDES: [u8; 2] = [1 << 6, 1 << 7];
const PAGE: u8 = 0x3f;

impl Quad {
    pub const SLOTS_A_PAGE: usize = 1 << 11;
    pub const MOST_SLOTS: usize = Self::SLOTS_A_PAGE * (PAGE as usize + 1);
    pub const FLIP_X: u16 = 1 << 11;
    pub const FLIP_Y: u16 = 1 << 12;
    pub const ADDITIVE: u16 = 1 << 13;
    pub const SMOOTH_EDGES: u16 = 1 << 14;

    pub fn new(slot: usize, size: Vec2, is_tile: bool) -> Self {
        let flags = if is_tile { 0 } else { Self::SMOOTH_EDGES };
        let mut quad = Self { flags, tint: Colour::PLAIN.0, ..Self::default() };
        quad.set_slot(slot);
        quad.set_size(size);
        quad
    }

    pub fn has(&self, flag: u16) -> bool {
        self.flags & flag != 0
    }

    /// Its row in the frame's table: first the atlas's cells, then the list's coats, then the plan's pieces.
    #[inline]
    pub fn slot(&self) -> usize {
        usize::from(self.page & PAGE) * Self::SLOTS_A_PAGE + usize::from(self.flags) % Self::SLOTS_A_PAGE
    }

    pub fn set_slot(&mut self, slot: usize) {
        self.flags = self.flags & !(Self::SLOTS_A_PAGE as u16 - 1) | (slot % Self::SLOTS_A_PAGE) as u16;
        self.page = self.page & !PAGE | (slot / Self::SLOTS_A_PAGE) as u8;
    }

    #[inline]
    pub fn size(&self) -> Vec2 {
        let side = |axis: usize| match self.size[axis] {
            steps if self.page & HUGE_SIDES[axis] == 0 => f32::from(steps) / SIZE_STEPS,
            bits => f32::from_bits(HUGE.to_bits() + (u32::from(bits) << DROPPED_BITS)),
        };
        vec2(side(0), side(1))
    }

    /// Rounds up, so that scaled tiles never leave a gap.
    #[inline]
    pub fn set_size(&mut self, size: Vec2) {
        let steps = size * SIZE_STEPS + 0.99;
        self.page &= PAGE;
        self.size = steps.to_array().map(|steps| steps as u16);
        if self.size.contains(&u16::MAX) {
            *self = self.with_huge_size(size);
        }
    }

    #[cold]
    fn with_huge_size(mut self, size: Vec2) -> Self {
        for axis in (0..2).filter(|&axis| size[axis] > HUGE - 1.0 / SIZE_STEPS) {
            let bits = size[axis].max(HUGE).to_bits() - HUGE.to_bits();
            self.size[axis] = bits.div_ceil(1 << DROPPED_BITS).min(u16::MAX.into()) as u16;
            self.page |= HUGE_SIDES[axis];
        }
        self
    }

    pub fn radians(&self) -> f32 {
        f32::from(self.angle) * (TAU / 65536.0)
    }

    /// The unit vector that its own x axis points along.
    pub fn heading(&self) -> Vec2 {
        if self.angle == 0 { Vec2::X } else { heading(self.radians()) }
    }
}

#[inline]
pub fn angle_steps(radians: f32) -> u16 {
    // Rounded by hand: `f32::round` is a library call on plain x86-64.
    let steps = radians * (65536.0 / TAU);
    (steps + 0.5_f32.copysign(steps)) as i64 as u16
}

#[inline]
pub fn byte(fraction: f32) -> u8 {
    (fraction * 255.0 + 0.5) as u8
}
