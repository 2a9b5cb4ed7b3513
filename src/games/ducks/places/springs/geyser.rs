//! The geysers of Kettle Springs, which the stage draws in front of the birds.

use super::super::brushes::wave;
use coinop::draw::palette::*;
use coinop::draw::{Colour, Easel, Picture, Studio, ball_light, noise, scatter};
use coinop::sim::{heading, vec2};
use std::f32::consts::TAU;

const WIDTH: i32 = 68;
const HEIGHT: i32 = 240;
/// The width that stops shots, and so must hide what is behind it.
const CORE: i32 = 52;
const FRAMES: i32 = 4;
/// How far the water climbs before its pattern repeats.
const LAP: i32 = 48;

pub fn paint(studio: &mut Studio) {
    studio.add("geyser", (0..FRAMES).map(geyser));
    studio.add("geyser-crown", (0..FRAMES).map(crown));
    studio.add("geyser-cone", [cone()]);
}

fn water() -> [Colour; 6] {
    [AZURE.mix(BLUE, 0.3), AZURE.mix(SKY, 0.3), SKY.mix(AZURE, 0.2), SKY.mix(ICE, 0.35), ICE, WHITE]
}

/// A ragged knot of foam. Those further right are further from the light.
fn billow(easel: &mut Easel, centre: (i32, i32), radius: i32, seed: u32) {
    let (water, side) = (water(), centre.0 as f32 / easel.picture.width() as f32);
    for puff in 0..7 {
        let place = heading(puff as f32 * 2.4 + seed as f32) * if puff == 6 { 0.1 } else { 0.55 };
        let at = (place * radius as f32).as_ivec2();
        let size = (radius as f32 * (0.36 + scatter(puff, 0, seed) * 0.24)) as i32 + 1;
        easel.oval((centre.0 + at.x, centre.1 + at.y), (size, size), |within, _, _| {
            Colour::stepped(&water[1..], 0.57 + ball_light(within) * 0.3 - place.y * 0.24 - side * 0.2)
        });
    }
}

fn geyser(frame: i32) -> Picture {
    let (mut geyser, water, risen) = (Easel::new(WIDTH, HEIGHT), water(), frame * LAP / FRAMES);
    geyser.shade([0, 0, WIDTH, HEIGHT], |x, y| {
        let (aside, along) = (x as f32 + 0.5 - WIDTH as f32 / 2.0, (y + risen) as f32 / LAP as f32);
        let fringe = noise(vec2(along * 4.0, aside.signum() + 2.0), 4, 60) * (9.0 - y as f32 / 28.0);
        let jets =
            noise(vec2(along, x as f32 / 4.5 + scatter(0, (y + risen) % LAP / 6, 66) * 0.25), 1, 61) - 0.5;
        let across = aside / (CORE as f32 / 2.0 + fringe);
        match across.abs() {
            1.0.. => Colour::CLEAR,
            0.95.. => water[usize::from(aside < 0.0)],
            _ => Colour::stepped(&water, 0.62 - (across + 0.3).abs() * 0.27 + jets * 0.8),
        }
    });
    // Foam swells as it climbs, until it fills the column.
    for ball in (0..56).rev() {
        let (roll, y) = (|what| scatter(ball % 12, what, 62), ball * LAP / 12 - risen);
        let radius = ((1.0 - y as f32 / 150.0) * (8.0 + roll(0) * 5.0)).min(12.0) as i32;
        let aside = [-1.0, 0.35, 1.0, -0.35][ball as usize % 4] * (WIDTH / 2 - radius.max(6)) as f32;
        if radius > 2 && (ball % 2 == 0 || y < 70) {
            billow(
                &mut geyser,
                (WIDTH / 2 + (aside * (1.0 - roll(1) * 0.15)) as i32, y),
                radius,
                ball as u32 % 12,
            );
        }
    }
    for drop in 0..20 {
        let (x, y) = ((scatter(drop % 4, 0, 63) * 4.0) as i32, 70 + drop * LAP / 4 + risen - LAP);
        geyser.fill([if drop % 2 == 0 { x } else { WIDTH - 1 - x }, y, 1, 3], ICE);
    }
    geyser.picture
}

/// A dome of foam that rounds off the column's square top.
fn crown(frame: i32) -> Picture {
    let mut crown = Easel::new(84, 44);
    for (x, y, radius) in [
        (42, 14, 12),
        (25, 18, 11),
        (59, 18, 11),
        (12, 27, 10),
        (72, 27, 10),
        (28, 31, 11),
        (57, 31, 11),
        (42, 29, 12),
    ] {
        let churn = (heading(frame as f32 / FRAMES as f32 * TAU + x as f32) * 1.9).as_ivec2();
        billow(&mut crown, (x + churn.x, y + churn.y), radius, x as u32);
    }
    crown.picture
}

/// Its mouth is as wide as the column, whose foot it hides.
fn cone() -> Picture {
    let mut cone = Easel::new(72, 24);
    let cream = [CLAY.mix(SLATE, 0.5), SAND.mix(STEEL, 0.5), SAND.mix(BLUSH, 0.3), SAND.mix(WHITE, 0.6)];
    let rust = [BROWN, CLAY, ORANGE.mix(CLAY, 0.3), AMBER];
    cone.oval((36, 19), (36, 5), |at, _, _| if at.length() > 0.9 { ICE.faded(0.8) } else { NAVY.faded(0.5) });
    for down in (1..14).rev() {
        cone.oval((36, 4 + down), (27 + down * down / 26, 4), |at, x, _| {
            // Dribbles of mineral run down from the lip, and spread as the cone does.
            let round = (at.x * 30.0) as i32;
            let level = 0.8 - at.x * 0.3 - down as f32 * 0.028 + wave(round, 4.0, 64) * 0.2;
            let stained = down as f32 > 9.0 + wave(x, 7.0, 65) * 6.0;
            Colour::stepped(if stained { &rust } else { &cream }, if down == 2 { level - 0.3 } else { level })
        });
    }
    for knob in 0..26 {
        let at = (heading(knob as f32 * TAU / 26.0) * vec2(24.0, 2.9) + vec2(36.5, 5.0)).as_ivec2();
        cone.lump(at.into(), (4, 2), |light, _, _| Colour::stepped(&cream, light + 0.3));
    }
    cone.oval((36, 4), (22, 2), |at, _, _| if at.y < -0.5 { AZURE } else { SKY });
    cone.picture
}
