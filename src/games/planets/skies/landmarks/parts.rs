//! What several landmarks have. Each stands on, or hangs from, the origin.

use super::relief::Finish::*;
use super::relief::Relief;
use coinop::Colour;
use coinop::draw::{Point, curve, scatter};
use coinop::palette::*;

pub fn house(relief: &mut Relief, storeys: i32, roof: Colour) {
    let eaves = -6 - storeys * 12;
    relief.of(SILVER, Smooth).block([-13, eaves, 20, -eaves], 0.55).block([7, eaves, 8, -eaves], 0.25);
    for storey in 0..storeys {
        relief.window([-9, eaves + 5 + storey * 12, 4, 6]).window([-1, eaves + 5 + storey * 12, 4, 6]);
    }
    relief.of(roof, Brick).block([6, eaves - 20, 4, 12], 0.4);
    relief.slab(&[(-16, eaves + 1), (-4, eaves - 15), (8, eaves - 15), (18, eaves + 1)], 0.62);
}

/// A round tower with a pointed roof and a flag.
pub fn spire(relief: &mut Relief, radius: i32, height: i32, roof: Colour) {
    let tip = -height - radius * 3;
    relief.of(STEEL, Brick).tower(0, [-height, 0], [radius, radius + 2]);
    relief.tower(0, [-height, 9 - height], [radius + 4, radius + 1]);
    (18 - height..-14).step_by(26).for_each(|y| _ = relief.window([-4, y, 4, 8]));
    relief.of(roof, Planks).tower(0, [tip, -height], [0, radius + 6]).rod((0, tip), (0, tip - 14), 0.6);
    relief.of(roof, Smooth).slab(&[(1, tip - 14), (15, tip - 11), (1, tip - 7)], 0.8);
}

/// A three-master, 150 long, that faces right.
pub fn galleon(relief: &mut Relief, sails: Colour) {
    relief.of(CLAY, Smooth).rod((56, -16), (96, -34), 1.3);
    for (x, top) in [(-40, -88), (36, -96), (-2, -118)] {
        relief.of(CLAY, Smooth).rod((x, -8), (x, top), 1.4).rod((x, top + 4), (x + 58, -30), 0.3);
        for (head, foot, reach) in [(top + 9, top + 33, 13), (top + 36, -28, 20)] {
            let (left, right, middle) = (x - reach, x + reach, (head + foot) / 2);
            let cloth = [
                (left, head),
                (right, head),
                (right + 7, middle),
                (right + 3, foot),
                (x, foot - 4),
                (left, foot),
                (left + 4, middle),
            ];
            relief.of(sails, Smooth).slab(&cloth, 0.62);
            relief.of(CLAY, Smooth).rod((left - 2, head), (right + 2, head), 0.8);
        }
        relief.of(RED, Smooth).slab(&[(x, top), (x + 14, top + 2), (x, top + 6)], 0.7);
    }
    let hull = [
        (-74, -32),
        (-46, -30),
        (-42, -16),
        (34, -14),
        (40, -22),
        (68, -24),
        (56, 4),
        (36, 18),
        (-50, 18),
        (-66, 0),
    ];
    relief.of(CLAY, Planks).slab(&hull, 0.48);
    relief.of(AMBER, Smooth).pipe([(-68, -10), (0, 0), (62, -12)], [1.0; 2]);
    (-44..44).step_by(14).for_each(|x| _ = relief.window([x, 0, 4, 4]));
    (-68..-48).step_by(8).for_each(|x| _ = relief.window([x, -26, 4, 7]));
}

pub fn chain(relief: &mut Relief, path: [Point; 3], links: i32) {
    for link in (0..links).step_by(2).chain((1..links).step_by(2)) {
        let [from, to] = [link, link + 1].map(|end| curve(path, end as f32 / links as f32));
        let (middle, reach) = (((from + to) / 2.0).as_ivec2().into(), (from.distance(to) * 0.7) as i32);
        relief.put(middle, 1.0, coinop::sim::angle_of(to - from), |relief| match link % 2 {
            0 => _ = relief.hoop((0, 0), (reach, reach * 3 / 5), (reach / 3).max(2)),
            _ => _ = relief.rod((-reach, 0), (reach, 0), reach as f32 / 5.0),
        });
    }
}

/// A string of lamps.
pub fn festoon(relief: &mut Relief, path: [Point; 3], lamps: i32) {
    relief.of(STEEL, Smooth).pipe(path, [0.4; 2]);
    for lamp in 0..lamps {
        let at = curve(path, (lamp as f32 + 0.5) / lamps as f32).as_ivec2();
        relief.window([at.x - 1, at.y + 1, 3, 4]);
    }
}

/// A lattice mast, with a jib that reaches out to the right.
pub fn crane(relief: &mut Relief, height: i32, reach: i32) {
    relief.of(AMBER, Smooth);
    for y in (-height..0).step_by(14) {
        relief.rod((-6, y), (6, y + 7), 0.7).rod((6, y + 7), (-6, y + 14), 0.7);
    }
    for x in (-28..reach - 12).step_by(14) {
        relief.rod((x, -height), (x + 7, -height - 9), 0.7).rod((x + 7, -height - 9), (x + 14, -height), 0.7);
    }
    relief.rod((-6, 0), (-6, -height), 1.4).rod((6, 0), (6, -height), 1.4);
    relief.rod((-30, -height), (reach, -height), 1.4).rod((-24, -height - 9), (reach - 8, -height - 9), 1.1);
    relief.block([-9, 2 - height, 20, 15], 0.5).window([2, 6 - height, 6, 6]);
    let (x, hook) = (reach - 8, -height * 3 / 5);
    relief.of(STEEL, Smooth).block([-36, -height - 4, 14, 16], 0.4).rod((x, -height), (x, hook), 0.5);
    relief
        .block([x - 3, hook - 6, 6, 8], 0.6)
        .pipe([(x, hook), (x + 12, hook + 20), (x - 6, hook + 10)], [1.6, 0.8]);
}

/// A row of dim towers, for the distance.
pub fn skyline(relief: &mut Relief, [left, right]: [i32; 2], foot: i32, height: f32) {
    for x in (left..right).step_by(19) {
        let top = foot - (height * (0.3 + scatter(x, foot, 1) * 0.7)) as i32;
        relief.block([x, top, 15, foot - top], 0.3 + scatter(x, foot, 2) * 0.25);
        relief.tower(x + 7, [top - 8 - (scatter(x, foot, 3) * 22.0) as i32, top], [0, 8]).window([
            x + 5,
            top + 8,
            2,
            4,
        ]);
    }
}
