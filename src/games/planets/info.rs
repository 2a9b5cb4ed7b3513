//! The game's entry in the catalogue: its words, controls and assets.

use coinop::game::{Campaign, Twist};
use coinop::{Action, Control, Info, Layer, Pointer, palette};

pub const SEND: Action = Action::new(0);
/// Sends when the pointer is on a planet, and cancels anywhere else.
pub const SEND_OR_CANCEL: Action = Action::new(1);
pub const SELECT_ALL: Action = Action::new(2);
pub const MORE: Action = Action::new(3);
pub const LESS: Action = Action::new(4);
pub const ROUTE: Action = Action::new(15);
pub const INVEST: Action = Action::new(16);

/// The action that sets the percentage to `count` tenths, from 1 to 10.
pub const fn tenths(count: u8) -> Action {
    Action::new(4 + count)
}

const fn digit(count: u8, name: &'static str, key: &'static [&'static str]) -> Control {
    Control::new(tenths(count), name, key).group("10% to 100%")
}

const STAGES: &[&str] = &[
    include_str!("../../../assets/planets/campaign/stage-1.json"),
    include_str!("../../../assets/planets/campaign/stage-2.json"),
    include_str!("../../../assets/planets/campaign/stage-3.json"),
    include_str!("../../../assets/planets/campaign/stage-4.json"),
    include_str!("../../../assets/planets/campaign/stage-5.json"),
    include_str!("../../../assets/planets/campaign/stage-6.json"),
    include_str!("../../../assets/planets/campaign/stage-7.json"),
    include_str!("../../../assets/planets/campaign/stage-8.json"),
    include_str!("../../../assets/planets/campaign/stage-9.json"),
    include_str!("../../../assets/planets/campaign/stage-10.json"),
    include_str!("../../../assets/planets/campaign/stage-11.json"),
    include_str!("../../../assets/planets/campaign/stage-12.json"),
    include_str!("../../../assets/planets/campaign/stage-13.json"),
    include_str!("../../../assets/planets/campaign/stage-14.json"),
    include_str!("../../../assets/planets/campaign/stage-15.json"),
    include_str!("../../../assets/planets/campaign/stage-16.json"),
];

const TWISTS: &[Twist] = &[
    Twist::new(
        "Solar wind",
        "every ship flies twice as fast",
        r#"{ "fighter_speed": 44, "scout_speed": 76, "bomber_speed": 28 }"#,
    ),
    Twist::new("Boom years", "planets build twice as fast", r#"{ "campaign": { "pip_seconds": 2 } }"#),
    Twist::new("Ghost towns", "neutral planets are almost empty", r#"{ "campaign": { "neutrals": 0.25 } }"#),
    Twist::new(
        "Thick walls",
        "every plain planet is a fortress",
        r#"{ "campaign": { "armour": 2, "neutrals": 0.5 } }"#,
    ),
    Twist::new(
        "Heavy ordnance",
        "fighters hit as hard as bombers",
        r#"{ "campaign": { "fighter_power": 2, "neutrals": 1.6 } }"#,
    ),
];

const CAMPAIGN: Campaign = {
    let mut campaign = Campaign::new(
        include_str!("../../../assets/planets/campaign/tuning.json"),
        include_str!("../../../assets/planets/campaign/kinds.json"),
        STAGES,
    );
    campaign.goal = "The Regent is putting out the suns, to save on the upkeep. Fight your way to the core: drag \
        from your planets to send their ships. Big planets build faster, and a quick win scores most.";
    campaign.controls = CAMPAIGN_CONTROLS;
    campaign.twists = TWISTS;
    campaign.epilogue = "The suns came back on one by one, and everyone said it was only the glare that made their eyes water.\n\
        The Regent was handed the bill, and is still reading it.\n\
        Juniper has planted something slow and enormous, now that there are mornings to spare.";
    campaign
};

const CAMPAIGN_CONTROLS: &[Control] = &[
    Control::new(ROUTE, "Supply route", &["KeyR", "MouseMiddle", "PadR2"]).yielding(),
    Control::new(INVEST, "Invest", &["KeyE", "PadL2"]).yielding(),
];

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
        ["own-planet", "Your planet", "Red, with a star. It builds ships."],
        ["neutral-planet", "Neutral planet", "Never grows. Match its number to take it."],
        ["rival-planet", "Rival planet", "Each rival has its own colour and emblem."],
        ["fighter-key", "Fighter", "Power 1. The badge under a planet is its class."],
        ["scout-key", "Scout", "Power 1, and fast."],
        ["bomber-key", "Bomber", "Power 2, but slow enough to be answered."],
        ["alert", "Alert", "This planet will fall, unless it gets so many ships."],
    ];
    info.pointer = Pointer::Steered;
    // Under the planets' numbers.
    info.cursor_layer = Layer::Effects;
    info.sprites = concat!(
        include_str!("../../../assets/planets/sprites.txt"),
        include_str!("../../../assets/planets/campaign/faces.txt"),
        include_str!("../../../assets/planets/campaign/fittings.txt"),
        include_str!("../../../assets/planets/campaign/bosses.txt"),
        include_str!("../../../assets/planets/campaign/ending.txt"),
    );
    info.handles = super::sprites::ALL;
    info.sounds = include_str!("../../../assets/planets/sounds.json");
    info.tuning = include_str!("../../../assets/planets/tuning.json");
    info.kinds = include_str!("../../../assets/planets/kinds.json");
    info.script = include_str!("../../../assets/planets/stage.json");
    info.campaign = Some(CAMPAIGN);
    info.has_debrief = true;
    info.earlier_rules = &["ea620c6a02b90279"];
    info.seats = 4;
    info.work_limit = 8_000_000;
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
