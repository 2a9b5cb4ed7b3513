//! Who is still in, who has won, and the score.

use super::board::Placement;
use super::cues::Cue;
use super::seating::{Crew, Seating};
use super::side::{MAX_SIDES, Side, Teams};
use coinop::sim::{Seat, Seconds, Tick, seconds};
use coinop::{Checksum, Outcome, Vec2};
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
    pub records: [Record; MAX_SIDES],
    /// How many fleets have been launched, which numbers the next.
    pub launched: u32,
    /// The planet that the red side started on.
    pub home: usize,
    /// All the people's planets at the start, and the most held since. Retaking one earns nothing.
    pub first_planets: u32,
    pub most_planets: u32,
    /// The points for each rival in an instant win.
    pub prize: u32,
    pub teams: Teams,
    #[serde(default)]
    pub seating: Seating,
    /// Set when a galaxy's goal is met or missed, whoever is still in.
    pub settled: Option<Outcome>,
}

impl Standings {
    pub fn new(planets: &[Placement], prize: u32, seating: Seating) -> Self {
        let mut records = [Record::default(); MAX_SIDES];
        for owner in planets.iter().filter_map(|planet| planet.owner) {
            records[owner.index()].planets += 1;
            records[owner.index()].is_in = true;
        }
        let home = planets.iter().position(|planet| planet.owner == Some(Side::PLAYER)).unwrap_or(0);
        let first_planets = seating.sides().map(|side| records[side.index()].planets).sum();
        Self {
            records,
            launched: 0,
            home,
            first_planets,
            most_planets: first_planets,
            prize,
            teams: Teams::NONE,
            seating,
            settled: None,
        }
    }

    pub fn of(&self, side: Side) -> &Record {
        &self.records[side.index()]
    }

    pub fn of_mut(&mut self, side: Side) -> &mut Record {
        &mut self.records[side.index()]
    }

    pub fn sides_in(&self) -> impl Iterator<Item = Side> {
        Side::all().filter(|&side| self.of(side).is_in)
    }

    /// Those that are still in.
    pub fn enemies_of(&self, side: Side) -> impl Iterator<Item = Side> {
        self.sides_in().filter(move |&other| !self.teams.is_with(side, other))
    }

    pub fn fleets(&self) -> u32 {
        self.records.iter().map(|record| record.fleets).sum()
    }

    /// Notes that a fleet has left, and returns its number.
    pub fn count_launch(&mut self, side: Side, ships: u32, now: Tick) -> u32 {
        let record = self.of_mut(side);
        record.fleets += 1;
        record.last_order = now;
        record.sent = record.sent.saturating_add(ships);
        self.launched = self.launched.wrapping_add(1);
        self.launched
    }

    /// Notes that the planet at `at` has changed hands.
    pub fn transfer(&mut self, loser: Option<Side>, winner: Option<Side>, at: Vec2) {
        if let Some(loser) = loser {
            self.of_mut(loser).planets -= 1;
            self.of_mut(loser).last_stand = at;
        }
        if let Some(winner) = winner {
            self.of_mut(winner).planets += 1;
            self.of_mut(winner).captures += 1;
        }
        self.most_planets = self.most_planets.max(self.total(|record| record.planets));
    }

    /// Of all the people's sides together.
    pub fn total(&self, figure: fn(&Record) -> u32) -> u32 {
        self.seating.sides().map(|side| figure(self.of(side))).fold(0, u32::saturating_add)
    }

    /// The people who are `side` or its allies, in or out.
    pub fn people_with(&self, side: Side) -> Crew {
        self.seating.seats().filter(|&seat| self.teams.is_with(side, self.seating.side_of(seat))).collect()
    }

    /// Whether `seat` is out of a war that goes on without it.
    pub fn is_watching(&self, seat: Seat) -> bool {
        self.seating.is_split() && !self.of(self.seating.side_of(seat)).is_in
    }

    /// Whether any two people are enemies.
    pub fn is_contest(&self) -> bool {
        self.seating.sides().any(|side| !self.teams.is_with(Side::PLAYER, side))
    }

    /// The people in the last team left, if it has come to that. One who is out wins with an ally.
    pub fn victors(&self) -> Option<Crew> {
        let side = self.sides_in().next().filter(|&side| self.enemies_of(side).next().is_none())?;
        Some(self.people_with(side)).filter(|crew| !crew.is_empty())
    }

    pub fn retire_the_beaten(&mut self, cues: &mut Vec<Cue>) {
        for side in Side::all() {
            let record = self.of_mut(side);
            if record.is_in && record.planets == 0 && record.fleets == 0 {
                record.is_in = false;
                let at = record.last_stand;
                let (outcome, victors) = (self.outcome(), self.victors());
                let out = Cue::Out { at, side, seating: self.seating, outcome, victors };
                // Only a boss's death is settled in advance, and nothing should drown it out.
                cues.extend(self.settled.is_none().then_some(out));
            }
        }
    }

    pub fn planets_gained(&self) -> u32 {
        self.most_planets.saturating_sub(self.first_planets)
    }

    /// It is half of the prizes once `par` has gone by for each rival.
    pub fn win_bonus(&self, rivals: usize, Seconds(par): Seconds, now: Tick) -> u32 {
        let rivals = rivals as f32;
        let par = par * rivals;
        (self.prize as f32 * rivals * par / (par + seconds(now))) as u32
    }

    pub fn outcome(&self) -> Outcome {
        let is_anyone_in = || self.seating.sides().any(|side| self.of(side).is_in);
        match self.settled {
            Some(outcome) => outcome,
            None if self.victors().is_some() && (self.is_contest() || is_anyone_in()) => Outcome::Won,
            None if is_anyone_in() => Outcome::Playing,
            None => Outcome::Lost,
        }
    }

    pub fn add_to(&self, sum: &mut Checksum) {
        for record in &self.records {
            sum.whole(record.is_in).whole(record.planets).whole(record.fleets).whole(record.last_order);
        }
        sum.whole(self.launched);
    }
}
