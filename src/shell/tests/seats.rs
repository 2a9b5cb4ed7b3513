//! Keeping a seat: pads that come and go, rumble, runs that are taken up again, and seats on other machines.

use super::together::run_for;
use super::*;
use crate::game::{Frame, Game, Info, Outcome, Pick, Setup};
use crate::records::RunFile;
use crate::run::Player;
use crate::run::{Header, Practice};
use crate::shell::seating::Occupant;
use crate::sim::{Checksum, Input, Seat};
use PadChange::*;

fn invaders() -> Visit {
    Visit::on_two_pads(run_for("invaders", Pick::Classic, 2))
}

/// A game from outside, in which South rumbles and North wins.
#[derive(Clone, serde::Serialize, serde::Deserialize)]
struct Duel(Option<Seat>);

const BUZZ: crate::sim::Action = crate::sim::Action::new(0);
const WIN: crate::sim::Action = crate::sim::Action::new(1);

impl Game for Duel {
    const INFO: Info = {
        use crate::game::Control;
        let mut info = Info::new("duel", "Duel");
        info.controls = const {
            &[Control::new(BUZZ, "Buzz", &["Space", "PadSouth"]), Control::new(WIN, "Win", &["PadNorth"])]
        };
        info.seats = 2;
        info
    };
    type Tuning = ();
    type Cue = Seat;
    type Bot = ();

    fn new(_: &Setup, (): ()) -> Result<Self, String> {
        Ok(Self(None))
    }

    fn tick(&mut self, input: &Input, cues: &mut Vec<Seat>) {
        self.tick_seats(&[*input], cues);
    }

    fn tick_seats(&mut self, inputs: &[Input], cues: &mut Vec<Seat>) {
        cues.extend(Seat::each(inputs).filter(|(_, input)| input.pressed(BUZZ)).map(|(seat, _)| seat));
        self.0 = Seat::each(inputs).find(|(_, input)| input.pressed(WIN)).map(|(seat, _)| seat);
    }

    fn present(seat: Seat, effects: &mut crate::draw::Effects) {
        effects.rumble(seat, 0.5);
    }

    fn draw(&self, _: &mut DrawList, _: &Frame) {}

    fn bot(&self, (): &mut ()) -> Input {
        Input::default().press(WIN)
    }

    fn score(&self) -> u32 {
        0
    }

    fn outcome(&self) -> Outcome {
        self.0.map_or(Outcome::Playing, |_| Outcome::Won)
    }

    fn checksum(&self, _: &mut Checksum) {}

    fn tally(&self, seat: Seat) -> String {
        format!("Tally of {}", seat.number())
    }

    fn is_winner(&self, seat: Seat) -> bool {
        self.0 == Some(seat)
    }
}

fn duel(players: u32) -> Run {
    let game = Cartridge::of::<Duel>();
    let mut header = Header::new(&game, 1, Difficulty::Medium).unwrap();
    header.seat(&game, players);
    Run::start(&game, header).unwrap()
}

impl Visit {
    fn rumbles(&mut self) -> Vec<(usize, f32)> {
        std::mem::take(&mut self.cabinet.context.rumbles)
    }

    fn resume(&mut self) {
        self.tap_pad(0, "PadStart");
        self.wait(1.1);
    }
}

#[test]
fn an_unplugged_pad_pauses_and_is_named_until_another_is_plugged_in_or_a_spare_is_pressed() {
    let mut visit = invaders();
    visit.pad(5, &[Pressed(Trigger::PadWest), Disconnected]);
    visit.pad(6, &[Connected]);
    visit.wait(FRAME);
    assert_eq!(visit.screen(), "play", "a pad without a seat isn't missed");
    visit.pad(1, &[Disconnected]);
    visit.wait(FRAME);
    visit.tap_pad(0, "PadSouth PadStart PadEast");
    visit.assert_shows("pause", &["Player 2's gamepad is unplugged"]);
    visit.pad(2, &[Connected]);
    visit.resume();
    assert_eq!([0, 2, 6].map(|pad| visit.firing_with_pad(pad)), [[true, false], [false, true], [false; 2]]);

    visit.pad(0, &[Disconnected]);
    visit.wait(FRAME);
    visit.tap_pad(6, "PadSouth");
    assert!(visit.screen() == "pause" && visit.says("Player 1 has a gamepad again"));
    visit.click("Restart");
    visit.click("Restart");
    visit.wait(0.6);
    assert_eq!([6, 2].map(|pad| visit.firing_with_pad(pad)), [[true, false], [false, true]]);
    assert!(visit.header().practice.is_empty());
}

