//! The players' ships, with their exhaust, smoke and moment of grace.

use super::super::components::Ship;
use super::super::sprites;
use super::super::state::StarRun;
use super::timing::pulse;
use coinop::draw::scatter;
use coinop::ecs::{Health, Invulnerable};
use coinop::palette::*;
use coinop::sim::Body;
use coinop::{DrawList, Frame, Sprite, Vec2, vec2};

pub fn draw(game: &StarRun, rush: f32, list: &mut DrawList, frame: &Frame) {
    for (body, hull, grace, _) in &mut game.world.query::<(&Body, &Health, &Invulnerable, &Ship)>() {
        if !hull.is_dead() {
            ship(body, hull, game.now < grace.until, [game.tuning.ship_speed.0, rush], list, frame);
        }
    }
}

fn ship(
    body: &Body,
    hull: &Health,
    in_grace: bool,
    [top_speed, rush]: [f32; 2],
    list: &mut DrawList,
    frame: &Frame,
) {
    let at = body.shown(frame.blend);
    let push = (body.velocity / top_speed).clamp_length_max(1.0);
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
    let pose = if push.y < 0.0 {
        sprites::SHIP_CLIMBING
    } else if push.y > 0.0 {
        sprites::SHIP_DIVING
    } else {
        sprites::SHIP
    };
    let shield = if in_grace { 0.5 + 0.5 * pulse(frame.time, 6.0) } else { 0.0 };
    list.add(pose.frame((frame.time * 3.0) as u32), at).flash(shield * 0.6);
    if shield > 0.0 {
        list.add(Sprite::SHOCKWAVE, at).size(vec2(50.0, 38.0)).tint(SKY.faded(shield)).additive();
    }
}
