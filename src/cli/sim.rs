//! `coinop sim`.

use super::setup::{DEFAULT_SEED, Setup};
use super::{Files, Invocation, Outcome, flags, output};
use crate::game::Skill;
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
pub enum Who {
    Bot,
    Regular,
    Novice,
    Random,
    Idle,
}

impl Who {
    pub fn player(self, seed: u64) -> Player {
        match self {
            Self::Bot => Player::Bot,
            Self::Regular => Player::model(Skill::Regular),
            Self::Novice => Player::model(Skill::Novice),
            Self::Random => Player::random(seed),
            Self::Idle => Player::Idle,
        }
    }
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
            (None, Some(saved))
            | (Some(Who::Random), Some(saved @ Player::Random(_)))
            | (Some(Who::Regular), Some(saved @ Player::Model(Skill::Regular, _)))
            | (Some(Who::Novice), Some(saved @ Player::Model(Skill::Novice, _))) => saved,
            (who, _) => who.unwrap_or(Who::Bot).player(run.header.setup.seed),
        };
        run.header.practice.insert(Practice::Bot);
        player.play(&mut run, flags::to_ticks(self.seconds));
        if let Some(file) = &self.record {
            store::write(file, run.replay().to_json().as_bytes())?;
        }
        if let Some(file) = &self.save {
            store::write(file, Save::of(&run, Some(&player)).to_json().as_bytes())?;
        }
        output::print(output::result(&run.header, &run.state))
    }
}
