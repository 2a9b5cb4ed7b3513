//! The deck of a space elevator, climbing through the clouds at sunrise.

use super::air::{self, MIST};
use super::brushes::{GROUND, tone};
use coinop::draw::palette::*;
use coinop::draw::{Colour, DrawList, Easel, Picture, Sprite, Studio, scatter};
use coinop::sim::{Rect, vec2};

const SKY_TILE: Sprite = Sprite::named("skyhook-sky");
const SUN: Sprite = Sprite::named("skyhook-sun");
const MOTHERSHIP: Sprite = Sprite::named("skyhook-mothership");
const BANK: Sprite = Sprite::named("skyhook-bank");
const CLOUD: Sprite = Sprite::named("skyhook-cloud");
const TRUSS: Sprite = Sprite::named("skyhook-truss");
const COLLAR: Sprite = Sprite::named("skyhook-collar");
const WINCH: Sprite = Sprite::named("skyhook-winch");
const WHEEL: Sprite = Sprite::named("skyhook-wheel");
const DECK: Sprite = Sprite::named("skyhook-deck");

const TETHER: i32 = 472;
/// The height of one storey of the truss.
const STOREY: i32 = 48;
/// Units a second.
const CLIMB: f32 = 30.0;
const WINCH_AREA: Rect = Rect::new(372.0, 282.0, 200.0, 56.0);
const MAUVE: Colour = Colour::hex(0x5e3c62);
const ROSE: Colour = Colour::hex(0x8c5c68);
const DUST: Colour = Colour::hex(0xa67e68);
const METAL: [Colour; 5] = [Colour::hex(0x221838), Colour::hex(0x30224a), Colour::hex(0x44305a), MAUVE, ROSE];

pub fn paint(studio: &mut Studio) {
    let keys = [NIGHT, PLUM.mix(NIGHT, 0.3), PLUM.mix(MAUVE, 0.45), MAUVE, ROSE, DUST, ROSE];
    studio.add(SKY_TILE.name(), [air::sky(&keys, 338)]);
    let mut sun = Easel::over(Rect::new(0.0, 0.0, 80.0, 80.0));
    sun.oval((40, 40), (40, 40), |at, x, y| {
        tone(&Colour::ramp::<4>(DUST.mix(SAND, 0.35), SAND.mix(SILVER, 0.3)), 0.2 - at.y, x, y)
    });
    studio.add(SUN.name(), [sun.picture]);
    studio.add(MOTHERSHIP.name(), [air::mothership(1.25, Colour::ramp(METAL[0], MAUVE))]);
    let bank = |shades: [Colour; 5], radius, seed| air::heap((320, 52), radius, &shades, seed, air::rolling);
    let far = bank(Colour::ramp(ROSE.mix(MAUVE, 0.3), DUST.mix(ROSE, 0.3)), 7.0, 1);
    studio.add_tile(BANK.name(), [far, bank(Colour::ramp(METAL[1], ROSE.mix(MAUVE, 0.2)), 12.0, 2)]);
    let vapour = Colour::ramp::<5>(MAUVE.mix(PLUM, 0.15), ROSE.mix(DUST, 0.2));
    studio.add(CLOUD.name(), [3, 4, 5].map(|seed| air::heap((240, 52), 10.0, &vapour, seed, air::lone)));
    studio.add_tile(TRUSS.name(), [truss()]);
    studio.add(COLLAR.name(), [collar()]);
    studio.add(WINCH.name(), [winch()]);
    let mut wheel = Easel::over(Rect::new(0.0, 0.0, 36.0, 36.0));
    wheel.oval((18, 18), (18, 18), |at, _, _| match (at.length() * 10.0) as i32 {
        0 | 8 => MAUVE,
        3..=6 if at.x.abs().min(at.y.abs()) > 0.14 => METAL[0],
        9 => METAL[0],
        _ => METAL[2],
    });
    studio.add(WHEEL.name(), [wheel.picture]);
    studio.add_tile(DECK.name(), [Picture::from_fn(64, 34, deck)]);
}

/// Something round and upright, lit by the sun on its left. `across` runs from -1 to 1.
fn column(across: f32, relief: f32, x: i32, y: i32) -> Colour {
    tone(&METAL, 0.9 - (across + 0.75).abs() * 0.5 + relief, x, y)
}

fn truss() -> Picture {
    let mut easel = Easel::over(Rect::new(0.0, 0.0, 92.0, STOREY as f32));
    for thick in 0..3 {
        easel.line((6 + thick, 0), (84 + thick, STOREY), 1, METAL[0]);
        easel.line((84 + thick, 0), (6 + thick, STOREY), 1, METAL[usize::from(thick == 0) * 3]);
    }
    easel.shade([30, 0, 32, STOREY], |x, y| {
        column((x - 46) as f32 / 16.0, -0.1 - f32::from((x + y / 2) % 8 == 0) * 0.25, x, y)
    });
    easel.fill([4, 0, 84, 4], METAL[1]);
    easel.fill([4, 0, 84, 1], MAUVE);
    for left in [2, 82] {
        easel.shade([left, 0, 8, STOREY], |x, y| column((x - left - 3) as f32 / 4.0, -0.05, x, y));
        easel.shade([left - 2, 0, 12, 6], |x, y| column((x - left - 3) as f32 / 6.0, 0.1, x, y));
    }
    easel.picture
}

