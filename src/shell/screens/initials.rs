//! Three letters, entered by typing, by arrows or a pad, or by clicking.

use super::prelude::*;
use crate::draw::Look;
use crate::records::Initials;

const DONE: Rect = Rect::new(196.0, 252.0, 62.0, 21.0);

pub struct InitialsEntry {
    letters: [char; 3],
    /// The slot being changed. One past the last is the Done button.
    slot: usize,
}

fn slot_area(slot: usize) -> Rect {
    Rect::new(74.0 + 38.0 * slot as f32, 244.0, 32.0, 36.0)
}

impl InitialsEntry {
    pub fn new(Initials(letters): Initials) -> Self {
        Self { letters, slot: 0 }
    }

    pub fn initials(&self) -> Initials {
        Initials(self.letters)
    }

    /// Returns whether the initials are in.
    pub fn handle(&mut self, press: &Press, context: &mut Context) -> bool {
        let typed = [press.text.as_ref().and_then(|text| text.chars().next()), press.letter];
        let typed = typed
            .into_iter()
            .flatten()
            .map(|letter| letter.to_ascii_uppercase())
            .find(|&letter| Initials::LETTERS.contains(letter));
        let pointer = context.devices.pointer;
        match (press.trigger, press.direction(), typed) {
            (_, Some(step), _) if step.x == 0.0 => self.turn(-step.y as i32),
            (_, Some(step), _) => self.slot = self.slot.saturating_add_signed(step.x as isize).min(3),
            _ if press.repeat => return false,
            (Trigger::Enter | Trigger::Escape | Trigger::PadStart, ..) => return true,
            (Trigger::PadSouth, ..) if self.slot == 3 => return true,
            (Trigger::PadSouth, ..) => self.slot += 1,
            (Trigger::Backspace | Trigger::PadEast, ..) => self.slot = self.slot.saturating_sub(1),
            (Trigger::MouseLeft, ..) if DONE.contains(pointer) => return true,
            (Trigger::MouseLeft | Trigger::WheelUp | Trigger::WheelDown, ..) => {
                let reach = |slot| Rect::around(slot_area(slot).centre(), vec2(36.0, 64.0));
                let Some(slot) = (0..3).find(|&slot| reach(slot).contains(pointer)) else { return false };
                let up = press.trigger == Trigger::WheelUp
                    || (press.trigger == Trigger::MouseLeft && pointer.y < slot_area(slot).centre().y);
                self.slot = slot;
                self.turn(if up { 1 } else { -1 });
            }
            (.., Some(letter)) if self.slot < 3 => {
                self.letters[self.slot] = letter;
                self.slot += 1;
            }
            _ => return false,
        }
        context.play_sound("step");
        false
    }

    pub fn hints(context: &Context) -> Vec<Hint<'static>> {
        match (context.devices.on_pad, context.devices.on_mouse) {
            (true, _) => vec![Hint::new("", "↑ ↓", "Letter"), Hint::CHOOSE.to("Next")],
            (_, true) => vec![Hint::note("Click the arrows, or type three letters")],
            _ => vec![Hint::note("Type three letters"), Hint::CHOOSE.to("Done")],
        }
    }

    fn turn(&mut self, step: i32) {
        if let Some(letter) = self.letters.get_mut(self.slot) {
            *letter = stepped(&Initials::LETTERS.chars().collect::<Vec<_>>(), letter, step);
        }
    }

    pub fn draw(&self, list: &mut DrawList, is_ready: bool) {
        list.text("A top-ten score! Your initials:", vec2(166.0, 217.0), Text::new(YELLOW).centred());
        for (slot, letter) in self.letters.into_iter().enumerate() {
            let area = slot_area(slot);
            let is_current = is_ready && slot == self.slot;
            list.panel(area, INK, if is_current { AMBER } else { SLATE });
            list.text(
                letter,
                area.centre() - Vec2::Y * 11.0,
                Text::new(if is_ready { WHITE } else { SLATE }).scale(3.0).centred(),
            );
            let arrows = Text::new(if is_current { AMBER } else { SLATE }).centred();
            list.text("↑", vec2(area.centre().x, area.min.y - 11.0), arrows);
            list.text("↓", vec2(area.centre().x, area.max.y + 4.0), arrows);
        }
        let look = if self.slot == 3 { Look::Focused } else { Look::Plain };
        list.button(DONE, "Done", if is_ready { look } else { Look::Disabled });
    }
}
