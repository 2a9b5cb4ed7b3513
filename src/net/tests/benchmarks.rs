//! Timings, which are printed and never judged: `cargo test --release --lib -- --ignored --nocapture benchmark`.

use super::*;
use crate::net::turn::{FRAMES_PER_SECOND, Turn};
use crate::sim::ticks;
use std::time::Instant;

/// Each seat's turns for the bot's run, after the second to get ready.
fn turns_of(mut run: Run) -> Vec<[Turn; 4]> {
    let mut frames = vec![[Turn::default(); 4]; FRAMES_PER_SECOND as usize];
    while !run.is_over() && run.state.tick() < ticks(600.0) {
        let mut turns = [Turn::default(); 4];
        for slot in 0..4 {
            let inputs = run.state.bot();
            run.step(inputs, None);
            turns.iter_mut().zip(inputs.0).for_each(|(turn, input)| turn.taps[slot] = input);
        }
        frames.push(turns);
    }
    frames
}

/// The milliseconds of each frame of a bout in which every distant turn comes `late` frames late, and unforeseen.
fn frame_times(mut run: Run, frames: &[[Turn; 4]], late: usize) -> Vec<f32> {
    let players = run.state.players();
    let (mut bout, mut effects) = (Bout::new(1, Seat::FIRST, players).unwrap(), Effects::new());
    let time = |frame: usize| {
        for (seat, stream) in bout.ledger.streams.iter_mut().enumerate().skip(1).filter(|_| frame >= late) {
            let stance = [Stance::Playing, Stance::Automatic][frame % 2];
            stream.push(Turn { stance, ..frames[frame - late][seat] });
        }
        let (seconds, began) =
            (if frame == 0 { 1e-3 } else { 1.0 / f64::from(FRAMES_PER_SECOND) }, Instant::now());
        bout.advance(seconds, &mut run, &mut effects, Stance::Playing, |_| frames[frame][0].taps);
        let time = began.elapsed().as_secs_f32() * 1e3;
        effects.advance(seconds as f32);
        effects.sounds.clear();
        time
    };
    let times: Vec<f32> = (0..frames.len()).map(time).collect();
    assert!(bout.rollbacks as usize > frames.len() - 2 * late);
    times
}

#[test]
#[ignore = "a benchmark"]
fn benchmark_a_rollback_of_100_ms_on_every_frame_of_every_stage() {
    for game in CATALOGUE {
        // At twice the speed, 100 ms is twice the ticks.
        let late = if game.info.id == "towers" { 12 } else { 6 };
        let stages = game.info.campaign.iter().flat_map(|campaign| campaign.numbers()).map(Pick::Stage);
        let worst = stages.chain([Pick::Classic]).map(|pick| {
            let mut header = header(game, pick, 1, game.info.seats);
            header.setup.difficulty = Difficulty::Hard;
            let run = Run::start(game, header).unwrap();
            let frames = turns_of(run.clone());
            // The lesser of two tries, since the system may interrupt either.
            let [one, other] = [(); 2].map(|()| frame_times(run.clone(), &frames, late));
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
