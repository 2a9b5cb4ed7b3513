//! Two cabinets on loopback: hosting and joining through the menus, and what each shows.

use super::*;
use crate::json::Stored;
use crate::run::{Replay, Run};
use crate::sim::{Seat, vec2};

struct Pair {
    host: Visit,
    guest: Visit,
}

impl Visit {
    fn hosting(card: &str) -> Self {
        let mut visit = Self::new();
        visit.tap(card);
        visit.tap("Escape");
        visit.click("Play online");
        visit.click("Host");
        visit
    }

    fn invitation(&mut self) -> String {
        self.click("Copy both");
        let Some(Clipboard::Copy(text)) = self.cabinet.context.clipboard.take() else {
            panic!("nothing was copied")
        };
        text
    }

    fn type_text(&mut self, text: &str) {
        text.chars().for_each(|letter| self.stroke(Press { text: Some(letter.into()), ..key("KeyX") }));
    }

    fn paste(&mut self, text: &str) {
        self.control("KeyV");
        assert!(matches!(self.cabinet.context.clipboard.take(), Some(Clipboard::Paste)));
        self.cabinet.context.pasted = Some(text.into());
        self.wait(FRAME);
    }

    fn run(&self) -> &Run {
        &self.cabinet.context.session.as_ref().unwrap().run
    }

    fn kept_replays(&self) -> Vec<Replay> {
        self.cabinet.context.records.finish_writing();
        let files = crate::store::entries(&self.folder.path().join("online")).unwrap();
        files.iter().map(|file| Replay::from_json(&crate::store::read_text(file).unwrap()).unwrap()).collect()
    }

    fn leave_results(&mut self) {
        if self.text().contains("initials") {
            self.tap("Enter");
        }
        self.tap("Enter");
    }
}

impl Pair {
    fn in_lobby(card: &str) -> Self {
        let (mut host, mut guest) = (Visit::hosting(card), Visit::new());
        guest.click("Play online");
        guest.paste(&format!("Come and play: {}.", host.invitation()));
        guest.tap("Enter");
        let mut pair = Self { host, guest };
        pair.wait(0.6);
        pair
    }

    fn playing(card: &str) -> Self {
        let mut pair = Self::in_lobby(card);
        pair.host.click("Start");
        pair.wait(2.0);
        pair
    }

    fn wait(&mut self, seconds: f32) {
        for _ in 0..(seconds / FRAME) as u32 {
            self.host.wait(FRAME);
            self.guest.wait(FRAME);
        }
    }

    #[track_caller]
    fn both_show(&self, screen: &str, words: &[&str]) {
        self.host.assert_shows(screen, words);
        self.guest.assert_shows(screen, words);
    }
}

#[test]
fn two_cabinets_meet_play_return_to_the_lobby_and_play_something_else() {
    let mut pair = Pair::in_lobby("Digit1");
    pair.both_show("lobby", &["Player 1|", "Host|", "Player 2|", "Ready|", " ms|", "You|", "Classic|"]);
    pair.host.click("Start");
    pair.wait(0.3);
    pair.both_show("play", &["Get ready"]);
    pair.wait(1.0);
    pair.guest.send([Event::Press(key("Space")), Event::Focus(true), Event::Stalled]);
    pair.wait(3.0);
    let is_idle = pair.host.state().inputs().0.map(|input| input.is_idle());
    assert!(is_idle == [true, false, true, true] && pair.host.state().game().score() > 0);

    pair.guest.tap("Escape");
    pair.wait(6.0);
    pair.guest.assert_shows("pause", &["Leave|", "The others wait for you"]);
    pair.host.assert_shows("play", &["Player 2 has paused"]);
    (0..50).for_each(|_| pair.host.tap("Space"));
    pair.guest.tap("Escape");
    for _ in 0..150 {
        pair.wait(FRAME * 1.5);
        assert!(
            !pair.host.state().inputs().0[0].held(crate::sim::Action::new(2)),
            "a tap in the pause was kept"
        );
    }
    pair.host.tap("Escape");
    pair.host.click("Give up");
    pair.wait(1.5);
    pair.host.assert_shows("results", &["You gave up", "Player 2|Online|"]);
    pair.guest.assert_shows("results", &["The host gave up", "Player 1|Online|"]);
    assert!(pair.host.run().replay() == pair.guest.run().replay());
    assert!([&pair.host, &pair.guest].iter().all(|visit| !visit.stored_scores()[0].table.practice));

    pair.host.leave_results();
    pair.wait(0.5);
    pair.host.assert_shows("lobby", &["Not everybody is ready yet"]);
    pair.guest.leave_results();
    pair.host.click("Invaders");
    pair.host.click("Classic");
    pair.wait(0.6);
    pair.both_show("lobby", &["Campaign|", "|1. "]);
    pair.host.click("Start");
    pair.wait(2.0);
    assert_eq!((pair.guest.screen(), &*pair.guest.run().header.game), ("play", "starrun"));
    assert!(pair.guest.tick() > 0 && pair.guest.run().header.setup.stage == Some(1));
}

