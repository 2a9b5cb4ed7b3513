//! Painters for the things that landscapes are made of. Light comes from the top left, and every ramp
//! runs from shadow to light.

use coinop::draw::{Colour, Picture, noise, scatter};
use coinop::sim::{Vec2, heading, vec2};

/// `ramp` as it looks through `amount` of `air`.
pub fn hazed<const STEPS: usize>(ramp: [Colour; STEPS], air: Colour, amount: f32) -> [Colour; STEPS] {
    ramp.map(|colour| colour.mix(air, amount))
}

/// A narrow tile that runs through `stops` from top to bottom, in dithered bands.
pub fn gradient(height: i32, stops: &[Colour]) -> Picture {
    let between = stops.windows(2).flat_map(|pair| Colour::ramp::<6>(pair[0], pair[1]).into_iter().take(5));
    let bands: Vec<Colour> = between.chain(stops.last().copied()).collect();
    Picture::from_fn(16, height, |x, y| Colour::dithered(&bands, y as f32 / height as f32, x, y))
}

/// A smooth wave from -1 to 1 or so, with a crest about every `length` pixels.
pub fn wave(along: i32, length: f32, seed: u32) -> f32 {
    noise(vec2(along as f32 / length, 0.5), 1024, seed) * 3.0 - 1.5
}

/// Fills everything below `skyline`, with a lit rim, and fades it towards its foot.
pub fn hillside(picture: &mut Picture, skyline: impl Fn(i32) -> f32, [rim, body, foot]: [Colour; 3]) {
    let (height, slope) = (picture.height(), Colour::ramp::<5>(body, foot));
    for x in 0..picture.width() {
        let top = skyline(x) as i32;
        picture.set(x, top, rim);
        for y in (top + 1).max(0)..height {
            picture.set(x, y, Colour::dithered(&slope, (y - top) as f32 / (height - top) as f32, x, y));
        }
    }
}

/// A peak with a lit face and a shaded one. `snow` lies for about `snow_depth` pixels below the summit.
pub fn mountain(picture: &mut Picture, summit: Vec2, rock: [Colour; 4], snow: [Colour; 4], snow_depth: f32) {
    let (seed, height) = (summit.x as u32, picture.height());
    let spine: Vec<f32> = (0..height).map(|y| wave(y, 16.0, seed)).collect();
    for x in 0..picture.width() {
        let aside = x as f32 - summit.x;
        let top = summit.y + aside.abs() * 0.72 + wave(x, 30.0, seed) * (aside.abs() * 0.3).min(10.0);
        for y in top.max(0.0) as i32..height {
            let down = y as f32 - summit.y;
            // Gullies fan out from the summit.
            let gully = noise(vec2(aside / (down + 14.0) * 4.5 + 40.0, down / 26.0), 1024, seed);
            let lit = aside < down * 0.12 + spine[y as usize] * (down * 0.4).min(11.0);
            let level = if lit { 0.2 + gully * 1.15 } else { gully * 0.7 - 0.1 };
            let snowy = down < snow_depth * (gully * 2.2 - 0.1);
            picture.set(x, y, Colour::stepped(if snowy { &snow } else { &rock }, level));
        }
    }
}

/// A rock with a few flat faces.
pub fn boulder(picture: &mut Picture, middle: Vec2, radii: Vec2, stone: &[Colour; 5]) {
    let tilt = heading(scatter(middle.x as i32, middle.y as i32, 8) - 0.5);
    for y in (middle.y - radii.y) as i32..=(middle.y + radii.y) as i32 {
        for x in (middle.x - radii.x) as i32..=(middle.x + radii.x) as i32 {
            let within = tilt.rotate((vec2(x as f32, y as f32) - middle) / radii);
            let out = within.abs().max_element().max(within.abs().element_sum() * 0.7);
            let rough = within + (scatter(x / 2, y / 3, 9) - 0.5) * 0.22;
            let face = match (rough.y < -0.5, rough.x < 0.05, out < 0.78) {
                (true, true, _) => 4,
                (true, false, _) => 3,
                (false, true, _) => 2 + usize::from(rough.x + rough.y < -0.55),
                (false, false, inner) => usize::from(inner),
            };
            if out < 0.9 {
                picture.set(x, y, stone[face]);
            }
        }
    }
}

