//! The dog's errands and moods.

use super::super::field::DOG;
use super::*;

fn pose(hunt: &Hunt, name: &str) -> Option<Vec2> {
    hunt.screen(false).sprites(name).first().map(|dog| dog.centre)
}

fn wait_for_pose(hunt: &mut Hunt, name: &str) -> Vec2 {
    for _ in 0..200 {
        if let Some(at) = pose(hunt, name) {
            return at;
        }
        hunt.wait(ticks(0.1));
    }
    panic!("no {name}");
}

#[test]
fn the_dog_runs_to_the_reeds_points_and_pounces_as_the_flock_gets_up() {
    let mut hunt = Hunt::new(1);
    wait_for_pose(&mut hunt, "dog-running");
    assert!((wait_for_pose(&mut hunt, "dog-pointing").x - DOG.x).abs() > 100.0);
    wait_for(&mut hunt, |hunt| hunt.stat("ducks") == 1);
    assert!(pose(&hunt, "dog-leaping").is_some());
    assert_eq!(wait_for_pose(&mut hunt, "dog").x, DOG.x);
}

#[test]
fn it_swims_for_a_fallen_duck_and_brings_it_to_the_bag() {
    let mut hunt = Hunt::new(1);
    hunt.wait(ticks(4.0));
    place_duck(&mut hunt, vec2(520.0, 100.0), 1.0);
    click(&mut hunt, vec2(520.0, 100.0));
    wait_for(&mut hunt, |hunt| matches!(hunt.dog.errand, super::super::dog::Errand::Carry(_)));
    hunt.wait(ticks(0.1));
    let (dog, duck) = (pose(&hunt, "dog-swimming").unwrap(), pose(&hunt, "mallard-hit").unwrap());
    assert!(dog.x > 480.0 && dog.distance(duck) < 20.0, "{dog} {duck}");
    wait_for_pose(&mut hunt, "dog-shaking");
    assert_eq!((hunt.dog.fetched, pose(&hunt, "mallard-hit"), hunt.score()), (1, None, 5));
}

#[test]
fn it_sulks_at_a_miss_hides_from_a_missed_quota_and_dances_for_one_that_is_met() {
    let mut hunt = Hunt::new(1);
    hunt.wait(ticks(4.0));
    click(&mut hunt, GRASS);
    assert!(pose(&hunt, "dog-sulking").is_some());
    wait_for(&mut hunt, |hunt| hunt.flock().judged.is_some());
    assert!(pose(&hunt, "dog-hiding").is_some());
    see_out(&mut hunt);
    bag(&mut hunt, 6);
    wait_for(&mut hunt, |hunt| hunt.flock().judged.is_some());
    assert!(pose(&hunt, "dog-dancing").is_some());
}

#[test]
fn a_shot_at_the_dog_is_a_miss_like_any_other_and_it_is_in_no_checksum() {
    let [mut hunt, mut other] = [Hunt::new(1), Hunt::new(1)];
    for _ in 0..40 {
        other.game.dog = Default::default();
        [&mut hunt, &mut other].into_iter().for_each(|hunt| hunt.play_bot(ticks(0.5)));
    }
    let sum = |hunt: &Hunt| {
        let mut sum = Checksum::default();
        hunt.checksum(&mut sum);
        sum
    };
    assert!(hunt.score() > 0 && sum(&hunt) == sum(&other));
    let (before, dog) = (bullets(&hunt), hunt.dog.at(coinop::sim::seconds(hunt.now)));
    click(&mut hunt, vec2(dog.x, 322.0));
    assert_eq!(bullets(&hunt), before - 1);
}
