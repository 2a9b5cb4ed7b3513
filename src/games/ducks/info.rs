//! The game's entry in the catalogue: its words, controls and assets.

use super::field::BOARD;
use coinop::{Action, CANVAS, Control, Info, Pointer, Rect, palette};

const READOUTS: &[Rect] = &[Rect::new(0.0, BOARD, CANVAS.x, CANVAS.y - BOARD)];

const CONTROLS: &[Control] =
    &[Control::new(Action::CLICK, "Shoot", &["MouseLeft", "Enter", "Space", "PadSouth", "PadR2"])];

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
    info.sprites = include_str!("../../../assets/ducks/sprites.txt");
    info.handles = super::sprites::ALL;
    info.sounds = include_str!("../../../assets/ducks/sounds.json");
    info.tuning = include_str!("../../../assets/ducks/tuning.json");
    info.kinds = include_str!("../../../assets/ducks/kinds.json");
    info.script = include_str!("../../../assets/ducks/stage.json");
    info.seats = 4;
    info.work_limit = 500_000;
    info.state_version = 2;
    info
};
