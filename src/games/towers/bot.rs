//! A player with a mouse and nothing else: it decides on an errand, and travels to each click of it.

use super::building;
use super::choices::{Power, Slot, Targeting, Track};
use super::components::{Attack, Boss, Chill, Mob, Piercing, Tower, Upgrades, World};
use super::cursor::Hand;
use super::grid::{FIELD, TILE, Tile};
use super::menu::Button;
use super::round::Phase;
use super::state::TowerLine;
use coinop::ecs::hecs::{Component, Satisfies, With};
use coinop::ecs::{Id, Kind, OnPath, Weapon};
use coinop::sim::{Seat, Tick, Whole, ticks};
use coinop::{Action, Input, Random, Vec2};
use serde::{Deserialize, Serialize};

const PAUSE: Tick = ticks(0.15);
const LINGER: Tick = ticks(0.5);
/// The share of the way that the pointer goes in a tick, and the least that it moves.
const EASE: f32 = 0.035;
const CREEP: f32 = 0.6;

#[derive(Clone, Serialize, Deserialize)]
pub struct Memory {
    /// The order that it builds in, over and over.
    plan: Vec<Slot>,
    /// Its whims. They start from the game's generator, so that each seed is played a little differently.
    random: Option<Random>,
    pointer: Vec2,
    errand: Option<Errand>,
    /// What it is saving up for.
    wish: Option<Errand>,
    rests_until: Tick,
    last_click: Tick,
}

impl Memory {
    pub fn building(plan: &[Slot]) -> Self {
        let pointer = FIELD.centre();
        Self {
            plan: plan.to_vec(),
            random: None,
            pointer,
            errand: None,
            wish: None,
            rests_until: 0,
            last_click: 0,
        }
    }
}

