//! Targets and bullets, each drawn from the components of its kind.

use super::super::campaign::components::{
    Anchored, Drops, Guns, HealthBar, Leaps, Shutters, Squad, Steers, Strokes,
};
use super::super::campaign::ground;
use super::super::components::{Armour, Banks, Barrel, Blast, Bolt, Breaches, Glow, Shot, Target, World};
use super::super::field::FIELD;
use super::super::foes;
use super::super::ship::Ships;
use super::super::sprites;
use super::ships;
use super::timing::{near, pulse};
use coinop::ecs::hecs::With;
use coinop::ecs::{Animation, Health, Id, Lifetime, Parent, Shield, Weapon};
use coinop::palette::*;
use coinop::sim::{Body, Tick, angle_of};
use coinop::{Colour, DrawList, Frame, Material, Rect, Sprite, SpriteMut, Vec2, vec2};

pub fn targets(world: &World, now: Tick, list: &mut DrawList, frame: &Frame) {
    let ships = Ships::shown(world, frame.blend);
    // What mustn't get through goes on top.
    let in_order = |is_urgent| {
        world.members::<Target>().iter().filter(move |&&id| world.has::<Breaches>(id) == is_urgent)
    };
    for &id in in_order(false).chain(in_order(true)) {
        let Some(body) = world.get::<Body>(id) else { continue };
        let at = body.shown(frame.blend);
        let to_ship = ships.nearest(at) - at;
        if world.has::<Breaches>(id) {
            // It parts it from whatever is behind, such as a carrier.
            list.disc(at, body.size.max_element() * 0.78, INK.faded(0.85));
        }
        glow(world, id, &body, list, frame);
        if world.has::<Barrel>(id) {
            list.add(sprites::BARREL, at + to_ship.normalize_or_zero() * 10.0).angle(angle_of(-to_ship));
        }
        target(world, id, &body, now, list, frame);
        if world.has::<Parent>(id) {
            brackets(at, body.size / 2.0 + 1.0, YELLOW, list);
        }
        let guns = world.get::<Guns>(id).filter(|guns| guns.ready > 0);
        if let Some(ready) =
            world.get::<Weapon>(id).map(|weapon| weapon.ready).or(guns.map(|guns| guns.ready))
        {
            // The muzzle lights up just before it fires.
            let reach = if guns.is_some_and(|guns| !guns.volley.aimed) { 0.0 } else { 15.0 };
            list.glow(at + to_ship.normalize_or_zero() * reach, 14.0 * near(frame, ready, 0.4), YELLOW);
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

fn target(world: &World, id: Id, body: &Body, now: Tick, list: &mut DrawList, frame: &Frame) {
    world.with::<(&Animation, &Health, Option<&Drops>), _>(id, |(animation, health, drops)| {
        let is_trembling = drops.is_some_and(|drops| drops.falls.is_some_and(|falls| now < falls));
        let at = body.shown(frame.blend)
            + Vec2::X * f32::from(is_trembling) * (3.0 * pulse(frame.time, 18.0) - 1.5);
        let is_open = world.get::<Shutters>(id).map(|shutters| shutters.is_open(now));
        let is_aloft = world.has::<Leaps>(id).then_some(body.velocity.y.abs() > 20.0);
        let sprite = match is_open.or(is_aloft) {
            Some(is_so) => animation.draw_frame(list, at, is_so.into()),
            None => animation.draw_as(id, list, at, frame.time),
        };
        let flash = health
            .struck
            .map_or(0.0, |struck| 0.7 * near(frame, struck, 0.1))
            .max(f32::from(is_trembling) * 0.5);
        let hangs = drops.is_none() && world.get::<Anchored>(id).is_some_and(|anchor| anchor.hangs);
        let sprite = turned(world, id, body, sprite).flip_y(hangs);
        let is_whole = health.left == health.full;
        let rim = [(world.has::<Squad>(id), LEAF), (world.has::<Breaches>(id) && is_whole, WHITE)];
        let has_bar = world.has::<HealthBar>(id);
        match rim.into_iter().find(|(applies, _)| *applies) {
            Some((_, colour)) => sprite.material(Material::OUTLINE.colours([colour])).flash(flash),
            None if has_bar => sprite.flash(flash),
            None => sprite.damage(health.wear() * 0.85, id.0.wrapping_mul(37)).flash(flash),
        };
        if has_bar && !is_whole {
            let over = at + Vec2::Y * (body.size.y / 2.0 + 5.0) * if hangs { 1.0 } else { -1.0 };
            list.bar(Rect::around(over, vec2(14.0, 2.0)), health.left as f32 / health.full as f32, BLUSH);
        }
    });
}

fn turned<'a>(world: &World, id: Id, body: &Body, sprite: SpriteMut<'a>) -> SpriteMut<'a> {
    match (world.get(id), world.get(id)) {
        (Some(Steers::Right), _) => sprite.angle(angle_of(body.velocity)),
        (Some(Steers::Left), _) => sprite.angle(angle_of(backwards(body))),
        (_, Some(Banks(share))) => sprite.angle(angle_of(backwards(body)) * share.0),
        _ => sprite,
    }
}

/// Gates and the like. They go behind the rock that they slide into.
pub fn obstacles(world: &World, list: &mut DrawList, frame: &Frame) {
    let mut obstacles = world.query::<With<(&Body, &Animation, &Anchored, Option<&Strokes>), &Armour>>();
    for (body, animation, anchor, gate) in &mut obstacles {
        let at = body.shown(frame.blend);
        if let Some(gate) = gate {
            // Its track reddens as it is about to shut.
            let track = Rect::around(at - anchor.down() * ground::travel(body) * gate.openness(), body.size);
            let nearness = (1.0 - gate.shuts_in()).clamp(0.0, 1.0);
            list.rect(track, RED.faded(0.06 + 0.3 * nearness));
            list.border(track, SLATE.mix(ORANGE, nearness));
        }
        animation.draw(list, at, frame.time).flip_y(!anchor.hangs);
    }
}

pub fn bullets(world: &World, list: &mut DrawList, frame: &Frame) {
    for &id in world.members::<Shot>().iter().chain(world.members::<Bolt>()) {
        world.with::<(&Body, &Animation, Option<&Blast>), _>(id, |(body, animation, blast)| {
            let mut at = body.shown(frame.blend);
            glow(world, id, body, list, frame);
            if world.has::<Bolt>(id) {
                // A dark rim, so that it is told by its shape as well as its colour.
                list.disc(at, body.size.y / 2.0 + 3.5, INK.faded(0.8));
            }
            if let Some(Blast(radius)) = blast {
                list.ring(at + Vec2::X * body.size.x / 2.0, radius.0, 1.0, SKY.faded(0.4));
                at -= Vec2::X * 3.0;
            }
            let sprite = turned(world, id, body, animation.draw(list, at, frame.time));
            match world.get(id) {
                Some(Shot(seat)) => ships::in_livery(world, seat, vigour(world, id), sprite),
                None => sprite.tint(Colour::PLAIN.faded(vigour(world, id))),
            };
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
        brackets(at, Vec2::splat(19.0 + 2.0 * beat), colour, list);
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

fn brackets(at: Vec2, reach: Vec2, colour: Colour, list: &mut DrawList) {
    for corner in [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(1.0, 1.0)] {
        list.add(sprites::BRACKET, at + corner * reach)
            .flip_x(corner.x > 0.0)
            .flip_y(corner.y > 0.0)
            .tint(colour);
    }
}

/// A shot with a range fades at the end of it. There are many, so they stay dimmer than the enemy's.
fn vigour(world: &World, id: Id) -> f32 {
    world.get::<Lifetime>(id).map_or(1.0, |lifetime| (lifetime.share_left() * 4.0).min(0.62))
}

fn backwards(body: &Body) -> Vec2 {
    -body.velocity.normalize_or(Vec2::NEG_X)
}

pub fn glow(world: &World, id: Id, body: &Body, list: &mut DrawList, frame: &Frame) {
    if let Some(Glow { colour, opacity, radius, throb, right, trails }) = world.get(id) {
        let at = body.shown(frame.blend) + Vec2::X * right.0 + backwards(body) * trails.0;
        list.glow(
            at,
            radius.0,
            colour.faded((opacity.0 + throb.0 * pulse(frame.time, 2.0)) * vigour(world, id)),
        );
    }
}
