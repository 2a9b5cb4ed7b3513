//! `cargo test --release --lib benchmark_ -- --ignored --nocapture`

use super::*;
use coinop::Random;
use std::hint::black_box;
use std::time::{Duration, Instant};

fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    black_box(work());
    start.elapsed()
}

/// Fills the sky with `ships`, in fleets of 50 that each cross most of the field.
fn launch(play: &mut Play, ships: usize) {
    let owned: Vec<usize> =
        (0..play.planets().len()).filter(|&place| play.planet(place).owner.is_some()).collect();
    for &source in owned.iter().cycle().take(ships / 50) {
        let distance = |place: usize| play.planet(place).at.distance(play.planet(source).at) as u32;
        let target = (0..play.planets().len()).max_by_key(|&place| distance(place)).unwrap();
        play.set_ships(source, 100);
        play.order(source, target, 50);
    }
}

/// The mean over twelve ticks, once every ship has lifted off. The best of 24, as the machine may be busy.
fn tick_cost(mut play: Play, ships: usize) -> Duration {
    play.world.clear::<Rival>();
    launch(&mut play, ships);
    play.wait(TICKS_PER_SECOND);
    let cost = (0..24).map(|_| timed(|| play.wait(12)) / 12).min().unwrap();
    assert!(play.world.count::<Ship>() * 100 >= ships * 80, "guns and wormholes take only some");
    cost
}

/// The slowest thought of any side in a minute of play, each taken as the best of three.
fn thinking_cost(mut play: Play) -> Duration {
    launch(&mut play, 5000);
    let mut slowest = Duration::ZERO;
    for _ in 0..120 {
        for side in play.standings.sides_in() {
            let Planets { world, standings, tuning, now, .. } = &play.game;
            let plan = || {
                mind::planner::plan(
                    world,
                    standings,
                    side,
                    Selected::default(),
                    tuning.hard.tactics(),
                    &mut Random::new(1),
                    *now,
                )
            };
            let think = |_| timed(plan);
            slowest = slowest.max((0..3).map(think).min().unwrap());
        }
        play.play_bot(ticks(0.5));
    }
    slowest
}

/// A hundred planets, with as many guns, wormholes and orbits as there may be.
fn most_specials() -> String {
    let line = |(number, line): (usize, &str)| match (number % 13, number / 13) {
        (0, _) => format!("{line} gun\n"),
        (3, row) => format!("{line} wormhole {}\n", row % 4),
        (6, _) => format!("{line} orbit 4.5 4.5 90\n"),
        _ => format!("{line}\n"),
    };
    maps::crowd(100, 1.0).lines().enumerate().map(line).collect()
}

#[test]
#[ignore = "a benchmark"]
fn benchmark_planets_ticks_and_thinking() {
    let starts: [fn() -> Play; 3] = [
        || galaxy(1, Difficulty::Hard, 3),
        || on_map(&maps::crowd(100, 1.0), Difficulty::Hard),
        || on_map(&most_specials(), Difficulty::Hard),
    ];
    for start in starts {
        let ([few, many], thought) =
            ([500, 5000].map(|ships| tick_cost(start(), ships)), thinking_cost(start()));
        println!(
            "{} planets: a tick takes {few:.1?} with 500 ships and {many:.1?} with 5,000 ({:.1} times as long); \
             the slowest thought takes {thought:.1?}",
            start().world.count::<Globe>(),
            many.div_duration_f64(few),
        );
    }
    let mut studio = Studio::new(Planets::INFO.sprites).unwrap();
    println!("painting takes {:.1?}", timed(|| Planets::paint(&mut studio)));
}

/// The state with the most ships in the sky, out of the bot's runs against three Hard rivals.
fn busiest_scene() -> Planets {
    let mut busiest = galaxy(0, Difficulty::Hard, 3).game;
    for seed in 0..20 {
        let mut play = galaxy(seed, Difficulty::Hard, 3);
        while play.outcome() == Outcome::Playing && play.ticks < ticks(900.0) {
            play.play_bot(ticks(0.25));
            if play.world.count::<Ship>() > busiest.world.count::<Ship>() {
                busiest = play.game.clone();
            }
        }
    }
    busiest
}

#[test]
#[ignore = "a benchmark"]
fn benchmark_planets_snapshot() {
    let game = busiest_scene();
    let mut times: Vec<_> = (0..101).map(|_| timed(|| game.clone())).collect();
    times.sort_unstable();
    println!("a snapshot with {} ships takes {:.1?}", game.world.count::<Ship>(), times[times.len() / 2]);
}
