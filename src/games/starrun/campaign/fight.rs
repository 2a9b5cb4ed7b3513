//! A boss fight: its health, and how the boss flies.

use super::super::components::World;
use super::super::field::FIELD;
use super::super::ship::Ships;
use super::arms::RANGE;
use super::components::Beam;
use super::context::Field;
use super::script::{Boss, Phase};
use super::terrain::FLOOR;
use coinop::ecs::boss::{BossHealth, Facing, Limb, Rig, Routine};
use coinop::ecs::{Health, Kind};
use coinop::sim::{Body, Real, Seat, Tick, seconds, ticks};
use coinop::{CANVAS, TICK_SECONDS, Vec2, vec2};
use serde::{Deserialize, Serialize};
use std::f32::consts::PI;

pub const MIDDLE: f32 = (FIELD.min.y + FLOOR) / 2.0;
/// Nothing hurts it just after a hit, and no hit does more than this, so that no weapon melts it.
const FLINCH_TICKS: Tick = ticks(0.12);
const MOST_DAMAGE: u32 = 8;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Fight {
    pub health: BossHealth,
    pub routine: Routine,
    pub rig: Rig,
    pub ram: Option<Ram>,
    /// How fast the ships are dragged, and until when.
    pub pull: Option<(f32, Tick)>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Ram {
    /// The limbs that go, or `None` for all.
    pub kind: Option<Kind>,
    pub reach: f32,
    pub starts: Tick,
    pub seconds: f32,
}

impl Ram {
    pub fn moves(&self, kind: Kind) -> bool {
        self.kind.is_none_or(|own| own == kind)
    }

    /// From 0 to 1 while it goes out and back.
    pub fn progress(&self, now: Tick) -> f32 {
        (seconds(now.saturating_sub(self.starts)) / self.seconds).min(1.0)
    }

    fn offset(&self, now: Tick) -> Vec2 {
        let out = libm::sinf(self.progress(now) * PI);
        Vec2::NEG_X * self.reach * out * out
    }
}

impl Fight {
    /// `strength` is a factor on its health.
    pub fn begin(world: &mut World, boss: &Boss, strength: f32, now: Tick) -> Self {
        let mut fight = Self {
            health: BossHealth::new(boss.phases.iter().map(|phase| phase.health.0), strength, now),
            routine: Routine::default(),
            rig: Rig::new(vec2(CANVAS.x + 220.0, MIDDLE), Facing::Left),
            ram: None,
            pull: None,
        };
        fight.take_shape(world, &boss.phases[0], now);
        fight
    }

    /// Grows a phase's limbs in place of the last one's.
    pub fn take_shape(&mut self, world: &mut World, phase: &Phase, now: Tick) {
        // From wherever a ram had got to, so that it doesn't jump.
        self.rig.home +=
            self.ram.take().filter(|ram| ram.kind.is_none()).map_or(Vec2::ZERO, |ram| ram.offset(now));
        (self.routine, self.pull) = (Routine::starting(now), None);
        self.rig.grow(world, &phase.limbs, phase.seconds.0, now);
    }

    /// Returns the damage that was dealt. It flinches less from several `ships`, so that none wastes the shots of another.
    pub fn hurt(&mut self, damage: u32, ships: u32, now: Tick) -> u32 {
        // A strong bullet or a nuke is too precious to be lost to a flinch.
        let flinch = if damage >= MOST_DAMAGE { 0 } else { FLINCH_TICKS / ships };
        self.health.hurt(damage.min(MOST_DAMAGE), flinch, now)
    }

    pub fn go_on(&mut self, field: &mut Field, ships: &Ships) {
        let now = field.now;
        let Some(phase) = field.script.boss.as_ref().and_then(|boss| boss.phases.get(self.health.phase))
        else {
            return;
        };
        self.ram.take_if(|ram| ram.progress(now) >= 1.0);
        self.pull.take_if(|(_, until)| now >= *until);
        // It keeps still for a ram or a beam, so that the warning shows the true line.
        if !self.is_holding_still(field.world) {
            let prey = ships.in_turn(now).y.clamp(MIDDLE - phase.follows.0, MIDDLE + phase.follows.0);
            self.rig.fly(vec2(phase.x.0, prey), Real::point(phase.swing), phase.seconds.0);
        }
        let thrust = |kind| self.ram.filter(|ram| ram.moves(kind)).map_or(Vec2::ZERO, |ram| ram.offset(now));
        self.rig.steer(field.world, &phase.limbs, phase.seconds.0, now, thrust);
        if let Some((speed, _)) = self.pull {
            for (body, _, _) in field.world.query_mut::<(&mut Body, &Health, &Seat)>() {
                body.at.x = (body.at.x + speed * TICK_SECONDS).min(RANGE.max.x);
            }
        }
        if now >= self.health.ready {
            self.attack(field, phase, ships);
        }
    }

    fn is_holding_still(&self, world: &World) -> bool {
        self.ram.is_some() || world.query::<&Beam>().iter().any(|beam| world.has::<Limb>(beam.source))
    }

    /// Beaten, it drifts and sinks.
    pub fn founder(&mut self, world: &mut World) {
        (self.ram, self.pull) = (None, None);
        self.rig.founder(world, vec2(-7.0, 7.0));
    }
}
