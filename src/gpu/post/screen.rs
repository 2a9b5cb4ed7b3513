//! What an effect is told of the time, the display and the mouse.

use crate::gpu::framing::Framing;
use crate::sim::{Vec2, vec2};

/// Where a display's rate isn't known, and in a capture.
const USUAL_RATE: f32 = 60.0;

/// The time, as effects see it. Materials see it too, unless their list sets another.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    /// An `f32` would stop counting small steps within hours.
    pub seconds: f64,
    pub frame: u32,
    pub step: f32,
    pub refresh_rate: Option<f32>,
    /// When `seconds` was 0: the year, the month from 0, the day, and seconds into it.
    pub date: [f32; 4],
}

impl Clock {
    /// As if it had run for `seconds`, with `rate` frames in each.
    pub fn at(seconds: f64, rate: f32) -> Self {
        let frame = (seconds * f64::from(rate)).round() as u32;
        Self { seconds, frame, step: rate.recip(), refresh_rate: Some(rate), date: [2000.0, 0.0, 1.0, 0.0] }
    }

    pub fn starting_now() -> Self {
        let now = jiff::Zoned::now();
        let into_day = now.time().duration_since(jiff::civil::Time::midnight()).as_secs_f32();
        Self {
            date: [now.year().into(), (now.month() - 1).into(), now.day().into(), into_day],
            ..Self::default()
        }
    }

    /// Goes on to the time of the next frame.
    pub fn advance(&mut self, step: f32) {
        self.seconds += f64::from(step);
        self.step = step;
    }
}

/// In canvas units.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mouse {
    pointer: Option<Vec2>,
    /// Where the last drag began, and where it has got to.
    drag: Option<[Vec2; 2]>,
    is_held: bool,
    is_fresh: bool,
}

impl Mouse {
    pub fn move_to(&mut self, pointer: Vec2) {
        self.pointer = Some(pointer);
        self.drag = self.drag.map(|[start, end]| [start, if self.is_held { pointer } else { end }]);
    }

    pub fn hold(&mut self, is_held: bool) {
        self.is_held = is_held;
        if is_held {
            self.is_fresh = true;
            self.drag = self.pointer.map(|pointer| [pointer; 2]);
        }
    }

    pub(in crate::gpu) fn end_frame(&mut self) {
        self.is_fresh = false;
    }
}

/// `Screen` in `shaders/post.wgsl`. The last two are for `shaders/shadertoy.glsl`.
#[repr(C)]
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
pub struct Screen {
    size: [f32; 2],
    time: f32,
    scale: f32,
    origin: [f32; 2],
    pointer: [f32; 2],
    frame: u32,
    step: f32,
    refresh_rate: f32,
    unused: f32,
    mouse: [f32; 4],
    date: [f32; 4],
}

impl Screen {
    /// The fields that version 1's `post.wgsl` lacks.
    pub const ADDED: &str = "origin: vec2f, pointer: vec2f, frame: u32, step: f32, refresh_rate: f32,";

    /// For a pass of `size` pixels.
    pub fn new(size: [u32; 2], framing: &Framing, clock: &Clock, mouse: &Mouse) -> Self {
        let [size, whole] = [size, framing.size].map(|sides| Vec2::from(sides.map(|side| side as f32)));
        let to_pixels = |at: Vec2| (framing.viewport.origin + at * framing.viewport.scale) * size / whole;
        // Shadertoy counts from the bottom, and tells of the button by signs.
        let from_bottom = |at: Vec2| (vec2(0.0, size.y) + to_pixels(at) * vec2(1.0, -1.0)).max(Vec2::ONE);
        let [start, end] = mouse.drag.map_or([Vec2::ZERO; 2], |drag| drag.map(from_bottom));
        let [held, fresh] = [mouse.is_held, mouse.is_fresh].map(|is| if is { 1.0 } else { -1.0 });
        let [year, month, day, into_day] = clock.date;
        Self {
            size: size.into(),
            time: clock.seconds as f32,
            scale: framing.viewport.scale * size.y / whole.y,
            origin: to_pixels(Vec2::ZERO).into(),
            pointer: to_pixels(mouse.pointer.unwrap_or(framing.canvas / 2.0)).into(),
            frame: clock.frame,
            step: clock.step,
            refresh_rate: clock.refresh_rate.unwrap_or(USUAL_RATE),
            unused: 0.0,
            mouse: [end.x, end.y, start.x * held, start.y * fresh],
            date: [year, month, day, (into_day + clock.seconds as f32) % 86_400.0],
        }
    }
}
