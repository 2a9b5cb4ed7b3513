//! The check that a game can be wound back and played again, as rewind and network play do.

use crate::draw::Effects;
use crate::game::{Cartridge, Difficulty, Pick};
use crate::run::{Header, Inputs, Run, Snapshot};
use crate::sim::{TICKS_PER_SECOND, Tick};
use std::collections::VecDeque;

/// A frame at 60 Hz.
const FRAME_TICKS: Tick = 4;
/// Each frame goes back over 1 to this many of the last, by turns.
const DEEPEST: usize = 6;

/// Has the bot play `players` seats for `length`, twice: once straight through, and once going back to a
/// snapshot and playing those ticks again on every frame. Both must end with the same state, checksum and
/// recording, and must have shown each cue once.
///
/// It finds state that lives outside the game's value, and a `Clone` that shares or drops something.
///
/// # Panics
/// If they differ.
pub fn assert_rolls_back(game: &Cartridge, players: u32, length: Tick) {
    roll_back(game, Pick::Classic, players, length, 1);
}

/// The same, for a stage of the game's campaign.
///
/// # Panics
/// If they differ.
pub fn assert_stage_rolls_back(game: &Cartridge, stage: u32, players: u32, length: Tick) {
    roll_back(game, Pick::Stage(stage), players, length, 1);
}

/// It rolls back during one second in `every`, and plays straight through the others.
pub fn roll_back(game: &Cartridge, pick: Pick, players: u32, length: Tick, every: u32) {
    let mut header = Header::of(game, pick, 1, Difficulty::Medium).unwrap();
    header.seat(game, players);
    let [mut unbroken, mut broken] = [header.clone(), header].map(|header| Run::start(game, header).unwrap());
    let (mut expected, mut shown) = (Effects::new(), Effects::new());
    let mut frames: VecDeque<(Snapshot, Vec<Inputs>)> = VecDeque::new();
    let context = format!("{}, {pick:?}, for {players}", game.info.id);

    while !unbroken.is_over() && unbroken.state.tick() < length {
        let play_tick = |_| {
            let inputs = unbroken.state.bot();
            unbroken.step(inputs, Some(&mut expected));
            inputs
        };
        let inputs: Vec<_> = (0..FRAME_TICKS).map(play_tick).collect();
        let snapshot =
            (broken.state.tick() / TICKS_PER_SECOND).is_multiple_of(every).then(|| broken.snapshot());
        inputs.iter().for_each(|&inputs| broken.step(inputs, Some(&mut shown)));
        let Some(snapshot) = snapshot else {
            frames.clear();
            shown.sounds.clear();
            expected.sounds.clear();
            continue;
        };
        frames.push_back((snapshot, inputs));
        if frames.len() > DEEPEST {
            frames.pop_front();
        }

        let first = (unbroken.state.tick() / FRAME_TICKS) as usize % frames.len();
        broken.restore(&frames[first].0);
        for (snapshot, inputs) in frames.range_mut(first..) {
            *snapshot = broken.snapshot();
            inputs.iter().for_each(|&inputs| broken.step(inputs, Some(&mut shown)));
        }

        let tick = unbroken.state.tick();
        assert_eq!(broken.state.checksum(), unbroken.state.checksum(), "{context}, at tick {tick}");
        assert!(shown.are_like(&expected), "{context}: a cue was repeated or lost by tick {tick}");
        shown.sounds.clear();
        expected.sounds.clear();
    }
    assert!(broken.replay() == unbroken.replay(), "{context}: the recordings differ");
    assert!(broken.state.game().state() == unbroken.state.game().state(), "{context}: the states differ");
}
