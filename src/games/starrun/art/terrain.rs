//! The strips that scroll along the bottom and top of each sector: a far one, and a nearer, darker one.

use super::skies::Clouds;
use coinop::draw::palette::*;
use coinop::draw::{Colour, Picture, ball_light, scatter};
use coinop::sim::vec2;

const WIDTH: i32 = 400;

/// Sets a pixel, wrapping round so that the strip has no seam.
fn plot(strip: &mut Picture, x: i32, y: i32, colour: Colour) {
    strip.set(x.rem_euclid(WIDTH), y, colour);
}

fn block(strip: &mut Picture, left: i32, top: i32, width: i32, height: i32, colour: Colour) {
    for shift in [0, WIDTH] {
        strip.fill(left - shift, top, width, height, colour);
    }
}

pub fn cloud_banks() -> [Picture; 2] {
    let haze = NAVY.mix(BLUE, 0.6);
    [
        cloud_bank(84, 1, &[haze, haze.mix(AZURE, 0.1), haze.mix(SKY, 0.17), haze.mix(ICE, 0.28)]),
        cloud_bank(48, 2, &[NAVY.mix(INK, 0.3), NAVY, NAVY.mix(BLUE, 0.35), NAVY.mix(AZURE, 0.35)]),
    ]
}

/// Rows of lit balls, each in front of the one above.
fn cloud_bank(height: i32, seed: u32, ramp: &[Colour]) -> Picture {
    let mut strip = Picture::new(WIDTH, height);
    for row in 0..height / 16 {
        for puff in 0..20 {
            let roll = |what: i32| scatter(puff, row * 4 + what, seed);
            let swell = libm::sinf((puff + row * 7) as f32 * std::f32::consts::TAU / 10.0);
            let radius = 10 + (roll(0) * 9.0) as i32;
            let centre_x = puff * 20 + (roll(1) * 14.0) as i32;
            let centre_y = 27 + row * 16 + (swell * 8.0 + roll(2) * 5.0) as i32;
            for y in (centre_y - radius).max(0)..height.min(centre_y + 30) {
                for x in -radius * 3 / 2..=radius * 3 / 2 {
                    let at = vec2(x as f32 / 1.5, (y - centre_y).min(0) as f32) / radius as f32;
                    if at.length_squared() < 1.0 {
                        let light = ball_light(at).max(0.0) * 0.5 - (y - centre_y) as f32 * 0.04 - 0.02;
                        plot(
                            &mut strip,
                            centre_x + x,
                            y,
                            Colour::banded(ramp, light, centre_x + x + WIDTH, y),
                        );
                    }
                }
            }
        }
    }
    strip
}

pub fn crags(clouds: &Clouds) -> [Picture; 2] {
    [
        crag(clouds, 84, 3, &[WINE.mix(INK, 0.35), WINE, WINE.mix(CRIMSON, 0.25).mix(BROWN, 0.25)], None),
        crag(clouds, 58, 4, &[INK, INK.mix(WINE, 0.2), INK.mix(WINE, 0.5)], Some(CRIMSON.mix(BROWN, 0.3))),
    ]
}

/// Overlapping peaks, each with a lit and a shaded face, and perhaps a `rim` of firelight.
fn crag(clouds: &Clouds, height: i32, seed: u32, ramp: &[Colour], rim: Option<Colour>) -> Picture {
    let mut strip = Picture::new(WIDTH, height);
    for peak in 0..22 {
        let roll = |what: i32| scatter(peak, what, seed);
        let (centre, top) =
            (peak * 163 + (roll(0) * 20.0) as i32, peak * height / 34 + (roll(1) * 8.0) as i32);
        for y in top..height {
            let wobble = |side: i32| (clouds.at(y * 7, peak * 31 + side) - 0.5) * 16.0;
            let spread = (y - top) as f32 * (0.55 + roll(2) * 0.6);
            let grown = ((y - top) as f32 / 8.0).min(1.0);
            let [left, ridge, right] =
                [wobble(0) * grown - spread, wobble(50) * grown, wobble(100) * grown + spread]
                    .map(|x| x as i32);
            for x in left..=right {
                let grain = clouds.at((centre + x) * 2 + peak * 40, y * 2);
                let light =
                    if x < ridge { 1.1 } else { 0.35 } - (y - top) as f32 / 70.0 + (grain - 0.5) * 0.7;
                let edge = rim.filter(|_| x == left || (x == ridge && y < top + 14));
                plot(
                    &mut strip,
                    centre + x,
                    y,
                    edge.unwrap_or(Colour::banded(ramp, light, centre + x + WIDTH, y)),
                );
            }
        }
    }
    strip
}

