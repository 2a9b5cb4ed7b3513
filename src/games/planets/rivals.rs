//! The computer's sides. They give the same orders as the player, one at a time and no faster than a hand.

use super::components::{MAX_PLANETS, Pace, Rival, Selected, Tactics, World};
use super::mind::planner;
use super::orders::{Order, Plan, Verb};
use super::side::Side;
use super::specials::foundries;
use super::war::War;
use super::{fleets, supply};
use coinop::Random;
use coinop::ecs::{Id, Kind};
use coinop::sim::Tick;

/// The planets have the fixed ids before these.
pub fn id_of(side: Side) -> Id {
    Id::fixed((MAX_PLANETS + side.index()) as u16)
}

pub fn spawn(world: &mut World, kind: Kind, side: Side) -> Id {
    let next_move = world.kinds().get::<Pace>(kind).map_or(0, |pace| pace.opening.ticks());
    world.build(kind).id(id_of(side)).with(Rival { next_move }).with(side).with(Plan::default()).spawn()
}

/// Gives a rival other figures than its kind's, before its first move.
pub fn brief(world: &mut World, id: Id, pace: Pace, tactics: Tactics) {
    world.insert(id, (Rival { next_move: pace.opening.ticks() }, pace, tactics));
}

/// At most one rival moves on a tick, so their thinking never adds up.
pub fn give_orders(war: &mut War, has_routes: bool) {
    let Some(id) = first_due(war.world, war.now) else { return };
    if let Some((side, order)) = next_order(war, id, has_routes) {
        match order.act {
            Verb::Send => _ = fleets::send(war, side, None, order),
            Verb::Route => _ = supply::route(war, side, order),
            Verb::Invest => _ = foundries::invest(war, side, order.source),
        }
    }
    // These extra ticks leave every other rival a turn, however short the gap.
    let turns = war.world.count::<Rival>() as Tick;
    if let Some((rival, pace)) = war.world.get_mut::<(&mut Rival, &Pace)>(id) {
        let gap = pace.order_gap.ticks();
        rival.next_move = war.now.saturating_add(gap + war.random.below(gap / 4) + turns);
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
fn next_order(war: &mut War, id: Id, has_routes: bool) -> Option<(Side, Order)> {
    let War { world, standings, random, now, .. } = war;
    let (&side, &tactics, plan) = world.get_mut::<(&Side, &Tactics, &mut Plan)>(id)?;
    let order = plan.take_order().or_else(|| {
        let mut whim = Random::new(random.below(u32::MAX).into());
        let plan = planner::plan(
            world,
            standings,
            side,
            Selected::default(),
            tactics.within(has_routes),
            &mut whim,
            *now,
        );
        world.insert(id, (plan,));
        world.get_mut::<&mut Plan>(id)?.take_order()
    })?;
    Some((side, order))
}
