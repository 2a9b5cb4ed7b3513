//! Signs that tell the player what a thing is, or what it is about to do.

use super::super::campaign::components::{
    Afterimage, Breaks, Incoming, Sights, Spared, Stays, Surfaces, Tows, Waiting, Wary,
};
use super::super::campaign::director::Director;
use super::super::campaign::habits::time_left;
use super::super::campaign::launch::NOTICE;
use super::super::campaign::props::is_covered;
use super::super::campaign::sights::{self, Target};
use super::super::campaign::sky::Sky;
use super::super::components::{Duck, Flying, World};
use super::super::peg::Peg;
use super::super::sprites;
use coinop::ecs::hecs::With;
use coinop::ecs::{Animation, Health, Id, Lifetime, Parent};
use coinop::palette::*;
use coinop::sim::{Body, Tick, seconds};
use coinop::{Colour, DrawList, Frame, Text, Vec2, vec2};

pub fn is_any_incoming(world: &World) -> bool {
    world.query::<(&Incoming, &Flying)>().iter().len() > 0
}

pub fn bubbles(world: &World, list: &mut DrawList, frame: &Frame) {
    for (body, waiting) in &mut world.query::<With<(&Body, &Waiting), &Surfaces>>() {
        let nearly = 1.0 - (seconds(waiting.due) - frame.time) / seconds(NOTICE);
        if nearly > 0.0 {
            let at = body.at + Vec2::Y * 12.0;
            list.add(sprites::RIPPLE, at + Vec2::Y * 3.0).scale(0.5 + (frame.time * 2.0).fract() * 0.7);
            list.add(sprites::BUBBLES.frame((frame.time * 10.0) as u32), at).scale(0.9 + nearly * 0.6);
        }
    }
}

pub fn ropes(world: &World, list: &mut DrawList, frame: &Frame) {
    for (body, &Parent(parent)) in &mut world.query::<With<(&Body, &Parent), &Flying>>() {
        world.with::<(&Body, &Duck, &Tows), _>(parent, |(tug, duck, _)| {
            let feet = tug.shown(frame.blend) + vec2(-34.0 * duck.cruise.x.signum(), 4.0) * duck.scale;
            list.line(feet, body.shown(frame.blend), 3.0, INK.faded(0.6));
            list.line(feet, body.shown(frame.blend), 1.0, SAND);
        });
    }
}

pub fn afterimages(world: &World, list: &mut DrawList, frame: &Frame) {
    for (body, &Afterimage(bird), lifetime) in &mut world.query::<(&Body, &Afterimage, &Lifetime)>() {
        world.with::<(&Duck, &Animation), _>(bird, |(duck, animation)| {
            let image = animation.draw_frame(list, body.shown(frame.blend), 1).scale(duck.scale);
            image.flip_x(duck.cruise.x < 0.0).flash(0.5).tint(WHITE.faded(lifetime.share_left() * 0.4));
        });
    }
}

/// Under whatever is incoming, so that it stands out from the boss that threw it.
pub fn alarms(world: &World, list: &mut DrawList, frame: &Frame) {
    for body in &mut world.query::<With<&Body, (&Incoming, &Flying)>>() {
        let (at, radius) = (body.shown(frame.blend), body.size.max_element() / 2.0);
        list.glow(at, radius * 2.0, RED.faded(0.7));
        list.disc(at, radius + 3.0, ORANGE.faded(0.85));
    }
}

/// Of birds that are out of the light. They glint now and then, which says where to bring the lantern.
pub fn eyes(world: &World, sky: &Sky, lantern: f32, list: &mut DrawList, frame: &Frame) {
    for (id, body, duck) in &mut world.query::<Target<(&Id, &Body, &Duck)>>().without::<&Breaks>() {
        let at = body.shown(frame.blend);
        if !sky.is_lit(world, at, lantern) && !is_covered(world, at) {
            let hidden = 1.0 - sky.light_at(world, at, lantern);
            let head = at + vec2(13.0 * duck.cruise.x.signum(), -4.0) * duck.scale;
            list.add(sprites::EYES.frame((frame.time * 3.0) as u32 + id.0), head)
                .tint(Colour::PLAIN.faded(hidden));
        }
    }
}

pub fn draw(world: &World, director: &Director, now: Tick, list: &mut DrawList, frame: &Frame) {
    let pace = director.level().pace;
    let overhead = |body: &Body| body.shown(frame.blend) - Vec2::Y * (body.size.y / 2.0 + 9.0);
    for (body, duck) in &mut world.query::<With<(&Body, Option<&Duck>), &Spared>>().without::<&Waiting>() {
        // On its back, so that it can't seem to be a neighbour's, and forward, so that it comes into view early.
        let forward = duck.map_or(0.0, |duck| duck.cruise.x.signum() * body.size.x * 0.12);
        let at = body.shown(frame.blend) + vec2(forward, -body.size.y * 0.36);
        list.add(sprites::SPARE.frame((frame.time * 3.0) as u32), at).scale(1.25);
    }
    for (body, wary) in &mut world.query::<With<(&Body, &Wary), &Flying>>() {
        let (sign, colour) = if wary.watched.is_some() { ("!", YELLOW) } else { ("...", ICE) };
        if wary.watched.is_some() || wary.winded_for(pace, now) > 0 {
            list.overlay(|list| {
                _ = list.text(
                    sign,
                    overhead(body) - Vec2::Y * 8.0,
                    Text::new(colour).scale(2.0).centred().outline(),
                )
            });
        }
    }
    for (body, duck, stays) in &mut world.query::<With<(&Body, &Duck, &Stays), (&Incoming, &Flying)>>() {
        let (_, left) = time_left(duck, Some(stays), pace, now);
        countdown(body.shown(frame.blend), body.size.max_element() / 2.0 + 3.0, left, list);
    }
    for peg in Peg::all(world).filter(|peg| frame.is_here(peg.seat)) {
        lock(world, director, peg, list, &frame.of(peg.seat));
    }
}

/// Brackets on whatever assisted sights would put a shot on.
fn lock(world: &World, director: &Director, peg: Peg, list: &mut DrawList, frame: &Frame) {
    let own = world.with::<(&Sights, &Health), _>(Id::of_seat(peg.seat), |(&sights, bullets)| {
        (peg.is_alone() || !bullets.is_dead()).then_some(Sights { at: frame.pointer, ..sights })
    });
    // They would give away a bird that the fog hides.
    let own = own.flatten().filter(|_| director.sky.is_clear());
    if let Some(body) = own.and_then(|own| sights::lock(world, own, director.rules.assist.0)) {
        for side in [vec2(-1.0, 0.0), vec2(1.0, 0.0), vec2(0.0, -1.0), vec2(0.0, 1.0)] {
            let tip = body.shown(frame.blend) + side * (body.size / 2.0 + 1.0);
            list.line(tip, tip + side * 6.0, 4.0, INK);
            list.line(tip + side, tip + side * 5.0, 2.0, peg.colour(LIME));
        }
    }
}

/// A ring that runs out as a blow nears.
pub fn countdown(at: Vec2, radius: f32, left: f32, list: &mut DrawList) {
    list.ring(at, radius, 6.0, INK);
    list.arc(at, radius, 4.0, left, RED);
}
