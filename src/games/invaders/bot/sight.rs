//! What a player can take in at a glance: what will hurt, what is worth a shot, and what to catch.

use super::super::campaign::components::*;
use super::super::campaign::hits::Foe;
use super::super::components::{Bomb, Piece, World};
use super::super::field::{CEILING, GROUND, LAST_LINE};
use coinop::ecs::hecs::{Or, With, Without};
use coinop::ecs::{Health, Id, Lifetime, Shield};
use coinop::sim::{Body, Tick, seconds};
use coinop::{CANVAS, Vec2};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Glance {
    pub tick: Tick,
    pub dangers: Vec<Danger>,
    pub marks: Vec<Mark>,
    /// Whatever would waste a shot or punish it.
    pub blockers: Vec<Blocker>,
    pub gifts: Vec<Vec2>,
}

/// A stretch of the cannons' row that will be deadly for a while. Times are seconds from the glance.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Danger {
    pub id: Id,
    /// Where its middle is at `from`, and how fast that moves.
    pub x: f32,
    pub drift: f32,
    pub reach: f32,
    pub from: f32,
    pub until: f32,
    /// Whether a bunker is in its way.
    pub is_covered: bool,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Mark {
    pub body: Body,
    /// How many units out of its way the manual would have a player go for it.
    pub urgency: f32,
    /// How many it takes.
    pub hits: u32,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Blocker {
    pub body: Body,
    /// A mirror that is up or rising, or a frozen piece.
    pub punishes: bool,
}

impl Glance {
    pub fn of(world: &World, now: Tick) -> Self {
        let mut glance = Self { tick: now, ..Self::default() };
        glance.note_targets(world, now);
        glance.note_dangers(world, now);
        glance.gifts.extend(world.query::<With<&Body, &Gift>>().iter().map(|body| body.at));
        glance
    }

    fn note_targets(&mut self, world: &World, now: Tick) {
        for (&body, _, tainted) in &mut world.query::<(&Body, &Piece, Option<&Tainted>)>() {
            match tainted.map(|tainted| tainted.taint) {
                Some(Taint::Fire) => self.marks.push(Mark {
                    body: Body { at: body.at.with_y(LAST_LINE), ..body },
                    urgency: 60.0,
                    hits: 1,
                }),
                taint => self.blockers.push(Blocker { body, punishes: taint == Some(Taint::Frost) }),
            }
        }
        for (&id, &body) in &mut world.query::<Without<With<(&Id, &Body), Foe>, &Cloaked>>() {
            let is_mirrored =
                world.get::<Reflects>(id).is_some_and(|mirror| seconds(mirror.rises_in(now)) < 0.8);
            let can_be_hurt = world.has::<Health>(id) || world.has::<WeakPoint>(id);
            if is_mirrored || (!can_be_hurt && body.size != Vec2::ZERO) {
                self.blockers.push(Blocker { body, punishes: is_mirrored });
            } else if can_be_hurt
                && (0.0..CANVAS.x).contains(&body.at.x)
                && (CEILING..LAST_LINE - 6.0).contains(&body.at.y)
            {
                let shield = world.get::<Shield>(id).map_or(0, |shield| shield.left(now));
                let hits = world.get::<Health>(id).map_or(3, |health| health.left.min(3)) + shield;
                self.marks.push(Mark { body, urgency: urgency(world, id), hits });
            }
        }
    }

    fn note_dangers(&mut self, world: &World, now: Tick) {
        for (&id, body, drifts) in
            &mut world.query::<With<(&Id, &Body, Option<&Drifts>), Or<&Bomb, &Stray>>>()
        {
            // A stray weaves, so it is given a wide berth instead of being followed.
            let (velocity, slack) =
                if drifts.is_some() { (body.velocity * Vec2::Y, 12.0) } else { (body.velocity, 0.0) };
            let path = Body { velocity, size: body.size + Vec2::X * slack * 2.0, ..*body };
            self.dangers.extend(falling(world, id, &path, 0.0));
        }
        for (&id, body, diving) in &mut world.query::<(&Id, &Body, &Diving)>() {
            let left = seconds(diving.ends.saturating_sub(now));
            let reach = body.size.x / 2.0 + 4.0;
            self.dangers.push(Danger {
                id,
                x: diving.x,
                drift: 0.0,
                reach,
                from: left - 0.25,
                until: left,
                is_covered: false,
            });
        }
        for (&id, body, warning) in &mut world.query::<(&Id, &Body, &Warning)>() {
            let wait = seconds(warning.until.saturating_sub(now));
            match warning.payload {
                Payload::Shot { speed, .. } => {
                    let velocity = (warning.foot(body.at) - body.at).normalize_or(Vec2::Y) * speed;
                    let danger =
                        falling(world, id, &Body::new(body.at, Vec2::splat(10.0)).moving(velocity), wait);
                    self.dangers.extend(danger.map(|danger| Danger {
                        from: danger.from - 0.3,
                        until: danger.until + 0.3,
                        ..danger
                    }));
                }
                Payload::Beam { width, ticks } => {
                    self.dangers.push(beam(world, id, warning.source, width, [wait, wait + seconds(ticks)]))
                }
            }
        }
        for (&id, body, lifetime, &Beam { source }) in &mut world.query::<(&Id, &Body, &Lifetime, &Beam)>() {
            self.dangers.push(beam(world, id, Some(source), body.size.x, [0.0, seconds(lifetime.left)]));
        }
        for (&id, body, lifetime) in
            &mut world.query::<Without<With<(&Id, &Body, &Lifetime), &Patch>, &Slows>>()
        {
            let (reach, until) = (body.size.x / 2.0, seconds(lifetime.left));
            self.dangers.push(Danger {
                id,
                x: body.at.x,
                drift: 0.0,
                reach,
                from: 0.0,
                until,
                is_covered: false,
            });
        }
    }
}

fn urgency(world: &World, id: Id) -> f32 {
    let reasons = [
        (world.has::<WeakPoint>(id), 200.0),
        (world.has::<Mends>(id), 140.0),
        (world.has::<Raiding>(id), 80.0),
        (world.has::<Carries>(id), 50.0),
        (world.has::<Blast>(id), 30.0),
        (world.has::<Diving>(id), 40.0),
        (world.has::<Entering>(id), -60.0),
        (world.has::<Stray>(id), -80.0),
    ];
    reasons.into_iter().map(|(applies, units)| f32::from(applies) * units).sum()
}

/// Where something that sets off in `wait` seconds will cross the row. Flames will stay there.
fn falling(world: &World, id: Id, body: &Body, wait: f32) -> Option<Danger> {
    let time_to = |y: f32| (y - body.at.y) / body.velocity.y;
    let (from, until) = (time_to(LAST_LINE - body.size.y / 2.0), time_to(GROUND));
    let is_in_way = |piece: &Body| {
        let when = time_to(piece.at.y);
        let gap = body.at.x + body.velocity.x * when - piece.at.x - piece.velocity.x * (when + wait);
        when > 0.0 && gap.abs() < piece.size.x / 2.0
    };
    let burns = world.get(id) == Some(Taint::Fire);
    (body.velocity.y > 1.0).then(|| Danger {
        id,
        x: body.at.x + body.velocity.x * from,
        drift: if burns { 0.0 } else { body.velocity.x },
        reach: body.size.x / 2.0 + if burns { 12.0 } else { 0.0 },
        from: wait + from,
        until: wait + until + f32::from(burns),
        is_covered: world.query::<With<&Body, &Piece>>().iter().any(is_in_way),
    })
}

fn beam(world: &World, id: Id, source: Option<Id>, width: f32, [from, until]: [f32; 2]) -> Danger {
    let Body { at, velocity, .. } =
        source.and_then(|source| world.get(source)).unwrap_or(Body::new(Vec2::ZERO, Vec2::ZERO));
    Danger {
        id,
        x: at.x + velocity.x * from,
        drift: velocity.x,
        reach: width / 2.0 + 6.0,
        from,
        until,
        is_covered: false,
    }
}
