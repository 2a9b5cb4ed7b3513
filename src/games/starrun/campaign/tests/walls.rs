//! The terrain, and what it does to a ship.

use super::super::terrain::{CELL, Column, Terrain};
use super::*;
use coinop::Random;

#[test]
fn a_wall_costs_a_hit_throws_the_ship_clear_and_is_never_passed_through() {
    let mut play = course("", json!([drawn(|_, y| if y >= 14 { '#' } else { '.' })]));
    play.wait(ticks(13.0));
    play.until(ticks(1.0), idle().hold(DOWN), |play| hits(play) == 1);
    play.wait(ticks(3.0));
    assert_eq!(hits(&play), 1);
    while play.outcome() == Outcome::Playing {
        play.step(idle().hold(DOWN));
        assert!(ship_at(&play).y < 24.0 + 14.0 * CELL);
    }
    assert_eq!(play.verdict(), "You flew into a wall");
}

#[test]
fn however_a_ship_is_flown_through_a_stage_it_is_never_left_inside_a_wall() {
    for stage in 1..=6 {
        let (mut play, mut random) =
            (Play::stage(Some(stage), &medium(1), |_| ()), Random::new(stage.into()));
        spare(&mut play);
        while director(&play).act == Act::Course {
            let input = idle().hold(random.pick(&[LEFT, RIGHT, FIRE])).hold(random.pick(&[UP, DOWN, FIRE]));
            for _ in 0..ticks(0.6) {
                play.step(input);
                assert!(
                    !director(&play).terrain.is_rock(ship_at(&play)),
                    "stage {stage}, tick {}",
                    play.ticks
                );
            }
        }
    }
}

#[test]
fn what_hurts_is_what_is_painted_to_within_two_units_in_every_place() {
    let (studio, mut random) = (coinop::testing::studio::<StarRun>(), Random::new(1));
    let mut terrain = Terrain::open(0.0);
    (0..45).for_each(|_| terrain.feed(Column { rock: random.below(1 << 20), soft: 0 }));
    for wall in super::super::super::sprites::WALLS {
        let frames = studio.frames(wall.name());
        for (column, row) in (2..20).flat_map(|column| (1..18).map(move |row| (column, row))) {
            let tile = &frames[terrain.corners(column, row) as usize];
            for (x, y) in (0..16).flat_map(|x| (0..16).map(move |y| (x, y))) {
                let at = terrain.centre(column, row) + vec2(x as f32, y as f32) + 0.5;
                let near =
                    [-2.0, 0.0, 2.0].map(|x| [-2.0, 0.0, 2.0].map(|y| terrain.is_rock(at + vec2(x, y))));
                let is_painted = tile.get(x, y).rgba()[3] > 0;
                assert!(near.as_flattened().contains(&is_painted), "{} at {at}", wall.name());
            }
        }
    }
}

#[test]
fn only_the_jewel_can_be_hit_and_a_near_miss_pays_once() {
    let mut play = course("", json!([]));
    let (bolt, at) = (play.world.kinds().find("bolt").unwrap(), ship_at(&play));
    for (aside, expected) in [(17.0, (0, 0)), (6.0, (0, 300)), (4.0, (1, 300))] {
        play.world.build(bolt).at(at + vec2(60.0, aside)).moving(Vec2::NEG_X * 200.0).with(Bolt).spawn();
        play.wait(ticks(1.0));
        assert_eq!((hits(&play), play.score()), expected);
    }
    assert_eq!(play.screen(false).sprites("hit-core")[0].centre, at);
}

#[test]
fn a_ship_that_holds_its_line_and_fires_digs_through_soft_rock_at_any_height() {
    for y in 100..116 {
        let mut play = course("", json!([drawn(|_, _| ':')]));
        put_ship(&mut play, vec2(100.0, y as f32));
        play.run(ticks(27.0), fire());
        assert_eq!(hits(&play), 0, "at {y}");
    }
    let mut play = course("", json!([drawn(|_, _| ':')]));
    play.until(ticks(13.0), idle(), |play| hits(play) == 1);
}

#[test]
fn rock_stops_shots_from_both_sides() {
    let mut play = course(
        "",
        json!([drawn(|x, y| match (x, y) {
            (0..2, 5..) | (_, 12..) => '#',
            (6, 11) => 'p',
            _ => '.',
        })]),
    );
    play.run(ticks(11.0), fire());
    assert!(play.cues.iter().any(|cue| matches!(cue, Cue::BoltFired(_))));
    assert_eq!((hits(&play), play.stat("kills")), (0, 0));
}

#[test]
fn a_gate_keeps_time_and_hurts_only_a_ship_that_it_shuts_on() {
    let gated = || {
        course(
            "",
            json!([drawn(|x, y| match (x, y) {
                (2, 6) => 'g',
                (_, 6..14) => '.',
                _ => '#',
            })]),
        )
    };
    for (is_shut, expected) in [(false, 0), (true, 1)] {
        let mut play = gated();
        await_one(&mut play, "gate", 600.0);
        // The height of its centre when it is shut, and when it is open.
        let stop = if is_shut { 183.0..185.0 } else { 0.0..72.0 };
        play.until(ticks(5.0), idle(), |play| !stop.contains(&all(play, "gate")[0].at.y));
        play.until(ticks(5.0), idle(), |play| stop.contains(&all(play, "gate")[0].at.y));
        let before = vec2(all(&play, "gate")[0].at.x - 25.0, 184.0);
        put_ship(&mut play, before);
        play.run(ticks(0.3), idle().hold(RIGHT));
        assert_eq!(hits(&play), expected);
    }
}

#[test]
fn a_run_from_the_checkpoint_skips_the_first_half_and_has_its_kit() {
    let play = |from_checkpoint| {
        let mut setup = medium(1);
        setup.from_checkpoint = from_checkpoint;
        let play = Play::stage(Some(2), &setup, |_| ());
        [play.stat("section"), play.stat("power"), play.stat("hull")]
    };
    assert_eq!([false, true].map(play), [[1, 1, 3], [7, 3, 3]]);
}
