//! What the cabinet does for Tower Line: stages' maps, Endless, the debrief, Retry round and fast-forward.

use super::*;
use crate::assets::{Folder, export, read_edits};
use crate::game::Pick;
use crate::run::{Header, Player, Practice};
use crate::sim::ticks;
use crate::suite::{finished, start_pick};

fn begin(pick: Pick) -> Run {
    start_pick(game("towers"), pick, 1, Difficulty::Easy)
}

fn bot_for(seconds: f32, mut run: Run) -> Run {
    Player::Bot.play(&mut run, ticks(seconds));
    run
}

fn map_of(stage: u32) -> Option<serde_json::Value> {
    Header::of(game("towers"), Pick::Stage(stage), 1, Difficulty::Easy).unwrap().setup.map
}

impl Visit {
    /// At the end screen of `run`, which is given up unless it is over.
    fn conclude(&mut self, run: Run) {
        self.cabinet.play(run);
        self.wait(FRAME);
        self.give_up();
    }

    fn give_up(&mut self) {
        if self.screen() == "play" {
            self.tap("PadStart ArrowUp ArrowUp Enter");
        }
        self.wait(2.0);
        assert_eq!(self.screen(), "results");
    }

    fn sign(&mut self) {
        if self.text().contains("Your initials") {
            self.tap("Enter");
        }
    }
}

#[test]
fn endless_opens_with_its_stage_cleared_and_is_ranked_continued_and_listed_by_its_round() {
    let mut visit = Visit::new();
    visit.tap("Digit4");
    visit.click("Campaign");
    visit.click("Start");
    visit.tap("KeyE Enter");
    visit.assert_shows("stages", &["Tower Line endless", "Endless best|none yet"]);
    assert!(visit.says("Clear this stage"));

    visit.conclude(finished(begin(Pick::Stage(1)), Player::Bot));
    visit.sign();
    visit.assert_shows("results", &["Cleared!", "Retry|Next stage|Endless|Watch replay|"]);
    visit.click("Endless");
    assert!(visit.header().setup.pick() == Pick::Endless(1) && visit.header().practice.is_empty());
    visit.wait(0.5);

    let mut visit = visit.relaunch();
    visit.tap("Digit4");
    visit.assert_shows("title", &["Continue  (endless 1, "]);
    visit.tap("Enter");
    assert!(visit.header().setup.pick() == Pick::Endless(1) && visit.header().practice.is_empty());
    visit.give_up();
    visit.sign();

    visit.conclude(bot_for(60.0, begin(Pick::Endless(1))));
    visit.assert_shows("results", &[", Endless", "Your initials", "|Round "]);
    visit.tap("KeyZ KeyO KeyE Enter");
    visit.assert_shows("results", &["Retry|Retry round|Watch replay|Stage map|"]);
    assert!(!visit.text().contains("Clear the stage"));
    visit.click("Stage map");
    visit.assert_shows("stages", &["Tower Line endless", "Endless best|ZOE"]);

    // The chooser is just above the first stage, by way of the edge.
    visit.tap("ArrowUp ArrowRight");
    visit.assert_shows("stages", &["Tower Line campaign", "Endless best|ZOE"]);
    visit.tap("PadLeft PadDown PadSouth");
    assert!(visit.header().setup.pick() == Pick::Endless(1) && visit.header().practice.is_empty());
}

#[test]
fn the_debrief_follows_the_initials_and_a_key_a_shoulder_button_or_a_click_turns_to_the_scores() {
    let mut visit = Visit::new();
    visit.conclude(bot_for(60.0, begin(Pick::Classic)));
    visit.assert_shows("results", &["Debrief|Scores|", "Player|", "Your initials"]);
    for (key, shows_scores) in [("Enter", false), ("Tab", true), ("PadR1", false), ("PadL1", true)] {
        visit.tap(key);
        assert_eq!(visit.text().contains("Player|"), shows_scores, "{key}");
    }
    visit.click("Debrief");
    visit.assert_shows("results", &["Leaked", "Damage", "Tab|Scores"]);
    visit.click("Scores");
    visit.assert_shows("results", &["Player|", "Tab|Debrief"]);
}

