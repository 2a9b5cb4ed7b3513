//! The layers that every scene is assembled from, each frame.

use super::super::field::{BANK, HORIZON};
use super::super::sprites;
use coinop::draw::{Colour, DrawList, Sprite, SpriteMut, scatter};
use coinop::sim::{CANVAS, Rect, Vec2, heading, vec2};
use std::f32::consts::FRAC_PI_2;

pub const ON_HORIZON: Vec2 = vec2(CANVAS.x / 2.0, HORIZON);
pub const SKY_HEIGHT: i32 = HORIZON as i32;
/// The lake runs on under the bank's ragged edge.
pub const LAKE_HEIGHT: i32 = (BANK - HORIZON) as i32 + 14;

/// A plant that leans with the wind by up to `give` radians, about its foot.
pub fn sway<'a>(list: &'a mut DrawList, sprite: Sprite, foot: Vec2, give: f32, time: f32) -> SpriteMut<'a> {
    // Gusts travel across the screen.
    let gust = libm::sinf(time * 1.3 - foot.x * 0.016) + 0.4 * libm::sinf(time * 2.9 + foot.x);
    let height = list.size(sprite).y;
    list.add(sprite, foot + heading(gust * give - FRAC_PI_2) * height / 2.0).angle(gust * give)
}

/// Plants along the bank. They thin out towards the middle, to leave the hunter clear.
pub fn verge(list: &mut DrawList, sprite: Sprite, count: i32, tint: Colour, time: f32) {
    for plant in 0..count {
        let roll = |what| scatter(plant, what, count as u32);
        let inwards = roll(0) * (0.3 + 0.7 * roll(0)) * 235.0;
        let x = if plant % 2 == 0 { inwards } else { CANVAS.x - inwards };
        let foot = vec2(x, BANK + 10.0 + 22.0 * plant as f32 / count as f32);
        sway(list, sprite.frame(plant as u32 / 2), foot, 0.05, time).flip_x(roll(1) < 0.5).tint(tint);
    }
}

/// Clouds between two heights. The higher ones are nearer, so they move faster.
pub fn clouds(list: &mut DrawList, sprite: Sprite, count: i32, [top, bottom]: [f32; 2], time: f32) {
    const LAP: f32 = CANVAS.x + 200.0;
    for cloud in 0..count {
        let near = cloud as f32 / (count - 1) as f32;
        let x = (cloud as f32 * LAP * 0.382 + 90.0 + time * (1.5 + near * 4.5)) % LAP - 100.0;
        list.add(sprite.frame(cloud as u32), vec2(x, bottom + (top - bottom) * near))
            .flip_x(cloud % 3 == 0)
            .tint(Colour::PLAIN.faded(0.6 + near * 0.4));
    }
}

pub fn mist(list: &mut DrawList, middle: f32, scroll: f32, colour: Colour) {
    list.strip(sprites::MIST, middle - 16.0, scroll, 2.0, colour);
}

/// All that never moves and lies under the rest: the sky, the lights that are fixed in it, and the water.
pub fn sky_and_water(list: &mut DrawList, [sky, water]: [Sprite; 2], lights: impl FnOnce(&mut DrawList)) {
    list.still(Rect::CANVAS, |list| {
        list.strip(sky, 0.0, 0.0, 1.0, Colour::PLAIN);
        lights(list);
        list.strip(water, HORIZON, 0.0, 1.0, Colour::PLAIN);
    });
}

/// Of the far and the near picture that stand on the horizon.
pub fn reflections(list: &mut DrawList, [far, near]: [Sprite; 2], time: f32) {
    mirror(list, far, ON_HORIZON, 0.4, time);
    mirror(list, near, ON_HORIZON, 0.6, time);
}

/// The reflection of a sprite that stands on `foot`, across the lake.
pub fn mirror(list: &mut DrawList, sprite: Sprite, foot: Vec2, opacity: f32, time: f32) {
    const SQUASH: f32 = 0.62;
    // A little wider, so that its ends stay off screen as it wavers.
    let size = list.size(sprite) * vec2(1.01, SQUASH);
    let top = HORIZON + (HORIZON - foot.y) * SQUASH;
    let at = vec2(foot.x + libm::sinf(time * 0.9) * 1.2, top + size.y / 2.0);
    list.add(sprite, at).size(size).flip_y(true).tint(Colour::PLAIN.faded(opacity));
}

/// Wavelets that drift, swell and die away. They are longer and further apart near the bank.
pub fn ripples(list: &mut DrawList, colour: Colour, time: f32) {
    for ripple in 0..150 {
        let roll = |what| scatter(ripple, what, 11);
        let near = roll(0) * (0.4 + 0.6 * roll(0));
        let swell = libm::sinf(time * (0.7 + roll(1)) + roll(2) * 7.0) * 0.5 + 0.5;
        let x = (roll(3) * 700.0 + time * (1.5 + near * 6.0)) % 700.0 - 30.0;
        let size = vec2((8.0 + near * 26.0) * (0.4 + swell * 0.6), 1.0);
        let y = (HORIZON + 1.0 + near * (BANK - HORIZON + 4.0)).floor() + 0.5;
        list.rect(Rect::around(vec2(x, y), size), colour.faded(swell));
    }
}

/// The path of light that the sun or the moon lays on the water.
pub fn glitter(list: &mut DrawList, x: f32, colour: Colour, time: f32) {
    for row in 0..34 {
        let (roll, near) = (|what| scatter(row, what, 12), row as f32 / 34.0);
        let aside = libm::sinf(time * (0.8 + roll(0)) + roll(1) * 7.0) * (4.0 + near * 16.0);
        let width = (30.0 - near * 8.0) * (0.7 + 0.55 * libm::sinf(time * 1.9 + roll(2) * 7.0));
        let at = vec2(x + aside, HORIZON + 2.5 + row as f32 * 2.0);
        list.rect(Rect::around(at, vec2(width, 1.0)), colour.faded(0.95 - near * 0.6));
    }
}

/// Where the `n`th speck of snow, leaf or down is. It crosses the canvas at about `wind`, and flutters.
pub fn adrift(n: i32, wind: Vec2, time: f32) -> Vec2 {
    let (roll, lap) = (|what| scatter(n, what, 13), CANVAS + 20.0);
    let flutter = heading(time * (0.8 + roll(0)) + roll(1) * 7.0) * vec2(9.0, 3.0);
    (vec2(roll(2), roll(3)) * lap + wind * time * (0.6 + roll(4) * 0.8) + flutter).rem_euclid(lap) - 10.0
}

/// Puffs that rise from `from`, and lean with the wind.
pub fn smoke(list: &mut DrawList, from: Vec2, colour: Colour, time: f32) {
    for puff in 0..9 {
        let age = (time * 0.16 + puff as f32 / 9.0).fract();
        let at = from + vec2(age * age * 26.0 + libm::sinf(age * 9.0 + time) * 1.5, -age * 44.0);
        list.add(Sprite::PUFF.frame(1), at).scale(0.35 + age).tint(colour.faded(1.0 - age));
    }
}

pub fn bank(list: &mut DrawList, sprite: Sprite) {
    list.strip(sprite, BANK - 4.0, 0.0, 1.0, Colour::PLAIN);
}
