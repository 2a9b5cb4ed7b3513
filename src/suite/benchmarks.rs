//! Timings, which are printed and never judged: `cargo test --release --lib -- --ignored --nocapture benchmark`.

use super::*;
use crate::draw::Effects;
use crate::game::Frame;
use crate::platform::percentile;
use crate::records::{Occasion, Records, RunFile, Source, Storage, Verdict, import};
use crate::run::{Playback, Replay};
use crate::sim::{TICK_SECONDS, Tick, seconds};
use std::time::Instant;

const WINDOW: Tick = ticks(5.0);

fn milliseconds(work: impl FnOnce()) -> f32 {
    let began = Instant::now();
    work();
    began.elapsed().as_secs_f32() * 1e3
}

fn p99(mut times: Vec<f32>) -> f32 {
    percentile(&mut times, 99).unwrap()
}

/// Takes a snapshot after each tick of a window, and goes back to it. Freeing what they replace counts too.
fn time_snapshots(replay: Arc<Replay>, start: Tick) -> [f32; 2] {
    let mut playback = Playback::start(replay.clone(), CATALOGUE).unwrap();
    (0..start).for_each(|_| _ = playback.step(None).unwrap());
    let mut run = Run::continue_from(&replay, playback.state.clone());
    let (mut snapshot, mut taking, mut restoring) = (run.snapshot(), Vec::new(), Vec::new());
    for _ in 0..WINDOW {
        playback.step(None).unwrap();
        run.step(playback.state.inputs(), None);
        taking.push(milliseconds(|| snapshot = run.snapshot()));
        restoring.push(milliseconds(|| run.restore(&snapshot)));
    }
    [p99(taking), p99(restoring)]
}

/// The bot's longest run on Hard, with as many rivals as there can be.
fn longest_run(game: &Cartridge) -> Run {
    let run = |seed| {
        let mut header = Header::new(game, seed, Difficulty::Hard).unwrap();
        header.setup.rivals = if game.info.has_rivals { 3 } else { 1 };
        let mut run = Run::start(game, header).unwrap();
        Player::Bot.play(&mut run, ticks(900.0));
        run
    };
    (0..5).map(run).max_by_key(|run| run.state.tick()).unwrap()
}

#[test]
#[ignore = "a benchmark"]
fn benchmark_a_tick_and_its_list_and_a_snapshot_in_each_games_busiest_five_seconds() {
    let stage_run = |(game, stage)| {
        let run = start_pick(game, Pick::Stage(stage), 1, Difficulty::Hard);
        (game, format!(" {stage}"), finished(run, Player::Bot))
    };
    for (game, stage, run) in
        games().map(|game| (game, String::new(), longest_run(game))).chain(stages().map(stage_run))
    {
        let replay = Arc::new(run.replay());
        let mut playback = Playback::start(replay.clone(), CATALOGUE).unwrap();
        let (mut list, mut effects, mut frames) = (list_for(game), Effects::new(), Vec::new());
        while !playback.is_finished() {
            let time = milliseconds(|| {
                playback.step(Some(&mut effects)).unwrap();
                effects.advance(TICK_SECONDS);
                effects.sounds.clear();
                list.clear();
                playback
                    .state
                    .game()
                    .draw(&mut list, &Frame::at(playback.state.tick(), playback.state.input().pointer()));
                effects.draw(&mut list);
            });
            frames.push((list.len(), time));
        }
        let sprites = |window: &[(usize, f32)]| window.iter().map(|(sprites, _)| sprites).sum::<usize>();
        let windows = (0..).step_by(WINDOW as usize).zip(frames.chunks_exact(WINDOW as usize));
        let (start, busiest) = windows.max_by_key(|(_, window)| sprites(window)).unwrap();
        let [snapshot, restore] = time_snapshots(replay, start);
        println!(
            "{}{stage}: {} sprites; p99 of a tick and its list {:.3} ms, of a snapshot {snapshot:.3}, of a restore {restore:.3}",
            game.info.id,
            sprites(busiest) / busiest.len(),
            p99(busiest.iter().map(|(_, time)| *time).collect()),
        );
    }
}

