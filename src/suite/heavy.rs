//! The heaviest runs that files within their ranges can describe, and the hands that play them.

use super::*;
use crate::json::Document;
use crate::run::{Edits, Inputs};
use crate::sim::{Action, Input, vec2};
use serde_json::{Value, json};

pub struct Heavy {
    pub name: &'static str,
    pub run: Run,
    hands: fn(&Run) -> Input,
}

impl Heavy {
    pub fn step(&mut self) {
        let input = (self.hands)(&self.run);
        self.run.step(Inputs::from_fn(self.run.state.players(), |_| input), None);
    }

    pub fn played(mut self, seconds: f32) -> Run {
        (0..ticks(seconds)).for_each(|_| self.step());
        self.run
    }
}

pub fn game(id: &str) -> &'static Cartridge {
    CATALOGUE.iter().find(|game| game.info.id == id).unwrap()
}

fn merge(into: &mut Value, changes: Value) {
    match changes {
        Value::Object(fields) => fields.into_iter().for_each(|(key, value)| merge(&mut into[key], value)),
        value => *into = value,
    }
}

fn heavy(
    name: &'static str,
    changes: Value,
    hands: fn(&Run) -> Input,
    edit: impl FnOnce(&mut Header),
) -> Heavy {
    let game = game(name.split(',').next().unwrap());
    let mut header = Header::new(game, 1, Difficulty::Medium).unwrap();
    let mut tuning = header.tuning.clone();
    merge(&mut tuning, changes);
    header.use_tuning(&(game.read_tuning)(&tuning.to_string(), &mut Vec::new()).unwrap());
    header.seat(game, game.info.seats);
    edit(&mut header);
    Heavy { name, run: Run::start(game, header).unwrap(), hands }
}

fn action(run: &Run, name: &str) -> Action {
    run.state.cartridge().info.controls.iter().find(|control| control.name == name).unwrap().action
}

fn idle(_: &Run) -> Input {
    Input::default()
}

fn fire(run: &Run) -> Input {
    Input::default().hold(action(run, "Fire"))
}

/// A cannon on every tile.
fn build(run: &Run) -> Input {
    let (turn, tile) = (run.state.tick() % 3, run.state.tick() / 3);
    let at = Input::default().at(vec2((tile % 20) as f32, (tile / 20 + 1) as f32) * 24.0 + 12.0);
    match (tile < 20 * 14, turn) {
        (true, 0) => at.press(Action::CANCEL),
        (true, 1) => at.press(action(run, "Cannon")),
        (true, _) => at.press(Action::CLICK),
        (false, _) => Input::default().press(action(run, "Start round")),
    }
}

/// Selects everything, and sends it somewhere, sixty times a second.
fn rush(run: &Run) -> Input {
    let tick = run.state.tick();
    let at = Input::default().at(vec2((tick / 4 * 37 % 640) as f32, (tick / 4 * 53 % 360) as f32));
    match tick % 4 {
        0 => at.press(action(run, "Select all")),
        2 => at.press(action(run, "Send selection")),
        _ => at,
    }
}

pub fn hail_of_bombs() -> Heavy {
    let level = json!({ "bomb_gap": 0.01, "bomb_speed": 1, "start_speed": 1, "top_speed": 2 });
    let changes = json!({ "invincible": 3600, "drop": 1, "ufo_aggression": 1, "ufo_reload": 0.01, "ufo_gap": [0.01, 0.01], "medium": level });
    heavy("invaders, tuning", changes, idle, |_| ())
}

fn star_run_tuning() -> Value {
    json!({
        "grace": 3600, "reload": 0.01, "shot_speed": 100, "ship_speed": 1000, "strong_asteroid_top_speed": 10,
        "asteroid_speed": 10, "raider_speed": 10, "shooter_speed": 10, "bolt_speed": 10, "carrier_arrives": 5,
        "shooter_reload": 0.01, "turret_reload": 0.01,
        "medium": { "pace": 0.25, "asteroids": 40, "raiders": 10, "shooters": 6, "asteroid_gain": 10 },
    })
}

/// Everything comes in one second, upon every shot that has been fired before.
pub fn flood_of_asteroids() -> Heavy {
    let count = json!({ "first": 400, "gain": 0, "most": 400 });
    let arrival =
        json!({ "kind": "@asteroid", "every": 1, "pattern": "singly", "speed": 10, "count": count });
    let stage = json!({ "ship": "@ship", "carrier": "@carrier", "arrivals": vec![arrival; 32] });
    let script = Some(Document::parse("stage.json", &stage.to_string()).unwrap());
    heavy("starrun, stage", star_run_tuning(), fire, |header| {
        header.use_edits(&Edits { script, ..Edits::default() }).unwrap();
    })
}

fn crowded_road() -> Heavy {
    let mob = json!({ "health": 100_000, "armour": 999, "attack": 1, "speed": 1, "pack": 20 });
    let changes = json!({
        "starting_money": 99_999, "longest_walk": 1, "walk_margin": 4, "round_time": 120,
        "cannon": { "price": 1, "power": 1, "speed": 10, "range": 20, "splash": 20, "shot_speed": 1 },
        "imp": mob, "tank": mob, "runner": mob, "swarm": mob, "boss": mob,
        "rounds": [{ "toughness": 1000, "mobs": vec![200; 5] }],
    });
    heavy("towers, tuning", changes, build, |_| ())
}

fn crowded_galaxy(name: &'static str, changes: Value) -> Heavy {
    let planet = |place| format!("P {} {} {} 1000000 1000\n", place % 13, place / 13, place % 4 + 1);
    let map = (game("planets").read_map)(&(0..100).map(planet).collect::<String>(), &mut Vec::new()).unwrap();
    heavy(name, changes, rush, |header| header.use_custom_map(map))
}

pub fn all() -> Vec<Heavy> {
    let flocks = json!({
        "first_flock": 24, "first_quota": 1, "swooping_from": 1, "darting_from": 1, "glide": 0.01, "dash": 0.01,
        "briefing": 0.01, "debriefing": 0.01, "medium": { "speed": 20, "skein_gap": 0.01 },
    });
    let rivals = json!({ "opening": 0.01, "truce": 0.01, "order_gap": 0.01, "foresight": true, "daring": 1, "sources": 1 });
    let slow = json!({ "fighter_speed": 10, "scout_speed": 10, "bomber_speed": 10, "medium": rivals });
    vec![
        hail_of_bombs(),
        heavy("starrun, tuning", star_run_tuning(), fire, |_| ()),
        flood_of_asteroids(),
        heavy("ducks, tuning", flocks, idle, |_| ()),
        crowded_road(),
        crowded_galaxy("planets, map", json!({})),
        crowded_galaxy("planets, map and tuning", slow),
    ]
}
