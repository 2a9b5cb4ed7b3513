//! What a sketch knows in each frame: the time, the keys, the mouse and the window.

use crate::records::Present;
use crate::shell::{Event, Trigger};
use crate::sim::Vec2;
use std::sync::OnceLock;

/// One frame of a [`Sketch`](super::Sketch).
///
/// Keys are named by their place on a US keyboard, as in `"KeyW"`, `"Digit1"`, `"ArrowLeft"`, `"Space"` and
/// `"Shift"`. The buttons are `"MouseLeft"`, `"MouseRight"` and `"MouseMiddle"`. `docs/files.md` has the whole
/// list, and a name that isn't in it gets a warning on screen.
#[derive(Debug)]
pub struct Moment {
    /// Seconds since the first frame.
    pub seconds: f32,
    /// Seconds to move things by: the time since the last frame, evened out to the display's beat.
    pub step: f32,
    /// The pointer, in canvas units. In the bars round the canvas, it is off the canvas.
    pub pointer: Vec2,
    /// The notches that the wheel has turned since the last frame. Away from the user is positive.
    pub wheel: f32,
    /// The window's width and height, in pixels.
    pub window: [u32; 2],
    held: Vec<Trigger>,
    pressed: Vec<Trigger>,
    released: Vec<Trigger>,
    pub(super) misspelt: OnceLock<String>,
    pub(super) present: Present,
    pub(super) is_closing: bool,
}

impl Moment {
    pub(super) fn new(pointer: Vec2, present: Present) -> Self {
        Self {
            seconds: 0.0,
            step: 0.0,
            pointer,
            wheel: 0.0,
            window: [0; 2],
            held: Vec::new(),
            pressed: Vec::new(),
            released: Vec::new(),
            misspelt: OnceLock::new(),
            present,
            is_closing: false,
        }
    }

    /// Whether that key or button is down, or has been at any time since the last frame.
    pub fn held(&self, key: &str) -> bool {
        self.is_among(&self.held, key) || self.pressed(key)
    }

    /// Whether it went down since the last frame.
    pub fn pressed(&self, key: &str) -> bool {
        self.is_among(&self.pressed, key)
    }

    /// Whether it came up since the last frame.
    pub fn released(&self, key: &str) -> bool {
        self.is_among(&self.released, key)
    }

    /// -1 while only `negative` is held, 1 while only `positive` is, and otherwise 0.
    pub fn axis(&self, negative: &str, positive: &str) -> f32 {
        f32::from(self.held(positive)) - f32::from(self.held(negative))
    }

    /// Changes how frames reach the display, from the next one on.
    pub fn set_present(&mut self, present: Present) {
        self.present = present;
    }

    /// Closes the window after this frame.
    pub fn close(&mut self) {
        self.is_closing = true;
    }

    pub(super) fn observe(&mut self, event: &Event) {
        match *event {
            Event::Pointer(at) => self.pointer = at,
            Event::Held(trigger) => self.held.push(trigger),
            Event::Press(ref press) if !press.repeat => {
                self.wheel += f32::from(press.trigger == Trigger::WheelUp)
                    - f32::from(press.trigger == Trigger::WheelDown);
                self.held.push(press.trigger);
                self.pressed.push(press.trigger);
            }
            Event::Release(trigger) => {
                self.held.retain(|held| *held != trigger);
                self.released.push(trigger);
            }
            // Their releases will go to another window.
            Event::Focus(false) => self.released.append(&mut self.held),
            _ => {}
        }
    }

    pub(super) fn end_frame(&mut self) {
        self.pressed.clear();
        self.released.clear();
        self.wheel = 0.0;
    }

    fn is_among(&self, triggers: &[Trigger], key: &str) -> bool {
        let trigger = Trigger::from(key);
        if matches!(trigger, Trigger::Other(_)) {
            self.misspelt.get_or_init(|| key.to_owned());
        }
        triggers.contains(&trigger)
    }
}
