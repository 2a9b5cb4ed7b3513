//! The game's entry in the catalogue: its words, controls and assets.

use coinop::{Action, Control, Info, palette};

pub const LEFT: Action = Action::new(0);
pub const RIGHT: Action = Action::new(1);
pub const FIRE: Action = Action::new(2);

const CONTROLS: &[Control] = &[
    Control::new(LEFT, "Left", &["ArrowLeft", "KeyA", "StickLeft", "PadLeft"]),
    Control::new(RIGHT, "Right", &["ArrowRight", "KeyD", "StickRight", "PadRight"]),
    Control::new(FIRE, "Fire", &["Space", "PadSouth"]),
];

pub const INFO: Info = {
    let mut info = Info::new("invaders", "Invaders");
    info.tagline = "Hold the line against the marching rack";
    info.goal = "Shoot the whole rack before it reaches the ground. Every kill makes it faster, and each wave is \
        worse than the last. Bunkers stop shots from either side, and are never repaired.";
    info.accent = palette::LEAF;
    info.controls = CONTROLS;
    info.legend = &[
        ["cannon", "Your cannon", "Three lives, and one more at 1,500."],
        ["shot", "Your shot", "Only one flies at a time, so aim."],
        ["seer", "Seer", "30 points."],
        ["snapper", "Snapper", "20 points."],
        ["brute", "Brute", "10 points."],
        ["bomb", "Bomb", "Costs a life. Step aside or take cover."],
        ["bunker", "Bunker piece", "The more cracks, the fewer hits are left."],
        ["ufo", "Saucer", "50 to 150 points. Some say more."],
    ];
    info.sprites = include_str!("../../../assets/invaders/sprites.txt");
    info.handles = super::sprites::ALL;
    info.sounds = include_str!("../../../assets/invaders/sounds.json");
    info.tuning = include_str!("../../../assets/invaders/tuning.json");
    info.kinds = include_str!("../../../assets/invaders/kinds.json");
    info.script = include_str!("../../../assets/invaders/stage.json");
    info.seats = 2;
    info.work_limit = 1_000_000;
    info.state_version = 2;
    info.any_key_starts = true;
    info
};
