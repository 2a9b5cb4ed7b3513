//! The landmarks of the glass, where nothing is quite useful.

use super::parts::{festoon, galleon, house, skyline, spire};
use super::relief::Finish::*;
use super::relief::Relief;
use coinop::draw::scatter;
use coinop::palette::*;

pub fn door(relief: &mut Relief) {
    relief.far(0.65, |relief| skyline(relief.of(SKY, Smooth), [0, 640], 260, 150.0));
    relief.far(0.3, |relief| {
        relief.of(AZURE, Plates).block([0, 200, 640, 160], 0.36);
        (4..640).step_by(30).for_each(|x| _ = relief.of(SKY, Smooth).block([x, 186, 19, 15], 0.42));
        [70, 570]
            .into_iter()
            .for_each(|x| relief.put((x, 360), 1.2, 0.0, |relief| spire(relief, 17, 170, PINK)));
    });
    relief.of(SKY, Plates).block([222, 150, 196, 210], 0.4).dome((320, 152), (98, 92));
    relief.of(PURPLE, Planks).dome((320, 162), (66, 66)).block([254, 162, 132, 170], 0.4);
    // One leaf stands ajar.
    relief.pane(&[(320, 98), (342, 102), (342, 332), (320, 332)], 0.42);
    relief.of(PINK, Planks).slab(&[(342, 88), (370, 112), (386, 150), (386, 332), (342, 346)], 0.42);
    for y in [170, 290] {
        relief.of(AMBER, Smooth).slab(&[(254, y), (296, y), (306, y + 4), (296, y + 8), (254, y + 8)], 0.6);
        relief.slab(&[(386, y), (352, y), (352, y + 9), (386, y + 8)], 0.5);
    }
    relief.pane(&[(296, 222), (302, 216), (308, 222), (305, 230), (309, 246), (295, 246), (299, 230)], 0.9);
    relief
        .of(ICE, Brick)
        .arch((320, 162), (80, 80), 14)
        .block([240, 162, 14, 170], 0.55)
        .block([386, 162, 14, 170], 0.3);
    relief.of(ICE, Smooth).slab(&[(308, 72), (332, 72), (327, 98), (313, 98)], 0.7);
    (0..3).for_each(|step| _ = relief.block([226 - step * 14, 334 + step * 9, 188 + step * 28, 9], 0.4));
}

pub fn lighthouse(relief: &mut Relief) {
    relief.far(0.55, |relief| {
        relief.put((120, 230), 0.62, -0.08, |relief| galleon(relief, ICE));
        relief.put((548, 170), -0.4, -0.06, |relief| galleon(relief, BLUSH));
        relief.of(AZURE, Rough).crag((290, 360), 120, -100).crag((520, 360), 110, -120);
    });
    relief.put((400, 0), 1.0, 0.0, |relief| {
        for band in 0..6 {
            let paint = if band % 2 == 0 { WHITE } else { RED };
            relief.of(paint, Brick).tower(
                0,
                [126 + band * 30, 156 + band * 30],
                [19 + band * 3, 22 + band * 3],
            );
            relief.window([-8 + band % 2 * 8, 136 + band * 30, 5, 10]);
        }
        relief
            .of(STEEL, Smooth)
            .tower(0, [116, 128], [32, 20])
            .pane(&[(-16, 86), (16, 86), (16, 116), (-16, 116)], 0.75);
        [-17, -7, 5, 15].into_iter().for_each(|x| _ = relief.block([x, 86, 2, 30], 0.4));
        (-30..=30).step_by(6).for_each(|x| _ = relief.rod((x, 106), (x, 116), 0.5));
        relief.rod((-31, 106), (31, 106), 0.8);
        relief.of(RED, Smooth).dome((0, 86), (21, 19)).tower(0, [54, 69], [0, 3]).tower(
            0,
            [84, 88],
            [24, 24],
        );
        relief.put((-58, 306), 1.2, 0.0, |relief| house(relief, 1, TEAL));
        relief.put((54, 308), 1.0, 0.0, |relief| house(relief, 2, PINK));
        relief.of(SILVER, Brick).block([-92, 304, 176, 14], 0.45);
        relief.of(SKY, Rough).crag((0, 316), 110, 60).crag((-110, 360), 70, -60).crag((110, 360), 80, -76);
    });
}

