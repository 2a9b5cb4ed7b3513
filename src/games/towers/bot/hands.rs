//! What a player remembers, and how an errand becomes movements and clicks.

use super::super::building;
use super::super::choices::{Power, Slot};
use super::super::components::{Attack, Mob, Tower, Way};
use super::super::cursor::Hand;
use super::super::grid::{FIELD, TILE, Tile};
use super::super::menu::Button;
use super::super::round::Phase;
use super::super::state::TowerLine;
use coinop::ecs::{Id, OnPath};
use coinop::game::Skill;
use coinop::sim::{Seat, Tick, Whole, seconds, ticks};
use coinop::{Action, Input, Random, Vec2};
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

const PAUSE: Tick = ticks(0.15);
const LINGER: Tick = ticks(0.5);
/// The share of the way that the pointer goes in a tick, and the least that it moves.
const EASE: f32 = 0.035;
const CREEP: f32 = 0.6;

#[derive(Clone, Serialize, Deserialize)]
pub struct Memory {
    /// The order that it builds in, over and over, in Classic.
    pub(super) plan: Vec<Slot>,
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
        let [gun, cannon, frost, rail] = Slot::CLASSIC;
        Self::building(&[gun, gun, cannon, rail, frost, cannon, rail, gun, rail, frost, cannon, rail])
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) enum Errand {
    Build(Slot, Tile),
    /// Selects a tower, and presses one of the inspector's buttons.
    Tend(Tile, Button),
    Press(Button),
    Throw,
    Deselect,
    Wake(Tile),
}

/// One seat's player, for one tick. The bot has no `skill` to hold it back.
#[derive(Clone, Copy)]
pub(super) struct Player<'a> {
    pub game: &'a TowerLine,
    pub seat: Seat,
    pub skill: Option<Skill>,
}

