//! Drives one game in its rule tests, with its state in plain view.

use crate::draw::{Atlas, DrawList, Studio};
use crate::game::{Cartridge, Difficulty, Frame, Game, Outcome, Setup};
use crate::sim::{Input, Rect, Tick};
use std::ops::{Deref, DerefMut};
use std::sync::Arc;

pub struct Rig<G: Game> {
    pub game: G,
    /// Every cue so far.
    pub cues: Vec<G::Cue>,
    pub ticks: Tick,
    bot: G::Bot,
    input: Input,
}

impl<G: Game> Rig<G> {
    /// On Medium, with the shipped tuning and the default map.
    pub fn new(seed: u64) -> Self {
        Self::tuned(seed, Difficulty::Medium, |_| ())
    }

    pub fn tuned(seed: u64, difficulty: Difficulty, edit: impl FnOnce(&mut G::Tuning)) -> Self {
        let map = Cartridge::of::<G>().built_in_map(0).unwrap();
        Self::set_up(&Setup { map, ..Setup::new(seed, difficulty) }, edit)
    }

    pub fn set_up(setup: &Setup, edit: impl FnOnce(&mut G::Tuning)) -> Self {
        let mut tuning = serde_json::from_str(G::INFO.tuning).unwrap();
        edit(&mut tuning);
        let game = G::new(setup, tuning).unwrap();
        Self { game, cues: Vec::new(), ticks: 0, bot: G::Bot::default(), input: Input::default() }
    }

    pub fn step(&mut self, input: Input) {
        self.game.tick(&input, &mut self.cues);
        (self.ticks, self.input) = (self.ticks + 1, input);
    }

    /// Gives `input` for `ticks`, or until the game ends.
    pub fn run(&mut self, ticks: Tick, input: Input) {
        for _ in 0..ticks {
            if self.game.outcome() == Outcome::Playing {
                self.step(input);
            }
        }
    }

    pub fn wait(&mut self, ticks: Tick) {
        self.run(ticks, Input::default().at(self.input.pointer()));
    }

    /// Gives `input` until `done`, and returns how many ticks that took. Fails after `limit`.
    #[track_caller]
    pub fn until(&mut self, limit: Tick, input: Input, done: impl Fn(&Self) -> bool) -> Tick {
        let start = self.ticks;
        while !done(self) {
            assert!(self.ticks - start < limit, "still waiting after {limit} ticks");
            self.step(input);
        }
        self.ticks - start
    }

    /// Lets the bot play for `ticks`, or until the game ends.
    pub fn play_bot(&mut self, ticks: Tick) {
        for _ in 0..ticks {
            if self.game.outcome() != Outcome::Playing {
                break;
            }
            let input = self.game.bot(&mut self.bot);
            self.step(input);
        }
    }

    /// Draws the game as it stands, for tests of what a player can see.
    pub fn screen(&self, paused: bool) -> Screen {
        let studios = [
            (Atlas::SHARED, Studio::shared().unwrap()),
            (G::INFO.id, Cartridge::of::<G>().studio().unwrap()),
        ];
        let mut list = DrawList::new(Arc::new(Atlas::pack(&studios).unwrap()));
        list.captions = Some(Vec::new());
        list.scope(G::INFO.id);
        self.game.draw(&mut list, &Frame { paused, ..Frame::at(self.ticks, self.input.pointer()) });
        Screen(list)
    }
}

impl<G: Game> Deref for Rig<G> {
    type Target = G;

    fn deref(&self) -> &G {
        &self.game
    }
}

impl<G: Game> DerefMut for Rig<G> {
    fn deref_mut(&mut self) -> &mut G {
        &mut self.game
    }
}

pub struct Screen(pub DrawList);

impl Screen {
    /// Where the first text that contains `words` stands.
    #[track_caller]
    pub fn text(&self, words: &str) -> Rect {
        let found = self.0.captions.iter().flatten().find(|caption| caption.words.contains(words));
        found.unwrap_or_else(|| panic!("{words:?} is not on screen")).bounds
    }

    /// Every drawn copy of the sprite `name`, in any frame.
    pub fn sprites(&mut self, name: &str) -> Vec<crate::draw::Sprite> {
        let cells: Vec<u16> = (0..64).map(|frame| self.0.cell(name, frame).index).collect();
        let index = |sprite: &crate::draw::Sprite| sprite.cell % crate::draw::MAX_CELLS as u16;
        self.0.runs().flatten().filter(|sprite| cells.contains(&index(sprite))).copied().collect()
    }
}
