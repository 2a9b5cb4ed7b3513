//! The flags that every subcommand takes.

use super::{Failure, Files, Outcome, post};
use crate::assets::AssetLoader;
use crate::game::Cartridge;
use crate::platform::Launch;
use crate::records::{Present, Records, Settings, Storage};
use crate::shader::{Chain, Values};
use crate::sim::{CANVAS, Whole};
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(next_help_heading = "Options for every command")]
pub struct Flags {
    /// Keep settings, scores, saves and replays here
    #[arg(long, global = true, env = "COINOP_DATA_DIR", value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Use the sprites, shaders and tuning found here, and reload them as they change
    #[arg(long, global = true, value_name = "DIR")]
    pub assets: Option<PathBuf>,
    /// Share scores through this folder
    #[arg(long, global = true, value_name = "DIR")]
    shared_scores: Option<String>,
    /// The size of the window or picture, in pixels
    #[arg(long, global = true, value_name = "WxH", value_parser = size)]
    pub size: Option<[u32; 2]>,
    /// Fill the screen
    #[arg(long, global = true)]
    fullscreen: bool,
    /// How frames reach the display
    #[arg(long, global = true, value_name = "MODE")]
    pub present: Option<Present>,
    /// The most frames a second, or 0 for no cap
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u32).range(0..=10_000))]
    fps_cap: Option<u32>,
    /// Hold the rate just under the display's, for G-Sync or FreeSync
    #[arg(long, global = true)]
    variable_refresh: bool,
    /// A chain of effects: built-in ones such as crt and bloom, .wgsl files and Shadertoy-style .glsl files
    #[arg(long, global = true, value_name = "A,B,…")]
    post: Option<String>,
    /// Set a parameter of an effect or a material. It may be repeated
    #[arg(long, global = true, value_name = "NAME=VALUE", value_parser = post::assignment)]
    post_param: Vec<(String, String)>,
    /// Where a host listens. Port 0 takes a free one [default: 0.0.0.0:47240]
    #[arg(long, global = true, value_name = "ADDRESS:PORT")]
    pub bind: Option<std::net::SocketAddr>,
    /// Play no sound
    #[arg(long, global = true)]
    mute: bool,
    /// Write a line of JSON for each frame
    #[arg(long, global = true, value_name = "FILE")]
    trace: Option<PathBuf>,
}

fn size(text: &str) -> Result<[u32; 2], String> {
    const LONGEST_SIDE: u32 = Launch::LONGEST_SIDE;
    let side = |side: &str| side.trim().parse().ok().filter(|side| (1..=LONGEST_SIDE).contains(side));
    let size =
        text.split_once(['x', 'X', '×']).and_then(|(width, height)| Some([side(width)?, side(height)?]));
    size.ok_or(format!("expected a size like 1280x720, with sides from 1 to {LONGEST_SIDE}"))
}

/// Reads a number of seconds.
pub fn seconds(text: &str) -> Result<f64, String> {
    const MOST: f64 = 10_000_000.0;
    text.parse()
        .ok()
        .filter(|seconds| (0.0..=MOST).contains(seconds))
        .ok_or(format!("expected seconds from 0 to {MOST}"))
}

pub fn to_ticks(seconds: f64) -> crate::sim::Tick {
    (seconds * f64::from(crate::sim::TICKS_PER_SECOND)).round() as crate::sim::Tick
}

/// One launch of the program.
pub struct Invocation<'a> {
    pub flags: Flags,
    pub catalogue: &'a [Cartridge],
    pub started: std::time::Instant,
    /// What `--post-param` sets, once [`Self::read_params`] has looked its names up.
    pub params: Values,
}

impl Invocation<'_> {
    /// Refuses at once the flags that could only be mistakes.
    pub fn check(&self) -> Outcome {
        if let Some(folder) = self.flags.assets.as_ref().filter(|folder| !folder.is_dir()) {
            return Err(
                format!("{}: no such folder. `coinop assets export` makes one", folder.display()).into()
            );
        }
        post::check(&self.chain())
    }

    fn chain(&self) -> Chain {
        self.flags.post.as_deref().map(Chain::parse).unwrap_or_default()
    }

    /// Without `--post`, the names are those of the effects in the settings, if the command `follows_settings`.
    pub fn read_params(&mut self, follows_settings: bool) -> Outcome {
        if self.flags.post_param.is_empty() {
            return Ok(());
        }
        let mut settings = if follows_settings { self.stored_settings() } else { Settings::default() };
        self.override_settings(&mut settings);
        let mut loader = self.launch("").loader;
        loader.post = settings.post;
        self.params = post::values(&self.flags.post_param, loader)?;
        Ok(())
    }

    /// Adds those that any command may read or write.
    pub fn add_files(&self, files: Files) -> Files {
        let assets = self.flags.assets.iter().flat_map(|folder| crate::assets::files_in(folder));
        files
            .reads("the --post effect", self.chain().files().filter(|file| file.exists()))
            .reads("in --assets", assets.filter(|path| crate::assets::is_asset(path)))
            .reads("the settings", self.storage().path("settings.json"))
            .writes("--trace", &self.flags.trace)
    }

    pub fn game(&self, id: &str) -> Result<&Cartridge, Failure> {
        self.catalogue.iter().find(|game| game.info.id == id).ok_or_else(|| {
            let ids: Vec<_> = self.catalogue.iter().map(|game| game.info.id).collect();
            Failure::Usage(format!("there is no game called '{id}'. The games are {}", ids.join(", ")))
        })
    }

    pub fn storage(&self) -> Storage {
        Storage::at(self.flags.data_dir.as_deref())
    }

    pub fn records(&self, storage: Storage) -> Records {
        Records::open(storage, self.catalogue, |settings| self.override_settings(settings))
    }

    /// As their file has them. It is left as it is, whatever is wrong with it.
    pub fn stored_settings(&self) -> Settings {
        Storage { read_only: true, ..self.storage() }.settings(self.catalogue, &mut Vec::new())
    }

    /// The defaults and the flags, for tools whose results mustn't depend on what a player once chose.
    pub fn bare_settings(&self) -> Settings {
        let mut settings = Settings::default();
        self.override_settings(&mut settings);
        settings
    }

    pub fn override_settings(&self, settings: &mut Settings) {
        let flags = &self.flags;
        // A size asks for a window.
        settings.fullscreen = flags.fullscreen || (settings.fullscreen && flags.size.is_none());
        settings.muted |= flags.mute;
        settings.variable_refresh |= flags.variable_refresh;
        settings.present = flags.present.unwrap_or(settings.present);
        settings.fps_cap = flags.fps_cap.map_or(settings.fps_cap, |cap| (cap > 0).then_some(Whole(cap)));
        settings.shared_folder = flags.shared_scores.clone().or(settings.shared_folder.take());
        flags.post.iter().for_each(|post| settings.post.clone_from(post));
        settings.post_params.extend(self.params.clone());
    }

    pub fn launch(&self, title: &str) -> Launch {
        Launch {
            title: title.to_owned(),
            size: self.flags.size,
            canvas: CANVAS,
            trace: self.flags.trace.clone(),
            started: self.started,
            loader: AssetLoader::new(self.catalogue, self.flags.assets.as_deref()),
        }
    }
}
