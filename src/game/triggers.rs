//! Keys and buttons: how controls and `settings.json` spell them, and what the player sees.

use Direction::{Down, Left, Right, Up};
use serde::{Deserialize, Serialize};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

/// A key by its position on a US keyboard, a mouse button, a notch of the wheel or a pad button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trigger {
    /// `A` to `Z`.
    Letter(char),
    Digit(u8),
    Numpad(u8),
    /// F1 to F12.
    Function(u8),
    Arrow(Direction),
    DPad(Direction),
    Stick(Direction),
    Escape,
    Space,
    Enter,
    Tab,
    Shift,
    Alt,
    Ctrl,
    Super,
    Backspace,
    Insert,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
    Minus,
    Equal,
    Comma,
    Period,
    Slash,
    Backslash,
    IntlBackslash,
    Semicolon,
    Quote,
    Backquote,
    BracketLeft,
    BracketRight,
    NumpadAdd,
    NumpadSubtract,
    NumpadMultiply,
    NumpadDivide,
    NumpadDecimal,
    MouseLeft,
    MouseRight,
    MouseMiddle,
    WheelUp,
    WheelDown,
    PadSouth,
    PadEast,
    PadWest,
    PadNorth,
    PadL1,
    PadR1,
    PadL2,
    PadR2,
    PadL3,
    PadR3,
    PadSelect,
    PadStart,
    /// Any other name, by its hash. Rare keys must be told apart while held, and a misspelt one matches none.
    Other(u64),
}

/// Every trigger that can be bound and isn't a letter or numbered, with its spelling and its label.
const NAMED: &[(Trigger, &str, &str)] = &[
    (Trigger::Arrow(Left), "ArrowLeft", "←"),
    (Trigger::Arrow(Right), "ArrowRight", "→"),
    (Trigger::Arrow(Up), "ArrowUp", "↑"),
    (Trigger::Arrow(Down), "ArrowDown", "↓"),
    (Trigger::Space, "Space", "Space"),
    (Trigger::Enter, "Enter", "Enter"),
    (Trigger::Tab, "Tab", "Tab"),
    (Trigger::Shift, "Shift", "Shift"),
    (Trigger::Alt, "Alt", Trigger::ALT_LABEL),
    (Trigger::Backspace, "Backspace", "Backspace"),
    (Trigger::Insert, "Insert", "Insert"),
    (Trigger::Delete, "Delete", "Delete"),
    (Trigger::Home, "Home", "Home"),
    (Trigger::End, "End", "End"),
    (Trigger::PageUp, "PageUp", "Page up"),
    (Trigger::PageDown, "PageDown", "Page down"),
    (Trigger::Minus, "Minus", "-"),
    (Trigger::Equal, "Equal", "="),
    (Trigger::Comma, "Comma", ","),
    (Trigger::Period, "Period", "."),
    (Trigger::Slash, "Slash", "/"),
    (Trigger::Backslash, "Backslash", "\\"),
    (Trigger::IntlBackslash, "IntlBackslash", "<"),
    (Trigger::Semicolon, "Semicolon", ";"),
    (Trigger::Quote, "Quote", "'"),
    (Trigger::Backquote, "Backquote", "`"),
    (Trigger::BracketLeft, "BracketLeft", "["),
    (Trigger::BracketRight, "BracketRight", "]"),
    (Trigger::NumpadAdd, "NumpadAdd", "Num +"),
    (Trigger::NumpadSubtract, "NumpadSubtract", "Num -"),
    (Trigger::NumpadMultiply, "NumpadMultiply", "Num *"),
    (Trigger::NumpadDivide, "NumpadDivide", "Num /"),
    (Trigger::NumpadDecimal, "NumpadDecimal", "Num ."),
    (Trigger::MouseLeft, "MouseLeft", "Click"),
    (Trigger::MouseRight, "MouseRight", "Right click"),
    (Trigger::MouseMiddle, "MouseMiddle", "Middle click"),
    (Trigger::WheelUp, "WheelUp", "Wheel ↑"),
    (Trigger::WheelDown, "WheelDown", "Wheel ↓"),
    (Trigger::PadSouth, "PadSouth", Trigger::FACE_LABELS[0]),
    (Trigger::PadEast, "PadEast", Trigger::FACE_LABELS[1]),
    (Trigger::PadWest, "PadWest", Trigger::FACE_LABELS[2]),
    (Trigger::PadNorth, "PadNorth", Trigger::FACE_LABELS[3]),
    (Trigger::PadL1, "PadL1", "L1"),
    (Trigger::PadR1, "PadR1", "R1"),
    (Trigger::PadL2, "PadL2", "L2"),
    (Trigger::PadR2, "PadR2", "R2"),
    (Trigger::PadL3, "PadL3", "L3"),
    (Trigger::PadR3, "PadR3", "R3"),
    (Trigger::PadSelect, "PadSelect", "Select"),
    (Trigger::DPad(Left), "PadLeft", "D-pad ←"),
    (Trigger::DPad(Right), "PadRight", "D-pad →"),
    (Trigger::DPad(Up), "PadUp", "D-pad ↑"),
    (Trigger::DPad(Down), "PadDown", "D-pad ↓"),
    (Trigger::Stick(Left), "StickLeft", "Stick ←"),
    (Trigger::Stick(Right), "StickRight", "Stick →"),
    (Trigger::Stick(Up), "StickUp", "Stick ↑"),
    (Trigger::Stick(Down), "StickDown", "Stick ↓"),
];

