//! A lighthouse, on the shoulder that the other fittings can best spare.

use super::mount::Mount;
use super::sprites::{BEAM, LIGHTHOUSE};
use coinop::palette::*;
use coinop::{Colour, DrawList, Layer, Picture, Sprite, Studio, heading, vec2};
use std::f32::consts::PI;

const REACH: i32 = 64;
const SPREAD: i32 = 11;

pub fn paint(studio: &mut Studio) {
    let shades = [0.0, 0.2, 0.4, 0.6, 0.8].map(|opacity| Colour::PLAIN.faded(opacity));
    let beam = Picture::from_fn(REACH, 2 * SPREAD, |x, y| {
        let along = x as f32 / REACH as f32;
        let across = ((y - SPREAD) as f32 + 0.5).abs() / (1.5 + along * (SPREAD as f32 - 1.5));
        Colour::dithered(&shades, (1.0 - along) * ((1.0 - across) * 3.0).min(1.0), x, y)
    });
    studio.add(BEAM.name(), [beam]);
}

/// Draw it after any other fitting.
pub fn beacon(list: &mut DrawList, mount: Mount, is_lit: bool) {
    let tower = vec2(-(mount.radius * 0.75).round() - 3.5, -(mount.radius * 0.6).round() - 5.0);
    let lamp = mount.at + tower - vec2(0.0, 5.0);
    let pulse = 0.5 + 0.5 * libm::sinf(mount.time * 2.5);
    if is_lit {
        // Beneath the planets, so that no number is washed out.
        list.layer(Layer::Ground);
        for angle in [mount.time * 0.8, mount.time * 0.8 + PI] {
            let beam = list.add(BEAM, lamp + heading(angle) * REACH as f32 / 2.0).angle(angle);
            beam.tint(YELLOW.mix(mount.light, 0.3).faded(0.8)).additive();
        }
    }
    list.layer(Layer::Front);
    mount.fix(list, LIGHTHOUSE.frame(u32::from(is_lit)), tower);
    if is_lit {
        list.glow(lamp, 11.0 + 2.0 * pulse, AMBER.faded(0.7));
        list.add(Sprite::TWINKLE.frame(u32::from(pulse > 0.5)), lamp).tint(WHITE);
    } else {
        // An ember, so that the goal still catches the eye.
        list.glow(lamp, 8.0, AMBER.faded(0.1 + 0.4 * pulse));
    }
    list.layer(Layer::Actors);
}
