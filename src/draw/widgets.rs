//! Panels, buttons and bars, so that menus and HUDs look like one product.

use super::palette::*;
use super::{Colour, DrawList, Text};
use crate::sim::{Rect, Vec2, vec2};
use std::fmt::Display;

/// The state that a button is drawn in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Look {
    /// At rest.
    Plain,
    /// Under the pointer.
    Hovered,
    /// The one that Enter would press.
    Focused,
    /// Held down.
    Pressed,
    /// It can't be pressed just now.
    Disabled,
}

impl DrawList {
    /// A filled box with clipped corners and an edge.
    pub fn panel(&mut self, area: Rect, fill: Colour, edge: Colour) {
        let (Rect { min, max }, size) = (area, area.size());
        self.rect(area.grown(-1.0), fill);
        self.rect(Rect::new(min.x + 1.0, min.y, size.x - 2.0, 1.0), edge);
        self.rect(Rect::new(min.x + 1.0, max.y - 1.0, size.x - 2.0, 1.0), edge);
        self.rect(Rect::new(min.x, min.y + 1.0, 1.0, size.y - 2.0), edge);
        self.rect(Rect::new(max.x - 1.0, min.y + 1.0, 1.0, size.y - 2.0), edge);
    }

    /// A raised button. Returns the colour that reads well on it, for callers who draw their own label.
    pub fn button(&mut self, area: Rect, label: impl Display, look: Look) -> Colour {
        let [fill, light, side, ink] = match look {
            Look::Plain => [DUSK, SLATE, NIGHT, SILVER],
            Look::Hovered => [SLATE, STEEL, DUSK, WHITE],
            Look::Focused => [AMBER, YELLOW, CLAY, INK],
            Look::Pressed => [ORANGE, CLAY, ORANGE, INK],
            Look::Disabled => [NIGHT, NIGHT, NIGHT, SLATE],
        };
        let (Rect { min, max }, width) = (area, area.size().x);
        self.panel(area, fill, if look == Look::Disabled { DUSK } else { INK });
        self.rect(Rect::new(min.x + 1.0, min.y + 1.0, width - 2.0, 1.0), light);
        self.rect(Rect::new(min.x + 1.0, max.y - 3.0, width - 2.0, 2.0), side);
        let sink = f32::from(look == Look::Pressed);
        self.text(label, (area.centre() + vec2(0.0, sink - 4.0)).floor(), Text::new(ink).centred());
        ink
    }

    /// A gauge, filled `fraction` of the way from the left.
    pub fn bar(&mut self, area: Rect, fraction: f32, colour: Colour) {
        self.rect(area.grown(1.0), INK);
        self.rect(area, DUSK);
        let filled = area.size() * vec2(fraction.clamp(0.0, 1.0), 1.0);
        self.rect(Rect { max: area.min + filled, ..area }, colour);
    }

    /// A key cap with its top left corner at `at`, 13 units high. Returns its width.
    pub fn key_cap(&mut self, label: &str, at: Vec2) -> f32 {
        let area = Rect::new(at.x, at.y, self.key_cap_width(label), 13.0);
        self.panel(area, DUSK, STEEL);
        self.text(label, vec2(area.centre().x.floor(), at.y + 3.0), Text::new(WHITE).centred());
        area.size().x
    }

    pub(crate) fn key_cap_width(&mut self, label: &str) -> f32 {
        (self.text_width(label) + 8.0).max(13.0)
    }

    /// A row of keys and what they do, from its top left corner. Hints with no key are left out.
    pub fn hints<'a>(&mut self, mut at: Vec2, hints: impl IntoIterator<Item = (&'a str, &'a str)>) {
        for (key, meaning) in hints.into_iter().filter(|(key, _)| !key.is_empty()) {
            at.x += self.key_cap(key, at) + 4.0;
            at.x += self.text(meaning, at + Vec2::Y * 3.0, Text::new(SILVER).outline()) + 11.0;
        }
    }

    /// A note beside `pointer`, kept on the canvas. It may have several lines.
    pub fn tooltip(&mut self, words: &str, pointer: Vec2, colour: Colour) {
        const WIDEST: f32 = 170.0;
        let width = words.lines().map(|line| self.text_width(line)).fold(0.0, f32::max).min(WIDEST);
        let size = vec2(width + 10.0, self.paragraph_height(words, width) + 5.0);
        let (after, before) = (pointer + 10.0, pointer - size - 4.0);
        let corner = Vec2::select((after + size).cmplt(self.canvas()), after, before).max(Vec2::ONE).floor();
        self.panel(Rect { min: corner, max: corner + size }, INK.faded(0.95), colour);
        self.overlay(|list| _ = list.paragraph(words, corner + vec2(5.0, 4.0), width, Text::new(WHITE)));
    }

    /// Draws something that lies over other text on purpose, so tests that read the screen leave its text out.
    pub fn overlay(&mut self, draw: impl FnOnce(&mut Self)) {
        let captions = self.captions.take();
        draw(self);
        self.captions = captions;
    }

    /// A headline and a smaller line across `area`, which fades in and out as `progress` goes from 0 to 1.
    pub fn banner(&mut self, area: Rect, headline: impl Display, detail: impl Display, progress: f32) {
        let shown = (progress.min(1.0 - progress) * 8.0).min(1.0);
        if shown > 0.0 {
            self.rect(Rect::around(area.centre(), area.size() * vec2(1.0, shown)), INK.faded(0.6 * shown));
            let top = area.centre().floor() - vec2(0.0, 14.0);
            self.text(headline, top, Text::new(YELLOW.faded(shown)).scale(2.0).centred().shadow());
            self.text(detail, top + vec2(0.0, 21.0), Text::new(WHITE.faded(shown)).centred().shadow());
        }
    }
}
