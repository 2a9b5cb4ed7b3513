use super::*;

#[test]
fn p_escape_a_pad_a_stall_or_losing_focus_pauses_and_resuming_gives_a_second_to_get_ready() {
    let mut visit = Visit::playing("invaders");
    visit.send([Event::Focus(true)]);
    let press = |name| Event::Press(key(name));
    let pauses = [
        press("KeyP"),
        press("Escape"),
        press("PadStart"),
        Event::PadUnplugged,
        Event::Stalled,
        Event::Focus(false),
    ];
    for (pause, resume) in pauses.into_iter().zip(["Enter", "KeyP", "Escape", "PadStart", "Space", "Enter"]) {
        visit.send([pause]);
        let tick = visit.tick();
        visit.wait(0.5);
        visit.assert_shows("pause", &["Resume|Restart|How to play|Options|Give up|Quit to menu"]);
        assert_eq!(visit.tick(), tick);
        visit.tap(resume);
        visit.wait(0.9);
        visit.assert_shows("play", &["Get ready"]);
        assert_eq!(visit.tick(), tick);
        visit.wait(0.2);
        assert!(visit.screen() == "play" && visit.tick() > tick);
    }
}

#[test]
fn the_score_is_stored_before_its_initials_and_then_with_them_and_any_key_plays_again() {
    let mut visit = Visit::playing("invaders");
    visit.send([Event::Press(key("Space"))]);
    visit.wait_for_the_end();
    let [unsigned] = &visit.stored_scores()[..] else { panic!("one score") };
    visit.wait(1.1);
    visit.assert_shows(
        "results",
        &["Game over", "Best", "Your initials", &format!("→|1|AAA|{}|", unsigned.score)],
    );
    visit.tap("KeyM KeyX Backspace KeyE KeyG Enter");
    visit.assert_shows("results", &["|MEG|", "Play again", "Main menu", "Other keys|Play again"]);
    assert!(!visit.cabinet.context.records.settings.muted);
    visit.tap("KeyZ");
    assert!(visit.screen() == "play" && visit.tick() < 10);
    let mut visit = visit.relaunch();
    visit.click("Scores");
    visit.assert_shows("scores", &[&format!("MEG|{}|", unsigned.score)]);
}

#[test]
fn mashing_fire_through_the_last_death_types_nothing_and_skips_nothing() {
    for fire in ["Space KeyA KeyD", "PadSouth"] {
        let mut visit = Visit::scoring();
        visit.wait_for_the_end();
        for _ in 0..25 {
            visit.tap(fire);
            visit.wait(0.1);
        }
        visit.assert_shows("results", &["Your initials", "|AAA|"]);
    }
}

#[test]
fn a_quick_save_loads_without_pausing_gives_a_second_and_suspends_the_run_that_it_leaves() {
    let mut visit = Visit::playing("starrun");
    let saved = visit.tick();
    let height = visit.stat("y");
    visit.send([Event::Press(Press { command: true, ..key("KeyS") })]);
    visit.wait(2.0);
    assert_eq!(visit.stat("y"), height, "Ctrl+S moves no ship");
    let left_at = visit.tick();
    for _ in 0..3 {
        visit.control("KeyP");
        visit.wait(0.9);
        assert_eq!((visit.screen(), visit.tick()), ("play", saved));
        visit.wait(0.3);
        assert!(visit.tick() > saved);
    }
    visit.tap("Escape ArrowUp ArrowUp Enter");
    visit.wait(1.1);
    visit.assert_shows("results", &["You gave up", "Practice: a save was loaded"]);

    // The last copy of the save is offered first, and the first run is still behind it.
    visit.tap("Escape Digit2 Enter Escape ArrowUp ArrowUp Enter");
    visit.wait(1.1);
    visit.tap("Escape Digit2 Enter");
    assert_eq!((visit.screen(), visit.tick()), ("play", left_at));
}

