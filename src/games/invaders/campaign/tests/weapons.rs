//! Gifts, and the weapons that they grant.

use super::super::super::components::Shot;
use super::*;

#[test]
fn a_capital_drops_the_waves_gift_which_arms_a_cannon_until_it_runs_out() {
    let mut play =
        facing("B", |files| files["stages"][0]["script"]["waves"][0]["gift"] = json!("@gift-spread"));
    shoot(&mut play);
    play.until(ticks(5.0), idle(), |play| play.world.has::<Armed>(CANNON));
    play.screen(false).text("Spread");
    play.step(fire());
    assert_eq!(count::<Shot>(&play), 3);
    assert!(play.until(ticks(10.0), idle(), |play| !play.world.has::<Armed>(CANNON)) > ticks(8.0));
    play.step(fire());
    assert_eq!(count::<Shot>(&play), 1);
}

#[test]
fn a_plain_cannon_has_two_shots_in_the_air() {
    let mut play = facing(".", |files| files["tuning"]["shot_speed"] = json!(100));
    play.run(ticks(2.0), fire());
    assert_eq!(play.tally.shots, 2);
}

#[test]
fn a_lance_runs_through_a_column_with_its_shields_and_mirrors() {
    let mut play = facing("bmue", |files| kind(files, "mirror")["reflects"]["down"] = json!(0));
    give(&mut play, "gift-lance");
    shoot(&mut play);
    assert_eq!(play.tally.kills, 4);
}

#[test]
fn a_mortar_clears_the_bunker_that_stops_other_shots_and_bursts() {
    let mut play = facing("bb", |files| {
        files["stages"][0]["script"]["bunkers"] = json!([{ "x": 320, "y": 278, "width": 3, "rows": 2 }])
    });
    shoot(&mut play);
    assert_eq!(play.tally.kills, 0);
    give(&mut play, "gift-mortar");
    shoot(&mut play);
    play.wait(ticks(0.2));
    assert_eq!(play.tally.kills, 2);
}

#[test]
fn a_seeker_finds_an_alien_that_is_not_overhead() {
    let mut play = facing(".", |_| ());
    give(&mut play, "gift-seeker");
    shoot(&mut play);
    play.wait(ticks(0.5));
    assert_eq!(play.tally.kills, 1);
}

#[test]
fn accuracy_pays_at_the_end_of_a_wave() {
    let bonus = |misses: usize| {
        let mut play = facing("b", |_| ());
        (0..=misses).for_each(|_| shoot(&mut play));
        play.wait(ticks(0.7) * (3 - misses as u32));
        play.world.clear::<Invader>();
        play.step(idle());
        director(&play).bonus
    };
    assert!(bonus(0) > bonus(1) + 1000 && bonus(1) > bonus(3));
}
