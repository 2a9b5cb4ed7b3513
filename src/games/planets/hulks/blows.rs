//! The attacks as they land. `fade` runs from 1 down to 0.

use super::engine::{COIN, CORE_AT};
use super::pose::{RIM, eased, unit};
use super::signs::ray;
use coinop::draw::{Sprite, scatter};
use coinop::palette::*;
use coinop::sim::{angle_of, through};
use coinop::{Colour, DrawList, Layer, Vec2, heading, vec2};
use std::f32::consts::TAU;

const CAPTIVE: Sprite = Sprite::named("boss-captive");

/// The Engine sucks ships off a planet, and they turn to coins on the way.
pub fn siphon(list: &mut DrawList, boss_at: Vec2, target_at: Vec2, target_radius: f32, fade: f32, time: f32) {
    let (age, strength, maw) = (1.0 - unit(fade), through(fade, 0.0, 0.35), boss_at + CORE_AT);
    let (reach, way) = (target_at - maw, (target_at - maw).normalize_or_zero());
    let width = |out: f32| 4.0 + (target_radius + 1.0) * out;
    let place = |out: f32, side: f32| maw + reach * out + way.perp() * width(out) * side;
    list.layer(Layer::Ground);
    list.glow(target_at, target_radius * 3.0, AMBER.faded(strength));
    ray(list, maw, angle_of(way), vec2(reach.length() * 1.3, width(1.3) * 2.0), AMBER.faded(0.6 * strength));
    for side in [-1.0, 1.0] {
        list.line(place(0.0, side), place(1.0, side), 1.5, YELLOW.faded(strength));
    }
    list.layer(Layer::Effects);
    for hoop in 0..7 {
        let out = ((hoop as f32 - time * 9.0) / 7.0).rem_euclid(1.0);
        let gulp = list.add(Sprite::SHOCKWAVE, place(out, 0.0)).size(vec2(0.8, 2.1) * width(out));
        gulp.angle(angle_of(way)).tint(YELLOW.faded(0.8 * strength)).additive();
    }
    list.ring(target_at, target_radius + 2.0 + 9.0 * (1.0 - age), 2.0, YELLOW.faded(strength));
    for ship in 0..26 {
        let start = ship as f32 / 26.0 * 0.55 - 0.1;
        let flight = through(age, start, start + 0.52);
        if flight > 0.0 && flight < 1.0 {
            let at = place(
                1.0 - flight * (0.4 + 0.6 * flight),
                0.85 * libm::sinf(ship as f32 * 2.4 + flight * 6.0),
            );
            if flight < 0.72 {
                list.add(CAPTIVE, at).angle(ship as f32 + flight * 9.0).tint(BLUSH);
            } else {
                list.add(COIN.frame(ship), at);
            }
        }
    }
}

/// The Snuffer's beam of darkness, which eclipses the planet that it strikes.
pub fn lance(list: &mut DrawList, boss_at: Vec2, target_at: Vec2, target_radius: f32, fade: f32, time: f32) {
    let (age, strength) = (1.0 - unit(fade), through(fade, 0.0, 0.4));
    let way = (target_at - boss_at).normalize_or_zero();
    let (from, girth) = (boss_at + way * RIM, eased(unit(fade)) * (13.0 + libm::sinf(time * 40.0)));
    list.layer(Layer::Effects);
    list.line(from, target_at, girth * 2.4, PURPLE.faded(0.4)).additive();
    list.glow(target_at, target_radius * 3.6, PINK.faded(strength));
    for spike in 0..14 {
        let (out, roll) = (heading(spike as f32 * TAU / 14.0), scatter(spike, 0, 69));
        let near = target_radius + (8.0 + 24.0 * roll) * eased(age);
        let far = near + (8.0 + 14.0 * roll) * (1.0 - age);
        list.line(target_at + out * near, target_at + out * far, 2.0, BLUSH.faded(strength));
    }
    for (edge, colour) in [(3.0, PINK), (1.5, WHITE), (0.0, INK)] {
        list.line(from, target_at, girth + 2.0 * edge * strength, colour.faded(strength * 3.0));
        list.disc(from, girth * 0.8 + edge * strength, colour.faded(strength * 3.0));
        if edge > 0.0 {
            list.ring(target_at, target_radius + 2.0 + edge / 2.0, edge, colour.faded(strength));
        }
    }
    list.disc(target_at, target_radius + 2.0, INK.faded(strength));
    let (end, jolt) = (target_at - way * target_radius, (time * 14.0) as i32);
    for (seed, colour) in [(70, PURPLE), (71, BLUSH)] {
        let kink = |step| {
            from.lerp(end, step as f32 / 14.0) + way.perp() * (scatter(step, jolt, seed) - 0.5) * girth * 2.4
        };
        for step in 0..14 {
            list.line(kink(step), kink(step + 1), 1.0, colour.faded(strength));
        }
    }
}

/// A wave that sweeps out to `range`, quickly because the ships there are already lost.
pub fn pulse(list: &mut DrawList, boss_at: Vec2, range: f32, fade: f32) {
    let (age, strength) = (1.0 - unit(fade), through(fade, 0.0, 0.65));
    let front = |delay: f32| RIM + (range - RIM) * eased(through(age, delay, delay + 0.35));
    list.layer(Layer::Ground);
    list.disc(boss_at, front(0.0), PINK.faded(0.2 * strength));
    list.layer(Layer::Effects);
    for (delay, colour) in [(0.3, PURPLE), (0.15, PURPLE), (0.0, PINK)] {
        let wave = list.add(Sprite::SHOCKWAVE, boss_at).size(Vec2::splat(front(delay) * 2.0));
        wave.tint(colour.faded(0.55 * strength * through(age, delay - 0.05, delay))).additive();
    }
    list.ring(boss_at, front(0.0), 7.0 * strength, PINK);
    list.ring(boss_at, front(0.0), 3.5 * strength, WHITE);
    for spark in 0..48 {
        let at = boss_at + heading(spark as f32 * 2.4) * front(0.0) * (0.6 + 0.4 * scatter(spark, 0, 72));
        let glint = Sprite::TWINKLE.frame((age * 10.0) as u32 + spark as u32);
        list.add(glint, at).tint(Colour::PLAIN.faded(strength));
    }
}
