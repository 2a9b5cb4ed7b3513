//! The landmarks of the shallows, where people live by the sea's trades.

use super::parts::{chain, crane, festoon, galleon, house, spire};
use super::relief::Finish::*;
use super::relief::Relief;
use coinop::draw::scatter;
use coinop::palette::*;

pub fn harbour(relief: &mut Relief) {
    relief.far(0.55, |relief| {
        relief.put((560, 150), -0.4, 0.05, |relief| galleon(relief, SILVER));
        relief.of(STEEL, Rough).crag((70, 150), 56, 50);
        for (x, storeys) in [(46, 1), (68, 3), (90, 2)] {
            relief.put((x, 150), 0.7, 0.0, |relief| house(relief, storeys, RED));
        }
    });
    relief.far(0.2, |relief| {
        relief.put((236, 190), 1.0, 0.0, |relief| spire(relief, 11, 74, TEAL));
        relief.of(GREEN, Rough).crag((226, 250), 120, -84);
        for (x, y, storeys) in [(196, 196, 2), (268, 200, 2), (166, 218, 1), (228, 214, 1), (298, 224, 2)] {
            relief.put((x, y), 0.9, 0.0, |relief| house(relief, storeys, ORANGE));
        }
    });
    relief.of(STEEL, Rough).crag((232, 258), 138, 100);
    relief.put((352, 250), 0.8, 0.0, |relief| crane(relief, 84, 56));
    for (x, storeys, roof) in
        [(124, 1, RED), (154, 2, TEAL), (186, 1, ORANGE), (250, 1, TEAL), (282, 2, RED), (316, 1, ORANGE)]
    {
        relief.put((x, 250), 1.0, 0.0, |relief| house(relief, storeys, roof));
    }
    relief.of(SILVER, Brick).block([92, 250, 280, 12], 0.45);
    relief.put((486, 250), 0.95, -0.04, |relief| galleon(relief, WHITE));
    relief.of(CLAY, Planks);
    (380..450)
        .step_by(16)
        .for_each(|x| _ = relief.rod((x, 250), (x, 286), 1.6).rod((x, 280), (x - 14, 262), 0.7));
    relief.block([368, 257, 84, 6], 0.7);
    festoon(relief, [(192, 222), (220, 244), (244, 222)], 6);
}

pub fn convoy(relief: &mut Relief) {
    fn barge(relief: &mut Relief, seed: u32) {
        for (x, y) in [(-44, -18), (-14, -18), (16, -18), (-32, -35), (-2, -35), (-18, -52)] {
            let paint = [RED, AZURE, AMBER, LEAF, SILVER][(scatter(x, y, seed) * 5.0) as usize];
            relief.of(paint, Planks).block([x, y, 22, 17], 0.55).block([x + 22, y, 7, 17], 0.25);
        }
        relief.of(STEEL, Plates).slab(&[(-58, -4), (62, -6), (48, 20), (-50, 20)], 0.42);
        [-38, -14, 10, 34].into_iter().for_each(|x| _ = relief.window([x, 4, 4, 4]));
    }
    relief.far(0.65, |relief| {
        for (place, x) in (0..).zip((250..620).step_by(50)) {
            relief.put((x, 112 - place * 4), -0.34, 0.08, |relief| barge(relief, place as u32));
        }
    });
    for (at, scale, distance, tow) in [
        ((110, 130), 0.5, 0.5, (176, 160)),
        ((132, 190), 0.72, 0.3, (214, 224)),
        ((262, 236), 0.95, 0.12, (380, 250)),
    ] {
        relief.far(distance, |relief| {
            relief.of(STEEL, Smooth);
            chain(relief, [at, ((at.0 + tow.0) / 2 + 20, tow.1 + 20), tow], 14);
            relief.put(at, scale, 0.06, |relief| barge(relief, at.0 as u32));
        });
    }
    relief.put((470, 256), 1.0, -0.04, |relief| {
        for (x, top) in [(-34, -122), (4, -132)] {
            relief.of(RED, Plates).tower(x, [top, -50], [11, 13]);
            relief.of(SILVER, Smooth).tower(x, [top + 14, top + 24], [12, 12]).tower(
                x,
                [top - 4, top + 2],
                [14, 12],
            );
        }
        relief.of(WHITE, Smooth).block([-66, -54, 124, 40], 0.45).block([22, -82, 42, 30], 0.55);
        relief.of(TEAL, Smooth).block([-70, -58, 134, 5], 0.7).block([18, -87, 52, 6], 0.7);
        (-58..52).step_by(14).for_each(|x| _ = relief.window([x, -46, 6, 8]));
        (28..60).step_by(12).for_each(|x| _ = relief.window([x, -76, 8, 10]));
        relief
            .of(AZURE, Plates)
            .slab(&[(-104, -20), (50, -20), (122, -38), (104, 14), (70, 44), (-84, 44), (-102, 14)], 0.45);
        relief.of(AMBER, Smooth).pipe([(-104, -14), (50, -6), (120, -32)], [2.0; 2]).gear((-26, 22), 44);
        relief.of(RED, Planks).arch((-26, 22), (52, 52), 12);
        (44..92).step_by(16).for_each(|x| _ = relief.window([x, 2, 5, 5]));
    });
}

