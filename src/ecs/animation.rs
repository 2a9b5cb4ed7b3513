//! The picture that an entity wears.

use super::Id;
use crate::draw::{DrawList, SpriteMut, scatter};
use crate::sim::{Real, Vec2};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// A sprite and its rate: `"animation": { "sprite": "raider", "rate": 12 }`.
///
/// The frame follows from the clock, so no system has to step it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Animation {
    /// The sprite's name.
    pub sprite: Arc<str>,
    /// More sprites, which entities of one kind wear in turn with the first.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub variants: Option<Arc<[Box<str>]>>,
    /// Frames a second.
    #[serde(default)]
    pub rate: Real<0, 120>,
    /// The most that one entity adds to the rate, so that a crowd isn't in step.
    #[serde(default)]
    pub jitter: Real<0, 120>,
}

impl Animation {
    /// The frame that is due `time` seconds after the first.
    pub fn frame_at(&self, time: f32) -> u32 {
        (time * self.rate.0) as u32
    }

    /// Adds the frame that is due, in step with every other entity of the kind.
    pub fn draw<'a>(&self, list: &'a mut DrawList, at: Vec2, time: f32) -> SpriteMut<'a> {
        list.frame(&self.sprite, self.frame_at(time), at)
    }

    /// Adds the frame that is due for one of a crowd: its id chooses its variant, rate and first frame.
    pub fn draw_as<'a>(&self, Id(id): Id, list: &'a mut DrawList, at: Vec2, time: f32) -> SpriteMut<'a> {
        let variants = self.variants.as_deref().unwrap_or_default();
        let variant = (id as usize % (variants.len() + 1)).checked_sub(1);
        let sprite = variant.map_or(&*self.sprite, |variant| &variants[variant]);
        let rate = self.rate.0 + self.jitter.0 * scatter(id as i32, 0, 0);
        list.frame(sprite, ((time * rate) as u32).wrapping_add(id), at)
    }
}
