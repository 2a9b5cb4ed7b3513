//! The players: moving, firing, dying and coming back.

use super::components::{Cannon, Shot, World};
use super::cues::Cue;
use super::field::{GROUND, LEFT_EDGE, RIGHT_EDGE};
use super::info::{FIRE, LEFT, RIGHT};
use super::tally::{Defeat, Tally};
use super::tuning::Tuning;
use coinop::ecs::{Health, Id, Invulnerable, Kind, Weapon, health};
use coinop::sim::{Body, Seat, Tick, ticks};
use coinop::{CANVAS, Input, Vec2, vec2};

const VANISH_TICKS: Tick = ticks(0.5);

impl Cannon {
    pub fn is_present(&self, lives: &Health, now: Tick) -> bool {
        !lives.is_dead() && now >= self.returns
    }
}

/// Stands a cannon on the ground for each seat, evenly spaced.
pub fn deploy(world: &mut World, kind: Kind, players: u32) {
    for seat in Seat::first(players) {
        let x = CANVAS.x * (seat.index() + 1) as f32 / (players + 1) as f32;
        let stand = |body: &mut Body| body.teleport(vec2(x, GROUND - body.size.y / 2.0));
        world
            .build(kind)
            .seat(seat)
            .edit(stand)
            .with(Cannon::default())
            .with(Invulnerable::default())
            .spawn();
    }
}

pub fn steer(world: &mut World, inputs: &[Input], tuning: &Tuning, now: Tick) {
    for (seat, body, cannon, lives) in world.query_mut::<(&Seat, &mut Body, &Cannon, &Health)>() {
        let direction =
            if cannon.is_present(lives, now) { seat.input(inputs).axis(LEFT, RIGHT) } else { 0.0 };
        body.velocity.x = direction * tuning.cannon_speed.0;
        body.advance();
        body.at.x = body.at.x.clamp(LEFT_EDGE, RIGHT_EDGE);
    }
}

/// Each cannon has one shot in the air at a time.
pub fn fire(world: &mut World, inputs: &[Input], tally: &mut Tally, now: Tick, cues: &mut Vec<Cue>) {
    for (seat, _) in Seat::each(inputs).filter(|(_, input)| input.held(FIRE)) {
        let is_own = |&shot: &Id| world.get::<Shot>(shot).is_some_and(|shot| shot.seat == seat);
        if world.members::<Shot>().iter().any(is_own) {
            continue;
        }
        let parts = world.get_mut::<(&Body, &Cannon, &Health, &mut Weapon)>(Id::of_seat(seat));
        let Some((body, cannon, lives, weapon)) = parts else { continue };
        if cannon.is_present(lives, now) && weapon.trigger(now) {
            tally.shots += 1;
            tally.shots_this_wave += 1;
            let (muzzle, weapon) = (body.at - Vec2::Y * body.size.y, *weapon);
            weapon
                .shoot(world, muzzle, Vec2::NEG_Y)
                .with(Shot { seat, number: tally.shots_this_wave })
                .spawn();
            cues.push(Cue::Fired(muzzle));
        }
    }
}

/// Where the enemy aims: at the living cannon that is nearest to `x`.
pub fn nearest(world: &World, x: f32) -> Vec2 {
    least(world, |at| (at.x - x).abs()).unwrap_or(vec2(x, GROUND))
}

pub fn furthest(world: &World, x: f32) -> Option<f32> {
    least(world, |at| -(at.x - x).abs()).map(|at| at.x)
}

fn least(world: &World, measure: impl Fn(&Vec2) -> f32) -> Option<Vec2> {
    let mut cannons = world.query::<(&Body, &Health, &Cannon)>();
    let living = cannons.iter().filter(|(_, lives, _)| !lives.is_dead()).map(|(body, ..)| body.at);
    living.min_by(|a, b| measure(a).total_cmp(&measure(b)))
}

/// The first cannon that `body` touched during this tick, of those that can be hurt.
pub fn hit_by(world: &World, body: &Body, now: Tick) -> Option<Id> {
    world.members::<Cannon>().iter().copied().find(|&id| {
        world.get(id).and_then(|cannon| body.sweep(&cannon)).is_some() && health::can_be_hurt(world, id, now)
    })
}

/// It costs a life, whatever hit it.
pub fn destroy(
    world: &mut World,
    id: Id,
    tally: &mut Tally,
    tuning: &Tuning,
    now: Tick,
    cues: &mut Vec<Cue>,
) {
    let parts = world.get_mut::<(&Seat, &Body, &mut Cannon, &mut Health, &mut Invulnerable)>(id);
    let Some((&seat, body, cannon, lives, invulnerable)) = parts else { return };
    lives.hurt(1, now);
    tally.deaths += 1;
    cannon.returns = now + VANISH_TICKS;
    invulnerable.until = cannon.returns + tuning.invincible.ticks();
    cues.push(Cue::CannonLost(seat, body.at));
    let fall = lives.is_dead().then_some(Cue::PartnerFell(body.at));
    if health::all_seats_are_dead(world) {
        tally.defeat.get_or_insert(Defeat::OutOfLives);
    } else {
        cues.extend(fall);
    }
}

pub fn award_extra_life(
    world: &mut World,
    tally: &mut Tally,
    tuning: &Tuning,
    now: Tick,
    cues: &mut Vec<Cue>,
) {
    if tally.has_extra_life || tally.score < tuning.extra_life_at.0 {
        return;
    }
    tally.has_extra_life = true;
    for (body, lives, _) in world.query_mut::<(&Body, &mut Health, &Cannon)>() {
        if !lives.is_dead() {
            lives.left += 1;
            cues.push(Cue::ExtraLife(body.at));
        }
    }
    revive(world, tally, tuning, now, cues);
}

/// Brings a fallen partner back, with one life and a shield.
pub fn revive(world: &mut World, tally: &Tally, tuning: &Tuning, now: Tick, cues: &mut Vec<Cue>) {
    for (&seat, body, cannon, lives, invulnerable) in
        world.query_mut::<(&Seat, &Body, &mut Cannon, &mut Health, &mut Invulnerable)>()
    {
        if lives.is_dead() && tally.defeat.is_none() {
            lives.left = 1;
            *cannon = Cannon { returns: now, revived: Some(now) };
            invulnerable.until = now + tuning.wave_break.ticks() + tuning.invincible.ticks();
            cues.push(Cue::PartnerReturned(seat, body.at));
        }
    }
}

/// Where the other cannon is, if there is one with a life left.
pub fn partner_of(world: &World, seat: Seat) -> Option<f32> {
    let other = world.members::<Cannon>().iter().find(|&&id| id != Id::of_seat(seat))?;
    world.with::<(&Body, &Health), _>(*other, |(body, lives)| (!lives.is_dead()).then_some(body.at.x))?
}
