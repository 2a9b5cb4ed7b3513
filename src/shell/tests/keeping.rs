//! What is on the disk at each moment of a run.

use super::*;
use crate::records::{Suspended, read_file};
use crate::run::Save;
use crate::sim::ticks;

impl Visit {
    /// The tick of each run that a kill would leave.
    fn kept(&self) -> Vec<u32> {
        let files = self
            .cabinet
            .context
            .records
            .read(|storage, notices| storage.list("suspended", &["json"], notices));
        files.iter().map(|file| read_file::<Save>(file).unwrap().replay.ending.ticks).collect()
    }

    /// Ends it with no closing, and launches again.
    fn killed(self) -> Self {
        self.cabinet.context.records.finish_writing();
        drop(self.cabinet);
        Self::open(self.folder, self.list.into_inner())
    }
}

#[test]
fn the_run_on_disk_is_never_half_a_minute_behind_at_any_speed() {
    for (percent, faster, length) in [(100, "KeyX", 50), (50, "KeyX", 50), (100, "Space Tab Tab Tab", 5)] {
        let mut visit = Visit::playing("towers");
        visit
            .cabinet
            .context
            .records
            .change_settings(|settings| settings.game_speed = crate::sim::Whole(percent));
        visit.tap(faster);
        for _ in 0..length * 4 {
            visit.wait(0.25);
            let [kept] = visit.kept()[..] else { panic!("one run at {}", visit.tick()) };
            assert!(visit.tick() - kept < ticks(25.0) * percent / 100, "{kept} at {}", visit.tick());
        }
        assert!(visit.kept()[0] > ticks(15.0));
    }
}

#[test]
fn a_pause_and_a_loss_of_focus_write_the_run_and_only_its_end_removes_it() {
    for game in CATALOGUE {
        let mut visit = Visit::playing(game.info.id);
        for pause in [Event::Press(key("PadStart")), Event::Focus(false)] {
            visit.send([Event::Focus(true), pause]);
            assert_eq!(visit.kept(), [visit.tick()]);
            visit.tap("Enter");
            visit.wait(1.5);
        }
        let kept = visit.kept();
        for _ in 0..2 {
            visit = visit.killed();
            let card = CATALOGUE.iter().position(|other| other.info.id == game.info.id).unwrap() + 1;
            visit.tap(&format!("Digit{card} Enter"));
            assert_eq!(
                (visit.screen(), vec![visit.tick()], visit.kept()),
                ("play", kept.clone(), kept.clone())
            );
        }
        assert!(visit.cabinet.context.session.as_ref().unwrap().run.header.practice.is_empty());
        visit.tap("PadStart ArrowUp ArrowUp Enter");
        assert_eq!((visit.screen(), visit.kept()), ("results", vec![]));
    }
}

#[test]
fn restart_and_start_anew_ask_and_keep_a_score_that_would_be_listed() {
    for (keys, question) in [
        ("Escape ArrowDown Enter", "Restart?"),
        ("Escape ArrowUp Enter Enter ArrowDown Enter", "Start a new run?"),
    ] {
        let mut visit = Visit::scoring();
        let (tick, points) = (visit.tick(), visit.state().game().score());
        visit.tap(keys);
        visit.assert_shows("confirm", &[question, "Its top-ten score will be kept"]);
        visit.tap("Enter");
        assert!(visit.screen() != "play" && visit.kept() == [tick] && visit.stored_scores().is_empty());
        visit.tap("Enter ArrowRight Enter");
        assert!(visit.screen() == "play" && visit.kept() == [visit.tick()] && visit.tick() < 10);
        assert!(matches!(&visit.stored_scores()[..], [row] if row.score == points && !row.table.practice));

        visit.tap("Escape ArrowDown Enter");
        visit.assert_shows("confirm", &["ends at 0 points, 0:00", "No score will be listed"]);
    }
}

#[test]
fn giving_up_at_nothing_is_no_top_ten_score() {
    let mut visit = Visit::playing("invaders");
    visit.tap("Escape ArrowUp ArrowUp Enter");
    visit.wait(1.1);
    visit.assert_shows("results", &["Play again"]);
    assert!(!visit.text().contains("top-ten") && visit.stored_scores().is_empty());
}

#[test]
fn a_run_that_another_copy_has_taken_up_is_neither_offered_nor_thrown_away() {
    let mut visit = Visit::scoring().relaunch();
    visit.tap("Enter");
    let storage = Storage::at(Some(visit.folder.path()));
    let find = || Suspended::find(&storage, game("invaders"), &mut Vec::new());
    let theirs = find().unwrap().claim(&storage).unwrap();
    visit.tap("ArrowDown Enter ArrowRight Enter");
    assert!(visit.screen() == "play" && visit.kept().len() == 2 && find().is_none());

    drop(theirs);
    visit.tap("Escape ArrowUp Enter Enter");
    let _theirs = find().unwrap().claim(&storage).unwrap();
    visit.tap("Enter");
    assert!(visit.screen() == "title" && visit.says("Another window"));
    visit.tap("Enter");
    assert!(visit.state().game().score() > 0, "the other run is offered instead");
}

#[test]
fn a_save_is_called_saved_only_once_it_is_and_a_run_outlives_a_score_that_cannot_be_stored() {
    let mut visit = Visit::scoring();
    let blocked = ["saves", "scores"].map(|name| visit.folder.path().join(name));
    blocked.iter().for_each(|path| crate::store::write(path, b"").unwrap());
    visit.control("KeyS");
    assert!(visit.says("Could not save") && !visit.says("Saved"));
    crate::store::remove(&blocked[0]).unwrap();
    visit.control("KeyS");
    assert!(visit.says("Saved"));
    visit.tap("Escape ArrowUp ArrowUp Enter");
    assert_eq!(visit.kept(), [visit.tick()]);
}

#[test]
fn each_games_last_difficulty_map_and_rivals_are_remembered() {
    let mut visit = Visit::new();
    visit.tap("Digit5 ArrowDown ArrowDown ArrowRight ArrowDown ArrowDown ArrowLeft Escape");
    visit.tap("Digit4 ArrowDown ArrowDown ArrowLeft ArrowDown ArrowRight");
    let mut visit = visit.relaunch();
    visit.tap("Digit5");
    visit.assert_shows("title", &["Best on Hard|", "Rivals|<|>|3|"]);
    visit.tap("Escape Digit4");
    visit.assert_shows("title", &["Best on Easy|", game("towers").info.maps[1].0]);
    visit.tap("Escape Digit1");
    visit.assert_shows("title", &["Best on Medium|"]);
}

#[test]
fn a_recording_is_not_replaced_by_another_games_run() {
    let mut visit = Visit::playing("invaders");
    let path = visit.folder.path().join("run.json");
    visit.cabinet.context.records.record_to = Some(("invaders".into(), path.clone()));
    for then in ["Digit3 Enter", ""] {
        assert_eq!(visit.screen(), "play");
        visit.wait(1.0);
        visit.tap(&format!("Escape ArrowUp Enter {then}"));
    }
    visit.cabinet.context.records.finish_writing();
    assert_eq!(read_file::<crate::run::Replay>(&path).unwrap().header.game, "invaders");
}
