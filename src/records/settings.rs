//! What a player can choose. Any key of `settings.json` may be left out.

use super::Initials;
use crate::game::{Binding, Cartridge, Control, Info};
use crate::json::Stored;
use crate::sim::Whole;
use serde::{Deserialize, Deserializer, Serialize};
use std::collections::BTreeMap;
use std::path::PathBuf;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub music_volume: Whole<0, 100>,
    pub effects_volume: Whole<0, 100>,
    pub muted: bool,
    pub fullscreen: bool,
    pub whole_number_scaling: bool,
    pub present: Present,
    #[serde(deserialize_with = "zero_as_none")]
    pub fps_cap: Option<Whole<1, 10_000>>,
    /// The display has G-Sync or FreeSync, so frames are held just under its top rate.
    pub variable_refresh: bool,
    /// `off`, or a chain of built-in effects and files, with commas between them.
    pub post: String,
    /// The parameters of effects and materials, by `OWNER.NAME`.
    pub post_params: BTreeMap<String, f64>,
    pub shake: bool,
    pub flashes: bool,
    pub rumble: bool,
    /// Per cent, like the two below.
    pub game_speed: Whole<50, 100>,
    pub stick_dead_zone: Whole<0, 90>,
    pub pointer_speed: Whole<25, 300>,
    pub open_all_stages: bool,
    pub auto_spend: bool,
    pub shared_folder: Option<String>,
    /// What the end screen offers first.
    pub initials: Initials,
    pub bindings: Bindings,
    #[serde(flatten)]
    unknown: BTreeMap<String, serde_json::Value>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            music_volume: Whole(70),
            effects_volume: Whole(80),
            muted: false,
            fullscreen: false,
            whole_number_scaling: false,
            present: Present::Vsync,
            fps_cap: None,
            variable_refresh: false,
            post: "off".into(),
            post_params: BTreeMap::new(),
            shake: true,
            flashes: true,
            rumble: true,
            game_speed: Whole(100),
            stick_dead_zone: Whole(25),
            pointer_speed: Whole(100),
            open_all_stages: false,
            auto_spend: false,
            shared_folder: None,
            initials: Initials::default(),
            bindings: Bindings::default(),
            unknown: BTreeMap::new(),
        }
    }
}

/// As `--fps-cap` has it.
fn zero_as_none<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Whole<1, 10_000>>, D::Error> {
    let cap = Option::<Whole<0, 10_000>>::deserialize(deserializer)?;
    Ok(cap.and_then(|Whole(cap)| (cap > 0).then_some(Whole(cap))))
}

impl Stored for Settings {
    const FORMAT: &'static str = "coinop-settings";
    const VERSION: u64 = 1;
    const FOR_PEOPLE: bool = true;
}

impl Settings {
    pub fn shared_folder(&self) -> Option<PathBuf> {
        self.shared_folder.as_deref().filter(|typed| !typed.is_empty()).map(crate::store::expand_home)
    }

    /// Names everything that has no effect.
    pub(super) fn review(&self, catalogue: &[Cartridge]) -> Vec<String> {
        let mut warnings: Vec<_> =
            self.unknown.keys().map(|key| format!("unknown key \"{key}\" is ignored")).collect();
        for (game, controls) in &self.bindings.by_game {
            let known = catalogue.iter().find(|known| known.info.id == game);
            for (name, bindings) in controls {
                if !known.is_some_and(|known| known.info.bindable().any(|control| control.name == name)) {
                    warnings.push(format!("unknown key \"bindings.{game}.{name}\" is ignored"));
                }
                let misspelt = bindings.iter().filter(|binding| !binding.is_valid()).map(Binding::spelling);
                warnings.extend(
                    misspelt.map(|trigger| {
                        format!("bindings.{game}.{name}: there is no key called \"{trigger}\"")
                    }),
                );
            }
        }
        warnings
    }
}

/// How finished frames reach the display.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Present {
    /// Wait for the display: no tearing.
    Vsync,
    /// Draw freely, and show the newest whole frame.
    Mailbox,
    /// Show each frame at once: the least lag, with tearing.
    Immediate,
}

impl Present {
    pub(crate) const ALL: [Self; 3] = [Self::Vsync, Self::Mailbox, Self::Immediate];

    pub(crate) fn name(self) -> &'static str {
        ["vsync", "mailbox", "immediate"][self as usize]
    }
}

/// The controls that have been rebound: by game, then by control.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Bindings {
    by_game: BTreeMap<String, BTreeMap<String, Vec<Binding>>>,
}

impl Bindings {
    pub fn of(&self, game: &Info, control: &Control) -> Vec<Binding> {
        let defaults = control.triggers.iter().copied().map(Binding::from);
        let rebound = self.by_game.get(game.id);
        let is_free = |binding: &Binding| {
            let mut others = game.bindable().filter_map(|other| rebound?.get(other.name));
            let mut own = game.controls.iter().filter(|own| !own.yields);
            !others.any(|taken| taken.contains(binding))
                && !own.any(|own| self.of(game, own).contains(binding))
        };
        match rebound.and_then(|controls| controls.get(control.name)) {
            Some(rebound) => rebound.clone(),
            None if control.yields => defaults.filter(is_free).collect(),
            None => defaults.collect(),
        }
    }

    pub fn set(&mut self, game: &str, control: &Control, bindings: Vec<Binding>) {
        self.by_game.entry(game.to_owned()).or_default().insert(control.name.to_owned(), bindings);
    }

    pub fn reset(&mut self, game: &str) {
        self.by_game.remove(game);
    }
}
