//! Goals, teams, lessons and the galaxies' files.

use super::super::campaign::script::Count;
use super::*;

const PLAIN: Value = Value::Null;

fn sides(teams: &[u32]) -> Value {
    teams.iter().map(|team| json!({ "who": "@pell", "strength": [1, 1, 1], "team": team })).collect()
}

fn ending(play: &Play) -> (Outcome, &'static str) {
    (play.outcome(), play.verdict())
}

#[test]
fn holding_out_wins_when_the_clock_runs_down_unless_the_capital_falls_first() {
    let planets = json!([
        plot(100, 100, Some(0), 5, json!({ "stake": "capital" })),
        plot(200, 100, Some(1), 50, PLAIN),
        plot(100, 300, Some(0), 5, PLAIN)
    ]);
    let start = || barren(json!({ "goal": { "hold_out": 30 }, "planets": planets }));
    let mut play = start();
    play.wait(ticks(30.0) - 1);
    play.screen(false).text("Hold out for 0:01");
    assert_eq!(play.outcome(), Outcome::Playing);
    play.wait(1);
    assert_eq!(ending(&play), (Outcome::Won, "You held out"));

    let mut play = start();
    play.order(1, 0, 50);
    play.wait(ticks(10.0));
    assert_eq!(ending(&play), (Outcome::Lost, "The capital has fallen"));
}

#[test]
fn a_beacon_runs_its_holders_clock_which_keeps_what_it_has_gained() {
    let planets = json!([
        plot(100, 100, Some(0), 50, PLAIN),
        plot(220, 100, Some(1), 50, PLAIN),
        plot(160, 100, Some(0), 0, json!({ "stake": "beacon" }))
    ]);
    let start = || {
        let mut play = barren(json!({ "goal": { "beacons": 20 }, "planets": planets }));
        play.wait(ticks(14.0));
        play.order(1, 2, 10);
        play.wait(ticks(10.0));
        play
    };
    let mut play = start();
    play.order(0, 2, 100);
    play.wait(ticks(8.0));
    assert_eq!(ending(&play), (Outcome::Won, "The light is yours"));
    assert_eq!(play.director.as_ref().unwrap().count(Count::BeaconsLost), 1);

    let mut play = start();
    play.wait(ticks(12.0));
    assert_eq!(ending(&play), (Outcome::Lost, "The enemy held the beacon first"));
}

#[test]
fn allies_reinforce_each_other_never_fight_and_win_together() {
    let planets = json!([
        plot(100, 100, Some(0), 60, PLAIN),
        plot(300, 100, Some(1), 10, PLAIN),
        plot(200, 100, Some(2), 4, PLAIN)
    ]);
    let mut play = barren(json!({ "rivals": sides(&[1, 0]), "planets": planets }));
    play.drag_fleet(0, 2);
    play.land_all();
    assert_eq!(play.garrison(2), (Some(Side(2)), 34));
    play.appoint(Side(2), 5, Temper::Raider);
    play.wait(ticks(20.0));
    assert_eq!(
        (play.outcome(), play.planet(0).owner, play.planet(1).owner),
        (Outcome::Won, PLAYER, Some(Side(2)))
    );
}

#[test]
fn a_rival_comes_to_the_aid_of_its_partner() {
    let planets = json!([
        plot(100, 100, Some(0), 30, PLAIN),
        plot(400, 100, Some(1), 0, json!({ "size": 1 })),
        plot(480, 100, Some(2), 60, PLAIN)
    ]);
    let mut play = scripted(json!({ "rivals": sides(&[1, 1]), "planets": planets }));
    play.appoint(Side(2), 4, Temper::Builder);
    play.order(0, 1, 100);
    play.until(ticks(20.0), Input::default(), |play| play.stat("own_fleets") == 0);
    assert_eq!((play.planet(1).owner, play.part::<Owner>(1).since), (RIVAL, None));
}

