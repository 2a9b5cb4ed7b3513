use super::*;
use crate::game::Pick;
use crate::run::{Player, Practice};
use crate::sim::ticks;

impl Visit {
    fn hold(&mut self, name: &str, seconds: f32) {
        self.send([Event::Press(key(name))]);
        self.wait(seconds);
        self.send([Event::Release(name.into())]);
        self.wait(FRAME);
    }
}

#[test]
fn holding_backspace_or_select_runs_any_game_back_ten_seconds_at_most_and_makes_it_practice() {
    for (game, button) in CATALOGUE.iter().zip(["Backspace", "PadSelect"].into_iter().cycle()) {
        let mut visit = Visit::playing(game.info.id);
        visit.wait(12.0);
        let furthest = visit.tick();
        visit.hold(button, 1.0);
        assert!(visit.tick().abs_diff(furthest - ticks(2.5)) < 3, "{}", game.info.id);
        assert!(visit.header().practice.contains(&Practice::Rewound));
        visit.assert_shows("play", &["Get ready"]);
        visit.hold(button, 6.0);
        assert_eq!(visit.tick(), furthest - ticks(10.0));
        visit.wait(1.5);
        assert!(visit.tick() > furthest - ticks(10.0));
    }
}

#[test]
fn from_the_end_screen_it_leaves_the_score_as_it_was_recorded() {
    let mut visit = Visit::scoring();
    visit.wait_for_the_end();
    let (ended, recorded) = (visit.tick(), visit.stored_scores());
    visit.tap("Backspace");
    visit.wait(0.1);
    visit.assert_shows("play", &["Rewind"]);
    visit.wait(1.0);
    assert!(visit.stat("lives") == 1 && ended - visit.tick() > ticks(1.5));
    visit.wait_for_the_end();
    visit.wait(1.1);
    visit.assert_shows("results", &["Practice: it was rewound"]);
    let ranked: Vec<_> = visit.stored_scores().into_iter().filter(|row| !row.table.practice).collect();
    assert!(recorded.len() == 1 && ranked == recorded && visit.stored_scores().len() == 2);
}

#[test]
fn a_rewound_run_that_is_left_is_still_practice_when_it_is_continued() {
    let mut visit = Visit::scoring();
    visit.hold("Backspace", 0.2);
    let mut visit = visit.relaunch();
    visit.tap("Enter Enter");
    assert!(visit.header().practice.contains(&Practice::Rewound));
}

#[test]
fn its_key_yields_to_a_stored_binding_and_can_be_rebound() {
    for (bindings, rewinds) in
        [(r#"{"Fire": ["Backspace"]}"#, None), (r#"{"Rewind": ["KeyR"]}"#, Some("KeyR"))]
    {
        let folder = tempfile::tempdir().unwrap();
        let settings = format!(r#"{{"bindings": {{"invaders": {bindings}}}}}"#);
        crate::store::write(&folder.path().join("settings.json"), settings.as_bytes()).unwrap();
        let mut visit = Visit::open(folder, None);
        visit.tap("Enter");
        assert!(visit.text().contains("Rewind") == rewinds.is_some() && !visit.says("unknown key"));
        visit.tap("Enter");
        visit.wait(2.0);
        visit.hold("Backspace", 0.5);
        assert!(visit.header().practice.is_empty() && (visit.stat("shots") > 0) == rewinds.is_none());
        rewinds.into_iter().for_each(|key| visit.hold(key, 0.5));
        assert_eq!(visit.header().practice.contains(&Practice::Rewound), rewinds.is_some());
    }
}

#[test]
fn a_run_with_no_past_or_with_two_players_does_not_go_back() {
    let mut visit = Visit::new();
    visit.end(Pick::Stage(1), Player::Idle);
    assert!(!visit.text().contains("Rewind"));
    let mut header = visit.header().clone();
    header.setup.players = 2;
    visit.cabinet.play(Run::start(game("invaders"), header).unwrap());
    visit.tap_pad(0, "PadSouth");
    visit.tap("Enter Enter");
    visit.wait(1.0);
    visit.hold("Backspace", 1.0);
    assert!(visit.tick() >= ticks(2.0));
}

#[test]
fn bound_to_a_key_that_menus_need_it_leaves_the_end_screen_usable() {
    let mut visit = Visit::playing("invaders");
    visit.cabinet.context.records.settings.bindings.set(
        "invaders",
        &crate::game::REWIND,
        vec!["Enter".into()],
    );
    visit.tap("KeyP KeyP");
    visit.wait_for_the_end();
    visit.wait(1.1);
    visit.tap("Enter");
    assert!(visit.screen() == "play" && visit.header().practice.is_empty());
}
