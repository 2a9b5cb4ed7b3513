//! What is left standing in Widow's Fen: its church and its jetty.

use coinop::draw::palette::*;
use coinop::draw::{Colour, Easel, Picture, noise, scatter};
use coinop::sim::{heading, vec2};

/// The tower and what is left of the nave, sinking askew among their headstones.
pub fn church(air: Colour, fire: Colour) -> Picture {
    const LEAN: f32 = 0.13;
    let stone = [0.03, 0.14, 0.27, 0.42, 0.6].map(|pale| NIGHT.mix(PINE, 0.5).mix(air, pale));
    let upright = ruin(&stone, fire);
    let (foot, turn) = (vec2(50.0, 128.0), heading(LEAN));
    let mut church = Easel::new(170, 128);
    church.shade([0, 0, 170, 128], |x, y| {
        let from = foot + turn.rotate(vec2(x as f32 - 22.0, y as f32) - foot);
        let colour = upright.get(from.x as i32, from.y as i32);
        let slime = y as f32 + scatter(x, 0, 3) * 5.0 > 123.0 && !colour.is_clear();
        if slime { colour.mix(stone[0], 0.6) } else { colour }
    });
    for (x, tall, tilt) in [(8, 8, -2), (26, 14, 3), (41, 7, 1), (150, 13, -3), (162, 6, 2)] {
        let (top, thick) = (128 - tall, if tall > 10 { 2 } else { 4 });
        for (aside, colour) in [(0, stone[3]), (1, stone[0])] {
            church.line((x + aside, 128), (x + aside + tilt, top), thick, colour);
        }
        if tall > 10 {
            church.line((x + tilt - 3, top + 3 - tilt / 3), (x + tilt + 3, top + 3 + tilt / 3), 2, stone[0]);
        }
    }
    church.picture
}

fn ruin(stone: &[Colour; 5], fire: Colour) -> Picture {
    let mut ruin = Easel::new(130, 144);
    let masonry = |light: f32| {
        move |x: i32, y: i32| {
            let block = scatter((x + y / 3 % 2 * 3) / 5, y / 3, 1) - 0.5;
            let ivy = noise(vec2(x as f32 / 9.0, y as f32 / 12.0), 64, 2)
                + y as f32 / 330.0
                + scatter(x, y, 2) * 0.1;
            if ivy > 0.93 {
                stone[0].mix(FOREST, light * scatter(x / 2, y / 2, 3))
            } else {
                Colour::stepped(stone, light + block * 0.24)
            }
        }
    };
    let lancet = |x: i32, y: i32, half: i32, tall: i32| {
        [
            (x - half, y + tall),
            (x - half, y + half + 1),
            (x, y - 1),
            (x + half, y + half + 1),
            (x + half, y + tall),
        ]
    };
    for rafter in 0..4 {
        ruin.line((70 + rafter * 7, 92 + rafter % 2 * 4), (66 + rafter * 7, 112), 1, stone[0]);
    }
    ruin.line((66, 93), (96, 95), 2, stone[0]);
    let nave = [
        (66, 144),
        (66, 106),
        (78, 106),
        (82, 112),
        (92, 109),
        (106, 88),
        (113, 98),
        (114, 106),
        (120, 112),
        (122, 144),
    ];
    ruin.polygon(&nave, masonry(0.36));
    // The sky shows through the nave's windows, so they are cut out at the end.
    let mut gaps = Easel::new(130, 144);
    for (x, y, half, tall) in [(106, 103, 4, 20), (76, 116, 2, 11), (88, 118, 2, 11)] {
        gaps.polygon(
            &lancet(x, y, half, tall),
            |column, _| if half > 2 && column == x { Colour::CLEAR } else { INK },
        );
    }
    ruin.polygon(&[(38, 48), (52, 10), (66, 48)], |x, y| match x - 53 - (y - 10) / 8 {
        ..0 => stone[2 - usize::from(y % 3 == 0)],
        _ => stone[0],
    });
    gaps.polygon(&[(53, 30), (61, 27), (64, 40), (56, 38)], |x, y| {
        if y % 4 == 0 || x == 58 { Colour::CLEAR } else { INK }
    });
    ruin.line((52, 12), (52, 2), 1, stone[0]);
    ruin.line((49, 5), (55, 5), 1, stone[0]);
    ruin.shade([36, 48, 22, 96], masonry(0.56));
    ruin.shade([58, 48, 11, 96], masonry(0.17));
    for x in [35, 44, 55, 65] {
        ruin.shade([x, 43, 5, 5], masonry(if x < 58 { 0.66 } else { 0.2 }));
    }
    for y in [48, 78, 104] {
        ruin.fill([35, y, 23, 1], stone[4]);
        ruin.fill([58, y, 12, 1], stone[2]);
        ruin.fill([36, y + 1, 33, 1], stone[0]);
    }
    ruin.polygon(&[(29, 144), (29, 112), (33, 106), (33, 88), (38, 80), (38, 144)], masonry(0.76));
    for (x, y, half, tall) in [(47, 55, 5, 19), (47, 86, 2, 12), (48, 113, 6, 30)] {
        ruin.polygon(&lancet(x, y - 1, half + 1, tall + 2), |_, _| stone[4]);
        ruin.polygon(&lancet(x, y, half, tall), |_, _| INK.mix(stone[0], 0.5));
    }
    ruin.polygon(&lancet(63, 57, 2, 16), |_, _| INK);
    // Something still burns behind the bell.
    ruin.polygon(&lancet(47, 56, 4, 18), |_, y| stone[0].mix(fire, (y - 52) as f32 / 26.0));
    ruin.polygon(&lancet(47, 88, 1, 9), |_, _| fire.mix(stone[0], 0.3));
    ruin.polygon(&[(43, 70), (45, 66), (45, 62), (47, 57), (49, 62), (49, 66), (52, 70)], |_, _| INK);
    ruin.fill([46, 70, 2, 2], INK);
    ruin.picture
        .recoloured(|x, y, colour| if gaps.picture.get(x, y).is_clear() { colour } else { Colour::CLEAR })
}

