//! How the campaign's rounds follow one another, what pays, the lessons, endless play and the debrief.

use super::super::campaign::Count;
use super::*;
use coinop::sim::Tick;

fn stage(number: u32) -> Table {
    Table::stage(Some(number), &Setup::new(1, Difficulty::Medium), |_| ())
}

fn until_break(table: &mut Table, number: u32) -> Tick {
    table.until(ticks(120.0), Input::default(), |table| table.round.number == number)
}

fn clear_the_road(table: &mut Table) {
    table.world.clear::<Mob>();
    table.wait(1);
}

#[test]
fn the_next_break_begins_as_the_last_mob_arrives_and_calling_it_early_pays_by_the_second() {
    let mut table = stage(2);
    let figures = table.tuning.campaign.unwrap();
    let money = table.money();
    table.push(Button::Start);
    assert_eq!((table.money(), table.score()), (money, 0), "the first call is free of risk, and of pay");
    until_break(&mut table, 2);
    assert!(table.stat("mobs") > 0 && table.money() == money + figures.wage.0);

    table.wait(ticks(3.5));
    let (seconds, money, score) = (table.tuning.break_time.0 as u32 - 4, table.money(), table.score());
    table.screen(false).text(&format!("Call round 2  +{}", seconds * figures.call_money.0));
    table.push(Button::Start);
    assert_eq!(
        [table.money() - money, table.score() - score],
        [figures.call_money.0, figures.call_points.0].map(|rate| rate * seconds)
    );
    assert_eq!((table.stat("early_calls"), table.round.phase), (1, Phase::Attack));
}

#[test]
fn a_break_is_cut_short_and_runs_at_normal_speed_once_the_road_is_empty() {
    let mut table = stage(2);
    [Button::Speed, Button::Start].into_iter().for_each(|button| table.push(button));
    until_break(&mut table, 2);
    assert_eq!(table.speed(), 2);
    table.push(Button::Power(Power::Slow));
    assert!(table.stat("slow_ticks") > 0);
    clear_the_road(&mut table);
    assert_eq!((table.speed(), table.stat("timer_ticks")), (1, ticks(4.0).into()));
}

#[test]
fn a_win_waits_for_the_last_mob_and_pays_for_health_and_for_money_that_was_never_spent() {
    let bonus = |health, sells: bool| {
        let mut table = stage(1);
        if sells {
            table.build(GUN, Tile::new(0, 0));
            table.click(Tile::new(0, 0).centre());
            table.push(Button::Sell);
        }
        while table.round.number < 6 || !table.round.arrivals.is_empty() {
            clear_the_road(&mut table);
        }
        table.wait(ticks(1.0));
        assert_eq!(table.outcome(), Outcome::Playing);
        table.gate.left = health;
        clear_the_road(&mut table);
        assert_eq!(table.outcome(), Outcome::Won);
        table.score()
    };
    let tuning = stage(1).tuning.clone();
    assert_eq!(bonus(100, false) - bonus(90, false), 10 * tuning.health_points.0);
    assert_eq!(
        bonus(100, false) - bonus(100, true),
        tuning.gun.price.0 * tuning.campaign.unwrap().money_points.0
    );
}

#[test]
fn the_first_map_sells_two_towers_and_teaches_by_pointing_at_what_to_click() {
    let mut table = stage(1);
    table.assert_refused(Refusal::NotOnSale, |table| table.push(Button::Choose(RAIL)));
    while table.outcome() == Outcome::Playing {
        // The hand is above what it points at, except at the top of the screen.
        if let Some(hand) = table.screen(false).sprites("hand").first() {
            table.click(
                hand.centre
                    + Vec2::Y * if hand.centre.x > 480.0 && hand.centre.y < 60.0 { -20.0 } else { 14.0 },
            );
            assert_eq!(table.refusal(), None);
        }
        table.gate.left = 100;
        table.wait(ticks(0.5));
    }
    let director = table.director.as_ref().unwrap();
    assert_eq!(
        table.cues.iter().filter(|cue| **cue == Cue::Learned).count(),
        director.script().lessons.len()
    );
    assert_eq!(
        [Count::TowersBuilt, Count::EarlyCalls, Count::PowerUps].map(|count| director.counts[count]),
        [3, 1, 1]
    );
}

#[test]
fn endless_play_sells_every_tower_and_goes_on_until_the_gate_falls() {
    let mut setup = Setup::new(1, Difficulty::Easy);
    setup.endless = true;
    let mut table = Table::stage(Some(1), &setup, |_| ());
    assert_eq!(table.on_sale().count(), 6);
    table.play_bot(ticks(3000.0));
    assert!(table.outcome() == Outcome::Lost && table.round.number > 10, "round {}", table.round.number);
}

#[test]
fn the_leaks_add_up_to_the_health_lost_and_the_road_is_seldom_empty() {
    for number in [2, 7] {
        let (mut table, mut memory, mut empty) = (stage(number), Default::default(), 0);
        while table.outcome() == Outcome::Playing {
            let input = table.model_player(coinop::game::Skill::Regular, Seat::FIRST, &mut memory).unwrap();
            table.step(input);
            empty += u32::from(table.round.is_fighting() && table.world.count::<Mob>() == 0);
        }
        assert_eq!(table.tally.leaks.iter().map(|leak| leak.harm).sum::<u32>(), 100 - table.gate.left);
        assert!(empty * 5 < table.now, "stage {number}: {empty} of {}", table.now);
    }
}

#[test]
fn the_campaign_has_ten_maps_in_four_landscapes_with_six_to_twelve_rounds_each() {
    let tables: Vec<_> = (1..=10).map(stage).collect();
    assert!(tables.iter().all(|table| (6..=12).contains(&table.stage.last_round())));
    let tunes: std::collections::BTreeSet<_> = tables.iter().map(|table| table.tune()).collect();
    assert_eq!(tunes.len(), 4);
    let mobs = tables[0]
        .stage
        .mobs
        .iter()
        .filter(|&&mob| tables.iter().any(|table| table.stage.debut(mob).is_some()));
    assert!(mobs.count() >= 12 + 3);
}
