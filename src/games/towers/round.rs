//! Rounds and the breaks between them: the timer, income, and the points for holding out.

use super::cues::Cue;
use super::purse::Purse;
use super::refusal::Refusal;
use super::stage::Stage;
use super::tally::Tally;
use super::tuning::Tuning;
use coinop::ecs::{Health, Kind, Kinds};
use coinop::sim::{Tick, ticks};
use coinop::{Action, Checksum, Input, TICKS_PER_SECOND};
use serde::{Deserialize, Serialize};

/// Keeps health countable, however long somebody plays on.
const MAX_TOUGHNESS: f32 = 100_000.0;
const COUNTDOWN: Tick = ticks(3.0);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    #[default]
    Break,
    Attack,
    Victory,
}

/// The round that is being fought, or that the break leads to.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Round {
    pub number: u32,
    pub phase: Phase,
    /// When the phase began, and when its timer runs out.
    pub began: Tick,
    pub ends: Tick,
    pub toughness: f32,
    /// The mobs still to come. The next one is last.
    pub arrivals: Vec<Arrival>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Arrival {
    /// In ticks from the round's start.
    pub due: Tick,
    pub kind: Kind,
}

impl Round {
    /// Begins the break before the next round.
    pub fn take_break(&mut self, stage: &Stage, tuning: &Tuning, now: Tick) {
        let grown = (self.toughness * tuning.endless_growth.0).min(MAX_TOUGHNESS);
        self.toughness = stage.rounds.get(self.number as usize).map_or(grown, |wave| wave.toughness.0);
        self.number = self.number.saturating_add(1);
        self.enter(Phase::Break, now, tuning.break_time.ticks());
    }

    /// Ends the break early.
    pub fn start(&mut self, tuning: &Tuning, now: Tick, cues: &mut Vec<Cue>) -> Result<(), Refusal> {
        if self.phase != Phase::Break {
            return Err(Refusal::UnderWay);
        }
        self.attack(tuning, now, cues);
        Ok(())
    }

    /// Sounds the last seconds of either timer, and ends a break that has run out.
    pub fn count_down(&mut self, tuning: &Tuning, now: Tick, cues: &mut Vec<Cue>) {
        let left = self.ticks_left(now);
        if left == 0 && self.phase == Phase::Break {
            self.attack(tuning, now, cues);
        } else if (1..=COUNTDOWN).contains(&left) && left.is_multiple_of(TICKS_PER_SECOND) {
            cues.push(Cue::Countdown);
        }
    }

    /// The next mob, if its time has come.
    pub fn take_arrival(&mut self, now: Tick) -> Option<Kind> {
        let is_due = |arrival: &mut Arrival| {
            self.phase == Phase::Attack && arrival.due <= now.saturating_sub(self.began)
        };
        self.arrivals.pop_if(is_due).map(|arrival| arrival.kind)
    }

    /// Breaks earn nothing.
    pub fn pay_income(&self, purse: &mut Purse, per_second: u32, now: Tick) {
        if self.phase == Phase::Attack && now > self.began {
            purse.accrue(per_second);
        }
    }

    /// Whether the gate has outlasted the timer.
    pub fn is_held(&self, gate: &Health, now: Tick) -> bool {
        self.phase == Phase::Attack && now >= self.ends && !gate.is_dead()
    }

    /// Scores a round that was held, and returns the points.
    pub fn reward(&self, tally: &mut Tally, gate: &Health, tuning: &Tuning) -> u32 {
        let for_round = tuning.round_points.0.saturating_mul(self.number);
        let points = for_round.saturating_add(tuning.health_points.0.saturating_mul(gate.left));
        tally.award(points);
        points
    }

    pub fn declare_victory(&mut self, now: Tick) {
        self.enter(Phase::Victory, now, 0);
    }

    /// Whether the game is won, and some seat has chosen to go on.
    pub fn plays_on(&self, inputs: &[Input]) -> bool {
        self.phase == Phase::Victory && inputs.iter().any(|input| input.pressed(Action::PLAY_ON))
    }

    pub fn ticks_left(&self, now: Tick) -> Tick {
        self.ends.saturating_sub(now)
    }

    pub fn still_to_come(&self, kind: Kind) -> usize {
        self.arrivals.iter().filter(|arrival| arrival.kind == kind).count()
    }

    /// The health that a mob arrives with.
    pub fn health_of(&self, kinds: &Kinds, kind: Kind) -> u32 {
        let listed = kinds.get::<Health>(kind).map_or(1, |health| health.full);
        (listed as f32 * self.toughness).round() as u32
    }

    pub fn add_to(&self, sum: &mut Checksum, stage: &Stage) {
        sum.whole(self.number).whole(self.phase as u8).whole(self.ends).real(self.toughness);
        for arrival in &self.arrivals {
            sum.whole(arrival.due).whole(stage.mob_number(arrival.kind));
        }
    }

    fn attack(&mut self, tuning: &Tuning, now: Tick, cues: &mut Vec<Cue>) {
        self.enter(Phase::Attack, now, tuning.round_time.ticks());
        cues.push(Cue::RoundStarted);
    }

    fn enter(&mut self, phase: Phase, now: Tick, length: Tick) {
        self.phase = phase;
        self.began = now;
        self.ends = now.saturating_add(length);
    }
}
