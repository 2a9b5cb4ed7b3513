//! The order that a player is about to give.

use super::super::art::livery;
use super::super::components::Drag;
use super::super::cursor::box_between;
use super::super::side::Side;
use super::super::sprites;
use super::hand::{Hand, SMALL};
use super::scene::Scene;
use coinop::palette::*;
use coinop::sim::angle_of;
use coinop::{CANVAS, Colour, DrawList, Frame, Rect, Vec2, heading};
use std::f32::consts::FRAC_PI_2;

/// The box being drawn, or a line from each selected planet to where its ships would go.
pub fn draw(scene: &Scene, hand: &Hand, list: &mut DrawList, frame: &Frame) {
    let pointer = hand.pointer.clamp(Vec2::ZERO, CANVAS);
    let target = hand.hovered_planet();
    // A seat has the colours of the side of its number, whichever it commands.
    let colours = livery(Some(Side(hand.seat.index() as u8)));
    if let Some(Drag::Box(corner)) = hand.cursor.drag {
        let area = box_between(corner.clamp(Vec2::ZERO, CANVAS), pointer);
        list.rect(area, hand.shade(colours.main.faded(0.14)));
        list.border(Rect { max: area.max.max(area.min + 2.0), ..area }, hand.shade(colours.light));
        if scene.is_several() {
            hand.mark(list, corner.clamp(Vec2::ZERO, CANVAS), SMALL);
        }
        return;
    }
    let dragging = hand.cursor.drag.is_some();
    if !dragging && (target.is_none() || !hand.is_here) {
        return;
    }
    let colour = hand.shade(match target {
        _ if !dragging => SILVER.faded(0.35),
        Some(_) => WHITE,
        None => colours.light.faded(0.8),
    });
    let mut arrow = |[from, to]: [Vec2; 2], margin: f32| {
        let (direction, length) = (to - from).normalize_and_length();
        if length > 4.0 + margin {
            let (from, to) = (from + direction * 4.0, to - direction * margin);
            if dragging {
                list.line(from, to, 4.0, hand.shade(colours.main.faded(0.4))).additive();
            }
            dashes(list, from, to, frame.time, colour);
            list.add(sprites::ARROW, to - direction * 2.0).angle(angle_of(direction)).tint(colour);
            if dragging && scene.is_several() && length > 30.0 {
                hand.mark(list, from.midpoint(to), SMALL);
            }
        }
    };
    for source in hand.sources() {
        match target {
            Some(target) => source.trip_to(target).legs().for_each(|leg| arrow(leg, 4.0)),
            None => arrow([source.at.move_towards(pointer, source.radius), pointer], 0.0),
        }
    }
    let is_on_selection = hand.hovered.is_some_and(|place| hand.cursor.selected.contains(place));
    if let Some(planet) = target.filter(|_| dragging && hand.is_here && !is_on_selection) {
        for quarter in 0..4 {
            let angle = quarter as f32 * FRAC_PI_2 + frame.time * 2.0;
            list.add(sprites::SIGHT, planet.at + heading(angle) * (planet.radius + 7.0)).angle(angle);
        }
    }
}

/// A dashed line that marches towards `to`.
fn dashes(list: &mut DrawList, from: Vec2, to: Vec2, time: f32, colour: Colour) {
    const PERIOD: f32 = 10.0;
    let (direction, length) = ((to - from).normalize_or_zero(), from.distance(to));
    let mut start = (time * 36.0) % PERIOD - PERIOD;
    while start < length {
        let [tail, head] = [start, start + 6.0].map(|along| from + direction * along.clamp(0.0, length));
        list.line(tail, head, 1.25, colour);
        start += PERIOD;
    }
}
