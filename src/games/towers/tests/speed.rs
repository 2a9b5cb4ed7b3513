//! How long a tick takes on a crowded road. It is printed, and never judged.

use super::*;
use std::time::Instant;

/// Sixty towers, of every specialisation, fire on a stream of every mob. Nothing dies, and whatever nears the
/// gate goes back to the start.
fn tick_times(mobs: usize) -> Vec<f32> {
    const TOWERS: [&str; 12] = [
        "gatling", "flak", "mortar", "quake", "glacier", "shatter", "lance", "reaper", "jammer", "repulsor",
        "drum", "mint",
    ];
    const MOBS: [&str; 13] = [
        "imp", "tank", "runner", "swarm", "gargoyle", "shaman", "slime", "warden", "mole", "shade", "piper",
        "sapper", "troll",
    ];
    let mut table = arena();
    let tiles = [4, 5, 7].into_iter().flat_map(|row| (0..20).map(move |column| Tile::new(column, row)));
    for (tile, tower) in tiles.zip(TOWERS.iter().cycle()) {
        table.purse_mut().money = RICH;
        table.raise(tower, tile);
    }
    for (place, mob) in MOBS.iter().cycle().take(mobs).enumerate() {
        let id = table.put(mob, 18.0 * place as f32 / mobs as f32);
        table.world.insert(id, (Health::new(1_000_000_000),));
    }
    let mut cues = Vec::new();
    let times = (0..ticks(20.0)).map(|_| {
        table.world.query_mut::<&mut OnPath>().into_iter().for_each(|place| place.distance %= 18.0 * TILE);
        cues.clear();
        let began = Instant::now();
        table.game.tick(&Input::default(), &mut cues);
        began.elapsed().as_secs_f32() * 1e3
    });
    let times = times.collect();
    assert_eq!((table.stat("mobs"), table.stat("towers")), (mobs as i64, 60));
    times
}

#[test]
#[ignore = "a benchmark"]
fn benchmark_a_crowded_road() {
    for mobs in [100, 1000, 10_000] {
        let mut times = tick_times(mobs);
        times.sort_by(f32::total_cmp);
        let (mean, at) = (times.iter().sum::<f32>() / times.len() as f32, |percent: usize| {
            times[(times.len() - 1) * percent / 100]
        });
        println!("{mobs} mobs and 60 towers: mean {mean:.3} ms, p99 {:.3}, worst {:.3}", at(99), at(100));
    }
}
