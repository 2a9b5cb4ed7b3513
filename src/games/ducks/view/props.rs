//! Cover, geysers and the big wheel.

use super::super::campaign::components::{Cover, Erupts, Orbits, Prop};
use super::super::campaign::habits::orbit_angle;
use super::super::components::World;
use super::super::sprites;
use coinop::draw::Sprite;
use coinop::ecs::Animation;
use coinop::palette::*;
use coinop::sim::{Body, Tick};
use coinop::{DrawList, Frame, Vec2, vec2};

/// From the wheel's hub to the middle of its stand.
const STAND: Vec2 = vec2(0.0, 56.0);

/// Those that stop no shot.
pub fn behind(world: &World, pace: f32, list: &mut DrawList, frame: &Frame) {
    let mut props = world.query::<(&Body, &Animation, Option<&Orbits>)>().with::<&Prop>().without::<&Cover>();
    for (body, animation, orbits) in &mut props {
        let at = body.shown(frame.blend);
        if orbits.is_some() {
            list.add(sprites::BIG_WHEEL_STAND, at + STAND);
        }
        animation
            .draw(list, at, frame.time)
            .angle(orbits.map_or(0.0, |orbits| orbit_angle(orbits, pace, frame.time)));
    }
}

pub fn cover(world: &World, pace: f32, now: Tick, list: &mut DrawList, frame: &Frame) {
    for (number, &id) in (0..).zip(world.members::<Prop>()) {
        world.with::<(&Body, &Animation, &Prop, &Cover, Option<&Erupts>), _>(
            id,
            |(body, animation, prop, _, erupts)| {
                let top = body.shown(frame.blend) - Vec2::Y * body.size.y / 2.0;
                let (beat, size) =
                    (animation.frame_at(frame.time) + number, list.size(animation.sprite.handle()));
                let Some(erupts) = erupts else {
                    animation
                        .draw_frame(list, top + Vec2::Y * size.y / 2.0, beat)
                        .flip_x(body.velocity.x < 0.0 && prop.tether == 0.0);
                    return;
                };
                if body.size.y > 0.0 {
                    animation.draw_frame(list, body.at, beat).size(vec2(size.x, body.size.y));
                    let head = (body.size.y / 60.0).min(1.0);
                    list.add(
                        sprites::GEYSER_CROWN.frame(beat),
                        vec2(top.x, body.bounds().min.y + 6.0 * head),
                    )
                    .scale(head);
                }
                if erupts.is_simmering(prop, pace, now) {
                    simmer(prop.foot, list, frame.time);
                }
                list.add(sprites::GEYSER_CONE, prop.foot + Vec2::Y * 2.0);
            },
        );
    }
}

/// A geyser spits before it blows.
fn simmer(foot: Vec2, list: &mut DrawList, time: f32) {
    for puff in 0..8 {
        let age = (time * 2.2 + puff as f32 * 0.37).fract();
        let at = foot + vec2((puff as f32 - 3.5) * (4.0 + age * 3.0), -8.0 - age * 34.0);
        list.add(Sprite::PUFF.frame((age * 3.0) as u32), at)
            .scale(0.7 + age * 0.6)
            .tint(ICE.faded(1.0 - age * age));
    }
}
