//! Several hunters after the same birds: who shoots first, whose each hit was, and who was only just too late.

use super::campaign::components::Sights;
use super::components::{Claim, Hunter, World};
use super::field::covers;
use super::peg;
use coinop::ecs::{Health, Id};
use coinop::sim::{Body, Seat, Tick, seconds, ticks};
use coinop::{Action, Input, TICK_SECONDS, Vec2};
use smallvec::SmallVec;

/// A hit may come to light 0.2 s late over a network, and a finger takes about 0.3 s more to stop.
pub const TOO_LATE: Tick = ticks(0.5);
/// How long a claim stays, so that its points can be read.
pub const CLAIM_TICKS: Tick = ticks(0.9);
/// By how many units a late shot may be wide, and how many more for each second that the bird might have swerved.
const LEEWAY: [f32; 2] = [14.0, 40.0];

/// Those who pull the trigger on this tick, in the order that their shots land. Whoever has fewer points is
/// first, and between equals it goes round with the clock.
pub fn firing_order(world: &World, inputs: &[Input], now: Tick) -> SmallVec<[Seat; Seat::MOST as usize]> {
    let firing = Seat::each(inputs).filter(|(_, input)| input.pressed(Action::CLICK));
    let mut order: SmallVec<_> = firing.map(|(seat, _)| seat).collect();
    order.sort_unstable_by_key(|&seat: &Seat| {
        (points(world, seat), (seat.index() + now as usize) % inputs.len().min(Seat::MOST as usize))
    });
    order
}

pub fn points(world: &World, seat: Seat) -> u32 {
    world.get::<Hunter>(Id::of_seat(seat)).map_or(0, |hunter| hunter.points)
}

/// Notes that `hunter` has just hit `body`, if there is anybody to be late for it.
pub fn claim(world: &mut World, hunter: Id, body: Body, points: u32, now: Tick) {
    if let Some(by) = world.get(hunter).filter(|_| peg::guns(world) > 1) {
        let course = (body.at - body.was) / TICK_SECONDS;
        world.spawn((Claim { by, at: body.at, course, size: body.size, points, since: now },));
    }
}

pub fn forget_claims(world: &mut World, now: Tick) {
    if world.count::<Claim>() > 0 {
        world.retain::<&Claim>(|claim| now.saturating_sub(claim.since) < CLAIM_TICKS);
    }
}

/// Whether `aim` is on something that another has only just hit, anywhere along the way that it would have flown.
pub fn is_late(world: &World, seat: Seat, aim: Vec2, now: Tick) -> bool {
    world.query::<&Claim>().iter().any(|claim| {
        let age = now.saturating_sub(claim.since);
        let way = claim.course * seconds(age);
        let along = ((aim - claim.at).dot(way) / way.length_squared().max(1.0)).clamp(0.0, 1.0);
        let size = claim.size + 2.0 * (LEEWAY[0] + LEEWAY[1] * seconds(age));
        claim.by != seat && age <= TOO_LATE && covers(&Body::new(claim.at + way * along, size), aim)
    })
}

/// Whether the sights of another who has bullets are nearer to a target. Bots leave such a one for later.
pub fn is_anothers(world: &World, seat: Seat, Id(target): Id, at: Vec2) -> bool {
    let guns = peg::guns(world);
    guns > 1 && {
        let mut hunters = world.query::<(&Seat, &Sights, &Health)>();
        let armed = hunters.iter().filter(|(.., bullets)| !bullets.is_dead());
        let turn = |seat: &Seat| (seat.index() + target as usize) % guns as usize;
        let nearest = armed.min_by_key(|(seat, sights, _)| (sights.at.distance(at) as u32, turn(seat)));
        nearest.is_some_and(|(&nearest, ..)| nearest != seat)
    }
}
