//! A texture to draw into off screen, and to read back.

use super::device::Gpu;
use crate::draw::{Colour, Picture};
use wgpu::{BufferUsages, TextureUsages};

pub struct Target {
    pub size: [u32; 2],
    pub view: wgpu::TextureView,
}

/// What a row of that many pixels takes in a buffer that is copied to or from a texture.
pub fn row_bytes(width: u32) -> u32 {
    (width * 4).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT)
}

impl Target {
    pub fn new(gpu: &Gpu, size: [u32; 2], format: wgpu::TextureFormat) -> Self {
        let usage = TextureUsages::RENDER_ATTACHMENT
            | TextureUsages::TEXTURE_BINDING
            | TextureUsages::COPY_SRC
            | TextureUsages::COPY_DST;
        Self { size, view: gpu.texture("target", size, format, usage).create_view(&Default::default()) }
    }

    /// Waits for the GPU, and fetches the pixels.
    pub fn read(&self, gpu: &Gpu) -> Result<Picture, String> {
        let texture = self.view.texture();
        let [width, height] = self.size;
        let row_bytes = row_bytes(width) as usize;
        let buffer = gpu.buffer(
            "read back",
            row_bytes * height as usize,
            BufferUsages::MAP_READ | BufferUsages::COPY_DST,
        );
        let layout =
            wgpu::TexelCopyBufferLayout { bytes_per_row: Some(row_bytes as u32), ..Default::default() };
        let mut encoder = gpu.encoder();
        let destination = wgpu::TexelCopyBufferInfo { buffer: &buffer, layout };
        encoder.copy_texture_to_buffer(texture.as_image_copy(), destination, texture.size());
        gpu.queue.submit([encoder.finish()]);
        buffer.map_async(wgpu::MapMode::Read, .., |_| ());
        gpu.wait();
        if let Some(failure) = gpu.failure() {
            return Err(format!("the picture could not be drawn: {failure}"));
        }
        let bytes =
            buffer.get_mapped_range(..).map_err(|error| format!("the picture could not be read: {error}"))?;
        let (red, blue) = if texture.format() == wgpu::TextureFormat::Bgra8Unorm { (2, 0) } else { (0, 2) };
        Ok(Picture::from_fn(width as i32, height as i32, |x, y| {
            let pixel = &bytes[y as usize * row_bytes + x as usize * 4..];
            Colour([pixel[red], pixel[1], pixel[blue], 255])
        }))
    }
}

pub fn begin_pass<'a>(
    encoder: &'a mut wgpu::CommandEncoder,
    view: &wgpu::TextureView,
    load: wgpu::LoadOp<wgpu::Color>,
    timestamp_writes: Option<wgpu::RenderPassTimestampWrites>,
) -> wgpu::RenderPass<'a> {
    let ops = wgpu::Operations { load, store: wgpu::StoreOp::Store };
    encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        color_attachments: &[Some(wgpu::RenderPassColorAttachment {
            view,
            depth_slice: None,
            resolve_target: None,
            ops,
        })],
        timestamp_writes,
        ..Default::default()
    })
}
