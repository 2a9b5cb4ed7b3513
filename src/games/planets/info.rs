//! The game's entry in the catalogue: its words, controls and assets.

use coinop::{Action, Control, Info, Layer, Pointer, palette};

pub const SEND: Action = Action::new(0);
/// Sends when the pointer is on a planet, and cancels anywhere else.
pub const SEND_OR_CANCEL: Action = Action::new(1);
pub const SELECT_ALL: Action = Action::new(2);
pub const MORE: Action = Action::new(3);
pub const LESS: Action = Action::new(4);

/// The action that sets the percentage to `count` tenths, from 1 to 10.
pub const fn tenths(count: u8) -> Action {
    Action::new(4 + count)
}

const fn digit(count: u8, name: &'static str, key: &'static [&'static str]) -> Control {
    Control::new(tenths(count), name, key).group("10% to 100%")
}

pub const INFO: Info = {
    let mut info = Info::new("planets", "Planet Conquest");
    info.tagline = "Send the swarm and take the galaxy";
    info.goal = "You are red. Your planets build ships: drag from one to any other planet to attack or \
        reinforce it. Grow on the cheap neutrals, strike where a rival is weak, and be the last side \
        left. A quick win scores most.";
    info.accent = palette::RED;
    info.controls = &[
        Control::new(Action::CLICK, "Select, drag", &["MouseLeft", "Enter", "PadSouth"]),
        Control::new(SEND, "Send selection", &["Ctrl+MouseLeft", "Ctrl+Enter", "PadWest"]),
        Control::new(SEND_OR_CANCEL, "Send or cancel", &["MouseRight"]),
        Control::new(Action::CANCEL, "Cancel", &["PadEast"]),
        Control::new(SELECT_ALL, "Select all", &["Space", "KeyA", "PadNorth"]),
        Control::new(MORE, "Send 5% more", &["Shift", "Equal", "WheelUp", "PadR1"]).lone_tap(),
        Control::new(LESS, "Send 5% less", &["Alt", "Minus", "WheelDown", "PadL1"]).lone_tap(),
        digit(1, "10%", &["Digit1"]),
        digit(2, "20%", &["Digit2"]),
        digit(3, "30%", &["Digit3"]),
        digit(4, "40%", &["Digit4"]),
        digit(5, "50%", &["Digit5"]),
        digit(6, "60%", &["Digit6"]),
        digit(7, "70%", &["Digit7"]),
        digit(8, "80%", &["Digit8"]),
        digit(9, "90%", &["Digit9"]),
        digit(10, "100%", &["Digit0"]),
    ];
    info.legend = &[
        ["own-planet", "Your planet", "Red, with a star. It builds a ship a second."],
        ["neutral-planet", "Neutral planet", "Never grows. Match its number to take it."],
        ["rival-planet", "Rival planet", "Each rival has its own colour and emblem."],
        ["fighter-key", "Fighter", "Power 1. The badge under a planet is its class."],
        ["scout-key", "Scout", "Power 1, and fast."],
        ["bomber-key", "Bomber", "Power 2, but slow enough to be answered."],
        ["alert", "Alert", "This planet will fall unless help comes."],
    ];
    info.pointer = Pointer::Steered;
    // Under the planets' numbers.
    info.cursor_layer = Layer::Effects;
    info.sprites = include_str!("../../../assets/planets/sprites.txt");
    info.handles = super::sprites::ALL;
    info.sounds = include_str!("../../../assets/planets/sounds.json");
    info.tuning = include_str!("../../../assets/planets/tuning.json");
    info.kinds = include_str!("../../../assets/planets/kinds.json");
    info.script = include_str!("../../../assets/planets/stage.json");
    info.seats = 4;
    info.work_limit = 4_000_000;
    info.state_version = 2;
    info.maps = &[
        ("Random", None),
        ("Twin Spiral", Some(include_str!("../../../assets/planets/maps/twin-spiral.txt"))),
        ("Four Crowns", Some(include_str!("../../../assets/planets/maps/four-crowns.txt"))),
    ];
    info.map_endings = &["txt"];
    info.seeded_map = Some("galaxy");
    info.has_rivals = true;
    info.pauses_in_view = true;
    info
};
