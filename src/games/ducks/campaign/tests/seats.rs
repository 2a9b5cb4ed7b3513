//! Several hunters in a stage.

use super::super::components::Open;
use super::super::ledger::Count;
use super::*;
use coinop::ecs::hecs::With;

fn party(players: u32) -> Setup {
    let mut setup = medium();
    setup.players = players;
    setup
}

/// Ten mallards that are too far apart for one shot to take two.
fn mallards(players: u32) -> Hunt {
    let row = |y| flight("mallard", y, json!({ "from": [160, y], "count": 5, "step": [80, 0] }));
    let flocks = vec![flock(json!([row(60), row(180)])); 2];
    stage_with(&party(players), json!({ "flocks": flocks, "party_pace": null }))
}

fn shoot_as(hunt: &mut Hunt, place: usize, at: Vec2) {
    let mut inputs = [Input::default(); 4];
    inputs[place] = shot(at);
    hunt.step_seats(&inputs);
}

fn bullets(hunt: &Hunt, players: u32) -> Vec<u32> {
    Seat::first(players).map(|seat| hunt.hunter(seat).1.left).collect()
}

#[test]
fn hunters_have_their_own_bullets_and_streaks_a_higher_quota_and_a_way_back_in() {
    let mut hunt = mallards(4);
    assert!(hunt.director().unwrap().bag.quota > mallards(1).director().unwrap().bag.quota);
    (0..6).for_each(|_| shoot_as(&mut hunt, 1, GRASS));
    assert_eq!((bullets(&hunt, 4), hunt.outcome()), (vec![5, 0, 5, 5], Outcome::Playing));
    (0..10).for_each(|_| shoot(&mut hunt, "mallard"));
    assert_eq!((bullets(&hunt, 4), streak(&hunt)), (vec![5, 1, 5, 5], 10));
}

#[test]
fn two_who_share_a_flock_score_about_what_one_does_and_their_streaks_count_together() {
    let [one, two] = [1, 2].map(|players| {
        let mut hunt = mallards(players);
        for bird in 0..10 {
            let at = first(&hunt, "mallard").at;
            shoot_as(&mut hunt, bird % players as usize, at);
        }
        assert_eq!(hunt.director().unwrap().ledger.counts[Count::LongestStreak], 10);
        wait_for(&mut hunt, |hunt| act(hunt) == Act::Cleared);
        hunt.score()
    });
    assert!(one.abs_diff(two) * 20 < one, "{one} and {two}");
}

#[test]
fn being_late_for_a_clay_that_is_gone_costs_neither_a_bullet_nor_a_streak() {
    let clay = flight("clay", 60, json!({ "from": [320, 240] }));
    let flocks = [flock(json!([clay, one("mallard", 40)]))];
    let mut hunt = stage_with(&party(2), json!({ "flocks": flocks }));
    let at = first(&hunt, "mallard").at;
    shoot_as(&mut hunt, 1, at);
    let mut unhit = hunt.game.clone();
    shoot(&mut hunt, "clay");
    hunt.wait(ticks(0.3));
    (0..=ticks(0.3)).for_each(|_| unhit.tick_seats(&[], &mut Vec::new()));
    let believed = unhit.world.query::<With<&Body, &Flying>>().iter().next().unwrap().at;
    shoot_as(&mut hunt, 1, believed);
    let (second, _) = hunt.hunter(Seat::first(2).last().unwrap());
    assert_eq!((bullets(&hunt, 2), second.streak), (vec![5, 5], 1));
    assert!(hunt.cues.iter().any(|cue| matches!(cue, Cue::Late(..))));
}

#[test]
fn being_late_for_a_weak_point_is_no_shot_on_armour_and_the_board_has_room_for_the_boss() {
    let flocks = [flock(json!([one("mallard", 100)]))];
    let mut hunt = stage_for(4, &party(4), json!({ "flocks": flocks }));
    shoot(&mut hunt, "mallard");
    let open = |hunt: &Hunt| hunt.world.query::<With<&Body, &Open>>().iter().next().map(|body| body.at);
    wait_for(&mut hunt, |hunt| open(hunt).is_some());
    hunt.shared_screen().assert_legible("a boss");
    let at = open(&hunt).unwrap();
    shoot_as(&mut hunt, 2, at);
    hunt.wait(ticks(0.4));
    shoot_as(&mut hunt, 3, at);
    assert!(hunt.cues.iter().any(|cue| matches!(cue, Cue::Late(..))));
    assert_eq!((hunt.director().unwrap().ledger.counts[Count::Glances], bullets(&hunt, 4)), (0, vec![5; 4]));
}
