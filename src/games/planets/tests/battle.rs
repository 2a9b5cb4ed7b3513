//! Growth, flight, landings and the end of the game.

use super::*;
use coinop::ecs::{Damage, Id};
use proptest::prelude::*;

#[test]
fn an_owned_planet_gains_one_ship_a_second_and_a_neutral_one_none() {
    let mut play = galaxy(1, Difficulty::Easy, 3);
    play.world.clear::<Rival>();
    let before = play.planets();
    for (wait, gained) in [(239, 0), (1, 1), (ticks(9.0), 10)] {
        play.wait(wait);
        for (planet, was) in play.planets().iter().zip(&before) {
            assert_eq!(planet.ships, was.ships + if was.owner.is_some() { gained } else { 0 });
        }
    }
}

#[test]
fn every_planet_shows_its_ships_and_its_class() {
    let play = galaxy(2, Difficulty::Easy, 3);
    let screen = play.screen(false);
    let badges = screen.sprites("badge");
    for (planet, badge) in play.planets().iter().zip(&badges) {
        let (shown, _) = screen.texts().find(|(_, bounds)| bounds.contains(planet.at)).unwrap();
        assert_eq!(shown, planet.ships.to_string());
        assert_eq!(badge.frame, u32::from(planet.class.kind.0));
    }
    assert_eq!(badges.len(), play.planets().len());
}

#[test]
fn hostile_ships_remove_their_power_and_the_landing_that_empties_a_planet_takes_it() {
    let cases = [
        (FIGHTER, 9, 10, (None, 1)),
        (FIGHTER, 10, 10, (PLAYER, 0)),
        (SCOUT, 13, 10, (PLAYER, 3)),
        (FIGHTER, 1, 0, (PLAYER, 0)),
        (BOMBER, 4, 10, (None, 2)),
        // The fifth bomber's spare power is lost, and the last three add one each.
        (BOMBER, 8, 9, (PLAYER, 3)),
        (BOMBER, 900_001, 1_000_001, (PLAYER, 400_000)),
    ];
    for (class, attackers, defenders, result) in cases {
        let mut play = skirmish();
        play.set_class(HOME, class);
        play.set_ships(HOME, attackers);
        play.set_ships(NEUTRAL, defenders);
        play.tap_at(tenths(10), VOID);
        play.drag_fleet(HOME, NEUTRAL);
        play.land_all();
        assert_eq!(play.garrison(NEUTRAL), result, "{attackers} {class:?} against {defenders}");
    }
}

#[test]
fn a_friendly_ship_adds_exactly_one_whatever_its_power() {
    let mut play = skirmish();
    play.set_class(HOME, BOMBER);
    play.drag_fleet(HOME, COLONY);
    play.land_all();
    assert_eq!(play.garrison(COLONY), (PLAYER, 40));
}

#[test]
fn scouts_are_fast_and_bombers_slow_enough_to_be_answered() {
    let [scout, fighter, bomber] = [SCOUT, FIGHTER, BOMBER].map(|class| {
        let mut play = skirmish();
        play.set_class(HOME, class);
        play.drag_fleet(HOME, ENEMY);
        play.land_all()
    });
    assert!(scout * 3 < fighter * 2 && fighter + ticks(3.0) < bomber, "{scout}, {fighter}, {bomber}");
}

#[test]
fn a_swarm_lifts_off_one_ship_after_another_and_only_those_aloft_are_drawn() {
    let mut play = skirmish();
    play.drag_fleet(HOME, ENEMY);
    let drawn = |play: &Play| play.screen(false).sprites("fighter").len();
    assert_eq!((play.in_flight(), drawn(&play)), (20, 1));
    play.wait(ticks(1.0));
    assert_eq!((play.in_flight(), drawn(&play)), (20, 20));
}

