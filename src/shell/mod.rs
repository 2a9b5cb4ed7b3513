//! The cabinet round the games: a stack of screens that takes events and time, and fills a draw list.
//! It has no window, so tests and captures drive it exactly as the event loop does.

mod context;
mod control_list;
mod controller;
mod controllers;
mod cursors;
mod devices;
mod event;
mod footage;
mod hints;
mod input_mapper;
mod menu;
mod notices;
mod online;
mod pads;
mod party;
mod presenter;
mod prompts;
mod route;
mod runs;
mod screen;
mod screens;
mod seating;
mod session;
mod shortcuts;
mod sliders;
#[cfg(test)]
mod tests;

pub(crate) use crate::game::{Direction, Trigger};
pub use context::{CABINET_SOUNDS, Clipboard, Context};
pub use event::{Event, Press};
pub use footage::Footage;
pub use menu::{cycled, stepped};
pub use notices::Notices;
pub use online::Online;
pub use pads::{PadChange, PadReport};
pub use screens::CaptureScreen;
#[cfg(test)]
pub use screens::Timeline;
pub use sliders::Sliders;

use crate::draw::{DrawList, Layer, Music, palette};
use crate::game::Cartridge;
use crate::records::Records;
use crate::run::{Playback, Replay, Run};
use crate::sim::Rect;
use controller::Controller;
use route::{Route, Transition};
use screen::Screen;
use screens::MainMenu;
use std::sync::Arc;

const FADE_SECONDS: f32 = 0.18;

pub struct Cabinet {
    pub context: Context,
    /// The main menu is always at the bottom.
    screens: Vec<Box<dyn Screen>>,
    /// Seconds left of the fade into the current screen. It is only drawn, so it never eats input.
    fade: f32,
}

impl Cabinet {
    pub fn new(catalogue: &[Cartridge], records: Records, seed: u64) -> Self {
        let mut context = Context::new(catalogue, records, seed);
        Self { screens: vec![Box::new(MainMenu::new(&mut context))], context, fade: 0.0 }
    }

    /// Starts on `run`, skipping the menus.
    pub fn play(&mut self, run: Run) {
        self.navigate(Transition::play(run, false));
    }

    /// Starts in a lobby.
    pub fn go_online(&mut self, online: Online) {
        self.context.online = Some(online);
        self.navigate(Transition::Home(Some(Route::Lobby)));
    }

    /// Whether other machines need it to advance, even while nobody can see it.
    pub fn is_online(&self) -> bool {
        self.context.online.is_some()
    }

    pub fn watch(&mut self, start: Playback) {
        self.navigate(Transition::Push(Route::Replay(Box::new(start))));
    }

    /// Shows one screen for a capture, at the moment `tick` of `replay`. Play starts `lead_in` ticks short of it.
    pub fn show_for_capture(
        &mut self,
        screen: CaptureScreen,
        replay: Arc<Replay>,
        tick: u32,
        lead_in: u32,
    ) -> Result<(), String> {
        self.context.advance(0.0);
        self.screens.push(screen.open(replay, tick, lead_in, &mut self.context)?);
        Ok(())
    }

    pub fn handle(&mut self, event: Event) {
        let shares = self.context.devices.share_out(&event, &self.context.records.settings);
        let is_taken = self.context.seat_spare_pad(&event) || self.dispatch_shares(&shares);
        for event in self.context.devices.interpret(event, &self.context.records.settings) {
            if !is_taken {
                self.dispatch(&event);
            }
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.fade -= seconds;
        self.context.advance(seconds);
        let shares = self.context.devices.advance_each(seconds, &self.context.records.settings);
        self.dispatch_shares(&shares);
        for event in self.context.devices.advance(seconds, &self.context.records.settings) {
            self.dispatch(&event);
        }
        let news = self.context.attend_to_link(seconds, !self.top().is_menu());
        self.navigate(news);
        let transition =
            self.screens.last_mut().map_or(Transition::Stay, |top| top.advance(seconds, &mut self.context));
        self.navigate(transition);
    }

    pub fn draw(&self, list: &mut DrawList) {
        let top = self.top();
        list.is_discreet |= self.is_online();
        top.draw(list, &self.context);
        if top.panel_width() == 0.0 {
            self.draw_over_screen(list);
        }
    }

    /// Draws the rest of a screen that has a part which goes over the effects.
    pub fn draw_overlay(&self, list: &mut DrawList) {
        if self.top().panel_width() > 0.0 {
            self.top().draw_panel(list, &self.context);
            self.draw_over_screen(list);
        }
    }

    /// The fade, notices and the cursor.
    fn draw_over_screen(&self, list: &mut DrawList) {
        let top = self.top();
        list.settle();
        list.layer(Layer::Hud);
        if self.fade > 0.0 {
            list.rect(Rect::CANVAS, palette::INK.faded(self.fade / FADE_SECONDS));
        }
        self.context.notices.draw_beside(list, top.notices_top(&self.context), top.panel_width());
        let opacity = top.cursor_opacity(&self.context);
        if let Some(owner) = top.cursor(&self.context).filter(|_| opacity > 0.0) {
            list.scope(owner);
            list.sprite("cursor", self.context.devices.pointer)
                .tint(crate::draw::Colour::PLAIN.faded(opacity));
        }
    }

    pub fn screen_name(&self) -> &'static str {
        self.top().name()
    }

