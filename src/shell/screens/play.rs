//! The game itself.

use super::prelude::*;
use super::{pause_button, standstill};
use crate::draw::Atlas;
use crate::game::{Info, Pointer};
use crate::net::Hold;
use crate::shell::controller::Controller;
use crate::shell::cursors;
use crate::shell::session::Session;
use crate::sim::{Action, Tick, ticks};

const GET_READY_SECONDS: f32 = 1.0;
const CURSOR_SECONDS: f32 = 2.0;
/// How long the pause button is lit.
const OPENING_TICKS: Tick = ticks(2.5);
/// Seconds undone in a second.
const REWIND_SPEED: f32 = 2.5;
/// Even a tap on the end screen rewinds for this long, or the run would only end again.
const LEAST_REWIND_SECONDS: f32 = 0.8;

pub struct Play {
    /// Seconds before the game moves.
    get_ready: f32,
    /// While it runs backwards: how much longer it will, whether or not the key is held.
    rewinding: Option<f32>,
}

impl Play {
    pub fn new(get_ready: bool) -> Self {
        Self { get_ready: if get_ready { GET_READY_SECONDS } else { 0.0 }, rewinding: None }
    }

    pub fn rewinding() -> Self {
        Self { rewinding: Some(LEAST_REWIND_SECONDS), ..Self::new(true) }
    }

    /// Returns whether the run is being wound back, or is held as far back as it goes.
    fn rewind(&mut self, seconds: f32, context: &mut Context) -> bool {
        let Some(session) = &mut context.session else { return false };
        let is_held = context.devices.held().any(|trigger| session.rewinds(trigger));
        let (owed, has_past) = (self.rewinding.map(|owed| owed - seconds), session.rewind_left() > 0);
        let goes_on = owed.map_or(is_held && has_past, |owed| is_held || owed > 0.0);
        self.rewinding = goes_on.then(|| owed.unwrap_or(0.0));
        if goes_on && has_past {
            self.get_ready = GET_READY_SECONDS;
            session.rewind(seconds * REWIND_SPEED * session.run.state.game().speed() as f32);
            if ((context.clock - seconds) * 8.0).floor() != (context.clock * 8.0).floor() {
                context.play_sound("rewind");
            }
        }
        goes_on
    }

    /// Whether the mouse has a cursor to show just now, in a game where nothing else moves one.
    fn mouse_is_in_play(context: &Context, controller: Controller) -> bool {
        let own = context.devices.of(controller).filter(|_| controller.has_mouse());
        own.is_some_and(|own| own.pointer != CANVAS / 2.0 && !own.on_pad)
    }

    /// The game, if its one cursor goes over everything, notices too.
    fn cursor_owner(context: &Context) -> Option<&'static Info> {
        let info = context.session.as_ref().filter(|session| session.run.state.players() == 1)?.game().info;
        let is_shown = info.pointer == Pointer::Steered
            || (info.pointer == Pointer::Mouse && Self::mouse_is_in_play(context, Controller::All));
        (is_shown && info.cursor_layer == Layer::Hud).then_some(info)
    }

    fn draw_cursors(&self, list: &mut DrawList, session: &Session, context: &Context) {
        let (state, frame) = (&session.run.state, session.frame(Some(&context.devices)));
        let mouse =
            session.seating.people().iter().find(|one| Self::mouse_is_in_play(context, one.controller));
        match (session.game().info.pointer, mouse) {
            _ if Self::cursor_owner(context).is_some() => {}
            (Pointer::Steered, _) => cursors::draw_all(list, state, &frame),
            (Pointer::Mouse, Some(person)) => {
                let at = frame.of(person.seat).pointer;
                cursors::draw(list, state, person.seat, at, self.cursor_opacity(context));
            }
            _ => {}
        }
    }

    fn pause(&mut self) -> Transition {
        self.get_ready = GET_READY_SECONDS;
        Transition::Push(Route::Pause)
    }

    /// Gives Esc to whoever has the keyboard, if they have something to cancel.
    fn cancel(&self, context: &mut Context) -> Option<()> {
        let session = context.session.as_mut().filter(|_| self.get_ready <= 0.0)?;
        let person = session.seating.person(Controller::has_keyboard)?;
        let pointer = context.devices.of(person.controller)?.pointer;
        session.run.state.game().can_cancel(person.seat).then(|| person.mapper.tap(Action::CANCEL, pointer))
    }

    fn pauses(event: &Event, session: &Session) -> bool {
        match event {
            Event::Press(press) if !press.repeat => {
                let is_taken = session.seating.is_bound(press.trigger) || session.rewinds(press.trigger);
                press.is_any(&[Trigger::Escape, Trigger::PadStart])
                    || (press.letter == Some('p') && !is_taken)
            }
            // Where people have pads of their own, only theirs are missed.
            Event::PadUnplugged => {
                session.seating.people().iter().any(|one| one.controller == Controller::All)
            }
            // A glance at another window shouldn't stop everybody else's game.
            other => matches!(other, Event::Focus(false) | Event::Stalled) && !session.is_online(),
        }
    }
}

