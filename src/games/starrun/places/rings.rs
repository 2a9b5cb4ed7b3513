//! Ringfall: the rings of a blue giant, a shattered moon, and the last lighthouse on the way out.

use super::brushes::{TILE, cell, grain, hazed, pick, point, ramp, tone, veil};
use super::parallax::{SHAFT, View};
use super::planet::{OPEN, Planet, TILT};
use coinop::draw::{Colour, DrawList, Easel, Picture, Point, Sprite, Studio, ball_light, scatter};
use coinop::sim::{Vec2, ease, heading, vec2};

const VISTA: Sprite = Sprite::named("rings-vista");
const MOON: Sprite = Sprite::named("rings-moon");
const LIGHTHOUSE: Sprite = Sprite::named("rings-lighthouse");
const FLOES: Sprite = Sprite::named("rings-floes");

/// How much wider the vista is than the canvas.
const PAN: i32 = 120;
const CENTRE: Vec2 = vec2(500.0, 168.0);
const RADIUS: f32 = 138.0;
const ICE: [u32; 3] = [0x121a38, 0x27375e, 0x48628a];

pub fn paint(studio: &mut Studio) {
    studio.add(VISTA.name(), [vista()]);
    studio.add(MOON.name(), [moon()]);
    studio.add(LIGHTHOUSE.name(), [lighthouse()]);
    studio.add_tile(FLOES.name(), [hazed(&floes(30, 70, 4), 0x26365c, [0.4, 0.4]), floes(56, 24, 14)]);
}

fn vista() -> Picture {
    let air = [0x080b20, 0x101f4c, 0x173a78, 0x2a629c];
    let planet = Planet::new(&air, &[0x11152f, 0x202952, 0x394a74], 4.5);
    let dust = ramp(&[0x070716, 0x12102c, 0x281c4c], 3);
    Picture::from_fn(640 + PAN, 360, |x, y| {
        planet.ink((point(x, y) - CENTRE) / RADIUS, x, y, || {
            let band = ease((y as f32 - 20.0 - x as f32 * 0.36).abs(), 110.0, 0.0);
            let level = if band > 0.0 { band * (0.5 + grain(x, y - x / 4, 90, 40, 2) * 1.5) } else { 0.0 };
            let star = ease(scatter(x, y, 1), 0.996 - band * 0.006, 1.0);
            let sky = tone(&dust, level, x, y);
            if star > 0.0 { sky.mix(Colour::hex(0x7480ac), star * scatter(x, y, 2)) } else { sky }
        })
    })
}

/// A boulder of ice, cut into faces about its high point.
fn berg(easel: &mut Easel, ice: &[Colour], (x, y): Point, size: Vec2, seed: i32) {
    let corner = |corner: i32| {
        let out = heading((corner % 7) as f32 * 0.9 + scatter(seed, corner % 7, 1) * 0.6 + seed as f32);
        (out, out * size * (0.7 + scatter(seed, corner % 7, 2) * 0.4))
    };
    let place = |at: Vec2| (x + at.x as i32, y + at.y as i32);
    let inner = |at: Vec2| place(at * 0.5 - size * 0.12);
    for face in 0..7 {
        let ((out, from), (next, to)) = (corner(face), corner(face + 1));
        let light = 0.4 - (out + next).dot(vec2(0.13, 0.19));
        easel.polygon(&[inner(from), place(from), place(to), inner(to)], |x, y| tone(ice, light, x, y));
    }
    let crown: Vec<Point> = (0..7).map(|face| inner(corner(face).1)).collect();
    easel.polygon(&crown, |column, row| tone(ice, 0.45 - (row - y) as f32 / size.y * 0.2, column, row));
}

fn floes(height: i32, count: i32, largest: i32) -> Picture {
    let (mut easel, ice) = (Easel::strip(TILE, height), ramp(&ICE, 3));
    for floe in 0..count {
        let size = largest as f32 * (0.3 + 0.7 * scatter(floe, 0, 3) * scatter(floe, 0, 3));
        let at = (floe * TILE / count + pick(floe, 1, 16), largest + pick(floe, 2, height - largest * 2));
        berg(&mut easel, &ice, at, vec2(size * 1.4, size * 0.9), floe);
    }
    easel.picture
}

/// A shepherd moon, whose trailing side is coming away to feed the rings.
fn moon() -> Picture {
    let (mut easel, ice) = (Easel::new(200, 110), ramp(&[0x121838, 0x28345e, 0x485c88], 4));
    easel.oval((52, 55), (50, 50), |at, x, y| {
        let bulge = at / (1.0 + (1.0 - at.length_squared()).sqrt()) + 1.0;
        let (plate, pit) = (cell(bulge * 4.0, 99, 2), cell(bulge * 6.0, 99, 7));
        let broken = at.x - plate.offset.x * 0.45 - at.y * 0.3;
        let crater =
            if pit.offset.length() < pit.roll * 0.45 { pit.offset.element_sum() * 0.35 - 0.08 } else { 0.0 };
        let crack = if plate.margin < 0.05 + broken * 0.14 { 0.25 } else { 0.0 };
        let light = 0.16 + ball_light(at).max(-0.1) * 0.7 + crater + grain(x, y, 16, 12, 3) * 0.25 - crack;
        if broken > 0.6 { Colour::CLEAR } else { tone(&ice, light, x, y) }
    });
    for piece in 0..30 {
        let (along, size) = (piece * piece / 9, 1.5 + 24.0 / (piece + 2) as f32);
        let at = (98 + along, 20 + pick(piece, 3, 56 - piece) + along / 8);
        berg(&mut easel, &ice[..7], at, Vec2::splat(size), piece);
    }
    easel.picture
}

