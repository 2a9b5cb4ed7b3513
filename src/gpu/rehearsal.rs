//! A software driver compiles a pipeline's machine code at its first draw, and stalls the device for a tenth of a
//! second or more. So that draw is made on a device of its own, which leaves the code in the driver's disk cache.

use super::blueprint::Blueprint;
use super::device::Gpu;
use super::strategies::Sprites;
use super::tables::Tables;
use super::target::{Target, begin_pass};
use crate::draw::{Atlas, MaterialSet, Quad, Studio};

pub fn rehearse(backend: wgpu::Backend, blueprint: &Blueprint, set: MaterialSet) -> Result<(), String> {
    let gpu = Gpu::spare(backend)?;
    let (mut batch, layouts) = blueprint.start(&gpu)?;
    let pipeline = blueprint.build(&gpu, &layouts, set)?;
    let mut tables = Tables::new(&gpu, Atlas::new(Studio::new("")?)?.into())?;
    let quads = [Quad::default()];
    let runs = &mut std::iter::once(&quads[..]);
    batch
        .prepare(&gpu, Sprites { runs, count: 1, atlas: &tables.atlas, slots: &[], pixels_per_unit: 1.0 })?;

    let (target, mut encoder) = (Target::new(&gpu, [1; 2], blueprint.format), gpu.encoder());
    batch.copy_staged(&mut encoder);
    let mut pass = begin_pass(&mut encoder, &target.view, wgpu::LoadOp::Load, None);
    pass.set_pipeline(&pipeline);
    pass.set_bind_group(0, &tables.group(&gpu, &layouts.frame), &[]);
    batch.draw(&mut pass);
    drop(pass);
    gpu.queue.submit([encoder.finish()]);
    gpu.wait();
    Ok(())
}
