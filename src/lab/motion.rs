//! The motion test: the same flock at full, half and quarter rate, and a grid that shows skipped frames to a camera.

use crate::draw::palette::*;
use crate::draw::{DrawList, Sprite, Text};
use crate::sim::{Rect, vec2};

/// Units a second.
const SPEEDS: [u32; 5] = [60, 120, 240, 480, 960];
/// Each row's name, and how many frames it keeps each position for.
const ROWS: [(&str, u64); 3] = [("Full rate", 1), ("Half rate", 2), ("Quarter rate", 4)];
const ROW_PITCH: f32 = 67.0;
const LANE_HEIGHT: f32 = 50.0;
/// A row's picture repeats after this many units.
const REPEAT: f32 = 160.0;
const COLUMNS: u64 = 24;
const CELLS: u64 = COLUMNS * 4;
const CELL_HEIGHT: f32 = 16.0;
/// The share of the way that the rate on show moves towards each frame's.
const RATE_GAIN: f32 = 0.05;

const ROWS_ADVICE: &str =
    "Follow a duck with your eyes. The top row should glide, with no jumps and the sharpest word.";
const GRID_ADVICE: &str = "Photograph the grid at 1/10 s. The lit squares should make one even run. A gap is a frame \
    that the display skipped, and a brighter square is one that it showed twice.";

pub struct Motion {
    speed: usize,
    frame: u64,
    /// How far the flock has flown within a repeat, and where each row last saw it.
    flown: f32,
    offsets: [f32; ROWS.len()],
    usual_step: f32,
    /// Seconds since a frame was missed.
    streak: f32,
}

impl Default for Motion {
    fn default() -> Self {
        Self { speed: 2, frame: 0, flown: 0.0, offsets: [0.0; ROWS.len()], usual_step: 0.0, streak: 0.0 }
    }
}

impl Motion {
    pub fn speed(&self) -> u32 {
        SPEEDS[self.speed]
    }

    pub fn change_speed(&mut self, by: isize) {
        self.speed = self.speed.saturating_add_signed(by).min(SPEEDS.len() - 1);
    }

    /// Moves on by one frame, which stands for `seconds`.
    pub fn advance(&mut self, seconds: f32) {
        self.frame += 1;
        self.streak += seconds;
        self.flown = (self.flown + self.speed() as f32 * seconds) % REPEAT;
        for (offset, (_, frames)) in self.offsets.iter_mut().zip(ROWS) {
            if self.frame.is_multiple_of(frames) {
                *offset = self.flown;
            }
        }
        self.usual_step += (seconds - self.usual_step) * RATE_GAIN.max(1.0 / self.frame as f32);
    }

    pub fn presented(&mut self, is_missed: bool) {
        if is_missed {
            self.streak = 0.0;
        }
    }

    fn lit_cell(&self) -> u64 {
        self.frame % CELLS
    }

    pub fn draw(&self, list: &mut DrawList, area: Rect) {
        list.panel(area, NIGHT, SLATE);
        let inside = area.grown(-8.0);
        let (left, width) = (inside.min.x, inside.size().x);
        for (row, ((name, frames), offset)) in ROWS.into_iter().zip(self.offsets).enumerate() {
            let top = inside.min.y + ROW_PITCH * row as f32;
            list.text(name, vec2(left, top), Text::new(WHITE));
            let rate = 1.0 / (self.usual_step * frames as f32).max(1e-4);
            list.text(format_args!("{rate:.0} fps"), vec2(inside.max.x, top), Text::new(AMBER).right());
            let lane = Rect::new(left, top + 11.0, width, LANE_HEIGHT);
            list.group(lane, 1.0, |list| draw_lane(list, width, offset));
        }
        let below_rows = inside.min.y + ROW_PITCH * ROWS.len() as f32;
        list.paragraph(ROWS_ADVICE, vec2(left, below_rows), width, Text::new(SILVER));

        let grid = Rect::new(left, below_rows + 39.0, width, CELL_HEIGHT * (CELLS / COLUMNS) as f32);
        list.text("Frame skipping", grid.min - vec2(0.0, 11.0), Text::new(WHITE));
        let at = vec2(grid.max.x, grid.min.y - 11.0);
        if self.streak < 1.0 {
            list.text("Coinop has just missed a frame", at, Text::new(ORANGE).right());
        } else {
            list.text(
                format_args!("Coinop has missed none for {:.0} s", self.streak.floor()),
                at,
                Text::new(SKY).right(),
            );
        }
        self.draw_grid(list, grid);
        list.paragraph(GRID_ADVICE, vec2(left, grid.max.y + 6.0), width, Text::new(SILVER));
    }

    /// Dark, because a camera adds up the light of every frame.
    fn draw_grid(&self, list: &mut DrawList, grid: Rect) {
        list.rect(grid, DUSK);
        let size = vec2(grid.size().x / COLUMNS as f32, CELL_HEIGHT);
        for cell in 0..CELLS {
            let min = grid.min + size * vec2((cell % COLUMNS) as f32, (cell / COLUMNS) as f32);
            list.rect(
                Rect { min, max: min + size }.grown(-0.5),
                if cell == self.lit_cell() { WHITE } else { INK },
            );
        }
    }
}

/// All of it moves as one, so that an eye which follows it sees nothing but blur and judder.
fn draw_lane(list: &mut DrawList, width: f32, offset: f32) {
    const BANDS: u8 = 10;
    // A group shows the middle of the canvas.
    let lane = Rect::around(list.canvas() / 2.0, vec2(width, LANE_HEIGHT));
    let band_height = LANE_HEIGHT / f32::from(BANDS);
    for band in (0..BANDS).map(f32::from) {
        list.rect(
            Rect::new(0.0, band * band_height, width, band_height).moved(lane.min),
            NAVY.mix(AZURE, band / 14.0),
        );
    }
    list.scope("ducks");
    // A cabinet of other games has no ducks.
    let duck = Some(Sprite::named("mallard")).filter(|&duck| list.frame_count(duck) > 0);
    for repeat in -1..(width / REPEAT).ceil() as i32 {
        let corner = lane.min + vec2(offset + REPEAT * repeat as f32, 0.0);
        list.add(duck.unwrap_or(Sprite::built_in("heart")), corner + vec2(110.0, 22.0));
        list.text("Sharp?", corner + vec2(30.0, 18.0), Text::new(WHITE).outline());
        for post in 0..20 {
            let height = if post % 5 == 0 { 9.0 } else { 4.0 };
            list.rect(Rect::new(8.0 * post as f32, LANE_HEIGHT - height, 1.0, height).moved(corner), ICE);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rows_move_on_every_frame_every_second_and_every_fourth_by_the_time_that_has_passed() {
        let mut motion = Motion::default();
        // The third frame makes up for a missed one.
        let seen = [1.0, 1.0, 2.0, 1.0, 1.0, 1.0].map(|refreshes| {
            motion.advance(refreshes / 240.0);
            motion.offsets.map(|offset| offset.round() as u32)
        });
        assert_eq!(seen, [[1, 0, 0], [2, 2, 0], [4, 2, 0], [5, 5, 5], [6, 5, 5], [7, 7, 5]]);
    }

    #[test]
    fn each_frame_lights_the_next_square_however_long_it_took() {
        let mut motion = Motion::default();
        for frame in 1..200 {
            let before = motion.lit_cell();
            motion.advance(0.001 * (frame % 7) as f32);
            assert_eq!(motion.lit_cell(), (before + 1) % CELLS);
        }
    }
}