fn lighthouse() -> Picture {
    let (mut easel, ice) = (Easel::new(170, 230), ramp(&ICE, 3));
    let stone = ramp(&[0x0e1230, 0x252e56, 0x4a5884], 3);
    berg(&mut easel, &ice[..5], (92, 186), vec2(36.0, 40.0), 4);
    berg(&mut easel, &ice, (84, 156), vec2(72.0, 32.0), 11);
    easel.polygon(&[(76, 40), (94, 40), (101, 140), (69, 140)], |x, y| {
        let band = if (y + (x - 85) / 3) / 16 % 2 == 0 { 0.0 } else { 0.3 };
        let is_window = (83..86).contains(&x) && y % 26 < 6;
        tone(&stone, if is_window { 0.0 } else { 0.62 - (x - 85) as f32 * 0.028 - band }, x, y)
    });
    easel.shade([77, 23, 16, 13], |x, _| if x % 5 == 2 { stone[1] } else { Colour::hex(0x4f7c9c) });
    easel.polygon(&[(73, 23), (85, 11), (97, 23)], |x, _| stone[if x < 85 { 5 } else { 2 }]);
    easel.line((85, 0), (85, 12), 1, stone[4]);
    easel.shade([70, 32, 31, 9], |x, y| {
        if y > 36 || y == 32 || x % 3 == 1 { stone[3 - y as usize / 39 * 2] } else { Colour::CLEAR }
    });
    easel.lump(
        (110, 136),
        (16, 13),
        |light, x, y| if y < 141 { tone(&stone, light, x, y) } else { Colour::CLEAR },
    );
    for (piece, (x, y, size)) in
        (0..).zip([(62, 144, 16.0), (96, 148, 19.0), (128, 147, 10.0), (24, 190, 9.0), (148, 192, 7.0)])
    {
        berg(&mut easel, &ice, (x, y), vec2(size * 1.3, size * 0.7), piece);
    }
    hazed(&easel.picture, 0x1c2a52, [0.1, 0.3])
}

pub fn draw(list: &mut DrawList, view: View) {
    let pan = PAN as f32 * (view.scroll / 9500.0).clamp(0.0, 1.0);
    list.add(VISTA, vec2(320.0 + PAN as f32 / 2.0 - pan, 180.0));
    // Dust runs round the near side of the rings, and fades before it turns away.
    for mote in 0..70 {
        let out = 1.5 + scatter(mote, 0, 5) * 2.9;
        let along = (scatter(mote, 1, 5) + (view.scroll * 0.00013 + view.time * 0.006)).rem_euclid(1.0);
        let place = |turn: f32| {
            CENTRE - vec2(pan, 0.0) + heading(TILT).rotate(heading(turn) * vec2(1.0, OPEN.x) * out * RADIUS)
        };
        let (turn, opacity) = (0.6 + along * 2.3, ease((along - 0.5).abs(), 0.5, 0.3) * 0.26);
        list.line(place(turn), place(turn + 0.035), 1.0, Colour::hex(0x7c98c4).faded(opacity));
    }
    if let Some(x) = view.landmark(3000.0, 0.12) {
        list.add(MOON, vec2(x, 84.0 + view.sway(0.2, 0.0) * 3.0));
    }
    view.strip(list, FLOES, 292.0 + view.sway(0.3, 0.0) * 2.0, 0.17, veil(0.8));
    if let Some(x) = view.landmark(6900.0, 0.22) {
        let (lamp, sweep) = (vec2(x, 109.0 + view.sway(0.4, 0.0) * 3.0), view.sway(0.5, 0.0));
        let beam = list.add(SHAFT, lamp + vec2(sweep * 150.0, 0.0)).size(vec2(64.0, sweep.abs() * 300.0));
        beam.angle(-sweep.signum() * std::f32::consts::FRAC_PI_2).tint(Colour::hex(0x1c3448)).additive();
        list.add(LIGHTHOUSE, lamp + vec2(0.0, 86.0));
        list.glow(lamp, 34.0, Colour::hex(0x1c3448));
    }
    view.mist(list, 312.0, 0.26, 6.0, Colour::hex(0x4a6490).faded(0.3));
    view.strip(list, FLOES.frame(1), 308.0 + view.sway(0.4, 2.0) * 3.0, 0.42, Colour::hex(0x9aa0bc));
}
