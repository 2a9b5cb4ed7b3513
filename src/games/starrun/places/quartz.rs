//! Quartz Warren: beams of crystal across a teal gloom, a split geode, and a stone that floats.

use super::brushes::{TILE, cell, grain, hazed, pick, point, ramp, sky, tone};
use super::parallax::{SHAFT, View};
use coinop::draw::{Colour, DrawList, Easel, Picture, Point, Sprite, Studio, scatter};
use coinop::sim::{angle_of, heading, vec2};
use std::f32::consts::{FRAC_PI_2, PI, TAU};

const AIR: Sprite = Sprite::named("quartz-air");
const THICKET: Sprite = Sprite::named("quartz-thicket");
const BEAM: Sprite = Sprite::named("quartz-beam");
const GEODE: Sprite = Sprite::named("quartz-geode");
const LODESTONE: Sprite = Sprite::named("quartz-lodestone");
const CLUSTERS: Sprite = Sprite::named("quartz-clusters");

const HAZE: u32 = 0x16404e;
const TEAL: [u32; 3] = [0x0d1c32, 0x144050, 0x267072];
const VIOLET: [u32; 3] = [0x15102e, 0x302058, 0x584088];

pub fn paint(studio: &mut Studio) {
    studio.add(AIR.name(), [sky(&[0x100b24, 0x181536, 0x162a46, HAZE, 0x1a4c56, HAZE])]);
    studio.add_tile(THICKET.name(), [hazed(&clusters(104, 6, 7.0, 40), HAZE, [0.55, 0.9])]);
    studio.add(BEAM.name(), [beam(&TEAL, 15), beam(&VIOLET, 21)]);
    studio.add(GEODE.name(), [geode()]);
    studio.add(LODESTONE.name(), [lodestone()]);
    studio.add_tile(CLUSTERS.name(), [hazed(&clusters(90, 3, 11.0, 3), 0x122440, [0.1, 0.5])]);
}

/// A pointed crystal of three faces, that grows from `root` and is clearest at its tip.
fn prism(easel: &mut Easel, shades: &[Colour], root: Point, angle: f32, length: f32, half: f32) {
    let (root, along) = (point(root.0, root.1), heading(angle));
    let place = |side: f32, out: f32| (root + along.perp() * side * half + along * out).as_ivec2().into();
    let (shoulder, lit) = (length - half * 1.5, along.perp().dot(vec2(-0.8, -0.6)).signum());
    for (from, to, facing) in [(-1.0, -0.4, -lit), (-0.4, 0.45, 0.0), (0.45, 1.0, lit)] {
        let neck = |side: f32| place(side, shoulder - (1.0 - side * side) * half * 0.35);
        easel.polygon(&[place(from, 0.0), place(to, 0.0), neck(to), neck(from)], |x, y| {
            let (out, side) = ((point(x, y) - root).dot(along), (point(x, y) - root).dot(along.perp()));
            let flaw = if pick(((out + side * (facing + 0.7)) / half * 3.0) as i32, length as i32, 7) == 0 {
                0.11
            } else {
                0.0
            };
            tone(shades, 0.14 + out / length * (0.46 + facing * 0.14) + facing * 0.13 + flaw, x, y)
        });
        easel.polygon(&[neck(from), neck(to), place(0.0, length)], |x, y| {
            tone(shades, 0.74 + facing * 0.24, x, y)
        });
    }
}

fn clusters(height: i32, count: i32, girth: f32, seed: i32) -> Picture {
    let (mut easel, kinds) = (Easel::strip(TILE, height), [ramp(&VIOLET, 4), ramp(&TEAL, 4)]);
    for cluster in 0..count {
        let (middle, size) =
            (cluster * TILE / count + pick(cluster, seed, 36), 0.55 + scatter(cluster, seed, 1) * 0.45);
        for (shard, fan) in (seed..).zip([0.0, -1.0, 1.0, -2.0, 2.0, -3.0, 3.0, 0.5_f32]) {
            let roll = scatter(cluster, shard, 2);
            let length =
                height as f32 * size * if fan == 0.5 { 0.4 } else { 1.0 - fan.abs() * (0.14 + roll * 0.1) };
            let (root, angle) =
                ((middle + (fan * 11.0) as i32, height + 3), fan * 0.2 + (roll - 0.5) * 0.5 - FRAC_PI_2);
            prism(
                &mut easel,
                &kinds[cluster as usize % 2],
                root,
                angle,
                length,
                girth * (0.5 + length / height as f32 * 0.7),
            );
        }
    }
    easel.picture
}

