//! The lab: a swarm, the materials or a game, beside the frame graph, with every knob on a key.

use super::footage_of;
use super::gallery::{Gallery, MODELS};
use super::heat_map::HeatMap;
use super::swarm::{self, Swarm};
use super::tuner::Tuner;
use crate::assets::Assets;
use crate::draw::palette::*;
use crate::draw::{DrawList, Text};
use crate::game::{Cartridge, Difficulty};
use crate::gpu::{Renderer, STRATEGIES};
use crate::platform::{self, Launch, Program, Status};
use crate::records::{Present, Settings, Storage};
use crate::run::{Header, Run};
use crate::shader::{BUILT_IN_EFFECTS, BuiltIn, Chain, Link};
use crate::shell::{Event, Footage, Notices, Trigger, cycled, stepped};
use crate::sim::{Rect, Vec2, ticks, vec2};
use serde_json::{Map, Value, json};

const COUNTS: [u32; 12] =
    [0, 100, 300, 1000, 3000, 10_000, 30_000, 100_000, 300_000, 1_000_000, 2_000_000, swarm::MOST_SPRITES];
/// Pixels in a 1280 × 720 window.
const SIZES: [u32; 7] = [1, 2, 4, 8, 16, 32, 64];
const KNOBS_CORNER: Vec2 = vec2(464.0, 172.0);
/// The scenes that come before the games.
const OWN_SCENES: [&str; 2] = ["swarm", "materials"];

enum Scene {
    Swarm(Box<Swarm>),
    Materials,
    Game(Box<Footage>),
}

struct Lab<'a> {
    catalogue: &'a [Cartridge],
    name: &'static str,
    scene: Scene,
    gallery: Gallery,
    /// Places in the lists above.
    count: usize,
    size: usize,
    strategy: usize,
    shows_heat: bool,
    shows_panels: bool,
    /// The chains that P goes through, each with what to call it.
    posts: Vec<(String, String)>,
    post: usize,
    tuner: Tuner,
    settings: Settings,
    notices: Notices,
    window: [u32; 2],
    seconds: f32,
    closed: bool,
}

pub fn scene_names(catalogue: &[Cartridge]) -> Vec<&'static str> {
    OWN_SCENES.into_iter().chain(catalogue.iter().map(|game| game.info.id)).collect()
}

/// `scene` is one of [`scene_names`].
pub fn open_lab(
    mut launch: Launch,
    settings: Settings,
    storage: Storage,
    catalogue: &[Cartridge],
    scene: &'static str,
) -> Result<(), String> {
    launch.loader.own = Some(swarm::studio()?);
    let mut chains: Vec<&str> =
        ["off"].into_iter().chain(BUILT_IN_EFFECTS.iter().map(BuiltIn::name)).collect();
    let post = chains.iter().position(|chain| *chain == settings.post).unwrap_or(chains.len());
    chains.extend((post == chains.len()).then_some(&*settings.post));
    let posts = chains.into_iter().map(|chain| (chain.to_owned(), short_name(chain))).collect();
    let mut lab = Lab {
        catalogue,
        name: scene,
        scene: Scene::Materials,
        gallery: Gallery::default(),
        count: 3,
        size: 4,
        strategy: 0,
        shows_heat: false,
        shows_panels: true,
        posts,
        post,
        tuner: Tuner::new(storage, &settings.post_params),
        settings,
        notices: Notices::default(),
        window: [1; 2],
        seconds: 0.0,
        closed: false,
    };
    lab.open(scene);
    platform::run(launch, &mut lab)
}

fn short_name(chain: &str) -> String {
    let name = Chain::parse(chain).links.iter().map(Link::name).collect::<Vec<_>>().join(", ");
    if name.is_empty() { "off".into() } else { name }
}

fn bots_play(game: &Cartridge, catalogue: &[Cartridge]) -> Result<Footage, String> {
    let run = Run::start(game, Header::new(game, 1, Difficulty::Medium)?)?;
    footage_of(run, 0, ticks(180.0), catalogue)
}

