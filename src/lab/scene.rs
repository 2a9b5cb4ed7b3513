//! The lab: a swarm whose every knob is on a key, beside the frame graph and a gallery of the damage shader.

use super::swarm::{self, Swarm};
use crate::draw::palette::*;
use crate::draw::{DrawList, Layer, Text};
use crate::gpu::{BUILT_IN_POSTS, STRATEGIES};
use crate::platform::{self, Launch, Program, Status};
use crate::records::{Present, Settings};
use crate::shell::{Event, Notices, Trigger, cycled, stepped};
use crate::sim::{Rect, vec2};
use serde_json::{Map, Value, json};

const COUNTS: [u32; 12] =
    [0, 100, 300, 1000, 3000, 10_000, 30_000, 100_000, 300_000, 1_000_000, 2_000_000, swarm::MOST_SPRITES];
/// Pixels in a 1280 × 720 window.
const SIZES: [u32; 7] = [1, 2, 4, 8, 16, 32, 64];
const KNOBS: Rect = Rect::new(464.0, 161.0, 172.0, 106.0);
const GALLERY: Rect = Rect::new(4.0, 271.0, 632.0, 85.0);
const DAMAGE_STEPS: u32 = 10;

struct Lab {
    swarm: Swarm,
    /// Places in the lists above.
    count: usize,
    size: usize,
    strategy: usize,
    posts: Vec<String>,
    settings: Settings,
    notices: Notices,
    seconds: f32,
    closed: bool,
}

pub fn open_lab(mut launch: Launch, settings: Settings) -> Result<(), String> {
    launch.loader.extra = Some(swarm::studio()?);
    let mut posts: Vec<String> = ["off"].into_iter().chain(BUILT_IN_POSTS).map(String::from).collect();
    posts.extend(Some(settings.post.clone()).filter(|given| !posts.contains(given)));
    let (count, size) = (3, 4);
    let swarm = swarm_of(count, size);
    let mut lab = Lab {
        swarm,
        count,
        size,
        strategy: 0,
        posts,
        settings,
        notices: Notices::default(),
        seconds: 0.0,
        closed: false,
    };
    platform::run(launch, &mut lab)
}

fn swarm_of(count: usize, size: usize) -> Swarm {
    Swarm::new(COUNTS[count], SIZES[size] as f32 / 2.0)
}

impl Lab {
    fn draw_knobs(&self, list: &mut DrawList) {
        list.panel(KNOBS, INK.faded(0.9), SLATE);
        let post =
            std::path::Path::new(&self.settings.post).file_stem().unwrap_or_default().to_string_lossy();
        let knobs = [
            ("↑↓", "Sprites", &*COUNTS[self.count].to_string()),
            ("←→", "Size", &format!("{} px", SIZES[self.size])),
            ("B", "Batching", STRATEGIES[self.strategy].name),
            ("V", "Present", self.settings.present.name()),
            ("P", "Post pass", &post),
            ("Esc", "Close", ""),
        ];
        for (row, (key, name, value)) in knobs.into_iter().enumerate() {
            let at = KNOBS.min + vec2(6.0, 6.0 + 16.0 * row as f32);
            list.key_cap(key, at);
            list.text(name, at + vec2(30.0, 3.0), Text::new(SILVER));
            list.text_within(value, at + vec2(160.0, 3.0), 76.0, Text::new(AMBER).right());
        }
    }

    fn draw_gallery(&self, list: &mut DrawList) {
        list.panel(GALLERY, NIGHT, SLATE);
        list.text("Damage", GALLERY.min + vec2(6.0, 6.0), Text::new(STEEL));
        list.scope("invaders");
        for step in 0..=DAMAGE_STEPS {
            let (damage, x) = (step as f32 / DAMAGE_STEPS as f32, GALLERY.min.x + 76.0 + 52.0 * step as f32);
            list.text(format_args!("{damage:.1}"), vec2(x, GALLERY.min.y + 6.0), Text::new(SILVER).centred());
            // One row keeps its cracks, and the other gets new ones every second.
            list.sprite("bunker", vec2(x, GALLERY.min.y + 32.0)).scale(2.0).damage(damage, 7);
            list.sprite("brute", vec2(x, GALLERY.min.y + 65.0))
                .scale(2.0)
                .damage(damage, self.seconds as u32 * 37);
        }
    }
}

impl Program for Lab {
    fn handle(&mut self, event: Event) {
        let Some(press) = event.fresh_press() else { return };
        match (press.direction(), press.letter) {
            (Some(step), _) => {
                self.count = self.count.saturating_add_signed(-step.y as isize).min(COUNTS.len() - 1);
                self.size = self.size.saturating_add_signed(step.x as isize).min(SIZES.len() - 1);
                self.swarm = swarm_of(self.count, self.size);
            }
            (_, Some('b')) => self.strategy = cycled(self.strategy, 1, STRATEGIES.len()),
            (_, Some('v')) => self.settings.present = stepped(&Present::ALL, &self.settings.present, 1),
            (_, Some('p')) => self.settings.post = stepped(&self.posts, &self.settings.post, 1),
            (_, Some('q')) => self.closed |= press.command,
            _ => {
                self.settings.fullscreen ^=
                    press.trigger == Trigger::Function(11) || (press.alt && press.trigger == Trigger::Enter)
            }
        }
        self.closed |= event.is_back();
    }

    fn advance(&mut self, seconds: f32) {
        self.seconds += seconds;
        self.notices.advance(seconds);
    }

    fn draw(&mut self, list: &mut DrawList) {
        // On the last layer with everything else, so that nothing has to copy a million records.
        list.layer(Layer::Hud);
        self.swarm.step_and_draw(list);
        self.draw_knobs(list);
        self.draw_gallery(list);
        self.notices.draw(list, Notices::USUAL_TOP);
    }

    fn settings(&self) -> &Settings {
        &self.settings
    }

    fn status(&self) -> Status {
        Status {
            strategy: STRATEGIES[self.strategy],
            shows_stats: true,
            wants_to_quit: self.closed,
            ..Status::of("lab")
        }
    }

    fn notices(&mut self) -> &mut Notices {
        &mut self.notices
    }

    fn describe(&self, line: &mut Map<String, Value>) {
        line.insert("strategy".into(), json!(STRATEGIES[self.strategy].name));
    }
}