#[test]
#[ignore = "a benchmark"]
fn benchmark_the_slowest_seek_in_each_games_longest_replay() {
    for mut run in games().map(|game| start(game, 1, Difficulty::Easy)).chain([endless_run()]) {
        Player::Bot.play(&mut run, ticks(1800.0));
        run.play_on();
        Player::Bot.play(&mut run, ticks(1800.0));
        let mut timeline =
            crate::shell::Timeline::new(Playback::start(run.replay().into(), CATALOGUE).unwrap());
        let indexing = milliseconds(|| timeline.finish_indexing());
        let mut random = crate::sim::Random::new(1);
        let seek = |_| {
            timeline.seek(random.below(run.state.tick()));
            milliseconds(|| timeline.finish_seeking())
        };
        let slowest = (0..300).map(seek).fold(0.0, f32::max);
        println!(
            "{}: {:.0} s indexed in {indexing:.0} ms, slowest seek {slowest:.1} ms",
            run.state.cartridge().info.id,
            seconds(run.state.tick())
        );
    }
}

#[test]
#[ignore = "a benchmark"]
fn benchmark_the_work_of_shipped_stages_and_the_import_of_the_heaviest_files() {
    for game in games() {
        let peak = work::shipped_runs(game, 0..10, ticks(1800.0), true, |_| true)
            .iter()
            .map(work::peak_work)
            .max()
            .unwrap();
        println!("{}: {peak} steps in the busiest second, of {}", game.info.id, game.info.work_limit);
    }
    for mut heavy in heavy::all() {
        // Making it costs as much as playing it with no budget.
        let began = Instant::now();
        while !heavy.run.is_over() && heavy.run.state.tick() < ticks(600.0) && began.elapsed().as_secs() < 20
        {
            heavy.step();
        }
        let (made, replay) = (began.elapsed().as_secs_f32(), heavy.run.replay());
        let (folder, bundle, mut verdicts) =
            (tempfile::tempdir().unwrap(), work::bundle_of(&replay), Vec::new());
        let time = milliseconds(|| {
            verdicts = work::judged(folder.path(), |judge| import(&bundle, Source::Imported, judge))
        });
        let verdict = match &verdicts[..] {
            [Verdict::Refused(cause)] if cause.contains("past the limit") => {
                cause.split(" it is").next().unwrap()
            }
            _ => "played to its end",
        };
        println!(
            "{}: {:.0} s of play take {made:.1} s; imported in {time:.0} ms ({verdict})",
            heavy.name,
            seconds(replay.ending.ticks)
        );
    }
}

/// What a frame pays is the clone and the hand-over. The pointer leaps on every tick, which makes the longest tape.
#[test]
#[ignore = "a benchmark"]
fn benchmark_background_saving_in_the_busiest_moment_and_after_an_hour() {
    let mut hour = endless_run();
    let mut random = crate::sim::Random::new(1);
    while hour.state.tick() < ticks(3600.0) && !hour.is_over() {
        let input = hour.state.bot().0[0]
            .at(crate::sim::vec2(random.between(0.0, 640.0), random.between(0.0, 360.0)));
        hour.step(input.into(), None);
    }
    let busiest = |game| {
        let replay = Arc::new(longest_run(game).replay());
        let mut playback = Playback::start(replay.clone(), CATALOGUE).unwrap();
        let mut busiest = (0, playback.state.clone());
        while !playback.is_finished() {
            let before = playback.work;
            (0..ticks(1.0)).for_each(|_| _ = playback.step(None));
            if playback.work - before > busiest.0 {
                busiest = (playback.work - before, playback.state.clone());
            }
        }
        Run::continue_from(&replay, busiest.1)
    };
    for run in games().map(busiest).chain([hour]) {
        let folder = tempfile::tempdir().unwrap();
        let (records, file) =
            (Records::open(Storage::at(Some(folder.path())), CATALOGUE, |_| ()), RunFile::default());
        let save = |_| {
            let frame = milliseconds(|| records.keep(run.clone(), file.clone(), Occasion::Timer));
            (frame, milliseconds(|| records.finish_writing()))
        };
        let (frames, writes): (Vec<f32>, Vec<f32>) = (0..200).map(save).unzip();
        println!(
            "{} at {:.0} s: a save adds at most {:.3} ms to its frame (p99 {:.3}), and is written in {:.0} ms",
            run.header.game,
            seconds(run.state.tick()),
            frames.iter().copied().fold(0.0, f32::max),
            p99(frames),
            p99(writes),
        );
    }
}
