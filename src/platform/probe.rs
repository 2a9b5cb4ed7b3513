//! What `coinop doctor` can find out only by opening things.

use super::gamepads::Gamepads;
use super::window::{self, Window};
use winit::application::ApplicationHandler;
use winit::event_loop::ActiveEventLoop;

pub struct DisplayReport {
    pub adapter: String,
    pub is_software: bool,
    pub present_modes: Vec<&'static str>,
    pub refresh_rate: Option<f64>,
}

/// Opens a small window for a moment.
pub fn probe_display() -> Result<DisplayReport, String> {
    struct Probe {
        report: Result<DisplayReport, String>,
    }
    impl ApplicationHandler for Probe {
        fn resumed(&mut self, event_loop: &ActiveEventLoop) {
            self.report =
                Window::open(event_loop, "Coinop doctor", Some([320, 180]), None, false).map(|window| {
                    DisplayReport {
                        adapter: window.display.renderer.adapter(),
                        is_software: window.display.renderer.is_software(),
                        present_modes: window.display.present_modes(),
                        // On Wayland a window has no monitor until it has been shown.
                        refresh_rate: window.refresh_rate.or_else(|| {
                            let millihertz =
                                event_loop.available_monitors().next()?.refresh_rate_millihertz()?;
                            (millihertz > 0).then(|| f64::from(millihertz) / 1000.0)
                        }),
                    }
                });
            event_loop.exit();
        }

        fn window_event(
            &mut self,
            _: &ActiveEventLoop,
            _: winit::window::WindowId,
            _: winit::event::WindowEvent,
        ) {
        }
    }
    let mut probe = Probe { report: Err("the window system gave no window".into()) };
    window::event_loop()?.run_app(&mut probe).map_err(|error| error.to_string())?;
    probe.report
}

/// The connected pads' names, or `None` if pads can't be looked for.
pub fn probe_pads() -> Option<Vec<String>> {
    Gamepads::open().names()
}
