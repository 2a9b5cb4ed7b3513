//! The boss. Its hull is a stack of armour slabs, each with a turret on its leading edge, so every turret
//! has a clear line of fire and can be hit from straight ahead.

use super::{Armour, Bolt, Carrier, Cue, FIELD, Kind, StarRun, Target};
use crate::sim::{Body, Tick, Vec2, move_towards, seconds, ticks, vec2};
use hecs::Entity;

pub const STAGES: u32 = 3;
pub const SIZE: Vec2 = vec2(208.0, 224.0);
/// Where its centre comes to rest.
const STATION_X: f32 = 528.0;
/// Nothing of it ever reaches further left.
pub const BOW_X: f32 = STATION_X - SIZE.x / 2.0;
const SLAB_HEIGHT: f32 = 20.0;
/// Where the armour ends and the exhausts begin, from the centre.
const STERN_X: f32 = 84.0;
const ENTRY_SPEED: f32 = 110.0;
/// How far it drifts up and down.
const DRIFT: f32 = 44.0;
pub const WARNING_TICKS: Tick = ticks(2.5);
const ENTRY_TICKS: Tick = ticks(3.0);
const STAGE_BREAK_TICKS: Tick = ticks(1.5);
pub const SINKING_TICKS: Tick = ticks(1.8);
const EXPLOSION_EVERY: Tick = ticks(0.09);

#[derive(Clone, Copy, Debug)]
pub struct Mount {
    /// From the carrier's centre.
    pub offset: Vec2,
    pub stage: u32,
    pub kind: Kind,
}

const fn turret(x: f32, y: f32, stage: u32) -> Mount {
    Mount { offset: vec2(x, y), stage, kind: Kind::Turret }
}

/// From top to bottom. The jaws open first, then the wings, then the heart.
pub const MOUNTS: [Mount; 11] = [
    turret(22.0, -100.0, 1),
    turret(-6.0, -80.0, 1),
    turret(-58.0, -60.0, 0),
    turret(-86.0, -40.0, 0),
    turret(-30.0, -20.0, 2),
    Mount { offset: vec2(-8.0, 0.0), stage: 2, kind: Kind::Core },
    turret(-30.0, 20.0, 2),
    turret(-86.0, 40.0, 0),
    turret(-58.0, 60.0, 0),
    turret(-6.0, 80.0, 1),
    turret(22.0, 100.0, 1),
];

impl Carrier {
    pub fn is_sinking(self) -> bool {
        self.stage >= STAGES
    }
}

pub fn find(game: &StarRun) -> Option<(Entity, Body, Carrier)> {
    let mut carriers = game.world.query::<(Entity, &Body, &Carrier)>();
    carriers.iter().next().map(|(entity, body, carrier)| (entity, *body, *carrier))
}

/// The tick on which this sector's carrier is due.
pub fn due(game: &StarRun) -> Tick {
    game.sector().starts() + ticks(game.tuning.carrier_arrives.0)
}

/// One that outlives its sector follows the ship into the next, and stands in for that one's carrier.
pub fn command(game: &mut StarRun, cues: &mut Vec<Cue>) {
    let Some((entity, body, carrier)) = find(game) else {
        if game.now + WARNING_TICKS == due(game) {
            cues.push(Cue::CarrierSighted);
        } else if game.now == due(game) {
            launch(game);
        }
        return;
    };
    let waited = game.now - carrier.since;
    let mut next = carrier;
    if carrier.is_sinking() {
        sink(game, entity, body.at, waited, cues);
    } else if carrier.open && turret_hits_left(game) == 0 {
        next = Carrier { stage: carrier.stage + 1, open: false, since: game.now };
        cues.push(Cue::StageCleared(body.at));
        if next.is_sinking() {
            defeat(game, body.at, cues);
        }
    } else if !carrier.open && waited >= if carrier.stage == 0 { ENTRY_TICKS } else { STAGE_BREAK_TICKS } {
        next = Carrier { open: true, since: game.now, ..carrier };
        open_stage(game, body.at, carrier.stage);
        cues.push(Cue::StageOpened(body.at));
    }
    if let Some((_, carrier)) = game.world.get_mut::<Carrier>(entity) {
        *carrier = next;
    }
    steer(game, body.at);
}

/// How many plain bullets the open stage can still take.
pub fn turret_hits_left(game: &StarRun) -> u32 {
    let mut targets = game.world.query::<&Target>();
    targets.iter().filter(|target| target.kind.is_mounted()).map(|turret| turret.hits_left).sum()
}

fn launch(game: &mut StarRun) {
    let at = vec2(FIELD.max.x + SIZE.x / 2.0, FIELD.centre().y);
    game.world.spawn(Body::new(at, SIZE), Carrier { stage: 0, open: false, since: game.now });
    for Mount { offset, .. } in MOUNTS {
        let size = vec2(STERN_X - offset.x, SLAB_HEIGHT);
        game.world.spawn(Body::new(at + offset + Vec2::X * size.x / 2.0, size), Armour);
    }
}

fn open_stage(game: &mut StarRun, at: Vec2, stage: u32) {
    for (place, mount) in (0..).zip(MOUNTS.iter().filter(|mount| mount.stage == stage)) {
        let next_bolt = game.now + ticks(0.5) + place * ticks(0.25);
        let body = Body::new(at + mount.offset, mount.kind.size());
        game.world.spawn(body, Target { next_bolt, ..Target::new(mount.kind) });
    }
}

/// Gives every part the same velocity, which keeps them together.
fn steer(game: &mut StarRun, at: Vec2) {
    let height = FIELD.centre().y + DRIFT * libm::sinf(seconds(game.now) * 0.8);
    let velocity = vec2(move_towards(0.0, (STATION_X - at.x) * 2.0, ENTRY_SPEED), (height - at.y) * 2.0);
    let parts = game.world.query_mut::<(&mut Body, Option<&Carrier>, Option<&Armour>, Option<&Target>)>();
    for (body, carrier, armour, target) in parts {
        if carrier.is_some() || armour.is_some() || target.is_some_and(|target| target.kind.is_mounted()) {
            body.velocity = velocity;
        }
    }
}

/// From here on it is harmless, and so is whatever was in the air.
fn defeat(game: &mut StarRun, at: Vec2, cues: &mut Vec<Cue>) {
    let points = game.tuning.carrier_points.0;
    game.world.retain::<Armour>(|_, _| false);
    game.world.retain::<Bolt>(|_, _| false);
    game.carriers_beaten += 1;
    game.score = game.score.saturating_add(points);
    cues.push(Cue::CarrierBeaten { at, points });
}

fn sink(game: &mut StarRun, entity: Entity, at: Vec2, waited: Tick, cues: &mut Vec<Cue>) {
    if waited >= SINKING_TICKS {
        game.world.despawn(entity);
        cues.push(Cue::CarrierExploded(at));
    } else if waited.is_multiple_of(EXPLOSION_EVERY) {
        // Strides that share no factor with the number of mounts hop all over the hull.
        let count = waited / EXPLOSION_EVERY;
        let mount = MOUNTS[count as usize * 4 % MOUNTS.len()];
        cues.push(Cue::HullBurst(at + mount.offset + Vec2::X * (count % 3 * 26) as f32));
    }
}
