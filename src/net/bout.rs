//! One game between machines: it turns time into frames, and does to the run what ggrs asks.

use super::ledger::Ledger;
use super::moments::Moments;
use super::news::News;
use super::rollback::{Config, Rollback};
use super::smoothing::{self, Smoothing};
use super::table::{Hold, Table};
use super::timing::NOTICEABLE;
use super::turn::{FRAMES_PER_SECOND, Stance, Taps, Turn};
use crate::draw::Effects;
use crate::run::{Inputs, LateCues, Practice, Run, Snapshot, State};
use crate::sim::{Seat, Tick};
use ggrs::GgrsRequest;

const FRAME_SECONDS: f64 = 1.0 / FRAMES_PER_SECOND as f64;

/// How things stood at the tick where this machine stops, which is certain once the start of `frame` is.
struct Stop {
    frame: u32,
    snapshot: Snapshot,
    table: Table,
}

pub struct Bout {
    pub(super) ledger: Ledger,
    rollback: Rollback,
    table: Table,
    moments: Moments,
    /// The frame of the next check.
    unchecked: u32,
    /// The newest frame is played a tick at a time, so that a fast display has something new to show.
    ticks_played: usize,
    /// Seconds since it began.
    into_frame: f64,
    /// Seconds since it should have ended.
    waited: f64,
    pub smoothing: Smoothing,
    /// The tick at which this machine stops.
    until: Tick,
    stop: Option<Stop>,
    is_over: bool,
    /// What its player has been told.
    told_gone: Vec<Seat>,
    told_out_of_step: bool,
    pub rollbacks: u64,
    pub stalled_seconds: f64,
}

impl Bout {
    pub(super) fn new(offer: u16, seat: Seat, players: u32) -> Result<Self, String> {
        Ok(Self {
            ledger: Ledger::new(offer, seat, players),
            rollback: Rollback::new(seat, players).map_err(|error| error.to_string())?,
            table: Table::new(),
            moments: Moments::default(),
            unchecked: 0,
            ticks_played: 0,
            into_frame: FRAME_SECONDS,
            waited: 0.0,
            smoothing: Smoothing::default(),
            until: Tick::MAX,
            stop: None,
            is_over: false,
            told_gone: Vec::new(),
            told_out_of_step: false,
            rollbacks: 0,
            stalled_seconds: 0.0,
        })
    }

    pub fn seat(&self) -> Seat {
        self.ledger.seat
    }

    /// Has it end, for this machine, once the run's clock is sure to have read `tick`.
    pub fn stop_at(&mut self, tick: Tick) {
        self.until = tick;
    }

    /// Whether the run has ended for certain. Until then, an end that is on screen may be a wrong guess.
    pub fn is_over(&self) -> bool {
        self.is_over
    }

    pub(super) fn hold(&self) -> Option<Hold> {
        let laggard = self.ledger.seats().min_by_key(|seat| self.ledger.length(*seat));
        let waiting = laggard.filter(|_| self.waited > NOTICEABLE).map(Hold::WaitingFor);
        waiting.or(self.table.hold()).filter(|_| !self.is_over)
    }

    pub fn is_gone(&self, seat: Seat) -> bool {
        self.table.turns[seat.index()].stance == Stance::Gone
    }

    /// How far the run is between its last two ticks.
    pub fn blend(&self) -> f32 {
        let ticks = self.into_frame / FRAME_SECONDS * self.table.ticks() as f64;
        let is_moving = self.table.speed > 0 && !self.is_over;
        if is_moving { (ticks + 1.0 - self.ticks_played as f64).clamp(0.0, 1.0) as f32 } else { 1.0 }
    }

    /// Seconds for which it has been unable to go on.
    pub(super) fn waited(&self) -> f64 {
        if self.is_over { 0.0 } else { self.waited }
    }

