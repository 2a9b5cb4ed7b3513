//! Shows how many quads cover each part of the canvas.

use crate::draw::palette::*;
use crate::draw::{Colour, DrawList, Outline, Text};
use crate::sim::{CANVAS, Rect, Vec2, vec2};

/// One count for each unit.
const COLUMNS: usize = CANVAS.x as usize;
const ROWS: usize = CANVAS.y as usize;
/// From none up. It grows lighter all the way, so it reads in greyscale too.
const RAMP: [Colour; 7] = [INK, NAVY, VIOLET, RED, ORANGE, YELLOW, WHITE];
const LEGEND: Rect = Rect::new(4.0, 337.0, 262.0, 19.0);

pub struct HeatMap {
    counts: Vec<u8>,
    overdraw: f64,
}

impl HeatMap {
    pub fn new() -> Self {
        Self { counts: vec![0; COLUMNS * ROWS], overdraw: 0.0 }
    }

    pub fn add(&mut self, outline: Outline) {
        self.overdraw += outline.share_of(CANVAS);
        // Off the middle, which the diagonals and edges of quads at whole units would run through.
        let sample = vec2(0.47, 0.44);
        let Rect { min, max } = outline.bounds().intersection(Rect::CANVAS).moved(1.0 - sample);
        for y in min.y as usize..max.y as usize {
            for x in (min.x as usize..max.x as usize)
                .filter(|&x| outline.contains(vec2(x as f32, y as f32) + sample))
            {
                let count = &mut self.counts[y * COLUMNS + x];
                *count = (*count + 1).min(RAMP.len() as u8 - 1);
            }
        }
    }

    pub fn draw(&self, list: &mut DrawList) {
        for (y, row) in self.counts.chunks(COLUMNS).enumerate() {
            let mut left = 0.0;
            for run in row.chunk_by(u8::eq) {
                list.rect(Rect::new(left, y as f32, run.len() as f32, 1.0), RAMP[usize::from(run[0])]);
                left += run.len() as f32;
            }
        }
        list.panel(LEGEND, INK, SLATE);
        list.text(format_args!("Overdraw {:.2}", self.overdraw), LEGEND.min + 6.0, Text::new(WHITE));
        for (count, colour) in RAMP.into_iter().enumerate() {
            let swatch = Rect::new(LEGEND.min.x + 90.0 + 24.0 * count as f32, LEGEND.min.y + 3.0, 24.0, 13.0);
            let more = if count == RAMP.len() - 1 { "+" } else { "" };
            let style = Text::new(if count < 4 { WHITE } else { INK }).centred();
            list.rect(swatch, colour);
            list.text(format_args!("{count}{more}"), swatch.centre() - Vec2::Y * 3.5, style);
        }
    }
}
