//! Win rates, each over 50 galaxies played from both ends. Run with `--nocapture` to see them.

use super::super::orders::share;
use super::*;

const GALAXIES: u64 = 50;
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
                    && let Some((target, percent)) =
                        chart::read(&play.world, |planets| habit(planets, &planets[source]))
                {
                    play.order(source, target, percent);
                }
            }
        }
        play.cues.clear();
    }
    play.standings.sides_in().next().filter(|_| play.outcome() != Outcome::Playing)
}

#[track_caller]
fn assert_wins(name: &str, favourite: Contender, other: Contender, least: usize) {
    let both_ends =
        |seed| [duel(seed, [favourite, other]) == PLAYER, duel(seed, [other, favourite]) == RIVAL];
    let wins = (0..GALAXIES).flat_map(both_ends).filter(|&won| won).count();
    println!("{name}: {wins} of {}", 2 * GALAXIES);
    assert!(wins >= least, "{name}: {wins}");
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
