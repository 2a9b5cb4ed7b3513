//! The Snuffer: a black bell clamped over a sun, which is its core and looks out through a hatch.

use super::art::{BELL_PIECE, CORONA, SUN};
use super::pose::{BURST, Pose, eased};
use super::signs;
use coinop::draw::{Sprite, scatter};
use coinop::palette::*;
use coinop::sim::through;
use coinop::{Colour, DrawList, Layer, Vec2, heading, vec2};
use std::f32::consts::TAU;

const BELL: Sprite = Sprite::named("boss-bell");
const HATCH: Sprite = Sprite::named("boss-hatch");
const GLARE: Sprite = Sprite::named("boss-glare");
const THRONE: Sprite = Sprite::named("boss-throne");
const FACE: Sprite = Sprite::named("boss-face");

const BELL_AT: Vec2 = vec2(0.0, 3.0);
const HATCH_AT: Vec2 = vec2(0.0, 4.0);
const THRONE_AT: Vec2 = vec2(0.0, -30.0);
const WOUNDS: [Vec2; 4] = [vec2(23.0, 14.0), vec2(-16.0, -6.0), vec2(10.0, -14.0), vec2(-13.0, 17.0)];

pub fn draw(list: &mut DrawList, pose: Pose) {
    let free = through(pose.dying, 0.1, BURST + 0.1);
    list.layer(Layer::Ground);
    list.glow(pose.at, 66.0 + 60.0 * free, ORANGE.mix(PINK, pose.charge).mix(AMBER, free).faded(0.6));
    signs::wind_up(list, pose);
    dawn(list, pose);
    list.layer(Layer::Actors);
    // The corona grows as the bell gives way, and is drawn in to feed an attack.
    let reach = (0.96 + 0.02 * pose.phase as f32 - 0.06 * pose.charge) * (1.0 + 0.08 * free);
    let flames = list.add(CORONA.frame((pose.time * 9.0) as u32), pose.at).scale(reach);
    flames.tint(SAND.mix(Colour::PLAIN, 0.6 + 0.4 * pose.open).mix(PINK, pose.charge * 0.8));
    list.add(SUN, pose.at).tint(Colour::PLAIN.mix(PURPLE, pose.charge * 0.6));
    list.add(SUN.frame(1), pose.at).tint(Colour::PLAIN.faded(free));
    if pose.dying > 0.0 {
        release(list, pose);
    } else {
        bell(list, pose);
    }
}

fn bell(list: &mut DrawList, pose: Pose) {
    // The sun keeps trying the lid.
    let heave = (libm::sinf(pose.time * (1.6 + 0.7 * pose.phase as f32)) - 0.3).max(0.0) * 2.0;
    let at = pose.shaken() - Vec2::Y * heave.max(2.0 * pose.open);
    let hatch = at + HATCH_AT;
    list.disc(hatch, 10.5, WHITE);
    list.add(FACE.frame(u32::from(pose.struck > 0.0)), hatch);
    list.add(BELL.frame(pose.phase), at + BELL_AT).flash(pose.flash());
    list.add(HATCH.frame((pose.open * 5.0 + 0.5) as u32), hatch).flash(pose.flash());
    list.add(THRONE.frame((pose.time * (2.0 + 2.0 * pose.phase as f32)) as u32), at + THRONE_AT);
    let eyes = at - Vec2::Y * 12.5;
    list.add(GLARE, eyes).tint(PURPLE.mix(PINK, pose.charge * 3.0).faded(1.0 - pose.open));
    for side in [-6.0, 6.0] {
        list.glow(eyes + Vec2::X * side, 5.0 + 9.0 * pose.charge, PINK.faded(pose.charge));
    }
    signs::smoke(list, pose, WOUNDS);
    signs::open_core(list, hatch, pose, YELLOW);
}

/// Shafts of light break out one by one, and stay as the sun's rays.
fn dawn(list: &mut DrawList, pose: Pose) {
    let settled = through(pose.dying, BURST + 0.1, 1.0);
    for shaft in 0..if pose.dying > 0.0 { 12 } else { 0 } {
        let start = (shaft * 5 % 12) as f32 / 12.0 * BURST;
        let length = (120.0 + 60.0 * (shaft % 2) as f32) * (1.0 - 0.45 * settled);
        let size = vec2(
            length * through(pose.dying, start, start + 0.05),
            16.0 + 14.0 * through(pose.dying, BURST, 0.6),
        );
        let angle = shaft as f32 * TAU / 12.0 + pose.time * 0.12;
        signs::ray(list, pose.at, angle, size, YELLOW.mix(AMBER, settled).faded(0.65 - 0.2 * settled));
    }
}

/// The bell parts along its cracks and flies off, Regent and all.
fn release(list: &mut DrawList, pose: Pose) {
    let (strain, age) = (through(pose.dying, 0.0, BURST), through(pose.dying, BURST, 1.0));
    let shaken = Pose { at: pose.at.lerp(pose.shaken(), f32::from(age <= 0.0)), ..pose };
    list.disc(shaken.at + HATCH_AT, 10.5, WHITE.faded(1.0 - age * 4.0));
    let face = list.add(FACE.frame(1 + u32::from(age > 0.4)), shaken.at + HATCH_AT * (1.0 - eased(age)));
    face.scale(1.0 + through(age, 0.0, 0.15));
    signs::pieces(list, BELL_PIECE, BELL_AT, 0.22 * strain * strain, shaken);
    let flight = THRONE_AT + vec2(110.0 * age, -4.0 * strain * strain - 80.0 * eased(age));
    let regent = list.add(THRONE.frame((pose.dying * 40.0) as u32), shaken.at + flight).angle(age * 16.0);
    regent.scale(through(age, 0.9, 0.5));
    if (0.86..1.0).contains(&age) {
        list.add(Sprite::TWINKLE.frame((age * 28.0) as u32), pose.at + flight).scale(2.0);
    }
    for mote in 0..40 {
        let flown = heading(mote as f32 * 2.4) * (30.0 + 130.0 * scatter(mote, 0, 68) * eased(age));
        let glint = Sprite::TWINKLE.frame((age * 12.0) as u32 + mote as u32);
        list.add(glint, pose.at + flown).tint(YELLOW.faded((age * 20.0).min(through(age, 1.0, 0.6))));
    }
    signs::blasts(list, pose, 6);
}
