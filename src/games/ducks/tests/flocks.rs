//! How ducks fly, and how a flock is judged.

use super::*;

/// The flight of the first duck of `species`, a tick at a time, from one side to the other.
fn flight_of(species: Kind, seed: u64) -> Vec<Body> {
    let mut hunt = Hunt::tuned(seed, Difficulty::Medium, |tuning| {
        (tuning.swooping_from.0, tuning.darting_from.0) = (1, 1);
    });
    let first = |hunt: &Hunt| flying(hunt).into_iter().find(|(_, _, kind)| *kind == species);
    wait_for(&mut hunt, |hunt| first(hunt).is_some());
    let followed = first(&hunt).unwrap().0;
    let step = || {
        hunt.wait(1);
        flying(&hunt).into_iter().find(|(id, ..)| *id == followed).map(|(_, body, _)| body)
    };
    std::iter::from_fn(step).collect()
}

#[test]
fn ducks_enter_at_random_from_both_sides_several_at_a_time() {
    let entrances = |seed| {
        let mut hunt = Hunt::new(seed);
        wait_for(&mut hunt, |hunt| in_view(hunt).len() >= 3);
        see_out(&mut hunt);
        let entered = |cue: &Cue| if let Cue::Entered { at, .. } = cue { Some(*at) } else { None };
        hunt.cues.iter().filter_map(entered).collect::<Vec<_>>()
    };
    let places = entrances(1);
    let sides =
        [places.iter().filter(|at| at.x < 0.0).count(), places.iter().filter(|at| at.x > CANVAS.x).count()];
    assert!(sides[0] > 0 && sides[1] > 0 && sides[0] + sides[1] == 10, "{sides:?}");
    assert_ne!(places, entrances(2));
}

#[test]
fn every_kind_crosses_the_whole_sky_and_stays_in_it() {
    for (species, seed) in SPECIES.into_iter().flat_map(|species| (0..10).map(move |seed| (species, seed))) {
        let flight = flight_of(species, seed);
        assert!((flight[0].at.x - flight[flight.len() - 1].at.x).abs() > CANVAS.x, "{species:?}");
        let sky = CEILING - 1.0..FLOOR + 1.0;
        assert!(flight.iter().all(|body| sky.contains(&body.at.y)), "{species:?}, seed {seed}");
    }
}

#[test]
fn one_kind_flies_straight_one_swoops_and_one_darts() {
    let turns = |species| -> Vec<f32> {
        flight_of(species, 1).windows(2).map(|pair| pair[0].velocity.distance(pair[1].velocity)).collect()
    };
    assert!(turns(MALLARD).iter().all(|&turn| turn == 0.0));

    assert!(turns(SHELDUCK).iter().all(|&turn| turn < 2.0));
    let heights: Vec<f32> = flight_of(SHELDUCK, 1).iter().map(|body| body.at.y).collect();
    let extreme = |pick: fn(f32, f32) -> f32| heights.iter().copied().reduce(pick).unwrap();
    assert!(extreme(f32::max) - extreme(f32::min) > 70.0);

    assert!(turns(HARLEQUIN).iter().filter(|&&turn| turn > 100.0).count() >= 6);
}

#[test]
fn six_of_ten_pass_the_first_level() {
    let mut hunt = Hunt::new(1);
    bag(&mut hunt, 6);
    wait_for(&mut hunt, |hunt| hunt.flock().judged.is_some());
    assert_eq!((hunt.flock().hit, hunt.flock().escaped), (6, 4));
    see_out(&mut hunt);
    assert_eq!((hunt.flock().level.number, hunt.tally.missed_quotas, hunt.flock().hit), (2, 0, 0));
}

#[test]
fn a_missed_quota_repeats_the_level_and_costs_no_bullet() {
    let mut hunt = Hunt::new(1);
    let level = hunt.flock().level;
    bag(&mut hunt, 5);
    see_out(&mut hunt);
    assert_eq!(
        (hunt.flock().level, hunt.tally.missed_quotas, bullets(&hunt), hunt.score()),
        (level, 1, 5, 25)
    );
    bag(&mut hunt, 5);
    see_out(&mut hunt);
    assert_eq!(hunt.flock().level, level, "hits don't carry over to the next attempt");
}

#[test]
fn the_third_missed_quota_ends_the_hunt_even_with_passes_between() {
    let mut hunt = Hunt::new(1);
    for _ in 0..2 {
        see_out(&mut hunt);
        pass_level(&mut hunt);
    }
    assert_eq!(hunt.outcome(), Outcome::Playing);
    see_out(&mut hunt);
    assert_eq!((hunt.outcome(), bullets(&hunt)), (Outcome::Lost, 5));
    assert!(hunt.verdict().starts_with("Three flocks"));
}

#[test]
fn later_levels_bring_more_faster_and_smaller_ducks_of_more_kinds() {
    let mut hunt = Hunt::new(4);
    let mut levels = Vec::new();
    for _ in 0..5 {
        let mut ducks = Vec::new();
        while hunt.flock().launched < hunt.flock().level.flock {
            let launched = hunt.flock().launched;
            wait_for(&mut hunt, |hunt| hunt.flock().launched > launched);
            ducks.extend(flying(&hunt));
            bag(&mut hunt, 1);
        }
        let mean = |figure: fn(&Body) -> f32| {
            ducks.iter().map(|duck| figure(&duck.1)).sum::<f32>() / ducks.len() as f32
        };
        let kinds = SPECIES.iter().filter(|&&kind| ducks.iter().any(|duck| duck.2 == kind)).count();
        levels.push((ducks.len(), mean(|body| body.velocity.x.abs()), mean(|body| body.size.x), kinds));
        see_out(&mut hunt);
    }
    assert_eq!(levels.iter().map(|level| level.3).collect::<Vec<_>>(), [1, 2, 3, 3, 3]);
    let [first, _, third, _, fifth] = levels[..] else { panic!("five levels") };
    for (early, late) in [(first, third), (third, fifth)] {
        assert!(late.0 > early.0 && late.2 < early.2, "{early:?} then {late:?}");
    }
    assert!(fifth.1 > first.1 * 1.1, "{first:?} then {fifth:?}");
}
