use super::*;
use crate::assets::{Folder, export, read_edits};
use crate::game::{Day, Mode, Pick};
use crate::run::{Player, Practice};
use crate::suite::{finished, start_pick};

impl Visit {
    /// At the end screen of a run that `player` has played.
    pub(super) fn end(&mut self, pick: Pick, player: Player) {
        self.cabinet.play(finished(start_pick(game("invaders"), pick, 1, Difficulty::Medium), player));
        self.wait(2.0);
    }

    pub(super) fn header(&self) -> &crate::run::Header {
        &self.cabinet.context.session.as_ref().unwrap().run.header
    }
}

#[test]
fn the_title_offers_three_modes_and_remembers_the_last_but_a_game_without_a_campaign_offers_none() {
    let mut visit = Visit::new();
    visit.tap("Enter");
    visit.assert_shows("title", &["Classic|Campaign|Daily|", "Best on Medium"]);
    visit.click("Daily");
    visit.assert_shows("title", &[&Day::today().to_string(), "Best today"]);
    visit.tap("ArrowLeft");
    let mut visit = visit.relaunch();
    visit.tap("Enter Enter");
    visit.assert_shows(
        "stages",
        &["1. Harbour Lights", "6. Her Shadow", "Clear the stage", "The Dredger", "0 of 18"],
    );
    visit.tap("Enter");
    assert_eq!((visit.screen(), visit.header().setup.pick()), ("play", Pick::Stage(1)));
    assert!(visit.header().practice.is_empty());

    // Its last mode was Campaign, which it no longer has.
    let plain = crate::suite::without_campaign(*game("invaders"));
    visit.tap("Escape ArrowUp Enter");
    visit.cabinet.navigate(Transition::Push(Route::Title(plain)));
    visit.assert_shows("title", &["Best on Medium"]);
    assert!(!visit.text().contains("Campaign"));
}

#[test]
fn every_title_screen_and_how_to_play_is_legible_in_every_mode_and_only_classic_has_maps_and_rivals() {
    let mut visit = Visit::new();
    for (card, game) in (1..).zip(CATALOGUE).filter(|(_, game)| game.info.campaign.is_some()) {
        // A run to continue makes the longest menu.
        visit.cabinet.play(crate::suite::start(game, 1, Difficulty::Medium));
        visit.wait(0.1);
        visit.tap(&format!("PadStart ArrowUp Enter Digit{card} ArrowUp"));
        for mode in Mode::ALL {
            for on_pad in [true, false] {
                visit.cabinet.context.devices.on_pad = on_pad;
                visit.assert_shows("title", &["Continue", "Pause|"]);
            }
            let shown = ["|Map|", "|Rivals|"].map(|row| visit.text().contains(row));
            let offered = [!game.info.maps.is_empty(), game.info.has_rivals];
            assert_eq!(shown, offered.map(|is_offered| is_offered && mode == Mode::Classic), "{mode:?}");
            visit.cabinet.navigate(Transition::Push(Route::Help(*game)));
            visit.assert_shows("help", &["Pause|"]);
            visit.tap("Escape ArrowRight");
        }
    }
}

#[test]
fn a_shut_stage_says_why_until_options_opens_them_all() {
    let mut visit = Visit::new();
    visit.tap("Enter ArrowUp ArrowRight ArrowDown Enter ArrowDown Enter");
    assert!(visit.screen() == "stages" && visit.says("Clear an earlier stage"));
    visit.tap("Escape Escape");
    visit.click("Options");
    visit.click("Open all stages");
    visit.tap("Escape Digit1 Enter ArrowDown Enter");
    assert!(visit.header().setup.stage == Some(4) && visit.header().practice.is_empty());
}

