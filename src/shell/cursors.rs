//! The cursors of a game with a pointer.

use crate::draw::palette::WHITE;
use crate::draw::{Colour, DrawList};
use crate::game::{Frame, Pointer};
use crate::run::State;
use crate::sim::{CANVAS, Seat, Vec2, vec2};

/// A little white helps a cursor's own colours take the seat's. More would lose its outline.
const WASH: f32 = 0.1;
/// Each seat's emblem has its own, so that none hides another when cursors meet.
const CORNERS: [Vec2; 4] = [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(1.0, 1.0)];
/// Half of an emblem, and a little room.
const EMBLEM_REACH: f32 = 6.0;

/// Draws every seat's. Call it after the game and its effects, whose shake moves only what the list already holds.
pub fn draw_all(list: &mut DrawList, state: &State, frame: &Frame) {
    let is_steered = state.cartridge().info.pointer == Pointer::Steered;
    // The frame's own seat goes last, and so on top.
    let others = Seat::first(state.players()).filter(|seat| *seat != frame.seat);
    for seat in others.chain([frame.seat]) {
        let at = frame.of(seat).pointer;
        // Where only the mouse moves one, those of the seats without it never leave the middle.
        if is_steered || state.players() == 1 || at != CANVAS / 2.0 {
            draw(list, state, seat, at, 1.0);
        }
    }
}

/// Among several, it has the seat's colour, and its emblem beside it.
pub fn draw(list: &mut DrawList, state: &State, seat: Seat, at: Vec2, opacity: f32) {
    list.camera(None);
    list.layer(state.cartridge().info.cursor_layer);
    if state.players() == 1 {
        list.sprite("cursor", at).tint(Colour::PLAIN.faded(opacity));
        return;
    }
    // Paler than the seat's own things, which it is often over.
    let colour = Colour::of_seat(seat).mix(WHITE, 0.3).faded(opacity);
    list.sprite("cursor", at).flash(WASH).tint(colour);
    let reach = list.size_of("cursor").x * 0.3 + EMBLEM_REACH;
    let beside = (at + CORNERS[seat.index()] * reach).clamp(Vec2::splat(EMBLEM_REACH), CANVAS - EMBLEM_REACH);
    list.emblem(seat, beside).tint(colour);
}