#[test]
fn a_swarm_parts_round_a_planet_in_its_way() {
    for class in [SCOUT, FIGHTER, BOMBER] {
        let row = [(100.0, PLAYER), (220.0, None), (340.0, RIVAL)];
        let mut play = arena(row.map(|(x, owner)| planet(x, 180.0, owner, 100)));
        play.set_class(0, class);
        play.drag_fleet(0, 2);
        let (mut above, mut below) = (false, false);
        while play.in_flight() > 0 {
            play.wait(1);
            for at in play.positions() {
                assert!(play.planet(1).circle().altitude_of(at) > 0.0, "a {class:?} is inside at {at}");
                above |= at.y < 165.0;
                below |= at.y > 195.0;
            }
        }
        assert!(above && below);
        assert_eq!(play.planet(1).ships, 100);
    }
}

#[test]
fn every_fleet_lands_on_the_most_crowded_map_and_nearly_all_on_time() {
    let mut play = on_map(&maps::crowd(100, 1.0), Difficulty::Easy);
    play.world.clear::<Rival>();
    for source in 0..100 {
        play.set_class(source, [SCOUT, FIGHTER, BOMBER][source % 3]);
        play.order(source, (source * 37 + 11) % 100, 50);
    }
    let launched = play.world.count::<Ship>();
    let mut overdue = 0;
    while play.in_flight() > 0 {
        assert!(play.ticks < ticks(60.0));
        play.wait(1);
        overdue += play.world.query::<&Course>().iter().filter(|course| course.deadline == play.now).count();
    }
    assert!(launched > 300 && overdue * 100 <= launched, "{overdue} of {launched} had to fly straight");
    assert_eq!(play.stat("fleets"), 0);
}

#[test]
fn huge_and_countless_fleets_fly_as_a_bounded_number_of_entities() {
    let mut play = skirmish();
    play.set_ships(HOME, 1_000_000);
    play.drag_fleet(HOME, COLONY);
    assert_eq!((play.in_flight(), play.world.count::<Ship>()), (500_000, fleets::MAX_SWARM as usize));
    for _ in 0..500 {
        play.set_ships(HOME, 1_000_000);
        play.order(HOME, COLONY, 50);
    }
    assert_eq!(play.stat("fleets"), i64::from(fleets::MAX_FLEETS));
    assert!(play.world.count::<Ship>() as u32 <= fleets::MAX_ENTITIES + fleets::MAX_FLEETS);
    play.land_all();
    assert_eq!(play.planet(COLONY).ships, 20 + 500_000 * fleets::MAX_FLEETS);
}

#[test]
fn a_side_is_out_only_when_it_has_no_planets_and_no_ships_in_flight() {
    let mut play = arena([
        planet(100.0, 100.0, PLAYER, 5),
        planet(160.0, 100.0, RIVAL, 50),
        planet(600.0, 300.0, None, 99),
    ]);
    play.drag_fleet(0, 2);
    play.order(1, 0, 50);
    play.until(ticks(5.0), Input::default(), |play| play.planet(0).owner == RIVAL);
    play.wait(ticks(3.0));
    assert_eq!((play.outcome(), play.stat("players")), (Outcome::Playing, 2));
    play.land_all();
    assert_eq!((play.outcome(), play.stat("players")), (Outcome::Lost, 1));
}

#[test]
fn the_last_side_in_wins_whatever_neutrals_are_left() {
    let sides = [(100.0, PLAYER, 80), (200.0, RIVAL, 5), (300.0, Some(Side(2)), 5), (400.0, None, 5)];
    let mut play = arena(sides.map(|(x, owner, ships)| planet(x, 100.0, owner, ships)));
    for (target, outcome, players) in [(1, Outcome::Playing, 2), (2, Outcome::Won, 1)] {
        play.drag_fleet(0, target);
        play.until(ticks(20.0), Input::default(), |play| play.planet(target).owner == PLAYER);
        assert_eq!((play.outcome(), play.stat("players")), (outcome, players));
    }
}

