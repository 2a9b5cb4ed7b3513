//! The towers along the road, which have nothing left to shoot but the sky.

use super::volcano::COLD;
use coinop::draw::palette::*;
use coinop::draw::{Colour, DrawList, Sprite, scatter};
use coinop::sim::{Vec2, heading, through, vec2};
use std::f32::consts::{FRAC_PI_2, TAU};

const FAR_TOWER: Sprite = Sprite::named("ending-far-tower");
const PLINTH: Sprite = Sprite::named("plinth");
const GUN: Sprite = Sprite::named("gun-turret");
const CANNON: Sprite = Sprite::named("cannon-turret");
const RAIL: Sprite = Sprite::named("rail-turret");

/// Seconds between one tower's shots, of a rocket's climb, and of its burst.
const RELOAD: f32 = 4.2;
const CLIMB: f32 = 1.1;
const BURN: f32 = 2.8;
const COLOURS: [Colour; 6] = [AMBER, SKY, PINK, LEAF, ORANGE, YELLOW];

struct Tower {
    at: Vec2,
    /// Its plinth and turret, if it is near enough to show them.
    parts: Option<(u32, Sprite<'static>)>,
    /// The middle of its own patch of sky.
    target: Vec2,
}

/// In the order that they fire, which keeps one burst away from the next.
const TOWERS: [Tower; 7] = [
    Tower { at: vec2(196.0, 258.0), parts: Some((1, CANNON)), target: vec2(204.0, 48.0) },
    Tower { at: vec2(322.0, 190.0), parts: None, target: vec2(338.0, 76.0) },
    Tower { at: vec2(222.0, 236.0), parts: None, target: vec2(178.0, 84.0) },
    Tower { at: vec2(306.0, 266.0), parts: Some((0, GUN)), target: vec2(262.0, 62.0) },
    Tower { at: vec2(264.0, 198.0), parts: None, target: vec2(146.0, 34.0) },
    Tower { at: vec2(356.0, 292.0), parts: Some((3, RAIL)), target: vec2(322.0, 44.0) },
    Tower { at: vec2(334.0, 220.0), parts: None, target: vec2(240.0, 84.0) },
];

pub fn draw(list: &mut DrawList, time: f32) {
    for (place, tower) in (0..).zip(&TOWERS) {
        let clock = time - (COLD - CLIMB) - place as f32 * RELOAD / TOWERS.len() as f32;
        let (shot, age) = if clock < 0.0 { (0, RELOAD) } else { ((clock / RELOAD) as i32, clock % RELOAD) };
        let roll = |what| scatter(shot * 8 + place, what, 41);
        let target = tower.target + (vec2(roll(0), roll(1)) - 0.5) * vec2(30.0, 18.0);
        let colour = COLOURS[(place + shot * 5) as usize % COLOURS.len()];
        let (aim, recoil) = ((tower.target - tower.at).normalize(), 1.0 - through(age, 0.0, 0.3));
        let muzzle = tower.at + aim * 13.0;
        match tower.parts {
            Some((plinth, turret)) => {
                let dusk = Colour::hex(0xd4cce8);
                list.disc(tower.at + vec2(1.0, 13.0), 1.0, INK.faded(0.35)).size(vec2(28.0, 9.0));
                list.add(PLINTH.frame(plinth), tower.at + Vec2::Y * 6.0).tint(dusk);
                list.add(turret, tower.at - aim * recoil * 3.0).angle(libm::atan2f(aim.y, aim.x)).tint(dusk);
            }
            None => _ = list.stand(FAR_TOWER, tower.at + vec2(0.5, 2.0)),
        }
        if age < CLIMB {
            list.glow(muzzle, 14.0, AMBER.faded(recoil));
            rocket(list, muzzle, target, age / CLIMB);
        } else if age < CLIMB + BURN {
            let radius = if tower.parts.is_some() { 38.0 } else { 21.0 } + roll(2) * 8.0;
            burst(list, target, radius, (age - CLIMB) / BURN, colour, place + shot * 3);
        }
    }
}

fn rocket(list: &mut DrawList, from: Vec2, to: Vec2, along: f32) {
    for spark in 0..12 {
        let (then, tail) = (along - spark as f32 * 0.016, spark as f32 / 12.0);
        if then >= 0.0 {
            let wobble = Vec2::X * libm::sinf(then * 50.0) * tail;
            let at = from.lerp(to, then * (1.7 - then * 0.7)) + wobble;
            list.add(Sprite::STROKE, at)
                .scale(2.0 - tail)
                .tint(WHITE.mix(ORANGE, tail * 2.0).faded(1.0 - tail));
        }
    }
}

/// Where a spark ends up, in radii, if it is `share` of the way round its burst.
fn pattern(kind: i32, spark: i32, share: f32) -> Vec2 {
    let angle = share * TAU;
    match kind % 7 {
        // A heart.
        3 => {
            let (sine, cosine) = (libm::sinf(angle), |times: f32| libm::cosf(angle * times));
            let height = 13.0 * cosine(1.0) - 5.0 * cosine(2.0) - 2.0 * cosine(3.0) - cosine(4.0);
            vec2(sine * sine * sine, -height / 16.0) * 0.85
        }
        // A star.
        5 => {
            let corner = |at: f32| heading(at * TAU / 10.0 - FRAC_PI_2) * (1.0 - at % 2.0 * 0.55);
            let side = (share * 10.0).floor();
            corner(side).lerp(corner(side + 1.0), share * 10.0 - side)
        }
        // A tilted ring round a small ball.
        1 if spark % 4 > 0 => heading(0.4).rotate(heading(angle) * vec2(1.1, 0.45)),
        1 => heading(angle) * 0.35,
        _ => heading(angle) * ([1.0, 0.68, 0.92, 0.4][spark as usize % 4] + scatter(spark, kind, 42) * 0.1),
    }
}

fn burst(list: &mut DrawList, centre: Vec2, radius: f32, age: f32, colour: Colour, kind: i32) {
    let sparks = if radius > 30.0 { 52 } else { 32 };
    // Trails are a share of a spark's flight, and a figure keeps its shape only if they are short.
    let (trail, colour) = match kind % 7 {
        3 => (0.1, PINK),
        1 | 5 => (0.1, colour),
        _ => (0.3, colour),
    };
    list.glow(centre, radius * 1.5, colour.faded(through(age, 0.0, 0.06) * (1.0 - age) * (1.0 - age) * 0.4));
    for spark in 0..sparks {
        let end = pattern(kind, spark, spark as f32 / sparks as f32) * radius;
        let out = 1.0 - libm::expf(-7.0 * age);
        let place = |share: f32| centre + end * out * share + Vec2::Y * age * age * share * share * 22.0;
        let left = 1.0 - through(age, 0.5, 0.75 + scatter(spark, kind, 43) * 0.25);
        let colour = WHITE.mix(colour, age * 7.0).faded(left);
        list.line(place(1.0 - trail * 2.0), place(1.0 - trail), 1.0, colour.faded(0.25));
        list.line(place(1.0 - trail), place(1.0), 1.0, colour.faded(0.7));
        list.add(Sprite::STROKE, place(1.0))
            .scale(1.0 + left * 0.7)
            .tint(colour.mix(WHITE.faded(left), 0.35));
        list.glow(place(1.0), 5.0, colour.faded(out * out * 0.45));
    }
}
