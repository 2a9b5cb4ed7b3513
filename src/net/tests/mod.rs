//! Links on loopback, with a relay between each guest and the host, and a clock that needn't be waited for.

mod benchmarks;
mod hostile;
mod lobby;
mod play;
pub mod relay;

use super::turn::Taps;
use super::*;
use crate::draw::Effects;
use crate::game::{Cartridge, Difficulty, Pick};
use crate::games::CATALOGUE;
use crate::run::{Header, Player, Run, State};
use crate::sim::Seat;
use relay::{AWFUL, CLEAR, POOR, Relay, Weather};
use std::sync::Arc;

/// That of a 120 Hz display.
const STEP: f32 = 1.0 / 120.0;

type Hands = Box<dyn FnMut(&State, Seat) -> Taps>;

struct Machine {
    link: Link,
    run: Option<Run>,
    effects: Effects,
    stance: Stance,
    hands: Hands,
    told: Vec<String>,
    /// It has lost its power, or has been parted from the host.
    is_off: bool,
}

struct Rig {
    /// The host first.
    machines: Vec<Machine>,
    relays: Vec<Relay>,
    now: f64,
}

fn game(id: &str) -> &'static Cartridge {
    CATALOGUE.iter().find(|game| game.info.id == id).unwrap()
}

fn header(game: &Cartridge, pick: Pick, seed: u64, players: u32) -> Header {
    let mut header = Header::of(game, pick, seed, Difficulty::Easy).unwrap();
    header.seat(game, players);
    header
}

fn played_by(player: Player) -> Hands {
    let mut understudy = Understudy::new(player);
    Box::new(move |state, seat| understudy.taps(state, seat))
}

impl Machine {
    fn new(mut link: Link) -> Self {
        link.set_ready(true);
        let (effects, hands) = (Effects::new(), played_by(Player::Bot));
        Self { link, run: None, effects, stance: Stance::Playing, hands, told: Vec::new(), is_off: false }
    }

    fn advance(&mut self, seconds: f32) {
        let Self { link, run, effects, stance, hands, .. } = self;
        let local = run.as_mut().map(|run| Local { run, effects, stance: *stance, taps: hands });
        for news in link.advance(seconds, local) {
            self.is_off |= matches!(news, News::Parted(_));
            match news {
                News::Began(run) => self.run = Some(*run),
                News::Joined(_) => {}
                news => self.told.push(news.to_string()),
            }
        }
    }

    fn bout(&self) -> &Bout {
        self.link.bout.as_ref().unwrap()
    }

    fn run(&self) -> &Run {
        self.run.as_ref().unwrap()
    }

    #[track_caller]
    fn assert_replay_verifies(&self) {
        let replayed = Arc::new(self.run().replay()).verify(CATALOGUE).unwrap();
        assert_eq!(replayed.ending(), self.run().state.ending());
    }
}

impl Rig {
    fn hosting(header: Header) -> Self {
        let game = game(&header.game);
        let link = Link::host("127.0.0.1:0".parse().ok(), game, header).unwrap();
        Self { machines: vec![Machine::new(link)], relays: Vec::new(), now: 0.0 }
    }

    fn join_with(&mut self, weather: Weather, code: Code, catalogue: &[Cartridge]) {
        let relay = Relay::new(self.machines[0].link.addresses[0], weather, self.relays.len() as u64);
        self.machines.push(Machine::new(Link::join(relay.address(), code, catalogue).unwrap()));
        self.relays.push(relay);
    }

    fn code(&self) -> Code {
        self.machines[0].link.code().unwrap()
    }

    fn join(&mut self, weather: Weather) {
        self.join_with(weather, self.code(), CATALOGUE);
    }

    /// With every seat filled, in the order of the machines.
    fn seated(header: Header, weather: Weather) -> Self {
        let (players, mut rig) = (header.setup.players as usize, Self::hosting(header));
        for guests in 1..players {
            rig.join(weather);
            rig.until(10.0, |rig| rig.machines[0].link.guests().len() == guests);
        }
        rig
    }

    fn playing(id: &str, players: u32, weather: Weather) -> Self {
        let mut rig = Self::seated(header(game(id), Pick::Classic, 1, players), weather);
        rig.start();
        rig
    }

    #[track_caller]
    fn start(&mut self) {
        self.until(20.0, |rig| rig.machines[0].link.can_start());
        self.machines[0].run = self.machines[0].link.start();
        self.until(5.0, |rig| rig.on().all(|machine| machine.link.is_playing()));
    }

    fn on(&self) -> impl Iterator<Item = &Machine> {
        self.machines.iter().filter(|machine| !machine.is_off)
    }

    fn step(&mut self) {
        self.now += f64::from(STEP);
        for (place, machine) in self.machines.iter_mut().enumerate().filter(|(_, machine)| !machine.is_off) {
            // No two clocks run at quite the same rate.
            machine.advance(STEP * (1.0 + place as f32 / 1000.0));
            machine.effects.advance(STEP);
        }
        self.relays.iter_mut().for_each(|relay| relay.pass(self.now));
    }

    fn wait(&mut self, seconds: f32) {
        (0..(seconds / STEP) as u32).for_each(|_| self.step());
    }

    /// Returns the seconds that it took.
    #[track_caller]
    fn until(&mut self, limit: f32, is_done: impl Fn(&Self) -> bool) -> f32 {
        let began = self.now;
        while !is_done(self) {
            let told = self.machines.iter().map(|machine| &machine.told);
            assert!(self.now - began < limit.into(), "still waiting, after {:?}", told.collect::<Vec<_>>());
            self.step();
        }
        (self.now - began) as f32
    }

    /// Plays until the run ends or its clock reads `tick`, and holds every machine to the same recording.
    #[track_caller]
    fn finish_at(&mut self, tick: u32) {
        self.machines
            .iter_mut()
            .flat_map(|machine| &mut machine.link.bout)
            .for_each(|bout| bout.stop_at(tick));
        self.until(900.0, |rig| {
            rig.on().all(|machine| !machine.link.is_playing() && machine.link.is_level())
        });
        self.machines[0].assert_replay_verifies();
        for machine in self.on() {
            assert!(machine.run().replay() == self.machines[0].run().replay(), "after {:?}", machine.told);
        }
    }

    fn told(&self) -> Vec<Vec<&str>> {
        self.machines.iter().map(|machine| machine.told.iter().map(String::as_str).collect()).collect()
    }
}
