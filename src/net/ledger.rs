//! What one machine knows of a bout: every seat's turns, its own checksums, and how far each peer has got.

use super::packet::{Check, Play};
use super::rollback::WINDOW;
use super::stream::Stream;
use super::turn::{Stance, Turn};
use crate::sim::Seat;
use std::collections::VecDeque;

const CHECKS_KEPT: usize = 256;
/// No honest peer is more than a window ahead.
const MOST_AHEAD: u32 = 2 * WINDOW;

pub struct Ledger {
    pub offer: u16,
    pub seat: Seat,
    pub streams: Vec<Stream>,
    checks: VecDeque<Check>,
    pub is_out_of_step: bool,
}

/// The machine at the other end.
#[derive(Default)]
pub struct Peer {
    /// Of each stream, as far as it has said.
    lengths: [u32; Seat::MOST as usize],
    /// Its checks that are ahead of our own, and the frame of its newest.
    checks: VecDeque<Check>,
    checked: Option<u32>,
}

impl Ledger {
    pub fn new(offer: u16, seat: Seat, players: u32) -> Self {
        let streams = vec![Stream::default(); players as usize];
        Self { offer, seat, streams, checks: VecDeque::new(), is_out_of_step: false }
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::first(self.streams.len() as u32)
    }

    pub fn length(&self, seat: Seat) -> u32 {
        self.streams[seat.index()].length()
    }

    /// Notes the checksum of the next frame.
    pub fn note(&mut self, check: Check) {
        if self.checks.len() == CHECKS_KEPT {
            self.checks.pop_front();
        }
        self.checks.push_back(check);
    }

    /// Only the host says that a seat is empty, so every machine gives it to the bot on the same frame.
    pub fn fill_for_bot(&mut self, seat: Seat) {
        while self.length(seat) <= self.length(self.seat) {
            self.streams[seat.index()].push(Turn { stance: Stance::Gone, ..Turn::default() });
        }
    }

    /// The seats whose turns go one way between the host and the guest in `guest`.
    fn carried(&self, guest: Seat, is_from_host: bool) -> impl Iterator<Item = Seat> + use<> {
        self.seats().filter(move |seat| (*seat != guest) == is_from_host)
    }

    pub fn write(&self, guest: Seat, peer: &Peer) -> Play {
        let slice = |seat: Seat| self.streams[seat.index()].slice(peer.lengths[seat.index()]);
        Play {
            offer: self.offer,
            seat: guest.index() as u8,
            lengths: self.streams.iter().map(Stream::length).collect(),
            slices: self.carried(guest, self.seat != guest).map(slice).collect(),
            check: self.checks.back().copied(),
            is_out_of_step: self.is_out_of_step,
        }
    }

    /// Whose turns they are follows from who sent them, so a guest can move no seat but its own.
    pub fn read(&mut self, guest: Seat, peer: &mut Peer, play: &Play) {
        let most = self.length(self.seat) + MOST_AHEAD;
        for (seat, slice) in self.carried(guest, self.seat == guest).zip(&play.slices) {
            if self.seat == guest || !slice.has(Stance::Gone) {
                self.streams[seat.index()].extend(slice, most);
            }
        }
        peer.lengths.iter_mut().zip(&play.lengths).for_each(|(known, &said)| *known = said.max(*known));
        if let Some(check) = play.check.filter(|check| Some(check.frame) > peer.checked) {
            peer.checked = Some(check.frame);
            peer.checks.extend((peer.checks.len() < CHECKS_KEPT).then_some(check));
        }
        self.is_out_of_step |= play.is_out_of_step;
    }

    pub fn compare(&mut self, peer: &mut Peer) {
        let (Some(oldest), Some(newest)) = (self.checks.front(), self.checks.back()) else { return };
        while let Some(theirs) = peer.checks.pop_front_if(|theirs| theirs.frame <= newest.frame) {
            let own =
                theirs.frame.checked_sub(oldest.frame).and_then(|place| self.checks.get(place as usize));
            self.is_out_of_step |= own.is_some_and(|own| *own != theirs);
        }
    }

    /// Whether `peer` has played as far as our newest check, and so needs nothing more to get there.
    pub fn is_level_with(&self, peer: &Peer) -> bool {
        peer.checked >= self.checks.back().map(|check| check.frame)
    }
}
