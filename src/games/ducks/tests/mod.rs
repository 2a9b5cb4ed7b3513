//! The rules, driven through input and judged by outcomes and by what is drawn.

mod balance;
mod dog;
mod flocks;
mod looks;
mod seats;
mod shots;

use super::components::{Duck, Falling, Hunter};
use super::field::{BANK, CEILING, FLOOR, HORIZON};
use super::*;
use coinop::ecs::{Animation, Health, Kind};
use coinop::sim::{Tick, ticks};
use coinop::testing::{self, Drawn, Harness};
use coinop::{Action, CANVAS, Difficulty, vec2};

type Hunt = Harness<Ducks>;

/// On the bank, where no duck ever is.
const GRASS: Vec2 = vec2(100.0, 322.0);
const MALLARD: Kind = Kind(0);
const SHELDUCK: Kind = Kind(1);
const HARLEQUIN: Kind = Kind(2);
const SPECIES: [Kind; 3] = [MALLARD, SHELDUCK, HARLEQUIN];
const A_WHILE: Tick = ticks(120.0);

impl Ducks {
    fn flock(&self) -> flock::Flock {
        let Plan::Classic(classic) = &self.plan else { panic!("not Classic") };
        classic.flock
    }
}

fn click(hunt: &mut Hunt, at: Vec2) {
    hunt.step(Input::default().at(at).press(Action::CLICK));
}

fn wait_for(hunt: &mut Hunt, done: impl Fn(&Hunt) -> bool) -> Tick {
    hunt.until(A_WHILE, Input::default(), done)
}

fn flying(hunt: &Hunt) -> Vec<(Id, Body, Kind)> {
    let parts = |&id: &Id| (id, hunt.world.get(id).unwrap(), hunt.world.get(id).unwrap());
    hunt.world.members::<Flying>().iter().map(parts).collect()
}

fn gun(hunt: &Hunt) -> Hunter {
    hunt.hunter(Seat::FIRST).0
}

fn bullets(hunt: &Hunt) -> u32 {
    hunt.hunter(Seat::FIRST).1.left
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
    wait_for(hunt, |hunt| hunt.flock().judged.is_some());
    wait_for(hunt, |hunt| hunt.flock().judged.is_none() || hunt.outcome() == Outcome::Lost);
}

fn pass_level(hunt: &mut Hunt) {
    let quota = hunt.flock().level.quota;
    bag(hunt, quota);
    see_out(hunt);
}

/// Puts a mallard at `at`, flying right, for tests that need ducks in exact places.
fn place_duck(hunt: &mut Hunt, at: Vec2, scale: f32) -> Id {
    let duck = Duck { scale, cruise: vec2(100.0, 0.0), launched: hunt.now };
    let enlarge = |body: &mut Body| body.size *= scale;
    hunt.world.build(MALLARD).at(at).moving(duck.cruise).edit(enlarge).with(duck).with(Flying).spawn()
}

#[test]
fn the_stats_point_at_a_duck_that_a_click_then_hits() {
    let mut hunt = Hunt::new(1);
    assert_eq!(["duck_x", "duck_y", "duck_vx"].map(|name| hunt.stat(name)), [-1; 3]);
    next_duck(&mut hunt);
    let [x, y, speed] = ["duck_x", "duck_y", "duck_vx"].map(|name| hunt.stat(name) as f32);
    hunt.wait(ticks(0.5));
    click(&mut hunt, vec2(x + speed * 0.5, y));
    assert_eq!(["hits", "bullets", "level"].map(|name| hunt.stat(name)), [1, 5, 1]);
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

#[test]
fn a_duck_with_more_health_flies_on_after_a_shot_that_is_neither_hit_nor_miss() {
    let (mut hunt, at) = (Hunt::new(1), vec2(300.0, 100.0));
    let duck = place_duck(&mut hunt, at, 1.0);
    hunt.world.insert(duck, (Health::new(2),));
    let books = [(); 2].map(|()| {
        click(&mut hunt, at);
        (hunt.score(), bullets(&hunt), hunt.stat("ducks"))
    });
    assert_eq!(books, [(0, 5, 1), (5, 5, 0)]);
}
