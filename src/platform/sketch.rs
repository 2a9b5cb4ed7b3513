//! A window with nothing in it but the batcher.

use super::app;
use super::program::{Launch, Program, Status};
use crate::assets::AssetLoader;
use crate::draw::{DrawList, Studio};
use crate::records::Settings;
use crate::shell::{Event, Notices};

struct Sketch<F> {
    draw: F,
    seconds: f64,
    settings: Settings,
    notices: Notices,
    closed: bool,
}

/// Opens a window, and calls `draw` for each frame with an empty list and the seconds so far.
///
/// The list has the sprites of `studio`, the font and the shapes. F3 shows frame statistics, and Esc closes
/// the window. A process can open a window only once.
///
/// # Errors
/// If there is no display or no graphics driver. The message gives the remedy.
pub fn sketch(title: &str, studio: Studio, draw: impl FnMut(&mut DrawList, f32)) -> Result<(), String> {
    let mut loader = AssetLoader::new(&[], None);
    loader.extra = Some(studio);
    let launch = Launch {
        title: title.to_owned(),
        size: None,
        trace: None,
        started: std::time::Instant::now(),
        loader,
    };
    let mut sketch = Sketch {
        draw,
        seconds: 0.0,
        settings: Settings::default(),
        notices: Notices::default(),
        closed: false,
    };
    app::run(launch, &mut sketch)
}

impl<F: FnMut(&mut DrawList, f32)> Program for Sketch<F> {
    fn handle(&mut self, event: Event) {
        self.closed |= event.is_back();
    }

    fn advance(&mut self, seconds: f32) {
        self.seconds += f64::from(seconds);
    }

    fn draw(&mut self, list: &mut DrawList) {
        (self.draw)(list, self.seconds as f32);
    }

    fn settings(&self) -> &Settings {
        &self.settings
    }

    fn status(&self) -> Status {
        Status { wants_to_quit: self.closed, ..Status::of("sketch") }
    }

    fn notices(&mut self) -> &mut Notices {
        &mut self.notices
    }
}
