//! Paints trees and bushes, and what stands in their place on ash.

use super::super::map::Season;
use super::brushes::{offset, seasonal};
use super::colours::Land;
use coinop::draw::{Easel, Point, scatter};
use coinop::palette::*;
use coinop::{Colour, Picture, Sprite, Studio, Vec2, heading, vec2};

pub const TREE: Sprite = Sprite::named("tree");
pub const PINE_TREE: Sprite = Sprite::named("pine");
pub const BUSH: Sprite = Sprite::named("bush");

pub fn paint(studio: &mut Studio) {
    studio.add(
        TREE.name(),
        seasonal(
            |land, seed| if land.season == Season::Ash { dead_tree(land, seed) } else { tree(land, seed) },
        ),
    );
    studio.add(
        PINE_TREE.name(),
        seasonal(|land, seed| if land.season == Season::Ash { crag(land, seed) } else { pine(land, seed) }),
    );
    studio.add(
        BUSH.name(),
        seasonal(
            |land, seed| if land.season == Season::Ash { obsidian(land, seed) } else { bush(land, seed) },
        ),
    );
}

/// Overlapping balls of leaves, lit from the upper left. Each is a centre and a radius, back to front.
fn foliage(width: i32, height: i32, balls: &[(Vec2, f32)], ramp: &[Colour; 5], seed: u32) -> Picture {
    Picture::from_fn(width, height, |x, y| {
        let (at, rough) = (vec2(x as f32, y as f32) + 0.5, scatter((x + y / 2 % 2) / 2, y / 2, seed) - 0.5);
        let ball = balls.iter().rev().find(|(centre, radius)| at.distance(*centre) + rough * 1.4 < *radius);
        ball.map_or(Colour::CLEAR, |&(centre, radius)| {
            let (local, overall) = ((at - centre) / radius, offset(x, y, width, height) / width as f32);
            let light = 0.5 - local.dot(vec2(0.2, 0.32)) - overall.dot(vec2(0.3, 0.55)) + rough * 0.28;
            Colour::stepped(ramp, light)
        })
    })
}

fn tree(land: &Land, seed: u32) -> Picture {
    let middle = vec2(13.0, 12.0);
    let mut balls: Vec<(Vec2, f32)> = (0..6)
        .map(|ball| {
            (
                middle + heading(ball as f32 * 1.05 + seed as f32) * vec2(6.8, 5.6),
                4.8 + scatter(ball, 0, seed) * 1.4,
            )
        })
        .collect();
    balls.sort_by(|a, b| b.0.y.total_cmp(&a.0.y));
    balls.push((middle - vec2(1.0, 1.5), 6.0));
    let mut tree = Picture::new(26, 30);
    tree.fill(11, 20, 4, 9, BROWN);
    tree.fill(13, 20, 2, 9, BARK);
    tree.fill(10, 28, 6, 1, BARK);
    tree.stamp(&foliage(26, 25, &balls, &land.leaves, seed), 0, 0);
    tree.outlined(land.leaves[0].mix(INK, 0.5))
}

fn bush(land: &Land, seed: u32) -> Picture {
    let balls = [(vec2(7.0, 4.5), 4.0), (vec2(4.0, 6.5), 3.4), (vec2(10.0, 6.5), 2.8 + seed as f32 * 0.25)];
    foliage(14, 10, &balls, &land.leaves, seed + 5).outlined(land.leaves[0])
}

