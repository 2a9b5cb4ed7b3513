//! The shell, driven by events and time and judged by what it draws and stores.

mod campaign;
mod ducks;
mod effects;
mod input;
mod keeping;
mod menus;
mod online;
mod pads;
mod planets;
mod replays;
mod rewind;
mod runs;
mod seats;
mod starrun;
mod together;
mod tour;
mod towers;

use super::*;
use crate::game::Difficulty;
use crate::games::CATALOGUE;
use crate::records::{Score, Storage};
use crate::sim::Vec2;
use std::cell::RefCell;
use tempfile::TempDir;

const FRAME: f32 = 1.0 / 60.0;

struct Visit {
    cabinet: Cabinet,
    folder: TempDir,
    /// Painting every game's sprites is slow, so it waits until a test looks at the screen.
    list: RefCell<Option<DrawList>>,
}

fn game(id: &str) -> &'static Cartridge {
    CATALOGUE.iter().find(|game| game.info.id == id).unwrap()
}

fn key(name: &str) -> Press {
    let letter = name.strip_prefix("Key").and_then(|letter| letter.to_lowercase().chars().next());
    Press { letter, text: letter.map(String::from), ..Press::of(name.into()) }
}

impl Visit {
    fn new() -> Self {
        Self::open(tempfile::tempdir().unwrap(), None)
    }

    fn open(folder: TempDir, list: Option<DrawList>) -> Self {
        let records = Records::open(Storage::at(Some(folder.path())), CATALOGUE, |_| ());
        records.finish_reading();
        let mut visit = Self { cabinet: Cabinet::new(CATALOGUE, records, 1), folder, list: list.into() };
        visit.cabinet.context.bind = "127.0.0.1:0".parse().ok();
        visit.wait(FRAME);
        visit
    }

    fn playing(id: &str) -> Self {
        let mut visit = Self::new();
        visit.cabinet.play(crate::suite::start(game(id), 1, Difficulty::Medium));
        visit.wait(0.3);
        visit
    }

    fn relaunch(mut self) -> Self {
        self.cabinet.close().unwrap();
        Self::open(self.folder, self.list.into_inner())
    }

    /// Invaders, a few kills in.
    fn scoring() -> Self {
        let mut visit = Self::playing("invaders");
        visit.send([Event::Press(key("Space"))]);
        visit.wait(3.0);
        visit.send([Event::Release(Trigger::Space)]);
        visit
    }

    fn wait(&mut self, seconds: f32) {
        for _ in 0..(seconds / FRAME).round() as u32 {
            self.cabinet.advance(FRAME);
            self.cabinet.context.sounds.clear();
        }
    }

    fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        events.into_iter().for_each(|event| self.cabinet.handle(event));
    }

    fn stroke(&mut self, press: Press) {
        let release = Event::Release(press.trigger);
        self.send([Event::Press(press), release]);
        self.wait(FRAME);
    }

    fn tap(&mut self, names: &str) {
        names.split(' ').for_each(|name| self.stroke(key(name)));
    }

    fn control(&mut self, name: &str) {
        self.stroke(Press { command: true, ..key(name) });
    }

    fn click_at(&mut self, at: Vec2) {
        self.send([Event::Pointer(at)]);
        self.tap("MouseLeft");
    }

    #[track_caller]
    fn click(&mut self, words: &str) {
        self.click_at(self.find(words));
    }

    #[track_caller]
    fn find(&self, words: &str) -> Vec2 {
        // The footer's hints may have the same words as a button.
        let is_hint = |bounds: &Rect| bounds.min.y == 347.0;
        let found = self.captions().into_iter().rev().find(|(caption, at)| caption == words && !is_hint(at));
        let (_, bounds) = found.unwrap_or_else(|| panic!("no {words:?} in {:?}", self.text()));
        bounds.centre()
    }

    fn with_blank_list<T>(&self, look: impl FnOnce(&mut DrawList) -> T) -> T {
        let mut list = self.list.borrow_mut();
        let list = list.get_or_insert_with(|| {
            DrawList::new(crate::assets::AssetLoader::new(CATALOGUE, None).gather().unwrap().atlas)
        });
        list.clear();
        list.captions = Some(Vec::new());
        look(list)
    }

    /// Draws the screen, and checks that all of it can be read.
    fn captions(&self) -> Vec<(String, Rect)> {
        self.with_blank_list(|list| {
            self.cabinet.top().draw(list, &self.cabinet.context);
            self.cabinet.top().draw_panel(list, &self.cabinet.context);
            crate::suite::assert_legible(list, self.screen());
            list.captions.iter().flatten().map(|caption| (caption.words.clone(), caption.bounds)).collect()
        })
    }

    fn text(&self) -> String {
        self.captions().into_iter().map(|(words, _)| words + "|").collect()
    }

    #[track_caller]
    fn assert_shows(&self, screen: &str, words: &[&str]) {
        let text = self.text();
        assert_eq!(self.screen(), screen, "{text}");
        words.iter().for_each(|words| assert!(text.contains(words), "no {words:?} in {text}"));
    }

    fn screen(&self) -> &'static str {
        self.cabinet.screen_name()
    }

    fn state(&self) -> &crate::run::State {
        let (state, _) = self.cabinet.moment().unwrap();
        state
    }

    fn tick(&self) -> u32 {
        self.state().tick()
    }

    fn stat(&self, name: &str) -> i64 {
        self.state().stats()[name].as_i64().unwrap()
    }

    /// Whether a notice with these words is up.
    fn says(&mut self, words: &str) -> bool {
        self.cabinet.context.records.finish_writing();
        self.cabinet.context.advance(0.0);
        format!("{:?}", self.cabinet.context.notices).contains(words)
    }

    fn stored_scores(&self) -> Vec<Score> {
        self.cabinet.context.records.read(|storage, notices| storage.scores(CATALOGUE, notices).into_rows())
    }

    fn wait_for_the_end(&mut self) {
        for _ in 0..300 * 60 {
            if self.screen() == "results" {
                return;
            }
            self.wait(FRAME);
        }
        panic!("the game hasn't ended");
    }
}
