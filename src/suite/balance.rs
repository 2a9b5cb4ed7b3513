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

/// A sample stops as soon as four seeds or more show twice that.
#[test]
fn the_bot_scores_three_times_what_random_input_does() {
    for game in games() {
        let (mut bot, mut random, mut seeds) = (0, 0, 0);
        while seeds < SEEDS && (is_thorough() || seeds < 4 || bot <= 6 * random) {
            let score = |player| u64::from(played(game, seeds, player, 300.0).state.game().score());
            bot += score(Player::Bot);
            random += score(Player::random(seeds));
            seeds += 1;
        }
        println!("{}: mean score {} for the bot, {} at random", game.info.id, bot / seeds, random / seeds);
        assert!(bot > 0 && bot >= 3 * random, "{}: {bot} against {random}", game.info.id);
    }
}

/// Scores can't be compared, since a game may pay more on Hard. So this counts losses, then how soon.
/// A sample stops as soon as Hard is the harder in all, and on four more seeds than Easy is.
#[test]
fn hard_is_harder_than_easy() {
    const LIMIT: u32 = ticks(600.0);
    for game in games() {
        let hardship = |seed, difficulty| {
            let mut run = start(game, seed, difficulty);
            Player::Bot.play(&mut run, LIMIT);
            if run.state.game().outcome() == Outcome::Lost { (1, LIMIT - run.state.tick()) } else { (0, 0) }
        };
        let (mut easy, mut hard, mut lead, mut seeds) = ((0, 0), (0, 0), 0, 0);
        while seeds < SEEDS && (is_thorough() || lead < 4 || hard <= easy) {
            let [on_easy, on_hard] = [Difficulty::Easy, Difficulty::Hard].map(|level| hardship(seeds, level));
            easy = (easy.0 + on_easy.0, easy.1 + on_easy.1);
            hard = (hard.0 + on_hard.0, hard.1 + on_hard.1);
            lead += i32::from(on_hard > on_easy) - i32::from(on_hard < on_easy);
            seeds += 1;
        }
        println!("{}: the bot loses {} of {seeds} on Easy, {} on Hard", game.info.id, easy.0, hard.0);
        assert!(hard > easy, "{}: {hard:?} against {easy:?}", game.info.id);
    }
}
