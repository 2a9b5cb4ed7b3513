//! Stored files of every release still open, and no file at all makes a reader panic.

use super::robustness::numbers;
use super::*;
use crate::game::Pick;
use crate::json::Stored;
use crate::records::{self, Bundle, Score, Settings, Source, Storage, Verdict, read_file};
use crate::run::{Replay, Save};
use proptest::prelude::*;
use serde_json::{Value, json};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// One folder for each released version of the formats, oldest first.
fn releases() -> [PathBuf; 2] {
    ["version-1", "version-2"]
        .map(|name| Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name))
}

fn released_headers() -> Vec<Header> {
    let paths = releases().map(|release| crate::store::list(&release.join("replays"), &["json"]).unwrap());
    paths.iter().flatten().map(|path| read_file::<Replay>(path).unwrap().header).collect()
}

#[test]
fn each_games_golden_replay_verifies_and_its_save_resumes_at_a_moment_of_it() {
    for (release, game) in releases().iter().flat_map(|release| games().map(move |game| (release, game))) {
        let replay: Arc<Replay> =
            Arc::new(read_file(&release.join(format!("{}.replay.json", game.info.id))).unwrap());
        replay.verify(CATALOGUE).unwrap_or_else(|cause| panic!("{}: {cause}", game.info.id));
        assert_eq!(
            replay.header.check_claims(game),
            Ok(()),
            "after rebalancing, add {} to earlier_rules",
            replay.header.rules
        );

        let save: Save = read_file(&release.join(format!("{}.save.json", game.info.id))).unwrap();
        let (mut run, mut playback) = (
            save.resume(CATALOGUE).unwrap(),
            crate::run::Playback::start(replay.clone(), CATALOGUE).unwrap(),
        );
        while playback.step(None).unwrap() {
            if playback.state.tick() > run.state.tick() {
                run.step(playback.state.inputs(), None);
            }
        }
        assert_eq!(run.state.ending(), replay.ending, "{}", game.info.id);
    }
}

/// Ranked scores from friends are checked against these, so neither a map nor its reader may change them.
#[test]
fn every_built_in_map_is_still_the_one_in_the_released_replays() {
    let headers = released_headers();
    for game in games() {
        let own = headers
            .iter()
            .filter(|header| header.game == game.info.id && header.setup.pick() == Pick::Classic);
        let places: Option<BTreeSet<_>> = own.map(|header| header.built_in_map_place(game)).collect();
        assert_eq!(places, Some((0..game.info.maps.len().max(1)).collect()), "{}", game.info.id);
    }
}

/// Otherwise a friend's score on it would be refused.
#[test]
fn every_released_stage_and_daily_is_still_known() {
    let headers = released_headers();
    for game in games() {
        let own = Vec::from_iter(headers.iter().filter(|header| header.game == game.info.id));
        for header in &own {
            let (id, rules) = (game.info.id, &header.rules);
            assert_eq!(
                header.check_claims(game),
                Ok(()),
                "after rebalancing {id}, add {rules} to earlier_rules"
            );
        }
        let campaign = game.info.campaign.as_ref().unwrap();
        assert!(
            campaign
                .numbers()
                .all(|stage| own.iter().any(|header| header.setup.pick() == Pick::Stage(stage)))
        );
        let twists: BTreeSet<_> = own.iter().filter_map(|header| header.setup.twist.as_deref()).collect();
        assert_eq!(twists.len(), campaign.twists.len(), "{}", game.info.id);
    }
}

#[test]
fn a_classic_run_for_one_is_recorded_byte_for_byte_as_version_1_did() {
    let [folder, ..] = releases();
    for game in games() {
        let text = crate::store::read_text(&folder.join(format!("{}.replay.json", game.info.id))).unwrap();
        let replay = Arc::new(Replay::from_json(&text).unwrap());
        let mut run = Run::start(game, replay.header.clone()).unwrap();
        let mut playback = crate::run::Playback::start(replay, CATALOGUE).unwrap();
        while playback.step(None).unwrap() {
            run.step(playback.state.inputs(), None);
        }
        assert!(run.replay().to_json() == text, "{}", game.info.id);
    }
}