pub fn crystals() -> [Picture; 2] {
    [
        crystal_bed(84, 5, [PINE.mix(INK, 0.3), PINE, PINE.mix(TEAL, 0.18), PINE.mix(TEAL, 0.36)]),
        crystal_bed(54, 6, [INK, INK.mix(NAVY, 0.45), NAVY.mix(PINE, 0.5), NAVY.mix(TEAL, 0.55)]),
    ]
}

/// Leaning prisms with pointed tips, the tallest at the back.
fn crystal_bed(height: i32, seed: u32, [shade, side, face, edge]: [Colour; 4]) -> Picture {
    const PRISMS: i32 = 64;
    let mut strip = Picture::new(WIDTH, height);
    for prism in 0..PRISMS {
        let roll = |what: i32| scatter(prism, what, seed);
        let back = 1.0 - prism as f32 / PRISMS as f32;
        let tall = (height as f32 * (0.2 + 0.8 * back * back * back)) as i32;
        let (foot, half, lean) = (prism * 151 + (roll(0) * 30.0) as i32, 4 + tall / 12, roll(1) * 0.8 - 0.4);
        for up in 0..tall {
            let reach = half.min((tall - up) * 2 / 3);
            for x in -reach..=reach {
                let colour = match x {
                    _ if x == -reach || (x == -half / 3 && up > tall / 3) => edge,
                    _ if x < -half / 3 || reach < half && x < half / 3 => face,
                    _ if x < half / 2 => side,
                    _ => shade,
                };
                plot(&mut strip, foot + x + (up as f32 * lean) as i32, height - 1 - up, colour);
            }
        }
    }
    strip
}

pub fn works() -> [Picture; 2] {
    let steel = PLUM.mix(NIGHT, 0.5);
    [
        factory(88, 7, [steel.mix(INK, 0.3), steel, steel.mix(VIOLET, 0.3)], VIOLET.mix(PURPLE, 0.3)),
        factory(60, 8, [INK, INK.mix(NIGHT, 0.7), DUSK], CLAY),
    ]
}

/// Chimneys, tanks and furnaces, joined by a girder and a pipe.
fn factory(height: i32, seed: u32, paint: [Colour; 3], lamp: Colour) -> Picture {
    let [shade, wall, edge] = paint;
    let mut strip = Picture::new(WIDTH, height);
    let girder = height / 2;
    for x in 0..WIDTH {
        for y in [girder, girder + (x % 16 - 8).abs(), girder + 8] {
            plot(&mut strip, x, y, if y == girder { edge } else { wall });
        }
    }
    for plant in 0..10 {
        let roll = |what: i32, most: i32| (scatter(plant, what, seed) * most as f32) as i32;
        let (left, top) = (plant * 40 + roll(0, 10), 3 + roll(1, height / 4));
        match (plant + roll(2, 2)) % 3 {
            0 => {
                for (left, top) in [(left, top), (left + 13, top + 9)] {
                    tower(&mut strip, left, top, 9, 0, paint);
                    block(&mut strip, left - 1, top, 11, 2, edge);
                    block(&mut strip, left + 2, top + 5, 4, 1, lamp);
                }
            }
            1 => {
                tower(&mut strip, left, top + 10, 32, 14, paint);
                block(&mut strip, left + 15, top + 3, 1, 7, edge);
                block(&mut strip, left + 15, top + 2, 1, 1, lamp);
            }
            _ => {
                tower(&mut strip, left, top + 18, 28, 3, paint);
                block(&mut strip, left + 5, top + 24, 17, 8, shade);
                (0..5).for_each(|slat| block(&mut strip, left + 7 + slat * 3, top + 26, 1, 4, lamp));
            }
        }
    }
    for (row, colour) in (0..).zip([shade, edge, wall, wall, wall, shade, shade]) {
        block(&mut strip, 0, height - 11 + row, WIDTH, 1, colour);
    }
    (0..10).for_each(|flange| block(&mut strip, flange * 40, height - 12, 2, 9, edge));
    strip
}

/// An upright, banded cylinder whose shoulders are rounded by `dome`.
fn tower(strip: &mut Picture, left: i32, top: i32, width: i32, dome: i32, [shade, wall, edge]: [Colour; 3]) {
    for y in top..strip.height() {
        let rise = (dome - (y - top)).max(0);
        let inset = dome - (dome * dome - rise * rise).isqrt();
        for x in inset..width - inset {
            let colour = match x {
                _ if x == inset || y == top => edge,
                _ if x >= width - inset - width / 4 || (y - top) % 14 == 13 => shade,
                _ if x < inset + width / 4 => wall.mix(edge, 0.4),
                _ => wall,
            };
            plot(strip, left + x, y, colour);
        }
    }
}
