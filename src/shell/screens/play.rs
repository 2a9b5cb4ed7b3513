//! The game itself.

use super::prelude::*;
use crate::game::Pointer;
use crate::shell::devices::Devices;
use crate::shell::input_mapper::InputMapper;
use crate::shell::session::Session;
use crate::sim::{Action, Seat};

const GET_READY_SECONDS: f32 = 1.0;

pub struct Play {
    /// Seconds before the game moves.
    get_ready: f32,
    on_pad: Option<bool>,
}

impl Play {
    pub fn new(get_ready: bool) -> Self {
        Self { get_ready: if get_ready { GET_READY_SECONDS } else { 0.0 }, on_pad: None }
    }

    fn pause(&mut self) -> Transition {
        self.get_ready = GET_READY_SECONDS;
        Transition::Push(Route::Pause)
    }

    fn press(&mut self, press: &Press, session: &mut Session, devices: &Devices) -> Transition {
        let is_ready = self.get_ready <= 0.0;
        let pauses = press.is_any(&[Trigger::Escape, Trigger::PadStart])
            || (press.letter == Some('p') && !session.input_mapper.is_bound(press.trigger));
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
        session.play(seconds, devices.pointer, records);
        sounds.extend(session.presenter.effects.sounds.drain(..).map(|sound| (info.id, sound)));
        if session.run.is_over() { Transition::Home(Some(Route::Results)) } else { Transition::Stay }
    }

    fn enter(&mut self, context: &mut Context) {
        self.on_pad = None;
        if let Some(session) = &mut context.session {
            // Options may have changed the bindings.
            session.input_mapper = InputMapper::new(session.game().info, &context.records.settings.bindings);
        }
    }

    fn draw(&self, list: &mut DrawList, context: &Context) {
        let Some(session) = &context.session else { return };
        session.draw(list, &context.records, Some(context.devices.pointer), self.get_ready > 0.0);
        if self.get_ready > 0.0 {
            chrome::dim(list, 0.0);
            list.banner(Rect::new(0.0, 150.0, CANVAS.x, 48.0), "Get ready", "", 0.5);
            list.bar(Rect::new(270.0, 184.0, 100.0, 3.0), self.get_ready / GET_READY_SECONDS, YELLOW);
        }
    }

    fn wants_key(&self, press: &Press, context: &Context) -> bool {
        context.session.as_ref().is_some_and(|session| session.input_mapper.is_bound(press.trigger))
    }

    fn cursor(&self, context: &Context) -> Option<&'static str> {
        let info = context.session.as_ref()?.game().info;
        let has_been_used = context.devices.pointer != CANVAS / 2.0 && !context.devices.on_pad;
        (info.pointer == Pointer::Steered || (info.pointer == Pointer::Mouse && has_been_used))
            .then_some(info.id)
    }

    fn music(&self, context: &Context) -> Option<Option<&'static str>> {
        Some(context.session.as_ref().map(|session| session.game().info.id))
    }

    fn is_in_motion(&self) -> bool {
        true
    }
}