impl Screen for Play {
    fn name(&self) -> &'static str {
        "play"
    }

    fn handle(&mut self, event: &Event, context: &mut Context) -> Transition {
        let Some(pauses) = context.session.as_ref().map(|session| Self::pauses(event, session)) else {
            return Transition::Home(None);
        };
        let is_escape = event.fresh_press().is_some_and(|press| press.trigger == Trigger::Escape);
        if *event == Event::Focus(false) {
            // Another window gets the releases.
            context.session.iter_mut().for_each(|session| session.seating.interrupt());
        }
        if pauses && *event == Event::PadUnplugged {
            context.notices.say("Your gamepad is unplugged");
        }
        if !pauses && !pause_button::is_clicked(event, context) {
            self.handle_share(Controller::All, event, context);
        } else if !is_escape || self.cancel(context).is_none() {
            return self.pause();
        }
        Transition::Stay
    }

    fn handle_share(&mut self, from: Controller, event: &Event, context: &mut Context) -> bool {
        let Some((session, own)) = context.session.as_mut().zip(context.devices.of(from)) else {
            return false;
        };
        let is_on_readout = session.game().info.readouts.iter().any(|area| area.contains(own.pointer));
        let Some(person) = session.seating.person(|controller| controller == from) else { return false };
        match event {
            Event::Press(press) if !press.repeat && !press.is_shortcut() && self.get_ready <= 0.0 => {
                let is_stray =
                    person.mapper.clicks(press.trigger) && (is_on_readout || own.is_echo(press.trigger));
                if !is_stray {
                    person.mapper.press(press, own.pointer);
                }
            }
            Event::Release(trigger) => person.mapper.release(*trigger, own.pointer),
            _ => {}
        }
        false
    }

    fn advance(&mut self, seconds: f32, context: &mut Context) -> Transition {
        if self.rewind(seconds, context) {
            return Transition::Stay;
        }
        let is_held = context.hold().is_some();
        let Context { session: Some(session), devices, records, .. } = context else {
            return Transition::Home(None);
        };
        if session.seating.unplugged(devices).is_some() {
            return self.pause();
        }
        session.seating.follow(seconds, devices, &records.settings);
        if session.is_online() {
            // The link plays it, and says when it may move.
            self.get_ready = if is_held { GET_READY_SECONDS } else { 0.0 };
            return Transition::Stay;
        }
        if self.get_ready > 0.0 {
            self.get_ready -= seconds;
            return Transition::Stay;
        }
        session.play(seconds, devices, records);
        let is_over = session.run.is_over();
        context.pass_on_effects();
        if is_over { Transition::Home(Some(Route::Results)) } else { Transition::Stay }
    }

    fn enter(&mut self, context: &mut Context) {
        context.session.iter_mut().for_each(|session| session.seating.rebind(&context.records.settings));
    }

    fn draw(&self, list: &mut DrawList, context: &Context) {
        let Some(session) = &context.session else { return };
        session.draw(list, &context.records, Some(&context.devices), self.get_ready > 0.0);
        self.draw_cursors(list, session, context);
        if Self::mouse_is_in_play(context, Controller::All) && self.cursor_opacity(context) > 0.0 {
            pause_button::draw(
                list,
                context,
                context.devices.on_mouse && session.run.state.tick() < OPENING_TICKS,
            );
        }
        if self.rewinding.is_some() {
            standstill::draw_rewind(list, session, context.clock);
        } else if self.get_ready > 0.0 {
            let own = Hold::GetReady(self.get_ready / GET_READY_SECONDS);
            standstill::draw_hold(list, session.game().info, context.hold().unwrap_or(own));
        }
    }

    fn wants_key(&self, press: &Press, context: &Context) -> bool {
        let wants =
            |session: &Session| session.seating.is_bound(press.trigger) || session.rewinds(press.trigger);
        context.session.as_ref().is_some_and(wants)
    }

    fn cursor(&self, context: &Context) -> Option<&'static str> {
        // In a game with no pointer, it is there to find the pause button with.
        let has_none = context.session.as_ref()?.game().info.pointer == Pointer::None;
        let plain = (has_none && context.devices.on_mouse).then_some(Atlas::SHARED);
        Self::cursor_owner(context).map(|info| info.id).or(plain)
    }

    /// Where the mouse is a sideline, an idle one shouldn't be taken for a part of the scene.
    fn cursor_opacity(&self, context: &Context) -> f32 {
        let fades =
            context.session.as_ref().is_some_and(|session| session.game().info.pointer != Pointer::Steered);
        if fades { ((CURSOR_SECONDS - context.devices.since_mouse) * 2.0).clamp(0.0, 1.0) } else { 1.0 }
    }

    fn notices_top(&self, context: &Context) -> f32 {
        context.notices_top_in_play()
    }

    fn music(&self, context: &Context) -> Option<Option<Music>> {
        Some(context.session.as_ref().filter(|_| self.rewinding.is_none()).map(Session::music))
    }

    fn is_menu(&self) -> bool {
        false
    }

    fn is_in_motion(&self) -> bool {
        true
    }
}
