//! What a run is set up with, as rows of a menu: mode, difficulty, map, rivals, players and teams.

use super::prelude::*;
use crate::game::{Day, Difficulty, Mode, Pick, Teams};
use crate::records::{Choices, read_map};
use crate::run::{Header, Run};
use crate::sim::{Seat, Whole};
use serde_json::Value;
use std::ops::RangeInclusive;
use std::path::PathBuf;

/// One of the rows.
#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Mode,
    Difficulty,
    Map,
    Rivals,
    Players,
    Teams,
}

impl Choice {
    pub const ALL: [Self; 6] =
        [Self::Mode, Self::Difficulty, Self::Map, Self::Rivals, Self::Players, Self::Teams];
}

pub struct RunChoices {
    pub game: Cartridge,
    pub mode: Mode,
    pub difficulty: Difficulty,
    /// It is whoever has joined that decides this, so it isn't remembered.
    pub players: u32,
    /// A capture holds it at its run's. Otherwise it is today.
    day: Option<Day>,
    /// As they were last chosen, which may not suit the number of players.
    rivals: u32,
    teams: Teams,
    /// A place among the built-in maps, and then the files.
    map: usize,
    map_files: Vec<PathBuf>,
    /// A custom map that came in a header. It stands for the first of the files.
    given_map: Option<Value>,
}

impl RunChoices {
    /// As they were last left.
    pub fn new(game: Cartridge, players: u32, context: &Context) -> Self {
        let Choices { mode, difficulty, rivals: Whole(rivals), teams, map } =
            context.records.recent().choices.get(game.info.id).cloned().unwrap_or_default();
        let mode = game.info.campaign.map_or(Mode::Classic, |_| mode);
        let (map_files, given_map) = (Vec::new(), None);
        let choices =
            Self { game, mode, difficulty, players, day: None, rivals, teams, map: 0, map_files, given_map };
        let choices = choices.with_map_files(context);
        let place = choices.map_names().position(|name| Some(name) == map);
        Self { map: place.unwrap_or(0), ..choices }
    }

    /// Those that led to `header`.
    pub fn of(game: Cartridge, header: &Header) -> Self {
        let (setup, built_in) = (&header.setup, header.built_in_map_place(&game));
        let built_in = built_in.or((setup.mode != Mode::Classic).then_some(0));
        Self {
            game,
            mode: setup.mode,
            difficulty: setup.difficulty,
            players: setup.players,
            day: setup.day,
            rivals: setup.rivals,
            teams: setup.teams,
            map: built_in.unwrap_or(game.info.maps.len()),
            // A header keeps a custom map's contents, but not its file's name.
            map_files: if built_in.is_some() { Vec::new() } else { vec!["Custom".into()] },
            given_map: setup.map.clone().filter(|_| built_in.is_none()),
        }
    }

    /// With the player's own maps on offer too.
    pub fn with_map_files(mut self, context: &Context) -> Self {
        let endings = self.game.info.map_endings;
        self.map_files
            .extend(context.records.read(|storage, notices| storage.list("maps", endings, notices)));
        self
    }

    /// The chooser for `choice`, unless it doesn't apply just now.
    pub fn row<C>(&self, choice: Choice, command: C) -> Option<Item<C>> {
        let info = self.game.info;
        let (label, value) = match choice {
            Choice::Mode => ("Mode", info.campaign.map(|_| self.mode.label().into())),
            Choice::Difficulty => ("Difficulty", Some(self.difficulty.label().into())),
            Choice::Map => ("Map", self.map_label().filter(|_| self.mode == Mode::Classic)),
            // A map brings its own rivals, and four players leave room for none.
            Choice::Rivals => {
                let applies = self.has_sides() && self.is_generated() && self.players < Seat::MOST;
                ("Rivals", applies.then(|| self.rivals().to_string()))
            }
            Choice::Players => ("Players", (info.seats > 1).then(|| self.players.to_string())),
            Choice::Teams => {
                ("Teams", (self.teams_on_offer().len() > 1).then(|| self.teams().label().into()))
            }
        };
        value.map(|value| Item::chooser(label, value, command))
    }

    /// Steps one of them, and remembers them all. Players step among two or more.
    pub fn step(&mut self, choice: Choice, step: i32, context: &mut Context) {
        let among = |range: RangeInclusive<u32>, now| stepped(&Vec::from_iter(range), &now, step);
        match choice {
            Choice::Mode => self.mode = stepped(&Mode::ALL, &self.mode, step),
            Choice::Difficulty => self.difficulty = stepped(&Difficulty::ALL, &self.difficulty, step),
            Choice::Map => {
                self.map = cycled(self.map, step, self.game.info.maps.len() + self.map_files.len())
            }
            Choice::Rivals => self.rivals = among(self.rivals_on_offer(), self.rivals()),
            Choice::Players => self.players = among(2..=self.game.info.seats.min(Seat::MOST), self.players),
            Choice::Teams => self.teams = stepped(&self.teams_on_offer(), &self.teams(), step),
        }
        let (game, map) = (self.game.info.id, self.map_names().nth(self.map));
        let Self { mode, difficulty, rivals, teams, .. } = *self;
        let choices = Choices { mode, difficulty, rivals: Whole(rivals), teams, map };
        context.records.remember(move |recent| _ = recent.choices.insert(game.into(), choices.clone()));
    }

