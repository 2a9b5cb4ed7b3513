//! What the cabinet does for Planet Conquest: a pause in view, a galaxy to try again, and a cursor under the numbers.

use super::*;
use crate::draw::{Atlas, Sprite};
use crate::run::{Header, Practice};
use crate::sim::{Input, vec2};

/// All that a planet can reach.
const FIELD: Rect = Rect::new(0.0, 43.0, 640.0, 295.0);

/// The place in the drawing order, and the centre, of each copy of `sprite`.
fn copies(list: &mut DrawList, owner: &str, sprite: Sprite) -> Vec<(usize, Vec2)> {
    list.scope(owner);
    let cells = list.cells_of(sprite);
    let placed = list.placed().enumerate().filter(|(_, (quad, _))| cells.contains(&list.coats.cell_of(quad)));
    placed.map(|(place, (quad, _))| (place, quad.centre.into())).collect()
}

impl Visit {
    fn home(&self) -> Vec2 {
        ["home_x", "home_y"].map(|axis| self.stat(axis) as f32).into()
    }

    /// How many sprites the cabinet adds to the game's own over the field.
    fn sprites_over_the_field(&self) -> usize {
        let count = |list: &DrawList| {
            list.placed()
                .filter(|(quad, _)| Rect::around(quad.centre.into(), quad.size()).overlaps(FIELD))
                .count()
        };
        let context = &self.cabinet.context;
        let own = self.with_blank_list(|list| {
            context.session.as_ref().unwrap().draw(list, &context.records, None, true);
            count(list)
        });
        self.with_blank_list(|list| {
            self.cabinet.draw(list);
            count(list) - own
        })
    }

    /// Where the game's cursor is, and whether there are letters at it, all of them drawn over it.
    fn cursor_and_number(&self) -> (Vec2, bool) {
        self.with_blank_list(|list| {
            self.cabinet.draw(list);
            let [(cursor, at)] = copies(list, "planets", Sprite::named("cursor"))[..] else {
                panic!("one cursor")
            };
            let mut letters = copies(list, "planets", Sprite::built_in("font"));
            letters.retain(|(_, centre)| centre.distance(at) < 8.0);
            (at, letters.first().is_some_and(|(letter, _)| *letter > cursor))
        })
    }

    fn seed_and_marks(&self) -> (u64, Vec<Practice>) {
        (self.header().setup.seed, self.header().practice.iter().copied().collect())
    }

    fn give_up_and_sign(&mut self) {
        self.tap("PadStart ArrowUp ArrowUp Enter");
        self.wait(1.1);
        if self.text().contains("Your initials") {
            self.tap("Enter");
        }
    }
}

#[test]
fn neither_the_pause_nor_a_notice_nor_the_second_to_get_ready_covers_or_dims_the_field() {
    let mut visit = Visit::playing("planets");
    // Off the field, so that no cursor is counted.
    visit.send([Event::Pointer(vec2(320.0, 10.0))]);
    visit.wait(0.1);
    visit.tap("KeyP KeyM");
    assert!(visit.says("Sound off"));
    visit.assert_shows("pause", &["Paused|", "Resume|Restart|How to play|Options|Give up|Quit to menu|"]);
    assert_eq!(visit.sprites_over_the_field(), 0);
    visit.tap("KeyP");
    visit.assert_shows("play", &["Get ready"]);
    assert_eq!(visit.sprites_over_the_field(), 0);

    let mut visit = Visit::playing("invaders");
    visit.tap("KeyP");
    assert!(visit.sprites_over_the_field() > 0);
}

#[test]
fn every_direction_moves_along_the_pause_row_and_wraps_round_and_the_mouse_works_too() {
    let mut visit = Visit::playing("planets");
    visit.tap("KeyP");
    for (keys, note) in [
        ("ArrowRight", "This galaxy again, as practice|"),
        ("ArrowLeft ArrowLeft", "Keeps the run for Continue|"),
        ("PadUp", "Ends the run with its score|"),
        ("PadDown PadRight ArrowDown ArrowUp", "+P Load|"),
    ] {
        visit.tap(keys);
        visit.assert_shows("pause", &[note]);
    }
    visit.click("How to play");
    assert_eq!(visit.screen(), "help");
    visit.tap("Escape");
    visit.click("Resume");
    assert_eq!(visit.screen(), "play");
}

#[test]
fn restart_and_retry_keep_the_galaxy_as_practice_and_a_new_galaxy_is_ranked_even_after_a_chosen_seed() {
    let mut visit = Visit::playing("planets");
    visit.tap("PadStart ArrowRight Enter");
    visit.assert_shows("confirm", &["Restart?", "The same galaxy begins again, as practice."]);
    visit.tap("ArrowRight Enter");
    assert_eq!(visit.seed_and_marks(), (1, vec![Practice::Retried]));

    visit.give_up_and_sign();
    visit.tap("ArrowRight ArrowRight");
    visit.assert_shows(
        "results",
        &["New galaxy|Watch replay|Same galaxy|", "The same galaxy again, as practice"],
    );
    visit.tap("Enter");
    assert_eq!((visit.screen(), visit.seed_and_marks()), ("play", (1, vec![Practice::Retried])));

    visit.cabinet.context.session.as_mut().unwrap().run.header.practice.insert(Practice::ChosenSeed);
    visit.give_up_and_sign();
    visit.tap("Enter");
    assert!(visit.screen() == "play" && visit.header().setup.seed != 1 && visit.header().practice.is_empty());
}

#[test]
fn on_a_fixed_map_restart_is_a_new_ranked_run() {
    let (mut visit, planets) = (Visit::new(), game("planets"));
    let mut header = Header::new(planets, 1, Difficulty::Medium).unwrap();
    header.setup.map = planets.built_in_map(1).unwrap();
    visit.cabinet.play(Run::start(planets, header.clone()).unwrap());
    visit.wait(0.3);
    visit.tap("PadStart ArrowRight Enter");
    assert!(visit.screen() == "confirm" && !visit.text().contains("galaxy"));
    visit.tap("ArrowRight Enter");
    assert!(visit.header().setup.seed != 1 && visit.header().practice.is_empty());
    assert_eq!(visit.header().setup.map, header.setup.map);
    visit.give_up_and_sign();
    visit.assert_shows("results", &["Play again|"]);
}

#[test]
fn the_cursor_lies_under_a_planets_number_in_play_and_replays_and_never_shakes_and_the_pauses_is_on_top() {
    let mut visit = Visit::playing("planets");
    let home = visit.home();
    visit.send([Event::Pointer(home)]);
    assert_eq!(visit.cursor_and_number(), (home, true));
    visit.cabinet.context.session.as_mut().unwrap().presenter.effects.shake(6.0);
    assert_eq!(visit.cursor_and_number().0, home);

    visit.tap("PadStart");
    visit.send([Event::Pointer(home + 3.0)]);
    visit.with_blank_list(|list| {
        visit.cabinet.draw(list);
        assert_eq!(copies(list, Atlas::SHARED, Sprite::named("cursor")), [(list.len() - 1, home + 3.0)]);
    });

    let mut run = crate::suite::start(game("planets"), 1, Difficulty::Medium);
    (0..10).for_each(|_| run.step(Input::default().at(home).into(), None));
    visit.tap("ArrowUp Enter");
    for screen in [CaptureScreen::Replay, CaptureScreen::Play] {
        visit.cabinet.show_for_capture(screen, run.replay().into(), 5, 0).unwrap();
        assert!(visit.cursor_and_number().1, "{screen:?}");
    }
}
