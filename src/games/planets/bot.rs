//! Plays with Hard's planner, and gives each order as a person would: set the percentage, point, drag.

use super::components::{Drag, Percent, Selected};
use super::info::{LESS, MORE, tenths};
use super::orders::{Order, PERCENT_STEP, Plan};
use super::side::Side;
use super::state::Planets;
use super::{board, planner};
use coinop::ecs::Id;
use coinop::sim::{Seat, Tick, ticks};
use coinop::{Action, CANVAS, Input, Random, Vec2};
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

pub fn play(game: &Planets, seat: Seat, memory: &mut Memory) -> Input {
    let Planets { world, standings, tuning, now, .. } = game;
    // Bots that began together would think alike, and give every order twice.
    let first_look = FIRST_LOOK * (seat.index() as Tick + 1);
    if memory.order.is_none() && *now >= memory.next_thought.max(first_look) {
        memory.order = memory.plan.take_order().or_else(|| {
            let tactics = tuning.hard.tactics();
            memory.plan = planner::plan(world, standings, Side::PLAYER, tactics, &mut memory.random, *now);
            memory.next_thought = now.saturating_add(PONDER);
            memory.plan.take_order()
        });
    }
    let input = memory.order.and_then(|order| carry_out(game, Id::of_seat(seat), order, memory));
    if input.is_none() {
        memory.order = None;
    }
    input.unwrap_or_default().at(CANVAS / 2.0 + memory.pointer)
}

/// The next step of `order`, or nothing once it is time to let go.
fn carry_out(game: &Planets, commander: Id, order: Order, memory: &mut Memory) -> Option<Input> {
    let world = &game.world;
    if board::owner_of(world, order.source) != Some(Side::PLAYER) {
        return None;
    }
    let input = Input::default();
    if world.get(commander) == Some(Drag::Fleet(order.source)) {
        return (!memory.point_at(game.centre_of(order.target)?)).then_some(input.hold(Action::CLICK));
    }
    let arrived = memory.point_at(game.centre_of(order.source)?);
    let Percent(percent) = world.get(commander)?;
    Some(if percent.abs_diff(order.percent) > PERCENT_STEP {
        input.press(tenths(order.percent.div_ceil(10).clamp(1, 10) as u8))
    } else if percent != order.percent {
        input.press(if percent < order.percent { MORE } else { LESS })
    } else if world.get::<Selected>(commander)?.count() > 1 {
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
