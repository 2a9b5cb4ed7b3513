//! Several seats: one gate, and a cursor, a purse and towers each.

use super::super::cursor::Hand;
use super::*;
use coinop::Cartridge;
use coinop::testing::assert_rolls_back;

pub fn party(players: u32) -> Setup {
    let mut setup = straight_road();
    setup.players = players;
    setup
}

fn pair() -> (Table, [Seat; 2]) {
    (sparring_on(&party(2), |_| ()), [Seat::FIRST, Seat::first(2).last().unwrap()])
}

/// Every seat gives its own input on the same tick.
pub fn all_at_once(table: &mut Table, input: impl Fn(&Table, Seat) -> Input) {
    let inputs = Vec::from_iter(table.seats().map(|seat| input(table, seat)));
    table.step_seats(&inputs);
}

pub fn pushing(table: &Table, seat: Seat, button: Button) -> Input {
    clicking(table.layout(seat).area(button).centre())
}

#[test]
fn two_seats_have_a_cursor_and_a_purse_each() {
    let (mut table, seats) = pair();
    let cursors = |table: &Table| seats.map(|seat| table.cursor(seat));
    all_at_once(&mut table, |table, seat| pushing(table, seat, Button::Pick([GUN, RAIL][seat.index()])));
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
        let input = pushing(&table, seats[1], button);
        table.step_seats(&[Input::default(), input]);
        assert_eq!(table.cues.last(), Some(&Cue::Refused(Refusal::NotYours, seats[1])));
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
fn clicks_and_refusals_are_heard_only_at_their_own_machine_and_building_at_all() {
    let heard = [0, 1].map(|listener| {
        let (mut table, seats) = pair();
        let [pick, sell] =
            [Button::Pick(GUN), Button::Sell].map(|button| Input::default().press(button.hotkey()));
        table.cues.clear();
        for input in [pick, Input::default().press(Action::CANCEL), sell, pick, clicking(beside(4).centre())]
        {
            table.step_seats(&[Input::default(), input]);
        }
        table.sounds_for(seats[listener])
    });
    assert_eq!(heard, [&["build"][..], &["pick", "cancel", "refuse", "build"]]);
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
fn a_click_on_another_desk_is_refused() {
    let (mut table, [first, second]) = pair();
    all_at_once(&mut table, |table, _| pushing(table, second, Button::Pick(GUN)));
    assert_eq!([first, second].map(|seat| table.cursor(seat).hand), [Hand::Empty, Hand::Placing(GUN)]);
    assert_eq!(table.refusal(), Some(Refusal::NotYourDesk));
}

#[test]
fn a_break_ends_early_only_once_everybody_is_ready() {
    let (mut table, _) = pair();
    let (start, idle) = (Input::default().press(Button::Start.hotkey()), Input::default());
    for inputs in [[start, idle], [start, idle], [idle, start]] {
        table.step_seats(&inputs);
        assert_eq!(table.round.phase, Phase::Break, "the first took its word back");
    }
    let button = table.layout(Seat::FIRST).area(Button::Start);
    let shown = table.shared_screen().sprites("emblem").into_iter().filter(|one| button.contains(one.centre));
    assert_eq!(Vec::from_iter(shown.map(|emblem| emblem.frame)), [1]);
    table.step_seats(&[start, idle]);
    assert_eq!(table.round.phase, Phase::Attack);

    table.until(ticks(100.0), idle, |table| table.round.phase == Phase::Break);
    table.step_seats(&[start, idle]);
    assert_eq!(table.round.phase, Phase::Break, "each break asks again");
}

#[test]
fn a_bot_waits_for_a_person_to_be_ready() {
    let mut table = Table::seated(1, 2);
    let (bot, mut memory) = (Seat::first(2).last().unwrap(), Default::default());
    for _ in 0..ticks(20.0) {
        let input = table.bot_for(bot, &mut memory);
        table.step_seats(&[Input::default(), input]);
    }
    assert!(table.round.phase == Phase::Break && table.stat("towers") > 0);
    table.push(Button::Start);
    assert_eq!(table.round.phase, Phase::Attack);
}

#[test]
fn the_speed_goes_round_no_further_than_the_top_speed() {
    for (top, expected) in
        [(None, [2, 4, 8, 1]), (Some(2), [2, 1, 2, 1]), (Some(1), [1; 4]), (Some(0), [1; 4])]
    {
        let mut setup = party(2);
        setup.top_speed = top;
        let mut table = sparring_on(&setup, |_| ());
        all_at_once(&mut table, |table, seat| pushing(table, seat, Button::Start));
        for speed in expected {
            table.push(Button::Speed);
            assert_eq!(table.speed(), speed);
            table.screen(false).text(&format!("{speed}×"));
        }
    }
}

#[test]
fn a_feat_counts_towers_a_head_and_each_seats_tally_its_own() {
    let mut table = arena_on(party(2), |files| {
        files["stages"][0]["script"]["feat"] = json!({ "count": "towers_built", "at_most": 1 });
    });
    let feats = [4, 5, 6].map(|column| {
        table.build(GUN, beside(column));
        table.has_feat()
    });
    assert_eq!(feats, [true, true, false]);
    let mob = table.post("imp", 5.0, 10_000);
    table.until_a_shot_lands();
    let lines = Vec::from_iter(table.seats().map(|seat| Game::tally(&table.game, seat)));
    assert_eq!(lines, [format!("3 towers · {} damage", table.lost(mob)), "0 towers · 0 damage".into()]);
}

#[test]
fn a_stage_sets_how_tough_its_mobs_are_for_each_number_of_players() {
    let health = [1, 2, 3, 4].map(|players| {
        let mut table =
            arena_on(party(players), |files| files["stages"][0]["script"]["party"] = json!([2, 4, 8]));
        table.round.toughness *= 1000.0;
        table.put("imp", 2.0);
        table.mobs()[0].health.full
    });
    assert_eq!(health, [1, 2, 4, 8].map(|factor| health[0] * factor));
}

#[test]
fn four_bots_can_win_together() {
    let mut setup = on_map(built_in_map::<TowerLine>(0), 1, Difficulty::Easy);
    setup.players = 4;
    let mut table = Table::set_up(&setup, |_| ());
    table.play_bot(ticks(700.0));
    assert_eq!(table.outcome(), Outcome::Won);
    let count = |is_it: fn(&Cue) -> bool| table.cues.iter().filter(|cue| is_it(cue)).count();
    assert!(
        count(|cue| matches!(cue, Cue::Refused(Refusal::Occupied, _))) * 10
            < count(|cue| matches!(cue, Cue::Built(..)))
    );
}

#[test]
fn a_game_for_four_rolls_back() {
    assert_rolls_back(&Cartridge::of::<TowerLine>(), 4, ticks(15.0));
}
