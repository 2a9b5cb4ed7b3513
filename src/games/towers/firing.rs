//! Towers recharge, choose their targets and fire.

use super::choices::Targeting;
use super::components::{Aim, Chilled, Mob, Pace, Range, Rate, Shot, Upgrades, World};
use super::cues::Cue;
use super::grid::TILE;
use super::powers::Boosts;
use super::tuning::Tuning;
use coinop::Vec2;
use coinop::ecs::hecs::With;
use coinop::ecs::{Damage, Health, Id, OnPath, Path, Weapon};
use coinop::sim::{Body, Tick, Whole, seconds, ticks};

/// Towers act 40 times a second. Nobody can tell, and it makes a tick far cheaper.
pub const GLANCE: Tick = 6;

pub fn recharge(world: &mut World, tuning: &Tuning, boosts: Boosts) {
    for (aim, &rate, upgrades) in world.query_mut::<(&mut Aim, &Rate, &Upgrades)>() {
        if !aim.is_charged() {
            aim.charge += upgrades.rate(rate, tuning) * boosts.haste * seconds(GLANCE);
        }
    }
}

/// A mob in range, as one tower sees it.
struct Candidate {
    id: Id,
    merit: f32,
    walked: f32,
}

/// Every tower that is charged picks a mob in range. Returns whether any has found one.
pub fn aim(world: &World, tuning: &Tuning) -> bool {
    let mob_count = world.count::<Mob>() as u64;
    if mob_count == 0 {
        return false;
    }
    let mut has_any_target = false;
    let mut mobs = world.query::<With<(&Id, &Body, &OnPath, &Health), &Mob>>();
    let mut towers = world.query::<(&mut Aim, &Body, &Range, &Upgrades, &Targeting)>();
    for (aim, tower, &range, upgrades, targeting) in towers.iter().filter(|(aim, ..)| aim.is_charged()) {
        world.charge(mob_count);
        let reach = upgrades.range(range, tuning) * TILE;
        let in_range = mobs.iter().filter_map(|(&id, body, place, health)| {
            let distance_squared = body.at.distance_squared(tower.at);
            (distance_squared <= reach * reach).then(|| {
                let merit = match targeting {
                    Targeting::First => place.distance,
                    Targeting::Last => -place.distance,
                    Targeting::Closest => -distance_squared,
                    Targeting::Strongest => health.left as f32,
                };
                Candidate { id, merit, walked: place.distance }
            })
        });
        // Of equals, the one nearest the gate, and then the first in its group.
        let best = in_range.max_by(|a, b| {
            let by_place = || world.place_of(b.id).cmp(&world.place_of(a.id));
            a.merit.total_cmp(&b.merit).then(a.walked.total_cmp(&b.walked)).then_with(by_place)
        });
        aim.target = best.map(|mob| mob.id);
        has_any_target |= aim.target.is_some();
    }
    has_any_target
}

/// Every tower that has a target fires at where it will be.
pub fn fire(world: &mut World, path: &Path, tuning: &Tuning, boosts: Boosts, now: Tick, cues: &mut Vec<Cue>) {
    for tower in world.select::<&Aim>(|aim| aim.target.is_some()) {
        cues.extend(shoot(world, tower, path, tuning, boosts, now));
    }
}

fn shoot(
    world: &mut World,
    tower: Id,
    path: &Path,
    tuning: &Tuning,
    boosts: Boosts,
    now: Tick,
) -> Option<Cue> {
    let (aim, &Body { at: from, .. }, &weapon, &upgrades) =
        world.get_mut::<(&mut Aim, &Body, &Weapon, &Upgrades)>(tower)?;
    let target = aim.target.take()?;
    let (flight, to) = intercept(world, target, from, weapon, path, boosts, now)?;
    world
        .build(weapon.shot)
        .at(from)
        .moving((to - from) / seconds(flight))
        .with(Shot { tower, target, fired: now, lands: now.saturating_add(flight) })
        .edit(|damage: &mut Damage| *damage = Damage(Whole(upgrades.power(*damage, tuning))))
        .spawn();
    let aim = world.get_mut::<&mut Aim>(tower)?;
    aim.charge -= 1.0;
    aim.last_shot = Some((now, to));
    Some(Cue::Fired { muzzle: world.get(tower), from, to })
}

/// How long a shot takes to reach `target`, and where that will be by then.
fn intercept(
    world: &mut World,
    target: Id,
    from: Vec2,
    weapon: Weapon,
    path: &Path,
    boosts: Boosts,
    now: Tick,
) -> Option<(Tick, Vec2)> {
    let (body, place, mob, pace, chilled) =
        world.get_mut::<(&Body, &OnPath, &Mob, &Pace, Option<&Chilled>)>(target)?;
    let flight = ticks(from.distance(body.at) / (weapon.speed.0 * TILE)).max(1);
    let lead = mob.speed_now(pace, chilled, boosts, now) * seconds(flight);
    Some((flight, path.at(place.distance + lead) + place.offset))
}
