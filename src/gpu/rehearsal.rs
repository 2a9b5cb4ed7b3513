//! A software driver compiles a pipeline's machine code at its first draw, and stalls the device for a tenth of a
//! second or more. So that draw is made on a device of its own, which leaves the code in the driver's disk cache.

use super::blueprint::Blueprint;
use super::device::Gpu;
use super::sprite_buffer::SpriteBuffer;
use super::tables::Tables;
use super::target::{Target, begin_pass};
use crate::draw::{Atlas, MaterialSet, Quad, Studio};

pub fn rehearse(backend: wgpu::Backend, blueprint: &Blueprint, set: MaterialSet) -> Result<(), String> {
    let gpu = Gpu::spare(backend)?;
    let layouts = blueprint.layouts(&gpu);
    let mut tables = Tables::new(&gpu, Atlas::new(Studio::new("")?)?.into())?;
    let (quads, mut buffer) = ([Quad::default()], None);
    let sprites = SpriteBuffer::stage(&mut buffer, &gpu, blueprint.strategy, || [&quads[..]].into_iter())?;
    let call = sprites.call(&gpu, blueprint.build(&gpu, &layouts, set)?, &layouts, &mut tables);

    let (target, mut encoder) = (Target::new(&gpu, [1; 2], blueprint.format), gpu.encoder());
    sprites.copy_staged(&mut encoder);
    call.draw(&mut begin_pass(&mut encoder, &target.view, wgpu::LoadOp::Load, None));
    gpu.queue.submit([encoder.finish()]);
    gpu.wait();
    Ok(())
}
