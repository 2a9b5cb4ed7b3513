//! Supply routes.

use super::*;

const REAR: usize = 0;
const MIDDLE: usize = 1;
const FRONT: usize = 2;

fn line() -> Play {
    let planets = [(60, 0, 45), (160, 0, 5), (260, 0, 0), (580, 1, 500)];
    barren(json!({ "planets": planets.map(|(x, side, ships)| plot(x, 100, Some(side), ships, Value::Null)) }))
}

fn route(play: &mut Play, source: usize, target: usize) {
    play.tap(Action::CLICK, source);
    play.tap(ROUTE, target);
}

fn routes(play: &Play) -> [Option<usize>; 3] {
    [REAR, MIDDLE, FRONT].map(|place| play.planet(place).supplies)
}

#[test]
fn a_route_keeps_sending_all_but_a_guard_and_routes_chain() {
    let mut play = line();
    route(&mut play, REAR, MIDDLE);
    route(&mut play, MIDDLE, FRONT);
    assert!(!play.screen(false).sprites("chevron").is_empty());
    for (built, front) in [(0, 40), (12, 52)] {
        play.part::<Garrison>(REAR).ships += built;
        play.wait(ticks(20.0));
        assert_eq!([REAR, MIDDLE, FRONT].map(|place| play.planet(place).ships), [5, 5, front]);
    }
}

#[test]
fn a_selection_or_a_drag_sets_routes_and_the_same_key_ends_them() {
    let mut play = line();
    play.tap(ROUTE, FRONT);
    assert_eq!(refusal(&play), Some(Refusal::NoRoute));
    play.tap_at(SELECT_ALL, VOID);
    play.tap(ROUTE, FRONT);
    assert_eq!(routes(&play), [Some(FRONT), Some(FRONT), None]);
    route(&mut play, REAR, REAR);
    assert_eq!(routes(&play), [None, Some(FRONT), None]);

    play.pull(play.planet(FRONT).at, play.planet(MIDDLE).at);
    let sent = play.standings.launched;
    play.tap(ROUTE, MIDDLE);
    assert_eq!(
        (routes(&play), play.standings.launched),
        ([None, None, Some(MIDDLE)], sent),
        "it turns round"
    );
    play.tap_at(ROUTE, VOID);
    assert_eq!(routes(&play), [None; 3]);
}

#[test]
fn a_route_ends_when_its_planet_falls_and_classic_has_none() {
    let mut play = line();
    route(&mut play, FRONT, MIDDLE);
    play.order(3, FRONT, 10);
    play.land_all();
    assert_eq!((play.garrison(FRONT), routes(&play)), ((RIVAL, 49), [None; 3]));

    let mut play = skirmish();
    route(&mut play, HOME, COLONY);
    assert_eq!(play.stat("routes"), 0);
}
