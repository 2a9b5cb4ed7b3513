//! Guns thin the fleets that pass them.

use super::super::components::{Globe, Gun, Owner, Ship, World};
use super::super::cues::Cue;
use super::super::fleets;
use super::super::side::{Side, Teams};
use super::super::war::War;
use coinop::Vec2;
use coinop::ecs::Id;
use coinop::sim::Body;

pub fn fire(war: &mut War) {
    let now = war.now;
    for id in war.world.select::<(&Globe, &Gun)>(|(_, gun)| gun.ready <= now) {
        fire_one(war, id);
    }
}

fn fire_one(war: &mut War, id: Id) -> Option<()> {
    let (&Body { at, .. }, &gun, owner) = war.world.get_mut::<(&Body, &Gun, Option<&Owner>)>(id)?;
    let owner = owner.map(|owner| owner.side);
    let (ship, mark) = nearest_hostile(war.world, war.standings.teams, owner, at, gun.plan.range.0)?;
    let ready = war.now.saturating_add(gun.plan.reload.ticks());
    *war.world.get_mut::<&mut Gun>(id)? = Gun { ready, fired: Some(war.now), mark, ..gun };
    war.cues.push(Cue::Fired { at, owner });
    fleets::shoot_down(war, ship, 1);
    Some(())
}

fn nearest_hostile(
    world: &mut World,
    teams: Teams,
    owner: Option<Side>,
    from: Vec2,
    range: f32,
) -> Option<(Id, Vec2)> {
    world.charge(world.count::<Ship>() as u64 / 4);
    let ships = world.query_mut::<(&Id, &Body, &Side, &Ship)>().into_iter();
    let marks = ships.filter(|&(_, body, &side, _)| {
        body.at.distance_squared(from) <= range * range
            && body.velocity != Vec2::ZERO
            && !teams.is_with(side, owner)
    });
    marks
        .map(|(&id, body, ..)| (id, body.at))
        .min_by_key(|&(id, at)| (at.distance_squared(from).to_bits(), id))
}
