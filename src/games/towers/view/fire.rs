//! The fireball, and the ground that it leaves burning.

use super::super::choices::Power;
use super::super::grid::TILE;
use super::super::powers::{DURATION, FIRE_BEAT};
use super::super::sprites;
use super::super::state::TowerLine;
use coinop::draw::scatter;
use coinop::palette::{ORANGE, RED};
use coinop::sim::seconds;
use coinop::{Colour, DrawList, Frame, Vec2, heading, vec2};

pub fn falling(game: &TowerLine, list: &mut DrawList) {
    let age = game.powers.fire_age(game.now);
    if age < FIRE_BEAT {
        let at = game.powers.fire + vec2(110.0, -220.0) * (1.0 - age as f32 / FIRE_BEAT as f32);
        list.glow(at, 40.0, ORANGE);
        list.add(sprites::FIREBALL, at).scale(1.6);
    }
}

pub fn flames(game: &TowerLine, list: &mut DrawList, frame: &Frame) {
    let left = game.powers.ticks_left(Power::Fireball, game.now);
    if left == 0 || left > DURATION - FIRE_BEAT {
        return;
    }
    let at = game.powers.fire;
    let radius = game.tuning.fire_radius.0 * TILE;
    let heat = (seconds(left) * 2.0).min(1.0);
    list.add(sprites::SCORCH, at).size(Vec2::splat(radius * 2.2)).tint(Colour::PLAIN.faded(heat));
    list.glow(
        at,
        radius * 1.6,
        RED.mix(ORANGE, 0.5).faded(heat * (0.55 + 0.1 * libm::sinf(frame.time * 17.0))),
    );
    // A sunflower's spiral fills a disc evenly.
    for flame in 0..30 {
        let offset = heading(flame as f32 * 2.4) * radius * (flame as f32 / 32.0).sqrt();
        let flicker = (frame.time * 9.0 + scatter(flame, 0, 3) * 3.0) as u32;
        list.add(sprites::FLAME.frame(flicker), at + offset - Vec2::Y * 3.0)
            .scale(heat)
            .flip_x(flame % 2 == 0);
    }
}