#[test]
fn closing_suspends_continue_has_the_focus_start_asks_and_the_run_stays_ranked_to_its_end() {
    let visit = Visit::scoring();
    let tick = visit.tick();
    let mut visit = visit.relaunch();
    visit.tap("Enter ArrowDown Enter");
    visit.assert_shows("confirm", &["Start a new run?"]);
    visit.tap("Enter KeyX");
    assert_eq!((visit.screen(), visit.tick()), ("play", tick));
    visit.wait_for_the_end();
    assert!(!visit.stored_scores()[0].table.practice);
    let mut visit = visit.relaunch();
    visit.tap("Enter");
    assert!(!visit.text().contains("Continue"));
}

#[test]
fn a_slowed_game_runs_slower_and_is_practice() {
    let mut visit = Visit::scoring();
    visit.cabinet.context.records.change_settings(|settings| settings.game_speed = crate::sim::Whole(50));
    let before = visit.tick();
    visit.wait(2.0);
    assert!((visit.tick() - before).abs_diff(240) <= 1);
    visit.tap("Escape ArrowUp ArrowUp Enter");
    assert!(visit.stored_scores()[0].table.practice);
}

#[test]
fn each_game_is_played_from_the_menu_to_its_end_screen_on_a_pad_alone() {
    let mut visit = Visit::new();
    let mut letter = b'A';
    for game in CATALOGUE {
        visit.tap("PadSouth PadSouth");
        visit.wait(0.3);
        let mut random = crate::sim::Random::new(3);
        while visit.screen() == "play" && visit.tick() < crate::sim::ticks(20.0) {
            visit.send([
                Event::Stick(crate::sim::heading(random.between(0.0, 6.3))),
                Event::Press(key("PadSouth")),
            ]);
            visit.wait(0.3);
            visit.send([Event::Release(Trigger::PadSouth), Event::Stick(Vec2::ZERO)]);
        }
        visit.wait_for_the_end();
        let untouched = crate::suite::played(game, 0, crate::run::Player::Idle, 1.0).state.input();
        assert!(visit.state().input() != untouched || visit.stat("shots") > 0, "{}", game.info.id);
        visit.wait(1.5);
        assert_eq!(visit.text().matches("|Time|").count(), 1, "{}", game.info.id);
        if visit.state().game().score() > 0 {
            visit.tap("PadUp PadSouth PadSouth PadSouth PadSouth");
            letter += 1;
            let row = visit.stored_scores().into_iter().find(|row| row.table.game == game.info.id).unwrap();
            assert_eq!(row.initials, crate::records::Initials([letter.into(), 'A', 'A']));
        }
        let may_retry_round = visit.text().contains("Retry round|");
        (0..3 + u32::from(may_retry_round)).for_each(|_| visit.tap("PadRight"));
        visit.tap("PadSouth");
        assert_eq!(visit.screen(), "menu", "{}", game.info.id);
        visit.tap("PadRight");
    }
    assert!(letter > b'B', "initials were entered more than once");
}

#[test]
fn a_won_game_can_be_played_on_as_practice_and_its_replay_still_verifies() {
    let mut run = crate::suite::start(game("towers"), 1, Difficulty::Easy);
    crate::run::Player::Bot.play(&mut run, crate::sim::ticks(900.0));
    let mut visit = Visit::new();
    visit.cabinet.play(run);
    visit.wait(1.2);
    visit.tap("Enter");
    visit.assert_shows("results", &["You win!"]);
    visit.click("Play on");
    visit.wait(3.0);
    visit.tap("KeyP ArrowUp ArrowUp Enter");
    assert_eq!(visit.stored_scores().iter().map(|row| row.table.practice).collect::<Vec<_>>(), [false, true]);
    let last =
        visit.cabinet.context.records.read(|storage, notices| storage.last_run("towers", notices)).unwrap();
    assert_eq!(Arc::new(last).verify(CATALOGUE).map(|state| state.tick()), Ok(visit.tick()));
}
