//! Several people at one machine: joining, and whose presses reach which seat.

use super::*;
use crate::game::{Info, Pick};
use crate::run::{Header, Player, Practice, Run};
use crate::sim::{Action, CANVAS, Input, Seat, vec2};
use PadChange::*;

pub(super) fn run_for(id: &str, pick: Pick, players: u32) -> Run {
    let mut header = Header::of(game(id), pick, 1, Difficulty::Medium).unwrap();
    header.seat(game(id), players);
    Run::start(game(id), header).unwrap()
}

/// The action that a pad's South is bound to.
fn south(info: &Info) -> Action {
    info.controls.iter().find(|control| control.triggers.contains(&"PadSouth")).unwrap().action
}

impl Visit {
    pub(super) fn tap_pad(&mut self, pad: usize, names: &str) {
        for trigger in names.split(' ').map(Trigger::from) {
            self.pad(pad, &[Pressed(trigger), Released(trigger)]);
            self.wait(FRAME);
        }
    }

    /// `run`, under way, with pads 0 and 1 in its two seats.
    pub(super) fn on_two_pads(run: Run) -> Self {
        let mut visit = Self::new();
        visit.cabinet.play(run);
        [0, 1, 0].into_iter().for_each(|pad| visit.tap_pad(pad, "PadSouth"));
        visit.wait(1.1);
        assert_eq!(visit.screen(), "play");
        visit
    }

    fn inputs(&self) -> Vec<Input> {
        self.state().inputs().of(self.state().players()).to_vec()
    }

    /// Which seats are given the game's South action, after a moment.
    fn firing(&mut self) -> Vec<bool> {
        self.wait(0.05);
        let action = south(self.state().cartridge().info);
        self.inputs().iter().map(|input| input.held(action)).collect()
    }

    pub(super) fn firing_with_pad(&mut self, pad: usize) -> Vec<bool> {
        self.pad(pad, &[Pressed(Trigger::PadSouth)]);
        let firing = self.firing();
        self.pad(pad, &[Released(Trigger::PadSouth)]);
        firing
    }

    fn firing_with_key(&mut self, name: &str) -> Vec<bool> {
        self.send([Event::Press(key(name))]);
        let firing = self.firing();
        self.send([Event::Release(name.into())]);
        firing
    }

    fn prompts(&self, action: Action) -> Vec<String> {
        let frame = self.cabinet.context.session.as_ref().unwrap().frame(None);
        Seat::first(self.state().players()).map(|seat| frame.of(seat).prompt(action).into()).collect()
    }
}

#[test]
fn two_pads_join_once_and_play_every_game_from_the_menu_to_its_end_screen() {
    let mut visit = Visit::new();
    visit.tap_pad(0, "PadSouth PadUp PadUp PadUp PadUp PadSouth PadSouth");
    visit.tap_pad(1, "PadWest");
    visit.assert_shows("players", &["Gamepad|", "2 players, ranked"]);
    visit.tap_pad(1, "PadSouth PadEast");
    for game in CATALOGUE {
        visit.tap_pad(1, "PadSouth PadDown PadDown PadRight PadUp PadUp");
        visit.assert_shows("title", &["Players: 2…", "Best for 2 on Hard"]);
        visit.tap_pad(0, "PadSouth");
        visit.wait(0.6);
        assert_eq!(
            [0, 1, 2].map(|pad| visit.firing_with_pad(pad)),
            [[true, false], [false, true], [false; 2]]
        );
        for pad in 0..2 {
            let before =
                visit.inputs().iter().map(|input| Input::default().at(input.pointer())).collect::<Vec<_>>();
            visit.pad(pad, &[X(-1.0)]);
            visit.wait(0.1);
            let is_moved = [0, 1].map(|seat| visit.inputs()[seat] != before[seat]);
            assert_eq!(is_moved, [pad == 0, pad == 1], "{}", game.info.id);
            visit.pad(pad, &[X(0.0)]);
            visit.wait(0.05);
        }
        while visit.screen() == "play" && visit.tick() < crate::sim::ticks(900.0) {
            visit.cabinet.advance(0.25);
        }
        visit.wait(1.2);
        visit.assert_shows("results", &["2 players", "Player 1|Gamepad|", "Player 2|Gamepad|"]);
        assert!(visit.header().practice.is_empty());
        while visit.screen() == "results" {
            visit.tap_pad(1, if visit.text().contains("initials") { "PadStart" } else { "PadEast" });
        }
        visit.tap_pad(0, "PadRight");
    }
    assert!(visit.stored_scores().iter().all(|score| score.table.players == 2 && !score.table.practice));
}

