//! The fog that rolls over Widow's Fen.

use coinop::draw::palette::*;
use coinop::draw::{Colour, Easel, Picture, noise, scatter};
use coinop::sim::vec2;

/// White billows that wrap from side to side, to be tinted and drawn doubled.
pub fn fog_bank() -> Picture {
    let mut fog = Easel::strip(320, 80);
    // Each step of opacity is a narrower band than the last, with its own scalloped edges.
    for (step, opacity) in (0..).zip([0.22, 0.46, 0.72, 0.94]) {
        let (reach, colour) = (29 - step * 7, Colour::PLAIN.faded(opacity));
        fog.fill([0, 47 - reach, 320, (reach - 7) * 2], colour);
        for puff in 0..40 {
            let roll = |what| scatter(puff, what, step as u32);
            let (x, side) = (puff / 2 * 16 + (roll(0) * 14.0) as i32, puff % 2 * 2 - 1);
            let heave =
                noise(vec2(x as f32 / 64.0, side as f32 * 3.0 + step as f32 * 0.2), 5, 4) * 34.0 - 20.0;
            let radius = 5 + (roll(1) * 6.0) as i32;
            let out = (reach + heave as i32).min(39 - radius - step * 3);
            for y in [out, out / 2 + 2] {
                fog.oval((x, 40 + side * y), (radius * 3 / 2 + 3, radius), |_, _, _| colour);
            }
        }
    }
    // Faint curls of shade keep the thick of it from looking flat.
    for curl in 0..16 {
        let (x, y) = (curl * 20, 30 + (scatter(curl, 0, 9) * 20.0) as i32);
        let (under, radius) = (fog.picture.clone(), 6 + curl % 3 * 2);
        fog.oval((x, y), (radius * 2, radius), |at, x, y| match under.get(x.rem_euclid(320), y).opacity() {
            opacity if at.distance(vec2(-0.15, -0.4)) > 1.0 => Colour::PLAIN.mix(SILVER, 0.2).faded(opacity),
            _ => Colour::CLEAR,
        });
    }
    fog.picture
}
