//! The whole state of a run, and one tick of it.

use super::components::{Rival, World};
use super::cues::Cue;
use super::map::Map;
use super::obstacles::Obstacles;
use super::standings::Standings;
use super::tuning::Tuning;
use super::{board, command, flight, galaxy, landing, layout, rivals, stage};
use coinop::sim::Tick;
use coinop::{Input, Random, Setup, Vec2};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Clone, Serialize, Deserialize)]
pub struct Planets {
    pub(super) tuning: Tuning,
    pub(super) random: Random,
    pub(super) now: Tick,
    pub(super) world: World,
    pub(super) standings: Standings,
    /// Gathered from the world on the first tick after a start or a load. Planets never move, so it lasts.
    #[serde(skip)]
    pub(super) obstacles: Option<Arc<Obstacles>>,
}

impl Planets {
    pub(super) fn start(setup: &Setup, tuning: Tuning) -> Result<Self, String> {
        let (stage, mut world) = stage::load(setup, &tuning)?;
        let mut random = Random::new(setup.seed);
        let placements = match &setup.map {
            Some(data) => layout::fit(&Map::from_data(data)?, stage.map),
            None => galaxy::generate(&stage.galaxy, setup.rivals, &tuning, &mut random),
        };
        let level = setup.difficulty.choose(tuning.easy, tuning.medium, tuning.hard);
        let standings = Standings::new(&placements, level.prize.0);
        board::set_out(&mut world, &placements);
        for seat in setup.seats() {
            command::spawn(&mut world, stage.commander, seat);
        }
        for side in standings.sides_in().skip(1) {
            rivals::spawn(&mut world, stage.rival, side);
        }
        Ok(Self { tuning, random, now: 0, world, standings, obstacles: None })
    }

    pub(super) fn step(&mut self, inputs: &[Input], cues: &mut Vec<Cue>) {
        self.now += 1;
        let now = self.now;
        let Self { random, world, standings, obstacles, .. } = self;
        let obstacles = obstacles.get_or_insert_with(|| flight::obstacles(world).into());
        command::set_percentages(world, inputs, cues);
        command::select_and_send(world, inputs, standings, random, now, cues);
        rivals::give_orders(world, standings, random, now, cues);
        board::grow(world);
        let any_arrived = flight::fly(world, obstacles, now);
        if any_arrived {
            landing::land(world, standings, now, cues);
        }
        standings.retire_the_beaten(cues);
    }

    /// The bot asks on every tick, and the index is quicker than the world.
    pub(super) fn centre_of(&self, place: usize) -> Option<Vec2> {
        let indexed = self.obstacles.as_ref().and_then(|obstacles| obstacles.circles().get(place).copied());
        indexed.or_else(|| board::circle_of(&self.world, place)).map(|circle| circle.at)
    }

    /// What a win would add to the score now.
    pub(super) fn win_bonus(&self) -> u32 {
        self.standings.win_bonus(self.world.count::<Rival>(), self.tuning.par, self.now)
    }
}
