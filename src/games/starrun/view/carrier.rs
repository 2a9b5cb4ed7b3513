//! The carrier's hull and hatches. Its open turrets are drawn with the other targets.

use super::super::art;
use super::super::carrier::{self, Boss, SINKING_TICKS};
use super::super::components::{Mounts, World};
use super::super::sprites;
use super::timing::pulse;
use coinop::draw::DrawList;
use coinop::draw::Sprite;
use coinop::draw::palette::*;
use coinop::game::Frame;
use coinop::sim::{Vec2, seconds, vec2};

/// The heights of its exhausts, from its centre.
const EXHAUSTS: [f32; 5] = [-62.0, -26.0, 0.0, 26.0, 62.0];

pub fn draw(world: &World, list: &mut DrawList, frame: &Frame) {
    let Some(Boss { body, carrier, mounts: Mounts(mounts), .. }) = carrier::find(world) else { return };
    let waited = frame.since(carrier.since).max(0.0);
    let ruin = if carrier.is_sinking() { waited / seconds(SINKING_TICKS) } else { 0.0 };
    let at = body.shown(frame.blend) + Vec2::Y * ruin * 3.0 * (pulse(frame.time, 13.0) - 0.5);
    let flicker = (frame.time * 20.0) as u32;
    list.glow(at, 170.0, CRIMSON.faded(0.35));
    for (place, y) in (0..).zip(EXHAUSTS) {
        list.glow(at + vec2(100.0, y), 30.0, ORANGE.faded(0.8));
        list.add(sprites::EXHAUST.frame(flicker + place), at + vec2(108.0, y)).scale(2.0 - ruin);
    }
    // Dimmed, so that its open turrets and whatever flies over it stand out.
    list.add(sprites::CARRIER, at).tint(SILVER).damage(ruin * 0.9, 5);
    let chase = (frame.time * 9.0) as u32;
    for (_, offset) in art::lamps().filter(|(lamp, _)| (lamp + chase).is_multiple_of(4) && ruin == 0.0) {
        list.glow(at + offset, 5.0, YELLOW);
    }
    for (place, mount) in (0..).zip(mounts.iter()) {
        let at = at + mount.offset();
        let scale = if mount.large { 1.5 } else { 1.0 };
        if mount.phase.0 > carrier.phase || (mount.phase.0 == carrier.phase && !carrier.open) {
            let about_to_open = if mount.phase.0 == carrier.phase { pulse(waited, 2.5) } else { 0.0 };
            list.add(if mount.large { sprites::CORE_HATCH } else { sprites::HATCH }, at);
            list.glow(at, 18.0 * scale, RED.faded(about_to_open));
        } else {
            // An open turret hides this until it is destroyed.
            list.add(sprites::CRATER, at).scale(scale);
            for puff in 0..3_u8 {
                let age = (frame.time * 1.3 + f32::from(puff) / 3.0 + place as f32 * 0.17).fract();
                let smoke = list.add(Sprite::PUFF.frame((age * 4.0) as u32), at + vec2(30.0, -6.0) * age);
                smoke.scale(1.0 + age).tint(ORANGE.mix(NIGHT, 0.3 + age * 2.5).faded(0.9));
            }
        }
    }
}
