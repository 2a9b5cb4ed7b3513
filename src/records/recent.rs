//! `recent.json`: how things were left. It is apart from the settings, which people edit and carry between machines.

use crate::game::{Difficulty, Mode, Teams};
use crate::json::Stored;
use crate::sim::Whole;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Recent {
    pub window: Option<Placement>,
    /// By game.
    pub choices: BTreeMap<String, Choices>,
    /// The one whose card was last opened.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub game: String,
    /// The address that was last joined, as it was typed.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub host: String,
}

impl Stored for Recent {
    const FORMAT: &'static str = "coinop-recent";
    const VERSION: u64 = 1;
}

/// Where a window is while it is neither maximised nor fullscreen.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Placement {
    /// In logical pixels, so that it looks as large on a screen of another density.
    pub size: [u32; 2],
    /// Its outer corner, in the desktop's pixels. Wayland doesn't say.
    pub position: Option<[i32; 2]>,
    pub maximised: bool,
}

/// What a game's title screen was set to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choices {
    #[serde(default)]
    pub mode: Mode,
    pub difficulty: Difficulty,
    pub rivals: Whole<0, 3>,
    #[serde(default)]
    pub teams: Teams,
    /// A built-in map's name, or a file's with its ending.
    pub map: Option<String>,
}

impl Default for Choices {
    fn default() -> Self {
        let difficulty = Difficulty::default();
        Self { mode: Mode::Classic, difficulty, rivals: Whole(1), teams: Teams::Apart, map: None }
    }
}