#[test]
fn two_share_a_keyboard_and_each_half_is_named_and_reaches_only_its_own_seat() {
    let mut visit = Visit::new();
    visit.tap("Digit4");
    visit.click("Play together…");
    visit.tap("Space");
    visit.assert_shows("players", &["Keyboard and mouse|", "Share the keys"]);
    visit.tap("Enter");
    visit.assert_shows("players", &["Keyboard, left|", "W A S D|", "Keyboard, right|", "7 8 9 0|"]);
    visit.tap("Escape");
    visit.assert_shows("title", &["|Space|Enter|"]);
    assert!(!visit.text().contains("Rewind"));
    visit.click("Start");
    visit.wait(0.6);
    assert_eq!(visit.prompts(Action::CLICK), ["Space", "Enter"]);
    let firing = ["Space", "Enter", "MouseLeft"].map(|name| visit.firing_with_key(name));
    assert_eq!(firing, [[true, false], [false, true], [false; 2]]);

    let before = visit.inputs();
    visit.send(["KeyW", "ArrowRight"].map(|name| Event::Press(key(name))));
    visit.wait(0.2);
    let moved = [0, 1].map(|seat| (visit.inputs()[seat].pointer() - before[seat].pointer()).normalize());
    assert_eq!(moved, [Vec2::NEG_Y, Vec2::X]);

    // Their releases go to another window.
    visit.send([true, false, true].map(Event::Focus));
    visit.tap("Escape");
    visit.wait(1.1);
    let resting = visit.inputs();
    visit.wait(0.2);
    assert_eq!(visit.inputs(), resting);
}

#[test]
fn the_mouse_a_pad_the_whole_keyboard_and_the_bot_each_have_a_seat() {
    let mut visit = Visit::new();
    visit.cabinet.play(run_for("ducks", Pick::Classic, 4));
    visit.click_at(vec2(80.0, 100.0));
    visit.tap_pad(3, "PadSouth");
    visit.tap("Enter Enter");
    assert!(visit.screen() == "players" && visit.says("Waiting for more players"));
    visit.click("Add the bot");
    visit.assert_shows("players", &["Mouse|", "Gamepad|", "Keyboard|", "The bot|", "4 players, as practice"]);
    visit.click("Start");
    visit.send([Event::Pointer(vec2(50.0, 60.0))]);
    visit.wait(0.6);
    assert_eq!(visit.prompts(Action::CLICK), ["Click", "⬙", "Enter", ""]);
    assert_eq!(visit.firing_with_key("MouseLeft")[..3], [true, false, false]);
    assert_eq!(visit.firing_with_pad(3)[..3], [false, true, false]);
    assert_eq!(visit.firing_with_key("Space")[..3], [false, false, true]);
    let pointers: Vec<_> = visit.inputs().iter().map(Input::pointer).collect();
    assert_eq!(
        pointers[..3],
        [vec2(50.0, 60.0), CANVAS / 2.0 - Vec2::X * 30.0, CANVAS / 2.0 + Vec2::X * 30.0]
    );
    assert_eq!(Vec::from_iter(&visit.header().practice), [&Practice::Bot]);

    // Invaders has two seats and no use for a mouse, whose player takes the free half of the keyboard.
    visit.cabinet.play(run_for("invaders", Pick::Classic, 2));
    visit.wait(0.6);
    assert_eq!([visit.firing_with_key("Space"), visit.firing_with_pad(3)], [[true, false], [false, true]]);
    assert!(visit.header().practice.is_empty());
}

