//! Several seats on one side.

use super::*;
use coinop::Cartridge;
use coinop::testing::assert_rolls_back;

fn second() -> Seat {
    Seat::first(2).last().unwrap()
}

fn checksum_of(play: &Play) -> Checksum {
    let mut sum = Checksum::default();
    play.checksum(&mut sum);
    sum
}

#[test]
fn two_seats_each_have_their_own_percentage_selection_and_drag() {
    let mut play = skirmish_for(2);
    let [home, colony, enemy] = [HOME, COLONY, ENEMY].map(|place| Input::default().at(play.planet(place).at));
    let cursors = |play: &Play| {
        [Seat::FIRST, second()].map(|seat| {
            let cursor = Cursor::of(&play.world, seat);
            (cursor.percent, cursor.selected.places().collect::<Vec<_>>(), cursor.drag)
        })
    };
    play.step_seats(&[home.press(Action::CLICK), colony.press(Action::CLICK).press(tenths(10))]);
    assert_eq!(
        cursors(&play),
        [(50, vec![HOME], Some(Drag::Fleet(HOME))), (100, vec![COLONY], Some(Drag::Fleet(COLONY)))]
    );
    for (seat, percent, place) in [(Seat::FIRST, "50%", HOME), (second(), "100%", COLONY)] {
        let screen = play.screen_for(seat);
        let outlined: Vec<_> = screen.sprites("thick-outline").iter().map(|outline| outline.centre).collect();
        assert_eq!(outlined, [play.planet(place).at]);
        screen.text(percent);
    }

    play.step_seats(&[enemy.hold(Action::CLICK), enemy]);
    assert_eq!([HOME, COLONY].map(|place| play.planet(place).ships), [40, 0]);
    play.step_seats(&[enemy.hold(Action::CLICK), enemy.press(Action::CANCEL)]);
    assert_eq!(cursors(&play), [(50, vec![HOME], Some(Drag::Fleet(HOME))), (100, vec![], None)]);
    assert!(play.can_cancel_for(Seat::FIRST) && !play.can_cancel_for(second()));
    assert_eq!(["percent", "selected", "dragging"].map(|name| play.stat(name)), [50, 1, 1]);
}

#[test]
fn a_planet_that_falls_leaves_every_seats_selection() {
    let mut play = skirmish_for(2);
    play.step_seats(&[Input::default().press(SELECT_ALL); 2]);
    play.order(ENEMY, COLONY, 100);
    play.land_all();
    for seat in Seat::first(2) {
        assert_eq!(Cursor::of(&play.world, seat).selected, Selected::from_iter([HOME]));
    }
}

#[test]
fn the_checksum_covers_a_later_seats_cursor() {
    let after = |input: Input| {
        let mut play = skirmish_for(2);
        play.step_seats(&[Input::default(), input]);
        checksum_of(&play)
    };
    for action in [MORE, SELECT_ALL, Action::CLICK] {
        assert_ne!(after(Input::default().press(action)), after(Input::default()), "{action:?}");
    }
}

#[test]
fn four_seats_can_be_wound_back_and_played_again() {
    assert_rolls_back(&Cartridge::of::<Planets>(), 4, ticks(10.0));
}