    /// In a campaign, that is the next stage to clear.
    pub fn pick(&self, context: &Context) -> Pick {
        let mut stages = self.game.info.campaign.iter().flat_map(|campaign| campaign.numbers());
        let is_left = |stage: &u32| !context.records.progress.is_cleared(self.game.info.id, *stage);
        match self.mode {
            Mode::Classic => Pick::Classic,
            Mode::Campaign => Pick::Stage(stages.find(is_left).unwrap_or(1)),
            Mode::Daily => Pick::Daily(self.day.unwrap_or_else(Day::today)),
        }
    }

    /// For [`Self::pick`], or for another of the mode's stages.
    pub fn header(
        &self,
        pick: Pick,
        context: &mut Context,
        warnings: &mut Vec<String>,
    ) -> Result<Header, String> {
        let mut header = context.header(&self.game, pick, self.difficulty)?;
        header.seat(&self.game, self.players);
        if self.mode == Mode::Classic {
            (header.setup.rivals, header.setup.teams) = (self.rivals(), self.teams());
            match self.read_map(warnings)? {
                Some(map) if self.map_file().is_some() => header.use_custom_map(map),
                map => header.setup.map = map,
            }
        }
        Ok(header)
    }

    /// Starts a run, or shows why it can't.
    pub fn start(&self, pick: Pick, context: &mut Context) -> Option<Run> {
        self.set_up(pick, context, |header, _| Run::start(&self.game, header))
    }

    /// Hands their header to `take`, and shows any trouble with either.
    pub fn set_up<T>(
        &self,
        pick: Pick,
        context: &mut Context,
        take: impl FnOnce(Header, &mut Context) -> Result<T, String>,
    ) -> Option<T> {
        let mut warnings = Vec::new();
        let header = self.header(pick, context, &mut warnings);
        let taken = header.and_then(|header| take(header, context).map_err(|cause| self.blame_map(cause)));
        warnings.iter().for_each(|warning| context.notices.warn(warning));
        context.or_warn(taken)
    }

    /// Classic's chosen map.
    pub fn read_map(&self, warnings: &mut Vec<String>) -> Result<Option<Value>, String> {
        match self.map_file() {
            None => self.game.built_in_map(self.map),
            Some(_) if self.given_map.is_some() && self.map == self.game.info.maps.len() => {
                Ok(self.given_map.clone())
            }
            Some(file) => read_map(&self.game, file, warnings).map(Some),
        }
    }

    pub fn blame_map(&self, cause: String) -> String {
        self.map_file().map_or(String::new(), |file| format!("{}: ", file.display())) + &cause
    }

    /// The custom map that would be played.
    pub fn map_file(&self) -> Option<&PathBuf> {
        self.map_files
            .get(self.map.checked_sub(self.game.info.maps.len())?)
            .filter(|_| self.mode == Mode::Classic)
    }

    fn map_names(&self) -> impl Iterator<Item = String> {
        let files =
            self.map_files.iter().map(|file| file.file_name().unwrap_or_default().to_string_lossy().into());
        self.game.info.maps.iter().map(|(name, _)| (*name).to_owned()).chain(files)
    }

    fn map_label(&self) -> Option<String> {
        match self.map_file() {
            Some(file) => Some(file.file_stem().unwrap_or_default().to_string_lossy().into_owned()),
            None => self.game.info.maps.get(self.map).map(|(name, _)| (*name).to_owned()),
        }
    }

    fn is_generated(&self) -> bool {
        self.map_file().is_none() && self.game.info.maps.get(self.map).is_none_or(|(_, text)| text.is_none())
    }

    fn has_sides(&self) -> bool {
        self.game.info.has_rivals && self.mode == Mode::Classic
    }

    fn rivals_on_offer(&self) -> RangeInclusive<u32> {
        if self.has_sides() && self.players > 1 { 0..=Seat::MOST.saturating_sub(self.players) } else { 1..=3 }
    }

    fn rivals(&self) -> u32 {
        let (fewest, most) = self.rivals_on_offer().into_inner();
        self.rivals.clamp(fewest, most)
    }

    /// Those that leave somebody to play against, and differ from one another.
    fn teams_on_offer(&self) -> Vec<Teams> {
        let (players, mut offered) = (self.players, vec![Teams::Apart]);
        if self.has_sides() && players > 1 {
            // Only the game knows how many sides a map has.
            let rivals = if self.is_generated() { self.rivals() } else { *self.rivals_on_offer().end() };
            let captains = |teams: Teams| (0..players + rivals).map(move |side| teams.captain(side, players));
            for teams in Teams::ALL.into_iter().filter(|teams| teams.suits(players, rivals)) {
                if !offered.iter().any(|other| captains(*other).eq(captains(teams))) {
                    offered.push(teams);
                }
            }
        }
        offered
    }

    fn teams(&self) -> Teams {
        if self.teams_on_offer().contains(&self.teams) { self.teams } else { Teams::Apart }
    }
}
