//! The game's entry in the catalogue: its words, controls and assets.

use coinop::{Action, Control, Info, Pointer, palette};

pub const UP: Action = Action::new(0);
pub const LEFT: Action = Action::new(1);
pub const DOWN: Action = Action::new(2);
pub const RIGHT: Action = Action::new(3);
pub const FIRE: Action = Action::new(4);
pub const FIRE_STRONG: Action = Action::new(5);
pub const NUKE: Action = Action::new(6);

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
    info.sprites = include_str!("../../../assets/starrun/sprites.txt");
    info.handles = super::sprites::ALL;
    info.sounds = include_str!("../../../assets/starrun/sounds.json");
    info.tuning = include_str!("../../../assets/starrun/tuning.json");
    info.kinds = include_str!("../../../assets/starrun/kinds.json");
    info.script = include_str!("../../../assets/starrun/stage.json");
    info.seats = 2;
    info.state_version = 2;
    info
};
