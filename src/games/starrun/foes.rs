//! How targets move, shoot and leave.

use super::{Bolt, Cue, FIELD, Kind, Shot, StarRun, Target};
use crate::sim::{Body, Rect, TICK_SECONDS, Tick, Vec2, heading, move_towards, ticks};

const BOLT_SIZE: Vec2 = Vec2::splat(6.0);
/// The angle between the bolts of one volley.
const FAN_STEP: f32 = 0.24;
/// A gun this close holds its fire, since nobody could dodge it.
const POINT_BLANK: f32 = 60.0;
/// How fast a shooter changes height, as a share of its speed.
const SHOOTER_CLIMB: f32 = 0.5;
const ALARM_EVERY: Tick = ticks(0.5);

pub fn steer(game: &mut StarRun) {
    let ship = game.ship.body.at;
    for (body, target) in game.world.query_mut::<(&mut Body, &Target)>() {
        if target.kind == Kind::Shooter {
            body.velocity.y = move_towards(0.0, ship.y - body.at.y, body.velocity.x.abs() * SHOOTER_CLIMB);
        } else {
            body.velocity.y += (target.sway.lane - body.at.y) * target.sway.stiffness * TICK_SECONDS;
        }
    }
}

pub fn fire(game: &mut StarRun, cues: &mut Vec<Cue>) {
    while let Some((from, kind)) = reload_next_gun(game) {
        let to_ship = game.ship.body.at - from;
        if to_ship.length() < POINT_BLANK {
            continue;
        }
        let aim = to_ship.normalize();
        let aside: i8 = match kind {
            Kind::Core => 2,
            Kind::Shooter if game.sector().rank() >= 2 => 1,
            _ => 0,
        };
        let (muzzle, speed) = (from + aim * kind.size().x / 2.0, game.tuning.bolt_speed.0 * game.pace());
        for step in -aside..=aside {
            let velocity = heading(f32::from(step) * FAN_STEP).rotate(aim) * speed;
            game.world.spawn(Body::new(muzzle, BOLT_SIZE).moving(velocity), Bolt);
        }
        cues.push(Cue::BoltFired(muzzle));
    }
}

/// Finds a gun that is ready, and starts its next reload.
fn reload_next_gun(game: &mut StarRun) -> Option<(Vec2, Kind)> {
    let pace = game.pace();
    let mut targets = game.world.query_mut::<(&Body, &mut Target)>().into_iter();
    let (body, gun) = targets.find(|(_, target)| target.kind.is_armed() && target.next_bolt <= game.now)?;
    let reload = if gun.kind.is_mounted() { game.tuning.turret_reload } else { game.tuning.shooter_reload };
    gun.next_bolt = game.now + ticks(reload.0 / pace * game.random.between(0.8, 1.2)).max(ticks(0.1));
    Some((body.at, gun.kind))
}

/// How long a strong asteroid will take to reach the left edge.
pub fn seconds_to_edge(asteroid: &Body) -> f32 {
    (asteroid.bounds().min.x - FIELD.min.x) / asteroid.velocity.x.abs().max(1.0)
}

/// The strong asteroid that will reach the left edge first.
pub fn most_urgent(game: &StarRun) -> Option<Body> {
    let mut targets = game.world.query::<(&Body, &Target)>();
    let asteroids = targets.iter().filter(|(_, target)| target.kind == Kind::StrongAsteroid);
    asteroids.map(|(body, _)| *body).min_by(|a, b| seconds_to_edge(a).total_cmp(&seconds_to_edge(b)))
}

pub fn watch_left_edge(game: &mut StarRun, cues: &mut Vec<Cue>) {
    let Some(asteroid) = most_urgent(game) else { return };
    let urgency = 1.0 - seconds_to_edge(&asteroid) / game.tuning.alarm.0;
    if asteroid.bounds().min.x <= FIELD.min.x {
        game.breached = true;
        cues.push(Cue::Breached(asteroid.at));
    } else if urgency >= 0.0 && game.now.is_multiple_of(ALARM_EVERY) {
        cues.push(Cue::Alarm { at: asteroid.at, urgency });
    }
}

/// Forgets whatever has gone out of sight.
pub fn leave(game: &mut StarRun) {
    let in_sight = |body: &Body| body.bounds().overlaps(Rect::CANVAS.grown(3.0));
    game.world.retain::<Target>(|body, _| in_sight(body));
    game.world.retain::<Bolt>(|body, _| in_sight(body));
    game.world.retain::<Shot>(|body, _| in_sight(body));
}