fn pine(land: &Land, seed: u32) -> Picture {
    let mut pine = Picture::new(22, 32);
    pine.fill(9, 26, 4, 5, BARK);
    pine.fill(9, 26, 1, 5, BROWN);
    for (top, height, spread) in [(14, 14, 10.5), (7, 13, 8.5), (1 + seed as i32 % 2 * 2, 11, 6.0)] {
        let tier = Picture::from_fn(22, height, |x, y| {
            let (across, down) = (x as f32 - 10.5, (y + 1) as f32 / height as f32);
            let rough = scatter(x, y / 2, seed + top as u32) - 0.5;
            let hem = 1.0 - (across / spread).abs() * 0.12 - scatter(x / 2, top, seed) * 0.16;
            let light = 0.78 - across / spread * 0.42 - down * 0.4 + rough * 0.25;
            let inside = across.abs() < spread * down + 0.4 && down < hem;
            if inside { Colour::stepped(&land.needles, light) } else { Colour::CLEAR }
        });
        pine.stamp(&tier.recoloured(|_, _, _| land.needles[0]), 0, top + 1);
        pine.stamp(&tier, 0, top);
    }
    pine.outlined(land.needles[0].mix(INK, 0.5))
}

fn dead_tree(land: &Land, seed: u32) -> Picture {
    let mut easel = Easel::new(26, 30);
    let side = if seed.is_multiple_of(2) { 1 } else { -1 };
    let sway = |what: i32| (scatter(what, 0, seed) * 5.0) as i32 - 2;
    let boughs: [([Point; 3], f32); 7] = [
        ([(0, 19), (-9, 18), (-10, 9 + sway(0))], 1.4),
        ([(0, 15), (8, 15), (10, 6 + sway(1))], 1.3),
        ([(-6, 17), (-4, 13), (-5, 9)], 0.6),
        ([(0, 11), (-4, 8), (-5 + sway(2), 3)], 0.8),
        ([(0, 25), (-2, 28), (-6, 28)], 1.2),
        ([(0, 25), (2, 28), (6, 28)], 1.2),
        ([(0, 28), (-2 + sway(3), 13), (3, 2 + seed as i32)], 2.6),
    ];
    for (path, girth) in boughs {
        easel.limb(
            path.map(|(x, y)| (13 + x * side, y)),
            |along| girth * (1.0 - along * 0.85),
            |light, _, x, y| Colour::stepped(&land.needles[1..], light + scatter(x, y / 3, seed) * 0.2),
        );
    }
    easel.picture.outlined(land.needles[0])
}

/// Spikes of rock with a lit face and a dark one. Each is a tip and a half width, back to front.
fn spikes(
    width: i32,
    height: i32,
    spikes: &[(Point, i32)],
    ink: impl Fn(bool, i32, i32) -> Colour,
) -> Picture {
    let mut easel = Easel::new(width, height);
    for &((x, y), half) in spikes {
        let (shoulder, foot) = (y + (height - y) / 3, height - 1);
        let lit = [
            (x, y),
            (x + 1, y),
            (x + 1, shoulder),
            (x, height),
            (x - half, foot),
            (x - half * 2 / 3, shoulder),
        ];
        let dark = [(x + 1, y), (x + 1 + half * 2 / 3, shoulder), (x + half + 1, foot), (x, height)];
        easel.polygon(&dark, |x, row| ink(false, x, row - y));
        easel.polygon(&lit, |x, row| ink(true, x, row - y));
    }
    easel.picture.outlined(INK)
}

fn crag(land: &Land, seed: u32) -> Picture {
    let shift = seed as i32;
    spikes(
        24,
        30,
        &[((9 + shift, 5 + shift * 2), 7), ((18, 17 - shift), 5), ((5, 18 + shift), 5)],
        |is_lit, x, down| {
            let light = if is_lit { 0.72 } else { 0.25 };
            Colour::stepped(
                &land.needles[1..],
                light - down as f32 * 0.018 + scatter(x / 2, down / 3, seed) * 0.22,
            )
        },
    )
}

fn obsidian(land: &Land, seed: u32) -> Picture {
    let shift = seed as i32;
    spikes(14, 10, &[((5 + shift, 0), 3), ((10, 3 + shift % 2), 3), ((3, 5), 3)], |is_lit, x, down| {
        match is_lit {
            true if down < 3 => land.leaves[4],
            true => land.leaves[2 + usize::from((x + down) % 4 == 0)],
            false => land.leaves[1],
        }
    })
}
