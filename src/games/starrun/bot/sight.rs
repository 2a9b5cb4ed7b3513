//! What a player can take in at a glance: what will hurt, what is worth a shot, and what to catch.

use super::super::campaign::components::*;
use super::super::campaign::director::Act;
use super::super::campaign::ground::{self, STROKE_SECONDS};
use super::super::campaign::hits;
use super::super::components::{Armour, Bolt, Breaches, Inbound, NukeBox, Salvage, Target, World};
use super::super::state::StarRun;
use coinop::ecs::boss::Limb;
use coinop::ecs::hecs::{Or, With, Without};
use coinop::ecs::{Health, Id, Kind, Weapon};
use coinop::sim::{Body, Tick, seconds};
use coinop::{CANVAS, Vec2, vec2};
use serde::{Deserialize, Serialize};

/// Longer than anyone looks ahead.
const ALWAYS: [f32; 2] = [0.0, 9.0];

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Glance {
    pub tick: Tick,
    pub dangers: Vec<Danger>,
    pub marks: Vec<Mark>,
    pub gifts: Vec<Body>,
}

/// A body that will be deadly between two moments, in seconds from the glance.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Danger {
    pub id: Id,
    pub body: Body,
    pub times: [f32; 2],
    /// Whether a near miss would pay.
    pub pays: bool,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Mark {
    pub body: Body,
    /// How many units out of its way the manual would have a player go for it.
    pub urgency: f32,
    /// Whether it is worth a strong bullet.
    pub is_tough: bool,
}

impl Glance {
    pub fn of(game: &StarRun) -> Self {
        let (world, now) = (&game.world, game.now);
        let mut glance = Self { tick: now, ..Self::default() };
        glance.note_targets(world, now);
        glance.note_dangers(world, now);
        glance.note_warnings(game);
        if game.director().is_some_and(|director| director.act == Act::Course) {
            glance
                .dangers
                .iter_mut()
                .for_each(|it| it.pays = world.has::<Bolt>(it.id) && !world.has::<Grazed>(it.id));
        }
        glance.gifts.extend(world.query::<With<&Body, Or<&Capsule, &NukeBox>>>().iter().copied());
        glance
    }

    fn note_targets(&mut self, world: &World, now: Tick) {
        for (&id, &body, health) in
            &mut world.query::<With<(&Id, &Body, Option<&Health>), Or<&Target, &Limb>>>()
        {
            if body.at.x < CANVAS.x && (health.is_some() || world.has::<WeakPoint>(id)) {
                let is_tough =
                    health.is_none_or(|health| health.left > 3) || hits::is_guarded(world, id, now);
                self.marks.push(Mark { body, urgency: urgency(world, id), is_tough });
            }
        }
    }

    fn note_dangers(&mut self, world: &World, now: Tick) {
        type Harmful<'a> = Or<Or<&'a Bolt, &'a Target>, Or<&'a Limb, &'a Armour>>;
        let mut note = |id, body, times| self.dangers.push(Danger { id, body, times, pays: false });
        for (&id, &body, holds, drops) in &mut world
            .query::<Without<With<(&Id, &Body, Option<&Holds>, Option<&Drops>), Harmful>, &Strokes>>()
        {
            if let Some((holds, wait)) = holds.and_then(|holds| Some((holds, holds.charges_in(now)?))) {
                note(id, setting_off(body, Vec2::X * holds.then.0, wait), [wait, ALWAYS[1]]);
            } else if let Some(falls) = drops.and_then(|drops| drops.falls) {
                let shaft = Body { at: body.at + Vec2::Y * 150.0, size: body.size + Vec2::Y * 300.0, ..body };
                note(
                    id,
                    shaft.moving(body.velocity.with_y(0.0)),
                    [seconds(falls.saturating_sub(now)), ALWAYS[1]],
                );
            } else if body.size != Vec2::ZERO {
                note(id, body, ALWAYS);
            }
        }
        // Anyone can keep a gate's time.
        for (&id, body, gate, anchor) in &mut world.query::<(&Id, &Body, &Strokes, &Anchored)>() {
            let at = body.at - anchor.down() * ground::travel(body) * gate.openness();
            let shut = Body { at, velocity: body.velocity.with_y(0.0), ..*body };
            let from =
                if gate.age.0 < STROKE_SECONDS { gate.shuts_in() - gate.period() } else { gate.shuts_in() };
            note(id, body.moving(shut.velocity), ALWAYS);
            note(id, shut, [from, from + gate.period() - gate.open.0]);
        }
    }

    fn note_warnings(&mut self, game: &StarRun) {
        let world = &game.world;
        let wait = |until: Tick| seconds(until.saturating_sub(game.now));
        let mut note = |id, body, times| self.dangers.push(Danger { id, body, times, pays: false });
        for (&id, &body, beam) in &mut world.query::<(&Id, &Body, &Beam)>() {
            note(id, body, [wait(beam.burns) - 0.4, wait(beam.ends)]);
        }
        for (&id, body, omen) in &mut world.query::<(&Id, &Body, &Omen)>() {
            let shot = Body::new(body.at, Vec2::splat(10.0));
            note(id, setting_off(shot, omen.velocity, wait(omen.due)), [wait(omen.due), ALWAYS[1]]);
        }
        for (&id, &body, inbound) in
            world.query::<(&Id, &Body, &Inbound)>().iter().filter(|(.., it)| it.speed < 0.0)
        {
            note(id, setting_off(body, Vec2::NEG_X * inbound.speed, wait(inbound.due)), ALWAYS);
        }
        let Some(ram) = game.director().and_then(|director| director.fight.as_ref()?.ram) else { return };
        for (&id, &kind, body) in &mut world.query::<With<(&Id, &Kind, &Body), &Limb>>() {
            if ram.moves(kind) && body.size != Vec2::ZERO && ram.progress(game.now) < 0.5 {
                let lane = Body::new(body.at - Vec2::X * ram.reach / 2.0, body.size + vec2(ram.reach, 0.0));
                note(id, lane, [wait(ram.starts) - 0.3, wait(ram.starts) + ram.seconds]);
            }
        }
    }
}

/// As if it were already on its way, and would pass where it is in `wait` seconds.
fn setting_off(body: Body, velocity: Vec2, wait: f32) -> Body {
    Body::new(body.at - velocity * wait, body.size).moving(velocity)
}

fn urgency(world: &World, id: Id) -> f32 {
    let reasons = [
        (world.has::<Breaches>(id), 300.0),
        (world.has::<WeakPoint>(id), 260.0),
        (world.has::<Wards>(id), 200.0),
        (world.has::<Squad>(id), 110.0),
        (world.has::<Salvage>(id), 70.0),
        (world.has::<Guns>(id) || world.has::<Weapon>(id), 50.0),
        (world.has::<Bursts>(id), -30.0),
    ];
    reasons.into_iter().map(|(applies, units)| f32::from(applies) * units).sum()
}
