//! A boss's body: its limbs, its flight, and its health from phase to phase.

use super::super::components::World;
use super::components::Limb;
use super::formation::head_for;
use super::script::{Boss, LimbPlan, Phase};
use coinop::sim::{Body, Real, Tick, seconds, ticks};
use coinop::{CANVAS, TICK_SECONDS, Vec2, heading, vec2};
use serde::{Deserialize, Serialize};
use std::f32::consts::TAU;

/// Nothing hurts it while it arrives or changes, so that no phase is skipped.
const CHANGE_TICKS: Tick = ticks(2.0);
/// Nor just after a hit, so that no weapon melts it.
const FLINCH_TICKS: Tick = ticks(0.2);
const MOST_DAMAGE: u32 = 2;
/// The share of the way to a phase's height and swing that it covers in a second.
const EASE: f32 = 1.6;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Fight {
    pub phase: usize,
    /// What is left of this phase's.
    pub health: u32,
    /// A factor on each phase's health, from the difficulty and the number of players.
    strength: f32,
    /// When this phase can first be hurt, and first attacks.
    pub ready: Tick,
    pub struck: Option<Tick>,
    /// How far round its figure of eight it is.
    angle: f32,
    height: f32,
    swing: Vec2,
}

impl Fight {
    pub fn begin(world: &mut World, boss: &Boss, strength: f32, now: Tick) -> Self {
        let mut fight = Self {
            phase: 0,
            health: 0,
            strength,
            ready: now,
            struck: None,
            angle: 0.0,
            height: -120.0,
            swing: Vec2::ZERO,
        };
        fight.enter(world, boss, 0, now);
        fight
    }

    /// Grows that phase's limbs in place of the last one's.
    pub fn enter(&mut self, world: &mut World, boss: &Boss, number: usize, now: Tick) {
        let Some(phase) = boss.phases.get(number) else { return };
        self.phase = number;
        self.health = self.full_health(phase);
        self.ready = now + CHANGE_TICKS;
        world.clear::<Limb>();
        for (number, plan) in (0..).zip(phase.limbs.iter()) {
            for (copy, &is_mirrored) in (0..plan.count.0).flat_map(|copy| {
                [false, true][..=usize::from(plan.paired)].iter().map(move |side| (copy, side))
            }) {
                let limb = Limb { plan: number, copy, is_mirrored };
                world.build(plan.kind).at(self.position(phase, plan, limb, now)).with(limb).spawn();
            }
        }
    }

    fn full_health(&self, phase: &Phase) -> u32 {
        ((phase.health.0 as f32 * self.strength) as u32).max(1)
    }

    /// Returns whether it was hurt.
    pub fn hurt(&mut self, damage: u32, now: Tick) -> bool {
        let is_exposed =
            now >= self.ready && self.health > 0 && self.struck.is_none_or(|then| now >= then + FLINCH_TICKS);
        if is_exposed {
            self.health = self.health.saturating_sub(damage.min(MOST_DAMAGE));
            self.struck = Some(now);
        }
        is_exposed
    }

    /// Of all its phases, from 1 down to 0.
    pub fn share_left(&self, boss: &Boss) -> f32 {
        let from =
            |first: usize| boss.phases.iter().skip(first).map(|phase| self.full_health(phase)).sum::<u32>();
        (self.health + from(self.phase + 1)) as f32 / from(0).max(1) as f32
    }

    pub fn fly(&mut self, world: &mut World, phase: &Phase, now: Tick) {
        self.angle = (self.angle + TAU * TICK_SECONDS / phase.seconds.0) % TAU;
        self.height += (phase.height.0 - self.height) * EASE * TICK_SECONDS;
        self.swing += (Real::point(phase.swing) - self.swing) * EASE * TICK_SECONDS;
        for (body, &limb) in world.query_mut::<(&mut Body, &Limb)>() {
            if let Some(plan) = phase.limbs.get(limb.plan as usize) {
                head_for(body, self.position(phase, plan, limb, now));
            }
        }
    }

    /// Beaten, it hangs where it is, and sinks.
    pub fn founder(world: &mut World) {
        world
            .query_mut::<(&mut Body, &Limb)>()
            .into_iter()
            .for_each(|(body, _)| body.velocity = Vec2::Y * 9.0);
    }

    fn position(&self, phase: &Phase, plan: &LimbPlan, limb: Limb, now: Tick) -> Vec2 {
        let (copy, [lag, less]) = (limb.copy as f32, plan.lag);
        let round = heading(self.angle - (lag.0 - less.0 * copy) / phase.seconds.0 * TAU);
        let flight =
            self.swing * vec2(round.y, 2.0 * round.x * round.y) * if plan.opposite { -1.0 } else { 1.0 };
        let mut offset = Real::point(plan.at) + Real::point(plan.step) * copy;
        if plan.spin.0 != 0.0 {
            let turn = plan.spin.0.to_radians() * seconds(now) + TAU * copy / plan.count.0 as f32;
            offset = heading(turn).rotate(offset);
        }
        if plan.slide.0 != 0.0 {
            offset.x += plan.slide.0 * libm::sinf(seconds(now) * 1.4);
        }
        vec2(CANVAS.x / 2.0, self.height)
            + flight
            + offset * vec2(if limb.is_mirrored { -1.0 } else { 1.0 }, 1.0)
    }
}
