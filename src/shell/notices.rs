//! Short messages over whatever is on screen.

use crate::draw::{DrawList, Text, palette};
use crate::sim::{CANVAS, Rect, vec2};
use std::collections::VecDeque;

const WIDTH: f32 = 520.0;
const MOST_SHOWN: usize = 3;
const MOST_WAITING: usize = 12;

#[derive(Debug)]
struct Notice {
    words: String,
    seconds_left: f32,
    is_warning: bool,
}

#[derive(Debug, Default)]
pub struct Notices {
    queue: VecDeque<Notice>,
    /// Warnings that stay up until their cause is fixed, such as a shader that doesn't compile.
    persistent: Vec<String>,
    /// Units at the right of the canvas that something else is drawn over.
    pub covered: f32,
}

impl Notices {
    /// Just below a game's top bar.
    pub const USUAL_TOP: f32 = 28.0;

    /// Confirms something that the player did.
    pub fn say(&mut self, words: &str) {
        self.queue.retain(|notice| notice.is_warning);
        self.queue.push_front(Notice {
            words: crate::store::printable(words),
            seconds_left: 2.0,
            is_warning: false,
        });
    }

    /// Reports trouble, here and on the terminal.
    pub fn warn(&mut self, words: &str) {
        log::warn!("{words}");
        let words = crate::store::printable(words);
        self.queue.retain(|notice| notice.is_warning && notice.words != words);
        if self.queue.len() < MOST_WAITING {
            let seconds_left = 3.0 + words.len().min(160) as f32 / 25.0;
            self.queue.push_back(Notice { words, seconds_left, is_warning: true });
        }
    }

    pub fn set_persistent(&mut self, warnings: &[String]) {
        let warnings: Vec<String> = warnings.iter().map(|warning| crate::store::printable(warning)).collect();
        warnings
            .iter()
            .filter(|warning| !self.persistent.contains(warning))
            .for_each(|new| log::warn!("{new}"));
        self.persistent = warnings;
    }

    pub fn persistent(&self) -> &[String] {
        &self.persistent
    }

    pub fn advance(&mut self, seconds: f32) {
        self.queue.iter_mut().take(MOST_SHOWN).for_each(|notice| notice.seconds_left -= seconds);
        self.queue.retain(|notice| notice.seconds_left > 0.0);
    }

    pub fn draw(&self, list: &mut DrawList, top: f32) {
        self.draw_beside(list, top, 0.0);
    }

    /// Keeps clear of a panel of that width at the right.
    pub fn draw_beside(&self, list: &mut DrawList, mut top: f32, panel: f32) {
        let passing = self.queue.iter().map(|notice| (&notice.words, notice.is_warning, notice.seconds_left));
        let persistent = self.persistent.iter().map(|words| (words, true, 1.0));
        let room = CANVAS.x - self.covered.max(panel);
        for (words, is_warning, seconds_left) in persistent.take(MOST_SHOWN).chain(passing.take(MOST_SHOWN)) {
            let opacity = (seconds_left * 5.0).min(1.0);
            let width = list.text_width(words).min(WIDTH).min(room - 24.0);
            let area = Rect::new(
                ((room - width) / 2.0 - 8.0).floor(),
                top,
                width + 16.0,
                list.paragraph_height(words, width) + 7.0,
            );
            let edge = if is_warning { palette::ORANGE } else { palette::LEAF };
            list.panel(area, palette::INK.faded(0.94 * opacity), edge.faded(opacity));
            list.paragraph(words, area.min + vec2(8.0, 5.0), width, Text::new(palette::WHITE.faded(opacity)));
            top = area.max.y + 3.0;
        }
    }
}
