//! A boss fight: its health, and how the boss flies.

use super::super::components::World;
use super::script::{Boss, Phase};
use coinop::ecs::boss::{BossHealth, Facing, Rig};
use coinop::sim::{Real, Tick, ticks};
use coinop::{CANVAS, Vec2, vec2};
use serde::{Deserialize, Serialize};

/// Nothing hurts it just after a hit, and no hit does more than this, so that no weapon melts it.
const FLINCH_TICKS: Tick = ticks(0.2);
const MOST_DAMAGE: u32 = 2;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Fight {
    pub health: BossHealth,
    pub rig: Rig,
}

impl Fight {
    pub fn begin(world: &mut World, boss: &Boss, strength: f32, now: Tick) -> Self {
        let rig = Rig::new(vec2(CANVAS.x / 2.0, -120.0), Facing::Down);
        rig.grow(world, &boss.phases[0].limbs, boss.phases[0].seconds.0, now);
        Self { health: BossHealth::new(boss.phases.iter().map(|phase| phase.health.0), strength, now), rig }
    }

    /// Grows the next phase's limbs in place of the last one's.
    pub fn enter(&mut self, world: &mut World, next: &Phase, now: Tick) {
        self.health.begin_next_phase(now);
        self.rig.grow(world, &next.limbs, next.seconds.0, now);
    }

    /// Returns whether it was hurt. It flinches less from several `cannons`, so that none wastes the shots of another.
    pub fn hurt(&mut self, damage: u32, cannons: u32, now: Tick) -> bool {
        self.health.hurt(damage.min(MOST_DAMAGE), FLINCH_TICKS / cannons, now) > 0
    }

    pub fn fly(&mut self, world: &mut World, phase: &Phase, now: Tick) {
        self.rig.fly(vec2(CANVAS.x / 2.0, phase.height.0), Real::point(phase.swing), phase.seconds.0);
        self.rig.steer(world, &phase.limbs, phase.seconds.0, now, |_| Vec2::ZERO);
    }

    /// Beaten, it hangs where it is, and sinks.
    pub fn founder(&self, world: &mut World) {
        self.rig.founder(world, Vec2::Y * 9.0);
    }
}