/// Sinks the lowest `depth` rows of a picture into `air`.
pub fn fog(picture: &Picture, depth: i32, air: Colour) -> Picture {
    picture.recoloured(|x, y, colour| match y + depth - picture.height() {
        ..=0 => colour,
        sunk => colour.mix(air, ((sunk * 8 + (x + y) % 2 * depth / 2) / depth) as f32 / 9.0),
    })
}

/// A crown of leaves, built up from round clumps of radius `clump`.
pub fn foliage(picture: &mut Picture, centre: Vec2, radii: Vec2, clump: f32, leaves: &[Colour]) {
    const GOLDEN_ANGLE: f32 = 2.399_963;
    let count = (radii.x * radii.y / (clump * clump) * 1.9) as i32 + 1;
    let spiral = |n: i32| heading(n as f32 * GOLDEN_ANGLE + centre.x) * (n as f32 / count as f32).sqrt();
    let mut places: Vec<Vec2> = (0..count).map(spiral).collect();
    places.sort_by(|a, b| b.y.total_cmp(&a.y));
    for place in places {
        let middle = centre + place * radii;
        let radius = clump * (0.85 + 0.4 * scatter(middle.x as i32, middle.y as i32, 1));
        for y in (middle.y - radius) as i32..=(middle.y + radius) as i32 {
            for x in (middle.x - radius * 1.2) as i32..=(middle.x + radius * 1.2) as i32 {
                let within = (vec2(x as f32, y as f32) - middle) / vec2(radius * 1.2, radius);
                let leaf = scatter((x + y % 2) / 2, y / 2, 2) - 0.5;
                if within.length() < 0.92 + leaf * 0.36 {
                    let light = (place * 0.8 + within).dot(vec2(-0.14, -0.3));
                    picture.set(x, y, Colour::stepped(leaves, 0.5 + light + leaf * 0.2));
                }
            }
        }
    }
}

/// A fir standing on `foot`. The lightest steps of `needles` lie on top of each bough, as snow would.
pub fn conifer(picture: &mut Picture, foot: Vec2, height: f32, needles: &[Colour]) {
    let (reach, tier) = (height * 0.24, 2.5 + height * 0.085);
    for aside in -reach as i32..=reach as i32 {
        let x = foot.x as i32 + aside;
        let droop = aside.abs() as f32 * 0.4 + scatter(x / 2, foot.x as i32, 3) * tier * 0.3;
        for row in 0..height as i32 {
            let down = row as f32 + 1.0 - droop;
            let bough = (down / tier).fract();
            if aside.abs() as f32 <= down / height * reach * (0.55 + 0.5 * bough) + 0.3 {
                let level = 0.85 - bough * 0.75 - aside as f32 / (reach * down / height + 1.0) * 0.26;
                picture.set(x, (foot.y - height) as i32 + row, Colour::stepped(needles, level));
            }
        }
    }
}

/// A row of trees across the picture. `plant` gets each one's x, and a number from 0 to 1 to vary it by.
pub fn grove(spacing: usize, seed: u32, mut plant: impl FnMut(f32, f32)) {
    for x in (0..648).step_by(spacing) {
        plant(x as f32 + (scatter(x, 0, seed) - 0.5) * spacing as f32, scatter(x, 1, seed));
    }
}

/// A trunk or a branch that curves from `from` to `to`, drawn towards `bend`, and tapers as it goes.
pub fn branch(picture: &mut Picture, [from, bend, to]: [Vec2; 3], girth: [f32; 2], bark: &[Colour]) {
    let steps = (from.distance(bend) + bend.distance(to)) as i32 * 2;
    for step in 0..=steps {
        let along = step as f32 / steps as f32;
        let at = from.lerp(bend, along).lerp(bend.lerp(to, along), along);
        let half = (girth[1] + (girth[0] - girth[1]) * (1.0 - along) * (1.0 - along)) / 2.0;
        for x in (at.x - half) as i32..=(at.x + half) as i32 {
            let (aside, y) = (x as f32 - at.x, at.y as i32);
            let furrow = scatter(aside as i32, (y + x * 5) / 11, 4) - 0.5;
            picture.set(x, y, Colour::stepped(bark, 0.42 - aside / half * 0.36 + furrow * 0.4));
        }
    }
}

