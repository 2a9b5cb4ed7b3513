//! The window, and the display that draws into it.

use super::frame_stats::FrameStats;
use super::pacing::Pacing;
use super::placement::{self, Screen};
use super::program::Status;
use crate::advice::ADVICE;
use crate::assets::Assets;
use crate::draw::{DrawList, Picture, Studio, Viewport};
use crate::gpu::{Acquired, Clock, Display, STRATEGIES, Strategy};
use crate::records::{Placement, Present, Settings};
use crate::shell::Event;
use crate::sim::{Rect, Vec2, vec2};
use std::sync::Arc;
use std::time::{Duration, Instant};
use winit::dpi::{LogicalSize, PhysicalPosition, PhysicalSize, Size};
use winit::event::{MouseButton, WindowEvent};
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::{CursorGrabMode, Fullscreen, Icon};

/// A window that has been still for this long has been put where it is wanted.
const SETTLE: Duration = Duration::from_millis(500);

/// Matches `assets/coinop.desktop`, which is how a desktop finds the window's name and icon.
#[cfg(target_os = "linux")]
const APPLICATION_ID: &str = "coinop";

pub fn event_loop() -> Result<EventLoop<()>, String> {
    EventLoop::new().map_err(|error| {
        log::debug!("{error}");
        format!("no display was found. {}. The sim, verify and capture commands need none", ADVICE.display)
    })
}

fn is_wayland(_event_loop: &ActiveEventLoop) -> bool {
    #[cfg(target_os = "linux")]
    if winit::platform::wayland::ActiveEventLoopExtWayland::is_wayland(_event_loop) {
        return true;
    }
    false
}

pub struct Window {
    pub display: Display,
    window: Arc<winit::window::Window>,
    pub refresh_rate: Option<f64>,
    pub is_on_wayland: bool,
    /// The strategy that was last asked for, whether or not the adapter could run it.
    pub strategy: &'static Strategy,
    pub size: [u32; 2],
    position: Option<[i32; 2]>,
    /// When it last changed its size or place, unless that has been reported.
    moved: Option<Instant>,
    /// What the system last said.
    is_fullscreen: bool,
    /// What was last asked of the system, so that it is asked only once.
    fullscreen: bool,
    cursor_shown: bool,
    confined: bool,
    pointer_on_canvas: bool,
    /// Asking is a round trip to the X server, so it isn't done for every frame of play.
    may_be_minimised: bool,
    occluded: bool,
    monitor_checked: Instant,
}

impl Window {
    pub fn open(
        event_loop: &ActiveEventLoop,
        title: &str,
        size: Option<[u32; 2]>,
        remembered: Option<Placement>,
        fullscreen: bool,
    ) -> Result<Self, String> {
        let screen = |monitor: winit::monitor::MonitorHandle| Screen {
            corner: <[f64; 2]>::from(monitor.position()).into(),
            size: <[f64; 2]>::from(monitor.size()).into(),
            scale: monitor.scale_factor(),
        };
        let screens: Vec<_> = event_loop.available_monitors().map(screen).collect();
        let fresh = placement::first(&screens);
        let placement = remembered.map_or(fresh, |remembered| placement::fit(remembered, &screens));
        let logical = LogicalSize::<u32>::from(placement.size);
        let size: Size = size.map_or(logical.into(), |size| PhysicalSize::<u32>::from(size).into());
        let mut attributes = winit::window::Window::default_attributes();
        attributes.position =
            placement.position.map(|position| PhysicalPosition::<i32>::from(position).into());
        let attributes = attributes
            .with_maximized(placement.maximised)
            .with_title(title)
            .with_inner_size(size)
            .with_window_icon(icon())
            .with_fullscreen(fullscreen.then_some(Fullscreen::Borderless(None)));
        // The same attribute serves as the X11 class and the Wayland application id.
        #[cfg(target_os = "linux")]
        let attributes = winit::platform::x11::WindowAttributesExtX11::with_name(
            attributes,
            APPLICATION_ID,
            APPLICATION_ID,
        );
        let window = event_loop
            .create_window(attributes)
            .map_err(|error| format!("no window could be opened: {error}"))?;
        Self::around(Arc::new(window), event_loop, fullscreen, Clock::starting_now())
    }

