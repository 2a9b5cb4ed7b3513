//! Drives one game in its rule tests.

use super::screen::{Screen, atlas_for};
use crate::draw::{Atlas, Effects, Studio};
use crate::game::{Cartridge, Difficulty, Frame, Game, Outcome, Pick, SeatView, Setup};
use crate::run::Header;
use crate::sim::{Input, Seat, Tick};
use serde_json::{Value, json};
use std::ops::{Deref, DerefMut};
use std::sync::{Arc, OnceLock};

/// A game with its state in plain view. It dereferences to the game.
#[non_exhaustive]
pub struct Harness<G: Game> {
    /// The game's state.
    pub game: G,
    /// Every cue so far.
    pub cues: Vec<G::Cue>,
    /// The clock that its screen is drawn by.
    pub ticks: Tick,
    /// One for each seat, like the next.
    bots: Vec<G::Bot>,
    inputs: Vec<Input>,
    /// Painting it takes far longer than drawing a screen.
    atlas: OnceLock<Arc<Atlas>>,
}

/// The data of the map at `place` in [`Info::maps`](crate::Info::maps), for [`Setup::map`].
pub fn built_in_map<G: Game>(place: usize) -> Option<serde_json::Value> {
    Cartridge::of::<G>().built_in_map(place).unwrap()
}

/// Every sprite of the game's own, from its sheet and from its code.
pub fn studio<G: Game>() -> Studio {
    Cartridge::of::<G>().studio().unwrap()
}

impl<G: Game> Harness<G> {
    /// On Medium, with the shipped tuning and the default map.
    pub fn new(seed: u64) -> Self {
        Self::tuned(seed, Difficulty::Medium, |_| ())
    }

    /// On the default map, with the tuning as `edit` leaves it.
    pub fn tuned(seed: u64, difficulty: Difficulty, edit: impl FnOnce(&mut G::Tuning)) -> Self {
        Self::set_up(&Setup { map: built_in_map::<G>(0), ..Setup::new(seed, difficulty) }, edit)
    }

    /// Like [`Self::new`], with this many seats filled.
    pub fn seated(seed: u64, players: u32) -> Self {
        let alone = Setup::new(seed, Difficulty::Medium);
        let rivals = if G::INFO.has_rivals { u32::from(players < Seat::MOST) } else { 1 };
        Self::set_up(&Setup { players, rivals, map: built_in_map::<G>(0), ..alone }, |_| ())
    }

    /// A stage of its campaign, or with `None` the Full run. `edit` gets the JSON of the `"tuning"`, the
    /// `"kinds"`, the list of `"stages"` and the `"map"`, which is the stage's unless `setup` has one.
    /// `setup` also says whether it is endless.
    pub fn stage(number: Option<u32>, setup: &Setup, edit: impl FnOnce(&mut Value)) -> Self {
        let (game, pick) = (Cartridge::of::<G>(), number.map_or(Pick::FullRun, Pick::Stage));
        let header = Header::of(&game, pick, setup.seed, setup.difficulty).unwrap();
        let mut files = json!({
            "tuning": header.tuning,
            "kinds": header.setup.kinds,
            "stages": header.setup.stages,
            "map": setup.map.as_ref().or(header.setup.map.as_ref()),
        });
        edit(&mut files);
        let (kinds, stages) = serde_json::from_value(json!([files["kinds"], files["stages"]])).unwrap();
        let setup = Setup {
            players: setup.players,
            top_speed: setup.top_speed,
            from_checkpoint: setup.from_checkpoint,
            endless: setup.endless,
            map: Some(files["map"].take()).filter(|map| !map.is_null()),
            kinds,
            stages,
            ..header.setup
        };
        Self::set_up(&setup, |tuning| *tuning = serde_json::from_value(files["tuning"].take()).unwrap())
    }

    /// From any setup, with the tuning as `edit` leaves it.
    pub fn set_up(setup: &Setup, edit: impl FnOnce(&mut G::Tuning)) -> Self {
        let mut tuning = serde_json::from_str(G::INFO.tuning).unwrap();
        edit(&mut tuning);
        Self {
            game: G::new(setup, tuning).unwrap(),
            cues: Vec::new(),
            ticks: 0,
            bots: setup.seats().map(|_| G::Bot::default()).collect(),
            inputs: setup.seats().map(|_| Input::default()).collect(),
            atlas: OnceLock::new(),
        }
    }

