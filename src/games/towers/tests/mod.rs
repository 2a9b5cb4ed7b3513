//! Tower Line's tests, and what they share: a sparring ground, and ways to click on it.

mod balance;
mod building;
mod combat;
mod maps;
mod powers;
mod rounds;
mod screen;

use super::components::{Breed, Kind, Mob, Tower, Track};
use super::grid::{TILE, Tile};
use super::menu::Button;
use super::orders::Refusal;
use super::powers::Power;
use super::rounds::Phase;
use super::tuning::Tuning;
use super::{Cue, TowerLine};
use crate::draw::palette::RED;
use crate::game::{Cartridge, Difficulty, Game, Outcome, Setup};
use crate::games::rig::Rig;
use crate::sim::{Action, Input, Real, Vec2, Whole, ticks};
use serde_json::json;

type Table = Rig<TowerLine>;

const RICH: u32 = 5000;
const ROAD_ROW: i32 = 6;

/// A straight road, plenty of money, no income, and no mobs but those that a test puts there.
fn sparring(edit: impl FnOnce(&mut Tuning)) -> Table {
    let map = Some(json!({ "route": [[0, ROAD_ROW], [19, ROAD_ROW]], "season": "summer" }));
    Rig::set_up(&Setup { map, ..Setup::new(1, Difficulty::Medium) }, |tuning: &mut Tuning| {
        (tuning.starting_money, tuning.medium_income) = (Whole(RICH), Whole(0));
        tuning.rounds.iter_mut().for_each(|muster| muster.mobs = [Whole(0); 5]);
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

impl Table {
    fn click(&mut self, at: Vec2) {
        self.step(Input::default().at(at).press(Action::CLICK));
    }

    fn push(&mut self, button: Button) {
        self.click(button.area().centre());
    }

    fn key(&mut self, action: Action) {
        self.step(Input::default().press(action));
    }

    fn build(&mut self, kind: Kind, tile: Tile) {
        self.push(Button::Pick(kind));
        self.click(tile.centre());
    }

    /// Puts a mob on the road, level with `column`.
    fn put(&mut self, breed: Breed, column: f32) {
        super::mobs::spawn(self, breed, column * TILE, Vec2::ZERO);
    }

    /// In the order that they appeared, as long as none has gone.
    fn mobs(&self) -> Vec<Mob> {
        self.world.query::<&Mob>().iter().copied().collect()
    }

    fn wounds(&self) -> Vec<u32> {
        self.mobs().iter().map(|mob| mob.full_health - mob.health).collect()
    }

    fn until_a_shot_lands(&mut self) {
        self.until(ticks(5.0), Input::default(), |table| {
            matches!(table.cues.last(), Some(Cue::Struck { .. }))
        });
    }

    fn shots_fired(&self) -> usize {
        self.cues.iter().filter(|cue| matches!(cue, Cue::Fired { .. })).count()
    }

    #[track_caller]
    fn stat(&self, name: &str) -> i64 {
        self.stats().into_iter().find(|(key, _)| *key == name).unwrap().1
    }

    /// `order` must be refused with `why`, in sound and on screen, and must cost nothing.
    #[track_caller]
    fn assert_refused(&mut self, why: Refusal, order: impl FnOnce(&mut Self)) {
        let holdings = |table: &Self| {
            let towers: Vec<_> = table.world.query::<&Tower>().iter().map(|tower| tower.steps).collect();
            (table.money, towers)
        };
        let before = holdings(self);
        order(self);
        assert_eq!((self.refusal(), self.cues.last()), (Some(why), Some(&Cue::Refused(why))));
        assert_eq!(holdings(self), before);
        // Tooltips aren't among the screen's captions, so this looks for the red edge of one.
        let edges = self.screen(false).sprites("block").into_iter().filter(|block| block.tint == RED.0);
        assert!(edges.filter(|edge| edge.size().min_element() == 1.0).count() == 4);
    }
}
