//! The great sight that each galaxy is named for. Its lamps come on as the galaxy is won.
//!
//! It stands far behind the planets, and is dimmer than any of them.

mod eclipse;
mod glass;
mod parts;
mod relief;
mod rust;
mod shallows;

use coinop::draw::{Sprite, noise};
use coinop::palette::*;
use coinop::{Colour, DrawList, Picture, Rect, Studio, Vec2, heading, vec2};
use relief::Relief;
use serde::{Deserialize, Serialize};
use std::f32::consts::{FRAC_PI_2, PI};

const SOLIDS: Sprite = Sprite::named("landmark");
const LAMPS: Sprite = Sprite::named("landmark-lamps");
const HAZE: Sprite = Sprite::named("landmark-haze");
const BEAM: Sprite = Sprite::named("landmark-beam");
/// All that is below the HUD.
const AREA: Rect = Rect::new(0.0, 30.0, 640.0, 330.0);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Landmark {
    Harbour,
    Convoy,
    Strait,
    Battery,
    Ironworks,
    Lamp,
    Market,
    Treasury,
    Door,
    Lighthouse,
    Carousel,
    Glasshouse,
    Pincers,
    Orrery,
    Armada,
    Palace,
}

enum Motion {
    Still,
    Smoke(&'static [Vec2]),
    Beam(Vec2),
}

struct Design {
    build: fn(&mut Relief),
    /// The colour of the haze behind it, and where that is thickest.
    haze: (Colour, Vec2),
    motion: Motion,
}

const fn design(build: fn(&mut Relief), haze: Colour, [x, y]: [f32; 2], motion: Motion) -> Design {
    Design { build, haze: (haze, vec2(x, y)), motion }
}

/// In the order of [`Landmark`].
#[rustfmt::skip]
const DESIGNS: [Design; 16] = [
    design(shallows::harbour, TEAL, [330.0, 230.0], Motion::Smoke(&[vec2(162.0, 200.0), vec2(290.0, 200.0)])),
    design(shallows::convoy, BLUE, [380.0, 190.0], Motion::Smoke(&[vec2(431.0, 130.0), vec2(469.0, 118.0)])),
    design(shallows::strait, FOREST, [320.0, 190.0], Motion::Still),
    design(shallows::battery, SLATE, [320.0, 200.0], Motion::Smoke(&[vec2(228.0, 134.0), vec2(412.0, 134.0)])),
    design(rust::ironworks, CLAY, [320.0, 270.0], Motion::Smoke(&[vec2(150.0, 88.0), vec2(196.0, 114.0), vec2(320.0, 84.0)])),
    design(rust::lamp, BLUE, [320.0, 190.0], Motion::Still),
    design(rust::market, CLAY, [320.0, 190.0], Motion::Still),
    design(rust::treasury, FOREST, [320.0, 190.0], Motion::Still),
    design(glass::door, VIOLET, [320.0, 150.0], Motion::Still),
    design(glass::lighthouse, BLUE, [380.0, 200.0], Motion::Beam(vec2(400.0, 100.0))),
    design(glass::carousel, VIOLET, [320.0, 210.0], Motion::Still),
    design(glass::glasshouse, TEAL, [330.0, 210.0], Motion::Still),
    design(eclipse::pincers, VIOLET, [320.0, 190.0], Motion::Still),
    design(eclipse::orrery, PINE, [380.0, 190.0], Motion::Still),
    design(eclipse::armada, BLUE, [150.0, 200.0], Motion::Still),
    design(eclipse::palace, NAVY, [320.0, 200.0], Motion::Still),
];

pub fn paint(studio: &mut Studio) {
    let built = DESIGNS.iter().map(|design| {
        let mut relief = Relief::new(AREA, NIGHT.mix(INK, 0.45).mix(design.haze.0, 0.26));
        (design.build)(&mut relief);
        relief.pictures().into()
    });
    let (solids, lamps): (Vec<_>, Vec<_>) = built.unzip();
    studio.add(SOLIDS.name(), solids);
    studio.add(LAMPS.name(), lamps);
    let veil: [Colour; 9] = Colour::ramp(Colour::PLAIN.faded(0.0), Colour::PLAIN);
    let haze = Picture::from_fn(400, 240, |x, y| {
        let at = vec2(x as f32, y as f32);
        let near = (1.0 - (at / vec2(200.0, 120.0) - 1.0).length()).max(0.0);
        Colour::dithered(&veil, near * (0.6 + noise(at / vec2(60.0, 16.0), 64, 61) * 1.1), x, y)
    });
    studio.add(HAZE.name(), [haze]);
    let beam = Picture::from_fn(40, 150, |x, y| {
        let (along, across) = (y as f32 / 150.0, (x as f32 - 19.5).abs() / 20.0);
        Colour::dithered(&veil, (1.0 - along) * (1.0 - across / (0.2 + along * 0.8)).max(0.0).sqrt(), x, y)
    });
    studio.add(BEAM.name(), [beam]);
}

impl Landmark {
    /// The lit air behind it. It keeps still.
    pub fn draw_haze(self, list: &mut DrawList) {
        let (colour, at) = DESIGNS[self as usize].haze;
        list.add(HAZE, at).scale(2.0).tint(colour.faded(0.43));
    }

    /// It keeps still too.
    pub fn draw_solids(self, list: &mut DrawList) {
        list.add(SOLIDS.frame(self as u32), AREA.centre());
    }

    /// `lit` is the share of the galaxy that has been won.
    pub fn draw_lamps(self, list: &mut DrawList, lit: f32, time: f32) {
        let flicker = 0.95 + 0.05 * libm::sinf(time * 1.3);
        let light = ORANGE.mix(YELLOW, 0.25 + lit * 0.6).faded((0.3 + lit * 1.3).min(1.0) * flicker);
        list.add(LAMPS.frame(self as u32), AREA.centre()).scale(2.0).tint(light).additive();
        match DESIGNS[self as usize].motion {
            Motion::Still => {}
            Motion::Smoke(vents) => vents.iter().for_each(|&vent| smoke(list, vent, time)),
            Motion::Beam(from) => {
                // It goes round, and so is seen foreshortened.
                let sweep = libm::sinf(time * 0.35);
                let (angle, length) = (if sweep < 0.0 { PI - 0.12 } else { 0.12 }, sweep.abs() * 380.0);
                let beam = list.add(BEAM, from + heading(angle) * length / 2.0).size(vec2(80.0, length));
                beam.angle(angle - FRAC_PI_2).tint(light.faded(0.7)).additive();
            }
        }
    }
}

fn smoke(list: &mut DrawList, vent: Vec2, time: f32) {
    for puff in 0..7 {
        let life = (time * 0.07 + puff as f32 / 7.0 + vent.x / 97.0).fract();
        let at = vent + vec2(life * life * -44.0 + libm::sinf(life * 9.0) * 2.0, life * -46.0);
        let opacity = (life * 8.0).min(1.0 - life) * 0.5;
        list.add(Sprite::GLOW, at).size(Vec2::splat(18.0 + life * 34.0)).tint(STEEL.faded(opacity));
    }
}
