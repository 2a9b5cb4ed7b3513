//! A mountain tarn in a thunderstorm: crags against a gap of gold, a stone ring, a blasted pine and rain.

mod land;
mod sky;

use super::super::field::{BANK, HORIZON};
use super::brushes;
use super::layers::{self, LAKE_HEIGHT, ON_HORIZON, SKY_HEIGHT, sway};
use super::scene::Scene;
use coinop::draw::palette::*;
use coinop::draw::{Colour, DrawList, Picture, Sprite, Studio, scatter};
use coinop::sim::{CANVAS, Vec2, vec2};

pub const SCENE: Scene = Scene {
    name: "Thunder Tarn",
    light: Colour::hex(0xdcd8f0),
    halo: SILVER.faded(0.4),
    backdrop,
    weather,
    paint,
};

const HEAVENS: Sprite = Sprite::named("storm-sky");
const WATER: Sprite = Sprite::named("storm-water");
const THUNDERHEAD: Sprite = Sprite::named("storm-thunderhead");
const ROLLS: Sprite = Sprite::named("storm-rolls");
const SCUD: Sprite = Sprite::named("storm-scud");
const PEAKS: Sprite = Sprite::named("storm-peaks");
const STONES: Sprite = Sprite::named("storm-stones");
const WAVE: Sprite = Sprite::named("storm-wave");
const SNAG: Sprite = Sprite::named("storm-pine");
const MENHIR: Sprite = Sprite::named("storm-menhir");
const MOOR: Sprite = Sprite::named("storm-bank");
const SEDGE: Sprite = Sprite::named("storm-sedge");

const ISLE: Vec2 = vec2(sky::GAP, HORIZON + 8.0);

fn backdrop(list: &mut DrawList, time: f32) {
    layers::sky_and_water(list, [HEAVENS, WATER], |list| {
        list.glow(vec2(ISLE.x, 204.0), 1.0, AMBER.mix(LIME, 0.6).faded(0.36)).size(vec2(420.0, 130.0));
        list.strip(THUNDERHEAD, 0.0, 0.0, 1.0, Colour::PLAIN);
        list.stand(PEAKS, ON_HORIZON);
    });
    list.strip(ROLLS.frame(1), 0.0, time * -6.0, 1.0, Colour::PLAIN);
    list.strip(ROLLS, 0.0, time * -13.0, 1.0, Colour::PLAIN);
    layers::clouds(list, SCUD, 4, [96.0, 160.0], time * 4.0);
    layers::mirror(list, PEAKS, ON_HORIZON, 0.35, time);
    layers::glitter(list, ISLE.x, AMBER.mix(LIME, 0.4).faded(0.6), time * 2.0);
    list.stand(STONES, ISLE);
    layers::ripples(list, STEEL.faded(0.4), time * 3.0);
    chop(list, time);
    sway(list, SNAG, vec2(70.0, 316.0), 0.006, time * 1.8);
    list.stand(MENHIR, vec2(596.0, 316.0));
    layers::bank(list, MOOR);
    layers::verge(list, SEDGE, 36, Colour::PLAIN, time * 3.0);
}

/// Waves that run before the wind, break and sink.
fn chop(list: &mut DrawList, time: f32) {
    const WAVES: i32 = 90;
    for wave in 0..WAVES {
        let (near, clock) = (wave as f32 / WAVES as f32, time * 0.55 + scatter(wave, 0, 70));
        let (age, x) = (clock.fract(), scatter(wave, clock as i32, 71) * (CANVAS.x + 40.0) - 30.0);
        let at = vec2(x + age * (8.0 + near * 18.0), HORIZON + 9.0 + near * (BANK - HORIZON - 6.0));
        list.add(WAVE.frame((age * 5.0) as u32), at)
            .scale(0.45 + near * 0.55)
            .tint(Colour::PLAIN.faded(age * (1.0 - age) * 6.0));
    }
}

