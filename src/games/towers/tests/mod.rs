//! Tower Line's tests, and what they share: a sparring ground, and ways to click on it.

mod abilities;
mod balance;
mod bosses;
mod building;
mod builds;
mod campaign;
mod combat;
mod desks;
mod kinds;
mod lanes;
mod maps;
mod powers;
mod rounds;
mod screen;
mod seats;
mod specialists;
mod speed;

use super::choices::{Branch, Power, Slot, Track};
use super::components::{Branches, Mob, Tower, Upgrades};
use super::cues::{Cue, Deed};
use super::grid::{TILE, Tile};
use super::menu::Button;
use super::mobs::Entrance;
use super::purse::Purse;
use super::refusal::Refusal;
use super::round::Phase;
use super::state::TowerLine;
use super::tuning::{TowerFigures, Tuning};
use coinop::ecs::{Health, Id, Kind, OnPath};
use coinop::palette::RED;
use coinop::sim::{Real, Seat, Whole, ticks};
use coinop::testing::{Harness, built_in_map};
use coinop::{Action, Difficulty, Game, Input, Outcome, Setup, Vec2};
use serde_json::json;

type Table = Harness<TowerLine>;

const RICH: u32 = 5000;
const ROAD_ROW: i32 = 6;
const GUN: Slot = Slot::First;
const CANNON: Slot = Slot::Second;
const FROST: Slot = Slot::Third;
const RAIL: Slot = Slot::Fourth;
const MOBS: [&str; 5] = ["imp", "tank", "runner", "swarm", "boss"];

fn straight_road() -> Setup {
    let route = json!({ "route": [[0, ROAD_ROW], [19, ROAD_ROW]], "season": "summer" });
    on_map(Some(route), 1, Difficulty::Medium)
}

fn on_map(map: Option<serde_json::Value>, seed: u64, difficulty: Difficulty) -> Setup {
    let mut setup = Setup::new(seed, difficulty);
    setup.map = map;
    setup
}

/// A straight road, plenty of money, no income, no mobs but those that a test puts there, a timer that keeps
/// to the clock, and towers that are built loaded.
fn sparring(edit: impl FnOnce(&mut Tuning)) -> Table {
    sparring_on(&straight_road(), edit)
}

fn sparring_on(setup: &Setup, edit: impl FnOnce(&mut Tuning)) -> Table {
    Table::set_up(setup, |tuning| {
        tuning.starting_money = Whole(RICH);
        tuning.medium_income = Whole(0);
        tuning.idle_haste = None;
        tuning.usual_road = Some([Real(0.0), Real(200.0)]);
        tuning.first_charge = Some(Real(1.0));
        tuning.rounds.iter_mut().for_each(|round| round.mobs = [Whole(0); 5]);
        edit(tuning);
    })
}

/// The campaign's last stage on a straight road, with plenty of money and a first break that doesn't end.
fn arena() -> Table {
    arena_on(straight_road(), |_| ())
}

fn arena_on(setup: Setup, edit: impl FnOnce(&mut serde_json::Value)) -> Table {
    Table::stage(Some(10), &setup, |files| {
        files["tuning"]["first_break_time"] = json!(3600);
        files["tuning"]["first_charge"] = json!(1);
        files["stages"][0]["script"]["money"] = json!(9999);
        files["stages"][0]["script"]["toughness"] = json!([1, 1, 1]);
        edit(files);
    })
}

/// Nothing dies, so the damage that mobs take can be read off them.
fn sturdy(tuning: &mut Tuning) {
    tuning.rounds[0].toughness = Real(1000.0);
}

fn beside(column: i32) -> Tile {
    Tile::new(column, ROAD_ROW - 1)
}

/// The tuning's row for one of Classic's towers.
fn figures(tuning: &Tuning, slot: Slot) -> TowerFigures {
    [tuning.gun, tuning.cannon, tuning.frost, tuning.rail][slot as usize]
}

fn clicking(at: Vec2) -> Input {
    Input::default().at(at).press(Action::CLICK)
}

/// What a test reads off a mob.
struct Walker {
    health: Health,
    walked: f32,
}

trait Sparring {
    fn click(&mut self, at: Vec2);
    fn push(&mut self, button: Button);
    fn key(&mut self, action: Action);
    fn build(&mut self, slot: Slot, tile: Tile);
    /// Puts a mob on the road, level with `column`.
    fn put(&mut self, mob: &str, column: f32) -> Id;
    /// The same, standing still, and with so much health.
    fn post(&mut self, mob: &str, column: f32, health: u32) -> Id;
    /// Buys one of the campaign's towers or specialisations.
    fn raise(&mut self, tower: &str, tile: Tile);
    /// The health that a mob has lost.
    fn lost(&self, mob: Id) -> u32;
    fn acts(&self, act: Deed) -> usize;
    fn money(&self) -> u32;
    fn purse_mut(&mut self) -> &mut Purse;
    fn until_a_shot_lands(&mut self);
    fn kind(&self, name: &str) -> Kind;
    fn tower_on(&self, tile: Tile) -> Option<Id>;
    /// In the order that they appeared, as long as none has gone.
    fn mobs(&self) -> Vec<Walker>;
    fn wounds(&self) -> Vec<u32>;
    fn shots_fired(&self) -> usize;
    fn refusal(&self) -> Option<Refusal>;
    /// `order` must be refused with `why`, in sound and on screen, and must cost nothing.
    #[track_caller]
    fn assert_refused(&mut self, why: Refusal, order: impl FnOnce(&mut Self));
}

