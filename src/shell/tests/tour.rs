//! The whole cabinet, walked with one device at a time.

use super::*;
use crate::game::{Medal, Mode, Pick};
use crate::run::Player;
use crate::sim::vec2;

/// A developer's words for things that a player has words for, or needn't know of.
const JARGON: &str = "seed tick mob rack seat rollback desync vsync mailbox fps digest shader tuning \
    present south east west north pad";

#[derive(Clone, Copy, Debug, PartialEq)]
enum Device {
    Keys,
    Mouse,
    Pad,
}

const DEVICES: [Device; 3] = [Device::Keys, Device::Mouse, Device::Pad];

#[track_caller]
pub(super) fn assert_plain(text: &str) {
    let text = text.to_lowercase();
    let mut words = text.split(|letter: char| !letter.is_alphabetic() && letter != '-');
    let is_jargon = |word: &&str| {
        JARGON.split(' ').any(|bad| word.strip_suffix('s').unwrap_or(word) == bad || *word == bad)
    };
    assert_eq!(words.find(is_jargon), None, "{text}");
}

/// Somebody who has one device, and knows only what is on the screen.
struct Tourist {
    visit: Visit,
    device: Device,
}

impl Tourist {
    fn press(&mut self, key: &str, button: &str) {
        match self.device {
            Device::Keys => self.visit.tap(key),
            Device::Pad => self.visit.tap_pad(0, button),
            Device::Mouse => panic!("a mouse has no {key}"),
        }
    }

    fn go(&mut self, way: &str) {
        self.press(&format!("Arrow{way}"), &format!("Pad{way}"));
    }

    /// The lit button.
    fn focus(&self) -> Option<Rect> {
        self.visit.with_blank_list(|list| {
            self.visit.cabinet.draw(list);
            self.visit.cabinet.draw_overlay(list);
            let lit = list.placed().filter(|(quad, clip)| clip.is_none() && quad.tint == palette::AMBER.0);
            let areas = lit.map(|(quad, _)| Rect::around(quad.centre.into(), quad.size()));
            areas.filter(|area| area.size().x > 50.0 && area.size().y > 14.0).last()
        })
    }

    /// Moves to the button that says `words`, reading all that is on the way, and presses it.
    #[track_caller]
    fn choose(&mut self, words: &str, leads_to: &str) {
        let first = self.visit.captions().into_iter().find(|(caption, _)| caption == words);
        let target = first.unwrap_or_else(|| panic!("no {words} in {}", self.visit.text())).1.centre();
        let mut last = None;
        for steps in 0.. {
            let (captions, focus) = (self.visit.captions(), self.focus());
            captions.iter().for_each(|(words, _)| assert_plain(words));
            if self.device == Device::Mouse || focus.is_some_and(|focus| focus.contains(target)) {
                break;
            }
            assert!(steps < 30, "{:?} can't reach {words}", self.device);
            let is_chooser =
                |area: Rect| captions.iter().any(|(words, at)| words == "<" && area.overlaps(*at));
            let is_level = |area: &Rect| area.contains(vec2(area.centre().x, target.y));
            self.go(match focus.filter(|area| is_level(area) && !is_chooser(*area) && focus != last) {
                Some(area) if area.min.x > target.x => "Left",
                Some(_) => "Right",
                None => "Down",
            });
            last = focus;
        }
        self.choose_at(target);
        self.arrive(leads_to);
    }

    /// The mouse clicks there. The others press whatever has the focus.
    fn choose_at(&mut self, at: Vec2) {
        if self.device == Device::Mouse { self.visit.click_at(at) } else { self.press("Enter", "PadSouth") }
    }

    #[track_caller]
    fn arrive(&mut self, screen: &str) {
        // Long enough that the next click isn't half of a double one.
        self.visit.cabinet.advance(0.6);
        assert_eq!(self.visit.screen(), screen, "{:?}", self.device);
        assert_plain(&self.visit.text());
    }

    /// By Esc or its button on a pad, or by the button that says `words`.
    #[track_caller]
    fn leave(&mut self, words: &str, leads_to: &str) {
        if self.device == Device::Mouse {
            self.visit.click(words)
        } else {
            self.press("Escape", "PadEast")
        }
        self.arrive(leads_to);
    }

    /// Only moves: the card isn't pressed.
    fn look_at(&mut self, game: &Cartridge) -> Vec2 {
        let short = game.info.title.rsplit(' ').next().unwrap();
        let name = |visit: &Visit| {
            let mut captions = visit.captions().into_iter();
            captions.find(|(words, _)| words == game.info.title || words == short).unwrap().1.centre()
        };
        for _ in CATALOGUE {
            if !self.visit.text().contains(game.info.tagline) {
                match self.device {
                    Device::Mouse => self.visit.send([Event::Pointer(name(&self.visit))]),
                    _ => self.go("Right"),
                }
                self.visit.cabinet.advance(0.25);
            }
        }
        name(&self.visit)
    }

    /// From the menu, by the plainest way. Moving the focus or the mouse isn't counted.
    fn presses_to_play(&mut self, game: &Cartridge) -> u32 {
        let mut at = self.look_at(game);
        for presses in 1..10 {
            self.choose_at(at);
            self.visit.cabinet.advance(0.6);
            if self.visit.screen() == "play" {
                assert_eq!(self.visit.state().cartridge().info.id, game.info.id);
                return presses;
            }
            at = self.focus().unwrap().centre();
        }
        panic!("{:?} never gets to play {}", self.device, game.info.id);
    }

    fn pause(&mut self) {
        if self.device == Device::Mouse {
            self.visit.click_at(vec2(4.0, 4.0));
        } else {
            self.press("Escape", "PadStart");
        }
        self.arrive("pause");
    }

