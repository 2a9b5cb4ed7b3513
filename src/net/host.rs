//! The host's end: it seats guests, hands them the offer, and passes everybody's turns on.

use super::bout::Bout;
use super::code::Code;
use super::ledger::{Ledger, Peer};
use super::news::{Mismatch, News};
use super::offer::{self, MOST_WANTED, Offer};
use super::packet::{Lobby, Packet, Place, Refusal, Release, ToGuest, ToHost};
use super::rollback::WINDOW;
use super::socket::{End, Socket};
use super::timing::{BYES, PATIENCE, Timer};
use crate::sim::Seat;
use std::collections::VecDeque;
use std::net::SocketAddr;

/// A guest may have a window to open before it is ready.
const PATIENCE_AT_FIRST: f64 = 20.0;
const TICKETS_REMEMBERED: usize = 32;

pub struct Host {
    pub socket: Socket,
    pub code: Code,
    pub offer: Offer,
    /// In the order of their seats.
    guests: Vec<Member>,
    /// Those that have been refused or have gone, so that a late packet neither seats one nor is news again.
    spent_tickets: VecDeque<(u32, Refusal)>,
    serial: u32,
    now: f64,
    lobby_timer: Timer,
    play_timer: Timer,
}

struct Member {
    address: SocketAddr,
    ticket: u32,
    /// Its seat in the bout, if it had one, and what it knows of that.
    playing: Option<(Seat, Peer)>,
    ready_for: Option<u16>,
    ping: Option<f32>,
    /// Of its newest packet, and of its newest report.
    serial: u32,
    report_serial: u32,
    heard_at: f64,
    /// When it last wasn't holding the game up.
    kept_up_at: f64,
    has_been_ready: bool,
    has_left: bool,
    /// The digest of its rules, if it left because they differ.
    rules: Option<u64>,
}

impl Member {
    fn is_lost(&self, now: f64) -> bool {
        let patience = if self.has_been_ready { PATIENCE } else { PATIENCE_AT_FIRST };
        self.has_left || now - self.heard_at.min(self.kept_up_at) > patience
    }
}

impl Host {
    pub fn open(address: SocketAddr, offer: Offer) -> std::io::Result<Self> {
        let code = Code::random();
        Ok(Self {
            socket: Socket::bind(address, code, End::Host)?,
            code,
            offer,
            guests: Vec::new(),
            spent_tickets: VecDeque::new(),
            serial: 0,
            now: 0.0,
            lobby_timer: Timer::default(),
            play_timer: Timer::default(),
        })
    }

    pub fn places(&self) -> Vec<Place> {
        let place = |guest: &Member| Place {
            ping: guest.ping.unwrap_or(0.0).round() as u16,
            is_ready: guest.ready_for == Some(self.offer.number),
        };
        self.guests.iter().map(place).collect()
    }

    /// Gives each guest its seat in a new bout.
    pub fn seat_guests(&mut self) {
        for (guest, seat) in self.guests.iter_mut().zip(Seat::first(Seat::MOST).skip(1)) {
            (guest.playing, guest.kept_up_at) = (Some((seat, Peer::default())), self.now);
        }
    }

    pub fn is_level(&self, ledger: &Ledger) -> bool {
        self.guests.iter().flat_map(|guest| &guest.playing).all(|(_, peer)| ledger.is_level_with(peer))
    }

    pub fn receive(&mut self, seconds: f64, mut bout: Option<&mut Bout>, news: &mut Vec<News>) {
        self.now += seconds;
        let is_playing = bout.as_ref().is_some_and(|bout| !bout.is_over());
        for (from, packet) in self.socket.receive::<Packet<ToHost>>() {
            let is_sender = |guest: &Member| (guest.address, guest.ticket) == (from, packet.ticket);
            match self.guests.iter().position(is_sender) {
                Some(place) => self.hear(place, packet, bout.as_mut().map(|bout| &mut bout.ledger)),
                None => self.answer_stranger(from, &packet, is_playing, news),
            }
        }
        if let Some(bout) = bout {
            self.watch_over(&mut bout.ledger, is_playing);
        }
        // From the last, so that each is named by the seat that it had.
        for place in (0..self.guests.len()).rev() {
            if !self.guests[place].is_lost(self.now) {
                continue;
            }
            let guest = self.guests.remove(place);
            Self::spend(&mut self.spent_tickets, guest.ticket, Refusal::Dropped);
            news.extend(match offer::rules_of(&self.offer.run.header).zip(guest.rules) {
                // In a game, everybody learns of it from that seat's turns.
                _ if is_playing => None,
                Some(rules) => Some(News::TurnedAway(Mismatch::Rules(rules.into()))),
                None => seat_of(place).map(News::Left),
            });
        }
    }

    fn watch_over(&mut self, ledger: &mut Ledger, is_playing: bool) {
        for guest in &mut self.guests {
            let Some((seat, peer)) = &mut guest.playing else { continue };
            ledger.compare(peer);
            if !is_playing || ledger.length(*seat) + WINDOW / 2 >= ledger.length(Seat::FIRST) {
                guest.kept_up_at = self.now;
            }
        }
        let is_taken =
            |seat: &Seat| self.guests.iter().flat_map(|guest| &guest.playing).any(|(own, _)| own == seat);
        ledger.seats().skip(1).filter(|seat| !is_taken(seat)).for_each(|seat| ledger.fill_for_bot(seat));
    }

