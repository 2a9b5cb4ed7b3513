//! `coinop sim`.

use super::setup::{DEFAULT_SEED, Setup};
use super::{Files, Invocation, Outcome, flags, output};
use crate::json::Stored;
use crate::run::{Player, Practice, Save};
use crate::store;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Sim {
    /// invaders, starrun, ducks, towers or planets
    game: String,
    #[command(flatten)]
    setup: Setup,
    /// Who plays [default: bot, or the player in the resumed save]
    #[arg(long)]
    player: Option<Who>,
    /// Stop when the run's clock reads this
    #[arg(long, value_name = "S", default_value = "900", value_parser = flags::seconds)]
    seconds: f64,
    /// Write the replay here
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Write a save here
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Go on from this save, which brings its own setup
    #[arg(long, value_name = "FILE")]
    resume: Option<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Who {
    Bot,
    Random,
    Idle,
}

impl Sim {
    pub fn files(&self) -> Files {
        self.setup
            .files()
            .reads("--resume", &self.resume)
            .writes("--record", &self.record)
            .writes("--save", &self.save)
    }

    pub fn run(self, invocation: &Invocation) -> Outcome {
        let game = invocation.game(&self.game)?;
        let assets = invocation.flags.assets.as_deref();
        output::warn_all(Vec::from_iter(
            assets.and_then(|folder| crate::assets::wrong_level(folder, invocation.catalogue)),
        ));
        let (mut run, saved_player) = match &self.resume {
            None => (self.setup.start(game, DEFAULT_SEED, invocation)?, None),
            Some(file) => {
                let save: Save = crate::records::read_file(file)?;
                (save.resume_as(game).map_err(|cause| format!("{}: {cause}", file.display()))?, save.player())
            }
        };
        let mut player = match (self.player, saved_player) {
            (None, Some(saved)) | (Some(Who::Random), Some(saved @ Player::Random(_))) => saved,
            (Some(Who::Random), _) => Player::random(run.header.setup.seed),
            (Some(Who::Idle), _) => Player::Idle,
            (Some(Who::Bot) | None, _) => Player::Bot,
        };
        run.header.practice.insert(Practice::Bot);
        player.play(&mut run, flags::to_ticks(self.seconds));
        if let Some(file) = &self.record {
            store::write(file, run.replay().to_json().as_bytes())?;
        }
        if let Some(file) = &self.save {
            store::write(file, Save::of(&run, Some(&player)).to_json().as_bytes())?;
        }
        output::print_result(&run.header, &run.state)
    }
}
