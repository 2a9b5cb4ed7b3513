//! Text in the cabinet's own proportional font, one sprite a letter.

use super::list::Caption;
use super::{Art, Colour, DrawList, Picture, Sprite, palette};
use crate::sim::{Rect, Vec2, vec2};
use std::fmt::{Display, Write};

/// Capitals take seven of a glyph's rows, and descenders two more.
pub(super) const LINE_ROWS: i32 = 9;
pub(super) const FONT: Sprite = Sprite::built_in("font");
const FONT_OUTLINE: Sprite = Sprite::built_in("font-outline");
const THICKEST_OUTLINE: f32 = 2.0;
const LINE_SPACING: f32 = 11.0;
/// What the font has after the printable ASCII characters.
const EXTRA_GLYPHS: [char; 7] = ['←', '→', '↑', '↓', '×', '·', '…'];
/// A gamepad's bottom, right, left and top buttons. Makers letter them differently, so each is a diamond with one lit.
const PAD_GLYPHS: [char; 4] = ['⬙', '⬗', '⬖', '⬘'];
/// They are apart from the font, so that an edited font needn't have them.
const PAD_BUTTON: Sprite = Sprite::built_in("pad-button");

/// How text looks, and which part of it the given position names.
#[derive(Clone, Copy, Debug)]
pub struct Text {
    colour: Colour,
    scale: f32,
    /// 0 for the left end, 1 for the right.
    anchor: f32,
    backing: Backing,
}

/// What lies behind the letters.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Backing {
    None,
    Shadow,
    Outline,
}

/// Where the copies of a letter that make its outline stand.
const OUTLINE: [Vec2; 5] = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y, Vec2::ONE];

/// The font's letters with those copies joined, so that an outline takes one sprite and not five.
pub(super) fn outlines_of(font: &[Picture]) -> Art {
    let outline = |letter: &Picture| {
        let mut joined = Picture::new(letter.width() + 2, letter.height() + 2);
        OUTLINE.iter().for_each(|offset| joined.stamp(letter, 1 + offset.x as i32, 1 + offset.y as i32));
        joined
    };
    Art { name: FONT_OUTLINE.name().into(), frames: font.iter().map(outline).collect(), tile: false }
}

impl Text {
    /// Small text, with capitals 7 units high, placed by its top left corner.
    pub const fn new(colour: Colour) -> Self {
        Self { colour, scale: 1.0, anchor: 0.0, backing: Backing::None }
    }

    /// `factor` times as large.
    #[must_use]
    pub const fn scale(self, factor: f32) -> Self {
        Self { scale: factor, ..self }
    }

    /// Placed by the middle of its top edge.
    #[must_use]
    pub const fn centred(self) -> Self {
        Self { anchor: 0.5, ..self }
    }

    /// Placed by its top right corner.
    #[must_use]
    pub const fn right(self) -> Self {
        Self { anchor: 1.0, ..self }
    }

    /// With a dark drop shadow.
    #[must_use]
    pub const fn shadow(self) -> Self {
        Self { backing: Backing::Shadow, ..self }
    }

    /// With a dark outline, to be read against anything.
    #[must_use]
    pub const fn outline(self) -> Self {
        Self { backing: Backing::Outline, ..self }
    }
}

/// A count in at most five characters, so that it fits its place whatever a tuning or a map makes it.
#[derive(Clone, Copy, Debug)]
pub struct Count<T>(pub T);

impl<T: Copy + Into<u64>> Display for Count<T> {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self.0.into() {
            count @ 0..100_000 => write!(f, "{count}"),
            count @ 100_000..1_000_000 => write!(f, "{}k", count / 1000),
            count @ 1_000_000..1_000_000_000 => write!(f, "{}M", count / 1_000_000),
            count => write!(f, "{}G", count / 1_000_000_000),
        }
    }
}

/// Whole seconds, shown as minutes and seconds.
#[derive(Clone, Copy, Debug)]
pub struct Clock(pub u32);

impl Clock {
    pub(crate) fn of_ticks(ticks: u32) -> Self {
        Self(ticks / crate::sim::TICKS_PER_SECOND)
    }
}

impl Display for Clock {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}:{:02}", self.0 / 60, self.0 % 60)
    }
}

pub(super) fn glyph_index(letter: char) -> usize {
    const ASCII_GLYPHS: usize = 95;
    let drawable = match letter {
        ' '..='~' => letter,
        _ => match EXTRA_GLYPHS.iter().position(|&extra| extra == letter) {
            Some(place) => return ASCII_GLYPHS + place,
            // An accented letter in a file's name is still readable without its accent.
            None => deunicode::deunicode_char(letter)
                .and_then(|plain| plain.chars().next())
                .filter(char::is_ascii_graphic)
                .unwrap_or('?'),
        },
    };
    drawable as usize - ' ' as usize
}

fn glyph(letter: char) -> Sprite<'static> {
    pad_button(letter).unwrap_or_else(|| FONT.frame(glyph_index(letter) as u32))
}

fn pad_button(letter: char) -> Option<Sprite<'static>> {
    PAD_GLYPHS.iter().position(|&button| button == letter).map(|place| PAD_BUTTON.frame(place as u32))
}

