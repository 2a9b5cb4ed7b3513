//! The same input gives the same game, however it is played, drawn, saved or replayed.

use super::*;
use crate::draw::Effects;
use crate::game::Frame;
use crate::json::Stored;
use crate::run::{Replay, Save};

#[test]
fn the_same_seed_and_input_give_the_same_checksum_and_others_do_not() {
    for game in games() {
        let checksum = |seed, player| played(game, seed, player, 20.0).state.checksum();
        let first = checksum(1, Player::Bot);
        assert_ne!(checksum(2, Player::Bot), first, "{}", game.info.id);
        assert_ne!(checksum(1, Player::Idle), first, "{}", game.info.id);
        assert_eq!(checksum(1, Player::Bot), first, "{}", game.info.id);
    }
}

#[test]
fn drawing_and_effects_change_nothing() {
    for game in games() {
        let (mut run, mut list, mut effects) =
            (start(game, 3, Difficulty::Medium), list_for(game), Effects::new());
        while !run.is_over() && run.state.tick() < ticks(30.0) {
            let input = run.state.bot();
            run.step(input, Some(&mut effects));
            if run.state.tick().is_multiple_of(7) {
                list.clear();
                run.state.game().draw(
                    &mut list,
                    &Frame { blend: 0.4, ..Frame::at(run.state.tick(), run.state.input().pointer()) },
                );
                effects.draw(&mut list);
            }
        }
        assert_eq!(run.replay(), played(game, 3, Player::Bot, 30.0).replay(), "{}", game.info.id);
    }
}

#[test]
fn a_run_saved_and_resumed_at_a_hundred_points_equals_the_unbroken_one() {
    for game in games() {
        for mut player in [Player::Bot, Player::random(4)] {
            let unbroken = played(game, 4, player.clone(), 90.0);
            let mut run = start(game, 4, Difficulty::Medium);
            for stop in 1..=100 {
                player.play(&mut run, unbroken.state.tick() * stop / 100);
                let save = Save::from_json(&Save::of(&run, Some(&player)).to_json()).unwrap();
                run = save.resume(CATALOGUE).unwrap();
                player = save.player().unwrap();
            }
            assert_eq!(run.replay(), unbroken.replay(), "{}", game.info.id);
            assert_eq!(run.state.game().state(), unbroken.state.game().state(), "{}", game.info.id);
        }
    }
}

#[test]
fn a_recording_verifies_and_an_edited_one_names_where_it_goes_wrong() {
    for game in games() {
        let replay = Replay::from_json(&played(game, 5, Player::Bot, 20.0).replay().to_json()).unwrap();
        let verify = |edit: fn(&mut Replay)| {
            let mut copy = replay.clone();
            edit(&mut copy);
            Arc::new(copy).verify(CATALOGUE).map(|state| state.ending())
        };
        assert_eq!(verify(|_| ()), Ok(replay.ending.clone()));
        assert!(verify(|copy| copy.header.setup.seed += 1).unwrap_err().contains("mismatch at tick 60 "));
        assert!(verify(|copy| copy.ending.score += 5).unwrap_err().contains("it claims"));
        assert!(verify(|copy| copy.ending.ticks = u32::MAX).unwrap_err().contains("limit of 4 hours"));
    }
}
