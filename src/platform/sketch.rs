//! A window with nothing in it but the batcher.

use super::program::{Launch, Program, Status};
use super::{Moment, app};
use crate::assets::AssetLoader;
use crate::draw::{DrawList, Studio};
use crate::records::{Present, Settings};
use crate::shell::{Event, Notices, Trigger};
use crate::sim::{CANVAS, Vec2};
use std::path::PathBuf;

/// Opens a window, and calls `draw` for each frame with an empty list and the seconds so far.
///
/// It is the shortest [`Sketch`].
///
/// # Errors
/// If there is no display or no graphics driver. The message gives the remedy.
pub fn sketch(title: &str, studio: Studio, mut draw: impl FnMut(&mut DrawList, f32)) -> Result<(), String> {
    Sketch::new(title, studio).run(|list, moment| draw(list, moment.seconds))
}

/// A window to draw in, with keys and a mouse. `examples/bunnymark.rs` is a whole one.
///
/// F3 shows frame statistics, F11 fills the screen, and Esc closes the window. A process can open a window only once.
#[derive(Debug)]
#[must_use]
pub struct Sketch {
    title: String,
    studio: Studio,
    canvas: Vec2,
    window: Option<[u32; 2]>,
    assets: Option<PathBuf>,
    settings: Settings,
}

impl Sketch {
    /// Its lists have the sprites and materials of `studio`, the font and the shapes.
    pub fn new(title: &str, studio: Studio) -> Self {
        let settings = Settings::default();
        Self { title: title.to_owned(), studio, canvas: CANVAS, window: None, assets: None, settings }
    }

    /// The size of what is drawn on, in units. It is fitted to the window. The default is [`CANVAS`].
    pub fn canvas(self, canvas: Vec2) -> Self {
        Self { canvas, ..self }
    }

    /// The window's first size, in physical pixels. The default is 1280 × 720 logical ones.
    pub fn window(self, width: u32, height: u32) -> Self {
        Self { window: Some([width, height]), ..self }
    }

    /// How frames reach the display. Where the driver lacks that, the next gentler way is used.
    pub fn present(mut self, present: Present) -> Self {
        self.settings.present = present;
        self
    }

    /// Uses what `folder` has of `materials/NAME.wgsl`, `shaders/sprite.wgsl` and `sprites/NAME.png`, and reloads
    /// them as they change. A broken file keeps the last good picture, and its line and cause appear on screen.
    pub fn assets(self, folder: impl Into<PathBuf>) -> Self {
        Self { assets: Some(folder.into()), ..self }
    }

    /// A chain of post effects, with commas between them: built-in ones such as `crt` and `bloom`, and the paths of
    /// `.wgsl` and Shadertoy-style `.glsl` files, which reload too.
    pub fn post(mut self, effect: &str) -> Self {
        effect.clone_into(&mut self.settings.post);
        self
    }

    /// Opens the window, and calls `frame` with an empty list for each frame until it is closed.
    ///
    /// # Errors
    /// If a size or the assets folder can't be used, or there is no display or no graphics driver.
    pub fn run(self, frame: impl FnMut(&mut DrawList, &mut Moment)) -> Result<(), String> {
        self.check()?;
        let mut loader = AssetLoader::new(&[], self.assets.as_deref());
        let mut studio = self.studio;
        // A frame that lacked some of it would be drawn twice, and so move everything twice.
        studio.finish();
        loader.own = Some(studio);
        let launch = Launch {
            title: self.title,
            size: self.window,
            canvas: self.canvas,
            trace: None,
            started: std::time::Instant::now(),
            loader,
        };
        let moment = Moment::new(self.canvas / 2.0, self.settings.present);
        let (settings, notices) = (self.settings, Notices::default());
        app::run(launch, &mut Running { frame, moment, seconds: 0.0, settings, notices, warned: [false; 2] })
    }

    fn check(&self) -> Result<(), String> {
        let most = Launch::LONGEST_SIDE;
        if !self.canvas.to_array().iter().all(|side| (1.0..=most as f32).contains(side)) {
            return Err(format!(
                "a canvas of {} x {} is outside 1 to {most} units a side",
                self.canvas.x, self.canvas.y
            ));
        }
        if let Some([width, height]) =
            self.window.filter(|size| !size.iter().all(|side| (1..=most).contains(side)))
        {
            return Err(format!("a window of {width} x {height} is outside 1 to {most} pixels a side"));
        }
        let missing = self.assets.as_ref().filter(|folder| !folder.is_dir());
        missing.map_or(Ok(()), |folder| Err(format!("{}: no such folder", folder.display())))
    }
}

struct Running<F> {
    frame: F,
    moment: Moment,
    /// An `f32` would stop counting small steps within hours.
    seconds: f64,
    settings: Settings,
    notices: Notices,
    /// Of a wrong name for a sprite, and for a key.
    warned: [bool; 2],
}

impl<F: FnMut(&mut DrawList, &mut Moment)> Program for Running<F> {
    fn handle(&mut self, event: Event) {
        self.moment.is_closing |= event.is_back();
        self.settings.fullscreen ^=
            event.fresh_press().is_some_and(|press| press.trigger == Trigger::Function(11));
        self.moment.observe(&event);
    }

    fn resized(&mut self, size: [u32; 2]) {
        self.moment.window = size;
    }

    fn advance(&mut self, seconds: f32) {
        self.seconds += f64::from(seconds);
        self.moment.seconds = self.seconds as f32;
        self.moment.step = seconds;
        self.notices.advance(seconds);
    }

    fn draw(&mut self, list: &mut DrawList) {
        list.time(self.moment.seconds);
        (self.frame)(list, &mut self.moment);
        self.moment.end_frame();
        self.settings.present = self.moment.present;
        let wrong_names = [("sprite", list.missing.as_ref()), ("key", self.moment.misspelt.get())];
        for ((what, name), warned) in wrong_names.into_iter().zip(&mut self.warned) {
            if let Some(name) = name.filter(|_| !*warned) {
                self.notices.warn(&format!("There is no {what} called {name}"));
                *warned = true;
            }
        }
    }

    fn draw_overlay(&mut self, list: &mut DrawList) {
        list.on_top(|list| self.notices.draw(list, Notices::USUAL_TOP));
    }

    fn settings(&self) -> &Settings {
        &self.settings
    }

    fn status(&self) -> Status {
        Status { wants_to_quit: self.moment.is_closing, ..Status::of("sketch") }
    }

    fn notices(&mut self) -> &mut Notices {
        &mut self.notices
    }
}
