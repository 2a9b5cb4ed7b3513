//! The Husk: ribs and sinews against a membrane that the sun shines through, then its heart, then the sun.

use super::brushes::{TILE, cell, grain, hazed, pick, point, ramp, tone};
use super::parallax::View;
use coinop::draw::{Colour, DrawList, Easel, Picture, Sprite, Studio, ball_light, scatter};
use coinop::sim::{Vec2, ease, heading, vec2};

const MEMBRANE: Sprite = Sprite::named("husk-membrane");
const SUN: Sprite = Sprite::named("husk-sun");
const SINEW: Sprite = Sprite::named("husk-sinew");
const RIB: Sprite = Sprite::named("husk-rib");
const HEART: Sprite = Sprite::named("husk-heart");
const FRONDS: Sprite = Sprite::named("husk-fronds");

const HAZE: u32 = 0x141532;
const FLESH: [u32; 3] = [0x080a20, 0x14153a, 0x262b50];

pub fn paint(studio: &mut Studio) {
    let flesh = ramp(&FLESH, 3);
    studio.add_tile(MEMBRANE.name(), [membrane()]);
    studio.add(SUN.name(), [sun(&flesh)]);
    studio.add(SINEW.name(), [sinew(&flesh)]);
    studio.add_tile(RIB.name(), [rib()]);
    studio.add(HEART.name(), [heart(&flesh)]);
    studio.add_tile(FRONDS.name(), [fronds(&flesh)]);
}

/// At half size, since it is out of focus.
fn membrane() -> Picture {
    let shades = ramp(&[0x050819, 0x0b0f2c, 0x141634, 0x1e1f47], 4);
    Picture::from_fn(TILE / 2, 180, |x, y| {
        // The cells crowd together above and below, as on the inside of a tube.
        let down = (y - 92) as f32 / 92.0;
        let warp = vec2(grain(x * 2, y, 72, 30, 1), grain(x * 2, y, 72, 30, 6)) * 1.3;
        let cell = cell(vec2(2.0 + x as f32 / 22.5, 12.0 + down * (3.5 + down * down * 3.5)) + warp, 8, 5);
        let thin =
            ease(cell.margin, 0.0, 0.35) * (0.3 + cell.roll * 0.7) * ease(cell.offset.length(), 0.9, 0.1);
        tone(&shades, ease(down.abs(), 1.3, 0.0) * (0.52 + thin * 0.36), x, y)
    })
}

/// A vessel that forks `forks` more times.
fn vein(easel: &mut Easel, shades: &[Colour], from: Vec2, angle: f32, length: f32, forks: i32) {
    let roll = |what| scatter(from.x as i32 + forks, from.y as i32 + (angle * 9.0) as i32, what) - 0.5;
    let (to, girth) = (from + heading(angle) * length, 0.6 + (forks * forks) as f32 * 0.3);
    let bend = from + heading(angle + roll(0) * 1.3) * length * 0.5;
    let path = [from, bend, to].map(|at| at.as_ivec2().into());
    easel.limb(path, |along| girth * (1.0 - along * 0.4), |light, _, x, y| tone(shades, light, x, y));
    for side in [-1.0, 1.0].into_iter().filter(|_| forks > 0) {
        vein(easel, shades, to, angle + side * 0.5 + roll(1) * 0.6, length * 0.72, forks - 1);
    }
}

/// The sun, smothered to a dull rose.
fn sun(flesh: &[Colour]) -> Picture {
    let (mut easel, fire) = (Easel::new(224, 224), ramp(&[0x16132c, 0x2d1a3e, 0x422b5b, 0x50436e], 3));
    easel.oval((112, 112), (110, 110), |at, x, y| {
        let height = (1.0 - at.length_squared()).sqrt();
        let plate = cell((at / (1.0 + height) + 1.0) * 6.0, 99, 8);
        tone(&fire, 0.12 + height * (0.36 + ease(plate.margin, 0.0, 0.3) * (0.16 + plate.roll * 0.3)), x, y)
    });
    for root in 0..9 {
        let angle = root as f32 * 0.698;
        vein(&mut easel, &flesh[2..5], 112.0 - heading(angle) * 108.0, angle + 0.35, 29.0, 4);
    }
    hazed(&easel.picture, 0x271c3d, [0.25, 0.25])
}

fn sinew(flesh: &[Colour]) -> Picture {
    let mut easel = Easel::new(50, 360);
    for (path, girth) in [([(40, -4), (2, 150), (42, 364)], 5.0), ([(16, -4), (46, 200), (18, 364)], 13.0)] {
        let radius = |along: f32| 1.5 + girth * (along * 2.0 - 1.0) * (along * 2.0 - 1.0);
        easel.limb(path, radius, |light, _, x, y| tone(flesh, light * 0.6, x, y));
    }
    hazed(&easel.picture, 0x121330, [0.55, 0.55])
}

/// Half of a hoop. It has no point, which would look like a hazard.
fn rib() -> Picture {
    let (mut easel, bone) = (Easel::new(90, 184), ramp(&[0x101028, 0x20263c, 0x334c52], 3));
    let ink = |light: f32, along: f32, x, y| {
        tone(&bone, light * (0.6 + along * 0.4) - f32::from(along * 5.0 % 1.0 < 0.04) * 0.2, x, y)
    };
    let knuckle = |along: f32| ease((along * 5.0 % 1.0 - 0.5).abs(), 0.25, 0.5) * 2.5;
    easel.limb([(12, -8), (78, 70), (78, 184)], |along| 15.0 - along * 10.0 + knuckle(along), ink);
    hazed(&easel.picture, 0x141532, [0.2, 0.7])
}