#[test]
fn a_released_score_keeps_its_id() {
    for release in releases() {
        let storage = Storage { read_only: true, ..Storage::at(Some(&release.join("data"))) };
        let score = storage.scores(CATALOGUE, &mut Vec::new()).into_rows().remove(0);
        let replay = storage.replay_of(&score, &mut Vec::new()).unwrap();
        let made_now = Score::new(&replay, score.initials, score.source);
        assert_eq!((made_now.id, made_now.table), (score.id, score.table));
    }
}

#[test]
fn the_released_recent_choices_open_whole() {
    let [_, release] = releases();
    let path = release.join("data/recent.json");
    let recent: records::Recent = read_file(&path).unwrap();
    let [stored, read] = [crate::store::read_text(&path).unwrap(), recent.to_json()];
    let [stored, read] = [stored, read].map(|text| serde_json::from_str::<Value>(&text).unwrap());
    assert!(recent.window.is_some() && !recent.host.is_empty() && recent.choices.len() > 1);
    assert!(stored.as_object().unwrap().iter().all(|(key, value)| key == "version" || read[key] == *value));
}

#[test]
fn released_settings_scores_and_exports_open_whole() {
    for (release, reached) in releases().into_iter().zip(["Wave 4", "Cleared"]) {
        let (storage, mut notices) = (Storage { read_only: true, ..Storage::at(Some(&release)) }, Vec::new());
        let settings = storage.settings(CATALOGUE, &mut notices);
        let stored: Value =
            serde_json::from_str(&crate::store::read_text(&release.join("settings.json")).unwrap()).unwrap();
        let read: Value = serde_json::from_str(&settings.to_json()).unwrap();
        assert!(
            stored.as_object().unwrap().iter().all(|(key, value)| key == "version" || read[key] == *value)
        );
        let rows = storage.scores(CATALOGUE, &mut notices).into_rows();
        assert_eq!((String::from(rows[0].initials), notices), ("BOT".into(), vec![]));

        let (bundle, home) = (read_file(&release.join("export.json")).unwrap(), tempfile::tempdir().unwrap());
        let verdicts = judged(home.path(), |judge| records::import(&bundle, Source::Imported, judge));
        assert_eq!(verdicts, [Verdict::Added(rows[0].clone().reaching(reached.into()))]);
    }
}

#[test]
fn a_save_with_any_figure_made_absurd_is_refused_or_plays_safely() {
    for game in games() {
        let save: Value = serde_json::from_str(
            &Save::of(&played(game, 1, Player::Bot, 25.0), Some(&Player::Bot)).to_json(),
        )
        .unwrap();
        let paths = numbers(&save, "");
        let mut refused = 0;
        for (path, absurd) in paths
            .iter()
            .step_by(paths.len() / 60 + 1)
            .zip([json!(u32::MAX), json!(-1e30), json!(77)].iter().cycle())
        {
            let mut edited = save.clone();
            *edited.pointer_mut(path).unwrap() = absurd.clone();
            match Save::from_json(&edited.to_string()).map(|save| save.resume(CATALOGUE)) {
                Ok(Ok(mut run)) => Player::Bot.play(&mut run, ticks(27.0)),
                _ => refused += 1,
            }
        }
        assert!(refused > 10, "{}", game.info.id);
    }
}

