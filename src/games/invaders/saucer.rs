//! The saucer that crosses above the rack, and its secret.

use super::cannon;
use super::components::{Bomb, Saucer, World};
use super::cues::Cue;
use super::tuning::Tuning;
use coinop::ecs::{Kind, Weapon};
use coinop::sim::{Body, Tick, ticks};
use coinop::{CANVAS, Random, Vec2, vec2};

const HEIGHT: f32 = 38.0;
const HUM_TICKS: Tick = ticks(0.3);
const PRIZES: [u32; 3] = [50, 100, 150];
const SECRET_PRIZE: u32 = 300;
const FIRST_SECRET_SHOT: u32 = 23;
const SECRET_SHOT_GAP: u32 = 15;

/// When the next one is due.
pub fn schedule(random: &mut Random, tuning: &Tuning, now: Tick) -> Tick {
    let [least, most] = tuning.ufo_gap;
    now + ticks(random.between(least.0, most.0))
}

/// Sends one in from a random side if it is `due`, and none is there.
pub fn launch(
    world: &mut World,
    kind: Kind,
    due: &mut Tick,
    random: &mut Random,
    tuning: &Tuning,
    now: Tick,
) {
    if now < *due || world.count::<Saucer>() > 0 {
        return;
    }
    let direction = random.pick(&[-1.0, 1.0]);
    world
        .build(kind)
        .edit(|body: &mut Body| {
            body.teleport(vec2((CANVAS.x - direction * (CANVAS.x + body.size.x)) / 2.0, HEIGHT))
        })
        .moving(Vec2::X * direction * tuning.ufo_speed.0)
        .edit(|weapon: &mut Weapon| weapon.ready = now + weapon.reload.ticks())
        .with(Saucer)
        .spawn();
    *due = schedule(random, tuning, now);
}

/// It hums, may fire, and leaves at the far side.
pub fn patrol(world: &mut World, random: &mut Random, tuning: &Tuning, now: Tick, cues: &mut Vec<Cue>) {
    let Some(&id) = world.members::<Saucer>().first() else { return };
    let Some((&Body { at, size, .. }, weapon)) = world.get_mut::<(&Body, Option<&mut Weapon>)>(id) else {
        return;
    };
    if now.is_multiple_of(HUM_TICKS) {
        cues.push(Cue::SaucerHummed(at));
    }
    if let Some(weapon) = weapon
        && weapon.trigger(now)
        && random.chance(tuning.ufo_aggression.0)
    {
        let weapon = *weapon;
        let aim = (cannon::nearest(world, at.x) - at).normalize_or(Vec2::Y);
        weapon.shoot(world, at, aim).with(Bomb).spawn();
        cues.push(Cue::Bombed(at));
    }
    if !(-size.x..CANVAS.x + size.x).contains(&at.x) {
        world.despawn(id);
    }
}

/// Whether this shot of the wave is one that pays the most.
pub fn is_secret(shot_number: u32) -> bool {
    shot_number.checked_sub(FIRST_SECRET_SHOT).is_some_and(|later| later.is_multiple_of(SECRET_SHOT_GAP))
}

/// What the saucer pays when hit by this shot of the wave.
pub fn prize(shot_number: u32, random: &mut Random) -> u32 {
    if is_secret(shot_number) { SECRET_PRIZE } else { random.pick(&PRIZES) }
}