/// It runs out to the left from the bank, losing planks as it goes.
pub fn jetty(air: Colour) -> Picture {
    let wood = [
        INK,
        BARK.mix(PINE, 0.4),
        BROWN.mix(PINE, 0.4).mix(air, 0.15),
        BROWN.mix(air, 0.5),
        SAND.mix(air, 0.7),
    ];
    let mut jetty = Easel::new(156, 56);
    // It sags where the planks are gone.
    let deck = |x: i32| 18 + x / 6 - (x - 60).abs().min(30) / 7;
    let post = |jetty: &mut Easel, x: i32, top: i32, foot: i32, tilt: i32| {
        jetty.fill([x, foot, 4, 7], INK.faded(0.6));
        jetty.fill([x - 3, foot + 2, 10, 1], air.faded(0.5));
        jetty.line((x, foot - 2), (x + tilt, top), 4, wood[1]);
        jetty.line((x, foot), (x + tilt, top), 1, wood[3]);
        jetty.fill([x + tilt, top, 3, 1], wood[4]);
    };
    post(&mut jetty, 5, 16, 30, -2);
    for (x, rise, tilt) in [(34, 17, -2), (70, 12, 1), (106, 15, 0), (140, 11, 2)] {
        post(&mut jetty, x, deck(x) - rise, deck(x) + 8, tilt);
    }
    for x in 22..150 {
        jetty.fill([x, deck(x) + 2, 1, 3], wood[1]);
        jetty.fill([x, deck(x) - 4, 1, 1], wood[1]);
    }
    for plank in (0..21).filter(|plank| ![1, 5, 6, 12].contains(plank)) {
        let (x, roll) = (20 + plank * 6, |what| scatter(plank, what, 4));
        let y = deck(x) + (roll(0) * 2.5) as i32;
        jetty.polygon(&[(x, y + 3), (x + 7, y - 7), (x + 12, y - 7), (x + 5, y + 3)], |x, row| {
            let mossy = noise(vec2(x as f32 / 8.0, row as f32 / 4.0), 64, 5) > 0.64;
            if mossy {
                FOREST.mix(air, 0.3)
            } else {
                Colour::stepped(&wood, 0.55 + roll(1) * 0.3 + scatter(x, row, 1) * 0.08)
            }
        });
        jetty.fill([x, y + 3, 5, 1], wood[2]);
    }
    jetty.line((54, deck(54) + 2), (47, deck(54) + 15), 3, wood[2]);
    for (x, rise, tilt) in [(24, 8, -3), (62, 3, 2), (96, 9, -1), (130, 6, 1)] {
        post(&mut jetty, x, deck(x) - rise, deck(x) + 15, tilt);
    }
    jetty.limb([(34, 6), (50, 24), (72, 17)], |_| 0.0, |_, _, _, _| wood[3]);
    jetty.picture
}