    /// Whether something is moving in game time, so that every frame the display can show is worth drawing.
    pub fn is_in_motion(&self) -> bool {
        self.top().is_in_motion()
    }

    /// Which tune should be playing.
    pub fn music(&self) -> Option<Music> {
        self.screens.iter().rev().find_map(|screen| screen.music(&self.context)).flatten()
    }

    /// The game on screen and how far it is between ticks, during a run or a replay.
    pub fn moment(&self) -> Option<(&crate::run::State, f32)> {
        let live =
            self.context.session.as_ref().map(|session| (&session.run.state, session.presenter.blend()));
        self.top().moment().or(live)
    }

    /// Suspends any run, and waits until everything is on the disk. It fails if a recording couldn't be written.
    pub fn close(&mut self) -> Result<(), String> {
        self.screens.iter_mut().for_each(|screen| screen.close(&mut self.context));
        self.context.hang_up();
        self.context.suspend();
        self.context.records.keep_awards();
        self.context.records.finish_writing();
        self.context.advance(0.0);
        self.context.records.recorded.clone().map_err(|cause| format!("the recording is lost: {cause}"))
    }

    fn top(&self) -> &dyn Screen {
        self.screens.last().expect("the main menu is never removed").as_ref()
    }

    /// Returns whether the screen wants the event that they are shares of to mean nothing more.
    fn dispatch_shares(&mut self, shares: &[(Controller, Event)]) -> bool {
        shares.iter().any(|(controller, event)| {
            self.observe(*controller, event);
            self.screens.last_mut().is_some_and(|top| top.handle_share(*controller, event, &mut self.context))
        })
    }

    fn observe(&mut self, controller: Controller, event: &Event) {
        let session = self.context.session.as_mut();
        if let Some(person) = session.and_then(|session| session.seating.person(|own| own == controller)) {
            person.mapper.observe(event);
        }
    }

    /// The arrow that `event` stands for in a menu, to the person on the left of a keyboard.
    fn as_arrow(&self, event: &Event) -> Option<Event> {
        let Event::Press(press) = event else { return None };
        let is_free =
            self.top().is_menu() && !press.is_shortcut() && !self.top().wants_key(press, &self.context);
        let arrow = self.context.party.arrow(press.trigger).filter(|_| is_free)?;
        Some(Event::Press(Press { repeat: press.repeat, ..Press::of(arrow) }))
    }

    fn dispatch(&mut self, event: &Event) {
        let arrow = self.as_arrow(event);
        let event = arrow.as_ref().unwrap_or(event);
        self.observe(Controller::All, event);
        if let Event::Fullscreen(fullscreen) = *event {
            self.context.records.change_settings(|settings| settings.fullscreen = fullscreen);
        }
        let shortcut = event.fresh_press().and_then(|press| self.shortcut(press));
        let transition = shortcut.or_else(|| Some(self.screens.last_mut()?.handle(event, &mut self.context)));
        if let Some(transition) = transition.filter(|transition| !matches!(transition, Transition::Stay)) {
            self.context.devices.note_opener(event);
            self.navigate(transition);
        }
    }

    fn navigate(&mut self, transition: Transition) {
        let (keep, route) = match transition {
            Transition::Stay => return,
            Transition::Push(route) => (self.screens.len(), Some(route)),
            Transition::Back => (self.screens.len() - 1, None),
            Transition::Home(None) => {
                self.context.hang_up();
                (1, None)
            }
            Transition::Home(route) => (1, route),
        };
        let next = route.and_then(|route| screens::open(route, &mut self.context));
        let was_overlay = self.top().is_overlay();
        for mut leaving in self.screens.drain(keep.max(1)..) {
            leaving.close(&mut self.context);
        }
        self.screens.extend(next);
        if !(was_overlay && self.top().is_in_motion() || self.top().is_overlay()) {
            self.fade = FADE_SECONDS;
        }
        if let Some(session) = &mut self.context.session {
            session.seating.interrupt();
        }
        if let Some(top) = self.screens.last_mut() {
            top.enter(&mut self.context);
        }
    }
}
