//! What must hold for every stage of every campaign.

use super::content::{play_safely, references};
use super::robustness::{assert_saves, draw, numbers};
use super::*;
use crate::audio::Bank;
use crate::draw::Effects;
use crate::game::{CampaignFiles, Medal, Outcome, Skill};
use crate::json::Stored;
use crate::run::{Replay, Save};
use crate::sim::TICK_SECONDS;
use crate::testing::{assert_stage_rolls_back, roll_back};
use serde_json::json;
use std::collections::BTreeSet;

fn begin(game: &Cartridge, stage: u32, seed: u64) -> Run {
    start_pick(game, Pick::Stage(stage), seed, Difficulty::Medium)
}

#[test]
fn the_same_seed_gives_the_same_run_however_often_it_is_saved_and_resumed_and_another_seed_does_not() {
    for (game, stage) in stages().filter(|(_, stage)| is_sampled(*stage)) {
        let mut player = Player::model(Skill::Regular);
        let (unbroken, mut run) = (finished(begin(game, stage, 4), player.clone()), begin(game, stage, 4));
        let stops = if is_thorough() { 25 } else { 10 };
        for stop in 1..=stops {
            player.play(&mut run, unbroken.state.tick() * stop / stops);
            let save = Save::from_json(&Save::of(&run, Some(&player)).to_json()).unwrap();
            run = save.resume(CATALOGUE).unwrap();
            player = save.player().unwrap();
        }
        assert!(run.replay() == unbroken.replay(), "{} {stage}", game.info.id);
        assert!(run.state.game().state() == unbroken.state.game().state(), "{} {stage}", game.info.id);
        if is_thorough() || stage == 1 {
            assert_ne!(finished(begin(game, stage, 5), player).ending(), run.ending());
        }
    }
}

/// It is slow, so a sample takes one second in eight, of the first stage from the fourth on that has a boss.
#[test]
fn every_stage_rolls_back_on_every_frame_from_start_to_end() {
    for game in games().filter(|game| game.info.campaign.is_some()) {
        let cards = CampaignFiles::shipped(game).unwrap().cards().unwrap();
        let sample =
            (1..).zip(&cards).skip(3).find(|(_, card)| card.boss.is_some()).map_or(1, |(stage, _)| stage);
        for stage in 1..=cards.len() as u32 {
            let players = 1 + stage % game.info.seats;
            if is_thorough() {
                assert_stage_rolls_back(game, stage, players, ticks(900.0));
            } else if stage == sample {
                roll_back(game, Pick::Stage(stage), players, ticks(900.0), 8);
            }
        }
    }
}

#[test]
fn random_input_breaks_no_stage_at_any_difficulty_or_number_of_players() {
    for (game, stage) in stages().filter(|(_, stage)| is_sampled(*stage)) {
        let mut list = list_for(game);
        for (seed, difficulty) in (0..seeds().end.max(3)).zip(Difficulty::ALL.into_iter().cycle()) {
            // In a sample, each stage leaves out another of the three.
            if !is_thorough() && seed == u64::from(stage / 3 % 3) {
                continue;
            }
            let mut header = Header::of(game, Pick::Stage(stage), seed, difficulty).unwrap();
            header.setup.players = 1 + seed as u32 % game.info.seats;
            let (mut run, mut player) = (Run::start(game, header).unwrap(), Player::random(seed));
            while !run.is_over() && run.state.tick() < ticks(900.0) {
                let until = run.state.tick() + ticks(19.0);
                player.play(&mut run, until);
                draw(&run, &mut list);
                assert_saves(&run, &format!("{} {stage}, seed {seed}", game.info.id));
            }
        }
    }
}

