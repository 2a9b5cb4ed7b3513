//! A guest's end: it knocks, fetches the offer, and keeps to the host's clock.

use super::bout::Bout;
use super::code::Code;
use super::host::seat_of;
use super::ledger::Peer;
use super::news::{Mismatch, News, Trouble};
use super::offer::{self, Download};
use super::packet::{Lobby, Packet, Play, Refusal, Release, ToGuest, ToHost};
use super::socket::Socket;
use super::timing::{BYES, NOTICEABLE, PATIENCE, Timer};
use super::turn::FRAMES_PER_SECOND;
use crate::game::Cartridge;
use crate::run::Run;
use crate::sim::Seat;
use std::net::SocketAddr;

/// Seconds of knocking before it gives up.
const KNOCKING: f64 = 7.0;
/// The share of its speed that a guest gives up for each frame that it is ahead, and the most.
const EASING: f64 = 0.02;
const MOST_EASING: f64 = 0.3;

pub struct Guest {
    pub socket: Socket,
    pub host: SocketAddr,
    ticket: u32,
    catalogue: Vec<Cartridge>,
    /// `None` until the host answers.
    pub lobby: Option<Lobby>,
    pub download: Download,
    /// The run that the download came to, until it is played.
    pub offered: Option<Run>,
    /// Whether the player is at the lobby's screen.
    pub is_ready: bool,
    pub peer: Peer,
    /// How many frames ahead of the host it is, on average.
    lead: f64,
    serial: u32,
    /// Of the host's newest packet, and of its newest word of the lobby.
    host_serial: u32,
    lobby_serial: u32,
    now: f64,
    heard_at: f64,
    timer: Timer,
    /// Our own rules, once they have turned out to differ.
    own_rules: Option<u64>,
}

impl Guest {
    pub fn open(host: SocketAddr, code: Code, catalogue: &[Cartridge]) -> std::io::Result<Self> {
        Ok(Self {
            socket: Socket::towards(host, code)?,
            host,
            ticket: rand::random(),
            catalogue: catalogue.to_vec(),
            lobby: None,
            download: Download::new(0, 0),
            offered: None,
            is_ready: false,
            peer: Peer::default(),
            lead: 0.0,
            serial: 0,
            host_serial: 0,
            lobby_serial: 0,
            now: 0.0,
            heard_at: 0.0,
            timer: Timer::default(),
            own_rules: None,
        })
    }

    pub fn seat(&self) -> Option<Seat> {
        seat_of(self.lobby.as_ref()?.own_place.into())
    }

    pub fn is_cut_off(&self) -> bool {
        self.now - self.heard_at > NOTICEABLE
    }

    /// How fast its time should pass, to draw level with the host's.
    pub fn pace(&self) -> f64 {
        1.0 - (self.lead * EASING).clamp(-MOST_EASING, MOST_EASING)
    }

    pub fn receive(
        &mut self,
        seconds: f64,
        bout: &mut Option<Bout>,
        news: &mut Vec<News>,
    ) -> Result<(), Trouble> {
        self.now += seconds;
        for (_, Packet { ticket, serial, body }) in self.socket.receive::<Packet<ToGuest>>() {
            if ticket != self.ticket {
                continue;
            }
            let is_newest = serial > self.host_serial;
            if is_newest {
                (self.host_serial, self.heard_at) = (serial, self.now);
            }
            match body {
                ToGuest::Refused(refusal) if is_newest => return Err(trouble_of(refusal)),
                ToGuest::Lobby(lobby) if serial > self.lobby_serial => self.report(lobby, serial),
                ToGuest::Part { offer, place, bytes } if offer == self.download.number => {
                    self.fetched(place, bytes)?
                }
                ToGuest::Play(play) => self.hear(&play, is_newest, bout, news)?,
                ToGuest::Bye => return Err(Trouble::HostLeft),
                _ => {}
            }
        }
        bout.iter_mut().for_each(|bout| bout.ledger.compare(&mut self.peer));
        // The host itself may spend one patience on another guest.
        let is_stuck = bout.as_ref().is_some_and(|bout| bout.waited() > 3.0 * PATIENCE);
        match self.lobby {
            None if self.now > KNOCKING => Err(Trouble::NoAnswer(self.host)),
            Some(_) if is_stuck || self.now - self.heard_at > PATIENCE => Err(Trouble::HostSilent),
            _ => Ok(()),
        }
    }

