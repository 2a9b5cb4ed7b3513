//! Pictures and clips of the cabinet, drawn with no window.

use crate::assets::AssetLoader;
use crate::draw::{DrawList, Picture};
use crate::gpu::{Clock, Renderer, STRATEGIES};
use crate::shader::Values;
use crate::shell::Cabinet;
use crate::sim::{TICK_SECONDS, TICKS_PER_SECOND, Tick, seconds, ticks};
use indicatif::{ProgressBar, ProgressStyle};

/// GIF delays are in hundredths of a second, and browsers ignore those under two.
const FRAME_HUNDREDTHS: u16 = 4;
/// From 1 for the best palette to 30 for the quickest.
const QUANTISER_SPEED: i32 = 10;

/// The rate of the display that a picture is taken to be from.
const PICTURE_RATE: f32 = 60.0;
/// How long an effect with feedback runs before the moment that is captured.
const LEAD_IN: Tick = ticks(0.5);
const TICKS_A_FRAME: Tick = TICKS_PER_SECOND / PICTURE_RATE as Tick;

pub struct Recorder {
    renderer: Renderer,
    list: DrawList,
    size: [u32; 2],
}

impl Recorder {
    /// With nobody to read a notice, any asset that can't be used is an error.
    pub fn new(mut loader: AssetLoader, params: &Values, size: [u32; 2]) -> Result<Self, String> {
        let (assets, mut renderer) = (loader.gather()?, Renderer::headless()?);
        assets.notes.iter().for_each(|note| log::warn!("{note}"));
        assets.apply(&mut renderer, STRATEGIES[0]).into_iter().next().map_or(Ok(()), Err)?;
        renderer.set_params(params);
        Ok(Self { renderer, list: DrawList::new(assets.atlas), size })
    }

    /// How long before `moment` the effects have to start, in whole frames.
    pub fn lead_in(&self, moment: Tick) -> Tick {
        if self.renderer.has_feedback() { LEAD_IN.min(moment / TICKS_A_FRAME * TICKS_A_FRAME) } else { 0 }
    }

    /// Brings the effects up to `moment`, and `cabinet` too, which is [`Self::lead_in`] short of it.
    pub fn run_up_to(&mut self, moment: Tick, cabinet: &mut Cabinet) -> Result<(), String> {
        let lead_in = self.lead_in(moment);
        self.renderer.check_size(self.size)?;
        self.renderer.clock = Clock::at(seconds(moment - lead_in).into(), PICTURE_RATE);
        for _ in 0..lead_in / TICKS_A_FRAME {
            self.fill(cabinet);
            self.renderer.upload(&self.list, self.size);
            self.renderer.finish_off_screen();
            self.advance(cabinet, TICKS_A_FRAME as f32 * TICK_SECONDS);
        }
        Ok(())
    }

    pub fn picture(&mut self, cabinet: &Cabinet) -> Result<Picture, String> {
        self.fill(cabinet);
        self.renderer.capture(&self.list, self.size[0], self.size[1])
    }

    fn fill(&mut self, cabinet: &Cabinet) {
        self.list.clear();
        cabinet.draw(&mut self.list);
        self.renderer.clear_overlay(&self.list);
        cabinet.draw_overlay(self.renderer.overlay(&mut self.list));
    }

    fn advance(&mut self, cabinet: &mut Cabinet, step: f32) {
        cabinet.advance(step);
        self.renderer.clock.advance(step);
    }

    /// The next `seconds` of `cabinet`, as a looping GIF file.
    pub fn clip(&mut self, cabinet: &mut Cabinet, seconds: f32) -> Result<Vec<u8>, String> {
        let failed = |error: gif::EncodingError| format!("the GIF could not be made: {error}");
        self.renderer.check_size(self.size)?;
        let [width, height] = self.size.map(|side| side as u16);
        let mut encoder = gif::Encoder::new(Vec::new(), width, height, &[]).map_err(failed)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(failed)?;
        let step = f32::from(FRAME_HUNDREDTHS) / 100.0;
        self.renderer.clock.refresh_rate = Some(step.recip());
        let style = ProgressStyle::with_template("{bar:40} {pos}/{len} frames, {eta} left")
            .map_err(|error| error.to_string())?;
        let progress = ProgressBar::new(((seconds / step).round() as u64).max(1)).with_style(style);
        let mut shown: Vec<u8> = Vec::new();
        for _ in progress.wrap_iter(0..progress.length().unwrap_or(1)) {
            let pixels = self.picture(cabinet)?.to_rgba();
            // What hasn't changed is left clear, and the frame below shows through. It packs far smaller.
            let mut changes = pixels.clone();
            let pairs = changes.as_chunks_mut::<4>().0.iter_mut().zip(shown.as_chunks().0);
            pairs.filter(|(new, old)| new == old).for_each(|(new, _)| *new = [0; 4]);
            let frame = gif::Frame::from_rgba_speed(width, height, &mut changes, QUANTISER_SPEED);
            encoder
                .write_frame(&gif::Frame {
                    delay: FRAME_HUNDREDTHS,
                    dispose: gif::DisposalMethod::Keep,
                    ..frame
                })
                .map_err(failed)?;
            shown = pixels;
            self.advance(cabinet, step);
        }
        progress.finish_and_clear();
        encoder.into_inner().map_err(failed)
    }
}
