//! The foreground of the jungle: huge fungi, and a walk of planks laid over roots.

use super::air::MIST;
use super::brushes::{GROUND, facet, grain, point, tone, wobble};
use coinop::draw::palette::*;
use coinop::draw::{Colour, DrawList, Easel, Picture, Sprite, Studio, scatter};
use coinop::sim::{Rect, vec2};

const FUNGI: Sprite = Sprite::named("canopy-fungi");
const PLANKS: Sprite = Sprite::named("canopy-planks");

const LOAM: Colour = Colour::hex(0x0a1418);
const MOULD: Colour = Colour::hex(0x2e5a3c);

pub fn paint(studio: &mut Studio) {
    studio.add(FUNGI.name(), [fungi()]);
    studio.add(PLANKS.name(), [planks()]);
}

fn cap(easel: &mut Easel, centre: (i32, i32), wide: i32) {
    let flesh = Colour::ramp::<4>(PLUM.mix(LOAM, 0.5), VIOLET.mix(MOULD, 0.4));
    easel.oval(centre, (wide, wide / 5 + 1), |at, _, _| {
        if ((at.x / (1.7 - at.y) + 2.0) * wide as f32 * 0.8) as i32 % 2 == 0 { MOULD } else { PINE }
    });
    easel.oval(centre, (wide, wide * 3 / 5), |at, x, y| {
        let wart = facet(point(x, y) / vec2(11.0, 8.0), 2);
        let skin = tone(&flesh, 0.25 + at.x * 0.35 - at.y * 0.6, x, y);
        let spotted =
            skin.mix(MOULD.mix(LIME, 0.25), f32::from(wart.offset.length() < wart.roll * 0.33) * 0.3);
        if at.y > (at.x * at.x - 1.0) * 0.1 { Colour::CLEAR } else { spotted }
    });
}

fn fungi() -> Picture {
    let mut easel = Easel::over(Rect::new(0.0, 0.0, 120.0, 110.0));
    for (middle, top, wide) in [(52, 28, 42), (94, 66, 24), (20, 80, 17)] {
        cap(&mut easel, (middle, top), wide);
        for y in top + wide / 12..110 {
            let (bend, half) = ((y - top).pow(2) / 600, wide / 9 + (y - top) / 20 + 1);
            easel.shade([middle + bend - half, y, half * 2, 1], |x, y| {
                let level =
                    (x - middle - bend) as f32 / half as f32 * 0.4 + ((y - top) as f32 / 40.0).min(0.5);
                tone(&Colour::ramp::<4>(PINE.mix(LOAM, 0.4), MOULD.mix(STEEL, 0.25)), level, x, y)
            });
        }
    }
    easel.picture
}

fn planks() -> Picture {
    let mut easel = Easel::over(GROUND);
    let wood = [INK, BARK, BARK.mix(BROWN, 0.5), BROWN, BROWN.mix(SAND, 0.4)];
    easel.shade([0, 338, 640, 22], |x, y| tone(&[LOAM, BARK], 0.2 + grain(x, y, 7.0, 4.0, 1), x, y));
    for (root, x) in (0..4).flat_map(|root| (0..640).map(move |x| (root, x))) {
        let top = 350 + (26.0 * wobble(x, 64.0, root * 5)) as i32;
        (top..).zip([3, 2, 1, 1, 0]).for_each(|(y, shade)| easel.set(x, y, wood[shade].mix(PINE, 0.3)));
    }
    easel.shade([0, 338, 640, 8], |x, y| match (x % 46, y - 338) {
        (_, down) if (down as f32) < wobble(x, 24.0, 7) * 22.0 - 1.0 + scatter(x, 0, 1) * 2.0 => {
            MOULD.mix(LIME, f32::from(down == 0) * 0.25)
        }
        (0, 1..) | (_, 7) | (3 | 43, 3) => INK,
        (_, 0) => wood[4],
        (_, down) => {
            tone(&wood, 0.85 - down as f32 * 0.05 + grain(x + x / 46 * 90, y, 20.0, 1.5, 2) * 0.6, x, y)
        }
    });
    easel.picture
}

pub fn draw(list: &mut DrawList, time: f32) {
    list.add(FUNGI, vec2(92.0, 295.0)).flip_x(true);
    list.add(FUNGI, vec2(548.0, 283.0));
    list.strip(MIST, 296.0, time * -7.0, 1.0, MOULD.faded(0.45));
    list.add(PLANKS, GROUND.centre());
}
