//! The sprites that code paints. Light comes from the top left.

mod hull;
mod landmarks;
mod rocks;
mod skies;
mod terrain;

use super::sprites;
use coinop::draw::palette::*;
use coinop::draw::{Colour, Picture, Sprite, Studio};
pub use hull::lamps;
use skies::Clouds;

/// One sector's pictures, and how they are arranged.
pub struct Scene {
    pub name: &'static str,
    pub sky: Sprite<'static>,
    pub landmark: Sprite<'static>,
    pub landmark_y: f32,
    pub far: Sprite<'static>,
    pub near: Sprite<'static>,
    /// Whether the strips of terrain hang from the top too.
    pub has_ceiling: bool,
    pub starlight: Colour,
}

/// Later sectors go round again.
pub const SCENES: [Scene; 4] = [
    Scene {
        name: "Cloudbreak",
        sky: sprites::HIGH_AIR,
        landmark: sprites::RINGED_PLANET,
        landmark_y: 150.0,
        far: sprites::FAR_CLOUDS,
        near: sprites::NEAR_CLOUDS,
        has_ceiling: false,
        starlight: ICE,
    },
    Scene {
        name: "The Cinder Belt",
        sky: sprites::EMBERS,
        landmark: sprites::DYING_SUN,
        landmark_y: 200.0,
        far: sprites::FAR_CRAGS,
        near: sprites::NEAR_CRAGS,
        has_ceiling: true,
        starlight: SAND,
    },
    Scene {
        name: "Glass Hollow",
        sky: sprites::AURORA,
        landmark: sprites::BROKEN_MOON,
        landmark_y: 170.0,
        far: sprites::FAR_CRYSTALS,
        near: sprites::NEAR_CRYSTALS,
        has_ceiling: true,
        starlight: LIME,
    },
    Scene {
        name: "The Foundry",
        sky: sprites::MAELSTROM,
        landmark: sprites::BLACK_HOLE,
        landmark_y: 185.0,
        far: sprites::FAR_WORKS,
        near: sprites::NEAR_WORKS,
        has_ceiling: true,
        starlight: BLUSH,
    },
];

impl Scene {
    fn paint(&self, studio: &mut Studio, sky: Picture, landmark: Picture, [far, near]: [Picture; 2]) {
        studio.add(self.sky.name(), [sky]);
        studio.add(self.landmark.name(), [landmark]);
        studio.add_tile(self.far.name(), [far]);
        studio.add_tile(self.near.name(), [near]);
    }
}

pub fn paint(studio: &mut Studio) {
    let clouds = Clouds::new();
    SCENES[0].paint(
        studio,
        skies::high_air(&clouds),
        landmarks::ringed_planet(&clouds),
        terrain::cloud_banks(),
    );
    studio.later(|studio| {
        let clouds = Clouds::new();
        SCENES[1].paint(
            studio,
            skies::embers(&clouds),
            landmarks::dying_sun(&clouds),
            terrain::crags(&clouds),
        );
        SCENES[2].paint(studio, skies::aurora(&clouds), landmarks::broken_moon(&clouds), terrain::crystals());
        SCENES[3].paint(studio, skies::maelstrom(&clouds), landmarks::black_hole(&clouds), terrain::works());
    });
    for (seed, name) in (0..).zip(["asteroid-round", "asteroid-long", "asteroid-jagged"]) {
        studio.add(name, rocks::tumbling(seed));
    }
    studio.add("strong-asteroid", rocks::ironclad());
    studio.add("carrier", [hull::carrier()]);
    // Without the empty slot that is its second frame, which would make it blink on How to play.
    studio.add("nuke-key", studio.frames("nuke").into_iter().take(1));
    studio.add("logo", [logo(studio)]);
}

/// Leaning letters with speed lines, underlined by the ship's wake.
fn logo(studio: &Studio) -> Picture {
    const WIDTH: i32 = 296;
    const LEAN: i32 = 3;
    let word = |name: &str, ramp: [Colour; 4]| {
        let stencil = studio.frames(name).pop().unwrap_or_else(|| Picture::new(1, 1)).doubled();
        let (width, height) = (stencil.width(), stencil.height());
        let lean = |x: i32, y: i32| stencil.get(x - (height - y) / LEAN, y);
        // A dark horizon across the middle makes the letters read as chrome.
        Studio::embossed(&Picture::from_fn(width + height / LEAN, height, lean), ramp)
            .recoloured(|_, y, colour| if y == height / 2 + 1 { colour.mix(ramp[0], 0.45) } else { colour })
    };
    let star = word("logo-star", [NAVY, AZURE, SKY, ICE]);
    let run = word("logo-run", [WINE, ORANGE, AMBER, YELLOW]);
    let mut logo = Picture::new(WIDTH, 56);
    let mut left = (WIDTH - star.width() - run.width()) / 2 + 8;
    for (line, length) in (0..).zip([22, 14, 20, 12, 8]) {
        let end = left + 6 - line * 2;
        logo.fill(end - length, 5 + line * 6, length, 2, if line % 2 == 0 { AZURE } else { BLUE });
    }
    for word in [star, run] {
        logo.stamp(&word, left, 1);
        left += word.width();
    }
    let ship_x = left - 44;
    let wake = Picture::from_fn(ship_x + 2, 7, |x, y| {
        let along = x as f32 / ship_x as f32;
        let heat = along * 1.1 - (y - 3).abs() as f32 * 0.27;
        Colour::dithered(&[Colour::CLEAR, BLUE, AZURE, SKY, ICE, WHITE], heat, x, y)
    });
    logo.stamp(&wake, 0, 42);
    for ship in studio.frames("ship").iter().take(1) {
        logo.stamp(ship, ship_x, 37);
    }
    logo
}
