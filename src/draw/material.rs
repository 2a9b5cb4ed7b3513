//! Materials as a list knows them: by name, with their parameters. `shaders/materials/` has their code.

use super::quad::byte;
use super::{Colour, Quad};
use rustc_hash::FxHashMap;

/// A WGSL function that paints a sprite, and the parameters to give it.
///
/// `docs/materials.md` says what each shipped one makes of them, and how to write another.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Material<'a> {
    name: &'a str,
    amount: f32,
    seed: u32,
    values: [f32; 4],
    colours: [Colour; 8],
}

impl Material<'static> {
    /// Cracks, scorching and erosion from the rim.
    pub const DAMAGE: Self = Self::named("damage");
    /// Flames that rise from the sprite, which chars as the amount grows.
    pub const BURNING: Self = Self::named("burning");
    /// Ice that climbs from the foot of the sprite.
    pub const FROST: Self = Self::named("frost");
    /// Holes with glowing edges, until at 1 nothing is left.
    pub const DISSOLVE: Self = Self::named("dissolve");
    /// A bubble round the sprite.
    pub const SHIELD: Self = Self::named("shield");
    /// A line one texel thick round its shape.
    pub const OUTLINE: Self = Self::named("outline");
    /// Takes its colours as up to four pairs, and replaces the first of each with the second.
    pub const PALETTE_SWAP: Self = Self::named("palette-swap");
    /// Rows that sway, with glints on them.
    pub const WATER: Self = Self::named("water");
}

impl<'a> Material<'a> {
    /// The material called `name`, at its full amount.
    pub const fn named(name: &'a str) -> Self {
        Self { name, amount: 1.0, seed: 0, values: [0.0; 4], colours: [Colour::CLEAR; 8] }
    }

    /// Its name.
    pub const fn name(&self) -> &'a str {
        self.name
    }

    /// How strong it is, from 0 to 1 in 255 steps.
    pub const fn amount(self, amount: f32) -> Self {
        Self { amount, ..self }
    }

    /// Chooses among 256 patterns.
    pub const fn seed(self, seed: u32) -> Self {
        Self { seed, ..self }
    }

    /// Four numbers, for the material to use as it likes.
    pub const fn values(self, values: [f32; 4]) -> Self {
        Self { values, ..self }
    }

    /// Up to eight colours. Where one is clear or left out, the material uses its own.
    pub const fn colours<const COUNT: usize>(mut self, colours: [Colour; COUNT]) -> Self {
        const { assert!(COUNT <= 8, "a material takes at most eight colours") };
        self.colours.split_at_mut(COUNT).0.copy_from_slice(&colours);
        self
    }
}

/// A cell with a material on it. Sprites that differ only in amount and seed share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Coat {
    pub cell: usize,
    /// Its place in [`Coats::names`].
    pub material: usize,
    /// The bits of each `f32`.
    pub values: [u32; 4],
    pub colours: [[u8; 4]; 8],
}

/// The coats of one frame. Their slots follow the atlas's cells.
#[derive(Debug)]
pub struct Coats {
    first_slot: usize,
    pub all: Vec<Coat>,
    places: FxHashMap<Coat, usize>,
    /// Kept from frame to frame, so that naming a material again allocates nothing.
    pub names: Vec<Box<str>>,
    /// Whether a sprite went without its material, for want of a slot.
    pub overflowed: bool,
}

impl Coats {
    pub const MOST: usize = 32_768;
    const MOST_NAMES_KEPT: usize = 256;

    pub fn after(cells: usize) -> Self {
        let places = FxHashMap::with_capacity_and_hasher(64, Default::default());
        let names = vec![Material::DAMAGE.name.into()];
        Self { first_slot: cells, all: Vec::with_capacity(64), places, names, overflowed: false }
    }

    pub fn clear(&mut self) {
        self.all.clear();
        self.places.clear();
        self.names.truncate(Self::MOST_NAMES_KEPT);
        self.overflowed = false;
    }

    pub fn on(&self, quad: &Quad) -> Option<&Coat> {
        self.all.get(quad.slot().checked_sub(self.first_slot)?)
    }

    pub fn material_on(&self, quad: &Quad) -> Option<&str> {
        self.on(quad).map(|coat| &*self.names[coat.material])
    }

    pub fn is_damaged(&self, quad: &Quad) -> bool {
        self.material_on(quad) == Some(Material::DAMAGE.name)
    }

    pub fn cell_of(&self, quad: &Quad) -> usize {
        self.on(quad).map_or(quad.slot(), |coat| coat.cell)
    }

    pub fn apply(&mut self, quad: &mut Quad, material: &Material) {
        let known = self.names.iter().position(|name| **name == *material.name);
        let coat = Coat {
            cell: self.cell_of(quad),
            material: known.unwrap_or(self.names.len()),
            values: material.values.map(f32::to_bits),
            colours: material.colours.map(Colour::rgba),
        };
        if self.all.len() == Self::MOST && !self.places.contains_key(&coat) {
            self.overflowed = true;
            return;
        }
        if known.is_none() {
            self.names.push(material.name.into());
        }
        let place = *self.places.entry(coat).or_insert_with(|| {
            self.all.push(coat);
            self.all.len() - 1
        });
        quad.set_slot(self.first_slot + place);
        quad.amount = byte(material.amount);
        quad.seed = material.seed as u8;
    }
}
