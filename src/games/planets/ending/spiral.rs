//! The galaxy overhead, which lights up from the core outwards.

use coinop::draw::palette::*;
use coinop::draw::{Colour, DrawList, Picture, Sprite, Studio, noise, scatter};
use coinop::sim::{Vec2, ease, heading, vec2};
use std::f32::consts::PI;

/// The unlit galaxy, and then the light of each region.
const GAS: Sprite = Sprite::named("end-gas");
const CORE: Vec2 = vec2(186.0, 88.0);
/// The disc's long axis as it is seen, and its short one.
const AXES: [Vec2; 2] = [vec2(180.0, -32.0), vec2(12.0, 68.0)];
/// How far round an arm goes, in radians.
const WINDING: f32 = 7.5;
const LIGHTING_SECONDS: f32 = 14.0;
/// Eclipse, glass, rust and shallows.
const REGIONS: [[Colour; 4]; 4] = [
    [CRIMSON, ORANGE, YELLOW, WHITE],
    [VIOLET, PURPLE, PINK, BLUSH],
    [WINE, CLAY, AMBER, YELLOW],
    [NAVY, TEAL, SKY, ICE],
];

/// Which region lies at `out`, in radii from the core.
fn region(out: f32) -> f32 {
    (out * 4.4 - 0.4).clamp(0.0, 3.0)
}

/// How thick the gas is at an offset from the core, and how far out that is.
fn gas(offset: Vec2) -> (f32, f32) {
    let flat = Vec2::from(AXES.map(|axis| offset.dot(axis) / axis.length_squared()));
    let out = flat.length();
    let rough = noise(flat * vec2(13.0, 8.0), 64, 5);
    let arm = 0.5 + 0.5 * libm::cosf(2.0 * (libm::atan2f(flat.y, flat.x) - out * WINDING) + rough - 0.5);
    let bulge = ease((flat * vec2(1.0, 0.8)).length(), 0.3, -0.03);
    ((0.12 + arm * arm * (0.2 + rough * 0.75)) * ease(out, 1.05, 0.7) + bulge * bulge * 0.95, out)
}

pub fn paint(studio: &mut Studio) {
    let (width, height) = (390, 162);
    let offset = |pixel: i32| vec2((pixel % width - width / 2) as f32, (pixel / width - height / 2) as f32);
    let field: Vec<_> = (0..width * height).map(offset).map(gas).collect();
    let frames = (0..=REGIONS.len()).map(|frame| {
        Picture::from_fn(width, height, |x, y| {
            let (thick, out) = field[(y * width + x) as usize];
            let Some(place) = frame.checked_sub(1) else {
                return Colour::banded(&[Colour::CLEAR, NIGHT.faded(0.6), NIGHT, DUSK, DUSK], thick, x, y);
            };
            let share = 1.0 - (region(out) - place as f32).abs();
            let [dim, mid, warm, hot] = REGIONS[place];
            let ramp = [dim.faded(0.0), dim.faded(0.45), dim, dim.mix(mid, 0.5), mid, warm, hot];
            Colour::banded(&ramp, thick, x, y).faded(share)
        })
    });
    studio.add(GAS.name(), frames);
}

pub fn draw(list: &mut DrawList, time: f32) {
    list.add(GAS, CORE);
    for place in 0..4 {
        let since = time - place as f32 * LIGHTING_SECONDS / 4.4;
        let swell = 0.92 + 0.08 * libm::sinf(since * 0.6);
        let lit = Colour::PLAIN.faded(ease(since, 1.0, 5.0) * swell);
        list.add(GAS.frame(place + 1), CORE).tint(lit).additive();
    }
    list.glow(CORE, 44.0, AMBER.faded(ease(time, 0.8, 3.0) * 0.3));
    for sun in 0..320 {
        let roll = |what| scatter(sun, what, 7);
        let out = 0.06 + sun as f32 / 350.0;
        let flat =
            heading(out * WINDING + (sun % 2) as f32 * PI) * out + (vec2(roll(0), roll(1)) - 0.5) * 0.15;
        let at = (CORE + AXES[0] * flat.x + AXES[1] * flat.y).floor() + 0.5;
        let since = time - 0.3 - out * LIGHTING_SECONDS - roll(2);
        let [.., warm, hot] = REGIONS[region(out).round() as usize];
        let shimmer = 0.7 + 0.3 * libm::sinf(time * (1.0 + roll(3)) + sun as f32);
        list.add(Sprite::STROKE, at).tint(if since < 0.0 { SLATE.faded(0.6) } else { hot.faded(shimmer) });
        if since >= 0.0 && sun % 7 == 0 && sun > 20 {
            let flare = ease(since, 1.0, 0.0);
            list.glow(at, 6.0 + flare * 16.0, warm.faded(shimmer));
            for arm in [Vec2::X, Vec2::Y].map(|way| way * (roll(4) * 1.5 + shimmer * 2.0 + flare * 6.0)) {
                list.line(at - arm, at + arm, 1.0, WHITE.faded(shimmer));
            }
        }
    }
}
