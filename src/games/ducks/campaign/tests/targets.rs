//! What each kind of target does.

use super::*;

#[test]
fn a_swan_shields_the_duck_behind_it_costs_one_bullet_for_a_double_click_and_is_no_part_of_the_flock() {
    let mut hunt = hunt_of(json!([one("mallard", 100), one("swan", 100), one("teal", 200)]));
    shoot(&mut hunt, "teal");
    (0..2).for_each(|_| shoot(&mut hunt, "mallard"));
    assert_eq!((books(&hunt), streak(&hunt), hunt.director().unwrap().bag.size), ((10, 4), 0, 2));
    assert_eq!(["swan-cross", "spare", "mallard"].map(|name| hunt.screen(false).sprites(name).len()), [1; 3]);
}

#[test]
fn a_golden_duck_returns_a_bullet_but_never_a_sixth() {
    let mut hunt = hunt_of(json!([one("golden", 60), one("golden", 160)]));
    hunt.step(shot(GRASS));
    for _ in 0..2 {
        shoot(&mut hunt, "golden");
        assert_eq!(hunt.stat("bullets"), 5);
    }
}

#[test]
fn a_tin_hat_loses_its_helmet_to_the_first_shot_and_bolts() {
    let mut hunt = hunt_of(json!([flight("tin-hat", 100, json!({ "speed": 80 }))]));
    shoot(&mut hunt, "tin-hat");
    assert!(first(&hunt, "tin-hat").velocity.length() > 120.0);
    assert_eq!((books(&hunt), hunt.screen(false).sprites("bare-head").len()), ((0, 5), 1));
    shoot(&mut hunt, "tin-hat");
    assert_eq!(books(&hunt).0, 25 + 20);
}

#[test]
fn a_balloon_bursts_its_neighbours_in_turn_for_double_points_but_no_swan_and_nothing_further_off() {
    let string = flight("balloon", 40, json!({ "count": 3, "step": [0, 50] }));
    let mut hunt = hunt_of(json!([string, one("mallard", 190), one("swan", 140), one("teal", 270)]));
    shoot(&mut hunt, "balloon");
    assert_eq!(all(&hunt, "balloon").len(), 2);
    hunt.step(shot(vec2(320.0, first(&hunt, "balloon").at.y - 50.0)));
    hunt.wait(ticks(0.5));
    assert_eq!(["balloon", "mallard", "swan", "teal"].map(|kind| all(&hunt, kind).len()), [0, 0, 1, 1]);
    assert_eq!(books(&hunt), (5 + 10 + 10 + 20, 5), "and a double click is harmless");
}

#[test]
fn a_clay_tops_out_where_its_flight_says_at_any_pace_and_then_gets_away() {
    for difficulty in Difficulty::ALL {
        let flights = json!([{ "kind": "@clay", "from": [100, 250], "to": [320, 80] }]);
        let mut hunt = stage_with(&Setup::new(1, difficulty), json!({ "flocks": [flock(flights)] }));
        wait_for(&mut hunt, |hunt| first(hunt, "clay").velocity.y >= 0.0);
        assert!(first(&hunt, "clay").at.distance(vec2(320.0, 80.0)) < 11.0);
        wait_for(&mut hunt, |hunt| hunt.stat("missed_quotas") == 1);
    }
}

#[test]
fn geese_keep_their_vee_when_taken_from_the_tail_and_scatter_when_the_leader_falls() {
    for (place, scatters) in [(4, false), (0, true)] {
        let skein = json!({ "count": 5, "shape": "vee", "step": [-50, 34], "speed": 80 });
        let mut hunt = hunt_of(json!([flight("goose", 120, skein)]));
        hunt.step(shot(all(&hunt, "goose")[place].at));
        let rest = all(&hunt, "goose");
        assert_eq!(rest.len(), 4);
        assert!(
            rest.iter().all(|goose| (goose.velocity.y != 0.0 && goose.velocity.x.abs() > 100.0) == scatters)
        );
    }
}

#[test]
fn a_diver_shows_by_its_bubbles_first_cannot_be_hit_until_it_is_up_and_soon_goes_down() {
    let mut hunt = hunt_of(json!([flight("diver", 256, json!({ "at": 1.2, "speed": 0 }))]));
    assert_eq!(["bubbles", "diver"].map(|name| hunt.screen(false).sprites(name).len()), [1, 0]);
    hunt.step(shot(vec2(320.0, 256.0)));
    assert_eq!(books(&hunt), (0, 4));
    wait_for(&mut hunt, |hunt| hunt.stat("ducks") == 1);
    assert!((ticks(1.5)..ticks(3.0)).contains(&wait_for(&mut hunt, |hunt| hunt.stat("ducks") == 0)));
}

#[test]
fn a_magpie_grows_and_steals_a_bullet_unless_it_is_shot_and_a_theft_is_no_miss() {
    let mut hunt = hunt_of(json!([one("magpie", 100), flight("magpie", 200, json!({ "to": [320, 180] }))]));
    let small = all(&hunt, "magpie")[1].size.x;
    shoot(&mut hunt, "magpie");
    hunt.wait(ticks(2.0));
    assert!(first(&hunt, "magpie").size.x > small * 1.3);
    wait_for(&mut hunt, |hunt| act(hunt) == Act::Verdict);
    assert_eq!(
        (books(&hunt), hunt.tally.last_loss, hunt.hunter(Seat::FIRST).0.accuracy()),
        ((20, 4), Loss::Theft, 100)
    );
}

#[test]
fn a_storks_target_counts_and_the_stork_does_not_and_one_that_is_shot_at_makes_off_with_it() {
    let mut hunt = hunt_of(json!([flight("stork", 60, json!({ "speed": 50 })), one("stork", 180)]));
    shoot(&mut hunt, "stork");
    assert_eq!((books(&hunt), first(&hunt, "drogue").velocity.x.abs()), ((0, 4), 80.0));
    (0..2).for_each(|_| shoot(&mut hunt, "drogue"));
    assert_eq!((act(&hunt), books(&hunt)), (Act::Verdict, (60 + 40, 4)));
}

#[test]
fn a_snipe_dodges_sights_that_linger_for_a_streak_but_no_bullet_and_is_then_winded() {
    let mut hunt = hunt_of(json!([one("snipe", 60), one("snipe", 200)]));
    shoot(&mut hunt, "snipe");
    assert_eq!(streak(&hunt), 1, "a snap shot");
    let perch = first(&hunt, "snipe").at;
    hunt.run(ticks(0.7), Input::default().at(perch));
    hunt.step(shot(perch));
    assert_eq!((books(&hunt), streak(&hunt)), ((25, 5), 0));
    let refuge = first(&hunt, "snipe").at;
    hunt.run(ticks(0.9), Input::default().at(refuge));
    hunt.step(shot(refuge));
    assert_eq!(hunt.stat("hits"), 2);
}

#[test]
fn the_dog_points_at_a_covey_before_it_gets_up() {
    let covey = json!({ "at": 2, "from": [120, 232], "to": [400, 40], "count": 3, "fan": 10, "speed": 90, "flushed": true });
    let mut hunt = hunt_of(json!([flight("teal", 0, covey)]));
    hunt.wait(ticks(1.6));
    let dog = hunt.screen(false).sprites("dog-pointing")[0].centre;
    wait_for(&mut hunt, |hunt| hunt.stat("ducks") == 3);
    assert!((first(&hunt, "teal").at.x - dog.x).abs() < 50.0);
}