    fn relaunch(self) -> Self {
        Self { visit: self.visit.relaunch(), ..self }
    }
}

#[test]
fn play_is_three_presses_at_most_from_a_first_launch_and_from_a_later_one_in_any_mode() {
    let mut list = None;
    for (game, device) in CATALOGUE.iter().flat_map(|game| DEVICES.map(|device| (game, device))) {
        let mut tourist = Tourist { visit: Visit::open(tempfile::tempdir().unwrap(), list), device };
        assert_eq!(tourist.presses_to_play(game), 2, "{device:?}");
        for (mode, presses) in [(Mode::Campaign, 3), (Mode::Daily, 2)] {
            tourist.pause();
            tourist.visit.click("Give up");
            tourist.visit.cabinet.context.records.remember(move |recent| {
                recent.choices.entry(game.info.id.into()).or_default().mode = mode;
            });
            tourist = tourist.relaunch();
            tourist.visit.assert_shows("menu", &[game.info.tagline]);
            assert_eq!(tourist.presses_to_play(game), presses, "{device:?}");
            assert_eq!(tourist.visit.header().setup.mode, mode);
        }
        tourist.visit.wait(0.1);
        tourist = tourist.relaunch();
        assert_eq!(tourist.presses_to_play(game), 2, "Continue, with {device:?}");
        list = tourist.visit.list.into_inner();
    }
}

#[test]
fn every_screen_can_be_reached_and_left_with_each_device_alone_and_none_has_jargon() {
    let ducks = game("ducks");
    let mut scoring = crate::suite::start(ducks, 1, Difficulty::Medium);
    Player::Bot.play(&mut scoring, crate::sim::ticks(10.0));
    let mut visit = Visit::new();
    let last = Pick::Stage(ducks.info.campaign.unwrap().stages.len() as u32);
    let won = crate::suite::finished(crate::suite::start_pick(ducks, last, 1, Difficulty::Easy), Player::Bot);
    assert!(won.state.medals(&won.header.setup).contains(&Medal::ALL[0]));
    for device in DEVICES {
        visit = Visit::open(tempfile::tempdir().unwrap(), visit.list.into_inner());
        visit.cabinet.context.records.finish(won.clone(), Default::default());
        let mut you = Tourist { visit, device };
        let card = you.look_at(ducks);
        you.choose_at(card);
        you.arrive("title");
        for (button, screen, back) in [
            ("How to play", "help", "Back"),
            ("Play together…", "players", "Done"),
            ("Scores", "scores", "Back"),
        ] {
            you.choose(button, screen);
            you.leave(back, "title");
        }
        if device == Device::Mouse {
            you.visit.click("Campaign")
        } else {
            you.go("Right")
        }
        you.choose("Start", "stages");
        you.choose("Ending", "ending");
        you.visit.cabinet.advance(2.0);
        (0..3).for_each(|_| you.choose_at(Vec2::ONE));
        you.arrive("stages");
        you.leave("Back", "title");
        you.leave("Back", "menu");

        you.choose("Options", "options");
        for (button, screen) in [
            ("Picture effects and colour vision…", "effects"),
            ("Keys and buttons…", "bindings"),
            ("Shared scores: off…", "folder"),
        ] {
            you.choose(button, screen);
            you.leave("Back", "options");
        }
        you.leave("Back", "menu");
        you.choose("Play online", "online");
        you.leave("Back", "menu");
        you.choose("Play online", "online");
        you.choose("Host", "lobby");
        you.leave("Leave", "menu");

        you.visit.cabinet.play(scoring.clone());
        you.arrive("play");
        you.pause();
        you.choose("Restart", "confirm");
        you.leave("Keep it", "pause");
        you.leave("Resume", "play");
        you.pause();
        you.choose("Give up", "results");
        you.visit.wait(0.5);
        you.visit.assert_shows("results", &["Your initials"]);
        if device == Device::Mouse {
            you.visit.click("Done")
        } else {
            you.press("Enter", "PadSouth PadSouth PadSouth PadSouth")
        }
        you.choose("Watch replay", "replay");
        you.leave("Back", "results");
        you.leave("Main menu", "menu");
        you.choose("Quit", "menu");
        assert!(you.visit.cabinet.context.quit);
        visit = you.visit;
    }
}

#[test]
fn no_game_describes_itself_in_jargon() {
    for info in CATALOGUE.iter().map(|game| game.info) {
        let campaign = info.campaign.unwrap();
        [info.tagline, info.goal, campaign.goal].into_iter().for_each(assert_plain);
        info.legend.iter().flat_map(|[_, words @ ..]| words).for_each(|words| assert_plain(words));
        campaign.twists.iter().for_each(|twist| assert_plain(twist.about));
    }
}

#[test]
fn left_and_right_change_the_mode_from_any_button_even_where_other_keys_start() {
    let mut visit = Visit::new();
    visit.tap("Enter ArrowRight");
    visit.assert_shows("title", &["Medals|"]);
    visit.tap("PadR1");
    visit.assert_shows("title", &["Best today"]);
    visit.tap("ArrowLeft PadL1 Enter");
    assert_eq!(visit.header().setup.mode, Mode::Classic);
}

#[test]
fn the_mouse_has_a_row_explained_without_changing_it_and_can_clear_a_key() {
    let mut visit = Visit::new();
    visit.click("Options");
    visit.send([Event::Pointer(visit.find("Stick dead zone"))]);
    visit.assert_shows("options", &["Raise it if a stick drifts"]);
    visit.click("Keys and buttons…");
    visit.send([Event::Pointer(visit.find("Space"))]);
    visit.tap("MouseRight");
    assert!(!visit.text().contains("Space"));
}