pub fn strait(relief: &mut Relief) {
    fn fort(relief: &mut Relief, roof: coinop::Colour) {
        relief.put((-28, -26), 1.0, 0.0, |relief| spire(relief, 15, 74, roof));
        relief.of(STEEL, Brick).block([-66, -44, 122, 60], 0.48);
        (-66..56).step_by(14).for_each(|x| _ = relief.block([x, -52, 9, 9], 0.58));
        (-44..40).step_by(20).for_each(|x| _ = relief.window([x, -30, 4, 9]));
        relief.put((-68, 16), 1.0, 0.0, |relief| spire(relief, 10, 70, roof));
        relief.put((56, 22), 1.0, 0.0, |relief| spire(relief, 13, 84, roof));
    }
    relief.far(0.6, |relief| {
        relief.of(TEAL, Rough).crag((250, 360), 90, -130).crag((400, 360), 80, -160);
        relief.put((318, 176), 0.5, 0.03, |relief| galleon(relief, WHITE));
    });
    relief.of(SILVER, Smooth);
    chain(relief, [(214, 196), (322, 300), (428, 212)], 21);
    for (at, scale, roof) in [((160, 206), 1.0, RED), ((482, 222), -1.0, AZURE)] {
        relief.put(at, scale, 0.0, |relief| {
            relief.of(STEEL, Rough).crag((-20, 160), 170, -230);
            fort(relief, roof);
            relief.of(TEAL, Rough).crag((-6, 10), 96, 70).crag((-90, 160), 110, -120).crag(
                (60, 160),
                70,
                -70,
            );
        });
    }
}

pub fn battery(relief: &mut Relief) {
    fn cannon(relief: &mut Relief) {
        relief.of(SAND, Smooth).ball((0, 52), (11, 11)).ball((0, 22), (30, 26)).tower(
            0,
            [-150, 22],
            [18, 30],
        );
        for (y, radius) in [(-156, 25), (-136, 21), (-70, 26), (-8, 32)] {
            relief.of(AMBER, Smooth).tower(0, [y, y + 8], [radius, radius]);
        }
        relief.pane(&[(-16, -160), (16, -160), (16, -156), (-16, -156)], 0.8);
    }
    fn mounted(relief: &mut Relief, angle: f32) {
        relief.put((0, -56), 1.0, angle, cannon);
        relief
            .of(CLAY, Planks)
            .slab(&[(-76, 0), (-66, -26), (-34, -30), (-24, -62), (22, -66), (44, 0)], 0.5);
        relief.of(CLAY, Smooth).gear((12, -8), 38).gear((-58, 6), 22);
    }
    relief.far(0.6, |relief| {
        relief.put((322, 160), -0.8, 0.4, |relief| galleon(relief, SILVER));
        relief.of(STEEL, Brick).block([0, 268, 640, 92], 0.5);
        (0..640).step_by(32).for_each(|x| _ = relief.block([x, 254, 20, 15], 0.6).window([x + 8, 280, 4, 8]));
    });
    for side in [1, -1] {
        relief.far(0.4, |relief| {
            relief.put((320 - side * 96, 292), side as f32 * 0.5, 0.0, |relief| mounted(relief, 0.6))
        });
        relief.put((320 - side * 218, 292), side as f32, 0.0, |relief| mounted(relief, 0.9));
        relief.of(TEAL, Rough).crag((320 - side * 240, 360), 170, -74);
    }
}