impl Default for Memory {
    fn default() -> Self {
        let [gun, cannon, frost, rail] = Slot::ALL;
        Self::building(&[gun, gun, cannon, rail, frost, cannon, rail, gun, rail, frost, cannon, rail])
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
enum Errand {
    Build(Slot, Tile),
    /// Selects a tower, and presses one of the inspector's buttons.
    Tend(Tile, Button),
    Press(Button),
    Throw,
    Deselect,
}

pub fn play(game: &TowerLine, seat: Seat, memory: &mut Memory) -> Input {
    if memory.errand.is_none() && game.now > memory.last_click.saturating_add(LINGER) {
        // Off the menu, so that no tooltip hides the fight.
        memory.pointer = travel(memory.pointer, memory.pointer.min(FIELD.max - TILE * 3.0));
    }
    let resting = Input::default().at(memory.pointer);
    if game.now < memory.rests_until {
        return resting;
    }
    let Some(errand) = memory.errand else {
        memory.errand = decide(game, seat, memory);
        memory.rests_until = game.now.saturating_add(PAUSE);
        return resting;
    };
    let Some((goal, last)) = next_click(game, game.cursor(seat).hand, errand) else {
        memory.errand = None;
        return resting;
    };
    memory.pointer = travel(memory.pointer, goal);
    let input = Input::default().at(memory.pointer);
    if memory.pointer.distance(goal) > 3.0 {
        return input;
    }
    memory.errand = (!last).then_some(errand);
    memory.rests_until = game.now.saturating_add(PAUSE);
    memory.last_click = game.now;
    input.press(Action::CLICK)
}

fn travel(from: Vec2, to: Vec2) -> Vec2 {
    from.move_towards(to, from.distance(to) * EASE + CREEP)
}

/// Where to click next, and whether that finishes the errand. `None` if it can no longer be done.
fn next_click(game: &TowerLine, hand: Hand, errand: Errand) -> Option<(Vec2, bool)> {
    let on = |button: Button, last| Some((button.area().centre(), last));
    let path = game.map.route.path();
    match (errand, hand) {
        // No tower is ever on the road.
        (Errand::Deselect, _) => Some((path.at(path.length() * 0.6), true)),
        (Errand::Press(button), _) => on(button, true),
        (Errand::Build(slot, tile), Hand::Placing(held)) if held == slot => Some((tile.centre(), true)),
        (Errand::Build(slot, _), _) => on(Button::Pick(slot), false),
        (Errand::Throw, Hand::Aiming) => Some((fire_target(game)?, true)),
        (Errand::Throw, _) if game.can_buy(Power::Fireball) => on(Button::Power(Power::Fireball), false),
        (Errand::Throw, _) => None,
        (Errand::Tend(tile, button), Hand::Selected(selected)) if selected == tile => on(button, true),
        (Errand::Tend(..), Hand::Placing(held)) => on(Button::Pick(held), false),
        (Errand::Tend(..), Hand::Aiming) => on(Button::Power(Power::Fireball), false),
        (Errand::Tend(tile, _), _) => building::tower_on(&game.world, tile).map(|_| (tile.centre(), false)),
    }
}

fn decide(game: &TowerLine, seat: Seat, memory: &mut Memory) -> Option<Errand> {
    if let Some(errand) = emergency(game) {
        return Some(errand);
    }
    // Two seats that pressed the same button would carry it past the rule that they wanted.
    if seat == Seat::FIRST
        && let Some(errand) = retarget(&game.world)
    {
        return Some(errand);
    }
    if memory.wish.is_none() {
        let whims = memory.random.get_or_insert_with(|| whims_of(seat, &game.random));
        memory.wish = wish(game, &memory.plan, whims);
    }
    // In the last round, money is for power-ups.
    let saving = game.round.number >= game.stage.last_round() && game.round.phase == Phase::Attack;
    let reserve = if saving { game.tuning.rapid.price.0 + game.tuning.fireball.price.0 } else { 0 };
    let purchase = memory.wish.take_if(|wish| price(game, *wish) + reserve <= game.purse.money);
    let is_done_looking = game.now > memory.last_click.saturating_add(LINGER * 3);
    purchase
        .or((game.round.phase == Phase::Break).then_some(Errand::Press(Button::Start)))
        .or((is_done_looking && game.selected(seat).is_some()).then_some(Errand::Deselect))
}

/// Each seat starts one draw further on, so that they don't all want the same tile.
fn whims_of(seat: Seat, random: &Random) -> Random {
    let mut whims = random.clone();
    (0..seat.index()).for_each(|_| _ = whims.below(1));
    whims
}

fn price(game: &TowerLine, errand: Errand) -> u32 {
    match errand {
        Errand::Build(slot, _) => building::price(game.world.kinds(), game.stage.tower(slot)),
        Errand::Tend(tile, Button::Upgrade(track)) => building::tower_on(&game.world, tile)
            .and_then(|tower| building::upgrade_price(&game.world, tower, track, &game.tuning))
            .unwrap_or(0),
        _ => 0,
    }
}

/// A power-up, when enough is about to get through to justify one.
fn emergency(game: &TowerLine) -> Option<Errand> {
    let length = game.map.route.path().length();
    let mut danger = 0;
    for (place, &Attack(Whole(attack)), is_boss) in
        &mut game.world.query::<With<(&OnPath, &Attack, Satisfies<&Boss>), &Mob>>()
    {
        if place.distance > length * if is_boss { 0.3 } else { 0.68 } {
            danger += attack;
        }
    }
    let worth = |&(power, least): &(Power, u32)| danger >= least && game.can_buy(power);
    let (power, _) =
        [(Power::Rapid, 16), (Power::Fireball, 20), (Power::Slow, 30)].into_iter().find(worth)?;
    Some(if power == Power::Fireball { Errand::Throw } else { Errand::Press(Button::Power(power)) })
}

/// A little ahead of the mob that would hurt most and soonest.
fn fire_target(game: &TowerLine) -> Option<Vec2> {
    let threats = game.world.members::<Mob>().iter().filter_map(|&id| {
        game.world.with::<(&OnPath, &Attack), _>(id, |(place, &Attack(Whole(attack)))| {
            (place.distance * (20 + attack) as f32, place.distance)
        })
    });
    let (_, walked) = threats.max_by(|(a, _), (b, _)| a.total_cmp(b))?;
    Some(game.map.route.path().at(walked + TILE))
}

/// Whether the tower's shots have a `T`.
fn shoots<T: Component>(world: &World, tower: Id) -> bool {
    world.get::<Weapon>(tower).is_some_and(|weapon| world.kinds().get::<T>(weapon.shot).is_some())
}

/// Its first three towers that pierce armour are kept for the toughest mobs.
fn retarget(world: &World) -> Option<Errand> {
    let towers = world.members::<Tower>().iter().copied();
    let mut piercing = towers.filter(|&id| shoots::<Piercing>(world, id)).take(3);
    let stray = piercing.find(|&id| world.get(id) != Some(Targeting::Strongest))?;
    Some(Errand::Tend(world.get::<Tower>(stray)?.tile, Button::Targeting))
}

/// It widens the line a little each round, and spends the rest on upgrades.
fn wish(game: &TowerLine, plan: &[Slot], random: &mut Random) -> Option<Errand> {
    let towers = game.world.count::<Tower>();
    let upgrade =
        (towers >= 2 + game.round.number as usize * 2).then(|| best_upgrade(game, random)).flatten();
    upgrade.or_else(|| {
        let slot = *plan.get(towers.checked_rem(plan.len())?)?;
        Some(Errand::Build(slot, best_tile(game, game.stage.tower(slot), random)?))
    })
}

fn best_upgrade(game: &TowerLine, random: &mut Random) -> Option<Errand> {
    let TowerLine { world, tuning, .. } = game;
    let output =
        |upgrades: Upgrades| Track::ALL.map(|track| upgrades.factor(track, tuning)).iter().product::<f32>();
    let mut best = None;
    for &id in world.members::<Tower>() {
        let (tile, upgrades, kind) = world
            .with::<(&Tower, &Upgrades, &Kind), _>(id, |(tower, &upgrades, &kind)| {
                (tower.tile, upgrades, kind)
            })?;
        for track in Track::ALL {
            let Some(price) = building::upgrade_price(world, id, track, tuning) else { continue };
            let gain = (output(upgrades.raised(track)) - output(upgrades))
                * building::price(world.kinds(), kind) as f32;
            let merit = gain * usefulness(world, id, track) * random.between(0.85, 1.15) / price as f32;
            if best.is_none_or(|(to_beat, _)| merit > to_beat) {
                best = Some((merit, Errand::Tend(tile, Button::Upgrade(track))));
            }
        }
    }
    best.map(|(_, errand)| errand)
}

/// A tower that chills isn't there for its damage, and one that pierces reaches far enough already.
fn usefulness(world: &World, tower: Id, track: Track) -> f32 {
    if shoots::<Chill>(world, tower) {
        if track == Track::Power { 0.1 } else { 0.6 }
    } else if shoots::<Piercing>(world, tower) && track == Track::Range {
        0.6
    } else {
        1.0
    }
}

/// The free tile that has most of the road in range, more or less.
fn best_tile(game: &TowerLine, kind: Kind, random: &mut Random) -> Option<Tile> {
    let route = &game.map.route;
    let path = route.path();
    let reach = Upgrades::NONE.raised(Track::Range).reach(kind, game.world.kinds(), &game.tuning);
    let road: Vec<Vec2> =
        (0..(path.length() / TILE) as u32).map(|step| path.at(step as f32 * TILE)).collect();
    let taken: Vec<Tile> = game.world.query::<&Tower>().iter().map(|tower| tower.tile).collect();
    let free = Tile::all().filter(|tile| !route.covers(*tile) && !taken.contains(tile));
    let merits = free.map(|tile| {
        let in_range =
            road.iter().filter(|point| point.distance_squared(tile.centre()) < reach * reach).count();
        (in_range as f32 * random.between(0.85, 1.15), tile)
    });
    merits.max_by(|(a, _), (b, _)| a.total_cmp(b)).map(|(_, tile)| tile)
}
