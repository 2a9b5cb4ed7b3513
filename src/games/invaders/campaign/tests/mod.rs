//! The campaign's rules, each on a stage made for it.

mod aliens;
mod bosses;
mod bunkers;
mod content;
mod together;
mod weapons;

use super::super::Invaders;
use super::super::components::{Bomb, Invader, Piece};
use super::super::cues::Cue;
use super::super::info::{FIRE, LEFT, RIGHT};
use super::components::*;
use super::director::{Act, Director};
use super::ledger::Count;
use coinop::ecs::{Health, Id, Invulnerable};
use coinop::sim::{Body, Seat, Tick, ticks};
use coinop::testing::Harness;
use coinop::{Difficulty, Game, Input, Outcome, Setup, Vec2, vec2};
use serde_json::{Value, json};

type Play = Harness<Invaders>;

const CANNON: Id = Id::of_seat(Seat::FIRST);
/// Far from the middle column, so that a wave lasts and its last few don't charge.
const BYSTANDERS: &str = "bbb.........bbb";

fn medium(seed: u64) -> Setup {
    Setup::new(seed, Difficulty::Medium)
}

fn idle() -> Input {
    Input::default()
}

fn fire() -> Input {
    idle().hold(FIRE)
}

/// A formation that stands still over the cannon and drops no bombs, with `column` down its middle.
fn facing(column: &str, edit: impl FnOnce(&mut Value)) -> Play {
    let rows = column.chars().map(|letter| format!(".......{letter}......."));
    let rows: Vec<_> = [BYSTANDERS.to_owned()].into_iter().chain(rows).collect();
    let mut play = Play::stage(Some(6), &medium(1), |files| {
        files["tuning"]["medium"] =
            json!({ "start_speed": 1, "top_speed": 1.01, "bomb_speed": 130, "bomb_gap": 3600, "aimed": 0 });
        files["tuning"]["ufo_gap"] = json!([3600, 3600]);
        let script = &mut files["stages"][0]["script"];
        script["pace"] = json!([1, 1, 1]);
        script["bunkers"] = json!([]);
        script["waves"] = json!([{ "name": "Test", "rows": rows, "entrance": "warp", "drill": "rigid" }]);
        edit(files);
    });
    play.until(ticks(5.0), idle(), |play| director(play).act == Act::Wave);
    play.rack.march.next_bomb = Tick::MAX;
    play.until(ticks(5.0), idle(), |play| play.now > director(play).formation.formed);
    play
}

fn kind<'a>(files: &'a mut Value, name: &str) -> &'a mut Value {
    files["kinds"].as_array_mut().unwrap().iter_mut().find(|kind| kind["name"] == name).unwrap()
}

/// So that it does its thing within a second or two, and then not for as long again.
fn hurry(name: &str) -> impl FnOnce(&mut Value) {
    move |files| kind(files, name)["every"] = json!(4)
}

fn director(play: &Play) -> &Director {
    play.director().unwrap()
}

fn count<T: Send + Sync + 'static>(play: &Play) -> usize {
    play.world.count::<T>()
}

fn body_of<T: Send + Sync + 'static>(play: &Play) -> Body {
    *play.world.query::<(&Body, &T)>().iter().next().unwrap().0
}

/// One shot, and time for it to land.
fn shoot(play: &mut Play) {
    play.step(fire());
    play.wait(ticks(0.7));
}

fn put(play: &mut Play, name: &str, at: Vec2, velocity: Vec2, group: impl Send + Sync + 'static) {
    let kind = play.world.kinds().find(name).unwrap();
    play.world.build(kind).at(at).moving(velocity).with(group).spawn();
}

fn give(play: &mut Play, gift: &str) {
    let at = play.world.get::<Body>(CANNON).unwrap().at;
    put(play, gift, at, Vec2::ZERO, Gift);
    play.step(idle());
}

fn spare(play: &mut Play) {
    play.world.insert(CANNON, (Invulnerable { until: Tick::MAX },));
}
