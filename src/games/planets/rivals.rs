//! The computer's sides. They give the same orders as the player, one at a time and no faster than a hand.

use super::components::Side;
use super::cues::Cue;
use super::planner::{self, Plan};
use super::tuning::Level;
use super::{Planets, fleets};
use crate::sim::{Checksum, Random, Tick};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Rival {
    side: Side,
    level: Level,
    /// The orders that it has decided on and not yet given.
    plan: Plan,
    next_move: Tick,
}

impl Rival {
    pub fn new(side: Side, level: Level) -> Self {
        Self { side, level, plan: Plan::default(), next_move: level.opening.ticks() }
    }

    pub fn add_to(&self, sum: &mut Checksum) {
        self.plan.add_to(sum.whole(self.side.0).whole(self.next_move));
    }
}

/// At most one rival moves on a tick, so their thinking never adds up.
pub fn give_orders(game: &mut Planets, cues: &mut Vec<Cue>) {
    let Some(place) = game.rivals.iter().position(|rival| rival.next_move <= game.now) else { return };
    let mut rival = game.rivals[place];
    let order = rival.plan.take_order().or_else(|| {
        let mut whim = Random::new(game.random.below(u32::MAX).into());
        rival.plan = planner::plan(game, rival.side, &rival.level, &mut whim);
        rival.plan.take_order()
    });
    if let Some(order) = order {
        fleets::launch(game, rival.side, order.source, order.target, order.percent, cues);
    }
    let gap = rival.level.order_gap.ticks();
    // The extra ticks leave every other rival a turn, however short the gap.
    rival.next_move = game.now.saturating_add(gap + game.random.below(gap / 4) + game.rivals.len() as Tick);
    game.rivals[place] = rival;
}
