//! What the window needs from whatever runs in it.

use super::frame_stats::FrameStats;
use crate::assets::{AssetLoader, Assets};
use crate::draw::{DrawList, Picture};
use crate::gpu::{Renderer, STRATEGIES, Strategy};
use crate::records::{Placement, Settings};
use crate::shell::{Event, Notices};
use crate::sim::Vec2;
use std::path::PathBuf;
use std::time::Instant;

/// How a window is opened.
pub struct Launch {
    pub title: String,
    /// Physical pixels. Without it, the window is as it was left, or 1280 × 720 logical ones.
    pub size: Option<[u32; 2]>,
    /// In units.
    pub canvas: Vec2,
    pub trace: Option<PathBuf>,
    /// When the process began, which is what times are counted from.
    pub started: Instant,
    pub loader: AssetLoader,
}

impl Launch {
    /// X11 counts a window's size in 16 signed bits.
    pub const LONGEST_SIDE: u32 = 32_767;
}

/// Whatever runs in the window: the cabinet, the lab, the benchmark or a sketch.
pub trait Program {
    fn handle(&mut self, event: Event);

    fn advance(&mut self, seconds: f32);

    fn draw(&mut self, list: &mut DrawList);

    /// Draws what depends on how the renderer would draw the rest.
    fn draw_over(&mut self, _list: &mut DrawList, _renderer: &mut Renderer) {}

    /// Draws what must stay readable, and so goes over any effects.
    fn draw_overlay(&mut self, _list: &mut DrawList) {}

    /// The size in pixels of the frame to come, whether or not it has changed.
    fn resized(&mut self, _size: [u32; 2]) {}

    /// The window follows those that concern it, from the next frame.
    fn settings(&self) -> &Settings;

    fn status(&self) -> Status;

    fn notices(&mut self) -> &mut Notices;

    /// Adds its own fields to a frame's line of the trace.
    fn describe(&self, _line: &mut serde_json::Map<String, serde_json::Value>) {}

    /// A pad to rumble and how hard, from 0 to 1, for as long as there are any.
    fn next_rumble(&mut self) -> Option<(usize, f32)> {
        None
    }

    fn presented(&mut self, _stats: &FrameStats) {}

    fn reloaded(&mut self, _assets: &Assets) {}

    /// Gets the picture that [`Status::wants_screenshot`] asked for.
    fn keep_screenshot(&mut self, _picture: Result<Picture, String>) {}

    /// The window is there, and may or may not be able to take dropped files.
    fn opened(&mut self, _takes_drops: bool) {}

    /// Where its window was last left.
    fn placement(&self) -> Option<Placement> {
        None
    }

    fn remember_placement(&mut self, _placement: Placement) {}

    /// The program is ending, by whatever way. An error gives it status 1.
    fn close(&mut self) -> Result<(), String> {
        Ok(())
    }
}

#[derive(Clone, Copy)]
pub struct Status {
    pub screen: &'static str,
    /// If not, it gets no more frames than the display can show, whatever the present mode.
    pub is_in_motion: bool,
    pub strategy: &'static Strategy,
    pub draws_own_cursor: bool,
    /// In fullscreen, so that no click lands on another monitor.
    pub confines_pointer: bool,
    pub uses_pads: bool,
    /// Time has to pass for it even while its window gets no frames.
    pub runs_unseen: bool,
    pub shows_stats: bool,
    pub measures_gpu: bool,
    pub measures_overdraw: bool,
    pub wants_screenshot: bool,
    pub wants_to_quit: bool,
}

impl Status {
    pub const fn of(screen: &'static str) -> Self {
        Self {
            screen,
            is_in_motion: true,
            strategy: STRATEGIES[0],
            draws_own_cursor: false,
            confines_pointer: false,
            uses_pads: false,
            runs_unseen: false,
            shows_stats: false,
            measures_gpu: false,
            measures_overdraw: false,
            wants_screenshot: false,
            wants_to_quit: false,
        }
    }
}
