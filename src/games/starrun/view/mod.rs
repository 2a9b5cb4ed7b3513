//! Turns the world into sprites.

mod backdrop;
mod boss;
mod hud;

use super::components::STRONG_HITS;
use super::nukes::{BOX_SIZE, DEPOT, MOST_NUKES};
use super::{Bolt, FIELD, Kind, NukeBox, Shot, StarRun, Target, foes};
use crate::draw::palette::*;
use crate::draw::{DrawList, Layer, Text, scatter};
use crate::game::Frame;
use crate::sim::{Body, Id, Rect, Tick, Vec2, angle_of, seconds, vec2};
use std::f32::consts::PI;

pub fn draw(game: &StarRun, list: &mut DrawList, frame: &Frame) {
    list.layer(Layer::Backdrop);
    backdrop::draw(game, list, frame.time);
    list.layer(Layer::Ground);
    boss::draw(game, list, frame);
    boxes(game, list, frame);
    list.layer(Layer::Actors);
    for (id, body, target) in &mut game.world.query::<(&Id, &Body, &Target)>() {
        self::target(game, list, frame, *id, body, target);
    }
    list.layer(Layer::Front);
    warnings(game, list, frame);
    ship(game, list, frame);
    shots(game, list, frame);
    list.layer(Layer::Hud);
    hud::draw(game, list, frame);
}

/// Swings between 0 and 1, `hz` times a second.
fn pulse(time: f32, hz: f32) -> f32 {
    0.5 + 0.5 * libm::sinf(time * hz * 2.0 * PI)
}

/// 1 at `moment`, falling to 0 `width` seconds to either side of it.
fn near(frame: &Frame, moment: Tick, width: f32) -> f32 {
    (1.0 - (frame.time - seconds(moment)).abs() / width).max(0.0)
}

fn target(game: &StarRun, list: &mut DrawList, frame: &Frame, id: Id, body: &Body, target: &Target) {
    let at = body.shown(frame.blend);
    let beat = |rate: f32| (frame.time * rate) as u32 + id.0;
    let to_ship = game.ship.body.shown(frame.blend) - at;
    let sprite = match target.kind {
        Kind::Asteroid => {
            let name = ["asteroid-round", "asteroid-long", "asteroid-jagged"][id.0 as usize % 3];
            list.frame(name, beat(5.0 + 5.0 * scatter(id.0 as i32, 0, 0)), at)
        }
        Kind::Raider => {
            let tail = body.velocity.normalize_or(Vec2::NEG_X) * -14.0;
            list.glow(at + tail, 11.0, PURPLE.faded(0.9));
            list.frame("raider", beat(12.0), at).angle(angle_of(tail) * 0.6)
        }
        Kind::StrongAsteroid => {
            list.glow(at, 34.0, ORANGE.faded(0.45));
            list.frame("strong-asteroid", beat(5.0), at)
        }
        Kind::Shooter => {
            list.glow(at + Vec2::X * 17.0, 16.0, ORANGE.faded(0.7));
            list.frame("shooter", beat(10.0), at)
        }
        Kind::Turret => {
            list.glow(at, 22.0, AMBER.faded(0.5));
            list.sprite("barrel", at + to_ship.normalize_or_zero() * 10.0).angle(angle_of(-to_ship));
            list.frame("turret", beat(4.0), at)
        }
        Kind::Core => {
            list.glow(at, 46.0, AMBER.faded(0.5 + 0.3 * pulse(frame.time, 2.0)));
            list.frame("core", beat(6.0), at)
        }
    };
    if target.kind.is_strong() {
        let damage = STRONG_HITS.saturating_sub(target.hits_left) as f32 / (STRONG_HITS - 1) as f32;
        sprite.damage(damage * 0.85, id.0.wrapping_mul(37)).flash(near(frame, target.struck, 0.12));
    }
    if target.kind.is_armed() {
        // The muzzle lights up just before it fires.
        let heat = near(frame, target.next_bolt, 0.4);
        list.glow(at + to_ship.normalize_or_zero() * 15.0, 14.0 * heat, YELLOW);
    }
}

/// Brackets on each strong asteroid, and a sign where it will strike the left edge.
fn warnings(game: &StarRun, list: &mut DrawList, frame: &Frame) {
    let mut targets = game.world.query::<(&Body, &Target)>();
    for (body, _) in targets.iter().filter(|(_, target)| target.kind == Kind::StrongAsteroid) {
        let at = body.shown(frame.blend);
        let alarmed = foes::seconds_to_edge(body) <= game.tuning.alarm.0;
        let beat = pulse(frame.time, if alarmed { 2.0 } else { 0.8 });
        let colour = if alarmed { RED.mix(WHITE, beat * 0.6) } else { AMBER };
        for corner in [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(1.0, 1.0)] {
            let bracket = list.sprite("bracket", at + corner * (19.0 + 2.0 * beat));
            bracket.flip_x(corner.x > 0.0).flip_y(corner.y > 0.0).tint(colour);
        }
        list.sprite("warning", vec2(9.0, at.y)).tint(colour);
        if alarmed {
            list.glow(vec2(0.0, at.y), 70.0, RED.faded(0.4 + 0.4 * beat));
            list.rect(Rect::new(0.0, FIELD.min.y, 2.0, FIELD.size().y), colour);
            let first = 24.0 + (-frame.time * 60.0).rem_euclid(16.0);
            for step in 0..((at.x - 24.0 - first) / 16.0).ceil() as u32 {
                list.sprite("chevron", vec2(first + step as f32 * 16.0, at.y)).tint(RED.faded(0.55));
            }
        }
    }
}

