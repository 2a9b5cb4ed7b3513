//! The glass: a sky cracked into panes, with auroras and crystals.

use super::space::{self, Outlook};
use coinop::draw::{Easel, scatter};
use coinop::palette::*;
use coinop::{Colour, DrawList, Picture, Sprite, Studio, Vec2, heading, vec2};
use std::f32::consts::{FRAC_PI_2, TAU};

const GAS: Sprite = Sprite::named("sky-glass");
const CLUSTER: Sprite = Sprite::named("sky-cluster");
const SLIVER: Sprite = Sprite::named("sky-sliver");
/// One upright thread of an aurora.
const RAY: Sprite = Sprite::named("sky-ray");

pub fn paint(studio: &mut Studio) {
    let violet = space::ramp(PLUM.mix(INK, 0.4), PLUM);
    let ice = space::ramp(NAVY.mix(PLUM, 0.55).mix(INK, 0.45), NAVY.mix(PLUM, 0.5));
    let cracks: [(Vec2, Vec2); 13] = std::array::from_fn(|crack| {
        let roll = |what| scatter(crack as i32, what, 41);
        (vec2(roll(0) * 320.0, roll(1) * 180.0), heading(0.5 + crack as f32 * 2.4))
    });
    let gas = space::gas(vec2(60.0, 40.0), 42, |at, cloud| {
        // A pane is told by which side of each crack it lies.
        let sides = cracks.iter().map(|&(on, normal)| (at - on).dot(normal));
        let (pane, edge) = sides.fold((0, 99.0_f32), |(pane, edge), side| {
            (pane * 2 + i32::from(side > 0.0), if side > 0.0 { edge.min(side) } else { edge })
        });
        let sheen = scatter(pane, 0, 43) * 0.4 + (1.0 - edge / 9.0).max(0.0) * 0.22;
        (if scatter(pane, 1, 43) < 0.35 { &ice } else { &violet }, cloud * (0.9 + sheen * 1.3) - 0.24)
    });
    studio.add(GAS.name(), [gas]);
    let mut cluster = Easel::new(220, 170);
    let prisms = [
        (-0.2, 160.0),
        (0.3, 130.0),
        (-0.62, 118.0),
        (0.72, 100.0),
        (0.05, 88.0),
        (-1.0, 84.0),
        (1.1, 66.0),
        (-0.4, 56.0),
        (0.5, 44.0),
    ];
    for (lean, length) in prisms {
        prism(&mut cluster, vec2(110.0 + lean * 26.0, 172.0), lean - FRAC_PI_2, length, 5.0 + length * 0.07);
    }
    let fading = cluster.picture.recoloured(|_, y, colour| colour.faded((170 - y) as f32 / 40.0));
    studio.add(CLUSTER.name(), [fading]);
    let slivers = [(58, 6.0), (40, 7.0), (46, 4.0)].map(|(length, width)| {
        let mut easel = Easel::new(16, length);
        prism(&mut easel, vec2(8.0, length as f32), -FRAC_PI_2, length as f32, width);
        easel.picture
    });
    studio.add(SLIVER.name(), slivers);
    let ray = |down: f32| Colour::PLAIN.faded((down * down * 1.2).min((1.0 - down) * 12.0));
    studio.add_tile(RAY.name(), [Picture::from_fn(1, 48, |_, y| ray(y as f32 / 48.0))]);
}

/// A crystal with three faces showing and a point at each end. `width` is from its axis to its side.
fn prism(easel: &mut Easel, foot: Vec2, angle: f32, length: f32, width: f32) {
    let point = |along: f32, across: f32| {
        (foot + heading(angle).rotate(vec2(along, across * width))).as_ivec2().into()
    };
    let (heel, neck, tip) = (width * 1.4, length - width * 1.9, point(length, 0.0));
    let faces = [(-1.0, -0.35, NAVY.mix(VIOLET, 0.3)), (-0.35, 0.45, PLUM), (0.45, 1.0, PLUM.mix(INK, 0.55))];
    for (left, right, colour) in faces {
        let ramp = [colour.mix(INK, 0.5), colour.mix(INK, 0.25), colour];
        let side =
            [point(0.0, 0.0), point(heel, left), point(neck, left), point(neck, right), point(heel, right)];
        easel.polygon(&side, |x, y| {
            Colour::dithered(&ramp, foot.distance(vec2(x as f32, y as f32)) / neck, x, y)
        });
        easel.polygon(&[point(neck, left), tip, point(neck, right)], |_, _| colour.mix(BLUE, 0.22));
    }
    let edge = VIOLET.mix(AZURE, 0.5).mix(INK, 0.35);
    easel.line(point(neck * 0.55, -0.35), point(neck, -0.35), 1, edge);
    easel.line(point(neck, -0.35), tip, 1, edge);
}

