//! Draws the galaxy: deep space, planets, ships, and the order that the player is about to give.

use super::art::{SURFACES, globe_frame, livery};
use super::board;
use super::chart::Planet;
use super::components::{Badge, Course, Drag, Garrison, Owner, RADII, Ship, World};
use super::cursor::box_between;
use super::forecast::Forecast;
use super::scene::Scene;
use super::side::Side;
use super::sprites;
use super::state::Planets;
use coinop::draw::{Count, Sprite, scatter};
use coinop::ecs::Animation;
use coinop::palette::*;
use coinop::sim::{Body, Tick, Whole, angle_of, seconds};
use coinop::{CANVAS, Colour, DrawList, Frame, Layer, Rect, Text, Vec2, heading, vec2};
use std::f32::consts::FRAC_PI_2;

/// With more ships than this in the sky, they go without their trails.
const MAX_TRAILS: usize = 900;

pub fn draw(scene: &Scene, list: &mut DrawList, frame: &Frame) {
    space(list, frame.time);
    list.layer(Layer::Ground);
    for planet in scene.planets.iter().filter(|planet| planet.owner.is_some()) {
        list.glow(planet.at, planet.radius * 2.6, livery(planet.owner).main.faded(0.55));
    }
    intent(scene, list, frame);
    ships(&scene.game.world, list, frame);
    // Rates only need showing on a map where they differ.
    let show_growth = scene.planets.iter().any(|planet| planet.growth != 1);
    for (place, planet) in scene.planets.iter().enumerate() {
        list.layer(Layer::Actors);
        globe(scene.game, planet, place, list, frame);
        outline(scene, planet, place, list);
        list.layer(Layer::Front);
        markings(&scene.game.world, planet, place, list);
        if show_growth {
            growth_pips(planet, list);
        }
        alert(scene, planet, list, frame);
    }
}

