//! The rules, driven through input. This file has the stage that the others play on.

mod balance;
mod battle;
mod benchmark;
mod controls;
mod galaxies;
mod maps;
mod opponents;

use super::components::{Class, RADII};
use super::*;
use crate::game::Difficulty;
use crate::games::rig::Rig;
use crate::sim::{Body, TICKS_PER_SECOND, Vec2, ticks, vec2};

const PLAYER: Option<Side> = Some(Side::PLAYER);
const RIVAL: Option<Side> = Some(Side(1));

// The planets of `skirmish`.
const HOME: usize = 0;
const COLONY: usize = 1;
const NEUTRAL: usize = 2;
const ENEMY: usize = 3;
const VOID: Vec2 = vec2(320.0, 320.0);

fn planet(x: f32, y: f32, owner: Option<Side>, ships: u32) -> Planet {
    Planet { owner, growth: 0, ..Planet::new(vec2(x, y), RADII[2], Class::Fighter, ships) }
}

/// A game on exactly these planets, whose rivals give no orders.
fn stage(planets: impl Into<Vec<Planet>>) -> Rig<Planets> {
    let mut rig = Rig::<Planets>::new(1);
    rig.planets = planets.into();
    rig.standings = Standings::new(&rig.planets, 1000);
    rig.rivals.clear();
    rig
}

/// Four planets that don't grow, so that every ship can be counted.
fn skirmish() -> Rig<Planets> {
    stage([
        planet(100.0, 100.0, PLAYER, 40),
        planet(100.0, 200.0, PLAYER, 20),
        planet(220.0, 100.0, None, 10),
        planet(500.0, 200.0, RIVAL, 30),
    ])
}

fn galaxy(seed: u64, difficulty: Difficulty, rivals: u32) -> Rig<Planets> {
    Rig::set_up(&Setup { rivals, ..Setup::new(seed, difficulty) }, |_| ())
}

fn on_map(text: &str, difficulty: Difficulty) -> Rig<Planets> {
    let map = Some(Planets::read_map(text, &mut Vec::new()).unwrap());
    Rig::set_up(&Setup { map, ..Setup::new(1, difficulty) }, |_| ())
}

impl Rig<Planets> {
    fn tap_at(&mut self, action: Action, at: Vec2) {
        self.step(Input::default().at(at).press(action));
        self.step(Input::default().at(at));
    }

    fn tap(&mut self, action: Action, place: usize) {
        self.tap_at(action, self.planets[place].at);
    }

    /// Presses at `from` and moves to `to`, without letting go.
    fn pull(&mut self, from: Vec2, to: Vec2) {
        self.step(Input::default().at(from).press(Action::CLICK));
        self.step(Input::default().at(to).hold(Action::CLICK));
    }

    fn drag_between(&mut self, from: Vec2, to: Vec2) {
        self.pull(from, to);
        self.step(Input::default().at(to));
    }

    fn drag_fleet(&mut self, source: usize, target: usize) {
        self.drag_between(self.planets[source].at, self.planets[target].at);
    }

    /// An order from whoever owns `source`, through the one door that all orders take.
    fn order(&mut self, source: usize, target: usize, percent: u32) {
        if let Some(side) = self.planets[source].owner {
            fleets::launch(&mut self.game, side, source, target, percent, &mut self.cues);
        }
    }

    /// Waits for the sky to clear, and returns how many ticks that took.
    #[track_caller]
    fn land_all(&mut self) -> Tick {
        self.until(ticks(60.0), Input::default(), |rig| rig.world.count::<Ship>() == 0)
    }

    fn garrison(&self, place: usize) -> (Option<Side>, u32) {
        (self.planets[place].owner, self.planets[place].ships)
    }

    fn selected(&self) -> Vec<usize> {
        (0..self.planets.len()).filter(|&place| self.planets[place].selected).collect()
    }

    fn in_flight(&self) -> u32 {
        self.world.query::<&Ship>().iter().map(|ship| ship.count).sum()
    }

    fn positions(&self) -> Vec<Vec2> {
        self.world.query::<&Body>().iter().map(|body| body.at).collect()
    }

    fn stat(&self, name: &str) -> i64 {
        self.stats().into_iter().find(|&(key, _)| key == name).unwrap().1
    }

    /// The least space between two planets.
    fn tightest_gap(&self) -> f32 {
        let gaps = self.planets.iter().enumerate().flat_map(|(place, planet)| {
            self.planets[..place].iter().map(|other| other.altitude_of(planet.at) - planet.radius)
        });
        gaps.fold(f32::MAX, f32::min)
    }
}
