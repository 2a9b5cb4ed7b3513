//! A vortex. Each pair has its own colour, number of arms and shape of mote.

use super::mount::{Mount, SIZES, band};
use super::sprites::{ARM, MOTE};
use coinop::palette::*;
use coinop::sim::angle_of;
use coinop::{Colour, DrawList, Layer, Picture, Sprite, Studio, Vec2, heading};
use std::f32::consts::TAU;

/// From shadow to light. None is a side's colour.
const RAMPS: [[Colour; 4]; 4] = [
    [VIOLET, PURPLE, PINK, BLUSH],
    [PINE, TEAL, SKY, ICE],
    [BROWN, ORANGE, AMBER, YELLOW],
    [VIOLET, STEEL, SILVER, WHITE],
];
/// How far an arm reaches over the globe, and out from it.
const ROOT: f32 = 3.0;
const TIP: f32 = 8.0;

pub fn paint(studio: &mut Studio) {
    studio.add(ARM.name(), (0..RAMPS.len()).flat_map(|pair| SIZES.map(|radius| arms(pair, radius))));
}

fn arms(pair: usize, radius: f32) -> Picture {
    let count = pair as f32 + 2.0;
    let arms = band(radius - ROOT, radius + TIP, |way, out| {
        let along = (out - radius + ROOT) / (ROOT + TIP);
        // Tips lie at whole numbers, where the motes are drawn.
        let phase =
            (angle_of(way) / TAU * count + count + (along - 1.0) * (0.3 + 0.17 * count) + 2.0).fract();
        let width = (1.1 + 0.25 * count) * along * (1.0 - along) + 0.03;
        if phase < width { Colour::stepped(&RAMPS[pair], 0.1 + 0.9 * phase / width) } else { Colour::CLEAR }
    });
    arms.outlined(INK.faded(0.6))
}

/// `pair` is from 0 to 3. `surge` falls from 1 to 0 after ships pass.
pub fn wormhole(list: &mut DrawList, mount: Mount, pair: u32, surge: f32) {
    let (pair, surge) = (pair % RAMPS.len() as u32, surge.clamp(0.0, 1.0));
    let [shadow, deep, _, light] = RAMPS[pair as usize];
    let (turn, swell) = (mount.time * 0.9, 1.0 + 0.12 * surge);
    let arms = ARM.frame(pair * SIZES.len() as u32 + mount.size());
    list.layer(Layer::Ground);
    list.glow(mount.at, mount.radius + 20.0, deep.faded(0.6 + 0.4 * surge));
    list.disc(mount.at, mount.radius + 4.5, shadow.mix(INK, 0.55));
    // A ripple is always falling in.
    let fall = (mount.time * 0.5).rem_euclid(1.0);
    let ripple = Vec2::splat(2.0 * (mount.radius + 13.0 - 10.0 * fall));
    list.add(Sprite::SHOCKWAVE, mount.at).size(ripple).tint(deep.faded(1.2 * fall * (1.0 - fall))).additive();
    list.layer(Layer::Actors);
    list.add(arms, mount.at).angle(turn).scale(swell).flash(surge * 0.4);
    for mote in 0..pair + 2 {
        let way = heading(turn + TAU * mote as f32 / (pair + 2) as f32);
        list.add(MOTE.frame(pair), mount.at + way * (mount.radius + TIP - 1.0) * swell).tint(light);
    }
}
