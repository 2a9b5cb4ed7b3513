//! `coinop bench`.

use super::setup::{DEFAULT_SEED, Setup};
use super::{Files, Invocation, Outcome, flags, output};
use crate::assets::AssetLoader;
use crate::gpu::STRATEGIES;
use crate::lab;
use crate::records::Present;
use crate::store::printable;
use clap::builder::PossibleValuesParser;
use clap::value_parser;
use serde_json::Value;

const ALL: &str = "all";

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
    /// How sprites reach the vertex shader; `all` runs each on the same frames, and prints a table
    #[arg(long, value_name = "NAME", default_value = STRATEGIES[0].name, value_parser = strategy_names())]
    strategy: String,
    /// One JSON object for each strategy, instead of that table
    #[arg(long)]
    json: bool,
}

impl Bench {
    pub fn files(&self) -> Files {
        self.setup.files()
    }

    pub fn run(self, invocation: &Invocation) -> Outcome {
        let is_all = self.strategy == ALL;
        let strategies = STRATEGIES.into_iter().filter(|strategy| is_all || strategy.name == self.strategy);
        let (mut launch, mut settings) = (invocation.launch("Coinop bench"), invocation.bare_settings());
        settings.present = invocation.flags.present.unwrap_or(Present::Immediate);
        let workload = if let Some(game) = &self.scene {
            let run = self.setup.start(invocation.game(game)?, DEFAULT_SEED, invocation)?;
            let (from, length) = (flags::to_ticks(self.seconds), lab::Bench::ticks_for(self.frames));
            lab::Workload::Scene {
                footage: lab::footage_of(run, from, length, invocation.catalogue)?.into(),
                from,
            }
        } else {
            launch.loader = AssetLoader::new(&[], invocation.flags.assets.as_deref());
            let Self { sprites, sprite_size, effects, one_by_one, .. } = self;
            lab::Workload::swarm(&mut launch, sprites, sprite_size, effects, one_by_one)?
        };
        let bench = lab::Bench { workload, frames: self.frames, strategies: strategies.collect() };
        let reports = bench.run(launch, settings, self.window)?;
        if is_all && !self.json {
            table(&reports).iter().try_for_each(|line| output::print(printable(line)))
        } else {
            reports.iter().try_for_each(output::print)
        }
    }
}

fn strategy_names() -> PossibleValuesParser {
    PossibleValuesParser::new(STRATEGIES.map(|strategy| strategy.name).into_iter().chain([ALL]))
}

/// A heading, the field under it, and its decimal places.
const COLUMNS: [(&str, &str, usize); 6] = [
    ("Frame ms", "frame_ms_p50", 2),
    ("p99 ms", "frame_ms_p99", 2),
    ("CPU ms", "cpu_ms_p50", 3),
    ("GPU ms", "gpu_ms_p50", 2),
    ("Bytes a sprite", "bytes_per_sprite", 0),
    ("Draws", "draws", 0),
];

fn table(reports: &[Value]) -> Vec<String> {
    let text = |report: &Value, field: &str| report[field].as_str().unwrap_or_default().to_owned();
    let widest = STRATEGIES.iter().fold("Strategy".len(), |widest, strategy| widest.max(strategy.name.len()));
    let row = |name: &str, cells: [String; COLUMNS.len()]| {
        let padded =
            |(cell, (heading, ..)): (String, (&str, _, _))| format!("  {cell:>0$}", heading.len().max(8));
        format!("{name:widest$}{}", cells.into_iter().zip(COLUMNS).map(padded).collect::<String>())
    };
    let caption = reports.iter().find(|report| report["error"].is_null()).map(|ran| {
        let [scene, adapter] = ["scene", "adapter"].map(|field| text(ran, field));
        format!("{scene}, {} sprites, medians of {} frames, on {adapter}", ran["sprites"], ran["frames"])
    });
    let rows = reports.iter().map(|report| {
        let figure = |(_, field, places): (_, &str, usize)| {
            report[field].as_f64().map_or("?".into(), |figure| format!("{figure:.places$}"))
        };
        match report["error"].as_str() {
            Some(error) => format!("{:widest$}  not run: {error}", text(report, "strategy")),
            None => row(&text(report, "strategy"), COLUMNS.map(figure)),
        }
    });
    caption
        .into_iter()
        .chain([row("Strategy", COLUMNS.map(|(heading, ..)| heading.into()))])
        .chain(rows)
        .collect()
}
