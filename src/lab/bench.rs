//! The sprite benchmark, through hecs and the very pipeline that the games use.

use super::swarm::{self, Swarm};
use crate::draw::{DrawList, Sprite, Viewport};
use crate::gpu::{Renderer, Strategy};
use crate::platform::{self, FrameStats, Launch, Program, Status, percentile};
use crate::records::Settings;
use crate::shell::{Event, Notices};
use serde_json::{Value, json};
use std::time::Instant;

const WARM_UP_FRAMES: u64 = 10;
const DEFAULT_SIZE: [u32; 2] = [1280, 720];

pub struct Bench {
    pub sprites: u32,
    /// Pixels.
    pub sprite_size: u32,
    pub frames: u32,
    pub strategy: &'static Strategy,
    /// Draws as a frame with a damaged sprite in it would be drawn.
    pub effects: bool,
}

struct Running {
    bench: Bench,
    swarm: Swarm,
    settings: Settings,
    notices: Notices,
    /// Frame, CPU and GPU milliseconds.
    samples: [Vec<f32>; 3],
    report: Option<Value>,
}

impl Bench {
    pub const MOST_SPRITES: u32 = swarm::MOST_SPRITES;

    pub fn run(self, mut launch: Launch, settings: Settings, in_window: bool) -> Result<Value, String> {
        let size = *launch.size.get_or_insert(DEFAULT_SIZE);
        launch.loader.extra = Some(swarm::studio()?);
        let swarm = Swarm::new(self.sprites, self.sprite_size as f32 / Viewport::fit(size, false).scale);
        let mut running = Running {
            bench: self,
            swarm,
            settings,
            notices: Notices::default(),
            samples: Default::default(),
            report: None,
        };
        if in_window {
            platform::run(launch, &mut running)?;
        } else {
            running.off_screen(launch, size)?;
        }
        // Figures from some other pipeline than the one asked for would mislead.
        running.notices.persistent().first().map_or(Ok(()), |trouble| Err(trouble.clone()))?;
        running.report.ok_or_else(|| "the window was closed before the benchmark ended".into())
    }
}

impl Running {
    fn off_screen(&mut self, mut launch: Launch, size: [u32; 2]) -> Result<(), String> {
        launch.loader.post.clone_from(&self.settings.post);
        let (mut renderer, assets) = (Renderer::headless()?, launch.loader.gather()?);
        renderer.check_size(size)?;
        assets.apply(&mut renderer, self.bench.strategy).into_iter().next().map_or(Ok(()), Err)?;
        renderer.measure_gpu_time(true);
        let (mut list, mut stats) = (DrawList::new(assets.atlas), FrameStats::new(launch.started));
        while self.report.is_none() {
            let began = Instant::now();
            list.clear();
            self.draw(&mut list);
            renderer.upload(&list, size);
            let cpu = began.elapsed();
            renderer.finish_off_screen();
            renderer.failure().map_or(Ok(()), |failure| Err(format!("graphics failed: {failure}")))?;
            stats.record(&renderer, began, cpu);
            self.presented(&stats);
        }
        Ok(())
    }
}

impl Program for Running {
    fn handle(&mut self, _: Event) {}

    fn advance(&mut self, _: f32) {}

    fn draw(&mut self, list: &mut DrawList) {
        self.swarm.step_and_draw(list);
        list.has_effects |= self.bench.effects;
    }

    fn settings(&self) -> &Settings {
        &self.settings
    }

    fn status(&self) -> Status {
        Status {
            strategy: self.bench.strategy,
            measures_gpu: true,
            wants_to_quit: self.report.is_some(),
            ..Status::of("bench")
        }
    }

    fn notices(&mut self) -> &mut Notices {
        &mut self.notices
    }

    fn presented(&mut self, stats: &FrameStats) {
        let [frame, cpu, gpu] = &mut self.samples;
        if stats.frames > WARM_UP_FRAMES {
            frame.push(stats.frame_ms);
            cpu.push(stats.cpu_ms);
            gpu.extend(stats.gpu_ms);
        }
        if frame.len() == self.bench.frames as usize {
            let rounded = |value: Option<f32>| value.map(|value| (f64::from(value) * 1e3).round() / 1e3);
            self.report = Some(json!({
                "adapter": stats.adapter,
                "strategy": self.bench.strategy.name,
                "effects": self.bench.effects,
                "sprites": stats.counts.sprites,
                "size": self.bench.sprite_size,
                "frames": frame.len(),
                "bytes_per_sprite": size_of::<Sprite>(),
                "draws": stats.counts.draws,
                "frame_ms_p50": rounded(percentile(frame, 50)),
                "frame_ms_p99": rounded(percentile(frame, 99)),
                "cpu_ms_p50": rounded(percentile(cpu, 50)),
                "gpu_ms_p50": rounded(percentile(gpu, 50)),
                "first_frame_ms": rounded(Some(stats.first_frame_ms)),
                "peak_rss_mb": rounded(peak_memory_mb()),
            }));
        }
    }
}

/// Known on Linux only.
fn peak_memory_mb() -> Option<f32> {
    let status = crate::store::read_text("/proc/self/status".as_ref()).ok()?;
    let kilobytes = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"))?;
    Some(kilobytes.trim().parse::<f32>().ok()? / 1024.0)
}
