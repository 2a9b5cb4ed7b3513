//! Points out the player's planet: with a count at first, and then until the first move.

use super::super::components::{FIELD, Owner};
use super::super::state::Planets;
use super::super::{board, sprites};
use super::scene::Scene;
use coinop::palette::*;
use coinop::sim::{angle_of, seconds};
use coinop::{DrawList, Frame, Layer, TICKS_PER_SECOND, Text, Vec2, vec2};

pub fn draw(scene: &Scene, list: &mut DrawList, frame: &Frame) {
    if scene.game.count > 0 {
        count(scene, list);
    } else if scene.game.standings.of(scene.cursor.side).sent == 0 && !scene.cursor.can_cancel() {
        point_out_home(scene, list, frame);
    }
}

/// Each second, a ring closes in on the planet from far off.
fn count(scene: &Scene, list: &mut DrawList) {
    let Some(home) = scene.planets.get(scene.game.standings.home) else { return };
    let left = seconds((scene.game.count - 1) % TICKS_PER_SECOND);
    list.layer(Layer::Effects);
    list.ring(home.at, home.radius + 4.0 + 150.0 * left * left * left, 2.0, BLUSH.faded(1.0 - left * left));
    list.ring(home.at, home.radius + 4.0, 1.5, WHITE);
    list.layer(Layer::Hud);
    if let Some(area) =
        scene.clear_spot(home.circle(), vec2(78.0, 30.0)).filter(|_| scene.cursor.drag.is_none())
    {
        list.panel(area, INK.faded(0.95), RED);
        list.text("Your planet", area.min + vec2(5.0, 5.0), Text::new(WHITE));
        list.text("Start in", area.min + vec2(5.0, 17.0), Text::new(SILVER));
        let second = scene.game.count.div_ceil(TICKS_PER_SECOND);
        list.text(second, area.min + vec2(67.0, 8.0), Text::new(YELLOW).scale(2.0).centred());
    }
}

/// Ripples round the player's planets.
fn point_out_home(scene: &Scene, list: &mut DrawList, frame: &Frame) {
    let age = frame.time % 1.2 / 1.2;
    for planet in scene.planets.iter().filter(|planet| scene.is_own(planet)) {
        list.ring(planet.at, planet.radius + 3.0 + age * 16.0, 1.5, BLUSH.faded(1.0 - age));
    }
    let Planets { world, standings, .. } = scene.game;
    let was_never_taken =
        world.get::<Owner>(board::id_of(standings.home)).is_some_and(|owner| owner.since.is_none());
    if let Some(home) = scene.planets.get(standings.home).filter(|_| was_never_taken) {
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
        list.add(sprites::YOU, place(outwards, 20.0 + 5.0 * outwards.x.abs() + bob));
        list.add(sprites::YOU_ARROW, place(outwards, 12.0 + bob)).angle(angle_of(outwards.perp()));
    }
}
