//! The fireball, and the ground that it or a shot leaves burning.

use super::super::choices::Power;
use super::super::components::Blaze;
use super::super::grid::TILE;
use super::super::powers::{DURATION, FIRE_BEAT};
use super::super::sprites;
use super::super::state::TowerLine;
use coinop::draw::scatter;
use coinop::palette::{ORANGE, RED};
use coinop::sim::{Body, Tick, seconds};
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
    for &id in game.world.members::<Blaze>() {
        game.world.with::<(&Body, &Blaze), _>(id, |(body, blaze)| {
            fire(list, frame, body.at, blaze.radius, blaze.ends.saturating_sub(game.now), 7);
        });
    }
    let left = game.powers.ticks_left(Power::Fireball, game.now);
    if (1..=DURATION - FIRE_BEAT).contains(&left) {
        let (at, radius) = (game.powers.fire, game.tuning.fire_radius.0 * TILE);
        fire(list, frame, at, radius, left, 30);
        let flicker = 0.55 + 0.1 * libm::sinf(frame.time * 17.0);
        list.glow(at, radius * 1.6, RED.mix(ORANGE, 0.5).faded(heat(left) * flicker));
    }
}

fn heat(ticks_left: Tick) -> f32 {
    (seconds(ticks_left) * 2.0).min(1.0)
}

fn fire(list: &mut DrawList, frame: &Frame, at: Vec2, radius: f32, ticks_left: Tick, flames: i32) {
    let heat = heat(ticks_left);
    list.add(sprites::SCORCH, at).size(Vec2::splat(radius * 2.2)).tint(Colour::PLAIN.faded(heat));
    // A sunflower's spiral fills a disc evenly.
    for flame in 0..flames {
        let offset = heading(flame as f32 * 2.4) * radius * (flame as f32 / (flames + 2) as f32).sqrt();
        let flicker = (frame.time * 9.0 + scatter(flame, 0, 3) * 3.0) as u32;
        list.add(sprites::FLAME.frame(flicker), at + offset - Vec2::Y * 3.0)
            .scale(heat)
            .flip_x(flame % 2 == 0);
    }
}
