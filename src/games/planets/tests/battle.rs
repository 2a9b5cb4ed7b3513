//! Growth, flight, landings and the end of the game.

use super::*;
use crate::suite::seeded;
use proptest::prelude::*;

#[test]
fn an_owned_planet_gains_one_ship_a_second_and_a_neutral_one_none() {
    let mut rig = galaxy(1, Difficulty::Easy, 3);
    rig.rivals.clear();
    let before = rig.planets.clone();
    for (wait, gained) in [(239, 0), (1, 1), (ticks(9.0), 10)] {
        rig.wait(wait);
        for (planet, was) in rig.planets.iter().zip(&before) {
            assert_eq!(planet.ships, was.ships + if was.owner.is_some() { gained } else { 0 });
        }
    }
}

#[test]
fn every_planet_shows_its_ships_and_its_class() {
    let rig = galaxy(2, Difficulty::Easy, 3);
    let mut screen = rig.screen(false);
    let badges = screen.sprites("badge");
    for (planet, badge) in rig.planets.iter().zip(&badges) {
        let shown = screen.0.captions.iter().flatten().find(|caption| caption.bounds.contains(planet.at));
        assert_eq!(shown.unwrap().words, planet.ships.to_string());
        assert_eq!(badge.cell % 2048, screen.0.cell("badge", planet.class as u32).index);
    }
    assert_eq!(badges.len(), rig.planets.len());
}

#[test]
fn hostile_ships_remove_their_power_and_the_landing_that_empties_a_planet_takes_it() {
    let cases = [
        (Class::Fighter, 9, 10, (None, 1)),
        (Class::Fighter, 10, 10, (PLAYER, 0)),
        (Class::Scout, 13, 10, (PLAYER, 3)),
        (Class::Fighter, 1, 0, (PLAYER, 0)),
        (Class::Bomber, 4, 10, (None, 2)),
        // The fifth bomber's spare power is lost, and the last three add one each.
        (Class::Bomber, 8, 9, (PLAYER, 3)),
        (Class::Bomber, 900_001, 1_000_001, (PLAYER, 400_000)),
    ];
    for (class, attackers, defenders, result) in cases {
        let mut rig = skirmish();
        (rig.planets[HOME].class, rig.planets[HOME].ships) = (class, attackers);
        rig.planets[NEUTRAL].ships = defenders;
        rig.tap_at(tenths(10), VOID);
        rig.drag_fleet(HOME, NEUTRAL);
        rig.land_all();
        assert_eq!(rig.garrison(NEUTRAL), result, "{attackers} {class:?} against {defenders}");
    }
}

#[test]
fn a_friendly_ship_adds_exactly_one_whatever_its_power() {
    let mut rig = skirmish();
    rig.planets[HOME].class = Class::Bomber;
    rig.drag_fleet(HOME, COLONY);
    rig.land_all();
    assert_eq!(rig.garrison(COLONY), (PLAYER, 40));
}

#[test]
fn scouts_are_fast_and_bombers_slow_enough_to_be_answered() {
    let [scout, fighter, bomber] = [Class::Scout, Class::Fighter, Class::Bomber].map(|class| {
        let mut rig = skirmish();
        rig.planets[HOME].class = class;
        rig.drag_fleet(HOME, ENEMY);
        rig.land_all()
    });
    assert!(scout * 3 < fighter * 2 && fighter + ticks(3.0) < bomber, "{scout}, {fighter}, {bomber}");
}

#[test]
fn a_swarm_parts_round_a_planet_in_its_way() {
    for class in [Class::Scout, Class::Fighter, Class::Bomber] {
        let row = [(100.0, PLAYER), (220.0, None), (340.0, RIVAL)];
        let mut rig = stage(row.map(|(x, owner)| Planet { class, ..planet(x, 180.0, owner, 100) }));
        rig.drag_fleet(0, 2);
        let (mut above, mut below) = (false, false);
        while rig.in_flight() > 0 {
            rig.wait(1);
            for at in rig.positions() {
                assert!(rig.planets[1].altitude_of(at) > 0.0, "a {class:?} is inside at {at}");
                above |= at.y < 165.0;
                below |= at.y > 195.0;
            }
        }
        assert!(above && below);
        assert_eq!(rig.planets[1].ships, 100);
    }
}

