//! The stress workload: tinted, blended discs that all move and bounce on every frame. It uses the public API alone.

use coinop::draw::rayon::prelude::*;
use coinop::{CANVAS, Colour, DrawList, Picture, Random, Sprite, Studio, Vec2, vec2};

pub const MOST_SPRITES: u32 = 4_000_000;
const DISC: Sprite = Sprite::named("swarmer");

/// The 16 × 16 disc: white, with a half-clear grey rim.
pub fn studio() -> Result<Studio, String> {
    let mut studio = Studio::new("")?;
    let disc = Picture::from_fn(16, 16, |x, y| match (vec2(x as f32, y as f32) - 7.5).length() {
        ..6.5 => Colour::PLAIN,
        ..8.0 => Colour::hex(0xa0a0a0).faded(0.5),
        _ => Colour::CLEAR,
    });
    // With hard edges, it covers the same pixels as in the engines that it is compared with.
    studio.add_tile(DISC.name(), [disc]);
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
        let swarmer = |_| {
            let tint = Colour::hex((0..3).fold(0, |rgb, _| rgb << 8 | (64 + random.below(192))));
            let mut roll = |low, high| vec2(random.between(low, high), random.between(low, high));
            (Position(size / 2.0 + roll(0.0, 1.0) * (CANVAS - size)), Velocity(roll(-2.0, 2.0)), tint)
        };
        world.spawn_batch((0..count).map(swarmer)).for_each(drop);
        Self { world, size }
    }

    /// Moves every disc and adds it to `list`, in one sweep over the world's columns.
    pub fn step_and_draw(&mut self, list: &mut DrawList) {
        let (disc, size) = (list.stamp(DISC).size(Vec2::splat(self.size)), self.size);
        for table in self.world.archetypes() {
            let columns =
                (table.get::<&mut Position>(), table.get::<&mut Velocity>(), table.get::<&Colour>());
            let (Some(mut positions), Some(mut velocities), Some(tints)) = columns else { continue };
            let rows = (&mut positions[..], &mut velocities[..], &tints[..]).into_par_iter();
            list.par_extend(
                rows.map(move |(at, velocity, tint)| disc.at(step(at, velocity, size)).tint(*tint)),
            );
        }
    }

    /// The same picture, made the way that a game's view makes its own.
    pub fn step_and_draw_one_by_one(&mut self, list: &mut DrawList) {
        let size = self.size;
        for (at, velocity, tint) in self.world.query_mut::<(&mut Position, &mut Velocity, &Colour)>() {
            list.add(DISC, step(at, velocity, size)).size(Vec2::splat(size)).tint(*tint);
        }
    }

    /// One more disc, which makes every pixel of the frame go through the damage material's shader.
    pub fn draw_damaged(&self, list: &mut DrawList) {
        list.add(DISC, CANVAS / 2.0).size(Vec2::splat(self.size)).damage(0.5, 1);
    }
}

#[inline]
fn step(Position(at): &mut Position, Velocity(velocity): &mut Velocity, size: f32) -> Vec2 {
    let moved = *at + *velocity;
    *at = moved.max(Vec2::splat(size / 2.0)).min(CANVAS - size / 2.0);
    if *at != moved {
        bounce(velocity, *at - moved);
    }
    *at
}

/// Out of line, so that `step` is small enough to be inlined through rayon.
#[cold]
#[inline(never)]
fn bounce(velocity: &mut Vec2, pushed: Vec2) {
    *velocity = Vec2::select(pushed.cmpeq(Vec2::ZERO), *velocity, -*velocity);
}
