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
    is_trouble: bool,
}

#[derive(Debug, Default)]
pub struct Notices {
    queue: VecDeque<Notice>,
    /// Troubles that stay up until they are mended, such as a shader that doesn't compile.
    standing: Vec<String>,
}

impl Notices {
    /// Just below a game's top bar.
    pub const USUAL_TOP: f32 = 28.0;

    /// Confirms something that the player did.
    pub fn say(&mut self, words: &str) {
        self.queue.retain(|notice| notice.is_trouble);
        self.queue.push_front(Notice {
            words: crate::store::printable(words),
            seconds_left: 2.0,
            is_trouble: false,
        });
    }

    /// Reports trouble, here and on the terminal.
    pub fn warn(&mut self, words: &str) {
        log::warn!("{words}");
        let words = crate::store::printable(words);
        self.queue.retain(|notice| notice.is_trouble && notice.words != words);
        if self.queue.len() < MOST_WAITING {
            let seconds_left = 3.0 + words.len().min(160) as f32 / 25.0;
            self.queue.push_back(Notice { words, seconds_left, is_trouble: true });
        }
    }

    pub fn set_standing(&mut self, troubles: &[String]) {
        let troubles: Vec<String> = troubles.iter().map(|trouble| crate::store::printable(trouble)).collect();
        troubles
            .iter()
            .filter(|trouble| !self.standing.contains(trouble))
            .for_each(|new| log::warn!("{new}"));
        self.standing = troubles;
    }

    pub fn standing(&self) -> &[String] {
        &self.standing
    }

    pub fn advance(&mut self, seconds: f32) {
        self.queue.iter_mut().take(MOST_SHOWN).for_each(|notice| notice.seconds_left -= seconds);
        self.queue.retain(|notice| notice.seconds_left > 0.0);
    }

    pub fn draw(&self, list: &mut DrawList, mut top: f32) {
        let passing = self.queue.iter().map(|notice| (&notice.words, notice.is_trouble, notice.seconds_left));
        let standing = self.standing.iter().map(|words| (words, true, 1.0));
        for (words, is_trouble, seconds_left) in standing.take(MOST_SHOWN).chain(passing.take(MOST_SHOWN)) {
            let (opacity, width) = ((seconds_left * 5.0).min(1.0), list.text_width(words).min(WIDTH));
            let area = Rect::new(
                ((CANVAS.x - width) / 2.0 - 8.0).floor(),
                top,
                width + 16.0,
                list.paragraph_height(words, width) + 7.0,
            );
            let edge = if is_trouble { palette::ORANGE } else { palette::LEAF };
            list.panel(area, palette::INK.faded(0.94 * opacity), edge.faded(opacity));
            list.paragraph(words, area.min + vec2(8.0, 5.0), width, Text::new(palette::WHITE.faded(opacity)));
            top = area.max.y + 3.0;
        }
    }
}
