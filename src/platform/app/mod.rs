//! The event loop. `schedule` decides when there is a frame, and `frame` makes it.

mod frame;
mod schedule;

use super::frame_stats::FrameStats;
use super::gamepads::Gamepads;
use super::keyboard::Keyboard;
use super::pacing::Pacing;
use super::program::{Launch, Program};
use super::stalls::Stalls;
use super::trace::Trace;
use super::window::{self, Window};
use crate::assets::{Assets, Watcher};
use crate::draw::DrawList;
use crate::shell::{Event, Trigger};
use crate::sim::Vec2;
use schedule::Phase;
use std::sync::Arc;
use winit::application::ApplicationHandler;
use winit::event::{DeviceEvent, DeviceId, WindowEvent};
use winit::event_loop::ActiveEventLoop;

const MOST_RECOVERIES: u32 = 3;

struct App<'a> {
    program: &'a mut dyn Program,
    title: String,
    size: Option<[u32; 2]>,
    canvas: Vec2,
    trace: Trace,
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
    pacing: Pacing,
    stalls: Stalls,
    stats: FrameStats,
    stats_toggled: bool,
    phase: Phase,
    recoveries: u32,
    /// When it began, in seconds since launch.
    last_frame: f64,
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
    let trace = Trace::open(launch.trace.as_deref())?;
    let event_loop = window::event_loop()?;
    // Ctrl+C and a polite kill close the window, so that a run is suspended and not lost.
    let proxy = event_loop.create_proxy();
    ctrlc::set_handler(move || _ = proxy.send_event(())).ok();
    let mut app = App {
        program,
        title: launch.title,
        size: launch.size,
        canvas: launch.canvas,
        trace,
        watcher,
        window: None,
        scene: None,
        troubles: Vec::new(),
        faults: Vec::new(),
        gamepads: None,
        keyboard: Keyboard::default(),
        pads_are_stale: false,
        pacing: Pacing::default(),
        stalls: Stalls::default(),
        stats: FrameStats::new(launch.started),
        stats_toggled: false,
        phase: Phase::Idle,
        recoveries: 0,
        last_frame: launch.started.elapsed().as_secs_f64(),
        outcome: Ok(()),
    };
    event_loop.run_app(&mut app).map_err(|error| format!("the window system failed: {error}"))?;
    app.outcome.and(app.trace.outcome)
}

impl App<'_> {
    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<(), String> {
        let remembered = self.program.placement().filter(|_| self.size.is_none());
        let fullscreen = self.program.settings().fullscreen;
        let window =
            self.window.insert(Window::open(event_loop, &self.title, self.size, remembered, fullscreen)?);
        // winit gets no dropped files from Wayland.
        self.program.opened(!window.is_on_wayland);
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

    fn stop(&mut self, event_loop: &ActiveEventLoop, outcome: Result<(), String>) {
        self.outcome = outcome;
        event_loop.exit();
    }

    /// Seconds since launch.
    fn now(&self) -> f64 {
        self.stats.started.elapsed().as_secs_f64()
    }

    /// Starts again on a new device, after the old one failed.
    fn recover(&mut self, event_loop: &ActiveEventLoop, cause: &str) -> Result<(), String> {
        self.program.handle(Event::Focus(false));
        self.recoveries += 1;
        let lost = format!("graphics failed: {cause}");
        let reopened = self
            .window
            .take()
            .filter(|_| self.recoveries <= MOST_RECOVERIES)
            .map(|old| old.reopen(event_loop));
        self.window = Some(reopened.and_then(Result::ok).ok_or(format!("{lost}. Any run is suspended"))?);
        if let Some((mut assets, _)) = self.scene.take() {
            assets.drop_own_effects();
            self.apply_assets(assets);
        }
        self.program.handle(Event::Focus(true));
        self.program.notices().warn(&format!("Restarted after {lost}"));
        Ok(())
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
        if self.is_frame_due() && !event_loop.exiting() {
            self.phase = Phase::Idle;
            if let Err(cause) = self.frame() {
                self.stop(event_loop, Err(cause));
            }
        }
        // Here, and not after a frame: a hidden window may never get another.
        if self.program.status().wants_to_quit {
            event_loop.exit();
        }
        let flow = self.schedule();
        event_loop.set_control_flow(self.run_unseen(flow));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.remember_placement(true);
        // Saved first, in case the driver crashes. Its objects must go while the display is still connected.
        self.program.close().ok();
        self.window = None;
    }
}
