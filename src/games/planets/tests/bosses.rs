//! The bosses' warnings, blows and weak points.

use super::*;

const FULL: usize = 0;
const NEAR: usize = 1;
const HULK: usize = 2;
/// When the first blow falls.
const BLOW: Tick = ticks(1.0) + WARNING;

fn against(blow: Value) -> Play {
    let phase = json!({ "hull": 100, "rest": 60, "attacks": [blow] });
    let boss = json!({ "boss": { "hulk": "engine", "sleep": 1, "opening": 7, "calm": [1, 1, 1], "phases": [phase, phase, phase] } });
    barren(
        json!({ "planets": [plot(100, 190, Some(0), 80, Value::Null), plot(400, 190, Some(0), 20, Value::Null), plot(480, 190, Some(1), 0, boss)] }),
    )
}

fn health(play: &mut Play) -> (usize, u32) {
    let boss = play.part::<Boss>(HULK);
    (boss.health.phase, boss.health.left)
}

#[test]
fn each_blow_falls_five_seconds_after_its_warning_and_not_before() {
    for (blow, after) in [(json!({ "siphon": 0.75 }), (PLAYER, 20)), (json!({ "lance": 6 }), (None, 6))] {
        let mut play = against(blow);
        play.wait(BLOW - 1);
        assert!(play.cues.iter().any(|cue| matches!(cue, Cue::Warning(_))));
        assert_eq!((play.part::<Boss>(HULK).target, play.garrison(FULL)), (Some(FULL), (PLAYER, 80)));
        play.wait(1);
        assert_eq!((play.garrison(FULL), play.stat("owned")), (after, 1 + i64::from(after.0.is_some())));
    }
}

#[test]
fn a_garrison_that_leaves_during_the_warning_is_safe() {
    let mut play = against(json!({ "siphon": 1 }));
    play.wait(BLOW - ticks(1.0));
    play.order(FULL, NEAR, 100);
    play.land_all();
    assert_eq!(play.planet(NEAR).ships, 100);
}

#[test]
fn a_raid_takes_the_hoard_to_the_nearest_planet_and_a_pulse_kills_only_what_flies_within_its_ring() {
    let mut play = against(json!({ "raid": 10 }));
    play.set_ships(HULK, 15);
    play.wait(BLOW);
    play.land_all();
    assert_eq!(play.garrison(NEAR), (RIVAL, 5));

    let mut play = against(json!({ "pulse": 150 }));
    play.wait(BLOW - ticks(1.5));
    play.order(FULL, NEAR, 50);
    play.order(NEAR, FULL, 50);
    play.wait(ticks(1.5));
    assert_eq!((play.in_flight(), play.stat("fleets"), play.planet(NEAR).ships), (40, 1, 10));
}

#[test]
fn the_open_core_takes_four_times_the_damage() {
    let mut play = against(json!({ "siphon": 0 }));
    play.wait(ticks(1.0));
    for (leaves, left) in [(0, 90), (BLOW, 50), (BLOW + ticks(7.0), 40)] {
        play.wait(leaves.saturating_sub(play.now));
        play.set_ships(NEAR, 10);
        play.order(NEAR, HULK, 100);
        play.land_all();
        assert_eq!(health(&mut play), (0, left));
    }
}

#[test]
fn no_fleet_skips_a_phase_and_the_last_ends_in_a_death_that_nothing_undoes() {
    let mut play = against(json!({ "siphon": 0 }));
    for phase in [1, 2] {
        play.wait(ticks(2.0));
        play.set_ships(NEAR, 5000);
        play.order(NEAR, HULK, 100);
        play.land_all();
        assert_eq!(health(&mut play), (phase, 100));
    }
    play.wait(ticks(2.0));
    play.set_ships(NEAR, 100);
    play.order(NEAR, HULK, 100);
    play.land_all();
    play.standings.of_mut(Side::PLAYER).is_in = false;
    assert_eq!((health(&mut play), play.outcome(), play.tune()), ((2, 0), Outcome::Playing, "boss"));
    play.wait(DEATH + ticks(0.1));
    assert_eq!(play.outcome(), Outcome::Won);
}
