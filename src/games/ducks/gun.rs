//! What a click does.

use super::components::{Duck, Falling};
use super::{Cue, Ducks};
use crate::sim::{Action, Body, Id, Input, Rect, Tick, Vec2, vec2};
use hecs::Entity;
use serde::{Deserialize, Serialize};

pub const BULLETS: u32 = 5;
pub const POINTS: u32 = 5;
/// The share of its speed that a duck keeps when hit.
const DRIFT: f32 = 0.12;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Gun {
    pub hits: u32,
    pub misses: u32,
    /// Hits since the last miss.
    pub streak: u32,
    pub longest_streak: u32,
    pub last_shot: Option<Tick>,
    pub last_hit: Option<Tick>,
    pub last_miss: Option<Tick>,
}

impl Gun {
    pub fn bullets(&self) -> u32 {
        BULLETS.saturating_sub(self.misses)
    }

    /// In per cent. Shots at falling ducks count neither way.
    pub fn accuracy(&self) -> u32 {
        self.hits * 100 / (self.hits + self.misses).max(1)
    }
}

pub fn shoot(game: &mut Ducks, input: &Input, cues: &mut Vec<Cue>) {
    let aim = input.pointer();
    // The margin admits a pointer that rests against the right or the bottom edge.
    if !input.pressed(Action::CLICK) || !Rect::CANVAS.grown(0.5).contains(aim) {
        return;
    }
    game.gun.last_shot = Some(game.now);
    cues.push(Cue::Fired(aim));
    if let Some((entity, body, duck)) = frontmost(game, aim) {
        game.world.despawn(entity);
        bag(game, body, duck, cues);
    } else if !game.world.query::<(&Body, &Falling)>().iter().any(|(body, _)| covers(body, aim)) {
        let gun = &mut game.gun;
        (gun.misses, gun.streak, gun.last_miss) = (gun.misses + 1, 0, Some(game.now));
        cues.push(Cue::Missed { at: aim, bullets: gun.bullets() });
    }
}

/// Sorts ducks from back to front, for the gun and the view alike. Positive reals sort as their bits do.
pub fn depth(id: Id, duck: &Duck) -> (u32, Id) {
    (duck.scale.to_bits(), id)
}

fn frontmost(game: &Ducks, aim: Vec2) -> Option<(Entity, Body, Duck)> {
    let mut ducks = game.world.query::<(Entity, &Id, &Body, &Duck)>();
    let under_aim = ducks.iter().filter(|(_, _, body, _)| covers(body, aim));
    let (entity, _, body, duck) = under_aim.max_by_key(|(_, id, _, duck)| depth(**id, duck))?;
    Some((entity, *body, *duck))
}

/// Whether `point` is in the oval that fills the body's box.
fn covers(body: &Body, point: Vec2) -> bool {
    ((point - body.at) / (body.size / 2.0)).length_squared() <= 1.0
}

fn bag(game: &mut Ducks, body: Body, duck: Duck, cues: &mut Vec<Cue>) {
    game.world.spawn(body.moving(vec2(duck.cruise.x * DRIFT, 0.0)), Falling { duck, since: game.now });
    game.flock.hit += 1;
    let gun = &mut game.gun;
    (gun.hits, gun.streak, gun.last_hit) = (gun.hits + 1, gun.streak + 1, Some(game.now));
    gun.longest_streak = gun.longest_streak.max(gun.streak);
    cues.push(Cue::Hit { at: body.at, species: duck.species, streak: gun.streak });
    if game.flock.hit == game.level.quota {
        cues.push(Cue::QuotaMet);
    }
}
