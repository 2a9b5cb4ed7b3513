//! Bosses: their weak points, their warnings and their phases.

use super::super::components::{Incoming, Open, Spared, Waiting};
use super::super::sights::{Mark, mark_at};
use super::*;
use coinop::ecs::Id;
use coinop::ecs::boss::Limb;
use coinop::ecs::hecs::With;

const BOSS_STAGES: [u32; 3] = [4, 7, 10];

/// Until it can be hurt.
fn facing(stage: u32) -> Hunt {
    let mut hunt = stage_for(stage, &medium(), json!({ "flocks": [flock(json!([one("mallard", 100)]))] }));
    shoot(&mut hunt, "mallard");
    wait_for(&mut hunt, |hunt| {
        hunt.director().unwrap().fight.as_ref().is_some_and(|fight| fight.is_ready(hunt.now))
    });
    hunt
}

fn weak_point(hunt: &Hunt) -> Vec2 {
    let open = Vec::from_iter(hunt.world.query::<With<&Body, &Open>>().iter().map(|body| body.at));
    assert_eq!(open.len(), 1);
    open[0]
}

fn reach_phase(hunt: &mut Hunt, phase: i64) {
    while hunt.stat("boss_phase") < phase {
        hunt.play_bot(1);
        let at = Vec2::new(hunt.stat("duck_x") as f32, hunt.stat("duck_y") as f32);
        if mark_at(&hunt.world, at).is_a_hit() {
            hunt.step(shot(at));
        }
        assert_eq!(hunt.outcome(), Outcome::Playing);
    }
}

#[test]
fn a_hit_on_the_open_weak_point_hurts_once_and_opens_another_and_armour_costs_the_streak_alone() {
    for stage in BOSS_STAGES {
        let mut hunt = facing(stage);
        let open = |hunt: &Hunt| hunt.world.query::<With<&Id, &Open>>().iter().next().copied();
        let first = open(&hunt);
        let (health, spot) = (hunt.stat("boss_health"), weak_point(&hunt));
        (0..2).for_each(|_| hunt.step(shot(spot)));
        assert_eq!((hunt.stat("boss_health"), streak(&hunt)), (health - 1, 2));
        assert!(wait_for(&mut hunt, |hunt| hunt.world.count::<Open>() == 1) > ticks(0.7));
        assert_ne!(open(&hunt), first);

        let limbs = Vec::from_iter(hunt.world.query::<With<&Body, &Limb>>().iter().map(|body| body.at));
        hunt.step(shot(limbs.into_iter().find(|&at| mark_at(&hunt.world, at) == Mark::Armour).unwrap()));
        assert_eq!((hunt.stat("boss_health"), streak(&hunt), hunt.stat("bullets")), (health - 1, 0, 5));
    }
}

#[test]
fn every_attack_has_a_seconds_warning_and_a_hunter_who_does_nothing_loses() {
    for stage in BOSS_STAGES {
        let mut hunt = facing(stage);
        wait_for(&mut hunt, |hunt| hunt.cues.contains(&Cue::Tolled("wind-up")));
        let thrown = |hunt: &Hunt| hunt.world.count::<Incoming>() + hunt.world.count::<Waiting>() > 0;
        assert_eq!(wait_for(&mut hunt, thrown), ticks(1.0));
        wait_for(&mut hunt, |hunt| hunt.outcome() == Outcome::Lost);
        assert!(!hunt.tally.last_loss.is_a_shot());
    }
}

#[test]
fn what_a_boss_throws_can_be_shot_down_for_ever_but_pays_nothing() {
    let mut hunt = facing(4);
    let before = books(&hunt);
    (0..12).for_each(|_| shoot(&mut hunt, "cannonball"));
    assert_eq!(books(&hunt), before);
}

#[test]
fn a_hostage_must_be_spared_and_is_freed_before_the_wreck_burns() {
    let mut hunt = facing(7);
    reach_phase(&mut hunt, 2);
    let cage = hunt.world.query::<With<&Body, (&Limb, &Spared)>>().iter().next().unwrap().at;
    hunt.step(shot(cage));
    assert_eq!((hunt.tally.last_loss, hunt.stat("bullets")), (Loss::Spared, 4));
    while act(&hunt) == Act::Boss {
        hunt.play_bot(ticks(1.0));
    }
    assert!(act(&hunt) == Act::Wreck && hunt.screen(false).sprites("queen-cage").is_empty());
}

#[test]
fn a_charge_costs_a_bullet_unless_enough_hits_break_it() {
    for (hits, bullets) in [(1, 4), (2, 5)] {
        let mut hunt = facing(10);
        reach_phase(&mut hunt, 2);
        let charge = |hunt: &Hunt| hunt.director().unwrap().fight.as_ref().unwrap().charge;
        wait_for(&mut hunt, |hunt| charge(hunt).is_some());
        for _ in 0..hits {
            wait_for(&mut hunt, |hunt| hunt.world.count::<Open>() == 1);
            hunt.step(shot(weak_point(&hunt)));
        }
        wait_for(&mut hunt, |hunt| charge(hunt).is_none());
        assert_eq!(hunt.stat("bullets"), bullets);
    }
}
