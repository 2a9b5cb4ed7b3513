//! Which towers win which map. A stage's `build` comes from a search like the one here.

use super::*;
use coinop::Random;
use coinop::testing::seeds;
use rayon::prelude::*;
use serde_json::Value;
use std::collections::BTreeSet;

const STAGES: std::ops::RangeInclusive<u32> = 1..=10;

fn shipped_build(stage: u32) -> Vec<String> {
    let file: Value =
        serde_json::from_str(TowerLine::INFO.campaign.unwrap().stages[stage as usize - 1]).unwrap();
    serde_json::from_value(file["script"]["build"].clone()).unwrap()
}

/// The bot follows `build` to the end. It passes over towers that the stage doesn't sell.
fn played(
    stage: u32,
    build: &[String],
    seed: u64,
    difficulty: Difficulty,
    edit: impl FnOnce(&mut Value),
) -> Table {
    let mut table = Table::stage(Some(stage), &Setup::new(seed, difficulty), |files| {
        files["stages"][0]["script"]["build"] = json!(build);
        edit(files);
    });
    while table.outcome() == Outcome::Playing {
        table.play_bot(ticks(5.0));
        table.cues.clear();
    }
    table
}

fn wins(stage: u32, build: &[String], seed: u64, difficulty: Difficulty) -> bool {
    played(stage, build, seed, difficulty, |_| ()).outcome() == Outcome::Won
}

fn standing(table: &Table) -> BTreeSet<String> {
    table
        .world
        .query::<(&Kind, &Tower)>()
        .iter()
        .map(|(&kind, _)| format!("@{}", table.world.kinds().name(kind)))
        .collect()
}

/// Each of a stage's towers, and what it can become.
fn forms(table: &Table) -> Vec<String> {
    let kinds = table.world.kinds();
    let family = |(_, kind)| [[kind].as_slice(), &kinds.get::<Branches>(kind).unwrap().0].concat();
    table.on_sale().flat_map(family).map(|kind| format!("@{}", kinds.name(kind))).collect()
}

#[test]
fn every_specialisation_stands_when_some_maps_best_build_wins_on_hard() {
    let first_win = |stage| {
        let mut runs =
            (0..4).map(|seed| played(stage, &shipped_build(stage), seed, Difficulty::Hard, |_| ()));
        runs.find(|table| table.outcome() == Outcome::Won).unwrap()
    };
    let built: BTreeSet<_> = STAGES.flat_map(|stage| standing(&first_win(stage))).collect();
    let missing: Vec<_> = forms(&arena())
        .chunks(3)
        .flat_map(|family| &family[1..])
        .filter(|form| !built.contains(*form))
        .cloned()
        .collect();
    assert_eq!(missing, [""; 0]);
}

#[test]
fn no_maps_best_build_wins_every_map_on_hard() {
    for home in STAGES {
        let build = shipped_build(home);
        assert!(
            STAGES.rev().any(|stage| stage != home && !wins(stage, &build, 0, Difficulty::Hard)),
            "{home}"
        );
    }
}

#[test]
fn building_only_guns_fails_from_the_third_map_on() {
    for (stage, seed) in STAGES.skip(2).flat_map(|stage| seeds(1, 20).map(move |seed| (stage, seed))) {
        for guns in [&["@gun"; 24][..], &["@gun"; 6], &["@gatling", "@flak", "@gatling", "@flak"]] {
            let build: Vec<_> = guns.iter().map(|gun| gun.to_string()).collect();
            assert!(!wins(stage, &build, seed, Difficulty::Medium), "stage {stage}, seed {seed}, {guns:?}");
        }
    }
}

/// The health that a build loses on Hard, to mobs that are 40% tougher, with a gate that can take it.
fn harm(stage: u32, build: &[String], seed: u64) -> u32 {
    let table = played(stage, build, seed, Difficulty::Hard, |files| {
        files["tuning"]["campaign"]["toughness"] = json!(1.4);
        files["tuning"]["campaign"]["gate"] = json!(999);
    });
    table.gate.full - table.gate.left + 100 * (table.stage.last_round() - table.round.latest())
}

/// Changes, adds, removes or swaps one tower.
fn mutated(build: &[String], forms: &[String], random: &mut Random) -> Vec<String> {
    let (mut build, form) = (build.to_vec(), forms[random.below(forms.len() as u32) as usize].clone());
    let [place, other] = [(); 2].map(|()| random.below(build.len() as u32) as usize);
    match random.below(6) {
        0 if build.len() < 12 => build.insert(place, form),
        1 if build.len() > 3 => _ = build.remove(place),
        2 => build.swap(place, other),
        _ => build[place] = form,
    }
    build
}

#[test]
#[ignore = "a search, which takes minutes"]
fn search_for_each_maps_best_build() {
    STAGES.into_par_iter().for_each(|stage| {
        let cost = |build: &[String], limit: u32| {
            let first = harm(stage, build, 0);
            // One that is far worse on the first seed isn't worth the second.
            if first > limit { u32::MAX } else { first + harm(stage, build, 1) }
        };
        let (mut best, mut random) = (shipped_build(stage), Random::new(stage.into()));
        let forms = forms(&Table::stage(Some(stage), &Setup::new(0, Difficulty::Hard), |_| ()));
        let mut least = cost(&best, u32::MAX);
        for _ in 0..150 {
            let build = mutated(&best, &forms, &mut random);
            let harm = cost(&build, least * 2 / 3);
            if harm < least {
                (best, least) = (build, harm);
            }
        }
        println!("stage {stage} loses {}: {}", least / 2, json!(best));
    });
}
