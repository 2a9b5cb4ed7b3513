//! How ducks enter, fly, leave and fall.

use super::campaign::components::Breaks;
use super::components::{Darts, Duck, Falling, Flying, Swoops, World};
use super::cues::Cue;
use super::dog::Dog;
use super::field::{CEILING, FLOOR, HORIZON};
use super::tuning::Level;
use coinop::ecs::Kind;
use coinop::ecs::hecs::{With, Without};
use coinop::sim::{Body, Tick, seconds, ticks};
use coinop::{CANVAS, Random, TICK_SECONDS, Vec2, vec2};
use std::f32::consts::TAU;

/// How long a hit duck hangs in the air, so that the player sees the hit and a double click is harmless.
pub const STUN: Tick = ticks(0.28);
const GRAVITY: f32 = 620.0;
/// A darting duck's two speeds, as factors on its cruise.
const GLIDE_PACE: f32 = 0.55;
const DASH_PACE: f32 = 2.4;
/// The most that one dash climbs or drops.
const DASH_RISE: f32 = 70.0;

/// Sends a duck in from just beyond a random side.
pub fn launch(
    world: &mut World,
    kind: Kind,
    level: &Level,
    random: &mut Random,
    now: Tick,
    cues: &mut Vec<Cue>,
) {
    let kinds = world.kinds();
    let scale = level.scale * random.between(0.92, 1.08);
    let size = kinds.get::<Body>(kind).map_or(Vec2::ZERO, |body| body.size) * scale;
    let speed = level.speed * random.between(0.88, 1.12);
    let (height, descent) = if let Some(Swoops(period)) = kinds.get(kind) {
        let reach = random.between(38.0, 58.0);
        let height = random.between(CEILING + reach, FLOOR - reach);
        (height, random.pick(&[-reach, reach]) * TAU / period.0)
    } else if kinds.get::<Darts>(kind).is_some() {
        (random.between(CEILING, FLOOR), 0.0)
    } else {
        let [from, to] = [(); 2].map(|()| random.between(CEILING, FLOOR));
        (from, (to - from) * speed / (CANVAS.x + size.x))
    };
    let direction = random.pick(&[-1.0, 1.0]);
    let at = vec2((CANVAS.x - direction * (CANVAS.x + size.x)) / 2.0, height);
    let cruise = vec2(direction * speed, descent);
    cues.push(Cue::Entered { at, call: kinds.get(kind).copied().unwrap_or_default() });
    let duck = Duck { scale, cruise, launched: now };
    world.build(kind).with(Body::new(at, size).moving(cruise)).with(duck).with(Flying).spawn();
}

pub fn is_sky_empty(world: &World) -> bool {
    world.count::<Flying>() + world.count::<Falling>() == 0
}

/// Ducks swoop and dart. Returns whether any has got across.
pub fn steer(world: &mut World, random: &mut Random, now: Tick) -> bool {
    type Flier<'a> = (&'a mut Body, &'a Duck, Option<&'a Swoops>, Option<&'a Darts>);
    let mut is_any_across = false;
    let changing_pace = world.select::<With<Flier, &Flying>>(|(body, duck, swoops, darts)| {
        if let Some(Swoops(period)) = swoops {
            let turn = seconds(now - duck.launched) / period.0;
            body.velocity.y = duck.cruise.y * libm::cosf(turn * TAU);
        }
        is_any_across |= is_across(body, duck);
        darts.is_some_and(|darts| darts.changes_pace(duck, now))
    });
    // In order, because a dash draws a random number.
    for id in changing_pace {
        if let Some((body, duck, darts)) = world.get_mut::<(&mut Body, &Duck, &Darts)>(id) {
            body.velocity = new_pace(body.at, duck, darts, random, now);
        }
    }
    is_any_across
}

impl Darts {
    /// How long `duck` will keep to its glide, which is zero during a dash.
    pub fn glide_left(&self, duck: &Duck, now: Tick) -> Tick {
        self.glide.ticks().saturating_sub(self.beat(duck, now))
    }

    fn changes_pace(&self, duck: &Duck, now: Tick) -> bool {
        [0, self.glide.ticks()].contains(&self.beat(duck, now))
    }

    /// Ticks since its latest glide began.
    fn beat(&self, duck: &Duck, now: Tick) -> Tick {
        (now - duck.launched) % (self.glide.ticks() + self.dash.ticks())
    }
}

/// The velocity for the glide or the dash that begins now.
fn new_pace(at: Vec2, duck: &Duck, darts: &Darts, random: &mut Random, now: Tick) -> Vec2 {
    if darts.beat(duck, now) == 0 {
        return duck.cruise * GLIDE_PACE;
    }
    let goal = random.between((at.y - DASH_RISE).max(CEILING), (at.y + DASH_RISE).min(FLOOR));
    vec2(duck.cruise.x * DASH_PACE, (goal - at.y) / seconds(darts.dash.ticks()))
}

/// How far `duck` is from the side that it came in by.
pub fn crossed(body: &Body, duck: &Duck) -> f32 {
    if duck.cruise.x > 0.0 { body.at.x } else { CANVAS.x - body.at.x }
}

fn is_across(body: &Body, duck: &Duck) -> bool {
    crossed(body, duck) > CANVAS.x + body.size.x / 2.0
}

/// Removes those that have got across, and counts them.
pub fn escape(world: &mut World, escaped: &mut u32, cues: &mut Vec<Cue>) {
    world.retain::<With<(&Body, &Duck), &Flying>>(|(body, duck)| {
        let is_gone = is_across(body, duck);
        if is_gone {
            *escaped += 1;
            cues.push(Cue::Escaped(body.at));
        }
        !is_gone
    });
}

pub fn fall(world: &mut World, dog: &mut Dog, now: Tick, cues: &mut Vec<Cue>) {
    world.retain::<Without<(&mut Body, &Kind, &Duck, &Falling), &Breaks>>(|(body, &kind, duck, falling)| {
        if now - falling.since > STUN {
            body.velocity.y += GRAVITY * TICK_SECONDS;
        }
        let has_landed = body.at.y >= waterline(duck);
        if has_landed {
            cues.push(Cue::Splashed(body.at));
            dog.fetch(body.at, kind, now);
        }
        !has_landed
    });
}

/// Where the lake lies beneath `duck`. Nearer water is lower on screen.
pub fn waterline(duck: &Duck) -> f32 {
    HORIZON + 16.0 + duck.scale.min(1.3) * 28.0
}
