//! Draws a list into a window or a picture.

use super::batcher::Batcher;
use super::device::Gpu;
use super::framing::Framing;
use super::overlay::Overlay;
use super::post::{Effects, Post};
use super::target::{Target, begin_pass};
use super::timer::Timer;
use super::{Clock, Mouse, Strategy};
use crate::draw::{DrawList, Outline, Picture, Viewport};
use crate::shader::{Effect, Shaders, Values};
use crate::sim::CANVAS;

/// What one frame took.
#[derive(Clone, Copy, Debug, Default)]
pub struct FrameCounts {
    pub sprites: usize,
    pub bytes: usize,
    pub draws: u32,
    pub passes: u32,
}

/// The sprite batcher and the device that it runs on.
pub struct Renderer {
    pub(super) gpu: Gpu,
    format: wgpu::TextureFormat,
    pub(super) batcher: Batcher,
    effects: Effects,
    overlay: Option<Overlay>,
    timer: Option<Timer>,
    off_screen: Option<Target>,
    /// Of the frame that was last uploaded.
    framing: Framing,
    counts: FrameCounts,
    pub(crate) whole_number_scale: bool,
    pub(crate) clock: Clock,
    pub(crate) mouse: Mouse,
}

impl Renderer {
    /// Opens the default adapter with no window. `WGPU_BACKEND` chooses the back end.
    ///
    /// # Errors
    /// If there is no usable graphics driver. The message says what to install.
    pub fn headless() -> Result<Self, String> {
        Self::headless_on(wgpu::InstanceDescriptor::new_without_display_handle_from_env())
    }

    /// Draws `list`, fitted to a picture of `width` × `height` pixels.
    ///
    /// # Errors
    /// If the adapter can't make a picture of that size, a material is unknown or doesn't compile, the list is
    /// past one of the renderer's limits, or the device is lost.
    pub fn capture(&mut self, list: &DrawList, width: u32, height: u32) -> Result<Picture, String> {
        let picture = self.screenshot(list, width, height)?;
        self.faults().first().map_or(Ok(picture), |fault| Err(fault.clone()))
    }

    /// The picture, whatever its faults.
    pub(crate) fn screenshot(&mut self, list: &DrawList, width: u32, height: u32) -> Result<Picture, String> {
        self.check_size([width, height])?;
        self.upload(list, [width, height]);
        let target = self.draw_off_screen();
        self.off_screen.insert(target).read(&self.gpu)
    }

    /// The frame that is about to be shown. To the effects it isn't one, or their feedback would run twice.
    pub(crate) fn preview(&mut self, list: &DrawList, [width, height]: [u32; 2]) -> Result<Picture, String> {
        let before = (self.clock, self.mouse);
        let picture = self.screenshot(list, width, height)?;
        (self.clock, self.mouse) = before;
        self.effects.running().into_iter().for_each(Post::take_back);
        Ok(picture)
    }

    /// The adapter's name and back end.
    pub fn adapter(&self) -> String {
        let info = self.gpu.adapter.get_info();
        format!("{} ({:?})", info.name, info.backend)
    }

    pub(super) fn headless_on(instance: wgpu::InstanceDescriptor) -> Result<Self, String> {
        let gpu = Gpu::open(&wgpu::Instance::new(instance), None)?;
        // What a window would have, so that drivers take the same paths.
        let format =
            if gpu.is_gl() { wgpu::TextureFormat::Rgba8Unorm } else { wgpu::TextureFormat::Bgra8Unorm };
        Self::new(gpu, format)
    }

    pub(super) fn new(gpu: Gpu, format: wgpu::TextureFormat) -> Result<Self, String> {
        Ok(Self {
            batcher: Batcher::new(&gpu, format)?,
            gpu,
            format,
            effects: Effects::default(),
            overlay: None,
            timer: None,
            off_screen: None,
            framing: Framing {
                size: [1; 2],
                viewport: Viewport::fit([1; 2], CANVAS, false),
                canvas: CANVAS,
                seconds: 0.0,
            },
            counts: FrameCounts::default(),
            whole_number_scale: false,
            clock: Clock::default(),
            mouse: Mouse::default(),
        })
    }

