//! The benchmark: each strategy in turn draws a workload, through the public API and the pipeline that play uses.

mod workload;

pub use workload::Workload;

use crate::assets::Assets;
use crate::draw::DrawList;
use crate::gpu::{Renderer, Strategy};
use crate::platform::{self, FrameStats, Launch, Program, Status, percentile};
use crate::records::Settings;
use crate::shell::{Event, Notices};
use crate::sim::{TICK_SECONDS, Tick};
use serde_json::{Value, json};
use std::time::Instant;

const WARM_UP_FRAMES: u32 = 10;
const DEFAULT_SIZE: [u32; 2] = [1280, 720];
/// As at 60 Hz, however long the frames take, so that every run draws the same ones.
const TICKS_A_FRAME: Tick = 4;

pub struct Bench {
    pub workload: Workload,
    pub frames: u32,
    /// At least one.
    pub strategies: Vec<&'static Strategy>,
}

struct Running {
    bench: Bench,
    settings: Settings,
    notices: Notices,
    warm_up_left: u32,
    /// Frame, CPU and GPU milliseconds, and overdraw.
    samples: [Vec<f32>; 4],
    /// For each strategy that has had its turn, its figures or why it has none.
    reports: Vec<Result<Value, String>>,
}

impl Bench {
    /// How much of a game that many frames show.
    pub fn ticks_for(frames: u32) -> Tick {
        frames * TICKS_A_FRAME
    }

    /// A report for each strategy, with an `error` for one that couldn't run. It fails if none could.
    pub fn run(self, mut launch: Launch, settings: Settings, in_window: bool) -> Result<Vec<Value>, String> {
        let size = *launch.size.get_or_insert(DEFAULT_SIZE);
        let mut running = Running {
            bench: self,
            settings,
            notices: Notices::default(),
            warm_up_left: WARM_UP_FRAMES,
            samples: Default::default(),
            reports: Vec::new(),
        };
        if in_window {
            platform::run(launch, &mut running)?;
        } else {
            running.off_screen(launch, size)?;
        }
        if !running.is_over() {
            return Err("the window was closed before the benchmark ended".into());
        }
        let Running { bench, reports, .. } = running;
        if let [Err(cause), rest @ ..] = &reports[..]
            && rest.iter().all(Result::is_err)
        {
            return Err(cause.clone());
        }
        let line = |(report, strategy): (Result<_, _>, &Strategy)| {
            report.unwrap_or_else(|error| json!({ "strategy": strategy.name, "error": error }))
        };
        Ok(reports.into_iter().zip(bench.strategies).map(line).collect())
    }
}

impl Running {
    fn is_over(&self) -> bool {
        self.reports.len() == self.bench.strategies.len()
    }

