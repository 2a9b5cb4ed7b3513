//! The players' own things: cannons, shots, and gifts on their way down.

use super::super::campaign::components::Gift;
use super::super::components::{Cannon, Shot, World};
use super::super::sprites;
use coinop::ecs::{Animation, Health, Invulnerable, Weapon};
use coinop::palette::*;
use coinop::sim::{Body, Seat, Tick, angle_of, seconds};
use coinop::{DrawList, Frame, Sprite, Vec2};
use std::f32::consts::FRAC_PI_2;

pub fn draw(world: &World, now: Tick, list: &mut DrawList, frame: &Frame) {
    let mut cannons = world.query::<(&Cannon, &Health, &Seat, &Body, &Weapon, &Invulnerable)>();
    let is_for_two = world.count::<Cannon>() > 1;
    let mut badges = [None; Seat::MOST as usize];
    for (_, _, &seat, body, weapon, invulnerable) in
        cannons.iter().filter(|(cannon, lives, ..)| cannon.is_present(lives, now))
    {
        let at = body.shown(frame.blend) + frame.correction(seat) - Vec2::Y * 3.0;
        let recoil = ((seconds(weapon.ready) - frame.time) / weapon.reload.0).clamp(0.0, 1.0);
        list.add(sprites::BARREL, at + Vec2::Y * (recoil * 4.0 - 6.0)).flash(recoil * recoil);
        let hull = if is_for_two { sprites::CANNONS[seat.index() % 2] } else { sprites::CANNON };
        list.add(hull.frame((at.x / 3.0) as u32), at + Vec2::Y * 2.0);
        badges[seat.index()] = is_for_two.then_some((seat, at + Vec2::Y * 3.0));
        if now < invulnerable.until {
            let pulse = 0.65 + 0.35 * libm::sinf(frame.time * 14.0);
            list.add(Sprite::SHOCKWAVE, at).scale(0.42).tint(SKY.faded(pulse)).additive();
        }
    }
    // Over both hulls, which often overlap, and on white, since a bare red star might pass for a bomb.
    for (seat, at) in badges.into_iter().flatten() {
        list.disc(at, 6.5, WHITE);
        list.emblem(seat, at);
    }
}

pub fn draw_shots(world: &World, list: &mut DrawList, frame: &Frame) {
    for (body, animation, _) in &mut world.query::<(&Body, &Animation, &Gift)>() {
        let at = body.shown(frame.blend);
        list.glow(at, 22.0 + 3.0 * libm::sinf(frame.time * 7.0), LEAF.faded(0.7));
        animation.draw(list, at, frame.time);
    }
    for (body, animation, shot) in &mut world.query::<(&Body, &Animation, &Shot)>() {
        let at = body.shown(frame.blend);
        list.glow(at, 13.0, AZURE.faded(0.8));
        let sprite =
            animation.draw(list, at + Vec2::Y * 2.0, frame.time).angle(angle_of(body.velocity) + FRAC_PI_2);
        // Pale or dark like its cannon, and never red like a bomb.
        match shot.seat {
            _ if world.count::<Cannon>() == 1 => sprite,
            Seat::FIRST => sprite.flash(0.85),
            _ => sprite.tint(SKY),
        };
    }
}
