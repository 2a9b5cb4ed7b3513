//! What stands on the field: the towers, and the ends of each road.

use super::super::appearance::{Glow, Stance, Turret};
use super::super::choices::{Power, Track};
use super::super::components::{Aim, Dazed, Favour, Tower, Upgrades};
use super::super::grid::{COLUMNS, FIELD, ROWS, TILE, Tile};
use super::super::looks::{self, TURRET_HEIGHT};
use super::super::round::Phase;
use super::super::route::Route;
use super::super::state::TowerLine;
use super::super::{land, sprites};
use coinop::palette::*;
use coinop::sim::angle_of;
use coinop::{Colour, DrawList, Frame, Rect, Vec2, heading, vec2};

type TowerParts<'a> =
    (&'a Tower, &'a Upgrades, &'a Favour, &'a Aim, &'a Turret, Option<&'a Glow>, Option<&'a Dazed>);

/// Everything that stands on a tile, from the back row to the front.
pub fn tiles(game: &TowerLine, air: land::Air, list: &mut DrawList, frame: &Frame) {
    let mut towers = game.world.query::<TowerParts>();
    let mut on_tile = [None; (COLUMNS * ROWS) as usize];
    for parts @ (tower, ..) in &mut towers {
        on_tile[tower.tile.index()] = Some(parts);
    }
    for tile in Tile::all() {
        match on_tile[tile.index()] {
            Some(parts) => tower(game, list, frame, parts),
            None => land::growth(&game.map, air, list, tile, frame.time),
        }
    }
}

fn tower(game: &TowerLine, list: &mut DrawList, frame: &Frame, parts: TowerParts) {
    let (tower, &upgrades, favour, aim, turret, glow, dazed) = parts;
    let dazed = dazed.filter(|_| Dazed::holds(dazed, game.now));
    let tint = if dazed.is_some() { STEEL } else { Colour::PLAIN };
    let fresh = frame.afterglow(tower.changed, 0.25);
    let ground = tower.tile.centre()
        - Vec2::Y * if game.map.high.contains(tower.tile) { land::HIGH_LIFT } else { 0.0 };
    let at = ground - Vec2::Y * fresh * fresh * 6.0;
    let pivot = at - Vec2::Y * TURRET_HEIGHT;
    if game.is_party() {
        let colour = Colour::of_seat(tower.owner);
        list.panel(Rect::around(ground + Vec2::Y, Vec2::splat(TILE - 1.0)), colour.mix(INK, 0.35), colour);
    }
    list.add(sprites::SHADOW, ground + vec2(2.0, 8.0)).size(vec2(26.0, 11.0));
    if favour.is_lit {
        list.disc(ground + Vec2::Y * 4.0, 13.0, YELLOW.faded(0.22));
    }
    let base = |list: &mut DrawList| {
        _ = list.add(turret.base.frame(turret.frame.0), at + Vec2::Y).tint(tint).flash(fresh)
    };
    match game.director {
        None => trimmed(list, frame, upgrades, at, base),
        Some(_) => base(list),
    }
    if game.is_on(Power::Rapid) {
        list.glow(pivot, 18.0, AMBER.faded(0.7));
    }

    let recoil = aim.last_shot.map_or(0.0, |(fired, _)| frame.afterglow(fired, 0.18));
    let (middle, angle, flash) = match turret.stance {
        Stance::Floats => {
            (pivot - Vec2::Y * (5.0 + libm::sinf(frame.time * 2.5 + pivot.x)), 0.0, recoil * 0.7)
        }
        Stance::Stands(height) => (at - Vec2::Y * (height.0 - recoil * 1.5), 0.0, recoil * 0.4),
        Stance::Turns => {
            let angle = angle_of(aim.last_shot.map_or(FIELD.centre(), |(_, to)| to) - pivot);
            (pivot - heading(angle) * recoil * 2.5, angle, 0.0)
        }
    };
    if let Some(Glow(colour)) = glow {
        list.glow(middle, 15.0, colour.faded(0.5 + recoil * 0.5));
    }
    let time = if dazed.is_some() { 0.0 } else { frame.time + pivot.x };
    let pose = turret.rate.map_or(upgrades.step(Track::Power).into(), |rate| (time * rate.0) as u32);
    list.add(turret.sprite.frame(pose), middle).angle(angle).tint(tint).flash(flash.max(fresh));
    if game.director.is_some() && turret.rate.is_none() {
        stars(list, upgrades, at);
    }
    if let Some(dazed) = dazed {
        if dazed.is_frozen {
            list.add(sprites::ICE_BLOCK, at - Vec2::Y * 2.0);
        }
        list.add(sprites::DIZZY.frame((frame.time * 9.0) as u32), at - Vec2::Y * 13.0).scale(1.3);
    }
}

/// Over the towers, so that no neighbour hides whose each is.
pub fn owners(game: &TowerLine, list: &mut DrawList) {
    if game.is_party() {
        for tower in &mut game.world.query::<&Tower>() {
            let at = tower.tile.centre() + vec2(-6.5, 2.5);
            list.disc(at, 6.5, INK);
            // Without colour, plain red and blue are too dark to tell apart on ink.
            list.emblem(tower.owner, at).tint(Colour::of_seat(tower.owner).mix(WHITE, 0.3));
        }
    }
}

/// Over everything, so that no neighbour hides which tower wants a click.
pub fn calls_for_help(game: &TowerLine, list: &mut DrawList, frame: &Frame) {
    let beat = libm::sinf(frame.time * 8.0);
    for (tower, dazed) in &mut game.world.query::<(&Tower, &Dazed)>() {
        if Dazed::holds(Some(dazed), game.now) {
            list.add(sprites::BRACKETS, tower.tile.centre()).scale(1.05 + 0.08 * beat).tint(RED);
            list.add(sprites::HAND, tower.tile.centre() + vec2(2.0, -4.0 + beat * 1.5));
        }
    }
}

/// In the campaign, a tower wears its level from the second on.
fn stars(list: &mut DrawList, upgrades: Upgrades, at: Vec2) {
    if let level @ 2..=3 = upgrades.level() {
        for star in 0..level {
            list.add(sprites::STAR, at + vec2(6.0 * f32::from(star) - 3.0 * f32::from(level - 1), 9.0))
                .scale(0.7);
        }
    }
}

/// In Classic, range raises a pennant behind the `base`, and speed adds a turning cog. Power enlarges the turret.
fn trimmed(list: &mut DrawList, frame: &Frame, upgrades: Upgrades, at: Vec2, base: impl Fn(&mut DrawList)) {
    if let Some(step) = upgrades.step(Track::Range).checked_sub(1) {
        list.add(
            sprites::PENNANT.frame(u32::from(step) * 2 + (frame.time * 4.0) as u32 % 2),
            at + vec2(-5.0, -11.0),
        );
    }
    base(list);
    if let step @ 1.. = upgrades.step(Track::Speed) {
        list.add(sprites::COG, at + vec2(9.0, 3.0))
            .scale(0.6 + 0.15 * f32::from(step))
            .angle(frame.time * 2.5 * f32::from(step));
    }
    gauges(list, upgrades, at);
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

/// One end of each lane. Lanes that share it give it once.
fn ends(game: &TowerLine, end: fn(&Route) -> Vec2) -> impl Iterator<Item = Vec2> {
    let all = game.map.lanes().map(end);
    all.clone()
        .enumerate()
        .filter(move |&(place, at)| !all.clone().take(place).any(|other| other == at))
        .map(|(_, at)| at)
}

pub fn portals(game: &TowerLine, list: &mut DrawList, frame: &Frame) {
    let stirring = if game.round.phase == Phase::Attack { 1.0 } else { 0.45 };
    for start in ends(game, |lane| lane.path().at(0.0)) {
        let at = (start - Vec2::Y * 5.0).clamp(FIELD.min + 14.0, FIELD.max - 14.0);
        list.add(sprites::SHADOW, at + vec2(2.0, 13.0)).size(vec2(34.0, 10.0));
        list.add(sprites::PORTAL.frame((frame.time * 8.0) as u32), at);
        list.glow(
            at + Vec2::Y * 3.0,
            26.0,
            PURPLE.faded(stirring * (0.7 + 0.15 * libm::sinf(frame.time * 4.0))),
        );
    }
}

pub fn keeps(game: &TowerLine, list: &mut DrawList, frame: &Frame) {
    let gate = &game.gate;
    let struck = frame.afterglow(gate.struck, 0.25);
    let ruin = gate.full.saturating_sub(gate.left) as f32 / gate.full as f32;
    for end in ends(game, |lane| lane.path().end()) {
        let at = (end - Vec2::Y * 9.0).clamp(FIELD.min + 19.0, FIELD.max - 19.0);
        list.add(sprites::SHADOW, at + vec2(2.0, 18.0)).size(vec2(44.0, 12.0));
        list.add(sprites::BANNER.frame((frame.time * 5.0) as u32), at + vec2(4.0, -21.0));
        list.add(sprites::KEEP, at).damage(ruin * 0.7, 3).flash(struck * 0.8);
        list.glow(at + Vec2::Y * 10.0, 16.0, ORANGE.faded(0.4 + 0.08 * libm::sinf(frame.time * 9.0)));
    }
}
