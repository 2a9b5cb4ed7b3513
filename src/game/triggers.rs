//! The names of keys and buttons, as controls and `settings.json` spell them, and as the player sees them.

/// Every trigger that isn't a letter, a digit or a function key, with its label.
const NAMED: &[(&str, &str)] = &[
    ("ArrowLeft", "←"),
    ("ArrowRight", "→"),
    ("ArrowUp", "↑"),
    ("ArrowDown", "↓"),
    ("Space", "Space"),
    ("Enter", "Enter"),
    ("Ctrl+Enter", "Ctrl+Enter"),
    ("Tab", "Tab"),
    ("Shift", "Shift"),
    ("Alt", "Alt"),
    ("Backspace", "Backspace"),
    ("Insert", "Insert"),
    ("Delete", "Delete"),
    ("Home", "Home"),
    ("End", "End"),
    ("PageUp", "Page up"),
    ("PageDown", "Page down"),
    ("Minus", "-"),
    ("Equal", "="),
    ("Comma", ","),
    ("Period", "."),
    ("Slash", "/"),
    ("Backslash", "\\"),
    ("IntlBackslash", "<"),
    ("Semicolon", ";"),
    ("Quote", "'"),
    ("Backquote", "`"),
    ("BracketLeft", "["),
    ("BracketRight", "]"),
    ("NumpadAdd", "Num +"),
    ("NumpadSubtract", "Num -"),
    ("NumpadMultiply", "Num *"),
    ("NumpadDivide", "Num /"),
    ("NumpadDecimal", "Num ."),
    ("MouseLeft", "Click"),
    ("Ctrl+MouseLeft", "Ctrl+click"),
    ("MouseRight", "Right click"),
    ("MouseMiddle", "Middle click"),
    ("WheelUp", "Wheel ↑"),
    ("WheelDown", "Wheel ↓"),
    ("PadSouth", "South"),
    ("PadEast", "East"),
    ("PadWest", "West"),
    ("PadNorth", "North"),
    ("PadL1", "L1"),
    ("PadR1", "R1"),
    ("PadL2", "L2"),
    ("PadR2", "R2"),
    ("PadL3", "L3"),
    ("PadR3", "R3"),
    ("PadSelect", "Select"),
    ("PadLeft", "Pad ←"),
    ("PadRight", "Pad →"),
    ("PadUp", "Pad ↑"),
    ("PadDown", "Pad ↓"),
    ("StickLeft", "Stick ←"),
    ("StickRight", "Stick →"),
    ("StickUp", "Stick ↑"),
    ("StickDown", "Stick ↓"),
];

/// What to call `trigger` on screen. `None` if a control can't be bound to it, like Esc or the pad's Start.
pub fn trigger_label(trigger: &str) -> Option<String> {
    let one = |prefix, fits: fn(&u8) -> bool| {
        trigger.strip_prefix(prefix).filter(|rest| matches!(rest.as_bytes(), [only] if fits(only)))
    };
    let named = NAMED.iter().find(|(name, _)| *name == trigger).map(|(_, label)| *label);
    let plain = named.or(one("Key", u8::is_ascii_uppercase)).or(one("Digit", u8::is_ascii_digit));
    let function = (trigger != "F3" && trigger != "F0")
        .then_some(trigger)
        .filter(|_| one("F", u8::is_ascii_digit).is_some());
    (plain.or(function).map(str::to_owned))
        .or(one("Numpad", u8::is_ascii_digit).map(|digit| format!("Num {digit}")))
}

pub fn is_trigger(name: &str) -> bool {
    trigger_label(name).is_some()
}

pub fn is_on_pad(trigger: &str) -> bool {
    trigger.starts_with("Pad") || trigger.starts_with("Stick")
}
