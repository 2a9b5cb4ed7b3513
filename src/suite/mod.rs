//! Tests that span the crate. Most run once over every game in the catalogue.

mod balance;
mod benchmarks;
mod campaigns;
mod content;
mod determinism;
mod difficulty;
mod extras;
mod files;
mod heavy;
mod imports;
mod layout;
mod presentation;
mod robustness;
mod rollback;
mod seats;
mod sound;
mod stages;
mod work;

use crate::draw::{DrawList, Studio};
use crate::game::{Cartridge, Difficulty, Pick};
use crate::games::CATALOGUE;
use crate::run::{Header, Player, Run};
use crate::sim::ticks;
pub(crate) use crate::testing::assert_legible;
use crate::testing::{self, is_thorough, list_for};
use std::sync::Arc;
pub use work::judged;

/// Every game, or only the one that `COINOP_GAME` names.
fn games() -> impl Iterator<Item = &'static Cartridge> {
    let only = std::env::var("COINOP_GAME").ok();
    assert!(only.iter().all(|id| CATALOGUE.iter().any(|game| game.info.id == id)), "no such game");
    CATALOGUE.iter().filter(move |game| only.as_ref().is_none_or(|id| id == game.info.id))
}

pub fn start(game: &Cartridge, seed: u64, difficulty: Difficulty) -> Run {
    Run::start(game, Header::new(game, seed, difficulty).unwrap()).unwrap()
}

/// `game`, as if it had only Classic.
pub fn without_campaign(mut game: Cartridge) -> Cartridge {
    game.info = Box::leak(Box::new(crate::game::Info { campaign: None, ..*game.info }));
    game
}

/// Every stage of every campaign.
fn stages() -> impl Iterator<Item = (&'static Cartridge, u32)> {
    games().flat_map(|game| {
        game.info.campaign.iter().flat_map(|all| all.numbers()).map(move |stage| (game, stage))
    })
}

/// The slowest tests try every third stage, unless the whole table is asked for.
fn is_sampled(stage: u32) -> bool {
    is_thorough() || stage % 3 == 1
}

/// A few, or as many as `COINOP_SEEDS` says.
pub fn seeds() -> std::ops::Range<u64> {
    0..testing::seeds_asked_for().unwrap_or(2)
}

pub fn start_pick(game: &Cartridge, pick: Pick, seed: u64, difficulty: Difficulty) -> Run {
    Run::start(game, Header::of(game, pick, seed, difficulty).unwrap()).unwrap()
}

/// Played until it ends, which it must.
pub fn finished(mut run: Run, mut player: Player) -> Run {
    player.play(&mut run, ticks(3600.0));
    assert!(run.is_over(), "{} {:?} doesn't end", run.header.game, run.header.setup.pick());
    run
}

pub fn played(game: &Cartridge, seed: u64, mut player: Player, seconds: f32) -> Run {
    let mut run = start(game, seed, Difficulty::Medium);
    player.play(&mut run, ticks(seconds));
    run
}

/// Invaders with no bombs and no harder waves, which the bot can keep up for as long as is asked.
pub fn endless_run() -> Run {
    let mut header = Header::new(&CATALOGUE[0], 1, Difficulty::Easy).unwrap();
    header.tuning["easy"]["bomb_gap"] = 3600.into();
    for figure in ["wave_gain", "ufo_aggression"] {
        header.tuning[figure] = 0.into();
    }
    Run::start(&CATALOGUE[0], header).unwrap()
}

/// Property tests give the same cases on every run.
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    proptest::test_runner::Config { cases, rng_seed, failure_persistence: None, ..Default::default() }
}
