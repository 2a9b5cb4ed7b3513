//! One machine's end of a lobby, and of the games that are played from it.

use super::bout::Bout;
use super::code::Code;
use super::guest::Guest;
use super::host::Host;
use super::news::{News, Trouble};
use super::offer::Offer;
use super::packet::Place;
use super::socket::DEFAULT_PORT;
use super::table::Hold;
use super::turn::{Stance, Taps};
use crate::draw::Effects;
use crate::game::Cartridge;
use crate::run::{Header, Run, State};
use crate::sim::Seat;
use std::net::{Ipv4Addr, SocketAddr};

pub(super) enum Role {
    Host(Box<Host>),
    Guest(Box<Guest>),
}

/// Nothing listens until one is made, and dropping it says goodbye.
pub struct Link {
    pub(super) role: Role,
    /// Where the host is, likeliest first.
    pub addresses: Vec<SocketAddr>,
    /// The last is kept after its end, since others may still need its turns.
    pub bout: Option<Bout>,
}

/// This machine's part in a bout.
pub struct Local<'a> {
    pub run: &'a mut Run,
    pub effects: &'a mut Effects,
    pub stance: Stance,
    /// Its input for the frame that follows a state.
    pub taps: &'a mut dyn FnMut(&State, Seat) -> Taps,
}

impl Link {
    /// Without an `address`, it listens on every interface: on the usual port, or on any if that one is taken.
    pub fn host(address: Option<SocketAddr>, game: &Cartridge, header: Header) -> Result<Self, String> {
        let offer = Offer::new(1, game, header)?;
        let anywhere = |port| SocketAddr::from((Ipv4Addr::UNSPECIFIED, port));
        let usual =
            || anywhere(std::net::UdpSocket::bind(anywhere(DEFAULT_PORT)).map_or(0, |_| DEFAULT_PORT));
        let address = address.unwrap_or_else(usual);
        let opened = Host::open(address, offer).and_then(|host| Ok((host.socket.addresses()?, host)));
        let (addresses, host) = opened.map_err(|error| format!("can't listen at {address}: {error}"))?;
        Ok(Self::of(Role::Host(host.into()), addresses))
    }

    pub fn join(host: SocketAddr, code: Code, catalogue: &[Cartridge]) -> Result<Self, String> {
        let guest =
            Guest::open(host, code, catalogue).map_err(|error| format!("can't reach {host}: {error}"))?;
        Ok(Self::of(Role::Guest(guest.into()), vec![host]))
    }

    fn of(role: Role, addresses: Vec<SocketAddr>) -> Self {
        Self { role, addresses, bout: None }
    }

    /// A host's.
    pub fn code(&self) -> Option<Code> {
        if let Role::Host(host) = &self.role { Some(host.code) } else { None }
    }

    /// In the lobby. A guest has none until the host answers.
    pub fn seat(&self) -> Option<Seat> {
        if let Role::Guest(guest) = &self.role { guest.seat() } else { Some(Seat::FIRST) }
    }

    /// The guests, in the order of their seats.
    pub fn guests(&self) -> Vec<Place> {
        match &self.role {
            Role::Host(host) => host.places(),
            Role::Guest(guest) => guest.lobby.as_ref().map(|lobby| lobby.guests.clone()).unwrap_or_default(),
        }
    }

    /// What will be played next, once it is known here.
    pub fn offered(&self) -> Option<&Run> {
        match &self.role {
            Role::Host(host) => Some(&host.offer.run),
            Role::Guest(guest) => guest.offered.as_ref(),
        }
    }

    /// It changes whenever the host offers something else.
    pub fn offer_number(&self) -> u16 {
        match &self.role {
            Role::Host(host) => host.offer.number,
            Role::Guest(guest) => guest.download.number,
        }
    }

    /// A host's choice for the next game. One offer is played only once.
    pub fn offer(&mut self, game: &Cartridge, header: Header) -> Result<(), String> {
        if let Role::Host(host) = &mut self.role {
            host.offer = Offer::new(host.offer.number.checked_add(1).unwrap_or(1), game, header)?;
        }
        Ok(())
    }

