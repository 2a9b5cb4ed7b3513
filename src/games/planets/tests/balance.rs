//! Win rates, each over 50 galaxies played from both ends. Run with `--nocapture` to see them.

use super::*;
use crate::games::planets::tuning::Level;

const GALAXIES: u64 = 50;
const TIME_LIMIT: Tick = ticks(600.0);

/// Picks a target for one planet, which sends the percentage that comes with it.
type Habit = fn(&Planets, &Planet) -> Option<(usize, u32)>;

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
    game: &Planets,
    wanted: impl Fn(&Planet) -> bool,
    cost: impl Fn(&Planet) -> f32,
) -> Option<usize> {
    let candidates = game.planets.iter().enumerate().filter(|(_, planet)| wanted(planet));
    candidates.min_by(|a, b| cost(a.1).total_cmp(&cost(b.1))).map(|(place, _)| place)
}

const RUSHER: Contender = Contender::Simple(1.0, |game, from| {
    let is_enemy = |planet: &Planet| planet.owner.is_some() && planet.owner != from.owner;
    Some((cheapest(game, is_enemy, |planet| planet.at.distance(from.at))?, 100))
});

const BULLY: Contender = Contender::Simple(1.0, |game, from| {
    let target = cheapest(game, |planet| planet.owner != from.owner, |planet| planet.ships as f32)?;
    (from.share(50) > game.planets[target].ships).then_some((target, 50))
});

/// Someone on a first try: slow, never off 50%, and drawn to whatever is near and looks beatable.
const NEWCOMER: Contender = Contender::Simple(8.0, |game, from| {
    let beatable = |planet: &Planet| planet.owner != from.owner && planet.ships < from.share(50);
    Some((cheapest(game, beatable, |planet| planet.at.distance(from.at))?, 50))
});

/// The side that wins, unless time runs out.
fn duel(seed: u64, contenders: [Contender; 2]) -> Option<Side> {
    let mut rig = galaxy(seed, Difficulty::Medium, 1);
    rig.rivals.clear();
    for (side, contender) in (0..).map(Side).zip(contenders) {
        if let Contender::Planner(level) = contender {
            let rival = Rival::new(side, level(&rig.tuning));
            rig.rivals.push(rival);
        }
    }
    while rig.outcome() == Outcome::Playing && rig.ticks < TIME_LIMIT {
        rig.wait(TICKS_PER_SECOND);
        for (side, contender) in (0..).map(Side).zip(contenders) {
            let Contender::Simple(every, habit) = contender else { continue };
            for source in 0..rig.planets.len() {
                let its_turn = (rig.ticks + source as Tick * TICKS_PER_SECOND).is_multiple_of(ticks(every));
                let from = &rig.planets[source];
                if its_turn
                    && from.owner == Some(side)
                    && let Some((target, percent)) = habit(&rig, from)
                {
                    rig.order(source, target, percent);
                }
            }
        }
        rig.cues.clear();
    }
    rig.standings.sides_in().next().filter(|_| rig.outcome() != Outcome::Playing)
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