    /// The same window with a new device.
    pub fn reopen(self, event_loop: &ActiveEventLoop) -> Result<Self, String> {
        let clock = self.display.renderer.clock;
        drop(self.display);
        self.window.set_cursor_grab(CursorGrabMode::None).ok();
        Self::around(self.window, event_loop, self.fullscreen, clock)
    }

    fn around(
        window: Arc<winit::window::Window>,
        event_loop: &ActiveEventLoop,
        fullscreen: bool,
        clock: Clock,
    ) -> Result<Self, String> {
        let mut display = Display::open(window.clone(), event_loop.owned_display_handle())?;
        display.renderer.clock = clock;
        Ok(Self {
            display,
            refresh_rate: refresh_rate(&window),
            is_on_wayland: is_wayland(event_loop),
            strategy: STRATEGIES[0],
            size: window.inner_size().into(),
            position: window.outer_position().ok().map(Into::into),
            moved: None,
            is_fullscreen: window.fullscreen().is_some(),
            window,
            fullscreen,
            cursor_shown: true,
            confined: false,
            pointer_on_canvas: false,
            may_be_minimised: false,
            occluded: false,
            monitor_checked: Instant::now(),
        })
    }

    pub fn apply(&mut self, assets: &Assets, strategy: &'static Strategy) -> Vec<String> {
        self.strategy = strategy;
        assets.apply(&mut self.display.renderer, strategy)
    }

    /// Keeps track of the window's state. Returns the pointer's canvas position if it moved.
    pub fn observe(&mut self, event: &WindowEvent, canvas: Vec2) -> Option<Event> {
        match *event {
            WindowEvent::Resized(size) => (self.size, self.moved) = (size.into(), Some(Instant::now())),
            WindowEvent::Moved(to) => (self.position, self.moved) = (Some(to.into()), Some(Instant::now())),
            WindowEvent::Occluded(occluded) => self.occluded = occluded,
            WindowEvent::Focused(focused) => self.may_be_minimised = !focused,
            WindowEvent::CursorMoved { position, .. } => {
                let size = self.size.map(|side| side.min(self.display.renderer.max_side()));
                let viewport = Viewport::fit(size, canvas, self.display.renderer.whole_number_scale);
                let at = viewport.to_canvas(vec2(position.x as f32, position.y as f32));
                self.pointer_on_canvas = Rect { min: Vec2::ZERO, max: canvas }.contains(at);
                self.display.renderer.mouse.move_to(at);
                return Some(Event::Pointer(at));
            }
            WindowEvent::MouseInput { state, button: MouseButton::Left, .. } => {
                self.display.renderer.mouse.hold(state.is_pressed())
            }
            _ => {}
        }
        None
    }

    /// Says when the system has changed it unasked, as macOS's green button does. winit has no event for that.
    pub fn fullscreen_change(&mut self) -> Option<Event> {
        let now = self.window.fullscreen().is_some();
        let has_changed = std::mem::replace(&mut self.is_fullscreen, now) != now;
        (has_changed && now != self.fullscreen).then_some(Event::Fullscreen(now))
    }

    /// Where it has been moved to since `before`, once it has come to rest or `is_closing`.
    pub fn new_placement(&mut self, before: Option<Placement>, is_closing: bool) -> Option<Placement> {
        self.moved.take_if(|moved| is_closing || moved.elapsed() > SETTLE)?;
        let fills_monitor =
            self.window.current_monitor().is_some_and(|monitor| monitor.size() == self.size.into());
        let maximised = self.window.is_maximized();
        if self.is_fullscreen || self.is_hidden() || (fills_monitor && !maximised) {
            return None;
        }
        let size = PhysicalSize::<u32>::from(self.size).to_logical::<u32>(self.window.scale_factor()).into();
        let now = Placement { size, position: self.position, maximised };
        Some(Placement { maximised, ..before.filter(|_| maximised).unwrap_or(now) })
    }

