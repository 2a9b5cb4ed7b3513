//! Buying, upgrading and selling towers.

use super::components::{Kind, Tower, Track};
use super::grid::{TILE, Tile};
use super::orders::{Hand, Refusal};
use super::{Cue, TowerLine};
use crate::sim::{Body, Vec2};

impl TowerLine {
    pub(super) fn tower_on(&self, tile: Tile) -> Option<Tower> {
        self.world.query::<&Tower>().iter().find(|tower| tower.tile == tile).copied()
    }

    pub(super) fn selected(&self) -> Option<Tower> {
        if let Hand::Selected(tile) = self.hand { self.tower_on(tile) } else { None }
    }

    fn replace(&mut self, changed: Tower) {
        for tower in
            self.world.query_mut::<&mut Tower>().into_iter().filter(|tower| tower.tile == changed.tile)
        {
            *tower = changed;
        }
    }
}

/// What a `kind` would cost on `tile`, if it can be built there now.
pub fn quote(game: &TowerLine, kind: Kind, tile: Tile) -> Result<u32, Refusal> {
    if game.map.route.covers(tile) {
        Err(Refusal::OnThePath)
    } else if game.tower_on(tile).is_some() {
        Err(Refusal::Occupied)
    } else {
        game.afford(game.tuning.weapon(kind).price.0)
    }
}

pub fn build(game: &mut TowerLine, kind: Kind, tile: Tile, cues: &mut Vec<Cue>) -> Result<(), Refusal> {
    let price = quote(game, kind, tile)?;
    game.money -= price;
    game.world.spawn(Body::new(tile.centre(), Vec2::splat(TILE)), Tower::new(kind, tile, price, game.now));
    cues.push(Cue::Built(tile.centre()));
    Ok(())
}

pub fn upgrade(game: &mut TowerLine, track: Track, cues: &mut Vec<Cue>) -> Result<(), Refusal> {
    let mut tower = game.selected().ok_or(Refusal::NoSelection)?;
    let price = game.afford(game.tuning.upgrade_price(&tower, track).ok_or(Refusal::FullyUpgraded)?)?;
    game.money -= price;
    tower.steps[track as usize] += 1;
    game.replace(Tower { spent: tower.spent.saturating_add(price), changed: game.now, ..tower });
    cues.push(Cue::Upgraded { at: tower.tile.centre(), track, step: tower.step(track) });
    Ok(())
}

pub fn change_rule(game: &mut TowerLine, cues: &mut Vec<Cue>) -> Result<(), Refusal> {
    let tower = game.selected().ok_or(Refusal::NoSelection)?;
    game.replace(Tower { rule: tower.rule.next(), ..tower });
    cues.push(Cue::Picked);
    Ok(())
}

pub fn sell(game: &mut TowerLine, cues: &mut Vec<Cue>) -> Result<(), Refusal> {
    let sold = game.selected().ok_or(Refusal::NoSelection)?;
    let refund = game.tuning.sale_price(&sold);
    game.world.retain::<Tower>(|_, tower| tower.tile != sold.tile);
    (game.money, game.hand) = (game.money.saturating_add(refund), Hand::Empty);
    cues.push(Cue::Sold { at: sold.tile.centre(), refund });
    Ok(())
}