fn weather(list: &mut DrawList, time: f32) {
    const FALL: Vec2 = vec2(110.0, 330.0);
    let lap = CANVAS + 20.0;
    for drop in 0..130 {
        let (roll, near) = (|what| scatter(drop, what, 72), drop as f32 / 130.0);
        let at = (vec2(roll(0), roll(1)) * lap + FALL * time * (0.7 + near * 0.6)).rem_euclid(lap) - 10.0;
        list.line(at, at + FALL * (0.02 + near * 0.025), 0.7, SILVER.faded(0.14 + near * 0.2));
    }
}

fn paint(studio: &mut Studio) {
    let (gloom, gold) = (SLATE.mix(VIOLET, 0.35), AMBER.mix(LIME, 0.45).mix(SLATE, 0.3));
    let sky = [
        DUSK.mix(VIOLET, 0.3),
        DUSK.mix(gloom, 0.6),
        gloom,
        gloom,
        gloom.mix(CLAY, 0.3),
        gold.mix(gloom, 0.3),
        gold,
    ];
    studio.add(HEAVENS.name(), [brushes::gradient(SKY_HEIGHT, &sky)]);
    let water = [SLATE.mix(gold, 0.3), SLATE.mix(TEAL, 0.12), DUSK.mix(SLATE, 0.3), DUSK.mix(NAVY, 0.4)];
    studio.add(WATER.name(), [brushes::gradient(LAKE_HEIGHT, &water)]);
    studio.add_tile(THUNDERHEAD.name(), [sky::thunderhead(gold)]);
    studio.add_tile(ROLLS.name(), [0, 1].map(sky::rolls));
    let vapour = Colour::ramp::<3>(DUSK.mix(gloom, 0.4), gloom.mix(STEEL, 0.12));
    studio.add(SCUD.name(), [brushes::cloud(150, 15, &vapour, 13), brushes::cloud(96, 10, &vapour, 14)]);
    studio.add("lightning", [1, 2, 3].map(sky::lightning));
    studio.add_tile(PEAKS.name(), [land::peaks(gold)]);
    studio.add(STONES.name(), [land::ring(gold)]);
    studio.add(MENHIR.name(), [land::menhirs()]);
    studio.add(SNAG.name(), [land::pine()]);
    studio.add(
        WAVE.name(),
        [2.0, 4.0, 5.0, 4.0, 2.0].into_iter().zip(0..).map(|(height, age)| wave(height, age)),
    );
    let turf = [
        INK.mix(PLUM, 0.4),
        NIGHT.mix(PINE, 0.5),
        PINE.mix(DUSK, 0.3),
        FOREST.mix(SLATE, 0.55),
        GREEN.mix(SAND, 0.4).mix(SLATE, 0.5),
    ];
    studio.add_tile(MOOR.name(), [brushes::bank(turf, 5.0)]);
    studio.add(SEDGE.name(), [5, 6, 7].map(|seed| brushes::tuft(26, 8, &turf[1..], seed)));
}

/// A wave with a long back and a steep face, which breaks as its `age` grows. It is a solid hump, as a line
/// alone would look like a distant gull.
fn wave(height: f32, age: i32) -> Picture {
    let water = [SLATE.mix(SKY, 0.2), SLATE.mix(TEAL, 0.2), DUSK.mix(TEAL, 0.1), NIGHT.faded(0.25)];
    Picture::from_fn(56, 9, |x, y| {
        let near_crest = 1.0 - if x < 42 { (42 - x) as f32 / 42.0 } else { (x - 42) as f32 / 14.0 };
        let depth = y as f32 - 6.0 + height * near_crest * near_crest;
        let foam = (near_crest - 0.62) * age as f32 * 3.4 * scatter(x / 2, y, 73);
        match depth {
            _ if depth < -0.5 || y as f32 > 6.0 + near_crest * 3.0 => Colour::CLEAR,
            _ if depth < foam - 0.2 => STEEL.mix(SILVER, 0.6),
            ..0.5 if x < 42 => SLATE.mix(STEEL, near_crest * 0.6),
            _ => Colour::stepped(&water, y as f32 / 9.0 + if x > 42 { 0.2 } else { -0.05 }),
        }
    })
}
