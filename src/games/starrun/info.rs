//! The game's entry in the catalogue: its words, controls and assets.

use coinop::game::{Campaign, Twist};
use coinop::{Action, Control, Info, Pointer, palette};

pub const UP: Action = Action::new(0);
pub const LEFT: Action = Action::new(1);
pub const DOWN: Action = Action::new(2);
pub const RIGHT: Action = Action::new(3);
pub const FIRE: Action = Action::new(4);
pub const FIRE_STRONG: Action = Action::new(5);
pub const NUKE: Action = Action::new(6);
pub const POWER_UP: Action = Action::new(7);
/// It has no key: Options holds it down.
pub const AUTO_SPEND: Action = Action::new(8);

const CONTROLS: &[Control] = &[
    Control::new(UP, "Up", &["KeyW", "ArrowUp", "StickUp", "PadUp"]).group("Fly"),
    Control::new(LEFT, "Left", &["KeyA", "ArrowLeft", "StickLeft", "PadLeft"]).group("Fly"),
    Control::new(DOWN, "Down", &["KeyS", "ArrowDown", "StickDown", "PadDown"]).group("Fly"),
    Control::new(RIGHT, "Right", &["KeyD", "ArrowRight", "StickRight", "PadRight"]).group("Fly"),
    Control::new(FIRE, "Fire", &["Space", "PadSouth", "PadR2"]),
    Control::new(FIRE_STRONG, "Strong bullet", &["KeyE", "MouseRight", "PadWest", "PadR1"]),
    Control::new(NUKE, "Nuke", &["Shift", "KeyQ", "PadNorth", "PadL1"]),
    Control::new(Action::CLICK, "Capture box", &["MouseLeft"]),
];

const STAGES: &[&str] = &[
    include_str!("../../../assets/starrun/campaign/stage-1.json"),
    include_str!("../../../assets/starrun/campaign/stage-2.json"),
    include_str!("../../../assets/starrun/campaign/stage-3.json"),
    include_str!("../../../assets/starrun/campaign/stage-4.json"),
    include_str!("../../../assets/starrun/campaign/stage-5.json"),
    include_str!("../../../assets/starrun/campaign/stage-6.json"),
];

const TWISTS: &[Twist] = &[
    Twist::new(
        "Glass cannon",
        "one hit fewer, but bosses fall in half the time",
        r#"{ "campaign": { "hull": [7, 2, 2], "boss_health": [0.2, 0.5, 0.6] } }"#,
    ),
    Twist::new(
        "Treacle",
        "their shots are slow, and there are far more of them",
        r#"{ "campaign": { "shot_speed": [0.55, 0.7, 0.85], "rate": [0.7, 1.5, 2] } }"#,
    ),
    Twist::new(
        "Hot rod",
        "your ship is very fast, and so are their shots",
        r#"{ "ship_speed": 235, "campaign": { "shot_speed": [0.95, 1.35, 1.55] } }"#,
    ),
    Twist::new(
        "Demolition",
        "a strong bullet bursts twice as wide",
        r#"{ "blast_radius": 96, "strong_shot_speed": 320 }"#,
    ),
    Twist::new(
        "Long haul",
        "a tougher hull, and bosses last half as long again",
        r#"{ "campaign": { "hull": [8, 5, 5], "boss_health": [0.6, 1.5, 1.8] } }"#,
    ),
];

const CAMPAIGN: Campaign = {
    let mut campaign = Campaign::new(
        include_str!("../../../assets/starrun/campaign/tuning.json"),
        include_str!("../../../assets/starrun/campaign/kinds.json"),
        STAGES,
    );
    campaign.goal = "Carry the last spark to the sun. Wipe out a green-edged formation for a capsule, which moves \
        the meter on, and spend it when it shows what you want. Only the jewel on your ship can be hit, and its guns have a short range.";
    campaign.controls =
        const { &[Control::new(POWER_UP, "Power up", &["KeyF", "KeyX", "PadEast", "PadL2"]).yielding()] };
    campaign.auto_spend = Some(AUTO_SPEND);
    campaign.twists = TWISTS;
    campaign.has_full_run = true;
    campaign.epilogue = "The spark weighed less than the form that came with it.\n\
        It took eight minutes for the light to reach the rings, and longer for anyone to believe it.\n\
        By then the courier had turned for home. Nobody had been in to sign for the parcel.";
    campaign
};

pub const INFO: Info = {
    let mut info = Info::new("starrun", "Star Run");
    info.tagline = "Outgun the swarm and break the carrier";
    info.goal = "Fly as far as you can on three hits. Never let a strong asteroid reach the left edge. Kills earn \
        strong bullets and nukes, and each sector ends with a carrier: shoot its turrets as they open.";
    info.accent = palette::SKY;
    info.controls = CONTROLS;
    info.legend = &[
        ["ship", "Your ship", "The third hit or collision ends the run."],
        ["asteroid-round", "Asteroid", "One bullet. 30 points."],
        ["raider", "Enemy ship", "One bullet. 50 points and 1 charge."],
        ["strong-asteroid", "Strong asteroid", "Three bullets. Stop it before the left edge!"],
        ["shooter", "Shooter", "Three bullets. 150 points and 2 charge."],
        ["bolt", "Enemy bullet", "Aimed at where you were, so keep moving."],
        ["strong-shot", "Strong bullet", "From a strong kill. Kills outright, and bursts."],
        ["nuke-box", "Nuke box", "Every 5 charge. Click it or fly into it."],
        ["nuke-key", "Nuke", "Clears the screen, or one carrier stage. Carry 3."],
        ["carrier", "Carrier", "Its turrets open in three stages."],
    ];
    info.pointer = Pointer::Mouse;
    info.sprites = concat!(
        include_str!("../../../assets/starrun/sprites.txt"),
        include_str!("../../../assets/starrun/pair.txt"),
        include_str!("../../../assets/starrun/campaign/foes.txt"),
        include_str!("../../../assets/starrun/campaign/kit.txt"),
        include_str!("../../../assets/starrun/campaign/bosses.txt"),
    );
    info.handles = super::sprites::ALL;
    info.sounds = include_str!("../../../assets/starrun/sounds.json");
    info.tuning = include_str!("../../../assets/starrun/tuning.json");
    info.kinds = include_str!("../../../assets/starrun/kinds.json");
    info.script = include_str!("../../../assets/starrun/stage.json");
    info.campaign = Some(CAMPAIGN);
    info.earlier_rules = &["fdf43be8574f026d"];
    info.seats = 2;
    info.work_limit = 3_000_000;
    info.state_version = 2;
    info
};
