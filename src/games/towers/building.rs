//! Buying, upgrading and selling towers.

use super::choices::{Branch, Targeting, Track};
use super::components::{Aim, Branches, Dazed, Favour, Price, Tower, Upgrades, World};
use super::cues::Cue;
use super::cursor::Hand;
use super::grid::Tile;
use super::map::{Ground, Map};
use super::purse::Purse;
use super::refusal::Refusal;
use super::support;
use super::tuning::Tuning;
use coinop::ecs::{Id, Kind, Kinds};
use coinop::sim::{Seat, Tick, Whole};

/// Something to buy for a tower.
#[derive(Clone, Copy)]
pub enum Improvement {
    Step(Track),
    Level,
    Branch(Branch),
}

pub fn tower_on(world: &World, tile: Tile) -> Option<Id> {
    world.query::<(&Id, &Tower)>().iter().find(|(_, tower)| tower.tile == tile).map(|(&id, _)| id)
}

pub fn selected(world: &World, hand: Hand) -> Option<Id> {
    if let Hand::Selected(tile) = hand { tower_on(world, tile) } else { None }
}

pub fn price(kinds: &Kinds, kind: Kind) -> u32 {
    kinds.get(kind).map_or(0, |&Price(Whole(price))| price)
}

/// What a tower would become.
pub fn branch_of(world: &World, id: Id, branch: Branch) -> Option<Kind> {
    world.get(id).map(|Branches(both)| both[branch as usize])
}

/// What it costs, if the tower can have it.
pub fn improvement_price(world: &World, id: Id, what: Improvement, tuning: &Tuning) -> Result<u32, Refusal> {
    let (upgrades, first_price) = world.get::<Upgrades>(id).zip(world.get(id)).ok_or(Refusal::NoSelection)?;
    let level_price = upgrades.level_price(first_price, tuning);
    let price = match what {
        Improvement::Step(track) => upgrades.next_price(track, first_price, tuning),
        Improvement::Level => level_price,
        Improvement::Branch(_) if level_price.is_some() => return Err(Refusal::TooSoon),
        Improvement::Branch(branch) => branch_of(world, id, branch).map(|kind| price(world.kinds(), kind)),
    };
    price.ok_or(Refusal::FullyUpgraded)
}

pub fn sale_price(tower: &Tower, tuning: &Tuning) -> u32 {
    (tower.spent as f32 * tuning.refund.0).round() as u32
}

/// What a `kind` would cost on `tile`, if it can be built there now.
pub fn quote(world: &World, kind: Kind, tile: Tile, purse: &Purse, map: &Map) -> Result<u32, Refusal> {
    match map.ground(tile) {
        Ground::Road => Err(Refusal::OnThePath),
        Ground::Blocked => Err(Refusal::NoFooting),
        _ if tower_on(world, tile).is_some() => Err(Refusal::Occupied),
        Ground::Open | Ground::High => purse.afford(price(world.kinds(), kind)),
    }
}

/// One seat's dealings in towers.
pub struct Builder<'a> {
    pub world: &'a mut World,
    pub seat: Seat,
    pub purse: &'a mut Purse,
    pub map: &'a Map,
    pub tuning: &'a Tuning,
    pub now: Tick,
    pub cues: &'a mut Vec<Cue>,
}

impl Builder<'_> {
    pub fn build(&mut self, kind: Kind, tile: Tile) -> Result<(), Refusal> {
        let price = quote(self.world, kind, tile, self.purse, self.map)?;
        self.purse.pay(price)?;
        self.world
            .build(kind)
            .at(tile.centre())
            .with(Tower { tile, owner: self.seat, spent: price, dealt: 0, changed: self.now })
            .with(Upgrades::NONE)
            .with(Favour::NONE)
            .with(Targeting::First)
            .with(Aim::charged_to(self.tuning.first_charge.map_or(1.0, |charge| charge.0)))
            .spawn();
        self.finish(Cue::Built(tile.centre(), self.seat));
        Ok(())
    }

    pub fn improve(&mut self, id: Id, what: Improvement) -> Result<(), Refusal> {
        let tower = self.own(id)?;
        let price = improvement_price(self.world, id, what, self.tuning)?;
        self.purse.pay(price)?;
        let tower = Tower { spent: tower.spent.saturating_add(price), changed: self.now, ..tower };
        let (at, before) = (tower.tile.centre(), self.world.get::<Upgrades>(id).unwrap_or_default());
        let (upgrades, track) = match what {
            Improvement::Step(track) => (before.raised(track), track),
            Improvement::Level => (before.levelled(), Track::Power),
            Improvement::Branch(branch) => {
                self.specialise(id, branch, tower);
                self.finish(Cue::Specialised(at, self.seat));
                return Ok(());
            }
        };
        self.world.insert(id, (tower, upgrades));
        self.finish(Cue::Upgraded { at, track, step: upgrades.step(track), by: self.seat });
        Ok(())
    }

    /// It becomes another kind, and keeps its id and all that it has earned or suffered.
    fn specialise(&mut self, id: Id, branch: Branch, tower: Tower) -> Option<Id> {
        let (kind, dazed) = (branch_of(self.world, id, branch)?, self.world.get::<Dazed>(id));
        let (&upgrades, &targeting, &aim) = self.world.get_mut::<(&Upgrades, &Targeting, &Aim)>(id)?;
        let new = self.world.build(kind).id(id).at(tower.tile.centre()).with(tower).with(Favour::NONE);
        Some(new.with(upgrades).with(targeting).with(aim).with_some(dazed).spawn())
    }

    pub fn retarget(&mut self, id: Id) -> Result<(), Refusal> {
        self.own(id)?;
        let targeting = self.world.get_mut::<&mut Targeting>(id).ok_or(Refusal::NoSelection)?;
        *targeting = targeting.next();
        self.cues.push(Cue::Picked(self.seat));
        Ok(())
    }

    pub fn sell(&mut self, id: Id) -> Result<(), Refusal> {
        let tower = self.own(id)?;
        let refund = sale_price(&tower, self.tuning);
        self.purse.earn(refund);
        self.world.despawn(id);
        self.finish(Cue::Sold { at: tower.tile.centre(), refund });
        Ok(())
    }

    fn own(&self, id: Id) -> Result<Tower, Refusal> {
        let tower = self.world.get::<Tower>(id).ok_or(Refusal::NoSelection)?;
        if tower.owner == self.seat { Ok(tower) } else { Err(Refusal::NotYours) }
    }

    fn finish(&mut self, cue: Cue) {
        support::review(self.world, self.map, self.tuning);
        self.cues.push(cue);
    }
}
