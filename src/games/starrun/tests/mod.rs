//! The rules, played through input. Most tests stage a few targets in the empty first five seconds.

mod arrivals;
mod boss;
mod content;
mod nukes;
mod together;
mod weapons;

use super::components::{Bolt, Carrier, Inbound, Shot};
use super::field::{BOW_X, FIELD, SHIP_RANGE};
use super::info::*;
use super::*;
use coinop::ecs::{Invulnerable, Kind, Parent, Weapon};
use coinop::sim::{Tick, ticks};
use coinop::testing::Harness;
use coinop::{Action, Difficulty, Random, TICKS_PER_SECOND, vec2};

type Run = Harness<StarRun>;

const SHIP: Id = Id::of_seat(Seat::FIRST);
const ASTEROID: &str = "asteroid";
const RAIDER: &str = "raider";
const STRONG_ASTEROID: &str = "strong-asteroid";
const SHOOTER: &str = "shooter";
const TURRET: &str = "turret";
const CORE: &str = "core";

fn kind(run: &Run, name: &str) -> Kind {
    run.world.kinds().find(name).unwrap()
}

fn ship_at(run: &Run) -> Vec2 {
    run.world.get::<Body>(SHIP).unwrap().at
}

fn part<T: Send + Sync + 'static>(run: &mut Run) -> &mut T {
    run.world.get_mut::<&mut T>(SHIP).unwrap()
}

fn cargo(run: &mut Run) -> &mut Ship {
    part(run)
}

fn spare_until(run: &mut Run, until: Tick) {
    part::<Invulnerable>(run).until = until;
}

fn idle() -> Input {
    Input::default()
}

fn press(action: Action) -> Input {
    Input::default().press(action)
}

/// A run whose clock has been wound on to `seconds`, with an empty sky and a ship that can't be hurt.
fn unhurt_at(seed: u64, difficulty: Difficulty, seconds: f32) -> Run {
    let mut run = Run::tuned(seed, difficulty, |_| ());
    run.now = ticks(seconds);
    run.ticks = ticks(seconds);
    spare_until(&mut run, Tick::MAX);
    run
}

/// Puts a target that neither moves nor fires at `offset` from the ship.
fn stage(run: &mut Run, name: &str, offset: Vec2) -> Id {
    let (kind, at) = (kind(run, name), ship_at(run) + offset);
    let jam = |weapon: &mut Weapon| weapon.ready = Tick::MAX;
    run.world.build(kind).at(at).edit(jam).with(Target { armed: Tick::MAX }).spawn()
}

fn stage_bolt(run: &mut Run, offset: Vec2) {
    let (kind, at) = (kind(run, "bolt"), ship_at(run) + offset);
    run.world.build(kind).at(at).with(Bolt).spawn();
}

/// Fires one bullet, and waits for it to land or leave.
fn shoot(run: &mut Run, action: Action) {
    run.step(press(action));
    run.until(ticks(2.0), idle(), |run| {
        run.world.count::<Shot>() == 0 && run.world.get::<Weapon>(SHIP).unwrap().is_ready(run.now)
    });
}

/// Stages a target close ahead, and shoots it down with plain bullets.
fn shoot_down(run: &mut Run, kind: &str) {
    let target = stage(run, kind, Vec2::X * 60.0);
    (0..hits_left(run, target)).for_each(|_| shoot(run, FIRE));
    assert_eq!(hits_left(run, target), 0);
}

/// 0 once it is gone.
fn hits_left(run: &Run, target: Id) -> u32 {
    run.world.get::<Health>(target).map_or(0, |health| health.left)
}

fn bodies(run: &Run, name: &str) -> Vec<Body> {
    let mut targets = run.world.query::<(&Body, &Kind, &Target)>();
    targets.iter().filter(|(_, found, _)| **found == kind(run, name)).map(|(body, ..)| *body).collect()
}

