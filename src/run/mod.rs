//! A game together with its recorded input: replays, saves and their verification. Bytes, not files.

mod budget;
mod chunks;
mod header;
mod history;
mod inputs;
mod playback;
mod player;
mod practice;
mod replay;
mod save;
mod shown;
mod state;
mod tape;

pub use budget::Budget;
pub use header::{Edits, Header};
pub use history::History;
pub use inputs::Inputs;
pub use playback::Playback;
pub use player::Player;
pub use practice::Practice;
pub use replay::{Ending, MAX_REPLAY_TICKS, Replay};
pub use save::Save;
pub use shown::LateCues;
pub use state::State;
pub use tape::{Playhead, Tape};

use crate::draw::Effects;
use crate::game::{Cartridge, Outcome};
use crate::sim::{Action, Input, Seat, Tick};
use replay::OtherInput;
use shown::ShownCues;
use tape::Mark;

/// One attempt at a game, recorded as it is played. A clone costs about as much as a [`Snapshot`].
#[derive(Clone)]
pub struct Run {
    pub header: Header,
    pub state: State,
    /// One for each seat.
    tapes: Vec<Tape>,
    checks: Vec<u32>,
    /// How things stood when the tape filled up. Play goes on past that, unrecorded.
    cut_short: Option<Ending>,
    shown: ShownCues,
}

/// A moment of a [`Run`], to go back to. It holds the state, but only places on the tapes.
pub struct Snapshot {
    state: State,
    marks: [Mark; Seat::MOST as usize],
    checks: usize,
    cut_short: Option<Ending>,
}

impl Run {
    pub fn start(cartridge: &Cartridge, header: Header) -> Result<Self, String> {
        Ok(Self {
            state: State::start(cartridge, &header)?,
            tapes: header.setup.seats().map(|_| Tape::default()).collect(),
            checks: Vec::with_capacity(4096),
            cut_short: None,
            shown: ShownCues::new(),
            header,
        })
    }

    /// Goes on from `state`, which is some moment of `replay` or a later one.
    pub fn continue_from(replay: &Replay, state: State) -> Self {
        let recorded = state.tick().min(replay.ending.ticks);
        Self {
            header: replay.header.clone(),
            tapes: replay
                .header
                .setup
                .seats()
                .map(|seat| Tape::copy_of(replay.tape(seat), recorded))
                .collect(),
            checks: replay.checks().take((recorded / replay::CHECK_TICKS) as usize).collect(),
            cut_short: (state.tick() > recorded).then(|| replay.ending.clone()),
            shown: ShownCues::new(),
            state,
        }
    }

    /// Plays and records one tick. Once the run is over it takes nothing but a request to play on.
    pub fn step(&mut self, inputs: Inputs, effects: Option<&mut Effects>) {
        if !self.state.accepts(&inputs) {
            return;
        }
        if self.is_over() {
            self.header.practice.insert(Practice::PlayedOn);
        }
        if self.state.tick() == MAX_REPLAY_TICKS {
            self.cut_short = Some(self.state.ending());
        }
        self.state.step(inputs, None);
        let tick = self.state.tick();
        if let Some(effects) = effects {
            self.state.game.present(effects, &mut |sort| self.shown.is_new(tick, sort));
        }
        if self.cut_short.is_none() {
            self.tapes.iter_mut().zip(inputs.0).for_each(|(tape, input)| tape.push(input));
            if tick.is_multiple_of(replay::CHECK_TICKS) {
                self.checks.push(self.state.check());
            }
        }
    }

    /// Plays a tick that was undone. Its new cues wait in `late`, since a later tick may turn out to have lost
    /// the same ones.
    pub fn step_again(&mut self, inputs: Inputs, late: &mut LateCues) {
        let before = self.state.tick();
        self.step(inputs, None);
        let tick = self.state.tick();
        if tick > before {
            self.state.game.take_cues(&mut |sort, cue| {
                late.0.extend((!self.shown.claim_twin(tick, sort, 0)).then_some((tick, sort, cue)));
            });
        }
    }

    /// Shows those that are new, and not merely moved by a few ticks.
    pub fn show(&mut self, late: LateCues, effects: &mut Effects) {
        for (tick, sort, cue) in late.0 {
            if self.shown.is_new(tick, sort) {
                cue(effects);
            }
        }
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot {
            state: self.state.clone(),
            marks: std::array::from_fn(|seat| self.tapes.get(seat).map(Tape::mark).unwrap_or_default()),
            checks: self.checks.len(),
            cut_short: self.cut_short.clone(),
        }
    }

    /// Goes back to `snapshot`, and cuts the recording there. Snapshots of later moments are then void.
    /// Cues that were shown since aren't shown again when their ticks are played again.
    pub fn restore(&mut self, snapshot: &Snapshot) {
        debug_assert!(
            snapshot.state.tick() <= self.state.tick(),
            "the snapshot is of a future that was undone"
        );
        self.state = snapshot.state.clone();
        self.tapes.iter_mut().zip(snapshot.marks).for_each(|(tape, mark)| tape.cut(mark));
        self.checks.truncate(snapshot.checks);
        self.cut_short.clone_from(&snapshot.cut_short);
        self.shown.undo_after(self.state.tick());
    }

    /// Plays on after a win.
    pub fn play_on(&mut self) {
        self.step(Input::default().at(self.state.input().pointer()).press(Action::PLAY_ON).into(), None);
    }

    /// When the round that it could retry began. A run that is won has none.
    pub fn round_began(&self) -> Option<Tick> {
        let (game, recorded) = (self.state.game(), self.state.tick().min(MAX_REPLAY_TICKS));
        game.headway().round_began.filter(|&tick| tick <= recorded && game.outcome() != Outcome::Won)
    }

    /// A practice run that goes on from there. `known` is a state of this run that may be that very one.
    pub fn retry_round(&self, known: Option<&State>) -> Result<Self, String> {
        let tick = self.round_began().ok_or("there is no round to retry")?;
        let replay = std::sync::Arc::new(self.replay());
        let state = if let Some(known) = known.filter(|known| known.tick() == tick) {
            known.clone()
        } else {
            let mut playback = Playback::start(replay.clone(), &[self.state.cartridge])?;
            while playback.state.tick() < tick && playback.step(None)? {}
            playback.state
        };
        let mut run = Self::continue_from(&replay, state);
        run.header.practice.insert(Practice::RoundRetried);
        // The first round after a win begins as the game is won.
        if run.is_over() {
            run.play_on();
        }
        Ok(run)
    }

    pub fn is_over(&self) -> bool {
        self.state.game().outcome() != Outcome::Playing
    }

    /// How it stands at the end of its recording.
    pub fn ending(&self) -> Ending {
        self.cut_short.clone().unwrap_or_else(|| self.state.ending())
    }

    pub fn replay(&self) -> Replay {
        let mut tapes = self.tapes.iter().map(Tape::bytes);
        Replay {
            header: self.header.clone(),
            ending: self.ending(),
            input: tapes.next().unwrap_or_default(),
            other_inputs: tapes.map(OtherInput).collect(),
            checks: self.checks.iter().flat_map(|check| check.to_le_bytes()).collect(),
        }
    }
}
