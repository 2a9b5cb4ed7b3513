//! The game itself.

use super::prelude::*;
use crate::game::{Info, Pointer};
use crate::run::History;
use crate::shell::devices::Devices;
use crate::shell::input_mapper::InputMapper;
use crate::shell::presenter::Presenter;
use crate::shell::session::Session;
use crate::sim::{Action, Seat, seconds};

const GET_READY_SECONDS: f32 = 1.0;
const CURSOR_SECONDS: f32 = 2.0;
/// Seconds undone in a second.
const REWIND_SPEED: f32 = 2.5;
/// Even a tap on the end screen rewinds for this long, or the run would only end again.
const LEAST_REWIND_SECONDS: f32 = 0.8;

pub struct Play {
    /// Seconds before the game moves.
    get_ready: f32,
    on_pad: Option<bool>,
    /// While it runs backwards: how much longer it will, whether or not the key is held.
    rewinding: Option<f32>,
}

impl Play {
    pub fn new(get_ready: bool) -> Self {
        Self { get_ready: if get_ready { GET_READY_SECONDS } else { 0.0 }, on_pad: None, rewinding: None }
    }

    pub fn rewinding() -> Self {
        Self { rewinding: Some(LEAST_REWIND_SECONDS), ..Self::new(true) }
    }

    /// Returns whether the run is being wound back, or is held as far back as it goes.
    fn rewind(&mut self, seconds: f32, context: &mut Context) -> bool {
        let Some(session) = &mut context.session else { return false };
        let is_held = context.devices.held().any(|trigger| session.input_mapper.rewinds(trigger));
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

    fn draw_rewind(list: &mut DrawList, session: &Session, clock: f32) {
        chrome::dim(list, 0.0);
        list.rect(Rect::CANVAS, BLUE.faded(0.22));
        for band in [0.0, 0.37, 0.71] {
            let top = (1.0 - (clock * 0.7 + band).fract()) * CANVAS.y;
            list.rect(Rect::new(0.0, top, CANVAS.x, 2.0), ICE.faded(0.14));
        }
        let left = session.rewind_left();
        chrome::panel(list, Rect::new(245.0, 40.0, 150.0, 42.0));
        list.text("← Rewind", vec2(CANVAS.x / 2.0, 45.0), Text::new(ICE).scale(2.0).centred());
        list.bar(Rect::new(255.0, 63.0, 130.0, 3.0), left as f32 / History::REACH as f32, SKY);
        let words = format_args!("{:.1} s left · now practice", seconds(left));
        list.text(words, vec2(CANVAS.x / 2.0, 70.0), Text::new(SILVER).centred());
    }

    fn draw_get_ready(&self, list: &mut DrawList, info: &Info) {
        let bar = if info.pauses_in_view {
            chrome::strip(list, "Get ready", YELLOW);
            Rect::new(62.0, 348.0, CANVAS.x - 69.0, 3.0)
        } else {
            chrome::dim(list, 0.0);
            list.banner(Rect::new(0.0, 150.0, CANVAS.x, 48.0), "Get ready", "", 0.5);
            Rect::new(270.0, 184.0, 100.0, 3.0)
        };
        list.bar(bar, self.get_ready / GET_READY_SECONDS, YELLOW);
    }

    /// The game, if it has a cursor to show just now.
    fn cursor_owner(context: &Context) -> Option<&'static Info> {
        let info = context.session.as_ref()?.game().info;
        let has_been_used = context.devices.pointer != CANVAS / 2.0 && !context.devices.on_pad;
        (info.pointer == Pointer::Steered || (info.pointer == Pointer::Mouse && has_been_used))
            .then_some(info)
    }

    fn pause(&mut self) -> Transition {
        self.get_ready = GET_READY_SECONDS;
        Transition::Push(Route::Pause)
    }

    fn press(&mut self, press: &Press, session: &mut Session, devices: &Devices) -> Transition {
        let is_ready = self.get_ready <= 0.0;
        let pauses = press.is_any(&[Trigger::Escape, Trigger::PadStart])
            || (press.letter == Some('p')
                && !session.input_mapper.is_bound(press.trigger)
                && !session.input_mapper.rewinds(press.trigger));
        let cancels = press.trigger == Trigger::Escape && session.run.state.game().can_cancel(Seat::FIRST);
        let is_on_readout = session.game().info.readouts.iter().any(|area| area.contains(devices.pointer));
        let is_stray_click =
            session.input_mapper.clicks(press.trigger) && (is_on_readout || devices.is_echo(press.trigger));
        if cancels && is_ready {
            session.input_mapper.tap(Action::CANCEL, devices.pointer);
        } else if pauses {
            return self.pause();
        } else if is_ready && !press.is_shortcut() && !is_stray_click {
            session.input_mapper.press(press, devices.pointer);
        }
        Transition::Stay
    }
}

