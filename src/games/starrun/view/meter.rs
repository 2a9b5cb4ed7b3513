//! The campaign's strip along the bottom: the power meter, and the feat or the boss's health.

use super::super::campaign::director::{Act, Director};
use super::super::campaign::loadout::{Loadout, Power};
use super::super::campaign::terrain::FLOOR;
use super::super::components::{Ship, World};
use super::super::info::{FIRE, FIRE_STRONG, NUKE, POWER_UP};
use super::super::sprites;
use super::timing::pulse;
use coinop::palette::*;
use coinop::sim::Seat;
use coinop::{Action, CANVAS, DrawList, Frame, Rect, Text, Vec2, vec2};

const CELL: Vec2 = vec2(54.0, 14.0);
const SMALL_CELL: Vec2 = vec2(15.0, 14.0);
const SMALL_WIDTH: f32 = 208.0;
const TEXT_Y: f32 = FLOOR + 5.0;

pub fn draw(world: &World, director: &Director, list: &mut DrawList, frame: &Frame) {
    list.rect(Rect::new(0.0, FLOOR, CANVAS.x, CANVAS.y - FLOOR), INK);
    let is_for_two = world.count::<Ship>() > 1;
    for (&seat, ship, loadout) in &mut world.query::<(&Seat, &Ship, &Loadout)>() {
        if is_for_two {
            small_meter(ship, loadout, frame.is_here(seat), list, &frame.of(seat));
        } else {
            let at = meter(loadout, 2.0, CELL, list, frame);
            list.hints(at, hint(ship, loadout).map(|(action, words)| (frame.prompt(action), words)));
        }
    }
    let (stage, right) = (director.itinerary.stage(), CANVAS.x - f32::from(is_for_two) * SMALL_WIDTH);
    if let (Act::Boss, Some(fight)) = (director.act, &director.fight) {
        let width = if is_for_two { 110.0 } else { 140.0 };
        let bar = Rect::new(right - 6.0 - width, TEXT_Y, width, 6.0);
        fight.health.draw(list, stage.card.boss.as_deref().unwrap_or_default(), bar);
    } else if director.itinerary.has_medals() {
        let feat = stage.script.feat;
        feat.draw_from(list, feat.count.label(), director.feat_so_far(), vec2(right, TEXT_Y));
    }
}

/// One of two, at its seat's end of the strip. Its cells have no room for names, so what is lit is named beside it.
fn small_meter(ship: &Ship, loadout: &Loadout, is_here: bool, list: &mut DrawList, frame: &Frame) {
    let left = if frame.seat == Seat::FIRST { 0.0 } else { CANVAS.x - SMALL_WIDTH };
    list.emblem(frame.seat, vec2(left + 9.5, FLOOR + 8.5));
    let mut at = meter(loadout, left + 17.0, SMALL_CELL, list, frame);
    let lit = loadout.lit.map(|lit| if loadout.has_room_for(lit) { lit.name() } else { "Full" });
    let hint = hint(ship, loadout).filter(|_| is_here && ship.pod.is_none());
    let key = hint.map_or("", |(action, _)| frame.prompt(action));
    let words =
        hint.filter(|(action, _)| *action != POWER_UP && !key.is_empty()).map(|(_, words)| words).or(lit);
    if !key.is_empty() {
        at.x += list.key_cap(key, at) + 4.0;
    }
    if let Some(words) = words.filter(|words| at.x + list.text_width(words) < left + SMALL_WIDTH) {
        list.text(words, at + Vec2::Y * 3.0, Text::new(SILVER));
    }
}

/// Returns where a hint goes after it.
fn meter(loadout: &Loadout, left: f32, cell: Vec2, list: &mut DrawList, frame: &Frame) -> Vec2 {
    for (place, power) in Power::ALL.into_iter().enumerate() {
        let min = vec2(left + place as f32 * (cell.x + 1.0), FLOOR + 1.0);
        let (is_lit, has_room) = (loadout.lit == Some(power), loadout.has_room_for(power));
        let (fill, edge, ink) = match (is_lit, has_room) {
            (true, true) => (LEAF.mix(LIME, pulse(frame.time, 2.0)), WHITE, INK),
            (true, false) => (SLATE, WHITE, SILVER),
            (false, true) => (NIGHT, DUSK, SILVER),
            (false, false) => (NAVY, BLUE, SKY),
        };
        list.panel(Rect { min, max: min + cell }, fill, edge);
        list.add(sprites::POWERS[place], min + vec2(7.5, 6.5)).tint(if is_lit { ink } else { WHITE });
        if cell == CELL {
            let name = if is_lit && !has_room { "Full" } else { power.name() };
            list.text(name, min + vec2(15.0, 3.0), Text::new(ink));
        }
        // A pip for each level.
        let width = (cell.x - 4.0) / power.top_level() as f32;
        for level in 0..loadout.level(power) {
            let pip = Rect::new(min.x + 2.0 + level as f32 * width, min.y + cell.y - 2.0, width - 1.0, 2.0);
            list.rect(pip, if is_lit && has_room { BLUE } else { SKY });
        }
    }
    vec2(left + 4.0 + Power::ALL.len() as f32 * (cell.x + 1.0), FLOOR + 2.0)
}

/// One action that can be used just now.
fn hint(ship: &Ship, loadout: &Loadout) -> Option<(Action, &'static str)> {
    let hints = [
        (FIRE, "Fire", ship.shots_fired == 0),
        (POWER_UP, "Take", loadout.lit.is_some_and(|lit| loadout.has_room_for(lit))),
        (NUKE, "Nuke", ship.nukes > 0),
        (FIRE_STRONG, "Strong", ship.strong_bullets > 0),
    ];
    hints.into_iter().find(|(.., applies)| *applies).map(|(action, words, _)| (action, words))
}
