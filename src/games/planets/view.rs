//! Draws the galaxy: deep space, planets, ships, and the order that the player is about to give.

use super::Planets;
use super::art::{SURFACES, globe_frame, livery};
use super::command::{Drag, box_between, is_caught};
use super::components::{Class, Planet, RADII, Ship, Side};
use super::forecast::Forecast;
use crate::draw::palette::*;
use crate::draw::{Colour, Count, DrawList, Layer, Text, scatter};
use crate::game::Frame;
use crate::sim::{Body, CANVAS, Rect, Tick, Vec2, angle_of, heading, seconds, vec2};
use std::f32::consts::FRAC_PI_2;

/// With more ships than this in the sky, they go without their trails.
const MAX_TRAILS: usize = 900;

pub fn sprite_of(class: Class) -> &'static str {
    match class {
        Class::Fighter => "fighter",
        Class::Scout => "scout",
        Class::Bomber => "bomber",
    }
}

pub fn draw(game: &Planets, list: &mut DrawList, frame: &Frame) {
    space(list, frame.time);
    list.layer(Layer::Ground);
    for planet in game.planets.iter().filter(|planet| planet.owner.is_some()) {
        list.glow(planet.at, planet.radius * 2.6, livery(planet.owner).main.faded(0.55));
    }
    intent(game, list, frame);
    ships(game, list, frame);
    let hovered = game.planet_at(frame.pointer);
    // Rates only need showing on a map where they differ.
    let show_growth = game.planets.iter().any(|planet| planet.growth != 1);
    for (place, planet) in game.planets.iter().enumerate() {
        let boxed = matches!(game.drag, Some(Drag::Box(corner)) if is_caught(planet, box_between(corner, frame.pointer)));
        list.layer(Layer::Actors);
        globe(game, planet, place, list, frame);
        outline(planet, hovered == Some(place) || boxed, list);
        list.layer(Layer::Front);
        markings(game, planet, show_growth, list, frame);
    }
}

fn space(list: &mut DrawList, time: f32) {
    list.layer(Layer::Backdrop);
    list.sprite("nebula", CANVAS / 2.0).size(CANVAS);
    list.strip("dust", 0.0, time * 0.6, 1.0, Colour::PLAIN);
    list.strip("dust", 180.0, time * 0.6 + 130.0, 1.0, Colour::PLAIN);
    // The bright ones keep away from the HUD, where they would read as punctuation.
    for star in 0..70 {
        let roll = |what| scatter(star, what, 3);
        let at =
            vec2((roll(0) * CANVAS.x - time * (1.0 + roll(2))).rem_euclid(CANVAS.x), 44.0 + roll(1) * 292.0);
        let glint = 0.55 + 0.3 * libm::sinf(time * (0.6 + roll(3) * 2.0) + roll(4) * 9.0);
        let colour = [STEEL, SILVER, SKY, SAND][star as usize % 4].faded(glint);
        if star % 7 == 0 {
            list.frame("twinkle", u32::from(glint > 0.8), at).tint(colour);
        } else {
            list.sprite("stroke", at).tint(colour);
        }
    }
}

/// From 1 at `moment` down to 0 after `lasts` seconds.
fn afterglow(moment: Option<Tick>, now: Tick, lasts: f32) -> f32 {
    moment.map_or(0.0, |moment| (1.0 - seconds(now.saturating_sub(moment)) / lasts).max(0.0))
}

fn size_of(planet: &Planet) -> usize {
    RADII.iter().position(|&radius| radius == planet.radius).unwrap_or(0)
}

fn globe(game: &Planets, planet: &Planet, place: usize, list: &mut DrawList, frame: &Frame) {
    let (size, roll) = (size_of(planet), scatter(place as i32, 0, 9));
    let taken = afterglow(planet.taken, game.now, 0.4);
    let flash = (taken * taken).max(afterglow(planet.struck, game.now, 0.12) * 0.18);
    let swell = 1.0 + 0.22 * taken * taken;
    let turn = (frame.time * (3.5 + roll * 2.5) + roll * 480.0) as u32;
    list.disc(planet.at, planet.radius + 1.0, INK);
    list.frame("globe", globe_frame(planet.owner, size), planet.at).scale(swell).flash(flash);
    let surface = list.frame(SURFACES[size], turn, planet.at).tint(livery(planet.owner).light);
    surface.scale(swell).flip_y(roll > 0.5);
    list.frame("night", size as u32, planet.at).scale(swell);
}

fn outline(planet: &Planet, pointed_at: bool, list: &mut DrawList) {
    let size = size_of(planet) as u32;
    if planet.selected {
        list.frame("thick-outline", size, planet.at).tint(WHITE);
    } else if pointed_at {
        list.frame("outline", size, planet.at).tint(WHITE);
    } else if planet.owner.is_some() {
        let livery = livery(planet.owner);
        list.frame("outline", size, planet.at).tint(livery.main.mix(livery.light, 0.35));
    }
}

