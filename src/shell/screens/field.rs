//! A line of text that is typed or pasted.

use super::prelude::*;

const LONGEST: usize = 1024;

#[derive(Default)]
pub struct Field {
    pub text: String,
    /// It was filled in from last time, so typing starts afresh.
    is_offered: bool,
}

impl Field {
    pub fn of(text: String) -> Self {
        Self { text, is_offered: false }
    }

    pub fn offering(text: String) -> Self {
        Self { is_offered: !text.is_empty(), text }
    }

    /// Returns whether `event` was typing.
    pub fn handle(&mut self, event: &Event) -> bool {
        match event {
            Event::Press(press) if press.trigger == Trigger::Backspace => {
                self.is_offered = false;
                self.text.pop();
            }
            Event::Press(Press { text: Some(text), command: false, .. })
                if !text.contains(char::is_control) =>
            {
                self.add(text)
            }
            _ => return false,
        }
        true
    }

    pub fn add(&mut self, text: &str) {
        if std::mem::take(&mut self.is_offered) {
            self.text.clear();
        }
        let room = LONGEST.saturating_sub(self.text.len());
        self.text.extend(text.chars().filter(|letter| !letter.is_control()).take(room));
    }

    /// With `clock`, it has the focus and a blinking caret.
    pub fn draw(&self, list: &mut DrawList, area: Rect, clock: Option<f32>) {
        list.panel(area, INK, if clock.is_some() { AMBER } else { SLATE });
        // The end of a long line is the part being typed.
        let fits = |&start: &usize| list.text_width(&self.text[start..]) < area.size().x - 20.0;
        let start =
            self.text.char_indices().map(|(start, _)| start).rev().take_while(fits).last().unwrap_or(0);
        let width = list.text_width(&self.text[start..]);
        if self.is_offered && clock.is_some() {
            list.rect(Rect::new(area.min.x + 5.0, area.min.y + 4.0, width + 3.0, 13.0), BLUE);
        }
        list.text(&self.text[start..], area.min + 7.0, Text::new(WHITE));
        if clock.is_some_and(|clock| clock.fract() < 0.6) {
            list.rect(Rect::new(area.min.x + 8.0 + width, area.min.y + 5.0, 1.0, 11.0), AMBER);
        }
    }
}