#[test]
fn every_fleet_lands_on_the_most_crowded_map_and_nearly_all_on_time() {
    let mut rig = on_map(&maps::crowd(100, 1.0), Difficulty::Easy);
    rig.rivals.clear();
    for source in 0..100 {
        rig.planets[source].class = [Class::Scout, Class::Fighter, Class::Bomber][source % 3];
        rig.order(source, (source * 37 + 11) % 100, 50);
    }
    let launched = rig.world.count::<Ship>();
    let mut overdue = 0;
    while rig.in_flight() > 0 {
        assert!(rig.ticks < ticks(60.0));
        rig.wait(1);
        overdue += rig.world.query::<&Ship>().iter().filter(|ship| ship.deadline == rig.now).count();
    }
    assert!(launched > 300 && overdue * 100 <= launched, "{overdue} of {launched} had to fly straight");
    assert_eq!(rig.stat("fleets"), 0);
}

#[test]
fn huge_and_countless_fleets_fly_as_a_bounded_number_of_entities() {
    let mut rig = skirmish();
    rig.planets[HOME].ships = 1_000_000;
    rig.drag_fleet(HOME, COLONY);
    assert_eq!((rig.in_flight(), rig.world.count::<Ship>()), (500_000, fleets::MAX_SWARM as usize));
    for _ in 0..500 {
        rig.planets[HOME].ships = 1_000_000;
        rig.order(HOME, COLONY, 50);
    }
    assert_eq!(rig.stat("fleets"), i64::from(fleets::MAX_FLEETS));
    assert!(rig.world.count::<Ship>() as u32 <= fleets::MAX_ENTITIES + fleets::MAX_FLEETS);
    rig.land_all();
    assert_eq!(rig.planets[COLONY].ships, 20 + 500_000 * fleets::MAX_FLEETS);
}

#[test]
fn a_side_is_out_only_when_it_has_no_planets_and_no_ships_in_flight() {
    let mut rig = stage([
        planet(100.0, 100.0, PLAYER, 5),
        planet(160.0, 100.0, RIVAL, 50),
        planet(600.0, 300.0, None, 99),
    ]);
    rig.drag_fleet(0, 2);
    rig.order(1, 0, 50);
    rig.until(ticks(5.0), Input::default(), |rig| rig.planets[0].owner == RIVAL);
    rig.wait(ticks(3.0));
    assert_eq!((rig.outcome(), rig.stat("players")), (Outcome::Playing, 2));
    rig.land_all();
    assert_eq!((rig.outcome(), rig.stat("players")), (Outcome::Lost, 1));
}

#[test]
fn the_last_side_in_wins_whatever_neutrals_are_left() {
    let sides = [(100.0, PLAYER, 80), (200.0, RIVAL, 5), (300.0, Some(Side(2)), 5), (400.0, None, 5)];
    let mut rig = stage(sides.map(|(x, owner, ships)| planet(x, 100.0, owner, ships)));
    for (target, outcome, players) in [(1, Outcome::Playing, 2), (2, Outcome::Won, 1)] {
        rig.drag_fleet(0, target);
        rig.until(ticks(20.0), Input::default(), |rig| rig.planets[target].owner == PLAYER);
        assert_eq!((rig.outcome(), rig.stat("players")), (outcome, players));
    }
}

