//! A window's swap chain.

use super::Renderer;
use super::device::Gpu;
use std::sync::Arc;
use wgpu::{CurrentSurfaceTexture, PresentMode};

/// How many frames in a row may be refused before the device is given up on.
const MOST_REFUSALS: u32 = 40;

/// What to do after asking for a frame.
#[derive(Debug, PartialEq)]
pub enum Acquired {
    Draw,
    /// Try again a little later, and not at once: that would spin.
    Wait,
    Failed(String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Repair {
    None,
    Reconfigure,
    NewSurface,
}

impl Repair {
    /// A suboptimal surface is reconfigured, but only once in a row: some drivers call every frame that.
    fn or_for_suboptimal(self, is_suboptimal: bool, was_suboptimal: &mut bool) -> Self {
        let is_news = !std::mem::replace(was_suboptimal, is_suboptimal) && is_suboptimal;
        if is_news { Self::Reconfigure } else { self }
    }
}

pub struct Display {
    frame: Option<wgpu::SurfaceTexture>,
    surface: Option<wgpu::Surface<'static>>,
    pub renderer: Renderer,
    instance: wgpu::Instance,
    window: Arc<dyn wgpu::DisplayAndWindowHandle>,
    config: wgpu::SurfaceConfiguration,
    modes: Vec<PresentMode>,
    repair: Repair,
    was_suboptimal: bool,
    refusals: u32,
}

const MODE_NAMES: [(PresentMode, &str); 3] =
    [(PresentMode::Fifo, "vsync"), (PresentMode::Mailbox, "mailbox"), (PresentMode::Immediate, "immediate")];

impl Display {
    pub fn open(
        window: Arc<dyn wgpu::DisplayAndWindowHandle>,
        display: impl wgpu::wgt::WgpuHasDisplayHandle,
    ) -> Result<Self, String> {
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_with_display_handle_from_env(
            Box::new(display),
        ));
        let surface = instance.create_surface(window.clone()).map_err(|_| super::device::no_driver())?;
        let gpu = Gpu::open(&instance, Some(&surface))?;
        let offered = surface.get_capabilities(&gpu.adapter);
        let mut config =
            surface.get_default_config(&gpu.adapter, 1, 1).ok_or_else(super::device::no_driver)?;
        // Our colours are sRGB already: an sRGB target would encode them twice, and wash them out.
        let plain = [wgpu::TextureFormat::Bgra8Unorm, wgpu::TextureFormat::Rgba8Unorm];
        let format = plain.into_iter().find(|format| offered.formats.contains(format));
        config.format = format.unwrap_or(config.format);
        config.view_formats = Vec::from_iter(format.is_none().then(|| config.format.remove_srgb_suffix()));
        config.desired_maximum_frame_latency = 1;
        let mut renderer = Renderer::new(gpu, config.format.remove_srgb_suffix())?;
        renderer.batcher.never_waits = true;
        renderer.batcher.copies_backdrop &= offered.usages.contains(wgpu::TextureUsages::COPY_DST);
        config.usage.set(wgpu::TextureUsages::COPY_DST, renderer.batcher.copies_backdrop);
        let (surface, modes) = (Some(surface), offered.present_modes);
        Ok(Self {
            frame: None,
            surface,
            renderer,
            instance,
            window,
            config,
            modes,
            repair: Repair::Reconfigure,
            was_suboptimal: false,
            refusals: 0,
        })
    }

    /// The size of the frames, which is the window's unless that is more than the adapter can draw.
    pub fn size(&self) -> [u32; 2] {
        [self.config.width, self.config.height]
    }

    pub fn present_mode(&self) -> &'static str {
        MODE_NAMES
            .iter()
            .find(|(mode, _)| *mode == self.config.present_mode)
            .map_or("vsync", |(_, name)| name)
    }

