//! The space that each side holds, as a wash of its colour inside a border, so that the front shows at a glance.

use super::super::art::livery;
use super::super::board;
use super::super::components::Owner;
use super::super::side::{MAX_SIDES, Side};
use super::scene::Scene;
use coinop::palette::INK;
use coinop::{Colour, DrawList, Rect, Vec2, vec2};

/// The distance between two of a field's points.
const STEP: f32 = 8.0;
const COLUMNS: usize = 81;
const ROWS: usize = 46;
/// The wash is laid in this many strips between two rows.
const STRIPS: usize = 4;
/// How far beyond its rim a planet has any sway, with an owner and without.
const REACH: [f32; 2] = [66.0, 26.0];
/// A side's space is where its sway beats everybody else's by this much.
const MARGIN: f32 = 0.2;
const SPREAD_SECONDS: f32 = 1.2;

type Field = [[f32; COLUMNS]; ROWS];

/// From 0 as the planet at `place` is taken, to 1 once its owner has settled in.
fn settled(scene: &Scene, place: usize) -> f32 {
    let since = scene.game.world.get::<Owner>(board::id_of(place)).and_then(|owner| owner.since);
    let left = scene.afterglow(since, SPREAD_SECONDS);
    1.0 - left * left
}

/// The share of the planets that the player's team holds.
pub fn share_won(scene: &Scene) -> f32 {
    let teams = scene.game.standings.teams;
    let places =
        (0..scene.planets.len()).filter(|&place| teams.is_with(Side::PLAYER, scene.planets[place].owner));
    places.map(|place| settled(scene, place)).sum::<f32>() / scene.planets.len() as f32
}

pub fn draw(scene: &Scene, list: &mut DrawList) {
    let (mut sways, mut total) = ([[[0.0; COLUMNS]; ROWS]; MAX_SIDES], [[0.0; COLUMNS]; ROWS]);
    for (place, planet) in scene.planets.iter().enumerate() {
        let Some(side) = planet.owner else {
            add_sway(&mut total, planet.at, planet.radius + REACH[1], 3.0);
            continue;
        };
        let reach = planet.radius + REACH[0] * settled(scene, place);
        add_sway(&mut sways[side.index()], planet.at, reach, 1.0);
        add_sway(&mut total, planet.at, reach, 1.0);
    }
    for side in scene.game.standings.sides_in() {
        let lead = &mut sways[side.index()];
        for (row, (leads, totals)) in lead.iter_mut().zip(&total).enumerate() {
            // It keeps out from under the HUD and the hints.
            let outside = ((row as f32 * STEP - 190.0).abs() - 136.0).max(0.0);
            let margin = MARGIN + outside * outside / 300.0;
            leads.iter_mut().zip(totals).for_each(|(lead, total)| *lead = 2.0 * *lead - total - margin);
        }
        // The wash is dark, so that the side's own ships show on it.
        let colour = livery(Some(side)).main;
        wash(lead, colour.mix(INK, 0.55).faded(0.2), list);
        border(lead, colour.faded(0.75), list);
    }
}

fn add_sway(field: &mut Field, at: Vec2, reach: f32, strength: f32) {
    let (first, last) = (((at - reach) / STEP).ceil(), (at + reach) / STEP);
    for (row, points) in field.iter_mut().enumerate().take((last.y + 1.0) as usize).skip(first.y as usize) {
        for (column, sway) in
            points.iter_mut().enumerate().take((last.x + 1.0) as usize).skip(first.x as usize)
        {
            let near = (1.0 - at.distance_squared(vec2(column as f32, row as f32) * STEP) / (reach * reach))
                .max(0.0);
            *sway += near * near * near * strength;
        }
    }
}

/// How far from `from` to `to` the lead is nil, if it is anywhere.
fn crossing(from: f32, to: f32) -> Option<f32> {
    ((from > 0.0) != (to > 0.0)).then(|| from / (from - to))
}

fn wash(lead: &Field, colour: Colour, list: &mut DrawList) {
    const HEIGHT: f32 = STEP / STRIPS as f32;
    for (row, [above, below]) in lead.array_windows().enumerate() {
        for strip in 0..STRIPS {
            let (top, down) =
                (row as f32 * STEP + strip as f32 * HEIGHT, (strip as f32 + 0.5) / STRIPS as f32);
            let (mut left, mut before) = (0.0, -1.0);
            // One more, beyond the edge, ends the last run.
            let leads =
                above.iter().zip(below).map(|(above, below)| above + (below - above) * down).chain([-1.0]);
            for (column, here) in leads.enumerate() {
                match crossing(before, here).map(|along| (column as f32 - 1.0 + along) * STEP) {
                    Some(x) if here > 0.0 => left = x,
                    Some(x) => _ = list.rect(Rect::new(left, top, x - left, HEIGHT), colour),
                    None => {}
                }
                before = here;
            }
        }
    }
}

/// By marching squares.
fn border(lead: &Field, colour: Colour, list: &mut DrawList) {
    const CORNERS: [Vec2; 5] = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y, Vec2::ZERO];
    for (row, [above, below]) in lead.array_windows().enumerate() {
        for column in 0..COLUMNS - 1 {
            let leads = [above[column], above[column + 1], below[column + 1], below[column], above[column]];
            let mut ends = (0..4).filter_map(|side| {
                let within = CORNERS[side].lerp(CORNERS[side + 1], crossing(leads[side], leads[side + 1])?);
                Some((vec2(column as f32, row as f32) + within) * STEP)
            });
            while let Some((from, to)) = ends.next().zip(ends.next()) {
                list.line(from, to, 1.0, colour);
            }
        }
    }
}
