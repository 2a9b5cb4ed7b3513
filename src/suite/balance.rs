//! Every game punishes idleness, rewards skill, and is harder on Hard.

use super::*;
use crate::game::Outcome;

const SEEDS: u64 = 20;

#[test]
fn a_player_who_does_nothing_loses_within_five_minutes() {
    for game in games() {
        for seed in 0..SEEDS {
            let outcome = played(game, seed, Player::Idle, 300.0).state.game().outcome();
            assert_eq!(outcome, Outcome::Lost, "{}, seed {seed}", game.info.id);
        }
    }
}

#[test]
fn the_bot_scores_three_times_what_random_input_does() {
    for game in games() {
        let total = |player: fn(u64) -> Player| -> u32 {
            (0..SEEDS).map(|seed| played(game, seed, player(seed), 300.0).state.game().score()).sum()
        };
        let (bot, random) = (total(|_| Player::Bot), total(Player::random));
        println!("{}: mean score {} for the bot, {} at random", game.info.id, bot / 20, random / 20);
        assert!(bot > 0 && bot >= 3 * random, "{}: {bot} against {random}", game.info.id);
    }
}

/// Scores can't be compared, since a game may pay more on Hard. So this counts losses, then how soon.
#[test]
fn hard_is_harder_than_easy() {
    const LIMIT: u32 = ticks(600.0);
    for game in games() {
        let hardship = |difficulty| {
            let (mut losses, mut ticks_cut_short) = (0, 0);
            for seed in 0..SEEDS {
                let mut run = start(game, seed, difficulty);
                Player::Bot.play(&mut run, LIMIT);
                if run.state.game().outcome() == Outcome::Lost {
                    losses += 1;
                    ticks_cut_short += LIMIT - run.state.tick();
                }
            }
            (losses, ticks_cut_short)
        };
        let (easy, hard) = (hardship(Difficulty::Easy), hardship(Difficulty::Hard));
        println!("{}: the bot loses {} of 20 on Easy, {} on Hard", game.info.id, easy.0, hard.0);
        assert!(hard > easy, "{}: {hard:?} against {easy:?}", game.info.id);
    }
}
