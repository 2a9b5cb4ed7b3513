//! Making one frame.

use super::App;
use crate::platform::frame_stats::FrameStats;
use crate::platform::gamepads::Gamepads;
use crate::platform::stalls::Stalls;
use crate::platform::window::Window;
use crate::shell::Event;
use crate::sim::Whole;
use std::time::Instant;

/// Overdraw takes a pass over every sprite, and F3 can't be read faster than this anyway.
const FRAMES_AN_OVERDRAW: u64 = 8;

impl App<'_> {
    pub(super) fn frame(&mut self) -> Result<(), String> {
        let status = self.program.status();
        let stale = self.scene.take_if(|_| {
            self.window.as_ref().is_some_and(|window| window.strategy.name != status.strategy.name)
        });
        self.watcher.set_post(&self.program.settings().post);
        if let Some(assets) = self.watcher.newest()?.or(stale.map(|(assets, _)| assets)) {
            self.apply_assets(assets);
        }
        self.poll();
        let Some(size) = self.window.as_ref().map(|window| window.display.size()) else { return Ok(()) };

        let began = Instant::now();
        self.last_frame = self.stats.seconds_to(began);
        self.program.resized(size);
        let step = self.pacing.begin(self.last_frame) as f32;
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
        let cap = self.program.settings().fps_cap.map(|Whole(cap)| f64::from(cap));
        self.stats.expect(step, self.pacing.beat(), window.refresh_rate, cap);
        let measures_gpu = shows_stats || status.measures_gpu || self.trace.is_on();
        let handed = window.show(list, measures_gpu, began, &mut self.stats, &self.pacing);
        self.pacing.presented(self.stats.seconds_to(handed), self.stats.seconds_to(self.stats.presented));

        let renderer = &window.display.renderer;
        let is_due = shows_stats && self.stats.frames % FRAMES_AN_OVERDRAW == 1;
        if is_due || status.measures_overdraw || self.trace.is_on() {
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
        self.trace.write(&self.stats, status.screen, self.program);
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

    /// Tells the program of whatever has happened that winit has no event for.
    fn poll(&mut self) {
        let has_stalled = self.stalls.is_after_one(self.now());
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
}
