//! What the player can see.

use super::super::appearance::Turret;
use super::super::cursor::{Cursor, Hand};
use super::super::menu::{INSPECTOR, MENU};
use super::*;
use coinop::Rect;
use coinop::palette::{INK, WHITE, YELLOW};
use coinop::testing::studio;

/// Every piece of text that starts within `area`.
fn words_in(table: &Table, area: Rect) -> Vec<String> {
    let screen = table.screen(false);
    let within = screen.texts().filter(|(_, bounds)| area.contains(bounds.min));
    within.map(|(words, _)| words.to_owned()).collect()
}

#[test]
fn the_menu_lists_four_towers_with_price_speed_power_and_range() {
    let table = Table::new(1);
    for (slot, name) in Slot::CLASSIC.into_iter().zip(["Gun", "Cannon", "Frost", "Rail"]) {
        let weapon = figures(&table.tuning, slot);
        let figures =
            format!("{name} {} {}/s {} {}", weapon.price.0, weapon.speed.0, weapon.power.0, weapon.range.0);
        assert_eq!(words_in(&table, Button::Pick(slot).area()).join(" "), figures);
    }
}

#[test]
fn power_ups_are_yellow_squares_beneath_the_towers_and_the_balance_and_timer_are_at_the_bottom() {
    let table = sparring(|_| ());
    let screen = table.screen(false);
    let (squares, list_ends) = (screen.sprites("square"), screen.text("Rail").max.y);
    assert_eq!(squares.len(), 4);
    assert!(squares.iter().all(|square| square.size[0] == square.size[1] && square.centre[1] > list_ends));
    let studio = studio::<TowerLine>();
    assert_eq!(studio.frames("square")[0].get(16, 4), YELLOW);

    let lowest_button =
        Button::all(&table.tuning.clone()).map(|button| button.area().max.y).fold(0.0, f32::max);
    for figure in [screen.text("5000"), screen.text("1:00")] {
        assert!(MENU.contains(figure.min) && figure.min.y > lowest_button);
    }
}

#[test]
fn a_ghost_shows_the_range_and_whether_the_tower_can_stand_there() {
    let mut table = sparring(|_| ());
    table.push(Button::Pick(RAIL));
    for (tile, colour, crosses) in [(beside(8), WHITE, 0), (Tile::new(8, ROAD_ROW), RED, 1)] {
        table.step(Input::default().at(tile.centre()));
        let screen = table.screen(false);
        let range = screen.sprites("disc")[0];
        assert_eq!((range.centre, range.size.x), (tile.centre(), table.tuning.rail.range.0 * TILE * 2.0));
        assert_eq!((screen.sprites("brackets")[0].tint, screen.sprites("cross").len()), (colour, crosses));
    }
}

#[test]
fn a_selected_tower_shows_its_figures_range_damage_and_offers() {
    let mut table = sparring(|tuning| {
        tuning.gun.price = Whole(100);
        tuning.gun.power = Whole(10);
        tuning.power_upgrade.gain = Real(0.5);
        tuning.power_upgrade.prices[0] = Real(0.6);
    });
    table.build(GUN, beside(8));
    table.put("imp", 8.0);
    table.until_a_shot_lands();
    table.click(beside(8).centre());
    let shown = words_in(&table, INSPECTOR).join(" ");
    for words in ["Gun 10 Damage", "Range", "Power 10 →15 60", "Speed", "First", "Sell +70"] {
        assert!(shown.contains(words), "{words} is not in {shown}");
    }
    assert_eq!(table.screen(false).sprites("disc")[0].centre, beside(8).centre());
}

#[test]
fn every_step_of_every_upgrade_changes_how_the_tower_looks() {
    for slot in Slot::CLASSIC {
        let mut table = sparring(|_| ());
        table.build(slot, beside(8));
        table.click(beside(8).centre());
        let looks = |table: &Table| {
            let screen = table.screen(false);
            let turret = table.world.kinds().get::<Turret>(table.stage.tower(slot).unwrap()).unwrap();
            let parts = ["pennant", turret.sprite.handle().name(), "cog"];
            parts.map(|part| screen.sprites(part).first().map(|sprite| (sprite.frame, sprite.size)))
        };
        for track in Track::ALL.repeat(3) {
            let before = looks(&table)[track as usize];
            table.push(Button::Upgrade(track));
            assert_ne!(looks(&table)[track as usize], before, "{slot:?} {track:?}");
        }
    }
}

#[test]
fn a_mob_has_a_health_bar_that_shrinks() {
    let mut table = sparring(|_| ());
    table.put("tank", 8.0);
    let filled = |table: &Table| {
        let over_it = Tile::new(8, ROAD_ROW).area().grown(8.0);
        table.screen(false).sprites("block").iter().rfind(|bar| over_it.contains(bar.centre)).unwrap().size.x
    };
    let whole = filled(&table);
    table.world.query_mut::<&mut Health>().into_iter().for_each(|health| health.left /= 2);
    assert!((filled(&table) / whole - 0.5).abs() < 0.02);
}

#[test]
fn the_break_previews_exactly_the_mobs_that_then_come() {
    let mut table = Table::tuned(4, Difficulty::Medium, |tuning| _ = tuning.rounds.drain(..7));
    let shown = words_in(&table, INSPECTOR).join(" ");
    while table.outcome() != Outcome::Won {
        table.gate.left = 1000;
        table.step(Input::default());
    }
    for (mob, name) in MOBS.into_iter().zip(["Imp", "Tank", "Runner", "Swarm", "Warlord"]) {
        let came = table
            .cues
            .iter()
            .filter(|cue| matches!(cue, Cue::Arrived { kind, .. } if *kind == table.kind(mob)));
        assert!(shown.contains(&format!(" {} {name}", came.count())), "{name} in {shown}");
    }
}

#[test]
fn every_button_and_every_mob_in_the_preview_has_a_tooltip() {
    let mut table = Table::new(1);
    let hover = |table: &mut Table, at: Vec2| {
        table.step(Input::default().at(at));
        let cards =
            table.screen(false).sprites("block").into_iter().filter(|block| block.tint == INK.faded(0.92));
        assert_eq!(cards.count(), 1, "at {at}");
    };
    hover(&mut table, INSPECTOR.min + 24.0);
    table.build(GUN, Tile::new(0, 0));
    table.click(Tile::new(0, 0).centre());
    Button::all(&table.tuning.clone()).for_each(|button| hover(&mut table, button.area().centre()));
}

#[test]
fn nothing_is_clipped_or_crowded_in_the_last_round_or_far_beyond_it() {
    let mut table = Table::new(1);
    table.play_bot(ticks(380.0));
    while table.round.number < 14 {
        table.gate.left = 100;
        if table.outcome() == Outcome::Won {
            table.tally.score = 99_999;
            table.purse_mut().money = 99_999;
            table.key(Action::PLAY_ON);
        }
        table.play_bot(1);
        let at_a_change = table.now == table.round.began + 1;
        if at_a_change || table.now.is_multiple_of(3001) {
            let newest = *table.world.members::<Tower>().last().unwrap();
            let tower = table.world.get::<Tower>(newest).unwrap().tile;
            for hand in [Hand::Selected(tower), table.cursor(Seat::FIRST).hand] {
                table.world.get_mut::<&mut Cursor>(Id::of_seat(Seat::FIRST)).unwrap().hand = hand;
                table.screen(false).assert_legible(&format!("tick {}", table.now));
            }
        }
    }
}