    fn report(&mut self, mut lobby: Lobby, serial: u32) {
        if lobby.offer != self.download.number {
            (self.download, self.offered) = (Download::new(lobby.offer, lobby.parts), None);
        }
        let ready_for = Some(lobby.offer).filter(|_| self.is_ready && self.offered.is_some());
        self.say(ToHost::Report {
            stamp: lobby.stamp,
            ready_for,
            wants: (lobby.offer, self.download.wanted()),
        });
        lobby.guests.truncate(Seat::MOST as usize - 1);
        (self.lobby, self.lobby_serial) = (Some(lobby), serial);
    }

    fn fetched(&mut self, place: u16, bytes: Vec<u8>) -> Result<(), Trouble> {
        let accepted = self.download.add(place, bytes).map(|packed| offer::accept(&packed, &self.catalogue));
        if let Some(Err(Trouble::Mismatch(Mismatch::Rules([_, own])))) = accepted {
            self.own_rules = Some(own);
        }
        self.offered = accepted.transpose()?.or(self.offered.take());
        Ok(())
    }

    fn hear(
        &mut self,
        play: &Play,
        is_newest: bool,
        bout: &mut Option<Bout>,
        news: &mut Vec<News>,
    ) -> Result<(), Trouble> {
        let is_free = bout.as_ref().is_none_or(Bout::is_over);
        if let Some(run) = self.offered.take_if(|_| is_free && play.offer == self.download.number) {
            let players = run.state.players();
            let seat = Seat::first(players).nth(play.seat.into()).filter(|seat| *seat != Seat::FIRST);
            let begun = seat.and_then(|seat| Bout::new(play.offer, seat, players).ok());
            (*bout, self.peer, self.lead) = (Some(begun.ok_or(Trouble::Unreadable)?), Peer::default(), 0.0);
            news.push(News::Began(Box::new(run)));
        }
        let Some(bout) = bout.as_mut().filter(|bout| bout.ledger.offer == play.offer) else { return Ok(()) };
        bout.ledger.read(bout.seat(), &mut self.peer, play);
        if let Some((lobby, &frames)) = self.lobby.as_ref().zip(play.lengths.first()).filter(|_| is_newest) {
            let ping = lobby.guests.get(usize::from(lobby.own_place)).map_or(0, |place| place.ping);
            let on_the_way = f64::from(ping) / 2e3 * f64::from(FRAMES_PER_SECOND);
            self.lead += (bout.clock() - (f64::from(frames) + 0.5 + on_the_way) - self.lead) / 10.0;
        }
        Ok(())
    }

    pub fn send(&mut self, bout: Option<&Bout>) {
        match bout {
            Some(bout) if self.timer.is_due(self.now, bout.packets_a_second()) => {
                self.say(ToHost::Play(bout.ledger.write(bout.seat(), &self.peer)));
            }
            None if self.lobby.is_none() && self.timer.is_due(self.now, 5.0) => {
                self.say(ToHost::Hello(Release::own()))
            }
            _ => {}
        }
    }

    fn say(&mut self, body: ToHost) {
        self.serial = self.serial.saturating_add(1);
        self.socket.send(&Packet { ticket: self.ticket, serial: self.serial, body }, self.host);
    }
}

impl Drop for Guest {
    fn drop(&mut self) {
        (0..BYES).for_each(|_| self.say(ToHost::Bye(self.own_rules)));
    }
}

fn trouble_of(refusal: Refusal) -> Trouble {
    match refusal {
        Refusal::Release(host) => Trouble::Mismatch(Mismatch::Releases([host, Release::own()])),
        Refusal::Full => Trouble::Full,
        Refusal::Playing => Trouble::Playing,
        Refusal::Dropped => Trouble::Dropped,
    }
}
