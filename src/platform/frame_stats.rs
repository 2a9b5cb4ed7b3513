//! Frame statistics: kept for the trace and the benchmark, and drawn by F3.

use super::pacing::Beat;
use crate::draw::palette::*;
use crate::draw::{DrawList, Text};
use crate::gpu::{FrameCounts, Renderer};
use crate::sim::{CANVAS, Rect, vec2};
use std::time::{Duration, Instant};

const HISTORY: usize = 160;
const PANEL: Rect = Rect::new(464.0, 26.0, 172.0, 164.0);
const GRAPH_HEIGHT: f32 = 40.0;

pub struct FrameStats {
    pub started: Instant,
    pub frames: u64,
    pub adapter: String,
    pub counts: FrameCounts,
    /// From the present before the last to the last.
    pub frame_ms: f32,
    /// Updating, building the list and uploading it.
    pub cpu_ms: f32,
    pub gpu_ms: Option<f32>,
    pub first_frame_ms: f32,
    /// Of the last frame that it was measured for.
    pub overdraw: f32,
    /// Whether a pipeline is being built or art painted, so that frames aren't yet as they will be.
    pub is_settling: bool,
    /// The game time that the last frame moved on by.
    pub step_ms: f32,
    /// Whether it came a refresh or more late.
    pub is_missed: bool,
    /// When its work began, and when presenting it returned.
    pub began: Instant,
    pub presented: Instant,
    pub(super) present_mode: &'static str,
    /// The time from one frame to the next, when none is missed.
    pub expected_ms: f32,
    pub nominal_rate: Option<f64>,
    beat: Beat,
    missed: u64,
    history: [f32; HISTORY],
}

/// The nearest-rank percentile. It sorts `values`.
pub fn percentile(values: &mut [f32], percent: usize) -> Option<f32> {
    values.sort_unstable_by(f32::total_cmp);
    values.get((values.len() * percent).div_ceil(100).checked_sub(1)?).copied()
}

fn milliseconds(duration: Duration) -> f32 {
    duration.as_secs_f32() * 1e3
}

impl FrameStats {
    /// How much of the canvas's width its panel takes.
    pub(super) const COVERS: f32 = CANVAS.x - PANEL.min.x;

    pub fn new(started: Instant) -> Self {
        Self {
            started,
            frames: 0,
            adapter: String::new(),
            counts: FrameCounts::default(),
            frame_ms: 0.0,
            cpu_ms: 0.0,
            gpu_ms: None,
            first_frame_ms: 0.0,
            overdraw: 0.0,
            is_settling: false,
            expected_ms: 1000.0 / 60.0,
            present_mode: "",
            step_ms: 0.0,
            is_missed: false,
            nominal_rate: None,
            beat: Beat::Unseen,
            missed: 0,
            began: started,
            presented: started,
            history: [0.0; HISTORY],
        }
    }

    pub(super) fn seconds_to(&self, moment: Instant) -> f64 {
        (moment - self.started).as_secs_f64()
    }

    /// Takes in how the frame to come was paced, and the cap that the player chose.
    pub(super) fn expect(&mut self, step: f32, beat: Beat, nominal_rate: Option<f64>, cap: Option<f64>) {
        let display = if let Beat::Fixed { rate, .. } = beat { Some(rate) } else { nominal_rate };
        self.expected_ms = (1e3 / display.into_iter().chain(cap).reduce(f64::min).unwrap_or(60.0)) as f32;
        (self.step_ms, self.beat, self.nominal_rate) = (step * 1e3, beat, nominal_rate);
    }

    /// Call it as soon as a frame has been presented.
    pub fn record(&mut self, renderer: &Renderer, began: Instant, cpu: Duration) {
        let now = Instant::now();
        self.frame_ms = milliseconds(now - self.presented);
        self.cpu_ms = milliseconds(cpu);
        self.began = began;
        self.presented = now;
        self.counts = renderer.counts();
        self.gpu_ms = renderer.gpu_ms();
        if self.frames == 0 {
            self.first_frame_ms = self.frame_ms;
            self.adapter = renderer.adapter();
        } else {
            // A queue hides some long gaps between presents, and some misses leave none. The step has them all.
            let taken = if matches!(self.beat, Beat::Fixed { .. }) { self.step_ms } else { self.frame_ms };
            self.is_missed = taken > self.expected_ms * 1.5;
            self.missed += u64::from(self.is_missed);
            self.history[(self.frames - 1) as usize % HISTORY] = self.frame_ms;
        }
        self.frames += 1;
    }

    pub(super) fn draw(&self, list: &mut DrawList) {
        list.panel(PANEL, INK.faded(0.9), SLATE);
        let floor = PANEL.min + vec2(6.0, 6.0 + GRAPH_HEIGHT);
        let recorded = self.frames.saturating_sub(1) as usize;
        let mut sorted = self.history;
        let [p50, p99] =
            [50, 99].map(|percent| percentile(&mut sorted[..recorded.min(HISTORY)], percent).unwrap_or(0.0));
        let pixels_a_ms = GRAPH_HEIGHT / (self.expected_ms * 2.0).max(p50 * 1.6);
        for column in 0..HISTORY {
            let frame_ms = self.history[(recorded + column) % HISTORY];
            let height = (frame_ms * pixels_a_ms).min(GRAPH_HEIGHT);
            let colour = if frame_ms > self.expected_ms * 1.5 { ORANGE } else { AZURE };
            list.rect(Rect::new(floor.x + column as f32, floor.y - height, 1.0, height), colour);
        }
        list.rect(Rect::new(floor.x, floor.y - self.expected_ms * pixels_a_ms, HISTORY as f32, 0.5), WHITE);

        let or_unknown = |value: Option<f32>, unit: &'static str| {
            std::fmt::from_fn(move |f| match value {
                Some(value) => write!(f, "{value:.2} {unit}"),
                None => write!(f, "? {unit}"),
            })
        };
        let gpu = or_unknown(self.gpu_ms, "ms");
        let rate = recorded.min(HISTORY) as f32 * 1e3 / self.history.iter().sum::<f32>().max(f32::EPSILON);
        let nominal = or_unknown(self.nominal_rate.map(|rate| rate as f32), "Hz");
        let beat = std::fmt::from_fn(|f| match self.beat {
            Beat::Fixed { rate, depth } => write!(f, "{rate:.2} Hz, {depth} deep"),
            Beat::Variable => write!(f, "variable refresh"),
            Beat::Unseen => write!(f, "blanks not timed"),
        });
        let FrameCounts { sprites, bytes, draws, passes } = self.counts;
        let rows: [(&str, &dyn std::fmt::Display); 10] = [
            ("Rate", &format_args!("{rate:.1} of {nominal}")),
            (self.present_mode, &beat),
            ("p50, p99", &format_args!("{p50:.1}, {p99:.1} ms")),
            ("Step", &format_args!("{:.2} ms", self.step_ms)),
            ("Missed", &format_args!("{} of {}", self.missed, self.frames)),
            ("CPU, GPU", &format_args!("{:.2} ms, {gpu}", self.cpu_ms)),
            ("Sprites", &sprites),
            ("Overdraw", &format_args!("{:.2}", self.overdraw)),
            ("Uploaded", &format_args!("{bytes} bytes")),
            ("Passes, draws", &format_args!("{passes}, {draws}")),
        ];
        for (row, (name, value)) in rows.into_iter().enumerate() {
            let top = floor.y + 6.0 + 11.0 * row as f32;
            list.text(name, vec2(floor.x, top), Text::new(STEEL));
            list.text(value, vec2(PANEL.max.x - 6.0, top), Text::new(WHITE).right());
        }
    }
}
