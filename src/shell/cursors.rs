//! The cursors of a game with a pointer.

use crate::draw::palette::WHITE;
use crate::draw::{Colour, DrawList, Sprite};
use crate::game::{Frame, Pointer};
use crate::run::State;
use crate::sim::{CANVAS, Seat, Vec2, vec2};

/// White, so that it takes a seat's colour. A game with a `cursor` of its own has one of these too.
const SEAT_CURSOR: Sprite = Sprite::named("seat-cursor");
/// An emblem in ink on a plate, unlike any that a game puts on its things.
const TAG: Sprite = Sprite::built_in("seat-tag");
/// Each seat's tag, and the tail of its arrow, has its own, so that none hides another when cursors meet.
const CORNERS: [Vec2; 4] = [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, -1.0)];
/// From the hot spot to the tag's middle.
const TAG_OFFSET: f32 = 14.0;
/// Half of a tag.
const TAG_REACH: f32 = 6.5;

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
    let colour = Colour::of_seat(seat).mix(WHITE, 0.35).faded(opacity);
    let corner = CORNERS[seat.index()];
    list.add(SEAT_CURSOR, at).flip_x(corner.x < 0.0).flip_y(corner.y < 0.0).tint(colour);
    let beside = (at + corner * TAG_OFFSET).clamp(Vec2::splat(TAG_REACH), CANVAS - TAG_REACH);
    list.add(TAG.frame(seat.index() as u32), beside).tint(colour);
}
