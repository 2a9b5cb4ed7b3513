//! The near quay, and the fishing gear that is left about on it.

use coinop::draw::palette::*;
use coinop::draw::{Colour, Easel, Picture, noise, scatter};
use coinop::sim::{Vec2, vec2};
use std::f32::consts::FRAC_PI_2;

const TIMBER: [Colour; 4] = [BARK, BROWN, CLAY, SAND];

/// A tile of weathered decking, behind a kerb. The planks widen as they come nearer.
pub fn planks() -> Picture {
    const WIDTH: i32 = 320;
    const SEAMS: [i32; 9] = [3, 9, 13, 18, 24, 31, 40, 51, 64];
    let wood = [BARK, BROWN, BROWN.mix(CLAY, 0.5), CLAY, CLAY.mix(SAND, 0.5), SAND]
        .map(|wood| wood.mix(STEEL, 0.26));
    let mut deck = Easel::new(WIDTH, 64);
    for (row, seams) in (0..).zip(SEAMS.windows(2)) {
        deck.shade([0, seams[0], WIDTH, seams[1] - seams[0]], |x, y| {
            let (along, down) = ((x + row * 47) % WIDTH, y - seams[0]);
            let grain = noise(vec2(x as f32 / 20.0, y as f32 * 0.9), WIDTH / 20, 2) * 0.4;
            let level = 0.34 + scatter(along / 80, row, 1) * 0.2 + grain - row as f32 * 0.025;
            match (along % 80, down) {
                _ if y == seams[1] - 1 => wood[0],
                (0, _) | (3 | 77, 2) => wood[0],
                (_, 0) => Colour::stepped(&wood, level + if row == 0 { 0.5 } else { 0.16 }),
                (_, 2..) if row == 0 => Colour::stepped(&wood, level - 0.26),
                _ => Colour::stepped(&wood, level),
            }
        });
    }
    deck.picture
}

/// An iron bollard, perhaps with a rope coiled beside it.
pub fn bollard(has_rope: bool) -> Picture {
    let (mut bollard, iron) = (Easel::new(38, 20), [NIGHT, DUSK, SLATE, STEEL]);
    bollard.shade([1, 17, 16, 3], |x, y| {
        Colour::stepped(&iron, if y == 17 { 0.7 } else { 0.5 } - x as f32 * 0.02)
    });
    bollard.shade([4, 5, 10, 13], |x, y| {
        Colour::stepped(&iron, if y < 8 { 0.1 } else { 0.9 - (x - 5).abs() as f32 * 0.1 })
    });
    bollard.lump((9, 4), (8, 4), |light, _, _| Colour::stepped(&iron, light + 0.2));
    if !has_rope {
        return on_deck(&bollard.picture);
    }
    let rope = |light: f32, _, x: i32, y: i32| {
        Colour::stepped(&TIMBER[1..], light + 0.3 - ((x + y) % 3 / 2) as f32 * 0.4)
    };
    for path in [[(3, 10), (9, 13), (14, 10)], [(3, 13), (9, 16), (14, 13)], [(14, 13), (17, 19), (24, 17)]] {
        bollard.limb(path, |_| 0.7, rope);
    }
    for y in [17, 15, 13] {
        bollard.oval((29, y), (8, 3), |at, x, y| match at.length() {
            0.5.. => rope(0.5 - at.y * 0.4, 0.0, x, y),
            _ => BARK,
        });
    }
    on_deck(&bollard.picture)
}

/// Outlines some gear, and lays its shadow on the planks.
fn on_deck(gear: &Picture) -> Picture {
    let gear = gear.outlined(BARK.mix(INK, 0.5));
    let mut deck = Picture::from_fn(gear.width() + 4, gear.height() + 1, |x, y| {
        let shaded =
            y >= gear.height() - 3 && (0..5).any(|back| !gear.get(x - back, gear.height() - 3).is_clear());
        if shaded { INK.faded(0.3) } else { Colour::CLEAR }
    });
    deck.stamp(&gear, 0, 0);
    deck
}

/// A stack of lobster pots, and a barrel.
pub fn pots() -> Picture {
    let mut stack = Easel::new(122, 57);
    let twines = [TEAL.mix(SKY, 0.3), SAND, ORANGE.mix(CLAY, 0.4)];
    for (n, (left, top)) in [(0, 38), (31, 38), (62, 38), (8, 19), (40, 19), (20, 0)].into_iter().enumerate()
    {
        stack.picture.stamp(&pot(twines[(n + n / 3) % 3], n == 4), left, top);
    }
    barrel(&mut stack, 108, 57);
    on_deck(&stack.picture)
}