    fn hear(&mut self, place: usize, packet: Packet<ToHost>, ledger: Option<&mut Ledger>) {
        let (stamp_now, guest) = (self.stamp(), &mut self.guests[place]);
        if packet.serial > guest.serial {
            (guest.serial, guest.heard_at) = (packet.serial, self.now);
            guest.kept_up_at = if guest.playing.is_some() { guest.kept_up_at } else { self.now };
        }
        match packet.body {
            ToHost::Report { stamp, ready_for, wants: (offer, wanted) }
                if packet.serial > guest.report_serial =>
            {
                let trip = f32::from(stamp_now.wrapping_sub(stamp));
                guest.ping = Some(guest.ping.map_or(trip, |ping| ping + (trip - ping) / 5.0));
                (guest.ready_for, guest.report_serial) = (ready_for, packet.serial);
                guest.has_been_ready |= ready_for.is_some();
                let to = (guest.address, guest.ticket);
                for place in wanted.into_iter().take(if offer == self.offer.number { MOST_WANTED } else { 0 })
                {
                    if let Some(bytes) = self.offer.part(place) {
                        self.send_to(to, ToGuest::Part { offer, place, bytes });
                    }
                }
            }
            ToHost::Play(play) => {
                let ledger = ledger.filter(|ledger| ledger.offer == play.offer);
                if let Some((ledger, (seat, peer))) = ledger.zip(guest.playing.as_mut()) {
                    let before = ledger.length(*seat);
                    ledger.read(*seat, peer, &play);
                    guest.kept_up_at =
                        if ledger.length(*seat) > before { self.now } else { guest.kept_up_at };
                }
            }
            ToHost::Bye(rules) => (guest.has_left, guest.rules) = (true, rules),
            _ => {}
        }
    }

    fn answer_stranger(
        &mut self,
        from: SocketAddr,
        packet: &Packet<ToHost>,
        is_playing: bool,
        news: &mut Vec<News>,
    ) {
        let Packet { ticket, serial, .. } = *packet;
        let spent =
            self.spent_tickets.iter().find(|(spent, _)| *spent == ticket).map(|(_, refusal)| *refusal);
        let refusal = match (&packet.body, spent) {
            // A copy of a guest's packet, from somewhere else.
            _ if self.guests.iter().any(|guest| guest.ticket == ticket) => return,
            (ToHost::Bye(_), Some(_)) => return,
            // It may have overtaken its greeting.
            (ToHost::Bye(_), None) => {
                Self::spend(&mut self.spent_tickets, ticket, Refusal::Dropped);
                return;
            }
            (_, Some(refusal)) => refusal,
            (ToHost::Hello(theirs), _) if *theirs != Release::own() => {
                news.push(News::TurnedAway(Mismatch::Releases([Release::own(), *theirs])));
                Self::spend(&mut self.spent_tickets, ticket, Refusal::Release(Release::own()))
            }
            (ToHost::Hello(_), _) if is_playing => Refusal::Playing,
            (ToHost::Hello(_), _) if self.guests.len() + 1 >= self.offer.run.state.players() as usize => {
                Refusal::Full
            }
            (ToHost::Hello(_), _) => {
                news.extend(seat_of(self.guests.len()).map(News::Joined));
                return self.guests.push(Member {
                    address: from,
                    ticket,
                    playing: None,
                    ready_for: None,
                    ping: None,
                    serial,
                    report_serial: serial,
                    heard_at: self.now,
                    kept_up_at: self.now,
                    has_been_ready: false,
                    has_left: false,
                    rules: None,
                });
            }
            _ => return,
        };
        self.send_to((from, ticket), ToGuest::Refused(refusal));
    }

    fn spend(tickets: &mut VecDeque<(u32, Refusal)>, ticket: u32, refusal: Refusal) -> Refusal {
        tickets.truncate(TICKETS_REMEMBERED - 1);
        tickets.push_front((ticket, refusal));
        refusal
    }

    pub fn send(&mut self, bout: Option<&Bout>) {
        let is_playing = bout.is_some_and(|bout| !bout.is_over());
        let is_lobby_due = self.lobby_timer.is_due(self.now, if is_playing { 2.0 } else { 10.0 });
        let bout = bout.filter(|bout| self.play_timer.is_due(self.now, bout.packets_a_second()));
        for place in 0..self.guests.len() {
            let guest = &self.guests[place];
            let to = (guest.address, guest.ticket);
            if let Some((bout, (seat, peer))) = bout.zip(guest.playing.as_ref()) {
                self.send_to(to, ToGuest::Play(bout.ledger.write(*seat, peer)));
            }
            if is_lobby_due {
                let (offer, parts) = (self.offer.number, self.offer.parts());
                let lobby = Lobby {
                    stamp: self.stamp(),
                    offer,
                    parts,
                    guests: self.places(),
                    own_place: place as u8,
                };
                self.send_to(to, ToGuest::Lobby(lobby));
            }
        }
    }

    fn stamp(&self) -> u16 {
        (self.now * 1e3) as u64 as u16
    }

    fn send_to(&mut self, (address, ticket): (SocketAddr, u32), body: ToGuest) {
        self.serial = self.serial.saturating_add(1);
        self.socket.send(&Packet { ticket, serial: self.serial, body }, address);
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        for guest in std::mem::take(&mut self.guests) {
            (0..BYES).for_each(|_| self.send_to((guest.address, guest.ticket), ToGuest::Bye));
        }
    }
}

/// That of the guest at `place` in the lobby.
pub fn seat_of(place: usize) -> Option<Seat> {
    Seat::first(Seat::MOST).nth(place + 1)
}
