//! The campaign's friendly things: capsules, drones, the checkpoint, and what a ship wears.

use super::super::campaign::components::{Beacon, Capsule, Drone};
use super::super::campaign::loadout::{Loadout, SHIELD_HITS};
use super::super::components::World;
use super::super::sprites;
use super::timing::pulse;
use super::{actors, ships};
use coinop::ecs::hecs::With;
use coinop::ecs::{Animation, Health};
use coinop::palette::*;
use coinop::sim::{Body, Seat};
use coinop::{DrawList, Frame, Vec2};

pub fn draw(world: &World, list: &mut DrawList, frame: &Frame) {
    for body in &mut world.query::<With<&Body, &Beacon>>() {
        list.glow(body.shown(frame.blend), 30.0, GREEN.faded(0.7));
        list.add(sprites::CHECKPOINT.frame((frame.time * 4.0) as u32), body.shown(frame.blend));
    }
    for &id in world.members::<Capsule>().iter().chain(world.members::<Drone>()) {
        world.with::<(&Body, &Animation), _>(id, |(body, animation)| {
            let owner = world.get::<Drone>(id).map(|drone| drone.seat);
            let shift = owner.map_or(Vec2::ZERO, |seat| frame.correction(seat));
            let body = Body { was: body.was + shift, at: body.at + shift, ..*body };
            actors::glow(world, id, &body, list, frame);
            let sprite = animation.draw_as(id, list, body.shown(frame.blend), frame.time);
            if let Some(seat) = owner {
                ships::in_livery(world, seat, 1.0, sprite);
            }
        });
    }
}

/// The jewel that marks its hit box, and a ring for each hit that its shield can take.
pub fn worn(world: &World, list: &mut DrawList, frame: &Frame) {
    for (body, _, loadout, &seat) in
        world.query::<(&Body, &Health, &Loadout, &Seat)>().iter().filter(|(_, hull, ..)| !hull.is_dead())
    {
        let at = body.shown(frame.blend) + frame.correction(seat);
        list.add(sprites::HIT_CORE.frame((frame.time * 4.0) as u32), at);
        for ring in 0..loadout.shield.min(SHIELD_HITS) {
            let colour = SKY.mix(WHITE, 0.5 * pulse(frame.time + ring as f32 * 0.3, 1.5));
            list.ring(at - Vec2::X, 18.0 + 3.0 * ring as f32, 1.0, colour.faded(0.8));
        }
    }
}
