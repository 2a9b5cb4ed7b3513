//! Growth by size, the five special planets, and what rivals make of them.

use super::super::specials::foundries;
use super::*;

const PLAIN: Value = Value::Null;

/// The player at the left, the rival at the bottom right, and then `others`.
fn with(others: impl IntoIterator<Item = Value>) -> Value {
    let homes = [plot(60, 100, Some(0), 100, PLAIN), plot(580, 300, Some(1), 1, PLAIN)];
    json!({ "planets": homes.into_iter().chain(others).collect::<Vec<_>>() })
}

#[test]
fn a_planet_builds_a_ship_every_four_seconds_for_each_step_of_its_size() {
    let mut play =
        scripted(with((1..=5).map(|size| plot(100 + 60 * size, 200, Some(0), 0, json!({ "size": size })))));
    play.wait(ticks(20.0));
    assert_eq!([2, 3, 4, 5, 6].map(|place| play.planet(place).ships), [5, 10, 15, 20, 25]);
}

#[test]
fn each_defender_of_a_fortress_takes_two_hits_and_a_dent_is_remembered() {
    let mut play = barren(with([plot(140, 100, None, 10, json!({ "kind": "@fortress" }))]));
    for (ships, result) in [(9, (None, 6)), (10, (None, 1)), (4, (PLAYER, 3))] {
        play.set_ships(0, ships);
        play.order(0, 2, 100);
        play.land_all();
        assert_eq!(play.garrison(2), result);
    }
    play.set_ships(0, 41);
    play.pull(play.planet(0).at, VOID);
    play.world.remove::<Owner>(board::id_of(2));
    assert_eq!(note(&play, play.planet(2).at).unwrap(), "Send 20 · power 10 · 2 s");
}

#[test]
fn a_gun_thins_hostile_fleets_by_about_what_the_note_says_and_spares_its_owners() {
    let landed = |owner, y| {
        let mut play = barren(with([
            plot(360, 100, Some(0), 0, PLAIN),
            plot(210, y, owner, 5, json!({ "kind": "@gun" })),
        ]));
        play.pull(play.planet(0).at, play.planet(2).at);
        let words = note(&play, play.planet(2).at).unwrap();
        play.step(Input::default().at(play.planet(2).at));
        play.land_all();
        assert_eq!(play.stat("fleets"), 0);
        (play.planet(2).ships, words)
    };
    for owner in [None, Some(1)] {
        let (ships, words) = landed(owner, 135);
        assert!(ships.abs_diff(50 - 14) <= 3 && words.contains("lose 14"), "{ships}, {words}");
    }
    assert_eq!([landed(Some(0), 135).0, landed(Some(1), 200).0], [50, 50]);
}

#[test]
fn a_side_whose_last_ships_are_shot_down_is_out() {
    let mut play = barren(with([plot(480, 290, Some(0), 5, json!({ "kind": "@gun" }))]));
    play.set_ships(1, 3);
    play.order(1, 0, 100);
    let Planets { world, standings, random, now, .. } = &mut play.game;
    landing::change_hands(&mut War { world, standings, random, now: *now, cues: &mut Vec::new() }, 1, None);
    play.wait(ticks(8.0));
    assert_eq!((play.outcome(), play.planet(0).ships), (Outcome::Won, 100));
}

#[test]
fn a_foundry_sells_three_levels_of_growth_by_its_button_or_its_key_and_says_why_not() {
    let mut play = barren(with([plot(200, 200, Some(0), 95, json!({ "kind": "@foundry" }))]));
    let figures = |play: &Play| (play.planet(2).ships, play.planet(2).growth.rate);
    play.tap(INVEST, 0);
    assert_eq!(refusal(&play), Some(Refusal::NoFoundry));
    play.tap_at(Action::CLICK, foundries::button(play.planet(2).circle()).centre());
    assert_eq!(figures(&play), (75, 2));
    play.tap(INVEST, 2);
    assert_eq!(figures(&play), (45, 4));
    play.set_ships(2, 39);
    play.tap(INVEST, 2);
    assert_eq!((figures(&play), refusal(&play)), ((39, 4), Some(Refusal::TooDear)));
    play.set_ships(2, 140);
    play.tap_at(SELECT_ALL, VOID);
    (0..2).for_each(|_| play.tap_at(INVEST, VOID));
    assert_eq!((figures(&play), refusal(&play)), ((100, 6), Some(Refusal::FullyBuilt)));

    play.set_ships(1, 500);
    play.order(1, 2, 100);
    play.land_all();
    assert_eq!((play.planet(2).owner, play.planet(2).growth.rate), (RIVAL, 6), "its levels go with it");
}

