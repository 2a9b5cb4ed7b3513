//! The warnings before an attack. They are pink, which no side wears, and edged in ink to show on any sky.

use super::pose::{RIM, eased, unit};
use super::signs::BARB;
use coinop::palette::*;
use coinop::sim::{angle_of, through};
use coinop::{Colour, DrawList, Layer, Vec2, heading};
use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, PI, TAU};

/// A sight line that burns like a fuse towards a planet, and a reticle that closes on it.
pub fn mark(
    list: &mut DrawList,
    boss_at: Vec2,
    target_at: Vec2,
    target_radius: f32,
    progress: f32,
    time: f32,
) {
    let progress = unit(progress);
    let (colour, radius) = (alarm(progress, time), target_radius + 11.0);
    let way = (target_at - boss_at).normalize_or_zero();
    let length = (boss_at.distance(target_at) - RIM - 4.0 - radius).max(0.0);
    let along = |distance: f32| boss_at + way * (RIM + 4.0 + distance);
    list.layer(Layer::Ground);
    list.glow(target_at, radius * 2.2, PINK.faded(0.6 + 0.4 * progress));
    list.line(along(0.0), along(length), 9.0, PINK.faded(0.22)).additive();
    list.layer(Layer::Effects);
    list.line(along(0.0), along(length), 3.5, INK);
    list.line(along(0.0), along(length), 1.5, PINK);
    list.line(along(0.0), along(length * progress), 4.0, PINK);
    list.line(along(0.0), along(length * progress), 2.0, WHITE);
    for arrow in 0..48 {
        let distance = arrow as f32 * 24.0 + (time * 40.0).rem_euclid(24.0);
        if distance < length {
            list.add(BARB, along(distance)).angle(angle_of(way)).tint(colour);
        }
    }
    list.glow(along(length * progress), 12.0, BLUSH);
    countdown(list, target_at, radius, progress);
    for corner in 0..4 {
        let angle = corner as f32 * FRAC_PI_2 + FRAC_PI_4 + (1.0 - eased(progress)) * FRAC_PI_2;
        let tip = target_at + heading(angle) * (radius + 13.0 + 18.0 * (1.0 - progress));
        for (thickness, colour) in [(5.0, INK), (3.0, colour)] {
            for side in [-FRAC_PI_4, FRAC_PI_4] {
                let arm = heading(angle + PI + side);
                list.line(
                    tip - arm * thickness / 2.0,
                    tip + arm * (10.0 + thickness / 2.0),
                    thickness,
                    colour,
                );
            }
        }
    }
}

/// The edge of the danger, and a tide that reaches it when time is up.
pub fn pulse_warning(list: &mut DrawList, boss_at: Vec2, range: f32, progress: f32, time: f32) {
    let progress = unit(progress);
    let tide = RIM + (range - RIM) * progress;
    list.layer(Layer::Ground);
    list.disc(boss_at, range, PINK.faded(0.1));
    list.disc(boss_at, tide, PINK.faded(0.16));
    list.ring(boss_at, tide, 1.0, PINK.faded(0.4));
    list.layer(Layer::Effects);
    countdown(list, boss_at, range, progress);
    for arrow in 0..20 {
        let angle = (arrow as f32 + 0.5) * TAU / 20.0 - FRAC_PI_2;
        let out = range - 11.0 + 2.0 * libm::sinf(time * 6.0);
        list.add(BARB, boss_at + heading(angle) * out).angle(angle).tint(alarm(progress, time));
    }
}

/// It throbs towards white, harder near the end, and under three times a second.
fn alarm(progress: f32, time: f32) -> Colour {
    PINK.mix(WHITE, (0.5 + 0.5 * libm::sinf(time * 15.0)) * (0.25 + 0.75 * through(progress, 0.6, 0.8)))
}

/// A ring in five parts that drains, a part to each second.
fn countdown(list: &mut DrawList, centre: Vec2, radius: f32, progress: f32) {
    list.ring(centre, radius, 7.0, INK);
    list.ring(centre, radius, 1.5, PINK);
    list.arc(centre, radius, 5.0, 1.0 - progress, PINK);
    list.arc(centre, radius, 3.0, 1.0 - progress, WHITE);
    for notch in 0..5 {
        let way = heading(notch as f32 * TAU / 5.0 - FRAC_PI_2);
        list.line(centre + way * (radius - 3.0), centre + way * (radius + 3.0), 2.0, INK);
    }
}
