//! Selecting, sending, and what the screen says about it.

use super::*;
use crate::games::planets::cues::Refusal;
use crate::sim::Rect;

fn refusal(rig: &Rig<Planets>) -> Option<Refusal> {
    rig.cues.iter().rev().find_map(|cue| if let Cue::Refused { why, .. } = cue { Some(*why) } else { None })
}

#[test]
fn percentage_players_and_fleets_stand_at_the_top_left_in_that_order() {
    let mut rig = skirmish();
    (0..3).for_each(|_| rig.drag_fleet(HOME, ENEMY));
    let screen = rig.screen(false);
    let captions = screen.0.captions.as_deref().unwrap();
    let mut corner: Vec<_> =
        captions.iter().filter(|caption| caption.bounds.overlaps(Rect::new(0.0, 0.0, 100.0, 40.0))).collect();
    corner.sort_by_key(|caption| (caption.bounds.min.y as i32, caption.bounds.min.x as i32));
    let words: Vec<&str> = corner.iter().map(|caption| &*caption.words).collect();
    assert_eq!(words, ["Send", "50%", "Players", "2", "Fleets", "3"]);
}

#[test]
fn the_percentage_starts_at_50_and_steps_by_5_from_5_to_100() {
    let mut rig = skirmish();
    let mut steps = |action, count| -> Vec<u32> {
        let step = |_| {
            rig.tap_at(action, VOID);
            rig.percent
        };
        (0..count).map(step).collect()
    };
    assert_eq!(steps(MORE, 11), [55, 60, 65, 70, 75, 80, 85, 90, 95, 100, 100]);
    assert_eq!(steps(LESS, 20)[16..], [15, 10, 5, 5]);
    rig.run(100, Input::default().hold(MORE));
    assert_eq!(rig.percent, 5, "holding the key is no tap");
}

#[test]
fn lone_taps_of_shift_and_alt_the_wheel_and_the_digits_set_the_percentage() {
    let control =
        |key| Planets::INFO.controls.iter().find(|control| control.triggers.contains(&key)).unwrap();
    assert!(control("Shift").lone_tap && control("Alt").lone_tap);
    let keys = [("Shift", 55), ("Equal", 55), ("WheelUp", 55), ("Alt", 45), ("Minus", 45), ("WheelDown", 45)];
    for (key, percent) in keys.into_iter().chain([("Digit1", 10), ("Digit7", 70), ("Digit0", 100)]) {
        let mut rig = skirmish();
        rig.tap_at(control(key).action, VOID);
        assert_eq!(rig.percent, percent, "{key}");
    }
}

#[test]
fn a_click_selects_an_own_planet_and_thickens_its_outline() {
    let mut rig = skirmish();
    assert!(rig.screen(false).sprites("thick-outline").is_empty());
    for place in [COLONY, HOME] {
        rig.tap(Action::CLICK, place);
        let outlines = rig.screen(false).sprites("thick-outline");
        assert_eq!((rig.selected(), outlines.len()), (vec![place], 1));
        assert_eq!(Vec2::from(outlines[0].centre), rig.planets[place].at);
    }
    rig.tap(Action::CLICK, ENEMY);
    assert_eq!((rig.selected(), refusal(&rig)), (vec![HOME], Some(Refusal::NotYours)));
    rig.tap_at(Action::CLICK, VOID);
    assert_eq!((rig.selected(), rig.in_flight()), (vec![], 0));
}

#[test]
fn a_drag_sends_the_percentage_rounded_down_but_at_least_one() {
    for (ships, count, sent) in [(40, 5, 20), (19, 5, 9), (9, 1, 1), (1, 5, 1), (7, 10, 7), (0, 10, 0)] {
        let mut rig = skirmish();
        rig.planets[HOME].ships = ships;
        rig.tap_at(tenths(count), VOID);
        rig.drag_fleet(HOME, ENEMY);
        assert_eq!((rig.in_flight(), rig.planets[HOME].ships), (sent, ships - sent));
        assert_eq!(refusal(&rig), (sent == 0).then_some(Refusal::NoShips));
    }
}

