//! Whatever flies or falls.

use super::super::campaign::components::{Breaks, Incoming, Spared, Surfaces, Wary};
use super::super::campaign::launch::MOST_FLIERS;
use super::super::components::{Darts, Duck, Falling, Flying, Plumage, Swoops, World};
use super::super::{flight, gun};
use coinop::draw::palette::*;
use coinop::draw::{Colour, DrawList, Layer};
use coinop::ecs::{Animation, Id};
use coinop::game::Frame;
use coinop::sim::{Body, Tick, Vec2, angle_of, seconds, vec2};

/// The frame of the wing beat that a gliding duck holds.
const WINGS_SPREAD: u32 = 1;
/// Faster than any but a jinking bird climbs or drops.
const JINKING: f32 = 250.0;

/// Draws those that `tint` has a colour for, from their ids and places.
pub fn flying(
    world: &World,
    now: Tick,
    list: &mut DrawList,
    frame: &Frame,
    halo: Colour,
    tint: impl Fn(Id, Vec2) -> Option<Colour>,
) {
    let mut in_order = [None; MOST_FLIERS];
    for (slot, &id) in in_order.iter_mut().zip(world.members::<Flying>()) {
        *slot = world.get::<Duck>(id).map(|duck| (world.has::<Spared>(id), gun::depth(id, &duck)));
    }
    in_order.sort_unstable();
    for (_, (_, id)) in in_order.into_iter().flatten() {
        world.with::<(&Body, &Duck, &Animation), _>(id, |(body, duck, animation)| {
            let at = body.shown(frame.blend);
            if let Some(tint) = tint(id, at) {
                Flier { id, at, body, duck, animation, tint }.draw(world, now, list, frame.time, halo);
            }
        });
    }
}

struct Flier<'a> {
    id: Id,
    at: Vec2,
    body: &'a Body,
    duck: &'a Duck,
    animation: &'a Animation,
    tint: Colour,
}

impl Flier<'_> {
    fn draw(&self, world: &World, now: Tick, list: &mut DrawList, time: f32, halo: Colour) {
        let Self { id, at, body, duck, animation, tint } = *self;
        let is_level = world.has::<Breaks>(id) || world.has::<Incoming>(id) || world.has::<Surfaces>(id);
        let facing = duck.cruise.x.signum();
        let pitch = if is_level { 0.0 } else { angle_of(vec2(body.velocity.x.abs(), body.velocity.y)) * 0.6 };
        let glide_left = world.get::<Darts>(id).map(|darts| darts.glide_left(duck, now));
        let is_dashing = glide_left == Some(0) || (world.has::<Wary>(id) && body.velocity.y.abs() > JINKING);
        if is_dashing && tint == Colour::PLAIN {
            slipstream(list, at, body.velocity, duck.scale);
        }
        // A darting duck beats its wings just before it dashes, which is the player's warning.
        let glides = glide_left.map_or(world.has::<Swoops>(id) && pitch > 0.15, |left| seconds(left) > 0.25);
        let beat = animation.frame_at(time - seconds(duck.launched));
        if tint == Colour::PLAIN && !world.has::<Surfaces>(id) {
            list.layer(Layer::Ground);
            reflection(list, at.x, duck);
            list.glow(at, 34.0 * duck.scale, halo);
            list.layer(Layer::Actors);
        }
        // What appears on the spot swells into view.
        let size = if is_level { (0.4 + (time - seconds(duck.launched)) * 5.0).clamp(0.4, 1.0) } else { 1.0 };
        animation
            .draw_frame(list, at, if glides { WINGS_SPREAD } else { beat })
            .scale(duck.scale * size)
            .flip_x(facing < 0.0)
            .angle(pitch * facing)
            .tint(tint);
    }
}

fn slipstream(list: &mut DrawList, at: Vec2, velocity: Vec2, scale: f32) {
    let back = -velocity.normalize_or_zero() * scale;
    for (side, length) in [(-7.0, 34.0), (0.0, 48.0), (7.0, 38.0)] {
        let from = at + back.perp() * side;
        list.line(from + back * 16.0, from + back * length, 1.0, WHITE.faded(0.6));
    }
}

fn reflection(list: &mut DrawList, x: f32, duck: &Duck) {
    list.disc(vec2(x, flight::waterline(duck)), 1.0, INK.faded(0.16)).size(vec2(24.0, 3.0) * duck.scale);
}

pub fn falling(world: &World, list: &mut DrawList, frame: &Frame) {
    for &id in world.members::<Falling>() {
        let parts = (world.get::<Body>(id), world.get::<Duck>(id), world.get(id), world.get::<Plumage>(id));
        let (Some(body), Some(duck), Some(Falling { since }), Some(plumage)) = parts else { continue };
        let (at, facing) = (body.shown(frame.blend), duck.cruise.x.signum());
        let tumbled = frame.since(since + flight::STUN).max(0.0);
        let flash = frame.afterglow(since, 0.14);
        reflection(list, at.x, &duck);
        list.add(plumage.hit_sprite.frame((tumbled * 12.0) as u32), at)
            .scale(duck.scale * (1.0 + flash * 0.25))
            .flip_x(facing < 0.0)
            .angle(facing * (tumbled * (5.0 + tumbled * 7.0) - 0.45))
            .flash(flash);
    }
}
