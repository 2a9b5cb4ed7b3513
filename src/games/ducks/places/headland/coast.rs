//! Gale Point's sandstone cliffs, painted in the canvas's coordinates.

use super::super::brushes::{self, hazed, wave};
use super::light::{cottage, lighthouse};
use coinop::draw::palette::*;
use coinop::draw::{Colour, Easel, Picture, noise, scatter};
use coinop::sim::{Rect, vec2};

pub const FAR_COAST: Rect = Rect::new(350.0, 198.0, 190.0, 40.0);
pub const POINT: Rect = Rect::new(424.0, 84.0, 216.0, 174.0);
pub const STACKS: Rect = Rect::new(88.0, 166.0, 112.0, 103.0);
pub const BLUFF: Rect = Rect::new(0.0, 130.0, 108.0, 166.0);

/// How a stretch of coast looks at its distance.
struct Cliffs {
    easel: Easel,
    area: Rect,
    stone: [Colour; 6],
    turf: [Colour; 4],
    /// The thickness of a bed of rock.
    bed: f32,
}

impl Cliffs {
    fn new(area: Rect, air: Colour, haze: f32, bed: f32) -> Self {
        let stone = [
            WINE.mix(NIGHT, 0.5),
            WINE.mix(BROWN, 0.5).mix(DUSK, 0.25),
            BROWN.mix(CRIMSON, 0.3),
            CLAY.mix(CRIMSON, 0.22),
            CLAY.mix(ORANGE, 0.4),
            SAND.mix(ORANGE, 0.2),
        ];
        let turf = [PINE.mix(FOREST, 0.5), FOREST.mix(GREEN, 0.5), GREEN.mix(LEAF, 0.4), LEAF.mix(SAND, 0.3)];
        Self {
            easel: Easel::over(area),
            area,
            stone: hazed(stone, air, haze),
            turf: hazed(turf, air, haze),
            bed,
        }
    }

    /// A mass of rock inside `outline`, with `grass` rows of turf on top. `light` lifts or sinks its tones.
    fn crag(&mut self, outline: &[(i32, i32)], grass: f32, light: f32) {
        let mut mask = Easel::over(self.area);
        mask.polygon(outline, |_, _| INK);
        let (corner, size, seed) =
            (self.area.min.as_ivec2(), self.area.size().as_ivec2(), outline[1].0 as u32);
        let strata = |x: i32, y: i32| (y as f32 + x as f32 * 0.09 + wave(y, 13.0, 1) * 3.0) / self.bed;
        // Hard beds jut out and soft ones wear back.
        let shape = Picture::from_fn(size.x, size.y, |x, y| {
            let jut = (scatter(strata(x + corner.x, y + corner.y) as i32, 0, seed) - 0.5) * self.bed * 0.6;
            mask.picture.get((x + jut as i32).clamp(0, size.x - 1), y)
        });
        let solid = |x: i32, y: i32| !shape.get((x - corner.x).clamp(0, size.x - 1), y - corner.y).is_clear();
        for x in corner.x..corner.x + size.x {
            let top = (corner.y..corner.y + size.y).find(|&y| solid(x, y)).unwrap_or(0);
            let sward =
                grass * (0.9 + wave(x, 9.0, seed) * 0.35) - (top - outline[1].1 - 8).max(0) as f32 * 0.8;
            for y in (top..corner.y + size.y).filter(|&y| solid(x, y)) {
                let (below, layer) = ((y - top) as f32, strata(x, y));
                let reach =
                    |dx: i32, dy: i32| (1..12).take_while(|n| solid(x + dx * n, y + dy * n)).count() as f32;
                // Joints split the face into buttresses, each with a sunny side and a shaded one.
                let shift = scatter(layer as i32, 1, seed) * self.bed * 0.7;
                let joint = (x as f32 + shift) / (self.bed * 3.2)
                    + noise(vec2(x as f32 / 30.0, y as f32 / 70.0), 64, seed) * 1.6;
                let facet = [0.16, 0.08, 0.0, -0.2, -0.28][(joint.fract() * 5.0) as usize];
                let broken = noise(vec2(x as f32 / 14.0, layer.floor() * 3.0), 64, seed);
                let ledge = match layer.fract() * self.bed {
                    ..1.0 if broken > 0.45 => -0.17,
                    ..2.0 if broken > 0.52 => 0.14,
                    _ => (scatter(layer as i32, 2, 0) - 0.5) * 0.16,
                };
                let rim = if reach(-1, 0) < 2.0 { 0.22 } else { 0.0 };
                let lee = if reach(1, 0) < self.bed { 0.3 } else { 0.0 };
                let eave = if below < sward + 3.0 && sward > 0.0 { 0.3 } else { 0.0 };
                let tide = (corner.y + size.y - y) as f32 + wave(x, 5.0, 3) * 1.5 < self.bed * 1.7;
                let level = light + facet + ledge + rim - lee - eave - if tide { 0.34 } else { 0.0 };
                let colour = if below < sward && sward > 2.0 {
                    Colour::stepped(
                        &self.turf,
                        1.0 - below / sward * 0.8 - lee + (scatter(x / 2, y, 4) - 0.5) * 0.2,
                    )
                } else {
                    Colour::stepped(&self.stone, level)
                };
                self.easel.set(x, y, colour);
            }
        }
    }

