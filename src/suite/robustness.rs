//! No input and no tuning makes a game panic, hang or hold a value that can't be saved.

use super::*;
use crate::game::Frame;
use crate::json::Stored;
use crate::run::Save;
use crate::sim::{Input, Random};
use serde_json::{Value, json};

/// A value that isn't finite is written as `null`, and then doesn't load.
pub fn assert_saves(run: &Run, context: &str) {
    let save = Save::from_json(&Save::of(run, None).to_json()).unwrap();
    let resumed = save.resume(CATALOGUE).unwrap_or_else(|cause| panic!("{context}: {cause}"));
    assert_eq!(resumed.state.game().state(), run.state.game().state(), "{context}");
}

pub fn draw(run: &Run, list: &mut DrawList) {
    list.clear();
    run.state.game().draw(list, &Frame::at(run.state.tick(), run.state.input().pointer()));
}

/// An hour, or a quarter of one in a sample.
fn long_play() -> u32 {
    ticks(if is_thorough() { 3600.0 } else { 900.0 })
}

#[test]
fn many_seeds_and_long_play_with_random_input_break_nothing() {
    let seeds = testing::seeds(45, 200);
    for game in games() {
        let (mut seed, mut total, mut list) = (0, 0, list_for(game));
        while seeds.contains(&seed) || total < long_play() {
            let mut header = Header::new(game, seed, Difficulty::ALL[seed as usize % 3]).unwrap();
            header.setup.rivals = 1 + (seed / 3 % 3) as u32;
            header.setup.map = game.built_in_map(seed as usize % game.info.maps.len().max(1)).unwrap();
            let mut run = Run::start(game, header).unwrap();
            Player::random(seed).play(&mut run, ticks(if seed % 20 == 0 { 300.0 } else { 15.0 }));
            draw(&run, &mut list);
            if seeds.contains(&seed) {
                assert_saves(&run, &format!("{}, seed {seed}", game.info.id));
            }
            seed += 1;
            total += run.state.tick();
        }
    }
}

#[test]
fn long_play_with_restarts_holds_no_more_memory_than_its_recording() {
    for game in games() {
        let (mut list, mut effects) = (list_for(game), crate::draw::Effects::new());
        let held = allocation_counter::measure(|| {
            let (mut seed, mut left) = (0, long_play());
            while left > 0 {
                let mut run = start(game, seed, Difficulty::Easy);
                while left > 0 && !run.is_over() {
                    let input = run.state.bot();
                    run.step(input, Some(&mut effects));
                    effects.advance(crate::sim::TICK_SECONDS);
                    left -= 1;
                }
                draw(&run, &mut list);
                seed += 1;
            }
        });
        assert!(held.bytes_max < 4 << 20 && held.bytes_current < 1 << 16, "{}: {held:?}", game.info.id);
    }
}

#[test]
fn input_that_no_device_could_give_breaks_nothing() {
    for game in games() {
        let (mut random, mut list) = (Random::new(9), list_for(game));
        for seed in 0..6 {
            let mut run = start(game, seed, Difficulty::Medium);
            let reach = [6000, 65_536][seed as usize % 2];
            for _ in 0..ticks(15.0) {
                let pointer = [(); 2].map(|()| random.below(reach) as i16);
                let [held, pressed] = [(); 2].map(|()| random.below(u32::MAX) & random.below(u32::MAX));
                run.step(Input { held, pressed, pointer }.into(), None);
            }
            draw(&run, &mut list);
            assert_saves(&run, game.info.id);
        }
    }
}

/// The JSON pointer of every number in `value`.
pub fn numbers(value: &Value, path: &str) -> Vec<String> {
    let within = |key: &dyn std::fmt::Display, inner| numbers(inner, &format!("{path}/{key}"));
    match value {
        Value::Number(_) => vec![path.to_owned()],
        Value::Array(items) => {
            items.iter().enumerate().flat_map(|(place, item)| within(&place, item)).collect()
        }
        Value::Object(fields) => fields.iter().flat_map(|(key, field)| within(key, field)).collect(),
        _ => Vec::new(),
    }
}

#[test]
fn every_figure_in_a_tuning_or_a_map_has_a_range_and_plays_safely_at_its_ends() {
    for game in games() {
        let shipped = json!(Header::new(game, 1, Difficulty::Medium).unwrap());
        let mut list = list_for(game);
        let tuning = numbers(&shipped["tuning"], "/tuning");
        for path in tuning.into_iter().chain(numbers(&shipped["setup"]["map"], "/setup/map")) {
            let start_with = |figure: &f64| {
                let mut header = shipped.clone();
                *header.pointer_mut(&path).unwrap() = json!(figure);
                Run::start(game, serde_json::from_value(header).unwrap()).ok()
            };
            assert!(
                [-1e30, 1e30].iter().all(|absurd| start_with(absurd).is_none()),
                "{} {path}",
                game.info.id
            );
            let figures = [-1.0, 0.0, 0.01, 1.0, 10.0, 100.0, 1e3, 1e4, 1e6, 4e9];
            let ends = [figures.iter().find_map(start_with), figures.iter().rev().find_map(start_with)];
            for mut run in ends.into_iter().flatten() {
                Player::Bot.play(&mut run, ticks(12.0));
                draw(&run, &mut list);
                assert_saves(&run, &format!("{} {path}", game.info.id));
            }
        }
    }
}
