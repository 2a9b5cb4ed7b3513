//! The planets, and what is written on them.

use super::super::art::{SURFACES, globe_frame, livery};
use super::super::chart::Planet;
use super::super::components::{Badge, Drag, Garrison, Owner, RADII, World};
use super::super::cursor::box_between;
use super::super::mind::forecast::Forecast;
use super::super::{board, sprites};
use super::hand::{Hand, SMALL};
use super::scene::Scene;
use super::specials;
use coinop::draw::{Count, Sprite, scatter};
use coinop::palette::*;
use coinop::sim::Whole;
use coinop::{CANVAS, DrawList, Frame, Layer, Rect, Text, Vec2, heading, vec2};

const PIPS_IN_A_ROW: u32 = 5;
/// Where on a selected planet's rim each seat's mark stands, in radians: clear of its emblem, badge and alert.
const MARK_BEARINGS: [f32; 4] = [-2.5, 2.4, 0.75, 3.1];

pub fn glows(scene: &Scene, list: &mut DrawList) {
    for planet in scene.planets.iter().filter(|planet| planet.owner.is_some() && planet.boss.is_none()) {
        list.glow(planet.at, planet.radius * 2.6, livery(planet.owner).main.faded(0.55));
    }
}

pub fn draw(scene: &Scene, list: &mut DrawList, frame: &Frame) {
    // Rates only need showing where they differ.
    let show_growth = scene.planets.iter().any(|planet| planet.growth.rate != 1);
    for (place, planet) in scene.planets.iter().enumerate().filter(|(_, planet)| planet.boss.is_none()) {
        list.layer(Layer::Actors);
        globe(scene, planet, place, list, frame);
        specials::fit_out(scene, planet, place, list, frame);
        outline(scene, planet, place, list);
        list.add(Sprite::GLOW, planet.at).size(vec2(40.0, 26.0)).tint(INK.faded(0.55));
        list.layer(Layer::Front);
        markings(&scene.game.world, planet, place, list);
        if show_growth {
            growth_pips(planet, list);
        }
        selectors(scene, planet, place, list);
        alert(scene, planet, list, frame);
    }
}

fn size_of(planet: &Planet) -> usize {
    RADII.iter().position(|&radius| radius == planet.radius).unwrap_or(0)
}

fn globe(scene: &Scene, planet: &Planet, place: usize, list: &mut DrawList, frame: &Frame) {
    let (size, roll) = (size_of(planet), scatter(place as i32, 0, 9));
    let (world, id) = (&scene.game.world, board::id_of(place));
    let taken = scene.afterglow(world.get::<Owner>(id).and_then(|owner| owner.since), 0.4);
    let struck = scene.afterglow(world.get::<Garrison>(id).and_then(|garrison| garrison.struck), 0.12);
    let flash = (taken * taken).max(struck * 0.18);
    let swell = 1.0 + 0.22 * taken * taken;
    let turn = (frame.time * (3.5 + roll * 2.5) + roll * 480.0) as u32;
    list.disc(planet.at, planet.radius + 3.5, INK.faded(0.4));
    list.disc(planet.at, planet.radius + 1.0, INK);
    list.add(sprites::GLOBE.frame(globe_frame(planet.owner, size)), planet.at).scale(swell).flash(flash);
    let surface = list.add(SURFACES[size].frame(turn), planet.at).tint(livery(planet.owner).light);
    surface.scale(swell).flip_y(roll > 0.5);
    list.add(sprites::NIGHT.frame(size as u32), planet.at).scale(swell);
}

fn outline(scene: &Scene, planet: &Planet, place: usize, list: &mut DrawList) {
    let size = size_of(planet) as u32;
    let is_boxed = |hand: &Hand| {
        matches!(hand.cursor.drag, Some(Drag::Box(corner))
            if hand.owns(planet) && planet.circle().touches(box_between(corner, hand.pointer)))
    };
    if scene.here().any(|hand| hand.cursor.selected.contains(place)) {
        list.add(sprites::THICK_OUTLINE.frame(size), planet.at).tint(WHITE);
    } else if scene.here().any(|hand| hand.hovered == Some(place) || is_boxed(hand)) {
        list.add(sprites::OUTLINE.frame(size), planet.at).tint(WHITE);
    } else if planet.owner.is_some() {
        let livery = livery(planet.owner);
        list.add(sprites::OUTLINE.frame(size), planet.at).tint(livery.main.mix(livery.light, 0.35));
    }
}

