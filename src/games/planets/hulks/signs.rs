//! What both bosses show in the same way: an open core, a wind-up, smoke and breaking apart.

use super::art::{PIECES, RAY};
use super::pose::{BURST, Pose, RIM, eased};
use coinop::draw::{Sprite, scatter};
use coinop::palette::*;
use coinop::sim::through;
use coinop::{Colour, DrawList, Vec2, heading, vec2};
use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, PI, TAU};

pub const BARB: Sprite = Sprite::named("boss-barb");

/// A wedge of light from `from`.
pub fn ray(list: &mut DrawList, from: Vec2, angle: f32, size: Vec2, colour: Colour) {
    list.add(RAY, from + heading(angle) * size.x / 2.0).size(size).angle(angle).tint(colour).additive();
}

/// Light spills from an open core, and four arrows invite an attack.
pub fn open_core(list: &mut DrawList, core: Vec2, pose: Pose, colour: Colour) {
    if pose.open <= 0.0 || pose.dying > 0.0 {
        return;
    }
    list.glow(core, 26.0, colour.faded(0.45 * pose.open));
    for spoke in 0..8 {
        let angle = spoke as f32 * FRAC_PI_4 + pose.time * 0.7;
        let length = if spoke % 2 == 0 { 38.0 } else { 24.0 } * pose.open;
        ray(list, core + heading(angle) * 9.0, angle, vec2(length, 9.0), colour.faded(0.45 * pose.open));
    }
    for corner in 0..4 {
        let angle = corner as f32 * FRAC_PI_2 + FRAC_PI_4;
        let out = RIM + 14.0 + 2.0 * libm::sinf(pose.time * 8.0) + 10.0 * (1.0 - pose.open);
        list.add(BARB, pose.at + heading(angle) * out).angle(angle + PI).tint(WHITE.faded(pose.open));
    }
}

/// Streaks fall inwards as an attack winds up.
pub fn wind_up(list: &mut DrawList, pose: Pose) {
    for streak in 0..(pose.charge * 20.0) as i32 {
        let age = (pose.time * 1.5 + scatter(streak, 0, 61)).rem_euclid(1.0);
        let (way, out) = (heading(streak as f32 * 2.4), RIM + 26.0 * (1.0 - age * age));
        let colour = PINK.mix(WHITE, age * age).faded(age * 2.0);
        list.line(pose.at + way * out, pose.at + way * (out + 2.0 + 5.0 * age), 1.0, colour);
    }
}

/// Two of `wounds` smoke and spit for each phase gone.
pub fn smoke(list: &mut DrawList, pose: Pose, wounds: [Vec2; 4]) {
    for puff in 0..pose.phase as i32 * 6 {
        let age = (pose.time * 0.55 + puff as f32 * 0.37).rem_euclid(1.0);
        let (wound, lean) = (pose.at + wounds[puff as usize / 3 % 4], scatter(puff, 0, 62) - 0.5);
        let cloud = list.add(
            Sprite::PUFF.frame((age * 4.0) as u32),
            wound + vec2(lean * 12.0 + (wound.x - pose.at.x) * 0.5, -20.0) * age,
        );
        cloud.tint(STEEL.faded((age * 3.0).min(1.0 - age * 0.7)));
        let age = (age * 2.0).fract();
        let spark = wound + vec2(lean * 40.0, age * 26.0 - 18.0) * age;
        list.add(Sprite::STROKE, spark).tint(YELLOW.faded(2.0 - age * 2.0));
    }
}

/// Blasts run over the hull, and then one great wave leaves it.
pub fn blasts(list: &mut DrawList, pose: Pose, count: i32) {
    for blast in 0..count {
        let start = BURST * eased(blast as f32 / count as f32);
        let age = through(pose.dying, start, start + 0.13);
        if age > 0.0 && age < 1.0 {
            let at = pose.at + heading(blast as f32 * 2.4) * (10.0 + 18.0 * scatter(blast, 0, 63));
            list.add(Sprite::BLAST.frame((age * 6.0) as u32), at).scale(if start > 0.38 { 2.0 } else { 1.0 });
        }
    }
    let age = through(pose.dying, BURST, BURST + 0.25);
    if age > 0.0 {
        list.glow(pose.at, 80.0, YELLOW.faded((1.0 - age) * (1.0 - age)));
        let wave = list.add(Sprite::SHOCKWAVE, pose.at).size(Vec2::splat(50.0 + 200.0 * eased(age)));
        wave.tint(YELLOW.faded(0.7 * (1.0 - age))).additive();
    }
}

/// A part that was at `offset` tumbles away after the burst, and is gone by the end.
pub fn fling(list: &mut DrawList, sprite: Sprite, offset: Vec2, pose: Pose, seed: i32) {
    let age = through(pose.dying, BURST, 1.0);
    let flown = offset.normalize_or_zero() * (45.0 + 60.0 * scatter(seed, 0, 64)) * eased(age);
    let part =
        list.add(sprite, pose.at + offset + flown).angle((scatter(seed, 1, 64) - 0.5) * TAU * 1.5 * age);
    part.tint(Colour::PLAIN.faded(through(age, 1.0, 0.7)));
}

/// The pieces of a hull whose middle was at `middle`, standing `gap` of their distance apart.
pub fn pieces(list: &mut DrawList, sprite: Sprite, middle: Vec2, gap: f32, pose: Pose) {
    for (place, piece) in (0..).zip(PIECES) {
        fling(list, sprite.frame(place), middle + piece * (1.0 + gap), pose, place as i32);
    }
}
