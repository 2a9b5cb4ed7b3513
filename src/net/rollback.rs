//! ggrs, which guesses the turns that haven't come, and says when to save, go back and play again.
//!
//! Its own packets never leave the machine. They would go from everybody to everybody, at three times the
//! bandwidth, and ggrs trusts them: a damaged one can make it panic or fill memory. So the distant seats have a
//! stand-in here: a second session, which is fed each frame's turns once they have all come and been checked.

use super::stream::Stream;
use super::turn::Turn;
use crate::sim::Seat;
use ggrs::{GgrsError, GgrsRequest, Message, P2PSession, PlayerType, SessionBuilder, SessionState};
use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

/// The most frames that are played on guesses. Two guests, each 100 ms from the host, need about 15.
pub const WINDOW: u32 = 24;
/// Silence is the host's to judge.
const NEVER: Duration = Duration::from_hours(24 * 365);

pub struct Config;

impl ggrs::Config for Config {
    type Input = Turn;
    type InputPredictor = Self;
    /// A bout keeps its own snapshots, since it also needs the newest that is certain.
    type State = ();
    /// There is only one other session to talk to.
    type Address = ();
}

impl ggrs::InputPredictor<Turn> for Config {
    fn predict(previous: Turn) -> Turn {
        previous.continued()
    }
}

type Mailbox = Rc<RefCell<Vec<((), Message)>>>;

struct Post {
    inbox: Mailbox,
    outbox: Mailbox,
}

impl ggrs::NonBlockingSocket<()> for Post {
    fn send_to(&mut self, message: &Message, (): &()) {
        self.outbox.borrow_mut().push(((), message.clone()));
    }

    fn receive_all_messages(&mut self) -> Vec<((), Message)> {
        self.inbox.take()
    }
}

pub struct Rollback {
    session: P2PSession<Config>,
    /// Its requests mean nothing.
    stand_in: P2PSession<Config>,
    own: usize,
}

impl Rollback {
    pub fn new(seat: Seat, players: u32) -> Result<Self, GgrsError> {
        let (own, players, [one, other]) = (seat.index(), players as usize, <[Mailbox; 2]>::default());
        let start = |is_own: bool, inbox, outbox| {
            let mut builder = SessionBuilder::new()
                .with_num_players(players)?
                .with_max_prediction_window(WINDOW as usize)
                .with_disconnect_timeout(NEVER)
                .with_disconnect_notify_delay(NEVER);
            for seat in 0..players {
                let sort = if (seat == own) == is_own { PlayerType::Local } else { PlayerType::Remote(()) };
                builder = builder.add_player(sort, seat)?;
            }
            builder.start_p2p_session(Post { inbox, outbox })
        };
        let mut both = [start(true, one.clone(), other.clone())?, start(false, other, one)?];
        while both.iter().any(|session| session.current_state() != SessionState::Running) {
            both.iter_mut().for_each(P2PSession::poll_remote_clients);
        }
        let [session, stand_in] = both;
        Ok(Self { session, stand_in, own })
    }

    /// The next to be played.
    pub fn frame(&self) -> u32 {
        self.session.current_frame() as u32
    }

    /// How many frames have been played on everybody's true turns.
    pub fn certain(&self) -> u32 {
        (self.session.confirmed_frame() + 1) as u32
    }

    /// What to do for the next frame, for which our own stream has a turn. With the window full, that leaves
    /// out playing it.
    pub fn advance(&mut self, streams: &[Stream]) -> Result<Vec<GgrsRequest<Config>>, GgrsError> {
        self.stand_in.poll_remote_clients();
        let complete = streams.iter().map(Stream::length).min().unwrap_or(0);
        for frame in self.stand_in.current_frame() as u32..complete {
            for (seat, stream) in streams.iter().enumerate().filter(|(seat, _)| *seat != self.own) {
                self.stand_in.add_local_input(seat, stream.get(frame).unwrap_or_default())?;
            }
            for request in self.stand_in.advance_frame()? {
                if let GgrsRequest::SaveGameState { cell, frame } = request {
                    cell.save(frame, None, None);
                }
            }
        }
        self.session.add_local_input(self.own, streams[self.own].last())?;
        self.session.advance_frame()
    }
}
