//! What the player can see.

use super::*;
use crate::draw::palette::{INK, WHITE, YELLOW};
use crate::games::towers::menu::{INSPECTOR, MENU};
use crate::games::towers::{orders::Hand, view::looks};
use crate::sim::Rect;
use crate::suite::assert_legible;

/// Every piece of text that starts within `area`.
fn words_in(table: &Table, area: Rect) -> Vec<String> {
    let captions = table.screen(false).0.captions.unwrap().into_iter();
    let within = captions.filter(|caption| area.contains(caption.bounds.min));
    within.map(|caption| caption.words).collect()
}

#[test]
fn the_menu_lists_four_towers_with_price_speed_power_and_range() {
    let table = Table::new(1);
    for (kind, name) in Kind::ALL.into_iter().zip(["Gun", "Cannon", "Frost", "Rail"]) {
        let weapon = table.tuning.weapon(kind);
        let figures =
            format!("{name} {} {}/s {} {}", weapon.price.0, weapon.speed.0, weapon.power.0, weapon.range.0);
        assert_eq!(words_in(&table, Button::Pick(kind).area()).join(" "), figures);
    }
}

#[test]
fn power_ups_are_yellow_squares_beneath_the_towers_and_the_balance_and_timer_are_at_the_bottom() {
    let mut screen = sparring(|_| ()).screen(false);
    let (squares, list_ends) = (screen.sprites("square"), screen.text("Rail").max.y);
    assert_eq!(squares.len(), 4);
    assert!(squares.iter().all(|square| square.size[0] == square.size[1] && square.centre[1] > list_ends));
    let studio = Cartridge::of::<TowerLine>().studio().unwrap();
    assert_eq!(studio.frames("square")[0].get(16, 4), YELLOW);

    let lowest_button = Button::all().map(|button| button.area().max.y).fold(0.0, f32::max);
    for figure in [screen.text("5000"), screen.text("0:20")] {
        assert!(MENU.contains(figure.min) && figure.min.y > lowest_button);
    }
}

#[test]
fn a_ghost_shows_the_range_and_whether_the_tower_can_stand_there() {
    let mut table = sparring(|_| ());
    table.push(Button::Pick(Kind::Rail));
    for (tile, colour, crosses) in [(beside(8), WHITE, 0), (Tile::new(8, ROAD_ROW), RED, 1)] {
        table.step(Input::default().at(tile.centre()));
        let mut screen = table.screen(false);
        let range = screen.sprites("disc")[0];
        assert_eq!(
            (range.centre.into(), range.size().x),
            (tile.centre(), table.tuning.rail.range.0 * TILE * 2.0)
        );
        assert_eq!((screen.sprites("brackets")[0].tint, screen.sprites("cross").len()), (colour.0, crosses));
    }
}

#[test]
fn a_selected_tower_shows_its_figures_range_damage_and_offers() {
    let mut table = sparring(|tuning| {
        (tuning.gun.price, tuning.gun.power, tuning.power_upgrade.gain) = (Whole(100), Whole(10), Real(0.5));
        tuning.power_upgrade.prices[0] = Real(0.6);
    });
    table.build(Kind::Gun, beside(8));
    table.put(Breed::Imp, 8.0);
    table.until_a_shot_lands();
    table.click(beside(8).centre());
    let shown = words_in(&table, INSPECTOR).join(" ");
    for words in ["Gun 10 Damage", "Range", "Power 10 →15 60", "Speed", "First", "Sell +70"] {
        assert!(shown.contains(words), "{words} is not in {shown}");
    }
    assert_eq!(Vec2::from(table.screen(false).sprites("disc")[0].centre), beside(8).centre());
}

#[test]
fn every_step_of_every_upgrade_changes_how_the_tower_looks() {
    for kind in Kind::ALL {
        let mut table = sparring(|_| ());
        table.build(kind, beside(8));
        table.click(beside(8).centre());
        let looks = |table: &Table| {
            let mut screen = table.screen(false);
            let parts = ["pennant", looks::turret(kind), "cog"];
            parts.map(|part| screen.sprites(part).first().map(|sprite| (sprite.cell, sprite.size)))
        };
        for track in Track::ALL.repeat(3) {
            let before = looks(&table)[track as usize];
            table.push(Button::Upgrade(track));
            assert_ne!(looks(&table)[track as usize], before, "{kind:?} {track:?}");
        }
    }
}

#[test]
fn a_mob_has_a_health_bar_that_shrinks() {
    let mut table = sparring(|_| ());
    table.put(Breed::Tank, 8.0);
    let filled = |table: &Table| {
        let over_it = Tile::new(8, ROAD_ROW).area().grown(8.0);
        table
            .screen(false)
            .sprites("block")
            .iter()
            .rfind(|bar| over_it.contains(bar.centre.into()))
            .unwrap()
            .size()
            .x
    };
    let whole = filled(&table);
    table.world.query_mut::<&mut Mob>().into_iter().for_each(|mob| mob.health /= 2);
    assert!((filled(&table) / whole - 0.5).abs() < 0.02);
}

#[test]
fn the_break_previews_exactly_the_mobs_that_then_come() {
    let mut table = Table::tuned(4, Difficulty::Medium, |tuning| _ = tuning.rounds.drain(..7));
    let shown = words_in(&table, INSPECTOR).join(" ");
    while table.outcome() != Outcome::Won {
        table.health = 1000;
        table.step(Input::default());
    }
    for (breed, name) in Breed::ALL.into_iter().zip(["Imp", "Tank", "Runner", "Swarm", "Warlord"]) {
        let came =
            table.cues.iter().filter(|cue| matches!(cue, Cue::Arrived { breed: one, .. } if *one == breed));
        assert!(shown.contains(&format!(" {} {name}", came.count())), "{name} in {shown}");
    }
}

#[test]
fn every_button_and_every_mob_in_the_preview_has_a_tooltip() {
    let mut table = Table::new(1);
    let hover = |table: &mut Table, at: Vec2| {
        table.step(Input::default().at(at));
        let cards =
            table.screen(false).sprites("block").into_iter().filter(|block| block.tint == INK.faded(0.92).0);
        assert_eq!(cards.count(), 1, "at {at}");
    };
    hover(&mut table, INSPECTOR.min + 24.0);
    table.build(Kind::Gun, Tile::new(0, 0));
    table.click(Tile::new(0, 0).centre());
    Button::all().for_each(|button| hover(&mut table, button.area().centre()));
}

#[test]
fn nothing_is_clipped_or_crowded_in_the_last_round_or_far_beyond_it() {
    let mut table = Table::new(1);
    table.play_bot(ticks(380.0));
    while table.round.number < 14 {
        table.health = 100;
        if table.outcome() == Outcome::Won {
            (table.score, table.money) = (99_999, 99_999);
            table.key(Action::PLAY_ON);
        }
        table.play_bot(1);
        let at_a_change = table.now == table.round.began + 1;
        if at_a_change || table.now.is_multiple_of(3001) {
            let tower = table.world.query::<&Tower>().iter().last().unwrap().tile;
            for hand in [Hand::Selected(tower), table.hand] {
                table.hand = hand;
                assert_legible(&table.screen(false).0, &format!("tick {}", table.now));
            }
        }
    }
}
