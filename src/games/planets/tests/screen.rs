//! The count, the note beside the pointer, and the end screen's graph.

use super::*;
use coinop::Rect;
use coinop::palette::INK;

#[test]
fn nothing_moves_during_the_count_which_stands_beside_the_players_planet_and_an_early_order_waits_for_it() {
    let mut play = Play::new(3);
    let (home, before) = (play.standings.home, history::census(&play.world));
    play.wait(ticks(0.5));
    assert!(play.screen(false).text("Your planet").centre().distance(play.planet(home).at) < 90.0);
    play.drag_fleet(home, 2);
    let launched = play.positions();
    play.wait(ticks(3.0) - play.ticks);
    assert_eq!((history::census(&play.world), play.positions(), play.now), (before, launched.clone(), 0));
    play.wait(ticks(1.0));
    assert!(
        !launched.is_empty() && play.positions() != launched && play.planet(home).ships == before[0] / 2 + 1
    );
}

#[test]
fn the_note_covers_no_number_wherever_a_drag_points() {
    let crowded = on_map(&maps::crowd(100, 1.0), Difficulty::Easy);
    for mut play in [galaxy(1, Difficulty::Easy, 3), stage(15, 1, Difficulty::Easy), crowded] {
        let (planets, home) = (play.planets(), play.planet(play.standings.home).at);
        play.world.clear::<Rival>();
        play.count = 0;
        play.pull(home, home);
        for pointer in planets
            .iter()
            .flat_map(|planet| [planet.at, planet.at + 26.0])
            .filter(|at| at.distance(home) > 55.0)
        {
            play.step(Input::default().at(pointer).hold(Action::CLICK));
            let blocks = play.screen(false).sprites("block");
            let last_panel = blocks.iter().rfind(|block| block.tint == INK.faded(0.95)).unwrap();
            let note = Rect::around(last_panel.centre, last_panel.size);
            assert!(note.size().x > 30.0 && note.size().y > 10.0);
            let covers = |planet: &Planet| note.overlaps(Rect::around(planet.at, vec2(28.0, 12.0)));
            assert!(!planets.iter().any(covers), "{pointer}");
        }
    }
}

#[test]
fn the_history_spans_a_game_of_any_length_with_each_sides_ships() {
    let mut play = galaxy(1, Difficulty::Easy, 1);
    play.world.clear::<Rival>();
    let first = history::census(&play.world)[0];
    play.wait(ticks(200.0));
    let history = &play.history;
    assert!((48..=96).contains(&history.samples().len()));
    assert!(history.step * history.samples().len() as Tick >= play.now);
    for (place, &sample) in (0..).zip(history.samples()) {
        let ships = first + place * history.step / TICKS_PER_SECOND;
        assert_eq!(sample, [ships, ships, 0, 0]);
    }
}
