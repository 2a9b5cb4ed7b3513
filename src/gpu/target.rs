//! A texture to draw into off screen, and to read back.

use super::device::Gpu;
use crate::draw::{Colour, Picture};
use wgpu::{BufferUsages, TextureUsages};

pub struct Target {
    pub size: [u32; 2],
    pub view: wgpu::TextureView,
}

impl Target {
    pub fn new(gpu: &Gpu, size: [u32; 2], format: wgpu::TextureFormat) -> Self {
        let usage =
            TextureUsages::RENDER_ATTACHMENT | TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_SRC;
        Self { size, view: gpu.texture("target", size, format, usage).create_view(&Default::default()) }
    }

    /// Waits for the GPU, and fetches the pixels.
    pub fn read(&self, gpu: &Gpu) -> Result<Picture, String> {
        let texture = self.view.texture();
        let [width, height] = self.size;
        let row_bytes = (width * 4).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT) as usize;
        let buffer = gpu.buffer(
            "read back",
            row_bytes * height as usize,
            BufferUsages::MAP_READ | BufferUsages::COPY_DST,
        );
        let layout =
            wgpu::TexelCopyBufferLayout { bytes_per_row: Some(row_bytes as u32), ..Default::default() };
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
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
