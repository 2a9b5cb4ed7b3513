//! Turns the world into sprites.

use super::components::{Duck, Falling, Species};
use super::tuning::LARGEST_FLOCK;
use super::{Ducks, flight, flock, gun, hud, hunter, scenes};
use crate::draw::palette::*;
use crate::draw::{Colour, DrawList, Layer};
use crate::game::Frame;
use crate::sim::{Body, Id, Rect, Vec2, angle_of, seconds, vec2};

/// The frame of the wing beat that a gliding duck holds.
const WINGS_SPREAD: u32 = 1;
/// How long the scene takes to go dark between two levels, and to come back.
const FADE_SECONDS: f32 = 0.35;

pub struct Look {
    pub flying: &'static str,
    pub hit: &'static str,
    pub call: &'static str,
    pub plumage: Colour,
    /// Frames a second.
    wing_rate: f32,
}

pub fn look_of(species: Species) -> Look {
    let (flying, hit, call, plumage, wing_rate) = match species {
        Species::Mallard => ("mallard", "mallard-hit", "quack", GREEN, 15.0),
        Species::Shelduck => ("shelduck", "shelduck-hit", "honk", ORANGE, 17.0),
        Species::Harlequin => ("harlequin", "harlequin-hit", "peep", PINK, 34.0),
    };
    Look { flying, hit, call, plumage, wing_rate }
}

pub fn draw(game: &Ducks, list: &mut DrawList, frame: &Frame) {
    let scene = scenes::of_level(game.level.number);
    list.layer(Layer::Backdrop);
    (scene.backdrop)(list, frame.time);
    list.layer(Layer::Actors);
    // A pause would otherwise be a free chance to line up a shot.
    if !frame.paused {
        falling_ducks(game, list, frame);
        flying_ducks(game, list, frame, scene.halo);
    }
    hunter::draw(game, list, frame, scene.light);
    list.layer(Layer::Front);
    (scene.weather)(list, frame.time);
    change_of_scene(game, list, frame);
    list.layer(Layer::Hud);
    hud::draw(game, list, frame);
}

fn flying_ducks(game: &Ducks, list: &mut DrawList, frame: &Frame, halo: Colour) {
    let mut ducks = game.world.query::<(&Id, &Body, &Duck)>();
    let mut in_order = [None; LARGEST_FLOCK as usize];
    for (slot, duck) in in_order.iter_mut().zip(&mut ducks) {
        *slot = Some(duck);
    }
    in_order.sort_unstable_by_key(|slot| slot.map(|(id, _, duck)| gun::depth(*id, duck)));
    for (_, body, duck) in in_order.into_iter().flatten() {
        let (look, at, facing) = (look_of(duck.species), body.shown(frame.blend), duck.cruise.x.signum());
        let pitch = angle_of(vec2(body.velocity.x.abs(), body.velocity.y)) * 0.6;
        let glide_left = flight::glide_left(duck, game.now, &game.tuning);
        if glide_left == Some(0) {
            slipstream(list, at, body.velocity, duck.scale);
        }
        // A darting duck beats its wings just before it dashes, which is the player's warning.
        let glides =
            glide_left.map_or(duck.species == Species::Shelduck && pitch > 0.15, |left| seconds(left) > 0.25);
        let beat = ((frame.time - seconds(duck.launched)) * look.wing_rate) as u32;
        list.layer(Layer::Ground);
        reflection(list, at.x, duck);
        list.glow(at, 34.0 * duck.scale, halo);
        list.layer(Layer::Actors);
        list.frame(look.flying, if glides { WINGS_SPREAD } else { beat }, at)
            .scale(duck.scale)
            .flip_x(facing < 0.0)
            .angle(pitch * facing);
    }
}

fn slipstream(list: &mut DrawList, at: Vec2, velocity: Vec2, scale: f32) {
    let back = -velocity.normalize_or_zero() * scale;
    for (side, length) in [(-7.0, 34.0), (0.0, 48.0), (7.0, 38.0)] {
        let from = at + back.perp() * side;
        list.line(from + back * 16.0, from + back * length, 1.0, WHITE.faded(0.6));
    }
}

fn reflection(list: &mut DrawList, x: f32, duck: &Duck) {
    list.disc(vec2(x, flight::waterline(duck)), 1.0, INK.faded(0.16)).size(vec2(24.0, 3.0) * duck.scale);
}

fn falling_ducks(game: &Ducks, list: &mut DrawList, frame: &Frame) {
    for (body, Falling { duck, since }) in &mut game.world.query::<(&Body, &Falling)>() {
        let (at, facing) = (body.shown(frame.blend), duck.cruise.x.signum());
        let tumbled = (frame.time - seconds(since + flight::STUN)).max(0.0);
        let flash = hunter::afterglow(Some(*since), 0.14, frame);
        reflection(list, at.x, duck);
        list.frame(look_of(duck.species).hit, (tumbled * 12.0) as u32, at)
            .scale(duck.scale * (1.0 + flash * 0.25))
            .flip_x(facing < 0.0)
            .angle(facing * (tumbled * (5.0 + tumbled * 7.0) - 0.45))
            .flash(flash);
    }
}

fn change_of_scene(game: &Ducks, list: &mut DrawList, frame: &Frame) {
    let from_change = match game.flock.judged {
        Some(judged) if flock::quota_met(game) => seconds(judged) + game.tuning.debriefing.0 - frame.time,
        None if game.flock.announced > 0 && !game.flock.is_repeat => {
            frame.time - seconds(game.flock.announced)
        }
        _ => return,
    };
    if from_change < FADE_SECONDS {
        list.rect(Rect::CANVAS.grown(16.0), INK.faded(1.0 - from_change / FADE_SECONDS));
    }
}
