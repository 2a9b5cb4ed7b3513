//! The game's entry in the catalogue: its words, controls and assets.

use super::field::BOARD;
use coinop::game::{Campaign, Twist};
use coinop::{Action, CANVAS, Control, Info, Pointer, Rect, palette};

/// It has no key: the cabinet holds it down while a stick or the arrows do the aiming.
pub const AIM_ASSIST: Action = Action::new(0);

const READOUTS: &[Rect] = &[Rect::new(0.0, BOARD, CANVAS.x, CANVAS.y - BOARD)];

const CONTROLS: &[Control] =
    &[Control::new(Action::CLICK, "Shoot", &["MouseLeft", "Enter", "Space", "PadSouth", "PadR2"])];

const STAGES: &[&str] = &[
    include_str!("../../../assets/ducks/campaign/stage-1.json"),
    include_str!("../../../assets/ducks/campaign/stage-2.json"),
    include_str!("../../../assets/ducks/campaign/stage-3.json"),
    include_str!("../../../assets/ducks/campaign/stage-4.json"),
    include_str!("../../../assets/ducks/campaign/stage-5.json"),
    include_str!("../../../assets/ducks/campaign/stage-6.json"),
    include_str!("../../../assets/ducks/campaign/stage-7.json"),
    include_str!("../../../assets/ducks/campaign/stage-8.json"),
    include_str!("../../../assets/ducks/campaign/stage-9.json"),
    include_str!("../../../assets/ducks/campaign/stage-10.json"),
];

const TWISTS: &[Twist] = &[
    Twist::new("Gale warning", "the wind blows all day", r#"{ "campaign": { "weather": { "wind": 70 } } }"#),
    Twist::new(
        "Night shoot",
        "it is dark, and you have a wide lantern",
        r#"{ "campaign": { "weather": { "dark": true }, "lantern": [130, 116, 100] } }"#,
    ),
    Twist::new(
        "Pea soup",
        "fog comes and goes, and birds fly slowly",
        r#"{ "campaign": { "weather": { "fog": true }, "pace": [0.6, 0.85, 1.05] } }"#,
    ),
    Twist::new(
        "Ducklings",
        "everything is small, and you have six bullets",
        r#"{ "campaign": { "scale": [1, 0.85, 0.75], "bullets": 6 } }"#,
    ),
    Twist::new(
        "High stakes",
        "two bullets, and streaks climb fast to x9",
        r#"{ "campaign": { "bullets": 2, "streak_step": 3, "top_multiplier": 9 } }"#,
    ),
];

const CAMPAIGN: Campaign = {
    let mut campaign = Campaign::new(
        include_str!("../../../assets/ducks/campaign/tuning.json"),
        include_str!("../../../assets/ducks/campaign/kinds.json"),
        STAGES,
    );
    campaign.goal = "See out the season. A miss costs one of five bullets, and a missed quota one of three chances. A shot \
        takes every target under it, and pairs and streaks multiply the points. Spare whatever wears a heart.";
    campaign.aim_assist = Some(AIM_ASSIST);
    campaign.twists = TWISTS;
    campaign.has_full_run = true;
    campaign.epilogue = "It was the best season that anyone could remember.\n\
        The hunter told the story all winter, and the birds grew with every telling.\n\
        He never did work out why the bag was so light. The dog had nothing to add.";
    campaign
};

pub const INFO: Info = {
    let mut info = Info::new("ducks", "Duck Shoot");
    info.tagline = "Five bullets. Make every shot count";
    info.goal = "Aim and shoot to bag each flock's quota. A hit scores 5 and costs nothing, but a miss costs one of \
        your five bullets for good. Fall short of a quota and the flock comes again. The hunt ends with your \
        last bullet, or your third missed quota.";
    info.accent = palette::AMBER;
    info.controls = CONTROLS;
    info.legend = &[
        ["mallard", "Mallard", "Flies straight. Every duck is worth 5."],
        ["shelduck", "Shelduck", "Swoops. Take it at the top or bottom of a dive."],
        ["harlequin", "Harlequin", "Darts. Wait for the glide between dashes."],
        ["mallard-hit", "Falling duck", "Another shot at it is neither hit nor miss."],
        ["bullet", "Bullet", "A miss costs one. They are never refilled."],
        ["tally", "The flock", "Fill the row up to the flag to move on."],
        ["badge", "Chance", "A missed quota costs one of three."],
        ["cursor", "Crosshair", "The shot lands here at once. No need to lead."],
    ];
    info.pointer = Pointer::Steered;
    info.readouts = READOUTS;
    info.sprites = concat!(
        include_str!("../../../assets/ducks/sprites.txt"),
        include_str!("../../../assets/ducks/dog.txt"),
        include_str!("../../../assets/ducks/campaign/targets.txt"),
        include_str!("../../../assets/ducks/campaign/bosses.txt"),
        include_str!("../../../assets/ducks/campaign/ending.txt"),
    );
    info.handles = super::sprites::ALL;
    info.sounds = include_str!("../../../assets/ducks/sounds.json");
    info.tuning = include_str!("../../../assets/ducks/tuning.json");
    info.kinds = include_str!("../../../assets/ducks/kinds.json");
    info.script = include_str!("../../../assets/ducks/stage.json");
    info.campaign = Some(CAMPAIGN);
    info.seats = 4;
    info.work_limit = 1_000_000;
    info.state_version = 2;
    info
};
