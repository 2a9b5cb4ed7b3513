//! The list of the round's mobs, which fills the inspector while no tower is selected.

use super::super::appearance::Label;
use super::super::components::{Armour, Boss, Mob};
use super::super::menu::INSPECTOR;
use super::super::round::Phase;
use super::super::stage::MOST_MOBS;
use super::super::state::TowerLine;
use super::super::{mobs, sprites};
use super::widgets::portrait;
use coinop::draw::Count;
use coinop::ecs::Kind;
use coinop::ecs::hecs::With;
use coinop::palette::*;
use coinop::sim::Whole;
use coinop::{DrawList, Frame, Rect, Text, Vec2, vec2};

pub const HEADING: Vec2 = vec2(INSPECTOR.min.x + 6.0, INSPECTOR.min.y + 6.0);
pub const RIGHT: f32 = INSPECTOR.max.x - 6.0;
/// As many as fit in the panel.
const MOST_ROWS: usize = 5;

pub fn draw(game: &TowerLine, list: &mut DrawList, frame: &Frame) {
    let heading = match game.round.phase {
        Phase::Break => "Next round",
        Phase::Attack => "Mobs left",
        Phase::Victory => "All clear",
    };
    list.text(heading, HEADING, Text::new(AMBER));
    let (kinds, mut is_empty) = (game.world.kinds(), true);
    for (area, kind, count) in rows(game) {
        let (at, label) = (area.min + vec2(3.0, 5.0), kinds.get::<Label>(kind));
        list.rect(area, DUSK.faded(if area.contains(frame.pointer) { 1.0 } else { 0.55 }));
        portrait(kinds, kind, list, at + vec2(10.0, 3.0), (frame.time * 4.0) as u32 % 4);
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
        list.text(Count(health), vec2(RIGHT, at.y), Text::new(BLUSH).right());
        is_empty = false;
    }
    if !is_empty {
        list.text("Health", vec2(RIGHT, HEADING.y), Text::new(STEEL).right());
    }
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
    let first = Rect::new(HEADING.x - 3.0, HEADING.y + 12.0, INSPECTOR.size().x - 6.0, 16.0);
    (0..MOST_ROWS)
        .zip(present.clone().skip(present.count().saturating_sub(MOST_ROWS)))
        .map(move |(row, (kind, count))| (first.moved(Vec2::Y * 17.0 * row as f32), kind, count))
}
