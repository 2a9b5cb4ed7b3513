//! What comes in from the right, and when.

use super::components::{Inbound, Target, World};
use super::field::{FIELD, LANES, MOST_ENTITIES};
use super::formations::{Formation, Place, Shape};
use super::sector::Sector;
use super::stage::{Arrival, Pattern, Stage};
use coinop::ecs::{Kind, Weapon};
use coinop::sim::{Body, Tick, ticks};
use coinop::{Random, Vec2, vec2};

const FORMATION_SPACING: f32 = 36.0;
const DRIFT_SPACING: f32 = 44.0;
const DRIFT_GROUP: u32 = 5;
/// The time between entering and opening fire, so that no shot comes from an unseen gun.
const FIRST_BOLT_TICKS: Tick = ticks(0.6);

/// Queues each arrival on its beat. Its leaders enter on that same tick.
pub fn schedule(world: &mut World, stage: &Stage, random: &mut Random, pace: f32, now: Tick) {
    for &Arrival { kind, every, pattern, speed, top_speed, count } in stage.arrivals.iter() {
        let period = ticks(every.0);
        if !now.is_multiple_of(period) || world.len() >= MOST_ENTITIES {
            continue;
        }
        let speed = (speed.0 * pace).min(top_speed.map_or(f32::INFINITY, |top| top.0));
        let wave = Wave { kind, count: count.in_sector(Sector::at(now)), speed, starts: now, period };
        match pattern {
            Pattern::Formation => wave.in_formation(world, random),
            Pattern::Drift => wave.adrift(world, random),
            Pattern::Singly => wave.singly(world, random),
        }
    }
}

/// Lets in whatever is due.
pub fn admit(world: &mut World, now: Tick) {
    let armed = now + FIRST_BOLT_TICKS;
    let first = world.select::<&Inbound>(|inbound| inbound.due <= now).next();
    let Some(mut place) = first.and_then(|id| world.place_of(id)) else { return };
    // The last in the queue takes the place of one that enters, and is looked at next.
    while let Some(&id) = world.members::<Inbound>().get(place) {
        if world.get_mut::<&Inbound>(id).is_none_or(|inbound| inbound.due > now) {
            place += 1;
            continue;
        }
        if let Some((body, inbound, weapon)) = world.get_mut::<(&mut Body, &Inbound, Option<&mut Weapon>)>(id)
        {
            body.velocity = Vec2::NEG_X * inbound.speed;
            weapon.into_iter().for_each(|weapon| weapon.ready = armed);
        }
        world.exchange::<(Inbound,)>(id, (Target { armed },));
        // Ids are in the checksum, and count from entering.
        world.renumber(id);
    }
}

/// One beat of an [`Arrival`].
struct Wave {
    kind: Kind,
    count: u32,
    speed: f32,
    starts: Tick,
    period: Tick,
}

impl Wave {
    fn in_formation(&self, world: &mut World, random: &mut Random) {
        let formation = Formation::new(random.pick(&Shape::ALL), self.count, FORMATION_SPACING, random);
        for member in 0..self.count {
            let place = formation.place(member, self.speed);
            self.queue(world, place, self.speed, ticks(place.rank as f32 * FORMATION_SPACING / self.speed));
        }
    }

    fn adrift(&self, world: &mut World, random: &mut Random) {
        let groups = self.count.div_ceil(DRIFT_GROUP);
        for group in 0..groups {
            let count = (self.count + group) / groups;
            let formation =
                Formation::new(random.pick(&[Shape::Line, Shape::Wedge]), count, DRIFT_SPACING, random);
            for member in 0..count {
                let mut place = formation.place(member, self.speed);
                let speed = self.speed * random.between(0.88, 1.12);
                place.y += random.between(-7.0, 7.0);
                let behind_leader = ticks(place.rank as f32 * DRIFT_SPACING / self.speed);
                self.queue(world, place, speed, self.period * group / groups + behind_leader);
            }
        }
    }

    fn singly(&self, world: &mut World, random: &mut Random) {
        let [top, bottom] = LANES;
        for member in 0..self.count {
            let place = Place { rank: member, y: random.between(top, bottom), sway: None };
            self.queue(world, place, self.speed, self.period * member / (self.count + 1));
        }
    }

    fn queue(&self, world: &mut World, place: Place, speed: f32, delay: Tick) {
        // With its nose just on screen, so that whatever is alive can be seen, shot and nuked.
        let at_the_edge =
            |body: &mut Body| body.teleport(vec2(FIELD.max.x + body.size.x / 2.0 - 1.0, place.y));
        let inbound = Inbound { due: self.starts + delay, speed };
        world.build(self.kind).edit(at_the_edge).with(inbound).with_some(place.sway).spawn();
    }
}
