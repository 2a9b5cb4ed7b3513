//! The event loop.
//!
//! A frame is acquired in one turn of the loop and drawn in the next. Acquiring is what blocks under vsync,
//! and the turn in between delivers the input that arrived meanwhile, so a frame shows the newest input.

use super::frame_stats::FrameStats;
use super::gamepads::Gamepads;
use super::keyboard::Keyboard;
use super::pacer::{Limiter, Pacer, Stalls};
use super::program::{Launch, Program};
use super::window::{self, Window};
use crate::assets::{Assets, Watcher};
use crate::draw::DrawList;
use crate::gpu::Acquired;
use crate::records::Present;
use crate::shell::{Event, Trigger};
use crate::sim::{Vec2, Whole};
use std::io::Write;
use std::sync::Arc;
use std::time::{Duration, Instant};
use winit::application::ApplicationHandler;
use winit::event::{DeviceEvent, DeviceId, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow};

/// How long to leave a window that can't be drawn to.
const RETRY: Duration = Duration::from_millis(50);
const UNSEEN_AFTER: Duration = Duration::from_millis(100);
const UNSEEN_STEP: Duration = Duration::from_millis(8);
const HIDDEN_RETRY: Duration = Duration::from_millis(250);
const MOST_RECOVERIES: u32 = 3;
/// Overdraw takes a pass over every sprite, and F3 can't be read faster than this anyway.
const FRAMES_AN_OVERDRAW: u64 = 8;

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Idle,
    RedrawRequested,
    Acquired,
    InputDelivered,
}

struct App<'a> {
    program: &'a mut dyn Program,
    title: String,
    size: Option<[u32; 2]>,
    canvas: Vec2,
    trace: Option<Box<dyn Write>>,
    traced: Result<(), String>,
    watcher: Watcher,
    /// These three exist from the moment that the system lets us have a window.
    window: Option<Window>,
    scene: Option<(Assets, DrawList)>,
    gamepads: Option<Gamepads>,
    /// What is wrong with the assets, and then with the last frame.
    troubles: Vec<String>,
    faults: Vec<String>,
    /// The window has been away since the pads were last asked.
    pads_are_stale: bool,
    keyboard: Keyboard,
    pacer: Pacer,
    stalls: Stalls,
    limiter: Limiter,
    stats: FrameStats,
    stats_toggled: bool,
    phase: Phase,
    recoveries: u32,
    last_frame: Instant,
    outcome: Result<(), String>,
}

/// Opens a window and runs `program` in it until it is closed.
pub fn run(launch: Launch, program: &mut dyn Program) -> Result<(), String> {
    let outcome = run_event_loop(launch, program);
    outcome.and(program.close())
}

fn run_event_loop(mut launch: Launch, program: &mut dyn Program) -> Result<(), String> {
    launch.loader.post.clone_from(&program.settings().post);
    let watcher = Watcher::start(launch.loader);
    let trace = launch.trace.as_deref().map(crate::store::append_to).transpose()?;
    let event_loop = window::event_loop()?;
    // Ctrl+C and a polite kill close the window, so that a run is suspended and not lost.
    let proxy = event_loop.create_proxy();
    ctrlc::set_handler(move || _ = proxy.send_event(())).ok();
    let mut app = App {
        program,
        title: launch.title,
        size: launch.size,
        canvas: launch.canvas,
        trace: trace.map(|file| Box::new(file) as Box<dyn Write>),
        traced: Ok(()),
        watcher,
        window: None,
        scene: None,
        troubles: Vec::new(),
        faults: Vec::new(),
        gamepads: None,
        keyboard: Keyboard::default(),
        pads_are_stale: false,
        pacer: Pacer::default(),
        stalls: Stalls::default(),
        limiter: Limiter::default(),
        stats: FrameStats::new(launch.started),
        stats_toggled: false,
        phase: Phase::Idle,
        recoveries: 0,
        last_frame: Instant::now(),
        outcome: Ok(()),
    };
    event_loop.run_app(&mut app).map_err(|error| format!("the window system failed: {error}"))?;
    app.outcome.and(app.traced)
}

