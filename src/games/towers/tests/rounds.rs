//! The road, the timer, breaks, money, difficulty and speed.

use super::super::components::Retreating;
use super::super::mobs::health_of;
use super::*;
use coinop::Checksum;
use coinop::sim::{Body, Seconds};

/// Plays a whole round from its break, with no harm to the player.
fn sit_out(table: &mut Table) {
    table.push(Button::Start);
    while table.round.phase == Phase::Attack {
        table.gate.left = 100;
        table.step(Input::default());
    }
}

#[test]
fn mobs_appear_by_themselves_and_keep_to_the_path() {
    let mut table = Table::new(1);
    table.until(ticks(62.0), Input::default(), |table| table.stat("mobs") > 0);
    while table.gate.left == 100 {
        table.wait(12);
        for (body, _) in &mut table.world.query::<(&Body, &Mob)>() {
            assert!(table.map.route.covers(Tile::under(body.at).unwrap()), "{}", body.at);
        }
    }
    let breach =
        table.cues.iter().find_map(|cue| if let Cue::Breached { at, .. } = cue { Some(*at) } else { None });
    assert_eq!(Tile::under(breach.unwrap()), Some(Tile::new(19, 11)));
}

#[test]
fn a_mob_at_the_gate_takes_its_attack_power_and_at_zero_health_the_player_loses() {
    let mut table = sparring(|tuning| tuning.imp.attack = Whole(33));
    assert_eq!(table.gate.left, 100);
    for (health, outcome) in
        [(67, Outcome::Playing), (34, Outcome::Playing), (1, Outcome::Playing), (0, Outcome::Lost)]
    {
        table.put("imp", 18.5);
        table.wait(ticks(1.0));
        assert_eq!((table.gate.left, table.outcome(), table.stat("mobs")), (health, outcome, 0));
    }
}

#[test]
fn when_the_timer_runs_out_the_mobs_withdraw_and_towers_money_and_health_carry_over() {
    let mut table = sparring(|_| ());
    table.build(GUN, Tile::new(0, 0));
    table.put("imp", 18.5);
    table.push(Button::Start);
    table.wait(ticks(60.0) - 1);
    table.put("tank", 18.9);
    let kept = (table.gate.left, table.money(), 1);
    assert_eq!((table.round.number, table.round.phase), (1, Phase::Attack));
    table.wait(1);
    assert_eq!((table.round.number, table.round.phase), (2, Phase::Break));
    assert_eq!((table.stat("mobs"), table.world.count::<Retreating>()), (0, 1));
    table.wait(ticks(3.0));
    assert_eq!((table.gate.left, table.money(), table.stat("towers")), kept);
    assert_eq!((table.tally.kills, table.world.count::<Retreating>()), (0, 0));
}

#[test]
fn falling_on_the_last_tick_of_a_round_is_a_loss() {
    let mut table = sparring(|tuning| tuning.rounds.truncate(1));
    table.push(Button::Start);
    table.wait(ticks(60.0) - 1);
    table.gate.left = 1;
    table.put("boss", 19.0);
    table.wait(1);
    assert_eq!((table.outcome(), table.score()), (Outcome::Lost, 0));
}

#[test]
fn a_break_earns_nothing_and_ends_after_twenty_seconds_or_when_the_player_says() {
    let mut table = sparring(|tuning| tuning.medium_income = Whole(3));
    sit_out(&mut table);
    let money = table.money();
    let waited = table.until(ticks(30.0), Input::default(), |table| table.round.phase == Phase::Attack);
    assert_eq!((waited, table.money()), (ticks(20.0), money));

    let mut table = sparring(|_| ());
    table.push(Button::Start);
    assert_eq!(table.stat("timer_ticks"), i64::from(ticks(60.0)));
    table.assert_refused(Refusal::UnderWay, |table| table.push(Button::Start));
}

#[test]
fn every_mob_appears_in_time_to_reach_the_gate_even_on_the_longest_road() {
    let longest = json!([
        [0, 0],
        [19, 0],
        [19, 2],
        [0, 2],
        [0, 4],
        [19, 4],
        [19, 6],
        [0, 6],
        [0, 8],
        [19, 8],
        [19, 10],
        [4, 10]
    ]);
    for map in [None, Some(json!({ "route": longest, "season": "winter" }))] {
        let mut table =
            Table::set_up(&on_map(map, 3, Difficulty::Easy), |tuning| tuning.boss.attack = Whole(1));
        let mut expected = 0;
        for _ in 0..8 {
            expected += table.round.arrivals.len();
            sit_out(&mut table);
        }
        assert_eq!(table.tally.leaks.iter().map(|leak| leak.count as usize).sum::<usize>(), expected);
    }
}

#[test]
fn later_rounds_add_tanks_runners_and_swarms_and_the_boss_leads_the_last() {
    let (mut table, mut rosters) =
        (Table::tuned(2, Difficulty::Medium, |tuning| tuning.boss.attack = Whole(1)), Vec::new());
    for _ in 0..8 {
        table.cues.clear();
        sit_out(&mut table);
        let arrived = |cue: &Cue| if let Cue::Arrived { kind, .. } = cue { Some(*kind) } else { None };
        rosters.push(table.cues.iter().filter_map(arrived).collect::<Vec<_>>());
    }
    let debut =
        |mob| rosters.iter().position(|roster| roster.contains(&table.kind(mob))).map(|place| place + 1);
    assert_eq!(MOBS.map(debut), [1, 2, 3, 4, 8].map(Some));
    assert_eq!(rosters[7][0], table.kind("boss"));
}

