//! What each kind of foe does.

use super::super::components::Shutters;
use super::*;

fn facing(kind: &str) -> Play {
    course("", json!([wave(json!({ "kind": format!("@{kind}") }))]))
}

fn health(play: &Play, name: &str) -> u32 {
    let kind = play.world.kinds().find(name).unwrap();
    play.world
        .query::<(&Kind, &Health)>()
        .iter()
        .filter(|(own, _)| **own == kind)
        .map(|(_, it)| it.left)
        .sum()
}

fn volley(play: &mut Play) -> Vec<Vec2> {
    play.until(ticks(15.0), idle(), |play| play.world.count::<Bolt>() > 0);
    play.world.query::<(&Body, &Bolt)>().iter().map(|(body, _)| body.velocity.normalize()).collect()
}

#[test]
fn fire_is_aimed_fanned_ringed_or_homing() {
    assert_eq!(volley(&mut facing("shooter")), [Vec2::NEG_X]);
    let fan = volley(&mut facing("manta"));
    assert!(fan.len() == 5 && fan.iter().all(|way| way.x < -0.8) && fan.iter().any(|way| way.y > 0.5));
    let ring = volley(&mut facing("spinner"));
    assert!(ring.len() == 3 && ring.iter().sum::<Vec2>().length() < 0.01);

    let mut play = course("", json!([cave_with('s', 15)]));
    put_ship(&mut play, vec2(400.0, 140.0));
    play.until(ticks(8.0), idle(), |play| !all(play, "seeker").is_empty());
    assert!(all(&play, "seeker")[0].velocity.y < -100.0);
    play.until(ticks(3.0), idle(), |play| hits(play) == 1);
}

#[test]
fn a_skipper_turns_back_and_a_stalker_overtakes_after_a_warning() {
    let mut play = facing("skipper");
    await_one(&mut play, "skipper", 271.0);
    play.wait(ticks(1.0));
    assert!(all(&play, "skipper")[0].at.x > 350.0);

    let mut play = course("", json!([wave(json!({ "kind": "@stalker", "behind": true, "row": 3 }))]));
    play.wait(ticks(1.0));
    assert!(play.stat("enemies") == 0 && play.screen(false).sprites("warning")[0].centre.y == 80.0);
    play.until(ticks(7.0), idle(), |play| all(play, "stalker")[0].at.x > 490.0);
}

#[test]
fn a_lancer_and_a_prism_follow_the_ship_then_show_a_lane_that_can_be_left_in_time() {
    for (kind, dodges) in [("lancer", false), ("lancer", true), ("prism", false), ("prism", true)] {
        let mut play = facing(kind);
        put_ship(&mut play, vec2(100.0, 186.0));
        play.until(ticks(5.0), idle(), |play| {
            play.ticks % 24 == 0 && !play.screen(false).sprites("chevron").is_empty()
        });
        play.wait(ticks(0.45));
        play.run(ticks(0.3), if dodges { idle().hold(UP) } else { idle() });
        play.wait(ticks(1.3));
        assert_eq!(hits(&play), i64::from(!dodges), "{kind}");
    }
}

#[test]
fn a_courier_drops_a_nuke_box_or_else_gets_away_and_the_nuke_clears_all_but_hard_rock() {
    let mut play = facing("courier");
    play.wait(ticks(9.0));
    assert_eq!([play.stat("enemies"), play.stat("boxes")], [0, 0]);

    let mut play = course(
        "",
        json!([
            wave(json!({ "kind": "@courier" })),
            drawn(|x, y| match (x, y) {
                (_, 18..) => '#',
                (1, 17) => 'p',
                (4.., 12..) => ':',
                _ => '.',
            })
        ]),
    );
    spare(&mut play);
    put_ship(&mut play, vec2(250.0, 192.0));
    play.until(ticks(6.0), fire(), |play| play.stat("boxes") == 1);
    play.wait(ticks(2.0));
    play.step(press(Action::CLICK).at(vec2(play.stat("box_x") as f32, play.stat("box_y") as f32)));
    let seen = |play: &Play| {
        ["pillbox", "soft-rock", "wall-rings"]
            .map(|name| play.screen(false).sprites(name).iter().any(|it| it.centre.x < 640.0))
    };
    assert_eq!(seen(&play), [true; 3]);
    play.step(press(NUKE));
    assert_eq!(seen(&play), [false, false, true]);
}

