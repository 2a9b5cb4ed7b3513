//! The ships in flight.

use super::super::art::livery;
use super::super::components::{Course, Ship, World};
use super::super::side::{Side, Teams};
use super::super::sprites;
use super::hand::{SMALL, mark};
use super::scene::Scene;
use coinop::ecs::Animation;
use coinop::sim::{Body, angle_of};
use coinop::{DrawList, Frame, Layer, Vec2, vec2};

/// With more ships than this in the sky, they go without their trails.
const MAX_TRAILS: usize = 900;

pub fn draw(scene: &Scene, list: &mut DrawList, frame: &Frame) {
    let world = &scene.game.world;
    let is_friend = Teams::NONE.0.map(|side| scene.is_friend(side));
    let has_trails = world.count::<Ship>() <= MAX_TRAILS;
    for &id in world.members::<Ship>() {
        world.with::<(&Body, &Ship, &Side, &Course, &Animation), _>(
            id,
            |(body, ship, &side, course, animation)| {
                // It has yet to lift off.
                if body.velocity == Vec2::ZERO {
                    return;
                }
                let at = body.shown(frame.blend);
                let angle = angle_of(body.velocity);
                let livery = livery(Some(side));
                if has_trails {
                    let wake = body.velocity * 0.65;
                    list.layer(Layer::Ground);
                    let trail = list.add(sprites::TRAIL, at - wake / 2.0).size(vec2(wake.length(), 3.0));
                    trail.angle(angle).tint(livery.main).additive();
                }
                list.layer(Layer::Actors);
                // Its lane keeps it out of step with the rest of the swarm.
                let flicker = (frame.time * animation.rate.0 + course.lane * 40.0 + 40.0) as u32;
                let hull = animation.draw_frame(list, at, flicker).angle(angle);
                // Enemies' ships are the paler, so that friend and foe differ without colour too.
                let pallor = if is_friend[side.index()] { 0.55 } else { 0.9 };
                hull.tint(livery.main.mix(livery.light, pallor)).scale(if ship.count > 2 {
                    1.2
                } else {
                    1.0
                });
            },
        );
    }
    if scene.is_several() {
        flags(world, list, frame);
    }
}

/// The mark of whoever sent each fleet.
fn flags(world: &World, list: &mut DrawList, frame: &Frame) {
    for (body, course) in &mut world.query::<(&Body, &Course)>() {
        if let Some(sender) = course.sender.filter(|sender| sender.has_flag)
            && let Some(way) = body.velocity.try_normalize()
        {
            mark(list, sender.seat, body.shown(frame.blend) - way * 9.0, SMALL);
        }
    }
}
