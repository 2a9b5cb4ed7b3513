//! How targets move, shoot and leave.

use super::components::{Bolt, Breaches, Chases, Fan, Shot, Sway, Target, World};
use super::cues::Cue;
use super::field::{FIELD, MOST_ENTITIES};
use super::sector::Sector;
use super::ship::Ships;
use super::tuning::Tuning;
use coinop::ecs::Weapon;
use coinop::ecs::hecs::{Or, With};
use coinop::sim::{Body, Tick, move_towards, ticks};
use coinop::{Random, Rect, TICK_SECONDS, heading};

/// The angle between the bolts of one volley.
const FAN_STEP: f32 = 0.24;
/// A gun this close holds its fire, since nobody could dodge it.
const POINT_BLANK: f32 = 60.0;
const ALARM_EVERY: Tick = ticks(0.5);

pub fn sway(world: &mut World) {
    for (body, sway) in world.query_mut::<With<(&mut Body, &Sway), &Target>>() {
        body.velocity.y += (sway.lane - body.at.y) * sway.stiffness * TICK_SECONDS;
    }
}

pub fn chase(world: &mut World, ships: &Ships) {
    for (body, Chases(climb)) in world.query_mut::<With<(&mut Body, &Chases), &Target>>() {
        body.velocity.y =
            move_towards(0.0, ships.nearest(body.at).y - body.at.y, body.velocity.x.abs() * climb.0);
    }
}

/// Every target whose weapon is ready fires at the nearest ship, and takes an uneven time to reload.
pub fn fire(
    world: &mut World,
    ships: &Ships,
    random: &mut Random,
    pace: f32,
    now: Tick,
    cues: &mut Vec<Cue>,
) {
    for id in world.select::<With<&Weapon, &Target>>(|weapon| weapon.is_ready(now)) {
        let Some((&body, weapon, fan)) = world.get_mut::<(&Body, &mut Weapon, Option<&Fan>)>(id) else {
            continue;
        };
        let gun = weapon.hastened(pace);
        weapon.ready = now + ticks(gun.reload.0 * random.between(0.8, 1.2)).max(ticks(0.1));
        let fan = fan.filter(|fan| Sector::at(now).number() >= fan.from_sector.0);
        let each_side = fan.map_or(0, |fan| fan.each_side.0 as i8);
        let to_ship = ships.nearest(body.at) - body.at;
        if to_ship.length() < POINT_BLANK || world.len() >= MOST_ENTITIES {
            continue;
        }
        let aim = to_ship.normalize();
        let muzzle = body.at + aim * body.size.x / 2.0;
        for step in -each_side..=each_side {
            gun.shoot(world, muzzle, heading(f32::from(step) * FAN_STEP).rotate(aim)).with(Bolt).spawn();
        }
        cues.push(Cue::BoltFired(muzzle));
    }
}

/// How long it will take to reach the left edge.
pub fn seconds_to_edge(body: &Body) -> f32 {
    (body.bounds().min.x - FIELD.min.x) / body.velocity.x.abs().max(1.0)
}

/// Of the targets that mustn't reach the left edge, the one that will first.
pub fn most_urgent(world: &World) -> Option<Body> {
    let mut threats = world.query::<With<&Body, (&Breaches, &Target)>>();
    threats.iter().copied().min_by(|a, b| seconds_to_edge(a).total_cmp(&seconds_to_edge(b)))
}

/// Sounds the alarm, and returns whatever has got through.
pub fn watch_left_edge(world: &World, tuning: &Tuning, now: Tick, cues: &mut Vec<Cue>) -> Option<Body> {
    let threat = most_urgent(world)?;
    let (urgency, is_through) =
        (1.0 - seconds_to_edge(&threat) / tuning.alarm.0, threat.bounds().min.x <= FIELD.min.x);
    if is_through {
        cues.push(Cue::Breached(threat.at));
    } else if urgency >= 0.0 && now.is_multiple_of(ALARM_EVERY) {
        cues.push(Cue::Alarm { at: threat.at, urgency });
    }
    is_through.then_some(threat)
}

/// Forgets whatever has flown out of sight.
pub fn leave(world: &mut World) {
    world.retain::<With<&Body, Or<&Target, Or<&Bolt, &Shot>>>>(|body| {
        body.bounds().overlaps(Rect::CANVAS.grown(3.0))
    });
}
