//! What a screen is.

use super::context::Context;
use super::controller::Controller;
use super::event::{Event, Press};
use super::notices::Notices;
use super::route::Transition;
use crate::draw::{Atlas, DrawList, Music};
use crate::game::Cartridge;
use crate::run::State;

pub trait Screen {
    /// Its name in the trace.
    fn name(&self) -> &'static str;

    fn handle(&mut self, event: &Event, context: &mut Context) -> Transition;

    /// Sees one controller's share of an event, just before [`Self::handle`] sees the whole.
    /// If it returns true, the event goes no further.
    fn handle_share(&mut self, _from: Controller, _event: &Event, _context: &mut Context) -> bool {
        false
    }

    fn draw(&self, list: &mut DrawList, context: &Context);

    /// How much of the canvas's right is a part that no effect may touch, which [`Self::draw_panel`] draws.
    fn panel_width(&self) -> f32 {
        0.0
    }

    fn draw_panel(&self, _list: &mut DrawList, _context: &Context) {}

    fn advance(&mut self, _seconds: f32, _context: &mut Context) -> Transition {
        Transition::Stay
    }

    /// It has just become the top screen.
    fn enter(&mut self, _context: &mut Context) {}

    /// It is being removed, or the program is closing.
    fn close(&mut self, _context: &mut Context) {}

    /// The game whose save Ctrl+P loads.
    fn game(&self, context: &Context) -> Option<Cartridge> {
        context.session.as_ref().map(|session| session.game())
    }

    /// Whether it needs a letter that would otherwise mute.
    fn wants_key(&self, _press: &Press, _context: &Context) -> bool {
        false
    }

    /// Whose `cursor` sprite to draw over everything, if any.
    fn cursor(&self, context: &Context) -> Option<&'static str> {
        context.devices.on_mouse.then_some(Atlas::SHARED)
    }

    fn cursor_opacity(&self, _: &Context) -> f32 {
        1.0
    }

    fn notices_top(&self, _: &Context) -> f32 {
        Notices::USUAL_TOP
    }

    /// Which tune to play, or silence. `None` leaves it to the screen below.
    fn music(&self, _context: &Context) -> Option<Option<Music>> {
        None
    }

    /// It lies over what was on screen before, so there is no fade.
    fn is_overlay(&self) -> bool {
        false
    }

    /// Whether directions move its focus, rather than something in a game.
    fn is_menu(&self) -> bool {
        true
    }

    fn is_in_motion(&self) -> bool {
        false
    }

    /// The game that it shows, if that isn't the session's, and its blend.
    fn moment(&self) -> Option<(&State, f32)> {
        None
    }
}
