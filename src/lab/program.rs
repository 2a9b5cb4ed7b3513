//! The lab: a scene beside the frame graph, with every knob on a key.

use super::heat_map::HeatMap;
use super::knobs::{draw_knobs, on_or_off};
use super::latency::Latency;
use super::scene::{Scene, Stage, scene_names};
use super::swarm;
use super::tuner::Tuner;
use crate::assets::Assets;
use crate::draw::DrawList;
use crate::game::Cartridge;
use crate::gpu::{Renderer, STRATEGIES};
use crate::platform::{self, FrameStats, Launch, Program, Status};
use crate::records::{Present, Settings, Storage};
use crate::shader::{BUILT_IN_EFFECTS, BuiltIn, Chain, Link};
use crate::shell::{Event, Notices, Trigger, cycled, stepped};
use crate::sim::Rect;
use serde_json::{Map, Value, json};
use std::time::Instant;

/// What the panels leave of the canvas, and all of it.
const BESIDE_PANELS: Rect = Rect::new(4.0, 4.0, 456.0, 352.0);
const WITHOUT_PANELS: Rect = Rect::new(4.0, 4.0, 632.0, 352.0);

struct Lab<'a> {
    stage: Stage<'a>,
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
    /// Whether the system gives the display's, without which variable refresh does nothing.
    has_rate: bool,
    closed: bool,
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
        stage: Stage::new(catalogue),
        strategy: 0,
        shows_heat: false,
        shows_panels: true,
        posts,
        post,
        tuner: Tuner::new(storage, &settings.post_params),
        settings,
        notices: Notices::default(),
        window: [1; 2],
        has_rate: false,
        closed: false,
    };
    lab.open(scene);
    platform::run(launch, &mut lab)
}

fn short_name(chain: &str) -> String {
    let name = Chain::parse(chain).links.iter().map(Link::name).collect::<Vec<_>>().join(", ");
    if name.is_empty() { "off".into() } else { name }
}

impl Lab<'_> {
    fn open(&mut self, name: &'static str) {
        self.stage.open(name).unwrap_or_else(|cause| self.notices.warn(&cause));
    }

    fn tests_the_display(&self) -> bool {
        matches!(self.stage.scene, Scene::Motion(_) | Scene::Latency(_))
    }

    fn draw_knobs(&self, list: &mut DrawList) {
        let is_variable = self.settings.variable_refresh;
        let common = [
            (
                "F",
                "Variable refresh",
                if is_variable && !self.has_rate { "no rate" } else { on_or_off(is_variable) },
            ),
            ("H", "Heat map", on_or_off(self.shows_heat)),
            ("B", "Batching", STRATEGIES[self.strategy].name),
            ("V", "Present", self.settings.present.name()),
            ("P", "Effect", &self.posts[self.post].1),
            ("Tab", "Hide panels", ""),
            ("Esc", "Close", ""),
        ];
        let common = &common[usize::from(!self.tests_the_display())..];
        self.stage.with_knobs(|own| draw_knobs(list, [&[("S", "Scene", self.stage.name)], own, common]));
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
        if let Scene::Latency(latency) = &mut self.stage.scene {
            match press.letter {
                // What was measured before such a change would be mixed in with what comes after.
                Some('v' | 'f' | 'b' | 'p' | 'h') => *latency = Latency::default(),
                _ => latency.press(Instant::now()),
            }
        }
        match (press.direction(), press.letter) {
            (Some(step), _) => self.stage.turn_arrows(step),
            (_, Some('s')) => self.open(stepped(&scene_names(self.stage.catalogue), &self.stage.name, 1)),
            (_, Some('f')) => self.settings.variable_refresh ^= self.tests_the_display(),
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
        self.notices.advance(seconds);
        self.stage.advance(seconds).unwrap_or_else(|cause| self.notices.warn(&cause));
    }

    fn draw(&mut self, list: &mut DrawList) {
        let gallery = if self.shows_panels { self.tuner.room_above(BESIDE_PANELS) } else { BESIDE_PANELS };
        self.stage.gallery.fit(gallery);
        self.stage.draw(list, if self.shows_panels { BESIDE_PANELS } else { WITHOUT_PANELS });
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
        line.insert("scene".into(), json!(self.stage.name));
        if let Scene::Latency(latency) = &self.stage.scene {
            line.insert("latency_ms".into(), json!(latency.last_ms()));
        }
    }

    fn presented(&mut self, stats: &FrameStats) {
        self.has_rate = stats.nominal_rate.is_some();
        match &mut self.stage.scene {
            Scene::Latency(latency) => latency.presented(stats.presented, stats.expected_ms),
            Scene::Motion(motion) => motion.presented(stats.is_missed),
            _ => {}
        }
    }

    fn reloaded(&mut self, assets: &Assets) {
        let materials = assets.shaders.materials_with(Some(&assets.atlas));
        self.stage.gallery.show(materials.into_iter().map(|(name, _)| name).collect());
        self.tuner.set_params(assets.params(), &mut self.settings.post_params);
    }

    fn close(&mut self) -> Result<(), String> {
        self.tuner.store(&self.settings.post_params)
    }
}
