//! A forest lake in autumn: wooded ridges, a waterfall, shafts of sun and falling leaves.

use super::super::field::HORIZON;
use super::super::sprites;
use super::brushes::{self, branch, conifer, foliage, grove, hazed, hillside, wave};
use super::layers::{self, LAKE_HEIGHT, ON_HORIZON, SKY_HEIGHT, sway};
use super::scene::Scene;
use coinop::draw::palette::*;
use coinop::draw::{Colour, DrawList, Picture, Sprite, Studio, scatter};
use coinop::sim::{Rect, Vec2, vec2};

pub const SCENE: Scene =
    Scene { name: "Amber Forest", light: Colour::PLAIN, halo: WHITE.faded(0.15), backdrop, weather, paint };

const SHORE_HEIGHT: i32 = 76;
const FALL: Rect = Rect::new(415.0, HORIZON - 50.0, 24.0, 50.0);
const NEEDLES: [Colour; 4] = [PINE, PINE, FOREST, GREEN];
const RUSSET: [Colour; 5] = [WINE, CRIMSON, CLAY, ORANGE, AMBER];
const GOLD: [Colour; 5] = [BARK, BROWN, CLAY, AMBER, YELLOW];

fn backdrop(list: &mut DrawList, time: f32) {
    layers::sky_and_water(list, [sprites::FOREST_SKY, sprites::FOREST_WATER], |_| ());
    layers::clouds(list, sprites::FOREST_CLOUD, 6, [36.0, 136.0], time);
    list.stand(sprites::FOREST_RIDGES, ON_HORIZON - Vec2::Y * 20.0);
    layers::mist(list, HORIZON - 52.0, time * 2.5, ICE.faded(0.22));
    list.stand(sprites::FOREST_SHORE, ON_HORIZON);
    layers::reflections(list, [sprites::FOREST_RIDGES, sprites::FOREST_SHORE], time);
    layers::ripples(list, ICE.faded(0.4), time);
    waterfall(list, time);
    for shaft in 0..4 {
        let strength = 0.13 + 0.05 * libm::sinf(time * 0.6 + shaft as f32 * 2.0);
        list.glow(vec2(120.0 + shaft as f32 * 52.0, 150.0 - shaft as f32 * 16.0), 1.0, AMBER.faded(strength))
            .size(vec2(460.0, 40.0 + (shaft % 2) as f32 * 24.0))
            .angle(1.0 - shaft as f32 * 0.08);
    }
    sway(list, sprites::FIR, vec2(584.0, 346.0), 0.006, time).tint(SILVER);
    sway(list, sprites::FIR, vec2(626.0, 314.0), 0.008, time);
    sway(list, sprites::OAK, vec2(52.0, 318.0), 0.003, time);
    layers::bank(list, sprites::FOREST_BANK);
    layers::verge(list, sprites::GRASS, 30, Colour::PLAIN, time);
    for (frame, x, y) in [(0, 96.0, 322.0), (1, 107.0, 325.0), (0, 500.0, 324.0), (1, 196.0, 320.0)] {
        list.stand(sprites::TOADSTOOL.frame(frame), vec2(x, y));
    }
    list.stand(sprites::STUMP, vec2(392.0, 323.0));
}

fn waterfall(list: &mut DrawList, time: f32) {
    list.add(sprites::CASCADE, FALL.centre());
    list.glow(vec2(FALL.centre().x, HORIZON + 10.0), 1.0, STEEL.faded(0.6)).size(vec2(50.0, 60.0));
    for streak in 0..30 {
        let fallen = (time * (0.7 + scatter(streak, 0, 2) * 0.4) + scatter(streak, 1, 2)).fract();
        let aside = (streak as f32 / 14.5 - 1.0) * (spread(fallen) - 1.0);
        let top = vec2(FALL.centre().x + aside - 0.5, FALL.min.y + fallen * (FALL.size().y - 11.0));
        list.rect(Rect::new(top.x, top.y, 1.0, 3.0 + fallen * 8.0), [WHITE, ICE][streak as usize % 2]);
    }
    for puff in 0..10 {
        let age = (time * 0.9 + scatter(puff, 2, 2)).fract();
        let at = vec2(FALL.centre().x + (puff as f32 - 4.5) * (2.2 + age * 1.8), HORIZON - age * 5.0);
        list.add(Sprite::PUFF.frame(1), at).scale(0.6 + age * 0.6).tint(WHITE.faded(1.3 - age * 1.3));
    }
}