#[test]
fn each_medal_has_a_ranked_replay_that_earns_it() {
    for (game, stage) in stages() {
        let mut wanted = BTreeSet::from(Medal::ALL);
        for (seed, difficulty) in (0..20).zip([Difficulty::Medium, Difficulty::Easy].into_iter().cycle()) {
            let run = finished(start_pick(game, Pick::Stage(stage), seed, difficulty), Player::Bot);
            let replay = Arc::new(Replay::from_json(&run.replay().to_json()).unwrap());
            assert_eq!(replay.header.check_claims(game), Ok(()));
            let medals = run.state.medals(&run.header.setup);
            if is_sampled(stage) && medals.iter().any(|medal| wanted.contains(medal)) {
                assert_eq!(replay.verify(CATALOGUE).unwrap().medals(&replay.header.setup), medals);
            }
            wanted.retain(|medal| !medals.contains(medal));
            if wanted.is_empty() {
                break;
            }
        }
        assert_eq!(wanted, BTreeSet::new(), "{} {stage}", game.info.id);
        let lost = finished(begin(game, stage, 0), Player::Idle);
        assert_eq!(
            (lost.state.game().outcome(), lost.state.medals(&lost.header.setup)),
            (Outcome::Lost, vec![])
        );
    }
}

#[test]
fn every_sprite_sound_and_tune_that_a_stage_asks_for_exists_and_each_new_thing_is_named_legibly() {
    for game in games().filter(|game| game.info.campaign.is_some()) {
        let bank = Bank::read(game.info.sounds).unwrap();
        let sounds: Vec<&str> = bank.render_effects().map(|(name, _)| name).collect();
        let (mut list, mut effects, mut tunes) = (list_for(game), Effects::new(), BTreeSet::from(["ending"]));
        list.captions = Some(Vec::new());
        for (stage, card) in (1..).zip(CampaignFiles::shipped(game).unwrap().cards().unwrap()) {
            let mut unnamed: BTreeSet<&str> =
                card.introduces.iter().map(|new| &*new.name).chain(card.boss.as_deref()).collect();
            assert!(!card.introduces.is_empty());
            let mut run = begin(game, stage, 1);
            while !run.is_over() {
                let inputs = run.state.bot();
                run.step(inputs, Some(&mut effects));
                effects.advance(TICK_SECONDS);
                effects
                    .sounds
                    .drain(..)
                    .for_each(|sound| assert!(sounds.contains(&sound.name), "{}", sound.name));
                tunes.insert(run.state.game().tune());
                if run.state.tick().is_multiple_of(61) {
                    draw(&run, &mut list);
                    effects.draw(&mut list);
                    assert_legible(&list, &format!("{} {stage} at tick {}", game.info.id, run.state.tick()));
                    list.captions.iter().flatten().for_each(|caption| _ = unnamed.remove(&*caption.words));
                }
            }
            assert_eq!(unnamed, BTreeSet::new(), "{} {stage}", game.info.id);
        }
        tunes.remove("");
        assert!(tunes.len() > 3 && tunes.iter().all(|tune| bank.tunes.contains_key(*tune)), "{tunes:?}");
    }
}

/// Of the figures that mean the same, such as every wave's length, only the first is tried.
#[test]
fn every_figure_in_a_campaign_has_a_range_and_plays_safely_at_its_ends() {
    let mut tried = BTreeSet::new();
    for (game, stage) in stages() {
        let (shipped, mut list) = (json!(begin(game, stage, 1).header), list_for(game));
        for path in numbers(&shipped, "").into_iter().chain(references(&shipped, '$')) {
            let meaning: String = path.chars().filter(|letter| !letter.is_ascii_digit()).collect();
            let is_content = ["/tuning/campaign", "/setup/kinds", "/setup/stages"]
                .iter()
                .any(|part| path.starts_with(part));
            if !is_content || !tried.insert((game.info.id, meaning)) {
                continue;
            }
            let start_with = |figure: &f64| {
                let mut header = shipped.clone();
                *header.pointer_mut(&path).unwrap() = json!(figure);
                Run::start(game, serde_json::from_value(header).unwrap()).ok()
            };
            let context = format!("{} {stage} {path}", game.info.id);
            assert!([-1e30, 1e30].iter().all(|absurd| start_with(absurd).is_none()), "{context}");
            // Playing takes the time, so a small sample of seeds plays only some.
            if is_thorough() || tried.len().is_multiple_of(40) {
                let figures =
                    [-320.0, -45.0, 0.0, 0.01, 1.0, 2.0, 4.0, 10.0, 16.0, 100.0, 200.0, 320.0, 1e3, 1e6];
                let ends = [figures.iter().find_map(start_with), figures.iter().rev().find_map(start_with)];
                ends.into_iter().flatten().for_each(|run| play_safely(run, 240.0, &mut list, &context));
            }
        }
    }
}
