//! The figures in `assets/ducks/tuning.json`, and the levels that follow from them.

use coinop::sim::{Chance, Real, Seconds, Whole};
use serde::{Deserialize, Serialize};

/// As many icons as fit in the HUD's row.
pub const LARGEST_FLOCK: u32 = 24;
/// Units a second. A duck this fast is on screen for just over a second.
const TOP_SPEED: f32 = 600.0;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Tuning {
    pub first_flock: Whole<1, LARGEST_FLOCK>,
    pub first_quota: Whole<1, LARGEST_FLOCK>,
    /// What each level adds to the flock, and to the quota.
    pub flock_gain: Whole<0, LARGEST_FLOCK>,
    /// What each level adds to the ducks' speed, as a share of the first level's.
    pub speed_gain: Chance,
    /// The same for how often they come.
    pub pace_gain: Chance,
    /// The share of the way to `smallest_scale` that each level goes.
    pub shrink: Chance,
    pub smallest_scale: Chance,
    /// The first level that has each kind.
    pub swooping_from: Whole<1, 100>,
    pub darting_from: Whole<1, 100>,
    /// How long one dive and climb takes.
    pub swoop: Seconds,
    /// A darting duck's rhythm: slow and level, then fast and slanting.
    pub glide: Seconds,
    pub dash: Seconds,
    /// Width and height of the oval in which a shot hits a duck of scale 1.
    pub hit_box: [Real<8, 100>; 2],
    /// How long the banners before and after a flock stay.
    pub briefing: Seconds,
    pub debriefing: Seconds,
    pub easy: Opening,
    pub medium: Opening,
    pub hard: Opening,
}

/// The first level, at one difficulty.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Opening {
    /// Units a second.
    pub speed: Real<20, 600>,
    pub scale: Real<0, 2>,
    /// The average time between one group of ducks and the next.
    pub skein_gap: Seconds,
}

/// What one level asks of the player.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Level {
    pub number: u32,
    pub flock: u32,
    pub quota: u32,
    pub speed: f32,
    pub scale: f32,
    pub skein_gap: f32,
}

impl Tuning {
    pub fn check(&self) -> Result<(), String> {
        let smallest = self.smallest_scale.0;
        if self.first_quota.0 > self.first_flock.0 {
            Err("first_quota must not be more than first_flock".into())
        } else if smallest < 0.25 {
            Err("smallest_scale must be at least 0.25".into())
        } else if [self.easy, self.medium, self.hard].iter().any(|opening| opening.scale.0 < smallest) {
            Err("scale must not be less than smallest_scale".into())
        } else {
            Ok(())
        }
    }

    /// Levels are numbered from 1.
    pub fn level(&self, opening: Opening, number: u32) -> Level {
        let added = ((number - 1) * self.flock_gain.0).min(LARGEST_FLOCK - self.first_flock.0);
        let (passed, smallest) = ((number - 1) as f32, self.smallest_scale.0);
        Level {
            number,
            flock: self.first_flock.0 + added,
            quota: self.first_quota.0 + added,
            speed: (opening.speed.0 * (1.0 + self.speed_gain.0 * passed)).min(TOP_SPEED),
            scale: smallest + (opening.scale.0 - smallest) * libm::powf(1.0 - self.shrink.0, passed),
            skein_gap: opening.skein_gap.0 / (1.0 + self.pace_gain.0 * passed),
        }
    }
}
