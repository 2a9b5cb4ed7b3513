//! Pictures and clips of the cabinet, drawn with no window.

use crate::assets::AssetLoader;
use crate::draw::{DrawList, Picture};
use crate::gpu::{Renderer, STRATEGIES};
use crate::shell::Cabinet;
use indicatif::{ProgressBar, ProgressStyle};

/// GIF delays are in hundredths of a second, and browsers ignore those under two.
const FRAME_HUNDREDTHS: u16 = 4;
/// From 1 for the best palette to 30 for the quickest.
const QUANTISER_SPEED: i32 = 10;

pub struct Recorder {
    renderer: Renderer,
    list: DrawList,
    size: [u32; 2],
}

impl Recorder {
    /// With nobody to read a notice, any asset that can't be used is an error.
    pub fn new(mut loader: AssetLoader, size: [u32; 2]) -> Result<Self, String> {
        let (assets, mut renderer) = (loader.gather()?, Renderer::headless()?);
        assets.notes.iter().for_each(|note| log::warn!("{note}"));
        assets.apply(&mut renderer, STRATEGIES[0]).into_iter().next().map_or(Ok(()), Err)?;
        Ok(Self { renderer, list: DrawList::new(assets.atlas), size })
    }

    pub fn picture(&mut self, cabinet: &Cabinet) -> Result<Picture, String> {
        self.list.clear();
        cabinet.draw(&mut self.list);
        self.renderer.capture(&self.list, self.size[0], self.size[1])
    }

    /// The next `seconds` of `cabinet`, as a looping GIF file.
    pub fn clip(&mut self, cabinet: &mut Cabinet, seconds: f32) -> Result<Vec<u8>, String> {
        let failed = |error: gif::EncodingError| format!("the GIF could not be made: {error}");
        self.renderer.check_size(self.size)?;
        let [width, height] = self.size.map(|side| side as u16);
        let mut encoder = gif::Encoder::new(Vec::new(), width, height, &[]).map_err(failed)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(failed)?;
        let step = f32::from(FRAME_HUNDREDTHS) / 100.0;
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
            cabinet.advance(step);
            self.renderer.seconds += step;
        }
        progress.finish_and_clear();
        encoder.into_inner().map_err(failed)
    }
}
