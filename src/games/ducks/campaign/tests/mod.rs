//! The campaign's rules, played through input on small stages that each test writes.

mod bosses;
mod content;
mod scenes;
mod scoring;
mod seats;
mod targets;

use super::super::components::Flying;
use super::super::cues::Cue;
use super::super::state::Ducks;
use super::super::tally::Loss;
use super::director::Act;
use coinop::ecs::Kind;
use coinop::sim::{Body, Seat, Tick, ticks};
use coinop::testing::Harness;
use coinop::{Action, Difficulty, Game, Input, Outcome, Setup, Vec2, vec2};
use serde_json::{Value, json};

type Hunt = Harness<Ducks>;

/// On the bank, where no target ever is.
const GRASS: Vec2 = vec2(100.0, 322.0);
const A_WHILE: Tick = ticks(120.0);

fn medium() -> Setup {
    Setup::new(1, Difficulty::Medium)
}

fn merged(mut whole: Value, changes: Value) -> Value {
    whole.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    whole
}

/// Stage `number` at plain pace and size, with no props, and with these changes to its script.
fn stage_for(number: u32, setup: &Setup, changes: Value) -> Hunt {
    Hunt::stage(Some(number), setup, |files| {
        let script = &mut files["stages"][0]["script"];
        let plain = json!({ "pace": [1, 1, 1], "scale": [1, 1, 1], "quota": [0.5, 0.5, 0.5], "props": [] });
        *script = merged(merged(script.take(), plain), changes);
    })
}

/// Played until its first flock has set off.
fn stage_with(setup: &Setup, changes: Value) -> Hunt {
    let mut hunt = stage_for(1, setup, changes);
    wait_for(&mut hunt, |hunt| act(hunt) == Act::Flock);
    hunt.wait(2);
    hunt
}

fn flock(flights: Value) -> Value {
    json!({ "name": "Test", "flights": flights })
}

/// One flock, four times over.
fn hunt_of(flights: Value) -> Hunt {
    stage_with(&medium(), json!({ "flocks": vec![flock(flights); 4] }))
}

/// A flight that starts in the middle, and so is the same when it is mirrored, apart from its direction.
fn flight(kind: &str, y: i32, changes: Value) -> Value {
    merged(json!({ "kind": format!("@{kind}"), "from": [320, y], "to": [690, y], "speed": 10 }), changes)
}

fn one(kind: &str, y: i32) -> Value {
    flight(kind, y, json!({}))
}

fn act(hunt: &Hunt) -> Act {
    hunt.director().unwrap().act
}

fn wait_for(hunt: &mut Hunt, done: impl Fn(&Hunt) -> bool) -> Tick {
    hunt.until(A_WHILE, Input::default(), done)
}

fn shot(at: Vec2) -> Input {
    Input::default().at(at).press(Action::CLICK)
}

/// Oldest first.
fn all(hunt: &Hunt, kind: &str) -> Vec<Body> {
    let mut ids = hunt.world.members::<Flying>().to_vec();
    ids.retain(|&id| hunt.world.kinds().name(hunt.world.get::<Kind>(id).unwrap()) == kind);
    ids.sort();
    ids.iter().map(|&id| hunt.world.get(id).unwrap()).collect()
}

fn first(hunt: &Hunt, kind: &str) -> Body {
    all(hunt, kind)[0]
}

fn shoot(hunt: &mut Hunt, kind: &str) {
    wait_for(hunt, |hunt| !all(hunt, kind).is_empty());
    hunt.step(shot(first(hunt, kind).at));
}

fn books(hunt: &Hunt) -> (u32, i64) {
    (hunt.score(), hunt.stat("bullets"))
}

fn streak(hunt: &Hunt) -> u32 {
    hunt.hunter(Seat::FIRST).0.streak
}
