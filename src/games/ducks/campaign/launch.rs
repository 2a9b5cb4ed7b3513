//! Turns a script's flights into targets, and sends each off when it is due.

use super::super::components::{Call, Duck, Flying, Swoops, World};
use super::super::cues::Cue;
use super::super::dog::Dog;
use super::components::{Incoming, Lobbed, Orbits, Scatters, Spared, Stays, Surfaces, Tows, Waiting};
use super::context::Level;
use super::script::{Flight, Shape};
use coinop::ecs::hecs::Satisfies;
use coinop::ecs::{Id, Kind, Parent};
use coinop::sim::{Body, Real, Tick, seconds, ticks};
use coinop::{CANVAS, Random, Vec2, heading, vec2};
use std::f32::consts::TAU;

/// Whatever a file asks for.
pub const MOST_FLIERS: usize = 64;
/// How long before a bird comes up that the dog has its scent, or that its bubbles show.
pub const NOTICE: Tick = ticks(1.5);
/// How far a swooping duck dives.
const SWOOP: f32 = 42.0;
/// How far the seed may move a flock up or down.
const SHIFT: f32 = 9.0;
const GOLDEN_ANGLE: f32 = 2.399_963;

/// What the seed does to a flock. It is the same for all of it, so that birds still cross where they should.
#[derive(Clone, Copy)]
pub struct Variation {
    is_mirrored: bool,
    shift: f32,
}

impl Variation {
    pub fn draw(random: &mut Random) -> Self {
        Self { is_mirrored: random.chance(0.5), shift: random.between(-SHIFT, SHIFT) }
    }

    fn apply(self, point: Vec2) -> Vec2 {
        vec2(if self.is_mirrored { CANVAS.x - point.x } else { point.x }, point.y)
    }
}

pub fn schedule(world: &mut World, flight: &Flight, variation: Variation, level: Level, now: Tick) {
    let kinds = world.kinds();
    let is_fixed = kinds.get::<Orbits>(flight.kind).is_some() || kinds.get::<Surfaces>(flight.kind).is_some();
    let (has_leader, tows) = (kinds.get::<Scatters>(flight.kind).is_some(), kinds.get(flight.kind).copied());
    let shift = Vec2::Y * if is_fixed { 0.0 } else { variation.shift };
    let mut leader = None;
    for number in 0..flight.count.0 {
        let from = Real::point(flight.from) + offset(flight, number) + shift;
        let turn = flight.fan.0 * (number as f32 - (flight.count.0 - 1) as f32 / 2.0);
        let way = heading(turn.to_radians()).rotate(Real::point(flight.to) - Real::point(flight.from));
        let [from, to] = [from, from + way].map(|point| variation.apply(point));
        let due = now + level.ticks(flight.at.0 + flight.gap.0 * number as f32);
        let waiting = Waiting { due, is_flushed: flight.flushed };
        let Some(id) = place(world, flight.kind, [from, to], flight.speed.0, waiting, level) else { return };
        if has_leader {
            leader.into_iter().for_each(|leader| world.insert(id, (Parent(leader),)));
            leader = leader.or(Some(id));
        }
        if let Some(Tows { kind, rope }) = tows {
            let behind = (from - to).normalize_or_zero() * rope.0 * level.scale + Vec2::Y * 8.0;
            let towed = place(world, kind, [from + behind, to + behind], flight.speed.0, waiting, level);
            towed.into_iter().for_each(|towed| world.insert(towed, (Parent(id),)));
        }
    }
}

fn offset(flight: &Flight, number: u32) -> Vec2 {
    let step = Real::point(flight.step);
    match flight.shape {
        Shape::File => step * number as f32,
        Shape::Vee => step * number.div_ceil(2) as f32 * vec2(1.0, [-1.0, 1.0][number as usize % 2]),
        Shape::Bunch => heading(number as f32 * GOLDEN_ANGLE) * step * (number as f32).sqrt() * 0.62,
    }
}

/// Puts one in waiting, if there is room.
pub fn place(
    world: &mut World,
    kind: Kind,
    [from, to]: [Vec2; 2],
    speed: f32,
    waiting: Waiting,
    level: Level,
) -> Option<Id> {
    if world.count::<Waiting>() + world.count::<Flying>() >= MOST_FLIERS {
        return None;
    }
    let (kinds, way) = (world.kinds(), to - from);
    let cruise = if let Some(Lobbed(gravity)) = kinds.get(kind) {
        let climb = (2.0 * way.y.abs().max(10.0) / gravity.0).sqrt();
        vec2(way.x / climb, -gravity.0 * climb) * level.pace
    } else if let (Some::<&Incoming>(_), Some(Stays(time))) = (kinds.get(kind), kinds.get(kind)) {
        way / seconds(level.ticks(time.0).max(1))
    } else if let Some(Swoops(period)) = kinds.get(kind) {
        vec2(way.x.signum() * speed * level.pace, way.y.signum() * SWOOP * TAU / period.0)
    } else {
        // Never quite none, since it also says which way a target faces.
        way.normalize_or(Vec2::X) * speed.max(0.01) * level.pace
    };
    let duck = Duck { scale: level.scale, cruise, launched: waiting.due };
    let target = world.build(kind).at(from).edit(|body: &mut Body| body.size *= level.scale);
    Some(target.edit(|orbits: &mut Orbits| orbits.hub = Some(from)).with(duck).with(waiting).spawn())
}

/// How many are still to be bagged or to get away.
pub fn targets_left(world: &World) -> u32 {
    let mut birds = world.query::<(&Duck, Satisfies<&Waiting>, Satisfies<&Flying>)>().without::<&Spared>();
    birds.iter().filter(|(_, is_waiting, is_flying)| is_waiting | is_flying).count() as u32
}

pub fn admit(world: &mut World, dog: &mut Dog, now: Tick, cues: &mut Vec<Cue>) {
    let due = world.select::<(&Body, &Waiting, Satisfies<&Surfaces>)>(|(body, waiting, surfaces)| {
        if waiting.is_flushed && waiting.due <= now + NOTICE {
            dog.flush(body.at.x, waiting.due, now);
        }
        if surfaces && waiting.due == now + NOTICE {
            cues.push(Cue::Heard("bubble", body.at));
        }
        waiting.due <= now
    });
    let mut called = None;
    for id in due {
        world.exchange::<(Waiting,)>(id, (Flying,));
        let Some((body, duck, orbits, call)) =
            world.get_mut::<(&mut Body, &Duck, Option<&Orbits>, Option<&Call>)>(id)
        else {
            continue;
        };
        body.velocity = if orbits.is_some() { Vec2::ZERO } else { duck.cruise };
        // One call serves for all that set off together.
        if let Some(&call) = call.filter(|&&call| called.replace(call) != Some(call)) {
            cues.push(Cue::Entered { at: body.at, call });
        }
        if world.has::<Surfaces>(id) {
            cues.extend(world.get::<Body>(id).map(|body| Cue::Splashed(body.at + Vec2::Y * 12.0)));
        }
    }
}
