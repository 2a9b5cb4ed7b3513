//! A level's course: its flock comes over in skeins, and then the quota is judged.

use super::components::World;
use super::cues::Cue;
use super::flight;
use super::stage::Stage;
use super::tally::{Bag, Tally};
use super::tuning::{Level, Opening, Tuning};
use coinop::Random;
use coinop::sim::{Tick, ticks};
use serde::{Deserialize, Serialize};

/// The least and the most seconds between two ducks of one skein.
const STAGGER: [f32; 2] = [0.2, 0.6];
const LARGEST_SKEIN: u32 = 5;

/// One attempt at a level.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Flock {
    pub level: Level,
    pub announced: Tick,
    /// Whether the attempt before it fell short.
    pub is_repeat: bool,
    pub next_launch: Tick,
    /// How many ducks of the current skein are still to come.
    pub skein: u32,
    pub launched: u32,
    pub hit: u32,
    pub escaped: u32,
    /// When the sky was empty at last.
    pub judged: Option<Tick>,
}

impl Flock {
    pub fn announce(level: Level, is_repeat: bool, tuning: &Tuning, now: Tick) -> Self {
        let next_launch = now + tuning.briefing.ticks();
        Self {
            level,
            announced: now,
            is_repeat,
            next_launch,
            skein: 0,
            launched: 0,
            hit: 0,
            escaped: 0,
            judged: None,
        }
    }

    pub fn bag(&self) -> Bag {
        Bag { size: self.level.flock, quota: self.level.quota, hit: self.hit, escaped: self.escaped }
    }

    pub fn quota_met(&self) -> bool {
        self.hit >= self.level.quota
    }

    pub fn release(
        &mut self,
        world: &mut World,
        stage: &Stage,
        random: &mut Random,
        now: Tick,
        cues: &mut Vec<Cue>,
    ) {
        let level = &self.level;
        if self.launched == level.flock || now < self.next_launch {
            return;
        }
        if self.launched == 0 {
            cues.push(Cue::Flushed);
        }
        // A new kind leads the flock in, so that the player meets it right after the banner's warning.
        let leader = stage.newcomer(level.number).filter(|_| self.launched == 0);
        let kind = leader.map_or_else(|| stage.pick(level.number, random), |species| species.kind);
        flight::launch(world, kind, level, random, now, cues);

        if self.skein == 0 {
            self.skein = (3 + level.number / 4 + random.below(2)).min(LARGEST_SKEIN);
        }
        self.launched += 1;
        self.skein -= 1;
        let wait = match self.skein {
            0 => level.skein_gap * random.between(0.7, 1.3),
            _ => random.between(STAGGER[0], STAGGER[1]),
        };
        self.next_launch = now + ticks(wait);
    }

    pub fn judge(&mut self, world: &World, tally: &mut Tally, now: Tick, cues: &mut Vec<Cue>) {
        let all_came = self.launched == self.level.flock && self.judged.is_none();
        if !all_came || !flight::is_sky_empty(world) {
            return;
        }
        self.judged = Some(now);
        if self.quota_met() {
            cues.push(Cue::Passed { perfect: self.escaped == 0 });
        } else {
            tally.missed_quotas += 1;
            cues.push(Cue::Failed);
        }
    }

    pub fn move_on(&mut self, opening: Opening, guns: u32, tuning: &Tuning, now: Tick) {
        if self.judged.is_some_and(|judged| now - judged >= tuning.debriefing.ticks()) {
            let passed = self.quota_met();
            *self = Self::announce(
                tuning.level(opening, self.level.number + u32::from(passed)).for_guns(guns),
                !passed,
                tuning,
                now,
            );
        }
    }
}