impl Sparring for Table {
    fn click(&mut self, at: Vec2) {
        self.step(clicking(at));
    }

    fn push(&mut self, button: Button) {
        self.click(self.layout(Seat::FIRST).area(button).centre());
    }

    fn key(&mut self, action: Action) {
        self.step(Input::default().press(action));
    }

    fn build(&mut self, slot: Slot, tile: Tile) {
        self.push(Button::for_slot(slot, &self.tuning));
        self.click(tile.centre());
    }

    fn put(&mut self, mob: &str, column: f32) -> Id {
        let kind = self.kind(mob);
        let TowerLine { world, round, level, map, .. } = &mut self.game;
        let progress = column * TILE / map.route.path().length();
        let entrance = Entrance { lane: 0, progress, offset: Vec2::ZERO, toughness: round.toughness };
        super::mobs::spawn(world, kind, entrance, level, map)
    }

    fn post(&mut self, mob: &str, column: f32, health: u32) -> Id {
        let id = self.put(mob, column);
        let (mob, own) = self.game.world.get_mut::<(&mut Mob, &mut Health)>(id).unwrap();
        (mob.speed, *own) = (0.0, Health::new(health));
        id
    }

    fn raise(&mut self, tower: &str, tile: Tile) {
        let (goal, kinds) = (self.kind(tower), self.world.kinds().clone());
        let branch = |kind| {
            Branch::ALL
                .into_iter()
                .find(|&which| kinds.get::<Branches>(kind).unwrap().0[which as usize] == goal)
        };
        let (slot, root) = self.on_sale().find(|&(_, kind)| kind == goal || branch(kind).is_some()).unwrap();
        self.build(slot, tile);
        if let Some(which) = branch(root) {
            self.click(tile.centre());
            [Button::Level, Button::Level, Button::Branch(which)]
                .into_iter()
                .for_each(|button| self.push(button));
            self.key(Action::CANCEL);
        }
        assert_eq!(self.world.get(self.tower_on(tile).unwrap()), Some(goal));
    }

    fn lost(&self, mob: Id) -> u32 {
        self.world.get::<Health>(mob).map(|health| health.full - health.left).unwrap()
    }

    fn acts(&self, act: Deed) -> usize {
        self.cues.iter().filter(|cue| matches!(cue, Cue::Did(done, _) if *done == act)).count()
    }

    fn money(&self) -> u32 {
        self.purse(Seat::FIRST).money
    }

    fn purse_mut(&mut self) -> &mut Purse {
        self.game.world.get_mut::<&mut Purse>(Id::of_seat(Seat::FIRST)).unwrap()
    }

    fn until_a_shot_lands(&mut self) {
        self.until(ticks(5.0), Input::default(), |table| {
            matches!(table.cues.last(), Some(Cue::Struck { .. }))
        });
    }

    fn kind(&self, name: &str) -> Kind {
        self.world.kinds().find(name).unwrap()
    }

    fn tower_on(&self, tile: Tile) -> Option<Id> {
        super::building::tower_on(&self.world, tile)
    }

    fn mobs(&self) -> Vec<Walker> {
        let walker = |(&health, place): (&Health, &OnPath)| Walker { health, walked: place.distance };
        let mobs = self.world.members::<Mob>().iter();
        mobs.map(|&id| self.world.with::<(&Health, &OnPath), _>(id, walker).unwrap()).collect()
    }

    fn wounds(&self) -> Vec<u32> {
        self.mobs().iter().map(|mob| mob.health.full - mob.health.left).collect()
    }

    fn shots_fired(&self) -> usize {
        self.cues.iter().filter(|cue| matches!(cue, Cue::Fired { .. })).count()
    }

    fn refusal(&self) -> Option<Refusal> {
        self.cursor(Seat::FIRST).refusal(self.now)
    }

    fn assert_refused(&mut self, why: Refusal, order: impl FnOnce(&mut Self)) {
        let holdings = |table: &Self| {
            let towers: Vec<_> = table.world.query::<&Upgrades>().iter().copied().collect();
            (table.money(), towers)
        };
        let before = holdings(self);
        order(self);
        assert_eq!((self.refusal(), self.cues.last()), (Some(why), Some(&Cue::Refused(why, Seat::FIRST))));
        assert_eq!(holdings(self), before);
        // Tooltips aren't among the screen's captions, so this looks for the red edge of one.
        let edges = self.screen(false).sprites("block").into_iter().filter(|block| block.tint == RED);
        assert!(edges.filter(|edge| edge.size.min_element() == 1.0).count() == 4);
    }
}