/// Holds fire and flies to the height `y`, and nothing more.
fn strafe(run: &Run, y: f32) -> Input {
    match y - ship_at(run).y {
        ..-2.0 => idle().hold(FIRE).hold(UP),
        2.0.. => idle().hold(FIRE).hold(DOWN),
        _ => idle().hold(FIRE),
    }
}

#[test]
fn the_ship_flies_eight_ways_at_one_speed_and_stays_on_the_field() {
    for (across, x) in [(LEFT, -1.0), (FIRE, 0.0), (RIGHT, 1.0)] {
        for (along, y) in [(UP, -1.0), (FIRE, 0.0), (DOWN, 1.0)] {
            let (mut run, input) = (Run::new(1), idle().hold(across).hold(along));
            let expected = ship_at(&run) + vec2(x, y).normalize_or_zero() * run.tuning.ship_speed.0 / 4.0;
            run.run(ticks(0.25), input);
            assert!(ship_at(&run).distance(expected) < 0.01);
            assert_eq!([run.stat("x"), run.stat("y")], ship_at(&run).to_array().map(|at| at as i64));
            run.run(ticks(4.0), input);
            assert!(FIELD.grown(-8.0).contains(ship_at(&run)));
        }
    }
}

#[test]
fn the_third_hit_ends_the_run_and_each_gives_a_second_of_grace() {
    let mut run = Run::new(1);
    (0..3).for_each(|_| stage_bolt(&mut run, Vec2::ZERO));
    run.step(idle());
    assert_eq!(run.stat("hull"), 2);
    assert_eq!(run.until(500, idle(), |run| run.stat("hull") == 1), 240);
    assert_eq!(run.outcome(), Outcome::Playing);
    assert_eq!(run.until(500, idle(), |run| run.stat("hull") == 0), 240);
    assert_eq!((run.outcome(), run.verdict()), (Outcome::Lost, "Your ship was destroyed"));
}

#[test]
fn a_collision_counts_as_a_hit_for_both_sides() {
    for (kind, left) in [(ASTEROID, 0), (RAIDER, 0), (STRONG_ASTEROID, 2), (SHOOTER, 2)] {
        let mut run = Run::new(1);
        let target = stage(&mut run, kind, Vec2::X * 60.0);
        run.run(ticks(1.0), idle().hold(RIGHT));
        assert_eq!((run.stat("hull"), hits_left(&run, target)), (2, left), "{kind:?}");
    }
}

#[test]
fn the_hud_shows_score_best_hull_strong_bullets_charge_and_nukes() {
    let mut run = Run::new(1);
    run.tally.score = 4321;
    part::<Health>(&mut run).left = 2;
    *cargo(&mut run) = Ship { strong_bullets: 1, charge: 4, nukes: 3, ..Ship::default() };
    let screen = run.screen(false);
    for words in ["Score", "Best", "Hull", "Strong", "Charge", "Nukes"] {
        assert!(screen.text(words).max.y < FIELD.min.y, "{words}");
    }
    assert_eq!(screen.texts().filter(|(words, _)| *words == "4321").count(), 2, "it is the best so far too");
    for (icon, full, slots) in [("hull", 2, 3), ("strong-pip", 1, 3), ("charge-pip", 4, 5), ("nuke", 3, 3)] {
        let icons = screen.sprites(icon);
        let like_the_first = icons.iter().filter(|icon| icon.frame == icons[0].frame).count();
        assert_eq!((like_the_first, icons.len()), (full, slots), "{icon}");
    }
}

#[test]
fn a_tuning_in_which_a_strong_asteroid_could_outrun_the_ship_is_refused() {
    let mut tuning: Tuning = serde_json::from_str(StarRun::INFO.tuning).unwrap();
    tuning.strong_asteroid_top_speed.0 = 200.0;
    let refusal = StarRun::new(&Setup::new(1, Difficulty::Medium), tuning).err().unwrap();
    assert!(refusal.contains("strong_asteroid_top_speed"));
}