#[test]
fn slowing_alone_does_not_keep_the_boss_from_the_gate() {
    for place in 0..TowerLine::INFO.maps.len() {
        let map = built_in_map::<TowerLine>(place);
        let mut table = Table::set_up(&on_map(map, 1, Difficulty::Easy), |tuning| {
            tuning.starting_money = Whole(RICH);
            tuning.frost.range = Real(20.0);
            tuning.rounds.drain(..7);
            tuning.rounds[0].mobs = [0, 0, 0, 0, 1].map(Whole);
        });
        table.build(FROST, Tile::new(10, 0));
        table.push(Button::Start);
        table.run(ticks(61.0), Input::default().press(Button::Power(Power::Slow).hotkey()));
        assert_eq!(table.outcome(), Outcome::Lost, "map {place}");
    }
}

#[test]
fn winning_round_eight_wins_and_the_player_may_then_play_on_without_end() {
    let mut table = sparring(|tuning| tuning.round_time = Seconds(1.0));
    for round in 1..=8 {
        assert_eq!((table.round.number, table.outcome()), (round, Outcome::Playing));
        sit_out(&mut table);
    }
    assert_eq!(table.outcome(), Outcome::Won);
    table.key(Action::PLAY_ON);
    let imp = health_of(table.world.kinds(), table.kind("imp"), table.round.toughness);
    for round in 9..200 {
        assert_eq!((table.round.number, table.outcome()), (round, Outcome::Playing));
        sit_out(&mut table);
    }
    assert!(health_of(table.world.kinds(), table.kind("imp"), table.round.toughness) > imp);
}

#[test]
fn medium_earns_less_than_easy_and_hard_earns_as_medium_but_every_mob_is_faster() {
    let [easy, medium, hard] = Difficulty::ALL.map(|difficulty| {
        let mut table = Table::tuned(1, difficulty, |_| ());
        MOBS.into_iter().for_each(|mob| _ = table.put(mob, 0.0));
        table.push(Button::Start);
        table.wait(ticks(5.0));
        (
            table.money() - table.tuning.starting_money.0,
            table.mobs()[..5].iter().map(|mob| mob.walked).collect::<Vec<_>>(),
        )
    });
    assert!(easy.0 > medium.0 && medium.0 > 0);
    assert_eq!((hard.0, &easy.1), (medium.0, &medium.1));
    assert!(hard.1.iter().zip(&medium.1).all(|(hard, medium)| hard > medium));
}

#[test]
fn speed_cycles_through_one_two_four_and_eight_with_the_same_result_at_each() {
    let results = [0, 1, 2, 3, 4].map(|presses| {
        let mut table = Table::new(5);
        (0..4).for_each(|press| if press < presses { table.push(Button::Speed) } else { table.wait(1) });
        table.play_bot(ticks(100.0));
        let mut sum = Checksum::default();
        table.checksum(&mut sum);
        (table.stat("speed"), (sum, table.score()))
    });
    assert_eq!(results.map(|(speed, _)| speed), [1, 2, 4, 8, 1]);
    assert!(results.iter().all(|(_, result)| *result == results[0].1));
}

#[test]
fn a_break_runs_at_normal_speed_and_the_first_lasts_a_minute() {
    let mut table = sparring(|_| ());
    (0..3).for_each(|_| table.push(Button::Speed));
    assert_eq!(table.speed(), 1);
    table.until(ticks(61.0), Input::default(), |table| table.round.phase == Phase::Attack);
    assert_eq!((table.now, table.speed()), (ticks(60.0), 8));
    table.wait(ticks(60.0));
    assert_eq!((table.round.phase, table.speed()), (Phase::Break, 1));
}

#[test]
fn on_an_empty_road_the_timer_hurries_and_still_pays_for_every_second() {
    let mut table =
        sparring(|tuning| (tuning.idle_haste, tuning.medium_income) = (Some(Whole(10)), Whole(3)));
    table.push(Button::Start);
    let took = table.until(ticks(61.0), Input::default(), |table| table.round.phase == Phase::Break);
    assert!(took < ticks(6.1));
    assert_eq!(table.money(), RICH + 60 * 3);
}

#[test]
fn a_round_won_scores_by_its_number_and_by_the_health_kept() {
    let mut table = sparring(|tuning| tuning.imp.attack = Whole(40));
    let (for_round, for_health) = (table.tuning.round_points.0, table.tuning.health_points.0);
    table.wait(ticks(120.0));
    assert_eq!(table.score(), for_round + 100 * for_health);
    table.put("imp", 18.5);
    table.wait(ticks(80.0));
    assert_eq!(table.score(), 3 * for_round + 160 * for_health);
}

#[test]
fn a_mob_that_withdraws_runs_back_and_is_hit_by_nothing() {
    let mut table = sparring(|tuning| {
        sturdy(tuning);
        tuning.cannon.shot_speed = Real(1.0);
        tuning.cannon.splash = Real(20.0);
    });
    table.build(CANNON, beside(8));
    table.push(Button::Start);
    table.wait(ticks(59.5));
    table.put("tank", 8.0);
    table.wait(ticks(0.5));
    let tank = table.world.members::<Retreating>()[0];
    let walked = |table: &Table| table.world.get::<OnPath>(tank).unwrap().distance;
    let turned_at = walked(&table);
    table.until_a_shot_lands();
    assert!(walked(&table) < turned_at);
    assert_eq!((table.world.get::<Health>(tank).unwrap().struck, table.shots_fired()), (None, 1));
}