    /// With more seats each packet is longer, so there are fewer. After the end, they only tidy up.
    pub(super) fn packets_a_second(&self) -> f64 {
        match self.ledger.streams.len() {
            _ if self.is_over => 20.0,
            2 => 60.0,
            _ => 45.0,
        }
    }

    /// In frames.
    pub(super) fn clock(&self) -> f64 {
        f64::from(self.rollback.frame()) + self.into_frame / FRAME_SECONDS
    }

    /// Plays `seconds` more. `taps` is asked for this seat's input as each frame begins in which the game moves.
    pub(super) fn advance(
        &mut self,
        seconds: f64,
        run: &mut Run,
        effects: &mut Effects,
        stance: Stance,
        mut taps: impl FnMut(&State) -> Taps,
    ) {
        self.into_frame += seconds;
        while !self.is_over {
            let due = (self.into_frame / FRAME_SECONDS * self.table.ticks() as f64) as usize + 1;
            self.play_ticks(due, run, |run, inputs| run.step(inputs, Some(effects)));
            if self.into_frame < FRAME_SECONDS {
                break;
            }
            let will_move =
                self.table.hold().is_none() && matches!(stance, Stance::Playing | Stance::Automatic);
            if self.begin_frame(run, effects, stance, |state| will_move.then(|| taps(state))) {
                (self.into_frame, self.waited) = (self.into_frame - FRAME_SECONDS, 0.0);
            } else {
                let lost = std::mem::replace(&mut self.into_frame, FRAME_SECONDS) - FRAME_SECONDS;
                self.waited += lost;
                // Before everybody's first turn, it is still connecting.
                self.stalled_seconds += if self.rollback.certain() > 0 && !self.is_over { lost } else { 0.0 };
                break;
            }
        }
        self.smoothing.advance(seconds as f32, &run.state);
    }

    /// Adds whatever has befallen it since it was last asked.
    pub(super) fn tell(&mut self, news: &mut Vec<News>) {
        if self.ledger.is_out_of_step && !std::mem::replace(&mut self.told_out_of_step, true) {
            news.push(News::OutOfStep);
        }
        for seat in self.ledger.seats() {
            if self.is_gone(seat) && !self.is_over && !self.told_gone.contains(&seat) {
                self.told_gone.push(seat);
                news.push(News::Dropped(seat));
            }
        }
    }

    /// Ends it early, at the last moment that is certain.
    pub(super) fn stop(&mut self, run: &mut Run) {
        if !self.is_over {
            self.play_ticks(usize::MAX, run, |run, inputs| run.step(inputs, None));
            self.begin_frame(run, &mut Effects::new(), Stance::Playing, |_| None);
        }
        if !self.is_over {
            self.moments.go_back(self.unchecked.saturating_sub(1), run, &mut self.table);
            self.end(run);
        }
    }

    /// Returns whether it could.
    fn begin_frame(
        &mut self,
        run: &mut Run,
        effects: &mut Effects,
        stance: Stance,
        taps: impl FnOnce(&State) -> Option<Taps>,
    ) -> bool {
        let (frame, own) = (self.rollback.frame(), &mut self.ledger.streams[self.ledger.seat.index()]);
        // A frame that has to wait keeps the turn that it was first given, so no tap is lost.
        if own.length() == frame {
            let resting = own.last().continued().taps;
            own.push(Turn { stance, taps: taps(&run.state).unwrap_or(resting) });
        }
        let requests = match self.rollback.advance(&self.ledger.streams) {
            Ok(requests) => requests,
            // Waiting for turns is no error to ggrs, so this won't pass. Out of step, it stops for everybody.
            Err(error) => {
                if !std::mem::replace(&mut self.ledger.is_out_of_step, true) {
                    log::warn!("the rollback session has failed: {error}");
                }
                return false;
            }
        };
        self.obey(requests, frame, run, effects);
        self.settle(run);
        self.rollback.frame() > frame
    }

