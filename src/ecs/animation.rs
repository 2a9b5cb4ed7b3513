//! The picture that an entity wears.

use super::Id;
use crate::draw::{Colour, DrawList, Material, Sprite, SpriteMut, SpriteName, scatter};
use crate::sim::{Real, Vec2};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// A sprite and its rate: `"animation": { "sprite": "raider", "rate": 12 }`.
///
/// The frame follows from the clock, so no system has to step it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Animation {
    /// The sprite.
    pub sprite: SpriteName,
    /// More sprites, which entities of one kind wear in turn with the first.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub variants: Option<Arc<[SpriteName]>>,
    /// Frames a second.
    #[serde(default)]
    pub rate: Real<0, 120>,
    /// The most that one entity adds to the rate, so that a crowd isn't in step.
    #[serde(default)]
    pub jitter: Real<0, 120>,
    /// What it is painted with, until damage or the game's view puts another in its place.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub material: Option<Arc<Finish>>,
}

/// A [`Material`] in JSON: `{ "name": "outline", "amount": 0.5, "colours": ["amber"] }`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Finish {
    name: Box<str>,
    #[serde(default = "Finish::full")]
    amount: Real<0, 1>,
    #[serde(default)]
    values: AtMost<f32, 4>,
    #[serde(default)]
    colours: AtMost<Colour, 8>,
}

impl Finish {
    fn full() -> Real<0, 1> {
        Real(1.0)
    }

    /// The material that it describes.
    pub fn material(&self) -> Material<'_> {
        Material::named(&self.name)
            .amount(self.amount.0)
            .values(self.values.padded())
            .colours(self.colours.padded())
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(try_from = "Vec<T>")]
struct AtMost<T, const MOST: usize>(Vec<T>);

impl<T: Copy + Default, const MOST: usize> AtMost<T, MOST> {
    fn padded(&self) -> [T; MOST] {
        std::array::from_fn(|place| self.0.get(place).copied().unwrap_or_default())
    }
}

impl<T, const MOST: usize> TryFrom<Vec<T>> for AtMost<T, MOST> {
    type Error = String;

    fn try_from(items: Vec<T>) -> Result<Self, String> {
        (items.len() <= MOST).then_some(Self(items)).ok_or_else(|| format!("there can be at most {MOST}"))
    }
}

impl Animation {
    /// The frame that is due `time` seconds after the first.
    pub fn frame_at(&self, time: f32) -> u32 {
        (time * self.rate.0) as u32
    }

    /// Adds the frame that is due, in step with every other entity of the kind.
    pub fn draw<'a>(&self, list: &'a mut DrawList, at: Vec2, time: f32) -> SpriteMut<'a> {
        self.draw_frame(list, at, self.frame_at(time))
    }

    /// Adds a frame of the caller's choosing.
    pub fn draw_frame<'a>(&self, list: &'a mut DrawList, at: Vec2, frame: u32) -> SpriteMut<'a> {
        self.add(list, self.sprite.frame(frame), at, 0)
    }

    /// Adds the frame that is due for one of a crowd: its id chooses its variant, rate and first frame.
    pub fn draw_as<'a>(&self, Id(id): Id, list: &'a mut DrawList, at: Vec2, time: f32) -> SpriteMut<'a> {
        let variants = self.variants.as_deref().unwrap_or_default();
        let variant = (id as usize % (variants.len() + 1)).checked_sub(1);
        let sprite = variant.map_or(&self.sprite, |variant| &variants[variant]);
        let rate = self.rate.0 + self.jitter.0 * scatter(id as i32, 0, 0);
        self.add(list, sprite.frame(((time * rate) as u32).wrapping_add(id)), at, id)
    }

    fn add<'a>(&self, list: &'a mut DrawList, sprite: Sprite, at: Vec2, seed: u32) -> SpriteMut<'a> {
        let added = list.add(sprite, at);
        match &self.material {
            Some(finish) => added.material(finish.material().seed(seed)),
            None => added,
        }
    }
}
