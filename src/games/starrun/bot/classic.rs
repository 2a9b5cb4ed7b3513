//! Classic's bot, a pilot with human habits: it looks up four times a second, picks something to shoot, and a moment later
//! flies to the safest spot that lines it up. Its pointer travels to each nuke box to click it.

use super::super::components::{Armour, Bolt, Breaches, Salvage, Ship, Target, World};
use super::super::field::SHIP_RANGE;
use super::super::foes;
use super::super::info::{DOWN, FIRE, FIRE_STRONG, LEFT, NUKE, RIGHT, UP};
use super::super::salvage::{self, MOST_NUKES};
use super::super::state::StarRun;
use super::wingman::Wingman;
use coinop::ecs::{Health, Id, Parent, Weapon, health};
use coinop::sim::{Body, Seat, Tick, seconds, ticks};
use coinop::{Action, CANVAS, Input, TICK_SECONDS, Vec2, vec2};
use serde::{Deserialize, Serialize};

const THINK_EVERY: Tick = ticks(0.25);
/// From seeing to doing.
const REACTION: Tick = ticks(0.15);
/// How far ahead it looks, in seconds.
const HORIZON: f32 = 0.6;
/// It takes no notice of a target until it has come this far.
const NOTICE_X: f32 = 540.0;
const HOME_X: f32 = 120.0;
const MOST_THREATS: usize = 24;
const POINTER_SPEED: f32 = 420.0;
/// A margin round the ship, and what it costs to let a threat inside it.
const MARGINS: [(f32, f32); 2] = [(3.0, 400.0), (12.0, 40.0)];
/// A plan that costs this much ends in a hit.
const DOOMED: f32 = 1200.0;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct Plan {
    destination: Option<Vec2>,
    fire: bool,
    fire_strong: bool,
    nuke: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Memory {
    /// What it has decided, and what its hands are doing so far.
    decided: Plan,
    doing: Plan,
    pointer: Vec2,
}

impl Default for Memory {
    fn default() -> Self {
        Self { decided: Plan::default(), doing: Plan::default(), pointer: CANVAS * vec2(0.4, 0.7) }
    }
}

pub fn play(game: &StarRun, seat: Seat, memory: &mut Memory) -> Input {
    let mut input = Input::default();
    let id = Id::of_seat(seat);
    let Some((body, ship)) = game.world.get::<Body>(id).zip(game.world.get::<Ship>(id)) else { return input };
    match game.now % THINK_EVERY {
        0 => memory.decided = decide(game, seat, &body, &ship, memory.doing),
        REACTION => {
            memory.doing = memory.decided;
            if memory.doing.nuke {
                input = input.press(NUKE);
            } else if memory.doing.fire_strong {
                input = input.press(FIRE_STRONG);
            }
        }
        _ => {}
    }
    let to_go = memory.doing.destination.map_or(Vec2::ZERO, |destination| destination - body.at);
    for (action, distance) in [(LEFT, -to_go.x), (RIGHT, to_go.x), (UP, -to_go.y), (DOWN, to_go.y)] {
        if distance > 1.5 {
            input = input.hold(action);
        }
    }
    if memory.doing.fire {
        input = input.hold(FIRE);
    }
    if let Some(nuke_box) = salvage::oldest_box(&game.world)
        .filter(|_| ship.nukes < MOST_NUKES && !Wingman::of(&game.world, seat).leaves_box(&ship))
    {
        let distance = memory.pointer.distance(nuke_box);
        let speed = (distance * 6.0).min(POINTER_SPEED);
        memory.pointer = memory.pointer.move_towards(nuke_box, speed * TICK_SECONDS);
        if distance < 4.0 {
            input = input.press(Action::CLICK);
        }
    }
    input.at(memory.pointer)
}

fn decide(game: &StarRun, seat: Seat, body: &Body, ship: &Ship, doing: Plan) -> Plan {
    let (id, wingman) = (Id::of_seat(seat), Wingman::of(&game.world, seat));
    if let Some(haven) = wingman.haven(ship) {
        return Plan { destination: Some(haven), ..Plan::default() };
    }
    // A strong asteroid that gets through would end the run for both.
    let is_free =
        || foes::most_urgent(&game.world).is_none_or(|asteroid| foes::seconds_to_edge(&asteroid) > 4.0);
    let errand = wingman.errand(game.now).filter(|_| is_free());
    let goal = errand.unwrap_or_else(|| firing_position(game, body.at, &wingman));
    // The old plan will have carried the ship on by the time that the new one takes over.
    let mut ahead = *body;
    let stride = game.tuning.ship_speed.0 * seconds(REACTION);
    ahead.teleport(body.at.move_towards(doing.destination.unwrap_or(body.at), stride));
    let (destination, risk) = safest_way(game, body.at, &ahead, goal);
    let cornered = risk >= DOOMED && health::can_be_hurt(&game.world, id, game.now);
    Plan {
        destination: Some(destination),
        fire: has_something_to_shoot(&game.world, body.at),
        fire_strong: ship.strong_bullets > 0 && wants_strong_bullet(game, body.at),
        nuke: ship.nukes > 0 && (cornered || wants_nuke(&game.world, ship)),
    }
}

/// The bodies of a group, in its order.
fn bodies<T: Send + Sync + 'static>(world: &World) -> impl Iterator<Item = (Id, Body)> {
    world.members::<T>().iter().filter_map(|&id| Some((id, world.get(id)?)))
}

