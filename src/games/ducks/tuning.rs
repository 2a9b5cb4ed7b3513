//! The figures in `tuning.json`, Classic's or the campaign's, and the levels that follow from them.

use coinop::sim::{Chance, Real, Seconds, Whole};
use serde::{Deserialize, Serialize};

/// As many icons as fit in the HUD's row.
pub const LARGEST_FLOCK: u32 = 24;
/// Units a second. A duck this fast is on screen for just over a second.
const TOP_SPEED: f32 = 600.0;
/// What each hunter after the first adds to Classic's flocks, and to their speed as a share.
const DUCKS_A_PARTNER: u32 = 4;
const SPEED_A_PARTNER: f32 = 0.2;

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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub campaign: Option<Rules>,
}

/// The campaign's own figures. Each three are for Easy, Medium and Hard.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Rules {
    pub bullets: Whole<1, 6>,
    /// Factors on how fast everything happens, on targets' size, on a boss's health and on how much it throws.
    pub pace: [Real<0, 4>; 3],
    pub scale: [Real<0, 2>; 3],
    pub boss_health: [Real<0, 4>; 3],
    pub volley: [Real<0, 2>; 3],
    /// Whether a quota that is met, or a boss's phase that falls, returns a bullet.
    pub quota_reloads: [bool; 3],
    /// The radius of its light.
    pub lantern: [Real<20, 160>; 3],
    /// By how many units a shot with a stick or the arrows may miss, and still hit.
    pub assist: Real<0, 40>,
    /// How many hits in a row raise the multiplier, and how high it goes.
    pub streak_step: Whole<1, 50>,
    pub top_multiplier: Whole<1, 9>,
    /// On top of each flock's own.
    pub weather: Weather,
    pub bonus: Bonus,
    /// For two, three and four hunters.
    #[serde(default)]
    pub party: [Party; 3],
}

/// What several hunters change.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Party {
    /// Further factors on the figures of the same names.
    pub scale: Real<0, 2>,
    pub boss_health: Real<1, 4>,
    pub volley: Real<0, 4>,
    /// The share of each flock that is added to its quota.
    pub quota: Chance,
}

impl Default for Party {
    fn default() -> Self {
        Self { scale: Real(1.0), boss_health: Real(1.0), volley: Real(1.0), quota: Real(0.0) }
    }
}

impl Rules {
    /// Several share the birds and have more bullets between them, so this keeps a stage's score about the same.
    pub fn for_guns(mut self, guns: u32) -> Self {
        self.streak_step.0 = self.streak_step.0.div_ceil(guns.max(1));
        self.bonus.a_bullet.0 /= guns.max(1);
        self.bonus.a_wound.0 = (self.bonus.a_wound.0 as f32 / self.party(guns).boss_health.0).round() as u32;
        self
    }

    pub fn party(&self, guns: u32) -> Party {
        among(self.party, guns).unwrap_or_default()
    }

    pub fn multiplier(&self, streak: u32) -> u32 {
        (1 + streak / self.streak_step.0).min(self.top_multiplier.0)
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Bonus {
    /// For each of a flock from which none got away.
    pub a_perfect_bird: Whole<0, 10_000>,
    /// For each that is left when a stage is cleared.
    pub a_bullet: Whole<0, 10_000>,
    /// For each hit on a boss, before the multiplier.
    pub a_wound: Whole<0, 10_000>,
    /// For each second by which a boss falls sooner than `boss_par`.
    pub a_second: Whole<0, 10_000>,
    pub boss_par: Seconds,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Weather {
    /// The speed of its gusts.
    pub wind: Real<0, 200>,
    /// It comes down and lifts by turns.
    pub fog: bool,
    pub dark: bool,
    pub lightning: bool,
}

impl Weather {
    pub fn and(self, other: Self) -> Self {
        Self {
            wind: Real(self.wind.0.max(other.wind.0)),
            fog: self.fog || other.fog,
            dark: self.dark || other.dark,
            lightning: self.lightning || other.lightning,
        }
    }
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

impl Level {
    /// A larger flock, of which no more may get away, that flies faster and comes thicker.
    pub fn for_guns(self, guns: u32) -> Self {
        let partners = guns.saturating_sub(1);
        let added = (partners * DUCKS_A_PARTNER).min(LARGEST_FLOCK - self.flock);
        Self {
            flock: self.flock + added,
            quota: self.quota + added,
            speed: (self.speed * (1.0 + SPEED_A_PARTNER * partners as f32)).min(TOP_SPEED),
            skein_gap: self.skein_gap / guns.max(1) as f32,
            ..self
        }
    }
}

/// One of the `figures` for two, three and four hunters.
pub fn among<T: Copy>(figures: [T; 3], guns: u32) -> Option<T> {
    figures.get(guns.checked_sub(2)? as usize).copied()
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
