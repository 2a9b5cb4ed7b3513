//! Hits, misses and bullets.

use super::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const MID_AIR: Vec2 = vec2(300.0, 100.0);

#[test]
fn a_hit_scores_five_and_costs_no_bullet() {
    let mut hunt = Hunt::new(1);
    bag(&mut hunt, 1);
    assert_eq!((hunt.score(), bullets(&hunt)), (5, 5));
}

#[test]
fn a_miss_costs_a_bullet_and_the_fifth_ends_the_hunt() {
    let mut hunt = Hunt::new(1);
    for left in (0..5).rev() {
        assert_eq!(hunt.outcome(), Outcome::Playing);
        click(&mut hunt, GRASS);
        assert_eq!((hunt.score(), bullets(&hunt)), (0, left));
    }
    assert_eq!((hunt.outcome(), hunt.verdict()), (Outcome::Lost, "You are out of bullets"));
}

#[test]
fn a_click_on_any_pixel_of_a_duck_hits_it_and_one_well_clear_misses() {
    let hits = |offset: Vec2| {
        let mut hunt = Hunt::new(1);
        place_duck(&mut hunt, MID_AIR, 1.0);
        click(&mut hunt, MID_AIR + offset);
        gun(&hunt).hits == 1
    };
    let kinds = Hunt::new(1).world.kinds().clone();
    let sheet = Studio::new(Ducks::INFO.sprites).unwrap();
    let frames: Vec<_> = SPECIES
        .iter()
        .flat_map(|&kind| sheet.frames(kinds.get::<Animation>(kind).unwrap().sprite.handle().name()))
        .collect();
    for (x, y) in (0..frames[0].width()).flat_map(|x| (0..frames[0].height()).map(move |y| (x, y))) {
        let drawn = frames.iter().any(|frame| !frame.get(x, y).is_clear());
        assert!(!drawn || hits(vec2(x as f32, y as f32) + 0.5 - frames[0].size() / 2.0), "{x}, {y}");
    }
    assert!([Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].iter().all(|&side| !hits(side * 28.0)));
}

#[test]
fn bullets_are_never_refilled() {
    let mut hunt = Hunt::new(2);
    click(&mut hunt, GRASS);
    bag(&mut hunt, 10);
    see_out(&mut hunt);
    see_out(&mut hunt);
    pass_level(&mut hunt);
    assert_eq!((hunt.flock().level.number, hunt.tally.missed_quotas, bullets(&hunt)), (3, 1, 4));
}

#[test]
fn a_shot_lands_where_the_click_was_made_wherever_the_pointer_is_before_and_after() {
    for (hover, clicked, hits) in [(GRASS, MID_AIR, 1), (MID_AIR, GRASS, 0)] {
        let mut hunt = Hunt::new(1);
        place_duck(&mut hunt, MID_AIR, 1.0);
        hunt.step(Input::default().at(hover));
        click(&mut hunt, clicked);
        hunt.run(10, Input::default().at(hover).hold(Action::CLICK));
        assert_eq!((gun(&hunt).hits, gun(&hunt).misses), (hits, 1 - hits));
    }
}

#[test]
fn a_shot_takes_only_the_duck_that_is_drawn_in_front() {
    for (scales, survivor) in [([1.1, 0.9], 1), ([0.9, 1.1], 0), ([1.0, 1.0], 0)] {
        let mut hunt = Hunt::new(1);
        let places = [MID_AIR, MID_AIR + 6.0];
        let ids = [0, 1].map(|duck| place_duck(&mut hunt, places[duck], scales[duck]));
        assert_eq!(hunt.screen(false).sprites("mallard")[0].centre, places[survivor]);
        click(&mut hunt, MID_AIR + 3.0);
        assert_eq!(flying(&hunt).iter().map(|duck| duck.0).collect::<Vec<_>>(), [ids[survivor]]);
        assert_eq!(hunt.score(), 5);
    }
}

#[test]
fn a_shot_at_a_falling_duck_is_neither_hit_nor_miss() {
    let mut hunt = Hunt::new(1);
    place_duck(&mut hunt, MID_AIR, 1.0);
    click(&mut hunt, MID_AIR);
    for _ in 0..4 {
        hunt.wait(ticks(0.2));
        let at = hunt.world.query::<(&Body, &Falling)>().iter().next().unwrap().0.at;
        click(&mut hunt, at);
    }
    assert_eq!((hunt.score(), bullets(&hunt), gun(&hunt).streak, gun(&hunt).accuracy()), (5, 5, 1, 100));
}

#[test]
fn a_falling_duck_shields_no_flying_one() {
    let mut hunt = Hunt::new(1);
    place_duck(&mut hunt, MID_AIR, 1.2);
    place_duck(&mut hunt, MID_AIR, 0.8);
    click(&mut hunt, MID_AIR);
    click(&mut hunt, MID_AIR);
    assert_eq!(hunt.score(), 10);
}

#[test]
fn a_button_still_held_from_a_menu_or_a_click_off_the_canvas_is_no_shot() {
    let mut hunt = Hunt::new(1);
    hunt.run(20, Input::default().at(GRASS).hold(Action::CLICK));
    hunt.step(Input::default().at(GRASS).press(Action::INTERRUPT));
    click(&mut hunt, vec2(-20.0, 100.0));
    assert_eq!((bullets(&hunt), hunt.cues.len()), (5, 0));
}

#[test]
fn the_end_screen_gets_accuracy_and_the_longest_streak() {
    let mut hunt = Hunt::new(3);
    for streak in [1, 4, 2, 0, 0] {
        bag(&mut hunt, streak);
        click(&mut hunt, GRASS);
    }
    assert_eq!((hunt.outcome(), hunt.score()), (Outcome::Lost, 35));
    assert_eq!(hunt.summary()[2..], [("Accuracy", "58%".to_owned()), ("Longest streak", "4".to_owned())]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_clicking_keeps_the_books_straight(
        seed in 0..1000_u64,
        clicks in prop::collection::vec((0..600_u32, -30.0..30.0_f32, -22.0..22.0_f32), 0..40),
    ) {
        let mut hunt = Hunt::new(seed);
        for (pause, x, y) in clicks {
            hunt.wait(pause);
            let (score, before) = (hunt.score(), bullets(&hunt));
            if let (Some(&duck), Outcome::Playing) = (in_view(&hunt).first(), hunt.outcome()) {
                click(&mut hunt, duck + vec2(x, y));
            }
            prop_assert!(matches!((hunt.score() - score, before - bullets(&hunt)), (5, 0) | (0, 0 | 1)));
            prop_assert_eq!(hunt.flock().launched, hunt.flock().hit + hunt.flock().escaped + flying(&hunt).len() as u32);
        }
    }
}
