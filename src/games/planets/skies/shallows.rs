//! The shallows: reefs of teal gas, slanting light and whales.

use super::space::{self, FADE, Outlook};
use coinop::draw::{Easel, noise, scatter};
use coinop::palette::*;
use coinop::{Colour, DrawList, Picture, Sprite, Studio, Vec2, heading, vec2};
use std::f32::consts::{FRAC_PI_2, PI, TAU};

const GAS: Sprite = Sprite::named("sky-shallows");
const REEF: Sprite = Sprite::named("sky-reef");
const WHALE: Sprite = Sprite::named("sky-whale");
const STROKES: u32 = 12;

pub fn paint(studio: &mut Studio) {
    let water = space::ramp(NAVY.mix(PINE, 0.65).mix(INK, 0.35), PINE.mix(NAVY, 0.15));
    let gas = space::gas(vec2(70.0, 44.0), 21, |at, cloud| {
        // Ripples of light, as on a sea bed.
        let ripple = 1.0 - (noise(at / vec2(44.0, 17.0) + cloud * 2.0, 64, 22) - 0.5).abs() * 12.0;
        (&water, cloud.min(0.7) * (1.3 + ripple.max(0.0) * 0.35) - 0.25 - (at.y - 80.0).abs() / 400.0)
    });
    studio.add(GAS.name(), [gas]);
    studio.add_tile(REEF.name(), [reef()]);
    studio.add(WHALE.name(), (0..STROKES).map(|frame| whale(frame as f32 / STROKES as f32 * TAU)));
}

/// A bank of gas with coral on it, which thins away underneath.
fn reef() -> Picture {
    let ramp = space::ramp(PINE.mix(INK, 0.1), PINE.mix(TEAL, 0.16));
    let crest = |x: i32| 22.0 + noise(vec2(x as f32 / 160.0, 0.5), 4, 5) * 100.0;
    let mut easel = Easel::strip(640, 170);
    for plant in 0..15 {
        let roll = |what| scatter(plant, what, 23);
        let x = plant * 43 + (roll(0) * 30.0) as i32;
        let (root, colour) = (
            vec2(x as f32, crest(x) + 4.0),
            ramp[4].mix([FOREST, BLUE, TEAL][plant as usize / 2 % 3], roll(2) * 0.16),
        );
        if plant % 3 == 1 {
            for blade in -1..=1 {
                let (y, tall) = (root.y as i32, 26 + (roll(blade) * 30.0) as i32);
                let path =
                    [(x + blade * 4, y), (x + blade * 9 + 9, y - tall / 2), (x + blade * 9 - 3, y - tall)];
                let width = |along: f32| 0.6 + libm::sinf(along * PI) * 1.6;
                easel.limb(path, width, |light, _, _, _| ramp[3].mix(colour, light * 1.6));
            }
        } else {
            coral(&mut easel, root, roll(3) * 0.5 - 0.25 - FRAC_PI_2, 9.0 + roll(1) * 10.0, 4, colour);
        }
    }
    for (row, top) in [(0, 0.85), (1, 0.66), (2, 0.46)] {
        for puff in 0..30 {
            let roll = |what| scatter(puff, what, 24 + row as u32);
            let (x, radius) =
                (puff * 64 / 3 + (roll(0) * 16.0) as i32, 9 + row * 3 + (roll(1) * 12.0) as i32);
            let y = crest(x + row * 25) as i32 + 8 + row * 20 + (roll(2) * 8.0) as i32;
            easel.oval((x, y), (radius * 3 / 2, radius), |at, x, y| {
                let rim = (at + vec2(-0.08, -0.25)).length().clamp(0.75, 1.1) - 0.75;
                Colour::dithered(&ramp, top - 0.28 + rim * 0.7 - at.y.max(0.0) * 0.1, x, y)
            });
        }
    }
    easel
        .picture
        .recoloured(|x, y, colour| colour.faded((crest(x) + 62.0 - y as f32).min(170.0 - y as f32) / 55.0))
}

/// A branch that forks `forks` more times.
fn coral(easel: &mut Easel, from: Vec2, angle: f32, length: f32, forks: i32, colour: Colour) {
    let to = from + heading(angle) * length;
    let (start, end) = (from.as_ivec2().into(), to.as_ivec2());
    easel.line(start, end.into(), 1 + (forks + 1) / 2, colour);
    if forks == 0 {
        return easel.fill([end.x, end.y - 1, 2, 2], colour.mix(TEAL, 0.22));
    }
    for side in [-1.0, 1.0] {
        let roll = scatter(end.x, end.y, (side + 1.0) as u32);
        coral(
            easel,
            to,
            angle + side * (0.25 + roll * 0.35),
            length * (0.6 + roll * 0.25),
            forks - 1,
            colour,
        );
    }
}

