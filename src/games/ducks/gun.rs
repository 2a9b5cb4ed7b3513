//! What a click does.

use super::components::{Duck, Falling, Flying, Hunter, Plumage, Points, World};
use super::cues::Cue;
use super::flock::Flock;
use super::tally::Tally;
use coinop::ecs::health::{self, Blow};
use coinop::ecs::{Health, Id};
use coinop::sim::{Body, Seat, Tick};
use coinop::{Action, Input, Rect, Vec2, palette, vec2};

/// The share of its speed that a duck keeps when hit.
const DRIFT: f32 = 0.12;

pub fn shoot(
    world: &mut World,
    inputs: &[Input],
    flock: &mut Flock,
    tally: &mut Tally,
    now: Tick,
    cues: &mut Vec<Cue>,
) {
    for (seat, input) in Seat::each(inputs).filter(|(_, input)| input.pressed(Action::CLICK)) {
        let (hunter, aim) = (Id::of_seat(seat), input.pointer());
        let Some((record, bullets)) = world.get_mut::<(&mut Hunter, &Health)>(hunter) else { continue };
        // The margin admits a pointer that rests against the right or the bottom edge.
        if bullets.is_dead() || !Rect::CANVAS.grown(0.5).contains(aim) {
            continue;
        }
        record.last_shot = Some(now);
        cues.push(Cue::Fired(aim));
        if let Some(duck) = frontmost(world, aim) {
            if health::strike(world, duck, 1, now) == Blow::Killed {
                bag(world, hunter, duck, flock, tally, now, cues);
            } else {
                cues.push(Cue::Winged(aim));
            }
        } else if !world.query::<(&Body, &Falling)>().iter().any(|(body, _)| covers(body, aim)) {
            miss(world, hunter, aim, tally, now, cues);
        }
    }
}

/// Sorts ducks from back to front, for the gun and the view alike. Positive reals sort as their bits do.
pub fn depth(id: Id, duck: &Duck) -> (u32, Id) {
    (duck.scale.to_bits(), id)
}

fn frontmost(world: &World, aim: Vec2) -> Option<Id> {
    let mut ducks = world.query::<(&Id, &Body, &Duck)>().with::<&Flying>();
    let under_aim = ducks.iter().filter(|(_, body, _)| covers(body, aim));
    under_aim.max_by_key(|(id, _, duck)| depth(**id, duck)).map(|(&id, ..)| id)
}

/// Whether `point` is in the oval that fills the body's box.
fn covers(body: &Body, point: Vec2) -> bool {
    ((point - body.at) / (body.size / 2.0)).length_squared() <= 1.0
}

fn bag(
    world: &mut World,
    hunter: Id,
    duck: Id,
    flock: &mut Flock,
    tally: &mut Tally,
    now: Tick,
    cues: &mut Vec<Cue>,
) {
    let points = world.get(duck).map_or(0, |Points(points)| points.0);
    let colour = world.get::<Plumage>(duck).map_or(palette::WHITE, |plumage| plumage.colour);
    let Some((body, &Duck { cruise, .. })) = world.get_mut::<(&mut Body, &Duck)>(duck) else { return };
    body.velocity = vec2(cruise.x * DRIFT, 0.0);
    let at = body.at;
    world.exchange::<(Flying,)>(duck, (Falling { since: now },));
    // Ids are in the checksum, and a falling duck's counts from the hit.
    world.renumber(duck);

    let Some(record) = world.get_mut::<&mut Hunter>(hunter) else { return };
    record.hits += 1;
    record.streak += 1;
    record.longest_streak = record.longest_streak.max(record.streak);
    record.last_hit = Some(now);
    tally.score = tally.score.saturating_add(points);
    flock.hit += 1;
    cues.push(Cue::Hit { at, colour, points, streak: record.streak });
    if flock.hit == flock.level.quota {
        cues.push(Cue::QuotaMet);
    }
}

fn miss(world: &mut World, hunter: Id, aim: Vec2, tally: &mut Tally, now: Tick, cues: &mut Vec<Cue>) {
    let Some((record, bullets)) = world.get_mut::<(&mut Hunter, &mut Health)>(hunter) else { return };
    record.misses += 1;
    record.streak = 0;
    bullets.hurt(1, now);
    cues.push(Cue::Missed { at: aim, bullets: bullets.left });
    tally.out_of_bullets = health::all_seats_are_dead(world);
}