/// Those that the cabinet needs for itself.
const RESERVED: &[(Trigger, &str)] = &[
    (Trigger::Escape, "Escape"),
    (Trigger::Ctrl, "Ctrl"),
    (Trigger::Super, "Super"),
    (Trigger::PadStart, "PadStart"),
    (Trigger::Function(3), "F3"),
    (Trigger::Function(10), "F10"),
    (Trigger::Function(11), "F11"),
    (Trigger::Function(12), "F12"),
];

impl From<&str> for Trigger {
    fn from(name: &str) -> Self {
        let named = NAMED.iter().map(|&(trigger, spelling, _)| (trigger, spelling));
        let mut listed = named.chain(RESERVED.iter().copied());
        if let Some((trigger, _)) = listed.find(|(_, spelling)| *spelling == name) {
            return trigger;
        }
        match name.as_bytes().split_last() {
            Some((&letter @ b'A'..=b'Z', b"Key")) => Self::Letter(letter.into()),
            Some((digit @ b'0'..=b'9', b"Digit")) => Self::Digit(digit - b'0'),
            Some((digit @ b'0'..=b'9', b"Numpad")) => Self::Numpad(digit - b'0'),
            Some((digit @ b'1'..=b'9', b"F")) => Self::Function(digit - b'0'),
            _ => Self::Other(BuildHasherDefault::<DefaultHasher>::default().hash_one(name)),
        }
    }
}

impl Trigger {
    /// South, East, West and North, which text shows as a diamond of four buttons with that one lit.
    pub const FACE_LABELS: [&str; 4] = ["⬙", "⬗", "⬖", "⬘"];
    /// The key that shortcuts take on this system.
    pub const COMMAND_LABEL: &str = if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" };
    pub const ALT_LABEL: &str = if cfg!(target_os = "macos") { "Option" } else { "Alt" };

    pub fn is_mouse_button(self) -> bool {
        matches!(self, Self::MouseLeft | Self::MouseRight | Self::MouseMiddle)
    }

    pub fn is_on_mouse(self) -> bool {
        self.is_mouse_button() || matches!(self, Self::WheelUp | Self::WheelDown)
    }

    pub fn is_on_pad(self) -> bool {
        use Trigger::*;
        matches!(self, DPad(_) | Stick(_) | PadSouth | PadEast | PadWest | PadNorth | PadSelect | PadStart)
            || matches!(self, PadL1 | PadR1 | PadL2 | PadR2 | PadL3 | PadR3)
    }

    /// The key of the top row that a numpad key stands for. Any other is itself.
    pub fn on_top_row(self) -> Self {
        match self {
            Self::Numpad(digit) => Self::Digit(digit),
            Self::NumpadAdd => Self::Equal,
            Self::NumpadSubtract => Self::Minus,
            other => other,
        }
    }

