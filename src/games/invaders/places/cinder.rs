//! A volcano, and the foundry that lives off it.

use super::air::{self, MIST};
use super::brushes::{GROUND, facet, grain, pick, point, tone, wobble};
use coinop::draw::palette::*;
use coinop::draw::{Colour, DrawList, Easel, Picture, Sprite, Studio, ball_light, scatter};
use coinop::sim::{Rect, Vec2, vec2};

const SKY_TILE: Sprite = Sprite::named("cinder-sky");
const PALL: Sprite = Sprite::named("cinder-pall");
const MOTHERSHIP: Sprite = Sprite::named("cinder-mothership");
const VOLCANO: Sprite = Sprite::named("cinder-volcano");
const FOUNDRY: Sprite = Sprite::named("cinder-foundry");
const SMOKE: Sprite = Sprite::named("cinder-smoke");
const BASALT: Sprite = Sprite::named("cinder-basalt");

const VOLCANO_AREA: Rect = Rect::new(0.0, 146.0, 640.0, 192.0);
const FOUNDRY_AREA: Rect = Rect::new(0.0, 186.0, 230.0, 152.0);
const CRATER: (i32, i32) = (410, 156);
/// The middle and the top of each.
const CHIMNEYS: [(i32, i32); 3] = [(26, 190), (54, 212), (176, 240)];
const SOOT: Colour = Colour::hex(0x170c17);
const EMBER: Colour = Colour::hex(0x843426);

pub fn paint(studio: &mut Studio) {
    let murk = |amount| SOOT.mix(WINE, amount);
    let keys = [SOOT, murk(0.4), murk(0.75), WINE.mix(BROWN, 0.25), BROWN.mix(WINE, 0.15), BROWN];
    studio.add(SKY_TILE.name(), [air::sky(&keys, 338)]);
    let ash = Colour::ramp::<4>(SOOT, SOOT.mix(WINE, 0.75));
    studio.add_tile(PALL.name(), [air::heap((320, 80), 14.0, &ash, 4, air::rolling)]);
    studio.add(MOTHERSHIP.name(), [air::mothership(0.52, Colour::ramp(SOOT, WINE.mix(BROWN, 0.6)))]);
    studio.add_tile(VOLCANO.name(), [volcano()]);
    studio.add_tile(FOUNDRY.name(), [foundry()]);
    studio.add(SMOKE.name(), [0, 1, 2].map(smoke));
    studio.add(BASALT.name(), [Picture::from_fn(640, 22, basalt)]);
}