#[test]
fn a_jelly_splits_a_mine_bursts_and_a_hatchery_breeds_what_pays_nothing() {
    let mut play = facing("jelly");
    play.until(ticks(9.0), fire(), |play| all(play, "jellet").len() == 2);
    let mut play = facing("mine");
    play.until(ticks(9.0), fire(), |play| play.stat("kills") == 1);
    assert_eq!(play.world.count::<Bolt>(), 10);
    let mut play = course("", json!([cave_with('h', 15)]));
    play.until(ticks(12.0), fire(), |play| play.stat("kills") > 0);
    assert!(play.score() == 0 && all(&play, "hatchery").len() == 1);
}

#[test]
fn a_walker_keeps_pace_a_hopper_leaps_and_a_fang_falls_on_a_ship_that_stays_put() {
    for (row, feet) in [(15, 269.0), (4, 99.0)] {
        let mut play = course("", json!([cave_with('w', row), cave_with('.', row)]));
        spare(&mut play);
        play.wait(ticks(20.0));
        assert!(all(&play, "walker")[0].at.distance(vec2(155.0, feet)) < 5.0, "{:?}", all(&play, "walker"));
    }
    let mut play = course("", json!([cave_with('o', 15)]));
    play.until(ticks(5.0), idle(), |play| all(play, "hopper").iter().any(|body| body.at.y < 160.0));
    play.until(ticks(2.0), idle(), |play| all(play, "hopper")[0].at.y > 268.0);

    for (input, expected) in [(idle(), 1), (idle().hold(RIGHT), 0)] {
        let mut play = course("", json!([cave_with('f', 4)]));
        await_one(&mut play, "fang", 170.0);
        play.until(ticks(3.0), input, is_gone("fang"));
        assert_eq!(hits(&play), expected);
    }
}

#[test]
fn a_borer_leaves_a_tunnel() {
    let mut rock = drawn(|_, _| ':');
    rock["waves"] = json!([{ "column": 12, "kind": "@borer", "row": ROW, "speed": 100 }]);
    let mut play = course("", json!([rock]));
    await_one(&mut play, "borer", 400.0);
    assert_eq!([100.0, 192.0].map(|y| director(&play).terrain.is_soft(vec2(460.0, y))), [true, false]);
}

#[test]
fn a_shut_bulwark_and_a_warded_target_yield_only_to_a_strong_bullet() {
    let mut play = facing("bulwark");
    spare(&mut play);
    put_ship(&mut play, vec2(400.0, 192.0));
    await_one(&mut play, "bulwark", 490.0);
    let shutters = *play.world.query::<&Shutters>().iter().next().unwrap();
    for is_open in [true, false] {
        play.until(ticks(4.0), idle(), |play| shutters.is_open(play.now) == is_open);
        let before = health(&play, "bulwark");
        play.run(ticks(0.4), fire());
        play.wait(ticks(0.3));
        assert_eq!(health(&play, "bulwark") < before, is_open);
    }

    let mut play =
        course("", json!([wave(json!({ "kind": "@warden", "row": 7 })), wave(json!({ "kind": "@manta" }))]));
    spare(&mut play);
    put_ship(&mut play, vec2(300.0, 192.0));
    await_one(&mut play, "manta", 530.0);
    let full = health(&play, "manta");
    play.run(ticks(2.0), fire());
    assert_eq!(health(&play, "manta"), full);
    part::<Ship>(&mut play).strong_bullets = 1;
    play.step(press(FIRE_STRONG));
    play.until(ticks(1.0), idle(), is_gone("manta"));
}

#[test]
fn a_strong_asteroid_that_gets_through_costs_a_hit_and_not_the_run() {
    let mut play = course("", json!([wave(json!({ "kind": "@strong-asteroid", "row": 3 }))]));
    play.wait(ticks(8.0));
    assert_eq!((play.stat("hull"), play.world.count::<Target>(), play.outcome()), (2, 0, Outcome::Playing));
}
