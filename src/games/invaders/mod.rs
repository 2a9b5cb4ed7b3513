//! Invaders: hold off a marching rack from behind crumbling bunkers.

mod art;
mod bot;
mod bunkers;
mod cannon;
mod components;
mod cues;
mod rack;
mod shots;
#[cfg(test)]
mod tests;
mod tuning;
mod ufo;
mod view;
mod waves;

use crate::draw::{DrawList, Effects, Studio, palette};
use crate::game::{Control, Frame, Game, Info, Outcome, Setup};
use crate::sim::{Action, Checksum, Input, Random, Tick, World};
use cannon::Cannon;
use components::{Bomb, Entities, Invader, Piece, Shot, Ufo};
use cues::Cue;
use rack::Rack;
use serde::{Deserialize, Serialize};
use tuning::{Level, Tuning};

const LEFT: Action = Action::new(0);
const RIGHT: Action = Action::new(1);
const FIRE: Action = Action::new(2);

/// Where the rack turns and the cannon stops.
const LEFT_EDGE: f32 = 24.0;
const RIGHT_EDGE: f32 = 616.0;
/// Shots end here, under the HUD.
const CEILING: f32 = 24.0;
const GROUND: f32 = 338.0;

#[derive(Clone, Serialize, Deserialize)]
pub struct Invaders {
    tuning: Tuning,
    level: Level,
    random: Random,
    now: Tick,
    world: World<Entities>,
    cannon: Cannon,
    rack: Rack,
    wave: u32,
    /// When the rack of this wave arrives, or did.
    wave_starts: Tick,
    shots_this_wave: u32,
    next_ufo: Tick,
    score: u32,
    kills: u32,
    shots: u32,
    landed: bool,
}

impl Game for Invaders {
    const INFO: Info = Info {
        tagline: "Hold the line against the marching rack",
        goal: "Shoot the whole rack before it reaches the ground. Every kill makes it faster, and each wave is \
            worse than the last. Bunkers stop shots from either side, and are never repaired.",
        accent: palette::LEAF,
        controls: &[
            Control::new(LEFT, "Left", &["ArrowLeft", "KeyA", "StickLeft", "PadLeft"]),
            Control::new(RIGHT, "Right", &["ArrowRight", "KeyD", "StickRight", "PadRight"]),
            Control::new(FIRE, "Fire", &["Space", "PadSouth"]),
        ],
        legend: &[
            ["cannon", "Your cannon", "Three lives, and one more at 1,500."],
            ["shot", "Your shot", "Only one flies at a time, so aim."],
            ["seer", "Seer", "30 points."],
            ["snapper", "Snapper", "20 points."],
            ["brute", "Brute", "10 points."],
            ["bomb", "Bomb", "Costs a life. Step aside or take cover."],
            ["bunker", "Bunker piece", "The more cracks, the fewer hits are left."],
            ["ufo", "Saucer", "50 to 150 points. Some say more."],
        ],
        sprites: include_str!("../../../assets/invaders/sprites.txt"),
        sounds: include_str!("../../../assets/invaders/sounds.json"),
        tuning: include_str!("../../../assets/invaders/tuning.json"),
        any_key_starts: true,
        ..Info::new("invaders", "Invaders")
    };
    type Tuning = Tuning;
    type Cue = Cue;
    type Bot = bot::Memory;

    fn new(setup: &Setup, tuning: Tuning) -> Result<Self, String> {
        tuning.check()?;
        let mut game = Self {
            level: setup.difficulty.choose(tuning.easy, tuning.medium, tuning.hard),
            tuning,
            random: Random::new(setup.seed),
            now: 0,
            world: World::default(),
            cannon: Cannon::default(),
            rack: Rack::default(),
            wave: 1,
            wave_starts: 0,
            shots_this_wave: 0,
            next_ufo: 0,
            score: 0,
            kills: 0,
            shots: 0,
            landed: false,
        };
        bunkers::build(&mut game);
        rack::muster(&mut game);
        ufo::schedule(&mut game);
        Ok(game)
    }

    fn tick(&mut self, input: &Input, cues: &mut Vec<Cue>) {
        self.now += 1;
        self.world.advance();
        cannon::steer(self, input);
        cannon::fire(self, input, cues);
        rack::march(self, cues);
        rack::drop_bombs(self, cues);
        bunkers::crush(self, cues);
        ufo::patrol(self, cues);
        shots::hit(self, cues);
        waves::advance(self, cues);
    }

    fn present(cue: Cue, effects: &mut Effects) {
        cue.present(effects);
    }

    fn draw(&self, list: &mut DrawList, frame: &Frame) {
        view::draw(self, list, frame);
    }

    fn bot(&self, memory: &mut bot::Memory) -> Input {
        bot::play(self, memory)
    }

    fn paint(studio: &mut Studio) {
        art::paint(studio);
    }

    fn score(&self) -> u32 {
        self.score
    }

    fn outcome(&self) -> Outcome {
        if self.landed || self.cannon.lives == 0 { Outcome::Lost } else { Outcome::Playing }
    }

    fn checksum(&self, sum: &mut Checksum) {
        self.random.add_to(sum);
        sum.whole(self.wave).whole(self.shots_this_wave).whole(self.next_ufo).whole(self.rack.next_bomb);
        sum.whole(self.cannon.lives).whole(self.cannon.returns).point(self.cannon.body.at);
        self.world.add_to::<Invader>(sum, |_, _| ());
        self.world.add_to::<Bomb>(sum, |_, _| ());
        self.world.add_to::<Shot>(sum, |shot, sum| _ = sum.whole(shot.number));
        self.world.add_to::<Piece>(sum, |piece, sum| _ = sum.whole(piece.hits_left));
        self.world.add_to::<Ufo>(sum, |ufo, sum| _ = sum.whole(ufo.next_bomb));
    }

    fn stats(&self) -> Vec<(&'static str, i64)> {
        vec![
            ("lives", self.cannon.lives.into()),
            ("wave", self.wave.into()),
            ("invaders", self.world.count::<Invader>() as i64),
            ("shots", self.shots.into()),
            ("x", self.cannon.body.at.x as i64),
        ]
    }

    fn summary(&self) -> Vec<(&'static str, String)> {
        let accuracy = u64::from(self.kills) * 100 / u64::from(self.shots.max(1));
        vec![
            ("Wave", self.wave.to_string()),
            ("Kills", self.kills.to_string()),
            ("Accuracy", format!("{accuracy}%")),
        ]
    }

    fn verdict(&self) -> &'static str {
        if self.landed { "The invaders have landed" } else { "Your last cannon is gone" }
    }
}
