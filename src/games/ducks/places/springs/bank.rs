//! The near bank of Kettle Springs: its crust, its plants and the kettle.

use super::super::super::field::BANK;
use super::super::brushes::{self, foliage, wave};
use super::rocks::sandstone;
use coinop::draw::palette::*;
use coinop::draw::{Colour, Easel, Picture, ball_light, noise, scatter};
use coinop::sim::{Rect, Vec2, heading, vec2};

/// Shelves of mineral, each with a pale lip and a shadow under it.
pub fn crust() -> Picture {
    let mut crust = Easel::over(Rect::new(0.0, BANK - 4.0, 640.0, 64.0));
    for shelf in 0..5 {
        let (seed, dusk) = (30 + shelf, shelf as f32 * 0.11);
        let stone = [BROWN, CLAY, SAND.mix(CLAY, 0.4), SAND, SAND.mix(WHITE, 0.55)];
        let stone = brushes::hazed(stone, WINE, dusk);
        let edge = |x| BANK + 2.0 + shelf as f32 * 7.5 + wave(x, 44.0, seed) * 4.0;
        crust.land(edge, |x, y, depth| {
            let at = vec2(x as f32 / 22.0, y as f32 / 5.0);
            let cracked = (noise(at, 64, seed) - 0.5).abs() < 0.016;
            match depth {
                0 => stone[1],
                1 => stone[4],
                _ if cracked => stone[1],
                _ => Colour::stepped(
                    &stone[1..],
                    0.92 - depth as f32 * 0.07 + scatter(x / 2, y, seed) * 0.14 - 0.07,
                ),
            }
        });
    }
    for pebble in 0..22 {
        let roll = |what| scatter(pebble, what, 23);
        let (at, size) = (vec2(roll(0) * 640.0, 12.0 + roll(1) * 18.0), 2.0 + roll(2) * roll(2) * 5.0);
        if (at.x - 320.0).abs() > 90.0 {
            brushes::boulder(&mut crust.picture, at, vec2(size * 1.4, size), &sandstone());
        }
    }
    crust.picture
}

pub fn sage(reach: f32, leaves: &[Colour]) -> Picture {
    let mut bush = Easel::new(44, 28);
    for twig in -2..=2 {
        bush.line((22 + twig, 27), (22 + twig * 5, 18), 1, BARK);
    }
    foliage(&mut bush.picture, vec2(22.0, 25.0 - reach * 0.45), vec2(reach, reach * 0.5), 2.6, leaves);
    bush.picture
}

/// A shaggy trunk that forks, with a ball of spikes on each arm.
pub fn yucca(leaves: &[Colour]) -> Picture {
    let mut yucca = Easel::new(96, 112);
    let bark = [BARK.mix(PLUM, 0.4), BARK, BROWN, CLAY, SAND];
    for (path, girth) in [
        ([(44, 74), (76, 76), (76, 48)], 4.0),
        ([(42, 62), (18, 62), (18, 40)], 4.0),
        ([(44, 112), (38, 60), (49, 20)], 6.5),
    ] {
        let shaggy = |light: f32, _, x, y| {
            Colour::stepped(&bark, light * 0.8 + scatter(x, (y + x * 2) / 4, 24) * 0.36 - 0.16)
        };
        yucca.limb(path, |along| girth + (3.4 - girth) * along, shaggy);
        let crown = vec2(path[2].0 as f32, path[2].1 as f32);
        for spike in 0..46 {
            // The long ones lie behind, in shadow.
            let (way, front) = (heading(spike as f32 * 2.4), spike as f32 / 46.0);
            let tip = (crown + way * (18.0 - front * 9.0) - Vec2::Y * 2.0).as_ivec2();
            let colour = Colour::stepped(leaves, 0.15 + front * 0.6 - (way.x + way.y) * 0.2);
            yucca.limb([path[2], path[2], (tip.x, tip.y)], |along| 1.1 - along, |_, _, _, _| colour);
        }
    }
    yucca.picture
}

/// It sits on a vent, and its lid jumps by `rattle`.
pub fn kettle(rattle: i32) -> Picture {
    let mut kettle = Easel::new(30, 27);
    let iron = [NIGHT, DUSK, SLATE, STEEL, SILVER];
    kettle.limb([(6, 13), (4, 1), (13, 1)], |_| 0.1, |_, _, _, _| SLATE);
    kettle.limb([(19, 13), (21, 1), (13, 1)], |_| 0.1, |_, _, _, _| DUSK);
    kettle.fill([9, 0, 8, 2], RED);
    kettle.limb(
        [(20, 19), (25, 19), (25, 12)],
        |along| 1.8 - along,
        |light, _, _, _| Colour::stepped(&iron, light),
    );
    kettle.fill([25, 11, 3, 2], STEEL);
    kettle.oval((13, 21), (10, 10), |at, _, y| match y {
        22.. => Colour::CLEAR,
        18 => iron[usize::from(at.x < 0.3)],
        _ => Colour::stepped(&iron, 0.3 + ball_light(at) * 0.54),
    });
    kettle.fill([9, 10 - rattle, 8, 1], SILVER);
    kettle.fill([12, 8 - rattle, 2, 2], RED);
    for x in [4, 22, 10, 16] {
        kettle.lump((x, 25), (4, 3), |light, _, _| Colour::stepped(&sandstone(), light));
    }
    kettle.picture.outlined(BARK)
}
