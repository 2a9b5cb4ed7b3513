//! Several seats on one side, as in the campaign.

use super::*;
use coinop::Cartridge;
use coinop::testing::assert_rolls_back;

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
        [Seat::FIRST, seat(1)].map(|seat| {
            let cursor = Cursor::of(&play.world, seat);
            (cursor.percent, cursor.selected.places().collect::<Vec<_>>(), cursor.drag)
        })
    };
    play.step_seats(&[home.press(Action::CLICK), colony.press(Action::CLICK).press(tenths(10))]);
    assert_eq!(
        cursors(&play),
        [(50, vec![HOME], Some(Drag::Fleet(HOME))), (100, vec![COLONY], Some(Drag::Fleet(COLONY)))]
    );
    for (seat, percent, place) in [(Seat::FIRST, "50%", HOME), (seat(1), "100%", COLONY)] {
        let screen = play.screen_for(seat);
        let outlined: Vec<_> = screen.sprites("thick-outline").iter().map(|outline| outline.centre).collect();
        assert_eq!(outlined, [play.planet(place).at]);
        screen.text(percent);
    }

    play.step_seats(&[enemy.hold(Action::CLICK), enemy]);
    assert_eq!([HOME, COLONY].map(|place| play.planet(place).ships), [40, 0]);
    play.step_seats(&[enemy.hold(Action::CLICK), enemy.press(Action::CANCEL)]);
    assert_eq!(cursors(&play), [(50, vec![HOME], Some(Drag::Fleet(HOME))), (100, vec![], None)]);
    assert!(play.can_cancel_for(Seat::FIRST) && !play.can_cancel_for(seat(1)));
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

#[test]
fn each_seat_is_credited_with_the_ships_that_it_sends_and_the_planets_that_they_take() {
    let mut play = skirmish_for(2);
    play.drag_as(0, COLONY, HOME);
    play.drag_as(1, HOME, NEUTRAL);
    play.land_all();
    assert_eq!(
        [0, 1].map(|place| play.tally(seat(place))),
        ["0 planets taken · 10 sent", "1 planet taken · 20 sent"]
    );
    assert_eq!(play.summary()[1..], [("Planets taken", "1".into()), ("Ships sent", "30".into())]);
    play.shared_screen().text("1 taken · 20 sent");

    play.set_ships(HOME, 100);
    play.drag_as(1, HOME, ENEMY);
    play.land_all();
    assert_eq!((play.outcome(), play.verdict()), (Outcome::Won, "The galaxy is yours"));
    assert!(Seat::first(2).all(|seat| !play.is_winner(seat)));
}

#[test]
fn a_galaxy_scales_its_enemies_garrisons_for_several_and_not_its_allys() {
    let garrisons = |players| {
        let play = Play::stage(Some(12), &party(1, players, 1, Teams::Apart), |files| {
            files["stages"][0]["script"]["muster"] = json!([1, 2, 3]);
            files["stages"][0]["script"]["company"] = json!(1.5);
        });
        history::census(&play.world)
    };
    assert_eq!([1, 2, 4].map(garrisons), [[60, 80, 80, 45], [60, 120, 120, 45], [60, 120, 120, 45]]);
}

#[test]
fn partners_never_both_pay_for_one_planet() {
    let planets = [
        planet(100.0, 100.0, PLAYER, 60),
        planet(100.0, 200.0, PLAYER, 60),
        Placement { growth: Some(3), ..planet(170.0, 150.0, None, 20) },
        planet(600.0, 300.0, RIVAL, 100),
    ];
    for skill in [None, Some(Skill::Regular)] {
        let mut play = seated_at(Seating::Shared(4), &planets);
        // All four have had their first look, and so see the same bargain at once.
        play.wait(ticks(4.0));
        let mut memories: [bot::Memory; 4] = Default::default();
        while play.planet(NEUTRAL).owner.is_none() {
            assert!(play.now < ticks(20.0));
            let inputs: [_; 4] =
                std::array::from_fn(|place| bot::play(&play, skill, seat(place), &mut memories[place]));
            play.step_seats(&inputs);
            let bound: u32 =
                play.chart(|planets| planets[NEUTRAL].inbound.iter().map(|fleet| fleet.ships).sum());
            assert!(bound <= 45 || play.now > ticks(6.0), "{skill:?} sent {bound}");
        }
    }
}

#[test]
fn a_bot_that_takes_over_in_the_middle_of_a_drag_sends_nothing_by_accident() {
    let middle = coinop::CANVAS / 2.0;
    let planets = [planet(100.0, 100.0, PLAYER, 40), planet(middle.x, middle.y, RIVAL, 500)];
    let mut play = seated_at(Seating::Shared(2), &planets);
    play.step_seats(&[Input::default(), Input::default().at(play.planet(HOME).at).press(Action::CLICK)]);
    play.play_bot(ticks(3.0));
    assert_eq!((play.stat("sent"), Cursor::of(&play.world, seat(1)).drag), (0, None));
}
