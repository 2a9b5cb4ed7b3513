//! The players: flying and firing.

use super::components::{Ship, Shot, StrongWeapon, World};
use super::cues::Cue;
use super::field::FIELD;
use super::info::{DOWN, FIRE, FIRE_STRONG, LEFT, RIGHT, UP};
use super::rescue::POD_SPEED;
use coinop::ecs::{Health, Id, Invulnerable, Kind, Weapon};
use coinop::sim::{Body, Seat, Tick, ticks};
use coinop::{Input, Rect, Vec2, vec2};

pub const MUZZLE: Vec2 = vec2(14.0, 0.0);
const TURN_TICKS: Tick = ticks(5.0);

/// Puts a ship near the left edge for each seat, evenly spaced.
pub fn deploy(world: &mut World, kind: Kind, players: u32) {
    for seat in Seat::first(players) {
        let y = FIELD.min.y + FIELD.size().y * (seat.index() + 1) as f32 / (players + 1) as f32;
        world
            .build(kind)
            .seat(seat)
            .at(vec2(100.0, y))
            .with(Ship::default())
            .with(Invulnerable::default())
            .spawn();
    }
}

/// Each flies at its seat's speed, within `range`. Returns where that leaves them.
pub fn fly(world: &mut World, inputs: &[Input], range: Rect, speeds: [f32; Seat::MOST as usize]) -> Ships {
    let mut ships = Ships::default();
    for (seat, body, hull) in world.query_mut::<(&Seat, &mut Body, &Health)>() {
        let (input, speed) =
            (seat.input(inputs), if hull.is_dead() { POD_SPEED } else { speeds[seat.index()] });
        let direction = vec2(input.axis(LEFT, RIGHT), input.axis(UP, DOWN)).normalize_or_zero();
        body.velocity = direction * speed;
        body.advance();
        body.at = body.at.clamp(range.min, range.max);
        ships.note(*seat, body.at, hull);
    }
    ships
}

pub fn fire(world: &mut World, inputs: &[Input], now: Tick, cues: &mut Vec<Cue>) {
    for (seat, _) in Seat::each(inputs).filter(|(_, input)| input.held(FIRE)) {
        let parts = world.get_mut::<(&Body, &Health, &mut Ship, &mut Weapon)>(Id::of_seat(seat));
        let Some((body, hull, ship, weapon)) = parts else { continue };
        if !hull.is_dead() && weapon.trigger(now) {
            ship.shots_fired += 1;
            let (muzzle, weapon) = (body.at + MUZZLE, *weapon);
            weapon.shoot(world, muzzle, Vec2::X).with(Shot(seat)).spawn();
            cues.push(Cue::Fired(muzzle));
        }
    }
}

pub fn fire_strong(world: &mut World, inputs: &[Input], cues: &mut Vec<Cue>) {
    for (seat, _) in Seat::each(inputs).filter(|(_, input)| input.pressed(FIRE_STRONG)) {
        let parts = world.get_mut::<(&Body, &Health, &mut Ship, &StrongWeapon)>(Id::of_seat(seat));
        let Some((body, _, ship, &StrongWeapon(weapon))) = parts.filter(|(_, hull, ..)| !hull.is_dead())
        else {
            continue;
        };
        if ship.strong_bullets == 0 {
            cues.push(Cue::Refused(seat, "No strong bullets", body.at));
            continue;
        }
        ship.strong_bullets -= 1;
        let muzzle = body.at + MUZZLE;
        weapon.shoot(world, muzzle, Vec2::X).with(Shot(seat)).spawn();
        cues.push(Cue::FiredStrong(muzzle));
    }
}

/// Where the ships are, for whatever aims at them.
#[derive(Clone, Copy, Default)]
pub struct Ships([Option<(bool, Vec2)>; Seat::MOST as usize]);

impl Ships {
    /// As they are drawn, `blend` of the way through their last step.
    pub fn shown(world: &World, blend: f32) -> Self {
        let mut ships = Self::default();
        for (&seat, body, hull) in &mut world.query::<(&Seat, &Body, &Health)>() {
            ships.note(seat, body.shown(blend), hull);
        }
        ships
    }

    fn note(&mut self, seat: Seat, at: Vec2, hull: &Health) {
        self.0[seat.index()] = Some((hull.is_dead(), at));
    }

    /// Those that are flying take turns at being the one, so that neither can hide behind the other.
    pub fn in_turn(&self, now: Tick) -> Vec2 {
        let turn = (now / TURN_TICKS) as usize;
        let ships = self.0.iter().flatten().enumerate();
        ships
            .min_by_key(|(place, (is_lost, _))| (*is_lost, (place + turn) % 2))
            .map_or(Vec2::ZERO, |(_, &(_, at))| at)
    }

    /// A wreck counts only once all are lost.
    pub fn nearest(&self, to: Vec2) -> Vec2 {
        let ships = self.0.iter().flatten();
        ships
            .min_by_key(|(is_lost, at)| (is_lost, at.distance_squared(to).to_bits()))
            .map_or(to, |&(_, at)| at)
    }
}