#[test]
fn a_line_follows_the_drag_and_says_how_many_ships_will_go() {
    let mut rig = skirmish();
    rig.pull(rig.planets[HOME].at, VOID);
    let arrows = rig.screen(false).sprites("arrow");
    assert!(arrows.len() == 1 && VOID.distance(arrows[0].centre.into()) < 4.0);
    assert_eq!(hud::note(&rig, VOID, &mut [0; 96]), Some("Send 20"));
    rig.planets[HOME].class = Class::Bomber;
    assert_eq!(hud::note(&rig, rig.planets[ENEMY].at, &mut [0; 96]), Some("Send 20 · power 40"));
    assert_eq!(hud::note(&rig, rig.planets[COLONY].at, &mut [0; 96]), Some("Send 20"));
}

#[test]
fn a_drag_that_ends_over_nothing_or_starts_on_a_foreign_planet_sends_nothing() {
    let mut rig = skirmish();
    rig.drag_between(rig.planets[HOME].at, VOID);
    rig.drag_fleet(ENEMY, NEUTRAL);
    rig.drag_fleet(NEUTRAL, HOME);
    assert_eq!((rig.in_flight(), rig.drag), (0, None));
}

#[test]
fn cancelling_or_an_interruption_drops_a_drag_without_sending() {
    for action in [Action::CANCEL, SEND_OR_CANCEL, Action::INTERRUPT] {
        let mut rig = skirmish();
        rig.pull(rig.planets[HOME].at, rig.planets[ENEMY].at);
        rig.tap(action, ENEMY);
        assert_eq!((rig.in_flight(), rig.drag), (0, None), "{action:?}");
    }
}

#[test]
fn ctrl_click_and_a_right_click_send_from_the_selection() {
    for action in [SEND, SEND_OR_CANCEL] {
        let mut rig = skirmish();
        rig.tap(action, COLONY);
        assert_eq!((rig.in_flight(), refusal(&rig)), (0, Some(Refusal::NoSelection)));
        rig.tap(Action::CLICK, HOME);
        rig.tap(action, COLONY);
        rig.land_all();
        assert_eq!([HOME, COLONY].map(|place| rig.planets[place].ships), [20, 40]);
        assert_eq!(rig.selected(), [HOME]);
    }
}

#[test]
fn escape_never_sends_and_a_right_click_on_nothing_cancels() {
    for (action, at) in [(Action::CANCEL, skirmish().planets[ENEMY].at), (SEND_OR_CANCEL, VOID)] {
        let mut rig = skirmish();
        rig.tap(Action::CLICK, HOME);
        assert!(rig.can_cancel());
        rig.tap_at(action, at);
        assert!(rig.in_flight() == 0 && rig.selected().is_empty() && !rig.can_cancel());
    }
}

#[test]
fn a_box_selects_several_own_planets_and_they_all_send() {
    let mut rig = skirmish();
    rig.drag_between(vec2(300.0, 260.0), vec2(40.0, 60.0));
    assert_eq!(rig.selected(), [HOME, COLONY]);
    rig.drag_fleet(COLONY, ENEMY);
    assert_eq!((rig.in_flight(), rig.stat("fleets")), (30, 2));
    rig.tap(Action::CLICK, COLONY);
    assert_eq!(rig.selected(), [COLONY], "a plain click narrows the selection");
}

#[test]
fn select_all_gathers_every_other_planet_on_one() {
    let mut rig = skirmish();
    rig.tap_at(SELECT_ALL, VOID);
    rig.tap(SEND, HOME);
    rig.land_all();
    assert_eq!([HOME, COLONY].map(|place| rig.planets[place].ships), [50, 10]);
}

#[test]
fn a_planet_that_falls_leaves_the_selection_and_ends_its_drag() {
    let mut rig = skirmish();
    rig.order(ENEMY, COLONY, 100);
    rig.pull(rig.planets[COLONY].at, rig.planets[NEUTRAL].at);
    assert_eq!(rig.screen(false).sprites("alert").len(), 1);
    let holding = Input::default().at(rig.planets[NEUTRAL].at).hold(Action::CLICK);
    rig.until(ticks(20.0), holding, |rig| rig.in_flight() == 0);
    rig.wait(2);
    assert_eq!((rig.garrison(COLONY), rig.selected(), rig.in_flight()), ((RIVAL, 10), vec![], 0));
}
