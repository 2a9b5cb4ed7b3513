//! What the player does, in words that belong to no window system.

use super::pads::PadReport;
use crate::game::{Direction, Trigger};
use crate::sim::Vec2;

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A key, a mouse button, a notch of the wheel or a pad button went down.
    Press(Press),
    /// It turns out to be down already, as when the window comes to the front. That is no press.
    Held(Trigger),
    Release(Trigger),
    /// The mouse moved to this canvas position, which is off the canvas in the bars.
    Pointer(Vec2),
    /// The left stick, from -1 to 1, with y downwards and no dead zone yet.
    Stick(Vec2),
    Focus(bool),
    /// One pad's own news, which screens get as presses, releases and the stick.
    Pad(PadReport),
    /// A pad that was being played with is gone.
    PadUnplugged,
    /// There was no frame for so long that the player has lost sight of the game.
    Stalled,
    /// The system itself took the window into fullscreen, or out of it.
    Fullscreen(bool),
    /// A file or folder was dropped on the window.
    Dropped(std::path::PathBuf),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Press {
    pub trigger: Trigger,
    /// The lower-case character on the key in the current layout.
    pub letter: Option<char>,
    /// What it types, with Shift and dead keys applied.
    pub text: Option<String>,
    /// Ctrl, or Cmd on macOS.
    pub command: bool,
    pub alt: bool,
    /// The key has been held long enough to repeat.
    pub repeat: bool,
}

impl Press {
    pub fn of(trigger: Trigger) -> Self {
        Self { trigger, letter: None, text: None, command: false, alt: false, repeat: false }
    }

    pub fn is_any(&self, triggers: &[Trigger]) -> bool {
        triggers.contains(&self.trigger)
    }

    /// A letter or Tab with Ctrl, Alt or Cmd held is never play, and nor is Alt+Enter.
    pub fn is_shortcut(&self) -> bool {
        let is_letter =
            matches!(self.trigger, Trigger::Letter(_)) || self.letter.is_some_and(char::is_alphabetic);
        ((self.command || self.alt) && (is_letter || self.trigger == Trigger::Tab))
            || (self.alt && self.trigger == Trigger::Enter)
    }

    /// A key that may stand for "any key": not one that menus or shortcuts need.
    pub fn counts_as_any_key(&self) -> bool {
        use Trigger::{Alt, Arrow, Ctrl, Enter, Escape, Space, Super};
        let is_key = !self.trigger.is_on_mouse() && !self.trigger.is_on_pad();
        let is_needed = matches!(
            self.trigger,
            Escape | Enter | Space | Ctrl | Alt | Super | Arrow(Direction::Up | Direction::Down)
        );
        is_key && !self.command && !is_needed
    }

    /// The direction of an arrow key, the D-pad or the stick.
    pub fn direction(&self) -> Option<Vec2> {
        match self.trigger {
            Trigger::Arrow(direction) | Trigger::DPad(direction) | Trigger::Stick(direction) => {
                Some(unit_vector(direction))
            }
            _ => None,
        }
    }
}

pub fn unit_vector(direction: Direction) -> Vec2 {
    match direction {
        Direction::Left => Vec2::NEG_X,
        Direction::Right => Vec2::X,
        Direction::Up => Vec2::NEG_Y,
        Direction::Down => Vec2::Y,
    }
}

impl Event {
    /// The press, unless it is only a held key repeating.
    pub fn fresh_press(&self) -> Option<&Press> {
        match self {
            Self::Press(press) if !press.repeat => Some(press),
            _ => None,
        }
    }

    pub fn is_back(&self) -> bool {
        self.fresh_press().is_some_and(|press| press.is_any(&[Trigger::Escape, Trigger::PadEast]))
    }
}
