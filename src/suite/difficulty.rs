//! Who clears each stage. `COINOP_SEEDS=20` makes it the whole table, and holds each stage to its own bounds.

use super::*;
use crate::game::{Outcome, Skill};
use crate::sim::seconds;

struct Results {
    /// The share of runs that were won.
    clears: f32,
    /// Of those runs, the mean length.
    seconds: f32,
    scores: Vec<f32>,
}

impl Results {
    fn of(game: &Cartridge, stage: u32, player: &Player, difficulty: Difficulty, players: u32) -> Self {
        let play = |seed| {
            let mut header = Header::of(game, Pick::Stage(stage), seed, difficulty).unwrap();
            header.seat(game, players);
            finished(Run::start(game, header).unwrap(), player.clone()).ending()
        };
        let endings: Vec<_> = seeds().map(play).collect();
        let won = endings.iter().filter(|ending| ending.outcome == Outcome::Won);
        let lengths: Vec<f32> = won.map(|ending| seconds(ending.ticks)).collect();
        let scores = endings.iter().map(|ending| ending.score as f32).collect();
        Self { clears: lengths.len() as f32 / endings.len() as f32, seconds: mean(&lengths), scores }
    }
}

fn mean(figures: &[f32]) -> f32 {
    figures.iter().sum::<f32>() / figures.len().max(1) as f32
}

fn range(figures: &[f32]) -> f32 {
    figures.iter().copied().fold(f32::MIN, f32::max) - figures.iter().copied().fold(f32::MAX, f32::min)
}

#[test]
fn the_difficulty_table_holds_and_skill_moves_a_score_more_than_the_seed_does() {
    for game in games() {
        let Some(campaign) = game.info.campaign else { continue };
        let stages: Vec<u32> = campaign.numbers().filter(|&stage| is_sampled(stage)).collect();
        let column = |player: Player, difficulty| -> Vec<Results> {
            stages.iter().map(|&stage| Results::of(game, stage, &player, difficulty, 1)).collect()
        };
        let novice = column(Player::model(Skill::Novice), Difficulty::Easy);
        let regular = column(Player::model(Skill::Regular), Difficulty::Medium);
        let [hard, bot] =
            [Difficulty::Hard, Difficulty::Medium].map(|difficulty| column(Player::Bot, difficulty));
        let step = |place: usize| mean(&bot[place].scores) - mean(&regular[place].scores);
        println!(
            "{}: novice, regular and bot clear; regular's time and score; bot's score and its range",
            game.info.id
        );
        for (place, stage) in stages.iter().enumerate() {
            let [novice, clears, hard] =
                [&novice, &regular, &hard].map(|column| column[place].clears * 100.0);
            let (Results { seconds, scores, .. }, best) = (&regular[place], &bot[place].scores);
            println!(
                "| {stage} | {novice:.0}% | {clears:.0}% | {hard:.0}% | {seconds:.0} s | {:.0} | {:.0} | {:.0} |",
                mean(scores),
                mean(best),
                range(best),
            );
        }
        let [novice, regular, hard] = [&novice, &regular, &hard]
            .map(|column| column.iter().map(|results| results.clears).collect::<Vec<_>>());
        let margins: Vec<_> = (0..bot.len()).map(|place| step(place) - range(&bot[place].scores)).collect();
        assert!(novice[0].min(regular[0]) >= if is_thorough() { 0.9 } else { 0.5 });
        if !is_thorough() {
            assert!(mean(&hard) > 0.0 && mean(&margins) > 0.0, "{}", game.info.id);
            continue;
        }
        assert!(margins.iter().all(|margin| *margin > 0.0));
        assert!(novice.iter().chain(&hard).all(|clears| *clears >= 0.25));
        assert!((0.2..=0.6).contains(&regular[regular.len() - 1]));
        let is_no_wall = |[before, after]: &[f32; 2]| (-0.11..0.31).contains(&(before - after));
        assert!(regular.array_windows().all(is_no_wall));
    }
}

#[test]
fn two_regular_players_clear_stages_about_as_often_as_one() {
    let mut all_gaps = Vec::new();
    for game in games() {
        let Some(campaign) = game.info.campaign else { continue };
        // A sample is one stage from each campaign's second half, where clears are in doubt.
        let stages = campaign
            .numbers()
            .filter(|&stage| is_thorough() || stage as usize == campaign.stages.len() * 2 / 3);
        let gap = |stage| {
            let regular = Player::model(Skill::Regular);
            let [one, two] =
                [1, 2].map(|players| Results::of(game, stage, &regular, Difficulty::Medium, players).clears);
            println!("{} {stage}: one clears {:.0}%, and two {:.0}%", game.info.id, one * 100.0, two * 100.0);
            two - one
        };
        let gaps: Vec<f32> = stages.map(gap).collect();
        let is_close = mean(&gaps).abs() < 0.101 && gaps.iter().all(|gap| gap.abs() < 0.351);
        assert!(is_close || !is_thorough(), "{}: {gaps:?}", game.info.id);
        all_gaps.extend(gaps);
    }
    assert!(mean(&all_gaps).abs() <= 0.5, "{all_gaps:?}");
}

#[test]
fn an_idle_player_clears_no_stage() {
    for (game, stage) in stages().filter(|(_, stage)| is_sampled(*stage)) {
        for (seed, difficulty) in
            testing::seeds(1, 20).flat_map(|seed| Difficulty::ALL.map(|level| (seed, level)))
        {
            let run = finished(start_pick(game, Pick::Stage(stage), seed, difficulty), Player::Idle);
            assert_ne!(run.ending().outcome, Outcome::Won, "{} {stage}, seed {seed}", game.info.id);
        }
    }
}

#[test]
fn every_game_has_model_players_who_score_less_than_its_bot() {
    for game in games() {
        let total = |player: Player| -> u32 {
            (0..2).map(|seed| played(game, seed, player.clone(), 150.0).state.game().score()).sum()
        };
        let [novice, bot] = [Player::model(Skill::Novice), Player::Bot].map(total);
        assert!(novice < bot, "{}: {novice} against {bot}", game.info.id);
    }
}
