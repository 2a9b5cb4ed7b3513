//! The green below the keep: bunting, a bonfire, and the dance round it.

use super::guests::{BIG_TANK, DANCER};
use coinop::draw::palette::*;
use coinop::draw::{Colour, DrawList, Picture, Sprite, Studio, noise, scatter};
use coinop::sim::{Rect, Vec2, heading, vec2};
use std::f32::consts::{PI, TAU};

const FIRE: Sprite = Sprite::named("ending-fire");
const LOGS: Sprite = Sprite::named("ending-logs");
const FLAG: Sprite = Sprite::named("ending-flag");
const HAT: Sprite = Sprite::named("ending-hat");
const LANTERN: Sprite = Sprite::named("ending-lantern");
const ARMS: Sprite = Sprite::named("ending-pitchforks");

const HEARTH: Vec2 = vec2(214.0, 334.0);
const DANCERS: u32 = 4;
/// Hops a second.
const TEMPO: f32 = 2.0;
const CLOTH: [Colour; 5] = [RED, YELLOW, AZURE, WHITE, LEAF];

pub fn paint(studio: &mut Studio) {
    studio.add(FIRE.name(), (0..12).map(fire));
}

/// The noise that eats into it rises by one whole period in twelve frames, so they loop.
fn fire(frame: i32) -> Picture {
    Picture::from_fn(40, 56, |x, y| {
        let (aside, up) = ((x as f32 - 19.5).abs() / 17.0, 1.0 - y as f32 / 56.0);
        let licks = noise(vec2(y as f32 / 16.0 + frame as f32 / 4.0, x as f32 / 7.0), 3, 5) - 0.5;
        let heat = 1.0 - aside * (0.6 + aside * 0.4) - up * 1.05 + licks * (0.3 + up);
        if heat > 0.08 {
            Colour::stepped(&[RED, ORANGE, AMBER, YELLOW, WHITE], heat * 1.15)
        } else {
            Colour::CLEAR
        }
    })
}

pub fn draw(list: &mut DrawList, time: f32) {
    bunting(list, vec2(32.0, 126.0), vec2(72.0, 104.0), 5.0, time);
    bunting(list, vec2(92.0, 104.0), vec2(132.0, 126.0), 5.0, time);
    let poles = [vec2(14.0, 276.0), vec2(124.0, 284.0)];
    for top in poles {
        list.rect(Rect::new(top.x - 2.0, top.y - 2.0, 4.0, 324.0 - top.y), BARK);
        list.rect(Rect::new(top.x - 1.0, top.y - 1.0, 1.0, 322.0 - top.y), CLAY);
    }
    bunting(list, vec2(-30.0, 280.0), poles[0], 6.0, time);
    bunting(list, poles[0], poles[1], 10.0, time);

    let flicker = 0.5 + 0.04 * libm::sinf(time * 7.0) + 0.03 * libm::sinf(time * 11.3);
    list.glow(HEARTH, 1.0, ORANGE.faded(flicker + 0.2)).size(vec2(230.0, 70.0));
    dance(list, time, false);
    bonfire(list, time);
    list.glow(HEARTH - Vec2::Y * 18.0, 52.0, ORANGE.faded(flicker * 0.7));
    dance(list, time, true);
    tank(list, vec2(76.0, 342.0), time);
    shadow(list, vec2(326.0, 339.0), 40.0);
    list.stand(ARMS, vec2(326.0, 340.0));
    fireflies(list, time);
}

fn bunting(list: &mut DrawList, from: Vec2, to: Vec2, sag: f32, time: f32) {
    let flags = (from.distance(to) / 8.0) as usize;
    let place = |flag: usize| {
        let along = flag as f32 / flags as f32;
        from.lerp(to, along) + Vec2::Y * along * (1.0 - along) * 4.0 * (sag + libm::sinf(time * 1.2) * 0.6)
    };
    for flag in 0..flags {
        let (left, right) = (place(flag), place(flag + 1));
        let angle = (right.y - left.y) / 8.0 + libm::sinf(time * 3.0 - flag as f32) * 0.14;
        list.line(left, right, 1.0, BARK);
        let middle = left.midpoint(right) + heading(angle).perp() * 3.5;
        list.add(FLAG, middle).angle(angle).tint(CLOTH[flag % CLOTH.len()]);
    }
}