#[test]
fn a_clear_asks_for_initials_leads_on_and_its_medals_are_there_at_the_next_launch() {
    let mut visit = Visit::new();
    visit.end(Pick::Stage(1), Player::Bot);
    visit.assert_shows("results", &["Cleared!", "Clear the stage|", "New!", "Your initials"]);
    visit.tap("KeyZ KeyO KeyE Enter");
    visit.assert_shows("results", &["ZOE", "Retry|Next stage|Watch replay|Stage map|"]);
    visit.tap("Enter");
    assert_eq!((visit.screen(), visit.header().setup.stage), ("play", Some(2)));

    let mut visit = visit.relaunch();
    let won = visit.cabinet.context.records.progress.medals("invaders", [1]);
    assert!(won > 0);
    visit.assert_shows("menu", &[&format!("{won}/18")]);
    visit.tap("Enter");
    visit.click("Campaign");
    visit.click("How to play");
    visit.assert_shows("help", &["Diver", "Ember"]);
    visit.tap("ArrowRight");
    assert!(visit.text().contains("Mortar") && !visit.text().contains("Gnawer"), "stage 4 is still shut");
}

#[test]
fn after_a_loss_one_press_retries_ranked_and_the_row_says_how_far_it_got() {
    let mut visit = Visit::new();
    visit.end(Pick::Stage(2), Player::random(1));
    visit.assert_shows("results", &["Game over", "cannon", "Wave ", "Retry|Watch replay|"]);
    assert!(!visit.text().contains("initials"));
    visit.tap("Space");
    assert!(visit.screen() == "play" && visit.header().setup.stage == Some(2));
    assert!(visit.header().practice.is_empty() && visit.header().setup.seed != 1);
}

#[test]
fn in_classic_same_game_keeps_the_seed_as_practice_and_play_again_is_then_ranked() {
    let mut visit = Visit::new();
    visit.end(Pick::Classic, Player::Idle);
    visit.click("Same game");
    assert!(visit.header().setup.seed == 1 && visit.header().practice.contains(&Practice::Retried));
    visit.wait_for_the_end();
    visit.wait(1.1);
    visit.click("Play again");
    assert!(visit.header().setup.seed != 1 && visit.header().practice.is_empty());
}

#[test]
fn the_last_stage_leads_to_the_ending_and_its_credits_and_then_to_its_score() {
    let mut visit = Visit::new();
    visit.end(Pick::Stage(6), Player::Bot);
    assert_eq!(visit.stored_scores().len(), 1);
    visit.wait(3.0);
    visit.assert_shows("ending", &["The end", "harbour"]);
    assert_eq!(visit.cabinet.music(), Some(("invaders", "ending")));
    visit.tap("Space");
    visit.assert_shows("ending", &["The Mothership"]);
    visit.tap("Space");
    visit.assert_shows("ending", &["Thank you for playing"]);
    visit.tap("Space");
    visit.wait(1.1);
    visit.assert_shows("results", &["Cleared!", "Your initials"]);
}

#[test]
fn scores_has_a_table_for_each_stage_day_map_and_number_of_rivals() {
    let mut visit = Visit::new();
    let daily = Pick::Daily("2020-02-02".parse().unwrap());
    visit.end(daily, Player::random(1));
    assert_eq!(visit.stored_scores()[0].table.mode, Mode::Daily);
    visit.tap("Enter Escape");
    visit.click("Scores");
    visit.tap("ArrowDown ArrowRight ArrowDown ArrowRight");
    visit.assert_shows("scores", &["Campaign", "2. Cinder Ridge"]);
    visit.tap("ArrowUp ArrowRight ArrowDown ArrowRight");
    visit.assert_shows("scores", &["Daily", "2020-02-02", "AAA"]);
    visit.tap("ArrowUp ArrowUp ArrowLeft");
    for name in ["Random, 1 rival", "Random, 2 rivals", "Random, 3 rivals", "Twin Spiral"] {
        visit.assert_shows("scores", &["Planet Conquest"]);
        visit.click(name);
    }
}

