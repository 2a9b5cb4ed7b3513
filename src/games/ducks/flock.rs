//! A level's course: its flock comes over in skeins, and then the quota is judged.

use super::components::{Duck, Falling, Species};
use super::{Cue, Ducks, flight};
use crate::sim::{Tick, ticks};
use serde::{Deserialize, Serialize};

/// Missing this many quotas ends the hunt.
pub const CHANCES: u32 = 3;
/// The least and the most seconds between two ducks of one skein.
const STAGGER: [f32; 2] = [0.2, 0.6];
const LARGEST_SKEIN: u32 = 5;

/// One attempt at a level.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Flock {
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

pub fn announce(game: &mut Ducks, is_repeat: bool) {
    let next_launch = game.now + game.tuning.briefing.ticks();
    game.flock = Flock { announced: game.now, is_repeat, next_launch, ..Flock::default() };
}

pub fn release(game: &mut Ducks, cues: &mut Vec<Cue>) {
    if game.flock.launched == game.level.flock || game.now < game.flock.next_launch {
        return;
    }
    if game.flock.launched == 0 {
        cues.push(Cue::Flushed);
    }
    let species = next_species(game);
    flight::launch(game, species, cues);

    let (flock, random) = (&mut game.flock, &mut game.random);
    if flock.skein == 0 {
        flock.skein = (3 + game.level.number / 4 + random.below(2)).min(LARGEST_SKEIN);
    }
    flock.launched += 1;
    flock.skein -= 1;
    let wait = match flock.skein {
        0 => game.level.skein_gap * random.between(0.7, 1.3),
        _ => random.between(STAGGER[0], STAGGER[1]),
    };
    flock.next_launch = game.now + ticks(wait);
}

/// The kind that this level introduces.
pub fn newcomer(game: &Ducks) -> Option<Species> {
    Species::ALL.into_iter().rfind(|&species| game.tuning.first_level_of(species) == game.level.number)
}

/// A new kind leads the flock in, so that the player meets it right after the banner's warning.
fn next_species(game: &mut Ducks) -> Species {
    newcomer(game).filter(|_| game.flock.launched == 0).unwrap_or_else(|| {
        let species = game.random.pick(&Species::ALL);
        if game.tuning.first_level_of(species) <= game.level.number { species } else { Species::Mallard }
    })
}

pub fn quota_met(game: &Ducks) -> bool {
    game.flock.hit >= game.level.quota
}

pub fn judge(game: &mut Ducks, cues: &mut Vec<Cue>) {
    let all_came = game.flock.launched == game.level.flock && game.flock.judged.is_none();
    if !all_came || game.world.count::<Duck>() + game.world.count::<Falling>() > 0 {
        return;
    }
    game.flock.judged = Some(game.now);
    if quota_met(game) {
        cues.push(Cue::Passed { perfect: game.flock.escaped == 0 });
    } else {
        game.missed_quotas += 1;
        cues.push(Cue::Failed);
    }
}

pub fn move_on(game: &mut Ducks) {
    if game.flock.judged.is_some_and(|judged| game.now - judged >= game.tuning.debriefing.ticks()) {
        let passed = quota_met(game);
        game.level = game.tuning.level(game.opening, game.level.number + u32::from(passed));
        announce(game, !passed);
    }
}