/// The mark of each seat that has it selected, unless the ring and the owner's emblem say as much.
fn selectors(scene: &Scene, planet: &Planet, place: usize, list: &mut DrawList) {
    let needs_mark = |hand: &Hand| scene.game.standings.seating.is_shared() || !hand.is_here;
    for hand in scene.hands().filter(|hand| needs_mark(hand) && hand.cursor.selected.contains(place)) {
        hand.mark(list, planet.at + heading(MARK_BEARINGS[hand.seat.index()]) * (planet.radius + 6.0), SMALL);
    }
}

/// The number in the middle, the owner's emblem above and the class below.
fn markings(world: &World, planet: &Planet, place: usize, list: &mut DrawList) {
    let (livery, rim) = (livery(planet.owner), Vec2::Y * planet.radius);
    let roomy = planet.ships < 100 || (planet.ships < 1000 && planet.radius >= 13.0);
    let (scale, top) = if roomy { (1.5, 6.0) } else { (1.0, 4.0) };
    let style = Text::new(if planet.owner.is_some() { WHITE } else { SILVER.mix(WHITE, 0.5) })
        .scale(scale)
        .centred()
        .outline();
    if let Some(side) = planet.owner {
        let at = planet.at - rim - vec2(0.5, 1.5);
        // Without colour, it would be lost among battlements or on the white ring.
        list.disc(at, 7.0, INK);
        list.add(sprites::EMBLEM.frame(side.index() as u32), at).tint(livery.light);
    }
    list.text(Count(planet.ships), planet.at - vec2(0.0, top), style);
    if let Some(Badge(Whole(badge))) = world.get(board::id_of(place)) {
        list.add(sprites::BADGE.frame(badge), planet.at + rim + vec2(-0.5, 2.5))
            .tint(livery.light.mix(SILVER, 0.5));
    }
}

/// As many as fit.
fn growth_pips(planet: &Planet, list: &mut DrawList) {
    let pips = planet.growth.rate.min(PIPS_IN_A_ROW * if planet.radius >= 15.0 { 2 } else { 1 });
    for pip in 0..pips {
        let (row, column) = (pip / PIPS_IN_A_ROW, pip % PIPS_IN_A_ROW);
        let width = (pips - row * PIPS_IN_A_ROW).min(PIPS_IN_A_ROW);
        let offset = vec2(3.0 * column as f32 - 1.5 * (width - 1) as f32, 7.0 + 3.0 * row as f32);
        list.add(sprites::PIP, planet.at + offset.floor() + 0.5).tint(if planet.owner.is_some() {
            YELLOW
        } else {
            SILVER
        });
    }
}

/// Marks a planet of somebody here, or of an ally, that will fall to the fleets now in flight, with the ships that it lacks.
fn alert(scene: &Scene, planet: &Planet, list: &mut DrawList, frame: &Frame) {
    let Some(side) = planet.owner.filter(|&side| scene.is_friend(side)) else { return };
    let forecast = Forecast { side, teams: scene.game.standings.teams, now: scene.game.now, foresight: true };
    if let Some(lacking) = forecast.shortfall(planet) {
        let words = format_args!("-{}", Count(lacking));
        let width = list.text_width(words) + 15.0;
        let corner = (planet.at + heading(-0.75) * (planet.radius + 2.0) - Vec2::Y * 11.0).round();
        let corner = corner.min(vec2(CANVAS.x - width, CANVAS.y));
        let corner =
            clear_of_neighbours(scene, planet, Rect { min: corner, max: corner + vec2(width, 12.0) });
        // Beneath the neighbours' numbers.
        list.layer(Layer::Effects);
        list.panel(Rect { min: corner, max: corner + vec2(width, 12.0) }, INK.faded(0.9), ORANGE);
        list.add(sprites::ALERT.frame((frame.time * 4.0) as u32), corner + vec2(5.5, 5.5));
        list.overlay(|list| _ = list.text(words, corner + vec2(12.0, 2.0), Text::new(YELLOW)));
    }
}

/// The corner of an alert's `area`. Among several it moves round the planet, to where no neighbour hides it.
fn clear_of_neighbours(scene: &Scene, planet: &Planet, area: Rect) -> Vec2 {
    let is_clear = |area: Rect| {
        let mut others = scene.planets.iter().filter(|other| other.at != planet.at);
        Rect::CANVAS.contains(area.min)
            && Rect::CANVAS.contains(area.max)
            && !others.any(|other| other.circle().touches(area.grown(4.0)))
    };
    let across = (2.0 * (planet.at - area.centre())).round();
    let mut places =
        [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE].map(|axes| area.moved(across * axes)).into_iter();
    let is_several = scene.game.standings.seating.is_several();
    places.find(|&place| is_several && is_clear(place)).unwrap_or(area).min
}