fn heart(flesh: &[Colour]) -> Picture {
    let (mut easel, muscle) = (Easel::new(200, 360), ramp(&[0x0b0c22, 0x1e1839, 0x32305f], 4));
    let ringed = |light: f32, along: f32, x, y| {
        tone(flesh, light * (1.0 - along * 0.6) - f32::from(along * 16.0 % 1.0 < 0.16) * 0.16, x, y)
    };
    let vessels = [
        ([(80, 150), (84, 60), (16, -8)], 10.0),
        ([(130, 150), (120, 70), (184, -8)], 9.0),
        ([(96, 230), (40, 290), (54, 368)], 7.0),
        ([(116, 230), (170, 280), (150, 368)], 9.0),
        ([(100, 150), (130, 60), (96, -8)], 15.0),
    ];
    for (path, girth) in vessels {
        easel.limb(path, |along| girth * (1.1 - along * 0.3), ringed);
    }
    for lobe in [((60, 142), (28, 26)), ((142, 138), (30, 28))] {
        easel.lump(lobe.0, lobe.1, |light, x, y| {
            tone(&muscle, light * 0.85 + grain(x, y, 8, 12, 1) * 0.25, x, y)
        });
    }
    easel.shade([20, 110, 160, 170], |x, y| {
        let down = (y - 194) as f32 / 76.0;
        let at = vec2((x as f32 - 102.0 - down * 12.0) / (64.0 - down * 20.0), down);
        let fibres = || grain(x + (at.y * at.y * 30.0) as i32 + y / 2, y, 8, 60, 3) * 0.3;
        if at.length_squared() < 1.0 {
            tone(&muscle, 0.36 + ball_light(at) * 0.5 + fibres(), x, y)
        } else {
            Colour::CLEAR
        }
    });
    vein(&mut easel, &flesh[1..], point(108, 122), 1.9, 36.0, 3);
    vein(&mut easel, &flesh[1..], point(112, 124), 1.25, 42.0, 3);
    hazed(&easel.picture, HAZE, [0.25, 0.35])
}

fn fronds(flesh: &[Colour]) -> Picture {
    let mut easel = Easel::strip(TILE, 76);
    for frond in 0..30 {
        let (x, top, lean) =
            (frond * 12 + pick(frond, 0, 9), 4 + pick(frond, 1, 44), pick(frond, 2, 30) - 15);
        let radius = |along: f32| 4.5 - along * 4.0;
        easel.limb([(x, 76), (x - lean, top + 20), (x + lean, top)], radius, |light, along, x, y| {
            tone(flesh, light * (0.3 + along * 0.5), x, y)
        });
    }
    for lump in 0..24 {
        let (at, size) = ((lump * 7 % 24 * TILE / 24, 68 + pick(lump, 3, 10)), 11 + pick(lump, 4, 10));
        easel.lump(at, (size + 4, size), |light, x, y| tone(flesh, light * 0.5, x, y));
    }
    easel.picture
}

pub fn draw(list: &mut DrawList, view: View) {
    // Two soft beats and a rest.
    let phase = (view.time / 1.8).rem_euclid(1.0);
    let beat = ease((phase - 0.14).abs(), 0.14, 0.0) + 0.6 * ease((phase - 0.4).abs(), 0.16, 0.0);
    list.strip(MEMBRANE, 0.0, view.scroll * 0.04, 2.0, Colour::hex(0xe8e8f0).mix(Colour::PLAIN, beat));
    // It slows to a stop, so that it is still there for the boss.
    let away = (1.0 - view.scroll / 8800.0).max(0.0);
    let sun = vec2(330.0 + away * (300.0 + away * 1300.0), 184.0);
    if sun.x < 820.0 {
        list.glow(sun, 150.0, Colour::hex(0x694395));
        list.add(SUN, sun);
    }
    for (sinew, x) in view.scattered(0.11, 270.0, 60.0) {
        let sway = view.sway(0.5, sinew as f32) * 3.0;
        list.add(SINEW, vec2(x + sway, 180.0)).flip_y(sinew % 2 == 0).flip_x(sinew % 3 == 0);
    }
    if let Some(x) = view.landmark(2900.0, 0.17) {
        list.add(HEART, vec2(x, 180.0)).size(vec2(200.0 + beat * 9.0, 360.0 + beat * 6.0));
    }
    for (rib, x) in view.row(0.25, 230.0, 110.0) {
        let size = vec2(90.0 + view.sway(0.8, rib as f32 * 0.9) * 8.0, 184.0);
        list.add(RIB, vec2(x, 92.0)).size(size);
        list.add(RIB, vec2(x, 276.0)).size(size).flip_y(true);
    }
    view.mist(list, 296.0, 0.3, 8.0, Colour::hex(0x1c1f48).faded(0.45));
    view.ceiling(list, FRONDS, -3.0 + view.sway(0.8, 0.0) * 3.0, 0.42, Colour::hex(0xc8c0d0));
    view.strip(list, FRONDS, 287.0 - view.sway(0.8, 0.0) * 3.0, 0.42, Colour::PLAIN);
}
