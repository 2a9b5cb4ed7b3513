//! The village that climbs the hill beside the harbour.

use super::super::brushes::{foliage, hazed, wave};
use coinop::draw::palette::*;
use coinop::draw::{Colour, Easel, noise, scatter};
use coinop::sim::{Vec2, vec2};

/// From the top of the hill down: the row that each street stands on, and how many cottages it has.
const STREETS: [(i32, i32); 5] = [(162, 2), (178, 4), (194, 5), (210, 7), (226, 9)];
const WASHES: [Colour; 7] = [AMBER, AZURE, BLUSH, TEAL, ORANGE, YELLOW, RED];

struct Cottage {
    left: i32,
    foot: i32,
    width: i32,
    eaves: i32,
    wash: Colour,
    roof: Colour,
    /// Whether its gable faces the water.
    end_on: bool,
}

impl Cottage {
    fn new(street: usize, number: i32) -> Self {
        let roll = |what| scatter(number, what, street as u32 + 40);
        let foot = STREETS[street].0;
        Self {
            left: number * 25 - street as i32 % 2 * 11 + (roll(0) * 4.0) as i32,
            foot,
            width: 19 + (roll(1) * 2.0) as i32 * 2,
            eaves: foot - 11 - (roll(2) * 6.0) as i32,
            wash: WASHES[(number as usize + street * 3) % WASHES.len()].mix(SILVER.mix(SAND, 0.5), 0.32),
            roof: Colour::stepped(&[SLATE, SLATE.mix(BLUE, 0.2), CLAY.mix(RED, 0.25)], roll(3)),
            end_on: roll(4) < 0.4,
        }
    }

    fn chimney(&self) -> (i32, i32) {
        (self.left + self.width - 5, self.eaves - 10)
    }

    fn paint(&self, easel: &mut Easel, air: Colour, haze: f32) {
        let Self { left, foot, width, eaves, wash, roof, end_on } = *self;
        let [wall, shadow, tiles, lit_tiles, dark, trim] = hazed(
            [
                wash,
                wash.mix(DUSK, 0.45),
                roof.mix(DUSK, 0.3),
                roof.mix(SILVER, 0.2),
                DUSK,
                SILVER.mix(WHITE, 0.5),
            ],
            air,
            haze,
        );
        let (right, middle, (flue, pot)) = (left + width, left + width / 2, self.chimney());
        easel.fill([left, eaves, width + 3, foot - eaves], shadow);
        easel.fill([left, eaves + i32::from(!end_on), width - 1, foot - eaves - 1], wall);
        easel.shade([flue, pot, 3, 10], |x, y| {
            if y == pot {
                dark
            } else if x == flue {
                wall
            } else {
                shadow
            }
        });
        if end_on {
            let roof = [
                (left - 2, eaves + 1),
                (middle, eaves - 10),
                (middle + 4, eaves - 10),
                (right + 5, eaves + 1),
            ];
            easel.polygon(&roof, |x, _| if x < middle { lit_tiles } else { tiles });
            easel.polygon(&[(left, eaves + 1), (middle, eaves - 8), (right, eaves + 1)], |_, _| wall);
            easel.fill([middle - 1, eaves - 3, 2, 2], dark);
        } else {
            easel.polygon(&[(right - 2, eaves), (right, eaves - 7), (right + 4, eaves)], |_, _| shadow);
            let roof = [(left - 2, eaves), (left + 2, eaves - 7), (right + 1, eaves - 7), (right - 1, eaves)];
            easel.polygon(
                &roof,
                |x, y| if (eaves - y) % 3 == 2 && (x + y) % 4 > 0 { tiles } else { lit_tiles },
            );
        }
        for x in [left + 2, middle - 2, right - 6] {
            easel.fill([x, eaves + 3, 3, 3], dark);
            easel.fill([x, eaves + 6, 3, 1], trim);
        }
        easel.fill([middle - 2, foot - 5, 3, 5], tiles);
    }
}

pub fn smoking_chimneys() -> impl Iterator<Item = Vec2> {
    [(1, 3), (3, 6)].into_iter().map(|(street, number)| {
        let (x, y) = Cottage::new(street, number).chimney();
        vec2(x as f32 + 1.5, y as f32)
    })
}

/// Paints it on an easel that lies over the canvas, down to the horizon.
pub fn paint(easel: &mut Easel, air: Colour) {
    let turf = hazed(
        [PINE.mix(TEAL, 0.4), FOREST, GREEN.mix(FOREST, 0.4), GREEN.mix(LEAF, 0.4), LEAF.mix(SAND, 0.3)],
        air,
        0.25,
    );
    let crest = |x: i32| {
        let along = x as f32 / 236.0;
        138.0 + along * (0.3 + 0.7 * along) * 90.0 + wave(x, 40.0, 2) * 3.0 + (x - 232).max(0) as f32 * 3.0
    };
    easel.land(crest, |x, y, depth| {
        Colour::stepped(
            &turf,
            0.55 + noise(vec2(x as f32 / 18.0, y as f32 / 5.0), 1024, 3) * 0.6 - depth as f32 * 0.018,
        )
    });
    chapel(easel, (70, 160), air);
    let top = 236 - easel.picture.height();
    for (street, (foot, cottages)) in STREETS.into_iter().enumerate() {
        for bush in 0..=cottages {
            let x = bush * 25 - street as i32 % 2 * 11 + (scatter(bush, foot, 1) * 8.0) as i32;
            foliage(&mut easel.picture, vec2(x as f32, (foot - top - 6) as f32), vec2(7.0, 5.0), 3.4, &turf);
        }
        // The upper streets are hazier, so that birds show against them.
        for number in 0..cottages {
            Cottage::new(street, number).paint(easel, air, (226 - foot).min(40) as f32 * 0.008);
        }
    }
}

fn chapel(easel: &mut Easel, (x, foot): (i32, i32), air: Colour) {
    let [lit, dim, slates, dark] =
        hazed([SAND.mix(SILVER, 0.5), STEEL.mix(SLATE, 0.4), SLATE, DUSK], air, 0.25);
    easel.fill([x, foot - 10, 28, 16], lit.mix(dim, 0.3));
    easel.polygon(&[(x, foot - 17), (x + 25, foot - 17), (x + 30, foot - 9), (x, foot - 9)], |_, _| slates);
    easel.shade([x - 5, foot - 27, 11, 33], |column, _| if column < x + 3 { lit } else { dim });
    easel.polygon(&[(x, foot - 45), (x + 7, foot - 26), (x - 6, foot - 26)], |column, _| {
        if column <= x { slates } else { dark }
    });
    for (aside, up) in [(-2, 23), (-2, 12), (10, 7), (16, 7), (22, 7)] {
        easel.fill([x + aside, foot - up, 2, 5], dark);
    }
}
