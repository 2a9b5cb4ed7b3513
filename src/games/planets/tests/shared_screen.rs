//! What several players see, at one screen and at a screen each.

use super::*;
use coinop::Colour;
use coinop::testing::Screen;

/// Where the small marks of the seat at `place` are, below the HUD.
fn marks(screen: &Screen, place: usize) -> Vec<Vec2> {
    let emblems = screen.sprites("emblem").into_iter();
    let own =
        emblems.filter(|emblem| emblem.frame == place as u32 && emblem.tint == Colour::of_seat(seat(place)));
    own.map(|emblem| emblem.centre).filter(|at| at.y > 45.0).collect()
}

fn count(screen: &Screen, words: &str) -> usize {
    screen.texts().filter(|(text, _)| *text == words).count()
}

#[test]
fn a_shared_screen_shows_every_drag_and_a_screen_of_ones_own_only_an_allys() {
    let mut play = row_of_four(4, Teams::Pairs, [40; 4]);
    let homes = [0, 1, 2, 3].map(|place| play.planet(place).at);
    let grab =
        |place: usize| Input::default().at(homes[place]).press(Action::CLICK).press(tenths(place as u8 + 1));
    play.step_seats(&[0, 1, 2, 3].map(grab));
    play.step_seats(&homes.map(|home| Input::default().at(home + Vec2::Y * 100.0).hold(Action::CLICK)));
    let percentages = |screen: &Screen| ["10%", "20%", "30%", "40%"].map(|percent| count(screen, percent));

    let shared = play.shared_screen();
    assert_eq!((shared.sprites("thick-outline").len(), shared.sprites("arrow").len()), (4, 4));
    // One on its line, and one on its note.
    assert_eq!([0, 1, 2, 3].map(|place| marks(&shared, place).len()), [2; 4]);
    assert_eq!((percentages(&shared), count(&shared, "You")), ([1; 4], 0));
    assert_eq!((count(&shared, "+"), count(&shared, "vs")), (2, 1));

    let own = play.screen_for(seat(2));
    let rings: Vec<_> = own.sprites("thick-outline").iter().map(|ring| ring.centre).collect();
    assert_eq!((rings, own.sprites("arrow").len()), (vec![homes[2]], 2));
    assert_eq!([0, 1, 2, 3].map(|place| marks(&own, place).is_empty()), [true, true, false, false]);
    assert_eq!((percentages(&own), count(&own, "Player 3")), ([0, 0, 1, 1], 0));
    assert!(own.text("Player 2").min.x < own.text("You").min.x);
}

#[test]
fn partners_on_one_side_each_mark_their_selection_and_each_of_their_fleets() {
    let mut play = skirmish_for(2);
    play.step_seats(&[Input::default().press(SELECT_ALL); 2]);
    let [first, second] = [0, 1].map(|place| marks(&play.shared_screen(), place));
    assert_eq!((first.len(), second.len()), (2, 2));
    assert!(first.iter().all(|one| second.iter().all(|other| one.distance(*other) > 12.0)));

    play.step_seats(&[Input::default(), Input::default().at(play.planet(ENEMY).at).press(SEND)]);
    play.step_seats(&[Input::default().press(Action::CANCEL); 2]);
    play.wait(ticks(3.0));
    assert_eq!([0, 1].map(|place| marks(&play.shared_screen(), place).len()), [0, 2]);
}

#[test]
fn the_count_names_each_home_at_a_shared_screen_and_only_yours_at_your_own() {
    let mut play = Play::seated(1, 3);
    play.wait(ticks(0.5));
    let (shared, own) = (play.shared_screen(), play.screen_for(seat(1)));
    let blue = play.planets().into_iter().find(|planet| planet.owner == Some(Side(1))).unwrap().at;
    assert_eq!((count(&shared, "Start in"), count(&shared, "Player 2"), count(&shared, "Rival")), (3, 2, 1));
    assert_eq!(count(&own, "Start in"), 1);
    assert!(own.text("Your planet").centre().distance(blue) < 90.0);
}

#[test]
fn only_the_player_who_is_out_is_told_so() {
    let mut play = row_of_four(3, Teams::Crossed, [1, 80, 40, 40]);
    play.order(1, 0, 50);
    play.land_all();
    let [out, victor] = [0, 1].map(|place| play.screen_for(seat(place)));
    assert_eq!(
        [&out, &victor].map(|screen| (count(screen, "You are out"), count(screen, "Out"))),
        [(1, 1), (0, 1)]
    );
    out.text("An ally can still win it");
    play.shared_screen().text("Player 1 is out");
}

#[test]
fn the_hud_is_legible_with_every_seat_filled() {
    let galaxy = |players| Play::stage(Some(15), &party(1, players, 1, Teams::Apart), |_| ());
    for mut play in [Play::seated(1, 4), row_of_four(3, Teams::Pairs, [99_999; 4]), galaxy(2), galaxy(4)] {
        for deeds in play.world.query_mut::<&mut Deeds>() {
            (deeds.captures, deeds.sent) = (88, 8888);
        }
        for _ in 0..4 {
            play.step_seats(&[Input::default().press(tenths(10)); 4]);
            play.shared_screen().assert_legible("shared");
            play.screen_for(seat(1)).assert_legible("the second seat's");
            play.play_bot(ticks(4.0));
        }
    }
}
