//! Streaks, pairs, quotas and what they pay.

use super::super::super::info::AIM_ASSIST;
use super::*;

fn column(count: u32) -> Value {
    json!([flight("mallard", 60, json!({ "count": count, "gap": 0.5 }))])
}

#[test]
fn five_hits_in_a_row_raise_the_multiplier_up_to_five_and_a_miss_resets_it_and_costs_a_bullet() {
    let mut hunt = hunt_of(column(12));
    let mut points = Vec::new();
    for _ in 0..28 {
        wait_for(&mut hunt, |hunt| !all(hunt, "mallard").is_empty());
        shoot(&mut hunt, "mallard");
        points.extend(
            hunt.cues
                .iter()
                .rev()
                .find_map(|cue| if let Cue::Hit { points, .. } = cue { Some(*points) } else { None }),
        );
    }
    assert_eq!(points, Vec::from_iter((0..28).map(|hit| 10 * (1 + hit / 5).min(5))));
    hunt.step(shot(GRASS));
    assert_eq!((hunt.stat("multiplier"), hunt.stat("bullets")), (1, 4));
}

#[test]
fn one_shot_takes_every_bird_under_it_and_multiplies_each_by_their_number() {
    for (birds, points) in [(1, 10), (2, 40), (3, 90), (5, 200)] {
        let mut hunt = hunt_of(json!([flight("mallard", 100, json!({ "count": birds })), one("teal", 200)]));
        shoot(&mut hunt, "mallard");
        assert_eq!((books(&hunt), hunt.stat("feat")), ((points, 5), i64::from(birds > 1)));
    }
}

#[test]
fn a_perfect_flock_pays_for_each_bird_and_one_that_only_meets_its_quota_does_not() {
    for (bagged, score) in [(2, 20 + 40), (1, 10)] {
        let mut hunt = hunt_of(column(2));
        (0..bagged).for_each(|_| shoot(&mut hunt, "mallard"));
        wait_for(&mut hunt, |hunt| act(hunt) == Act::Verdict);
        assert_eq!((hunt.score(), hunt.stat("missed_quotas")), (score, 0));
    }
}

#[test]
fn a_missed_quota_costs_a_chance_and_play_moves_on_until_the_third() {
    let mut hunt = hunt_of(column(2));
    wait_for(&mut hunt, |hunt| hunt.stat("flock") == 2);
    assert_eq!((hunt.stat("missed_quotas"), hunt.stat("bullets")), (1, 5));
    wait_for(&mut hunt, |hunt| hunt.outcome() == Outcome::Lost);
    assert_eq!((hunt.stat("flock"), hunt.verdict()), (3, "Three flocks got the better of you"));
}

#[test]
fn only_on_easy_does_a_quota_return_a_bullet() {
    for (difficulty, bullets) in Difficulty::ALL.into_iter().zip([4, 3, 3]) {
        let mut hunt = stage_with(&Setup::new(1, difficulty), json!({ "flocks": [flock(column(1))] }));
        (0..2).for_each(|_| hunt.step(shot(GRASS)));
        shoot(&mut hunt, "mallard");
        assert_eq!((act(&hunt), hunt.stat("bullets")), (Act::Verdict, bullets));
    }
}

#[test]
fn a_cleared_stage_pays_for_bullets_and_cannot_be_lost_to_shots_in_the_air() {
    let mut hunt = stage_with(&medium(), json!({ "flocks": [flock(column(1))] }));
    hunt.step(shot(GRASS));
    shoot(&mut hunt, "mallard");
    wait_for(&mut hunt, |hunt| act(hunt) == Act::Cleared);
    hunt.run(A_WHILE, shot(GRASS));
    assert_eq!((hunt.outcome(), hunt.score()), (Outcome::Won, 10 + 20 + 400));
}

#[test]
fn assistance_turns_a_near_miss_into_a_hit_but_not_a_far_one_or_a_shot_at_a_swan() {
    let outcome = |off: f32, flights: Value, is_assisted: bool| {
        let mut hunt = hunt_of(flights);
        let duck = first(&hunt, "mallard");
        let input = shot(duck.at + Vec2::Y * (duck.size.y / 2.0 + off));
        hunt.step(if is_assisted { input.hold(AIM_ASSIST) } else { input });
        (hunt.stat("hits"), hunt.stat("bullets"))
    };
    let alone = || json!([one("mallard", 100)]);
    assert_eq!(
        [outcome(10.0, alone(), true), outcome(10.0, alone(), false), outcome(18.0, alone(), true)],
        [(1, 5), (0, 4), (0, 4)]
    );
    assert_eq!(outcome(10.0, json!([one("mallard", 100), one("swan", 150)]), true), (0, 4));
}
