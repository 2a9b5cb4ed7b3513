//! `coinop bench`.

use super::{Failure, Invocation, Outcome, output};
use crate::assets::AssetLoader;
use crate::gpu::STRATEGIES;
use crate::lab;
use crate::records::Present;
use clap::value_parser;

#[derive(clap::Args)]
pub struct Bench {
    /// How many sprites
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = value_parser!(u32).range(1..=lab::Bench::MOST_SPRITES.into()))]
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
    /// Use the shader's effects path, as a frame with a damaged, flashing or clipped sprite does
    #[arg(long)]
    effects: bool,
    /// How sprites reach the vertex shader
    #[arg(long, value_name = "NAME", default_value = STRATEGIES[0].name, value_parser = STRATEGIES.map(|strategy| strategy.name))]
    strategy: String,
}

impl Bench {
    pub fn run(self, invocation: &Invocation) -> Outcome {
        let strategy = STRATEGIES.into_iter().find(|strategy| strategy.name == self.strategy);
        let strategy = strategy.ok_or_else(|| Failure::Usage("there is no such strategy".into()))?;
        let (mut launch, mut settings) = (invocation.launch("Coinop bench"), invocation.bare_settings());
        launch.loader = AssetLoader::new(&[], invocation.flags.assets.as_deref());
        settings.present = invocation.flags.present.unwrap_or(Present::Immediate);
        let bench = lab::Bench {
            sprites: self.sprites,
            sprite_size: self.sprite_size,
            frames: self.frames,
            effects: self.effects,
            strategy,
        };
        output::print(bench.run(launch, settings, self.window)?)
    }
}
