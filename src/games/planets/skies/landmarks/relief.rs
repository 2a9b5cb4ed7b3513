//! Builds a landmark out of solids, from the back to the front. Each is lit from the upper left, and casts a shadow.

use coinop::draw::{Easel, Point, ball_light, noise, scatter};
use coinop::palette::*;
use coinop::{Colour, Picture, Rect, Vec2, heading, vec2};
use std::f32::consts::TAU;

/// How much of its own colour the best-lit face shows. Any more, and it would vie with the planets.
const BRIGHTEST: f32 = 0.42;
const SHADOW: Point = (2, 3);
/// In the lamps' pixels, which are two units wide.
const HALO: usize = 4;

/// The pattern on a surface.
#[derive(Clone, Copy)]
pub enum Finish {
    Smooth,
    Rough,
    Brick,
    Planks,
    Plates,
}

impl Finish {
    /// What it adds to the light at `at`.
    fn grain(self, at: Vec2) -> f32 {
        let courses = |wide: i32, tall: i32| {
            let (x, y) = ((at.x + 999.0) as i32, (at.y + 999.0) as i32);
            let x = x + y / tall * (wide * 2 / 5);
            if x % wide == 0 || y % tall == 0 { -0.13 } else { scatter(x / wide, y / tall, 3) * 0.14 - 0.05 }
        };
        match self {
            Self::Smooth => 0.0,
            Self::Rough => (noise(at / vec2(13.0, 8.0), 64, 4) * 5.0).floor() * 0.12 - 0.24,
            Self::Brick => courses(11, 6),
            Self::Planks => courses(47, 5),
            Self::Plates => courses(23, 15),
        }
    }
}

/// Where a part stands. A negative `scale` mirrors it from left to right.
#[derive(Clone, Copy)]
struct Pose {
    at: Vec2,
    scale: f32,
    turn: Vec2,
}

impl Pose {
    fn to_canvas(self, local: Vec2) -> Vec2 {
        self.at + self.turn.rotate(local * vec2(self.scale, self.scale.abs()))
    }

    fn to_local(self, canvas: Vec2) -> Vec2 {
        vec2(self.turn.x, -self.turn.y).rotate(canvas - self.at) / vec2(self.scale, self.scale.abs())
    }
}

pub struct Relief {
    area: Rect,
    easel: Easel,
    /// How brightly each square of two units shines.
    lamps: Vec<f32>,
    air: Colour,
    pose: Pose,
    distance: f32,
    ramp: [Colour; 8],
    finish: Finish,
}

fn point((x, y): Point) -> Vec2 {
    vec2(x as f32, y as f32)
}

fn bounds_of(corners: impl IntoIterator<Item = Vec2>) -> Rect {
    let nothing = Rect { min: Vec2::MAX, max: Vec2::MIN };
    corners.into_iter().fold(nothing, |so_far, at| Rect { min: so_far.min.min(at), max: so_far.max.max(at) })
}

fn is_inside(corners: &[Point], at: Vec2) -> bool {
    let sides =
        corners.iter().zip(corners.iter().cycle().skip(1)).map(|(&from, &to)| (point(from), point(to)));
    let crosses = |(from, to): &(Vec2, Vec2)| {
        (from.y <= at.y) != (to.y <= at.y)
            && at.x < from.x + (to.x - from.x) * (at.y - from.y) / (to.y - from.y)
    };
    sides.filter(crosses).count() % 2 == 1
}

impl Relief {
    /// `area` has even sides. Shadows and distant things tend to the colour of the `air`.
    pub fn new(area: Rect, air: Colour) -> Self {
        Self {
            area,
            easel: Easel::over(area),
            lamps: vec![0.0; area.size().element_product() as usize / 4],
            air,
            pose: Pose { at: Vec2::ZERO, scale: 1.0, turn: Vec2::X },
            distance: 0.0,
            ramp: [air; 8],
            finish: Finish::Smooth,
        }
    }

