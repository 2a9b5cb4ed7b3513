//! What marks a planet out as special, and the paths of orbits and supply routes.

use super::super::art::livery;
use super::super::chart::Planet;
use super::super::components::{Garrison, Gun, Orbit, Stake, Wormhole};
use super::super::fittings::{self, Mount};
use super::super::specials::foundries;
use super::super::{board, sprites};
use super::scene::Scene;
use coinop::palette::*;
use coinop::sim::angle_of;
use coinop::{DrawList, Frame, Layer, Sprite, Text, Vec2, heading, vec2};
use std::f32::consts::TAU;

const CHEVRON_GAP: f32 = 11.0;
/// With more routes than this, only the viewer's are drawn.
const MAX_ROUTES: usize = 30;

pub fn fit_out(scene: &Scene, planet: &Planet, place: usize, list: &mut DrawList, frame: &Frame) {
    let (world, id, colours) = (&scene.game.world, board::id_of(place), livery(planet.owner));
    let (at, radius, time) = (planet.at, planet.radius, frame.time);
    let mount = Mount { at, radius, main: colours.main, light: colours.light, time };
    if let Some(Wormhole { pair, used, .. }) = world.get(id) {
        fittings::wormhole(list, mount, pair, scene.afterglow(used, 0.5));
    }
    if planet.armour > 1.0 {
        fittings::fortress(
            list,
            mount,
            scene.afterglow(world.get(id).and_then(|Garrison { struck, .. }| struck), 0.2),
        );
    }
    if let Some(foundry) = planet.foundry {
        fittings::foundry(list, mount, foundry.level);
    }
    if let Some(Gun { plan, fired, mark, .. }) = world.get(id) {
        let recoil = scene.afterglow(fired, 0.18);
        // Its emblem and its badge would hide a turret that pointed straight up or down.
        let watch = -0.4 + 0.5 * libm::sinf(time * 0.6 + place as f32);
        let aim = if scene.afterglow(fired, 1.5) > 0.0 { angle_of(mark - at) } else { watch };
        fittings::gun_range(list, mount, plan.range.0);
        fittings::gun(list, mount, aim, recoil);
        if recoil > 0.0 {
            list.line(at.move_towards(mark, radius + 10.0), mark, 1.5 * recoil, YELLOW).additive();
        }
    }
    match planet.stake {
        Some(Stake::Beacon) => {
            let age = time % 1.6 / 1.6;
            list.layer(Layer::Ground);
            list.glow(at, radius * 3.0, YELLOW.faded(0.4));
            list.ring(at, radius + 9.0, 1.5, YELLOW);
            list.ring(at, radius + 9.0 + 16.0 * age, 1.0, YELLOW.faded(1.0 - age));
            fittings::beacon(list, mount, planet.owner.is_some());
        }
        Some(Stake::Capital) => fittings::capital(list, mount),
        None => {}
    }
    list.layer(Layer::Actors);
}

pub fn paths(scene: &Scene, list: &mut DrawList, frame: &Frame) {
    let is_busy = scene.planets.iter().filter(|planet| planet.supplies.is_some()).count() > MAX_ROUTES;
    for (place, planet) in scene.planets.iter().enumerate() {
        let is_drawn = |orbit: &Orbit| {
            let earlier = scene.planets[..place].iter().filter_map(|other| other.orbit);
            earlier
                .into_iter()
                .any(|other| other.centre == orbit.centre && (other.radius - orbit.radius).abs() < 2.0)
        };
        if let Some(&orbit) = planet.orbit.filter(|orbit| !is_drawn(orbit)) {
            track(orbit, list, frame.time);
        }
        if let Some(depot) = planet.supplies.filter(|_| !is_busy || scene.is_own(planet)) {
            route(scene, planet, &scene.planets[depot], list, frame.time);
        }
    }
    // The other end of a wormhole answers the pointer.
    let hovered =
        scene.here().filter_map(|hand| scene.game.world.get::<Wormhole>(board::id_of(hand.hovered?)));
    for twin in hovered.filter_map(|wormhole| scene.planets.get(wormhole.twin)) {
        let age = frame.time % 0.8 / 0.8;
        list.ring(twin.at, twin.radius + 6.0 + age * 12.0, 1.5, WHITE.faded(1.0 - age));
    }
}

/// A faint circle, with dots that drift the way that the planet goes.
fn track(orbit: Orbit, list: &mut DrawList, time: f32) {
    list.ring(orbit.centre, orbit.radius, 1.0, STEEL.faded(0.3));
    let dots = (orbit.radius * TAU / 9.0).clamp(8.0, 90.0).floor();
    for dot in 0..dots as u32 {
        let at = orbit.centre + heading(dot as f32 * TAU / dots + orbit.rate * time) * orbit.radius;
        list.add(Sprite::STROKE, at).tint(SILVER);
    }
}

fn route(scene: &Scene, from: &Planet, to: &Planet, list: &mut DrawList, time: f32) {
    let colours = livery(from.owner);
    let tint = if scene.is_own(from) { colours.light.faded(0.75) } else { colours.main.faded(0.4) };
    for [start, end] in from.trip_to(to).legs() {
        let (direction, length) = (end - start).normalize_and_length();
        let mut along = 3.0 + time * 8.0 % CHEVRON_GAP;
        while along < length - 3.0 {
            list.add(sprites::CHEVRON, start + direction * along).angle(angle_of(direction)).tint(tint);
            along += CHEVRON_GAP;
        }
    }
}

/// The price of the next level, beside each of the viewer's foundries.
pub fn buttons(scene: &Scene, list: &mut DrawList) {
    list.layer(Layer::Actors);
    for planet in scene.planets.iter().filter(|planet| scene.is_own(planet)) {
        let Some(price) = planet.foundry.and_then(|foundry| foundry.price()) else { continue };
        let area = foundries::button(planet.circle());
        let is_hovered = scene.here().any(|hand| hand.owns(planet) && area.contains(hand.pointer));
        let [fill, edge, ink] = match (planet.ships >= price, is_hovered) {
            (true, true) => [YELLOW, WHITE, INK],
            (true, false) => [AMBER, YELLOW, INK],
            (false, is_hovered) => [NIGHT, if is_hovered { SILVER } else { SLATE }, SILVER],
        };
        list.panel(area, fill, edge);
        list.add(sprites::INVEST, area.min + vec2(6.5, 6.5)).tint(ink);
        list.text(price, Vec2::new(area.max.x - 2.0, area.min.y + 3.0), Text::new(ink).right());
    }
    list.layer(Layer::Hud);
}