impl Player<'_> {
    pub fn act(self, memory: &mut Memory, decide: fn(Self, &mut Memory) -> Option<Errand>) -> Input {
        let now = self.game.now;
        if memory.errand.is_none() && now > memory.last_click.saturating_add(LINGER) {
            // Off the menu, so that no tooltip hides the fight.
            memory.pointer = travel(memory.pointer, memory.pointer.min(FIELD.max - TILE * 3.0));
        }
        let resting = Input::default().at(memory.pointer);
        if now < memory.rests_until {
            return resting;
        }
        let Some(errand) = memory.errand else {
            memory.errand = decide(self, memory);
            memory.rests_until = now.saturating_add(self.skill.map_or(PAUSE, Skill::reaction));
            return resting;
        };
        let Some((goal, last)) = self.next_click(errand) else {
            memory.errand = None;
            return resting;
        };
        memory.pointer = travel(memory.pointer, goal);
        let input = Input::default().at(memory.pointer);
        let ready = memory.last_click.saturating_add(self.skill.map_or(0, Skill::action_gap));
        if memory.pointer.distance(goal) > 3.0 || now < ready {
            return input;
        }
        if self.is_forestalled(errand) {
            memory.errand = None;
            return input;
        }
        memory.errand = (!last).then_some(errand);
        memory.rests_until = now.saturating_add(PAUSE);
        memory.last_click = now;
        input.press(Action::CLICK)
    }

    /// Whether a partner has built on the tile that it wanted.
    fn is_forestalled(self, errand: Errand) -> bool {
        let world = &self.game.world;
        matches!(errand, Errand::Build(_, tile) if self.game.is_party() && building::tower_on(world, tile).is_some())
    }

    /// Asks to end the break, if it `wants` to or a partner has asked, and it hasn't yet.
    pub fn start(self, wants: bool) -> Option<Errand> {
        let round = &self.game.round;
        let is_asked = wants || self.game.seats().any(|seat| round.is_ready(seat));
        (is_asked && round.phase == Phase::Break && !round.is_ready(self.seat))
            .then_some(Errand::Press(Button::Start))
    }

    /// Where to click next, and whether that finishes the errand. `None` if it can no longer be done.
    fn next_click(self, errand: Errand) -> Option<(Vec2, bool)> {
        let (game, path) = (self.game, self.game.map.route.path());
        let layout = game.layout(self.seat);
        let on = |button: Button, last| Some((layout.area(button).centre(), last));
        let pick = |slot| on(Button::for_slot(slot, &game.tuning), false);
        match (errand, game.cursor(self.seat).hand) {
            // No tower is ever on the road.
            (Errand::Deselect, _) => Some((path.at(path.length() * 0.6), true)),
            // The break has ended without its word, and it doesn't want to be refused.
            (Errand::Press(Button::Start), _) if layout.has_desks() && game.round.phase != Phase::Break => {
                None
            }
            // A partner was quicker.
            (Errand::Press(Button::Power(power)), _)
                if layout.has_desks() && !game.can_buy(self.seat, power) =>
            {
                None
            }
            (Errand::Build(..), Hand::Selected(_)) if layout.has_desks() => on(Button::Back, false),
            (Errand::Press(button), _) => on(button, true),
            (Errand::Build(slot, tile), Hand::Placing(held)) if held == slot => Some((tile.centre(), true)),
            (Errand::Build(slot, _), _) => game.stage.tower(slot).and_then(|_| pick(slot)),
            (Errand::Throw, Hand::Aiming) => Some((self.fire_target()?, true)),
            (Errand::Throw, _) if game.can_buy(self.seat, Power::Fireball) => {
                on(Button::Power(Power::Fireball), false)
            }
            (Errand::Throw, _) => None,
            (Errand::Tend(tile, button), Hand::Selected(selected)) if selected == tile => on(button, true),
            (Errand::Tend(..), Hand::Placing(held)) => pick(held),
            (Errand::Tend(..) | Errand::Wake(_), Hand::Aiming) => on(Button::Power(Power::Fireball), false),
            (Errand::Tend(tile, _), _) => {
                building::tower_on(&game.world, tile).map(|_| (tile.centre(), false))
            }
            (Errand::Wake(tile), _) => Some((tile.centre(), true)),
        }
    }

    /// A little ahead of the walker that would hurt most and soonest, from where it was last seen to be.
    fn fire_target(self) -> Option<Vec2> {
        let (world, lag) = (&self.game.world, seconds(self.skill.map_or(0, Skill::reaction)));
        let threats = world.members::<Mob>().iter().filter_map(|&id| {
            world.with::<(&OnPath, &Way, &Attack), _>(id, |(place, &way, &Attack(Whole(attack)))| {
                (
                    place.distance * (20 + attack) as f32 * f32::from(!way.flies),
                    way,
                    place.distance - place.speed * lag,
                )
            })
        });
        let (_, way, walked) = threats.max_by(|(a, ..), (b, ..)| a.total_cmp(b))?;
        Some(way.path(&self.game.map).at(walked + TILE))
    }

    /// Its own towers, from the oldest.
    pub fn towers(self) -> SmallVec<[(Id, Tower); 64]> {
        let mut all = self.game.world.query::<(&Id, &Tower)>();
        let mut own: SmallVec<_> = all
            .iter()
            .filter(|(_, tower)| tower.owner == self.seat)
            .map(|(&id, &tower)| (id, tower))
            .collect();
        own.sort_unstable_by_key(|&(id, _): &(Id, Tower)| id);
        own
    }

    /// What `button` would cost it for this tower, if it is on offer.
    pub fn price_of(self, tower: Id, button: Button) -> Option<u32> {
        building::improvement_price(&self.game.world, tower, button.improvement()?, &self.game.tuning).ok()
    }

    /// What it has been saving up for, if it can pay and still keep `reserve`. `wish` picks the next thing.
    pub fn purchase(
        self,
        memory: &mut Memory,
        reserve: u32,
        wish: impl FnOnce(&[Slot], &mut Random) -> Option<Errand>,
    ) -> Option<Errand> {
        let game = self.game;
        if memory.wish.is_none_or(|wish| self.is_forestalled(wish)) {
            memory.wish =
                wish(&memory.plan, memory.random.get_or_insert_with(|| whims_of(self.seat, &game.random)));
        }
        let price = |errand: Errand| match errand {
            Errand::Build(slot, _) => {
                game.stage.tower(slot).map(|kind| building::price(game.world.kinds(), kind))
            }
            Errand::Tend(tile, button) => self.price_of(building::tower_on(&game.world, tile)?, button),
            _ => None,
        };
        memory.wish.take_if(|wish| price(*wish).unwrap_or(0) + reserve <= game.purse(self.seat).money)
    }

    /// Closes the inspector once it has been seen, so that the roster shows.
    pub fn tidy(self, memory: &Memory) -> Option<Errand> {
        let is_done_looking = self.game.now > memory.last_click.saturating_add(LINGER * 3);
        (is_done_looking && self.game.selected(self.seat).is_some()).then_some(Errand::Deselect)
    }
}

fn travel(from: Vec2, to: Vec2) -> Vec2 {
    from.move_towards(to, from.distance(to) * EASE + CREEP)
}

/// Each seat starts one draw further on, so that they don't all want the same tile.
fn whims_of(seat: Seat, random: &Random) -> Random {
    let mut whims = random.clone();
    (0..seat.index()).for_each(|_| _ = whims.below(1));
    whims
}
