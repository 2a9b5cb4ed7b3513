//! The sprites that code paints: the scenery, the HUD's board, the crosshair, the hunters' shirts and the logo.

use super::places;
use coinop::draw::palette::*;
use coinop::draw::{Colour, Picture, Studio, noise};
use coinop::sim::vec2;

/// The tones of each seat's shirt, from dark to light. The sheet has the first.
const PLAIDS: [[Colour; 4]; 4] = [
    [WINE, CRIMSON, RED, ORANGE],
    [NAVY, BLUE, AZURE, SKY],
    [BROWN, CLAY, AMBER, YELLOW],
    [FOREST, GREEN, LEAF, LIME],
];

pub fn paint(studio: &mut Studio) {
    places::paint(studio);
    studio.add("board", [board()]);
    studio.add("ripple", [ripple()]);
    studio.add("cursor", [crosshair(RED, 7.4)]);
    studio.add("seat-cursor", [crosshair(WHITE, 6.6)]);
    for (part, coats) in [("hunter", "hunter-coats"), ("gun", "gun-sleeves")] {
        let frames = studio.frames(part);
        studio.add(
            coats,
            PLAIDS[1..].iter().flat_map(|&plaid| frames.iter().map(move |frame| dyed(frame, plaid))),
        );
    }
    studio.add("logo", [logo(studio)]);
}

fn dyed(picture: &Picture, plaid: [Colour; 4]) -> Picture {
    picture.recoloured(|_, _, colour| {
        PLAIDS[0].iter().position(|&tone| tone == colour).map_or(colour, |tone| plaid[tone])
    })
}

fn board() -> Picture {
    Picture::from_fn(160, 32, |x, y| match y {
        0 => INK,
        1 => CLAY,
        2 | 31 => BROWN,
        _ => {
            let grain = noise(vec2(x as f32 / 40.0, y as f32 / 2.2), 4, 7);
            Colour::stepped(&[BARK.mix(INK, 0.2), BARK, BARK.mix(BROWN, 0.25)], grain * 1.8 - 0.4)
        }
    })
}

fn ripple() -> Picture {
    Picture::from_fn(48, 10, |x, y| {
        let out = vec2((x as f32 - 23.5) / 24.0, (y as f32 - 4.5) / 5.0).length();
        if (0.84..1.0).contains(&out) { WHITE.faded(0.55) } else { Colour::CLEAR }
    })
}

/// Outlined, so that it shows against snow and night alike. `inside` is the ring's inner radius.
fn crosshair(ticks: Colour, inside: f32) -> Picture {
    const REACH: i32 = 11;
    let picture = Picture::from_fn(REACH * 2 + 1, REACH * 2 + 1, |x, y| {
        let (x, y) = (x - REACH, y - REACH);
        let out = vec2(x as f32, y as f32).length();
        if out == 0.0 || (x * y == 0 && out >= 5.0) {
            ticks
        } else if (inside..8.6).contains(&out) {
            WHITE
        } else {
            Colour::CLEAR
        }
    });
    picture.outlined(INK)
}

/// The name, between a mallard caught in the sights and two ducks that got away.
fn logo(studio: &Studio) -> Picture {
    let mut logo = Picture::new(268, 60);
    logo.stamp(&sights(), 0, 0);
    logo.stamp(&studio.lettering("DUCK", [PINE, GREEN, LEAF, LIME]), 62, 0);
    logo.stamp(&studio.lettering("SHOOT", [WINE, ORANGE, AMBER, YELLOW]), 62, 27);
    for (name, frame, left, top) in
        [("mallard", 0, 9, 10), ("shelduck", 3, 190, -10), ("harlequin", 0, 224, 20)]
    {
        if let Some(duck) = studio.frames(name).get(frame) {
            logo.stamp(duck, left, top);
        }
    }
    logo
}

/// Sunrise over the water, seen through a gun sight.
fn sights() -> Picture {
    let sights = Picture::from_fn(58, 58, |x, y| {
        let at = vec2(x as f32, y as f32) - 28.5;
        match at.length() {
            19.0.. if at.abs().min_element() < 1.0 => WHITE,
            26.0.. => Colour::CLEAR,
            23.5.. => RED,
            22.5.. => INK,
            _ if y > 40 => [VIOLET, VIOLET, PINK][y as usize % 3],
            _ => Colour::dithered(&[VIOLET, PINK, ORANGE, AMBER, YELLOW], (y - 6) as f32 / 34.0, x, y),
        }
    });
    sights.outlined(INK)
}
