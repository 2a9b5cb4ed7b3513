//! Each sector's scenery, in five layers that scroll at their own speeds.

use super::super::art::{SCENES, Scene};
use super::super::sector::{JUMP_TICKS, SECTOR_TICKS, Sector};
use super::super::state::StarRun;
use coinop::draw::palette::*;
use coinop::draw::{Colour, DrawList, Sprite, scatter};
use coinop::sim::{CANVAS, Vec2, seconds, vec2};

const STARS: i32 = 130;

pub fn scene_of(sector: Sector) -> &'static Scene {
    &SCENES[sector.0 as usize % SCENES.len()]
}

/// How deep the ship is in the jump between sectors: 1 on the minute, and 0 for most of the time.
pub fn jump(time: f32) -> f32 {
    let length = seconds(SECTOR_TICKS);
    let minute = (time / length).round().max(1.0) * length;
    (1.0 - (time - minute).abs() / seconds(JUMP_TICKS)).max(0.0)
}

pub fn draw(game: &StarRun, list: &mut DrawList, time: f32) {
    let (scene, jump) = (scene_of(game.sector()), jump(time));
    let elapsed = time - seconds(game.sector().starts());
    let scroll = elapsed * game.pace();
    // The scenery changes while the jump has it blacked out.
    let light = Colour::PLAIN.mix(INK, jump * 1.3);
    list.strip(scene.sky, 0.0, scroll * 3.0, 2.0, light);
    stars(list, time, jump, scene.starlight);
    list.add(scene.landmark, vec2(470.0 - elapsed * 4.0, scene.landmark_y)).tint(light);
    for (strip, speed) in [(scene.far, 22.0), (scene.near, 64.0)] {
        let size = list.size(strip);
        list.strip(strip, CANVAS.y - size.y, scroll * speed, 1.0, light);
        if scene.has_ceiling {
            ceiling(list, strip, scroll * speed + size.x * 0.4, light);
        }
    }
}

/// A strip of scenery, hung upside down from the top of the canvas.
fn ceiling(list: &mut DrawList, strip: Sprite, scroll: f32, light: Colour) {
    let size = list.size(strip).max(Vec2::ONE);
    let mut left = -scroll.rem_euclid(size.x);
    while left < CANVAS.x {
        list.add(strip, vec2(left, 0.0) + size / 2.0).flip_y(true).tint(light);
        left += size.x;
    }
}

/// Nearer stars are brighter and faster, and a jump draws them all out into streaks.
fn stars(list: &mut DrawList, time: f32, jump: f32, colour: Colour) {
    // Each jump adds a second of hard acceleration and one of braking to the distance flown.
    let minutes = time / seconds(SECTOR_TICKS);
    let burn = jump * jump * jump / 2.0;
    let jumps = minutes.floor() + if minutes.fract() > 0.5 { burn } else { -burn };
    let flown = time + jumps * 14.0;
    for star in 0..STARS {
        let roll = |what| scatter(star, what, 7);
        let nearness = roll(0) * roll(0) * roll(0);
        let x = (roll(1) * CANVAS.x - flown * (5.0 + 70.0 * nearness)).rem_euclid(CANVAS.x + 80.0) - 40.0;
        let at = vec2(x, roll(2) * CANVAS.y);
        if star < 8 && jump == 0.0 {
            list.add(Sprite::TWINKLE.frame((time * 2.5 + roll(3) * 4.0) as u32), at).tint(colour.faded(0.6));
        } else {
            let length = 1.0 + nearness * 2.0 + jump * jump * (30.0 + 160.0 * nearness);
            let opacity = 0.22 + 0.4 * nearness + 0.3 * jump;
            list.add(Sprite::STROKE, at).size(vec2(length, 1.0)).tint(colour.faded(opacity));
        }
    }
}