fn shadow(list: &mut DrawList, foot: Vec2, width: f32) {
    list.disc(foot, 1.0, INK.faded(0.4)).size(vec2(width, 6.0));
}

fn bonfire(list: &mut DrawList, time: f32) {
    list.stand(FIRE.frame((time * 10.0) as u32), HEARTH - Vec2::Y * 2.0);
    list.stand(LOGS, HEARTH + Vec2::Y * 4.0);
    for spark in 0..14 {
        let roll = |what| scatter(spark, what, 51);
        let age = (time * (0.35 + roll(0) * 0.25) + roll(1)).fract();
        let drift = (roll(2) - 0.4) * (14.0 + age * 30.0) + libm::sinf(age * 9.0 + spark as f32) * 3.0;
        let colour = YELLOW.mix(RED, age).faded((1.0 - age) * 2.0);
        list.add(Sprite::STROKE, HEARTH + vec2(drift, -22.0 - age * 58.0)).scale(1.6 - age).tint(colour);
    }
}

/// The half of the ring that is in front of the fire, or the half behind it, from back to front.
fn dance(list: &mut DrawList, time: f32, in_front: bool) {
    let mut ring: [_; DANCERS as usize] =
        std::array::from_fn(|imp| (imp as u32, heading(time * 0.35 + imp as f32 / DANCERS as f32 * TAU)));
    ring.sort_unstable_by(|a, b| a.1.y.total_cmp(&b.1.y));
    for (imp, round) in ring.into_iter().filter(|(_, round)| (round.y > 0.0) == in_front) {
        let foot = HEARTH + round * vec2(58.0, 17.0) + Vec2::Y * 3.0;
        shadow(list, foot - Vec2::Y * 3.0, 20.0);
        reveller(list, foot, imp, time * TEMPO + imp as f32 * 0.5, in_front);
    }
}

fn reveller(list: &mut DrawList, foot: Vec2, imp: u32, beat: f32, faces_left: bool) {
    let (hop, facing) = (libm::sinf(beat.fract() * PI), if faces_left { -1.0 } else { 1.0 });
    let (middle, lean) = (foot - Vec2::Y * (17.0 + hop * 5.0), libm::sinf(beat * PI) * 0.12);
    list.add(DANCER.frame([1, 2, 3, 2][beat as usize % 4]), middle).flip_x(faces_left).angle(lean);
    let crown = middle + heading(lean).rotate(vec2(facing, -14.0));
    list.add(HAT.frame(imp), crown).angle(lean);
}

/// It marks time, with a lantern on a pole and an imp on its back.
fn tank(list: &mut DrawList, foot: Vec2, time: f32) {
    let beat = time * TEMPO;
    let bob = Vec2::Y * libm::sinf(beat.fract() * PI) * -1.5;
    shadow(list, foot - Vec2::Y * 3.0, 48.0);
    list.stand(BIG_TANK.frame(beat as u32), foot + bob);
    let (horn, swing) = (foot + bob + vec2(19.0, -24.0), libm::sinf(beat * PI) * 0.25);
    let hook = horn + vec2(13.0, -9.0);
    list.line(horn, hook, 1.5, CLAY);
    let lantern = hook + heading(swing).perp() * 8.0;
    list.glow(lantern, 30.0, AMBER.faded(0.45));
    list.add(LANTERN, lantern).angle(swing);
    reveller(list, foot + bob + vec2(-6.0, -22.0), 1, beat, false);
}

fn fireflies(list: &mut DrawList, time: f32) {
    for fly in 0..22 {
        let roll = |what| scatter(fly, what, 52);
        let wander = heading(time * (0.3 + roll(2) * 0.4) + roll(3) * 7.0) * vec2(14.0, 5.0);
        let at = vec2(roll(0) * 640.0, 312.0 + roll(1) * 40.0) + wander;
        let glow = libm::sinf(time * 1.3 + fly as f32 * 2.4);
        list.glow(at, 6.0, LIME.faded(glow * 0.5));
        list.add(Sprite::STROKE, at).tint(YELLOW.faded(glow));
    }
}