    /// What the next solids are made of.
    pub fn of(&mut self, colour: Colour, finish: Finish) -> &mut Self {
        let (dark, light) = (INK.mix(self.air, 0.25), self.air.mix(colour, BRIGHTEST));
        self.ramp = std::array::from_fn(|step| {
            dark.mix(light, (step * (step + 13)) as f32 / 140.0).mix(self.air, self.distance)
        });
        self.finish = finish;
        self
    }

    /// What `build` adds is lost in the air, by a `distance` from 0 to 1.
    pub fn far(&mut self, distance: f32, build: impl FnOnce(&mut Self)) {
        let before = std::mem::replace(&mut self.distance, distance);
        build(self);
        self.distance = before;
    }

    /// What `build` adds is measured from `at`, scaled, and turned by `angle`. A negative `scale` mirrors it.
    pub fn put(&mut self, at: Point, scale: f32, angle: f32, build: impl FnOnce(&mut Self)) {
        let outer = self.pose;
        let turn = outer.turn.rotate(heading(angle * outer.scale.signum()));
        self.pose = Pose { at: outer.to_canvas(point(at)), scale: outer.scale * scale, turn };
        build(self);
        self.pose = outer;
    }

    /// The pixels that `bounds` may touch: their left, top, width and height.
    fn reach(&self, Rect { min, max }: Rect) -> [i32; 4] {
        let corners = [min, max, vec2(min.x, max.y), vec2(max.x, min.y)];
        let (reach, room) = (bounds_of(corners.map(|at| self.pose.to_canvas(at))), self.area.grown(1.0));
        let (min, max) = (reach.min.floor().max(room.min), reach.max.ceil().min(room.max));
        [min.x, min.y, (max.x - min.x).max(0.0), (max.y - min.y).max(0.0)].map(|figure| figure as i32)
    }

    fn lamp_at(&mut self, x: i32, y: i32) -> Option<&mut f32> {
        let (at, width) = (point((x, y)) + 0.5, self.area.size().x as usize / 2);
        let cell = (at - self.area.min) / 2.0;
        self.area.contains(at).then(|| &mut self.lamps[cell.y as usize * width + cell.x as usize])
    }

