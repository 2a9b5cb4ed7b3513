//! The computer's sides. They give the same orders as the player, one at a time and no faster than a hand.

use super::components::{MAX_PLANETS, Pace, Rival, Tactics, World};
use super::cues::Cue;
use super::orders::{Order, Plan};
use super::side::Side;
use super::standings::Standings;
use super::{fleets, planner};
use coinop::Random;
use coinop::ecs::{Id, Kind};
use coinop::sim::Tick;

pub fn spawn(world: &mut World, kind: Kind, side: Side) -> Id {
    let next_move = world.kinds().get::<Pace>(kind).map_or(0, |pace| pace.opening.ticks());
    // The planets have the fixed ids before these.
    let id = Id::fixed((MAX_PLANETS + side.index()) as u16);
    world.build(kind).id(id).with(Rival { next_move }).with(side).with(Plan::default()).spawn()
}

/// At most one rival moves on a tick, so their thinking never adds up.
pub fn give_orders(
    world: &mut World,
    standings: &mut Standings,
    random: &mut Random,
    now: Tick,
    cues: &mut Vec<Cue>,
) {
    let Some(id) = first_due(world, now) else { return };
    if let Some((side, order)) = next_order(world, id, standings, random, now) {
        fleets::launch(world, side, order, standings, random, now, cues);
    }
    // These extra ticks leave every other rival a turn, however short the gap.
    let turns = world.count::<Rival>() as Tick;
    if let Some((rival, pace)) = world.get_mut::<(&mut Rival, &Pace)>(id) {
        let gap = pace.order_gap.ticks();
        rival.next_move = now.saturating_add(gap + random.below(gap / 4) + turns);
    }
}

/// There are so few rivals that looking each one up is quicker than a query.
fn first_due(world: &mut World, now: Tick) -> Option<Id> {
    (0..world.count::<Rival>()).find_map(|turn| {
        let id = world.members::<Rival>()[turn];
        (world.get_mut::<&Rival>(id)?.next_move <= now).then_some(id)
    })
}

/// From the rival's plan, or from a new one if that is used up.
fn next_order(
    world: &mut World,
    id: Id,
    standings: &Standings,
    random: &mut Random,
    now: Tick,
) -> Option<(Side, Order)> {
    let (&side, &tactics, plan) = world.get_mut::<(&Side, &Tactics, &mut Plan)>(id)?;
    let order = plan.take_order().or_else(|| {
        let mut whim = Random::new(random.below(u32::MAX).into());
        let plan = planner::plan(world, standings, side, tactics, &mut whim, now);
        world.insert(id, (plan,));
        world.get_mut::<&mut Plan>(id)?.take_order()
    })?;
    Some((side, order))
}
