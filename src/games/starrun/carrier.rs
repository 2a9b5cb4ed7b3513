//! Classic's boss. Its hull is a stack of armour slabs, each with a turret on its leading edge, so every turret
//! has a clear line of fire and can be hit from straight ahead.

use super::components::{Armour, Bolt, Carrier, Mounts, Ship, Target, World};
use super::cues::Cue;
use super::field::{FIELD, STATION_X};
use super::sector::Sector;
use super::tally::{self, Tally};
use super::tuning::Tuning;
use coinop::ecs::{Health, Id, Kind, Parent, Weapon, parent};
use coinop::sim::{Body, Tick, move_towards, seconds, ticks};
use coinop::{Vec2, vec2};

const SLAB_HEIGHT: f32 = 20.0;
/// Where the armour ends and the exhausts begin, from the centre.
const STERN_X: f32 = 84.0;
const ENTRY_SPEED: f32 = 110.0;
/// How far it drifts up and down.
const DRIFT: f32 = 44.0;
pub const WARNING_TICKS: Tick = ticks(2.5);
const ENTRY_TICKS: Tick = ticks(3.0);
const PHASE_BREAK_TICKS: Tick = ticks(1.5);
pub const SINKING_TICKS: Tick = ticks(1.8);
const EXPLOSION_EVERY: Tick = ticks(0.09);

/// The carrier that is in the sky, as it stands.
pub struct Boss {
    pub id: Id,
    pub body: Body,
    pub carrier: Carrier,
    pub mounts: Mounts,
}

pub fn find(world: &World) -> Option<Boss> {
    let &id = world.members::<Carrier>().first()?;
    world.with::<(&Body, &Carrier, &Mounts), _>(id, |(&body, &carrier, mounts)| Boss {
        id,
        body,
        carrier,
        mounts: mounts.clone(),
    })
}

/// The tick on which this sector's carrier is due.
pub fn due(tuning: &Tuning, now: Tick) -> Tick {
    Sector::at(now).starts() + ticks(tuning.carrier_arrives.0)
}

/// How many plain bullets the open phase can still take.
pub fn turret_hits_left(world: &World) -> u32 {
    world.query::<(&Health, &Parent)>().iter().map(|(health, _)| health.left).sum()
}

/// One that outlives its sector follows the ship into the next, and stands in for that one's carrier.
pub fn command(
    world: &mut World,
    kind: Kind,
    tally: &mut Tally,
    tuning: &Tuning,
    now: Tick,
    cues: &mut Vec<Cue>,
) {
    let Some(boss) = find(world) else {
        if now + WARNING_TICKS == due(tuning, now) {
            cues.push(Cue::CarrierSighted);
        } else if now == due(tuning, now) {
            launch(world, kind, now);
        }
        return;
    };
    let Carrier { phase, open, since } = boss.carrier;
    let waited = now - since;
    if boss.carrier.is_sinking() {
        sink(world, &boss, waited, cues);
    } else if open && turret_hits_left(world) == 0 {
        let next = Carrier { phase: phase + 1, open: false, since: now };
        world.insert(boss.id, (next,));
        cues.push(Cue::PhaseCleared(boss.body.at));
        if next.is_sinking() {
            defeat(world, &boss, tally, cues);
        }
    } else if !open && waited >= if phase == 0 { ENTRY_TICKS } else { PHASE_BREAK_TICKS } {
        world.insert(boss.id, (Carrier { phase, open: true, since: now },));
        open_turrets(world, &boss, now);
        cues.push(Cue::PhaseOpened(boss.body.at));
    }
    parent::steer(world, boss.id, course(boss.body.at, now));
}

fn launch(world: &mut World, kind: Kind, now: Tick) {
    let off_screen = |body: &mut Body| body.teleport(vec2(FIELD.max.x + body.size.x / 2.0, FIELD.centre().y));
    world.build(kind).edit(off_screen).with(Carrier { phase: 0, open: false, since: now }).spawn();
    let Some(Boss { id, body, mounts: Mounts(mounts), .. }) = find(world) else { return };
    for offset in mounts.iter().map(|mount| mount.offset()) {
        let size = vec2(STERN_X - offset.x, SLAB_HEIGHT);
        world.spawn((Body::new(body.at + offset + Vec2::X * size.x / 2.0, size), Armour, Parent(id)));
    }
}

/// A turret takes its hits from each ship.
fn open_turrets(world: &mut World, boss: &Boss, now: Tick) {
    let ships = world.count::<Ship>() as u32;
    let Mounts(mounts) = &boss.mounts;
    for (place, mount) in (0..).zip(mounts.iter().filter(|mount| mount.phase.0 == boss.carrier.phase)) {
        let armed = now + ticks(0.5) + place * ticks(0.25);
        world
            .build(mount.kind)
            .at(boss.body.at + mount.offset())
            .edit(|weapon: &mut Weapon| weapon.ready = armed)
            .edit(|health: &mut Health| *health = Health::new(health.full * ships))
            .with(Target { armed })
            .with(Parent(boss.id))
            .spawn();
    }
}

/// Towards its station, and slowly up and down.
fn course(at: Vec2, now: Tick) -> Vec2 {
    let height = FIELD.centre().y + DRIFT * libm::sinf(seconds(now) * 0.8);
    vec2(move_towards(0.0, (STATION_X - at.x) * 2.0, ENTRY_SPEED), (height - at.y) * 2.0)
}

/// From here on it is harmless, and so is whatever was in the air.
fn defeat(world: &mut World, boss: &Boss, tally: &mut Tally, cues: &mut Vec<Cue>) {
    parent::despawn_children(world, boss.id);
    world.clear::<Bolt>();
    tally.carriers_beaten += 1;
    let points = tally::worth(world, boss.id);
    tally.add(points);
    cues.push(Cue::CarrierBeaten { at: boss.body.at, points });
}

fn sink(world: &mut World, boss: &Boss, waited: Tick, cues: &mut Vec<Cue>) {
    let (at, Mounts(mounts)) = (boss.body.at, &boss.mounts);
    if waited >= SINKING_TICKS {
        world.despawn(boss.id);
        cues.push(Cue::CarrierExploded { at, mounts: boss.mounts.clone() });
    } else if waited.is_multiple_of(EXPLOSION_EVERY) {
        // Strides that share no factor with the number of mounts hop all over the hull.
        let count = waited / EXPLOSION_EVERY;
        let mount = mounts[count as usize * 4 % mounts.len()];
        cues.push(Cue::HullBurst(at + mount.offset() + Vec2::X * (count % 3 * 26) as f32));
    }
}
