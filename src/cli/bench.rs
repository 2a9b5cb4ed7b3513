//! `coinop bench`.

use super::setup::{DEFAULT_SEED, Setup};
use super::{Failure, Files, Invocation, Outcome, flags, output};
use crate::assets::AssetLoader;
use crate::gpu::STRATEGIES;
use crate::lab;
use crate::records::Present;
use clap::value_parser;

#[derive(clap::Args)]
#[command(mut_group("Setup", |setup| setup.requires("scene")))]
pub struct Bench {
    /// Time this game's own frames, as the bot plays it, instead of a swarm's
    #[arg(long, value_name = "GAME", conflicts_with_all = ["sprites", "sprite_size", "effects", "one_by_one"])]
    scene: Option<String>,
    #[command(flatten)]
    setup: Setup,
    /// The moment of the game to start from
    #[arg(long, value_name = "S", default_value = "20", requires = "scene", value_parser = flags::seconds)]
    seconds: f64,
    /// How many sprites
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = value_parser!(u32).range(1..=lab::MOST_SPRITES.into()))]
    sprites: u32,
    /// How wide each is, in pixels
    #[arg(long, value_name = "PX", default_value_t = 16, value_parser = value_parser!(u32).range(1..=720))]
    sprite_size: u32,
    /// How many frames to measure, after ten to warm up
    #[arg(long, value_name = "F", default_value_t = 120, value_parser = value_parser!(u32).range(1..=1_000_000))]
    frames: u32,
    /// Present to a window instead of drawing off screen
    #[arg(long)]
    window: bool,
    /// Make one of the sprites a damaged one, so that the frame pays for that material
    #[arg(long)]
    effects: bool,
    /// Add the sprites one at a time, instead of all at once
    #[arg(long)]
    one_by_one: bool,
    /// How sprites reach the vertex shader
    #[arg(long, value_name = "NAME", default_value = STRATEGIES[0].name, value_parser = STRATEGIES.map(|strategy| strategy.name))]
    strategy: String,
}

impl Bench {
    pub fn files(&self) -> Files {
        self.setup.files()
    }

    pub fn run(self, invocation: &Invocation) -> Outcome {
        let strategy = STRATEGIES.into_iter().find(|strategy| strategy.name == self.strategy);
        let strategy = strategy.ok_or_else(|| Failure::Usage("there is no such strategy".into()))?;
        let (mut launch, mut settings) = (invocation.launch("Coinop bench"), invocation.bare_settings());
        settings.present = invocation.flags.present.unwrap_or(Present::Immediate);
        let workload = if let Some(game) = &self.scene {
            let run = self.setup.start(invocation.game(game)?, DEFAULT_SEED, invocation)?;
            let length = lab::Bench::ticks_for(self.frames);
            lab::Workload::Scene(
                lab::footage_of(run, flags::to_ticks(self.seconds), length, invocation.catalogue)?.into(),
            )
        } else {
            launch.loader = AssetLoader::new(&[], invocation.flags.assets.as_deref());
            let Self { sprites, sprite_size, effects, one_by_one, .. } = self;
            lab::Workload::swarm(&mut launch, sprites, sprite_size, effects, one_by_one)?
        };
        let bench = lab::Bench { workload, frames: self.frames, strategy };
        output::print(bench.run(launch, settings, self.window)?)
    }
}
