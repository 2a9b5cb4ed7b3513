//! The sprites that code paints. Light comes from the top left.

mod hull;
mod landmarks;
mod rocks;
mod shading;
mod skies;
mod terrain;

use coinop::draw::palette::*;
use coinop::draw::{Colour, Picture, Studio};
pub use hull::lamps;
use skies::Clouds;

/// The names of one sector's pictures, and how they are arranged.
pub struct Scene {
    pub name: &'static str,
    pub sky: &'static str,
    pub landmark: &'static str,
    pub landmark_y: f32,
    pub far: &'static str,
    pub near: &'static str,
    /// Whether the strips of terrain hang from the top too.
    pub has_ceiling: bool,
    pub starlight: Colour,
}

/// Later sectors go round again.
pub const SCENES: [Scene; 4] = [
    Scene {
        name: "Cloudbreak",
        sky: "high-air",
        landmark: "ringed-planet",
        landmark_y: 150.0,
        far: "far-clouds",
        near: "near-clouds",
        has_ceiling: false,
        starlight: ICE,
    },
    Scene {
        name: "The Cinder Belt",
        sky: "embers",
        landmark: "dying-sun",
        landmark_y: 200.0,
        far: "far-crags",
        near: "near-crags",
        has_ceiling: true,
        starlight: SAND,
    },
    Scene {
        name: "Glass Hollow",
        sky: "aurora",
        landmark: "broken-moon",
        landmark_y: 170.0,
        far: "far-crystals",
        near: "near-crystals",
        has_ceiling: true,
        starlight: LIME,
    },
    Scene {
        name: "The Foundry",
        sky: "maelstrom",
        landmark: "black-hole",
        landmark_y: 185.0,
        far: "far-works",
        near: "near-works",
        has_ceiling: true,
        starlight: BLUSH,
    },
];

pub fn paint(studio: &mut Studio) {
    let clouds = Clouds::new();
    let sets = [
        (skies::high_air(&clouds), landmarks::ringed_planet(&clouds), terrain::cloud_banks()),
        (skies::embers(&clouds), landmarks::dying_sun(&clouds), terrain::crags(&clouds)),
        (skies::aurora(&clouds), landmarks::broken_moon(&clouds), terrain::crystals()),
        (skies::maelstrom(&clouds), landmarks::black_hole(&clouds), terrain::works()),
    ];
    for (scene, (sky, landmark, [far, near])) in SCENES.iter().zip(sets) {
        studio.add(scene.sky, [sky]);
        studio.add(scene.landmark, [landmark]);
        studio.add_tile(scene.far, [far]);
        studio.add_tile(scene.near, [near]);
    }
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
