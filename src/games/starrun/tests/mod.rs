//! The rules, played through input. Most tests stage a few targets in the empty first five seconds.

mod arrivals;
mod boss;
mod nukes;
mod weapons;

use super::*;
use crate::game::Difficulty;
use crate::games::rig::Rig;
use crate::sim::{Body, Id, TICKS_PER_SECOND, ticks};

type Run = Rig<StarRun>;

fn idle() -> Input {
    Input::default()
}

fn press(action: Action) -> Input {
    Input::default().press(action)
}

/// A run whose clock has been wound on to `seconds`, with an empty sky and a ship that can't be hurt.
fn unhurt_at(seed: u64, difficulty: Difficulty, seconds: f32) -> Run {
    let mut run = Run::tuned(seed, difficulty, |_| ());
    (run.now, run.ticks, run.ship.grace_ends) = (ticks(seconds), ticks(seconds), Tick::MAX);
    run
}

/// Puts a target that neither moves nor fires at `offset` from the ship.
fn stage(run: &mut Run, kind: Kind, offset: Vec2) -> Id {
    let body = Body::new(run.ship.body.at + offset, kind.size());
    run.world.spawn(body, Target { next_bolt: Tick::MAX, ..Target::new(kind) })
}

fn stage_bolt(run: &mut Run, offset: Vec2) {
    let body = Body::new(run.ship.body.at + offset, Vec2::splat(6.0));
    run.world.spawn(body, Bolt);
}

/// Fires one bullet, and waits for it to land or leave.
fn shoot(run: &mut Run, action: Action) {
    run.step(press(action));
    run.until(ticks(2.0), idle(), |run| run.world.count::<Shot>() == 0 && run.now >= run.ship.reloaded);
}

/// Stages a target close ahead, and shoots it down with plain bullets.
fn shoot_down(run: &mut Run, kind: Kind) {
    let target = stage(run, kind, Vec2::X * 60.0);
    (0..hits_left(run, target)).for_each(|_| shoot(run, FIRE));
    assert_eq!(hits_left(run, target), 0);
}

/// 0 once it is gone.
fn hits_left(run: &Run, target: Id) -> u32 {
    let mut targets = run.world.query::<(&Id, &Target)>();
    targets.iter().find(|(id, _)| **id == target).map_or(0, |(_, target)| target.hits_left)
}

fn bodies(run: &Run, kind: Kind) -> Vec<Body> {
    let mut targets = run.world.query::<(&Body, &Target)>();
    targets.iter().filter(|(_, target)| target.kind == kind).map(|(body, _)| *body).collect()
}

fn stat(run: &Run, name: &str) -> i64 {
    run.stats().into_iter().find(|(key, _)| *key == name).expect("there is such a figure").1
}

/// Holds fire and flies to the height `y`, and nothing more.
fn strafe(run: &Run, y: f32) -> Input {
    match y - run.ship.body.at.y {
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
            let expected = run.ship.body.at + vec2(x, y).normalize_or_zero() * run.tuning.ship_speed.0 / 4.0;
            run.run(ticks(0.25), input);
            assert!(run.ship.body.at.distance(expected) < 0.01);
            assert_eq!([stat(&run, "x"), stat(&run, "y")], run.ship.body.at.to_array().map(|at| at as i64));
            run.run(ticks(4.0), input);
            assert!(FIELD.grown(-8.0).contains(run.ship.body.at));
        }
    }
}

#[test]
fn the_third_hit_ends_the_run_and_each_gives_a_second_of_grace() {
    let mut run = Run::new(1);
    (0..3).for_each(|_| stage_bolt(&mut run, Vec2::ZERO));
    run.step(idle());
    assert_eq!(run.ship.hull, 2);
    assert_eq!(run.until(500, idle(), |run| run.ship.hull == 1), 240);
    assert_eq!(run.outcome(), Outcome::Playing);
    assert_eq!(run.until(500, idle(), |run| run.ship.hull == 0), 240);
    assert_eq!((run.outcome(), run.verdict()), (Outcome::Lost, "Your ship was destroyed"));
}

#[test]
fn a_collision_counts_as_a_hit_for_both_sides() {
    for (kind, left) in
        [(Kind::Asteroid, 0), (Kind::Raider, 0), (Kind::StrongAsteroid, 2), (Kind::Shooter, 2)]
    {
        let mut run = Run::new(1);
        let target = stage(&mut run, kind, Vec2::X * 60.0);
        run.run(ticks(1.0), idle().hold(RIGHT));
        assert_eq!((run.ship.hull, hits_left(&run, target)), (2, left), "{kind:?}");
    }
}

#[test]
fn the_hud_shows_score_hull_strong_bullets_charge_and_nukes() {
    let mut run = Run::new(1);
    (run.score, run.ship.hull, run.ship.strong_bullets, run.ship.charge, run.ship.nukes) = (4321, 2, 1, 4, 3);
    let mut screen = run.screen(false);
    for words in ["Score", "4321", "Hull", "Strong", "Charge", "Nukes"] {
        assert!(screen.text(words).max.y < FIELD.min.y, "{words}");
    }
    for (icon, full, slots) in [("hull", 2, 3), ("strong-pip", 1, 3), ("charge-pip", 4, 5), ("nuke", 3, 3)] {
        let icons = screen.sprites(icon);
        let like_the_first = icons.iter().filter(|icon| icon.cell == icons[0].cell).count();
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
