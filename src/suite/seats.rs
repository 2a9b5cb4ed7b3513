//! Every seat's input is played, recorded and saved, and a run for one keeps the files that it had.

use super::*;
use crate::json::Stored;
use crate::records::{Initials, Score, Source};
use crate::run::{Inputs, Replay, Save};
use crate::sim::{Input, Seat};
use serde_json::Value;

pub fn seated(game: &Cartridge, players: u32) -> Result<Run, String> {
    let mut header = Header::new(game, 2, Difficulty::Easy).unwrap();
    header.seat(game, players);
    Run::start(game, header)
}

#[test]
fn a_run_of_any_number_of_seats_is_saved_resumed_and_replayed_whole() {
    for game in games() {
        for (players, mut player) in
            (2..=game.info.seats).flat_map(|n| [(n, Player::Bot), (n, Player::random(3))])
        {
            let [mut unbroken, mut run] = [(); 2].map(|()| seated(game, players).unwrap());
            player.clone().play(&mut unbroken, ticks(30.0));
            for stop in 1..=10 {
                player.play(&mut run, unbroken.state.tick() * stop / 10);
                let save = Save::from_json(&Save::of(&run, Some(&player)).to_json()).unwrap();
                run = save.resume(CATALOGUE).unwrap();
                player = save.player().unwrap();
            }
            let replay = Arc::new(Replay::from_json(&run.replay().to_json()).unwrap());
            assert_eq!(*replay, unbroken.replay(), "{} for {players}", game.info.id);
            assert_eq!(replay.verify(CATALOGUE).unwrap().game().state(), unbroken.state.game().state());
        }
    }
}

#[test]
fn each_seats_input_reaches_the_game_and_is_needed_to_replay_it() {
    for game in games() {
        let players = game.info.seats;
        let played_from = |active: Option<Seat>| {
            let (mut run, mut masher) = (seated(game, players).unwrap(), Player::random(1));
            for _ in 0..ticks(4.0) {
                let all = masher.input(&mut run.state);
                let only = |seat: Seat| {
                    if Some(seat) == active { seat.input(all.of(players)) } else { Input::default() }
                };
                run.step(Inputs::from_fn(players, only), None);
            }
            run
        };
        let mut states = vec![played_from(None).state.game().state()];
        for seat in Seat::first(players) {
            let state = played_from(Some(seat)).state.game().state();
            assert!(!states.contains(&state), "{}: {seat:?} is like another, or does nothing", game.info.id);
            states.push(state);
        }

        let mut file: Value =
            serde_json::from_str(&played_from(Seat::first(2).last()).replay().to_json()).unwrap();
        let refusal = |file: &Value| {
            Arc::new(Replay::from_json(&file.to_string()).unwrap()).verify(CATALOGUE).err().unwrap()
        };
        file["other_inputs"][0] = "".into();
        assert!(refusal(&file).contains("mismatch at tick"));
        file["other_inputs"] = Value::Array(Vec::new());
        assert!(refusal(&file).contains("has input for 1"));
    }
}

#[test]
fn more_players_than_a_game_has_seats_for_are_refused() {
    for game in games() {
        for players in [0, game.info.seats + 1, u32::MAX] {
            assert!(seated(game, players).err().unwrap().contains("players is outside"), "{}", game.info.id);
        }
    }
}

#[test]
fn only_a_run_for_several_has_a_table_of_its_own_and_the_newer_formats() {
    for game in games() {
        let [alone, together] = [1, 2].map(|players| seated(game, players).unwrap().replay());
        let [one, two] =
            [&alone, &together].map(|replay| Score::new(replay, Initials::default(), Source::Local));
        assert_ne!(one.table, two.table);
        assert_eq!([alone.version(), one.version(), together.version(), two.version()], [1, 1, 2, 2]);
    }
}
