//! Which mob a tower picks.

use super::choices::Targeting;
use super::components::{
    BlindSpot, Cloak, Condition, Favour, Grounded, Mob, Range, Unearth, Upgrades, Way, World,
};
use super::grid::TILE;
use super::map::Map;
use super::tuning::Tuning;
use coinop::Vec2;
use coinop::ecs::hecs::With;
use coinop::ecs::{Health, Id, OnPath, Weapon};
use coinop::sim::{Body, Real, Tick};
use smallvec::SmallVec;

/// A mob, as every tower sees it.
struct Quarry {
    id: Id,
    at: Vec2,
    /// How far it has come, counted so that those on other lanes compare by what they have left.
    walked: f32,
    strength: f32,
    /// How near an unlit tower must be to see it.
    seen_within: f32,
    flies: bool,
    is_buried: bool,
}

/// The mobs, gathered once for all the towers.
pub struct Survey(SmallVec<[Quarry; 256]>);

/// What a tower picks by.
pub type Sights<'a> = (
    &'a Body,
    &'a Range,
    &'a Upgrades,
    &'a Favour,
    &'a Targeting,
    &'a Weapon,
    Option<&'a BlindSpot>,
    Option<&'a Grounded>,
);

impl Survey {
    pub fn of(world: &World, map: &Map, tuning: &Tuning, now: Tick) -> Self {
        type Seen<'a> = (&'a Id, &'a Body, &'a OnPath, &'a Way, &'a Health, &'a Condition, Option<&'a Cloak>);
        let (mut mobs, first_lane) = (SmallVec::new(), map.route.path().length());
        for (&id, body, place, way, health, condition, cloak) in &mut world.query::<With<Seen, &Mob>>() {
            let cloak = cloak.filter(|_| now >= condition.jammed);
            mobs.push(Quarry {
                id,
                at: body.at,
                walked: place.distance + (first_lane - way.path(map).length()),
                strength: if tuning.strongest_by_full_health { health.full } else { health.left } as f32,
                seen_within: cloak.map_or(f32::INFINITY, |&Cloak(Real(tiles))| tiles * TILE),
                flies: way.flies,
                is_buried: now < condition.buried,
            });
        }
        Self(mobs)
    }

    /// The tower's choice among the mobs that aren't `taken`.
    pub fn pick(&self, world: &World, sights: Sights, tuning: &Tuning, taken: &[Id]) -> Option<Id> {
        let (tower, &range, upgrades, favour, targeting, weapon, blind_spot, grounded) = sights;
        world.charge(self.0.len() as u64);
        let reach = upgrades.range(range, tuning) * TILE * favour.range;
        let blind = blind_spot.map_or(0.0, |&BlindSpot(Real(tiles))| tiles * TILE);
        let mut best: Option<(f32, &Quarry)> = None;
        for mob in self.0.as_slice() {
            let squared = mob.at.distance_squared(tower.at);
            if squared > reach * reach
                || squared < blind * blind
                || (mob.flies && grounded.is_some())
                || (!favour.is_lit && squared > mob.seen_within * mob.seen_within)
                || (mob.is_buried && world.kinds().get::<Unearth>(weapon.shot).is_none())
                || taken.contains(&mob.id)
            {
                continue;
            }
            let merit = match targeting {
                Targeting::First => mob.walked,
                Targeting::Last => -mob.walked,
                Targeting::Closest => -squared,
                Targeting::Strongest => mob.strength,
            };
            // Of equals, the one nearest the gate, and then the first in its group.
            let beats = |(to_beat, rival): (f32, &Quarry)| {
                let by_place = || world.place_of(rival.id).cmp(&world.place_of(mob.id));
                merit
                    .total_cmp(&to_beat)
                    .then(mob.walked.total_cmp(&rival.walked))
                    .then_with(by_place)
                    .is_gt()
            };
            if best.is_none_or(beats) {
                best = Some((merit, mob));
            }
        }
        best.map(|(_, mob)| mob.id)
    }
}
