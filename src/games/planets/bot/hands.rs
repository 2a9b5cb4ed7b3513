//! Gives each order as a person would: set the percentage, point, drag.

use super::super::board;
use super::super::components::{Drag, Percent, Selected};
use super::super::info::{LESS, MORE, ROUTE, SELECT_ALL, SEND, tenths};
use super::super::mind::planner;
use super::super::orders::{Order, PERCENT_STEP, Plan, Verb};
use super::super::specials::foundries;
use super::super::state::Planets;
use super::models::{self, Manner};
use super::partners;
use coinop::ecs::Id;
use coinop::game::Skill;
use coinop::sim::{Seat, Tick, ticks};
use coinop::{Action, CANVAS, Input, Random, Vec2};
use serde::{Deserialize, Serialize};

/// How long it looks at the galaxy before its first move, and before thinking again when it found none.
const FIRST_LOOK: Tick = ticks(1.0);
const PONDER: Tick = ticks(0.3);
/// The pointer covers this much more than its share of the way on each tick, so that it gets there.
const CREEP: f32 = 0.4;
/// A model player decides this long before it may next act, and spends that time reacting and pointing.
const FORETHOUGHT: Tick = ticks(1.0);

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Memory {
    /// From the centre of the canvas, where it starts.
    pointer: Vec2,
    plan: Plan,
    order: Option<Order>,
    next_thought: Tick,
    random: Random,
    /// When a model player may begin this order, and finish it.
    #[serde(default)]
    earliest: [Tick; 2],
    /// The planet that a model player is about to send everything at.
    rout: Option<usize>,
    /// When it made its plan. A partner's orders since then may have spoilt it.
    #[serde(default)]
    planned: Tick,
}

/// The bot's input, or that of a model player of some `skill`.
pub fn play(game: &Planets, skill: Option<Skill>, seat: Seat, memory: &mut Memory) -> Input {
    let Planets { world, standings, tuning, now, .. } = game;
    let (manner, side) = (Manner::of(skill, game), standings.seating.side_of(seat));
    // Letting go of a drag that it has taken over would send the ships to wherever its pointer starts.
    let is_inherited =
        memory.next_thought == 0 && memory.rout.is_none() && world.has::<Drag>(Id::of_seat(seat));
    if is_inherited || memory.is_forestalled(game, seat) {
        (memory.plan, memory.order, memory.rout) = Default::default();
        return Input::default().press(Action::INTERRUPT).at(CANVAS / 2.0 + memory.pointer);
    }
    // Bots on one side that began together would think alike.
    let turn = if standings.seating.is_shared() { seat.index() as Tick } else { 0 };
    let first_look = FIRST_LOOK * (turn + 1);
    if memory.order.is_none() && memory.rout.is_none() && *now >= memory.next_thought.max(first_look) {
        let order = memory.plan.take_order().or_else(|| {
            memory.planned = *now;
            memory.rout = skill.and_then(|_| models::rout(game, side));
            if memory.rout.is_some() {
                return None;
            }
            let tactics = manner.tactics.within(tuning.supply().is_some());
            let held = partners::held(game, seat);
            memory.plan = planner::plan(world, standings, side, held, tactics, &mut memory.random, *now);
            memory.next_thought = now.saturating_add(PONDER);
            memory.plan.take_order()
        });
        memory.order = order.map(|order| manner.rounded(order));
        memory.earliest[0] = now.saturating_add(skill.map_or(0, Skill::reaction));
    }
    let step = match (memory.order, memory.rout) {
        _ if *now < memory.earliest[0] => Step::On(Input::default()),
        (Some(order), _) => carry_out(game, Id::of_seat(seat), order, manner.ease, memory),
        (_, Some(target)) => send_everything(game, target, manner.ease, memory),
        _ => Step::On(Input::default()),
    };
    let input = match step {
        Step::On(input) => input,
        Step::Last(input) => memory.finish(input, skill, manner.fumbles, *now),
    };
    input.at(CANVAS / 2.0 + memory.pointer)
}

enum Step {
    On(Input),
    Last(Input),
}

fn carry_out(game: &Planets, commander: Id, order: Order, ease: f32, memory: &mut Memory) -> Step {
    let (world, input) = (&game.world, Input::default());
    let (Some(from), Some(to)) =
        (board::circle_of(world, order.source), board::circle_of(world, order.target))
    else {
        return Step::Last(input);
    };
    if board::owner_of(world, order.source) != world.get(commander) {
        return Step::Last(input);
    }
    let may_finish = game.now >= memory.earliest[1];
    if order.act == Verb::Invest {
        // The button's near end is never under another planet.
        let button = foundries::button(from).grown(-1.5);
        let is_there = memory.point_at(from.at.clamp(button.min, button.max), ease);
        return if is_there && may_finish { Step::Last(input.press(Action::CLICK)) } else { Step::On(input) };
    }
    if world.get(commander) == Some(Drag::Fleet(order.source)) {
        return match memory.point_at(to.at, ease) && may_finish {
            false => Step::On(input.hold(Action::CLICK)),
            true if order.act == Verb::Route => Step::Last(input.press(ROUTE)),
            true => Step::Last(input),
        };
    }
    let arrived = memory.point_at(from.at, ease);
    let percent = world
        .get(commander)
        .filter(|_| order.act == Verb::Send)
        .map_or(order.percent, |Percent(percent)| percent);
    Step::On(if percent.abs_diff(order.percent) > PERCENT_STEP {
        input.press(tenths(order.percent.div_ceil(10).clamp(1, 10) as u8))
    } else if percent != order.percent {
        input.press(if percent < order.percent { MORE } else { LESS })
    } else if world.get(commander).is_some_and(|selected: Selected| selected.count() > 1) {
        // Whoever played before it left several planets selected, and a drag would send them all.
        input.press(Action::CANCEL)
    } else if arrived {
        input.press(Action::CLICK)
    } else {
        input
    })
}

fn send_everything(game: &Planets, target: usize, ease: f32, memory: &mut Memory) -> Step {
    let is_there =
        board::circle_of(&game.world, target).is_none_or(|planet| memory.point_at(planet.at, ease));
    if is_there && game.now >= memory.earliest[1] {
        Step::Last(Input::default().press(SELECT_ALL).press(tenths(5)).press(SEND))
    } else {
        Step::On(Input::default())
    }
}

impl Memory {
    /// Whether a partner has got in first with what it meant to do.
    fn is_forestalled(&self, game: &Planets, seat: Seat) -> bool {
        let next = self.order.or_else(|| self.plan.0.into_iter().flatten().last());
        let aim =
            next.map(|order| (Some(order.source), order.target)).or(self.rout.map(|target| (None, target)));
        aim.is_some_and(|(source, target)| {
            partners::have_forestalled(game, seat, source, target, self.planned)
        })
    }

    /// Moves the pointer towards `point`, and returns whether it is there.
    fn point_at(&mut self, point: Vec2, ease: f32) -> bool {
        let goal = point - CANVAS / 2.0;
        let distance = self.pointer.distance(goal);
        self.pointer = self.pointer.move_towards(goal, distance * ease + CREEP);
        distance < 1.0
    }

    fn finish(&mut self, input: Input, skill: Option<Skill>, fumbles: f32, now: Tick) -> Input {
        (self.order, self.rout) = (None, None);
        let Some(skill) = skill else { return input };
        self.earliest[1] = now.saturating_add(skill.action_gap());
        self.next_thought = self.earliest[1].saturating_sub(FORETHOUGHT);
        if self.random.chance(fumbles) { Input::default().press(Action::CANCEL) } else { input }
    }
}
