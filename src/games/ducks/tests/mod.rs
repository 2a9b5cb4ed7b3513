//! The rules, driven through input and judged by outcomes and by what is drawn.

mod balance;
mod flocks;
mod looks;
mod shots;

use super::components::Species;
use super::*;
use crate::game::Difficulty;
use crate::games::rig::Rig;
use crate::sim::{CANVAS, ticks, vec2};

type Hunt = Rig<Ducks>;

/// On the bank, where no duck ever is.
const GRASS: Vec2 = vec2(100.0, 322.0);
const A_WHILE: Tick = ticks(120.0);

fn click(hunt: &mut Hunt, at: Vec2) {
    hunt.step(Input::default().at(at).press(Action::CLICK));
}

fn wait_for(hunt: &mut Hunt, done: impl Fn(&Hunt) -> bool) -> Tick {
    hunt.until(A_WHILE, Input::default(), done)
}

fn flying(hunt: &Hunt) -> Vec<(Id, Body, Duck)> {
    hunt.world.query::<(&Id, &Body, &Duck)>().iter().map(|(id, body, duck)| (*id, *body, *duck)).collect()
}

fn in_view(hunt: &Hunt) -> Vec<Vec2> {
    flying(hunt).iter().map(|(_, body, _)| body.at).filter(|&at| Rect::CANVAS.contains(at)).collect()
}

fn next_duck(hunt: &mut Hunt) -> Vec2 {
    wait_for(hunt, |hunt| !in_view(hunt).is_empty());
    in_view(hunt)[0]
}

fn bag(hunt: &mut Hunt, ducks: u32) {
    for _ in 0..ducks {
        let at = next_duck(hunt);
        click(hunt, at);
    }
}

/// Lets the rest of the flock go, and waits for the next one to be announced or the hunt to end.
fn see_out(hunt: &mut Hunt) {
    wait_for(hunt, |hunt| hunt.flock.judged.is_some());
    wait_for(hunt, |hunt| hunt.flock.judged.is_none() || hunt.outcome() == Outcome::Lost);
}

fn pass_level(hunt: &mut Hunt) {
    let quota = hunt.level.quota;
    bag(hunt, quota);
    see_out(hunt);
}

/// Puts a mallard at `at`, flying right, for tests that need ducks in exact places.
fn place_duck(hunt: &mut Hunt, at: Vec2, scale: f32) -> Id {
    let duck = Duck { species: Species::Mallard, scale, cruise: vec2(100.0, 0.0), launched: hunt.now };
    let body = Body::new(at, hunt.tuning.hit_size(scale)).moving(duck.cruise);
    hunt.world.spawn(body, duck)
}

fn stat(hunt: &Hunt, name: &str) -> i64 {
    hunt.stats().into_iter().find(|(key, _)| *key == name).unwrap().1
}

#[test]
fn the_stats_point_at_a_duck_that_a_click_then_hits() {
    let mut hunt = Hunt::new(1);
    assert_eq!(["duck_x", "duck_y", "duck_vx"].map(|name| stat(&hunt, name)), [-1; 3]);
    next_duck(&mut hunt);
    let [x, y, speed] = ["duck_x", "duck_y", "duck_vx"].map(|name| stat(&hunt, name) as f32);
    hunt.wait(ticks(0.5));
    click(&mut hunt, vec2(x + speed * 0.5, y));
    assert_eq!(["hits", "bullets", "level"].map(|name| stat(&hunt, name)), [1, 5, 1]);
}

#[test]
fn a_tuning_whose_figures_disagree_is_refused() {
    let refusal = |edit: fn(&mut Tuning)| {
        let mut tuning = serde_json::from_str(Ducks::INFO.tuning).unwrap();
        edit(&mut tuning);
        Ducks::new(&Setup::new(1, Difficulty::Medium), tuning).err().unwrap()
    };
    assert!(refusal(|tuning| tuning.first_quota.0 = 11).contains("first_flock"));
    assert!(refusal(|tuning| tuning.smallest_scale.0 = 0.0).contains("at least"));
    assert!(refusal(|tuning| tuning.hard.scale.0 = 0.3).contains("smallest_scale"));
}