/// Facing right, at `phase` radians through a stroke of its tail.
fn whale(phase: f32) -> Picture {
    let [dark, flank, back] = [0.5, 0.15, 0.0].map(|shade| PINE.mix(BLUE, 0.2).mix(INK, shade));
    let pale = PINE.mix(TEAL, 0.2);
    let spine = |along: f32| 26.0 + libm::sinf(phase + along * 3.5) * 7.0 * (1.0 - along) * (1.0 - along);
    let mut easel = Easel::new(136, 58);
    let (tail, flick) = (spine(0.0) as i32, (libm::cosf(phase) * -3.0) as i32);
    for side in [-1, 1] {
        let path = [(20, tail), (9, tail + side * 2), (2, tail + side * 11 + flick)];
        let width = |along: f32| 0.5 + libm::sinf(0.4 + along * 2.7) * 3.4;
        easel.limb(path, width, |light, _, _, _| if light > 0.6 { back } else { flank });
    }
    let hump = spine(0.3) as i32;
    easel.polygon(&[(46, hump - 6), (44, hump - 14), (62, hump - 9)], |_, _| back);
    easel.shade([17, 0, 118, 58], |x, y| {
        let along = (x - 17) as f32 / 118.0;
        let head = ((along - 0.68) / 0.32).max(0.0);
        let girth =
            (8.5 - 6.5 * libm::cosf((along / 0.68).min(1.0) * PI)) * (1.0 - head * head * head).sqrt();
        let down = (y as f32 - spine(along)) / girth;
        let jaw = 0.3 + (0.76 - along).abs() * if along < 0.76 { 0.9 } else { -1.2 };
        match down {
            _ if down.abs() > 1.0 => Colour::CLEAR,
            _ if along > 0.76 && (down - jaw).abs() * girth < 0.6 => dark,
            _ if down > jaw => [pale, pale, flank][((1.0 - down) * girth) as usize % 3],
            ..-0.84 => pale,
            _ => Colour::dithered(&[back, flank, dark], down * 0.7 + 0.35, x, y),
        }
    });
    let paddle = (libm::sinf(phase + 1.0) * 4.0) as i32;
    let path = [(94, 32), (89, 46), (72 + paddle, 51 + paddle)];
    easel.limb(path, |along| 4.0 - along * 3.4, |light, _, _, _| if light > 0.55 { back } else { dark });
    easel.fill([104, 26, 2, 2], INK);
    for spot in 0..9 {
        let along = 0.2 + spot as f32 * 0.06;
        easel.set(
            17 + (along * 118.0) as i32,
            (spine(along) - along * 11.0) as i32 + spot % 2 * 2,
            back.mix(TEAL, 0.5),
        );
    }
    easel.picture
}

pub fn draw(list: &mut DrawList, outlook: Outlook) {
    let (place, way) = (outlook.place as f32, if outlook.is_mirrored() { -1.0 } else { 1.0 });
    outlook.still(list, GAS, |list| {
        let light = [TEAL, GREEN, AZURE, TEAL][outlook.place];
        for shaft in 0..7 {
            let roll = |what| outlook.roll(shaft, what);
            let at = vec2(40.0 + shaft as f32 * 85.0 + roll(0) * 60.0, 110.0);
            let shaft = list.add(FADE, at).size(vec2(8.0 + roll(1) * 36.0, 320.0)).angle(-0.4 * way);
            shaft.tint(light.faded(0.08)).additive();
        }
        list.strip(
            REEF,
            [140.0, 95.0, 155.0, 50.0][outlook.place],
            place * 230.0 + 300.0,
            1.0,
            SKY.faded(0.5),
        );
        list.strip(REEF, [215.0, 200.0, 225.0, 190.0][outlook.place], place * 170.0, 1.0, ICE.faded(0.85));
    });
    space::dust(list, outlook.time * 0.6, ICE);
    outlook.stars(list, [STEEL, TEAL, SKY, SILVER], |_| true);
    // A far one, a cow and her calf.
    let lead = vec2(320.0 - way * 190.0, [105.0, 150.0, 90.0, 185.0][outlook.place]);
    let far = vec2(320.0 + way * 180.0, [175.0, 75.0, 190.0, 80.0][outlook.place]);
    let pod =
        [(far, -1.6, 0.5, 0.5), (lead, 3.0, 1.0, 0.75), (lead + vec2(way * -50.0, 42.0), 3.0, 0.45, 0.7)];
    for (start, speed, scale, opacity) in pod {
        let at = outlook.adrift(start, speed * way) + Vec2::Y * outlook.sway(0.25, scale * 9.0) * 4.0;
        let whale = list.add(WHALE.frame((outlook.time * (5.0 - scale * 2.0)) as u32), at).scale(scale);
        whale.flip_x(speed * way < 0.0).tint(Colour::PLAIN.faded(opacity));
    }
}
