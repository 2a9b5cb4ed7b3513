//! The whole state of a run, and one tick of it.

use super::board;
use super::campaign::{self, Director};
use super::chart::{self, Planet};
use super::components::World;
use super::cues::Cue;
use super::history::History;
use super::obstacles::Obstacles;
use super::side::Side;
use super::specials::{bosses, guns, orbits};
use super::standings::Standings;
use super::tuning::Tuning;
use super::war::{BEAT, War};
use super::{classic, command, flight, landing, rivals, supply};
use coinop::draw::Clock;
use coinop::game::Mode;
use coinop::sim::{Tick, seconds, ticks};
use coinop::{Input, Random, Setup, TICKS_PER_SECOND};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Clone, Serialize, Deserialize)]
pub struct Planets {
    pub(super) tuning: Tuning,
    pub(super) random: Random,
    /// It stands still during the count.
    pub(super) now: Tick,
    /// What is left of the count.
    pub(super) count: Tick,
    pub(super) world: World,
    pub(super) standings: Standings,
    pub(super) history: History,
    /// Classic has none.
    pub(super) director: Option<Director>,
    /// Gathered from the world on the first tick after a start or a load.
    #[serde(skip)]
    pub(super) obstacles: Option<Arc<Obstacles>>,
}

impl Planets {
    pub(super) fn start(setup: &Setup, tuning: Tuning) -> Result<Self, String> {
        let mut random = Random::new(setup.seed);
        let (world, standings, director) = if setup.mode == Mode::Classic {
            let (world, standings) = classic::found(setup, &tuning, &mut random)?;
            (world, standings, None)
        } else {
            let (world, standings, director) = campaign::found(setup, &tuning)?;
            (world, standings, Some(director))
        };
        let count = tuning.count.map_or(0, |count| ticks(count.0));
        Ok(Self {
            tuning,
            random,
            now: 0,
            count,
            world,
            standings,
            history: History::from(0),
            director,
            obstacles: None,
        })
    }

    pub(super) fn step(&mut self, inputs: &[Input], cues: &mut Vec<Cue>) {
        let Self { tuning, random, now, count, world, standings, history, director, obstacles } = self;
        let obstacles = obstacles.get_or_insert_with(|| flight::obstacles(world).into());
        history.record(world, *now);
        *now += Tick::from(*count == 0);
        let first_cue = cues.len();
        let war = &mut War { world, standings, random, now: *now, cues };
        if obstacles.any_move {
            orbits::turn(war.world, war.now);
        }
        command::set_percentages(war.world, inputs, war.cues);
        command::select_and_send(war, inputs, tuning);
        if *count > 0 {
            // Ships that are sent meanwhile wait for its end.
            count_down(count, war.cues);
        } else {
            fight(war, tuning, obstacles);
        }
        if let Some(director) = director {
            director.watch(war, first_cue);
            if war.now > 0 && (war.now.is_multiple_of(BEAT) || war.cues.len() > first_cue) {
                director.judge(war);
            }
        }
    }

    /// What `reader` makes of the chart.
    pub(super) fn chart<R>(&self, reader: impl FnOnce(&[Planet]) -> R) -> R {
        chart::read(&self.world, self.standings.teams, self.now, reader)
    }

    /// What the run's clock read at `moment` of the war. It includes the count.
    pub(super) fn clock(&self, moment: Tick) -> Clock {
        let counted = self.tuning.count.map_or(0, |count| ticks(count.0)).saturating_sub(self.count);
        Clock(moment.saturating_add(counted) / TICKS_PER_SECOND)
    }

    /// The computer's sides, in or out.
    pub(super) fn rivals(&self) -> impl Iterator<Item = Side> {
        Side::all().filter(|&side| self.world.contains(rivals::id_of(side)))
    }

    /// The people's and the computer's, in or out.
    pub(super) fn sides(&self) -> impl Iterator<Item = Side> + Clone {
        Side::all().filter(|&side| {
            self.standings.seating.is_person(side) || self.world.contains(rivals::id_of(side))
        })
    }

    /// How many rivals are nobody's ally. Beating people or their allies pays nothing, since that can be arranged.
    pub(super) fn bounties(&self) -> usize {
        self.rivals().filter(|&side| self.standings.people_with(side).is_empty()).count()
    }

    /// What a win would add to the score now.
    pub(super) fn win_bonus(&self) -> u32 {
        match self.tuning.campaign {
            None => self.standings.win_bonus(self.bounties(), self.tuning.par, self.now),
            Some(figures) => {
                let lateness = (seconds(self.now) / figures.slow_win.0).min(1.0);
                (self.standings.prize as f32 * (1.0 - 0.8 * lateness)) as u32
            }
        }
    }
}

fn fight(war: &mut War, tuning: &Tuning, obstacles: &Obstacles) {
    rivals::give_orders(war, tuning.supply().is_some());
    board::grow(war.world);
    let any_arrived = flight::fly(war.world, obstacles, war.now);
    if any_arrived {
        landing::land(war);
    }
    if war.now.is_multiple_of(BEAT) {
        guns::fire(war);
        bosses::act(war);
        tuning.supply().into_iter().for_each(|figures| supply::run(war, figures));
    }
    war.standings.retire_the_beaten(war.cues);
}

fn count_down(count: &mut Tick, cues: &mut Vec<Cue>) {
    cues.extend(count.is_multiple_of(TICKS_PER_SECOND).then_some(Cue::Count));
    *count -= 1;
    cues.extend((*count == 0).then_some(Cue::Go));
}
