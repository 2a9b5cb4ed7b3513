//! Draws a list into a window or a picture.

use super::batcher::Batcher;
use super::device::Gpu;
use super::framing::Framing;
use super::post::Post;
use super::target::{Target, begin_pass};
use super::timer::Timer;
use super::{Shaders, Source, Strategy};
use crate::draw::{DrawList, Outline, Picture, Viewport};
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
    post: Option<Post>,
    timer: Option<Timer>,
    off_screen: Option<Target>,
    /// Of the frame that was last uploaded.
    framing: Framing,
    counts: FrameCounts,
    pub(crate) whole_number_scale: bool,
    /// The time that a post effect sees, and materials too unless their list sets another.
    pub(crate) seconds: f32,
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
            post: None,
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
            seconds: 0.0,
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

    /// Changes the post effect. After an error, the one that worked stays in use.
    pub(crate) fn set_post(&mut self, shaders: &Shaders, effect: Option<Source>) -> Result<(), String> {
        self.post = effect.map(|effect| Post::new(&self.gpu, self.format, shaders, effect)).transpose()?;
        Ok(())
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
        self.framing = Framing { size, viewport, canvas: list.canvas(), seconds: self.seconds };
        let bytes = self.batcher.upload(&self.gpu, list, self.framing);
        self.counts = FrameCounts { sprites: list.len(), bytes, draws: 0, passes: 0 };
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
        let Self { gpu, batcher, post, timer, counts, framing, .. } = self;
        let Framing { size, viewport, canvas, seconds } = *framing;
        let timer = timer.as_mut().and_then(|timer| timer.collect(gpu).then_some(timer));
        let mut encoder = gpu.encoder();

        let timestamps = timer.as_ref().map(|timer| timer.writes(true, post.is_none()));
        let sprites_target =
            post.as_mut().map_or(output, |post| post.prepare(gpu, size, seconds, viewport.scale));
        let load = batcher.finish_upload(&mut encoder, sprites_target.texture());
        let mut pass = begin_pass(&mut encoder, sprites_target, load, timestamps);
        counts.passes += 1;
        let [left, top] = viewport.origin.as_uvec2().to_array();
        let [width, height] = (canvas * viewport.scale).round().as_uvec2().to_array();
        pass.set_scissor_rect(left, top, width.min(size[0] - left), height.min(size[1] - top));
        counts.draws += batcher.draw(&mut pass);
        drop(pass);

        if let Some(post) = post {
            let timestamps = timer.as_ref().map(|timer| timer.writes(false, true));
            let mut pass =
                begin_pass(&mut encoder, output, wgpu::LoadOp::Clear(wgpu::Color::BLACK), timestamps);
            counts.passes += 1;
            counts.draws += post.draw(&mut pass);
        }
        if let Some(timer) = timer {
            timer.request(&mut encoder);
        }
        gpu.queue.submit([encoder.finish()]);
    }
}