    /// Rebuilds the sprite pipeline. After an error, the one that worked stays in use.
    pub(crate) fn set_batching(
        &mut self,
        shaders: &Shaders,
        strategy: &'static Strategy,
    ) -> Result<(), String> {
        self.batcher.set_shaders(&self.gpu, shaders, strategy)
    }

    /// Changes the chain of effects. After an error, whatever of it works is in use.
    pub(crate) fn set_post(&mut self, shaders: &Shaders, effects: &[Effect]) -> Result<(), String> {
        self.effects.load(&self.gpu, self.format, shaders, effects, self.batcher.never_waits)
    }

    /// Gives the parameters of effects and materials their values.
    pub(crate) fn set_params(&mut self, values: &Values) {
        if self.effects.set_params(&self.gpu, values) {
            self.batcher.set_params(values);
        }
    }

    /// Whether a frame depends on those before it.
    pub(crate) fn has_feedback(&self) -> bool {
        self.effects.has_feedback()
    }

    /// Goes before [`Self::overlay`] in each frame.
    pub(crate) fn clear_overlay(&mut self, under: &DrawList) {
        let kept = self.overlay.take();
        self.overlay =
            self.effects.running().and_then(|_| Overlay::over(kept, &self.gpu, self.format, under).ok());
        self.overlay.iter_mut().for_each(|overlay| overlay.list.clear());
    }

    /// Where to draw what no effect may touch. With no effects that is `list`, so the frame stays one draw.
    pub(crate) fn overlay<'a>(&'a mut self, list: &'a mut DrawList) -> &'a mut DrawList {
        self.overlay.as_mut().map_or(list, |overlay| &mut overlay.list)
    }

    pub(crate) fn max_side(&self) -> u32 {
        self.gpu.max_side()
    }

    pub(crate) fn measure_gpu_time(&mut self, wanted: bool) {
        self.timer = if wanted { self.timer.take().or_else(|| Timer::new(&self.gpu)) } else { None };
    }

    /// The GPU's time for a recent frame, where the adapter can tell.
    pub(crate) fn gpu_ms(&self) -> Option<f32> {
        self.timer.as_ref()?.last_ms
    }

    pub(crate) fn counts(&self) -> FrameCounts {
        self.counts
    }

    /// How many times over the quads of `list` cover its canvas. It must be what was last uploaded.
    pub(crate) fn overdraw(&self, list: &DrawList) -> f32 {
        let mut overdraw = 0.0;
        self.batcher
            .outlines(list, self.framing.viewport.scale, |quad| overdraw += quad.share_of(list.canvas()));
        overdraw as f32
    }

    /// Visits the quads that `list` would take in a target of `size` pixels, and draws nothing.
    pub(crate) fn survey(&mut self, list: &DrawList, size: [u32; 2], visit: impl FnMut(Outline)) {
        let scale = Viewport::fit(size, list.canvas(), self.whole_number_scale).scale;
        self.batcher.plan(list, scale);
        self.batcher.outlines(list, scale, visit);
    }

    /// Whatever made the last frame other than its list asked.
    pub(crate) fn faults(&self) -> &[String] {
        &self.batcher.faults
    }

    /// Whether a pipeline is being built on another thread.
    pub(crate) fn is_compiling(&self) -> bool {
        self.batcher.is_compiling()
    }

    pub(crate) fn is_software(&self) -> bool {
        self.gpu.is_software()
    }

    pub(crate) fn failure(&self) -> Option<&str> {
        self.gpu.failure()
    }

