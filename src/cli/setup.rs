//! The flags that set a run up.

use super::{Files, Invocation, output};
use crate::assets::{Folder, read_edits};
use crate::game::{Cartridge, Difficulty};
use crate::run::{Header, Practice, Run};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use std::path::PathBuf;

/// Without a window, the same command gives the same run.
pub const DEFAULT_SEED: u64 = 1;

#[derive(clap::Args)]
pub struct Setup {
    /// Where the run's random numbers come from
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How hard it is
    #[arg(long, default_value = "medium", value_parser = PossibleValuesParser::new(["easy", "medium", "hard"]).map(difficulty))]
    difficulty: Difficulty,
    /// A map file, for the games that have maps
    #[arg(long, value_name = "FILE")]
    map: Option<PathBuf>,
    /// How many computer rivals, for the games that have them
    #[arg(long, value_name = "1..3", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=3))]
    rivals: u32,
    /// How many seats are filled. In a window, the bot takes all but the first
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=4))]
    players: u32,
}

fn difficulty(name: String) -> Difficulty {
    Difficulty::ALL.into_iter().find(|level| level.label().eq_ignore_ascii_case(&name)).unwrap_or_default()
}

impl Setup {
    pub fn files(&self) -> Files {
        Files::default().reads("--map", &self.map)
    }

    pub fn start(&self, game: &Cartridge, seed_if_none: u64, invocation: &Invocation) -> Result<Run, String> {
        let mut warnings = Vec::new();
        let header = self.header(game, seed_if_none, invocation, &mut warnings);
        output::warn_all(warnings);
        let map = self.map.as_ref().map_or(String::new(), |map| format!("{}: ", map.display()));
        Run::start(game, header?).map_err(|cause| map + &cause)
    }

    fn header(
        &self,
        game: &Cartridge,
        seed: u64,
        invocation: &Invocation,
        warnings: &mut Vec<String>,
    ) -> Result<Header, String> {
        let mut header = Header::new(game, self.seed.unwrap_or(seed), self.difficulty)?;
        header.practice.extend(self.seed.map(|_| Practice::ChosenSeed));
        header.setup.players = self.players;
        if game.info.has_rivals {
            header.setup.rivals = self.rivals;
        }
        if let Some(map) = &self.map {
            header.use_custom_map(crate::records::read_map(game, map, warnings)?);
        }
        if let Some(folder) = &invocation.flags.assets {
            header.use_edits(&read_edits(game, &mut Folder::open(folder), warnings)?);
        }
        Ok(header)
    }
}
