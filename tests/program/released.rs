//! What each release stored, and programs written against it, give the results that they gave then.

use crate::home::Home;
use serde_json::Value;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

const VERSIONS: [u32; 2] = [1, 2];

/// A home with a copy of that version's fixtures, since opening a data folder may write to it.
fn with_fixtures(version: u32) -> Home {
    fn copy(from: &Path, to: &Path) {
        std::fs::create_dir_all(to).unwrap();
        for entry in std::fs::read_dir(from).unwrap().map(Result::unwrap) {
            if entry.path().is_dir() {
                copy(&entry.path(), &to.join(entry.file_name()));
            } else {
                std::fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
            }
        }
    }
    let home = Home::new();
    copy(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/fixtures/version-{version}")),
        &home.path(""),
    );
    home
}

/// `cargo test` builds the examples beside the program, unless it is narrowed to one target.
pub fn example(name: &str) -> PathBuf {
    let file = format!("examples/{name}{}", std::env::consts::EXE_SUFFIX);
    let path = Home::new().program.with_file_name(file);
    assert!(path.exists(), "{} is missing: run cargo build --examples", path.display());
    path
}

/// Later releases may add fields and figures, and keep these.
fn includes(found: &Value, expected: &Value) -> bool {
    match expected {
        Value::Object(fields) => fields.iter().all(|(key, field)| includes(&found[key], field)),
        Value::Array(rows) => {
            found.get(rows.len()).is_none()
                && (0..).zip(rows).all(|(place, row)| includes(&found[place], row))
        }
        _ => found == expected,
    }
}

#[test]
fn every_replay_verifies_and_every_save_plays_on_to_the_same_checksum_and_stats() {
    for version in VERSIONS {
        let mut home = with_fixtures(version);
        let (coinop, cases) = (home.program.clone(), home.read("results.jsonl"));
        assert!(cases.lines().count() > 100);
        for case in cases.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
            let program = case["program"].as_str().map(|name| example(&format!("version_{version}_{name}")));
            home.program = program.unwrap_or(coinop.clone());
            let (mut rows, expected) = (home.json(case["run"].as_str().unwrap()), &case["result"]);
            let found = if expected.is_array() { Value::from(rows) } else { rows.remove(0) };
            assert!(includes(&found, expected), "{}\n gives {found}\n   not {expected}", case["run"]);
        }
        println!("version {version}: {} results", cases.lines().count());
    }
}

#[test]
fn a_save_that_was_resumed_and_saved_again_goes_on_alike_and_has_a_whole_replay() {
    // The stages' saves are many and long, so those are sampled.
    for (version, stride) in VERSIONS.into_iter().zip([1, 7]) {
        let home = with_fixtures(version);
        let entries = std::fs::read_dir(home.path("saves")).unwrap();
        let names: BTreeSet<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        for name in names.iter().step_by(stride) {
            let game = name.split('-').next().unwrap();
            let sim =
                |arguments: String| home.json(&format!("sim {game} --player idle {arguments}")).remove(0);
            let ticks = sim(format!("--resume saves/{name} --seconds 0 --save again.json"))["ticks"].as_u64();
            let until = ticks.unwrap() / 240 + 20;
            let direct = sim(format!("--resume saves/{name} --seconds {until}"));
            assert_eq!(
                sim(format!("--resume again.json --seconds {until} --record run.json")),
                direct,
                "{name}"
            );
            assert_eq!(home.json("verify run.json"), [direct], "{name}");
        }
    }
}

#[test]
fn a_users_effects_and_material_and_the_exported_ones_still_draw() {
    let home = with_fixtures(2);
    let pictures = ["off", "post/wave.wgsl", "post/trails.wgsl", "post/wobble.glsl", "crt"].map(|post| {
        let flags = format!("--assets assets --post {post} --post-param ghost.drift=6");
        let finished = home.run(&format!("capture invaders --stage 2 {flags} --size 320x180 --out a.png"));
        assert!(finished.status == Some(0) && !finished.err.contains("assets"), "{}", finished.err);
        std::fs::read(home.path("a.png")).unwrap()
    });
    assert!(pictures[0].len() > 20_000 && BTreeSet::from_iter(&pictures).len() == pictures.len());
}

#[test]
fn exported_shaders_and_tuning_still_draw_the_game() {
    let home = with_fixtures(1);
    for post in ["off", "crt", "bloom"] {
        let capture =
            format!("capture starrun --assets assets --post {post} --size 320x180 --out {post}.png");
        let finished = home.run(&capture);
        assert!(finished.status == Some(0) && !finished.err.contains("assets"), "{}", finished.err);
    }
    let [off, crt, bloom] =
        ["off.png", "crt.png", "bloom.png"].map(|file| std::fs::read(home.path(file)).unwrap());
    assert!(off.len() > 20_000 && off != crt && off != bloom);
}

#[test]
fn a_program_that_uses_every_public_item_still_draws_with_them() {
    let mut home = Home::new();
    home.program = example("version_1_every_item");
    home.succeeds("renderer");
}

#[test]
fn every_stored_score_is_placed_by_its_replay_and_is_known_again_when_it_is_imported() {
    let home = with_fixtures(1);
    let listed = || {
        ["", "--practice"]
            .map(|kind| home.json(&format!("--data-dir mixed scores list --json {kind}")))
            .concat()
    };
    let (rows, before) = (listed(), home.read("mixed.jsonl"));
    assert_eq!(rows.len(), before.lines().count());
    for mut old in before.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        old.as_object_mut().unwrap().remove("rank");
        assert!(rows.iter().any(|row| includes(row, &old)), "{old}");
    }
    let tables: BTreeSet<_> =
        rows.iter().map(|row| format!("{} {}", row["map"].as_str().unwrap_or("-"), row["rivals"])).collect();
    let expected =
        ["Cold Pass 1", "Crossroads 1", "Four Crowns 1", "Meadow 1", "Random 1", "Random 2", "Random 3"];
    assert!(expected.iter().all(|table| tables.contains(*table)), "{tables:?}");

    home.succeeds("--data-dir mixed scores export again.json");
    assert!(home.succeeds("--data-dir mixed scores import again.json").starts_with("0 added"));
    std::fs::remove_dir_all(home.path("mixed/replays")).unwrap();
    let orphans = listed();
    assert!(orphans.len() == rows.len() && orphans.iter().any(|row| row["map"] == "Unknown map"));
}
