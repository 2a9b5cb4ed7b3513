//! On a software driver, a frame starts as a copy of its bottom layer, where that is a still.
//!
//! Such a driver copies a pixel ten times as fast as it shades one. A GPU would only spend more bandwidth.

use super::device::Gpu;
use super::framing::Framing;
use super::target::row_bytes;
use crate::draw::{Merged, Viewport};
use crate::sim::Vec2;

pub struct Backdrop {
    /// What it was made from and for.
    key: (u64, [u32; 2], Viewport, Vec2),
    pixels: wgpu::Buffer,
}

/// The first of the two texels that a pixel is made of along one axis, and the second's share out of 256.
type Tap = Option<(usize, u16)>;

impl Backdrop {
    pub fn is_possible(gpu: &Gpu, format: wgpu::TextureFormat) -> bool {
        gpu.is_software()
            && matches!(format, wgpu::TextureFormat::Rgba8Unorm | wgpu::TextureFormat::Bgra8Unorm)
    }

    /// `still` over black, as a whole frame. It is `kept` if that is the same.
    pub fn of(
        kept: Option<Self>,
        gpu: &Gpu,
        still: Merged,
        framing: Framing,
        format: wgpu::TextureFormat,
    ) -> Self {
        let Framing { size, viewport, canvas, .. } = framing;
        let key = (still.serial, size, viewport, canvas);
        if let Some(kept) = kept.filter(|kept| kept.key == key) {
            return kept;
        }
        let taps_along = |axis: usize| -> Vec<Tap> {
            let tap = |pixel: u32| {
                let on_canvas = pixel as f32 + 0.5 - viewport.origin[axis];
                let texel = on_canvas / viewport.scale - still.area.min[axis];
                let is_inside = (0.0..(canvas[axis] * viewport.scale).round()).contains(&on_canvas)
                    && (0.0..still.area.size()[axis]).contains(&texel);
                // As `sample_sharp` in `shaders/sprite.wgsl`. The padding makes the seam's number the first texel's.
                let seam = (texel + 0.5).floor();
                let share = ((texel - seam) * viewport.scale.max(1.0) + 0.5).clamp(0.0, 1.0);
                is_inside.then_some((seam as usize, (share * 256.0).round() as u16))
            };
            (0..size[axis]).map(tap).collect()
        };
        let (columns, rows) = (taps_along(0), taps_along(1));
        let is_bgra = format == wgpu::TextureFormat::Bgra8Unorm;
        let row_length = row_bytes(size[0]) as usize / 4;
        let (mut pixels, mut line) = (Vec::with_capacity(row_length * rows.len()), Vec::new());
        for (y, &tap) in rows.iter().enumerate() {
            if y > 0 && tap.map(normal) == rows[y - 1].map(normal) {
                pixels.extend_from_within((y - 1) * row_length..);
                continue;
            }
            if let Some((above, share)) = tap {
                line.clear();
                line.extend(
                    still
                        .row(above)
                        .iter()
                        .zip(still.row(above + 1))
                        .map(|(&above, &below)| mix(above, below, share)),
                );
                pixels.extend(columns.iter().map(|tap| {
                    let [red, green, blue, _] =
                        tap.map_or([0; 4], |(left, share)| mix(line[left], line[left + 1], share));
                    if is_bgra { [blue, green, red, 255] } else { [red, green, blue, 255] }
                }));
            }
            pixels.resize((y + 1) * row_length, [0, 0, 0, 255]);
        }
        let buffer = gpu.buffer(
            "backdrop",
            size_of_val(&pixels[..]),
            wgpu::BufferUsages::COPY_SRC | wgpu::BufferUsages::COPY_DST,
        );
        gpu.queue.write_buffer(&buffer, 0, pixels.as_flattened());
        Self { key, pixels: buffer }
    }

    pub fn copy_to(&self, encoder: &mut wgpu::CommandEncoder, target: &wgpu::Texture) {
        let layout = wgpu::TexelCopyBufferLayout {
            bytes_per_row: Some(row_bytes(target.width())),
            ..Default::default()
        };
        let source = wgpu::TexelCopyBufferInfo { buffer: &self.pixels, layout };
        encoder.copy_buffer_to_texture(source, target.as_image_copy(), target.size());
    }
}

/// The same tap, in the one way of two that a whole texel can be named.
fn normal((first, share): (usize, u16)) -> (usize, u16) {
    (first + usize::from(share / 256), share % 256)
}

#[inline]
fn mix(first: [u8; 4], second: [u8; 4], share: u16) -> [u8; 4] {
    match share {
        0 => first,
        256 => second,
        _ => std::array::from_fn(|at| {
            ((u16::from(first[at]) * (256 - share) + u16::from(second[at]) * share + 128) >> 8) as u8
        }),
    }
}
