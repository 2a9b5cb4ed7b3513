//! The latency test: a patch that flashes on a press, and the time from the event to that frame's present.

use crate::draw::palette::*;
use crate::draw::{Colour, DrawList, Text};
use crate::platform::percentile;
use crate::sim::{Rect, vec2};
use std::time::Instant;

/// How many presses the figures cover.
const KEPT: usize = 40;
const FLASH_SECONDS: f32 = 0.1;
const PATCH_SIDE: f32 = 132.0;
const CHART_HEIGHT: f32 = 118.0;

const ADVICE: &str = "This is Coinop's share, from hearing of a press to handing over its frame, and should be under the line. \
    The keyboard, the system, the queue and the screen add theirs. To see the whole, film your finger and the patch in \
    slow motion, and count the frames between them.";

#[derive(Default)]
pub struct Latency {
    /// The earliest press that no frame has answered yet.
    pressed: Option<Instant>,
    flash_left: f32,
    /// In milliseconds, with the newest last.
    samples: Vec<f32>,
    refresh_ms: f32,
}

impl Latency {
    pub fn press(&mut self, now: Instant) {
        self.pressed.get_or_insert(now);
    }

    pub fn advance(&mut self, seconds: f32) {
        self.flash_left = if self.pressed.is_some() { FLASH_SECONDS } else { self.flash_left - seconds };
    }

    pub fn presented(&mut self, now: Instant, refresh_ms: f32) {
        self.refresh_ms = refresh_ms;
        let Some(pressed) = self.pressed.take() else { return };
        if self.samples.len() == KEPT {
            self.samples.remove(0);
        }
        self.samples.push((now - pressed).as_secs_f32() * 1e3);
    }

    pub fn last_ms(&self) -> Option<f32> {
        self.samples.last().copied()
    }

    fn is_lit(&self) -> bool {
        self.flash_left > 0.0
    }

    /// The last, the median and the worst.
    fn figures(&self) -> [Option<f32>; 3] {
        let mut room = [0.0; KEPT];
        let sorted = &mut room[..self.samples.len()];
        sorted.copy_from_slice(&self.samples);
        [self.last_ms(), percentile(sorted, 50), percentile(sorted, 100)]
    }

    pub fn draw(&self, list: &mut DrawList, area: Rect) {
        list.panel(area, NIGHT, SLATE);
        let inside = area.grown(-8.0);
        let (left, width) = (inside.min.x, inside.size().x);
        list.text("Press Space or click, and the black patch flashes", inside.min, Text::new(WHITE));

        // Black and white, for a camera or a light sensor.
        let patch = Rect::new(left, inside.min.y + 14.0, PATCH_SIDE, PATCH_SIDE);
        list.rect(patch, Colour::hex(if self.is_lit() { 0xffffff } else { 0x000000 }));
        list.border(patch, STEEL);

        let figures = self.figures();
        for (row, (name, figure)) in ["Last", "Median", "Worst"].into_iter().zip(figures).enumerate() {
            let card =
                Rect::new(patch.max.x + 8.0, patch.min.y + 46.0 * row as f32, width - PATCH_SIDE - 8.0, 40.0);
            list.panel(card, INK, DUSK);
            list.text(name, card.min + vec2(12.0, 13.0), Text::new(SILVER).scale(2.0));
            let (at, style) =
                (vec2(card.max.x - 12.0, card.min.y + 13.0), Text::new(AMBER).scale(2.0).right());
            match figure {
                Some(ms) => list.text(format_args!("{ms:.1} ms"), at, style),
                None => list.text("-", at, style),
            };
        }
        let chart = Rect::new(left, patch.max.y + 24.0, width, CHART_HEIGHT);
        // By the median, so that one outlier doesn't flatten the rest.
        let [_, median, _] = figures;
        self.draw_chart(list, chart, (median.unwrap_or(0.0).max(self.refresh_ms) * 2.0).ceil().max(1.0));
        list.paragraph(ADVICE, vec2(left, chart.max.y + 10.0), width, Text::new(SILVER));
    }

    fn draw_chart(&self, list: &mut DrawList, chart: Rect, top_ms: f32) {
        let heading = chart.min.y - 11.0;
        list.text(format_args!("The last {KEPT} presses"), vec2(chart.min.x, heading), Text::new(WHITE));
        list.text(format_args!("0 to {top_ms} ms"), vec2(chart.max.x, heading), Text::new(STEEL).right());
        list.panel(chart, INK, DUSK);
        let plot = chart.grown(-4.0);
        for quarter in 0..=4 {
            list.rect(
                Rect::new(plot.min.x, plot.min.y + plot.size().y * quarter as f32 / 4.0, plot.size().x, 0.5),
                DUSK,
            );
        }
        let pitch = plot.size().x / KEPT as f32;
        for (column, ms) in self.samples.iter().enumerate() {
            let height = (plot.size().y * ms / top_ms).clamp(1.0, plot.size().y);
            let bar =
                Rect::new(plot.min.x + pitch * column as f32 + 1.0, plot.max.y - height, pitch - 2.0, height);
            list.rect(bar, if column + 1 == self.samples.len() { AMBER } else { AZURE });
        }
        let level = (plot.max.y - plot.size().y * self.refresh_ms / top_ms).floor();
        list.rect(Rect::new(plot.min.x, level, plot.size().x, 1.0), WHITE);
        let (words, at) =
            (format_args!("One refresh, {:.1} ms", self.refresh_ms), vec2(plot.max.x, level - 11.0));
        list.text(words, at, Text::new(WHITE).right().outline());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::time::Duration;

    fn answer(latency: &mut Latency, after_ms: u64) {
        let pressed = Instant::now();
        latency.press(pressed);
        latency.press(pressed + Duration::from_millis(after_ms) / 2);
        latency.advance(0.25);
        latency.presented(pressed + Duration::from_millis(after_ms), 4.0);
    }

    fn rounded(latency: &Latency) -> [Option<f32>; 3] {
        latency.figures().map(|figure| figure.map(f32::round))
    }

    #[test]
    fn a_press_lights_the_very_next_frame_however_slow_and_goes_out_by_itself() {
        let mut latency = Latency::default();
        assert!(!latency.is_lit());
        answer(&mut latency, 5);
        let lit = [0.0, 0.06, 0.06].map(|seconds| {
            latency.advance(seconds);
            latency.is_lit()
        });
        assert_eq!(lit, [true, true, false]);
    }

    #[test]
    fn the_figures_run_from_a_frames_first_press_and_forget_old_ones() {
        let mut latency = Latency::default();
        latency.presented(Instant::now(), 4.0);
        assert_eq!(rounded(&latency), [None; 3]);
        [90, 8, 4].into_iter().for_each(|ms| answer(&mut latency, ms));
        assert_eq!(rounded(&latency), [4.0, 8.0, 90.0].map(Some));
        (0..KEPT - 2).for_each(|_| answer(&mut latency, 2));
        assert_eq!(rounded(&latency), [2.0, 2.0, 8.0].map(Some));
    }
}