#[test]
fn the_mouse_is_offered_only_where_it_is_enough_and_a_player_can_leave() {
    let mut visit = Visit::new();
    visit.tap("Digit2");
    visit.click("Play together…");
    visit.click("Press to join");
    assert!(!visit.text().contains("Mouse") && !visit.text().contains("Leave"));
    (0..2).for_each(|pad| visit.tap_pad(pad, "PadSouth"));
    visit.tap_pad(0, "PadEast");
    visit.assert_shows("players", &["Player 1|Press to join|", "Player 2|Gamepad|"]);
    visit.click("Leave");
    visit.click("Add the bot");
    visit.assert_shows("players", &["Somebody has to join"]);
    visit.click("Done");
    visit.assert_shows("title", &["Play together…"]);
}

#[test]
fn rivals_and_teams_follow_the_number_of_players_and_reach_the_run() {
    let mut visit = Visit::on_two_pads(run_for("planets", Pick::Classic, 2));
    visit.tap("Escape");
    visit.click("Quit to menu");
    visit.tap("Digit5");
    visit.assert_shows("title", &["Continue", "Rivals|<|>|1|", "Teams|<|>|Each for itself|"]);
    visit.click("Each for itself");
    visit.assert_shows("title", &["Players together|"]);
    visit.tap("ArrowUp ArrowUp ArrowLeft");
    assert!(visit.text().contains("Rivals|<|>|0|") && !visit.text().contains("Teams"));
    visit.tap("ArrowLeft");
    visit.click("Scores");
    visit.assert_shows("scores", &["2 rivals", "Players|<|>|2|"]);
    visit.click("2");
    visit.assert_shows("scores", &["Random, 0 rivals|", "Players|<|>|3|"]);
    visit.tap("Escape");
    visit.click("Start");
    visit.click("Start anew");
    let setup = &visit.header().setup;
    assert_eq!((setup.players, setup.rivals, setup.teams), (2, 2, crate::game::Teams::Together));
}

#[test]
fn a_stage_cleared_by_two_earns_medals_and_the_next_has_the_same_seats() {
    let mut run = crate::suite::finished(run_for("ducks", Pick::Stage(1), 2), Player::Bot);
    run.header.practice.clear();
    let mut visit = Visit::new();
    visit.cabinet.play(run);
    [0, 1, 0].into_iter().for_each(|pad| visit.tap_pad(pad, "PadSouth"));
    visit.wait(2.5);
    visit.tap_pad(1, "PadStart");
    visit.assert_shows("results", &["Cleared!", "New!", "Player 2|"]);
    let best = format!("Best for 2 on Medium|AAA  {}|", visit.state().game().score());
    visit.tap_pad(1, "PadSouth");
    visit.wait(0.6);
    assert_eq!((visit.header().setup.stage, visit.firing_with_pad(1)), (Some(2), vec![false, true]));
    visit.tap("Escape");
    visit.click("Give up");
    visit.wait(1.2);
    visit.click("Stage map");
    visit.tap("ArrowLeft");
    visit.assert_shows("stages", &[&best]);
}

#[test]
fn every_screen_is_legible_with_every_seat_filled() {
    use CaptureScreen::{Help, Players, Replay, Results, Title};
    let mut visit = Visit::new();
    for game in CATALOGUE {
        let replay = Arc::new(run_for(game.info.id, Pick::Stage(1), game.info.seats).replay());
        for screen in [Players, Title, Help, Results, Replay] {
            visit.cabinet.screens.truncate(1);
            visit.cabinet.show_for_capture(screen, replay.clone(), 0, 0).unwrap();
            assert!(visit.captions().len() > 2, "{screen:?}");
        }
    }
}
