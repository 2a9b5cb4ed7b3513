//! The polar night: an arch of ice under the aurora.

use super::air::{self, MIST};
use super::brushes::{GROUND, facet, grain, point, tone, wobble};
use coinop::draw::palette::*;
use coinop::draw::{Colour, DrawList, Easel, Picture, Sprite, Studio, scatter};
use coinop::sim::{CANVAS, Rect, vec2};

const SKY_TILE: Sprite = Sprite::named("glacier-sky");
const AURORA: Sprite = Sprite::named("glacier-aurora");
const MOTHERSHIP: Sprite = Sprite::named("glacier-mothership");
const CLIFFS: Sprite = Sprite::named("glacier-cliffs");
const SEA: Sprite = Sprite::named("glacier-sea");
const BERG: Sprite = Sprite::named("glacier-berg");
const SNOW: Sprite = Sprite::named("glacier-snow");

const WATERLINE: i32 = 312;
const CLIFFS_AREA: Rect = Rect::new(0.0, 160.0, 640.0, 152.0);
/// The aurora is cut into upright slices, so that waves can run along it.
const SLICES: i32 = 64;
const DEEP: Colour = Colour::hex(0x18224a);
const FROST: Colour = Colour::hex(0x7692b4);

pub fn paint(studio: &mut Studio) {
    let keys = [INK, INK.mix(NIGHT, 0.6), NIGHT, DUSK.mix(NAVY, 0.25), SLATE.mix(FROST, 0.22)];
    studio.add(SKY_TILE.name(), [air::sky(&keys, WATERLINE)]);
    let aurora = aurora();
    let slice = |slice: i32| Picture::from_fn(5, aurora.height(), |x, y| aurora.get(slice * 5 + x, y));
    studio.add_tile(AURORA.name(), (0..SLICES).map(slice));
    studio.add(
        MOTHERSHIP.name(),
        [air::mothership(0.7, Colour::ramp(INK.mix(NIGHT, 0.6), DUSK.mix(TEAL, 0.2)))],
    );
    let cliffs = cliffs();
    studio.add(SEA.name(), air::reflection(&cliffs, 13, [SLATE, DEEP]).iter().map(murky));
    studio.add_tile(CLIFFS.name(), [cliffs]);
    studio.add(BERG.name(), [berg()]);
    studio.add(SNOW.name(), [Picture::from_fn(640, 22, snow)]);
}

/// The cannon is the colour of ice, so the water behind it has to be dark.
fn murky(slice: &Picture) -> Picture {
    slice.recoloured(|_, _, colour| colour.mix(NIGHT, 0.4))
}

/// Half size, and drawn doubled. Each curtain is a winding hem with rays that rise from it.
fn aurora() -> Picture {
    const HEIGHT: i32 = 96;
    let mut light = vec![0.0; 320 * HEIGHT as usize];
    let mut height = light.clone();
    for (seed, hem, slope, strength) in [(1, 86.0, -0.15, 0.42), (2, 30.0, 0.06, 0.08)] {
        for step in -60..1020 {
            let (along, turn) = (step as f32 / 3.0, step as f32 * 0.017 + seed as f32 * 2.0);
            let x = (along + 15.0 * libm::sinf(turn)) as i32;
            let hem = hem + along * slope + 9.0 * libm::cosf(turn) + 8.0 * wobble(step, 90.0, seed);
            let ray = 40.0 + 44.0 * wobble(x, 5.0, seed);
            for y in
                ((hem - ray) as i32 + 1).max(0)..(hem as i32).min(HEIGHT) * i32::from((0..320).contains(&x))
            {
                let (up, texel) = ((hem - y as f32) / ray, (y * 320 + x) as usize);
                let added =
                    strength * (1.0 - up) * (0.25 + (1.0 - up) * (1.0 - up) * 0.6) * (up * 9.0).min(1.0);
                light[texel] += added;
                height[texel] += added * up;
            }
        }
    }
    let hues = [GREEN.mix(SKY, 0.3), TEAL, TEAL.mix(VIOLET, 0.6), VIOLET.mix(PURPLE, 0.2)];
    Picture::from_fn(320, HEIGHT, |x, y| {
        let texel = (y * 320 + x) as usize;
        let hue = hues[((height[texel] / light[texel].max(0.001) * 5.0) as usize).min(3)];
        hue.faded((light[texel].sqrt().min(1.0) * 9.0).round() / 13.0)
    })
}

/// Columns of ice, each with a face towards the light and one away from it.
fn ice(x: i32, y: i32, light: f32) -> Colour {
    let shades = Colour::ramp::<7>(DEEP, FROST.mix(AZURE, 0.1));
    let column = facet(point(x + y / 7 + 40, y) / vec2(17.0, 58.0), 4);
    let face = f32::from(column.offset.x + column.offset.y * 0.4 < 0.0) * 0.2 - column.offset.y * 0.2;
    tone(&shades, light + face + column.roll * 0.16 - f32::from(column.margin < 0.05) * 0.12, x, y)
}

