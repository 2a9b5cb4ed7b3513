//! Buying, placing, upgrading and selling.

use super::super::building::{Improvement, improvement_price};
use super::*;

#[test]
fn a_click_on_the_list_and_one_on_a_tile_buy_each_kind_of_tower() {
    let mut table = sparring(|_| ());
    for (column, slot) in (2..).zip(Slot::CLASSIC) {
        let before = table.money();
        table.build(slot, beside(column));
        assert_eq!(
            table.world.get(table.tower_on(beside(column)).unwrap()),
            Some(table.stage.tower(slot).unwrap())
        );
        assert_eq!(before - table.money(), figures(&table.tuning, slot).price.0);
    }
}

#[test]
fn every_hotkey_does_what_its_button_does() {
    for button in Button::all(&sparring(|_| ()).tuning) {
        let state_after = |order: &dyn Fn(&mut Table)| {
            let mut table = sparring(|_| ());
            table.build(GUN, beside(3));
            table.click(beside(3).centre());
            if button != Button::Start {
                table.push(Button::Start);
            }
            order(&mut table);
            table.stats()
        };
        let by_key = state_after(&|table| table.key(button.hotkey()));
        assert_eq!(by_key, state_after(&|table| table.push(button)), "{button:?}");
        assert_ne!(by_key, state_after(&|table| table.wait(1)), "{button:?}");
    }
}

#[test]
fn a_tower_may_stand_on_every_tile_off_the_path_and_on_none_of_it() {
    let mut table = sparring(|tuning| tuning.starting_money = Whole(99_999));
    for tile in Tile::all() {
        table.build(GUN, tile);
        assert_eq!(table.tower_on(tile).is_some(), tile.row() != ROAD_ROW, "{tile:?}");
        table.key(Action::CANCEL);
    }
}

#[test]
fn the_path_refuses_a_tower_which_stays_in_hand_for_another_try() {
    let mut table = sparring(|_| ());
    table.assert_refused(Refusal::OnThePath, |table| table.build(GUN, Tile::new(4, ROAD_ROW)));
    table.click(beside(4).centre());
    assert_eq!((table.stat("towers"), table.refusal()), (1, None));
}

#[test]
fn an_occupied_tile_refuses_a_tower() {
    let mut table = sparring(|_| ());
    table.build(GUN, beside(4));
    table.assert_refused(Refusal::Occupied, |table| table.build(RAIL, beside(4)));
}

#[test]
fn one_coin_too_few_refuses_a_tower_and_the_exact_price_buys_it() {
    let mut table = sparring(|tuning| tuning.starting_money = Whole(tuning.rail.price.0 - 1));
    table.assert_refused(Refusal::TooPoor, |table| table.build(RAIL, beside(4)));
    table.purse_mut().money += 1;
    table.click(beside(4).centre());
    assert_eq!((table.stat("towers"), table.money()), (1, 0));
}

#[test]
fn too_little_money_refuses_an_upgrade() {
    let mut table = sparring(|tuning| tuning.starting_money = Whole(tuning.gun.price.0 + 4));
    table.build(GUN, beside(4));
    table.click(beside(4).centre());
    for track in Track::ALL {
        table.assert_refused(Refusal::TooPoor, |table| table.push(Button::Upgrade(track)));
    }
}

#[test]
fn each_figure_has_three_upgrades_at_the_prices_shown() {
    let mut table = sparring(|_| ());
    table.build(CANNON, beside(4));
    table.click(beside(4).centre());
    for (track, stat) in Track::ALL.into_iter().zip(["range_step", "power_step", "speed_step"]) {
        for step in 1..=3 {
            let before = table.money();
            let price = improvement_price(
                &table.world,
                table.selected(Seat::FIRST).unwrap(),
                Improvement::Step(track),
                &table.tuning,
            )
            .ok();
            table.push(Button::Upgrade(track));
            assert_eq!((table.stat(stat), Some(before - table.money())), (step, price));
        }
        table.assert_refused(Refusal::FullyUpgraded, |table| table.push(Button::Upgrade(track)));
    }
}

#[test]
fn selling_returns_seventy_percent_of_the_tower_and_its_upgrades_and_frees_the_tile() {
    let mut table = sparring(|_| ());
    table.build(RAIL, beside(4));
    table.click(beside(4).centre());
    table.push(Button::Upgrade(Track::Power));
    let (spent, before) = (RICH - table.money(), table.money());
    table.push(Button::Sell);
    assert_eq!((table.money() - before, table.stat("towers")), ((spent * 70 + 50) / 100, 0));
    table.build(GUN, beside(4));
    assert_eq!(table.stat("towers"), 1);
}

#[test]
fn with_nothing_selected_the_inspector_has_no_buttons_and_its_keys_say_why() {
    let mut table = sparring(|_| ());
    table.build(GUN, beside(4));
    for button in [Button::Upgrade(Track::Range), Button::Targeting, Button::Sell] {
        let cues = table.cues.len();
        table.push(button);
        assert_eq!(table.cues.len(), cues);
        table.assert_refused(Refusal::NoSelection, |table| table.key(button.hotkey()));
    }
}

#[test]
fn cancelling_puts_down_a_tower_a_fireball_or_a_selection_at_no_cost() {
    let mut table = sparring(|_| ());
    table.build(GUN, beside(4));
    table.push(Button::Start);
    let money = table.money();
    let [tower, fireball] = [Button::Pick(FROST), Button::Power(Power::Fireball)].map(Button::area);
    for at in [tower.centre(), fireball.centre(), beside(4).centre()] {
        table.click(at);
        assert!(table.can_cancel());
        table.key(Action::CANCEL);
        assert!(!table.can_cancel());
        table.click(beside(9).centre());
        assert_eq!(table.money(), money);
    }
}

#[test]
fn a_refusal_stays_as_long_in_real_time_at_any_speed() {
    let real_ticks = |presses| {
        let mut table = sparring(|_| ());
        (0..presses).for_each(|_| table.push(Button::Speed));
        table.build(GUN, Tile::new(4, ROAD_ROW));
        table.until(ticks(19.0), Input::default(), |table| table.refusal().is_none()) / table.speed()
    };
    assert!(real_ticks(0) > ticks(1.0));
    assert_eq!(real_ticks(3), real_ticks(0));
}
