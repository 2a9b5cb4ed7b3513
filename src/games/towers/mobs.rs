//! Mobs arrive, walk the road, and then die, reach the gate or withdraw.

use super::components::{Breed, Deserter, Mob};
use super::grid::TILE;
use super::powers::Power;
use super::rounds::Phase;
use super::tuning::Tuning;
use super::{Cue, TowerLine};
use crate::sim::{Body, TICK_SECONDS, Tick, Vec2, ticks, vec2};

pub const RETREAT_TICKS: Tick = ticks(1.2);
const LANE_WIDTH: f32 = 3.5;

/// How fast a `breed` walks this road at this difficulty, in units a second.
pub fn speed_of(game: &TowerLine, breed: Breed) -> f32 {
    let tuning = &game.tuning;
    let speed = |breed| tuning.species(breed).speed.0 * TILE;
    let slowest = Breed::ALL.map(speed).into_iter().fold(f32::MAX, f32::min);
    let haste = game.map.route.length() / (slowest * tuning.round_time.0 * tuning.longest_walk.0);
    speed(breed) * haste.max(1.0) * game.level.pace.0
}

impl Mob {
    /// Units a second, with frost and slowed time taken off.
    pub fn pace(&self, tuning: &Tuning, now: Tick, time_slowed: bool) -> f32 {
        let felt = 1.0 - tuning.species(self.breed).grit.0;
        let chill = if now < self.thaws { tuning.chill.0 } else { 0.0 };
        let slow = if time_slowed { tuning.slow_strength.0 } else { 0.0 };
        self.speed * (1.0 - chill * felt) * (1.0 - slow * felt)
    }
}

pub fn arrive(game: &mut TowerLine, cues: &mut Vec<Cue>) {
    if game.round.phase != Phase::Attack {
        return;
    }
    let elapsed = game.now.saturating_sub(game.round.began);
    while let Some((_, breed)) = game.round.arrivals.pop_if(|(due, _)| *due <= elapsed) {
        let lane = vec2(game.random.between(-1.0, 1.0), game.random.between(-1.0, 1.0)) * LANE_WIDTH;
        spawn(game, breed, 0.0, lane);
        cues.push(Cue::Arrived { at: game.map.route.at(0.0), breed });
    }
}

pub fn spawn(game: &mut TowerLine, breed: Breed, walked: f32, lane: Vec2) {
    let (health, speed) = (game.health_of(breed), speed_of(game, breed));
    let mob = Mob { breed, health, full_health: health, walked, speed, lane, thaws: 0, last_hit: None };
    game.world.spawn(Body::new(game.map.route.at(walked) + lane, Vec2::ZERO), mob);
}

pub fn march(game: &mut TowerLine, cues: &mut Vec<Cue>) {
    let (time_slowed, earnings) = (game.is_on(Power::Slow), game.earnings());
    let (route, length) = (&game.map.route, game.map.route.length());
    game.world.retain::<Mob>(|body, mob| {
        let species = game.tuning.species(mob.breed);
        if mob.health == 0 {
            let bounty = species.bounty.0 * earnings;
            game.money = game.money.saturating_add(bounty);
            game.score = game.score.saturating_add(species.points.0);
            game.kills = game.kills.saturating_add(1);
            cues.push(Cue::Killed { at: body.at, breed: mob.breed, bounty });
            return false;
        }
        mob.walked += mob.pace(&game.tuning, game.now, time_slowed) * TICK_SECONDS;
        (body.was, body.at) = (body.at, route.at(mob.walked) + mob.lane);
        if mob.walked >= length {
            (game.health, game.breached) = (game.health.saturating_sub(species.attack.0), Some(game.now));
            cues.push(Cue::Breached { at: body.at, attack: species.attack.0, fatal: game.health == 0 });
        }
        mob.walked < length
    });
}

/// Turns every mob into a deserter.
pub fn withdraw(game: &mut TowerLine) {
    let gone = game.now.saturating_add(RETREAT_TICKS);
    while let Some((entity, &body, &mob)) =
        game.world.query_mut::<(hecs::Entity, &Body, &Mob)>().into_iter().next()
    {
        game.world.despawn(entity);
        game.world.spawn(body, Deserter { mob, gone });
    }
}

pub fn retreat(game: &mut TowerLine) {
    game.world.retain::<Deserter>(|body, Deserter { mob, gone }| {
        mob.walked -= mob.speed * 1.5 * TICK_SECONDS;
        (body.was, body.at) = (body.at, game.map.route.at(mob.walked) + mob.lane);
        game.now < *gone
    });
}
