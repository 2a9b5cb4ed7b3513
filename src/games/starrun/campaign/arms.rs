//! What a ship does with its powers: flying faster, trailing drones, and firing.

use super::super::components::{Ship, Shot, World};
use super::super::cues::Cue;
use super::super::field::SHIP_RANGE;
use super::super::info::FIRE;
use super::super::ship::{self, MUZZLE, Ships};
use super::super::tuning::{Rules, Tuning};
use super::components::{Arsenal, Drone, Skims};
use super::loadout::{Loadout, Power};
use super::terrain::{FLOOR, Terrain};
use coinop::ecs::hecs::With;
use coinop::ecs::{Health, Id, Weapon};
use coinop::sim::{Body, Seat, Tick};
use coinop::{Input, Rect, TICK_SECONDS, Vec2, vec2};

/// Above the meter.
pub const RANGE: Rect = Rect { min: SHIP_RANGE.min, max: vec2(SHIP_RANGE.max.x, FLOOR - 9.0) };
/// How far a drone lets the one before it get.
const TETHER: f32 = 27.0;
const DOUBLE_AIM: Vec2 = vec2(0.8, -0.6);
const MISSILE_AIM: Vec2 = vec2(0.6, 0.8);
/// Past this, no more are fired, so that no file can flood the field.
const MOST_SHOTS: usize = 96;

pub fn speed(loadout: &Loadout, tuning: &Tuning, rules: &Rules) -> f32 {
    tuning.ship_speed.0 + loadout.level(Power::Speed) as f32 * rules.speed_step.0
}

pub fn fly(world: &mut World, inputs: &[Input], tuning: &Tuning, rules: &Rules) -> Ships {
    let mut speeds = [0.0; Seat::MOST as usize];
    for (seat, loadout) in world.query_mut::<(&Seat, &Loadout)>() {
        speeds[seat.index()] = speed(loadout, tuning, rules);
    }
    ship::fly(world, inputs, RANGE, speeds)
}

fn drone_of(world: &mut World, seat: Seat, rank: u32) -> Option<Id> {
    world
        .query_mut::<(&Id, &Drone)>()
        .into_iter()
        .find(|(_, drone)| (drone.seat, drone.rank) == (seat, rank))
        .map(|(id, _)| *id)
}

/// Gives each ship as many drones as it has earned, and tows them as if on a rope.
pub fn trail_drones(world: &mut World) {
    for seat in Seat::first(world.count::<Ship>() as u32) {
        let parts = world.get_mut::<(&Body, &Health, &Loadout, &Arsenal)>(Id::of_seat(seat));
        let Some((body, hull, loadout, &Arsenal { drone: kind, .. })) = parts else { continue };
        let (mut leader, earned) = (body.at, if hull.is_dead() { 0 } else { loadout.level(Power::Drone) });
        for rank in 0..Power::Drone.top_level() {
            match (drone_of(world, seat, rank), rank < earned) {
                (Some(id), true) => {
                    let Some(body) = world.get_mut::<&mut Body>(id) else { continue };
                    body.at = leader + (body.at - leader).clamp_length_max(TETHER);
                    leader = body.at;
                }
                (Some(id), false) => world.despawn(id),
                (None, true) => {
                    leader += vec2(-0.8, 0.6) * TETHER;
                    world.build(kind).at(leader).with(Drone { seat, rank }).spawn();
                }
                (None, false) => {}
            }
        }
    }
}

/// Drones fire the main gun with their ship. The double and the missiles are the ship's alone.
pub fn fire(world: &mut World, inputs: &[Input], now: Tick, cues: &mut Vec<Cue>) {
    for (seat, _) in Seat::each(inputs).filter(|(_, input)| input.held(FIRE)) {
        let is_flooded = world.count::<Shot>() >= MOST_SHOTS;
        let parts = world
            .get_mut::<(&Body, &Health, &mut Ship, &mut Weapon, &mut Arsenal, &Loadout)>(Id::of_seat(seat));
        let Some((&Body { at, .. }, hull, ship, gun, arsenal, loadout)) = parts else { continue };
        if hull.is_dead() || is_flooded {
            continue;
        }
        let has_laser = loadout.level(Power::Laser) > 0;
        let main = if has_laser { &mut arsenal.laser } else { gun };
        let main = main.trigger(now).then_some(*main);
        let double =
            (loadout.level(Power::Double) > 0 && arsenal.double.trigger(now)).then_some(arsenal.double);
        let missiles = loadout.level(Power::Missile) as usize;
        let missile = (missiles > 0 && arsenal.missile.trigger(now)).then_some(arsenal.missile);
        if let Some(main) = main {
            ship.shots_fired += 1;
            cues.push(if has_laser { Cue::Heard("laser", at) } else { Cue::Fired(at + MUZZLE) });
            main.shoot(world, at + MUZZLE, Vec2::X).with(Shot(seat)).spawn();
            for drone in world.select::<&Drone>(|drone| drone.seat == seat) {
                let Some(Body { at, .. }) = world.get(drone) else { continue };
                main.shoot(world, at + MUZZLE, Vec2::X).with(Shot(seat)).spawn();
            }
        }
        double
            .into_iter()
            .for_each(|double| _ = double.shoot(world, at, DOUBLE_AIM).with(Shot(seat)).spawn());
        if let Some(missile) = missile {
            for aim in [MISSILE_AIM, MISSILE_AIM * vec2(1.0, -1.0)].into_iter().take(missiles) {
                missile.shoot(world, at, aim).with(Shot(seat)).spawn();
            }
            cues.push(Cue::Heard("missile", at));
        }
    }
}

/// A missile levels out on its floor or ceiling, and dives again where that falls away. A rise stops it.
pub fn skim(world: &mut World, terrain: &Terrain) {
    for body in world.query_mut::<With<&mut Body, &Skims>>() {
        let (speed, down) = (body.velocity.length(), body.velocity.y.signum());
        let is_level = terrain.is_solid(body.at + Vec2::Y * down * 8.0);
        // A trace of its dive is how it remembers which way is down.
        let aim = if is_level { vec2(1.0, TICK_SECONDS * TICK_SECONDS) } else { MISSILE_AIM };
        body.velocity = aim * vec2(speed, speed * down);
    }
}