/// A heap of puffs on a flat base.
pub fn cloud(width: i32, height: i32, vapour: &[Colour], seed: u32) -> Picture {
    const PUFFS: i32 = 22;
    let (mut cloud, size) = (Picture::new(width, height), vec2(width as f32, height as f32));
    for puff in 0..PUFFS {
        // The high puffs come first, and the low ones spread out in front of them.
        let low = puff as f32 / (PUFFS - 1) as f32;
        let aside =
            (scatter(puff, 0, seed) * 0.5 + 0.5) * (0.06 + low * 0.33) * [-1.0, 1.0][puff as usize % 2];
        let middle = vec2(0.5 + aside * [1.0, 1.0, 0.35][puff as usize % 3], 0.36 + low * 0.56) * size;
        let radii = vec2(0.1, 0.34 - low * 0.12) * size * (0.75 + scatter(puff, 1, seed) * 0.3);
        for y in (middle.y - radii.y) as i32..=(middle.y + radii.y) as i32 {
            for x in (middle.x - radii.x) as i32..=(middle.x + radii.x) as i32 {
                let within = (vec2(x as f32, y as f32) - middle) / radii;
                if within.length_squared() < 1.0 {
                    let level = 1.12 - y as f32 / size.y * 0.95 + within.dot(vec2(-0.14, -0.24));
                    cloud.set(x, y, Colour::stepped(vapour, level));
                }
            }
        }
    }
    cloud
}

/// White wisps, to be tinted and drawn doubled.
pub fn mist() -> Picture {
    let density = [0.0, 0.3, 0.6, 1.0].map(|opacity| Colour::PLAIN.faded(opacity));
    Picture::from_fn(240, 16, |x, y| {
        let wisps = noise(vec2(x as f32 / 60.0, y as f32 / 4.0), 4, 8) - (y as f32 - 7.5).abs() / 19.0;
        Colour::stepped(&density, wisps * 2.6 - 0.1)
    })
}

/// A tile of the near bank. `blades` is how far its grass stands up, and 0 makes it smooth snow.
pub fn bank(turf: [Colour; 5], blades: f32) -> Picture {
    const WIDTH: i32 = 160;
    const TERRACES: i32 = 5;
    let mut bank = Picture::new(WIDTH, 64);
    for terrace in 0..TERRACES {
        for x in 0..WIDTH {
            let swell = noise(vec2(x as f32 / 40.0, terrace as f32 * 3.0), WIDTH / 40, 5) * 12.0;
            let top = (terrace * 11) as f32 + swell + 4.0 - scatter(x, terrace, 6) * blades;
            for y in top as i32..(top as i32 + 26).min(64) {
                let speckle = (scatter(x, y / 3, 7) - 0.5) * blades * 0.04;
                let level = 0.98 - terrace as f32 * 0.12 - (y as f32 - top) * 0.04 + speckle;
                bank.set(x, y, Colour::stepped(&turf, level));
            }
        }
    }
    bank
}

/// A tuft of leaves that fan out from the bottom centre.
pub fn tuft(height: i32, blades: i32, leaves: &[Colour], seed: u32) -> Picture {
    let mut tuft = Picture::new(height, height);
    let foot = vec2(height as f32 / 2.0, height as f32);
    for blade in 0..blades {
        let (lean, tall) = (scatter(blade, 0, seed) - 0.5, foot.y * (0.5 + 0.5 * scatter(blade, 1, seed)));
        let root = foot + Vec2::X * lean * 8.0;
        let path = [root, root - Vec2::Y * tall * 0.8, foot + vec2(lean * foot.y * 0.9, -tall)];
        branch(&mut tuft, path, [1.6, 0.1], &[Colour::stepped(leaves, blade as f32 / blades as f32)]);
    }
    tuft
}