#[test]
fn a_run_past_four_hours_stops_recording_and_goes_on_playing_and_saving() {
    let mut header = Header::new(&CATALOGUE[0], 1, Difficulty::Easy).unwrap();
    // A rack that barely moves, and seldom fires at a cannon that stays shielded.
    header.tuning["easy"] =
        json!({ "start_speed": 1, "top_speed": 2, "bomb_speed": 500, "bomb_gap": 3600, "aimed": 0 });
    header.tuning["drop"] = json!(1);
    header.tuning["invincible"] = json!(3600);
    header.tuning["ufo_aggression"] = json!(0);
    let (mut run, limit) = (Run::start(&CATALOGUE[0], header).unwrap(), crate::run::MAX_REPLAY_TICKS);
    Player::Idle.play(&mut run, limit + 500);
    let mut resumed = Save::from_json(&Save::of(&run, None).to_json()).unwrap().resume(CATALOGUE).unwrap();
    Player::Idle.play(&mut resumed, limit + 900);
    assert_eq!((resumed.state.tick(), resumed.replay().ending.ticks), (limit + 900, limit));
    assert_eq!(resumed.replay(), run.replay());
}

/// Gives `bytes` to every reader that we wrote, and plays a little of whatever it accepts.
fn read_as_everything(bytes: Vec<u8>) {
    crate::draw::Picture::from_png(&bytes, 640).ok();
    let text = crate::store::decode(&bytes);
    drop((Settings::from_json(&text), Score::from_json(&text), Bundle::from_json(&text)));
    drop((Studio::new(&text), crate::audio::Bank::read(&text)));
    let mut runs = Vec::from_iter(Save::from_json(&text).ok().and_then(|save| save.resume(CATALOGUE).ok()));
    if let Ok(Ok(mut playback)) =
        Replay::from_json(&text).map(|replay| crate::run::Playback::start(replay.into(), CATALOGUE))
    {
        (0..300).take_while(|_| playback.step(None) == Ok(true)).for_each(drop);
    }
    for game in CATALOGUE {
        let (map, tuning) =
            ((game.read_map)(&text, &mut Vec::new()).ok(), (game.read_tuning)(&text, &mut Vec::new()).ok());
        if map.is_some() || tuning.is_some() {
            let mut header = Header::new(game, 1, Difficulty::Hard).unwrap();
            map.into_iter().for_each(|map| header.use_custom_map(map));
            tuning.iter().for_each(|tuning| header.use_tuning(tuning));
            runs.extend(Run::start(game, header).ok());
        }
    }
    for run in &mut runs {
        Player::Bot.play(run, run.state.tick().saturating_add(300));
    }
}

/// A good file of each kind, to be damaged.
fn samples() -> Vec<Vec<u8>> {
    let stored = releases().into_iter().flat_map(|release| [release.join("scores"), release]);
    let stored = stored
        .flat_map(|folder| crate::store::list(&folder, &["json"]).unwrap())
        .map(|path| std::fs::read(path).unwrap());
    let maps = CATALOGUE.iter().flat_map(|game| game.info.maps).filter_map(|(_, text)| *text);
    let texts = CATALOGUE
        .iter()
        .map(|game| game.info.tuning)
        .chain(maps)
        .chain([CATALOGUE[0].info.sprites, CATALOGUE[0].info.sounds]);
    stored.chain(texts.map(Vec::from)).chain([crate::draw::Picture::new(9, 9).to_png()]).collect()
}

proptest! {
    // `COINOP_FUZZ_CASES=1000000` turns it into a long fuzzing run.
    #![proptest_config(seeded(std::env::var("COINOP_FUZZ_CASES").map_or(1500, |cases| cases.parse().unwrap())))]

    #[test]
    fn no_damage_to_any_file_makes_a_reader_panic(
        mut file in prop::sample::select(samples()),
        edits in prop::collection::vec((
            any::<prop::sample::Index>(),
            0..4_usize,
            prop_oneof![prop::collection::vec(any::<u8>(), 0..3), "[0-9]{1,2}|-|e38|e-40|[0-9]{10}|null|\\[\\]|\\.0".prop_map(String::into_bytes)],
        ), 1..4),
    ) {
        for (place, removed, inserted) in edits {
            // At a digit, where damage most often leaves a file that still parses.
            let place = place.index(file.len());
            let place = place + file[place..].iter().take(40).position(u8::is_ascii_digit).unwrap_or(0);
            file.splice(place..(place + removed).min(file.len()), inserted);
        }
        read_as_everything(file);
    }
}
