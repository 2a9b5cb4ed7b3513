//! The order that the player is about to give.

use super::super::components::Drag;
use super::super::cursor::box_between;
use super::super::sprites;
use super::scene::Scene;
use coinop::palette::*;
use coinop::sim::angle_of;
use coinop::{CANVAS, Colour, DrawList, Frame, Rect, Vec2, heading};
use std::f32::consts::FRAC_PI_2;

/// The box being drawn, or a line from each selected planet to where its ships would go.
pub fn draw(scene: &Scene, list: &mut DrawList, frame: &Frame) {
    let pointer = scene.pointer.clamp(Vec2::ZERO, CANVAS);
    let target = scene.hovered_planet();
    if let Some(Drag::Box(corner)) = scene.cursor.drag {
        let area = box_between(corner.clamp(Vec2::ZERO, CANVAS), pointer);
        list.rect(area, RED.faded(0.14));
        list.border(Rect { max: area.max.max(area.min + 2.0), ..area }, BLUSH);
        return;
    }
    let dragging = scene.cursor.drag.is_some();
    if !dragging && target.is_none() {
        return;
    }
    let colour = match target {
        _ if !dragging => SILVER.faded(0.35),
        Some(_) => WHITE,
        None => BLUSH.faded(0.8),
    };
    let mut arrow = |[from, to]: [Vec2; 2], margin: f32| {
        let (direction, length) = (to - from).normalize_and_length();
        if length > 4.0 + margin {
            let (from, to) = (from + direction * 4.0, to - direction * margin);
            if dragging {
                list.line(from, to, 4.0, RED.faded(0.4)).additive();
            }
            dashes(list, from, to, frame.time, colour);
            list.add(sprites::ARROW, to - direction * 2.0).angle(angle_of(direction)).tint(colour);
        }
    };
    for source in scene.sources() {
        match target {
            Some(target) => source.trip_to(target).legs().for_each(|leg| arrow(leg, 4.0)),
            None => arrow([source.at.move_towards(pointer, source.radius), pointer], 0.0),
        }
    }
    let is_on_selection = scene.hovered.is_some_and(|place| scene.cursor.selected.contains(place));
    if let Some(planet) = target.filter(|_| dragging && !is_on_selection) {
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