/// Half the waterfall's width, `fallen` of the way down.
fn spread(fallen: f32) -> f32 {
    FALL.size().x * (0.24 + 0.26 * fallen.sqrt())
}

fn cascade() -> Picture {
    let size = FALL.size();
    Picture::from_fn(size.x as i32, size.y as i32, |x, y| {
        let out = (x as f32 + 0.5 - size.x / 2.0).abs() / spread(y as f32 / size.y);
        match out + scatter(x, y / 5, 3) * 0.2 {
            1.1.. => Colour::CLEAR,
            _ if y < 2 => ICE,
            rough => SKY.mix(SLATE, 0.1 + rough * 0.4),
        }
    })
}

fn weather(list: &mut DrawList, time: f32) {
    for leaf in 0..16 {
        let turn = time * 2.2 + leaf as f32;
        list.add(sprites::LEAF.frame(turn as u32), layers::adrift(leaf, vec2(22.0, 20.0), time))
            .angle(libm::sinf(turn))
            .tint(RUSSET[2 + leaf as usize % 3]);
    }
}

fn paint(studio: &mut Studio) {
    let air = ICE.mix(SILVER, 0.4);
    let sky =
        [BLUE.mix(AZURE, 0.4), AZURE.mix(STEEL, 0.15), SKY.mix(STEEL, 0.3), air, YELLOW.mix(WHITE, 0.6)];
    studio.add("forest-sky", [brushes::gradient(SKY_HEIGHT, &sky)]);
    studio.add(
        "forest-water",
        [brushes::gradient(LAKE_HEIGHT, &[SKY.mix(TEAL, 0.4), TEAL.mix(AZURE, 0.3), TEAL.mix(PINE, 0.5)])],
    );
    let vapour = Colour::ramp::<4>(SKY.mix(STEEL, 0.45), WHITE);
    studio.add("forest-cloud", [brushes::cloud(140, 42, &vapour, 1), brushes::cloud(96, 26, &vapour, 2)]);
    studio.add_tile("forest-ridges", [ridges(air)]);
    studio.add_tile("forest-shore", [shore(air)]);
    studio.add("cascade", [cascade()]);
    studio.add("oak", [oak()]);
    let mut fir = Picture::new(84, 170);
    conifer(
        &mut fir,
        vec2(42.0, 170.0),
        170.0,
        &[INK.mix(PINE, 0.6), PINE, PINE.mix(FOREST, 0.6), FOREST, GREEN],
    );
    studio.add("fir", [fir]);
    let turf = [PINE, PINE.mix(FOREST, 0.6), FOREST, GREEN.mix(BROWN, 0.2), LEAF.mix(CLAY, 0.35)];
    studio.add_tile("forest-bank", [brushes::bank(turf, 4.0)]);
    studio.add("grass", [1, 2].map(|seed| brushes::tuft(24, 9, &turf[1..], seed)));
}

fn ridges(air: Colour) -> Picture {
    let mut ridges = Picture::new(640, 84);
    for (seed, top, haze) in [(5, 22.0, 0.68), (9, 42.0, 0.48), (14, 62.0, 0.3)] {
        let skyline = |x: i32| top + wave(x, 110.0, seed) * 22.0;
        let wood = TEAL.mix(NAVY, 0.3).mix(air, haze);
        hillside(&mut ridges, skyline, [wood, wood, wood.mix(air, 0.45)]);
        grove(4, seed, |x, size| {
            let height = (7.0 + size * 7.0) * (1.5 - haze);
            conifer(
                &mut ridges,
                vec2(x, skyline(x as i32) + 5.0),
                height,
                &[wood, wood, wood.mix(air, 0.16)],
            );
        });
    }
    ridges
}

