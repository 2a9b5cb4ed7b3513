//! Shapes, painted on a picture.

use super::{Colour, Picture, ball_light};
use crate::sim::{Rect, Vec2, vec2};

/// A pixel's column and row.
pub type Point = (i32, i32);

fn point(x: i32, y: i32) -> Vec2 {
    vec2(x as f32, y as f32)
}

/// A picture that is being painted. A shape takes an `ink`, which gives the colour of each of its pixels.
/// A clear colour leaves the pixel as it was.
#[non_exhaustive]
pub struct Easel {
    /// What has been painted so far.
    pub picture: Picture,
    corner: Point,
    wraps: bool,
}

impl Easel {
    /// A clear picture.
    pub fn new(width: i32, height: i32) -> Self {
        Self { picture: Picture::new(width, height), corner: (0, 0), wraps: false }
    }

    /// A picture of one `area` of the canvas. It is painted in the canvas's coordinates, so that layers line up.
    pub fn over(area: Rect) -> Self {
        let corner = (area.min.x as i32, area.min.y as i32);
        Self { corner, ..Self::new(area.size().x as i32, area.size().y as i32) }
    }

    /// What runs off one side comes back on the other, so that copies meet.
    pub fn strip(width: i32, height: i32) -> Self {
        Self { wraps: width > 0, ..Self::new(width, height) }
    }

    /// Paints one pixel.
    pub fn set(&mut self, x: i32, y: i32, colour: Colour) {
        if !colour.is_clear() {
            let x = if self.wraps { x.rem_euclid(self.picture.width()) } else { x - self.corner.0 };
            self.picture.set(x, y - self.corner.1, colour);
        }
    }

    /// Paints everything below `crest`. `ink` is also told how far below it each pixel lies.
    pub fn land(&mut self, crest: impl Fn(i32) -> f32, ink: impl Fn(i32, i32, i32) -> Colour) {
        for x in self.corner.0..self.corner.0 + self.picture.width() {
            let top = crest(x) as i32;
            (top..self.corner.1 + self.picture.height()).for_each(|y| self.set(x, y, ink(x, y, y - top)));
        }
    }

    /// Paints the rectangle whose left, top, width and height are given.
    pub fn shade(&mut self, [left, top, width, height]: [i32; 4], ink: impl Fn(i32, i32) -> Colour) {
        for y in top.max(self.corner.1)..(self.corner.1 + self.picture.height()).min(top + height) {
            for x in left..left + width {
                self.set(x, y, ink(x, y));
            }
        }
    }

    /// The same, in one colour.
    pub fn fill(&mut self, area: [i32; 4], colour: Colour) {
        self.shade(area, |_, _| colour);
    }

    /// A straight line, drawn with a square nib.
    pub fn line(&mut self, from: Point, to: Point, thickness: i32, colour: Colour) {
        let steps = (to.0 - from.0).abs().max((to.1 - from.1).abs()).max(1);
        for step in 0..=steps {
            let at = point(from.0, from.1).lerp(point(to.0, to.1), step as f32 / steps as f32) + 0.5;
            self.fill([at.x as i32, at.y as i32, thickness, thickness], colour);
        }
    }

    /// An upright oval, from its centre and radii. `ink` is also told where each pixel lies, in radii.
    pub fn oval(&mut self, (x, y): Point, (wide, tall): Point, ink: impl Fn(Vec2, i32, i32) -> Colour) {
        self.shade([x - wide, y - tall, wide * 2, tall * 2], |column, row| {
            let at = (point(column - x, row - y) + 0.5) / point(wide, tall);
            if at.length_squared() < 1.0 { ink(at, column, row) } else { Colour::CLEAR }
        });
    }

    /// The inside of `corners`, which may be concave.
    pub fn polygon(&mut self, corners: &[Point], ink: impl Fn(i32, i32) -> Colour) {
        let rows = corners.iter().map(|corner| corner.1);
        for y in rows.clone().min().unwrap_or(0)..rows.max().unwrap_or(0) {
            let sides = corners.iter().zip(corners.iter().cycle().skip(1));
            let mut crossings: Vec<i32> = sides
                .filter(|(from, to)| (from.1 <= y) != (to.1 <= y))
                .map(|(from, to)| from.0 + (to.0 - from.0) * (y - from.1) / (to.1 - from.1))
                .collect();
            crossings.sort_unstable();
            for span in crossings.chunks(2) {
                self.shade([span[0], y, span[1] - span[0], 1], &ink);
            }
        }
    }

    /// A round trunk, bone or pipe along a [`curve`], whose `radius` varies from 0 to 1 along it. `ink` is also
    /// told how well lit each pixel is, from 0 to 1, and how far along.
    pub fn limb(
        &mut self,
        path: [Point; 3],
        radius: impl Fn(f32) -> f32,
        ink: impl Fn(f32, f32, i32, i32) -> Colour,
    ) {
        let [from, bend, to] = path.map(|(x, y)| point(x, y));
        let steps = (from.distance(bend).max(bend.distance(to)) * 3.0) as i32 + 1;
        for step in 0..=steps {
            let along = step as f32 / steps as f32;
            let across = (bend - from).lerp(to - bend, along).normalize_or_zero().perp();
            let (middle, radius, facing) =
                (curve(path, along), radius(along), across.dot(vec2(-0.58, -0.58)));
            let reach = (radius * 1.4) as i32 + 1;
            for place in -reach..=reach {
                let side = place as f32 / reach as f32;
                let light = 0.35 + 0.55 * facing * side + 0.3 * (1.0 - side * side);
                let (x, y) = (middle.x + across.x * side * radius, middle.y + across.y * side * radius);
                self.set(x as i32, y as i32, ink(light, along, x as i32, y as i32));
            }
        }
    }

    /// A lump whose `ink` is told how well lit each pixel is, on the same scale as a limb's.
    pub fn lump(&mut self, centre: Point, radii: Point, ink: impl Fn(f32, i32, i32) -> Colour) {
        self.oval(centre, radii, |at, x, y| ink(0.33 + ball_light(at) * 0.5, x, y));
    }
}

/// The point `along` the way from the first of `path` to the last, bending towards the middle one.
pub fn curve(path: [Point; 3], along: f32) -> Vec2 {
    let [from, bend, to] = path.map(|(x, y)| point(x, y));
    from.lerp(bend, along).lerp(bend.lerp(to, along), along)
}
