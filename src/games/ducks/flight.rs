//! How ducks enter, fly, leave and fall.

use super::components::{Duck, Falling, Species};
use super::tuning::Tuning;
use super::{Cue, Ducks, HORIZON};
use crate::sim::{Body, CANVAS, Random, TICK_SECONDS, Tick, seconds, ticks, vec2};
use std::f32::consts::TAU;

/// The band of sky that a duck's centre stays in.
pub const CEILING: f32 = 30.0;
pub const FLOOR: f32 = 214.0;
/// How long a hit duck hangs in the air, so that the player sees the hit and a double click is harmless.
pub const STUN: Tick = ticks(0.28);
const GRAVITY: f32 = 620.0;
/// A darting duck's two speeds, as factors on its cruise.
const GLIDE_PACE: f32 = 0.55;
const DASH_PACE: f32 = 2.4;
/// The most that one dash climbs or drops.
const DASH_RISE: f32 = 70.0;

/// Sends a duck in from just beyond a random side.
pub fn launch(game: &mut Ducks, species: Species, cues: &mut Vec<Cue>) {
    let random = &mut game.random;
    let scale = game.level.scale * random.between(0.92, 1.08);
    let size = game.tuning.hit_size(scale);
    let speed = game.level.speed * random.between(0.88, 1.12);
    let (height, descent) = match species {
        Species::Mallard => {
            let [from, to] = [(); 2].map(|()| random.between(CEILING, FLOOR));
            (from, (to - from) * speed / (CANVAS.x + size.x))
        }
        Species::Shelduck => {
            let reach = random.between(38.0, 58.0);
            let height = random.between(CEILING + reach, FLOOR - reach);
            (height, random.pick(&[-reach, reach]) * TAU / game.tuning.swoop.0)
        }
        Species::Harlequin => (random.between(CEILING, FLOOR), 0.0),
    };
    let direction = random.pick(&[-1.0, 1.0]);
    let at = vec2((CANVAS.x - direction * (CANVAS.x + size.x)) / 2.0, height);
    let cruise = vec2(direction * speed, descent);
    game.world.spawn(Body::new(at, size).moving(cruise), Duck { species, scale, cruise, launched: game.now });
    cues.push(Cue::Entered { at, species });
}

pub fn steer(game: &mut Ducks) {
    for (body, duck) in game.world.query_mut::<(&mut Body, &Duck)>() {
        match duck.species {
            Species::Mallard => {}
            Species::Shelduck => {
                let turn = seconds(game.now - duck.launched) / game.tuning.swoop.0;
                body.velocity.y = duck.cruise.y * libm::cosf(turn * TAU);
            }
            Species::Harlequin => dart(body, duck, game.now, &game.tuning, &mut game.random),
        }
    }
}

/// How long `duck` will keep to its glide: zero during a dash, and `None` if it isn't the darting kind.
pub fn glide_left(duck: &Duck, now: Tick, tuning: &Tuning) -> Option<Tick> {
    (duck.species == Species::Harlequin).then(|| tuning.glide.ticks().saturating_sub(beat(duck, now, tuning)))
}

/// Ticks since its latest glide began.
fn beat(duck: &Duck, now: Tick, tuning: &Tuning) -> Tick {
    (now - duck.launched) % (tuning.glide.ticks() + tuning.dash.ticks())
}

fn dart(body: &mut Body, duck: &Duck, now: Tick, tuning: &Tuning, random: &mut Random) {
    let beat = beat(duck, now, tuning);
    if beat == 0 {
        body.velocity = duck.cruise * GLIDE_PACE;
    } else if beat == tuning.glide.ticks() {
        let goal = random.between((body.at.y - DASH_RISE).max(CEILING), (body.at.y + DASH_RISE).min(FLOOR));
        body.velocity = vec2(duck.cruise.x * DASH_PACE, (goal - body.at.y) / seconds(tuning.dash.ticks()));
    }
}

/// How far `duck` is from the side that it came in by.
pub fn crossed(body: &Body, duck: &Duck) -> f32 {
    if duck.cruise.x > 0.0 { body.at.x } else { CANVAS.x - body.at.x }
}

pub fn escape(game: &mut Ducks, cues: &mut Vec<Cue>) {
    game.world.retain::<Duck>(|body, duck| {
        let gone = crossed(body, duck) > CANVAS.x + body.size.x / 2.0;
        if gone {
            game.flock.escaped += 1;
            cues.push(Cue::Escaped(body.at));
        }
        !gone
    });
}

pub fn fall(game: &mut Ducks, cues: &mut Vec<Cue>) {
    game.world.retain::<Falling>(|body, falling| {
        if game.now - falling.since > STUN {
            body.velocity.y += GRAVITY * TICK_SECONDS;
        }
        let landed = body.at.y >= waterline(&falling.duck);
        if landed {
            cues.push(Cue::Splashed(body.at));
        }
        !landed
    });
}

/// Where the lake lies beneath `duck`. Nearer water is lower on screen.
pub fn waterline(duck: &Duck) -> f32 {
    HORIZON + 16.0 + duck.scale.min(1.3) * 28.0
}
