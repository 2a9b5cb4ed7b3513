//! What comes in from the right, and when.

use super::formations::{Formation, LANES, Shape};
use super::{FIELD, Inbound, Kind, StarRun, Target};
use crate::sim::{Body, Tick, Vec2, ticks, vec2};
use hecs::Entity;

pub const PLAIN_EVERY: Tick = ticks(5.0);
pub const STRONG_EVERY: Tick = ticks(10.0);
pub const MOST_STRONG_ASTEROIDS: u32 = 3;
const MOST_SHOOTERS: u32 = 8;
/// Every five raiders are worth a nuke, so the asteroids bring most of a later sector's density.
const MOST_RAIDERS: u32 = 10;
const ASTEROIDS_IN_A_GROUP: u32 = 5;
const RAIDER_SPACING: f32 = 36.0;
const ASTEROID_SPACING: f32 = 44.0;
/// The time between entering and opening fire, so that no shot comes from an unseen gun.
const FIRST_BOLT_TICKS: Tick = ticks(0.6);

/// Queues each arrival on its beat. Its leaders enter on that same tick.
pub fn schedule(game: &mut StarRun) {
    if game.now.is_multiple_of(PLAIN_EVERY) {
        queue_raiders(game);
        queue_asteroids(game);
    }
    if game.now.is_multiple_of(STRONG_EVERY) {
        queue_strong(game);
    }
}

/// Lets in whatever is due.
pub fn admit(game: &mut StarRun) {
    while let Some((entity, body, inbound)) = next_due(game) {
        game.world.despawn(entity);
        let target = Target { next_bolt: game.now + FIRST_BOLT_TICKS, ..inbound.target };
        game.world.spawn(body.moving(Vec2::NEG_X * inbound.speed), target);
    }
}

fn next_due(game: &mut StarRun) -> Option<(Entity, Body, Inbound)> {
    let mut waiting = game.world.query_mut::<(Entity, &Body, &Inbound)>().into_iter();
    let (entity, body, inbound) = waiting.find(|(.., inbound)| inbound.due <= game.now)?;
    Some((entity, *body, *inbound))
}

fn queue(game: &mut StarRun, target: Target, y: f32, speed: f32, delay: Tick) {
    let size = target.kind.size();
    // With its nose just on screen, so that whatever is alive can be seen, shot and nuked.
    let at = vec2(FIELD.max.x + size.x / 2.0 - 1.0, y);
    game.world.spawn(Body::new(at, size), Inbound { due: game.now + delay, speed, target });
}

fn queue_raiders(game: &mut StarRun) {
    let count = (game.level.raiders.0 + game.sector().rank() / 2).min(MOST_RAIDERS);
    let speed = game.tuning.raider_speed.0 * game.pace();
    let shape = game.random.pick(&Shape::ALL);
    let formation = Formation::new(shape, count, RAIDER_SPACING, &mut game.random);
    for member in 0..count {
        let place = formation.place(member, speed);
        let delay = ticks(place.rank as f32 * RAIDER_SPACING / speed);
        queue(game, Target { sway: place.sway, ..Target::new(Kind::Raider) }, place.y, speed, delay);
    }
}

/// Loose lines and wedges, one after another until the next arrival.
fn queue_asteroids(game: &mut StarRun) {
    let total = game.level.asteroids.0 + game.level.asteroid_gain.0 * game.sector().rank();
    let groups = total.div_ceil(ASTEROIDS_IN_A_GROUP);
    let usual_speed = game.tuning.asteroid_speed.0 * game.pace();
    for group in 0..groups {
        let count = (total + group) / groups;
        let shape = game.random.pick(&[Shape::Line, Shape::Wedge]);
        let formation = Formation::new(shape, count, ASTEROID_SPACING, &mut game.random);
        for member in 0..count {
            let place = formation.place(member, usual_speed);
            let speed = usual_speed * game.random.between(0.88, 1.12);
            let y = place.y + game.random.between(-7.0, 7.0);
            let behind_leader = ticks(place.rank as f32 * ASTEROID_SPACING / usual_speed);
            queue(game, Target::new(Kind::Asteroid), y, speed, PLAIN_EVERY * group / groups + behind_leader);
        }
    }
}

fn queue_strong(game: &mut StarRun) {
    let (tuning, pace, rank) = (game.tuning, game.pace(), game.sector().rank());
    let asteroids = (1 + rank.div_ceil(2)).min(MOST_STRONG_ASTEROIDS);
    let asteroid_speed = (tuning.strong_asteroid_speed.0 * pace).min(tuning.strong_asteroid_top_speed.0);
    let shooters = (game.level.shooters.0 + rank / 2).min(MOST_SHOOTERS);
    for (kind, count, speed) in [
        (Kind::StrongAsteroid, asteroids, asteroid_speed),
        (Kind::Shooter, shooters, tuning.shooter_speed.0 * pace),
    ] {
        for member in 0..count {
            let y = game.random.between(LANES[0], LANES[1]);
            // Spread out, so that one nuke doesn't catch them all.
            queue(game, Target::new(kind), y, speed, STRONG_EVERY * member / (count + 1));
        }
    }
}
