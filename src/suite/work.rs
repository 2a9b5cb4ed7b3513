//! Somebody else's score is checked within a budget of counted work, which no shipped stage comes near.

use super::*;
use crate::json::Stored;
use crate::records::{Bundle, Judge, Score, Sharing, Source, Storage, Verdict, import};
use crate::run::{Playback, Replay};
use crate::sim::{TICKS_PER_SECOND, Tick};

pub fn bundle_of(replay: &Replay) -> Bundle {
    let mut bundle = Bundle::default();
    bundle.add(&Score::new(replay, "ANN".parse().unwrap(), Source::Local), replay);
    bundle
}

/// A replay that claims points, as a shared one must to be played at all. That claim is the last thing to be checked.
fn claiming(run: &Run) -> Replay {
    let mut replay = run.replay();
    replay.ending.score = replay.ending.score.max(1);
    replay
}

pub fn judged<T>(folder: &std::path::Path, judge: impl FnOnce(&mut Judge) -> T) -> T {
    let storage = Storage::at(Some(folder));
    judge(&mut Judge {
        catalogue: CATALOGUE,
        storage: &storage,
        tables: &mut storage.scores(CATALOGUE, &mut Vec::new()),
    })
}

/// The steps of work in the busiest second.
pub fn peak_work(run: &Run) -> u64 {
    let mut playback = Playback::start(run.replay().into(), CATALOGUE).unwrap();
    let mut peak = 0;
    while !playback.is_finished() {
        let before = playback.work;
        (0..TICKS_PER_SECOND).for_each(|_| _ = playback.step(None).unwrap());
        peak = peak.max(playback.work - before);
    }
    peak
}

/// Every built-in map with every seat and rival, on Hard, which is fullest, and with `easy_too` on Easy, which lasts
/// longest. And the `wanted` stages of its campaign, on Hard.
pub fn shipped_runs(
    game: &Cartridge,
    seeds: std::ops::Range<u64>,
    until: Tick,
    easy_too: bool,
    wanted: fn(u32) -> bool,
) -> Vec<Run> {
    let mut runs = Vec::new();
    for (seed, map) in
        seeds.clone().flat_map(|seed| (0..game.info.maps.len().max(1)).map(move |map| (seed, map)))
    {
        for difficulty in easy_too.then_some(Difficulty::Easy).into_iter().chain([Difficulty::Hard]) {
            let mut header = Header::new(game, seed, difficulty).unwrap();
            header.setup.map = game.built_in_map(map).unwrap();
            header.setup.rivals = if game.info.has_rivals { 3 } else { 1 };
            for mut player in [Player::Bot, Player::random(seed)] {
                // As many as the map has starts for.
                let mut fullest = (1..=game.info.seats).rev().map(|players| {
                    let mut header = header.clone();
                    header.seat(game, players);
                    Run::start(game, header)
                });
                let mut run = fullest.find_map(Result::ok).unwrap();
                player.play(&mut run, until);
                runs.push(run);
            }
        }
    }
    for (seed, stage) in seeds.flat_map(|seed| {
        game.info
            .campaign
            .iter()
            .flat_map(|all| all.numbers())
            .filter(move |&stage| wanted(stage))
            .map(move |stage| (seed, stage))
    }) {
        let mut header = Header::of(game, Pick::Stage(stage), seed, Difficulty::Hard).unwrap();
        header.seat(game, game.info.seats);
        let mut run = Run::start(game, header).unwrap();
        Player::Bot.play(&mut run, until);
        runs.push(run);
    }
    runs
}

#[test]
fn the_busiest_second_of_any_shipped_stage_is_well_within_the_budget() {
    for game in games() {
        let peak = shipped_runs(game, 1..2, ticks(600.0), is_thorough(), is_sampled)
            .iter()
            .map(peak_work)
            .max()
            .unwrap();
        let is_counted = peak > 120 * u64::from(TICKS_PER_SECOND);
        // With people on every side, nobody need attack, and ten minutes' hoard may be launched at once.
        let margin = if game.info.has_rivals { 2 } else { 4 };
        assert!(is_counted && peak < u64::from(game.info.work_limit) / margin, "{}: {peak}", game.info.id);
    }
}

#[test]
fn a_heavy_replay_is_refused_with_the_limit_named_and_is_never_played_again() {
    for run in [heavy::hail_of_bombs().played(24.0), heavy::flood_of_asteroids().played(2.0)] {
        let (folder, bundle) = (tempfile::tempdir().unwrap(), bundle_of(&run.replay()));
        let verdicts = || judged(folder.path(), |judge| import(&bundle, Source::Imported, judge));
        let limit = format!("past the limit of {} steps", run.state.cartridge().info.work_limit);
        let first = verdicts();
        assert!(matches!(&first[..], [Verdict::Refused(cause)] if cause.contains(&limit)), "{first:?}");

        let remembered = crate::store::list(&folder.path().join("refused"), &["json"]).unwrap().remove(0);
        let text = crate::store::read_text(&remembered).unwrap().replace("past the limit", "remembered");
        crate::store::write(&remembered, text.as_bytes()).unwrap();
        assert!(matches!(&verdicts()[..], [Verdict::Refused(cause)] if cause.contains("remembered")));
    }
}

#[test]
fn a_good_score_does_not_wait_for_the_heavy_files_before_it() {
    let (home, shared) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let share = |name: &str, replay: &Replay| {
        crate::store::write(&shared.path().join(name), bundle_of(replay).to_json().as_bytes()).unwrap();
    };
    share("a.json", &claiming(&heavy::hail_of_bombs().played(24.0)));
    share("b.json", &played(&CATALOGUE[0], 1, Player::Bot, 60.0).replay());
    judged(home.path(), |judge| {
        let (mut sharing, mut notices) = (Sharing::default(), Vec::new());
        sharing.look(shared.path(), judge, None, &mut notices);
        assert_eq!((sharing.check(2, judge, &mut notices).len(), notices.len()), (1, 0), "{notices:?}");
        sharing.check(usize::MAX, judge, &mut notices);
        assert!(
            matches!(&notices[..], [notice] if notice.contains("a.json") && notice.contains("past the limit"))
        );
    });
}
