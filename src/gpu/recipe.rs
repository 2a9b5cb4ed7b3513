//! The parts of a pipeline that differ between ours.

use super::compiler::Compiled;
use super::device::Gpu;

pub struct Recipe<'a> {
    pub groups: &'a [Option<&'a wgpu::BindGroupLayout>],
    pub buffers: &'a [Option<wgpu::VertexBufferLayout<'a>>],
    pub topology: wgpu::PrimitiveTopology,
    pub target: wgpu::ColorTargetState,
}

impl Recipe<'_> {
    /// `entry` chooses among several fragment shaders.
    pub fn link(
        &self,
        gpu: &Gpu,
        vertex: &Compiled,
        fragment: &Compiled,
        entry: Option<&str>,
    ) -> Result<wgpu::RenderPipeline, String> {
        let layout = gpu.device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: self.groups,
            ..Default::default()
        });
        let descriptor = wgpu::RenderPipelineDescriptor {
            label: None,
            layout: Some(&layout),
            vertex: wgpu::VertexState {
                module: &vertex.module,
                entry_point: None,
                compilation_options: Default::default(),
                buffers: self.buffers,
            },
            primitive: wgpu::PrimitiveState { topology: self.topology, ..Default::default() },
            depth_stencil: None,
            multisample: Default::default(),
            fragment: Some(wgpu::FragmentState {
                module: &fragment.module,
                entry_point: entry,
                compilation_options: Default::default(),
                targets: &[Some(self.target.clone())],
            }),
            multiview_mask: None,
            cache: None,
        };
        fragment.guarded(|| {
            gpu.attempt(|| gpu.device.create_render_pipeline(&descriptor))
                .map_err(|cause| format!("{}: {}", fragment.suspect, in_plain_words(cause)))
        })
    }
}

fn in_plain_words(cause: String) -> String {
    if cause.contains("min_binding_size") {
        return "a uniform has grown past what the renderer fills in. Use a const for a figure of your own"
            .into();
    }
    cause
}