#[test]
fn sitting_still_shields_no_ally() {
    let planets = json!([
        plot(40, 300, Some(0), 900, PLAIN),
        plot(500, 100, Some(1), 60, PLAIN),
        plot(400, 100, Some(2), 0, json!({ "size": 1 }))
    ]);
    let mut play = scripted(json!({ "rivals": sides(&[1, 0]), "planets": planets }));
    play.wait(ticks(45.0));
    play.appoint(Side(1), 4, Temper::Builder);
    play.order(1, 0, 5);
    play.wait(ticks(10.0));
    assert_eq!(play.planet(2).owner, RIVAL);
}

#[test]
fn the_first_galaxy_teaches_one_thing_at_a_time_and_moves_on_as_each_is_done() {
    let mut play = stage(1, 1, Difficulty::Easy);
    play.wait(ticks(4.0));
    play.screen(false).text("drag from your red planet");
    play.drag_fleet(0, 1);
    play.land_all();
    play.wait(ticks(2.0));
    play.screen(false).text("Changes how much");
    play.tap_at(MORE, VOID);
    play.wait(ticks(3.0));
    play.screen(false).text("Selects all your planets");
}

#[test]
fn a_rival_has_a_name_a_face_and_something_to_say() {
    let mut play = barren(
        json!({ "planets": [plot(100, 100, Some(0), 60, PLAIN), plot(160, 100, Some(1), 1, PLAIN), plot(500, 100, Some(1), 1, PLAIN)] }),
    );
    play.drag_fleet(0, 1);
    play.land_all();
    let screen = play.screen(false);
    screen.text("I only shut my eyes");
    screen.text("Builder");
    assert_eq!(screen.sprites("face-pell")[0].frame, 3, "he is losing");
}

#[test]
fn every_galaxy_fills_the_screen_and_no_planet_ever_meets_another() {
    for number in 1..=16 {
        let mut play = stage(number, 1, Difficulty::Medium);
        let places = play.planets().into_iter().map(|planet| planet.at);
        let span = places.clone().fold(Vec2::MIN, Vec2::max) - places.fold(Vec2::MAX, Vec2::min);
        assert!(span.cmpge(FIELD.size() * 0.8).all(), "{number}: {span}");
        for second in 0..900 {
            super::super::specials::orbits::turn(&mut play.world, second * TICKS_PER_SECOND);
            assert!(play.tightest_gap() >= 8.0, "{number} at {second} s: {}", play.tightest_gap());
        }
    }
}

#[test]
fn a_mistake_in_a_galaxy_is_refused_with_its_place_and_cause() {
    let boss = json!({ "hulk": "engine", "sleep": 1, "opening": 7, "calm": [1, 1, 1], "phases": [{ "hull": 1, "rest": 9, "attacks": [{ "raid": 1 }] }] });
    for (path, value, cause) in [
        ("/planets/1/at", json!([72, 240]), "touches the planet at 70, 240"),
        ("/planets/1/side", json!(3), "no rival for its side"),
        ("/planets/0/side", Value::Null, "side 0 has no planet"),
        ("/planets/1/wormhole", json!(4), "wormhole 4 needs 2 ends"),
        ("/planets/1/stake", json!("capital"), "a capital belongs to"),
        ("/planets/1/stake", json!("beacon"), "the goal is"),
        ("/planets/0/boss", boss, "belongs to an enemy"),
        ("/planets/1/kind", json!("@scout"), "growth"),
        ("/rivals/0/who", json!("@gun"), "persona"),
        ("/rivals/0/team", json!(0), "all are in the player's team"),
    ] {
        let start = || {
            Play::stage(Some(1), &Setup::new(1, Difficulty::Easy), |files| {
                let (parent, key) = path.rsplit_once('/').unwrap();
                files["stages"][0]["script"].pointer_mut(parent).unwrap()[key] = value.clone();
            })
        };
        let message = *std::panic::catch_unwind(start).err().unwrap().downcast::<String>().unwrap();
        assert!(message.contains(cause), "{path}: {message}");
    }
}