/// A crystal that has grown from floor to ceiling.
fn beam(keys: &[u32], half: i32) -> Picture {
    let mut easel = Easel::new(half * 2, 400);
    prism(&mut easel, &ramp(keys, 4), (half, 400), -FRAC_PI_2, 450.0, half as f32);
    hazed(&hazed(&easel.picture, 0x161a3a, [0.55, 0.0]), HAZE, [0.1, 0.8])
}

/// Rind, bands of agate, and a throat of amethyst.
fn geode() -> Picture {
    let (mut easel, amethyst) = (Easel::new(180, 230), ramp(&VIOLET, 4));
    let agate = ramp(&[0x12182e, 0x1a3448, 0x25565e, 0x1a2c4c, 0x3c4a70, 0x241e4a], 2);
    easel.oval((90, 125), (90, 125), |at, x, y| {
        let (turn, lumps) = (angle_of(at) / TAU + 0.5, cell(point(x, y) / 12.0, 99, 4));
        let out = at.length() * (1.1 + grain((turn * TILE as f32) as i32, 0, 45, 1, 3) * 0.3);
        match out {
            1.0.. => Colour::CLEAR,
            0.9.. => {
                tone(&agate[..3], 0.45 - lumps.offset.element_sum() * 0.8 - at.element_sum() * 0.3, x, y)
            }
            0.62.. => agate[2 + pick((out * 58.0) as i32, 5, 9) as usize],
            _ => tone(&amethyst, out * out * 0.8 + lumps.roll * 0.14 - lumps.offset.x.signum() * 0.05, x, y),
        }
    });
    for (count, out, length, shades) in [(14, 0.44, 16.0, &amethyst[..5]), (26, 0.64, 17.0, &amethyst[..])] {
        for tooth in 0..count {
            let (angle, roll) = (tooth as f32 / count as f32 * TAU, scatter(tooth, count, 6));
            let root = (vec2(90.0, 125.0) * (1.0 + heading(angle) * out)).as_ivec2().into();
            prism(&mut easel, shades, root, angle + PI + (roll - 0.5) * 0.4, length + roll * 16.0, 7.0);
        }
    }
    hazed(&easel.picture, HAZE, [0.2, 0.55])
}

fn lodestone() -> Picture {
    let (mut easel, teal, violet) = (Easel::new(170, 240), ramp(&TEAL, 4), ramp(&VIOLET, 4));
    for (lean, length, half) in
        [(1.2, 76.0, 10.0), (0.75, 90.0, 13.0), (0.38, 108.0, 14.0), (0.0, 140.0, 24.0)]
    {
        for side in [-1.0, 1.0] {
            let shades = if lean == 0.75 { &violet } else { &teal };
            prism(&mut easel, shades, (85, 142), FRAC_PI_2 + lean * side, length * 0.68, half * 0.8);
            prism(&mut easel, shades, (85, 142), lean * side - FRAC_PI_2, length - side * lean * 9.0, half);
        }
    }
    for shard in 0..9 {
        prism(&mut easel, &violet, (85, 142), shard as f32 * 2.8, 36.0 - shard as f32, 8.0);
    }
    hazed(&easel.picture, HAZE, [0.35, 0.55])
}

pub fn draw(list: &mut DrawList, view: View) {
    list.strip(AIR, 0.0, 0.0, 1.0, Colour::PLAIN);
    view.strip(list, THICKET, 176.0, 0.05, Colour::PLAIN);
    for (beam, x) in view.scattered(0.11, 250.0, 220.0) {
        list.add(BEAM.frame(beam as u32), vec2(x, 172.0))
            .angle([0.36, -0.22, 0.2, -0.38, -0.14][beam.rem_euclid(5) as usize]);
    }
    view.ripples(list, 280.0, [0.11, 0.4], Colour::hex(0x28607c));
    for (shaft, x) in view.scattered(0.15, 560.0, 220.0) {
        let light = Colour::hex(0x102a2c).faded(0.7 + view.sway(0.5, shaft as f32 * 2.0) * 0.3);
        list.add(SHAFT, vec2(x, 140.0)).size(vec2(76.0, 300.0)).angle(-0.4).tint(light).additive();
    }
    if let Some(x) = view.landmark(2100.0, 0.2) {
        list.add(GEODE, vec2(x, 186.0));
        list.glow(vec2(x, 194.0), 54.0, Colour::hex(0x38205c).faded(0.7 + view.sway(0.9, 0.0) * 0.3));
    }
    if let Some(x) = view.landmark(6500.0, 0.2) {
        list.add(LODESTONE, vec2(x, 170.0 + view.sway(0.6, 0.0) * 6.0));
    }
    view.ceiling(list, CLUSTERS, -6.0, 0.33, Colour::hex(0xb0a8c8));
    view.strip(list, CLUSTERS, 278.0, 0.45, Colour::hex(0xd0d0e0));
}
