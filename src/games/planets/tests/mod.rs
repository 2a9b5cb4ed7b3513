//! The rules, driven through input. This file has the boards that the others play on.

mod balance;
mod battle;
mod benchmark;
mod content;
mod controls;
mod galaxies;
mod maps;
mod opponents;
mod seats;

use super::board::{Circle, Placement};
use super::chart::Planet;
use super::components::*;
use super::info::{LESS, MORE, SELECT_ALL, SEND, SEND_OR_CANCEL, tenths};
use super::orders::Order;
use super::standings::Standings;
use super::tuning::Level;
use super::*;
use coinop::ecs::Kind;
use coinop::ecs::hecs::Component;
use coinop::sim::{Body, Tick, ticks};
use coinop::testing::Harness;
use coinop::{Action, Difficulty, TICKS_PER_SECOND, Vec2, vec2};
use proptest::test_runner::{Config, RngSeed};

type Play = Harness<Planets>;

const PLAYER: Option<Side> = Some(Side::PLAYER);
const RIVAL: Option<Side> = Some(Side(1));

// Classic's kinds, by their places in the list.
const FIGHTER: Kind = Kind(0);
const SCOUT: Kind = Kind(1);
const BOMBER: Kind = Kind(2);
const FIGHTER_PLANET: Kind = Kind(3);

// The planets of `skirmish`.
const HOME: usize = 0;
const COLONY: usize = 1;
const NEUTRAL: usize = 2;
const ENEMY: usize = 3;
const VOID: Vec2 = vec2(320.0, 320.0);

/// Property tests give the same cases on every run.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn planet(x: f32, y: f32, owner: Option<Side>, ships: u32) -> Placement {
    let circle = Circle { at: vec2(x, y), radius: RADII[2] };
    Placement { kind: FIGHTER_PLANET, circle, owner, ships, growth: Some(0) }
}

/// A game for `players` on exactly these planets, whose rivals give no orders.
fn seated_at(players: u32, planets: &[Placement]) -> Play {
    let mut play = Play::seated(1, players);
    play.world.clear::<Globe>();
    play.world.clear::<Rival>();
    board::set_out(&mut play.world, planets);
    play.standings = Standings::new(planets, 1000);
    play
}

fn arena(planets: impl AsRef<[Placement]>) -> Play {
    seated_at(1, planets.as_ref())
}

/// Four planets that don't grow, so that every ship can be counted.
fn skirmish_for(players: u32) -> Play {
    let planets = [
        planet(100.0, 100.0, PLAYER, 40),
        planet(100.0, 200.0, PLAYER, 20),
        planet(220.0, 100.0, None, 10),
        planet(500.0, 200.0, RIVAL, 30),
    ];
    seated_at(players, &planets)
}

fn skirmish() -> Play {
    skirmish_for(1)
}

fn galaxy(seed: u64, difficulty: Difficulty, rivals: u32) -> Play {
    let mut setup = Setup::new(seed, difficulty);
    setup.rivals = rivals;
    Play::set_up(&setup, |_| ())
}

fn on_map(text: &str, difficulty: Difficulty) -> Play {
    let mut setup = Setup::new(1, difficulty);
    setup.map = Some(Planets::read_map(text, &mut Vec::new()).unwrap());
    Play::set_up(&setup, |_| ())
}

/// Reading the state, and rigging it.
impl Planets {
    /// The chart, without the fleets that it borrows.
    fn planets(&self) -> Vec<Planet<'static>> {
        chart::read(&self.world, |planets| {
            planets.iter().map(|planet| Planet { inbound: &[], ..*planet }).collect()
        })
    }

    fn planet(&self, place: usize) -> Planet<'static> {
        chart::read(&self.world, |planets| Planet { inbound: &[], ..planets[place] })
    }

    fn part<T: Component>(&mut self, place: usize) -> &mut T {
        self.world.get_mut::<&mut T>(board::id_of(place)).unwrap()
    }

    fn set_ships(&mut self, place: usize, ships: u32) {
        self.part::<Garrison>(place).ships = ships;
    }

    fn set_class(&mut self, place: usize, class: Kind) {
        *self.part(place) = Shipyard(class);
    }

    fn add_rival(&mut self, side: Side, level: Level) {
        let kind = self.world.kinds().find("rival").unwrap();
        let id = rivals::spawn(&mut self.world, kind, side);
        let pace = Pace { opening: level.opening, order_gap: level.order_gap };
        self.world.insert(id, (Rival { next_move: level.opening.ticks() }, pace, level.tactics()));
    }

    fn garrison(&self, place: usize) -> (Option<Side>, u32) {
        let planet = self.planet(place);
        (planet.owner, planet.ships)
    }

    fn cursor(&self) -> Cursor {
        Cursor::of(&self.world, Seat::FIRST)
    }

    fn selected(&self) -> Vec<usize> {
        self.cursor().selected.places().collect()
    }

    fn in_flight(&self) -> u32 {
        self.world.query::<&Ship>().iter().map(|ship| ship.count).sum()
    }

    /// Of the ships, in their order.
    fn positions(&self) -> Vec<Vec2> {
        self.world.members::<Ship>().iter().map(|&ship| self.world.get::<Body>(ship).unwrap().at).collect()
    }

    /// The least space between two planets.
    fn tightest_gap(&self) -> f32 {
        let planets = self.planets();
        let gaps = planets.iter().enumerate().flat_map(|(place, planet)| {
            planets[..place].iter().map(|other| other.circle().altitude_of(planet.at) - planet.radius)
        });
        gaps.fold(f32::MAX, f32::min)
    }
}

/// Making moves.
trait Moves {
    fn tap_at(&mut self, action: Action, at: Vec2);
    fn tap(&mut self, action: Action, place: usize);
    /// Presses at `from` and moves to `to`, without letting go.
    fn pull(&mut self, from: Vec2, to: Vec2);
    fn drag_between(&mut self, from: Vec2, to: Vec2);
    fn drag_fleet(&mut self, source: usize, target: usize);
    /// An order from whoever owns `source`, through the one door that all orders take.
    fn order(&mut self, source: usize, target: usize, percent: u32);
    /// Waits for the sky to clear, and returns how many ticks that took.
    fn land_all(&mut self) -> Tick;
}

impl Moves for Play {
    fn tap_at(&mut self, action: Action, at: Vec2) {
        self.step(Input::default().at(at).press(action));
        self.step(Input::default().at(at));
    }

    fn tap(&mut self, action: Action, place: usize) {
        self.tap_at(action, self.planet(place).at);
    }

    fn pull(&mut self, from: Vec2, to: Vec2) {
        self.step(Input::default().at(from).press(Action::CLICK));
        self.step(Input::default().at(to).hold(Action::CLICK));
    }

    fn drag_between(&mut self, from: Vec2, to: Vec2) {
        self.pull(from, to);
        self.step(Input::default().at(to));
    }

    fn drag_fleet(&mut self, source: usize, target: usize) {
        self.drag_between(self.planet(source).at, self.planet(target).at);
    }

    fn order(&mut self, source: usize, target: usize, percent: u32) {
        let Planets { world, standings, random, now, .. } = &mut self.game;
        if let Some(side) = board::owner_of(world, source) {
            let order = Order { source, target, percent };
            fleets::launch(world, side, order, standings, random, *now, &mut self.cues);
        }
    }

    #[track_caller]
    fn land_all(&mut self) -> Tick {
        self.until(ticks(60.0), Input::default(), |play| play.world.count::<Ship>() == 0)
    }
}
