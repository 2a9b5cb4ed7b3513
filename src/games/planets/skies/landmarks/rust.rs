//! The landmarks of the rust belt, where things are made, sold and taxed.

use super::parts::{chain, crane, festoon, galleon, skyline};
use super::relief::Finish::*;
use super::relief::Relief;
use coinop::draw::scatter;
use coinop::palette::*;

pub fn ironworks(relief: &mut Relief) {
    fn chimney(relief: &mut Relief, x: i32, top: i32, radius: i32) {
        relief.of(ORANGE, Brick).tower(x, [top, 360], [radius, radius * 3 / 2]);
        relief.of(STEEL, Smooth).tower(x, [top - 6, top + 2], [radius + 4, radius + 2]).tower(
            x,
            [top + 30, top + 35],
            [radius + 2; 2],
        );
        relief.window([x - radius, top - 8, radius * 2, 2]);
    }
    relief.far(0.65, |relief| {
        [(40, 170), (84, 130), (250, 140), (400, 120), (560, 150), (606, 190)]
            .into_iter()
            .for_each(|(x, top)| chimney(relief, x, top, 7));
    });
    relief.far(0.3, |relief| {
        relief.of(SAND, Smooth).gear((500, 226), 84).gear((590, 304), 44);
        chimney(relief, 150, 96, 11);
        chimney(relief, 196, 122, 10);
        for x in (30..230).step_by(50) {
            relief.of(CLAY, Brick).slab(&[(x, 262), (x + 50, 232), (x + 50, 360), (x, 360)], 0.45);
            (x + 8..x + 44).step_by(12).for_each(|x| _ = relief.window([x, 272, 6, 14]));
        }
    });
    relief
        .of(STEEL, Smooth)
        .pipe([(300, 150), (226, 130), (232, 360)], [8.0; 2])
        .pipe([(340, 190), (440, 170), (428, 360)], [10.0; 2]);
    relief.of(STEEL, Plates).tower(320, [92, 150], [20, 24]).tower(320, [146, 236], [30, 70]).tower(
        320,
        [236, 360],
        [70, 62],
    );
    relief.of(SAND, Smooth).tower(320, [86, 94], [27, 24]).tower(320, [144, 151], [33, 35]).tower(
        320,
        [232, 242],
        [75, 75],
    );
    relief.pane(&[(290, 330), (290, 284), (300, 268), (320, 262), (340, 268), (350, 284), (350, 330)], 0.5);
    relief
        .of(CLAY, Brick)
        .arch((320, 292), (40, 40), 10)
        .block([280, 292, 10, 40], 0.5)
        .block([350, 292, 10, 40], 0.3);
    (298..346).step_by(11).for_each(|x| _ = relief.of(STEEL, Smooth).block([x, 266, 3, 64], 0.15));
    relief.of(STEEL, Plates).block([180, 328, 300, 32], 0.35);
}

pub fn lamp(relief: &mut Relief) {
    fn lantern(relief: &mut Relief, strength: f32) {
        relief.of(SAND, Smooth).hoop((0, -92), (11, 11), 4).tower(0, [-84, -70], [9, 13]);
        relief.pane(&[(-48, -42), (48, -42), (32, 52), (-32, 52)], strength * 0.22);
        relief.pane(&[(0, -26), (12, 0), (14, 14), (0, 26), (-14, 14), (-9, -4)], strength * 0.7);
        relief.of(WHITE, Smooth).tower(0, [26, 52], [9, 9]);
        relief.of(SAND, Plates).tower(0, [-72, -44], [14, 58]);
        relief.of(SAND, Smooth).tower(0, [-46, -39], [61, 58]).tower(0, [52, 61], [39, 35]).tower(
            0,
            [61, 84],
            [26, 1],
        );
        for (top, foot) in [(-50, -33), (-24, -16), (24, 16), (50, 33)] {
            relief.slab(
                &[(top - 2, -39), (top + 3, -39), (foot + 3, 52), (foot - 2, 52)],
                0.5 - top as f32 / 250.0,
            );
        }
    }
    fn post(relief: &mut Relief, strength: f32) {
        relief.of(STEEL, Plates).tower(150, [-128, 220], [6, 11]).tower(150, [110, 220], [14, 22]);
        relief.of(STEEL, Smooth).pipe([(150, -100), (80, -160), (-14, -106)], [5.0, 3.0]);
        relief.pipe([(150, -30), (140, -110), (70, -126)], [3.0, 2.0]).hoop((126, -98), (15, 15), 3);
        relief.tower(150, [-150, -126], [0, 10]).tower(150, [100, 110], [18, 18]).tower(
            150,
            [-34, -26],
            [11, 11],
        );
        lantern(relief, strength);
    }
    relief.far(0.7, |relief| skyline(relief.of(CLAY, Smooth), [0, 640], 360, 90.0));
    for (at, scale, lean, distance) in
        [((84, 270), 0.26, -0.2, 0.62), ((150, 246), 0.42, 0.1, 0.5), ((556, 250), 0.45, 0.25, 0.5)]
    {
        relief.far(distance, |relief| relief.put(at, scale, lean, |relief| post(relief, 0.0)));
    }
    relief.put((320, 190), 1.0, 0.0, |relief| post(relief, 1.0));
    relief.of(CLAY, Rough).crag((470, 360), 130, -50).crag((150, 360), 150, -40);
}

