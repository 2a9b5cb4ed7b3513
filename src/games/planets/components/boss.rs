//! A boss: a planet that can't be taken, only broken.

use super::super::hulks::hulk::Hulk;
use coinop::ecs::boss::{BossHealth, Routine};
use coinop::sim::{Chance, List, Real, Tick, Whole, ticks};
use serde::{Deserialize, Serialize};

pub const BOSS_RADIUS: f32 = 28.0;
/// Long enough to fly a garrison out of the way.
pub const WARNING: Tick = ticks(5.0);
pub const DEATH: Tick = ticks(3.5);
/// A factor on what lands while its core is open.
pub const CORE_DAMAGE: u32 = 4;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct BossPlan {
    pub hulk: Hulk,
    /// The seconds before its first warning, and for which its core is open after each attack.
    pub sleep: Real<0, 120>,
    pub opening: Real<1, 30>,
    /// A factor on its sleep and its rests, for Easy, Medium and Hard.
    pub calm: [Real<1, 10>; 3],
    pub phases: List<Phase, 1, 6>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Phase {
    pub hull: Whole<1, 10_000>,
    /// The seconds from one attack to the next warning.
    pub rest: Real<1, 120>,
    pub attacks: List<Blow, 1, 8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Blow {
    /// Takes this share of the fullest enemy garrison, for its next raid.
    Siphon(Chance),
    /// Sends this many ships, and all that it has siphoned, at the nearest enemy planet.
    Raid(Whole<0, 500>),
    /// Destroys the fullest enemy garrison, and leaves the planet neutral with this many.
    Lance(Whole<0, 500>),
    /// Destroys the enemy ships in flight within this range.
    Pulse(Real<40, 300>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Boss {
    pub plan: BossPlan,
    /// The plan's, for the run's difficulty.
    pub calm: f32,
    pub health: BossHealth,
    pub routine: Routine,
    /// The planet that its coming attack, or its last, is aimed at.
    pub target: Option<usize>,
    pub last: Option<(Blow, Tick)>,
    pub died: Option<Tick>,
}

impl Boss {
    pub fn phase(&self) -> &Phase {
        &self.plan.phases[self.health.phase.min(self.plan.phases.len() - 1)]
    }

    pub fn winding_up(&self) -> Option<Blow> {
        self.routine.winding_up(&self.phase().attacks).copied().filter(|_| self.died.is_none())
    }

    /// When its core opens and shuts: for the attack that it is warning of, or else for the last.
    pub fn opening(&self) -> Option<[Tick; 2]> {
        let opens = self.winding_up().map(|_| self.routine.until).or(self.last.map(|(_, when)| when))?;
        Some([opens, opens.saturating_add(ticks(self.plan.opening.0))])
    }

    pub fn is_open(&self, now: Tick) -> bool {
        self.opening().is_some_and(|[opens, shuts]| (opens..shuts).contains(&now))
    }
}
