//! The players' ships, with their exhaust, smoke and moment of grace, and their pods.

use super::super::components::{Pod, Ship, World};
use super::super::rescue::REACH;
use super::super::sprites;
use super::super::state::StarRun;
use super::timing::pulse;
use coinop::draw::scatter;
use coinop::ecs::{Health, Invulnerable};
use coinop::palette::*;
use coinop::sim::{Body, Seat, seconds};
use coinop::{Colour, DrawList, Frame, Sprite, SpriteMut, Vec2, vec2};

pub fn draw(game: &StarRun, rush: f32, list: &mut DrawList, frame: &Frame) {
    let shown = |seat, body: &Body| body.shown(frame.blend) + frame.correction(seat);
    // A pod keeps close to its partner, and mustn't hide it.
    for (&seat, body, ship) in &mut game.world.query::<(&Seat, &Body, &Ship)>() {
        if let Some(own) = ship.pod {
            pod(seat, own, shown(seat, body), list, frame);
        }
    }
    for (&seat, body, hull, grace) in &mut game.world.query::<(&Seat, &Body, &Health, &Invulnerable)>() {
        if !hull.is_dead() {
            let push = (body.velocity / game.tuning.ship_speed.0).clamp_length_max(1.0);
            let livery = game.is_for_two().then_some(seat);
            ship([shown(seat, body), push], hull, livery, game.now < grace.until, rush, list, frame);
        }
    }
    // Over both hulls, which often overlap, and on white, since a bare red star might pass for a bullet.
    for (&seat, body, hull, _) in &mut game.world.query::<(&Seat, &Body, &Health, &Ship)>() {
        if game.is_for_two() && !hull.is_dead() {
            let badge = shown(seat, body) - Vec2::X * 10.0;
            list.disc(badge, 6.5, WHITE);
            list.emblem(seat, badge);
        }
    }
}

/// With two players, a ship's shots and drones are pale or dark as it is, and never red like the enemy's fire.
pub fn in_livery<'a>(world: &World, seat: Seat, opacity: f32, sprite: SpriteMut<'a>) -> SpriteMut<'a> {
    match seat {
        _ if world.count::<Ship>() == 1 => sprite.tint(Colour::PLAIN.faded(opacity)),
        Seat::FIRST => sprite.tint(Colour::PLAIN.faded(opacity)).flash(0.4),
        _ => sprite.tint(SKY.faded(opacity)),
    }
}

/// A ring fills while it is sealed. Once open, it beckons in the green of everything that is good to touch.
fn pod(seat: Seat, pod: Pod, at: Vec2, list: &mut DrawList, frame: &Frame) {
    let at = at + Vec2::Y * (3.0 * pulse(frame.time, 0.6) - 1.5);
    let sealed = seconds(pod.opens.saturating_sub(pod.ejected).max(1));
    let opened = frame.since(pod.ejected) / sealed;
    if opened < 1.0 {
        list.ring(at, 14.0, 4.0, INK.faded(0.7));
        list.arc(at, 13.0, 2.0, opened.max(0.0), WHITE);
    } else {
        let spread = frame.time.fract();
        list.glow(at, 34.0, GREEN.faded(0.8));
        list.ring(at, 11.0 + (REACH - 11.0) * spread, 1.5, LIME.faded(1.0 - 0.8 * spread));
    }
    list.add(sprites::POD.frame((opened >= 1.0).into()), at);
    list.emblem(seat, at);
}

fn ship(
    [at, push]: [Vec2; 2],
    hull: &Health,
    livery: Option<Seat>,
    in_grace: bool,
    rush: f32,
    list: &mut DrawList,
    frame: &Frame,
) {
    let flame = 1.0 + 0.45 * push.x + 2.0 * rush;
    let (flame_size, nozzle) =
        (list.size(sprites::FLAME) * vec2(flame, 1.0), at + vec2(-15.0, -push.y * 1.5));
    list.glow(nozzle - Vec2::X * 4.0, 15.0, AZURE.faded(0.9));
    list.add(sprites::FLAME.frame((frame.time * 24.0) as u32), nozzle - Vec2::X * flame_size.x / 2.0)
        .size(flame_size);
    if hull.left == 1 {
        for puff in 0..6_u8 {
            let age = (frame.time * 1.6 + f32::from(puff) / 6.0).fract();
            let drift = vec2(-8.0 - 56.0 * age, -4.0 - 10.0 * age * scatter(puff.into(), 0, 1));
            list.add(Sprite::PUFF.frame((age * 4.0) as u32), at + drift).tint(STEEL.faded(0.8 - 0.7 * age));
        }
    }
    let plain = [sprites::SHIP_CLIMBING, sprites::SHIP, sprites::SHIP_DIVING];
    let poses = livery.map_or(plain, |seat| sprites::LIVERIES[seat.index() % 2]);
    let pose = poses[usize::from(push.y >= 0.0) + usize::from(push.y > 0.0)];
    let shield = if in_grace { 0.5 + 0.5 * pulse(frame.time, 6.0) } else { 0.0 };
    list.add(pose.frame((frame.time * 3.0) as u32), at).flash(shield * 0.6);
    if shield > 0.0 {
        list.add(Sprite::SHOCKWAVE, at).size(vec2(50.0, 38.0)).tint(SKY.faded(shield)).additive();
    }
}
