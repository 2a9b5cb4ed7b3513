//! Tower Line's tests, and what they share: a sparring ground, and ways to click on it.

mod balance;
mod building;
mod combat;
mod kinds;
mod maps;
mod powers;
mod rounds;
mod screen;
mod seats;

use super::choices::{Power, Slot, Track};
use super::components::{Mob, Tower, Upgrades};
use super::cues::Cue;
use super::grid::{TILE, Tile};
use super::menu::Button;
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

/// A straight road, plenty of money, no income, and no mobs but those that a test puts there.
fn sparring(edit: impl FnOnce(&mut Tuning)) -> Table {
    sparring_on(&straight_road(), edit)
}

fn sparring_on(setup: &Setup, edit: impl FnOnce(&mut Tuning)) -> Table {
    Table::set_up(setup, |tuning| {
        tuning.starting_money = Whole(RICH);
        tuning.medium_income = Whole(0);
        tuning.rounds.iter_mut().for_each(|round| round.mobs = [Whole(0); 5]);
        edit(tuning);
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
    fn put(&mut self, mob: &str, column: f32);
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
        self.click(button.area().centre());
    }

    fn key(&mut self, action: Action) {
        self.step(Input::default().press(action));
    }

    fn build(&mut self, slot: Slot, tile: Tile) {
        self.push(Button::Pick(slot));
        self.click(tile.centre());
    }

    fn put(&mut self, mob: &str, column: f32) {
        let kind = self.kind(mob);
        let TowerLine { world, round, level, map, .. } = &mut self.game;
        super::mobs::spawn(world, kind, column * TILE, Vec2::ZERO, round, level, map.route.path());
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
            (table.purse.money, towers)
        };
        let before = holdings(self);
        order(self);
        assert_eq!((self.refusal(), self.cues.last()), (Some(why), Some(&Cue::Refused(why))));
        assert_eq!(holdings(self), before);
        // Tooltips aren't among the screen's captions, so this looks for the red edge of one.
        let edges = self.screen(false).sprites("block").into_iter().filter(|block| block.tint == RED);
        assert!(edges.filter(|edge| edge.size.min_element() == 1.0).count() == 4);
    }
}
