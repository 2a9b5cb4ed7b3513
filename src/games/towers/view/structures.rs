//! What stands on the field: the towers, and the two ends of the road.

use super::super::appearance::{Glow, Turret};
use super::super::choices::{Power, Track};
use super::super::components::{Aim, Tower, Upgrades};
use super::super::grid::{COLUMNS, FIELD, ROWS, Tile};
use super::super::looks::{self, TURRET_HEIGHT};
use super::super::round::Phase;
use super::super::sprites;
use super::super::state::TowerLine;
use super::scenery;
use coinop::palette::*;
use coinop::sim::angle_of;
use coinop::{DrawList, Frame, Rect, Vec2, heading, vec2};

type TowerParts<'a> = (&'a Tower, &'a Upgrades, &'a Aim, &'a Turret, Option<&'a Glow>);

/// Everything that stands on a tile, from the back row to the front.
pub fn tiles(game: &TowerLine, list: &mut DrawList, frame: &Frame) {
    let mut towers = game.world.query::<TowerParts>();
    let mut on_tile = [None; (COLUMNS * ROWS) as usize];
    for parts @ (tower, ..) in &mut towers {
        on_tile[tower.tile.index()] = Some(parts);
    }
    for tile in Tile::all() {
        match on_tile[tile.index()] {
            Some(parts) => tower(list, frame, parts, game.is_on(Power::Rapid)),
            None => scenery::growth(&game.map, list, tile, frame.time),
        }
    }
}

fn tower(
    list: &mut DrawList,
    frame: &Frame,
    (tower, &upgrades, aim, turret, glow): TowerParts,
    is_rapid: bool,
) {
    let fresh = frame.afterglow(tower.changed, 0.25);
    let at = tower.tile.centre() - Vec2::Y * fresh * fresh * 6.0;
    let pivot = at - Vec2::Y * TURRET_HEIGHT;
    list.add(sprites::SHADOW, tower.tile.centre() + vec2(2.0, 8.0)).size(vec2(26.0, 11.0));
    // Range raises a pennant, speed adds a turning cog, and power enlarges the turret.
    if let Some(step) = upgrades.step(Track::Range).checked_sub(1) {
        list.add(
            sprites::PENNANT.frame(u32::from(step) * 2 + (frame.time * 4.0) as u32 % 2),
            at + vec2(-5.0, -11.0),
        );
    }
    list.add(sprites::PLINTH.frame(turret.plinth.0), at + Vec2::Y).flash(fresh);
    if let step @ 1.. = upgrades.step(Track::Speed) {
        list.add(sprites::COG, at + vec2(9.0, 3.0))
            .scale(0.6 + 0.15 * f32::from(step))
            .angle(frame.time * 2.5 * f32::from(step));
    }
    gauges(list, upgrades, at);
    if is_rapid {
        list.glow(pivot, 18.0, AMBER.faded(0.7));
    }

    let recoil = aim.last_shot.map_or(0.0, |(fired, _)| frame.afterglow(fired, 0.18));
    let (at, angle, flash) = if turret.floats {
        let height = 5.0 + libm::sinf(frame.time * 2.5 + pivot.x);
        (pivot - Vec2::Y * height, 0.0, fresh.max(recoil * 0.7))
    } else {
        let angle = angle_of(aim.last_shot.map_or(FIELD.centre(), |(_, to)| to) - pivot);
        (pivot - heading(angle) * recoil * 2.5, angle, fresh)
    };
    if let Some(Glow(colour)) = glow {
        list.glow(at, 15.0, colour.faded(0.5 + recoil * 0.5));
    }
    list.add(turret.sprite.frame(upgrades.step(Track::Power).into()), at).angle(angle).flash(flash);
}

/// A small bar on the plinth for each track that has been upgraded.
fn gauges(list: &mut DrawList, upgrades: Upgrades, at: Vec2) {
    for (track, left) in Track::ALL.into_iter().zip([-6.0, -2.0, 2.0]) {
        if let step @ 1.. = upgrades.step(track) {
            let height = f32::from(step) * 1.5;
            let colour = looks::track(track).colour;
            list.rect(Rect::new(at.x + left - 0.5, at.y + 10.0 - height, 5.0, height + 2.0), INK);
            list.rect(Rect::new(at.x + left + 0.5, at.y + 11.0 - height, 3.0, height), colour);
        }
    }
}

pub fn portal(game: &TowerLine, list: &mut DrawList, frame: &Frame) {
    let at = (game.map.route.path().at(0.0) - Vec2::Y * 5.0).clamp(FIELD.min + 14.0, FIELD.max - 14.0);
    let stirring = if game.round.phase == Phase::Attack { 1.0 } else { 0.45 };
    list.add(sprites::SHADOW, at + vec2(2.0, 13.0)).size(vec2(34.0, 10.0));
    list.add(sprites::PORTAL.frame((frame.time * 8.0) as u32), at);
    list.glow(at + Vec2::Y * 3.0, 26.0, PURPLE.faded(stirring * (0.7 + 0.15 * libm::sinf(frame.time * 4.0))));
}

pub fn keep(game: &TowerLine, list: &mut DrawList, frame: &Frame) {
    let gate = &game.gate;
    let at = (game.map.route.path().end() - Vec2::Y * 9.0).clamp(FIELD.min + 19.0, FIELD.max - 19.0);
    let struck = frame.afterglow(gate.struck, 0.25);
    let ruin = gate.full.saturating_sub(gate.left) as f32 / gate.full as f32;
    list.add(sprites::SHADOW, at + vec2(2.0, 18.0)).size(vec2(44.0, 12.0));
    list.add(sprites::BANNER.frame((frame.time * 5.0) as u32), at + vec2(4.0, -21.0));
    list.add(sprites::KEEP, at).damage(ruin * 0.7, 3).flash(struck * 0.8);
    list.glow(at + Vec2::Y * 10.0, 16.0, ORANGE.faded(0.4 + 0.08 * libm::sinf(frame.time * 9.0)));
}
