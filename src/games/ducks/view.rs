//! Turns the world into sprites.

use super::components::{Darts, Duck, Falling, Flying, Plumage, Swoops, World};
use super::state::Ducks;
use super::tuning::LARGEST_FLOCK;
use super::{flight, gun, hud, hunter, scenes};
use coinop::draw::palette::*;
use coinop::draw::{Colour, DrawList, Layer};
use coinop::ecs::{Animation, Id};
use coinop::game::Frame;
use coinop::sim::{Body, Rect, Tick, Vec2, angle_of, seconds, vec2};

/// The frame of the wing beat that a gliding duck holds.
const WINGS_SPREAD: u32 = 1;
/// How long the scene takes to go dark between two levels, and to come back.
const FADE_SECONDS: f32 = 0.35;

pub fn draw(game: &Ducks, list: &mut DrawList, frame: &Frame) {
    let scene = scenes::of_level(game.flock.level.number);
    list.layer(Layer::Backdrop);
    (scene.backdrop)(list, frame.time);
    list.layer(Layer::Actors);
    // A pause would otherwise be a free chance to line up a shot.
    if !frame.paused {
        falling_ducks(&game.world, list, frame);
        flying_ducks(&game.world, game.now, list, frame, scene.halo);
    }
    let (record, bullets) = game.hunter(frame.seat);
    hunter::dog(&record, bullets.struck, &game.flock, list, frame, scene.light);
    hunter::draw(&record, list, frame, scene.light);
    list.layer(Layer::Front);
    (scene.weather)(list, frame.time);
    change_of_scene(game, list, frame);
    list.layer(Layer::Hud);
    hud::draw(game, list, frame);
}

fn flying_ducks(world: &World, now: Tick, list: &mut DrawList, frame: &Frame, halo: Colour) {
    let mut ducks = world.query::<(&Id, &Body, &Duck, &Animation)>().with::<&Flying>();
    let mut in_order = [None; LARGEST_FLOCK as usize];
    for (slot, duck) in in_order.iter_mut().zip(&mut ducks) {
        *slot = Some(duck);
    }
    in_order.sort_unstable_by_key(|slot| slot.map(|(id, _, duck, _)| gun::depth(*id, duck)));
    for (&id, body, duck, animation) in in_order.into_iter().flatten() {
        let (at, facing) = (body.shown(frame.blend), duck.cruise.x.signum());
        let pitch = angle_of(vec2(body.velocity.x.abs(), body.velocity.y)) * 0.6;
        let glide_left = world.get::<Darts>(id).map(|darts| darts.glide_left(duck, now));
        if glide_left == Some(0) {
            slipstream(list, at, body.velocity, duck.scale);
        }
        // A darting duck beats its wings just before it dashes, which is the player's warning.
        let glides = glide_left.map_or(world.has::<Swoops>(id) && pitch > 0.15, |left| seconds(left) > 0.25);
        let beat = animation.frame_at(frame.time - seconds(duck.launched));
        list.layer(Layer::Ground);
        reflection(list, at.x, duck);
        list.glow(at, 34.0 * duck.scale, halo);
        list.layer(Layer::Actors);
        animation
            .draw_frame(list, at, if glides { WINGS_SPREAD } else { beat })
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

fn falling_ducks(world: &World, list: &mut DrawList, frame: &Frame) {
    for &id in world.members::<Falling>() {
        let parts = (world.get::<Body>(id), world.get::<Duck>(id), world.get(id), world.get::<Plumage>(id));
        let (Some(body), Some(duck), Some(Falling { since }), Some(plumage)) = parts else { continue };
        let (at, facing) = (body.shown(frame.blend), duck.cruise.x.signum());
        let tumbled = (frame.time - seconds(since + flight::STUN)).max(0.0);
        let flash = frame.afterglow(since, 0.14);
        reflection(list, at.x, &duck);
        list.add(plumage.hit_sprite.frame((tumbled * 12.0) as u32), at)
            .scale(duck.scale * (1.0 + flash * 0.25))
            .flip_x(facing < 0.0)
            .angle(facing * (tumbled * (5.0 + tumbled * 7.0) - 0.45))
            .flash(flash);
    }
}

fn change_of_scene(game: &Ducks, list: &mut DrawList, frame: &Frame) {
    let from_change = match game.flock.judged {
        Some(judged) if game.flock.quota_met() => seconds(judged) + game.tuning.debriefing.0 - frame.time,
        None if game.flock.announced > 0 && !game.flock.is_repeat => {
            frame.time - seconds(game.flock.announced)
        }
        _ => return,
    };
    if from_change < FADE_SECONDS {
        list.rect(Rect::CANVAS.grown(16.0), INK.faded(1.0 - from_change / FADE_SECONDS));
    }
}
