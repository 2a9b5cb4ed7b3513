//! Whatever can hurt a cannon, and the warnings of it. All of it glows red, and lies over everything else.

use super::super::campaign::components::{Beam, Diving, Patch, Payload, Slows, Warning};
use super::super::components::{Bomb, World};
use super::super::field::GROUND;
use coinop::ecs::{Animation, Lifetime};
use coinop::palette::*;
use coinop::sim::{Body, angle_of, seconds};
use coinop::{Colour, DrawList, Frame, Rect, Sprite, Vec2, vec2};
use std::f32::consts::FRAC_PI_2;

/// Against a `bright_sky`, each bomb gets a dark halo.
pub fn draw(world: &World, bright_sky: bool, list: &mut DrawList, frame: &Frame) {
    for (body, animation, _, lifetime, slows) in
        &mut world.query::<(&Body, &Animation, &Patch, Option<&Lifetime>, Option<&Slows>)>()
    {
        if slows.is_none() {
            list.glow(body.at, 30.0, RED.faded(0.8));
        }
        let left = lifetime.map_or(1.0, |lifetime| seconds(lifetime.left));
        animation
            .draw(list, body.at.with_y(GROUND - 4.0), frame.time)
            .tint(Colour::PLAIN.faded(0.4 + left * 2.0));
    }
    for (body, warning) in &mut world.query::<(&Body, &Warning)>() {
        let due = frame.since(warning.since) / seconds(warning.until - warning.since);
        let (from, foot) = (body.at, warning.foot(body.at));
        if let Payload::Beam { width, .. } = warning.payload {
            list.line(from, foot, width, RED.faded(0.12 + 0.2 * due));
        }
        list.line(from, foot, 3.0, WINE.mix(RED, due * 0.6).faded(0.6));
        list.line(from, foot, 1.0, BLUSH.mix(WHITE, due * due).faded(0.55 + 0.45 * due));
        mark_ground(foot, list);
    }
    for diving in &mut world.query::<&Diving>() {
        mark_ground(vec2(diving.x, GROUND), list);
    }
    for (body, lifetime, _) in &mut world.query::<(&Body, &Lifetime, &Beam)>() {
        let swell = (seconds(lifetime.left.min(lifetime.full - lifetime.left)) * 12.0).min(1.0);
        let throb = 1.0 + 0.12 * libm::sinf(frame.time * 40.0);
        for (share, colour) in [(1.6, RED.faded(0.3)), (1.0, RED), (0.65, BLUSH), (0.3, WHITE)] {
            list.rect(Rect::around(body.at, body.size * vec2(share * swell * throb, 1.0)), colour);
        }
        for end in [-0.5, 0.5] {
            list.glow(body.at + Vec2::Y * body.size.y * end, body.size.x * 1.8, PINK);
        }
    }
    for (body, animation, _) in &mut world.query::<(&Body, &Animation, &Bomb)>() {
        let at = body.shown(frame.blend);
        if bright_sky {
            list.add(Sprite::GLOW, at).size(Vec2::splat(40.0)).tint(INK);
        }
        list.glow(at, 16.0, RED);
        animation.draw(list, at, frame.time).angle(angle_of(body.velocity) - FRAC_PI_2);
    }
}

/// An arrowhead under the spot.
fn mark_ground(at: Vec2, list: &mut DrawList) {
    for (thickness, colour) in [(4.0, INK), (2.0, RED)] {
        [-5.0, 5.0]
            .into_iter()
            .for_each(|side| _ = list.line(at + Vec2::Y, at + vec2(side, 6.0), thickness, colour));
    }
}