    /// Plays one tick, with any other seats idle.
    pub fn step(&mut self, input: Input) {
        self.step_seats(&[input]);
    }

    /// Plays one tick, with an input for each seat.
    pub fn step_seats(&mut self, inputs: &[Input]) {
        for (seat, input) in Seat::first(Seat::MOST).zip(&mut self.inputs) {
            *input = seat.input(inputs);
        }
        self.play_tick();
    }

    /// Gives `input` for `ticks`, or until the game ends.
    pub fn run(&mut self, ticks: Tick, input: Input) {
        for _ in 0..ticks {
            if self.game.outcome() == Outcome::Playing {
                self.step(input);
            }
        }
    }

    /// Lets `ticks` go by with nothing held, and the pointer where it is.
    pub fn wait(&mut self, ticks: Tick) {
        self.run(ticks, Input::default().at(Seat::FIRST.input(&self.inputs).pointer()));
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

    /// Lets the bot play every seat for `ticks`, or until the game ends.
    pub fn play_bot(&mut self, ticks: Tick) {
        for _ in 0..ticks {
            if self.game.outcome() != Outcome::Playing {
                break;
            }
            for (seat, memory) in Seat::first(Seat::MOST).zip(&mut self.bots) {
                self.inputs[seat.index()] = self.game.bot_for(seat, memory);
            }
            self.play_tick();
        }
    }

    /// One of the figures in [`Game::stats`].
    #[track_caller]
    pub fn stat(&self, name: &str) -> i64 {
        let found = self.game.stats().into_iter().find(|(key, _)| *key == name);
        found.unwrap_or_else(|| panic!("there is no figure called {name}")).1
    }

    /// Draws the game as it stands, for tests of what a player can see.
    pub fn screen(&self, paused: bool) -> Screen {
        self.draw(Seat::FIRST, paused, false)
    }

    /// The same, as `seat` sees it.
    pub fn screen_for(&self, seat: Seat) -> Screen {
        self.draw(seat, false, false)
    }

    /// The same, with a person in every seat at the one screen.
    pub fn shared_screen(&self) -> Screen {
        self.draw(Seat::FIRST, false, true)
    }

    /// The screen, with the particles and labels that the cues so far would start. It uses the cues up.
    pub fn screen_with_effects(&mut self) -> Screen {
        let (mut screen, mut effects) = (self.screen(false), Effects::new());
        self.cues.drain(..).for_each(|cue| G::present(cue, &mut effects));
        effects.draw(&mut screen.list);
        screen
    }

    /// The names of the sounds that the cues so far would make on a machine with only `seat`. It uses the cues up.
    pub fn sounds_for(&mut self, seat: Seat) -> Vec<&'static str> {
        let mut effects = Effects::new();
        effects.seats_here = std::array::from_fn(|place| place == seat.index());
        self.cues.drain(..).for_each(|cue| G::present(cue, &mut effects));
        effects.sounds.iter().map(|sound| sound.name).collect()
    }

    fn play_tick(&mut self) {
        self.game.tick_seats(&self.inputs, &mut self.cues);
        self.ticks += 1;
    }

    fn draw(&self, seat: Seat, paused: bool, is_shared: bool) -> Screen {
        let game = Cartridge::of::<G>();
        let mut screen = Screen::blank(&game, self.atlas.get_or_init(|| atlas_for(&game)).clone());
        let frame = Frame::at(self.ticks, seat.input(&self.inputs).pointer());
        let mut seats = frame.seats;
        for (view, input) in seats.iter_mut().zip(&self.inputs) {
            *view = SeatView { pointer: input.pointer(), is_here: is_shared, ..*view };
        }
        self.game.draw(&mut screen.list, &Frame { paused, seat, seats, ..frame });
        screen
    }
}

impl<G: Game> Deref for Harness<G> {
    type Target = G;

    fn deref(&self) -> &G {
        &self.game
    }
}

impl<G: Game> DerefMut for Harness<G> {
    fn deref_mut(&mut self) -> &mut G {
        &mut self.game
    }
}
