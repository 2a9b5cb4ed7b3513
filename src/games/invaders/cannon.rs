//! The player: moving, firing, dying and coming back.

use super::{Cue, FIRE, GROUND, Invaders, LEFT, LEFT_EDGE, RIGHT, RIGHT_EDGE, Shot};
use crate::sim::{Body, CANVAS, Input, Tick, Vec2, ticks, vec2};
use serde::{Deserialize, Serialize};

const LIVES: u32 = 3;
const VANISH_TICKS: Tick = ticks(0.5);
const SIZE: Vec2 = vec2(20.0, 12.0);
pub const SHOT_SIZE: Vec2 = vec2(2.0, 8.0);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Cannon {
    pub body: Body,
    pub lives: u32,
    /// When it comes back after a hit, or last did.
    pub returns: Tick,
    pub shielded_until: Tick,
    pub reloaded: Tick,
    pub has_extra_life: bool,
}

impl Default for Cannon {
    fn default() -> Self {
        let body = Body::new(vec2(CANVAS.x / 2.0, GROUND - SIZE.y / 2.0), SIZE);
        Self { body, lives: LIVES, returns: 0, shielded_until: 0, reloaded: 0, has_extra_life: false }
    }
}

impl Cannon {
    pub fn is_present(&self, now: Tick) -> bool {
        self.lives > 0 && now >= self.returns
    }

    pub fn can_be_hit(&self, now: Tick) -> bool {
        self.lives > 0 && now >= self.shielded_until
    }
}

pub fn steer(game: &mut Invaders, input: &Input) {
    let direction = if game.cannon.is_present(game.now) { input.axis(LEFT, RIGHT) } else { 0.0 };
    let body = &mut game.cannon.body;
    body.velocity.x = direction * game.tuning.cannon_speed.0;
    body.advance();
    body.at.x = body.at.x.clamp(LEFT_EDGE, RIGHT_EDGE);
}

pub fn fire(game: &mut Invaders, input: &Input, cues: &mut Vec<Cue>) {
    let ready = game.cannon.is_present(game.now)
        && game.now >= game.cannon.reloaded
        && game.world.count::<Shot>() == 0;
    if !(ready && input.held(FIRE)) {
        return;
    }
    game.shots += 1;
    game.shots_this_wave += 1;
    game.cannon.reloaded = game.now + game.tuning.reload.ticks();
    let muzzle = game.cannon.body.at - Vec2::Y * SIZE.y;
    let body = Body::new(muzzle, SHOT_SIZE).moving(Vec2::NEG_Y * game.tuning.shot_speed.0);
    game.world.spawn(body, Shot { number: game.shots_this_wave });
    cues.push(Cue::Fired(muzzle));
}

pub fn destroy(game: &mut Invaders, cues: &mut Vec<Cue>) {
    let cannon = &mut game.cannon;
    cannon.lives -= 1;
    cannon.returns = game.now + VANISH_TICKS;
    cannon.shielded_until = cannon.returns + game.tuning.invincible.ticks();
    cues.push(Cue::CannonLost(cannon.body.at));
}

pub fn award(game: &mut Invaders, points: u32, cues: &mut Vec<Cue>) {
    game.kills += 1;
    game.score = game.score.saturating_add(points);
    if game.score >= game.tuning.extra_life_at.0 && !game.cannon.has_extra_life {
        game.cannon.has_extra_life = true;
        game.cannon.lives += 1;
        cues.push(Cue::ExtraLife(game.cannon.body.at));
    }
}
