//! Charge, boxes and nukes.

use super::*;

/// A run in which `count` boxes have been earned, and have come to rest out of the ship's way.
fn with_boxes(count: u32) -> Run {
    let mut run = Run::new(1);
    for _ in 0..count {
        cargo(&mut run).charge = 4;
        shoot_down(&mut run, RAIDER);
    }
    run.wait(ticks(2.0));
    run
}

fn first_box(run: &Run) -> Vec2 {
    vec2(run.stat("box_x") as f32, run.stat("box_y") as f32)
}

fn boxes_and_nukes(run: &Run) -> [i64; 2] {
    [run.stat("boxes"), run.stat("nukes")]
}

#[test]
fn a_ship_gives_one_charge_and_a_shooter_two_and_every_five_release_a_box() {
    let mut run = Run::new(1);
    for (kind, charge, boxes) in [
        (ASTEROID, 0, 0),
        (STRONG_ASTEROID, 0, 0),
        (RAIDER, 1, 0),
        (RAIDER, 2, 0),
        (SHOOTER, 4, 0),
        (SHOOTER, 1, 1),
        (SHOOTER, 3, 1),
        (SHOOTER, 0, 2),
    ] {
        shoot_down(&mut run, kind);
        assert_eq!([run.stat("charge"), run.stat("boxes")], [charge, boxes], "{kind:?}");
    }
}

#[test]
fn a_box_stays_on_screen_until_a_click_on_it_captures_it() {
    let mut run = with_boxes(1);
    let resting = first_box(&run);
    spare_until(&mut run, Tick::MAX);
    run.wait(ticks(18.0));
    assert!(first_box(&run).distance(resting) < 2.0 && FIELD.grown(-20.0).contains(resting));
    run.step(press(Action::CLICK).at(resting + Vec2::X * 30.0));
    run.step(idle().hold(Action::CLICK).at(resting));
    assert_eq!(boxes_and_nukes(&run), [1, 0]);
    run.step(press(Action::CLICK).at(resting + 10.0));
    assert_eq!((boxes_and_nukes(&run), first_box(&run)), ([0, 1], Vec2::NEG_ONE));
}

#[test]
fn flying_into_a_box_captures_it() {
    let mut run = with_boxes(1);
    run.run(ticks(1.5), idle().hold(RIGHT));
    assert_eq!(boxes_and_nukes(&run), [0, 1]);
}

#[test]
fn the_ship_holds_three_nukes_and_a_fourth_box_waits_for_room() {
    let mut run = with_boxes(4);
    let click = |run: &mut Run| run.step(press(Action::CLICK).at(first_box(run)));
    for expected in [[3, 1], [2, 2], [1, 3], [1, 3]] {
        click(&mut run);
        assert_eq!(boxes_and_nukes(&run), expected);
    }
    assert!(matches!(run.cues.last(), Some(Cue::Refused(Seat::FIRST, "Nukes full", _))));
    run.step(press(NUKE));
    click(&mut run);
    assert_eq!(boxes_and_nukes(&run), [0, 3]);
}

/// Three boxes' worth of charge, for a ship that holds `nukes`. Returns the boxes and the score.
fn after_three_boxes(run: &mut Run, nukes: u32) -> (i64, u32) {
    cargo(run).nukes = nukes;
    for _ in 0..3 {
        cargo(run).charge = 4;
        shoot_down(run, RAIDER);
    }
    (run.stat("boxes"), run.score())
}

#[test]
fn with_three_nukes_held_and_a_box_waiting_a_further_box_pays_score_instead() {
    let mut run = Run::new(1);
    assert_eq!(after_three_boxes(&mut run, 3), (1, 3 * 50 + 2 * 250));
    assert!(run.cues.iter().any(|cue| matches!(cue, Cue::SpareBox { points: 250, .. })));
    assert_eq!(after_three_boxes(&mut Run::new(1), 2), (3, 3 * 50));
}

#[test]
fn under_a_tuning_without_spare_box_points_they_form_one_stack_which_a_click_takes_singly() {
    let mut run = Run::tuned(1, Difficulty::Medium, |tuning| tuning.spare_box_points = None);
    assert_eq!(after_three_boxes(&mut run, 3), (3, 3 * 50));
    run.wait(ticks(2.0));
    let count = run.screen(false).text("×3");
    assert!(count.centre().distance(first_box(&run)) < 30.0);
    (0..2).for_each(|_| run.step(press(NUKE)));
    run.step(press(Action::CLICK).at(first_box(&run)));
    assert_eq!(boxes_and_nukes(&run), [2, 2]);
}

#[test]
fn a_nuke_destroys_everything_at_once_for_score_but_no_charge_or_strong_bullets() {
    let mut run = Run::new(1);
    cargo(&mut run).nukes = 2;
    for (kind, offset) in [
        (ASTEROID, vec2(-70.0, 100.0)),
        (RAIDER, vec2(530.0, -150.0)),
        (STRONG_ASTEROID, vec2(300.0, 150.0)),
        (SHOOTER, vec2(100.0, 0.0)),
    ] {
        stage(&mut run, kind, offset);
        stage_bolt(&mut run, offset);
    }
    run.step(press(NUKE));
    assert_eq!((run.stat("enemies"), run.world.count::<Bolt>()), (0, 0));
    assert_eq!((run.score(), run.stat("charge"), run.stat("strong")), (30 + 50 + 90 + 150, 0, 0));
    run.run(100, idle().hold(NUKE));
    assert_eq!(run.stat("nukes"), 1);
}

#[test]
fn a_nuke_spares_what_has_not_come_on_screen_yet() {
    let mut run = unhurt_at(1, Difficulty::Medium, 4.99);
    cargo(&mut run).nukes = 1;
    run.wait(10);
    run.step(press(NUKE));
    assert_eq!(run.stat("enemies"), 0);
    run.wait(ticks(2.0));
    assert!(run.stat("enemies") >= 5);
}

#[test]
fn with_no_nuke_the_key_says_so_and_destroys_nothing() {
    let mut run = Run::new(1);
    stage(&mut run, ASTEROID, Vec2::X * 100.0);
    run.step(press(NUKE));
    assert_eq!(run.stat("enemies"), 1);
    assert_eq!(run.cues, [Cue::Refused(Seat::FIRST, "No nukes", ship_at(&run))]);
}
