//! A picture that shapes are painted on.

use super::brushes::{TILE, point};
use coinop::draw::{Colour, Picture, ball_light};
use coinop::sim::{Vec2, vec2};

pub type Point = (i32, i32);

/// Painting with a clear colour leaves it as it was.
pub struct Sheet {
    pub picture: Picture,
    wraps: bool,
}

impl Sheet {
    pub fn new(width: i32, height: i32) -> Self {
        Self { picture: Picture::new(width, height), wraps: false }
    }

    /// What runs off one side comes back on the other, so that copies meet.
    pub fn strip(height: i32) -> Self {
        Self { picture: Picture::new(TILE, height), wraps: true }
    }

    pub fn set(&mut self, x: i32, y: i32, colour: Colour) {
        if !colour.is_clear() {
            self.picture.set(if self.wraps { x.rem_euclid(TILE) } else { x }, y, colour);
        }
    }

    /// Paints the rectangle whose left, top, width and height are given.
    pub fn shade(&mut self, [left, top, width, height]: [i32; 4], ink: impl Fn(i32, i32) -> Colour) {
        for y in top.max(0)..self.picture.height().min(top + height) {
            for x in left..left + width {
                self.set(x, y, ink(x, y));
            }
        }
    }

    pub fn fill(&mut self, area: [i32; 4], colour: Colour) {
        self.shade(area, |_, _| colour);
    }

    pub fn line(&mut self, from: Point, to: Point, thickness: i32, colour: Colour) {
        let steps = (to.0 - from.0).abs().max((to.1 - from.1).abs()).max(1);
        for step in 0..=steps {
            let at = point(from.0, from.1).lerp(point(to.0, to.1), step as f32 / steps as f32) + 0.5;
            self.fill([at.x as i32, at.y as i32, thickness, thickness], colour);
        }
    }

    /// `ink` is also told where each pixel lies, in radii from the centre.
    pub fn oval(&mut self, (x, y): Point, (wide, tall): Point, ink: impl Fn(Vec2, i32, i32) -> Colour) {
        self.shade([x - wide, y - tall, wide * 2, tall * 2], |column, row| {
            let at = (point(column - x, row - y) + 0.5) / point(wide, tall);
            if at.length_squared() < 1.0 { ink(at, column, row) } else { Colour::CLEAR }
        });
    }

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

    /// A round bone or vessel along a [`curve`], whose `radius` varies from 0 to 1 along it. `ink` is also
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