impl App<'_> {
    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<(), String> {
        let remembered = self.program.placement().filter(|_| self.size.is_none());
        let fullscreen = self.program.settings().fullscreen;
        self.window = Some(Window::open(event_loop, &self.title, self.size, remembered, fullscreen)?);
        self.program.opened(window::takes_drops(event_loop));
        self.apply_assets(self.watcher.wait()?);
        Ok(())
    }

    fn apply_assets(&mut self, assets: Assets) {
        let Some(window) = &mut self.window else { return };
        self.troubles = window.apply(&assets, self.program.status().strategy);
        self.program.notices().set_persistent(&[&self.troubles[..], &self.faults].concat());
        let told = self.scene.as_ref().map_or(&[][..], |(before, _)| &before.notes);
        assets
            .notes
            .iter()
            .filter(|note| !told.contains(note))
            .for_each(|note| self.program.notices().warn(note));
        self.program.reloaded(&assets);
        let kept =
            self.scene.take().map(|(_, list)| list).filter(|list| Arc::ptr_eq(&list.atlas, &assets.atlas));
        let list = kept.unwrap_or_else(|| DrawList::with_canvas(assets.atlas.clone(), self.canvas));
        self.scene = Some((assets, list));
        self.stalls = Stalls::default();
    }

    /// A size from the command line is for one launch, like any flag.
    fn remember_placement(&mut self, is_closing: bool) {
        if let Some(window) = self.window.as_mut().filter(|_| self.size.is_none())
            && let Some(placement) = window.new_placement(self.program.placement(), is_closing)
        {
            self.program.remember_placement(placement);
        }
    }

    /// Tells the program of whatever has happened that winit has no event for.
    fn poll(&mut self) {
        let has_stalled = self.stalls.is_after_one(self.stats.started.elapsed().as_secs_f64());
        let fullscreen = self.window.as_mut().and_then(Window::fullscreen_change);
        has_stalled
            .then_some(Event::Stalled)
            .into_iter()
            .chain(fullscreen)
            .for_each(|event| self.program.handle(event));
        // Not before the first frame, which needn't wait for a search for pads.
        if self.program.status().uses_pads && self.stats.frames > 0 {
            let is_stale = std::mem::take(&mut self.pads_are_stale) || has_stalled;
            self.gamepads
                .get_or_insert_with(Gamepads::open)
                .poll(is_stale, |event| self.program.handle(event));
        }
        self.remember_placement(false);
    }

    fn stop(&mut self, event_loop: &ActiveEventLoop, outcome: Result<(), String>) {
        self.outcome = outcome;
        event_loop.exit();
    }

    /// The most frames a second that are worth drawing now, if there is a most.
    fn frame_cap(&self, window: &Window) -> Option<f64> {
        let settings = self.program.settings();
        let chosen = settings.fps_cap.map(|Whole(cap)| f64::from(cap));
        // Just above the display's rate: vsync sets the pace where it blocks, and this where it doesn't.
        let display = window.refresh_rate.map(|rate| rate * 1.03);
        match (self.program.status().is_in_motion, settings.present) {
            (false, _) => Some(chosen.unwrap_or(f64::INFINITY).min(display.unwrap_or(60.0))),
            (true, Present::Vsync) => chosen.or(display).or(Some(500.0)),
            (true, _) => chosen,
        }
    }

    fn acquire(&mut self, event_loop: &ActiveEventLoop) -> Result<(), String> {
        let Some(window) = &mut self.window else { return Ok(()) };
        self.phase = Phase::Idle;
        match window.acquire(self.program.settings().present) {
            Acquired::Draw => self.phase = Phase::Acquired,
            Acquired::Wait => self.limiter.sleep_until(Instant::now() + RETRY),
            Acquired::Failed(cause) => {
                self.program.handle(Event::Focus(false));
                self.recoveries += 1;
                let lost = format!("graphics failed: {cause}");
                let reopened = self
                    .window
                    .take()
                    .filter(|_| self.recoveries <= MOST_RECOVERIES)
                    .map(|old| old.reopen(event_loop));
                self.window =
                    Some(reopened.and_then(Result::ok).ok_or(format!("{lost}. Any run is suspended"))?);
                if let Some((mut assets, _)) = self.scene.take() {
                    assets.drop_own_effects();
                    self.apply_assets(assets);
                }
                self.program.handle(Event::Focus(true));
                self.program.notices().warn(&format!("Restarted after {lost}"));
            }
        }
        Ok(())
    }

    fn frame(&mut self) -> Result<(), String> {
        let status = self.program.status();
        let stale = self.scene.take_if(|_| {
            self.window.as_ref().is_some_and(|window| window.strategy.name != status.strategy.name)
        });
        self.watcher.set_post(&self.program.settings().post);
        if let Some(assets) = self.watcher.newest()?.or(stale.map(|(assets, _)| assets)) {
            self.apply_assets(assets);
        }
        self.poll();
        // Only a cap that the player chose says how often frames are expected. The others are backstops.
        let cap = self
            .program
            .settings()
            .fps_cap
            .and(self.window.as_ref())
            .and_then(|window| self.frame_cap(window));
        let Some(size) = self.window.as_ref().map(|window| window.display.size()) else { return Ok(()) };

        let began = Instant::now();
        self.last_frame = began;
        self.program.resized(size);
        let step = self.pacer.step((began - self.stats.started).as_secs_f64()) as f32;
        self.program.advance(step);
        while let Some((pad, strength)) = self.program.next_rumble() {
            self.gamepads.iter_mut().for_each(|gamepads| gamepads.rumble(pad, strength));
        }
        self.fill_list()?;
        let (Some(window), Some((_, list))) = (&mut self.window, &mut self.scene) else { return Ok(()) };
        let renderer = &mut window.display.renderer;
        renderer.clock.advance(step);
        self.program.draw_over(list, renderer);
        renderer.clear_overlay(list);
        self.program.draw_overlay(renderer.overlay(list));
        let status = self.program.status();
        window.apply_settings(self.program.settings(), &status);
        if status.wants_screenshot {
            self.program.keep_screenshot(window.capture(list));
            self.stalls = Stalls::default();
        }
        let shows_stats = status.shows_stats != self.stats_toggled;
        self.program.notices().covered = if shows_stats { FrameStats::COVERS } else { 0.0 };
        if shows_stats {
            window.display.renderer.overlay(list).on_top(|list| self.stats.draw(list));
        }
        self.stats.expected_ms = window.expected_interval(cap) * 1e3;
        window.show(list, shows_stats || status.measures_gpu, began, &mut self.stats);

        let renderer = &window.display.renderer;
        let is_due = shows_stats && self.stats.frames % FRAMES_AN_OVERDRAW == 1;
        if is_due || status.measures_overdraw || self.trace.is_some() {
            self.stats.overdraw = renderer.overdraw(list);
        }
        if self.faults != renderer.faults() {
            self.faults = renderer.faults().to_vec();
            self.program.notices().set_persistent(&[&self.troubles[..], &self.faults].concat());
        }
        if self.stats.frames == 1 && !list.atlas.is_finished {
            self.watcher.finish_art();
        }
        self.stats.is_settling = renderer.is_compiling() || !list.atlas.is_finished;
        self.program.presented(&self.stats);
        self.write_trace(status.screen);
        Ok(())
    }

    /// If the program asks for art that was left for later, it waits for that and has the frame drawn again.
    fn fill_list(&mut self) -> Result<(), String> {
        while let Some((_, list)) = &mut self.scene {
            list.clear();
            self.program.draw(list);
            if list.atlas.is_finished || list.missing.is_none() {
                break;
            }
            self.watcher.finish_art();
            self.apply_assets(self.watcher.wait()?);
        }
        Ok(())
    }

    fn write_trace(&mut self, screen: &str) {
        let Some(trace) = &mut self.trace else { return };
        let mut line = self.stats.trace_line(screen);
        self.program.describe(&mut line);
        // One write a line, so that a reader never sees half of one.
        if let Err(error) = trace.write_all(format!("{}\n", serde_json::Value::Object(line)).as_bytes()) {
            self.trace = None;
            self.program.notices().warn(&format!("The trace has stopped: {error}"));
            self.traced = Err(format!("the trace is cut short: {error}"));
        }
    }

    /// Lets time pass for a program that other machines are waiting on, while its window gets no frames.
    fn run_unseen(&mut self, flow: ControlFlow) -> ControlFlow {
        let now = Instant::now();
        if !self.program.status().runs_unseen || flow == ControlFlow::Poll {
            return flow;
        }
        if now - self.last_frame > UNSEEN_AFTER {
            self.program.advance(self.pacer.step((now - self.stats.started).as_secs_f64()) as f32);
        }
        let soon = now + UNSEEN_STEP;
        ControlFlow::WaitUntil(if let ControlFlow::WaitUntil(due) = flow { due.min(soon) } else { soon })
    }

    /// Asks for a redraw if one is due, and says how long the loop may sleep.
    fn schedule(&mut self) -> ControlFlow {
        let Some(window) = &self.window else { return ControlFlow::Wait };
        let now = Instant::now();
        if let Some(due) = self.limiter.not_before(now) {
            return ControlFlow::WaitUntil(due);
        }
        if window.is_hidden() {
            self.pads_are_stale = true;
            self.limiter.sleep_until(now + HIDDEN_RETRY);
            return ControlFlow::WaitUntil(now + HIDDEN_RETRY);
        }
        self.limiter.start_frame(now, self.frame_cap(window));
        window.request_redraw();
        self.phase = Phase::RedrawRequested;
        ControlFlow::Wait
    }
}