fn volcano() -> Picture {
    let mut easel = Easel::over(VOLCANO_AREA);
    let far = Colour::ramp::<3>(WINE.mix(BARK, 0.4), WINE.mix(BROWN, 0.6));
    let ridge = |x| 236.0 + 130.0 * wobble(x, 90.0, 6).abs();
    easel.land(ridge, |x, y, depth| tone(&far, depth as f32 / 50.0, x, y));
    let cone = |x: i32| {
        let out = ((x - CRATER.0).abs() - 26).max(0) as f32;
        let lip = (26 - (x - CRATER.0).abs()).clamp(0, 9) as f32 * 0.5;
        152.0 + lip + 250.0 * out / (out + 190.0) + 9.0 * wobble(x, 18.0, 3)
    };
    let rock = [SOOT, SOOT.mix(WINE, 0.3), SOOT.mix(WINE, 0.6), WINE.mix(BARK, 0.4), WINE.mix(BROWN, 0.5)];
    easel.land(cone, |x, y, depth| {
        // Gullies fan out from a point above the crater.
        let fan = (x - CRATER.0) * 100 / (y - 118);
        let gully = grain(fan + 900, y, 15.0, 70.0, 2);
        let heat = (1.0 - (y - CRATER.1) as f32 / 22.0).max(0.0) * 0.5;
        let level = 0.36 - fan as f32 * 0.0012 + f32::from(gully > 0.02) * 0.26 + gully * 0.4 + heat;
        if depth == 0 { WINE.mix(EMBER, 0.25 + heat * 1.5) } else { tone(&rock, level, x, y) }
    });
    for (river, lean, end) in [(0, -0.75, 320), (1, 0.1, 320), (2, 0.8, 262), (3, -0.3, 222)] {
        for y in CRATER.1 + 1..end {
            let down = (y - CRATER.1) as f32;
            let bend = wobble(y, 30.0, river) * (down * 0.6).min(44.0);
            let middle = CRATER.0 as f32 + lean * (18.0 + down * (0.4 + down / 260.0)) + bend;
            let width = (1.6 + down * 0.022) * ((end - y) as f32 / 24.0).min(1.0);
            easel.shade([middle as i32 - 9, y, 19, 1], |x, y| {
                let heat = 1.0 - (x as f32 - middle).abs() / (width * 2.0) + grain(x, y, 4.0, 6.0, 5) * 0.5;
                tone(&[Colour::CLEAR, WINE, WINE.mix(EMBER, 0.4), WINE.mix(EMBER, 0.8)], heat, x, y)
            });
        }
    }
    let lava = [SOOT.mix(WINE, 0.6), WINE, WINE.mix(EMBER, 0.4), WINE.mix(EMBER, 0.7)];
    let shore = |x| 308.0 + 8.0 * wobble(x, 50.0, 1);
    easel.land(shore, |x, y, _| {
        tone(&lava, 0.75 - facet(point(x, y) / vec2(26.0, 5.0), 3).margin * 3.2, x, y)
    });
    let crags = |x: i32| 326.0 - (x - 540).max(0) as f32 * 0.55 + 30.0 * wobble(x, 22.0, 9);
    easel.land(crags, |_, _, depth| if depth == 0 { WINE.mix(BROWN, 0.4) } else { SOOT });
    easel.picture
}

fn foundry() -> Picture {
    let mut easel = Easel::over(FOUNDRY_AREA);
    let iron = [SOOT, SOOT.mix(BARK, 0.5), BARK, BARK.mix(EMBER, 0.3)];
    let drum = |easel: &mut Easel, axis: i32, top: i32, [neck, foot]: [i32; 2]| {
        easel.polygon(
            &[(axis - neck, top), (axis + neck, top), (axis + foot, 338), (axis - foot, 338)],
            |x, y| {
                let hoop = [0.3, 0.0, -0.3].get(((y - top) % 19) as usize).unwrap_or(&0.0);
                tone(&iron, 0.3 + (x - axis) as f32 / (neck + foot) as f32 + hoop, x, y)
            },
        );
    };
    for (middle, top) in CHIMNEYS {
        drum(&mut easel, middle, top, [5, 9]);
        easel.fill([middle - 7, top + 2, 14, 3], iron[1]);
    }
    for step in 0..10 {
        let (x, y) = (128 + step * 9, 250 + step * 7);
        for (from, to) in [(0, 7), (1, 8), (7, 14), (7, 7)] {
            easel.line((x, y + from), (x + 9, y + to), 1, SOOT);
        }
        easel.fill([x, y, 2 * i32::from(step % 3 == 2), 90], SOOT);
    }
    for (y, left, width) in [(262, 26, 70), (228, 88, 32), (280, 120, 56)] {
        easel.fill([left, y, width, 5], iron[1]);
        easel.fill([left, y + 4, width, 1], iron[3]);
    }
    for (middle, top, radius) in [(88, 252, 12), (118, 242, 15)] {
        easel.fill([middle - 2, 228, 5, 24], iron[1]);
        easel.oval((middle, top), (radius, 11), |at, x, y| tone(&iron, 0.3 + at.x * 0.5, x, y));
        drum(&mut easel, middle, top, [radius; 2]);
    }
    easel.shade([0, 294, 156, 44], |x, y| match (y - 304 + x % 26 * 2 / 5, x % 13, y) {
        (..0, ..) => Colour::CLEAR,
        (0, ..) => iron[3],
        (_, 3..11, 311..322) if x % 13 % 3 != 2 && y != 315 => WINE.mix(EMBER, (y - 309) as f32 / 22.0),
        _ => SOOT,
    });
    easel.picture
}

