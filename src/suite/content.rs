//! A run carries its kinds and its stage, and none that anyone can write makes a game panic.

use super::robustness::{assert_saves, draw, numbers};
use super::*;
use crate::draw::Effects;
use crate::game::Mode;
use crate::json::{Document, Stored};
use crate::run::{Edits, Practice, Replay};
use crate::sim::Random;
use serde_json::{Value, json};

/// `[kinds, stage]`.
fn shipped(game: &Cartridge) -> Value {
    json!([game.info.kinds, game.info.script].map(|text| serde_json::from_str::<Value>(text).unwrap()))
}

fn header_with(game: &Cartridge, content: &Value) -> Header {
    let mut header = Header::new(game, 1, Difficulty::Medium).unwrap();
    let [kinds, script] = [0, 1].map(|part| Document::parse("test", &content[part].to_string()).ok());
    header.use_edits(&Edits { kinds, script, ..Edits::default() }).unwrap();
    header
}

pub fn play_safely(mut run: Run, seconds: f32, list: &mut DrawList, context: &str) {
    let (mut player, mut effects) = (Player::Bot, Effects::new());
    while !run.is_over() && run.state.tick() < ticks(seconds) {
        let inputs = player.input(&mut run.state);
        run.step(inputs, Some(&mut effects));
        if run.state.tick().is_multiple_of(600) {
            draw(&run, list);
        }
    }
    draw(&run, list);
    assert_saves(&run, context);
}

#[test]
fn a_run_with_its_own_kinds_and_stage_replays_from_its_file_alone_and_must_own_up_to_them() {
    for game in games() {
        let mut content = shipped(game);
        content[0].as_array_mut().unwrap().push(json!({ "name": "spare" }));
        let mut run = Run::start(game, header_with(game, &content)).unwrap();
        Player::Bot.play(&mut run, ticks(10.0));
        let mut replay = Replay::from_json(&run.replay().to_json()).unwrap();
        assert_eq!((&replay.header, replay.version()), (&run.header, 2));
        let state = Arc::new(replay.clone()).verify(CATALOGUE).unwrap().game().state();
        assert_eq!(state["world"]["kinds"].as_array().unwrap().last().unwrap()["name"], "spare");

        assert_eq!(replay.header.rules, Header::new(game, 1, Difficulty::Medium).unwrap().rules);
        assert_eq!(replay.header.check_claims(game), Ok(()));
        replay.header.practice.remove(&Practice::EditedContent);
        assert!(replay.header.check_claims(game).unwrap_err().contains("kinds or its stage were edited"));
        replay.header.setup.mode = Mode::Campaign;
        let cause = if game.info.campaign.is_some() { "carries no stage" } else { "has no campaign" };
        assert!(Run::start(game, replay.header.clone()).err().unwrap().contains(cause));
        assert!(
            Run::start(&without_campaign(*game), replay.header).err().unwrap().contains("has no campaign")
        );
    }
}

/// The JSON pointer of every string in `value` that starts with `sigil`.
pub fn references(value: &Value, sigil: char) -> Vec<String> {
    let marked = crate::json::substitute(without_numbers(value), sigil, &|_| Ok(json!(0))).unwrap();
    numbers(&marked, "")
}

fn without_numbers(value: &Value) -> Value {
    let mut blanked = value.clone();
    numbers(value, "").iter().for_each(|path| *blanked.pointer_mut(path).unwrap() = Value::Null);
    blanked
}

#[test]
fn every_figure_in_a_kind_or_a_stage_has_a_range_and_plays_safely_at_its_ends() {
    for game in games() {
        let (content, mut list) = (shipped(game), list_for(game));
        for path in numbers(&content, "").into_iter().chain(references(&content, '$')) {
            let start_with = |figure: &f64| {
                let mut edited = content.clone();
                *edited.pointer_mut(&path).unwrap() = json!(figure);
                Run::start(game, header_with(game, &edited)).ok()
            };
            let context = format!("{} {path}", game.info.id);
            assert!([-1e30, 1e30].iter().all(|absurd| start_with(absurd).is_none()), "{context}");
            let figures = [-100.0, 0.0, 0.01, 1.0, 10.0, 100.0, 400.0, 1e3, 1e4, 1e5, 1e6];
            let ends = [figures.iter().find_map(start_with), figures.iter().rev().find_map(start_with)];
            ends.into_iter().flatten().for_each(|run| play_safely(run, 12.0, &mut list, &context));
        }
    }
}

#[test]
fn any_mix_of_components_in_any_part_is_refused_or_plays_safely() {
    for game in games() {
        let (original, mut list, mut played) = (shipped(game), list_for(game), 0);
        let kinds = original[0].as_array().unwrap();
        let parts: Vec<_> = kinds
            .iter()
            .flat_map(|kind| kind.as_object().unwrap())
            .filter(|(key, _)| *key != "name")
            .collect();
        let extras =
            [("lifetime", json!(0.5)), ("shield", json!({ "hits": 2, "recharge": 1 })), ("damage", json!(0))];
        let roles = references(&original, '@');
        for seed in 0..120 {
            let (mut content, mut random) = (original.clone(), Random::new(seed));
            for _ in 0..4 {
                let place = random.below(kinds.len() as u32) as usize;
                let (name, part) = random.pick(&parts);
                let (extra, value) = &extras[random.below(extras.len() as u32) as usize];
                let role = &roles[random.below(roles.len() as u32) as usize];
                match random.below(6) {
                    0..3 => content[0][place][name] = part.clone(),
                    3 => content[0][place][extra] = value.clone(),
                    4 => _ = content[0][place].as_object_mut().unwrap().remove(name),
                    _ => {
                        _ = content
                            .pointer_mut(role)
                            .map(|role| *role = json!(format!("@{}", kinds[place]["name"].as_str().unwrap())))
                    }
                }
            }
            if let Ok(run) = Run::start(game, header_with(game, &content)) {
                play_safely(run, 45.0, &mut list, &format!("{}, seed {seed}", game.info.id));
                played += 1;
            }
            if played > 20 && !is_thorough() {
                break;
            }
        }
        assert!(played > 20, "{}: only {played} mixes were accepted", game.info.id);
    }
}
