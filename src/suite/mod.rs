//! Tests that span the crate. Most run once over every game in the catalogue.

mod balance;
mod benchmarks;
mod determinism;
mod files;
mod imports;
mod layout;
mod presentation;
mod robustness;

use crate::draw::{Atlas, DrawList, Studio};
use crate::game::{Cartridge, Difficulty};
use crate::games::CATALOGUE;
use crate::run::{Header, Player, Run};
use crate::sim::ticks;
use std::sync::Arc;

/// Every game, or only the one that `COINOP_GAME` names.
fn games() -> impl Iterator<Item = &'static Cartridge> {
    let only = std::env::var("COINOP_GAME").ok();
    assert!(only.iter().all(|id| CATALOGUE.iter().any(|game| game.info.id == id)), "no such game");
    CATALOGUE.iter().filter(move |game| only.as_ref().is_none_or(|id| id == game.info.id))
}

pub fn start(game: &Cartridge, seed: u64, difficulty: Difficulty) -> Run {
    Run::start(game, Header::new(game, seed, difficulty).unwrap()).unwrap()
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

fn list_for(game: &Cartridge) -> DrawList {
    let studios = [(Atlas::SHARED, Studio::shared().unwrap()), (game.info.id, game.studio().unwrap())];
    DrawList::new(Arc::new(Atlas::pack(&studios).unwrap()))
}

/// Property tests give the same cases on every run.
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    proptest::test_runner::Config { cases, rng_seed, failure_persistence: None, ..Default::default() }
}

/// Fails if any text is off the canvas or on top of other text.
#[track_caller]
pub fn assert_legible(list: &DrawList, context: &str) {
    assert_eq!(list.missing, None, "{context}");
    let captions = list.captions.as_deref().expect("captions are on");
    let canvas = crate::sim::Rect::CANVAS.grown(0.01);
    for (place, caption) in captions.iter().enumerate() {
        assert!(
            canvas.contains(caption.bounds.min) && canvas.contains(caption.bounds.max),
            "{context}: {caption:?}"
        );
        let under = captions[..place].iter().find(|other| other.bounds.overlaps(caption.bounds));
        assert!(under.is_none(), "{context}: {caption:?} lies on {under:?}");
    }
}
