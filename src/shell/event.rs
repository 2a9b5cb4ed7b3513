//! What the player does, in words that belong to no window system.

use crate::sim::Vec2;

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A key, a mouse button, a notch of the wheel or a pad button went down.
    Press(Press),
    Release(String),
    /// The mouse moved to this canvas position, which is off the canvas in the bars.
    Pointer(Vec2),
    /// The left stick, from -1 to 1, with y downwards and no dead zone yet.
    Stick(Vec2),
    Focus(bool),
    PadUnplugged,
    /// A file or folder was dropped on the window.
    Dropped(std::path::PathBuf),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Press {
    /// The key's position or the button's name, as bindings spell it.
    pub name: String,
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
    pub fn of(name: &str) -> Self {
        Self { name: name.to_owned(), ..Self::default() }
    }

    pub fn is_any(&self, names: &[&str]) -> bool {
        names.contains(&self.name.as_str())
    }

    pub fn is_mouse(&self) -> bool {
        self.name.starts_with("Mouse") || self.name.starts_with("Wheel")
    }

    /// A letter or Tab with Ctrl, Alt or Cmd held is never play.
    pub fn is_shortcut(&self) -> bool {
        let is_letter = self.name.starts_with("Key") || self.letter.is_some_and(char::is_alphabetic);
        (self.command || self.alt) && (is_letter || self.name == "Tab")
    }

    /// The direction of an arrow key, the D-pad or the stick.
    pub fn direction(&self) -> Option<Vec2> {
        match ["Arrow", "Pad", "Stick"].iter().find_map(|device| self.name.strip_prefix(device))? {
            "Left" => Some(Vec2::NEG_X),
            "Right" => Some(Vec2::X),
            "Up" => Some(Vec2::NEG_Y),
            "Down" => Some(Vec2::Y),
            _ => None,
        }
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
        self.fresh_press().is_some_and(|press| press.is_any(&["Escape", "PadEast"]))
    }
}
