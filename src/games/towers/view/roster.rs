//! The list of the round's mobs, which fills the inspector while no tower is selected, or stands over the desks.

use super::super::appearance::Label;
use super::super::components::{Armour, Boss, Mob};
use super::super::round::Phase;
use super::super::stage::MOST_MOBS;
use super::super::state::TowerLine;
use super::super::{mobs, sprites};
use super::widgets::{people, portrait};
use coinop::draw::Count;
use coinop::ecs::Kind;
use coinop::ecs::hecs::With;
use coinop::palette::*;
use coinop::sim::{Seat, Whole};
use coinop::{DrawList, Frame, Rect, Text, Vec2, vec2};

const HEADING_HEIGHT: f32 = 18.0;
const ROW_PITCH: f32 = 17.0;
/// A panel with no room for rows has this many kinds side by side, with only their counts.
const CELLS: usize = 4;

pub fn draw(game: &TowerLine, list: &mut DrawList, frame: &Frame) {
    let (kinds, panel) = (game.world.kinds(), game.layout(frame.seat).roster());
    let (corner, right) = (panel.min + 6.0, panel.max.x - 6.0);
    list.panel(panel, INK.mix(NIGHT, 0.4), DUSK);
    let heading = match game.round.phase {
        Phase::Break => "Next round",
        Phase::Attack => "Monsters left",
        Phase::Victory => "All clear",
    };
    let is_strip = room_in(panel) == 0;
    let mut rows = rows(game).peekable();
    let is_empty = rows.peek().is_none();
    if !is_strip || is_empty {
        list.text(heading, corner, Text::new(AMBER));
    }
    for (area, kind, count) in rows {
        let (at, label) = (area.min + vec2(3.0, 5.0), kinds.get::<Label>(kind));
        let is_pointed_at = people(game, frame).any(|frame| area.contains(frame.pointer));
        list.rect(area, DUSK.faded(if is_pointed_at { 1.0 } else { 0.55 }));
        portrait(kinds, kind, list, at + vec2(10.0, 3.0), (frame.time * 4.0) as u32 % 4);
        if is_strip {
            list.text(count.min(99), vec2(area.max.x - 1.0, at.y), Text::new(WHITE).right());
            continue;
        }
        list.text(count, at + Vec2::X * 36.0, Text::new(WHITE).right());
        let width = list.text(label.map_or("", |label| &label.title), at + Vec2::X * 40.0, Text::new(SILVER));
        match (kinds.get(kind), label.and_then(|label| label.badge.as_ref())) {
            _ if width > 40.0 && kinds.get::<Boss>(kind).is_some() => {}
            (Some(Armour(Whole(armour @ 1..))), _) => {
                list.add(sprites::SHIELD, at + vec2(84.5, 3.5));
                list.text(armour, at + Vec2::X * 90.0, Text::new(SILVER));
            }
            (_, Some(badge)) => _ = list.add(badge.handle(), at + vec2(92.0, 4.0)),
            _ => {}
        }
        let health = mobs::health_of(kinds, kind, game.round.toughness);
        list.text(Count(health), vec2(right, at.y), Text::new(BLUSH).right());
    }
    if !is_strip && !is_empty {
        list.text("Health", vec2(right, corner.y), Text::new(STEEL).right());
    }
}

/// How many rows fit under its heading.
fn room_in(panel: Rect) -> usize {
    ((panel.size().y - HEADING_HEIGHT) / ROW_PITCH) as usize
}

/// Each kind of mob that is still to come or, in an attack, on the road, and how many there are. The rarer kinds
/// are later in the stage's list, so it is the first that are left out when there is no room.
pub fn rows(game: &TowerLine) -> impl Iterator<Item = (Rect, Kind, usize)> {
    let mut counts = [0; MOST_MOBS];
    let mut walking = game.world.query::<With<&Kind, &Mob>>();
    let walking = walking.iter().copied().filter(|_| game.round.phase == Phase::Attack);
    for kind in walking.chain(game.round.arrivals.iter().map(|arrival| arrival.kind)) {
        counts.get_mut(game.stage.mob_number(kind) as usize).into_iter().for_each(|count| *count += 1);
    }
    let present = game.stage.mobs.iter().copied().zip(counts).filter(|&(_, count)| count > 0);
    let panel = game.layout(Seat::FIRST).roster();
    let (Vec2 { x, y }, width) = (panel.min, panel.size().x);
    let (most, first, step) = match room_in(panel) {
        0 => (CELLS, Rect::new(x + 2.0, y + 3.0, 36.0, 17.0), Vec2::X * 37.0),
        rows => (rows, Rect::new(x + 3.0, y + HEADING_HEIGHT, width - 6.0, 16.0), Vec2::Y * ROW_PITCH),
    };
    (0..most)
        .zip(present.clone().skip(present.count().saturating_sub(most)))
        .map(move |(place, (kind, count))| (first.moved(step * place as f32), kind, count))
}
