//! Capsules, the power meter and what it buys.

use super::*;

fn level(play: &Play, power: Power) -> u32 {
    play.world.get::<Loadout>(SHIP).unwrap().level(power)
}

fn formation() -> Value {
    wave(json!({ "kind": "@raider", "count": 4, "capsule": true }))
}

#[test]
fn wiping_out_a_formation_drops_a_capsule_which_lights_the_meter_unless_one_gets_away() {
    let mut play = course("", json!([formation()]));
    play.until(ticks(15.0), fire(), |play| play.stat("meter") == 1);
    assert_eq!((play.stat("kills"), play.stat("feat")), (4, 1));

    let mut play = course("", json!([formation()]));
    put_ship(&mut play, vec2(20.0, 100.0));
    await_one(&mut play, "raider", 100.0);
    play.until(ticks(3.0), idle(), |play| all(play, "raider").len() == 3);
    spare(&mut play);
    put_ship(&mut play, vec2(18.0, 192.0));
    play.run(ticks(3.0), fire());
    assert!(play.stat("kills") > 0 && all(&play, "capsule").is_empty() && play.stat("meter") == 0);
}

#[test]
fn each_capsule_moves_the_meter_on_and_the_key_buys_what_is_lit() {
    for (capsules, power) in (1..).zip(Power::ALL) {
        let mut play = course("", json!([]));
        catch(&mut play, capsules);
        assert_eq!(play.stat("meter"), i64::from(capsules));
        play.step(press(POWER_UP));
        assert_eq!(
            Power::ALL.map(|other| level(&play, other)),
            Power::ALL.map(|other| u32::from(other == power))
        );
        assert_eq!(play.stat("meter"), 0);
    }
}

#[test]
fn a_refusal_says_why_and_costs_nothing_and_a_meter_that_runs_over_pays() {
    let mut play = course("double", json!([]));
    play.step(press(POWER_UP));
    assert_eq!(play.cues.last(), Some(&Cue::Refused(Seat::FIRST, "Catch a capsule first", ship_at(&play))));
    catch(&mut play, 3);
    play.step(press(POWER_UP));
    assert_eq!(play.cues.last(), Some(&Cue::Refused(Seat::FIRST, "That one is full", ship_at(&play))));
    assert_eq!(play.stat("meter"), 3);
    catch(&mut play, 4);
    assert_eq!((play.stat("meter"), play.score()), (1, 1000));
}

#[test]
fn automatic_spending_saves_up_for_a_drone_and_never_complains() {
    let mut play = course("", json!([]));
    for _ in 0..8 {
        catch(&mut play, 1);
        play.step(idle().hold(AUTO_SPEND));
    }
    assert_eq!(Power::ALL.map(|power| level(&play, power)), [1, 1, 0, 0, 1, 0]);
    assert!(!play.cues.iter().any(|cue| matches!(cue, Cue::Refused(..))));
}

#[test]
fn a_hit_costs_the_newest_step_alone_and_the_shield_takes_two_for_nothing() {
    let mut play = course("speed drone laser shield", json!([]));
    let after = [(); 4].map(|()| {
        take_a_hit(&mut play);
        (play.stat("hull"), play.stat("power"), level(&play, Power::Laser), all(&play, "drone").len())
    });
    assert_eq!(after, [(3, 3, 1, 1), (3, 3, 1, 1), (2, 2, 0, 1), (1, 1, 0, 0)]);
    take_a_hit(&mut play);
    assert_eq!((play.outcome(), play.verdict()), (Outcome::Lost, "You were shot down"));
}

#[test]
fn speed_is_faster_and_drones_trail_the_ship_and_fire_with_it() {
    let flown = |kit: &str| {
        let mut play = course(kit, json!([]));
        play.run(ticks(1.0), idle().hold(RIGHT));
        (ship_at(&play).x.round() - 100.0, play)
    };
    assert_eq!([flown("").0, flown("speed speed").0], [160.0, 216.0]);
    let (_, mut play) = flown("drone drone");
    let behind = all(&play, "drone").iter().map(|drone| (ship_at(&play).x - drone.at.x).round()).sum::<f32>();
    assert_eq!(behind, 27.0 + 54.0);
    play.step(fire());
    assert_eq!(all(&play, "shot").len(), 3);
}

#[test]
fn missiles_find_the_floor_and_double_the_ceiling_which_the_plain_gun_cannot() {
    for (kit, row, kills) in [
        ("", 15, 0),
        ("missile", 15, 1),
        ("missile", 4, 0),
        ("missile missile", 4, 1),
        ("double double", 15, 0),
    ] {
        let mut play = course(kit, json!([cave_with('p', row)]));
        spare(&mut play);
        play.run(ticks(15.0), fire());
        assert_eq!(play.stat("kills"), kills, "{kit} at row {row}");
    }
    let mut play = course("double", json!([cave_with('p', 4)]));
    spare(&mut play);
    play.run(ticks(15.0), fire());
    assert_eq!(play.stat("kills"), 1);
}

#[test]
fn one_laser_goes_through_a_file_where_a_bullet_stops_at_the_first_and_neither_crosses_the_screen() {
    for (kit, kills) in [("", 1), ("laser", 4)] {
        let mut play = course(kit, json!([formation()]));
        await_one(&mut play, "raider", 600.0);
        play.step(fire());
        await_one(&mut play, "raider", 300.0);
        assert_eq!(play.stat("kills"), 0);
        play.step(fire());
        play.wait(ticks(0.5));
        assert_eq!(play.stat("kills"), kills, "{kit}");
    }
}

#[test]
fn two_wipes_raise_the_multiplier_a_hit_lowers_it_and_a_close_kill_pays_double() {
    let lone = || json!([wave(json!({ "kind": "@raider", "capsule": true })), { "columns": 12 }]);
    let mut play =
        course("", Value::Array((0..4).flat_map(|_| lone().as_array().unwrap().clone()).collect()));
    let mut kill_at = |x: f32| {
        let before = play.score();
        await_one(&mut play, "raider", x);
        play.until(ticks(2.0), fire(), is_gone("raider"));
        play.score() - before
    };
    assert_eq!([400.0, 400.0, 400.0, 170.0].map(&mut kill_at), [50, 50, 100, 200]);
    assert_eq!(play.stat("multiplier"), 3);
    take_a_hit(&mut play);
    assert_eq!(play.stat("multiplier"), 2);
}