fn cliffs() -> Picture {
    let mut easel = Easel::over(CLIFFS_AREA);
    let far = [DUSK.mix(DEEP, 0.3), DUSK.mix(SLATE, 0.6), SLATE.mix(FROST, 0.35)];
    for (peak, top) in [(215, 236), (330, 250), (150, 250), (272, 222), (440, 268), (520, 260), (372, 270)] {
        let crest = |x: i32| top as f32 + (x - peak).abs() as f32 * 0.85 + 9.0 * wobble(x, 12.0, 1);
        easel.land(crest, |x, y, _| {
            let is_lit = x - peak < (wobble(y + peak, 12.0, 2) * (y - top) as f32) as i32;
            tone(&far, (0.15 + f32::from(is_lit) * 0.95) * (WATERLINE - y) as f32 / 60.0 + 0.1, x, y)
        });
    }
    let shelf = |x| 294.0 + 7.0 * wobble(x / 6, 3.0, 5);
    easel.land(shelf, |x, y, depth| if depth == 0 { SLATE.mix(FROST, 0.4) } else { ice(x * 3, y, 0.1) });
    let outline = |x: i32| {
        let west = 194 + x / 48 * 30 + (x - 120).max(0) / 9 * 22;
        let east = 168 + (x - 500).abs() / 4 + (410 - x).max(0) / 13 * 15 + (410 - x).max(0);
        west.min(east) + (12.0 * wobble(x / 3, 5.0, 8)) as i32
    };
    let vault = |x: i32| 212 + (x - 484).abs().pow(3) / 2600 + (9.0 * wobble(x / 3, 3.0, 9)) as i32;
    let (top, spans): (i32, Vec<_>) =
        (CLIFFS_AREA.min.y as i32, (0..640).map(|x| outline(x)..vault(x)).collect());
    let is_open = |x: i32, y: i32| !spans[x.clamp(0, 639) as usize].contains(&y);
    easel.shade([0, top, 640, WATERLINE - top], |x, y| {
        if is_open(x, y) {
            let icicle = (scatter(x / 2, 0, 3) * scatter(x / 2, 1, 3) * 22.0) as i32 - x % 2 * 4;
            let hangs = (436..530).contains(&x) && icicle > 0 && !is_open(x, y - icicle) && y > 200;
            return if hangs { SLATE.mix(BLUE, 0.4) } else { Colour::CLEAR };
        }
        let drift = 6 + (10.0 * wobble(x, 7.0, 6)) as i32;
        if y < spans[x as usize].start + drift {
            return if is_open(x, y - 2) { FROST } else { FROST.mix(SLATE, 0.35) };
        }
        let rim = f32::from(is_open(x - 4, y)) * 0.2 - f32::from(is_open(x + 13, y + 7)) * 0.25;
        ice(x, y, 0.44 - (y - top) as f32 * 0.003 + rim)
    });
    easel.picture
}

fn berg() -> Picture {
    let mut easel = Easel::over(Rect::new(0.0, 0.0, 64.0, 26.0));
    let outline = [(0, 22), (9, 14), (16, 13), (24, 0), (33, 5), (40, 14), (50, 11), (64, 22)];
    easel.polygon(&outline, |x, y| ice(x * 2, y, if x < 25 + y / 5 { 0.65 } else { 0.2 }));
    easel.fill([4, 23, 54, 1], DUSK);
    easel.fill([14, 25, 30, 1], DUSK);
    easel.picture
}

fn snow(x: i32, y: i32) -> Colour {
    let depth = 7.0 + 8.0 * wobble(x, 14.0, 1);
    if (y as f32) < depth {
        let shades = [SLATE.mix(FROST, 0.5), FROST, SILVER, SILVER.mix(WHITE, 0.5)];
        return tone(&shades, 1.0 - y as f32 / depth + grain(x, y, 16.0, 3.0, 2) * 0.5, x, y);
    }
    let slab = facet(point(x + y + 30, y + 20) / vec2(22.0, 13.0), 2);
    let level = 0.75 - y as f32 * 0.03 + slab.roll * 0.3 + f32::from(slab.margin < 0.07) * 0.35;
    tone(&Colour::ramp::<4>(DEEP, SLATE.mix(AZURE, 0.35)), level * f32::from(y as f32 > depth + 1.5), x, y)
}

pub fn draw(list: &mut DrawList, time: f32) {
    list.still(Rect::CANVAS, |list| {
        list.strip(SKY_TILE, 0.0, 0.0, 1.0, Colour::PLAIN);
        air::stars(list, 50, 240.0);
    });
    for slice in 0..SLICES {
        let along = slice as f32;
        let at = vec2(along * 10.0 + 5.0, 116.0 + (7.0 * libm::sinf(along * 0.13 - time * 0.5)).round());
        let shimmer =
            0.68 + 0.16 * (libm::sinf(along * 0.21 + time * 0.9) + libm::sinf(along * 0.09 - time * 0.4));
        list.add(AURORA.frame(slice as u32), at).scale(2.0).tint(Colour::PLAIN.faded(shimmer));
    }
    list.add(MOTHERSHIP, air::hover(vec2(128.0, 132.0), time));
    list.add(CLIFFS, CLIFFS_AREA.centre());
    air::ripple(list, SEA, WATERLINE as f32, time * 0.5);
    for (berg, y) in (0..).zip([305.0, 309.0, 314.0]) {
        let x = (berg as f32 * 250.0 + 90.0 + time * (y - 300.0) * 0.15).rem_euclid(720.0) - 40.0;
        list.add(BERG, vec2(x, y));
    }
    list.strip(MIST, 278.0, time * 9.0, 1.0, FROST.faded(0.18));
    for flake in 0..56 {
        let roll = |what| scatter(flake, what, 6);
        let blown =
            vec2(-26.0, 15.0) * (0.5 + roll(2)) * time + vec2(0.0, 4.0 * libm::sinf(time + flake as f32));
        let at = (vec2(roll(0), roll(1)) * CANVAS + blown).rem_euclid(CANVAS);
        list.add(Sprite::STROKE, at).scale(1.0 + roll(2) * 0.6).tint(SILVER.faded(0.2 + roll(2) * 0.25));
    }
    list.add(SNOW, GROUND.centre());
}
