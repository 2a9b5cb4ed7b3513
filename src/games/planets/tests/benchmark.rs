//! `cargo test --release --lib benchmark_ -- --ignored --nocapture`

use super::*;
use std::hint::black_box;
use std::time::{Duration, Instant};

fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    black_box(work());
    start.elapsed()
}

/// Fills the sky with `ships`, in fleets of 50 that each cross most of the field.
fn launch(rig: &mut Rig<Planets>, ships: usize) {
    let owned: Vec<usize> =
        (0..rig.planets.len()).filter(|&place| rig.planets[place].owner.is_some()).collect();
    for &source in owned.iter().cycle().take(ships / 50) {
        let distance = |place: usize| rig.planets[place].at.distance(rig.planets[source].at) as u32;
        let target = (0..rig.planets.len()).max_by_key(|&place| distance(place)).unwrap();
        rig.planets[source].ships = 100;
        rig.order(source, target, 50);
    }
}

/// The mean over ten ticks, once every ship has lifted off. The best of 24, as the machine may be busy.
fn tick_cost(mut rig: Rig<Planets>, ships: usize) -> Duration {
    rig.rivals.clear();
    launch(&mut rig, ships);
    rig.wait(TICKS_PER_SECOND);
    let cost = (0..24).map(|_| timed(|| rig.wait(10)) / 10).min().unwrap();
    assert_eq!(rig.world.count::<Ship>(), ships);
    cost
}

/// The slowest thought of any side in a minute of play, each taken as the best of three.
fn thinking_cost(mut rig: Rig<Planets>) -> Duration {
    launch(&mut rig, 5000);
    let mut slowest = Duration::ZERO;
    for _ in 0..120 {
        for side in rig.standings.sides_in() {
            let think = |_| timed(|| planner::plan(&rig, side, &rig.tuning.hard, &mut Random::new(1)));
            slowest = slowest.max((0..3).map(think).min().unwrap());
        }
        rig.play_bot(ticks(0.5));
    }
    slowest
}

#[test]
#[ignore = "a benchmark"]
fn benchmark_planets_ticks_and_thinking() {
    let starts: [fn() -> Rig<Planets>; 2] =
        [|| galaxy(1, Difficulty::Hard, 3), || on_map(&maps::crowd(100, 1.0), Difficulty::Hard)];
    for start in starts {
        let ([few, many], thought) =
            ([500, 5000].map(|ships| tick_cost(start(), ships)), thinking_cost(start()));
        println!(
            "{} planets: a tick takes {few:.1?} with 500 ships and {many:.1?} with 5,000 ({:.1} times as long); \
             the slowest thought takes {thought:.1?}",
            start().planets.len(),
            many.div_duration_f64(few),
        );
    }
    let mut studio = Studio::new(Planets::INFO.sprites).unwrap();
    println!("painting takes {:.1?}", timed(|| Planets::paint(&mut studio)));
}
