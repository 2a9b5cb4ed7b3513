//! Charge, boxes and nukes.

use super::*;

/// A run in which `count` boxes have been earned, and have come to rest out of the ship's way.
fn with_boxes(count: u32) -> Run {
    let mut run = Run::new(1);
    for _ in 0..count {
        run.ship.charge = 4;
        shoot_down(&mut run, Kind::Raider);
    }
    run.wait(ticks(2.0));
    run
}

fn first_box(run: &Run) -> Vec2 {
    vec2(stat(run, "box_x") as f32, stat(run, "box_y") as f32)
}

fn boxes_and_nukes(run: &Run) -> [i64; 2] {
    [stat(run, "boxes"), stat(run, "nukes")]
}

#[test]
fn a_ship_gives_one_charge_and_a_shooter_two_and_every_five_release_a_box() {
    let mut run = Run::new(1);
    for (kind, charge, boxes) in [
        (Kind::Asteroid, 0, 0),
        (Kind::StrongAsteroid, 0, 0),
        (Kind::Raider, 1, 0),
        (Kind::Raider, 2, 0),
        (Kind::Shooter, 4, 0),
        (Kind::Shooter, 1, 1),
        (Kind::Shooter, 3, 1),
        (Kind::Shooter, 0, 2),
    ] {
        shoot_down(&mut run, kind);
        assert_eq!([stat(&run, "charge"), stat(&run, "boxes")], [charge, boxes], "{kind:?}");
    }
}

#[test]
fn a_box_stays_on_screen_until_a_click_on_it_captures_it() {
    let mut run = with_boxes(1);
    let resting = first_box(&run);
    run.ship.grace_ends = Tick::MAX;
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
    assert!(matches!(run.cues.last(), Some(Cue::NukesFull(_))));
    run.step(press(NUKE));
    click(&mut run);
    assert_eq!(boxes_and_nukes(&run), [0, 3]);
}

#[test]
fn boxes_that_the_ship_has_no_room_for_form_one_stack_which_a_click_takes_singly() {
    let mut run = Run::new(1);
    run.ship.nukes = 3;
    (0..3).for_each(|_| super::super::nukes::earn_charge(&mut run.game, 5, CANVAS / 2.0, &mut run.cues));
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
    run.ship.nukes = 2;
    for (kind, offset) in [
        (Kind::Asteroid, vec2(-70.0, 100.0)),
        (Kind::Raider, vec2(530.0, -150.0)),
        (Kind::StrongAsteroid, vec2(300.0, 150.0)),
        (Kind::Shooter, vec2(100.0, 0.0)),
    ] {
        stage(&mut run, kind, offset);
        stage_bolt(&mut run, offset);
    }
    run.step(press(NUKE));
    assert_eq!((stat(&run, "enemies"), run.world.count::<Bolt>()), (0, 0));
    assert_eq!((run.score(), run.ship.charge, run.ship.strong_bullets), (30 + 50 + 90 + 150, 0, 0));
    run.run(100, idle().hold(NUKE));
    assert_eq!(run.ship.nukes, 1);
}

#[test]
fn a_nuke_spares_what_has_not_come_on_screen_yet() {
    let mut run = unhurt_at(1, Difficulty::Medium, 4.99);
    run.ship.nukes = 1;
    run.wait(10);
    run.step(press(NUKE));
    assert_eq!(stat(&run, "enemies"), 0);
    run.wait(ticks(2.0));
    assert!(stat(&run, "enemies") >= 5);
}

#[test]
fn with_no_nuke_the_key_says_so_and_destroys_nothing() {
    let mut run = Run::new(1);
    stage(&mut run, Kind::Asteroid, Vec2::X * 100.0);
    run.step(press(NUKE));
    assert_eq!(stat(&run, "enemies"), 1);
    assert_eq!(run.cues, [Cue::NoNuke(run.ship.body.at)]);
}