#[test]
fn the_bot_can_be_given_an_unplugged_pads_seat_as_practice() {
    let mut visit = invaders();
    visit.pad(1, &[Disconnected]);
    visit.wait(FRAME);
    visit.tap_pad(0, "PadDown PadDown PadSouth");
    visit.resume();
    visit.wait(3.0);
    assert!(visit.state().game().score() > 0 && visit.header().practice.contains(&Practice::Bot));
}

#[test]
fn a_seats_own_pad_rumbles_unless_options_says_no_and_never_in_a_replay() {
    let mut visit = Visit::on_two_pads(duel(2));
    visit.tap_pad(1, "PadSouth");
    assert_eq!(visit.rumbles(), [(1, 0.5)]);
    let replay = Arc::new(visit.cabinet.context.session.as_ref().unwrap().run.replay());
    visit.cabinet.watch(Playback::start(replay, &[Cartridge::of::<Duel>()]).unwrap());
    visit.wait(2.0);
    assert_eq!(visit.rumbles(), []);

    visit.cabinet.play(duel(1));
    visit.wait(0.6);
    visit.tap_pad(4, "PadSouth");
    visit.tap("Space");
    assert_eq!(visit.rumbles(), [(4, 0.5)], "alone, it is the pad that is in use");
    visit.tap("Escape");
    visit.click("Options");
    visit.click("Rumble");
    visit.tap("Escape Escape");
    visit.wait(1.1);
    visit.tap_pad(4, "PadSouth");
    assert_eq!((visit.screen(), visit.rumbles()), ("play", vec![]));
    assert!(!visit.relaunch().cabinet.context.records.settings.rumble);
}

#[test]
fn the_end_screen_names_the_winner_even_on_another_machine() {
    let mut visit = Visit::on_two_pads(duel(2));
    visit.tap_pad(1, "PadNorth");
    visit.wait(1.2);
    visit.assert_shows("results", &["Player 2 wins!", "Tally of 1|Player 2|Gamepad|Tally of 2|Winner|"]);

    let second = Seat::first(2).last().unwrap();
    visit.cabinet.play(duel(2));
    visit.cabinet.context.begin(duel(2), RunFile::default(), Occupant::alone_in(second, 2));
    let frame = visit.cabinet.context.session.as_ref().unwrap().frame(None);
    assert!(frame.seat == second && !frame.is_here(Seat::FIRST));
    Player::Bot.play(&mut visit.cabinet.context.session.as_mut().unwrap().run, 9);
    visit.cabinet.navigate(Transition::Home(Some(Route::Results)));
    assert!(visit.cabinet.context.sounds.iter().any(|(_, sound)| sound.name == "lost"));
    visit.wait(1.2);
    visit.assert_shows("results", &["Player 1 wins!", "Player 1|Online|"]);
}

#[test]
fn continue_asks_for_the_players_only_when_they_are_missing_and_stays_ranked() {
    let mut visit = invaders();
    visit.tap_pad(1, "PadStart PadUp PadSouth PadSouth PadSouth");
    let tick = visit.tick();
    assert!(visit.screen() == "play" && tick > 200);

    let mut visit = visit.relaunch();
    visit.tap("Enter Enter");
    assert_eq!(visit.screen(), "players");
    visit.tap("Escape Enter Enter");
    visit.tap_pad(7, "PadSouth PadSouth");
    assert_eq!((visit.screen(), visit.tick()), ("play", tick), "going back kept the run");
    visit.wait(1.1);
    assert_eq!(visit.firing_with_pad(7), [false, true]);
    assert!(visit.header().practice.is_empty());
}

#[test]
fn a_save_and_a_replay_for_two_are_taken_up_by_two() {
    let mut visit = invaders();
    visit.control("KeyS");
    let tick = visit.tick();
    visit.wait(0.5);
    visit.control("KeyP");
    assert!(visit.screen() == "play" && visit.tick() < tick);
    let replay = Arc::new(visit.cabinet.context.session.as_ref().unwrap().run.replay());

    let mut visit = Visit::new();
    visit.cabinet.watch(Playback::start(replay, CATALOGUE).unwrap());
    visit.wait(0.5);
    let tick = visit.tick();
    visit.tap("KeyT");
    assert_eq!(visit.screen(), "players");
    [1, 0, 0].into_iter().for_each(|pad| visit.tap_pad(pad, "PadSouth"));
    assert_eq!(visit.tick(), tick);
    visit.wait(1.1);
    assert_eq!(visit.firing_with_pad(1), [true, false]);
    assert!(visit.header().practice.contains(&Practice::TakenOver));
}
