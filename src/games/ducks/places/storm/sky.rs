//! The clouds over Thunder Tarn, and the lightning that the stage draws from them.

use super::super::brushes::wave;
use coinop::draw::palette::*;
use coinop::draw::{Colour, Easel, Picture, scatter};
use coinop::sim::{Vec2, heading, vec2};

/// Where the clouds lift off the horizon.
pub const GAP: f32 = 420.0;

/// Knots of puffs that run together. Each of `tones` is laid further from the `light` than the last, which
/// leaves a scalloped rim of it.
fn billows(easel: &mut Easel, middles: &[Vec2], radii: Vec2, light: Vec2, tones: &[Colour]) {
    for (coat, &tone) in tones.iter().enumerate() {
        let inset = (coat * (coat + 2)) as f32 * 0.035;
        for (middle, puff) in middles.iter().flat_map(|middle| (0..12).map(move |puff| (*middle, puff))) {
            let roll = |what| scatter(middle.x as i32 + puff, middle.y as i32, what);
            let (out, size) = if puff == 0 { (0.0, 0.8) } else { (0.68, 0.24 + roll(0) * 0.2) };
            let place = heading(puff as f32 * 0.571 + roll(1) * 0.4) * out * (1.0 - inset) - light * inset;
            let (at, size) =
                ((middle + place * radii).as_ivec2(), (radii * size * (1.0 - inset * 0.5)).as_ivec2());
            easel.oval(at.into(), size.into(), |_, _, _| tone);
        }
    }
}

/// Two towers of cloud on a low shelf, whose underside catches the `gold` of the gap.
pub fn thunderhead(gold: Colour) -> Picture {
    let mut sky = Easel::new(640, 208);
    let vapour = Colour::ramp::<14>(DUSK.mix(VIOLET, 0.28), STEEL.mix(PURPLE, 0.08));
    for (x, top, tiers) in [(560.0, 88.0, 4), (236.0, 34.0, 7)] {
        for tier in 0..tiers {
            let low = tier as f32 / (tiers - 1) as f32;
            let (width, knots) = (60.0 + low * low * tiers as f32 * 46.0, 2 + tier * 2 / 3);
            for place in (0..knots).rev() {
                let roll = |what| scatter(place + x as i32, tier, what);
                let across = place as f32 / (knots - 1) as f32 - 0.5;
                let at = vec2(x + across * width, top + tier as f32 * 20.0);
                let level = 0.68 - low * 0.36 - across * (0.4 - low * 0.2);
                let tones = [0.2, 0.04, -0.11].map(|lift| Colour::stepped(&vapour, level + lift));
                let at = at + vec2(roll(0) - 0.5, roll(1) - 0.5) * 18.0;
                billows(&mut sky, &[at], vec2(46.0, 35.0) * (0.8 + roll(2) * 0.4), vec2(-0.8, -1.0), &tones);
            }
        }
    }
    // The shelf is seen from below, so its far rolls are the lowest.
    for row in 0..3 {
        let (mut roll, body) = (Easel::new(640, 208), vapour[2]);
        let open = |x: f32| (1.0 - (x - GAP).abs() / 280.0).max(0.0);
        let middles: [Vec2; 13] = std::array::from_fn(|place| {
            let x = place as f32 * 58.0 - row as f32 * 23.0;
            vec2(x, 186.0 - row as f32 * 10.0 - open(x) * 16.0 + scatter(place as i32, row, 81) * 5.0)
        });
        billows(
            &mut roll,
            &middles,
            vec2(50.0, 14.0),
            Vec2::Y * 1.7,
            &[gold, gold.mix(CLAY, 0.5).mix(body, 0.4), body],
        );
        let lit = roll.picture.recoloured(|x, _, tone| {
            body.mix(tone, (open(x as f32) * 8.0).ceil() / 8.0 * (0.72 - row as f32 * 0.2))
        });
        sky.picture.stamp(&lit, 0, 0);
    }
    sky.picture
}

/// A tile of the cloud that rolls overhead. Each `layer` is further off, and hangs lower.
pub fn rolls(layer: i32) -> Picture {
    let mut rolls = Easel::strip(640, 30 + layer * 22);
    let body = DUSK.mix(PLUM, 0.3).mix(SLATE.mix(VIOLET, 0.25), 0.12 + layer as f32 * 0.36);
    let tones = [body.mix(STEEL, 0.22), body.mix(STEEL, 0.1), body];
    let middles: [Vec2; 10] = std::array::from_fn(|place| {
        vec2(place as f32 * 64.0, (layer * 19) as f32 - 10.0 + scatter(place as i32, layer, 83) * 14.0)
    });
    rolls.fill([0, 0, 640, 2 + layer * 16], body);
    billows(&mut rolls, &middles, vec2(50.0, 26.0), vec2(-0.4, 0.7), &tones);
    rolls.picture
}

/// A forked bolt, from the middle of the top edge to the middle of the bottom one.
pub fn lightning(seed: u32) -> Picture {
    const JOINTS: i32 = 20;
    let joint = |n: i32| {
        let loose = (n.min(JOINTS - n) as f32 / 3.0).min(1.0);
        let aside = wave(n, 4.0, seed * 7) * 15.0 + (scatter(n, 0, seed) - 0.2) * [9.0, -9.0][n as usize % 2];
        (44 + (aside * loose) as i32, n * 236 / JOINTS + ((scatter(n, 1, seed) - 0.5) * 9.0 * loose) as i32)
    };
    let mut bolt = Easel::new(90, 236);
    for n in 0..JOINTS {
        let girth = if n < 13 { 3 } else { 2 };
        bolt.line(joint(n), joint(n + 1), girth, WHITE);
    }
    for fork in 0..4 {
        // Each leaves from the outside of a bend, so that it doesn't tangle with the trunk.
        let side = [1, -1][(fork as usize + seed as usize) % 2];
        let mut from =
            (2 + fork * 4..6 + fork * 4).map(joint).max_by_key(|at| at.0 * side).unwrap_or_default();
        for n in 0..7 - fork {
            let roll = |what| scatter(n, fork * 2 + what, seed + 84);
            let aside = side as f32 * (5.0 + roll(0) * 6.0) * [1.0, -0.25][n as usize % 2];
            let to = ((from.0 + aside as i32).clamp(3, 83), from.1 + 4 + (roll(1) * 6.0) as i32);
            bolt.line(from, to, if n < 2 { 2 } else { 1 }, if n < 4 { WHITE } else { ICE });
            from = to;
        }
    }
    let edged = bolt.picture.outlined(SKY.mix(ICE, 0.4)).outlined(AZURE.faded(0.45));
    Picture::from_fn(90, 236, |x, y| edged.get(x + 2, y + 2))
}
