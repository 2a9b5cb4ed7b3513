//! Rounds and the breaks between them: who is still to come, and the timer.

use super::cues::Cue;
use super::level::Level;
use super::refusal::Refusal;
use super::stage::Stage;
use super::tuning::Tuning;
use coinop::ecs::Kind;
use coinop::sim::{Seat, Tick, ticks};
use coinop::{Checksum, TICKS_PER_SECOND};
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
    /// What the attack's timer starts from.
    pub length: Tick,
    /// How far the timer has run ahead of the clock.
    pub skipped: Tick,
    pub toughness: f32,
    /// The mobs still to come. The next one is last.
    pub arrivals: Vec<Arrival>,
    /// Whether a break begins as the last mob arrives, with the others still on the road.
    pub overlaps: bool,
    /// When the break began that led to the last attack.
    pub prepared: Tick,
    /// Which of several players have asked to end the break.
    #[serde(default)]
    pub ready: [bool; Seat::MOST as usize],
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Arrival {
    /// In ticks from the round's start.
    pub due: Tick,
    pub kind: Kind,
    pub lane: u8,
}

impl Round {
    /// Begins the break before the next round.
    pub fn take_break(&mut self, stage: &Stage, level: &Level, tuning: &Tuning, now: Tick) {
        let grown = (self.toughness * tuning.endless_growth.0).min(MAX_TOUGHNESS);
        let listed = stage.rounds.get(self.number as usize);
        self.toughness = listed.map_or(grown, |wave| wave.toughness.0 * level.toughness);
        let time = tuning.first_break_time.filter(|_| self.number == 0).unwrap_or(tuning.break_time);
        self.number = self.number.saturating_add(1);
        self.enter(Phase::Break, now, time.ticks());
    }

    pub fn is_ready(&self, seat: Seat) -> bool {
        self.ready[seat.index()]
    }

    /// Ends the break early, once all the `seats` have asked. Asking again takes it back.
    pub fn start(&mut self, seat: Seat, seats: u32, now: Tick, cues: &mut Vec<Cue>) -> Result<(), Refusal> {
        if self.phase != Phase::Break {
            return Err(Refusal::UnderWay);
        }
        self.ready[seat.index()] ^= true;
        if !Seat::first(seats).all(|seat| self.is_ready(seat)) {
            cues.push(if self.is_ready(seat) { Cue::Picked(seat) } else { Cue::Cancelled(seat) });
            return Ok(());
        }
        if let seconds @ 1.. = self.seconds_early(now) {
            cues.push(Cue::Called { seconds });
        }
        self.attack(now, cues);
        Ok(())
    }

    /// What calling it now would be paid for. The first call risks nothing, and so earns nothing.
    pub fn seconds_early(&self, now: Tick) -> u32 {
        if self.phase == Phase::Break && self.is_fighting() {
            self.ticks_left(now) / TICKS_PER_SECOND
        } else {
            0
        }
    }

    /// Whether there may be mobs on the road.
    pub fn is_fighting(&self) -> bool {
        self.phase == Phase::Attack || (self.overlaps && self.phase == Phase::Break && self.number > 1)
    }

    /// Its number, or while a break still has the last round's mobs on the road, that one's.
    pub fn latest(&self) -> u32 {
        (self.number - u32::from(self.overlaps && self.phase == Phase::Break).min(self.number)).max(1)
    }

    /// The start of a break to go back to. One in which the gate was `struck` is too late, as the last round did that.
    pub fn retry_from(&self, struck: Option<Tick>) -> Tick {
        let is_clean = self.phase == Phase::Break && struck.is_none_or(|struck| struck <= self.began);
        if is_clean { self.began } else { self.prepared }
    }

    /// Sounds the last seconds of a timer, and ends a break that has run out.
    pub fn count_down(&mut self, now: Tick, cues: &mut Vec<Cue>) {
        let left = self.ticks_left(now);
        let matters = self.phase == Phase::Break || !self.overlaps;
        if left == 0 && self.phase == Phase::Break {
            self.attack(now, cues);
        } else if matters && (1..=COUNTDOWN).contains(&left) && left.is_multiple_of(TICKS_PER_SECOND) {
            cues.push(Cue::Countdown);
        }
    }

    /// Runs the timer on by up to `most`, and returns how far that was. It stops short of the end,
    /// so that every mob still arrives.
    pub fn skip(&mut self, most: Tick, now: Tick) -> Tick {
        let skipped = most.min(self.ticks_left(now).saturating_sub(1));
        self.ends -= skipped;
        self.skipped = self.skipped.saturating_add(skipped);
        skipped
    }

    /// The next mob, if its time has come.
    pub fn take_arrival(&mut self, now: Tick) -> Option<Arrival> {
        let elapsed = now.saturating_sub(self.began).saturating_add(self.skipped);
        self.arrivals.pop_if(|arrival| self.phase == Phase::Attack && arrival.due <= elapsed)
    }

    pub fn declare_victory(&mut self, now: Tick) {
        self.enter(Phase::Victory, now, 0);
    }

    pub fn ticks_left(&self, now: Tick) -> Tick {
        self.ends.saturating_sub(now)
    }

    /// Of its timer, from 1 down to 0.
    pub fn share_left(&self, now: Tick) -> f32 {
        self.ticks_left(now) as f32
            / self.ends.saturating_sub(self.began).saturating_add(self.skipped).max(1) as f32
    }

    pub fn still_to_come(&self, kind: Kind) -> usize {
        self.arrivals.iter().filter(|arrival| arrival.kind == kind).count()
    }

    pub fn add_to(&self, sum: &mut Checksum, stage: &Stage) {
        sum.whole(self.number).whole(self.phase as u8).whole(self.ends).real(self.toughness);
        // A player who is alone is never kept waiting, and so adds nothing.
        (0_u8..).zip(self.ready).filter(|(_, is_ready)| *is_ready).for_each(|(seat, _)| _ = sum.whole(seat));
        for arrival in &self.arrivals {
            sum.whole(arrival.due).whole(stage.mob_number(arrival.kind) | u32::from(arrival.lane) << 8);
        }
    }

    fn attack(&mut self, now: Tick, cues: &mut Vec<Cue>) {
        self.prepared = self.began;
        self.enter(Phase::Attack, now, self.length);
        cues.push(Cue::RoundStarted);
    }

    fn enter(&mut self, phase: Phase, now: Tick, length: Tick) {
        self.phase = phase;
        self.began = now;
        self.ends = now.saturating_add(length);
        self.skipped = 0;
        self.ready = Default::default();
    }
}
