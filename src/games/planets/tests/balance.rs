//! Classic's win rates. `COINOP_SEEDS=20` makes each a hundred games, and `--nocapture` shows them.

use super::super::orders::share;
use super::*;
use coinop::sim::seconds;
use coinop::testing::{is_thorough, seeds};
use std::ops::RangeInclusive;

const TIME_LIMIT: Tick = ticks(600.0);

/// Picks a target for one planet, which sends the percentage that comes with it.
type Habit = fn(&[Planet], &Planet) -> Option<(usize, u32)>;

#[derive(Clone, Copy)]
enum Contender {
    Planner(fn(&Tuning) -> Level),
    /// Gives each of its planets an order every so many seconds.
    Simple(f32, Habit),
}

const EASY: Contender = Contender::Planner(|tuning| tuning.easy);
const MEDIUM: Contender = Contender::Planner(|tuning| tuning.medium);
const HARD: Contender = Contender::Planner(|tuning| tuning.hard);

/// The planet with the least `cost` among those that `wanted` accepts.
fn cheapest(
    planets: &[Planet],
    wanted: impl Fn(&Planet) -> bool,
    cost: impl Fn(&Planet) -> f32,
) -> Option<usize> {
    let candidates = planets.iter().enumerate().filter(|(_, planet)| wanted(planet));
    candidates.min_by(|a, b| cost(a.1).total_cmp(&cost(b.1))).map(|(place, _)| place)
}

const RUSHER: Contender = Contender::Simple(1.0, |planets, from| {
    let is_enemy = |planet: &Planet| planet.owner.is_some() && planet.owner != from.owner;
    Some((cheapest(planets, is_enemy, |planet| planet.at.distance(from.at))?, 100))
});

const BULLY: Contender = Contender::Simple(1.0, |planets, from| {
    let target = cheapest(planets, |planet| planet.owner != from.owner, |planet| planet.ships as f32)?;
    (share(from.ships, 50) > planets[target].ships).then_some((target, 50))
});

/// Someone on a first try: slow, never off 50%, and drawn to whatever is near and looks beatable.
const NEWCOMER: Contender = Contender::Simple(8.0, |planets, from| {
    let beatable = |planet: &Planet| planet.owner != from.owner && planet.ships < share(from.ships, 50);
    Some((cheapest(planets, beatable, |planet| planet.at.distance(from.at))?, 50))
});

/// The side that wins, unless time runs out.
fn duel(seed: u64, contenders: [Contender; 2]) -> Option<Side> {
    let mut play = galaxy(seed, Difficulty::Medium, 1);
    play.world.clear::<Rival>();
    for (side, contender) in (0..).map(Side).zip(contenders) {
        if let Contender::Planner(level) = contender {
            let level = level(&play.tuning);
            play.add_rival(side, level);
        }
    }
    while play.outcome() == Outcome::Playing && play.ticks < TIME_LIMIT {
        play.wait(TICKS_PER_SECOND);
        for (side, contender) in (0..).map(Side).zip(contenders) {
            let Contender::Simple(every, habit) = contender else { continue };
            for source in 0..play.world.count::<Globe>() {
                let its_turn = (play.ticks + source as Tick * TICKS_PER_SECOND).is_multiple_of(ticks(every));
                if its_turn
                    && board::owner_of(&play.world, source) == Some(side)
                    && let Some((target, percent)) = play.chart(|planets| habit(planets, &planets[source]))
                {
                    play.order(source, target, percent);
                }
            }
        }
        play.cues.clear();
    }
    play.standings.sides_in().next().filter(|_| play.outcome() != Outcome::Playing)
}

/// A sample only has to come within 30 points of the bounds.
#[track_caller]
pub fn assert_share(name: &str, results: impl Iterator<Item = bool>, bounds: RangeInclusive<usize>) {
    let results: Vec<_> = results.collect();
    let share = 100 * results.iter().filter(|&&result| result).count() / results.len();
    println!("{name}: {share}% of {}", results.len());
    let slack = if is_thorough() { 0 } else { 30 };
    assert!(
        (bounds.start().saturating_sub(slack)..=bounds.end() + slack).contains(&share),
        "{name}: {share}%"
    );
}

