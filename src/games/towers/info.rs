//! The game's entry in the catalogue: its words, controls and assets.

use coinop::{Action, Control, Info, Pointer, palette};

/// These three follow the order of the menu.
pub const PICK: [Action; 4] = [Action::new(0), Action::new(1), Action::new(2), Action::new(3)];
pub const POWER: [Action; 4] = [Action::new(4), Action::new(5), Action::new(6), Action::new(7)];
pub const UPGRADE: [Action; 3] = [Action::new(8), Action::new(9), Action::new(10)];
pub const TARGETING: Action = Action::new(11);
pub const SELL: Action = Action::new(12);
pub const START: Action = Action::new(13);
pub const SPEED: Action = Action::new(14);

const CONTROLS: &[Control] = &[
    Control::new(Action::CLICK, "Build or select", &["MouseLeft", "Enter", "PadSouth"]),
    Control::new(Action::CANCEL, "Cancel", &["MouseRight", "PadEast"]),
    Control::new(PICK[0], "Gun", &["Digit1", "PadUp"]).group("Pick a tower"),
    Control::new(PICK[1], "Cannon", &["Digit2", "PadRight"]).group("Pick a tower"),
    Control::new(PICK[2], "Frost", &["Digit3", "PadDown"]).group("Pick a tower"),
    Control::new(PICK[3], "Rail", &["Digit4", "PadLeft"]).group("Pick a tower"),
    Control::new(POWER[0], "Slow time", &["KeyQ", "PadL2"]).group("Power-ups"),
    Control::new(POWER[1], "Double money", &["KeyW", "PadL1"]).group("Power-ups"),
    Control::new(POWER[2], "Fireball", &["KeyE", "PadR1"]).group("Power-ups"),
    Control::new(POWER[3], "Rapid fire", &["KeyR", "PadR2"]).group("Power-ups"),
    Control::new(UPGRADE[0], "Upgrade range", &["KeyZ"]).group("Upgrades"),
    Control::new(UPGRADE[1], "Upgrade power", &["KeyX"]).group("Upgrades"),
    Control::new(UPGRADE[2], "Upgrade speed", &["KeyC"]).group("Upgrades"),
    Control::new(TARGETING, "Targeting", &["KeyT", "PadR3"]),
    Control::new(SELL, "Sell", &["KeyV"]),
    Control::new(START, "Start round", &["Space", "PadNorth"]),
    Control::new(SPEED, "Game speed", &["Tab", "PadWest"]),
];

pub const INFO: Info = {
    let mut info = Info::new("towers", "Tower Line");
    info.tagline = "Eight rounds, one road, one gate to keep";
    info.goal = "Mobs follow the road to your gate. Pick a tower from the menu and click a tile beside the road, \
        then click the tower to upgrade it. Outlast the timer in all eight rounds to win. No one kind of \
        tower stops everything.";
    info.accent = palette::AMBER;
    info.controls = CONTROLS;
    info.legend = &[
        ["gun", "Gun", "Cheap and quick, but weak against armour."],
        ["cannon", "Cannon", "Its shells hit a whole crowd."],
        ["frost", "Frost", "Slows mobs, so other towers get more shots."],
        ["rail", "Rail", "Long range, and ignores armour."],
        ["imp", "Imp", "The regular mob. It comes in threes."],
        ["tank", "Tank", "Its armour takes something off every hit."],
        ["runner", "Runner", "Frail, and very fast."],
        ["swarm", "Swarm", "Too many to shoot one by one."],
        ["boss", "Warlord", "Leads round 8. It must not get through."],
        ["keep", "Your gate", "Each mob that reaches it costs you health."],
        ["power-up", "Power-ups", "Each lasts 5 s. Choose your moment."],
        ["coin", "Money", "Comes with time, and from kills."],
    ];
    info.pointer = Pointer::Steered;
    info.sprites = include_str!("../../../assets/towers/sprites.txt");
    info.handles = super::sprites::ALL;
    info.sounds = include_str!("../../../assets/towers/sounds.json");
    info.tuning = include_str!("../../../assets/towers/tuning.json");
    info.kinds = include_str!("../../../assets/towers/kinds.json");
    info.script = include_str!("../../../assets/towers/stage.json");
    info.seats = 4;
    info.state_version = 2;
    info.maps = &[
        ("Meadow", Some(include_str!("../../../assets/towers/maps/meadow.tmj"))),
        ("Crossroads", Some(include_str!("../../../assets/towers/maps/crossroads.tmj"))),
        ("Cold Pass", Some(include_str!("../../../assets/towers/maps/cold-pass.tmx"))),
        ("Random", None),
    ];
    info.map_endings = &["tmj", "json", "tmx"];
    info.plays_on = true;
    info
};