/// A curtain of light whose hem ripples about the height `hem`.
fn aurora(list: &mut DrawList, outlook: Outlook, hem: f32, colours: [Colour; 2]) {
    let phase = hem + outlook.place as f32 * 2.0;
    for ray in 0..320 {
        let x = ray as f32 * 2.0 + 1.0;
        let wave = |length: f32, rate: f32| outlook.sway(rate, x / length + phase);
        let fold = wave(23.0, -0.3);
        let strength = (0.62 + 0.38 * wave(130.0, -0.07)) * (0.7 + 0.15 * fold + 0.15 * scatter(ray, 1, 44));
        let height = 52.0 + 14.0 * wave(9.0, 0.4) * wave(31.0, 0.2) + scatter(ray, 0, 44) * 26.0;
        let y = hem + 26.0 * wave(95.0, 0.05) + 7.0 * wave(29.0, 0.16) + 2.5 * fold;
        let colour = colours[0].mix(colours[1], 0.5 + 0.5 * wave(70.0, 0.1)).faded(strength * 0.3);
        list.add(RAY, vec2(x, y - height / 2.0)).size(vec2(2.0, height)).tint(colour).additive();
    }
}

pub fn draw(list: &mut DrawList, outlook: Outlook) {
    let place = outlook.place;
    outlook.still(list, GAS, |list| {
        space::dust(list, place as f32 * 70.0, Colour::PLAIN);
        // Each grows in from an edge, by quarter turns so that its pixels stay sharp.
        let clusters = [
            [(70.0, 285.0, 0.0), (590.0, 170.0, 3.0), (470.0, 335.0, 0.0)],
            [(560.0, 280.0, 0.0), (40.0, 140.0, 1.0), (230.0, 345.0, 0.0)],
            [(65.0, 235.0, 1.0), (600.0, 120.0, 3.0), (540.0, 320.0, 0.0)],
            [(110.0, 295.0, 0.0), (530.0, 295.0, 0.0), (10.0, 130.0, 1.0)],
        ];
        for ((x, y, turns), opacity) in clusters[place].into_iter().zip([0.7, 0.58, 0.48]) {
            let cluster = list.add(CLUSTER, vec2(x, y)).angle(turns * FRAC_PI_2);
            cluster.flip_x(x > 320.0).tint(Colour::PLAIN.faded(opacity));
        }
    });
    outlook.stars(list, [STEEL, SILVER, ICE, BLUSH], |_| true);
    aurora(list, outlook, [135.0, 150.0, 128.0, 142.0][place], [TEAL, [BLUE, VIOLET][place % 2]]);
    aurora(list, outlook, [225.0, 250.0, 195.0, 215.0][place], [VIOLET, [PURPLE, TEAL][place % 2]]);
    for sliver in 0..7 {
        let roll = |what| outlook.roll(sliver, what);
        let start = vec2((sliver as f32 + roll(0)) * 115.0, 80.0 + roll(1) * 220.0);
        let at = outlook.adrift(start, -1.0 - roll(2) * 1.5);
        let turn = roll(3) * TAU + outlook.time * (roll(4) - 0.5) * 0.14;
        let glint = 0.75 + 0.2 * outlook.sway(0.5, roll(5) * TAU);
        list.add(SLIVER.frame(sliver as u32), at)
            .angle(turn)
            .tint(Colour::PLAIN.faded(glint * 0.7))
            .additive();
    }
}
