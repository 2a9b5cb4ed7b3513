//! Classic's bot: a hunter with human limits. It sees each duck as it was a moment ago, guesses where it is now, and
//! brings an unsteady hand to bear on the guess.

use super::super::components::{Darts, Duck, Flying};
use super::super::peg::Peg;
use super::super::state::Ducks;
use super::super::{flight, rivalry};
use super::hand::{Hand, tremor};
use coinop::ecs::Id;
use coinop::sim::{Body, Seat, Tick, seconds, ticks};
use coinop::{Action, CANVAS, Input, Random, TICK_SECONDS, Vec2, vec2};
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// It looks this often, and acts on the oldest of the last few looks: one from 0.20 to 0.25 s ago.
const GLANCE: Tick = ticks(0.05);
const GLANCES: usize = 5;
/// The least and the most seconds from choosing a duck to trusting the aim.
const PATIENCE: [f32; 2] = [0.55, 0.9];
const HAND: Hand = Hand { gain: 11.0, top_speed: 1100.0 };
/// It fires when the crosshair is this near to where it means it to be.
const CLOSE_ENOUGH: f32 = 4.0;
/// The standard deviation of its aim at a duck that hangs still, and what each unit of speed adds.
const TREMOR: f32 = 4.0;
const TREMOR_PER_SPEED: f32 = 0.02;
/// How far across the sky a duck is worth a shot: well in, and not about to leave.
const RANGE: Range<f32> = 110.0..CANVAS.x - 40.0;
const REST: Vec2 = vec2(360.0, 130.0);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Memory {
    hand: Vec2,
    quarry: Option<Quarry>,
}

impl Default for Memory {
    fn default() -> Self {
        Self { hand: REST, quarry: None }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Quarry {
    id: Id,
    /// Oldest first.
    sightings: [Option<Sighting>; GLANCES],
    error: Vec2,
    ready: Tick,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Sighting {
    when: Tick,
    at: Vec2,
    velocity: Vec2,
    /// For a darting duck, whose rhythm can be learnt.
    glide_left: Option<Tick>,
}

pub fn play(game: &Ducks, seat: Seat, memory: &mut Memory) -> Input {
    if game.now.is_multiple_of(GLANCE) {
        glance(game, seat, memory);
    }
    let known = memory.quarry.as_ref().and_then(|quarry| Some((quarry, quarry.sightings[0]?)));
    let Some((quarry, seen)) = known else {
        let peg = Peg::of(&game.world, Id::of_seat(seat));
        let rest = if peg.is_alone() { REST } else { vec2(peg.feet().x, REST.y) };
        memory.hand = memory.hand.lerp(rest, 0.6 * TICK_SECONDS);
        return Input::default().at(memory.hand);
    };
    let age = game.now.saturating_sub(seen.when);
    let goal = seen.at + seen.velocity * seconds(age) + quarry.error;
    memory.hand = HAND.swing(memory.hand, goal, seen.velocity);

    let input = Input::default().at(memory.hand);
    let steady = seen.glide_left.is_none_or(|left| left > age);
    if steady && game.now >= quarry.ready && memory.hand.distance(goal) < CLOSE_ENOUGH {
        memory.quarry = None;
        return input.press(Action::CLICK);
    }
    input
}

fn glance(game: &Ducks, seat: Seat, memory: &mut Memory) {
    let mut ducks = game.world.query::<(&Id, &Body, &Duck)>().with::<&Flying>();
    let is_armed = !game.hunter(seat).1.is_dead();
    let in_range =
        ducks.iter().filter(|(_, body, duck)| is_armed && RANGE.contains(&flight::crossed(body, duck)));
    // It stays with its duck, and otherwise takes the nearest that no partner is nearer to.
    let followed = memory.quarry.as_ref().map(|quarry| quarry.id);
    let effort = |id: Id, body: &Body| {
        let is_anothers = rivalry::is_anothers(&game.world, seat, id, body.at);
        (is_anothers, Some(id) != followed, body.at.distance(memory.hand) as u32, id)
    };
    let Some((&id, body, duck)) = in_range.min_by_key(|(id, body, _)| effort(**id, body)) else {
        memory.quarry = None;
        return;
    };
    memory.quarry.take_if(|quarry| quarry.id != id);
    let quarry = memory.quarry.get_or_insert_with(|| choose(id, duck, seat, game.now));
    let glide_left = game.world.get::<Darts>(id).map(|darts| darts.glide_left(duck, game.now));
    quarry.sightings.rotate_left(1);
    quarry.sightings[GLANCES - 1] =
        Some(Sighting { when: game.now, at: body.at, velocity: body.velocity, glide_left });
}

fn choose(id: Id, duck: &Duck, seat: Seat, now: Tick) -> Quarry {
    // Seeded from the duck, the seat and the moment, so that no two hunters have the same nerves.
    let mut nerves =
        Random::new(u64::from(duck.scale.to_bits()) << 32 | u64::from(now + seat.index() as u32));
    let error = tremor(&mut nerves) * (TREMOR + TREMOR_PER_SPEED * duck.cruise.x.abs());
    let ready = now + ticks(nerves.between(PATIENCE[0], PATIENCE[1]));
    Quarry { id, sightings: [None; GLANCES], error, ready }
}
