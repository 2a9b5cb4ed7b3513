//! Buying, upgrading and selling towers.

use super::choices::{Targeting, Track};
use super::components::{Aim, Price, Tower, Upgrades, World};
use super::cues::Cue;
use super::cursor::Hand;
use super::grid::Tile;
use super::purse::Purse;
use super::refusal::Refusal;
use super::route::Route;
use super::tuning::Tuning;
use coinop::ecs::{Id, Kind, Kinds};
use coinop::sim::{Tick, Whole};

pub fn tower_on(world: &World, tile: Tile) -> Option<Id> {
    world.query::<(&Id, &Tower)>().iter().find(|(_, tower)| tower.tile == tile).map(|(&id, _)| id)
}

pub fn selected(world: &World, hand: Hand) -> Option<Id> {
    if let Hand::Selected(tile) = hand { tower_on(world, tile) } else { None }
}

pub fn price(kinds: &Kinds, kind: Kind) -> u32 {
    kinds.get(kind).map_or(0, |&Price(Whole(price))| price)
}

/// The price of a tower's next step along `track`, if there is one.
pub fn upgrade_price(world: &World, id: Id, track: Track, tuning: &Tuning) -> Option<u32> {
    world
        .with::<(&Upgrades, &Price), _>(id, |(upgrades, &price)| upgrades.next_price(track, price, tuning))?
}

pub fn sale_price(tower: &Tower, tuning: &Tuning) -> u32 {
    (tower.spent as f32 * tuning.refund.0).round() as u32
}

/// What a `kind` would cost on `tile`, if it can be built there now.
pub fn quote(world: &World, kind: Kind, tile: Tile, purse: &Purse, route: &Route) -> Result<u32, Refusal> {
    if route.covers(tile) {
        Err(Refusal::OnThePath)
    } else if tower_on(world, tile).is_some() {
        Err(Refusal::Occupied)
    } else {
        purse.afford(price(world.kinds(), kind))
    }
}

pub fn build(
    world: &mut World,
    kind: Kind,
    tile: Tile,
    purse: &mut Purse,
    route: &Route,
    now: Tick,
    cues: &mut Vec<Cue>,
) -> Result<(), Refusal> {
    let price = quote(world, kind, tile, purse, route)?;
    purse.pay(price)?;
    world
        .build(kind)
        .at(tile.centre())
        .with(Tower { tile, spent: price, dealt: 0, changed: now })
        .with(Upgrades::NONE)
        .with(Targeting::First)
        .with(Aim::READY)
        .spawn();
    cues.push(Cue::Built(tile.centre()));
    Ok(())
}

pub fn upgrade(
    world: &mut World,
    id: Id,
    track: Track,
    purse: &mut Purse,
    tuning: &Tuning,
    now: Tick,
    cues: &mut Vec<Cue>,
) -> Result<(), Refusal> {
    let price = upgrade_price(world, id, track, tuning).ok_or(Refusal::FullyUpgraded)?;
    let (tower, upgrades) = world.get_mut::<(&mut Tower, &mut Upgrades)>(id).ok_or(Refusal::NoSelection)?;
    purse.pay(price)?;
    *upgrades = upgrades.raised(track);
    tower.spent = tower.spent.saturating_add(price);
    tower.changed = now;
    cues.push(Cue::Upgraded { at: tower.tile.centre(), track, step: upgrades.step(track) });
    Ok(())
}

pub fn retarget(world: &mut World, id: Id, cues: &mut Vec<Cue>) {
    if let Some(targeting) = world.get_mut::<&mut Targeting>(id) {
        *targeting = targeting.next();
        cues.push(Cue::Picked);
    }
}

pub fn sell(world: &mut World, id: Id, purse: &mut Purse, tuning: &Tuning, cues: &mut Vec<Cue>) {
    let Some(tower) = world.get::<Tower>(id) else { return };
    let refund = sale_price(&tower, tuning);
    purse.earn(refund);
    world.despawn(id);
    cues.push(Cue::Sold { at: tower.tile.centre(), refund });
}