    /// A solid, which is wherever `light` says how well lit it is.
    fn carve(&mut self, bounds: Rect, light: impl Fn(Vec2) -> Option<f32>) -> &mut Self {
        let ([left, top, width, height], pose, finish) = (self.reach(bounds), self.pose, self.finish);
        let pixels = || (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
        let lights: Vec<_> = pixels()
            .map(|(x, y)| pose.to_local(point((left + x, top + y)) + 0.5))
            .map(|at| light(at).map(|light| light + finish.grain(at * pose.scale.abs().max(1.0))))
            .collect();
        let get = |x: i32, y: i32| {
            ((0..width).contains(&x) && (0..height).contains(&y)).then(|| lights[(y * width + x) as usize])?
        };
        let corner = self.area.min.as_ivec2();
        for (x, y) in pixels() {
            let Some(light) = get(x, y) else { continue };
            let rim = match [(0, -1), (-1, 0), (1, 0), (0, 1)].map(|(dx, dy)| get(x + dx, y + dy).is_none()) {
                [true, ..] => 0.38,
                [_, true, ..] => 0.18,
                [.., true, _] | [.., true] => -0.2,
                _ => 0.0,
            };
            if get(x + SHADOW.0, y + SHADOW.1).is_none() {
                let (x, y) = (left + x + SHADOW.0, top + y + SHADOW.1);
                let behind = self.easel.picture.get(x - corner.x, y - corner.y);
                self.easel.set(x, y, behind.mix(self.ramp[0], 0.45).faded(behind.opacity()));
            }
            let (x, y) = (left + x, top + y);
            self.easel.set(x, y, Colour::dithered(&self.ramp, light + rim, x, y));
            self.lamp_at(x, y).into_iter().for_each(|lamp| *lamp = 0.0);
        }
        self
    }

    /// A flat face, with so much `light` from 0 to 1.
    pub fn slab(&mut self, corners: &[Point], light: f32) -> &mut Self {
        let bounds = bounds_of(corners.iter().copied().map(point));
        let falloff = |at: Vec2| ((bounds.centre() - at) / bounds.size()).dot(vec2(0.12, 0.22));
        self.carve(bounds, |at| is_inside(corners, at).then(|| light + falloff(at)))
    }

    pub fn block(&mut self, [left, top, width, height]: [i32; 4], light: f32) -> &mut Self {
        let (right, foot) = (left + width, top + height);
        self.slab(&[(left, top), (right, top), (right, foot), (left, foot)], light)
    }

    /// A drum or a cone, standing on `x`, with a radius at its top and another at its foot.
    pub fn tower(&mut self, x: i32, [top, foot]: [i32; 2], [narrow, wide]: [i32; 2]) -> &mut Self {
        let (most, facing) = (narrow.max(wide), self.pose.scale.signum());
        self.carve(Rect { min: point((x - most, top)), max: point((x + most, foot)) }, |at| {
            let down = (at.y - top as f32) / (foot - top) as f32;
            let across = (at.x - x as f32) / (narrow as f32 + (wide - narrow) as f32 * down);
            ((0.0..1.0).contains(&down) && across.abs() < 1.0)
                .then(|| 0.3 + ball_light(vec2(across * facing, 0.0)) * 0.52)
        })
    }

    /// An oval, less whatever `keeps` turns down. That is told where each pixel lies, in radii.
    fn oval(&mut self, centre: Point, radii: Point, keeps: impl Fn(Vec2) -> bool) -> &mut Self {
        let facing = vec2(self.pose.scale.signum(), 1.0);
        self.carve(Rect::around(point(centre), point(radii) * 2.0), |at| {
            let at = (at - point(centre)) / point(radii);
            (at.length_squared() < 1.0 && keeps(at)).then(|| 0.34 + ball_light(at * facing) * 0.45)
        })
    }

    pub fn ball(&mut self, centre: Point, radii: Point) -> &mut Self {
        self.oval(centre, radii, |_| true)
    }

    /// The top half of a ball.
    pub fn dome(&mut self, centre: Point, radii: Point) -> &mut Self {
        self.oval(centre, radii, |at| at.y < 0.0)
    }

    pub fn hoop(&mut self, centre: Point, radii: Point, thickness: i32) -> &mut Self {
        let hole = 1.0 - thickness as f32 / point(radii);
        self.oval(centre, radii, |at| (at / hole).length_squared() > 1.0)
    }

    /// The top half of a hoop.
    pub fn arch(&mut self, centre: Point, radii: Point, thickness: i32) -> &mut Self {
        let hole = 1.0 - thickness as f32 / point(radii);
        self.oval(centre, radii, |at| at.y < 0.0 && (at / hole).length_squared() > 1.0)
    }

    /// Its hub is square, as a round one could pass for a planet.
    pub fn gear(&mut self, centre: Point, radius: i32) -> &mut Self {
        let (radius, teeth) = (radius as f32, (radius / 4).max(8) as f32);
        self.carve(Rect::around(point(centre), Vec2::splat(radius * 2.0)), |at| {
            let at = at - point(centre);
            let (out, hub) = (at.length(), at.abs().max_element() / radius);
            let is_tooth = || ((libm::atan2f(at.y, at.x) / TAU + 1.0) * teeth).fract() < 0.5;
            let light = 0.45 - (at.x + at.y) / radius * 0.13;
            match radius - out {
                ..0.0 => None,
                ..8.0 => is_tooth().then_some(light),
                _ if out > radius * 0.74 - 5.0 => Some(light),
                _ if hub < 0.17 => (hub > 0.07).then_some(light + 0.1),
                _ => (at.abs().min_element() < radius * 0.07).then_some(light - 0.12),
            }
        })
    }

    /// A mass of rock that is level at `at`. It hangs by `depth`, or rises if that is negative.
    pub fn crag(&mut self, at: Point, reach: i32, depth: i32) -> &mut Self {
        let bounds = bounds_of([(at.0 - reach, at.1), (at.0 + reach, at.1 + depth)].map(point));
        self.carve(bounds, |pixel| {
            let within = (pixel - point(at)) / point((reach, depth));
            let ridge = |shift: f32| noise(vec2((pixel.x + shift) / 26.0, within.y * 1.3), 64, reach as u32);
            let edge = (1.0 - within.x * within.x) * (1.0 - within.x.abs() * 0.4);
            (within.y >= 0.0 && within.y < edge && within.y < edge * (0.5 + ridge(0.0) * 0.7))
                .then(|| 0.4 - within.x * 0.16 + ((ridge(3.0) - ridge(0.0)) * 16.0).round() * 0.11)
        })
    }

    /// A round pipe or rope that bends towards the middle of its `path`, with a radius at each end.
    pub fn pipe(&mut self, path: [Point; 3], [from, to]: [f32; 2]) -> &mut Self {
        let (pose, ramp) = (self.pose, self.ramp);
        let path = path.map(|at| pose.to_canvas(point(at)).as_ivec2().into());
        let radius = |along: f32| ((from + (to - from) * along) * pose.scale.abs()).max(0.4);
        self.easel.limb(path, radius, |light, _, x, y| Colour::dithered(&ramp, light * 0.9 - 0.05, x, y));
        self
    }

    pub fn rod(&mut self, from: Point, to: Point, radius: f32) -> &mut Self {
        self.pipe([from, ((from.0 + to.0) / 2, (from.1 + to.1) / 2), to], [radius; 2])
    }

    /// Something that is dark until the lamps are lit, and then shines with a `strength` from 0 to 1.
    pub fn pane(&mut self, corners: &[Point], strength: f32) -> &mut Self {
        let [left, top, width, height] = self.reach(bounds_of(corners.iter().copied().map(point)));
        let strength = strength * (1.0 - self.distance);
        // By whole squares, so that the light fits its pane.
        for (x, y) in (top & !1..top + height)
            .step_by(2)
            .flat_map(|y| (left & !1..left + width).step_by(2).map(move |x| (x, y)))
        {
            if is_inside(corners, self.pose.to_local(point((x + 1, y + 1)) + 0.01)) {
                self.easel.fill([x, y, 2, 2], self.ramp[0]);
                self.lamp_at(x, y).into_iter().for_each(|lamp| *lamp = strength);
            }
        }
        self
    }

    pub fn window(&mut self, [left, top, width, height]: [i32; 4]) -> &mut Self {
        let (right, foot) = (left + width, top + height);
        self.pane(
            &[(left, top), (right, top), (right, foot), (left, foot)],
            0.6 + scatter(left, top, 5) * 0.4,
        )
    }

    /// The solids, and at half the size, the light of their lamps.
    pub fn pictures(self) -> [Picture; 2] {
        let (width, height) = (self.easel.picture.width() / 2, self.easel.picture.height() / 2);
        let mut halo = self.lamps.clone();
        for stride in [1, width as usize, 1, width as usize] {
            halo = blurred(&halo, stride);
        }
        let ramp =
            [0.0, 0.1, 0.2, 0.3, 0.42, 0.56, 0.7, 0.85, 1.0].map(|opacity| Colour::PLAIN.faded(opacity));
        let light = Picture::from_fn(width, height, |x, y| {
            let place = (y * width + x) as usize;
            let level = self.lamps[place] * 0.85 + halo[place].sqrt() * 0.7 - 0.02;
            if level > 0.0 { Colour::dithered(&ramp, level, x, y) } else { Colour::CLEAR }
        });
        [self.easel.picture, light]
    }
}

/// Each figure is shared out among its neighbours, which are `stride` apart.
fn blurred(figures: &[f32], stride: usize) -> Vec<f32> {
    let mut blur = vec![0.0; figures.len()];
    for (place, figure) in figures.iter().enumerate().filter(|(_, figure)| **figure > 0.0) {
        let first = place.saturating_sub(HALO * stride);
        for share in blur[first..].iter_mut().step_by(stride).take(HALO * 2 + 1) {
            *share += figure / (HALO * 2 + 1) as f32;
        }
    }
    blur
}
