//! The dead trees of Widow's Fen.

use super::super::brushes::hazed;
use coinop::draw::palette::*;
use coinop::draw::{Colour, Easel, Picture, curve, noise, scatter};
use coinop::sim::{heading, vec2};
use std::f32::consts::FRAC_PI_2;

/// A dead willow, with whips on its knuckled head and moss on its whips. At `size` 1 it is 216 pixels tall.
pub fn pollard(size: f32, seed: u32, air: Colour, haze: f32) -> Picture {
    let lichen = STEEL.mix(LEAF, 0.25);
    let wood = [
        INK,
        INK.mix(PINE, 0.6),
        PINE.mix(BARK, 0.4).mix(lichen, 0.1),
        BARK.mix(lichen, 0.32),
        BARK.mix(lichen, 0.55),
    ];
    let bark = hazed(wood, air, haze);
    let moss = hazed([0.06, 0.2, 0.38, 0.62].map(|pale| PINE.mix(lichen.mix(LIME, 0.3), pale)), air, haze);
    let mut tree = Easel::new((180.0 * size) as i32, (216.0 * size) as i32);
    let side = if seed.is_multiple_of(2) { -1.0 } else { 1.0 };
    let at = |x: f32, y: f32| (((90.0 + x * side) * size) as i32, (y * size) as i32);
    let furrowed = |light: f32, x: i32, y: i32| {
        let furrow = noise(vec2((x as f32 + y as f32 * 0.2 * side) / 3.0, y as f32 / 16.0), 64, seed) - 0.5;
        Colour::stepped(&bark, light * 0.9 + furrow * size * 1.1 - 0.02)
    };
    let whips = 7 + (size * 10.0) as i32;
    let mut perches = Vec::new();
    for whip in 0..whips {
        let (roll, fan) = (|what| scatter(whip, what, seed), whip as f32 / (whips - 1) as f32 * 2.0 - 1.0);
        let (root, length) = (vec2(6.0 + fan * 21.0, 108.0), 58.0 + roll(0) * 42.0 - fan.abs() * 8.0);
        let bend = root + heading(fan * 1.45 - FRAC_PI_2) * length * 0.55;
        let tip = bend + heading(fan * 0.55 + roll(1) * 0.6 - 0.3 - FRAC_PI_2) * length * 0.55;
        let path = [root, bend, tip].map(|point| at(point.x, point.y));
        tree.limb(
            path,
            |along| (2.2 - along * 2.6).max(0.0) * size,
            |light, _, _, _| Colour::stepped(&bark, light * 0.7 - 0.05),
        );
        if size > 0.5 {
            let fork = curve(path, 0.5 + roll(2) * 0.25);
            let twig = fork + heading(fan * 0.8 + (whip % 2) as f32 * 1.2 - 0.6 - FRAC_PI_2) * 15.0;
            tree.line(fork.as_ivec2().into(), twig.as_ivec2().into(), 1, bark[1]);
        }
        if fan.abs() > 0.6 || roll(3) < 0.3 {
            perches.push((path, 0.3 + roll(4) * 0.25));
        }
    }
    let bough = [at(2.0, 150.0), at(34.0, 150.0), at(62.0, 124.0)];
    tree.limb(bough, |along| (6.0 - along * 5.0) * size, |light, _, x, y| furrowed(light, x, y));
    perches.push((bough, 0.55));
    for (x, bend) in [(-34.0, -10.0), (30.0, 4.0)] {
        let root = [at(-4.0, 176.0), at(bend, 208.0), at(x, 214.0)];
        tree.limb(root, |along| (10.0 - along * 7.0) * size, |light, _, x, y| furrowed(light, x, y));
    }
    let waist = |along: f32| (13.0 + (along - 0.45) * (along - 0.45) * 26.0) * size;
    tree.limb([at(-2.0, 222.0), at(-12.0, 160.0), at(6.0, 112.0)], waist, |light, _, x, y| {
        furrowed(light, x, y)
    });
    let radii = |x: f32, y: f32| ((x * size) as i32 + 1, (y * size) as i32 + 1);
    for (x, y) in [(-2.0, 106.0), (15.0, 106.0), (-13.0, 113.0), (25.0, 115.0), (6.0, 115.0)] {
        tree.lump(at(x, y), radii(10.0, 9.0), furrowed);
    }
    // The largest tree's hollows make a long, mournful face.
    for (x, y, wide, tall) in [(-5.0, 133.0, 3.0, 5.0), (8.0, 135.0, 3.0, 4.0), (-3.0, 160.0, 4.0, 12.0)] {
        if size > 0.9 || size > 0.5 && tall > 10.0 {
            tree.oval(at(x, y + 1.0), radii(wide + 1.0, tall + 1.0), |at, _, _| {
                bark[2 + usize::from(at.y > 0.0)]
            });
            tree.oval(at(x, y), radii(wide, tall), |_, _, _| INK);
        }
    }
    for (path, from) in perches {
        drape(&mut tree, path, from, size, &moss);
    }
    tree.picture
}

/// Hangs a beard of moss on a branch, starting `from` of the way along it.
fn drape(tree: &mut Easel, branch: [(i32, i32); 3], from: f32, size: f32, moss: &[Colour]) {
    for strand in 0..24 {
        let across = strand as f32 / 23.0;
        let top = curve(branch, from + across * 0.24).as_ivec2();
        let length = (8.0 + across * (1.0 - across) * 130.0) * size * (0.3 + scatter(top.x, 0, 6) * 0.8);
        tree.shade([top.x, top.y, 1, length as i32], |x, y| {
            Colour::stepped(
                moss,
                0.75 - (y - top.y) as f32 / length * 0.6 + (scatter(x, y / 3, 7) - 0.5) * 0.5,
            )
        });
    }
}
