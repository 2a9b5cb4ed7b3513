//! The textures of a chain at one size, and the groups that bind them.

use super::Stage;
use crate::gpu::device::Gpu;
use crate::gpu::target::Target;
use wgpu::{BindingResource, TextureFormat};

/// A gibibyte of half floats.
const MOST_PIXELS: u64 = 1 << 27;

pub struct Pictures {
    pub size: [u32; 2],
    /// For each picture of the route. One with feedback has two, which take turns.
    targets: Vec<Vec<Target>>,
    /// For each stage, in even frames and in odd ones.
    groups: Vec<[wgpu::BindGroup; 2]>,
    turn: usize,
}

/// The size of a pass at that `scale`.
pub fn scaled(size: [u32; 2], scale: f32) -> [u32; 2] {
    size.map(|side| (side as f32 * scale).ceil() as u32)
}

/// Half floats keep a slow fade from sticking, and light above white for a later pass.
pub fn working_format(gpu: &Gpu) -> TextureFormat {
    let usages = gpu.adapter.get_texture_format_features(TextureFormat::Rgba16Float).allowed_usages;
    if usages.contains(wgpu::TextureUsages::RENDER_ATTACHMENT) {
        TextureFormat::Rgba16Float
    } else {
        TextureFormat::Rgba8Unorm
    }
}

impl Pictures {
    /// `format` is the frame's.
    pub fn new(
        gpu: &Gpu,
        stages: &[Stage],
        layout: &wgpu::BindGroupLayout,
        size: [u32; 2],
        format: TextureFormat,
    ) -> Result<Self, String> {
        let between = stages[..stages.len() - 1].iter().map(|Stage { step, .. }| {
            std::iter::repeat_n(scaled(size, step.scale), if step.feedback { 2 } else { 1 })
        });
        let pixels: u64 =
            between.clone().flatten().map(|[width, height]| u64::from(width) * u64::from(height)).sum();
        if pixels > MOST_PIXELS {
            let [width, height] = size;
            return Err(format!(
                "at {width} x {height}, the effects' passes are past the limit of {MOST_PIXELS} pixels in all"
            ));
        }
        let made = gpu.attempt(|| {
            let working = working_format(gpu);
            let mut targets = vec![vec![Target::new(gpu, size, format)]];
            targets.extend(between.map(|sizes| sizes.map(|size| Target::new(gpu, size, working)).collect()));
            let mut pictures = Self { size, targets, groups: Vec::new(), turn: 0 };
            let sampler = gpu.bilinear_sampler(wgpu::AddressMode::ClampToEdge);
            let groups =
                |(place, stage)| [0, 1].map(|turn| pictures.bind(gpu, layout, &sampler, place, stage, turn));
            pictures.groups = stages.iter().enumerate().map(groups).collect();
            pictures
        });
        made.map_err(|cause| format!("the effects' pictures could not be made: {cause}"))
    }

    fn bind(
        &self,
        gpu: &Gpu,
        layout: &wgpu::BindGroupLayout,
        sampler: &wgpu::Sampler,
        place: usize,
        Stage { step, screen, params, .. }: &Stage,
        turn: usize,
    ) -> wgpu::BindGroup {
        let read = |picture, turn| BindingResource::TextureView(self.view_in(picture, turn));
        let resources = [
            screen.as_entire_binding(),
            read(step.frame, turn),
            BindingResource::Sampler(sampler),
            params.as_entire_binding(),
            read(step.original, turn),
            read(if step.feedback { place + 1 } else { 0 }, turn + 1),
            read(step.bypass, turn),
        ];
        gpu.bind(layout, &resources)
    }

    fn view_in(&self, picture: usize, turn: usize) -> &wgpu::TextureView {
        let targets = &self.targets[picture];
        &targets[turn % targets.len()].view
    }

    /// Where that picture is drawn in this frame, unless it is the screen.
    pub fn view(&self, picture: usize) -> Option<&wgpu::TextureView> {
        (picture < self.targets.len()).then(|| self.view_in(picture, self.turn))
    }

    pub fn group(&self, stage: usize) -> &wgpu::BindGroup {
        &self.groups[stage][self.turn]
    }

    /// What was drawn becomes the feedback.
    pub fn take_turn(&mut self) {
        self.turn ^= 1;
    }
}
