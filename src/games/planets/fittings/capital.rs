//! A wreath of golden laurel.

use super::mount::{Mount, SIZES, SUN, band};
use super::sprites::WREATH;
use coinop::draw::Easel;
use coinop::palette::*;
use coinop::{Colour, DrawList, Picture, Sprite, Studio, Vec2, heading, vec2};
use std::f32::consts::FRAC_PI_2;

/// How far each bough climbs from the bottom, in radians.
const CLIMB: f32 = 2.05;
/// How far out from the rim the boughs lie.
const STEM: f32 = 2.5;

pub fn paint(studio: &mut Studio) {
    studio.add(WREATH.name(), SIZES.map(wreath));
}

fn wreath(radius: f32) -> Picture {
    let (middle, stem) = (radius + 10.0, radius + STEM);
    let mut easel = Easel::new(2 * middle as i32, 2 * middle as i32);
    let bough = band(stem - 0.5, stem + 0.5, |way, _| if way.y > -0.4 { CLAY } else { Colour::CLEAR });
    let margin = (middle - stem - 0.5) as i32;
    easel.picture.stamp(&bough, margin, margin);
    let pairs = (stem * CLIMB / 6.0) as i32;
    for side in [-1.0, 1.0] {
        let mirrored = |angle: f32| heading(angle) * vec2(side, 1.0);
        for pair in (0..=pairs).rev() {
            let angle = FRAC_PI_2 - 0.2 - (CLIMB - 0.2) * pair as f32 / pairs as f32;
            let root = mirrored(angle) * stem + middle;
            leaf(&mut easel, root, mirrored(angle - FRAC_PI_2 - 0.35), 6.5);
            leaf(&mut easel, root, mirrored(angle - FRAC_PI_2 + 0.7), 7.5);
        }
    }
    easel.picture.outlined(INK)
}

/// Its dark edge parts it from the leaf beneath.
fn leaf(easel: &mut Easel, root: Vec2, way: Vec2, length: f32) {
    let corner = (root + way * length / 2.0 - 5.0).as_ivec2();
    easel.shade([corner.x, corner.y, 11, 11], |x, y| {
        let at = vec2(x as f32, y as f32) + 0.5 - root;
        let (along, across) = (at.dot(way) / length, at.dot(way.perp()));
        match across.abs() - 6.4 * along * (1.0 - along) {
            ..0.0 => Colour::stepped(
                &[SAND, AMBER, YELLOW],
                0.2 + 0.6 * along + 0.3 * across * way.perp().dot(SUN),
            ),
            ..0.6 if along < 0.85 => BROWN,
            _ => Colour::CLEAR,
        }
    });
}

/// Draw it after a fortress.
pub fn capital(list: &mut DrawList, mount: Mount) {
    list.add(WREATH.frame(mount.size()), mount.at);
    // A glint climbs one bough, and then the other.
    let round = (mount.time * 0.4).rem_euclid(2.0);
    let (side, along) = (if round < 1.0 { -1.0 } else { 1.0 }, round.fract());
    let way = heading(FRAC_PI_2 + side * along * (CLIMB + 0.2));
    let glint = WHITE.faded(4.0 * along * (1.0 - along));
    list.add(Sprite::TWINKLE, mount.at + way * (mount.radius + STEM + 2.0)).tint(glint);
}