fn space(list: &mut DrawList, time: f32) {
    list.layer(Layer::Backdrop);
    list.still(Rect::CANVAS, |list| _ = list.add(sprites::NEBULA, CANVAS / 2.0).size(CANVAS));
    list.strip(sprites::DUST, 0.0, time * 0.6, 1.0, Colour::PLAIN);
    list.strip(sprites::DUST, 180.0, time * 0.6 + 130.0, 1.0, Colour::PLAIN);
    // The bright ones keep away from the HUD, where they would read as punctuation.
    for star in 0..70 {
        let roll = |what| scatter(star, what, 3);
        let at =
            vec2((roll(0) * CANVAS.x - time * (1.0 + roll(2))).rem_euclid(CANVAS.x), 44.0 + roll(1) * 292.0);
        let glint = 0.55 + 0.3 * libm::sinf(time * (0.6 + roll(3) * 2.0) + roll(4) * 9.0);
        let colour = [STEEL, SILVER, SKY, SAND][star as usize % 4].faded(glint);
        if star % 7 == 0 {
            list.add(Sprite::TWINKLE.frame(u32::from(glint > 0.8)), at).tint(colour);
        } else {
            list.add(Sprite::STROKE, at).tint(colour);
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
    let id = board::id_of(place);
    let taken = afterglow(game.world.get::<Owner>(id).and_then(|owner| owner.since), game.now, 0.4);
    let struck =
        afterglow(game.world.get::<Garrison>(id).and_then(|garrison| garrison.struck), game.now, 0.12);
    let flash = (taken * taken).max(struck * 0.18);
    let swell = 1.0 + 0.22 * taken * taken;
    let turn = (frame.time * (3.5 + roll * 2.5) + roll * 480.0) as u32;
    list.disc(planet.at, planet.radius + 1.0, INK);
    list.add(sprites::GLOBE.frame(globe_frame(planet.owner, size)), planet.at).scale(swell).flash(flash);
    let surface = list.add(SURFACES[size].frame(turn), planet.at).tint(livery(planet.owner).light);
    surface.scale(swell).flip_y(roll > 0.5);
    list.add(sprites::NIGHT.frame(size as u32), planet.at).scale(swell);
}

fn outline(scene: &Scene, planet: &Planet, place: usize, list: &mut DrawList) {
    let size = size_of(planet) as u32;
    let is_boxed = matches!(scene.cursor.drag, Some(Drag::Box(corner))
        if scene.is_own(planet) && planet.circle().touches(box_between(corner, scene.pointer)));
    if scene.cursor.selected.contains(place) {
        list.add(sprites::THICK_OUTLINE.frame(size), planet.at).tint(WHITE);
    } else if scene.hovered == Some(place) || is_boxed {
        list.add(sprites::OUTLINE.frame(size), planet.at).tint(WHITE);
    } else if planet.owner.is_some() {
        let livery = livery(planet.owner);
        list.add(sprites::OUTLINE.frame(size), planet.at).tint(livery.main.mix(livery.light, 0.35));
    }
}

/// The number in the middle, the owner's emblem above and the class below.
fn markings(world: &World, planet: &Planet, place: usize, list: &mut DrawList) {
    let (livery, rim) = (livery(planet.owner), Vec2::Y * planet.radius);
    let roomy = planet.ships < 100 || (planet.ships < 1000 && planet.radius >= 15.0);
    let (scale, top) = if roomy { (1.5, 6.0) } else { (1.0, 4.0) };
    let style = Text::new(if planet.owner.is_some() { WHITE } else { SILVER.mix(WHITE, 0.5) })
        .scale(scale)
        .centred()
        .outline();
    list.add(Sprite::GLOW, planet.at).size(vec2(44.0, 30.0)).tint(INK.faded(0.7));
    list.text(Count(planet.ships), planet.at - vec2(0.0, top), style);
    if let Some(side) = planet.owner {
        list.add(sprites::EMBLEM.frame(side.index() as u32), planet.at - rim - vec2(0.5, 1.5))
            .tint(livery.light);
    }
    if let Some(Badge(Whole(badge))) = world.get(board::id_of(place)) {
        list.add(sprites::BADGE.frame(badge), planet.at + rim + vec2(-0.5, 2.5))
            .tint(livery.light.mix(SILVER, 0.5));
    }
}

/// One for each ship a second, as far as they fit.
fn growth_pips(planet: &Planet, list: &mut DrawList) {
    let pips = planet.growth.min(planet.radius as u32 / 2);
    for pip in 0..pips {
        let at = planet.at + vec2(3.0 * pip as f32 - 1.5 * (pips - 1) as f32, 7.0).floor() + 0.5;
        list.add(sprites::PIP, at).tint(if planet.owner.is_some() { YELLOW } else { STEEL });
    }
}

/// Marks a planet of the viewer's that will fall to the fleets now in flight.
fn alert(scene: &Scene, planet: &Planet, list: &mut DrawList, frame: &Frame) {
    let forecast = Forecast { side: scene.cursor.side, now: scene.game.now, foresight: true };
    if scene.is_own(planet) && forecast.last_owner(planet) != planet.owner {
        let at = planet.at + (heading(-0.6) * (planet.radius + 4.0)).round();
        list.add(sprites::ALERT.frame((frame.time * 4.0) as u32), at + 0.5);
    }
}

fn ships(world: &World, list: &mut DrawList, frame: &Frame) {
    let has_trails = world.count::<Ship>() <= MAX_TRAILS;
    for &id in world.members::<Ship>() {
        world.with::<(&Body, &Ship, &Side, &Course, &Animation), _>(
            id,
            |(body, ship, &side, course, animation)| {
                // It has yet to lift off.
                if body.velocity == Vec2::ZERO {
                    return;
                }
                let at = body.shown(frame.blend);
                let angle = angle_of(body.velocity);
                let livery = livery(Some(side));
                if has_trails {
                    let wake = body.velocity * 0.4;
                    list.layer(Layer::Ground);
                    let trail = list.add(sprites::TRAIL, at - wake / 2.0).size(vec2(wake.length(), 3.0));
                    trail.angle(angle).tint(livery.main).additive();
                }
                list.layer(Layer::Actors);
                // Its lane keeps it out of step with the rest of the swarm.
                let flicker = (frame.time * animation.rate.0 + course.lane * 40.0 + 40.0) as u32;
                let hull = animation.draw_frame(list, at, flicker).angle(angle);
                // Rivals' ships are the paler, so that friend and foe differ without colour too.
                let pallor = if side == Side::PLAYER { 0.35 } else { 0.7 };
                hull.tint(livery.main.mix(livery.light, pallor)).scale(if ship.count > 2 {
                    1.2
                } else {
                    1.0
                });
            },
        );
    }
}

/// The box being drawn, or a line from each selected planet to where its ships would go.
fn intent(scene: &Scene, list: &mut DrawList, frame: &Frame) {
    let pointer = scene.pointer.clamp(Vec2::ZERO, CANVAS);
    let target = scene.hovered_planet();
    if let Some(Drag::Box(corner)) = scene.cursor.drag {
        let area = box_between(corner.clamp(Vec2::ZERO, CANVAS), pointer);
        list.rect(area, RED.faded(0.14));
        list.border(Rect { max: area.max.max(area.min + 2.0), ..area }, BLUSH);
        return;
    }
    let dragging = scene.cursor.drag.is_some();
    if !dragging && target.is_none() {
        return;
    }
    let (end, margin) = target.map_or((pointer, 0.0), |planet| (planet.at, planet.radius + 4.0));
    let colour = match target {
        _ if !dragging => SILVER.faded(0.35),
        Some(_) => WHITE,
        None => BLUSH.faded(0.8),
    };
    for source in scene.sources() {
        let (direction, length) = ((end - source.at).normalize_or_zero(), source.at.distance(end) - margin);
        if length > source.radius + 4.0 {
            let (from, to) = (source.at + direction * (source.radius + 4.0), source.at + direction * length);
            if dragging {
                list.line(from, to, 4.0, RED.faded(0.4)).additive();
            }
            dashes(list, from, to, frame.time, colour);
            list.add(sprites::ARROW, to - direction * 2.0).angle(angle_of(direction)).tint(colour);
        }
    }
    let is_on_selection = scene.hovered.is_some_and(|place| scene.cursor.selected.contains(place));
    if let Some(planet) = target.filter(|_| dragging && !is_on_selection) {
        for quarter in 0..4 {
            let angle = quarter as f32 * FRAC_PI_2 + frame.time * 2.0;
            list.add(sprites::SIGHT, planet.at + heading(angle) * (planet.radius + 7.0)).angle(angle);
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