    pub fn present_modes(&self) -> Vec<&'static str> {
        MODE_NAMES.iter().filter(|(mode, _)| self.modes.contains(mode)).map(|(_, name)| *name).collect()
    }

    /// Gets a frame of `size` pixels. Without the present mode `wanted`, the next gentler one is used.
    pub fn acquire(&mut self, size: [u32; 2], wanted: &str) -> Acquired {
        let [width, height] = size.map(|side| side.clamp(1, self.renderer.gpu.max_side()));
        let at_most_wanted = MODE_NAMES.iter().rev().skip_while(|(_, name)| *name != wanted);
        let mode = at_most_wanted
            .map(|(mode, _)| *mode)
            .find(|mode| self.modes.contains(mode))
            .unwrap_or(PresentMode::Fifo);
        if (self.size(), self.config.present_mode) != ([width, height], mode) && self.repair == Repair::None {
            self.repair = Repair::Reconfigure;
        }
        self.config.width = width;
        self.config.height = height;
        self.config.present_mode = mode;
        self.frame = None;

        let (frame, repair) = match self.repaired() {
            Ok(surface) => {
                let answer = surface.get_current_texture();
                let is_suboptimal = matches!(answer, CurrentSurfaceTexture::Suboptimal(_));
                let (frame, repair) = sort(answer);
                (frame, repair.or_for_suboptimal(is_suboptimal, &mut self.was_suboptimal))
            }
            Err(cause) => {
                log::debug!("the window can't be drawn to: {cause}");
                (None, Repair::NewSurface)
            }
        };
        self.refusals = if repair == Repair::NewSurface { self.refusals + 1 } else { 0 };
        self.frame = frame;
        self.repair = repair;
        match self.renderer.failure() {
            Some(failure) => Acquired::Failed(failure.to_owned()),
            None if self.refusals > MOST_REFUSALS => {
                Acquired::Failed("the window keeps refusing frames".into())
            }
            None if self.frame.is_some() => Acquired::Draw,
            None => Acquired::Wait,
        }
    }

    /// Draws what the renderer last uploaded into the acquired frame. `before` runs just before it is shown.
    pub fn present(&mut self, before: impl FnOnce()) {
        let Some(frame) = self.frame.take() else { return };
        let format = Some(self.config.format.remove_srgb_suffix());
        self.renderer
            .draw(&frame.texture.create_view(&wgpu::TextureViewDescriptor { format, ..Default::default() }));
        before();
        self.renderer.gpu.queue.present(frame);
    }

    fn repaired(&mut self) -> Result<&wgpu::Surface<'static>, String> {
        // A window can have only one swap chain, so the old surface goes before the new one comes.
        let kept = self.surface.take().filter(|_| self.repair != Repair::NewSurface);
        let made = || self.instance.create_surface(self.window.clone()).map_err(|error| error.to_string());
        let surface = self.surface.insert(kept.map_or_else(made, Ok)?);
        if self.repair != Repair::None {
            let gpu = &self.renderer.gpu;
            gpu.attempt(|| surface.configure(&gpu.device, &self.config))?;
        }
        Ok(surface)
    }
}

fn sort(answer: CurrentSurfaceTexture) -> (Option<wgpu::SurfaceTexture>, Repair) {
    match answer {
        CurrentSurfaceTexture::Success(frame) | CurrentSurfaceTexture::Suboptimal(frame) => {
            (Some(frame), Repair::None)
        }
        CurrentSurfaceTexture::Timeout | CurrentSurfaceTexture::Occluded => (None, Repair::None),
        CurrentSurfaceTexture::Outdated => (None, Repair::Reconfigure),
        CurrentSurfaceTexture::Lost | CurrentSurfaceTexture::Validation => (None, Repair::NewSurface),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use CurrentSurfaceTexture::*;

    #[test]
    fn a_suboptimal_surface_is_reconfigured_once_each_time_that_it_becomes_so() {
        let mut was = false;
        let is_reconfigured = |is| Repair::None.or_for_suboptimal(is, &mut was) == Repair::Reconfigure;
        assert_eq!(
            [false, true, true, true, false, true].map(is_reconfigured),
            [false, true, false, false, false, true]
        );
    }

    #[test]
    fn each_refused_frame_gets_the_repair_that_it_needs() {
        let repairs = [Timeout, Occluded, Outdated, Lost, Validation].map(|answer| sort(answer).1);
        assert_eq!(
            repairs,
            [Repair::None, Repair::None, Repair::Reconfigure, Repair::NewSurface, Repair::NewSurface]
        );
    }
}
