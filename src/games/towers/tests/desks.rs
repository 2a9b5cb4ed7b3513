//! What several players see: a desk each, and whose every tower and mark is.

use super::super::cursor::Hand;
use super::super::grid::FIELD;
use super::super::menu::MENU;
use super::seats::{all_at_once, party, pushing};
use super::*;
use coinop::palette::{INK, WHITE};
use coinop::testing::Screen;
use coinop::{Colour, Rect};

fn own_tile(seat: Seat) -> Tile {
    beside(3 + 4 * seat.index() as i32)
}

/// Classic and the campaign, for each number of players.
fn tables() -> impl Iterator<Item = Table> {
    (2..=4).flat_map(|players| [sparring_on(&party(players), |_| ()), arena_on(party(players), |_| ())])
}

fn all_push(table: &mut Table, button: Button) {
    all_at_once(table, |table, seat| pushing(table, seat, button));
}

fn all_pick_a_gun(table: &mut Table) {
    let button = Button::for_slot(GUN, &table.tuning);
    all_push(table, button);
}

fn all_click_their_tiles(table: &mut Table) {
    all_at_once(table, |_, seat| clicking(own_tile(seat).centre()));
}

fn wears_emblem(screen: &Screen, area: Rect, seat: Seat) -> bool {
    let tints = [Colour::of_seat(seat), Colour::of_seat(seat).mix(WHITE, 0.3)];
    let is_its = |frame, tint| frame == seat.index() as u32 && tints.contains(&tint);
    screen.sprites("emblem").iter().any(|one| area.contains(one.centre) && is_its(one.frame, one.tint))
}

fn says(screen: &Screen, area: Rect, words: &str) -> bool {
    screen.texts().any(|(text, at)| text.starts_with(words) && area.contains(at.min) && area.contains(at.max))
}

#[test]
fn everybody_builds_inspects_upgrades_and_sells_at_the_same_time() {
    for mut table in tables() {
        all_pick_a_gun(&mut table);
        table.shared_screen().assert_legible("the shops");
        all_click_their_tiles(&mut table);
        all_click_their_tiles(&mut table);
        let upgrade = if table.director.is_some() { Button::Level } else { Button::Upgrade(Track::Power) };
        all_push(&mut table, upgrade);

        let screen = table.shared_screen();
        screen.assert_legible("the inspectors");
        for seat in table.seats() {
            let (desk, tower) = (table.layout(seat).desk(), table.tower_on(own_tile(seat)).unwrap());
            assert_eq!(table.world.get::<Upgrades>(tower).unwrap().step(Track::Power), 1);
            assert!(wears_emblem(&screen, own_tile(seat).area(), seat) && wears_emblem(&screen, desk, seat));
            let purse = table.purse(seat).money.to_string();
            assert!(["Gun", "Sell", &purse].iter().all(|words| says(&screen, desk, words)));
        }
        all_push(&mut table, Button::Sell);
        assert_eq!(table.stat("towers"), 0);
    }
}

#[test]
fn no_two_buttons_that_are_there_together_overlap_and_none_leaves_the_menu() {
    for table in tables() {
        for (seat, has_selection) in table.seats().flat_map(|seat| [(seat, false), (seat, true)]) {
            let layout = table.layout(seat);
            let is_shop = |button: &Button| matches!(button, Button::Pick(_) | Button::Choose(_));
            let is_there =
                |button: &Button| if has_selection { !is_shop(button) } else { !button.needs_selection() };
            for button in Button::all(&table.tuning).chain([Button::Back]).filter(is_there) {
                let Rect { min, max } = layout.area(button).grown(-0.1);
                for corner in [min, max] {
                    assert_eq!(layout.under(corner, has_selection, &table.tuning), Some(button));
                    assert!(
                        MENU.contains(corner)
                            && !layout.is_on_another_desk(corner)
                            && !layout.roster().contains(corner)
                    );
                }
            }
        }
    }
}

#[test]
fn a_shared_screen_has_every_ghost_and_refusal_and_a_distant_player_only_a_faint_ghost() {
    let mut table = sparring_on(&party(4), |_| ());
    all_pick_a_gun(&mut table);
    all_at_once(&mut table, |_, seat| clicking(Tile::new(own_tile(seat).column(), ROAD_ROW).centre()));
    let last = table.seats().last().unwrap();
    let (shared, own) = (table.shared_screen(), table.screen_for(last));
    assert_eq!([&shared, &own].map(|screen| screen.sprites("cross").len()), [4, 1]);
    assert_eq!([&shared, &own].map(|screen| screen.sprites("brackets").len()), [4, 4]);
    let refusals = |screen: &Screen| {
        let is_edge = |seat, tint, at: Vec2| tint == Colour::of_seat(seat) && FIELD.contains(at);
        let blocks = screen.sprites("block");
        table.seats().filter(|&seat| blocks.iter().any(|one| is_edge(seat, one.tint, one.centre))).count()
    };
    assert_eq!([refusals(&shared), refusals(&own)], [4, 1]);
}

#[test]
fn four_people_can_read_four_tooltips_at_once() {
    let mut table = arena_on(party(4), |_| ());
    for button in [Button::Choose(RAIL), Button::Power(Power::Slow)] {
        all_at_once(&mut table, |table, seat| Input::default().at(table.layout(seat).area(button).centre()));
        let blocks = table.shared_screen().sprites("block");
        let cards = blocks.iter().filter(|block| block.tint == INK.faded(0.92));
        let cards = Vec::from_iter(cards.map(|card| Rect::around(card.centre, card.size)));
        assert_eq!(cards.len(), 4);
        assert!(cards.iter().all(|card| cards.iter().filter(|other| other.overlaps(*card)).count() == 1));
    }
}

#[test]
fn each_desk_greys_out_what_its_own_purse_cannot_buy() {
    let mut table = sparring_on(&party(2), |_| ());
    table.purse_mut().money = 60;
    let screen = table.shared_screen();
    let is_bright = |seat, slot, name| {
        let area = table.layout(seat).area(Button::Pick(slot));
        screen.sprites(name).iter().find(|icon| area.contains(icon.centre)).unwrap().tint == Colour::PLAIN
    };
    let offers = table.seats().map(|seat| [is_bright(seat, GUN, "gun"), is_bright(seat, RAIL, "rail")]);
    assert_eq!(Vec::from_iter(offers), [[true, false], [true, true]]);
}

#[test]
fn a_partners_tower_is_named_as_theirs_and_back_returns_to_the_shop() {
    let mut table = sparring_on(&party(2), |_| ());
    table.build(GUN, beside(4));
    all_at_once(&mut table, |_, _| clicking(beside(4).centre()));
    let (screen, desk) = (table.shared_screen(), table.layout(table.seats().last().unwrap()).desk());
    assert!(says(&screen, desk, "Player 1's tower") && !says(&screen, desk, "Sell"));
    all_push(&mut table, Button::Back);
    assert!(table.seats().all(|seat| table.cursor(seat).hand == Hand::Empty));
}

#[test]
fn the_menu_stays_legible_while_bots_play_a_stage() {
    for players in [3, 4] {
        let mut setup = Setup::new(1, Difficulty::Medium);
        setup.players = players;
        let mut table = Table::stage(Some(if players == 3 { 1 } else { 8 }), &setup, |_| ());
        for moment in 0..60 {
            table.play_bot(ticks(2.0));
            table.shared_screen().assert_legible(&format!("{players} players, moment {moment}"));
        }
    }
}
