//! The stress workload: tinted, blended discs that all move and bounce on every frame.

use crate::draw::{Colour, DrawList, Picture, Sprite, Studio};
use crate::sim::{CANVAS, Random, Vec2, vec2};

pub const MOST_SPRITES: u32 = 4_000_000;

/// The 16 × 16 disc: white, with a half-clear grey rim.
pub fn studio() -> Result<Studio, String> {
    let mut studio = Studio::new("")?;
    let disc = Picture::from_fn(16, 16, |x, y| match (vec2(x as f32, y as f32) - 7.5).length() {
        ..6.5 => Colour::PLAIN,
        ..8.0 => Colour([160, 160, 160, 128]),
        _ => Colour::CLEAR,
    });
    // With hard edges, it covers the same pixels as in the engines that it is compared with.
    studio.add_tile("swarmer", [disc]);
    Ok(studio)
}

struct Position(Vec2);

/// Units a frame.
struct Velocity(Vec2);

pub struct Swarm {
    world: hecs::World,
    /// In units.
    size: f32,
}

impl Swarm {
    pub fn new(count: u32, size: f32) -> Self {
        let (mut world, mut random) = (hecs::World::new(), Random::new(1));
        let mut roll = |low, high| vec2(random.between(low, high), random.between(low, high));
        let swarmer = |_| {
            let ([red, green], blue) = (roll(64.0, 256.0).to_array(), roll(64.0, 256.0).x);
            let tint = Colour([red as u8, green as u8, blue as u8, 255]);
            (Position(size / 2.0 + roll(0.0, 1.0) * (CANVAS - size)), Velocity(roll(-2.0, 2.0)), tint)
        };
        world.spawn_batch((0..count).map(swarmer)).for_each(drop);
        Self { world, size }
    }

    /// Moves every disc and adds it to `list`, in one sweep over the world.
    pub fn step_and_draw(&mut self, list: &mut DrawList) {
        let mut model = Sprite::new(list.cell("swarmer", 0), Vec2::ZERO);
        model.set_size(Vec2::splat(self.size));
        let (low, high) = (Vec2::splat(self.size / 2.0), CANVAS - self.size / 2.0);
        let swarmers = self.world.query_mut::<(&mut Position, &mut Velocity, &Colour)>().into_iter();
        list.extend(swarmers.map(|(Position(at), Velocity(velocity), tint)| {
            let moved = *at + *velocity;
            *at = moved.max(low).min(high);
            *velocity = Vec2::select(at.cmpeq(moved), *velocity, -*velocity);
            Sprite { centre: at.to_array(), tint: tint.0, ..model }
        }));
    }
}
