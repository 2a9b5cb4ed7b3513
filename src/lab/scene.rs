//! What the lab can show, and what the arrows do there.

use super::footage_of;
use super::gallery::{Gallery, MODELS};
use super::knobs::Knob;
use super::latency::Latency;
use super::motion::Motion;
use super::swarm::{self, Swarm};
use crate::draw::DrawList;
use crate::game::{Cartridge, Difficulty};
use crate::run::{Header, Run};
use crate::shell::{Footage, cycled};
use crate::sim::{Rect, Vec2, ticks};

const COUNTS: [u32; 12] =
    [0, 100, 300, 1000, 3000, 10_000, 30_000, 100_000, 300_000, 1_000_000, 2_000_000, swarm::MOST_SPRITES];
/// Pixels in a 1280 × 720 window.
const SIZES: [u32; 7] = [1, 2, 4, 8, 16, 32, 64];

pub enum Scene {
    Swarm(Box<Swarm>),
    Materials,
    Game(Box<Footage>),
    Motion(Motion),
    Latency(Latency),
}

/// The scene on show, and what the others were left at.
pub struct Stage<'a> {
    pub catalogue: &'a [Cartridge],
    pub name: &'static str,
    pub scene: Scene,
    pub gallery: Gallery,
    /// Places in the lists above.
    count: usize,
    size: usize,
    seconds: f32,
}

pub fn scene_names(catalogue: &[Cartridge]) -> Vec<&'static str> {
    let games = catalogue.iter().map(|game| game.info.id);
    ["swarm", "materials"].into_iter().chain(games).chain(["motion", "latency"]).collect()
}

fn bots_play(game: &Cartridge, catalogue: &[Cartridge]) -> Result<Footage, String> {
    let run = Run::start(game, Header::new(game, 1, Difficulty::Medium)?)?;
    footage_of(run, 0, ticks(180.0), catalogue)
}

impl<'a> Stage<'a> {
    pub fn new(catalogue: &'a [Cartridge]) -> Self {
        let (scene, gallery) = (Scene::Materials, Gallery::default());
        Self { catalogue, name: "materials", scene, gallery, count: 3, size: 4, seconds: 0.0 }
    }

    /// If a game can't be started, it shows the materials and says why.
    pub fn open(&mut self, name: &'static str) -> Result<(), String> {
        (self.name, self.scene) = (name, Scene::Materials);
        self.scene = match (self.catalogue.iter().find(|game| game.info.id == name), name) {
            (Some(game), _) => Scene::Game(bots_play(game, self.catalogue)?.into()),
            (_, "swarm") => self.swarm(),
            (_, "motion") => Scene::Motion(Motion::default()),
            (_, "latency") => Scene::Latency(Latency::default()),
            _ => Scene::Materials,
        };
        Ok(())
    }

    fn swarm(&self) -> Scene {
        Scene::Swarm(Swarm::new(COUNTS[self.count], SIZES[self.size] as f32 / 2.0).into())
    }

    pub fn turn_arrows(&mut self, step: Vec2) {
        match &mut self.scene {
            Scene::Swarm(_) => {
                self.count = self.count.saturating_add_signed(-step.y as isize).min(COUNTS.len() - 1);
                self.size = self.size.saturating_add_signed(step.x as isize).min(SIZES.len() - 1);
                self.scene = self.swarm();
            }
            Scene::Materials => {
                self.gallery.scroll(step.y as isize);
                self.gallery.model = cycled(self.gallery.model, step.x as i32, MODELS.len());
            }
            Scene::Game(footage) if step.x > 0.0 => (0..100).for_each(|_| footage.advance(0.1)),
            Scene::Motion(motion) => motion.change_speed(step.x as isize),
            Scene::Latency(latency) if step.x < 0.0 => *latency = Latency::default(),
            Scene::Game(_) | Scene::Latency(_) => {}
        }
    }

    /// Hands `show` the knobs that the arrows turn.
    pub fn with_knobs(&self, show: impl FnOnce(&[Knob])) {
        match &self.scene {
            Scene::Swarm(_) => show(&[
                ("↑↓", "Sprites", &COUNTS[self.count].to_string()),
                ("←→", "Size", &format!("{} px", SIZES[self.size])),
            ]),
            Scene::Materials => {
                show(&[("↑↓", "Rows", &self.gallery.range()), ("←→", "Sprite", MODELS[self.gallery.model].1)])
            }
            Scene::Game(_) => show(&[("→", "Skip", "10 s")]),
            Scene::Motion(motion) => show(&[("←→", "Speed", &format!("{} units/s", motion.speed()))]),
            Scene::Latency(_) => show(&[("←", "Start again", "")]),
        }
    }

    pub fn advance(&mut self, seconds: f32) -> Result<(), String> {
        self.seconds += seconds;
        match &mut self.scene {
            Scene::Game(footage) if footage.playback.is_finished() => self.open(self.name)?,
            Scene::Game(footage) => footage.advance(seconds),
            Scene::Motion(motion) => motion.advance(seconds),
            Scene::Latency(latency) => latency.advance(seconds),
            Scene::Swarm(_) | Scene::Materials => {}
        }
        Ok(())
    }

    /// The tests of the display keep within `room`.
    pub fn draw(&mut self, list: &mut DrawList, room: Rect) {
        match &mut self.scene {
            Scene::Swarm(swarm) => swarm.step_and_draw(list),
            Scene::Materials => self.gallery.draw(list, self.seconds),
            Scene::Game(footage) => footage.draw(list),
            Scene::Motion(motion) => motion.draw(list, room),
            Scene::Latency(latency) => latency.draw(list, room),
        }
    }
}