pub fn carousel(relief: &mut Relief) {
    fn fish(relief: &mut Relief, scales: coinop::Colour) {
        relief
            .of(scales, Smooth)
            .slab(&[(-18, 0), (-40, -16), (-34, 0), (-40, 14)], 0.5)
            .slab(&[(-12, -8), (-6, -22), (12, -9)], 0.5);
        relief.of(scales, Brick).ball((0, 0), (27, 13)).window([15, -5, 3, 3]);
        relief.of(AMBER, Smooth).slab(&[(-10, -14), (6, -14), (4, -2), (-8, -2)], 0.6);
    }
    fn mount(relief: &mut Relief, (x, y): (i32, i32), scale: f32) {
        relief.of(AMBER, Smooth).rod((x, 150), (x, 310), 1.8 * scale.abs());
        relief
            .put((x, y), scale, -0.15, |relief| fish(relief, [SKY, PINK, LEAF, ORANGE][x as usize / 30 % 4]));
    }
    relief.far(0.55, |relief| {
        [(190, 226), (258, 206), (384, 232), (452, 210)].into_iter().for_each(|at| mount(relief, at, -0.7));
        festoon(relief, [(0, 90), (60, 170), (140, 140)], 9);
        festoon(relief, [(640, 90), (580, 170), (500, 140)], 9);
    });
    relief.far(0.2, |relief| {
        relief.of(PURPLE, Plates).tower(320, [150, 310], [34, 34]);
        [298, 316, 334].into_iter().for_each(|x| {
            _ = relief.pane(&[(x, 190), (x + 4, 182), (x + 8, 190), (x + 8, 270), (x, 270)], 0.3)
        });
    });
    [(156, 244), (240, 272), (400, 250), (484, 270)].into_iter().for_each(|at| mount(relief, at, 1.0));
    relief.of(PINK, Planks).tower(320, [306, 322], [196, 196]).tower(320, [322, 356], [176, 60]);
    relief.of(AMBER, Smooth).tower(320, [302, 307], [202, 202]).rod((320, 48), (320, 70), 1.2);
    for gore in [-6, 5, -5, 4, -4, 3, -3, 2, -2, 1, -1, 0] {
        let hem = |gore: i32| 320 + (libm::sinf(gore as f32 * 0.24) * 204.0) as i32;
        let (left, right) = (hem(gore), hem(gore + 1));
        let waist = |x: i32| (320 + (x - 320) * 2 / 5, 108);
        relief.of(if gore % 2 == 0 { RED } else { WHITE }, Smooth);
        relief.slab(
            &[(320, 66), waist(right), (right, 138), (left, 138), waist(left)],
            0.5 - gore as f32 * 0.035,
        );
        relief.ball(((left + right) / 2, 154), ((right - left) / 2, 12));
    }
    relief.of(AMBER, Smooth).tower(320, [137, 154], [205, 205]);
    (126..516).step_by(16).for_each(|x| _ = relief.window([x, 144, 4, 4]).window([x + 2, 312, 2, 4]));
}

pub fn glasshouse(relief: &mut Relief) {
    fn leaves(relief: &mut Relief, (x, y): (i32, i32), reach: f32, count: i32) {
        for clump in 0..count {
            let roll = |what| scatter(clump, what, x as u32);
            let off =
                coinop::heading(clump as f32 * 2.4) * (1.0 - clump as f32 / count as f32).sqrt() * reach;
            let (x, y) = (x + off.x as i32, y + (off.y * 0.55) as i32);
            relief
                .of(if clump % 3 == 0 { LEAF } else { GREEN }, Rough)
                .ball((x, y), (20 + (roll(0) * 9.0) as i32, 13));
            if roll(1) < 0.6 {
                relief.window([x - 8 + (roll(2) * 16.0) as i32, y + 2, 4, 4]);
            }
        }
    }
    fn vault(relief: &mut Relief, (x, y): (i32, i32), (wide, tall): (i32, i32)) {
        relief.of(ICE, Smooth).arch((x, y), (wide, tall), 4).arch((x, y), (wide * 3 / 4, tall), 2).arch(
            (x, y),
            (wide * 2 / 5, tall),
            2,
        );
        for (up, across) in [(0, 100), (35, 93), (65, 75), (87, 48)] {
            let (y, reach) = (y - tall * up / 100, wide * across / 100);
            relief.pipe([(x - reach, y), (x, y + 8), (x + reach, y)], [0.7; 2]);
        }
        relief.tower(x, [y - tall - 22, y - tall + 2], [0, 7]);
        [-100, -75, -40, 40, 75, 100].into_iter().for_each(|rib| {
            _ = relief.rod((x + (wide - 2) * rib / 100, y), (x + (wide - 2) * rib / 100, 304), 1.1)
        });
    }
    relief.far(0.3, |relief| {
        for x in [140, 520] {
            relief.far(0.7, |relief| {
                _ = relief.of(SKY, Smooth).dome((x, 270), (72, 72)).block([x - 72, 270, 144, 34], 0.4)
            });
            leaves(relief, (x, 272), 40.0, 9);
            vault(relief, (x, 270), (72, 72));
        }
    });
    relief.far(0.7, |relief| {
        _ = relief.of(SKY, Smooth).dome((330, 226), (132, 146)).block([198, 226, 264, 78], 0.4)
    });
    relief.of(CLAY, Smooth).pipe([(326, 304), (346, 240), (326, 170)], [15.0, 6.0]);
    relief
        .pipe([(334, 250), (290, 236), (274, 186)], [7.0, 3.0])
        .pipe([(336, 232), (380, 226), (392, 180)], [6.0, 3.0]);
    leaves(relief, (330, 166), 78.0, 30);
    leaves(relief, (240, 296), 22.0, 4);
    leaves(relief, (420, 296), 22.0, 4);
    relief.far(0.15, |relief| vault(relief, (330, 226), (132, 146)));
    relief.of(CLAY, Rough).crag((330, 314), 270, 60);
    relief.of(SILVER, Brick).block([60, 302, 540, 14], 0.42);
}
