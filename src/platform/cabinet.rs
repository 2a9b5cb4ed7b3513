//! The cabinet in a window, with sound.

use super::app;
use super::program::{Launch, Program, Status};
use crate::assets::Assets;
use crate::audio::{Audio, Levels};
use crate::draw::{Atlas, DrawList, Picture};
use crate::records::{Placement, Settings};
use crate::shell::{CABINET_SOUNDS, Cabinet, Clipboard, Event, Notices};
use crate::sim::Whole;
use serde_json::{Map, Value, json};

struct CabinetProgram {
    cabinet: Cabinet,
    audio: Audio,
    /// Opened when it is first needed, and kept, since on X11 what was copied goes with it.
    clipboard: Option<arboard::Clipboard>,
}

pub fn open_cabinet(launch: Launch, cabinet: Cabinet) -> Result<(), String> {
    let games = cabinet.context.catalogue.iter().map(|game| (game.info.id, game.info.sounds));
    let audio = Audio::start(games.chain([(Atlas::SHARED, CABINET_SOUNDS)]).collect());
    app::run(launch, &mut CabinetProgram { cabinet, audio, clipboard: None })
}

impl CabinetProgram {
    fn serve_clipboard(&mut self) -> Result<(), arboard::Error> {
        let Some(request) = self.cabinet.context.clipboard.take() else { return Ok(()) };
        let opened = self.clipboard.take().map_or_else(arboard::Clipboard::new, Ok)?;
        let clipboard = self.clipboard.insert(opened);
        match request {
            Clipboard::Copy(text) => clipboard.set_text(text),
            Clipboard::Paste => clipboard.get_text().map(|text| self.cabinet.context.pasted = Some(text)),
        }
    }
}

impl Program for CabinetProgram {
    fn handle(&mut self, event: Event) {
        self.cabinet.handle(event);
    }

    fn advance(&mut self, seconds: f32) {
        if let Err(error) = self.serve_clipboard() {
            self.notices().warn(&format!("The clipboard can't be used: {error}"));
        }
        self.cabinet.advance(seconds);
        // Only the screen that asked may have it.
        self.cabinet.context.pasted = None;
        let settings = self.settings();
        let Whole(music) = settings.music_volume;
        let Whole(effects) = settings.effects_volume;
        let level = |percent: u32| if settings.muted { 0.0 } else { percent as f32 / 100.0 };
        let levels = Levels { music: level(music), effects: level(effects) };
        self.audio.set(self.cabinet.music(), levels);
        self.cabinet.context.sounds.drain(..).for_each(|(owner, sound)| self.audio.play(owner, sound));
        self.audio.notice().into_iter().for_each(|notice| self.notices().warn(&notice));
    }

    fn draw(&mut self, list: &mut DrawList) {
        self.cabinet.draw(list);
    }

    fn draw_overlay(&mut self, list: &mut DrawList) {
        self.cabinet.draw_overlay(list);
    }

    fn settings(&self) -> &Settings {
        &self.cabinet.context.records.settings
    }

    fn status(&self) -> Status {
        Status {
            is_in_motion: self.cabinet.is_in_motion(),
            draws_own_cursor: true,
            confines_pointer: self.cabinet.screen_name() == "play",
            uses_pads: true,
            runs_unseen: self.cabinet.is_online(),
            wants_screenshot: self.cabinet.context.screenshot,
            wants_to_quit: self.cabinet.context.quit,
            ..Status::of(self.cabinet.screen_name())
        }
    }

    fn notices(&mut self) -> &mut Notices {
        &mut self.cabinet.context.notices
    }

    fn describe(&self, line: &mut Map<String, Value>) {
        if let Some((state, blend)) = self.cabinet.moment() {
            let run = [
                ("tick", json!(state.tick())),
                ("blend", json!(blend)),
                ("score", json!(state.game().score())),
            ];
            line.extend(
                run.into_iter().chain([("stats", state.stats())]).map(|(key, value)| (key.to_owned(), value)),
            );
        }
    }

    fn next_rumble(&mut self) -> Option<(usize, f32)> {
        self.cabinet.context.rumbles.pop()
    }

    fn reloaded(&mut self, assets: &Assets) {
        self.cabinet.context.edits.clone_from(&assets.edits);
        self.cabinet.context.params = assets.params();
    }

    fn keep_screenshot(&mut self, picture: Result<Picture, String>) {
        let context = &mut self.cabinet.context;
        context.screenshot = false;
        let name = format!("screenshots/coinop-{}.png", jiff::Zoned::now().strftime("%Y-%m-%d-%H%M%S%.3f"));
        match (picture, context.records.data_path(&name)) {
            (Ok(picture), Ok(path)) => {
                context.notices.say(&format!("Screenshot: {}", path.display()));
                context.records.write_file(path, move || picture.to_png());
            }
            (Err(cause), _) | (_, Err(cause)) => context.notices.warn(&format!("No screenshot: {cause}")),
        }
    }

    fn opened(&mut self, takes_drops: bool) {
        self.cabinet.context.takes_drops = takes_drops;
    }

    fn placement(&self) -> Option<Placement> {
        self.cabinet.context.records.recent().window
    }

    fn remember_placement(&mut self, placement: Placement) {
        self.cabinet.context.records.remember(move |recent| recent.window = Some(placement));
    }

    fn close(&mut self) -> Result<(), String> {
        self.cabinet.close()
    }
}