    /// Adds fallen rocks at each x of `rocks`, and a collar of surf.
    fn awash(self, rocks: &[i32]) -> Picture {
        let (mut picture, foot) = (self.easel.picture, self.area.size().y);
        let wet = std::array::from_fn(|step| self.stone[step].mix(self.stone[0], 0.25));
        for &x in rocks {
            let radii = vec2(1.0 + scatter(x, 0, 1) * 0.7, 0.8 + scatter(x, 1, 1) * 0.8) * self.bed;
            brushes::boulder(
                &mut picture,
                vec2(x as f32 - self.area.min.x, foot - self.bed * 0.7),
                radii,
                &wet,
            );
        }
        picture.recoloured(|x, y, colour| match foot - y as f32 - self.bed * (0.55 + wave(x, 6.0, 8) * 0.3) {
            ..-1.5 => SKY.mix(TEAL, 0.4),
            ..0.0 => ICE,
            _ => colour,
        })
    }
}

pub fn far_coast(air: Colour) -> Picture {
    let mut cliffs = Cliffs::new(FAR_COAST, air, 0.74, 4.0);
    cliffs.crag(&[(384, 238), (390, 219), (420, 214), (470, 204), (540, 200), (540, 238)], 5.0, 0.55);
    cliffs.crag(&[(368, 238), (371, 223), (376, 224), (379, 238)], 0.0, 0.6);
    cliffs.awash(&[359])
}

/// The point itself, with its arch and its lighthouse.
#[rustfmt::skip]
pub fn point(air: Colour) -> Picture {
    let mut cliffs = Cliffs::new(POINT, air, 0.27, 6.0);
    cliffs.crag(&[
        (448, 258), (460, 194), (476, 186), (506, 181), (534, 170), (580, 167), (640, 172), (640, 258),
        (510, 258), (507, 230), (500, 216), (490, 212), (481, 218), (476, 234), (475, 258),
    ], 11.0, 0.56);
    cliffs.crag(&[(530, 258), (540, 218), (552, 213), (564, 217), (574, 258)], 5.0, 0.66);
    cliffs.crag(&[(588, 258), (600, 203), (618, 194), (640, 190), (640, 258)], 8.0, 0.64);
    cottage(&mut cliffs.easel);
    lighthouse(&mut cliffs.easel);
    cliffs.awash(&[436, 452, 516, 528, 580, 592])
}

pub fn stacks(air: Colour) -> Picture {
    let mut cliffs = Cliffs::new(STACKS, air, 0.18, 6.0);
    cliffs.crag(
        &[(102, 269), (112, 173), (121, 169), (131, 174), (133, 206), (130, 226), (141, 269)],
        6.0,
        0.62,
    );
    cliffs.crag(&[(150, 269), (156, 226), (163, 221), (169, 227), (175, 269)], 4.0, 0.62);
    cliffs.awash(&[99, 143, 179, 190])
}

/// The near cliff that frames the left of the view.
pub fn bluff(air: Colour) -> Picture {
    let mut cliffs = Cliffs::new(BLUFF, air, 0.06, 8.0);
    cliffs.crag(
        &[(0, 296), (0, 132), (24, 135), (46, 144), (54, 154), (48, 180), (58, 214), (60, 296)],
        12.0,
        0.52,
    );
    cliffs.crag(&[(30, 296), (40, 222), (56, 216), (70, 224), (74, 258), (84, 296)], 7.0, 0.64);
    cliffs.crag(&[(0, 296), (0, 246), (16, 249), (26, 258), (34, 296)], 8.0, 0.58);
    cliffs.awash(&[40, 80, 94])
}
