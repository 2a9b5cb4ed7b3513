//! Who is still in, who has won, and the score.

use super::Planets;
use super::components::{MAX_SIDES, Planet, Side};
use super::cues::Cue;
use crate::game::Outcome;
use crate::sim::{Checksum, Tick, Vec2, seconds};
use serde::{Deserialize, Serialize};

/// One side's tallies, kept as things happen so that no tick has to count.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Record {
    pub is_in: bool,
    pub planets: u32,
    pub fleets: u32,
    pub captures: u32,
    pub sent: u32,
    pub last_order: Tick,
    /// Where it last lost a planet.
    last_stand: Vec2,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Standings {
    records: [Record; MAX_SIDES],
    /// The planet that the player started on.
    pub home: usize,
    /// The player's planets at the start, and the most held since. Retaking one earns nothing.
    first_planets: u32,
    most_planets: u32,
    /// The points for each rival in an instant win.
    prize: u32,
}

impl Standings {
    pub fn new(planets: &[Planet], prize: u32) -> Self {
        let mut records = [Record::default(); MAX_SIDES];
        for owner in planets.iter().filter_map(|planet| planet.owner) {
            records[owner.index()].planets += 1;
            records[owner.index()].is_in = true;
        }
        let home = planets.iter().position(|planet| planet.owner == Some(Side::PLAYER)).unwrap_or(0);
        let first_planets = records[Side::PLAYER.index()].planets;
        Self { records, home, first_planets, most_planets: first_planets, prize }
    }

    pub fn of(&self, side: Side) -> &Record {
        &self.records[side.index()]
    }

    pub fn of_mut(&mut self, side: Side) -> &mut Record {
        &mut self.records[side.index()]
    }

    pub fn sides_in(&self) -> impl Iterator<Item = Side> {
        (0..MAX_SIDES as u8).map(Side).filter(|&side| self.of(side).is_in)
    }

    pub fn fleets(&self) -> u32 {
        self.records.iter().map(|record| record.fleets).sum()
    }

    /// Notes that the planet at `at` has changed hands.
    pub fn transfer(&mut self, loser: Option<Side>, winner: Side, at: Vec2) {
        if let Some(loser) = loser {
            self.of_mut(loser).planets -= 1;
            self.of_mut(loser).last_stand = at;
        }
        self.of_mut(winner).planets += 1;
        self.of_mut(winner).captures += 1;
        self.most_planets = self.most_planets.max(self.of(Side::PLAYER).planets);
    }

    pub fn outcome(&self) -> Outcome {
        match self.records.map(|record| record.is_in) {
            [false, ..] => Outcome::Lost,
            [true, false, false, false] => Outcome::Won,
            _ => Outcome::Playing,
        }
    }

    pub fn add_to(&self, sum: &mut Checksum) {
        for record in &self.records {
            sum.whole(record.is_in).whole(record.planets).whole(record.fleets).whole(record.last_order);
        }
    }
}

pub fn retire_the_beaten(game: &mut Planets, cues: &mut Vec<Cue>) {
    for side in (0..MAX_SIDES as u8).map(Side) {
        let record = game.standings.of_mut(side);
        if record.is_in && record.planets == 0 && record.fleets == 0 {
            record.is_in = false;
            let at = record.last_stand;
            cues.push(Cue::Out { at, side, victory: game.standings.outcome() == Outcome::Won });
        }
    }
}

/// What a win would add to the score now.
pub fn win_bonus(game: &Planets) -> u32 {
    let rivals = game.rivals.len() as f32;
    let par = game.tuning.par.0 * rivals;
    (game.standings.prize as f32 * rivals * par / (par + seconds(game.now))) as u32
}

pub fn score(game: &Planets) -> u32 {
    let gained = game.standings.most_planets.saturating_sub(game.standings.first_planets);
    let bonus = if game.standings.outcome() == Outcome::Won { win_bonus(game) } else { 0 };
    gained.saturating_mul(game.tuning.planet_points.0).saturating_add(bonus)
}
