//! Timings, which are printed and never judged: `cargo test --release --lib -- --ignored --nocapture benchmark`.

use super::*;
use crate::net::table::speed_of;
use crate::net::turn::{FRAMES_PER_SECOND, Turn};
use crate::run::Inputs;
use crate::sim::ticks;
use std::time::Instant;

/// Each seat's turns for the bot's run, after the second to get ready, at the top speed that a game offers.
fn turns_of(mut run: Run) -> Vec<[Turn; 4]> {
    let mut frames = vec![[Turn::default(); 4]; FRAMES_PER_SECOND as usize];
    let mut hurry = run.state.cartridge().info.controls.iter().find(|control| control.name == "Game speed");
    while !run.is_over() && run.state.tick() < ticks(900.0) {
        let (mut turns, speed) = ([Turn::default(); 4], speed_of(&run.state));
        for slot in 0..4 {
            let mut inputs = run.state.bot();
            hurry.take().into_iter().for_each(|hurry| inputs.0[0] = inputs.0[0].press(hurry.action));
            turns.iter_mut().zip(inputs.0).for_each(|(turn, input)| turn.taps[slot] = input);
            for tick in slot * speed..(slot + 1) * speed {
                run.step(Inputs(turns.map(|turn| turn.input(tick, speed))), None);
            }
        }
        frames.push(turns);
    }
    frames
}

/// The milliseconds of each frame that has to go 100 ms back, which one in 16 does.
fn rollback_times(mut run: Run, frames: &[[Turn; 4]]) -> Vec<f32> {
    const LATE: usize = 6;
    const PERIOD: usize = 16;
    let players = run.state.players();
    let (mut bout, mut effects) = (Bout::new(1, Seat::FIRST, players).unwrap(), Effects::new());
    let time = |frame: usize| {
        let is_held_up = (1..=LATE).contains(&(frame % PERIOD));
        for (seat, stream) in bout.ledger.streams.iter_mut().enumerate().skip(1).filter(|_| !is_held_up) {
            for (due, turns) in frames[..=frame].iter().enumerate().skip(stream.length() as usize) {
                // A change that nobody could have guessed, and that leaves the game as it was.
                let stance = if due % PERIOD == 1 { Stance::Automatic } else { Stance::Playing };
                stream.push(Turn { stance, ..turns[seat] });
            }
        }
        let seconds = if frame == 0 { 1e-3 } else { 1.0 / f64::from(FRAMES_PER_SECOND) };
        let (before, began) = (bout.rollbacks, Instant::now());
        bout.advance(seconds, &mut run, &mut effects, Stance::Playing, |_| frames[frame][0].taps);
        let time = began.elapsed().as_secs_f32() * 1e3;
        effects.advance(seconds as f32);
        effects.sounds.clear();
        (bout.rollbacks > before).then_some(time)
    };
    let times: Vec<f32> = (0..frames.len()).filter_map(time).collect();
    assert!(times.len() + 2 >= frames.len() / PERIOD);
    times
}

#[test]
#[ignore = "a benchmark"]
fn benchmark_a_rollback_of_100_ms_throughout_every_stage() {
    let only = std::env::var("COINOP_GAME").ok();
    for game in CATALOGUE.iter().filter(|game| only.as_ref().is_none_or(|id| id == game.info.id)) {
        let stages = game.info.campaign.iter().flat_map(|campaign| campaign.numbers()).map(Pick::Stage);
        let worst = stages.chain([Pick::Classic]).map(|pick| {
            let mut header = header(game, pick, 1, game.info.seats);
            (header.setup.difficulty, header.setup.top_speed) = (Difficulty::Hard, Some(2));
            let run = Run::start(game, header).unwrap();
            let frames = turns_of(run.clone());
            // The lesser of two tries, since the system may interrupt either.
            let [one, other] = [(); 2].map(|()| rollback_times(run.clone(), &frames));
            let times: Vec<f32> = one.into_iter().zip(other).map(|(one, other)| one.min(other)).collect();
            (times.iter().copied().fold(0.0, f32::max), times.iter().sum::<f32>() / times.len() as f32, pick)
        });
        let (slowest, mean, pick) = worst.max_by(|one, other| one.0.total_cmp(&other.0)).unwrap();
        println!(
            "{}: the slowest takes {slowest:.2} ms, in {pick:?}, where the mean is {mean:.2} ms",
            game.info.id
        );
    }
}
