//! What a tower gets from its ground and its neighbours, and what knocks it out.

use super::choices::Track;
use super::components::{Dazed, Favour, Rally, Range, Tower, Upgrades, World};
use super::grid::{TILE, Tile};
use super::map::Map;
use super::tuning::Tuning;
use coinop::Vec2;
use coinop::ecs::Id;
use coinop::sim::Tick;

/// The factor on the range of a tower on `tile`.
pub fn vantage(tile: Tile, map: &Map, tuning: &Tuning) -> f32 {
    1.0 + tuning.high_ground.filter(|_| map.high.contains(tile)).map_or(0.0, |share| share.0)
}

/// Works out every tower's [`Favour`], whenever one has been built, changed or sold.
pub fn review(world: &World, map: &Map, tuning: &Tuning) {
    let mut rallies = world.query::<(&Tower, &Rally, &Range, &Upgrades)>();
    for (tower, favour) in &mut world.query::<(&Tower, &mut Favour)>() {
        *favour = Favour { range: vantage(tower.tile, map, tuning), ..Favour::NONE };
        world.charge(rallies.iter().len() as u64);
        for (other, rally, &range, upgrades) in rallies.iter().filter(|(other, ..)| other.tile != tower.tile)
        {
            let reach = upgrades.range(range, tuning) * vantage(other.tile, map, tuning) * TILE;
            if other.tile.centre().distance(tower.tile.centre()) <= reach {
                favour.power = favour.power.max(1.0 + rally.power.0 * upgrades.factor(Track::Power, tuning));
                favour.rate = favour.rate.max(1.0 + rally.rate.0);
                favour.is_lit = true;
            }
        }
    }
}

/// Knocks out every tower within `radius` tiles of `at`, except those that only rally.
pub fn daze(world: &mut World, at: Vec2, radius: f32, ends: Tick, is_frozen: bool) {
    let is_near = |tower: &Tower| tower.tile.centre().distance(at) <= radius * TILE;
    for id in world.select::<(&Tower, Option<&Rally>)>(|(tower, rally)| rally.is_none() && is_near(tower)) {
        world.insert(id, (Dazed { ends, is_frozen },));
    }
}

/// Returns whether it needed waking.
pub fn wake(world: &mut World, tower: Id, now: Tick) -> bool {
    world.get_mut::<&mut Dazed>(tower).is_some_and(|dazed| now < std::mem::take(&mut dazed.ends))
}
