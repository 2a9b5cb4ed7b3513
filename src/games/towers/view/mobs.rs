//! Mobs, and the bars over their heads.

use super::super::appearance::{Depth, Flinch, Gait, HealthBar};
use super::super::components::{Chilled, Mob, Retreating, World};
use super::super::sprites;
use super::super::state::TowerLine;
use coinop::ecs::{Animation, Health, Id, Lifetime, OnPath};
use coinop::palette::*;
use coinop::sim::{Body, Real};
use coinop::{Colour, DrawList, Frame, Rect, Vec2, vec2};
use std::f32::consts::PI;

type Walker<'a> = (&'a Body, &'a OnPath, &'a Health, &'a Animation);

pub fn draw(game: &TowerLine, list: &mut DrawList, frame: &Frame) {
    let world = &game.world;
    let is_frozen = |id| world.get::<Chilled>(id).is_some_and(|chilled| chilled.holds(game.now));
    for &id in world.members::<Retreating>() {
        let left = world.get(id).map_or(0.0, Lifetime::share_left);
        mob(world, id, list, frame, Colour::PLAIN.faded(left * 2.0), is_frozen(id));
    }
    for depth in Depth::back_to_front() {
        for &id in world.members::<Mob>() {
            if world.get::<Depth>(id).unwrap_or_default() == depth {
                let tint = if is_frozen(id) { ICE } else { Colour::PLAIN };
                mob(world, id, list, frame, tint, is_frozen(id));
            }
        }
    }
}

/// Where a mob's shadow falls, and where its middle is.
fn stance(body: &Body, place: &OnPath, gait: Gait, frame: &Frame) -> [Vec2; 2] {
    let at = body.shown(frame.blend) + place.offset * gait.spread.0;
    [at + Vec2::Y * 4.0, at - Vec2::Y * gait.height.0]
}

fn mob(world: &World, id: Id, list: &mut DrawList, frame: &Frame, tint: Colour, is_frozen: bool) {
    let gait: Gait = world.get(id).unwrap_or_default();
    let flinch = world.get(id).map_or(0.0, |Flinch(Real(amount))| amount);
    world.with::<Walker, _>(id, |(body, place, health, animation)| {
        let [feet, middle] = stance(body, place, gait, frame);
        let size = list.size(animation.sprite.handle());
        let emerged = (0.3 + place.distance / 14.0).clamp(0.3, 1.0);
        list.add(sprites::SHADOW, feet).size(vec2(size.x * 0.8, 5.0) * emerged).tint(tint);
        let steps = (place.distance / gait.stride.0 + place.offset.x).max(0.0);
        let hop = libm::sinf(steps * PI / 2.0).abs() * gait.hop.0;
        let pose = animation.frame_at(frame.time).wrapping_add(steps as u32);
        let struck = frame.afterglow(health.struck, 0.08);
        animation
            .draw_frame(list, middle - Vec2::Y * hop, pose)
            .flip_x(body.at.x < body.was.x - 0.001)
            .scale(emerged)
            .tint(tint)
            .flash(struck * flinch);
        if is_frozen {
            list.add(sprites::RIME, feet - Vec2::Y).size(vec2(size.x.min(20.0), 5.0));
        }
    });
}

pub fn health_bars(world: &World, list: &mut DrawList, frame: &Frame) {
    for &id in world.members::<Mob>() {
        world.with::<(Walker, &HealthBar), _>(id, |((body, place, health, animation), bar)| {
            let has_emerged = place.distance > 6.0;
            if !has_emerged || (bar.only_when_hurt && health.left == health.full) {
                return;
            }
            let [_, middle] = stance(body, place, world.get(id).unwrap_or_default(), frame);
            let above = list.size(animation.sprite.handle()).y / 2.0 + 3.0;
            let left = health.left as f32 / health.full.max(1) as f32;
            let colour = [RED, AMBER, LEAF][((left * 3.0) as usize).min(2)];
            list.bar(Rect::around(middle - Vec2::Y * above, Real::point(bar.size)), left, colour);
        });
    }
}