impl ApplicationHandler for App<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.window.is_none()
            && let Err(cause) = self.open(event_loop)
        {
            self.stop(event_loop, Err(cause));
        }
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, (): ()) {
        self.stop(event_loop, Ok(()));
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: winit::window::WindowId, event: WindowEvent) {
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed if self.outcome.is_ok() => event_loop.exit(),
            WindowEvent::RedrawRequested if self.phase == Phase::RedrawRequested => {
                if let Err(cause) = self.acquire(event_loop) {
                    self.stop(event_loop, Err(cause));
                }
            }
            event => {
                self.pads_are_stale |= matches!(event, WindowEvent::Focused(true));
                let pointer = self.window.as_mut().and_then(|window| window.observe(&event, self.canvas));
                for event in pointer.into_iter().chain(self.keyboard.translate(event)) {
                    match event.fresh_press() {
                        Some(press) if press.trigger == Trigger::Function(3) => self.stats_toggled ^= true,
                        _ => self.program.handle(event),
                    }
                }
            }
        }
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        self.keyboard.observe(&event);
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if self.phase == Phase::InputDelivered && !event_loop.exiting() {
            self.phase = Phase::Idle;
            if let Err(cause) = self.frame() {
                self.stop(event_loop, Err(cause));
            }
        }
        // Here, and not after a frame: a hidden window may never get another.
        if self.program.status().wants_to_quit {
            event_loop.exit();
        }
        let flow = match self.phase {
            Phase::Idle => self.schedule(),
            Phase::RedrawRequested => ControlFlow::Wait,
            Phase::Acquired | Phase::InputDelivered => {
                self.phase = Phase::InputDelivered;
                ControlFlow::Poll
            }
        };
        event_loop.set_control_flow(self.run_unseen(flow));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.remember_placement(true);
        // Saved first, in case the driver crashes. Its objects must go while the display is still connected.
        self.program.close().ok();
        self.window = None;
    }
}