/// It passes now and then, to show the speed of the climb.
fn collar() -> Picture {
    let mut easel = Easel::over(Rect::new(0.0, 0.0, 108.0, 28.0));
    easel.polygon(&[(6, 0), (102, 0), (108, 6), (108, 20), (100, 28), (8, 28), (0, 20), (0, 6)], |x, y| {
        let relief = f32::from(y == 6) * 0.25 - f32::from(y >= 20 || x % 18 == 0) * 0.25;
        if (11..15).contains(&y) && x % 6 > 1 {
            METAL[0]
        } else {
            column((x - 54) as f32 / 54.0, relief, x, y)
        }
    });
    easel.picture
}

fn winch() -> Picture {
    let mut easel = Easel::over(WINCH_AREA);
    let outline =
        [(-100, 338), (-78, 306), (-48, 306), (-38, 284), (38, 284), (48, 306), (78, 306), (100, 338)];
    easel.polygon(&outline.map(|(x, y)| (TETHER + x, y)), |x, y| match ((x - TETHER).abs(), y) {
        (_, 284) | (48.., 306) => ROSE,
        (0..26, 292..312) if y % 4 < 2 => INK.mix(METAL[0], 0.5),
        (_, 318..323) if (x + y) % 12 < 6 => METAL[2],
        (32, _) | (_, 317 | 323) => METAL[0],
        _ => tone(&METAL, 0.34 - (y - 284) as f32 * 0.005 - (x - TETHER) as f32 * 0.001, x, y),
    });
    easel.picture
}

/// The far rail, then the deck itself from row 12.
fn deck(x: i32, y: i32) -> Colour {
    let brace = (x % 16 - 8).abs() + 23;
    match y {
        0 | 6 => METAL[1],
        ..12 if x % 32 < 2 => METAL[1],
        ..12 => Colour::CLEAR,
        12 => SILVER.mix(SAND, 0.5),
        13 | 19 => SLATE,
        14..19 if (x + y) % 16 < 8 => DUST.mix(SLATE, 0.3),
        14..19 => NIGHT,
        20 => INK,
        21 | 32 => SLATE.mix(DUSK, 0.5),
        22 | 33 => DUSK,
        _ if (brace - 1..=brace).contains(&y) => DUSK,
        _ => INK.mix(PLUM, 0.3),
    }
}

/// Clouds that sink past. Those at a greater `speed` are nearer.
fn clouds(list: &mut DrawList, count: i32, speed: f32, opacity: f32, time: f32) {
    for cloud in 0..count {
        let fallen = time * speed / 420.0 + (cloud as f32 + 0.4) / count as f32;
        let (x, y) = (scatter(cloud, fallen as i32, speed as u32) * 200.0, fallen.fract() * 420.0 - 30.0);
        // They thin out with height, where the fight is.
        let veil = Colour::PLAIN.faded(opacity * (0.2 + y / 330.0));
        let at = vec2((x + cloud as f32 * 250.0).rem_euclid(680.0).floor(), y);
        list.add(CLOUD.frame(cloud as u32), at).flip_x(cloud > 2).tint(veil);
    }
}

pub fn draw(list: &mut DrawList, time: f32) {
    let (sun, tether) = (vec2(196.0, 262.0), TETHER as f32);
    list.still(Rect::CANVAS, |list| {
        list.strip(SKY_TILE, 0.0, 0.0, 1.0, Colour::PLAIN);
        air::stars(list, 40, 110.0);
        list.glow(sun, 150.0, CLAY.faded(0.3));
        list.add(SUN, sun);
    });
    list.add(MOTHERSHIP, air::hover(vec2(176.0, 88.0), time));
    list.strip(MIST, 226.0, time * 2.0, 1.0, ROSE.faded(0.7));
    list.strip(BANK, 256.0, time * 1.5, 1.0, Colour::PLAIN);
    list.rect(Rect::new(0.0, 308.0, 640.0, 30.0), ROSE.mix(MAUVE, 0.22));
    clouds(list, 4, CLIMB * 0.35, 0.7, time);
    list.strip(BANK.frame(1), 286.0, time * 4.0 + 70.0, 1.0, Colour::PLAIN);
    clouds(list, 2, CLIMB * 0.8, 1.0, time);
    let (climbed, storey) = ((time * CLIMB).floor(), STOREY as f32);
    for level in 0..8 {
        list.add(TRUSS, vec2(tether, (level as f32 - 0.5) * storey + climbed % storey));
    }
    list.add(COLLAR, vec2(tether, climbed % (storey * 9.0) - storey));
    list.add(WINCH, WINCH_AREA.centre());
    for side in [-1.0, 1.0] {
        list.add(WHEEL, vec2(tether + side * 61.0, 302.0)).angle(-side * time * CLIMB / 18.0);
    }
    list.strip(DECK, GROUND.min.y - 12.0, 0.0, 1.0, Colour::PLAIN);
}
