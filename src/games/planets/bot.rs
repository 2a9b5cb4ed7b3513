//! Plays with Hard's planner, and gives each order as a person would: set the percentage, point, drag.

use super::command::Drag;
use super::components::Side;
use super::planner::{self, Order, Plan};
use super::{LESS, MORE, Planets, tenths};
use crate::sim::{Action, CANVAS, Input, Random, Tick, Vec2, ticks};
use serde::{Deserialize, Serialize};

/// How long it looks at the galaxy before its first move, and before thinking again when it found none.
const FIRST_LOOK: Tick = ticks(1.0);
const PONDER: Tick = ticks(0.3);
/// Each tick the pointer covers this share of the way left, and a little more so that it gets there.
const EASE: f32 = 0.05;
const CREEP: f32 = 0.4;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Memory {
    /// From the centre of the canvas, where it starts.
    pointer: Vec2,
    plan: Plan,
    order: Option<Order>,
    next_thought: Tick,
    random: Random,
}

pub fn play(game: &Planets, memory: &mut Memory) -> Input {
    if memory.order.is_none() && game.now >= memory.next_thought.max(FIRST_LOOK) {
        memory.order = memory.plan.take_order().or_else(|| {
            memory.plan = planner::plan(game, Side::PLAYER, &game.tuning.hard, &mut memory.random);
            memory.next_thought = game.now.saturating_add(PONDER);
            memory.plan.take_order()
        });
    }
    let input = memory.order.and_then(|order| carry_out(game, order, memory));
    if input.is_none() {
        memory.order = None;
    }
    input.unwrap_or_default().at(CANVAS / 2.0 + memory.pointer)
}

/// The next step of `order`, or nothing once it is time to let go.
fn carry_out(game: &Planets, order: Order, memory: &mut Memory) -> Option<Input> {
    let source = game.planets.get(order.source).filter(|planet| planet.owner == Some(Side::PLAYER))?;
    let target = game.planets.get(order.target)?;
    let input = Input::default();
    if game.drag == Some(Drag::Fleet(order.source)) {
        return (!memory.point_at(target.at)).then_some(input.hold(Action::CLICK));
    }
    let arrived = memory.point_at(source.at);
    Some(if game.percent.abs_diff(order.percent) > 5 {
        input.press(tenths(order.percent.div_ceil(10).clamp(1, 10) as u8))
    } else if game.percent != order.percent {
        input.press(if game.percent < order.percent { MORE } else { LESS })
    } else if game.selection().nth(1).is_some() {
        // Whoever played before it left several planets selected, and a drag would send them all.
        input.press(Action::CANCEL)
    } else if arrived {
        input.press(Action::CLICK)
    } else {
        input
    })
}

impl Memory {
    /// Moves the pointer towards a planet's centre, and returns whether it is there.
    fn point_at(&mut self, centre: Vec2) -> bool {
        let goal = centre - CANVAS / 2.0;
        let distance = self.pointer.distance(goal);
        self.pointer = self.pointer.move_towards(goal, distance * EASE + CREEP);
        distance < 1.0
    }
}