    /// The one whose turn it is, or was last.
    fn strategy(&self) -> &'static Strategy {
        self.bench.strategies[self.reports.len() - usize::from(self.is_over())]
    }

    fn off_screen(&mut self, mut launch: Launch, size: [u32; 2]) -> Result<(), String> {
        launch.loader.post.clone_from(&self.settings.post);
        let (mut renderer, assets) = (Renderer::headless()?, launch.loader.gather()?);
        renderer.check_size(size)?;
        renderer.measure_gpu_time(true);
        renderer.set_params(&self.settings.post_params);
        let mut stats = FrameStats::new(launch.started);
        while !self.is_over() {
            if let Err(cause) = self.turn_off_screen(&mut renderer, &assets, size, &mut stats) {
                self.end_turn(Err(cause));
            }
            renderer.failure().map_or(Ok(()), |failure| Err(format!("graphics failed: {failure}")))?;
        }
        Ok(())
    }

    fn turn_off_screen(
        &mut self,
        renderer: &mut Renderer,
        assets: &Assets,
        size: [u32; 2],
        stats: &mut FrameStats,
    ) -> Result<(), String> {
        assets.apply(renderer, self.strategy()).into_iter().next().map_or(Ok(()), Err)?;
        let (mut list, turn) = (DrawList::new(assets.atlas.clone()), self.reports.len());
        while self.reports.len() == turn && renderer.failure().is_none() {
            let began = Instant::now();
            self.advance(0.0);
            list.clear();
            self.draw(&mut list);
            renderer.upload(&list, size);
            let cpu = began.elapsed();
            renderer.finish_off_screen();
            renderer.faults().first().map_or(Ok(()), |fault| Err(fault.clone()))?;
            stats.record(renderer, began, cpu);
            if self.status().measures_overdraw {
                stats.overdraw = renderer.overdraw(&list);
            }
            self.presented(stats);
        }
        Ok(())
    }

    fn end_turn(&mut self, report: Result<Value, String>) {
        self.reports.push(report);
        self.start_turn();
    }

    fn start_turn(&mut self) {
        self.warm_up_left = WARM_UP_FRAMES;
        self.samples.iter_mut().for_each(Vec::clear);
        if !self.is_over()
            && let Err(cause) = self.bench.workload.rewind()
        {
            self.end_turn(Err(cause));
        }
    }

    fn report(&mut self, stats: &FrameStats) -> Value {
        let (strategy, [frame, cpu, gpu, overdraw]) = (self.strategy(), &mut self.samples);
        let (scene, size, effects) = match &self.bench.workload {
            Workload::Scene { footage, .. } => (footage.playback.state.cartridge().info.id, None, false),
            Workload::Swarm { pixels, has_damage, .. } => ("swarm", Some(pixels), *has_damage),
        };
        let rounded = |value: Option<f32>| value.map(|value| (f64::from(value) * 1e3).round() / 1e3);
        // These are the whole process's, so they would mislead about any later strategy.
        let [first_frame, peak_memory] = [Some(stats.first_frame_ms), peak_memory_mb()]
            .map(|figure| figure.filter(|_| self.reports.is_empty()));
        json!({
            "adapter": stats.adapter,
            "strategy": strategy.name,
            "scene": scene,
            "effects": effects,
            "sprites": stats.counts.sprites,
            "size": size,
            "frames": frame.len(),
            "bytes_per_sprite": strategy.bytes_per_sprite,
            "draws": stats.counts.draws,
            "overdraw": rounded(percentile(overdraw, 50)),
            "frame_ms_p50": rounded(percentile(frame, 50)),
            "frame_ms_p99": rounded(percentile(frame, 99)),
            "cpu_ms_p50": rounded(percentile(cpu, 50)),
            "gpu_ms_p50": rounded(percentile(gpu, 50)),
            "first_frame_ms": rounded(first_frame),
            "peak_rss_mb": rounded(peak_memory),
        })
    }
}

impl Program for Running {
    fn handle(&mut self, _: Event) {}

    fn advance(&mut self, _: f32) {
        if let (Workload::Scene { footage, .. }, 0) = (&mut self.bench.workload, self.warm_up_left) {
            footage.advance(TICKS_A_FRAME as f32 * TICK_SECONDS);
        }
    }

    fn draw(&mut self, list: &mut DrawList) {
        self.bench.workload.draw(list);
    }

    fn settings(&self) -> &Settings {
        &self.settings
    }

    fn status(&self) -> Status {
        Status {
            strategy: self.strategy(),
            measures_gpu: true,
            // A swarm's never changes, and measuring it would take longer than filling its list.
            measures_overdraw: self.warm_up_left == WARM_UP_FRAMES
                || matches!(self.bench.workload, Workload::Scene { .. }),
            wants_to_quit: self.is_over(),
            ..Status::of("bench")
        }
    }

    fn notices(&mut self) -> &mut Notices {
        &mut self.notices
    }

    fn presented(&mut self, stats: &FrameStats) {
        if self.is_over() {
            return;
        }
        // Figures from some other pipeline than the one asked for would mislead.
        if let Some(trouble) = self.notices.persistent().first() {
            return self.end_turn(Err(trouble.clone()));
        }
        if self.warm_up_left > 0 {
            self.warm_up_left -= 1;
            // A whole warm-up more, so that the frames that count are the same however long this takes.
            if self.warm_up_left == 0 && stats.is_settling {
                self.start_turn();
            }
            return;
        }
        let [frame, cpu, gpu, overdraw] = &mut self.samples;
        frame.push(stats.frame_ms);
        cpu.push(stats.cpu_ms);
        gpu.extend(stats.gpu_ms);
        overdraw.push(stats.overdraw);
        if frame.len() == self.bench.frames as usize {
            let report = self.report(stats);
            self.end_turn(Ok(report));
        }
    }
}

/// Known on Linux only.
fn peak_memory_mb() -> Option<f32> {
    let status = crate::store::read_text("/proc/self/status".as_ref()).ok()?;
    let kilobytes = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"))?;
    Some(kilobytes.trim().parse::<f32>().ok()? / 1024.0)
}
