//! A curtain wall with a tower at each corner.

use super::mount::{Mount, SIZES, SUN, band};
use super::sprites::{PENNANT, TOWER, WALL};
use coinop::palette::*;
use coinop::sim::angle_of;
use coinop::{Colour, DrawList, Picture, Sprite, Studio, Vec2, vec2};
use std::f32::consts::TAU;

pub fn paint(studio: &mut Studio) {
    studio.add(WALL.name(), SIZES.map(wall));
}

fn wall(radius: f32) -> Picture {
    // A multiple of four, so that every side is alike.
    let merlons = (radius * 0.25 + 1.2).round() * 4.0;
    let wall = band(radius + 1.0, radius + 6.0, |way, out| {
        let along = (angle_of(way) / TAU * merlons + merlons + 0.29).fract();
        let relief = match out - radius {
            4.0.. if along > 0.58 => return Colour::CLEAR,
            4.0.. => 0.2,
            3.0.. if along > 0.58 => -0.15,
            3.0.. => 0.1,
            _ => -0.1,
        };
        Colour::stepped(&[DUSK, SLATE, STEEL, SILVER, WHITE], 0.52 + 0.2 * way.dot(SUN) + relief)
    });
    wall.outlined(INK)
}

/// `struck` falls from 1 to 0 after a hit.
pub fn fortress(list: &mut DrawList, mount: Mount, struck: f32) {
    // A siege lands blow upon blow, so the stone never goes wholly white.
    let flash = struck * 0.4;
    let stone = Colour::PLAIN.mix(mount.light, 0.25);
    list.add(WALL.frame(mount.size()), mount.at).tint(stone).flash(flash);
    let corner = (mount.radius * 0.707 + 3.5).round() + 0.5;
    for side in [-1.0, 1.0] {
        let (upper, lower) = (vec2(side * corner, 1.0 - corner), vec2(side * corner, corner - 2.0));
        let flutter = (mount.time * 5.0 + side + 1.0) as u32;
        mount
            .fix(list, PENNANT.frame(flutter), upper + vec2(2.0, -7.5))
            .tint(mount.main.mix(mount.light, 0.2));
        for tower in [upper, lower] {
            mount.fix(list, TOWER, tower).tint(stone).flash(flash);
        }
    }
    if struck > 0.0 {
        let size = Vec2::splat(2.0 * (mount.radius + 11.0 - 3.0 * struck));
        list.add(Sprite::SHOCKWAVE, mount.at).size(size).tint(mount.light.faded(struck * 0.2)).additive();
    }
}