    /// `None` if it can't be bound.
    fn spelling_and_label(self) -> Option<(String, String)> {
        Some(match self {
            Self::Letter(letter) => (format!("Key{letter}"), letter.to_string()),
            Self::Digit(digit) => (format!("Digit{digit}"), digit.to_string()),
            Self::Numpad(digit) => (format!("Numpad{digit}"), format!("Num {digit}")),
            _ if RESERVED.iter().any(|(reserved, _)| *reserved == self) => return None,
            Self::Function(number) => (format!("F{number}"), format!("F{number}")),
            _ => {
                let &(_, spelling, label) = NAMED.iter().find(|(trigger, ..)| *trigger == self)?;
                (spelling.to_owned(), label.to_owned())
            }
        })
    }
}

/// One entry in a control's list: a trigger, alone or with Ctrl.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct Binding {
    pub trigger: Trigger,
    pub with_ctrl: bool,
    /// Whether it is listed among the pad's buttons, as a misspelt one of them is too.
    pub on_pad: bool,
    /// Kept, so that a misspelt name is still in `settings.json` to be put right.
    spelling: String,
}

impl Binding {
    /// `None` if a control can't be bound to it, like Esc, the pad's Start or most chords.
    pub fn new(trigger: Trigger, with_ctrl: bool) -> Option<Self> {
        let (spelling, _) = trigger.spelling_and_label()?;
        let binding = Self::from(if with_ctrl { format!("Ctrl+{spelling}") } else { spelling });
        binding.is_valid().then_some(binding)
    }

    /// What to call it on screen. `None` unless it is valid.
    pub fn label(&self) -> Option<String> {
        match (self.with_ctrl, self.trigger) {
            (false, trigger) => trigger.spelling_and_label().map(|(_, label)| label),
            (true, Trigger::Enter) => Some(format!("{}+Enter", Trigger::COMMAND_LABEL)),
            (true, Trigger::MouseLeft) => Some(format!("{}+click", Trigger::COMMAND_LABEL)),
            (true, _) => None,
        }
    }

    /// Whether the player could have chosen it in Options. A file or a game may name anything.
    pub fn is_valid(&self) -> bool {
        self.label().is_some()
    }

    pub fn spelling(&self) -> &str {
        &self.spelling
    }
}

impl From<String> for Binding {
    fn from(spelling: String) -> Self {
        let after_ctrl = spelling.strip_prefix("Ctrl+");
        Self {
            trigger: after_ctrl.unwrap_or(&spelling).into(),
            with_ctrl: after_ctrl.is_some(),
            on_pad: spelling.starts_with("Pad") || spelling.starts_with("Stick"),
            spelling,
        }
    }
}

impl From<&str> for Binding {
    fn from(spelling: &str) -> Self {
        spelling.to_owned().into()
    }
}

impl From<Binding> for String {
    fn from(binding: Binding) -> Self {
        binding.spelling
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_stored_spelling_round_trips() {
        let spellings = (NAMED.iter().map(|&(_, spelling, _)| spelling.to_owned()))
            .chain(('A'..='Z').map(|letter| format!("Key{letter}")))
            .chain((0..10).flat_map(|digit| [format!("Digit{digit}"), format!("Numpad{digit}")]))
            .chain([1, 2, 4, 5, 6, 7, 8, 9].map(|number| format!("F{number}")))
            .chain(["Ctrl+Enter", "Ctrl+MouseLeft"].map(String::from));
        for spelling in spellings {
            let read = Binding::from(spelling.as_str());
            assert_eq!(Binding::new(read.trigger, read.with_ctrl).map(String::from), Some(spelling));
            assert_eq!(read.on_pad, read.trigger.is_on_pad(), "{read:?}");
        }
    }

    #[test]
    fn what_cannot_be_bound_is_refused_but_keeps_its_spelling() {
        let refused = "Escape Ctrl Super PadStart F0 F01 F3 F10 F11 F12 F13 CapsLock Keya KeyAB Key1 Digit10 \
            Ctrl+KeyA Ctrl+ Ctrl+Ctrl+Enter PadSuoth é ";
        for spelling in refused.split(' ') {
            let read: Binding = serde_json::from_value(spelling.into()).unwrap();
            assert_eq!(read.label(), None, "{spelling}");
            assert_eq!(Binding::new(read.trigger, read.with_ctrl), None, "{spelling}");
            assert_eq!(serde_json::json!(read), spelling);
        }
    }
}