fn boxes(game: &StarRun, list: &mut DrawList, frame: &Frame) {
    let mut stacked = 0;
    for (id, body, _) in &mut game.world.query::<(&Id, &Body, &NukeBox)>() {
        if body.at.distance(DEPOT) < 2.0 {
            stacked += 1;
        } else {
            let time = frame.time + id.0 as f32 * 0.37;
            nuke_box(game, list, frame, body.shown(frame.blend) + Vec2::Y * (4.0 * pulse(time, 0.6) - 2.0));
        }
    }
    if stacked > 1 {
        list.sprite("nuke-box", DEPOT + vec2(3.0, -3.0)).tint(SLATE);
        list.text(format_args!("×{stacked}"), DEPOT + vec2(17.0, -2.0), Text::new(LIME).outline());
    }
    if stacked > 0 {
        nuke_box(game, list, frame, DEPOT);
    }
}

/// It beckons while the ship has room for it, and is dim otherwise.
fn nuke_box(game: &StarRun, list: &mut DrawList, frame: &Frame, at: Vec2) {
    if game.ship.nukes >= MOST_NUKES {
        list.sprite("nuke-box", at).tint(STEEL);
        return;
    }
    let (spread, hovered) = (frame.time.fract(), Rect::around(at, BOX_SIZE).contains(frame.pointer));
    list.glow(at, 30.0, GREEN.faded(0.8));
    list.sprite("shockwave", at).scale(0.25 + 0.25 * spread).tint(LEAF.faded(0.6 - 0.6 * spread)).additive();
    list.frame("nuke-box", (frame.time * 4.0) as u32, at).flash(if hovered { 0.35 } else { 0.0 });
}

fn ship(game: &StarRun, list: &mut DrawList, frame: &Frame) {
    let ship = &game.ship;
    if ship.hull == 0 {
        return;
    }
    let at = ship.body.shown(frame.blend);
    let push = ship.body.velocity / game.tuning.ship_speed.0;
    let flame = 1.0 + 0.45 * push.x + 2.0 * backdrop::jump(frame.time);
    let (flame_size, nozzle) = (list.size_of("flame") * vec2(flame, 1.0), at + vec2(-15.0, -push.y * 1.5));
    list.glow(nozzle - Vec2::X * 4.0, 15.0, AZURE.faded(0.9));
    list.frame("flame", (frame.time * 24.0) as u32, nozzle - Vec2::X * flame_size.x / 2.0).size(flame_size);
    if ship.hull == 1 {
        for puff in 0..6_u8 {
            let age = (frame.time * 1.6 + f32::from(puff) / 6.0).fract();
            let drift = vec2(-8.0 - 56.0 * age, -4.0 - 10.0 * age * scatter(puff.into(), 0, 1));
            list.frame("puff", (age * 4.0) as u32, at + drift).tint(STEEL.faded(0.8 - 0.7 * age));
        }
    }
    let pose = if push.y < 0.0 {
        "ship-climbing"
    } else if push.y > 0.0 {
        "ship-diving"
    } else {
        "ship"
    };
    let shield = if ship.can_be_hit(game.now) { 0.0 } else { 0.5 + 0.5 * pulse(frame.time, 6.0) };
    list.frame(pose, (frame.time * 3.0) as u32, at).flash(shield * 0.6);
    if shield > 0.0 {
        list.sprite("shockwave", at).size(vec2(50.0, 38.0)).tint(SKY.faded(shield)).additive();
    }
}

fn shots(game: &StarRun, list: &mut DrawList, frame: &Frame) {
    let flicker = (frame.time * 16.0) as u32;
    for (body, shot) in &mut game.world.query::<(&Body, &Shot)>() {
        let at = body.shown(frame.blend);
        if shot.strong {
            list.glow(at, 28.0, AZURE);
            list.ring(at + Vec2::X * body.size.x / 2.0, game.tuning.blast_radius.0, 1.0, SKY.faded(0.4));
            list.frame("strong-shot", flicker, at - Vec2::X * 3.0);
        } else {
            list.glow(at, 10.0, AZURE.faded(0.7));
            list.sprite("shot", at);
        }
    }
    for (body, _) in &mut game.world.query::<(&Body, &Bolt)>() {
        let at = body.shown(frame.blend);
        list.glow(at - body.velocity.normalize_or_zero() * 3.0, 17.0, RED);
        list.frame("bolt", flicker, at);
    }
}