fn pot(twine: Colour, has_lobster: bool) -> Picture {
    let mut pot = Easel::new(30, 19);
    let arch = |at: Vec2| at.length() > 0.8;
    let mesh = |x: i32, y: i32| (x + y) % 4 == 0 || (x - y) % 4 == 0;
    let netting = |x, y| if mesh(x, y) { twine.mix(NIGHT, y as f32 / 26.0) } else { NIGHT.mix(twine, 0.12) };
    pot.oval(
        (8, 16),
        (8, 16),
        |at, x, y| if arch(at) { SAND.mix(CLAY, y as f32 / 16.0) } else { netting(x, y) },
    );
    pot.shade([8, 1, 14, 16], netting);
    pot.fill([8, 0, 14, 1], SAND);
    pot.limb([(15, 0), (8, 2), (8, 16)], |_| 0.5, |_, _, _, _| CLAY);
    pot.oval(
        (22, 16),
        (8, 16),
        |at, x, y| if arch(at) { CLAY.mix(BROWN, at.x) } else { netting(x, y).mix(INK, 0.3) },
    );
    pot.oval((22, 11), (3, 3), |_, _, _| INK);
    pot.shade([0, 16, 30, 3], |x, y| TIMBER[(19 - y) as usize - usize::from(x > 14)]);
    if has_lobster {
        pot.line((22, 11), (25, 8), 2, CRIMSON);
        pot.fill([25, 4, 5, 5], RED);
        pot.fill([27, 4, 1, 3], INK);
    }
    pot.picture
}

pub fn barrel(easel: &mut Easel, x: i32, foot: i32) {
    for down in 0..24 {
        let half = 9 + down * (23 - down) / 56;
        easel.shade([x - half, foot - 24 + down, half * 2, 1], |column, _| {
            let across = (column - x) as f32 / half as f32;
            let light = 0.85 - (across + 0.5).abs() * 0.42;
            match down {
                4 | 5 | 18 | 19 => Colour::stepped(&[NIGHT, DUSK, SLATE, STEEL], light),
                _ => Colour::stepped(
                    &TIMBER,
                    light - if ((across + 1.0) * 3.0).fract() < 0.2 { 0.26 } else { 0.0 },
                ),
            }
        });
    }
    easel.oval((x, foot - 24), (9, 2), |at, _, _| if at.length() > 0.75 { SAND } else { BROWN });
}

/// One of four frames of a net that dries in the breeze, over boxes of herring.
pub fn nets(frame: i32) -> Picture {
    let (mut frames, mut gear) = (Easel::new(144, 76), Easel::new(144, 76));
    for (foot, top) in [(44, 48), (136, 132)] {
        frames.limb(
            [(foot, 75), (foot, 40), (top, 1)],
            |_| 1.8,
            |light, _, _, _| Colour::stepped(&TIMBER, light),
        );
    }
    frames.limb(
        [(38, 8), (90, 12), (142, 7)],
        |_| 1.2,
        |light, _, _, _| Colour::stepped(&TIMBER, light + 0.1),
    );
    for (left, top) in [(0, 64), (52, 64)] {
        fish_box(&mut gear, left, top);
    }
    barrel(&mut gear, 122, 76);
    let mut rack = Easel::new(150, 79);
    rack.picture.stamp(&on_deck(&frames.picture), 0, 0);
    for x in 52..131 {
        let swag = libm::sinf((x - 52) as f32 * 0.12).abs();
        let breeze = libm::sinf(x as f32 * 0.07 - frame as f32 * FRAC_PI_2);
        let hem = 44 + (swag * 13.0 + breeze * 1.4) as i32 + (x - 52) / 12;
        rack.shade([x, 10, 1, hem - 10], |x, y| {
            let row = y - (breeze * 1.4 * (y - 10) as f32 / 40.0).round() as i32;
            match (x + row) % 6 == 0 || (x - row) % 6 == 0 {
                true => {
                    Colour::stepped(&[CLAY, SAND.mix(CLAY, 0.4), SAND, SAND.mix(YELLOW, 0.4)], swag * 0.9)
                }
                false => PINE.faded(0.75 - (swag * 3.0).floor() * 0.16),
            }
        });
        rack.fill([x, hem - 1, 1, 2], CLAY);
        if x % 9 == 2 {
            rack.shade([x - 3, hem - 1, 4, 3], |_, y| if y < hem { AMBER } else { ORANGE.mix(CLAY, 0.4) });
        }
    }
    rack.picture.stamp(&on_deck(&gear.picture), 0, 0);
    rack.picture
}

fn fish_box(easel: &mut Easel, left: i32, top: i32) {
    // Tails up, since that is the end of a fish that shows at this size.
    for fish in 0..4 {
        let (x, y) = (left + 4 + fish * 7, top - 5 + fish % 2 * 2);
        easel.oval((x, y + 6), (3, 6), |at, _, _| if at.x > 0.0 { AZURE.mix(SLATE, 0.5) } else { SILVER });
        easel.line((x - 1, y), (x - 3, y - 2), 1, SILVER);
        easel.line((x, y), (x + 2, y - 2), 1, STEEL);
    }
    easel.shade([left, top + 1, 29, 11], |x, y| match (x - left, y - top) {
        (0..3, _) | (_, 1) => SAND,
        (26.., _) => BROWN,
        (_, 6 | 11) | (12..17, 3) => BARK,
        _ => CLAY.mix(SAND, (scatter(x / 5, y, 4) * 2.0).floor() * 0.25),
    });
}