pub fn market(relief: &mut Relief) {
    fn stall(relief: &mut Relief, cloth: coinop::Colour) {
        relief
            .of(CLAY, Planks)
            .block([-42, -50, 84, 50], 0.15)
            .pane(&[(-36, -42), (36, -42), (36, -20), (-36, -20)], 0.25);
        relief.of(STEEL, Smooth).gear((-18, -22), 14).tower(8, [-34, -18], [4, 7]).dome((26, -18), (9, 12));
        relief.of(SAND, Planks).block([-46, -19, 92, 24], 0.5).rod((-44, -50), (-44, 0), 1.5).rod(
            (44, -50),
            (44, 0),
            1.5,
        );
        for stripe in -4..4 {
            let (top, hem) = (stripe * 8, stripe * 14);
            relief.of(if stripe % 2 == 0 { cloth } else { WHITE }, Smooth);
            relief.slab(
                &[(top, -76), (top + 8, -76), (hem + 14, -50), (hem + 11, -43), (hem + 3, -43), (hem, -50)],
                0.55,
            );
        }
    }
    relief.far(0.5, |relief| {
        relief.put((330, 214), 0.9, -0.45, |relief| galleon(relief, SAND));
        relief.of(CLAY, Rough).crag((120, 360), 190, -190).crag((520, 360), 180, -170).crag(
            (320, 360),
            170,
            -170,
        );
        for piece in 0..46 {
            let roll = |what| scatter(piece, what, 8);
            let at = (20 + piece * 13, 240 + (roll(0) * 80.0) as i32);
            relief.of([STEEL, ORANGE, TEAL, SAND][piece as usize % 4], Plates);
            relief.put(at, 1.0, roll(1) * 6.0, |relief| match piece % 3 {
                0 => _ = relief.gear((0, 0), 22 + (roll(2) * 12.0) as i32),
                1 => _ = relief.tower(0, [-22, 22], [5, 9]),
                _ => _ = relief.block([-16, -9, 32, 18], 0.5),
            });
        }
    });
    relief.far(0.15, |relief| {
        relief.put((150, 300), 1.2, 0.0, |relief| crane(relief, 170, 90));
        relief.put((520, 310), -1.1, 0.0, |relief| crane(relief, 154, 80));
    });
    festoon(relief, [(156, 170), (330, 270), (514, 190)], 22);
    for (x, y, cloth) in [(116, 336, AZURE), (320, 330, RED), (524, 338, LEAF)] {
        relief.put((x, y), 1.1, 0.0, |relief| stall(relief, cloth));
    }
    relief.of(CLAY, Planks).block([0, 336, 640, 24], 0.3);
}

pub fn treasury(relief: &mut Relief) {
    fn coins(relief: &mut Relief, x: i32, foot: i32, count: i32) {
        for coin in 0..count {
            let x = x + (scatter(x, coin, 9) * 5.0) as i32;
            relief.of(AMBER, Smooth).tower(x, [foot - coin * 5 - 5, foot - coin * 5], [15, 15]);
        }
    }
    relief.far(0.7, |relief| skyline(relief.of(CLAY, Smooth), [0, 640], 360, 170.0));
    relief.far(0.2, |relief| {
        relief.of(TEAL, Plates).dome((320, 150), (74, 70)).tower(320, [58, 84], [2, 9]);
        relief.of(SAND, Brick).block([196, 176, 248, 130], 0.15);
        (218..420).step_by(38).for_each(|x| {
            _ = relief.pane(&[(x + 2, 262), (x + 2, 214), (x + 7, 206), (x + 12, 214), (x + 12, 262)], 0.45)
        });
        for x in (206..440).step_by(38) {
            relief
                .of(WHITE, Smooth)
                .tower(x, [186, 296], [7, 9])
                .block([x - 11, 182, 22, 6], 0.6)
                .block([x - 11, 292, 22, 6], 0.6);
        }
        relief
            .slab(&[(182, 170), (320, 122), (458, 170)], 0.6)
            .slab(&[(222, 165), (320, 132), (418, 165)], 0.25);
        relief.block([186, 170, 268, 12], 0.5).pane(&[(320, 140), (334, 152), (320, 162), (306, 152)], 0.6);
        (0..7).for_each(|step| _ = relief.block([186 - step * 9, 298 + step * 9, 268 + step * 18, 9], 0.42));
    });
    // The scales are not fair.
    for (x, drop) in [(96, 168), (544, 262)] {
        let top = if x < 320 { 74 } else { 112 };
        relief.of(AMBER, Smooth).rod((x, top), (x - 46, drop), 0.7).rod((x, top), (x + 46, drop), 0.7);
        chain(relief, [(x, 30), (x, 50), (x, top)], (top - 30) / 9);
        let stacks: &[_] = if x < 320 { &[(0, 1)] } else { &[(0, 14), (-26, 7), (24, 9)] };
        stacks.iter().for_each(|&(off, count)| coins(relief, x + off, drop, count));
        relief.of(SAND, Smooth).tower(x, [drop, drop + 14], [52, 30]).tower(
            x,
            [drop - 1, drop + 3],
            [54, 54],
        );
    }
    for (x, count) in [(30, 13), (66, 19), (100, 10), (134, 6), (500, 6), (580, 8), (614, 14)] {
        coins(relief, x, 360, count);
    }
}
