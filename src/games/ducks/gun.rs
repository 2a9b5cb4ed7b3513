//! What a click does.

use super::components::{Duck, Falling, Flying, Hunter, Plumage, Points, World};
use super::cues::Cue;
use super::field::covers;
use super::flock::Flock;
use super::peg::Peg;
use super::rivalry;
use super::tally::{Loss, Tally};
use coinop::ecs::health::{self, Blow};
use coinop::ecs::{Health, Id};
use coinop::sim::{Body, Tick};
use coinop::{Input, Rect, Vec2, palette, vec2};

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
    for seat in rivalry::firing_order(world, inputs, now) {
        let hunter = Id::of_seat(seat);
        let Some(aim) = fire(world, hunter, seat.input(inputs).pointer(), now, cues) else { continue };
        if let Some(duck) = frontmost(world, aim) {
            if health::strike(world, duck, 1, now) == Blow::Killed {
                bag(world, hunter, duck, flock, tally, now, cues);
            } else {
                cues.push(Cue::Winged(aim));
            }
        } else if rivalry::is_late(world, seat, aim, now) {
            cues.push(Cue::Late(aim, Peg::of(world, hunter)));
        } else if !world.query::<(&Body, &Falling)>().iter().any(|(body, _)| covers(body, aim)) {
            lose_bullet(world, hunter, aim, Loss::Miss, tally, now, cues);
        }
    }
}

/// Pulls the trigger. Returns `aim` if that makes a shot.
pub fn fire(world: &mut World, hunter: Id, aim: Vec2, now: Tick, cues: &mut Vec<Cue>) -> Option<Vec2> {
    let peg = Peg::of(world, hunter);
    let (record, bullets) = world.get_mut::<(&mut Hunter, &Health)>(hunter)?;
    // The margin admits a pointer that rests against the right or the bottom edge.
    if !Rect::CANVAS.grown(0.5).contains(aim) {
        return None;
    }
    if bullets.is_dead() {
        cues.extend((!peg.is_alone()).then_some(Cue::Clicked(aim, peg)));
        return None;
    }
    record.last_shot = Some(now);
    cues.push(Cue::Fired(aim, peg));
    Some(aim)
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
    let Some(body @ Body { at, .. }) = world.get(duck) else { return };
    let by = Peg::of(world, hunter);
    rivalry::claim(world, hunter, body, points, now);
    knock_down(world, duck, now);
    // Ids are in the checksum, and a falling duck's counts from the hit.
    world.renumber(duck);

    let Some(record) = world.get_mut::<&mut Hunter>(hunter) else { return };
    record.count_hit(points, now);
    tally.add(points);
    flock.hit += 1;
    cues.push(Cue::Hit { at, colour, points, streak: record.streak, by });
    if flock.hit == flock.level.quota {
        cues.push(Cue::QuotaMet);
    }
}

pub fn knock_down(world: &mut World, duck: Id, now: Tick) {
    if let Some((body, &Duck { cruise, .. })) = world.get_mut::<(&mut Body, &Duck)>(duck) {
        body.velocity = vec2(cruise.x * DRIFT, 0.0);
    }
    world.exchange::<(Flying,)>(duck, (Falling { since: now },));
}

pub fn lose_bullet(
    world: &mut World,
    hunter: Id,
    at: Vec2,
    loss: Loss,
    tally: &mut Tally,
    now: Tick,
    cues: &mut Vec<Cue>,
) {
    let by = Peg::of(world, hunter);
    let Some((record, bullets)) = world.get_mut::<(&mut Hunter, &mut Health)>(hunter) else { return };
    record.misses += u32::from(loss.is_a_shot());
    record.streak = 0;
    bullets.hurt(1, now);
    cues.push(Cue::Missed { at, loss, bullets: bullets.left, by });
    tally.last_loss = loss;
    tally.out_of_bullets = health::all_seats_are_dead(world);
}

/// Returns a bullet, if one is missing.
pub fn reload(world: &mut World, hunter: Id, cues: &mut Vec<Cue>) {
    let peg = Peg::of(world, hunter);
    if let Some(bullets) = world.get_mut::<&mut Health>(hunter).filter(|bullets| bullets.left < bullets.full)
    {
        bullets.left += 1;
        cues.push(Cue::Reloaded(bullets.left, peg));
    }
}

pub fn reload_all(world: &mut World, cues: &mut Vec<Cue>, is_due: impl Fn(&Health) -> bool) {
    for hunter in world.select::<(&Health, &Hunter)>(|(bullets, _)| is_due(bullets)) {
        reload(world, hunter, cues);
    }
}
