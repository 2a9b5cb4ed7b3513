//! The shadows of clouds, and whatever drifts in the air.

use super::super::map::Season;
use super::air::Air;
use super::turf::PATCH;
use coinop::draw::scatter;
use coinop::palette::*;
use coinop::{CANVAS, DrawList, Sprite, Vec2, vec2};

pub fn weather(season: Season, air: Air, list: &mut DrawList, time: f32) {
    air.fall(list, time);
    for cloud in (0..3).filter(|_| air.has_cloud_shadows()) {
        let across = (cloud as f32 * 310.0 + time * 4.0).rem_euclid(CANVAS.x + 290.0) - 145.0;
        list.add(PATCH.frame(cloud), vec2(across, 70.0 + cloud as f32 * 110.0))
            .scale(2.5)
            .tint(NAVY.faded(0.13));
    }
    let (count, drift, colour) = match season {
        Season::Summer => (14, vec2(7.0, -3.0), LIME.faded(0.6)),
        Season::Autumn => (22, vec2(16.0, 11.0), AMBER.faded(0.7)),
        Season::Winter => (70, vec2(-6.0, 18.0), WHITE.faded(0.7)),
        Season::Ash => (44, vec2(9.0, 7.0), STEEL.faded(0.45)),
    };
    for mote in 0..count {
        let roll = |what| scatter(mote, what, 7);
        let flutter = Vec2::X * libm::sinf(time * 1.7 + roll(3) * 9.0) * 6.0;
        let at =
            (vec2(roll(0), roll(1)) * CANVAS + drift * time * (0.6 + roll(2)) + flutter).rem_euclid(CANVAS);
        let size = if season == Season::Autumn { vec2(3.0, 1.5) } else { Vec2::splat(1.0 + roll(2)) };
        list.add(Sprite::STROKE, at).size(size).angle(time * 2.0 + roll(3) * 6.0).tint(colour);
    }
    if season == Season::Ash {
        embers(list, time);
    }
}

/// Small, slow and dull, so that none passes for a shot.
fn embers(list: &mut DrawList, time: f32) {
    for ember in 0..26 {
        let age = time * 0.16 + scatter(ember, 0, 11);
        let (life, roll) = (age.fract(), |what| scatter(ember, what, age as u32));
        let drift = vec2(life * 30.0 + libm::sinf(life * 9.0 + roll(3) * 6.0) * 4.0, life * -50.0);
        let colour = ORANGE.mix(CRIMSON, life).faded((life * 8.0).min(2.0 - life * 2.0).min(0.8));
        list.add(Sprite::STROKE, vec2(roll(1), roll(2)) * CANVAS + drift).size(Vec2::splat(1.3)).tint(colour);
    }
}