#[test]
fn a_planet_that_lies_over_a_foundrys_button_is_what_a_click_gets() {
    let mut play = barren(with([
        plot(200, 200, Some(0), 95, json!({ "kind": "@foundry" })),
        plot(160, 200, Some(0), 9, PLAIN),
    ]));
    assert!(foundries::button(play.planet(2).circle()).contains(play.planet(3).at));
    play.tap(Action::CLICK, 3);
    assert_eq!((play.selected(), play.planet(2).ships), (vec![3], 95));
}

#[test]
fn fleets_take_a_wormhole_that_their_side_holds_whoever_has_the_far_end() {
    let trip = |near_end, target| {
        let ends = [(120, near_end), (500, Some(1))]
            .map(|(x, side)| plot(x, 100, side, 7, json!({ "wormhole": 1 })));
        let mut play = barren(with(ends.into_iter().chain([plot(570, 100, None, 20, PLAIN)])));
        play.drag_fleet(0, target);
        let due = play.part::<Inbound>(target).0[0].due;
        let took = play.land_all();
        assert!(took.abs_diff(due) < ticks(2.0));
        (took / TICKS_PER_SECOND, [2, 3, 4].map(|place| play.planet(place).ships))
    };
    assert!(matches!(trip(Some(0), 4), (3..=5, [7, 7, 30])));
    assert!(matches!(trip(Some(0), 3), (1..=3, [7, 43, 20])));
    assert!(matches!(trip(None, 4), (20.., [7, 7, 30])));
}

#[test]
fn the_slowest_ships_catch_a_planet_in_any_orbit_about_when_they_are_due() {
    for seconds in [0.0, -1.0, 60.0, -60.0, 3600.0] {
        let orbit = json!({ "orbit": { "about": [320, 190], "seconds": seconds } });
        let mut play = barren(with([plot(320, 90, None, 10, orbit)]));
        play.set_class(0, BOMBER);
        play.drag_fleet(0, 2);
        let due = play.part::<Inbound>(2).0[0].due;
        let took = play.land_all();
        assert!(took.abs_diff(due) < due / 3, "{seconds}: {took} against {due}");
        assert_eq!(play.garrison(2), (PLAYER, 45));
        assert!(
            (play.planet(2).at.distance(vec2(320.0, 190.0)) - 100.0).abs() < 0.1
                && play.planet(2).at.x != 320.0
        );
    }
}

/// A strong builder, on these planets, after so many seconds.
fn left_alone(planets: Value, seconds: f32) -> Play {
    let mut play = scripted(json!({ "planets": planets }));
    play.appoint(Side(1), 4, Temper::Builder);
    play.wait(ticks(seconds));
    play
}

#[test]
fn a_rival_sends_enough_at_once_for_a_fortress_or_a_gun() {
    for kind in ["@fortress", "@gun"] {
        let planets = json!([
            plot(40, 70, Some(0), 0, PLAIN),
            plot(590, 300, Some(1), 70, PLAIN),
            plot(490, 300, None, 14, json!({ "kind": kind, "size": 5 }))
        ]);
        let mut play = left_alone(planets, 2.0);
        play.world.clear::<Rival>();
        play.land_all();
        assert_eq!((play.standings.launched, play.planet(2).owner), (1, RIVAL), "{kind}");
    }
}

#[test]
fn a_rival_attacks_through_a_wormhole() {
    let planets = json!([
        plot(60, 100, Some(0), 5, json!({ "size": 1 })),
        plot(500, 180, Some(1), 40, json!({ "wormhole": 1 })),
        plot(110, 100, None, 900, json!({ "wormhole": 1 })),
    ]);
    assert_eq!(left_alone(planets, 8.0).planet(0).owner, RIVAL, "the long way round takes 18 s");
}

#[test]
fn a_rival_invests_and_keeps_supply_routes() {
    let planets = json!([
        plot(60, 100, Some(0), 60, json!({ "kind": "@fortress" })),
        plot(590, 100, Some(1), 0, PLAIN),
        plot(480, 100, Some(1), 0, PLAIN),
        plot(590, 300, Some(1), 55, json!({ "kind": "@foundry" })),
    ]);
    let mut play = left_alone(planets, 8.0);
    assert_eq!((play.planet(1).supplies, play.part::<Foundry>(3).level), (Some(2), 2));
}
