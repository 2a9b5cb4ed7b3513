//! Every game can go back to a snapshot and play on from there.

use super::seats::seated;
use super::*;
use crate::draw::Effects;
use crate::run::Inputs;
use crate::sim::{Action, Input};
use crate::testing::assert_rolls_back;

#[test]
fn rolling_back_on_every_frame_ends_as_the_unbroken_run_does_and_shows_each_cue_once() {
    for game in games() {
        // Long enough for a carrier, a second wave, a second round and a war.
        assert_rolls_back(game, 1, ticks(75.0));
        assert_rolls_back(game, game.info.seats, ticks(20.0));
    }
}

#[test]
fn ticks_that_were_played_on_a_wrong_guess_leave_no_trace() {
    for game in games() {
        let [mut unbroken, mut run] = [(); 2].map(|()| seated(game, 2).unwrap());
        let mut guesser = Player::random(5);
        while !unbroken.is_over() && unbroken.state.tick() < ticks(30.0) {
            let (snapshot, tick) = (run.snapshot(), run.state.tick());
            guesser.play(&mut run, tick + 70);
            run.restore(&snapshot);
            for _ in 0..24 {
                let inputs = unbroken.state.bot();
                unbroken.step(inputs, None);
                run.step(inputs, None);
            }
        }
        assert_eq!(run.replay(), unbroken.replay(), "{}", game.info.id);
        assert_eq!(run.state.game().state(), unbroken.state.game().state(), "{}", game.info.id);
    }
}

#[test]
fn a_cue_that_only_the_corrected_input_causes_is_shown_late_and_once() {
    let invaders = &CATALOGUE[0];
    let (mut run, mut effects) = (seated(invaders, 2).unwrap(), Effects::new());
    let (idle, fire) = (Input::default(), Input::default().hold(Action::new(2)));
    let start = run.snapshot();
    let shots_heard = [[fire, idle], [fire, idle], [fire, fire], [idle, idle], [fire, fire]].map(|inputs| {
        run.restore(&start);
        run.step(Inputs::from_fn(2, |seat| seat.input(&inputs)), Some(&mut effects));
        effects.sounds.drain(..).filter(|sound| sound.name == "fire").count()
    });
    assert_eq!(shots_heard, [1, 0, 1, 0, 0]);
}