/// Where the ship would have to be to shoot the target that matters most.
fn firing_position(game: &StarRun, ship: Vec2, wingman: &Wingman) -> Vec2 {
    let choices = bodies::<Target>(&game.world).filter_map(|(id, body)| {
        let ahead = body.at.x - ship.x;
        let worth = worth(&game.world, id, &body, ahead)?;
        let flight = ahead.max(0.0) / (game.tuning.shot_speed.0 - body.velocity.x);
        let spot = vec2(HOME_X.min(body.at.x - 90.0), body.at.y + body.velocity.y * flight);
        Some((worth - (spot.y - ship.y).abs() - ahead * 0.15 - 2.0 * wingman.trespass(spot.y), spot))
    });
    wingman.station(choices.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(vec2(HOME_X, ship.y), |(_, spot)| spot))
}

/// How much it wants to shoot a target, if at all.
fn worth(world: &World, id: Id, body: &Body, ahead: f32) -> Option<f32> {
    let is_mounted = world.has::<Parent>(id);
    if body.at.x > NOTICE_X && !is_mounted {
        None
    } else if world.has::<Breaches>(id) {
        Some(900.0 - 70.0 * foes::seconds_to_edge(body))
    } else if ahead < 50.0 {
        None
    } else if is_mounted {
        Some(330.0)
    } else if world.has::<Weapon>(id) {
        Some(220.0)
    } else {
        Some(if world.has::<Salvage>(id) { 60.0 } else { 0.0 })
    }
}

/// The nearby spot that best trades danger against distance from `goal`, and the danger of going there.
fn safest_way(game: &StarRun, from: Vec2, ship: &Body, goal: Vec2) -> (Vec2, f32) {
    let mut threats = [*ship; MOST_THREATS];
    let count = gather_threats(&game.world, from, &mut threats);
    let steps = [-60.0, -22.0, 0.0, 22.0, 60.0];
    let sidesteps = [-45.0, 0.0, 45.0].into_iter().flat_map(|x| steps.map(|y| ship.at + vec2(x, y)));
    let plans = sidesteps.chain([ship.at.move_towards(goal, 70.0)]).map(|spot| {
        let spot = spot.clamp(SHIP_RANGE.min, SHIP_RANGE.max);
        let risk: f32 = threats[..count].iter().map(|threat| danger(game, ship, spot, threat)).sum();
        (spot, risk, risk + ((spot - goal).abs() * vec2(0.2, 0.6)).element_sum())
    });
    plans.min_by(|a, b| a.2.total_cmp(&b.2)).map_or((ship.at, 0.0), |(spot, risk, _)| (spot, risk))
}

/// Fills `threats` with what may come near, each where it will be once the bot has reacted. Returns how many.
fn gather_threats(world: &World, ship: Vec2, threats: &mut [Body]) -> usize {
    let reach = Body::new(ship, Vec2::splat(180.0));
    let all = bodies::<Target>(world).chain(bodies::<Bolt>(world)).chain(bodies::<Armour>(world));
    let near = all.filter(|(_, body)| reach.sweep(&projected(body, 0.0, HORIZON)).is_some());
    threats
        .iter_mut()
        .zip(near)
        .map(|(slot, (_, body))| *slot = projected(&body, 0.0, seconds(REACTION)))
        .count()
}

/// `body`'s flight between two moments, as a single step.
fn projected(body: &Body, from: f32, to: f32) -> Body {
    Body { was: body.at + body.velocity * from, at: body.at + body.velocity * to, ..*body }
}

/// The cost of flying to `spot` and waiting there. The sooner a threat comes close, the higher it is.
fn danger(game: &StarRun, ship: &Body, spot: Vec2, threat: &Body) -> f32 {
    let arrival = (ship.at.distance(spot) / game.tuning.ship_speed.0).min(HORIZON);
    let cost = |(margin, price): (f32, f32)| {
        let size = ship.size + 2.0 * margin;
        let on_the_way =
            Body { was: ship.at, at: spot, size, ..*ship }.sweep(&projected(threat, 0.0, arrival));
        let when = on_the_way.map(|share| share * arrival).or_else(|| {
            let share = Body::new(spot, size).sweep(&projected(threat, arrival, HORIZON))?;
            Some(arrival + share * (HORIZON - arrival))
        });
        when.map_or(0.0, |when| price / (when + 0.2))
    };
    MARGINS.into_iter().map(cost).sum()
}

fn has_something_to_shoot(world: &World, ship: Vec2) -> bool {
    let in_range = |at: Vec2| (ship.x..NOTICE_X + 20.0).contains(&at.x) && (at.y - ship.y).abs() < 70.0;
    world.query::<(&Body, &Target)>().iter().any(|(body, _)| in_range(body.at))
}

fn wants_nuke(world: &World, ship: &Ship) -> bool {
    let too_late = foes::most_urgent(world).is_some_and(|asteroid| foes::seconds_to_edge(&asteroid) < 1.0);
    let has_spare = ship.nukes == MOST_NUKES && salvage::oldest_box(world).is_some();
    too_late || (has_spare && world.count::<Target>() >= 23)
}

/// Whether the first thing in the line of fire is strong, and near enough to be a sure hit.
fn wants_strong_bullet(game: &StarRun, ship: Vec2) -> bool {
    let in_line = bodies::<Target>(&game.world)
        .filter(|(_, body)| body.at.x > ship.x && (body.at.y - ship.y).abs() < 10.0);
    let first = in_line.min_by(|(_, a), (_, b)| a.at.x.total_cmp(&b.at.x));
    let health = first.and_then(|(id, _)| game.world.get::<Health>(id));
    // Once a second at most, so as not to spend a second bullet on a target that the first will kill.
    game.now.is_multiple_of(THINK_EVERY * 4) && health.is_some_and(|health| health.left > 1)
}
