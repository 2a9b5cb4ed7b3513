//! The player's fleets, which wheel down from the galaxy and over the horizon.

use coinop::draw::palette::*;
use coinop::draw::{DrawList, Sprite};
use coinop::sim::{Vec2, ease};

const FIGHTER: Sprite = Sprite::named("fighter");
const FLIGHT_SECONDS: f32 = 15.0;
/// The control points of Bezier curves, each of which ends behind the planet.
#[rustfmt::skip]
const ROUTES: [[(f32, f32); 6]; 3] = [
    [(200.0, 92.0), (480.0, 120.0), (330.0, 290.0), (-60.0, 40.0), (-80.0, 250.0), (120.0, 320.0)],
    [(110.0, 110.0), (-120.0, 190.0), (150.0, 290.0), (380.0, 60.0), (420.0, 230.0), (240.0, 320.0)],
    [(300.0, 60.0), (-200.0, 130.0), (200.0, 400.0), (640.0, 60.0), (-40.0, 60.0), (90.0, 330.0)],
];

fn along(route: [(f32, f32); 6], share: f32) -> Vec2 {
    let mut points = route.map(Vec2::from);
    for count in (1..points.len()).rev() {
        (0..count).for_each(|place| points[place] = points[place].lerp(points[place + 1], share));
    }
    points[0]
}

pub fn draw(list: &mut DrawList, time: f32) {
    for (fleet, route) in (0..).zip(ROUTES) {
        for ship in 0..13 {
            let (rank, wing) = (((ship + 1) / 2) as f32, (ship % 2 * 2 - 1) as f32);
            let flown = (time - rank * 0.22) / FLIGHT_SECONDS - fleet as f32 / 3.0;
            let share = flown.max(0.0).fract();
            let near = ease(share, 0.0, 0.3) * (1.0 - 0.5 * ease(share, 0.75, 1.0));
            let [at, middle, tail] = [0.0, 0.015, 0.035].map(|ago| along(route, share - ago));
            let spread = wing * rank * 4.5 + libm::sinf(time * 1.3 + ship as f32) * 1.5;
            let aside = (at - tail).normalize_or_zero().perp() * spread * near;
            let [at, middle, tail] = [at, middle, tail].map(|point| point + aside);
            list.line(at, middle, near, RED.faded(0.55)).additive();
            list.line(middle, tail, near, CRIMSON.faded(0.35)).additive();
            let angle = libm::atan2f(at.y - middle.y, at.x - middle.x);
            list.add(FIGHTER.frame((time * 8.0) as u32), at)
                .angle(angle)
                .scale(near)
                .tint(RED.mix(BLUSH, 0.2));
        }
    }
}