    /// A guest's word that the host may start.
    pub fn set_ready(&mut self, is_ready: bool) {
        if let Role::Guest(guest) = &mut self.role {
            guest.is_ready = is_ready;
        }
    }

    /// Whether this is a host, with a ready guest in every seat.
    pub fn can_start(&self) -> bool {
        let Role::Host(host) = &self.role else { return false };
        let is_new =
            self.bout.as_ref().is_none_or(|bout| bout.is_over() && bout.ledger.offer != host.offer.number);
        let guests = host.places();
        is_new
            && guests.len() + 1 == host.offer.run.state.players() as usize
            && guests.iter().all(|guest| guest.is_ready)
    }

    /// The run that everybody now plays, if it [can start](Self::can_start).
    pub fn start(&mut self) -> Option<Run> {
        let (true, Role::Host(host)) = (self.can_start(), &mut self.role) else { return None };
        self.bout = Some(Bout::new(host.offer.number, Seat::FIRST, host.offer.run.state.players()).ok()?);
        host.seat_guests();
        Some(host.offer.run.clone())
    }

    /// Why the bout stands still, if it does.
    pub fn hold(&self) -> Option<Hold> {
        match (self.bout.as_ref()?.hold()?, &self.role) {
            // The other guests' turns come through the host, so their lack says nothing of them.
            (Hold::WaitingFor(_), Role::Guest(guest)) if guest.is_cut_off() => {
                Some(Hold::WaitingFor(Seat::FIRST))
            }
            (hold, _) => Some(hold),
        }
    }

    pub fn is_playing(&self) -> bool {
        self.bout.as_ref().is_some_and(|bout| !bout.is_over())
    }

    /// Whether the others have played as far as this machine, so that it can go without leaving them short.
    pub fn is_level(&self) -> bool {
        self.bout.as_ref().is_none_or(|bout| match &self.role {
            Role::Host(host) => host.is_level(&bout.ledger),
            Role::Guest(guest) => bout.ledger.is_level_with(&guest.peer),
        })
    }

    /// Ends any bout for this machine, at the last moment of `run` that everybody agrees on.
    pub fn stop(&mut self, run: &mut Run) {
        self.bout.iter_mut().for_each(|bout| bout.stop(run));
    }

    /// Lets `seconds` pass: hears the others, plays any bout on, and tells them. After [`News::Parted`] it is spent.
    pub fn advance(&mut self, seconds: f32, local: Option<Local>) -> Vec<News> {
        let (seconds, mut news) = (f64::from(seconds), Vec::new());
        let (heard, pace) = match &mut self.role {
            Role::Host(host) => {
                host.receive(seconds, self.bout.as_mut(), &mut news);
                (Ok(()), 1.0)
            }
            Role::Guest(guest) => (guest.receive(seconds, &mut self.bout, &mut news), guest.pace()),
        };
        // The run in `local` is the last bout's, if another has only just begun.
        if let Some(local) = local.filter(|_| !news.iter().any(|news| matches!(news, News::Began(_)))) {
            self.play(seconds * pace, local, heard, &mut news);
        }
        news.extend(heard.err().map(News::Parted));
        match &mut self.role {
            Role::Host(host) => host.send(self.bout.as_ref()),
            Role::Guest(guest) => guest.send(self.bout.as_ref()),
        }
        news
    }

    fn play(&mut self, seconds: f64, local: Local, heard: Result<(), Trouble>, news: &mut Vec<News>) {
        let Some(bout) = &mut self.bout else { return };
        let seat = bout.seat();
        if heard.is_err() || bout.ledger.is_out_of_step {
            bout.stop(local.run);
        }
        bout.advance(seconds, local.run, local.effects, local.stance, |state| (local.taps)(state, seat));
        bout.tell(news);
    }
}