#[test]
fn retry_round_goes_on_as_practice_after_a_second_and_leaves_the_ended_runs_score_and_replay() {
    let daily = Pick::Daily("2027-03-01".parse().unwrap());
    let mut visit = Visit::new();
    for pick in [Pick::Classic, Pick::Stage(1), Pick::Endless(1), daily] {
        visit.conclude(bot_for(60.0, begin(pick)));
        visit.sign();
        let (ended, listed) =
            (visit.cabinet.context.session.as_ref().unwrap().run.clone(), visit.stored_scores());
        // The second time, the session has seen the round begin.
        for _ in 0..2 {
            visit.click("Retry round");
            visit.wait(0.5);
            assert_eq!((visit.screen(), Some(visit.tick())), ("play", ended.round_began()), "{pick:?}");
            assert_eq!(visit.header().practice, [Practice::RoundRetried].into());
            assert_eq!(visit.state().ending(), ended.retry_round(None).unwrap().ending());
            visit.wait(1.0);
            visit.give_up();
            visit.sign();
            visit.assert_shows("results", &["Practice: a round was retried"]);
        }
        let ranked =
            |scores: Vec<Score>| Vec::from_iter(scores.into_iter().filter(|row| !row.table.practice));
        assert_eq!(ranked(visit.stored_scores()), ranked(listed));
        let score = Score::of(&ended, Default::default());
        let replay =
            visit.cabinet.context.records.read(|storage, notices| storage.replay_of(&score, notices));
        assert_eq!(replay.map(|replay| replay.ending), Some(ended.ending()), "{pick:?}");
    }
}

#[test]
fn an_edited_map_plays_on_the_next_retry_as_practice_and_a_broken_one_names_its_file() {
    let (mut visit, towers) = (Visit::new(), game("towers"));
    let (folder, (name, shipped)) = (visit.folder.path().join("mine"), towers.info.campaign.unwrap().maps[0]);
    let file = folder.join("towers/campaign").join(name);
    export(std::slice::from_ref(towers), &folder).unwrap();
    assert_eq!(crate::store::read_text(&file).unwrap(), shipped);
    let read = || read_edits(towers, &mut Folder::open(&folder), &mut Vec::new());
    let edit = |round: &str| {
        let (before, rest) = shipped.split_once("name=\"round 1\" value=\"").unwrap();
        let text = format!("{before}name=\"round 1\" value={round}{}", rest.split_once('"').unwrap().1);
        crate::store::write(&file, text.as_bytes()).unwrap();
        read()
    };
    assert!(read().unwrap().campaign.is_none());
    for (round, cause) in [("1 imp", "stage-1.tmx: line "), ("\"1 gremlin\"", "gremlin")] {
        let found = edit(round).unwrap_err();
        assert!(found.contains("stage-1.tmx: ") && found.contains(cause), "{found}");
    }

    visit.conclude(begin(Pick::Stage(1)));
    visit.cabinet.context.edits.insert("towers".into(), edit("\"1 imp\"").unwrap());
    visit.click("Retry");
    assert!(
        visit.header().setup.map != map_of(1) && visit.header().practice == [Practice::EditedContent].into()
    );
    visit.give_up();
    visit.click("Next stage");
    assert!(visit.header().setup.map == map_of(2) && visit.header().practice.is_empty());
}

#[test]
fn a_stage_on_a_custom_map_opens_nothing_and_keeps_that_map_for_retry_and_endless() {
    let mut visit = Visit::new();
    let mut header = begin(Pick::Stage(1)).header;
    header.use_custom_map(map_of(1).unwrap());
    let mut won = finished(Run::start(game("towers"), header).unwrap(), Player::Bot);
    // Any map but the stage's own shows which one the next run takes.
    won.header.setup.map = map_of(2);
    for (button, pick) in [("Retry", Pick::Stage(1)), ("Endless", Pick::Endless(1))] {
        visit.conclude(won.clone());
        visit.sign();
        assert!(!visit.cabinet.context.records.progress.is_cleared("towers", 1));
        visit.click(button);
        assert!(visit.header().setup.pick() == pick && visit.header().setup.map == map_of(2));
        assert!(visit.header().practice.contains(&Practice::CustomMap));
    }
}

#[test]
fn fast_forward_leaves_most_sounds_out() {
    let busy = bot_for(120.0, begin(Pick::Classic));
    let [usual, fast] = [1, 8].map(|speed| {
        let (mut visit, mut sounds) = (Visit::new(), 0);
        visit.cabinet.play(busy.clone());
        for _ in 0..4 {
            if visit.state().game().speed() != speed {
                visit.tap("Tab");
            }
        }
        assert_eq!(visit.state().game().speed(), speed);
        while visit.screen() == "play" && visit.tick() < ticks(180.0) {
            visit.cabinet.advance(FRAME);
            sounds += visit.cabinet.context.sounds.drain(..).count();
        }
        sounds
    });
    assert!(fast > 0 && fast * 3 < usual, "{usual} and {fast}");
}

#[test]
fn a_pad_upgrades_the_selected_tower_without_going_to_its_panel() {
    let mut visit = Visit::playing("towers");
    visit.send([Event::Pointer(crate::sim::vec2(156.0, 228.0))]);
    visit.tap_pad(0, "PadUp PadSouth PadSouth");
    assert_eq!([visit.stat("towers"), visit.stat("range_step")], [1, 0]);
    visit.tap_pad(0, "PadL3");
    assert_eq!(visit.stat("range_step"), 1);
}