/// Each galaxy is played from both ends.
#[track_caller]
fn assert_wins(name: &str, favourite: Contender, other: Contender, least: usize) {
    let both_ends =
        |seed| [duel(seed, [favourite, other]) == PLAYER, duel(seed, [other, favourite]) == RIVAL];
    assert_share(name, seeds(4, 50).flat_map(both_ends), least..=100);
}

#[test]
fn medium_beats_the_select_all_rush_in_80_games_of_100() {
    for tenths in [5, 10] {
        let loses =
            |seed| play_out(galaxy(seed, Difficulty::Medium, 1), rush(tenths)).outcome() == Outcome::Lost;
        assert_share(&format!("Medium beats the rush at {tenths}0%"), seeds(6, 100).map(loses), 80..=100);
    }
}

#[test]
fn regular_has_a_long_and_even_game_against_medium_and_a_chance_against_hard() {
    for (difficulty, bounds) in [(Difficulty::Medium, 40..=75), (Difficulty::Hard, 5..=35)] {
        let game = |seed| {
            let mut memory = bot::Memory::default();
            play_out(galaxy(seed, difficulty, 1), |game| {
                bot::play(game, Some(Skill::Regular), Seat::FIRST, &mut memory)
            })
        };
        let games: Vec<_> = seeds(10, 100).map(game).collect();
        assert_share(
            &format!("regular beats {difficulty:?}"),
            games.iter().map(|game| game.outcome() == Outcome::Won),
            bounds,
        );
        let mut wins: Vec<_> = games
            .iter()
            .filter(|game| game.outcome() == Outcome::Won)
            .map(|game| seconds(game.now))
            .collect();
        wins.sort_by(f32::total_cmp);
        let median = wins.get(wins.len() / 2);
        println!("in a median of {median:.0?} s");
        assert!(difficulty == Difficulty::Hard || median >= Some(&90.0));
    }
}

#[test]
fn the_bot_outlasts_30_seconds_against_two_hard_rivals_in_90_games_of_100() {
    let lasts = |seed| {
        let mut play = galaxy(seed, Difficulty::Hard, 2);
        play.play_bot(ticks(30.0));
        play.outcome() != Outcome::Lost
    };
    assert_share("The bot outlasts 30 s", seeds(20, 100).map(lasts), 90..=100);
}

/// It has one wing of the screen to itself, and the other two share theirs.
#[test]
fn of_three_hard_rivals_the_one_at_the_lone_start_wins_about_a_third() {
    let lone_start_wins = |seed| {
        let mut play = galaxy(seed, Difficulty::Hard, 2);
        let (lone_start, hard) = (play.planet(0).owner, play.tuning.hard);
        play.add_rival(Side::PLAYER, hard);
        while play.standings.sides_in().count() > 1 && play.now < TIME_LIMIT {
            play.step(Input::default());
            play.cues.clear();
        }
        Side::all().max_by_key(|side| history::census(&play.world)[side.index()]) == lone_start
    };
    assert_share("The lone start wins", seeds(6, 300).map(lone_start_wins), 26..=41);
}

#[test]
fn hard_beats_easy_in_90_games_of_100() {
    assert_wins("Hard beats Easy", HARD, EASY, 90);
}

#[test]
fn hard_beats_medium_in_70_games_of_100() {
    assert_wins("Hard beats Medium", HARD, MEDIUM, 70);
}

#[test]
fn medium_beats_easy_in_70_games_of_100() {
    assert_wins("Medium beats Easy", MEDIUM, EASY, 70);
}

#[test]
fn hard_beats_sending_everything_at_the_nearest_enemy_in_90_games_of_100() {
    assert_wins("Hard beats the rusher", HARD, RUSHER, 90);
}

#[test]
fn hard_beats_always_taking_the_weakest_planet_in_90_games_of_100() {
    assert_wins("Hard beats the bully", HARD, BULLY, 90);
}

#[test]
fn a_newcomer_beats_easy_more_often_than_not() {
    assert_wins("A newcomer beats Easy", NEWCOMER, EASY, 60);
}