fn shore(air: Colour) -> Picture {
    let mut shore = Picture::new(640, SHORE_HEIGHT);
    let (foot, fall) = (SHORE_HEIGHT as f32, FALL.centre().x);
    let air = air.mix(TEAL, 0.4);
    let tree = |shore: &mut Picture, at: Vec2, size: f32, haze: f32| match (size * 97.0) as u32 % 5 {
        0 => foliage(shore, at - Vec2::Y * 11.0, vec2(8.0, 8.0), 4.0, &hazed(RUSSET, air, haze + 0.08)),
        1 => foliage(shore, at - Vec2::Y * 11.0, vec2(7.0, 9.0), 4.0, &hazed(GOLD, air, haze + 0.08)),
        _ => conifer(shore, at, 22.0 + size * 14.0, &hazed(NEEDLES, air, haze)),
    };
    let dark = PINE.mix(air, 0.25);
    hillside(&mut shore, |_| foot - 26.0, [dark; 3]);
    grove(8, 4, |x, size| tree(&mut shore, vec2(x, foot - 17.0 + wave(x as i32, 90.0, 2) * 6.0), size, 0.34));
    cliff(&mut shore, air);
    grove(11, 5, |x, size| {
        if (x - fall).abs() > 48.0 {
            tree(&mut shore, vec2(x, foot + 2.0), size, 0.14);
        }
    });
    shore
}

/// Boulders, heaped from the top down round the waterfall, with firs and moss on their ledges.
fn cliff(shore: &mut Picture, air: Colour) {
    let stone = hazed([NIGHT, DUSK, SLATE, STEEL.mix(CLAY, 0.3), SILVER.mix(SAND, 0.45)], air, 0.16);
    let lip = vec2(FALL.centre().x, SHORE_HEIGHT as f32 - FALL.size().y);
    for row in 0..5 {
        let across = 3 + row;
        for place in -across..=across {
            let roll = |what| scatter(place, row, what);
            let x = lip.x + (place as f32 + roll(0) - 0.5) * 11.0 + row as f32 * 3.0;
            let middle = vec2(x, lip.y + 1.0 + row as f32 * 11.0 + roll(1) * 8.0);
            if place.abs() >= across - 1 || row == 0 {
                conifer(shore, middle, 19.0 + roll(2) * 6.0, &hazed(NEEDLES, air, 0.26));
            }
            brushes::boulder(shore, middle, vec2(8.0 + roll(3) * 6.0, 9.0 + roll(4) * 5.0), &stone);
            if roll(5) < 0.3 {
                let moss = hazed([PINE, FOREST, GREEN, LEAF], air, 0.25);
                foliage(shore, middle - Vec2::Y * 9.0, vec2(6.0, 1.5), 2.5, &moss);
            }
        }
    }
}

fn oak() -> Picture {
    let mut oak = Picture::new(150, 250);
    let bark = [INK.mix(BARK, 0.6), BARK, BROWN, BROWN.mix(CLAY, 0.5)];
    for (x, y) in [(52.0, 76.0), (100.0, 66.0)] {
        foliage(
            &mut oak,
            vec2(x, y),
            vec2(28.0, 20.0),
            8.0,
            &[WINE.mix(INK, 0.3), WINE, WINE.mix(CLAY, 0.4)],
        );
    }
    branch(&mut oak, [vec2(56.0, 170.0), vec2(74.0, 128.0), vec2(118.0, 100.0)], [12.0, 4.0], &bark);
    branch(&mut oak, [vec2(54.0, 140.0), vec2(44.0, 110.0), vec2(22.0, 84.0)], [10.0, 4.0], &bark);
    branch(&mut oak, [vec2(52.0, 250.0), vec2(50.0, 150.0), vec2(68.0, 50.0)], [28.0, 9.0], &bark);
    for (x, y, reach) in [
        (116.0, 100.0, 19.0),
        (26.0, 88.0, 19.0),
        (110.0, 54.0, 24.0),
        (34.0, 48.0, 25.0),
        (72.0, 32.0, 30.0),
        (68.0, 66.0, 17.0),
    ] {
        // Dull enough for an orange duck to show against.
        foliage(&mut oak, vec2(x, y), vec2(reach, reach * 0.66), 7.0, &hazed(RUSSET, BARK, 0.36));
    }
    oak
}
