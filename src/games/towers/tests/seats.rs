//! Several seats: one gate, and a cursor, a purse and towers each.

use super::super::cursor::Hand;
use super::*;
use coinop::Cartridge;
use coinop::testing::assert_rolls_back;

fn pair() -> (Table, [Seat; 2]) {
    let mut setup = straight_road();
    setup.players = 2;
    (sparring_on(&setup, |_| ()), [Seat::FIRST, Seat::first(2).last().unwrap()])
}

fn pushing(button: Button) -> Input {
    clicking(button.area().centre())
}

#[test]
fn two_seats_have_a_cursor_and_a_purse_each() {
    let (mut table, seats) = pair();
    let cursors = |table: &Table| seats.map(|seat| table.cursor(seat));
    table.step_seats(&[pushing(Button::Pick(GUN)), pushing(Button::Pick(RAIL))]);
    assert_eq!(cursors(&table).map(|cursor| cursor.hand), [GUN, RAIL].map(Hand::Placing));
    assert_eq!(table.stat("holding"), 1);

    table.step_seats(&[clicking(beside(4).centre()); 2]);
    assert_eq!(cursors(&table).map(|cursor| cursor.refusal(table.now)), [None, Some(Refusal::Occupied)]);
    assert_eq!(seats.map(|seat| table.can_cancel_for(seat)), [false, true]);
    assert_eq!(seats.map(|seat| table.screen_for(seat).sprites("cross").len()), [0, 1]);

    table.step_seats(&[Input::default().press(Action::CANCEL), clicking(beside(5).centre())]);
    assert_eq!(cursors(&table).map(|cursor| cursor.is_pressing(table.game.now)), [false, true]);
    assert_eq!(
        seats.map(|seat| RICH - table.purse(seat).money),
        [table.tuning.gun.price.0, table.tuning.rail.price.0]
    );
}

#[test]
fn only_its_owner_may_change_a_tower_and_every_seat_is_paid_for_a_kill() {
    let (mut table, seats) = pair();
    table.build(GUN, beside(4));
    table.step_seats(&[Input::default(), clicking(beside(4).centre())]);
    for button in [Button::Upgrade(Track::Power), Button::Targeting, Button::Sell] {
        table.step_seats(&[Input::default(), pushing(button)]);
        assert_eq!(table.cues.last(), Some(&Cue::Refused(Refusal::NotYours)));
    }
    let before = seats.map(|seat| table.purse(seat).money);
    table.put("imp", 2.0);
    assert!(table.mobs()[0].health.full > table.tuning.imp.health.0, "mobs are tougher for two");
    table.world.query_mut::<&mut Health>().into_iter().for_each(|health| health.left = 0);
    table.wait(1);
    assert_eq!(
        seats.map(|seat| table.purse(seat).money),
        before.map(|money| money + table.tuning.imp.bounty.0)
    );
}

#[test]
fn selling_a_tower_takes_it_out_of_every_seats_selection() {
    let (mut table, seats) = pair();
    table.build(GUN, beside(4));
    table.step_seats(&[clicking(beside(4).centre()); 2]);
    table.step_seats(&[Input::default().press(Button::Sell.hotkey()); 2]);
    assert_eq!(seats.map(|seat| table.cursor(seat).hand), [Hand::Empty; 2]);
    assert_eq!(table.cues.iter().filter(|cue| matches!(cue, Cue::Sold { .. })).count(), 1);
}

#[test]
fn four_bots_can_win_together() {
    let mut setup = on_map(built_in_map::<TowerLine>(0), 1, Difficulty::Easy);
    setup.players = 4;
    let mut table = Table::set_up(&setup, |_| ());
    table.play_bot(ticks(700.0));
    assert_eq!(table.outcome(), Outcome::Won);
}

#[test]
fn a_game_for_four_rolls_back() {
    assert_rolls_back(&Cartridge::of::<TowerLine>(), 4, ticks(15.0));
}
