//! Nuke boxes, in flight and stacked at the depot.

use super::super::components::{NukeBox, Ship, World};
use super::super::salvage::{BOX_SIZE, DEPOT, MOST_NUKES};
use super::super::sprites;
use super::timing::pulse;
use coinop::ecs::Id;
use coinop::palette::*;
use coinop::sim::{Body, Seat};
use coinop::{DrawList, Frame, Rect, Sprite, Text, Vec2, vec2};

pub fn draw(world: &World, list: &mut DrawList, frame: &Frame) {
    let has_room = world
        .query::<(&Seat, &Ship)>()
        .iter()
        .any(|(&seat, ship)| frame.is_here(seat) && ship.nukes < MOST_NUKES);
    let mut stacked = 0;
    for (id, body, _) in &mut world.query::<(&Id, &Body, &NukeBox)>() {
        if body.at.distance(DEPOT) < 2.0 {
            stacked += 1;
        } else {
            let time = frame.time + id.0 as f32 * 0.37;
            nuke_box(
                has_room,
                list,
                frame,
                body.shown(frame.blend) + Vec2::Y * (4.0 * pulse(time, 0.6) - 2.0),
            );
        }
    }
    if stacked > 1 {
        list.add(sprites::NUKE_BOX, DEPOT + vec2(3.0, -3.0)).tint(SLATE);
        list.text(format_args!("×{stacked}"), DEPOT + vec2(17.0, -2.0), Text::new(LIME).outline());
    }
    if stacked > 0 {
        nuke_box(has_room, list, frame, DEPOT);
    }
}

/// It beckons while a ship at this screen has room for it, and is dim otherwise.
fn nuke_box(has_room: bool, list: &mut DrawList, frame: &Frame, at: Vec2) {
    if !has_room {
        list.add(sprites::NUKE_BOX, at).tint(STEEL);
        return;
    }
    let is_over = |seat| frame.is_here(seat) && Rect::around(at, BOX_SIZE).contains(frame.of(seat).pointer);
    let (spread, hovered) = (frame.time.fract(), Seat::first(Seat::MOST).any(is_over));
    list.glow(at, 30.0, GREEN.faded(0.8));
    list.add(Sprite::SHOCKWAVE, at)
        .scale(0.25 + 0.25 * spread)
        .tint(LEAF.faded(0.6 - 0.6 * spread))
        .additive();
    list.add(sprites::NUKE_BOX.frame((frame.time * 4.0) as u32), at).flash(if hovered { 0.35 } else { 0.0 });
}
