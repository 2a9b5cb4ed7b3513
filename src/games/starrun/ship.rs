//! The player: flying, firing, and what the ship carries.

use super::{Cue, DOWN, FIELD, FIRE, FIRE_STRONG, LEFT, RIGHT, Shot, StarRun, UP};
use crate::sim::{Body, Checksum, Input, Rect, Tick, Vec2, vec2};
use serde::{Deserialize, Serialize};

pub const FULL_HULL: u32 = 3;
pub const MOST_STRONG_BULLETS: u32 = 3;
/// Well inside the picture, so that a graze is a miss.
const SIZE: Vec2 = vec2(18.0, 7.0);
/// Where the ship's centre may go.
pub const RANGE: Rect =
    Rect { min: vec2(18.0, FIELD.min.y + 9.0), max: vec2(FIELD.max.x - 18.0, FIELD.max.y - 9.0) };
const SHOT_SIZE: Vec2 = vec2(14.0, 4.0);
const STRONG_SHOT_SIZE: Vec2 = vec2(14.0, 10.0);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Ship {
    pub body: Body,
    /// Hits left.
    pub hull: u32,
    pub grace_ends: Tick,
    pub reloaded: Tick,
    pub strong_bullets: u32,
    /// Points towards the next nuke box.
    pub charge: u32,
    pub nukes: u32,
    pub shots_fired: u32,
}

impl Default for Ship {
    fn default() -> Self {
        Self {
            body: Body::new(vec2(100.0, FIELD.centre().y), SIZE),
            hull: FULL_HULL,
            grace_ends: 0,
            reloaded: 0,
            strong_bullets: 0,
            charge: 0,
            nukes: 0,
            shots_fired: 0,
        }
    }
}

impl Ship {
    pub fn can_be_hit(&self, now: Tick) -> bool {
        self.hull > 0 && now >= self.grace_ends
    }

    pub fn add_to(&self, sum: &mut Checksum) {
        sum.point(self.body.at).whole(self.hull).whole(self.grace_ends).whole(self.reloaded);
        sum.whole(self.strong_bullets).whole(self.charge).whole(self.nukes);
    }
}

pub fn fly(game: &mut StarRun, input: &Input) {
    let direction = vec2(input.axis(LEFT, RIGHT), input.axis(UP, DOWN)).normalize_or_zero();
    let body = &mut game.ship.body;
    body.velocity = direction * game.tuning.ship_speed.0;
    body.advance();
    body.at = body.at.clamp(RANGE.min, RANGE.max);
}

pub fn fire(game: &mut StarRun, input: &Input, cues: &mut Vec<Cue>) {
    let ship = &mut game.ship;
    let muzzle = ship.body.at + Vec2::X * 14.0;
    let mut launch = |size: Vec2, speed: f32, shot: Shot| {
        game.world.spawn(Body::new(muzzle, size).moving(Vec2::X * speed), shot);
    };
    if input.held(FIRE) && game.now >= ship.reloaded {
        ship.reloaded = game.now + game.tuning.reload.ticks();
        ship.shots_fired += 1;
        launch(SHOT_SIZE, game.tuning.shot_speed.0, Shot { strong: false });
        cues.push(Cue::Fired(muzzle));
    }
    if input.pressed(FIRE_STRONG) {
        if ship.strong_bullets == 0 {
            cues.push(Cue::NoStrongBullet(ship.body.at));
        } else {
            ship.strong_bullets -= 1;
            launch(STRONG_SHOT_SIZE, game.tuning.strong_shot_speed.0, Shot { strong: true });
            cues.push(Cue::FiredStrong(muzzle));
        }
    }
}

pub fn earn_strong_bullet(game: &mut StarRun, cues: &mut Vec<Cue>) {
    if game.ship.strong_bullets < MOST_STRONG_BULLETS {
        game.ship.strong_bullets += 1;
        cues.push(Cue::EarnedStrongBullet(game.ship.body.at));
    }
}

pub fn take_hit(game: &mut StarRun, cues: &mut Vec<Cue>) {
    let ship = &mut game.ship;
    ship.hull -= 1;
    ship.grace_ends = game.now + game.tuning.grace.ticks();
    cues.push(if ship.hull == 0 { Cue::ShipLost(ship.body.at) } else { Cue::ShipHit(ship.body.at) });
}
