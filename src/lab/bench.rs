//! The benchmark: a swarm or a game's own frames, through the public API and the pipeline that play uses.

use super::swarm::{self, Swarm};
use crate::draw::{DrawList, Quad, Viewport};
use crate::gpu::{Renderer, Strategy};
use crate::platform::{self, FrameStats, Launch, Program, Status, percentile};
use crate::records::Settings;
use crate::shell::{Event, Footage, Notices};
use crate::sim::{CANVAS, TICK_SECONDS, Tick};
use serde_json::{Value, json};
use std::time::Instant;

const WARM_UP_FRAMES: u32 = 10;
const DEFAULT_SIZE: [u32; 2] = [1280, 720];
/// As at 60 Hz, however long the frames take, so that every run draws the same ones.
const TICKS_A_FRAME: Tick = 4;

pub struct Bench {
    pub workload: Workload,
    pub frames: u32,
    pub strategy: &'static Strategy,
}

pub enum Workload {
    Swarm { swarm: Box<Swarm>, pixels: u32, has_damage: bool, one_by_one: bool },
    Scene(Box<Footage>),
}

impl Workload {
    /// `count` discs that are `pixels` wide.
    pub fn swarm(
        launch: &mut Launch,
        count: u32,
        pixels: u32,
        has_damage: bool,
        one_by_one: bool,
    ) -> Result<Self, String> {
        launch.loader.own = Some(swarm::studio()?);
        let scale = Viewport::fit(launch.size.unwrap_or(DEFAULT_SIZE), CANVAS, false).scale;
        let swarm = Swarm::new(count - u32::from(has_damage), pixels as f32 / scale).into();
        Ok(Self::Swarm { swarm, pixels, has_damage, one_by_one })
    }
}

struct Running {
    bench: Bench,
    settings: Settings,
    notices: Notices,
    warm_up_left: u32,
    /// Frame, CPU and GPU milliseconds, and overdraw.
    samples: [Vec<f32>; 4],
    report: Option<Value>,
}

impl Bench {
    /// How much of a game that many frames show.
    pub fn ticks_for(frames: u32) -> Tick {
        frames * TICKS_A_FRAME
    }

    pub fn run(self, mut launch: Launch, settings: Settings, in_window: bool) -> Result<Value, String> {
        let size = *launch.size.get_or_insert(DEFAULT_SIZE);
        let mut running = Running {
            bench: self,
            settings,
            notices: Notices::default(),
            warm_up_left: WARM_UP_FRAMES,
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
        renderer.set_params(&self.settings.post_params);
        let (mut list, mut stats) = (DrawList::new(assets.atlas), FrameStats::new(launch.started));
        while self.report.is_none() {
            let began = Instant::now();
            self.advance(0.0);
            list.clear();
            self.draw(&mut list);
            renderer.upload(&list, size);
            let cpu = began.elapsed();
            renderer.finish_off_screen();
            renderer.failure().map_or(Ok(()), |failure| Err(format!("graphics failed: {failure}")))?;
            renderer.faults().first().map_or(Ok(()), |fault| Err(fault.clone()))?;
            stats.record(&renderer, began, cpu);
            if self.status().measures_overdraw {
                stats.overdraw = renderer.overdraw(&list);
            }
            self.presented(&stats);
        }
        Ok(())
    }
}

impl Program for Running {
    fn handle(&mut self, _: Event) {}

    fn advance(&mut self, _: f32) {
        if let (Workload::Scene(footage), 0) = (&mut self.bench.workload, self.warm_up_left) {
            footage.advance(TICKS_A_FRAME as f32 * TICK_SECONDS);
        }
    }

    fn draw(&mut self, list: &mut DrawList) {
        match &mut self.bench.workload {
            Workload::Scene(footage) => footage.draw(list),
            Workload::Swarm { swarm, has_damage, one_by_one, .. } => {
                if *one_by_one {
                    swarm.step_and_draw_one_by_one(list)
                } else {
                    swarm.step_and_draw(list)
                }
                if *has_damage {
                    swarm.draw_damaged(list);
                }
            }
        }
    }

    fn settings(&self) -> &Settings {
        &self.settings
    }

    fn status(&self) -> Status {
        Status {
            strategy: self.bench.strategy,
            measures_gpu: true,
            // A swarm's never changes, and measuring it would take longer than filling its list.
            measures_overdraw: self.warm_up_left == WARM_UP_FRAMES
                || matches!(self.bench.workload, Workload::Scene(_)),
            wants_to_quit: self.report.is_some(),
            ..Status::of("bench")
        }
    }

    fn notices(&mut self) -> &mut Notices {
        &mut self.notices
    }

    fn presented(&mut self, stats: &FrameStats) {
        if self.warm_up_left > 0 {
            // The last of them is held until the work of launching is over.
            self.warm_up_left -= u32::from(self.warm_up_left > 1 || !stats.is_settling);
            return;
        }
        let [frame, cpu, gpu, overdraw] = &mut self.samples;
        frame.push(stats.frame_ms);
        cpu.push(stats.cpu_ms);
        gpu.extend(stats.gpu_ms);
        overdraw.push(stats.overdraw);
        if frame.len() == self.bench.frames as usize {
            let (scene, size, effects) = match &self.bench.workload {
                Workload::Scene(footage) => (footage.playback.state.cartridge().info.id, None, false),
                Workload::Swarm { pixels, has_damage, .. } => ("swarm", Some(pixels), *has_damage),
            };
            let rounded = |value: Option<f32>| value.map(|value| (f64::from(value) * 1e3).round() / 1e3);
            self.report = Some(json!({
                "adapter": stats.adapter,
                "strategy": self.bench.strategy.name,
                "scene": scene,
                "effects": effects,
                "sprites": stats.counts.sprites,
                "size": size,
                "frames": frame.len(),
                "bytes_per_sprite": size_of::<Quad>(),
                "draws": stats.counts.draws,
                "overdraw": rounded(percentile(overdraw, 50)),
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
