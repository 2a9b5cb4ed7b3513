//! Galaxies made from the seed.

use super::super::layout::GAP;
use super::super::trio::SECLUSION;
use super::*;
use coinop::testing::Drawn;

/// Every planet as one side finds it from its home: class, ships and distance, in order.
fn prospects(play: &Play, side: Side) -> Vec<(Kind, u32, f32)> {
    let home = play.planets().into_iter().find(|planet| planet.owner == Some(side)).unwrap();
    let mut seen: Vec<_> = play
        .planets()
        .iter()
        .map(|planet| (planet.class.kind, planet.ships, planet.at.distance(home.at)))
        .collect();
    seen.sort_by(|a, b| a.partial_cmp(b).unwrap());
    seen
}

#[test]
fn a_galaxy_has_no_overlaps_and_an_equally_good_start_of_one_class_for_each_side() {
    for (seed, rivals) in (0..300).zip([1, 2, 3].into_iter().cycle()) {
        let play = galaxy(seed, Difficulty::Medium, rivals);
        assert!(play.tightest_gap() >= GAP && play.planets().len() >= 15, "seed {seed}");
        assert!(play.planets().iter().all(|planet| FIELD.contains(planet.at)), "seed {seed}");
        let homes: Vec<_> = play.planets().into_iter().filter(|planet| planet.owner.is_some()).collect();
        assert_eq!((homes.len() as u32, play.stat("players") as u32), (rivals + 1, rivals + 1));
        assert!(homes.iter().all(|home| (home.class, home.ships) == (homes[0].class, homes[0].ships)));
        for side in play.standings.sides_in().filter(|_| rivals != 2) {
            for (ours, theirs) in prospects(&play, Side::PLAYER).into_iter().zip(prospects(&play, side)) {
                // Places are rounded to whole units.
                assert!(
                    (ours.0, ours.1) == (theirs.0, theirs.1) && (ours.2 - theirs.2).abs() < 2.5,
                    "seed {seed}"
                );
            }
        }
    }
}

#[test]
fn a_galaxy_for_three_fills_the_screen_and_gives_each_side_the_same_planets_as_far_off_and_as_safe() {
    for seed in 0..100 {
        let planets = galaxy(seed, Difficulty::Medium, 2).planets();
        let places = planets.iter().map(|planet| planet.at);
        let span = places.clone().fold(Vec2::MIN, Vec2::max) - places.fold(Vec2::MAX, Vec2::min);
        assert!(span.cmpge(FIELD.size() * 0.75).all() && planets.len() >= 19, "seed {seed}: {span}");
        let realm = |side: usize| planets[4..].iter().skip(side).step_by(3).chain([&planets[side]]);
        let outlook = |side: usize, planet: &Planet| {
            let others = realm((side + 1) % 3).chain(realm((side + 2) % 3));
            vec2(
                planet.at.distance(planets[side].at),
                others.map(|other| other.at.distance(planet.at)).fold(SECLUSION, f32::min),
            )
        };
        for side in [1, 2] {
            for (first, other) in realm(0).zip(realm(side)) {
                assert_eq!(
                    (first.class, first.ships, first.radius),
                    (other.class, other.ships, other.radius)
                );
                assert!(outlook(0, first).abs_diff_eq(outlook(side, other), 2.5), "seed {seed}");
            }
        }
    }
}

#[test]
fn the_seed_decides_the_galaxy_and_which_start_is_the_players() {
    let places = |seed| -> Vec<Vec2> {
        galaxy(seed, Difficulty::Easy, 1).planets().iter().map(|planet| planet.at).collect()
    };
    assert!(places(1) == places(1) && places(1) != places(2));
    let mut starts = [0; 4];
    (0..80).for_each(|seed| starts[galaxy(seed, Difficulty::Easy, 3).standings.home] += 1);
    assert!(starts.iter().all(|&count| count >= 10), "{starts:?}");
}

#[test]
fn the_player_is_red_and_each_side_has_an_emblem_of_its_own() {
    let play = galaxy(1, Difficulty::Medium, 3);
    let screen = play.screen(false);
    let on = |name, planet: &Planet| {
        let near = |sprite: &Drawn| planet.circle().altitude_of(sprite.centre) < 3.0;
        screen.sprites(name).into_iter().find(near)
    };
    let [red, green, blue, _] = on("outline", &play.planet(play.standings.home)).unwrap().tint.rgba();
    assert!(red > 200 && green.max(blue) < 128);
    let mut emblems: Vec<_> =
        play.planets().iter().filter_map(|planet| Some(on("emblem", planet)?.frame)).collect();
    assert_eq!(emblems.len(), 4, "neutral planets have none");
    emblems.sort_unstable();
    emblems.dedup();
    assert_eq!(emblems.len(), 4);
}

#[test]
fn every_number_is_legible_through_a_four_sided_battle() {
    let mut play = galaxy(5, Difficulty::Hard, 3);
    for second in [5, 20, 35] {
        play.play_bot(ticks(second as f32) - play.ticks);
        play.screen(false).assert_legible(&format!("at {second} s"));
    }
}
