//! The game's entry in the catalogue: its words, controls and assets.

use coinop::game::{Campaign, Twist};
use coinop::{Action, Control, Info, palette};

pub const LEFT: Action = Action::new(0);
pub const RIGHT: Action = Action::new(1);
pub const FIRE: Action = Action::new(2);

const CONTROLS: &[Control] = &[
    Control::new(LEFT, "Left", &["ArrowLeft", "KeyA", "StickLeft", "PadLeft"]),
    Control::new(RIGHT, "Right", &["ArrowRight", "KeyD", "StickRight", "PadRight"]),
    Control::new(FIRE, "Fire", &["Space", "PadSouth"]),
];

const STAGES: &[&str] = &[
    include_str!("../../../assets/invaders/campaign/stage-1.json"),
    include_str!("../../../assets/invaders/campaign/stage-2.json"),
    include_str!("../../../assets/invaders/campaign/stage-3.json"),
    include_str!("../../../assets/invaders/campaign/stage-4.json"),
    include_str!("../../../assets/invaders/campaign/stage-5.json"),
    include_str!("../../../assets/invaders/campaign/stage-6.json"),
];

const TWISTS: &[Twist] = &[
    Twist::new(
        "Thin ice",
        "one life fewer, and a chain is slower to break",
        r#"{ "campaign": { "lives": [6, 2, 2], "chain_seconds": 3 } }"#,
    ),
    Twist::new(
        "Arsenal",
        "weapons last three times as long, and the enemy is busier",
        r#"{ "campaign": { "weapon_seconds": 30, "rate": [0.45, 1.3, 1.7] } }"#,
    ),
    Twist::new(
        "Paper walls",
        "any hit destroys a piece of a bunker",
        r#"{ "campaign": { "piece_health": 1 } }"#,
    ),
    Twist::new(
        "Old school",
        "one shot in the air at a time, but a fast one",
        r#"{ "shot_speed": 800, "campaign": { "shots_in_air": 1 } }"#,
    ),
    Twist::new(
        "Rush hour",
        "you drive faster, and so do their shots",
        r#"{ "cannon_speed": 270, "campaign": { "speed": [0.85, 1.3, 1.5] } }"#,
    ),
];

const CAMPAIGN: Campaign = {
    let mut campaign = Campaign::new(
        include_str!("../../../assets/invaders/campaign/tuning.json"),
        include_str!("../../../assets/invaders/campaign/kinds.json"),
        STAGES,
    );
    campaign.goal = "Fight from the harbour up to the mothership: waves and then a boss in each place. Two of your \
        shots fly at once, and they do your own bunkers no harm. A red line shows where a blow will fall, and a \
        boss is hurt only in its golden core.";
    campaign.twists = TWISTS;
    campaign.has_full_run = true;
    campaign.epilogue = "She hung over the harbour for so long that the children drew her into every sky.\n\
        It took her one morning to come down.\n\
        The ferries are running again. On the quay stands a small, scorched cannon, and nobody will hear of moving it.";
    campaign
};

pub const INFO: Info = {
    let mut info = Info::new("invaders", "Invaders");
    info.tagline = "Hold the line as the invaders march down";
    info.goal = "Shoot every invader before they reach the ground. Each kill speeds the rest up, and each wave is \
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
        ["bunker-whole", "Bunker", "The more cracks a piece has, the fewer hits are left."],
        ["ufo", "Saucer", "50 to 150 points. Some say more."],
    ];
    info.sprites = concat!(
        include_str!("../../../assets/invaders/sprites.txt"),
        include_str!("../../../assets/invaders/campaign/aliens.txt"),
        include_str!("../../../assets/invaders/campaign/bosses.txt"),
    );
    info.handles = super::sprites::ALL;
    info.sounds = include_str!("../../../assets/invaders/sounds.json");
    info.tuning = include_str!("../../../assets/invaders/tuning.json");
    info.kinds = include_str!("../../../assets/invaders/kinds.json");
    info.script = include_str!("../../../assets/invaders/stage.json");
    info.campaign = Some(CAMPAIGN);
    info.seats = 2;
    info.work_limit = 2_000_000;
    info.state_version = 2;
    info.any_key_starts = true;
    info
};
