//! Wind, fog, darkness and lightning.

use super::super::campaign::components::Sights;
use super::super::campaign::director::Director;
use super::super::campaign::sky::Sky;
use super::super::components::World;
use super::super::field::{BOARD, HORIZON};
use super::super::sprites;
use coinop::draw::{Layer, scatter};
use coinop::palette::*;
use coinop::sim::Seat;
use coinop::{CANVAS, Colour, DrawList, Frame, Rect, Vec2, vec2};

const FOG: Colour = Colour::hex(0xa3b5a6);
const NIGHTFALL: Colour = Colour::hex(0x070818);
const DARKEST: f32 = 0.72;
/// The height of the rows that the lantern's circle is cut from.
const ROW: f32 = 2.0;
const WINDSOCK: Vec2 = vec2(412.0, 300.0);

pub fn draw(world: &World, director: &Director, list: &mut DrawList, frame: &Frame) {
    let sky = &director.sky;
    if sky.dark > 0.0 {
        darkness(world, sky.dark, director.level().lantern, list, frame);
    }
    if let Some((struck, x)) = sky.bolt.filter(|(struck, _)| frame.afterglow(*struck, 0.5) > 0.0) {
        // Behind the birds, like the rest of the sky.
        list.layer(Layer::Ground);
        let bolt = list.add(sprites::LIGHTNING.frame(struck), vec2(x, HORIZON / 2.0));
        bolt.tint(Colour::PLAIN.faded(frame.afterglow(struck, 0.5) * 2.0));
        list.layer(Layer::Actors);
    }
    if director.rules.weather.wind.0 > 0.0
        || director.script().flocks.iter().any(|flock| flock.weather.wind.0 > 0.0)
    {
        wind(sky.wind, list, frame.time);
    }
}

/// It veils a boss, but lies behind the birds, which fade into it, so that a swan stays in sight.
pub fn fog(sky: &Sky, list: &mut DrawList, time: f32) {
    if sky.fog > 0.0 {
        list.strip(sprites::FOG_BANK, 6.0, time * 9.0, 2.0, FOG.faded(sky.fog));
        list.strip(sprites::FOG_BANK, 140.0 - sky.fog * 30.0, time * -14.0, 2.0, FOG.faded(sky.fog));
    }
}

/// Rows of shadow, with a gap in each for every lantern that it passes through.
fn darkness(world: &World, dark: f32, radius: f32, list: &mut DrawList, frame: &Frame) {
    let mut lanterns = [Vec2::splat(f32::MAX); Seat::MOST as usize];
    for (slot, (&seat, sights)) in lanterns.iter_mut().zip(&mut world.query::<(&Seat, &Sights)>()) {
        *slot = if frame.is_here(seat) { frame.of(seat).pointer } else { sights.at };
    }
    let (shadow, area) = (NIGHTFALL.faded(dark * DARKEST), Rect::CANVAS.grown(10.0));
    for row in 0..((BOARD - area.min.y) / ROW) as i32 + 2 {
        let top = area.min.y + row as f32 * ROW;
        let mut gaps = lanterns.map(|lantern| {
            let off = top + ROW / 2.0 - lantern.y;
            let half = (radius * radius - off * off).max(0.0).sqrt();
            if half > 0.0 { [lantern.x - half, lantern.x + half] } else { [area.max.x; 2] }
        });
        gaps.sort_unstable_by(|one, other| one[0].total_cmp(&other[0]));
        let mut left = area.min.x;
        for [from, to] in gaps.into_iter().chain([[area.max.x; 2]]) {
            if from > left {
                list.rect(Rect::new(left, top, from - left, ROW), shadow);
            }
            left = left.max(to);
        }
    }
}

fn wind(wind: Vec2, list: &mut DrawList, time: f32) {
    let strength = (wind.length() / 60.0).min(1.0);
    let sock = sprites::WINDSOCK.frame((wind.x.abs() / 22.0).min(2.0) as u32);
    list.add(sock, WINDSOCK).flip_x(wind.x < 0.0);
    for streak in 0..26 {
        // Each lives for a moment, and then starts again somewhere else.
        let lives = time * 1.5 + scatter(streak, 0, 21);
        let (roll, age) = (|what| scatter(streak + lives as i32 * 31, what, 22), lives.fract());
        let at = vec2(roll(0) * CANVAS.x, 14.0 + roll(1) * 250.0) + wind * (age - 0.5) * 2.6;
        let opacity = strength * age.min(1.0 - age) * 1.5;
        list.line(at, at - wind * (0.35 + roll(2) * 0.4), 1.0, WHITE.faded(opacity));
    }
}
