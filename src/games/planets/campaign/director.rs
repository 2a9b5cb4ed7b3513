//! Keeps a galaxy's goal, and counts what its feat and its lessons ask for.

use super::super::board;
use super::super::components::{Armour, Boss, DEATH, Gun, Orbit, Owner, Stake};
use super::super::cues::Cue;
use super::super::side::{MAX_SIDES, Side};
use super::super::war::{BEAT, War};
use super::narrator::Narrator;
use super::script::{Count, Counts, Goal, Script};
use coinop::game::Itinerary;
use coinop::sim::{Tick, ticks};
use coinop::{Checksum, Outcome, TICKS_PER_SECOND};
use serde::{Deserialize, Serialize};

/// A capture this soon after the last is a steal.
const STEAL: Tick = ticks(5.0);
/// The last stretch of a goal's time, in which every second is heard.
const CLOSING: Tick = ticks(10.0);

#[derive(Clone, Serialize, Deserialize)]
pub struct Director {
    pub itinerary: Itinerary<Script>,
    pub narrator: Narrator,
    counts: Counts,
    /// For how long each team has held beacons.
    pub held: [Tick; MAX_SIDES],
    pub has_lost_capital: bool,
}

impl Director {
    pub fn new(itinerary: Itinerary<Script>) -> Self {
        Self {
            itinerary,
            narrator: Narrator::default(),
            counts: Counts::default(),
            held: [0; MAX_SIDES],
            has_lost_capital: false,
        }
    }

    pub fn script(&self) -> &Script {
        &self.itinerary.stage().script
    }

    pub fn count(&self, count: Count) -> u32 {
        self.counts[count]
    }

    pub fn has_feat(&self) -> bool {
        self.script().feat.is_done(self.count(self.script().feat.count))
    }

    /// Takes in the cues from `first` on, which are this tick's.
    pub fn watch(&mut self, war: &mut War, first: usize) {
        for place in first..war.cues.len() {
            let cue = war.cues[place];
            self.tally(war, cue);
            self.narrator.overhear(war, cue);
        }
        self.narrator.advance(war, &self.itinerary.stage().script, &self.counts);
    }

    fn tally(&mut self, war: &mut War, cue: Cue) {
        let (count, amount) = match cue {
            Cue::Ordered { sources, .. } => {
                self.counts.add(Count::Musters, (sources > 1).into());
                (Count::Orders, 1)
            }
            Cue::Percent(..) => (Count::Percentages, 1),
            Cue::Routed { is_set: true, .. } => (Count::Routes, 1),
            Cue::Supplied { side: Side::PLAYER, ships, .. } => (Count::ShipsSupplied, ships),
            Cue::Invested { side: Side::PLAYER, .. } => (Count::Investments, 1),
            Cue::ShotDown { side: Side::PLAYER, ships, .. } => (Count::ShipsShot, ships),
            Cue::Fired { owner: Some(Side::PLAYER), .. } => (Count::GunKills, 1),
            Cue::Warped { side: Side::PLAYER, ships, .. } => (Count::Warps, ships),
            Cue::Robbed { side: Side::PLAYER, ships, is_lost, .. } => {
                self.counts.add(Count::PlanetsLost, is_lost.into());
                (Count::ShipsRobbed, ships)
            }
            Cue::Robbed { is_lost, .. } => (Count::AllyLosses, is_lost.into()),
            Cue::Captured { at, place, side, loser, held_for, .. } => {
                let (planet, teams) = (board::id_of(place), war.standings.teams);
                let (is_mine, was_ours) = (side == Side::PLAYER, teams.is_with(Side::PLAYER, loser));
                let is_beacon = war.world.get(planet) == Some(Stake::Beacon);
                if is_beacon && (was_ours || teams.is_with(Side::PLAYER, side)) {
                    war.cues.push(Cue::Beacon { at, is_ours: !was_ours });
                }
                if is_mine && war.world.has::<Orbit>(planet) {
                    war.cues.push(Cue::MoonTaken(at));
                }
                for (count, happened) in [
                    (Count::Steals, is_mine && held_for.is_some_and(|held| held < STEAL)),
                    (
                        Count::FortressesTaken,
                        is_mine && war.world.get(planet).is_some_and(|Armour { hits, .. }| hits > 1),
                    ),
                    (Count::GunsTaken, is_mine && war.world.has::<Gun>(planet)),
                    (Count::MoonsTaken, is_mine && war.world.has::<Orbit>(planet)),
                    (Count::PlanetsLost, loser == Some(Side::PLAYER)),
                    (Count::AllyLosses, was_ours && loser != Some(Side::PLAYER)),
                    (Count::BeaconsLost, was_ours && is_beacon),
                ] {
                    self.counts.add(count, happened.into());
                }
                (Count::Captures, is_mine.into())
            }
            _ => return,
        };
        self.counts.add(count, amount);
    }

    /// Settles the galaxy once its goal is met or missed.
    pub fn judge(&mut self, war: &mut War) {
        let teams = war.standings.teams;
        for (&stake, owner) in war.world.query_mut::<(&Stake, Option<&Owner>)>() {
            match (stake, owner.map(|owner| owner.side)) {
                (Stake::Beacon, Some(side)) if war.now.is_multiple_of(BEAT) => {
                    self.held[teams.of(side).index()] += BEAT
                }
                (Stake::Capital, owner) if !teams.is_with(Side::PLAYER, owner) => {
                    self.has_lost_capital = true
                }
                _ => {}
            }
        }
        let died = war.world.query_mut::<&Boss>().into_iter().find_map(|boss| boss.died);
        let left = match self.script().goal {
            Goal::Conquest => Tick::MAX,
            Goal::HoldOut(length) => length.ticks().saturating_sub(war.now),
            Goal::Beacons(length) => length.ticks().saturating_sub(self.held.into_iter().max().unwrap_or(0)),
        };
        let is_ahead = self.held.iter().all(|&held| held <= self.held[0]);
        let outcome = match died {
            // Nothing that happens during a boss's death can undo it.
            Some(died) if war.now < died + DEATH => Outcome::Playing,
            Some(_) => Outcome::Won,
            None if self.has_lost_capital => Outcome::Lost,
            None if war.standings.outcome() != Outcome::Playing => return,
            None if left == 0 => {
                if is_ahead {
                    Outcome::Won
                } else {
                    Outcome::Lost
                }
            }
            None => {
                let is_heard = left <= CLOSING && war.now.is_multiple_of(TICKS_PER_SECOND);
                war.cues.extend(is_heard.then_some(Cue::Clock));
                return;
            }
        };
        war.standings.settled = Some(outcome);
        war.cues.extend(
            (outcome != Outcome::Playing).then_some(Cue::Settled { is_won: outcome == Outcome::Won }),
        );
    }

    pub fn add_to(&self, sum: &mut Checksum) {
        self.counts.add_to(sum);
        self.held.iter().for_each(|&held| _ = sum.whole(held));
    }
}
