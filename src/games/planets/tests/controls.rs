//! Selecting, sending, and what the screen says about it.

use super::super::mind::forecast::Forecast;
use super::*;
use coinop::Rect;

#[test]
fn percentage_players_and_fleets_stand_at_the_top_left_in_that_order() {
    let mut play = skirmish();
    (0..3).for_each(|_| play.drag_fleet(HOME, ENEMY));
    let screen = play.screen(false);
    let mut corner: Vec<_> =
        screen.texts().filter(|(_, bounds)| bounds.overlaps(Rect::new(0.0, 0.0, 100.0, 40.0))).collect();
    corner.sort_by_key(|(_, bounds)| (bounds.min.y as i32, bounds.min.x as i32));
    let words: Vec<&str> = corner.iter().map(|&(words, _)| words).collect();
    assert_eq!(words, ["Send", "50%", "Players", "2", "Fleets", "3"]);
}

#[test]
fn the_percentage_starts_at_50_and_steps_by_5_from_5_to_100() {
    let mut play = skirmish();
    let mut steps = |action, count| -> Vec<u32> {
        let step = |_| {
            play.tap_at(action, VOID);
            play.cursor().percent
        };
        (0..count).map(step).collect()
    };
    assert_eq!(steps(MORE, 11), [55, 60, 65, 70, 75, 80, 85, 90, 95, 100, 100]);
    assert_eq!(steps(LESS, 20)[16..], [15, 10, 5, 5]);
    play.run(100, Input::default().hold(MORE));
    assert_eq!(play.cursor().percent, 5, "holding the key is no tap");
}

#[test]
fn lone_taps_of_shift_and_alt_the_wheel_and_the_digits_set_the_percentage() {
    let control =
        |key| Planets::INFO.controls.iter().find(|control| control.triggers().contains(&key)).unwrap();
    assert!(control("Shift").is_lone_tap() && control("Alt").is_lone_tap());
    let keys = [("Shift", 55), ("Equal", 55), ("WheelUp", 55), ("Alt", 45), ("Minus", 45), ("WheelDown", 45)];
    for (key, percent) in keys.into_iter().chain([("Digit1", 10), ("Digit7", 70), ("Digit0", 100)]) {
        let mut play = skirmish();
        play.tap_at(control(key).action(), VOID);
        assert_eq!(play.cursor().percent, percent, "{key}");
    }
}

#[test]
fn a_click_selects_an_own_planet_and_thickens_its_outline() {
    let mut play = skirmish();
    assert!(play.screen(false).sprites("thick-outline").is_empty());
    for place in [COLONY, HOME] {
        play.tap(Action::CLICK, place);
        let outlines = play.screen(false).sprites("thick-outline");
        assert_eq!((play.selected(), outlines.len()), (vec![place], 1));
        assert_eq!(outlines[0].centre, play.planet(place).at);
    }
    play.tap_at(Action::CLICK, VOID);
    play.tap(Action::CLICK, ENEMY);
    assert_eq!((play.selected(), play.in_flight(), refusal(&play)), (vec![], 0, Some(Refusal::NotYours)));
}

#[test]
fn a_plain_click_on_anyone_elses_planet_sends_from_the_selection_unless_the_tuning_is_older() {
    for (click_sends, target, sent) in
        [(true, ENEMY, 30), (true, NEUTRAL, 30), (true, COLONY, 0), (false, ENEMY, 0)]
    {
        let mut play = skirmish();
        play.tuning.click_sends = click_sends;
        play.tap_at(SELECT_ALL, VOID);
        play.tap(Action::CLICK, target);
        assert_eq!((play.in_flight(), play.selected().contains(&COLONY)), (sent, true));
    }
}

#[test]
fn a_drag_sends_the_percentage_rounded_down_but_at_least_one() {
    for (ships, count, sent) in [(40, 5, 20), (19, 5, 9), (9, 1, 1), (1, 5, 1), (7, 10, 7), (0, 10, 0)] {
        let mut play = skirmish();
        play.set_ships(HOME, ships);
        play.tap_at(tenths(count), VOID);
        play.drag_fleet(HOME, ENEMY);
        assert_eq!((play.in_flight(), play.planet(HOME).ships), (sent, ships - sent));
        assert_eq!(refusal(&play), (sent == 0).then_some(Refusal::NoShips));
    }
}