#[test]
fn every_row_of_the_lobby_can_be_stepped_in_every_game_and_reaches_the_guest() {
    let mut pair = Pair::in_lobby("Digit1");
    for game in CATALOGUE {
        for _ in 0..3 {
            for row in 1..7 {
                pair.host.click_at(vec2(200.0, 118.0 + 24.0 * row as f32));
                pair.wait(0.4);
                pair.both_show("lobby", &[]);
            }
        }
        let [host, guest] = [&pair.host, &pair.guest].map(|visit| {
            visit.cabinet.context.online.as_ref().unwrap().link.offered().unwrap().header.clone()
        });
        assert!(host == guest && host.game == game.info.id);
        pair.host.click(game.info.title);
    }
}

#[test]
fn ones_own_cursor_is_drawn_where_the_mouse_is_before_any_tick_has_it() {
    let mut pair = Pair::playing("Digit3");
    pair.guest.send([Event::Pointer(vec2(99.0, 77.0))]);
    let pointer = |visit: &Visit| {
        let context = &visit.cabinet.context;
        let frame = context.session.as_ref().unwrap().frame(Some(&context.devices));
        (frame.seat.number(), frame.of(Seat::first(2).last().unwrap()).pointer)
    };
    assert_eq!(pointer(&pair.guest), (2, vec2(99.0, 77.0)));
    pair.wait(0.5);
    assert!(pointer(&pair.host).0 == 1 && pointer(&pair.host).1.distance(vec2(99.0, 77.0)) < 0.5);
}

#[test]
fn a_wrong_code_brings_the_guest_back_to_the_address_that_it_typed() {
    let (mut host, mut guest) = (Visit::hosting("Digit1"), Visit::new());
    let address = host.invitation().split(' ').next().unwrap().to_owned();
    guest.click("Play online");
    guest.click("Join");
    assert!(guest.says("Type the host's address first"));
    guest.click_at(vec2(450.0, 150.0));
    guest.type_text(&address);
    guest.tap("Enter");
    guest.type_text("00000-0000");
    guest.tap("Enter");
    assert!(guest.says("a code is ten letters"));
    guest.type_text("0");
    guest.tap("Enter");
    let mut pair = Pair { host, guest };
    pair.wait(3.0);
    pair.guest.assert_shows("joining", &["Waiting for an answer"]);
    pair.wait(5.0);
    assert!(pair.guest.says("a host ignores a wrong code") && !pair.guest.cabinet.is_online());
    pair.guest.assert_shows("online", &[&address]);

    let mut guest = pair.guest.relaunch();
    guest.click("Play online");
    guest.assert_shows("online", &[&address]);
}

#[test]
fn a_guest_that_leaves_or_vanishes_is_replaced_with_a_notice() {
    for vanishes in [false, true] {
        let mut pair = Pair::playing("Digit2");
        if vanishes {
            pair.host.wait(2.0);
            pair.host.assert_shows("play", &["Waiting for player 2"]);
            pair.host.wait(3.0);
        } else {
            pair.guest.tap("Escape");
            pair.guest.click("Leave");
            pair.guest.wait(1.2);
            pair.guest.assert_shows("results", &["You left"]);
        }
        let before = pair.host.tick();
        pair.host.wait(2.0);
        assert!(pair.host.says("Player 2 has gone, so the bot plays for them") && pair.host.tick() > before);
    }
}

#[test]
fn when_the_host_goes_the_guest_keeps_the_replay_so_far() {
    let Pair { mut host, mut guest } = Pair::playing("Digit4");
    guest.control("KeyS");
    assert!(guest.says("no saving or loading online"));
    host.cabinet.close().unwrap();
    assert!(!host.folder.path().join("suspended").exists() && host.folder.path().join("replays").exists());
    guest.wait(1.2);
    guest.assert_shows("results", &["The host has gone"]);
    assert!(guest.says("The host has left. The replay so far is"));
    let [replay] = guest.kept_replays().try_into().unwrap();
    assert!(Arc::new(replay).verify(CATALOGUE).unwrap().tick() > 200);
    guest.leave_results();
    assert_eq!(guest.screen(), "menu");
}

#[test]
fn a_desync_stops_both_with_a_replay_each_and_leaves_the_lobby_open() {
    let mut pair = Pair::in_lobby("Digit5");
    pair.host.click("Start");
    let session = pair.host.cabinet.context.session.as_mut().unwrap();
    session.run.header.setup.seed += 1;
    session.run = Run::start(game("planets"), session.run.header.clone()).unwrap();
    pair.wait(1.5);
    pair.both_show("results", &["The machines fell out of step"]);
    for visit in [&mut pair.host, &mut pair.guest] {
        assert!(visit.says("out of step") && visit.kept_replays().len() == 1);
        visit.leave_results();
    }
    pair.wait(0.6);
    pair.host.assert_shows("lobby", &["Everybody is ready"]);
}

#[test]
fn nothing_listens_once_the_lobby_is_left() {
    let mut pair = Pair::in_lobby("Digit1");
    let invitation = pair.host.invitation();
    let is_free = || std::net::UdpSocket::bind(invitation.split(' ').next().unwrap()).is_ok();
    assert!(!is_free());
    pair.host.tap("Escape");
    pair.host.wait(0.6);
    pair.host.click("Leave");
    pair.wait(0.1);
    assert!(is_free() && pair.guest.says("The host has left"));
    assert_eq!([pair.host.screen(), pair.guest.screen()], ["menu", "online"]);
}
