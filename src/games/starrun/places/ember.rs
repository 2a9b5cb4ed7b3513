//! Ember Deep: a cavern over a lake of cooling lava, with a fall that feeds it and the bones of an older serpent.

use super::brushes::{TILE, grain, hazed, pick, ramp, sky, tone, wobble};
use super::parallax::View;
use coinop::draw::{Colour, DrawList, Easel, Picture, Sprite, Studio, curve, noise};
use coinop::sim::{ease, vec2};

const AIR: Sprite = Sprite::named("ember-air");
const SPIRES: Sprite = Sprite::named("ember-spires");
const PILLAR: Sprite = Sprite::named("ember-pillar");
const CLIFF: Sprite = Sprite::named("ember-cliff");
const FALL: Sprite = Sprite::named("ember-fall");
const BONES: Sprite = Sprite::named("ember-bones");
const BASALT: Sprite = Sprite::named("ember-basalt");

const SHORE: f32 = 258.0;
const GLOW: u32 = 0x5a1c26;
const ROCK: [u32; 3] = [0x140a16, 0x26121f, 0x43202a];
const LAVA: [u32; 4] = [0x1a0a14, 0x38101e, 0x581a26, 0x76282c];

pub fn paint(studio: &mut Studio) {
    studio.add(AIR.name(), [sky(&[0x0e0814, 0x190b1a, 0x2a0f20, 0x441524, 0x682228, GLOW])]);
    studio.add_tile(SPIRES.name(), [spires()]);
    studio.add(PILLAR.name(), [pillar(6)]);
    studio.add_tile(CLIFF.name(), [cliff()]);
    studio.add_tile(FALL.name(), (0..12).map(fall));
    studio.add(BONES.name(), [bones()]);
    let mut basalt = Easel::strip(TILE, 76);
    columns(&mut basalt, 12, [0, TILE], |x| 28 + (wobble(x, 120, 5) * 110.0) as i32);
    studio.add_tile(BASALT.name(), [basalt.picture]);
}

fn spires() -> Picture {
    let mut easel = Easel::strip(TILE, 90);
    for (rank, shade) in (0..).zip([0x3a1222, 0x2c0f1f]) {
        for spire in 0..15 {
            let seed = spire + rank * 20;
            let (middle, height) =
                (spire * 24 + pick(seed, 0, 20), 20 + pick(seed, 1, 10) * pick(seed, 2, 8 - rank * 2));
            for down in 0..height {
                let half = 1
                    + down / 9
                    + down * down * down * 14 / (height * height * height)
                    + pick(seed, down / 5, 2);
                easel.fill([middle - half, 90 - height + down, half * 2, 1], Colour::hex(shade));
            }
        }
    }
    hazed(&easel.picture, GLOW, [0.0, 0.6])
}

/// A stalactite that has met its stalagmite. The lake lights it from below.
fn pillar(seed: u32) -> Picture {
    let (mut easel, rock) = (Easel::new(100, 270), ramp(&ROCK, 3));
    for y in 0..270 {
        let waist = (y - 135) as f32 / 135.0;
        let half = 9.0 + waist * waist * 32.0 + wobble(y / 3 * 3, 24, seed) * 13.0;
        let middle = 50.0 + wobble(y, 90, seed + 9) * 16.0;
        easel.shade([(middle - half) as i32, y, (half * 2.0) as i32, 1], |x, y| {
            let across = (x as f32 - middle) / half;
            tone(
                &rock,
                0.36 - across * 0.24 + waist * 0.2 + grain((across * 20.0) as i32, y, 8, 50, seed) * 0.6,
                x,
                y,
            )
        });
    }
    hazed(&easel.picture, 0x4c1825, [0.1, 0.8])
}

/// Six-sided columns of `width`, side by side and as high as `crest` says.
fn columns(easel: &mut Easel, width: i32, [from, to]: [i32; 2], crest: impl Fn(i32) -> i32) {
    let (rock, bottom) = (ramp(&ROCK, 3), easel.picture.height());
    for left in (from..to).step_by(width as usize) {
        let top = (crest(left) + pick(left, width, 14)).max(0);
        let (joint, shade) = (24 + pick(left, 1, 30), pick(left, 2, 3) as f32 * 0.08);
        easel.shade([left, top, width, bottom], |x, y| {
            let (across, down) = (x - left, y - top);
            let bevel = (2 - across.min(width - 1 - across)).max(0);
            let face = [0.5, 0.32, 0.32, 0.12][(across * 4 / width) as usize];
            match down {
                _ if down < bevel => Colour::CLEAR,
                _ if down < 4 - bevel => rock[5],
                _ if across == width - 1 && pick(left, 3, 4) == 0 => {
                    rock[0].mix(Colour::hex(LAVA[2]), down as f32 / 70.0)
                }
                _ if (down + bevel) % joint == 0 => rock[1],
                _ => tone(&rock, face + shade, x, y),
            }
        });
    }
}

/// Organ pipes of basalt, which climb to one side of the fall.
fn cliff() -> Picture {
    let mut easel = Easel::new(130, 290);
    columns(&mut easel, 10, [10, 130], |x| 250 - x * 5 / 2);
    easel.picture = hazed(&easel.picture, 0x4c1825, [0.15, 0.6]);
    columns(&mut easel, 14, [0, 112], |x| 266 - x * x / 52);
    hazed(&easel.picture, 0x4c1825, [0.05, 0.45])
}

