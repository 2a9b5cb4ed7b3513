//! Draws a few pixels of an effect before it is used, to find a loop that doesn't end.

use super::screen::{Clock, Mouse, Screen};
use super::{ParamBlock, param_block};
use crate::draw::Viewport;
use crate::gpu::device::Gpu;
use crate::gpu::framing::Framing;
use crate::gpu::target::{Target, begin_pass};
use crate::shader::{Param, Values};
use crate::sim::CANVAS;
use wgpu::{BindingResource, BufferUsages};

pub const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;
const SIZE: [u32; 2] = [640, 360];
/// The pixels that are drawn are this far apart.
const SPACING: u32 = 40;
const SECONDS: [f64; 3] = [1.0, 10.0, 100.0];
/// Of every picture that it reads. On black, a loop that looks for light might find none.
const GREY: wgpu::Color = wgpu::Color { r: 0.5, g: 0.5, b: 0.5, a: 1.0 };

/// The number of the loop that overran, if `pipeline` is of an effect's trial code and one did.
pub fn overrun(
    gpu: &Gpu,
    pipeline: &wgpu::RenderPipeline,
    layout: &wgpu::BindGroupLayout,
    params: &[Param],
) -> Result<Option<usize>, String> {
    let buffer = |bytes| gpu.buffer("trial", bytes, BufferUsages::UNIFORM | BufferUsages::COPY_DST);
    let [screen, values] = [size_of::<Screen>(), size_of::<ParamBlock>()].map(buffer);
    let defaults = param_block(params, &Values::new());
    gpu.queue.write_buffer(&values, 0, bytemuck::bytes_of(&defaults));
    let [input, output] = [(); 2].map(|()| Target::new(gpu, SIZE, FORMAT));
    let sampler = gpu.bilinear_sampler(wgpu::AddressMode::ClampToEdge);
    let (picture, sampler) =
        (|| BindingResource::TextureView(&input.view), BindingResource::Sampler(&sampler));
    let resources = [
        screen.as_entire_binding(),
        picture(),
        sampler,
        values.as_entire_binding(),
        picture(),
        picture(),
        picture(),
    ];
    let group = gpu.bind(layout, &resources);

    for seconds in SECONDS {
        let viewport = Viewport::fit(SIZE, CANVAS, false);
        let framing = Framing { size: SIZE, viewport, canvas: CANVAS, seconds: seconds as f32 };
        let told = Screen::new(SIZE, &framing, &Clock::at(seconds, 60.0), &Mouse::default());
        gpu.queue.write_buffer(&screen, 0, bytemuck::bytes_of(&told));
        let mut encoder = gpu.encoder();
        drop(begin_pass(&mut encoder, &input.view, wgpu::LoadOp::Clear(GREY), None));
        let mut pass = begin_pass(&mut encoder, &output.view, wgpu::LoadOp::Clear(wgpu::Color::BLACK), None);
        pass.set_pipeline(pipeline);
        pass.set_bind_group(0, &group, &[]);
        for [x, y] in pixels() {
            pass.set_scissor_rect(x, y, 1, 1);
            pass.draw(0..3, 0..1);
        }
        drop(pass);
        gpu.queue.submit([encoder.finish()]);
        let drawn = output.read(gpu)?;
        let mut colours = pixels().map(|[x, y]| drawn.get(x as i32, y as i32).0);
        if let Some([_, green, ..]) = colours.find(|[red, ..]| *red > 0) {
            return Ok(Some(green.into()));
        }
    }
    Ok(None)
}

fn pixels() -> impl Iterator<Item = [u32; 2]> {
    let [across, down] = SIZE.map(|side| (SPACING / 2..side).step_by(SPACING as usize));
    down.flat_map(move |y| across.clone().map(move |x| [x, y]))
}