#[test]
fn a_line_follows_the_drag_and_says_how_many_ships_will_go_and_how_long_they_will_take() {
    let mut play = skirmish();
    play.pull(play.planet(HOME).at, VOID);
    let arrows = play.screen(false).sprites("arrow");
    assert!(arrows.len() == 1 && VOID.distance(arrows[0].centre) < 4.0);
    assert_eq!(note(&play, VOID).as_deref(), Some("Send 20"));
    play.set_class(HOME, BOMBER);
    assert_eq!(note(&play, play.planet(ENEMY).at).as_deref(), Some("Send 20 · power 40 · 15 s"));
    assert_eq!(note(&play, play.planet(COLONY).at).as_deref(), Some("Send 20 · 3 s"));
    play.step(Input::default().at(play.planet(ENEMY).at));
    assert!(play.land_all().abs_diff(ticks(15.0)) < ticks(1.0));
}

#[test]
fn a_drag_that_ends_over_nothing_or_starts_on_a_foreign_planet_sends_nothing() {
    let mut play = skirmish();
    play.drag_between(play.planet(HOME).at, VOID);
    play.drag_fleet(ENEMY, NEUTRAL);
    play.drag_fleet(NEUTRAL, HOME);
    assert_eq!((play.in_flight(), play.cursor().drag), (0, None));
}

#[test]
fn cancelling_or_an_interruption_drops_a_drag_without_sending() {
    for action in [Action::CANCEL, SEND_OR_CANCEL, Action::INTERRUPT] {
        let mut play = skirmish();
        play.pull(play.planet(HOME).at, play.planet(ENEMY).at);
        play.tap(action, ENEMY);
        assert_eq!((play.in_flight(), play.cursor().drag), (0, None), "{action:?}");
    }
}

#[test]
fn ctrl_click_and_a_right_click_send_from_the_selection() {
    for action in [SEND, SEND_OR_CANCEL] {
        let mut play = skirmish();
        play.tap(action, COLONY);
        assert_eq!((play.in_flight(), refusal(&play)), (0, Some(Refusal::NoSelection)));
        play.tap(Action::CLICK, HOME);
        play.tap(action, COLONY);
        play.land_all();
        assert_eq!([HOME, COLONY].map(|place| play.planet(place).ships), [20, 40]);
        assert_eq!(play.selected(), [HOME]);
    }
}

#[test]
fn escape_never_sends_and_a_right_click_on_nothing_cancels() {
    for (action, at) in [(Action::CANCEL, skirmish().planet(ENEMY).at), (SEND_OR_CANCEL, VOID)] {
        let mut play = skirmish();
        play.tap(Action::CLICK, HOME);
        assert!(play.can_cancel());
        play.tap_at(action, at);
        assert!(play.in_flight() == 0 && play.selected().is_empty() && !play.can_cancel());
    }
}

#[test]
fn a_box_selects_several_own_planets_and_they_all_send() {
    let mut play = skirmish();
    play.drag_between(vec2(300.0, 260.0), vec2(40.0, 60.0));
    assert_eq!(play.selected(), [HOME, COLONY]);
    play.drag_fleet(COLONY, ENEMY);
    assert_eq!((play.in_flight(), play.stat("fleets")), (30, 2));
    play.tap(Action::CLICK, COLONY);
    assert_eq!(play.selected(), [COLONY], "a plain click narrows the selection");
}

#[test]
fn select_all_gathers_every_other_planet_on_one() {
    let mut play = skirmish();
    play.tap_at(SELECT_ALL, VOID);
    play.tap(SEND, HOME);
    play.land_all();
    assert_eq!([HOME, COLONY].map(|place| play.planet(place).ships), [50, 10]);
}

#[test]
fn a_planet_that_falls_leaves_the_selection_and_ends_its_drag() {
    let mut play = skirmish();
    play.order(ENEMY, COLONY, 100);
    play.pull(play.planet(COLONY).at, play.planet(NEUTRAL).at);
    assert_eq!(play.screen(false).sprites("alert").len(), 1);
    let forecast =
        Forecast { side: Side::PLAYER, teams: play.standings.teams, now: play.now, foresight: true };
    assert_eq!(play.chart(|planets| forecast.shortfall(&planets[COLONY])), Some(11));
    let holding = Input::default().at(play.planet(NEUTRAL).at).hold(Action::CLICK);
    play.until(ticks(20.0), holding, |play| play.in_flight() == 0);
    play.wait(2);
    assert_eq!((play.garrison(COLONY), play.selected(), play.in_flight()), ((RIVAL, 10), vec![], 0));
}