    /// The frame that is `due` is only begun.
    fn obey(&mut self, requests: Vec<GgrsRequest<Config>>, due: u32, run: &mut Run, effects: &mut Effects) {
        let (mut frame, mut seen, mut late) = (due, None, LateCues::default());
        for request in requests {
            match request {
                GgrsRequest::LoadGameState { frame: wrong, .. } => {
                    (frame, seen) = (wrong as u32, Some(smoothing::positions(&run.state)));
                    self.rollbacks += 1;
                    self.stop.take_if(|stop| stop.frame > frame);
                    self.moments.go_back(frame, run, &mut self.table);
                }
                GgrsRequest::SaveGameState { cell, frame: saved } => {
                    cell.save(saved, None, None);
                    self.moments.note(frame, run, self.table);
                }
                GgrsRequest::AdvanceFrame { inputs } => {
                    self.table.begin_frame(inputs.into_iter().map(|(turn, _)| turn), run);
                    self.ticks_played = 0;
                    if frame < due {
                        self.play_ticks(usize::MAX, run, |run, inputs| run.step_again(inputs, &mut late));
                        frame += 1;
                    }
                }
            }
        }
        run.show(late, effects);
        seen.into_iter().for_each(|seen| self.smoothing.absorb(seen, &run.state));
    }

    /// Plays the frame in hand on, until it has had `due` of its ticks.
    fn play_ticks(&mut self, due: usize, run: &mut Run, mut step: impl FnMut(&mut Run, Inputs)) {
        for tick in self.ticks_played..due.min(self.table.ticks()) {
            self.ticks_played += 1;
            if run.state.tick() == self.until && self.stop.is_none() {
                let frame = self.moments.newest_frame().unwrap_or(0) + 1;
                self.stop = Some(Stop { frame, snapshot: run.snapshot(), table: self.table });
            }
            self.table.inputs(tick, &mut run.state).into_iter().for_each(|inputs| step(run, inputs));
        }
    }

    /// Notes the checksum of each moment that has become certain, and ends at the first that is final.
    fn settle(&mut self, run: &mut Run) {
        while let Some(moment) =
            self.moments.get(self.unchecked).filter(|_| self.unchecked <= self.rollback.certain())
        {
            let (frame, is_final) = (self.unchecked, moment.is_final);
            self.ledger.note(moment.check);
            self.unchecked += 1;
            self.moments.forget_before(frame);
            if let Some(stop) = self.stop.take_if(|stop| stop.frame <= frame) {
                run.restore(&stop.snapshot);
                self.table = stop.table;
                return self.end(run);
            } else if is_final {
                self.moments.go_back(frame, run, &mut self.table);
                return self.end(run);
            }
        }
    }

    fn end(&mut self, run: &mut Run) {
        run.header.practice.extend(self.table.has_had_a_bot.then_some(Practice::Bot));
        (self.moments, self.smoothing.corrections) = Default::default();
        self.is_over = true;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Difficulty;
    use crate::run::Header;

    #[test]
    fn a_failure_in_ggrs_is_told_once_and_stops_the_game_instead_of_stalling_it() {
        let game = &crate::games::CATALOGUE[0];
        let mut header = Header::new(game, 1, Difficulty::Easy).unwrap();
        header.seat(game, 2);
        let (mut run, mut news) = (Run::start(game, header).unwrap(), Vec::new());
        let mut bout = Bout::new(1, Seat::FIRST, 2).unwrap();
        // It will miss a third seat's turns.
        bout.rollback = Rollback::new(Seat::FIRST, 3).unwrap();
        bout.ledger.streams[1].push(Turn::default());
        for _ in 0..3 {
            bout.advance(0.1, &mut run, &mut Effects::new(), Stance::Playing, |_| Taps::default());
            bout.tell(&mut news);
        }
        assert!(matches!(news[..], [News::OutOfStep]));
        bout.stop(&mut run);
        assert!(bout.is_over());
    }
}
