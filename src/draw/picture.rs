//! A grid of pixels, with the few brushes that generated art needs.

use super::Colour;
use crate::sim::{Vec2, vec2};

/// An image in memory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    width: i32,
    height: i32,
    pixels: Vec<Colour>,
}

impl Picture {
    /// A picture whose every pixel is `paint(x, y)`.
    pub fn from_fn(width: i32, height: i32, mut paint: impl FnMut(i32, i32) -> Colour) -> Self {
        let (width, height) = (width.max(1), height.max(1));
        let mut pixels = Vec::with_capacity(width as usize * height as usize);
        for y in 0..height {
            pixels.extend((0..width).map(|x| paint(x, y)));
        }
        Self { width, height, pixels }
    }

    /// A clear picture.
    pub fn new(width: i32, height: i32) -> Self {
        Self::from_fn(width, height, |_, _| Colour::CLEAR)
    }

    /// Width in pixels.
    pub fn width(&self) -> i32 {
        self.width
    }

    /// Height in pixels.
    pub fn height(&self) -> i32 {
        self.height
    }

    fn index(&self, x: i32, y: i32) -> Option<usize> {
        ((0..self.width).contains(&x) && (0..self.height).contains(&y)).then(|| (y * self.width + x) as usize)
    }

    /// The pixel at `x`, `y`. Outside the picture, all is clear.
    pub fn get(&self, x: i32, y: i32) -> Colour {
        self.index(x, y).map_or(Colour::CLEAR, |index| self.pixels[index])
    }

    /// Sets one pixel. Outside the picture it does nothing.
    pub fn set(&mut self, x: i32, y: i32, colour: Colour) {
        if let Some(index) = self.index(x, y) {
            self.pixels[index] = colour;
        }
    }

    /// The picture as a PNG file.
    pub fn to_png(&self) -> Vec<u8> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Rgba);
        let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(&self.to_rgba()));
        written.expect("a picture is never empty, and writing to memory can't fail");
        file
    }

    /// Reads a PNG file of any colour type, if neither side is longer than `max_side`.
    ///
    /// # Errors
    /// If it is damaged, or too large.
    pub fn from_png(file: &[u8], max_side: u32) -> Result<Self, String> {
        let unreadable = |error: png::DecodingError| format!("not a readable PNG: {error}");
        let mut decoder = png::Decoder::new(std::io::Cursor::new(file));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let mut reader = decoder.read_info().map_err(unreadable)?;
        let (width, height) = reader.info().size();
        if width.max(height) > max_side {
            return Err(format!("{width} x {height} pixels is past the limit of {max_side} x {max_side}"));
        }
        let mut samples = vec![0; reader.output_buffer_size().unwrap_or(0)];
        let frame = reader.next_frame(&mut samples).map_err(unreadable)?;
        let mut pixels = samples.chunks_exact(frame.color_type.samples());
        Ok(Self::from_fn(width as i32, height as i32, |_, _| match pixels.next().unwrap_or_default() {
            &[grey] => Colour([grey, grey, grey, 255]),
            &[grey, alpha] => Colour([grey, grey, grey, alpha]),
            &[red, green, blue] => Colour([red, green, blue, 255]),
            rgba => Colour(rgba.try_into().unwrap_or_default()),
        }))
    }

    pub(crate) fn to_rgba(&self) -> Vec<u8> {
        self.pixels.iter().flat_map(|pixel| pixel.0).collect()
    }

    pub(super) fn rows(&self) -> impl Iterator<Item = &[Colour]> {
        self.pixels.chunks(self.width as usize)
    }

    pub(crate) fn is_opaque(&self) -> bool {
        self.pixels.iter().all(|pixel| pixel.0[3] == 255)
    }

    /// Width and height in pixels.
    pub fn size(&self) -> Vec2 {
        vec2(self.width as f32, self.height as f32)
    }

    /// Sets every pixel of a rectangle.
    pub fn fill(&mut self, left: i32, top: i32, width: i32, height: i32, colour: Colour) {
        for y in top..top + height {
            (left..left + width).for_each(|x| self.set(x, y, colour));
        }
    }

    /// Copies the pixels of `other` that aren't clear, with its top left corner at `left`, `top`.
    pub fn stamp(&mut self, other: &Self, left: i32, top: i32) {
        for y in 0..other.height {
            for x in (0..other.width).filter(|&x| !other.get(x, y).is_clear()) {
                self.set(left + x, top + y, other.get(x, y));
            }
        }
    }

    /// A copy in which each pixel that isn't clear has become `paint(x, y, colour)`.
    pub fn recoloured(&self, mut paint: impl FnMut(i32, i32, Colour) -> Colour) -> Self {
        Self::from_fn(self.width, self.height, |x, y| match self.get(x, y) {
            clear if clear.is_clear() => clear,
            colour => paint(x, y, colour),
        })
    }

    /// A copy one pixel larger on each side, with a line of `colour` round its shape.
    pub fn outlined(&self, colour: Colour) -> Self {
        Self::from_fn(self.width + 2, self.height + 2, |x, y| {
            let solid = |(dx, dy): (i32, i32)| self.get(x - 1 + dx, y - 1 + dy).0[3] == 255;
            let beside = !solid((0, 0)) && [(1, 0), (-1, 0), (0, 1), (0, -1)].into_iter().any(solid);
            if beside { colour } else { self.get(x - 1, y - 1) }
        })
    }

    /// A copy twice the size, with its stair steps rounded off (the Scale2x rule).
    pub fn doubled(&self) -> Self {
        Self::from_fn(self.width * 2, self.height * 2, |x, y| {
            let (dx, dy, x, y) = (x % 2 * 2 - 1, y % 2 * 2 - 1, x / 2, y / 2);
            let (beside, above) = (self.get(x + dx, y), self.get(x, y + dy));
            let corner = beside == above && beside != self.get(x, y - dy) && above != self.get(x - dx, y);
            if corner { beside } else { self.get(x, y) }
        })
    }
}

