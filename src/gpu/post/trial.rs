//! Draws a few pixels of an effect before it is used, to find a loop that doesn't end.

use super::ParamBlock;
use super::screen::{Clock, Mouse, Screen};
use crate::draw::Viewport;
use crate::gpu::device::Gpu;
use crate::gpu::framing::Framing;
use crate::gpu::target::{Target, begin_pass};
use crate::shader::Param;
use crate::sim::CANVAS;
use wgpu::{BindingResource, BufferUsages};

pub const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;
const SIZE: [u32; 2] = [640, 360];
const PIXELS: [[u32; 2]; 5] = [[320, 180], [101, 53], [547, 71], [83, 311], [569, 293]];
const SECONDS: f64 = 1.0;
/// Of every picture that it reads. On black, a loop that looks for light might find none.
const GREY: wgpu::Color = wgpu::Color { r: 0.5, g: 0.5, b: 0.5, a: 1.0 };

/// The number of the loop that overran, if one did. `pipeline` is of the effect's trial code.
pub fn overrun(
    gpu: &Gpu,
    pipeline: &wgpu::RenderPipeline,
    layout: &wgpu::BindGroupLayout,
    params: &[Param],
) -> Result<Option<usize>, String> {
    let viewport = Viewport::fit(SIZE, CANVAS, false);
    let framing = Framing { size: SIZE, viewport, canvas: CANVAS, seconds: SECONDS as f32 };
    let screen = Screen::new(SIZE, &framing, &Clock::at(SECONDS, 60.0), &Mouse::default());
    let defaults: ParamBlock = std::array::from_fn(|at| params.get(at).map_or(0.0, |it| it.default as f32));
    let [screen, params] = [bytemuck::bytes_of(&screen), bytemuck::bytes_of(&defaults)].map(|bytes| {
        let buffer = gpu.buffer("trial", bytes.len(), BufferUsages::UNIFORM | BufferUsages::COPY_DST);
        gpu.queue.write_buffer(&buffer, 0, bytes);
        buffer
    });
    let [input, output] = [(); 2].map(|()| Target::new(gpu, SIZE, FORMAT));
    let sampler = gpu.bilinear_sampler(wgpu::AddressMode::ClampToEdge);
    let picture = || BindingResource::TextureView(&input.view);
    let (screen, params) = (screen.as_entire_binding(), params.as_entire_binding());
    let resources =
        [screen, picture(), BindingResource::Sampler(&sampler), params, picture(), picture(), picture()];

    let mut encoder = gpu.encoder();
    drop(begin_pass(&mut encoder, &input.view, wgpu::LoadOp::Clear(GREY), None));
    let mut pass = begin_pass(&mut encoder, &output.view, wgpu::LoadOp::Clear(wgpu::Color::BLACK), None);
    pass.set_pipeline(pipeline);
    pass.set_bind_group(0, &gpu.bind(layout, &resources), &[]);
    for [x, y] in PIXELS {
        pass.set_scissor_rect(x, y, 1, 1);
        pass.draw(0..3, 0..1);
    }
    drop(pass);
    gpu.queue.submit([encoder.finish()]);
    let drawn = output.read(gpu)?;
    let mut colours = PIXELS.iter().map(|&[x, y]| drawn.get(x as i32, y as i32).0);
    Ok(colours.find(|[red, ..]| *red > 0).map(|[_, green, ..]| green.into()))
}
