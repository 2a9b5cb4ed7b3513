//! The flags that set a run up.

use super::{Failure, Files, Invocation, output};
use crate::assets::{Folder, read_edits};
use crate::game::{Cartridge, Day, Difficulty, Mode, Pick, Teams};
use crate::run::{Header, Practice, Run};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use std::path::PathBuf;

/// Without a window, the same command gives the same run.
pub const DEFAULT_SEED: u64 = 1;

#[derive(clap::Args)]
pub struct Setup {
    /// What to play [default: classic, or what --stage, --endless or --date implies]
    #[arg(long, value_parser = PossibleValuesParser::new(["classic", "campaign", "daily"]).map(mode))]
    mode: Option<Mode>,
    /// A campaign's stage, from 1, or all of them in one run [default: 1]
    #[arg(long, value_name = "N|all", value_parser = stage)]
    stage: Option<Pick>,
    /// Play that stage until it is lost, in a campaign that has Endless
    #[arg(long)]
    endless: bool,
    /// Whose Daily to play [default: today's, in UTC]
    #[arg(long, value_name = "YYYY-MM-DD")]
    date: Option<Day>,
    /// Where the run's random numbers come from
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How hard it is
    #[arg(long, default_value = "medium", value_parser = PossibleValuesParser::new(["easy", "medium", "hard"]).map(difficulty))]
    difficulty: Difficulty,
    /// A map file, for the games that have maps
    #[arg(long, value_name = "FILE")]
    map: Option<PathBuf>,
    /// How many computer rivals, in Classic, for the games that have them. Several players may have none
    #[arg(long, value_name = "0..3", value_parser = clap::value_parser!(u32).range(0..=3))]
    rivals: Option<u32>,
    /// How many seats are filled [default: 1, or 2 for a host]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=4))]
    pub players: Option<u32>,
    /// Who is allied, among several players and then their rivals: nobody, the players, 1 with 2, or 1 with 3
    #[arg(long, default_value = "apart", value_parser = PossibleValuesParser::new(TEAMS).map(teams))]
    teams: Teams,
}

const TEAMS: [&str; 4] = ["apart", "together", "pairs", "crossed"];

fn teams(name: String) -> Teams {
    TEAMS
        .into_iter()
        .zip(Teams::ALL)
        .find(|(known, _)| *known == name)
        .map_or(Teams::Apart, |(_, teams)| teams)
}

fn difficulty(name: String) -> Difficulty {
    Difficulty::ALL.into_iter().find(|level| level.label().eq_ignore_ascii_case(&name)).unwrap_or_default()
}

fn mode(name: String) -> Mode {
    Mode::ALL.into_iter().find(|mode| mode.label().eq_ignore_ascii_case(&name)).unwrap_or_default()
}

fn stage(text: &str) -> Result<Pick, &'static str> {
    match text {
        "all" => Ok(Pick::FullRun),
        number => number.parse().map(Pick::Stage).map_err(|_| "a stage is a number from 1, or all"),
    }
}

impl Setup {
    pub fn files(&self) -> Files {
        Files::default().reads("--map", &self.map)
    }

    pub fn start(
        &self,
        game: &Cartridge,
        seed_if_none: u64,
        invocation: &Invocation,
    ) -> Result<Run, Failure> {
        let seed = self.seed.unwrap_or(seed_if_none);
        let header = self.pick(game).and_then(|pick| Header::of(game, pick, seed, self.difficulty));
        let mut warnings = Vec::new();
        let header = self.adjust(header.map_err(Failure::Usage)?, game, invocation, &mut warnings);
        output::warn_all(warnings);
        let map = self.map.as_ref().map_or(String::new(), |map| format!("{}: ", map.display()));
        Ok(Run::start(game, header?).map_err(|cause| map + &cause)?)
    }

    fn pick(&self, game: &Cartridge) -> Result<Pick, String> {
        let is_campaign = self.stage.is_some() || self.endless;
        let implied = self.date.map(|_| Mode::Daily).or(is_campaign.then_some(Mode::Campaign));
        match self.mode.or(implied).unwrap_or_default() {
            Mode::Classic | Mode::Daily if self.stage.is_some() => {
                Err("--stage goes with --mode campaign".into())
            }
            Mode::Classic | Mode::Daily if self.endless => Err("--endless goes with --mode campaign".into()),
            Mode::Classic | Mode::Campaign if self.date.is_some() => {
                Err("--date goes with --mode daily".into())
            }
            _ if self.rivals == Some(0) && self.players.unwrap_or(1) == 1 => {
                Err("--rivals 0 goes with --players 2 or more".into())
            }
            Mode::Classic => Ok(Pick::Classic),
            mode if self.map.is_some() && !(mode == Mode::Campaign && game.info.has_stage_maps()) => {
                Err("--map goes with --mode classic: a stage has its own".into())
            }
            _ if self.rivals.is_some_and(|rivals| rivals != 1) && game.info.has_rivals => {
                Err("--rivals goes with --mode classic: a stage has its own".into())
            }
            Mode::Campaign => match self.stage.unwrap_or(Pick::Stage(1)) {
                Pick::Stage(number) if self.endless => Ok(Pick::Endless(number)),
                _ if self.endless => Err("--endless goes with a single stage".into()),
                pick => Ok(pick),
            },
            Mode::Daily if self.seed.is_some() => {
                Err("the date picks a Daily's seed, so it takes no --seed".into())
            }
            Mode::Daily => Ok(Pick::Daily(self.date.unwrap_or_else(Day::today))),
        }
    }

    fn adjust(
        &self,
        mut header: Header,
        game: &Cartridge,
        invocation: &Invocation,
        warnings: &mut Vec<String>,
    ) -> Result<Header, String> {
        header.practice.extend(self.date.filter(|day| *day != Day::today()).map(|_| Practice::OtherDay));
        header.practice.extend(self.seed.map(|_| Practice::ChosenSeed));
        header.seat(game, self.players.unwrap_or(1));
        header.setup.teams = self.teams;
        if let Some(rivals) = self.rivals.filter(|_| header.has_sides(game)) {
            header.setup.rivals = rivals;
        }
        if let Some(map) = &self.map {
            header.use_custom_map(crate::records::read_map(game, map, warnings)?);
        }
        if let Some(folder) = &invocation.flags.assets {
            header.use_edits(&read_edits(game, &mut Folder::open(folder), warnings)?)?;
        }
        Ok(header)
    }
}
