//! What helps the player to decide where to build: ghosts, ranges, and the ways that mobs will go.

use super::super::appearance::Icon;
use super::super::building;
use super::super::choices::{Power, Track};
use super::super::components::{BlindSpot, Burrow, Favour, Flying, Mob, Upgrades, Way};
use super::super::cursor::Hand;
use super::super::grid::{FIELD, TILE, Tile};
use super::super::menu::Button;
use super::super::round::Phase;
use super::super::state::TowerLine;
use super::super::{sprites, support};
use super::widgets::colour_of;
use coinop::ecs::hecs::With;
use coinop::ecs::{Id, Kind, Path};
use coinop::palette::*;
use coinop::sim::{Body, Seat, angle_of};
use coinop::{Colour, DrawList, Frame, Vec2, heading};

/// How strongly the ground within a range is tinted.
const WASH: f32 = 0.13;

pub fn on_field(game: &TowerLine, list: &mut DrawList, frame: &Frame) {
    if game.is_on(Power::Slow) {
        list.rect(FIELD, AZURE.faded(0.14));
    }
    for seat in game.seats() {
        if frame.is_here(seat) {
            in_hand(game, list, &frame.of(seat));
        } else if !frame.paused {
            from_afar(game, list, &frame.of(seat));
        }
    }
}

/// Just enough of what a distant player is doing to keep out of its way.
fn from_afar(game: &TowerLine, list: &mut DrawList, frame: &Frame) {
    let colour = Colour::of_seat(frame.seat).faded(0.6);
    match (game.cursor(frame.seat).hand, Tile::under(frame.pointer)) {
        (Hand::Placing(slot), Some(tile)) => {
            if let Some(Icon { sprite, .. }) =
                game.stage.tower(slot).and_then(|kind| game.world.kinds().get(kind))
            {
                list.add(sprite.handle(), tile.centre() - Vec2::Y * 3.0).tint(WHITE.faded(0.4));
            }
            list.add(sprites::BRACKETS, tile.centre()).tint(colour);
        }
        (Hand::Aiming, Some(_)) => list.ring(frame.pointer, game.tuning.fire_radius.0 * TILE, 1.0, colour),
        _ => {}
    }
}

fn in_hand(game: &TowerLine, list: &mut DrawList, frame: &Frame) {
    if let Some(tower) = game.selected(frame.seat) {
        selection(game, list, frame, tower);
    }
    let Some(tile) = Tile::under(frame.pointer).filter(|_| !frame.paused) else { return };
    match game.cursor(frame.seat).hand {
        Hand::Placing(slot) => {
            game.stage.tower(slot).into_iter().for_each(|kind| ghost(game, list, frame, kind, tile))
        }
        Hand::Aiming => {
            range(list, frame.pointer, game.tuning.fire_radius.0 * TILE, ORANGE, WASH);
            list.add(sprites::SIGHT, frame.pointer).scale(2.0).tint(YELLOW);
        }
        Hand::Empty | Hand::Selected(_) if building::tower_on(&game.world, tile).is_some() => {
            list.add(sprites::BRACKETS, tile.centre()).tint(WHITE.faded(0.7));
        }
        Hand::Empty | Hand::Selected(_) => {}
    }
}

/// In a break, marks run along each road that the next round will take. Flights, and the stretches that are
/// tunnelled, are marked for as long as any mob is still to take them.
pub fn ways(game: &TowerLine, list: &mut DrawList, frame: &Frame) {
    const GAP: f32 = 2.0 * TILE;
    let kinds = game.world.kinds();
    for (lane, route) in (0..).zip(game.map.lanes()) {
        let coming = game.round.arrivals.iter().filter(|next| next.lane == lane).map(|next| next.kind);
        let mut walking = game.world.query::<With<(&Kind, &Way), &Mob>>();
        let (mut has_flyers, mut burrow) = (false, None);
        for kind in
            coming.clone().chain(walking.iter().filter(|(_, way)| way.lane == lane).map(|(&kind, _)| kind))
        {
            has_flyers |= kinds.get::<Flying>(kind).is_some();
            burrow = burrow.or(kinds.get::<Burrow>(kind));
        }
        let arrow = |list: &mut DrawList, path: &Path, walked: f32, tint: Colour| {
            list.add(sprites::CHEVRON, path.at(walked))
                .angle(angle_of(path.leg_at(walked).direction))
                .tint(tint);
        };
        let (road, flight, drift) = (route.path(), route.line(true), frame.time * 30.0);
        if game.round.phase == Phase::Break && coming.clone().any(|kind| kinds.get::<Flying>(kind).is_none())
        {
            along(road, GAP, drift).for_each(|walked| arrow(list, road, walked, WHITE.faded(0.45)));
        }
        if let Some(burrow) = burrow {
            for walked in along(road, TILE / 2.0, 0.0).filter(|&walked| burrow.tunnels(walked)) {
                list.disc(road.at(walked), 4.5, CLAY);
                list.disc(road.at(walked) + Vec2::Y * 0.5, 3.0, INK);
            }
        }
        for walked in along(flight, TILE, drift).filter(|_| has_flyers) {
            list.disc(flight.at(walked), 5.0, NAVY.faded(0.7));
            arrow(list, flight, walked, SKY);
        }
    }
}