#[test]
fn a_quicker_win_against_more_and_harder_rivals_scores_more() {
    let score = |difficulty, rivals, seconds| {
        let mut rig = galaxy(1, difficulty, rivals);
        rig.now = ticks(seconds);
        let home = rig.standings.home;
        for target in 0..=rivals as usize {
            rig.planets[home].ships = 100_000;
            rig.order(home, target, 100);
        }
        rig.planets[home].ships = 100_000;
        // Nothing can be sent away, so each rival falls with its home.
        for planet in rig.planets.iter_mut().filter(|planet| planet.owner != PLAYER) {
            (planet.ships, planet.growth) = (0, 0);
        }
        rig.wait(ticks(30.0));
        assert_eq!(rig.outcome(), Outcome::Won);
        rig.score()
    };
    let usual = score(Difficulty::Medium, 1, 60.0);
    assert!(score(Difficulty::Medium, 1, 120.0) < usual && score(Difficulty::Easy, 1, 60.0) < usual);
    assert!(score(Difficulty::Hard, 1, 60.0) > usual && score(Difficulty::Medium, 2, 60.0) > usual);
}

#[test]
fn a_loaded_game_has_every_ship_and_plan_and_goes_on_as_the_saved_one_does() {
    let mut rig = galaxy(3, Difficulty::Hard, 3);
    rig.play_bot(ticks(4.0));
    assert!(rig.stat("fleets") > 3);
    let mut loaded = galaxy(4, Difficulty::Easy, 1);
    loaded.game = serde_json::from_str(&serde_json::to_string(&rig.game).unwrap()).unwrap();
    assert_eq!(loaded.positions(), rig.positions());
    let [first, second] = [rig, loaded].map(|mut rig| {
        rig.run(ticks(30.0), Input::default());
        serde_json::to_string(&rig.game).unwrap()
    });
    assert_eq!(first, second);
}

proptest! {
    #![proptest_config(seeded(24))]

    /// Keeps its own books, one landing at a time, and compares them with every planet after every tick.
    #[test]
    fn every_change_in_the_number_of_ships_is_growth_or_a_fight(seed: u64, rivals in 1..=3_u32) {
        let mut rig = galaxy(seed, Difficulty::Hard, rivals);
        let mut memory = bot::Memory::default();
        let sky = |rig: &Rig<Planets>| -> Vec<(crate::sim::Id, Ship)> {
            rig.world.query::<(&crate::sim::Id, &Ship)>().iter().map(|(id, ship)| (*id, *ship)).collect()
        };
        while rig.ticks < ticks(25.0) && rig.outcome() == Outcome::Playing {
            let (before, launched) = (sky(&rig), rig.launched);
            let mut books: Vec<_> = rig.planets.iter().map(|planet| {
                let grows = planet.owner.is_some() && planet.progress + 1 == TICKS_PER_SECOND;
                (planet.owner, planet.ships + u32::from(grows))
            }).collect();
            rig.step(rig.bot(&mut memory));
            let after = sky(&rig);
            let fresh = after.iter().filter(|(_, ship)| ship.fleet > launched);
            for (_, ship) in fresh {
                let pads = rig.cues.iter().filter_map(|cue| match cue {
                    Cue::Launched { at, side, .. } if *side == ship.side => rig.planet_at(*at),
                    _ => None,
                });
                books[pads.last().unwrap()].1 -= ship.count;
            }
            for (_, ship) in before.iter().filter(|(id, _)| after.iter().all(|(other, _)| other != id)) {
                for _ in 0..ship.count {
                    let (owner, ships) = books[ship.target];
                    books[ship.target] = match ships.saturating_sub(ship.class.power()) {
                        _ if owner == Some(ship.side) => (owner, ships + 1),
                        0 => (Some(ship.side), 0),
                        left => (owner, left),
                    };
                }
            }
            prop_assert_eq!((0..books.len()).map(|place| rig.garrison(place)).collect::<Vec<_>>(), books);
            let listed: u32 = rig.planets.iter().flat_map(|planet| &planet.inbound).map(|fleet| fleet.ships).sum();
            prop_assert_eq!(listed, rig.in_flight());
            rig.cues.clear();
        }
    }
}
