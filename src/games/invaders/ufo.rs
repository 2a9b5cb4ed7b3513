//! The saucer that crosses above the rack, and its secret.

use super::{Cue, Invaders, Ufo, rack};
use crate::sim::{Body, CANVAS, Random, Tick, Vec2, ticks, vec2};

const SIZE: Vec2 = vec2(30.0, 13.0);
const HEIGHT: f32 = 38.0;
const HUM_TICKS: Tick = ticks(0.3);
const PRIZES: [u32; 3] = [50, 100, 150];
pub const SECRET_PRIZE: u32 = 300;
const FIRST_SECRET_SHOT: u32 = 23;
const SECRET_SHOT_GAP: u32 = 15;

pub fn schedule(game: &mut Invaders) {
    let [least, most] = game.tuning.ufo_gap;
    game.next_ufo = game.now + ticks(game.random.between(least.0, most.0));
}

pub fn patrol(game: &mut Invaders, cues: &mut Vec<Cue>) {
    let reload = game.tuning.ufo_reload.ticks();
    if game.now >= game.next_ufo && game.world.count::<Ufo>() == 0 {
        let direction = game.random.pick(&[-1.0, 1.0]);
        let at = vec2((CANVAS.x - direction * (CANVAS.x + SIZE.x)) / 2.0, HEIGHT);
        let body = Body::new(at, SIZE).moving(Vec2::X * direction * game.tuning.ufo_speed.0);
        game.world.spawn(body, Ufo { next_bomb: game.now + reload });
        schedule(game);
    }
    let mut firing_from = None;
    game.world.retain::<Ufo>(|body, ufo| {
        if game.now >= ufo.next_bomb {
            ufo.next_bomb = game.now + reload;
            firing_from = game.random.chance(game.tuning.ufo_aggression.0).then_some(body.at);
        }
        if game.now.is_multiple_of(HUM_TICKS) {
            cues.push(Cue::UfoHummed(body.at));
        }
        (-SIZE.x..CANVAS.x + SIZE.x).contains(&body.at.x)
    });
    if let Some(at) = firing_from {
        rack::release_bomb(game, at, (game.cannon.body.at - at).normalize_or(Vec2::Y), cues);
    }
}

/// What the saucer pays when hit by this shot of the wave.
pub fn prize(shot_number: u32, random: &mut Random) -> u32 {
    match shot_number.checked_sub(FIRST_SECRET_SHOT) {
        Some(later) if later.is_multiple_of(SECRET_SHOT_GAP) => SECRET_PRIZE,
        _ => random.pick(&PRIZES),
    }
}
