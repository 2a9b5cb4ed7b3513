//! The players' own things: cannons, shots, and gifts on their way down.

use super::super::campaign::components::Gift;
use super::super::components::{Cannon, Shot, World};
use super::super::sprites;
use coinop::ecs::{Animation, Health, Invulnerable, Weapon};
use coinop::palette::*;
use coinop::sim::{Body, Tick, angle_of, seconds};
use coinop::{DrawList, Frame, Sprite, Vec2};
use std::f32::consts::FRAC_PI_2;

pub fn draw(world: &World, now: Tick, list: &mut DrawList, frame: &Frame) {
    let mut cannons = world.query::<(&Cannon, &Health, &Body, &Weapon, &Invulnerable)>();
    for (_, _, body, weapon, invulnerable) in
        cannons.iter().filter(|(cannon, lives, ..)| cannon.is_present(lives, now))
    {
        let at = body.shown(frame.blend) - Vec2::Y * 3.0;
        let recoil = ((seconds(weapon.ready) - frame.time) / weapon.reload.0).clamp(0.0, 1.0);
        list.add(sprites::BARREL, at + Vec2::Y * (recoil * 4.0 - 6.0)).flash(recoil * recoil);
        list.add(sprites::CANNON.frame((at.x / 3.0) as u32), at + Vec2::Y * 2.0);
        if now < invulnerable.until {
            let pulse = 0.65 + 0.35 * libm::sinf(frame.time * 14.0);
            list.add(Sprite::SHOCKWAVE, at).scale(0.42).tint(SKY.faded(pulse)).additive();
        }
    }
}

pub fn draw_shots(world: &World, list: &mut DrawList, frame: &Frame) {
    for (body, animation, _) in &mut world.query::<(&Body, &Animation, &Gift)>() {
        let at = body.shown(frame.blend);
        list.glow(at, 22.0 + 3.0 * libm::sinf(frame.time * 7.0), LEAF.faded(0.7));
        animation.draw(list, at, frame.time);
    }
    for (body, animation, _) in &mut world.query::<(&Body, &Animation, &Shot)>() {
        let at = body.shown(frame.blend);
        list.glow(at, 13.0, AZURE.faded(0.8));
        animation.draw(list, at + Vec2::Y * 2.0, frame.time).angle(angle_of(body.velocity) + FRAC_PI_2);
    }
}
