//! The game's entry in the catalogue: its words, controls and assets.

use coinop::game::{Campaign, Twist};
use coinop::{Action, Control, Info, Pointer, palette};

/// These three follow the order of the menu.
pub const PICK: [Action; 6] =
    [Action::new(0), Action::new(1), Action::new(2), Action::new(3), Action::new(15), Action::new(16)];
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
    Control::new(UPGRADE[0], "Upgrade range", &["KeyZ", "PadL3"]).group("Upgrades").yielding(),
    Control::new(UPGRADE[1], "Upgrade power", &["KeyX"]).group("Upgrades"),
    Control::new(UPGRADE[2], "Upgrade speed", &["KeyC"]).group("Upgrades"),
    Control::new(TARGETING, "Targeting", &["KeyT", "PadR3"]),
    Control::new(SELL, "Sell", &["KeyV"]),
    Control::new(START, "Start round", &["Space", "PadNorth"]).group("Start, speed"),
    Control::new(SPEED, "Game speed", &["Tab", "PadWest"]).group("Start, speed"),
];

const CAMPAIGN_CONTROLS: &[Control] = &[
    Control::new(PICK[4], "Coil", &["Digit5"]).group("Pick a tower").yielding(),
    Control::new(PICK[5], "Beacon", &["Digit6"]).group("Pick a tower").yielding(),
];

const STAGES: &[&str] = &[
    include_str!("../../../assets/towers/campaign/stage-1.json"),
    include_str!("../../../assets/towers/campaign/stage-2.json"),
    include_str!("../../../assets/towers/campaign/stage-3.json"),
    include_str!("../../../assets/towers/campaign/stage-4.json"),
    include_str!("../../../assets/towers/campaign/stage-5.json"),
    include_str!("../../../assets/towers/campaign/stage-6.json"),
    include_str!("../../../assets/towers/campaign/stage-7.json"),
    include_str!("../../../assets/towers/campaign/stage-8.json"),
    include_str!("../../../assets/towers/campaign/stage-9.json"),
    include_str!("../../../assets/towers/campaign/stage-10.json"),
];

const MAPS: &[(&str, &str)] = &[
    ("stage-1.tmx", include_str!("../../../assets/towers/campaign/stage-1.tmx")),
    ("stage-2.tmx", include_str!("../../../assets/towers/campaign/stage-2.tmx")),
    ("stage-3.tmx", include_str!("../../../assets/towers/campaign/stage-3.tmx")),
    ("stage-4.tmx", include_str!("../../../assets/towers/campaign/stage-4.tmx")),
    ("stage-5.tmx", include_str!("../../../assets/towers/campaign/stage-5.tmx")),
    ("stage-6.tmx", include_str!("../../../assets/towers/campaign/stage-6.tmx")),
    ("stage-7.tmx", include_str!("../../../assets/towers/campaign/stage-7.tmx")),
    ("stage-8.tmx", include_str!("../../../assets/towers/campaign/stage-8.tmx")),
    ("stage-9.tmx", include_str!("../../../assets/towers/campaign/stage-9.tmx")),
    ("stage-10.tmx", include_str!("../../../assets/towers/campaign/stage-10.tmx")),
];

const TWISTS: &[Twist] = &[
    Twist::new(
        "Stampede",
        "monsters are frailer, and half as fast again",
        r#"{ "campaign": { "pace": 1.5, "toughness": 0.6 } }"#,
    ),
    Twist::new(
        "War chest",
        "three times the money to start with, and no wages",
        r#"{ "campaign": { "money": 3, "wage": 0 } }"#,
    ),
    Twist::new(
        "Glass gate",
        "monsters are frailer, and the gate has 20 health",
        r#"{ "health_points": 150, "campaign": { "gate": 20, "toughness": 0.75 } }"#,
    ),
    Twist::new(
        "Fire sale",
        "power-ups are cheap and soon ready again",
        r#"{
            "slow": { "price": 5, "cooldown": 6 }, "fireball": { "price": 15, "cooldown": 6 },
            "rapid": { "price": 10, "cooldown": 6 }, "campaign": { "toughness": 1.1 }
        }"#,
    ),
    Twist::new(
        "No rest",
        "breaks are short, and early calls pay triple",
        r#"{ "break_time": 9, "campaign": { "call_money": 6, "call_points": 75, "toughness": 0.9 } }"#,
    ),
];

const CAMPAIGN: Campaign = {
    let mut campaign = Campaign::new(
        include_str!("../../../assets/towers/campaign/tuning.json"),
        include_str!("../../../assets/towers/campaign/kinds.json"),
        STAGES,
    );
    campaign.goal = "Hold the gate through every round of each map. Upgrade a tower to three stars, and it can \
        specialise in one of two ways. Calling a round early pays, and so do the health and money that you have left.";
    campaign.maps = MAPS;
    campaign.controls = CAMPAIGN_CONTROLS;
    campaign.twists = TWISTS;
    campaign.has_endless = true;
    campaign.epilogue = "The last portal shut with a sound like a cork.\n\
        That left four hundred imps on the wrong side of it, with nowhere to march but the way they knew.\n\
        So the gatekeeper sighed, put the kettle on, and for the first time in his life opened the gate.";
    campaign
};

pub const INFO: Info = {
    let mut info = Info::new("towers", "Tower Line");
    info.tagline = "A road full of monsters, and one gate to keep";
    info.goal = "Monsters follow the road to your gate. Pick a tower from the menu and click a tile beside the road, \
        then click the tower to upgrade it. Outlast the timer in all eight rounds to win. No one kind of \
        tower stops everything.";
    info.accent = palette::AMBER;
    info.controls = CONTROLS;
    info.legend = &[
        ["gun", "Gun", "Cheap and quick, but weak against armour."],
        ["cannon", "Cannon", "Its shells hit a whole crowd."],
        ["frost", "Frost", "Slows monsters, so other towers get more shots."],
        ["rail", "Rail", "Long range, and ignores armour."],
        ["imp", "Imp", "The regular monster. It comes in threes."],
        ["tank", "Tank", "Its armour weakens every hit."],
        ["runner", "Runner", "Frail, and very fast."],
        ["swarm", "Swarm", "Too many to shoot one by one."],
        ["boss", "Warlord", "Leads round 8. It batters the gate until it dies."],
        ["keep", "Your gate", "Each monster that reaches it costs you health."],
        ["power-up", "Power-ups", "Each lasts 5 s. Choose your moment."],
        ["coin", "Money", "Comes from kills, and as rounds go by."],
    ];
    info.pointer = Pointer::Steered;
    info.sprites = concat!(
        include_str!("../../../assets/towers/sprites.txt"),
        include_str!("../../../assets/towers/campaign/mobs.txt"),
        include_str!("../../../assets/towers/campaign/towers.txt"),
        include_str!("../../../assets/towers/campaign/bosses.txt"),
        include_str!("../../../assets/towers/campaign/land.txt"),
        include_str!("../../../assets/towers/campaign/ending.txt"),
    );
    info.handles = super::sprites::ALL;
    info.sounds = include_str!("../../../assets/towers/sounds.json");
    info.tuning = include_str!("../../../assets/towers/tuning.json");
    info.kinds = include_str!("../../../assets/towers/kinds.json");
    info.script = include_str!("../../../assets/towers/stage.json");
    info.campaign = Some(CAMPAIGN);
    info.has_debrief = true;
    info.earlier_rules = &["929e28b0c8ead80c"];
    info.work_limit = 4_000_000;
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
