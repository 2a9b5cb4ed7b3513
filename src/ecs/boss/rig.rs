//! A boss's body: limbs that follow one figure of eight, each in its own way.

use super::super::{Kind, World};
use crate::sim::{Body, Real, TICK_SECONDS, Tick, Vec2, Whole, heading, seconds, vec2};
use serde::{Deserialize, Serialize};
use std::f32::consts::TAU;

/// The share of the way to a new home and swing that it covers in a second.
const EASE: f32 = 1.6;

type Offset = [Real<-320, 320>; 2];

/// One kind of limb in a stage's file, and its copies.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct LimbPlan {
    /// What each is spawned as.
    pub kind: Kind,
    #[serde(default)]
    at: Offset,
    /// Copies stand a `step` apart, or evenly round the circle if they spin.
    #[serde(default)]
    count: Whole<1, 16>,
    #[serde(default)]
    step: Offset,
    /// Degrees a second round the boss.
    #[serde(default)]
    spin: Real<-360, 360>,
    /// How far it slides to either side.
    #[serde(default)]
    slide: Real<-320, 320>,
    /// How many seconds it trails behind the boss, and how much less each further copy does.
    #[serde(default)]
    lag: [Real<0, 10>; 2],
    /// How much less of the boss's swing each further copy follows. Past none, it goes the other way.
    #[serde(default)]
    slack: Real<-2, 2>,
    /// Whether it has a twin on the boss's other side.
    #[serde(default)]
    paired: bool,
    /// Whether it flies the boss's path the other way round.
    #[serde(default)]
    opposite: bool,
}

/// A part of the boss: the `copy`th of the `plan`th [`LimbPlan`].
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Limb {
    /// From 0.
    pub plan: u32,
    /// From 0.
    pub copy: u32,
    /// Whether it is the twin.
    pub is_mirrored: bool,
}

/// Which way the players are. A boss's sides, and the length of its figure of eight, lie across that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Facing {
    /// They are below it.
    Down,
    /// They are to its left.
    Left,
}

/// Where a boss is on its figure of eight. Its methods take the `period` of that, in seconds.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Rig {
    /// The middle of the figure.
    pub home: Vec2,
    pub(super) facing: Facing,
    angle: f32,
    swing: Vec2,
}

impl Rig {
    /// At `home`, which is usually off the screen.
    pub fn new(home: Vec2, facing: Facing) -> Self {
        Self { home, facing, angle: 0.0, swing: Vec2::ZERO }
    }

    /// Spawns these limbs, in place of any that there are.
    pub fn grow<C>(&self, world: &mut World<C>, plans: &[LimbPlan], period: f32, now: Tick) {
        world.clear::<Limb>();
        for (number, plan) in (0..).zip(plans) {
            let sides = &[false, true][..=usize::from(plan.paired)];
            for (copy, &is_mirrored) in
                (0..plan.count.0).flat_map(|copy| sides.iter().map(move |side| (copy, side)))
            {
                let limb = Limb { plan: number, copy, is_mirrored };
                world.build(plan.kind).at(self.position(plan, limb, period, now)).with(limb).spawn();
            }
        }
    }

    /// Takes one tick's step round a figure that eases towards `home`, and towards reaching `swing` from it.
    pub fn fly(&mut self, home: Vec2, swing: Vec2, period: f32) {
        self.angle = (self.angle + TAU * TICK_SECONDS / period) % TAU;
        self.home += (home - self.home) * EASE * TICK_SECONDS;
        self.swing += (swing - self.swing) * EASE * TICK_SECONDS;
    }

    /// Gives each limb the velocity that takes it to its place, moved by the `thrust` of its kind.
    pub fn steer<C>(
        &self,
        world: &mut World<C>,
        plans: &[LimbPlan],
        period: f32,
        now: Tick,
        thrust: impl Fn(Kind) -> Vec2,
    ) {
        for (body, &limb) in world.query_mut::<(&mut Body, &Limb)>() {
            if let Some(plan) = plans.get(limb.plan as usize) {
                body.velocity =
                    (self.position(plan, limb, period, now) + thrust(plan.kind) - body.at) / TICK_SECONDS;
            }
        }
    }

    /// Sets every limb of a beaten boss adrift.
    pub fn founder<C>(&self, world: &mut World<C>, velocity: Vec2) {
        for (body, _) in world.query_mut::<(&mut Body, &Limb)>() {
            body.velocity = velocity;
        }
    }

    fn position(&self, plan: &LimbPlan, limb: Limb, period: f32, now: Tick) -> Vec2 {
        let (copy, [lag, less]) = (limb.copy as f32, plan.lag);
        let (across, ahead) =
            if self.facing == Facing::Down { (Vec2::X, Vec2::Y) } else { (Vec2::Y, Vec2::X) };
        let round = heading(self.angle - (lag.0 - less.0 * copy) / period * TAU);
        let share = (1.0 - plan.slack.0 * copy) * if plan.opposite { -1.0 } else { 1.0 };
        let flight = self.swing * (across * round.y + ahead * (2.0 * round.x * round.y)) * share;
        let mut offset = Real::point(plan.at) + Real::point(plan.step) * copy;
        if plan.spin.0 != 0.0 {
            let turn = plan.spin.0.to_radians() * seconds(now) + TAU * copy / plan.count.0 as f32;
            offset = heading(turn).rotate(offset);
        }
        if plan.slide.0 != 0.0 {
            offset += across * plan.slide.0 * libm::sinf(seconds(now) * 1.4);
        }
        self.home + flight + offset * if limb.is_mirrored { ahead - across } else { vec2(1.0, 1.0) }
    }
}
