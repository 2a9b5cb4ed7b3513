//! A player with a mouse and nothing else: it decides on an errand, and travels to each click of it.

use super::TowerLine;
use super::components::{Breed, Kind, Mob, Rule, Tower, Track};
use super::grid::{FIELD, TILE, Tile};
use super::menu::Button;
use super::orders::Hand;
use super::powers::{self, Power};
use super::rounds::Phase;
use crate::sim::{Action, Body, Input, Random, Tick, Vec2, ticks};
use serde::{Deserialize, Serialize};

const PAUSE: Tick = ticks(0.15);
const LINGER: Tick = ticks(0.5);
/// The share of the way that the pointer goes in a tick, and the least that it moves.
const EASE: f32 = 0.035;
const CREEP: f32 = 0.6;

#[derive(Clone, Serialize, Deserialize)]
pub struct Memory {
    /// The order that it builds in, over and over.
    plan: Vec<Kind>,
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
    pub fn building(plan: &[Kind]) -> Self {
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
        use Kind::*;
        Self::building(&[Gun, Gun, Cannon, Rail, Frost, Cannon, Rail, Gun, Rail, Frost, Cannon, Rail])
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
enum Errand {
    Build(Kind, Tile),
    /// Selects a tower, and presses one of the inspector's buttons.
    Tend(Tile, Button),
    Press(Button),
    Throw,
    Deselect,
}

pub fn play(game: &TowerLine, memory: &mut Memory) -> Input {
    if memory.errand.is_none() && game.now > memory.last_click.saturating_add(LINGER) {
        // Off the menu, so that no tooltip hides the fight.
        memory.pointer = travel(memory.pointer, memory.pointer.min(FIELD.max - TILE * 3.0));
    }
    let resting = Input::default().at(memory.pointer);
    if game.now < memory.rests_until {
        return resting;
    }
    let Some(errand) = memory.errand else {
        (memory.errand, memory.rests_until) = (decide(game, memory), game.now.saturating_add(PAUSE));
        return resting;
    };
    let Some((goal, last)) = next_click(game, errand) else {
        memory.errand = None;
        return resting;
    };
    memory.pointer = travel(memory.pointer, goal);
    let input = Input::default().at(memory.pointer);
    if memory.pointer.distance(goal) > 3.0 {
        return input;
    }
    (memory.errand, memory.rests_until) = ((!last).then_some(errand), game.now.saturating_add(PAUSE));
    memory.last_click = game.now;
    input.press(Action::CLICK)
}

fn travel(from: Vec2, to: Vec2) -> Vec2 {
    from.move_towards(to, from.distance(to) * EASE + CREEP)
}

/// Where to click next, and whether that finishes the errand. `None` if it can no longer be done.
fn next_click(game: &TowerLine, errand: Errand) -> Option<(Vec2, bool)> {
    let on = |button: Button, last| Some((button.area().centre(), last));
    match (errand, game.hand) {
        // No tower is ever on the road.
        (Errand::Deselect, _) => Some((game.map.route.at(game.map.route.length() * 0.6), true)),
        (Errand::Press(button), _) => on(button, true),
        (Errand::Build(kind, tile), Hand::Placing(held)) if held == kind => Some((tile.centre(), true)),
        (Errand::Build(kind, _), _) => on(Button::Pick(kind), false),
        (Errand::Throw, Hand::Aiming) => Some((fire_target(game)?, true)),
        (Errand::Throw, _) => {
            powers::quote(game, Power::Fireball).ok().and(on(Button::Power(Power::Fireball), false))
        }
        (Errand::Tend(tile, button), Hand::Selected(selected)) if selected == tile => on(button, true),
        (Errand::Tend(..), Hand::Placing(held)) => on(Button::Pick(held), false),
        (Errand::Tend(..), Hand::Aiming) => on(Button::Power(Power::Fireball), false),
        (Errand::Tend(tile, _), _) => game.tower_on(tile).map(|_| (tile.centre(), false)),
    }
}

fn decide(game: &TowerLine, memory: &mut Memory) -> Option<Errand> {
    if let Some(errand) = emergency(game).or_else(|| retarget(game)) {
        return Some(errand);
    }
    if memory.wish.is_none() {
        memory.wish = wish(game, &memory.plan, memory.random.get_or_insert_with(|| game.random.clone()));
    }
    // In the last round, money is for power-ups.
    let saving = game.round.number >= game.last_round() && game.round.phase == Phase::Attack;
    let reserve = if saving { game.tuning.rapid.price.0 + game.tuning.fireball.price.0 } else { 0 };
    let purchase = memory.wish.take_if(|wish| price(game, *wish) + reserve <= game.money);
    let done_with = game.selected().filter(|_| game.now > memory.last_click.saturating_add(LINGER * 3));
    purchase
        .or((game.round.phase == Phase::Break).then_some(Errand::Press(Button::Start)))
        .or(done_with.map(|_| Errand::Deselect))
}

fn price(game: &TowerLine, errand: Errand) -> u32 {
    match errand {
        Errand::Build(kind, _) => game.tuning.weapon(kind).price.0,
        Errand::Tend(tile, Button::Upgrade(track)) => {
            game.tower_on(tile).and_then(|tower| game.tuning.upgrade_price(&tower, track)).unwrap_or(0)
        }
        _ => 0,
    }
}

/// A power-up, when enough is about to get through to justify one.
fn emergency(game: &TowerLine) -> Option<Errand> {
    let length = game.map.route.length();
    let mut danger = 0;
    for mob in &mut game.world.query::<&Mob>() {
        if mob.walked > length * if mob.breed == Breed::Boss { 0.3 } else { 0.68 } {
            danger += game.tuning.species(mob.breed).attack.0;
        }
    }
    let worth = |&(power, least): &(Power, u32)| danger >= least && powers::quote(game, power).is_ok();
    let (power, _) =
        [(Power::Rapid, 16), (Power::Fireball, 20), (Power::Slow, 30)].into_iter().find(worth)?;
    Some(if power == Power::Fireball { Errand::Throw } else { Errand::Press(Button::Power(power)) })
}

/// A little ahead of the mob that would hurt most and soonest.
fn fire_target(game: &TowerLine) -> Option<Vec2> {
    let threat = |mob: &Mob| mob.walked * (20 + game.tuning.species(mob.breed).attack.0) as f32;
    let mut mobs = game.world.query::<&Mob>();
    let worst = mobs.iter().max_by(|a, b| threat(a).total_cmp(&threat(b)))?;
    Some(game.map.route.at(worst.walked + TILE))
}

/// Its first three rails are kept for tanks and the boss.
fn retarget(game: &TowerLine) -> Option<Errand> {
    let mut towers = game.world.query::<&Tower>();
    let mut rails = towers.iter().filter(|tower| tower.kind == Kind::Rail).take(3);
    rails.find(|rail| rail.rule != Rule::Strongest).map(|rail| Errand::Tend(rail.tile, Button::Targeting))
}

/// It widens the line a little each round, and spends the rest on upgrades.
fn wish(game: &TowerLine, plan: &[Kind], random: &mut Random) -> Option<Errand> {
    let towers = game.world.count::<Tower>();
    let upgrade =
        (towers >= 2 + game.round.number as usize * 2).then(|| best_upgrade(game, random)).flatten();
    upgrade.or_else(|| {
        let kind = *plan.get(towers.checked_rem(plan.len())?)?;
        Some(Errand::Build(kind, best_tile(game, kind, random)?))
    })
}

fn best_upgrade(game: &TowerLine, random: &mut Random) -> Option<Errand> {
    let mut best = None;
    for tower in &mut game.world.query::<&Tower>() {
        for track in Track::ALL {
            let Some(price) = game.tuning.upgrade_price(tower, track) else { continue };
            let output = |steps: [u8; 3]| -> f32 {
                Track::ALL
                    .map(|track| 1.0 + game.tuning.upgrade(track).gain.0 * f32::from(steps[track as usize]))
                    .iter()
                    .product()
            };
            let mut steps = tower.steps;
            steps[track as usize] += 1;
            let use_of = match (tower.kind, track) {
                (Kind::Frost, Track::Power) => 0.1,
                (Kind::Frost, _) | (Kind::Rail, Track::Range) => 0.6,
                _ => 1.0,
            };
            let gain = (output(steps) - output(tower.steps)) * game.tuning.weapon(tower.kind).price.0 as f32;
            let merit = gain * use_of * random.between(0.85, 1.15) / price as f32;
            if best.is_none_or(|(to_beat, _)| merit > to_beat) {
                best = Some((merit, Errand::Tend(tower.tile, Button::Upgrade(track))));
            }
        }
    }
    best.map(|(_, errand)| errand)
}

/// The free tile that has most of the road in range, more or less.
fn best_tile(game: &TowerLine, kind: Kind, random: &mut Random) -> Option<Tile> {
    let (route, reach) = (&game.map.route, game.tuning.reach(kind, 1));
    let road: Vec<Vec2> =
        (0..(route.length() / TILE) as u32).map(|step| route.at(step as f32 * TILE)).collect();
    let taken: Vec<Vec2> = game.world.query::<(&Body, &Tower)>().iter().map(|(body, _)| body.at).collect();
    let free = Tile::all().filter(|&tile| !route.covers(tile) && !taken.contains(&tile.centre()));
    let merits = free.map(|tile| {
        let in_range =
            road.iter().filter(|point| point.distance_squared(tile.centre()) < reach * reach).count();
        (in_range as f32 * random.between(0.85, 1.15), tile)
    });
    merits.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, tile)| tile)
}