/// A fixed random number from 0 to 1 for each grid point. Views use it to place stars and grass.
pub fn scatter(x: i32, y: i32, seed: u32) -> f32 {
    let mut hash = (x as u32).wrapping_mul(0x85eb_ca6b)
        ^ (y as u32).wrapping_mul(0xc2b2_ae35)
        ^ seed.wrapping_add(1).wrapping_mul(0x27d4_eb2f);
    hash = (hash ^ (hash >> 15)).wrapping_mul(0x2c1b_3c6d);
    hash = (hash ^ (hash >> 12)).wrapping_mul(0x297a_2d39);
    (hash >> 8) as f32 / (1 << 24) as f32
}

/// Smooth noise from 0 to 1, in three octaves. It repeats every `period` along x, so a strip can scroll.
pub fn noise(at: Vec2, period: i32, seed: u32) -> f32 {
    let octave = |scale: i32| {
        let at = at * scale as f32;
        // Painting is most of a launch and this is most of painting, so it avoids `floor`'s call and a second division.
        let cell = at.as_ivec2().saturating_sub(glam::IVec2::from(at.cmplt(at.as_ivec2().as_vec2())));
        let within: Vec2 = at - cell.as_vec2();
        let ease: Vec2 = within * within * (3.0 - 2.0 * within);
        let left = cell.x.rem_euclid(period * scale);
        let right = if left + 1 == (period * scale).abs() { 0 } else { left + 1 };
        let corner = |x: i32, dy: i32| scatter(x, cell.y.wrapping_add(dy), seed.wrapping_add(scale as u32));
        let row = |dy: i32| corner(left, dy) * (1.0 - ease.x) + corner(right, dy) * ease.x;
        row(0) * (1.0 - ease.y) + row(1) * ease.y
    };
    (4.0 * octave(1) + 2.0 * octave(2) + octave(4)) / 7.0
}

/// How squarely a ball faces the light at `at`, in radii from its centre. The light is at the upper left.
pub fn ball_light(at: Vec2) -> f32 {
    -0.58 * at.x - 0.58 * at.y + 0.57 * (1.0 - at.length_squared()).max(0.0).sqrt()
}
