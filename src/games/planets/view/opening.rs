//! Points out each player's planet: with a count at first, and then until the first move.

use super::super::art::livery;
use super::super::chart::Planet;
use super::super::components::{FIELD, Owner};
use super::super::side::Side;
use super::super::{board, sprites};
use super::hand::name;
use super::scene::{Panels, Scene};
use coinop::palette::*;
use coinop::sim::{Seat, angle_of, seconds};
use coinop::{DrawList, Frame, Layer, Rect, TICKS_PER_SECOND, Text, Vec2, vec2};

pub fn draw(scene: &Scene, panels: &mut Panels, list: &mut DrawList, frame: &Frame) {
    let standings = &scene.game.standings;
    for side in standings.seating.sides() {
        let mut hands = scene.here().filter(|hand| hand.cursor.side == side).peekable();
        if hands.peek().is_none() {
            continue;
        }
        // Where "you" could be anybody, it goes by number.
        let named = standings.seating.seat_of(side).filter(|&seat| !scene.is_you(seat));
        if scene.game.count > 0 {
            count(scene, side, list);
            if hands.all(|hand| hand.cursor.drag.is_none()) {
                panels[side.index()] = count_panel(scene, side, named, panels, list);
            }
        } else if standings.of(side).sent == 0 && !hands.any(|hand| hand.cursor.can_cancel()) {
            point_out_home(scene, side, named, list, frame);
        }
    }
}

/// A planet that `side` has held from the start. The red side's is on record.
fn home<'a>(scene: &Scene<'a>, side: Side) -> Option<&'a Planet<'a>> {
    let is_original = |&place: &usize| {
        let owner = scene.game.world.get::<Owner>(board::id_of(place));
        owner.is_some_and(|owner| owner.side == side && owner.since.is_none())
    };
    let home = scene.game.standings.home;
    let mut places = if side == Side::PLAYER { home..home + 1 } else { 0..scene.planets.len() };
    scene.planets.get(places.find(is_original)?)
}

/// Each second, a ring closes in on the planet from far off.
fn count(scene: &Scene, side: Side, list: &mut DrawList) {
    let Some(home) = home(scene, side) else { return };
    let left = seconds((scene.game.count - 1) % TICKS_PER_SECOND);
    let colour = livery(Some(side)).light.faded(1.0 - left * left);
    list.layer(Layer::Effects);
    list.ring(home.at, home.radius + 4.0 + 150.0 * left * left * left, 2.0, colour);
    list.ring(home.at, home.radius + 4.0, 1.5, WHITE);
    list.layer(Layer::Hud);
}

/// Returns where it stands.
fn count_panel(
    scene: &Scene,
    side: Side,
    named: Option<Seat>,
    panels: &Panels,
    list: &mut DrawList,
) -> Option<Rect> {
    let area = scene.clear_spot(home(scene, side)?.circle(), vec2(78.0, 30.0), panels)?;
    list.panel(area, INK.faded(0.95), livery(Some(side)).main);
    list.text(named.map_or("Your planet", name), area.min + vec2(5.0, 5.0), Text::new(WHITE));
    list.text("Start in", area.min + vec2(5.0, 17.0), Text::new(SILVER));
    let second = scene.game.count.div_ceil(TICKS_PER_SECOND);
    list.text(second, area.min + vec2(67.0, 8.0), Text::new(YELLOW).scale(2.0).centred());
    Some(area)
}

/// Ripples round the planets of `side`.
fn point_out_home(scene: &Scene, side: Side, named: Option<Seat>, list: &mut DrawList, frame: &Frame) {
    let (age, light) = (frame.time % 1.2 / 1.2, livery(Some(side)).light);
    for planet in scene.planets.iter().filter(|planet| planet.owner == Some(side)) {
        list.ring(planet.at, planet.radius + 3.0 + age * 16.0, 1.5, light.faded(1.0 - age));
    }
    if let Some(home) = home(scene, side) {
        let place = |outwards: Vec2, height: f32| home.at + outwards * (home.radius + height);
        let room = |outwards: &Vec2| {
            let at = place(*outwards, 22.0);
            let altitudes = scene.planets.iter().map(|planet| planet.circle().altitude_of(at));
            if FIELD.grown(20.0).contains(at) { altitudes.fold(20.0, f32::min) as i32 } else { i32::MIN }
        };
        // On whichever side has the most room, and above if they are all alike.
        let outwards =
            [Vec2::NEG_X, Vec2::X, Vec2::Y, Vec2::NEG_Y].into_iter().max_by_key(room).unwrap_or(Vec2::NEG_Y);
        let bob = libm::sinf(frame.time * 5.0) * 1.5;
        let sign = place(outwards, 20.0 + 5.0 * outwards.x.abs() + bob);
        match named {
            // It bobs, and so may brush a number on a crowded map.
            Some(seat) => list.overlay(|list| {
                list.text(
                    format_args!("P{}", seat.number()),
                    sign - Vec2::Y * 4.0,
                    Text::new(light).centred().outline(),
                );
            }),
            None => _ = list.add(sprites::YOU, sign),
        }
        list.add(sprites::YOU_ARROW, place(outwards, 12.0 + bob)).angle(angle_of(outwards.perp()));
    }
}
