//! The landmarks of the core, where the Regent keeps the machines.

use super::parts::{chain, galleon, skyline, spire};
use super::relief::Finish::*;
use super::relief::Relief;
use coinop::heading;
use coinop::palette::*;
use std::f32::consts::TAU;

pub fn pincers(relief: &mut Relief) {
    fn jaw(relief: &mut Relief, paint: coinop::Colour, way: i32) {
        for (x, y) in [(46, 42), (70, 52), (94, 52), (116, 44)] {
            relief
                .of(WHITE, Smooth)
                .slab(&[(x - 8, (y + 6) * way), (x + 8, (y + 6) * way), (x + 2, (y - 17) * way)], 0.55);
        }
        let outline = [
            (-6, 14),
            (10, 58),
            (50, 84),
            (100, 84),
            (140, 60),
            (158, 22),
            (128, 42),
            (96, 54),
            (62, 50),
            (34, 34),
            (22, 6),
        ];
        relief.of(paint, Plates).slab(&outline.map(|(x, y)| (x, y * way)), 0.46 - way as f32 * 0.08);
        [(26, 54), (56, 68), (92, 70), (124, 56)]
            .into_iter()
            .for_each(|(x, y)| _ = relief.window([x, y * way - 2, 4, 4]));
    }
    relief.far(0.7, |relief| skyline(relief.of(STEEL, Smooth), [0, 640], 360, 100.0));
    for (at, scale, paint) in [((124, 190), 1.0, STEEL), ((516, 190), -1.0, ORANGE)] {
        relief.put(at, scale, 0.0, |relief| {
            relief.of(SILVER, Smooth).rod((-130, -80), (0, -40), 4.0).rod((-130, 80), (0, 40), 4.0);
            relief.of(paint, Smooth).rod((-130, -80), (-64, -60), 8.0).rod((-130, 80), (-64, 60), 8.0);
            relief.of(paint, Plates).block([-130, -26, 120, 52], 0.4);
            (-116..-50).step_by(14).for_each(|x| _ = relief.window([x, -8, 4, 16]));
            jaw(relief, paint, -1);
            jaw(relief, paint, 1);
            relief.of(SAND, Smooth).gear((-4, 0), 46);
        });
    }
}

pub fn orrery(relief: &mut Relief) {
    relief.far(0.5, |relief| {
        _ = relief
            .of(CLAY, Smooth)
            .gear((566, 110), 76)
            .gear((600, 250), 70)
            .gear((490, 330), 62)
            .gear((160, 338), 56)
    });
    relief.far(0.25, |relief| {
        relief.of(SAND, Plates).tower(320, [316, 360], [26, 90]);
        relief.of(AMBER, Smooth).gear((320, 190), 58);
        for lean in [-0.5, 0.5] {
            relief
                .put((320, 190), 1.0, lean, |relief| _ = relief.of(SAND, Smooth).hoop((0, 0), (206, 62), 6));
        }
    });
    relief.of(AMBER, Smooth).hoop((320, 190), (140, 140), 24).hoop((320, 190), (143, 143), 4).hoop(
        (320, 190),
        (118, 118),
        3,
    );
    for hour in 0..12 {
        let angle = hour as f32 / 12.0 * TAU;
        let at = (coinop::vec2(320.0, 190.0) + heading(angle) * 128.0).as_ivec2();
        relief.put(at.into(), 1.0, angle, |relief| {
            let strokes = 1 + hour % 3;
            (0..strokes).for_each(|stroke| _ = relief.window([-7, stroke * 6 - strokes * 3 + 1, 14, 3]));
        });
    }
    for (angle, length) in [(-0.35, 108), (-2.2, 76)] {
        relief.put((320, 190), 1.0, angle, |relief| {
            relief.of(SILVER, Smooth).slab(
                &[
                    (-22, -4),
                    (length - 30, -2),
                    (length - 24, -9),
                    (length, 0),
                    (length - 24, 9),
                    (length - 30, 2),
                    (-22, 4),
                ],
                0.5,
            );
        });
    }
}

pub fn armada(relief: &mut Relief) {
    relief.far(0.45, |relief| {
        // The road to the core.
        for x in (0..640).step_by(64) {
            relief.of(STEEL, Brick).arch((x + 32, 340), (36, 36), 9).block([x - 5, 304, 10, 56], 0.4);
        }
        relief.block([0, 296, 640, 10], 0.5);
        (0..640).step_by(32).for_each(|x| _ = relief.rod((x, 286), (x, 296), 0.6).window([x - 1, 282, 3, 4]));
        [(566, 110), (612, 150)].into_iter().for_each(|(x, height)| {
            relief.put((x, 298), 1.0, 0.0, |relief| spire(relief, 13, height, PURPLE))
        });
    });
    let ships = [
        ((60, 100), 0.3, 0.65, SKY),
        ((290, 104), 0.34, 0.6, WHITE),
        ((170, 128), 0.48, 0.45, LEAF),
        ((330, 236), 0.55, 0.35, RED),
        ((56, 214), 0.62, 0.3, AMBER),
        ((186, 284), 1.2, 0.0, LIME),
    ];
    for (at, scale, distance, sails) in ships {
        relief.far(distance, |relief| relief.put(at, scale, -0.07, |relief| galleon(relief, sails)));
    }
}

pub fn palace(relief: &mut Relief) {
    relief.far(0.65, |relief| skyline(relief.of(PURPLE, Smooth), [0, 640], 360, 130.0));
    for side in [1.0, -1.0] {
        relief.put((320, 0), side, 0.0, |relief| {
            relief.far(0.3, |relief| {
                relief.put((290, 360), 1.0, 0.0, |relief| spire(relief, 16, 190, PURPLE));
                relief.put((176, 360), 1.0, 0.0, |relief| spire(relief, 11, 84, PURPLE));
            });
            relief.of(SILVER, Smooth);
            chain(relief, [(100, 108), (160, 170), (226, 146)], 13);
            relief.put((236, 360), 1.25, 0.0, |relief| spire(relief, 16, 184, RED));
            relief
                .of(STEEL, Brick)
                .slab(&[(0, 326), (70, 320), (130, 296), (150, 306), (320, 306), (320, 360), (0, 360)], 0.36);
            (150..320)
                .step_by(18)
                .for_each(|x| _ = relief.block([x, 298, 11, 9], 0.5).window([x + 3, 318, 4, 9]));
        });
    }
    // The lid, from under which the last sun leaks.
    relief.of(STEEL, Plates).arch((320, 188), (132, 132), 25).tower(320, [40, 60], [10, 22]);
    relief
        .of(AMBER, Smooth)
        .arch((320, 188), (110, 110), 4)
        .block([180, 184, 38, 9], 0.6)
        .block([422, 184, 38, 9], 0.4);
    for rivet in 1..14 {
        let at = (coinop::vec2(320.0, 188.0) + heading(-rivet as f32 / 28.0 * TAU) * 120.0).as_ivec2();
        relief.window([at.x - 2, at.y - 2, 4, 4]);
    }
}