#[test]
fn the_timeline_marks_waves_the_boss_and_deaths() {
    let marks = |player| {
        let run = finished(start_pick(game("invaders"), Pick::Stage(1), 1, Difficulty::Medium), player);
        let mut timeline = Timeline::new(Playback::start(run.replay().into(), CATALOGUE).unwrap());
        timeline.finish_indexing();
        timeline.landmarks.iter().map(|(_, landmark)| format!("{landmark:?} ")).collect::<String>()
    };
    assert_eq!(marks(Player::Bot), "Wave Wave Wave Wave Wave Boss ");
    assert_eq!(marks(Player::Idle), "Death Death Death ");
}

#[test]
fn the_stage_in_the_manual_can_be_won() {
    let (folder, invaders) = (tempfile::tempdir().unwrap(), game("invaders"));
    let stage = include_str!("../../../docs/campaigns.md")
        .split("```json")
        .nth(1)
        .unwrap()
        .split("```")
        .next()
        .unwrap();
    crate::store::write(&folder.path().join("invaders/campaign/stage-1.json"), stage.as_bytes()).unwrap();
    let mut header = crate::run::Header::of(invaders, Pick::Stage(1), 1, Difficulty::Medium).unwrap();
    header
        .use_edits(&read_edits(invaders, &mut Folder::open(folder.path()), &mut Vec::new()).unwrap())
        .unwrap();
    let run = finished(Run::start(invaders, header).unwrap(), Player::Bot);
    assert_eq!(
        (run.state.reached(&run.header.setup), &*run.header.setup.card().unwrap().name),
        ("Cleared".into(), "Back Garden")
    );
}

#[test]
fn an_edited_stage_plays_on_the_next_retry_as_practice_and_a_broken_one_names_its_line() {
    let (mut visit, invaders) = (Visit::new(), game("invaders"));
    let (folder, shipped) = (visit.folder.path().join("mine"), invaders.info.campaign.unwrap().stages[0]);
    export(&CATALOGUE[..1], &folder).unwrap();
    let edit = |from: &str, to: &str| {
        assert!(shipped.contains(from));
        crate::store::write(
            &folder.join("invaders/campaign/stage-1.json"),
            shipped.replacen(from, to, 1).as_bytes(),
        )
        .unwrap();
        read_edits(invaders, &mut Folder::open(&folder), &mut Vec::new())
    };
    assert!(edit("", "").unwrap().campaign.is_none());
    for (from, to, cause) in [
        ("\"bbbbbbbbbbb\"", "\"bbbbZbbbbbb\"", "the legend has no 'Z'"),
        ("\"bbbbbbbbbbb\"", "\"bbbbbbbbbbbbbbbbb\"", "past the limit of 16"),
        ("\"entrance\": \"cross\"", "\"entrance\": \"crass\"", "unknown variant"),
        ("\"drill\": \"ripple\"", "\"dril\": \"ripple\"", "no such key"),
        ("\"@gift-spread\"", "\"@gift-sprad\"", "no kind called"),
        ("\"from\": \"@dredger-claw\"", "\"from\": \"@kiln\"", "no such limb"),
        ("\"sprite\": \"keg\"", "\"sprite\": \"cask\"", "cask"),
        ("\"pace\": ", "\"pace\" ", "expected `:`"),
    ] {
        let line = 1 + shipped[..shipped.find(from).unwrap()].matches('\n').count();
        let found = edit(from, to).unwrap_err();
        assert!(found.contains(&format!("stage-1.json: line {line}: ")) && found.contains(cause), "{found}");
    }

    visit.end(Pick::Stage(1), Player::Idle);
    visit.cabinet.context.edits.insert("invaders".into(), edit("\"bbbbbbbbbbb\"", "\"b\"").unwrap());
    visit.click("Next stage");
    assert!(visit.header().practice.is_empty(), "the other stages are as they were");
    visit.end(Pick::Stage(1), Player::Idle);
    visit.click("Retry");
    visit.wait(3.0);
    assert!(visit.stat("invaders") == 26 && visit.header().practice.contains(&Practice::EditedContent));
}
