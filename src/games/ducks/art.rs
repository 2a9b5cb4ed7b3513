//! The sprites that code paints: the scenery, the HUD's board, the crosshair and the logo.

use super::scenes;
use crate::draw::palette::*;
use crate::draw::{Colour, Picture, Studio, noise};
use crate::sim::vec2;

pub fn paint(studio: &mut Studio) {
    scenes::paint(studio);
    studio.add("board", [board()]);
    studio.add("ripple", [ripple()]);
    studio.add("cursor", [crosshair(11, WHITE, RED)]);
    studio.add("logo", [logo(studio)]);
}

fn board() -> Picture {
    Picture::from_fn(160, 32, |x, y| match y {
        0 => INK,
        1 => CLAY,
        2 | 31 => BROWN,
        _ => {
            let grain = noise(vec2(x as f32 / 40.0, y as f32 / 2.2), 4, 7);
            scenes::shade(&[BARK.mix(INK, 0.2), BARK, BARK.mix(BROWN, 0.25)], grain * 1.8 - 0.4)
        }
    })
}

fn ripple() -> Picture {
    Picture::from_fn(48, 10, |x, y| {
        let out = vec2((x as f32 - 23.5) / 24.0, (y as f32 - 4.5) / 5.0).length();
        if (0.84..1.0).contains(&out) { WHITE.faded(0.55) } else { Colour::CLEAR }
    })
}

/// Outlined, so that it shows against snow and night alike.
fn crosshair(reach: i32, ring: Colour, hairs: Colour) -> Picture {
    let picture = Picture::from_fn(reach * 2 + 1, reach * 2 + 1, |x, y| {
        let (x, y) = (x - reach, y - reach);
        let out = vec2(x as f32, y as f32).length();
        if out == 0.0 || (x * y == 0 && out >= 5.0) {
            hairs
        } else if (out - (reach - 3) as f32).abs() < 0.6 {
            ring
        } else {
            Colour::CLEAR
        }
    });
    picture.outlined(INK)
}

/// A mallard bursts out between the two words, through the sights and past a setting sun.
fn logo(studio: &Studio) -> Picture {
    const EMBLEM: i32 = 60;
    let duck = studio.lettering("DUCK", [PINE, GREEN, LEAF, LIME]);
    let shoot = studio.lettering("SHOOT", [WINE, ORANGE, AMBER, YELLOW]);
    let emblem = Picture::from_fn(EMBLEM - 2, EMBLEM - 2, |x, y| {
        let at = vec2(x as f32, y as f32) - 28.5;
        match at.length() {
            out if at.abs().min_element() < 1.0 && out > 19.0 => WHITE,
            26.0.. => Colour::CLEAR,
            23.5.. => RED,
            22.5.. => INK,
            _ if y > 40 => [VIOLET, VIOLET, PINK][y as usize % 3],
            _ => Colour::dithered(&[VIOLET, PINK, ORANGE, AMBER, YELLOW], (y - 6) as f32 / 34.0, x, y),
        }
    });
    let mut logo = Picture::new(duck.width() + EMBLEM + shoot.width() - 4, EMBLEM);
    logo.stamp(&duck, 0, 14);
    logo.stamp(&shoot, duck.width() + EMBLEM - 4, 14);
    logo.stamp(&emblem.outlined(INK), duck.width() - 2, 0);
    if let Some(mallard) = studio.frames("mallard").first() {
        logo.stamp(mallard, duck.width() + (EMBLEM - mallard.width()) / 2, 10);
    }
    logo
}