#[test]
fn a_quicker_win_against_more_and_harder_rivals_scores_more() {
    let score = |difficulty, rivals, seconds| {
        let mut play = galaxy(1, difficulty, rivals);
        play.now = ticks(seconds);
        let home = play.standings.home;
        for target in 0..=rivals as usize {
            play.set_ships(home, 100_000);
            play.order(home, target, 100);
        }
        play.set_ships(home, 100_000);
        // Nothing can be sent away, so each rival falls with its home.
        for place in (0..play.planets().len()).filter(|&place| place != home) {
            play.set_ships(place, 0);
            play.part::<Growth>(place).rate = 0;
        }
        play.wait(ticks(40.0));
        assert_eq!(play.outcome(), Outcome::Won);
        play.score()
    };
    let usual = score(Difficulty::Medium, 1, 60.0);
    assert!(score(Difficulty::Medium, 1, 120.0) < usual && score(Difficulty::Easy, 1, 60.0) < usual);
    assert!(score(Difficulty::Hard, 1, 60.0) > usual && score(Difficulty::Medium, 2, 60.0) > usual);
}

#[test]
fn a_loaded_game_has_every_ship_and_plan_and_goes_on_as_the_saved_one_does() {
    let mut play = galaxy(3, Difficulty::Hard, 3);
    play.play_bot(ticks(4.0));
    assert!(play.stat("fleets") > 3);
    let mut loaded = galaxy(4, Difficulty::Easy, 1);
    loaded.game = serde_json::from_str(&serde_json::to_string(&play.game).unwrap()).unwrap();
    assert_eq!(loaded.positions(), play.positions());
    let [first, second] = [play, loaded].map(|mut play| {
        play.run(ticks(30.0), Input::default());
        serde_json::to_string(&play.game).unwrap()
    });
    assert_eq!(first, second);
}

proptest! {
    #![proptest_config(seeded(coinop::testing::seeds(4, 24).end as u32))]

    /// Keeps its own books, one landing at a time, and compares them with every planet after every tick.
    #[test]
    fn every_change_in_the_number_of_ships_is_growth_or_a_fight(seed: u64, rivals in 1..=3_u32) {
        let mut play = galaxy(seed, Difficulty::Hard, rivals);
        let mut memory = bot::Memory::default();
        let sky = |play: &Play| -> Vec<(Id, Ship, Side, Course, Damage)> {
            type Parts<'a> = (&'a Id, &'a Ship, &'a Side, &'a Course, &'a Damage);
            let copy = |(&id, &ship, &side, &course, &damage): Parts| (id, ship, side, course, damage);
            let parts = |id| play.world.with::<Parts, _>(id, copy);
            play.world.members::<Ship>().iter().filter_map(|&id| parts(id)).collect()
        };
        while play.ticks < ticks(25.0) && play.outcome() == Outcome::Playing {
            let (before, launched) = (sky(&play), play.standings.launched);
            let mut books: Vec<_> = play.planets().iter().map(|planet| {
                let grows = planet.owner.is_some() && planet.growth.progress + 1 == TICKS_PER_SECOND;
                (planet.owner, planet.ships + u32::from(grows))
            }).collect();
            play.step(play.bot(&mut memory));
            let after = sky(&play);
            let fresh = after.iter().filter(|(_, ship, ..)| ship.fleet > launched);
            for (_, ship, sender, ..) in fresh {
                let pads = play.cues.iter().filter_map(|cue| match cue {
                    Cue::Launched { at, side, .. } if side == sender => board::planet_at(&play.world, *at),
                    _ => None,
                });
                books[pads.last().unwrap()].1 -= ship.count;
            }
            let landed = before.iter().filter(|(id, ..)| after.iter().all(|(other, ..)| other != id));
            for &(_, ship, side, course, Damage(power)) in landed {
                for _ in 0..ship.count {
                    let (owner, ships) = books[course.target];
                    books[course.target] = match ships.saturating_sub(power.0) {
                        _ if owner == Some(side) => (owner, ships + 1),
                        0 => (Some(side), 0),
                        left => (owner, left),
                    };
                }
            }
            let garrisons: Vec<_> = play.planets().iter().map(|planet| (planet.owner, planet.ships)).collect();
            prop_assert_eq!(garrisons, books);
            let listed: u32 = play.chart(|planets| {
                planets.iter().flat_map(|planet| planet.inbound).map(|fleet| fleet.ships).sum()
            });
            prop_assert_eq!(listed, play.in_flight());
            play.cues.clear();
        }
    }
}
