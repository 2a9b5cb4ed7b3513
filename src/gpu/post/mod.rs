//! The optional passes after the sprites: a chain of effects over the finished frame.

mod code;
mod effects;
mod pictures;
mod route;
mod screen;
mod trial;
mod watchdog;

pub use effects::Effects;
pub use screen::{Clock, Mouse};

use super::device::{Gpu, SAMPLER, TEXTURE, uniform};
use super::framing::Framing;
use super::target::begin_pass;
use super::timer::Timer;
use crate::shader::{Effect, Language, Param, Shaders, Values};
use code::Code;
use pictures::Pictures;
use route::{Needs, Step, Work};
use screen::Screen;
use wgpu::BufferUsages;

type ParamBlock = [f32; Param::MOST];

/// A step of the route, with all that it takes to draw.
struct Stage {
    step: Step,
    pipeline: wgpu::RenderPipeline,
    screen: wgpu::Buffer,
    params: wgpu::Buffer,
}

pub struct Post {
    effects: Vec<Effect>,
    layout: wgpu::BindGroupLayout,
    stages: Vec<Stage>,
    format: wgpu::TextureFormat,
    pictures: Option<Pictures>,
    /// The number of the frame that they were made for.
    first_frame: u32,
}

impl Post {
    /// There must be at least one effect. An error has the place of the one to blame.
    pub fn new(
        gpu: &Gpu,
        format: wgpu::TextureFormat,
        shaders: &Shaders,
        effects: &[Effect],
    ) -> Result<Self, (usize, String)> {
        let [screen, params] = [size_of::<Screen>(), size_of::<ParamBlock>()];
        let layout = layout(gpu);
        let compile = |(place, effect)| Code::of(gpu, effect, shaders).map_err(|cause| (place, cause));
        let code = effects.iter().enumerate().map(compile).collect::<Result<Vec<_>, _>>()?;
        let steps = route::route(&needs(effects, &code)?);
        let buffer = |label, bytes| gpu.buffer(label, bytes, BufferUsages::UNIFORM | BufferUsages::COPY_DST);
        let stage = |(place, &step): (usize, &Step)| {
            let target = if place + 1 == steps.len() { format } else { pictures::working_format(gpu) };
            let pipeline = match step.work {
                Work::Pass { effect, pass } => {
                    code[effect].pipeline(gpu, pass, &layout, target).map_err(|cause| (effect, cause))
                }
                Work::Copy { flips } => Code::copy(gpu, flips)
                    .and_then(|copy| copy.pipeline(gpu, 0, &layout, target))
                    .map_err(|cause| (0, cause)),
            }?;
            Ok(Stage { step, pipeline, screen: buffer("screen", screen), params: buffer("params", params) })
        };
        let stages = steps.iter().enumerate().map(stage).collect::<Result<_, _>>()?;
        Ok(Self { effects: effects.to_vec(), layout, stages, format, pictures: None, first_frame: 0 })
    }

    pub fn has_feedback(&self) -> bool {
        self.stages.iter().any(|stage| stage.step.feedback)
    }

    /// Has the next frame drawn in place of the last.
    pub fn take_back(&mut self) {
        self.pictures.iter_mut().for_each(Pictures::take_turn);
    }

    pub fn set_params(&self, gpu: &Gpu, values: &Values) {
        for stage in &self.stages {
            let Work::Pass { effect, .. } = stage.step.work else { continue };
            let block = param_block(&self.effects[effect].params, values);
            gpu.queue.write_buffer(&stage.params, 0, bytemuck::bytes_of(&block));
        }
    }

    /// Readies the chain for a frame, and returns where that frame's sprites should be drawn.
    pub fn prepare(
        &mut self,
        gpu: &Gpu,
        framing: &Framing,
        clock: &Clock,
        mouse: &Mouse,
    ) -> Result<wgpu::TextureView, String> {
        let kept = self.pictures.take().filter(|pictures| pictures.size == framing.size);
        if kept.is_none() && self.has_feedback() {
            self.first_frame = clock.frame;
        }
        let made = || Pictures::new(gpu, &self.stages, &self.layout, framing.size, self.format);
        let pictures = self.pictures.insert(kept.map_or_else(made, Ok)?);
        pictures.take_turn();
        let clock = Clock { frame: clock.frame.wrapping_sub(self.first_frame), ..*clock };
        for Stage { step, screen, .. } in &self.stages {
            let uniform = Screen::new(pictures::scaled(framing.size, step.scale), framing, &clock, mouse);
            gpu.queue.write_buffer(screen, 0, bytemuck::bytes_of(&uniform));
        }
        pictures.view(0).cloned().ok_or_else(|| "the frame has no picture".into())
    }

    /// Runs every pass, and returns how many there were. `finish` may draw more in the last, which is into `output`.
    pub fn draw(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        output: &wgpu::TextureView,
        timer: Option<&Timer>,
        mut finish: impl FnMut(&mut wgpu::RenderPass),
    ) -> u32 {
        let Some(pictures) = &self.pictures else { return 0 };
        for (place, stage) in self.stages.iter().enumerate() {
            let target = pictures.view(place + 1);
            let timestamps = timer.filter(|_| target.is_none()).map(|timer| timer.writes(false, true));
            let mut pass = begin_pass(
                encoder,
                target.unwrap_or(output),
                wgpu::LoadOp::Clear(wgpu::Color::BLACK),
                timestamps,
            );
            pass.set_pipeline(&stage.pipeline);
            pass.set_bind_group(0, pictures.group(place), &[]);
            pass.draw(0..3, 0..1);
            if target.is_none() {
                finish(&mut pass);
            }
        }
        self.stages.len() as u32
    }
}

fn param_block(params: &[Param], values: &Values) -> ParamBlock {
    std::array::from_fn(|place| params.get(place).map_or(0.0, |param| param.value(values) as f32))
}

/// What every pass can bind.
fn layout(gpu: &Gpu) -> wgpu::BindGroupLayout {
    let [screen, params] = [size_of::<Screen>(), size_of::<ParamBlock>()].map(uniform);
    gpu.bind_layout(
        wgpu::ShaderStages::FRAGMENT,
        &[screen, TEXTURE, SAMPLER, params, TEXTURE, TEXTURE, TEXTURE],
    )
}

/// Goes by the bindings that each pass really uses, so that it pays for no other.
fn needs(effects: &[Effect], code: &[Code]) -> Result<Vec<Needs>, (usize, String)> {
    let mut all = Vec::new();
    for (effect, Effect { passes, language, .. }) in effects.iter().enumerate() {
        for (pass, declared) in passes.iter().enumerate() {
            let bindings = &code[effect].entry(pass).map_err(|cause| (effect, cause))?.bindings;
            let [frame, original, feedback, bypass] = [1, 4, 5, 6].map(|binding| bindings.contains(&binding));
            let is_flipped = *language == Language::Shadertoy;
            all.push(Needs {
                effect,
                pass,
                scale: declared.scale,
                is_flipped,
                frame,
                original,
                bypass,
                feedback,
            });
        }
    }
    Ok(all)
}