/// A billow that the fire lights from below.
fn smoke(seed: i32) -> Picture {
    let mut easel = Easel::over(Rect::new(0.0, 0.0, 64.0, 64.0));
    let shades = Colour::ramp::<4>(SOOT.mix(WINE, 0.25), WINE.mix(EMBER, 0.4));
    for lump in 0..16 {
        let (centre, radius) = ((14 + pick(lump, seed, 37), 48 - lump * 2), 7 + pick(lump, seed + 3, 7));
        easel.oval(centre, (radius, radius), |at, x, y| {
            tone(&shades, ball_light(vec2(at.x * 0.4, -at.y)) * 0.6 + y as f32 / 150.0, x, y)
        });
    }
    easel.picture
}

fn basalt(x: i32, y: i32) -> Colour {
    let iron = SLATE.mix(BROWN, 0.5);
    match (y, x % 40) {
        (0, _) => iron.mix(SAND, 0.45),
        (1 | 6, _) | (2..6, 0..5) => iron,
        (2..6, _) if x % 3 == 0 => iron.mix(SOOT, 0.3),
        (2..6, _) => SOOT.mix(CRIMSON, (y - 2) as f32 * 0.13),
        (7, _) => INK,
        _ => {
            let column = facet(point(x, y + 40) / vec2(11.0, 20.0), 1);
            let level = 0.95 - y as f32 * 0.03 + column.roll * 0.3 - column.offset.x * 0.5;
            tone(&Colour::ramp::<4>(INK, BARK.mix(SLATE, 0.3)), level * f32::from(column.margin > 0.1), x, y)
        }
    }
}

/// Billows that rise from `vent`, swell to `size` and bend away on the wind.
fn plume(list: &mut DrawList, vent: Vec2, size: f32, billows: i32, time: f32) {
    let clock = time * 0.5;
    for place in (0..billows).rev() {
        let (billow, age) = (clock as i32 - place, (place as f32 + clock.fract()) / billows as f32);
        let aside = (scatter(billow, vent.x as i32, 2) - 0.5) * 50.0 * age;
        let at = vent + vec2(aside + 95.0 * age * age, -85.0 * age) * size;
        let veil = Colour::PLAIN.faded((age * 20.0).min((1.0 - age) * 2.5));
        list.add(SMOKE.frame(billow as u32), at).scale(size * (0.4 + 0.6 * age)).tint(veil);
    }
}

pub fn draw(list: &mut DrawList, time: f32) {
    let crater = point(CRATER.0, CRATER.1);
    list.still(Rect::CANVAS, |list| {
        list.strip(SKY_TILE, 0.0, 0.0, 1.0, Colour::PLAIN);
        list.glow(crater, 150.0, EMBER.faded(0.3));
    });
    list.add(MOTHERSHIP, air::hover(vec2(130.0, 122.0), time));
    plume(list, crater + vec2(0.0, 8.0), 1.6, 16, time);
    for tile in 0..3 {
        list.add(PALL, vec2(tile as f32 * 320.0 - 160.0 + time * 3.0 % 320.0, 40.0)).flip_y(true);
    }
    list.add(VOLCANO, VOLCANO_AREA.centre());
    list.glow(crater, 56.0, EMBER.faded(0.28 + 0.08 * libm::sinf(time * 1.1)));
    list.strip(MIST, 278.0, time * -7.0, 1.0, BROWN.mix(CRIMSON, 0.3).faded(0.5));
    CHIMNEYS.into_iter().for_each(|(x, y)| plume(list, point(x, y), 0.5, 10, time * 1.6));
    list.add(FOUNDRY, FOUNDRY_AREA.centre());
    list.add(BASALT, GROUND.centre());
}
