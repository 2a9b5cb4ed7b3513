//! ggrs, which guesses the turns that haven't come, and says when to save, go back and play again.
//!
//! Its own packets never leave the machine. They would go from everybody to everybody, at three times the
//! bandwidth, and ggrs trusts them: a damaged one can make it panic or fill memory. So each distant seat has a
//! stand-in here, a session that is fed that seat's turns once they have been checked.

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
    type Address = usize;
}

impl ggrs::InputPredictor<Turn> for Config {
    fn predict(previous: Turn) -> Turn {
        previous.continued()
    }
}

/// Each session's unread messages, with their senders.
type Mailboxes = Rc<RefCell<[Vec<(usize, Message)>; Seat::MOST as usize]>>;

struct Post(usize, Mailboxes);

impl ggrs::NonBlockingSocket<usize> for Post {
    fn send_to(&mut self, message: &Message, to: &usize) {
        self.1.borrow_mut()[*to].push((self.0, message.clone()));
    }

    fn receive_all_messages(&mut self) -> Vec<(usize, Message)> {
        std::mem::take(&mut self.1.borrow_mut()[self.0])
    }
}

pub struct Rollback {
    /// One for each seat. All but ours are stand-ins, whose requests mean nothing.
    sessions: Vec<P2PSession<Config>>,
    own: usize,
}

impl Rollback {
    pub fn new(seat: Seat, players: u32) -> Result<Self, GgrsError> {
        let (own, players, mailboxes) = (seat.index(), players as usize, Mailboxes::default());
        let start = |local: usize| {
            let window = if local == own { WINDOW } else { 2 * WINDOW };
            let mut builder = SessionBuilder::new()
                .with_num_players(players)?
                .with_max_prediction_window(window as usize)
                .with_disconnect_timeout(NEVER)
                .with_disconnect_notify_delay(NEVER);
            for seat in 0..players {
                let sort = if seat == local { PlayerType::Local } else { PlayerType::Remote(seat) };
                builder = builder.add_player(sort, seat)?;
            }
            builder.start_p2p_session(Post(local, mailboxes.clone()))
        };
        let mut sessions: Vec<_> = (0..players).map(start).collect::<Result<_, _>>()?;
        while sessions.iter().any(|session| session.current_state() != SessionState::Running) {
            sessions.iter_mut().for_each(P2PSession::poll_remote_clients);
        }
        Ok(Self { sessions, own })
    }

    /// The next to be played.
    pub fn frame(&self) -> u32 {
        self.sessions[self.own].current_frame() as u32
    }

    /// How many frames have been played on everybody's true turns.
    pub fn certain(&self) -> u32 {
        (self.sessions[self.own].confirmed_frame() + 1) as u32
    }

    /// What to do for the next frame, for which our own stream has a turn. With the window full, that leaves
    /// out playing it.
    pub fn advance(&mut self, streams: &[Stream]) -> Result<Vec<GgrsRequest<Config>>, GgrsError> {
        let frame = self.frame();
        for (seat, stand_in) in self.sessions.iter_mut().enumerate().filter(|(seat, _)| *seat != self.own) {
            stand_in.poll_remote_clients();
            for turn in (stand_in.current_frame() as u32..=frame).map_while(|frame| streams[seat].get(frame))
            {
                stand_in.add_local_input(seat, turn)?;
                for request in stand_in.advance_frame()? {
                    if let GgrsRequest::SaveGameState { cell, frame } = request {
                        cell.save(frame, None, None);
                    }
                }
            }
        }
        let session = &mut self.sessions[self.own];
        session.add_local_input(self.own, streams[self.own].last())?;
        session.advance_frame()
    }
}