    pub(crate) fn check_size(&self, [width, height]: [u32; 2]) -> Result<(), String> {
        let limit = self.gpu.max_side();
        if width.min(height) == 0 || width.max(height) > limit {
            return Err(format!(
                "a picture of {width} x {height} is outside this adapter's 1 to {limit} pixels a side"
            ));
        }
        Ok(())
    }

    /// The first half of a frame: hands `list` to the GPU, for a target of `size` pixels.
    pub(crate) fn upload(&mut self, list: &DrawList, size: [u32; 2]) {
        let viewport = Viewport::fit(size, list.canvas(), self.whole_number_scale);
        self.framing = Framing { size, viewport, canvas: list.canvas(), seconds: self.clock.seconds as f32 };
        let mut bytes = self.batcher.upload(&self.gpu, list, self.framing);
        let mut sprites = list.len();
        if let Some(Overlay { list, batcher }) =
            self.overlay.as_mut().filter(|overlay| !overlay.list.is_empty())
        {
            bytes += batcher.upload(&self.gpu, list, self.framing);
            sprites += list.len();
        }
        self.batcher.faults.extend(self.effects.given_up.clone());
        self.counts = FrameCounts { sprites, bytes, draws: 0, passes: 0 };
    }

    /// The second half of a frame, with no window: draws what was uploaded and waits until it is done.
    pub(crate) fn finish_off_screen(&mut self) {
        self.off_screen = Some(self.draw_off_screen());
        self.gpu.wait();
    }

    fn draw_off_screen(&mut self) -> Target {
        let size = self.framing.size;
        let reused = self.off_screen.take().filter(|target| target.size == size);
        let target = reused.unwrap_or_else(|| Target::new(&self.gpu, size, self.format));
        self.draw(&target.view);
        target
    }

    pub(super) fn draw(&mut self, output: &wgpu::TextureView) {
        let commands = self.encode(output);
        self.effects.submit(&self.gpu, commands);
        self.clock.frame = self.clock.frame.wrapping_add(1);
        self.mouse.end_frame();
    }

    fn encode(&mut self, output: &wgpu::TextureView) -> wgpu::CommandBuffer {
        let Self { gpu, batcher, effects, overlay, timer, counts, framing, clock, mouse, .. } = self;
        let timer = timer.as_mut().and_then(|timer| timer.collect(gpu).then_some(timer));
        let mut encoder = gpu.encoder();

        let mut post = effects.running();
        let prepared = post.as_mut().map(|post| post.prepare(gpu, framing, clock, mouse));
        let frame = prepared.and_then(|frame| frame.map_err(|fault| batcher.faults.push(fault)).ok());
        let mut overlay = overlay.as_mut().filter(|overlay| !overlay.list.is_empty());
        overlay
            .iter_mut()
            .for_each(|overlay| _ = overlay.batcher.finish_upload(&mut encoder, output.texture()));
        let draw_overlay = |pass: &mut wgpu::RenderPass| {
            framing.clip(pass);
            overlay.as_ref().map_or(0, |overlay| overlay.batcher.draw(pass))
        };

        let target = frame.as_ref().unwrap_or(output);
        let load = batcher.finish_upload(&mut encoder, target.texture());
        let timestamps = timer.as_ref().map(|timer| timer.writes(true, frame.is_none()));
        let mut pass = begin_pass(&mut encoder, target, load, timestamps);
        framing.clip(&mut pass);
        counts.passes += 1;
        counts.draws += batcher.draw(&mut pass);
        match post.as_ref().filter(|_| frame.is_some()) {
            Some(post) => {
                drop(pass);
                let passes = post
                    .draw(&mut encoder, output, timer.as_deref(), |pass| counts.draws += draw_overlay(pass));
                counts.passes += passes;
                counts.draws += passes;
            }
            None => {
                counts.draws += draw_overlay(&mut pass);
                drop(pass);
            }
        }
        if let Some(timer) = timer {
            timer.request(&mut encoder);
        }
        encoder.finish()
    }
}
