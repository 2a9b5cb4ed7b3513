//! A turret that rides a rail round the planet.

use super::mount::{Mount, SIZES, SUN, band};
use super::sprites::{BARREL, FLASH, RAIL, TURRET};
use coinop::palette::*;
use coinop::sim::angle_of;
use coinop::{Colour, DrawList, Layer, Picture, Sprite, Studio, heading, vec2};
use std::f32::consts::{FRAC_PI_2, TAU};

pub fn paint(studio: &mut Studio) {
    studio.add(RAIL.name(), SIZES.map(rail));
}

/// Striped as a warning.
fn rail(radius: f32) -> Picture {
    let stripes = (radius * 0.7).round();
    let rail = band(radius + 2.0, radius + 5.0, |way, out| {
        let light = 0.5 + 0.4 * way.dot(SUN);
        if (angle_of(way) / TAU * stripes + stripes + (out - radius) * 0.1).fract() < 0.5 {
            Colour::stepped(&[ORANGE, AMBER, AMBER, YELLOW], light)
        } else {
            Colour::stepped(&[DUSK, DUSK, SLATE], light)
        }
    });
    rail.outlined(INK)
}

/// The turret faces `aim`. `recoil` falls from 1 to 0 after a shot.
pub fn gun(list: &mut DrawList, mount: Mount, aim: f32, recoil: f32) {
    let (way, recoil) = (heading(aim), recoil.clamp(0.0, 1.0));
    let out = |height: f32| mount.at + way * (mount.radius + height);
    // Flipped, so that its lit side stays on top.
    let is_flipped = way.x < 0.0;
    list.add(RAIL.frame(mount.size()), mount.at);
    // Over the planet's outline, which would cut it in two.
    list.layer(Layer::Front);
    list.add(BARREL, out(7.0 - 3.0 * recoil)).angle(aim).flip_y(is_flipped);
    for (frame, tint) in [(0, Colour::PLAIN), (1, mount.main.mix(mount.light, 0.15))] {
        list.add(TURRET.frame(frame), out(2.0 - recoil)).angle(aim).flip_y(is_flipped).tint(tint);
    }
    if recoil > 0.4 {
        list.glow(out(13.0), 14.0, AMBER.faded(recoil * 0.7));
        list.add(FLASH.frame(u32::from(recoil < 0.7)), out(15.5)).angle(aim);
    }
    list.layer(Layer::Actors);
}

/// A dashed circle, `range` from the centre.
pub fn gun_range(list: &mut DrawList, mount: Mount, range: f32) {
    let dashes = (range * 0.45).clamp(8.0, 48.0) as u32;
    list.layer(Layer::Ground);
    let dash =
        list.stamp(Sprite::STROKE).size(vec2(5.0, 1.0)).tint(mount.main.mix(mount.light, 0.7).faded(0.9));
    list.extend((0..dashes).map(|place| {
        let angle = place as f32 * TAU / dashes as f32 + mount.time * 0.03;
        dash.at(mount.at + heading(angle) * range).angle(angle + FRAC_PI_2)
    }));
    list.layer(Layer::Actors);
}
