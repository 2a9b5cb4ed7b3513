//! The last of the sunset, and the first stars.

use super::brushes::rough;
use coinop::draw::palette::*;
use coinop::draw::{Colour, DrawList, Picture, Sprite, Studio, scatter};
use coinop::sim::{CANVAS, through, vec2};

const EVENING: Sprite = Sprite::named("ending-sky");
const CLOUD: Sprite = Sprite::named("ending-cloud");
const MOON: Sprite = Sprite::named("ending-moon");
const HEIGHT: i32 = 200;

pub fn paint(studio: &mut Studio) {
    let rose = Colour::hex(0xb4557e);
    let keys =
        [NIGHT.mix(INK, 0.3), NIGHT.mix(NAVY, 0.5), DUSK.mix(VIOLET, 0.4), Colour::hex(0x6c3a80), rose];
    let keys = [keys.as_slice(), &[ORANGE.mix(BLUSH, 0.25), AMBER.mix(BLUSH, 0.3)]].concat();
    let thirds = |pair: &[Colour]| [0.0, 0.33, 0.67].map(|share| pair[0].mix(pair[1], share));
    let ramp: Vec<_> = keys.windows(2).flat_map(thirds).collect();
    let sky = Picture::from_fn(CANVAS.x as i32, HEIGHT, |x, y| {
        let (down, aside) = (y as f32 / 172.0, (x as f32 - 250.0) / 400.0);
        Colour::banded(&ramp, down * (0.45 + down * 0.55) * (1.0 - aside * aside * 0.4), x, y)
    });
    studio.add(EVENING.name(), [sky]);
    studio.add(CLOUD.name(), (0..3).map(|seed| cloud(seed, rose)));
    let moon = Picture::from_fn(20, 20, |x, y| {
        let from = |centre| vec2(x as f32, y as f32).distance(centre);
        match (from(vec2(9.5, 9.5)), from(vec2(5.5, 6.5))) {
            (10.0.., _) | (_, ..9.0) => Colour::CLEAR,
            (_, ..10.2) => SAND,
            _ => YELLOW.mix(WHITE, 0.6),
        }
    });
    studio.add(MOON.name(), [moon]);
}

/// A long streak, lit from below.
fn cloud(seed: u32, rose: Colour) -> Picture {
    let inside = |x: i32, y: i32| {
        let out = vec2((x - 60) as f32 / 58.0, (y - 11) as f32 / if y < 11 { 11.0 } else { 4.0 });
        out.length() + rough(x, y, vec2(22.0, 5.0), seed * 7) * 1.1 < 0.68
    };
    Picture::from_fn(120, 16, |x, y| match [0, 1, 3].map(|below| inside(x, y + below)) {
        [false, ..] => Colour::CLEAR,
        [_, false, _] => ORANGE.mix(BLUSH, 0.5),
        [.., false] => rose,
        _ => VIOLET.mix(rose, 0.4),
    })
}

pub fn draw(list: &mut DrawList, time: f32) {
    list.add(EVENING, vec2(CANVAS.x, HEIGHT as f32) / 2.0);
    for star in 0..110 {
        let roll = |what| scatter(star, what, 31);
        let shimmer = 0.7 + 0.3 * libm::sinf(time * (1.0 + roll(2)) + star as f32);
        let opacity = (1.0 - roll(1)) * shimmer * through(time, roll(3) * 12.0 - 6.0, roll(3) * 12.0 - 3.0);
        let at = vec2(roll(0) * CANVAS.x, roll(1) * 110.0).floor() + 0.5;
        list.add(Sprite::STROKE, at).tint(ICE.faded(opacity));
    }
    list.glow(vec2(34.0, 42.0), 30.0, SILVER.faded(0.15));
    list.add(MOON, vec2(30.0, 38.0));
    for (cloud, (x, y)) in
        (0..).zip([(70.0, 104.0), (250.0, 112.0), (420.0, 96.0), (570.0, 122.0), (700.0, 108.0)])
    {
        let x = (x + time * (0.9 + cloud as f32 * 0.15)) % (CANVAS.x + 120.0) - 60.0;
        list.add(CLOUD.frame(cloud), vec2(x, y)).tint(Colour::PLAIN.faded(0.75));
    }
}
