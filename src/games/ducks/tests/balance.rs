//! How far the bot gets, and its human limits.

use super::*;

/// Twenty whole hunts by the bot, from the shortest to the longest.
fn hunts(difficulty: Difficulty) -> Vec<Hunt> {
    let play = |seed| {
        let mut hunt = Hunt::tuned(seed, difficulty, |_| ());
        hunt.play_bot(ticks(900.0));
        assert_eq!(hunt.outcome(), Outcome::Lost, "seed {seed}");
        hunt
    };
    let mut hunts: Vec<_> = (0..20).map(play).collect();
    hunts.sort_by_key(|hunt| (hunt.flock().level.number, hunt.score()));
    hunts
}

#[test]
fn the_bots_median_hunt_reaches_level_five_on_medium_and_falls_with_each_difficulty() {
    let [easy, medium, hard] = Difficulty::ALL.map(|difficulty| {
        let hunts = hunts(difficulty);
        let [worst, median, best] = [0, 9, 19].map(|place| hunts[place].flock().level.number);
        let (hits, misses): (u32, u32) = hunts.iter().fold((0, 0), |sum, hunt| (sum.0 + gun(hunt).hits, sum.1 + gun(hunt).misses));
        let out_of_bullets = hunts.iter().filter(|hunt| bullets(hunt) == 0).count();
        println!(
            "{difficulty:?}: levels {worst} to {best}, median {median} (score {}, {} s), accuracy {}%, {out_of_bullets} ran out of bullets",
            hunts[9].score(),
            hunts[9].ticks / ticks(1.0),
            hits * 100 / (hits + misses),
        );
        assert!(misses >= 20, "its aim should be imperfect");
        median
    });
    assert!(easy > medium && medium >= 5 && medium > hard, "{easy}, {medium}, {hard}");
}

#[test]
fn the_bot_takes_a_fifth_of_a_second_to_react_and_its_hand_travels() {
    let (mut hunt, mut memory) = (Hunt::new(1), bot::Memory::default());
    let mut hand = hunt.bot(&mut memory).pointer();
    place_duck(&mut hunt, vec2(120.0, 40.0), 1.0);
    while gun(&hunt).last_shot.is_none() {
        let input = hunt.bot(&mut memory);
        let moved = input.pointer().distance(hand);
        assert!(moved < if hunt.ticks < ticks(0.2) { 0.01 } else { 5.0 }, "{moved} at tick {}", hunt.ticks);
        hand = input.pointer();
        hunt.step(input);
    }
    assert!((ticks(0.5)..ticks(1.5)).contains(&hunt.ticks), "{}", hunt.ticks);
}
