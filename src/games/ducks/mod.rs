//! Duck Shoot: bag each flock's quota, with only five misses to spare in the whole hunt.

mod art;
mod bot;
mod components;
mod cues;
mod flight;
mod flock;
mod gun;
mod hud;
mod hunter;
mod scenes;
// TESTS
mod tuning;
mod view;

use crate::draw::{DrawList, Effects, Studio, palette};
use crate::game::{Control, Frame, Game, Info, Outcome, Pointer, Setup};
use crate::sim::{Action, Body, Checksum, Id, Input, Random, Rect, Tick, Vec2, World};
use components::{Duck, Entities, Falling};
use cues::Cue;
use flock::Flock;
use gun::Gun;
use serde::{Deserialize, Serialize};
use tuning::{Level, Opening, Tuning};

/// Where the far shore meets the lake.
const HORIZON: f32 = 236.0;

#[derive(Clone, Serialize, Deserialize)]
pub struct Ducks {
    tuning: Tuning,
    opening: Opening,
    random: Random,
    now: Tick,
    world: World<Entities>,
    level: Level,
    flock: Flock,
    gun: Gun,
    missed_quotas: u32,
}

impl Game for Ducks {
    const INFO: Info = Info {
        tagline: "Five bullets. Make every shot count",
        goal: "Aim and shoot to bag each flock's quota. A hit scores 5 and costs nothing, but a miss costs one of \
            your five bullets for good. Fall short of a quota and the flock comes again. The hunt ends with your \
            last bullet, or your third missed quota.",
        accent: palette::AMBER,
        controls: &[Control::new(
            Action::CLICK,
            "Shoot",
            &["MouseLeft", "Enter", "Space", "PadSouth", "PadR2"],
        )],
        legend: &[
            ["mallard", "Mallard", "Flies straight. Every duck is worth 5."],
            ["shelduck", "Shelduck", "Swoops. Take it at the top or bottom of a dive."],
            ["harlequin", "Harlequin", "Darts. Wait for the glide between dashes."],
            ["mallard-hit", "Falling duck", "Another shot at it is neither hit nor miss."],
            ["bullet", "Bullet", "A miss costs one. They are never refilled."],
            ["tally", "The flock", "Fill the row up to the flag to move on."],
            ["badge", "Chance", "A missed quota costs one of three."],
            ["cursor", "Crosshair", "The shot lands here at once. No need to lead."],
        ],
        pointer: Pointer::Steered,
        sprites: include_str!("../../../assets/ducks/sprites.txt"),
        sounds: include_str!("../../../assets/ducks/sounds.json"),
        tuning: include_str!("../../../assets/ducks/tuning.json"),
        ..Info::new("ducks", "Duck Shoot")
    };
    type Tuning = Tuning;
    type Cue = Cue;
    type Bot = bot::Memory;

    fn new(setup: &Setup, tuning: Tuning) -> Result<Self, String> {
        tuning.check()?;
        let opening = setup.difficulty.choose(tuning.easy, tuning.medium, tuning.hard);
        let mut game = Self {
            tuning,
            opening,
            random: Random::new(setup.seed),
            now: 0,
            world: World::default(),
            level: tuning.level(opening, 1),
            flock: Flock::default(),
            gun: Gun::default(),
            missed_quotas: 0,
        };
        flock::announce(&mut game, false);
        Ok(game)
    }

    fn tick(&mut self, input: &Input, cues: &mut Vec<Cue>) {
        self.now += 1;
        // Before anything moves, so that a shot meets the ducks where the player saw them.
        gun::shoot(self, input, cues);
        self.world.advance();
        flock::release(self, cues);
        flight::steer(self);
        flight::escape(self, cues);
        flight::fall(self, cues);
        flock::judge(self, cues);
        flock::move_on(self);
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
        self.gun.hits * gun::POINTS
    }

    fn outcome(&self) -> Outcome {
        let over = self.gun.bullets() == 0 || self.missed_quotas >= flock::CHANCES;
        if over { Outcome::Lost } else { Outcome::Playing }
    }

    fn checksum(&self, sum: &mut Checksum) {
        let (gun, flock) = (&self.gun, &self.flock);
        self.random.add_to(sum);
        sum.whole(self.level.number).whole(self.missed_quotas);
        sum.whole(gun.hits).whole(gun.misses).whole(gun.streak).whole(gun.longest_streak);
        sum.whole(flock.next_launch).whole(flock.skein).whole(flock.judged.unwrap_or(0));
        sum.whole(flock.launched).whole(flock.hit).whole(flock.escaped);
        self.world.add_to::<Duck>(sum, |duck, sum| {
            sum.whole(duck.species as u32).real(duck.scale).point(duck.cruise).whole(duck.launched);
        });
        self.world.add_to::<Falling>(sum, |falling, sum| _ = sum.whole(falling.since));
    }

    fn stats(&self) -> Vec<(&'static str, i64)> {
        let mut ducks = self.world.query::<(&Id, &Body, &Duck)>();
        let on_screen = ducks.iter().filter(|(_, body, _)| Rect::CANVAS.contains(body.at));
        let oldest = on_screen.min_by_key(|(id, ..)| **id).map(|(_, body, _)| [body.at, body.velocity]);
        let [at, velocity] = oldest.unwrap_or([Vec2::NEG_ONE; 2]);
        vec![
            ("bullets", self.gun.bullets().into()),
            ("hits", self.gun.hits.into()),
            ("level", self.level.number.into()),
            ("missed_quotas", self.missed_quotas.into()),
            ("ducks", self.world.count::<Duck>() as i64),
            ("duck_x", at.x as i64),
            ("duck_y", at.y as i64),
            ("duck_vx", velocity.x as i64),
            ("duck_vy", velocity.y as i64),
        ]
    }

    fn summary(&self) -> Vec<(&'static str, String)> {
        vec![
            ("Level", self.level.number.to_string()),
            ("Ducks", self.gun.hits.to_string()),
            ("Accuracy", format!("{}%", self.gun.accuracy())),
            ("Longest streak", self.gun.longest_streak.to_string()),
        ]
    }

    fn verdict(&self) -> &'static str {
        if self.gun.bullets() == 0 { "You are out of bullets" } else { "Three flocks got the better of you" }
    }
}
