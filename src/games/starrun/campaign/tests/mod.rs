//! The campaign's rules, played through input on small stages that each test writes.

mod bosses;
mod content;
mod foes;
mod meter;
mod together;
mod walls;

use super::super::components::{Bolt, Ship, Target};
use super::super::cues::Cue;
use super::super::info::*;
use super::super::state::StarRun;
use super::components::Capsule;
use super::director::{Act, Director};
use super::loadout::{Loadout, Power};
use coinop::ecs::{Health, Id, Invulnerable, Kind};
use coinop::sim::{Body, Seat, Tick, ticks};
use coinop::testing::Harness;
use coinop::{Action, Difficulty, Game, Input, Outcome, Setup, Vec2, vec2};
use serde_json::{Value, json};

type Play = Harness<StarRun>;

const SHIP: Id = Id::of_seat(Seat::FIRST);
/// The row that a lone ship starts in.
const ROW: usize = 10;

fn medium(seed: u64) -> Setup {
    Setup::new(seed, Difficulty::Medium)
}

/// The first stage with these sections, and then a long empty one. Its raiders are unarmed.
fn course_for(setup: &Setup, kit: &str, sections: Value) -> Play {
    Play::stage(Some(1), setup, |files| {
        let mut sections = sections.as_array().unwrap().clone();
        sections.push(json!({ "columns": 200 }));
        sections.iter_mut().for_each(|section| section["speed"] = json!(50));
        let script = &mut files["stages"][0]["script"];
        script["sections"] = sections.into();
        script["pace"] = json!([1, 1, 1]);
        script["kit"] = kit.split_whitespace().collect();
        script["legend"] = json!({
            "p": "@pillbox", "w": "@walker", "f": "@fang", "h": "@hatchery", "o": "@hopper", "m": "@mine",
            "s": "@silo", "g": "@gate", "l": "@lock", "y": "@polyp"
        });
        for kind in files["kinds"].as_array_mut().unwrap().iter_mut().filter(|kind| kind["name"] == "raider")
        {
            kind.as_object_mut().unwrap().remove("guns");
        }
    })
}

fn course(kit: &str, sections: Value) -> Play {
    course_for(&medium(1), kit, sections)
}

fn wave(wave: Value) -> Value {
    let mut whole = json!({ "column": 0, "row": ROW, "speed": 120 });
    whole.as_object_mut().unwrap().extend(wave.as_object().unwrap().clone());
    json!({ "columns": 1, "waves": [whole] })
}

/// Forty columns, with a letter for each column and row.
fn drawn(letter: impl Fn(usize, usize) -> char) -> Value {
    let rows: Vec<String> = (0..20).map(|row| (0..40).map(|column| letter(column, row)).collect()).collect();
    json!({ "columns": 40, "rows": rows })
}

/// A cave from row 4 to row 15, with `letter` in the third column of `row`.
fn cave_with(letter: char, row: usize) -> Value {
    drawn(|x, y| match (x, y) {
        (2, _) if y == row => letter,
        (_, 4..16) => '.',
        _ => '#',
    })
}

fn idle() -> Input {
    Input::default()
}

fn fire() -> Input {
    idle().hold(FIRE)
}

fn press(action: Action) -> Input {
    idle().press(action)
}

fn director(play: &Play) -> &Director {
    play.director().unwrap()
}

fn ship_at(play: &Play) -> Vec2 {
    play.world.get::<Body>(SHIP).unwrap().at
}

fn part<T: Send + Sync + 'static>(play: &mut Play) -> &mut T {
    play.world.get_mut::<&mut T>(SHIP).unwrap()
}

fn put_ship(play: &mut Play, at: Vec2) {
    part::<Body>(play).teleport(at);
}

fn spare(play: &mut Play) {
    part::<Invulnerable>(play).until = Tick::MAX;
}

fn hits(play: &Play) -> i64 {
    play.stat("deaths")
}

fn all(play: &Play, name: &str) -> Vec<Body> {
    let kind = play.world.kinds().find(name).unwrap();
    play.world
        .query::<(&Kind, &Body)>()
        .iter()
        .filter(|(own, _)| **own == kind)
        .map(|(_, body)| *body)
        .collect()
}

fn is_gone(name: &str) -> impl Fn(&Play) -> bool {
    move |play| all(play, name).is_empty()
}

/// Waits until one is left of `x`.
fn await_one(play: &mut Play, name: &str, x: f32) -> Body {
    play.until(ticks(30.0), idle(), |play| all(play, name).iter().any(|body| body.at.x < x));
    all(play, name)[0]
}

fn give(play: &mut Play, name: &str, role: impl Send + Sync + 'static) {
    let (kind, at) = (play.world.kinds().find(name).unwrap(), ship_at(play));
    play.world.build(kind).at(at).with(role).spawn();
    play.step(idle());
}

fn catch(play: &mut Play, capsules: u32) {
    (0..capsules).for_each(|_| give(play, "capsule", Capsule));
}

/// And waits out the grace.
fn take_a_hit(play: &mut Play) {
    give(play, "bolt", Bolt);
    play.wait(play.tuning.grace.ticks());
}
