//! The power-ups.

use super::*;

const STATS: [&str; 4] = ["slow_ticks", "double_ticks", "fireball_ticks", "rapid_ticks"];

fn fighting(edit: impl FnOnce(&mut Tuning)) -> Table {
    let mut table = sparring(edit);
    table.push(Button::Start);
    table
}

fn buy(table: &mut Table, power: Power) {
    table.push(Button::Power(power));
    if table.stat("aiming") == 1 {
        table.click(Tile::new(8, ROAD_ROW).centre());
    }
}

#[test]
fn each_costs_money_lasts_five_seconds_with_its_timer_shown_and_then_cools_down() {
    for (power, stat) in Power::ALL.into_iter().zip(STATS) {
        let mut table = fighting(|_| ());
        let offer = *power.offer(&table.tuning);
        buy(&mut table, power);
        assert_eq!((RICH - table.money(), table.stat(stat)), (offer.price.0, ticks(5.0).into()));
        table.screen(false).text("5.0 s");
        table.wait(ticks(3.5));
        table.screen(false).text("1.5 s");
        assert_eq!(table.until(ticks(5.0), Input::default(), |table| !table.is_on(power)), ticks(1.5));

        table.wait(offer.cooldown.ticks() - 2);
        table.assert_refused(Refusal::NotReady, |table| buy(table, power));
        buy(&mut table, power);
        assert!(table.is_on(power));
    }
}

#[test]
fn too_little_money_refuses_each() {
    for power in Power::ALL {
        let mut table = fighting(|tuning| tuning.starting_money = Whole(power.offer(tuning).price.0 - 1));
        table.assert_refused(Refusal::TooPoor, |table| buy(table, power));
        assert!(!table.is_on(power));
    }
}

#[test]
fn none_can_be_wasted_on_a_break() {
    for power in Power::ALL {
        sparring(|_| ()).assert_refused(Refusal::BetweenRounds, |table| buy(table, power));
    }
}

#[test]
fn slowed_time_holds_every_mob_back() {
    let walked = |slow: bool| {
        let mut table = fighting(|_| ());
        if slow {
            buy(&mut table, Power::Slow);
        }
        MOBS.into_iter().for_each(|mob| _ = table.put(mob, 0.0));
        table.wait(ticks(3.0));
        table.mobs().into_iter().map(|mob| mob.walked)
    };
    assert_eq!(walked(true).zip(walked(false)).filter(|(slowed, plain)| *slowed < plain * 0.75).count(), 5);
}

#[test]
fn double_money_doubles_both_income_and_bounties() {
    let mut table = fighting(|tuning| (tuning.medium_income, tuning.imp.health) = (Whole(3), Whole(1)));
    table.build(GUN, beside(8));
    buy(&mut table, Power::Double);
    let before = table.money();
    table.put("imp", 8.0);
    table.wait(ticks(4.0));
    assert_eq!(table.money() - before, 2 * (4 * 3 + table.tuning.imp.bounty.0));
}

#[test]
fn a_fireball_hits_where_it_is_aimed_and_the_ground_burns_those_who_come_later() {
    let mut table = fighting(sturdy);
    [7.5, 2.0, 12.0].into_iter().for_each(|column| _ = table.put("tank", column));
    buy(&mut table, Power::Fireball);
    table.wait(ticks(0.5));
    assert!(matches!(table.wounds()[..], [(1..), 0, 0]), "{:?}", table.wounds());
    table.wait(ticks(3.5));
    assert!(matches!(table.wounds()[..], [(1..), (1..), 0]), "{:?}", table.wounds());

    table.wait(ticks(1.0));
    table.put("imp", 7.0);
    table.wait(ticks(1.0));
    assert_eq!(table.wounds().last(), Some(&0));
}

#[test]
fn rapid_fire_doubles_the_shots() {
    let mut table = fighting(|tuning| {
        sturdy(tuning);
        tuning.gun.range = Real(20.0);
    });
    table.build(GUN, beside(8));
    table.put("tank", 0.0);
    table.wait(ticks(5.0));
    let plain = table.shots_fired();
    buy(&mut table, Power::Rapid);
    table.wait(ticks(5.0));
    assert!((table.shots_fired() - plain).abs_diff(plain * 2) <= 2);
}

#[test]
fn double_money_makes_a_profit_on_a_crowd_and_a_loss_on_an_empty_road() {
    let profit = |imps: u32| {
        let balance = |double: bool| {
            let mut table = fighting(|tuning| tuning.medium_income = Table::new(1).tuning.medium_income);
            (6..11).for_each(|column| table.build(CANNON, beside(column)));
            (0..imps).for_each(|imp| _ = table.put("imp", 4.0 + imp as f32 * 0.2));
            if double {
                buy(&mut table, Power::Double)
            } else {
                table.wait(1)
            }
            table.wait(ticks(6.0));
            i64::from(table.money())
        };
        balance(true) - balance(false)
    };
    assert!(profit(12) > 0 && profit(0) < 0, "{} and {}", profit(12), profit(0));
}

#[test]
fn each_of_the_others_saves_health_when_a_crowd_is_about_to_get_through() {
    let health_after = |power: Option<Power>| {
        let mut table = fighting(|_| ());
        (7..10).for_each(|column| table.build(GUN, beside(column)));
        (0..9).for_each(|imp| _ = table.put("imp", 4.0 + imp as f32 * 0.3));
        power.into_iter().for_each(|power| buy(&mut table, power));
        table.wait(ticks(15.0));
        table.gate.left
    };
    for power in [Power::Slow, Power::Fireball, Power::Rapid] {
        assert!(health_after(Some(power)) >= health_after(None) + 8, "{power:?}");
    }
}