impl DrawList {
    /// Adds one line of text, and returns its width. Pass `format_args!` to format without allocating.
    pub fn text(&mut self, words: impl Display, at: Vec2, style: Text) -> f32 {
        self.with_formatted(words, |list, words| list.write(words, at, style))
    }

    /// The width of `words` as small text.
    pub fn text_width(&mut self, words: impl Display) -> f32 {
        self.with_formatted(words, |list, words| list.measure(words))
    }

    /// Adds one line, cut short with an ellipsis if it is wider than `width`.
    pub fn text_within(&mut self, words: &str, at: Vec2, width: f32, style: Text) -> f32 {
        let room = width / style.scale;
        if self.measure(words) <= room {
            return self.write(words, at, style);
        }
        let kept = self.fitting(words, room - self.measure("…") - 1.0);
        self.text(format_args!("{}…", &words[..kept]), at, style)
    }

    /// Adds text broken into lines no wider than `width`, and returns its height.
    pub fn paragraph(&mut self, words: impl Display, at: Vec2, width: f32, style: Text) -> f32 {
        self.with_formatted(words, |list, mut rest| {
            let mut height = 0.0;
            while !rest.is_empty() {
                let line = list.next_line(&mut rest, width / style.scale);
                list.write(line, at + vec2(0.0, height), style);
                height += LINE_SPACING * style.scale;
            }
            height
        })
    }

    /// The height that [`Self::paragraph`] would take for small text.
    pub fn paragraph_height(&self, mut words: &str, width: f32) -> f32 {
        std::iter::from_fn(|| (!words.is_empty()).then(|| self.next_line(&mut words, width))).count() as f32
            * LINE_SPACING
    }

    fn next_line<'a>(&self, rest: &mut &'a str, width: f32) -> &'a str {
        let whole = rest.split('\n').next().unwrap_or_default();
        let mut end = self.fitting(whole, width).max(whole.ceil_char_boundary(1));
        if end < whole.len() && !whole[end..].starts_with(' ') {
            end = whole[..end].rfind(' ').filter(|&space| space > 0).unwrap_or(end);
        }
        let (line, after) = rest.split_at(end);
        *rest = after.strip_prefix([' ', '\n']).unwrap_or(after);
        line
    }

    /// How many bytes of `words` fit in `width`.
    fn fitting(&self, words: &str, width: f32) -> usize {
        let mut used = -1.0;
        let too_far = words.char_indices().find(|&(_, letter)| {
            used += self.size(glyph(letter)).x + 1.0;
            used > width
        });
        too_far.map_or(words.len(), |(place, _)| place)
    }

    fn with_formatted<T>(&mut self, words: impl Display, then: impl FnOnce(&mut Self, &str) -> T) -> T {
        let mut scratch = std::mem::take(&mut self.scratch);
        scratch.clear();
        write!(scratch, "{words}").ok();
        let result = then(self, &scratch);
        self.scratch = scratch;
        result
    }

    fn measure(&self, words: &str) -> f32 {
        (words.chars().map(|letter| self.size(glyph(letter)).x + 1.0).sum::<f32>() - 1.0).max(0.0)
    }

    fn write(&mut self, words: &str, at: Vec2, style: Text) -> f32 {
        let width = self.measure(words) * style.scale;
        // Whole units from the anchor, so that text at a whole position stays crisp.
        let corner = at - vec2((width * style.anchor).floor(), 0.0);
        let dark = palette::INK.faded(f32::from(style.colour.0[3]) / 255.0);
        let (font, offsets) = match style.backing {
            Backing::None => (FONT, &[][..]),
            Backing::Shadow => (FONT, &[Vec2::ONE][..]),
            // Beyond that, the line stays two units thick, which is less than a texel.
            Backing::Outline if style.scale > THICKEST_OUTLINE => (FONT, &OUTLINE[..]),
            Backing::Outline => (FONT_OUTLINE, &[Vec2::ZERO][..]),
        };
        let backing = offsets.iter().map(|&offset| (font, offset * style.scale.min(THICKEST_OUTLINE), dark));
        for (font, offset, colour) in backing.chain([(FONT, Vec2::ZERO, style.colour)]) {
            let mut pen = corner + offset;
            for letter in words.chars() {
                let size = self.size(glyph(letter)) * style.scale;
                if let Some(button) = pad_button(letter) {
                    // It stands a row above the capitals, and a row below.
                    self.add(button, pen + size / 2.0 - Vec2::Y * style.scale)
                        .scale(style.scale)
                        .tint(colour);
                } else if letter != ' ' {
                    self.add(font.frame(glyph_index(letter) as u32), pen + size / 2.0)
                        .scale(style.scale)
                        .tint(colour);
                }
                pen.x += size.x + style.scale;
            }
        }
        // Text in a world that a camera roams may well be off the canvas.
        let is_noted = self.captions.is_some() && !words.is_empty() && self.is_unmoved();
        if let Some(captions) = self.captions.as_mut().filter(|_| is_noted) {
            let bounds = Rect::new(corner.x, corner.y, width, (LINE_ROWS - 1) as f32 * style.scale);
            captions.push(Caption { words: words.to_owned(), bounds });
        }
        width
    }
}