/// A length of falling lava, whose copies meet end to end.
fn fall(frame: i32) -> Picture {
    let lava = ramp(&LAVA[1..], 3);
    Picture::from_fn(44, 36, |x, y| {
        let streak = noise(vec2((y - frame * 3) as f32 / 36.0, x as f32 / 4.0), 1, 4);
        let level = ease((x as f32 - 21.5).abs(), 26.0, 4.0) * (streak * 1.5 - 0.15);
        if level < 0.1 { Colour::CLEAR } else { tone(&lava, level, x, y) }
    })
}

fn bones() -> Picture {
    let (mut easel, bone) = (Easel::new(340, 196), ramp(&[0x1e0d1a, 0x3c2029, 0x5e3c3c], 3));
    let ink = |light: f32, _, x, y| tone(&bone, light, x, y);
    let spines =
        [([(268, 204), (300, 100), (326, 204)], 11, 5.0), ([(112, 50), (215, -6), (232, 208)], 22, 9.0)];
    for (spine, joints, girth) in spines {
        easel.limb(spine, |_| girth * 0.55, |_, _, _, _| bone[1]);
        for joint in 0..joints {
            let [at, next] = [0.0, 0.7].map(|part| curve(spine, (joint as f32 + part) / joints as f32));
            let (ahead, inward) = ((next - at).normalize(), (next - at).normalize().perp());
            let place =
                |down: f32, back: f32| (at + (inward * down + ahead * back) * girth).as_ivec2().into();
            if girth > 8.0 && (joint % 2 == 1 || joint > 10) {
                easel.limb(
                    [place(0.0, 0.0), place(3.0, -0.8), place(girth * 0.55, 0.8)],
                    |along| 2.6 - along * 2.0,
                    ink,
                );
            }
            easel.limb([place(0.0, 0.0), place(-1.6, 0.0), place(-2.4, 0.9)], |along| 3.6 - along * 3.4, ink);
            easel.lump(place(0.0, 0.0), ((girth * 0.7) as i32, (girth * 0.75) as i32), |light, x, y| {
                ink(light, 0.0, x, y)
            });
        }
    }
    easel.limb([(96, 46), (112, 10), (156, 4)], |along| 7.0 - along * 6.6, ink);
    for tooth in 0..7 {
        let (x, long) = (14 + tooth * 10, if tooth == 0 { 24 } else { 13 - tooth });
        easel.limb(
            [(x, 78 - tooth), (x - 1, 84 - tooth + long / 2), (x + 4, 84 - tooth + long)],
            |along| 3.0 - along * 2.8,
            ink,
        );
        let (x, y) = (34 + tooth * 9, 126 - tooth * 5);
        easel.limb([(x, y), (x - 4, y - 6), (x - 4, y - 13)], |along| 2.6 - along * 2.4, ink);
    }
    easel.limb([(108, 66), (104, 104), (28, 130)], |along| 9.0 - along * 6.0, ink);
    let skull = [
        (4, 72),
        (10, 60),
        (24, 55),
        (46, 50),
        (60, 36),
        (84, 31),
        (108, 38),
        (122, 54),
        (114, 74),
        (98, 82),
        (84, 74),
        (50, 79),
        (10, 83),
    ];
    easel.polygon(&skull, |x, y| {
        tone(&bone, 1.0 - (y - 52 + x / 4) as f32 / 56.0 + grain(x, y, 20, 8, 2) * 0.35, x, y)
    });
    for hollow in [
        [(54, 58), (80, 43), (86, 54), (72, 63)],
        [(16, 66), (28, 61), (32, 65), (22, 69)],
        [(94, 50), (108, 52), (108, 64), (98, 68)],
    ] {
        easel.polygon(&hollow, |_, _| bone[0]);
    }
    easel.limb([(48, 56), (66, 38), (90, 39)], |along| 1.5 + along * 2.0, ink);
    hazed(&easel.picture, 0x40141f, [0.15, 0.6])
}

pub fn draw(list: &mut DrawList, view: View) {
    list.strip(AIR, 0.0, 0.0, 1.0, Colour::PLAIN);
    view.strip(list, SPIRES, SHORE - 90.0, 0.05, Colour::PLAIN);
    view.ceiling(list, SPIRES, 0.0, 0.07, Colour::hex(0x90a8d8));
    view.ripples(list, SHORE, [0.06, 0.45], Colour::hex(0x74243a));
    for (pillar, x) in view.scattered(0.11, 250.0, 100.0) {
        list.add(PILLAR, vec2(x, 135.0)).flip_x(pillar % 2 == 0);
    }
    view.mist(list, 264.0, 0.13, 5.0, Colour::hex(0x7a2a2a).faded(0.55));
    if let Some(x) = view.landmark(2200.0, 0.19) {
        list.add(CLIFF, vec2(x - 64.0, 145.0));
        list.add(CLIFF, vec2(x + 64.0, 145.0)).flip_x(true);
        for length in 0..8 {
            list.add(FALL.frame((view.time * 14.0) as u32), vec2(x, 18.0 + length as f32 * 36.0));
        }
        list.glow(vec2(x, 270.0), 110.0, Colour::hex(0x280a10).faded(0.85 + view.sway(1.3, 0.0) * 0.15));
    }
    if let Some(x) = view.landmark(6400.0, 0.19) {
        list.add(BONES, vec2(x, 194.0));
    }
    view.mist(list, 292.0, 0.21, 9.0, Colour::hex(0x6a2228).faded(0.7));
    view.mist(list, 84.0, 0.26, 13.0, Colour::hex(0x34182a).faded(0.4));
    view.ceiling(list, BASALT, 0.0, 0.34, Colour::hex(0xa8a8c8));
    view.strip(list, BASALT, 286.0, 0.46, Colour::hex(0xb8b0c0));
}