impl Screen for Play {
    fn name(&self) -> &'static str {
        "play"
    }

    fn handle(&mut self, event: &Event, context: &mut Context) -> Transition {
        let pointer = context.devices.pointer;
        let Some(session) = &mut context.session else {
            return Transition::Home(None);
        };
        match event {
            Event::Press(press) if !press.repeat => return self.press(press, session, &context.devices),
            Event::Release(trigger) => session.input_mapper.release(*trigger, pointer),
            Event::Focus(false) | Event::PadUnplugged | Event::Stalled => return self.pause(),
            _ => {}
        }
        Transition::Stay
    }

    fn advance(&mut self, seconds: f32, context: &mut Context) -> Transition {
        let Some(info) = context.session.as_ref().map(|session| session.game().info) else {
            return Transition::Home(None);
        };
        if self.rewind(seconds, context) {
            return Transition::Stay;
        }
        let device_changed = self.on_pad.replace(context.devices.on_pad) != Some(context.devices.on_pad);
        let prompts = device_changed.then(|| context.prompts(info));
        let Context { session: Some(session), devices, records, sounds, .. } = context else {
            return Transition::Stay;
        };
        if let Some(prompts) = prompts {
            session.prompts = prompts;
        }
        if info.pointer == Pointer::Steered {
            devices.steer_pointer(seconds, &records.settings);
        }
        if self.get_ready > 0.0 {
            self.get_ready -= seconds;
            return Transition::Stay;
        }
        devices.held().for_each(|trigger| session.input_mapper.hold(trigger, devices.pointer));
        session.play(seconds, devices, records);
        sounds.extend(session.presenter.effects.sounds.drain(..).map(|sound| (info.id, sound)));
        if session.run.is_over() { Transition::Home(Some(Route::Results)) } else { Transition::Stay }
    }

    fn enter(&mut self, context: &mut Context) {
        self.on_pad = None;
        if let Some(session) = &mut context.session {
            // Options may have changed the bindings.
            session.input_mapper = InputMapper::new(
                session.game().info,
                session.run.header.setup.mode,
                &context.records.settings.bindings,
            );
        }
    }

    fn draw(&self, list: &mut DrawList, context: &Context) {
        let Some(session) = &context.session else { return };
        session.draw(list, &context.records, Some(context.devices.pointer), self.get_ready > 0.0);
        if Self::cursor_owner(context).is_some_and(|info| info.cursor_layer != Layer::Hud) {
            Presenter::draw_cursor(list, &session.run.state, context.devices.pointer)
                .tint(Colour::PLAIN.faded(self.cursor_opacity(context)));
        }
        if self.rewinding.is_some() {
            Self::draw_rewind(list, session, context.clock);
        } else if self.get_ready > 0.0 {
            self.draw_get_ready(list, session.game().info);
        }
    }

    fn wants_key(&self, press: &Press, context: &Context) -> bool {
        let mapper = context.session.as_ref().map(|session| &session.input_mapper);
        mapper.is_some_and(|mapper| mapper.is_bound(press.trigger) || mapper.rewinds(press.trigger))
    }

    fn cursor(&self, context: &Context) -> Option<&'static str> {
        Self::cursor_owner(context).filter(|info| info.cursor_layer == Layer::Hud).map(|info| info.id)
    }

    /// Where the mouse is a sideline, an idle one shouldn't be taken for a part of the scene.
    fn cursor_opacity(&self, context: &Context) -> f32 {
        let fades =
            context.session.as_ref().is_some_and(|session| session.game().info.pointer == Pointer::Mouse);
        if fades { ((CURSOR_SECONDS - context.devices.since_mouse) * 2.0).clamp(0.0, 1.0) } else { 1.0 }
    }

    fn notices_top(&self, context: &Context) -> f32 {
        context.notices_top_in_play()
    }

    fn music(&self, context: &Context) -> Option<Option<Music>> {
        Some(context.session.as_ref().filter(|_| self.rewinding.is_none()).map(Session::music))
    }

    fn is_in_motion(&self) -> bool {
        true
    }
}