impl Lab<'_> {
    fn open(&mut self, name: &'static str) {
        self.name = name;
        self.scene = match self.catalogue.iter().find(|game| game.info.id == name) {
            Some(game) => match bots_play(game, self.catalogue) {
                Ok(footage) => Scene::Game(footage.into()),
                Err(cause) => {
                    self.notices.warn(&cause);
                    Scene::Materials
                }
            },
            None if name == OWN_SCENES[0] => {
                Scene::Swarm(Swarm::new(COUNTS[self.count], SIZES[self.size] as f32 / 2.0).into())
            }
            None => Scene::Materials,
        };
    }

    fn turn_arrows(&mut self, step: Vec2) {
        match &mut self.scene {
            Scene::Swarm(_) => {
                self.count = self.count.saturating_add_signed(-step.y as isize).min(COUNTS.len() - 1);
                self.size = self.size.saturating_add_signed(step.x as isize).min(SIZES.len() - 1);
                self.open(self.name);
            }
            Scene::Materials => {
                self.gallery.scroll(step.y as isize);
                self.gallery.model = cycled(self.gallery.model, step.x as i32, MODELS.len());
            }
            Scene::Game(footage) if step.x > 0.0 => (0..100).for_each(|_| footage.advance(0.1)),
            Scene::Game(_) => {}
        }
    }

    fn draw_knobs(&self, list: &mut DrawList) {
        let mut knobs = vec![("S", "Scene", self.name.to_owned())];
        knobs.extend(match &self.scene {
            Scene::Swarm(_) => vec![
                ("↑↓", "Sprites", COUNTS[self.count].to_string()),
                ("←→", "Size", format!("{} px", SIZES[self.size])),
            ],
            Scene::Materials => {
                vec![
                    ("↑↓", "Rows", self.gallery.range()),
                    ("←→", "Sprite", MODELS[self.gallery.model].1.to_owned()),
                ]
            }
            Scene::Game(_) => vec![("→", "Skip", "10 s".into())],
        });
        knobs.extend([
            ("H", "Heat map", if self.shows_heat { "on" } else { "off" }.into()),
            ("B", "Batching", STRATEGIES[self.strategy].name.into()),
            ("V", "Present", self.settings.present.name().into()),
            ("P", "Effect", self.posts[self.post].1.clone()),
            ("Tab", "Hide panels", String::new()),
            ("Esc", "Close", String::new()),
        ]);
        let size = vec2(172.0, 9.0 + 16.0 * knobs.len() as f32);
        list.panel(Rect { min: KNOBS_CORNER, max: KNOBS_CORNER + size }, INK.faded(0.9), SLATE);
        for (row, (key, name, value)) in knobs.into_iter().enumerate() {
            let at = KNOBS_CORNER + vec2(6.0, 6.0 + 16.0 * row as f32);
            list.key_cap(key, at);
            list.text(name, at + vec2(30.0, 3.0), Text::new(SILVER));
            list.text_within(&value, at + vec2(160.0, 3.0), 76.0, Text::new(AMBER).right());
        }
    }
}

impl Program for Lab<'_> {
    fn handle(&mut self, event: Event) {
        if self.shows_panels
            && let Err(cause) = self.tuner.handle(&event, &mut self.settings.post_params)
        {
            self.notices.warn(&cause);
        }
        let Some(press) = event.fresh_press() else { return };
        match (press.direction(), press.letter) {
            (Some(step), _) => self.turn_arrows(step),
            (_, Some('s')) => self.open(stepped(&scene_names(self.catalogue), &self.name, 1)),
            (_, Some('h')) => self.shows_heat ^= true,
            (_, Some('b')) => self.strategy = cycled(self.strategy, 1, STRATEGIES.len()),
            (_, Some('v')) => self.settings.present = stepped(&Present::ALL, &self.settings.present, 1),
            (_, Some('p')) => {
                self.post = cycled(self.post, 1, self.posts.len());
                self.settings.post.clone_from(&self.posts[self.post].0);
            }
            (_, Some('q')) => self.closed |= press.command,
            _ if press.trigger == Trigger::Tab && !press.alt => self.shows_panels ^= true,
            _ => {
                self.settings.fullscreen ^=
                    press.trigger == Trigger::Function(11) || (press.alt && press.trigger == Trigger::Enter)
            }
        }
        self.closed |= event.is_back();
    }

    fn resized(&mut self, size: [u32; 2]) {
        self.window = size;
    }

    fn advance(&mut self, seconds: f32) {
        self.seconds += seconds;
        self.notices.advance(seconds);
        match &mut self.scene {
            Scene::Game(footage) if footage.playback.is_finished() => self.open(self.name),
            Scene::Game(footage) => footage.advance(seconds),
            _ => {}
        }
    }

    fn draw(&mut self, list: &mut DrawList) {
        match &mut self.scene {
            Scene::Swarm(swarm) => swarm.step_and_draw(list),
            Scene::Materials => self.gallery.draw(list, self.seconds),
            Scene::Game(footage) => footage.draw(list),
        }
    }

    fn draw_over(&mut self, list: &mut DrawList, renderer: &mut Renderer) {
        if self.shows_heat {
            let mut heat_map = HeatMap::new();
            renderer.survey(list, self.window, |outline| heat_map.add(outline));
            list.clear();
            heat_map.draw(list);
        }
    }

    fn draw_overlay(&mut self, list: &mut DrawList) {
        // A user's materials are at the foot of the gallery.
        self.tuner.place(matches!(self.scene, Scene::Materials));
        list.on_top(|list| {
            if self.shows_panels {
                self.tuner.draw(list, &self.settings.post_params);
                self.draw_knobs(list);
            }
            self.notices.draw(list, Notices::USUAL_TOP);
        });
    }

    fn settings(&self) -> &Settings {
        &self.settings
    }

    fn status(&self) -> Status {
        Status {
            strategy: STRATEGIES[self.strategy],
            // They would be the heat map's own figures.
            shows_stats: self.shows_panels && !self.shows_heat,
            wants_to_quit: self.closed,
            ..Status::of("lab")
        }
    }

    fn notices(&mut self) -> &mut Notices {
        &mut self.notices
    }

    fn describe(&self, line: &mut Map<String, Value>) {
        line.insert("strategy".into(), json!(STRATEGIES[self.strategy].name));
        line.insert("scene".into(), json!(self.name));
    }

    fn reloaded(&mut self, assets: &Assets) {
        let materials = assets.shaders.materials_with(Some(&assets.atlas));
        self.gallery.materials = materials.into_iter().map(|(name, _)| name).collect();
        self.gallery.scroll(0);
        self.tuner.params = assets.params();
    }

    fn close(&mut self) -> Result<(), String> {
        self.tuner.store(&self.settings.post_params)
    }
}