/// The number in the middle, the owner's emblem above and the class below.
fn markings(game: &Planets, planet: &Planet, show_growth: bool, list: &mut DrawList, frame: &Frame) {
    let (livery, rim) = (livery(planet.owner), Vec2::Y * planet.radius);
    let roomy = planet.ships < 100 || (planet.ships < 1000 && planet.radius >= 15.0);
    let (scale, top) = if roomy { (1.5, 6.0) } else { (1.0, 4.0) };
    let style = Text::new(if planet.owner.is_some() { WHITE } else { SILVER.mix(WHITE, 0.5) })
        .scale(scale)
        .centred()
        .outline();
    list.sprite("glow", planet.at).size(vec2(44.0, 30.0)).tint(INK.faded(0.7));
    list.text(Count(planet.ships), planet.at - vec2(0.0, top), style);
    if let Some(side) = planet.owner {
        list.frame("emblem", side.index() as u32, planet.at - rim - vec2(0.5, 1.5)).tint(livery.light);
    }
    let badge = list.frame("badge", planet.class as u32, planet.at + rim + vec2(-0.5, 2.5));
    badge.tint(livery.light.mix(SILVER, 0.5));
    if show_growth {
        // One pip for each ship a second, as far as they fit.
        let pips = planet.growth.min(planet.radius as u32 / 2);
        for pip in 0..pips {
            let at = planet.at + vec2(3.0 * pip as f32 - 1.5 * (pips - 1) as f32, 7.0).floor() + 0.5;
            list.sprite("pip", at).tint(if planet.owner.is_some() { YELLOW } else { STEEL });
        }
    }
    let forecast = Forecast { side: Side::PLAYER, now: game.now, foresight: true };
    if planet.owner == Some(Side::PLAYER) && forecast.last_owner(planet) != planet.owner {
        let at = planet.at + (heading(-0.6) * (planet.radius + 4.0)).round();
        list.frame("alert", (frame.time * 4.0) as u32, at + 0.5);
    }
}

fn ships(game: &Planets, list: &mut DrawList, frame: &Frame) {
    let trails = game.world.count::<Ship>() <= MAX_TRAILS;
    for (body, ship) in &mut game.world.query::<(&Body, &Ship)>() {
        if body.velocity == Vec2::ZERO {
            continue;
        }
        let (at, angle, livery) = (body.shown(frame.blend), angle_of(body.velocity), livery(Some(ship.side)));
        if trails {
            let wake = body.velocity * 0.4;
            list.layer(Layer::Ground);
            let trail = list.sprite("trail", at - wake / 2.0).size(vec2(wake.length(), 3.0));
            trail.angle(angle).tint(livery.main).additive();
        }
        list.layer(Layer::Actors);
        let flicker = (frame.time * 12.0 + ship.lane * 40.0 + 40.0) as u32;
        let hull = list.frame(sprite_of(ship.class), flicker, at).angle(angle);
        // Rivals' ships are the paler, so that friend and foe differ without colour too.
        let pallor = if ship.side == Side::PLAYER { 0.35 } else { 0.7 };
        hull.tint(livery.main.mix(livery.light, pallor)).scale(if ship.count > 2 { 1.2 } else { 1.0 });
    }
}

/// The box being drawn, or a line from each selected planet to where its ships would go.
fn intent(game: &Planets, list: &mut DrawList, frame: &Frame) {
    let pointer = frame.pointer.clamp(Vec2::ZERO, CANVAS);
    let target = game.planet_at(frame.pointer).map(|place| &game.planets[place]);
    if let Some(Drag::Box(corner)) = game.drag {
        let area = box_between(corner.clamp(Vec2::ZERO, CANVAS), pointer);
        list.rect(area, RED.faded(0.14));
        list.border(Rect { max: area.max.max(area.min + 2.0), ..area }, BLUSH);
        return;
    }
    let dragging = game.drag.is_some();
    if !dragging && target.is_none() {
        return;
    }
    let (end, margin) = target.map_or((pointer, 0.0), |planet| (planet.at, planet.radius + 4.0));
    let colour = match target {
        _ if !dragging => SILVER.faded(0.35),
        Some(_) => WHITE,
        None => BLUSH.faded(0.8),
    };
    for source in game.selection() {
        let (direction, length) = ((end - source.at).normalize_or_zero(), source.at.distance(end) - margin);
        if length > source.radius + 4.0 {
            let (from, to) = (source.at + direction * (source.radius + 4.0), source.at + direction * length);
            if dragging {
                list.line(from, to, 4.0, RED.faded(0.4)).additive();
            }
            dashes(list, from, to, frame.time, colour);
            list.sprite("arrow", to - direction * 2.0).angle(angle_of(direction)).tint(colour);
        }
    }
    if let Some(planet) = target.filter(|planet| dragging && !planet.selected) {
        for quarter in 0..4 {
            let angle = quarter as f32 * FRAC_PI_2 + frame.time * 2.0;
            list.sprite("sight", planet.at + heading(angle) * (planet.radius + 7.0)).angle(angle);
        }
    }
}

/// A dashed line that marches towards `to`.
fn dashes(list: &mut DrawList, from: Vec2, to: Vec2, time: f32, colour: Colour) {
    const PERIOD: f32 = 10.0;
    let (direction, length) = ((to - from).normalize_or_zero(), from.distance(to));
    let mut start = (time * 36.0) % PERIOD - PERIOD;
    while start < length {
        let [tail, head] = [start, start + 6.0].map(|along| from + direction * along.clamp(0.0, length));
        list.line(tail, head, 1.25, colour);
        start += PERIOD;
    }
}
