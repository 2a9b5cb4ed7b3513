//! What tells a player where a blow will fall in the campaign, and the beams that follow.

use super::super::campaign::beams::WARNING_TICKS;
use super::super::campaign::components::{Beam, Holds, Omen, Wards};
use super::super::campaign::waves::BEHIND_WARNING;
use super::super::components::{Inbound, Target, World};
use super::super::sprites;
use super::timing::pulse;
use coinop::ecs::hecs::With;
use coinop::palette::*;
use coinop::sim::{Body, Tick, angle_of, seconds};
use coinop::{DrawList, Frame, Rect, Sprite, Vec2, vec2};

/// The way that something is about to take, to the left. It fills in as `nearness` goes from 0 to 1.
pub fn lane(area: Rect, nearness: f32, list: &mut DrawList, time: f32) {
    list.rect(area, RED.faded(0.08 + 0.16 * nearness));
    for y in [area.min.y, area.max.y - 1.0] {
        list.rect(Rect::new(area.min.x, y, area.size().x, 1.0), ORANGE.faded(0.5 + 0.5 * nearness));
    }
    let first = area.max.x - 10.0 - (time * 120.0).rem_euclid(40.0);
    for step in 0..((first - area.min.x) / 40.0).ceil() as u32 {
        list.add(sprites::CHEVRON, vec2(first - step as f32 * 40.0, area.centre().y)).tint(BLUSH.faded(0.7));
    }
}

pub fn draw(world: &World, now: Tick, list: &mut DrawList, frame: &Frame) {
    let nearness = |due: Tick| (1.0 - (seconds(due) - frame.time) / seconds(WARNING_TICKS)).clamp(0.0, 1.0);
    for (body, holds) in &mut world.query::<(&Body, &Holds)>() {
        if let Some(left) = holds.charges_in(now) {
            let at = body.shown(frame.blend);
            let area = Rect::new(0.0, at.y - body.size.y / 2.0, at.x, body.size.y);
            lane(area, 1.0 - left / Holds::STEADY_SECONDS, list, frame.time);
        }
    }
    for (body, beam) in &mut world.query::<(&Body, &Beam)>() {
        let area = Rect::around(body.shown(frame.blend), body.size);
        let muzzle = vec2(area.max.x, area.centre().y);
        if now < beam.burns {
            lane(area, nearness(beam.burns), list, frame.time);
            list.glow(muzzle, 6.0 + 16.0 * nearness(beam.burns), RED);
            continue;
        }
        let flicker = pulse(frame.time, 14.0);
        for (share, colour) in [
            (1.25 + 0.2 * flicker, CRIMSON.faded(0.6)),
            (1.0, RED),
            (0.7, ORANGE),
            (0.35 + 0.15 * flicker, WHITE),
        ] {
            list.rect(Rect::around(area.centre(), area.size() * vec2(1.0, share)), colour);
        }
        [muzzle, muzzle.with_x(area.min.x)]
            .into_iter()
            .for_each(|end| _ = list.glow(end, 10.0 + body.size.y, ORANGE));
    }
    for (body, omen) in &mut world.query::<(&Body, &Omen)>() {
        let (way, near) = (omen.velocity.normalize_or_zero(), nearness(omen.due));
        list.glow(body.at, 8.0 + 8.0 * near, RED);
        list.line(body.at, body.at + way * (20.0 + 70.0 * near), 1.0, ORANGE.faded(0.7));
        list.add(sprites::CHEVRON, body.at + way * 4.0).angle(angle_of(-way)).tint(WHITE);
    }
    for (body, inbound) in &mut world.query::<(&Body, &Inbound)>() {
        if inbound.speed < 0.0 && inbound.due <= now + BEHIND_WARNING {
            let beat = pulse(frame.time, 2.5);
            list.glow(vec2(0.0, body.at.y), 34.0, RED.faded(0.5 + 0.4 * beat));
            list.add(sprites::WARNING, vec2(9.0, body.at.y)).tint(RED.mix(WHITE, beat));
            list.add(sprites::CHEVRON, vec2(24.0 + 4.0 * beat, body.at.y)).flip_x(true).tint(WHITE);
        }
    }
}

/// A thread from each warden to whatever it shields.
pub fn wards(world: &World, list: &mut DrawList, frame: &Frame) {
    for (warden, Wards(radius)) in &mut world.query::<With<(&Body, &Wards), &Target>>() {
        let (from, colour) = (warden.shown(frame.blend), PINK.mix(WHITE, 0.3 * pulse(frame.time, 2.0)));
        for (body, own) in &mut world.query::<With<(&Body, Option<&Wards>), &Target>>() {
            if own.is_none() && body.at.distance(warden.at) < radius.0 {
                let at = body.shown(frame.blend);
                list.line(from, at, 1.0, colour.faded(0.55));
                list.add(Sprite::SHOCKWAVE, at)
                    .size(Vec2::splat(body.size.max_element() + 22.0))
                    .tint(colour)
                    .additive();
            }
        }
    }
}