/// Distances that are `gap` apart, and keep clear of a path's ends.
fn along(path: &Path, gap: f32, drift: f32) -> impl Iterator<Item = f32> {
    let first = TILE * 0.75 + drift.rem_euclid(gap);
    (0..).map(move |step| first + gap * step as f32).take_while(|&walked| walked < path.length() - TILE)
}

fn range(list: &mut DrawList, centre: Vec2, radius: f32, colour: Colour, wash: f32) {
    list.disc(centre, radius, colour.faded(wash));
    list.ring(centre, radius, 1.0, colour.mix(WHITE, 0.2));
}

/// Where there may be several, each wears its seat's emblem on the side that is towards the middle.
fn own_range(game: &TowerLine, list: &mut DrawList, seat: Seat, centre: Vec2, radius: f32, colour: Colour) {
    // Several, one over another, would bleach what stands in them.
    range(list, centre, radius, colour, if game.is_party() { WASH / 2.0 } else { WASH });
    if game.is_party() {
        let inward = angle_of(FIELD.centre() - centre) + seat.index() as f32 * 0.2;
        let at = centre + heading(inward) * radius;
        list.disc(at, 8.0, INK.faded(0.8));
        list.emblem(seat, at);
    }
}

fn selection(game: &TowerLine, list: &mut DrawList, frame: &Frame, tower: Id) {
    let TowerLine { world, tuning, .. } = game;
    world.with::<(&Body, &Kind, &Upgrades, &Favour), _>(tower, |(body, &kind, &upgrades, favour)| {
        let reach = |kind, upgrades: Upgrades| upgrades.reach(kind, world.kinds(), tuning) * favour.range;
        own_range(game, list, frame.seat, body.at, reach(kind, upgrades), colour_of(game, frame.seat, WHITE));
        if let Some(BlindSpot(tiles)) = world.get(tower) {
            list.ring(body.at, tiles.0 * TILE, 1.0, RED);
        }
        let is_on_offer = |what| building::improvement_price(world, tower, what, tuning).is_ok();
        let next = match game.layout(frame.seat).under(frame.pointer, true, tuning) {
            Some(Button::Branch(which)) => {
                building::branch_of(world, tower, which).map(|kind| reach(kind, upgrades))
            }
            Some(button @ (Button::Upgrade(Track::Range) | Button::Level)) => button
                .improvement()
                .is_some_and(is_on_offer)
                .then(|| reach(kind, upgrades.raised(Track::Range))),
            _ => None,
        };
        next.into_iter().for_each(|reach| list.ring(body.at, reach, 1.0, LIME));
        list.add(sprites::BRACKETS, body.at)
            .scale(1.05 + 0.05 * libm::sinf(frame.time * 6.0))
            .tint(colour_of(game, frame.seat, YELLOW));
    });
}

fn ghost(game: &TowerLine, list: &mut DrawList, frame: &Frame, kind: Kind, tile: Tile) {
    let kinds = game.world.kinds();
    let allowed = building::quote(&game.world, kind, tile, &game.purse(frame.seat), &game.map).is_ok();
    let centre = tile.centre();
    // Red is the first seat's.
    let refused = if game.is_party() { STEEL } else { RED };
    let colour = if allowed { colour_of(game, frame.seat, WHITE) } else { refused };
    own_range(
        game,
        list,
        frame.seat,
        centre,
        Upgrades::NONE.reach(kind, kinds, &game.tuning) * support::vantage(tile, &game.map, &game.tuning),
        colour,
    );
    list.rect(tile.area(), colour.faded(0.25));
    if let Some(Icon { sprite, .. }) = kinds.get(kind) {
        list.add(sprite.handle(), centre - Vec2::Y * 3.0).tint(colour.mix(WHITE, 0.5).faded(0.8));
    }
    list.add(sprites::BRACKETS, centre).tint(colour);
    if !allowed {
        list.add(sprites::CROSS, centre);
    }
}
