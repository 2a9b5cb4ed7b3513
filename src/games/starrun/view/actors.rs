//! Targets and bullets, each drawn from the components of its kind.

use super::super::components::{Banks, Barrel, Blast, Bolt, Breaches, Glow, Shot, Target, World};
use super::super::field::FIELD;
use super::super::foes;
use super::super::ship::Ships;
use super::super::sprites;
use super::timing::{near, pulse};
use coinop::ecs::hecs::With;
use coinop::ecs::{Animation, Health, Id, Shield, Weapon};
use coinop::palette::*;
use coinop::sim::{Body, Tick, angle_of};
use coinop::{DrawList, Frame, Rect, Sprite, Vec2, vec2};

pub fn targets(world: &World, now: Tick, list: &mut DrawList, frame: &Frame) {
    let ships = Ships::shown(world, frame.blend);
    for &id in world.members::<Target>() {
        let Some(body) = world.get::<Body>(id) else { continue };
        let at = body.shown(frame.blend);
        let to_ship = ships.nearest(at) - at;
        glow(world, id, &body, list, frame);
        if world.has::<Barrel>(id) {
            list.add(sprites::BARREL, at + to_ship.normalize_or_zero() * 10.0).angle(angle_of(-to_ship));
        }
        world.with::<(&Animation, &Health, Option<&Banks>), _>(id, |(animation, health, banks)| {
            let tilt = banks.map_or(0.0, |Banks(share)| angle_of(backwards(&body)) * share.0);
            let flash = health.struck.map_or(0.0, |struck| near(frame, struck, 0.12));
            let sprite = animation.draw_as(id, list, at, frame.time).angle(tilt);
            sprite.damage(health.wear() * 0.85, id.0.wrapping_mul(37)).flash(flash);
        });
        if let Some(weapon) = world.get::<Weapon>(id) {
            // The muzzle lights up just before it fires.
            list.glow(at + to_ship.normalize_or_zero() * 15.0, 14.0 * near(frame, weapon.ready, 0.4), YELLOW);
        }
        if let Some(shield) = world.get::<Shield>(id).filter(|shield| shield.left(now) > 0) {
            let strength = shield.left(now) as f32 / shield.hits.0 as f32;
            let colour = PINK.mix(WHITE, 0.4 * pulse(frame.time, 3.0)).faded(0.4 + 0.6 * strength);
            list.add(Sprite::SHOCKWAVE, at)
                .size(Vec2::splat(body.size.max_element() + 20.0))
                .tint(colour)
                .additive();
        }
    }
}

pub fn bullets(world: &World, list: &mut DrawList, frame: &Frame) {
    for &id in world.members::<Shot>().iter().chain(world.members::<Bolt>()) {
        world.with::<(&Body, &Animation, Option<&Blast>), _>(id, |(body, animation, blast)| {
            let mut at = body.shown(frame.blend);
            glow(world, id, body, list, frame);
            if let Some(Blast(radius)) = blast {
                list.ring(at + Vec2::X * body.size.x / 2.0, radius.0, 1.0, SKY.faded(0.4));
                at -= Vec2::X * 3.0;
            }
            animation.draw(list, at, frame.time);
        });
    }
}

/// Brackets on whatever mustn't reach the left edge, and a sign where it will.
pub fn warnings(world: &World, alarm: f32, list: &mut DrawList, frame: &Frame) {
    for body in &mut world.query::<With<&Body, (&Breaches, &Target)>>() {
        let at = body.shown(frame.blend);
        let alarmed = foes::seconds_to_edge(body) <= alarm;
        let beat = pulse(frame.time, if alarmed { 2.0 } else { 0.8 });
        let colour = if alarmed { RED.mix(WHITE, beat * 0.6) } else { AMBER };
        for corner in [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(1.0, 1.0)] {
            let bracket = list.add(sprites::BRACKET, at + corner * (19.0 + 2.0 * beat));
            bracket.flip_x(corner.x > 0.0).flip_y(corner.y > 0.0).tint(colour);
        }
        list.add(sprites::WARNING, vec2(9.0, at.y)).tint(colour);
        if alarmed {
            list.glow(vec2(0.0, at.y), 70.0, RED.faded(0.4 + 0.4 * beat));
            list.rect(Rect::new(0.0, FIELD.min.y, 2.0, FIELD.size().y), colour);
            let first = 24.0 + (-frame.time * 60.0).rem_euclid(16.0);
            for step in 0..((at.x - 24.0 - first) / 16.0).ceil() as u32 {
                list.add(sprites::CHEVRON, vec2(first + step as f32 * 16.0, at.y)).tint(RED.faded(0.55));
            }
        }
    }
}

fn backwards(body: &Body) -> Vec2 {
    -body.velocity.normalize_or(Vec2::NEG_X)
}

fn glow(world: &World, id: Id, body: &Body, list: &mut DrawList, frame: &Frame) {
    if let Some(Glow { colour, opacity, radius, throb, right, trails }) = world.get(id) {
        let at = body.shown(frame.blend) + Vec2::X * right.0 + backwards(body) * trails.0;
        list.glow(at, radius.0, colour.faded(opacity.0 + throb.0 * pulse(frame.time, 2.0)));
    }
}
