//! What every backdrop is made of: gas, dust, stars and things adrift.

use super::landmarks::Landmark;
use coinop::draw::{noise, scatter};
use coinop::palette::*;
use coinop::{CANVAS, Colour, DrawList, Picture, Rect, Sprite, Studio, Vec2, vec2};

const DUST: Sprite = Sprite::named("dust");
/// Solid at the top, and clear at the bottom.
pub const FADE: Sprite = Sprite::named("sky-fade");

pub fn paint(studio: &mut Studio) {
    let mut dust = Picture::new(320, 180);
    for star in 0..260 {
        let roll = |what| scatter(star, what, 5);
        let colour = if roll(2) < 0.2 { VIOLET } else { SLATE };
        dust.set((roll(0) * 320.0) as i32, (roll(1) * 180.0) as i32, colour.faded(0.35 + roll(3) * 0.6));
    }
    studio.add_tile(DUST.name(), [dust]);
    let fade = |y: f32| Colour::PLAIN.faded((1.0 - y) * (1.0 - y) * (1.0 + 2.0 * y));
    studio.add_tile(FADE.name(), [Picture::from_fn(1, 64, |_, y| fade(y as f32 / 63.0))]);
}

/// A half-size sky, to be drawn doubled. `shade` is given each place and how thick a cloud of puffs of size
/// `puff` is there, and answers with a ramp and a level on it.
pub fn gas<'a>(puff: Vec2, seed: u32, shade: impl Fn(Vec2, f32) -> (&'a [Colour], f32)) -> Picture {
    Picture::from_fn(320, 180, |x, y| {
        let at = vec2(x as f32, y as f32);
        let (ramp, level) = shade(at, noise(at / puff, 64, seed));
        Colour::dithered(ramp, level, x, y)
    })
}

/// Even steps from the black of space, by way of `middle`, to `bright`.
pub fn ramp(middle: Colour, bright: Colour) -> [Colour; 7] {
    std::array::from_fn(|step| INK.mix(middle, step as f32 / 4.0).mix(bright, (step as f32 - 4.0) / 2.0))
}

pub fn dust(list: &mut DrawList, scroll: f32, tint: Colour) {
    list.strip(DUST, 0.0, scroll, 1.0, tint);
    list.strip(DUST, 180.0, scroll + 130.0, 1.0, tint);
}

/// The bright ones. They keep away from the HUD, where they would read as punctuation.
pub fn stars(list: &mut DrawList, seed: u32, time: f32, colours: [Colour; 4], shows: impl Fn(Vec2) -> bool) {
    for star in 0..70 {
        let roll = |what| scatter(star, what, seed);
        let at =
            vec2((roll(0) * CANVAS.x - time * (1.0 + roll(2))).rem_euclid(CANVAS.x), 44.0 + roll(1) * 292.0);
        let glint = 0.55 + 0.3 * libm::sinf(time * (0.6 + roll(3) * 2.0) + roll(4) * 9.0);
        let sprite =
            if star % 7 == 0 { Sprite::TWINKLE.frame(u32::from(glint > 0.8)) } else { Sprite::STROKE };
        if shows(at) {
            list.add(sprite, at).tint(colours[star as usize % 4].faded(glint));
        }
    }
}

/// A region, as one of its galaxies sees it at one moment.
#[derive(Clone, Copy)]
pub struct Outlook {
    /// Which of the four galaxies, from 0.
    pub place: usize,
    pub landmark: Option<Landmark>,
    pub time: f32,
}

impl Outlook {
    pub fn is_mirrored(self) -> bool {
        self.place % 2 == 1
    }

    /// A fixed random number from 0 to 1, which is another in each galaxy.
    pub fn roll(self, thing: i32, what: i32) -> f32 {
        scatter(thing, what, 40 + self.place as u32)
    }

    /// From -1 to 1 and back, at `rate` radians a second.
    pub fn sway(self, rate: f32, phase: f32) -> f32 {
        libm::sinf(self.time * rate + phase)
    }

    /// Where something is that left `start` at `speed` to the right. It goes round out of sight.
    pub fn adrift(self, start: Vec2, speed: f32) -> Vec2 {
        const MARGIN: f32 = 90.0;
        vec2((start.x + MARGIN + self.time * speed).rem_euclid(CANVAS.x + 2.0 * MARGIN) - MARGIN, start.y)
    }

    /// All that keeps still: `gas`, turned another way in each galaxy, then `scenery`, the landmark, and shade for the HUD.
    pub fn still(self, list: &mut DrawList, gas: Sprite, scenery: impl FnOnce(&mut DrawList)) {
        list.still(Rect::CANVAS, |list| {
            list.add(gas, CANVAS / 2.0).size(CANVAS).flip_x(self.is_mirrored()).flip_y(self.place >= 2);
            self.landmark.into_iter().for_each(|landmark| landmark.draw_haze(list));
            scenery(list);
            self.landmark.into_iter().for_each(|landmark| landmark.draw_solids(list));
            let shade = INK.faded(0.8);
            list.add(FADE, vec2(320.0, 40.0)).size(vec2(CANVAS.x, 80.0)).tint(shade);
            list.add(FADE, vec2(320.0, 336.0)).size(vec2(CANVAS.x, 48.0)).tint(shade).flip_y(true);
        });
    }

    /// Dimmer than Classic's, since there is more else to see.
    pub fn stars(self, list: &mut DrawList, colours: [Colour; 4], shows: impl Fn(Vec2) -> bool) {
        stars(list, 20 + self.place as u32, self.time, colours.map(|colour| colour.faded(0.7)), shows);
    }
}