    pub fn apply_settings(&mut self, settings: &Settings, status: &Status) {
        self.display.renderer.whole_number_scale = settings.whole_number_scaling;
        self.display.renderer.clock.refresh_rate = self.refresh_rate.map(|rate| rate as f32);
        self.display.renderer.set_params(&settings.post_params);
        if std::mem::replace(&mut self.fullscreen, settings.fullscreen) != settings.fullscreen
            && self.is_fullscreen != settings.fullscreen
        {
            self.window.set_fullscreen(settings.fullscreen.then_some(Fullscreen::Borderless(None)));
        }
        let confined = self.is_fullscreen && status.confines_pointer;
        if self.confined != confined {
            let mode = if confined { CursorGrabMode::Confined } else { CursorGrabMode::None };
            // X11 refuses until the window is on screen, so it is asked again. macOS can't do it at all.
            self.confined = self.window.set_cursor_grab(mode).is_ok() && confined;
        }
        let shown = !(status.draws_own_cursor && self.pointer_on_canvas);
        if std::mem::replace(&mut self.cursor_shown, shown) != shown {
            self.window.set_cursor_visible(shown);
        }
        // Wayland never says that a window moved, so ask now and then which monitor it is on. At first it is on none.
        if self.monitor_checked.elapsed().as_secs() >= 1
            || (self.is_on_wayland && self.refresh_rate.is_none())
        {
            self.refresh_rate = refresh_rate(&self.window);
            self.monitor_checked = Instant::now();
            // On X11 a window that is minimised under the pointer is told that it has the focus again.
            self.may_be_minimised |= self.is_minimised();
        }
    }

    fn is_minimised(&self) -> bool {
        self.window.is_minimized() == Some(true)
    }

    pub fn is_hidden(&self) -> bool {
        self.size.contains(&0) || self.occluded || (self.may_be_minimised && self.is_minimised())
    }

    pub fn request_redraw(&self) {
        self.window.request_redraw();
    }

    pub fn acquire(&mut self, present: Present) -> Acquired {
        self.display.acquire(self.size, present.name())
    }

    pub fn capture(&mut self, list: &DrawList) -> Result<Picture, String> {
        let size = self.display.size();
        self.display.renderer.preview(list, size)
    }

    /// Uploads, draws and presents `list`, for a frame whose work began at `began`. Says when it was handed
    /// to the swap chain.
    pub fn show(
        &mut self,
        list: &DrawList,
        measure_gpu: bool,
        began: Instant,
        stats: &mut FrameStats,
        pacing: &Pacing,
    ) -> Instant {
        let size = self.display.size();
        let present_mode = self.display.present_mode();
        let renderer = &mut self.display.renderer;
        renderer.measure_gpu_time(measure_gpu);
        renderer.upload(list, size);
        let cpu = began.elapsed();
        let mut handed = began;
        self.display.present(|| {
            let ready = stats.seconds_to(Instant::now());
            std::thread::sleep(Duration::from_secs_f64(pacing.hand_over_at(ready) - ready));
            handed = Instant::now();
            // On Wayland this ties redraws to the compositor's, which is right only under vsync.
            if present_mode == "vsync" {
                self.window.pre_present_notify();
            }
        });
        stats.present_mode = present_mode;
        stats.record(&self.display.renderer, began, cpu);
        handed
    }
}

fn refresh_rate(window: &winit::window::Window) -> Option<f64> {
    let millihertz = window.current_monitor()?.refresh_rate_millihertz()?;
    Some(f64::from(millihertz) / 1000.0).filter(|rate| *rate >= 20.0)
}

fn icon() -> Option<Icon> {
    let picture = Studio::new(include_str!("../../assets/cabinet/icon.txt")).ok()?.frames("icon").pop()?;
    let large = Picture::from_fn(picture.width() * 4, picture.height() * 4, |x, y| picture.get(x / 4, y / 4));
    Icon::from_rgba(large.to_rgba(), large.width() as u32, large.height() as u32).ok()
}
