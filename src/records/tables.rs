//! Which score tables a game has, and what a player calls each.

use super::Table;
use crate::game::{CampaignFiles, Cartridge, Day, Difficulty, Mode, Pick, Teams};
use crate::json;
use crate::run::Header;
use crate::sim::Seat;

/// Stands for the map of an old score that has lost its replay.
pub(super) const UNKNOWN_MAP: &str = "unknown";

impl Table {
    /// The ranked tables on Medium for everything that the game's title screen offers one player today.
    pub fn offered(game: &Cartridge) -> Vec<Self> {
        let table = |pick| Header::of(game, pick, 0, Difficulty::Medium).ok().map(|header| Self::of(&header));
        let mut tables = Vec::new();
        for (place, classic) in (0..game.info.maps.len().max(1)).zip(table(Pick::Classic).iter().cycle()) {
            let map = map_digest(game, place);
            let most = if game.info.has_rivals && map.is_none() { 3 } else { 1 };
            tables.extend((1..=most).map(|rivals| Self { map: map.clone(), rivals, ..classic.clone() }));
        }
        let numbers = game.info.campaign.iter().flat_map(|campaign| campaign.numbers());
        let stages: Vec<_> = numbers.map(Pick::Stage).filter_map(table).collect();
        let endless = stages.iter().filter(|_| game.info.has_endless());
        tables.extend(
            stages.iter().cloned().chain(endless.map(|stage| Self { endless: true, ..stage.clone() })),
        );
        tables.extend([Pick::FullRun, Pick::Daily(Day::today())].into_iter().filter_map(table));
        tables
    }

    /// The same for any number of players, without teams. With more of them, there are fewer rivals.
    pub fn offered_to(game: &Cartridge, players: u32) -> Vec<Self> {
        let seated = |table: Self| {
            let has_rivals = game.info.has_rivals && table.mode == Mode::Classic && table.map.is_none();
            let rivals = if has_rivals && players > 1 { table.rivals - 1 } else { table.rivals };
            (!has_rivals || players + rivals <= Seat::MOST).then_some(Self { players, rivals, ..table })
        };
        Self::offered(game).into_iter().filter_map(seated).collect()
    }

    fn pick(&self) -> Pick {
        Pick::of(self.mode, self.stage, self.day, self.endless)
    }

    /// The `rules` that a run for this table would have today.
    pub fn shipped_rules(&self, game: &Cartridge) -> Option<String> {
        Header::of(game, self.pick(), 0, self.difficulty).ok().map(|header| header.rules)
    }

    /// Whether the two are for the same thing, whatever the difficulty, the rules' version or the practice.
    pub fn is_like(&self, other: &Self) -> bool {
        let &Self { difficulty, practice, .. } = other;
        Self { difficulty, practice, rules: other.rules.clone(), ..self.clone() } == *other
    }

    /// What sets it apart within its mode. It is empty if nothing does.
    pub fn name(&self, game: &Cartridge) -> String {
        let subject = match self.pick() {
            Pick::Classic => None,
            Pick::Daily(day) => Some(day.to_string()),
            Pick::FullRun => Some("Full run".into()),
            Pick::Stage(number) | Pick::Endless(number) => {
                let cards = CampaignFiles::shipped(game).and_then(|files| files.cards()).unwrap_or_default();
                let card = cards.get((number as usize).wrapping_sub(1));
                Some(card.map_or(format!("Stage {number}"), |card| format!("{number}. {}", card.name)))
            }
        };
        let has_rivals = self.mode == Mode::Classic && game.info.has_rivals && self.map.is_none();
        let rivals = (has_rivals || self.rivals > 1)
            .then(|| format!("{} rival{}", self.rivals, if self.rivals == 1 { "" } else { "s" }));
        let players = (self.players > 1).then(|| format!("{} players", self.players));
        let endless = self.endless.then(|| "Endless".into());
        let teams = (self.teams != Teams::Apart).then(|| self.teams.label().to_lowercase());
        [subject, endless, self.map_name(game), rivals, players, teams]
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(", ")
    }

    /// `None` in a game without maps, and for a stage on its own map.
    pub fn map_name(&self, game: &Cartridge) -> Option<String> {
        let custom = |digest: &str| format!("Custom map {digest:.4}");
        if self.mode != Mode::Classic {
            return self.map.as_deref().map(custom);
        }
        let mut maps = game.info.maps.iter().enumerate();
        match (maps.find(|(place, _)| map_digest(game, *place) == self.map), self.map.as_deref()) {
            (Some((_, (name, _))), _) => Some((*name).to_owned()),
            (_, Some(UNKNOWN_MAP)) => Some("Unknown map".into()),
            (_, digest) => digest.map(custom),
        }
    }
}

fn map_digest(game: &Cartridge, place: usize) -> Option<String> {
    game.built_in_map(place).ok().flatten().as_ref().map(json::digest)
}
