//! Supply routes: standing orders that keep sending what a planet builds.

use super::components::{Garrison, Globe, Owner, Supply};
use super::cues::Cue;
use super::orders::Order;
use super::side::Side;
use super::tuning::SupplyFigures;
use super::war::War;
use super::{board, fleets};
use coinop::ecs::Id;

/// Starts, turns or ends the route of one of `side`'s planets. Returns whether there was anything to do.
pub fn route(war: &mut War, side: Side, Order { source, target, .. }: Order) -> bool {
    let (War { world, now, .. }, planet) = (&mut *war, board::id_of(source));
    if board::owner_of(world, source) != Some(side) {
        return false;
    }
    if source == target {
        return world.remove::<Supply>(planet).is_some();
    }
    // Two routes head to head would only pass the same ships to and fro.
    let is_opposed = world.get::<Supply>(board::id_of(target)).is_some_and(|back| back.target == source);
    if is_opposed && board::owner_of(world, target) == Some(side) {
        world.remove::<Supply>(board::id_of(target));
    }
    let due = world.get::<Supply>(planet).map_or(*now, |old| old.due);
    world.insert(planet, (Supply { target, due },));
    true
}

pub fn run(war: &mut War, figures: SupplyFigures) {
    let now = war.now;
    for planet in war.world.select::<(&Globe, &Supply)>(|(_, supply)| supply.due <= now) {
        ship_out(war, planet, figures);
    }
}

fn ship_out(war: &mut War, planet: Id, SupplyFigures { gap, guard }: SupplyFigures) -> Option<()> {
    let (&Globe { place, .. }, supply, garrison, &Owner { side, .. }) =
        war.world.get_mut::<(&Globe, &mut Supply, &Garrison, &Owner)>(planet)?;
    supply.due = war.now.saturating_add(gap.ticks());
    let (target, ships) = (supply.target, garrison.ships.saturating_sub(guard.0));
    let (at, _) = fleets::launch(war, side, None, place, target, ships)?;
    war.cues.push(Cue::Supplied { at, side, ships });
    Some(())
}
