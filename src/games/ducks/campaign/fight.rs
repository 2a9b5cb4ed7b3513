//! A boss fight: how the boss flies, and which of its weak points is open.

use super::super::components::World;
use super::super::cues::Cue;
use super::components::{Open, WeakPoint};
use super::context::Level;
use super::script::{Boss, Phase};
use coinop::ecs::boss::{BossHealth, Facing, Limb, Rig, Routine};
use coinop::ecs::{Animation, Id, Kind};
use coinop::sim::{Body, Real, Tick, ticks};
use coinop::{CANVAS, Random, Vec2, vec2};
use serde::{Deserialize, Serialize};

/// Just after a hit its armour costs no streak, so that a double click is harmless.
const FLINCH_TICKS: Tick = ticks(0.25);
/// How long after a hit the next weak point opens, so that even a quick hand sees its attacks.
const SHUT_SECONDS: f32 = 0.75;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Fight {
    pub health: BossHealth,
    pub routine: Routine,
    pub rig: Rig,
    pub charge: Option<Charge>,
    /// While all its weak points are shut: when one will open, and which was open last.
    shut: Option<(Tick, Option<Id>)>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Charge {
    /// How many more will break it.
    pub hits: u32,
    pub began: Tick,
    pub lands: Tick,
}

impl Fight {
    /// `strength` is a factor on its health.
    pub fn begin(boss: &Boss, strength: f32, now: Tick) -> Self {
        Self {
            health: BossHealth::new(boss.phases.iter().map(|phase| phase.health.0), strength, now),
            routine: Routine::default(),
            rig: Rig::new(vec2(CANVAS.x + 260.0, boss.phases[0].height.0), Facing::Down),
            charge: None,
            shut: None,
        }
    }

    /// Grows a phase's limbs in place of the last one's.
    pub fn take_shape(&mut self, world: &mut World, phase: &Phase, level: Level, now: Tick) {
        self.routine = Routine::starting(now);
        self.charge = None;
        self.shut = Some((self.health.ready, None));
        self.rig.grow(world, &phase.limbs, phase.seconds.0 / level.pace, now);
    }

    pub fn fly(&mut self, world: &mut World, phase: &Phase, level: Level, now: Tick) {
        let period = phase.seconds.0 / level.pace;
        // It bears down on the hunters as it charges.
        let (swing, dive) = if self.charge.is_some() { (0.4, 30.0) } else { (1.0, 0.0) };
        self.rig.fly(vec2(CANVAS.x / 2.0, phase.height.0 + dive), Real::point(phase.swing) * swing, period);
        self.rig.steer(world, &phase.limbs, period, now, |_| Vec2::ZERO);
    }

    pub fn is_ready(&self, now: Tick) -> bool {
        now >= self.health.ready && self.health.struck.is_none_or(|struck| now - struck >= FLINCH_TICKS)
    }

    /// Returns whether the hit told. If so, that weak point shuts.
    pub fn hurt(&mut self, world: &mut World, level: Level, now: Tick, cues: &mut Vec<Cue>) -> bool {
        let open = world.select::<&Open>(|_| true).next();
        let Some(id) = open.filter(|_| self.health.hurt(1, 0, now) > 0) else { return false };
        let looks = world.get::<Kind>(id).and_then(|kind| world.kinds().get::<Animation>(kind)).cloned();
        looks.into_iter().for_each(|looks| world.insert(id, (looks,)));
        world.remove::<Open>(id);
        world.get_mut::<&mut Body>(id).into_iter().for_each(|body| body.size /= level.scale);
        self.shut = Some((now + level.ticks(SHUT_SECONDS), Some(id)));
        if let Some(charge) = &mut self.charge {
            charge.hits = charge.hits.saturating_sub(1);
        }
        cues.extend(self.charge.take_if(|charge| charge.hits == 0).map(|_| Cue::Staggered(self.rig.home)));
        true
    }

    /// Opens a weak point when one is due: a different one from the last, if it has another.
    pub fn open_up(&mut self, world: &mut World, random: &mut Random, level: Level, now: Tick) {
        let Some((_, last)) = self.shut.take_if(|(until, _)| now >= *until) else { return };
        let others = world.select::<(&Id, &Limb, &WeakPoint)>(|(&id, ..)| Some(id) != last);
        let choice = random.below(others.clone().count().max(1) as u32);
        let Some(next) = others.oldest_first().nth(choice as usize).or(last) else { return };
        if let Some((body, WeakPoint(looks))) = world.get_mut::<(&mut Body, &WeakPoint)>(next) {
            body.size *= level.scale;
            let looks = looks.clone();
            world.insert(next, (looks, Open));
        }
    }
}
