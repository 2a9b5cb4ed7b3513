//! The end screen's account of what got through, and of what each tower did.

use super::super::appearance::Icon;
use super::super::components::{Rally, Tower};
use super::super::state::TowerLine;
use super::widgets::{self, portrait, words_for};
use coinop::draw::Count;
use coinop::ecs::hecs::Satisfies;
use coinop::ecs::{Id, Kind};
use coinop::palette::*;
use coinop::{DrawList, Rect, Text, Vec2, vec2};
use std::cmp::Reverse;

const COLUMNS: usize = 3;
const ROW_HEIGHT: f32 = 21.0;
const LEAK_ROWS: usize = 2;

pub fn draw(game: &TowerLine, list: &mut DrawList, area: Rect) {
    let width = (area.size().x / COLUMNS as f32).floor();
    let cell = |top: f32, place: usize| {
        Rect::new(
            area.min.x + width * (place % COLUMNS) as f32,
            top + ROW_HEIGHT * (place / COLUMNS) as f32,
            width - 5.0,
            ROW_HEIGHT,
        )
    };
    list.text("Leaked", area.min, Text::new(AMBER));
    let rows = leaks(game, list, |place| cell(area.min.y + 11.0, place));
    let top = area.min.y + 16.0 + ROW_HEIGHT * rows as f32;
    list.text("Damage", vec2(area.min.x, top), Text::new(AMBER));
    let room = ((area.max.y - top - 11.0) / ROW_HEIGHT) as usize * COLUMNS;
    towers(game, list, room, |place| cell(top + 11.0, place));
}

/// The worst first. Returns how many rows they take.
fn leaks(game: &TowerLine, list: &mut DrawList, cell: impl Fn(usize) -> Rect) -> usize {
    let mut leaks: Vec<_> =
        game.stage.mobs.iter().zip(game.tally.leaks).filter(|(_, leak)| leak.harm > 0).collect();
    leaks.sort_by_key(|(_, leak)| Reverse(leak.harm));
    leaks.truncate(LEAK_ROWS * COLUMNS);
    if leaks.is_empty() {
        list.text("Nothing reached the gate", cell(0).min + Vec2::Y * 5.0, Text::new(LIME));
    }
    for (place, &(&kind, leak)) in leaks.iter().enumerate() {
        let (area, [title, _]) = (cell(place), words_for(game.world.kinds(), kind));
        portrait(game.world.kinds(), kind, list, area.min + vec2(10.0, 9.0), 0);
        let count = if leak.count > 1 { format!(" ×{}", Count(leak.count)) } else { String::new() };
        list.text_within(
            &format!("{title}{count}"),
            area.min + Vec2::X * 23.0,
            area.size().x - 20.0,
            Text::new(WHITE),
        );
        list.text(
            format_args!("-{} health", Count(leak.harm)),
            area.min + vec2(23.0, 10.0),
            Text::new(BLUSH),
        );
    }
    leaks.len().div_ceil(COLUMNS).max(1)
}

/// The best first. Those that there is no room for share the last cell.
fn towers(game: &TowerLine, list: &mut DrawList, room: usize, cell: impl Fn(usize) -> Rect) {
    let mut query = game.world.query::<(&Id, &Tower, &Kind, &Icon, Satisfies<&Rally>)>();
    let mut towers: Vec<_> = query.iter().collect();
    towers.sort_by_key(|&(&id, tower, ..)| (Reverse(tower.dealt), id));
    let most = towers.first().map_or(1, |(_, tower, ..)| tower.dealt.max(1));
    let (shown, rest) =
        towers.split_at(if towers.len() > room { room.saturating_sub(1) } else { towers.len() });
    if towers.is_empty() {
        list.text("No tower was standing", cell(0).min + Vec2::Y * 5.0, Text::new(STEEL));
    }
    for (place, &(_, tower, &kind, icon, rallies)) in shown.iter().enumerate() {
        let (area, [title, _]) = (cell(place), words_for(game.world.kinds(), kind));
        widgets::icon(icon, list, area.min + vec2(8.0, 8.0), 20.0);
        if game.is_party() {
            list.emblem(tower.owner, area.min + vec2(3.5, 13.5));
        }
        let right = vec2(area.max.x, area.min.y + 2.0);
        let used = if rallies { 0.0 } else { list.text(Count(tower.dealt), right, Text::new(WHITE).right()) };
        list.text_within(title, area.min + vec2(19.0, 2.0), area.size().x - 21.0 - used, Text::new(SILVER));
        if !rallies {
            let bar = Rect::new(area.min.x + 20.0, area.min.y + 13.0, area.size().x - 20.0, 2.0);
            list.bar(bar, tower.dealt as f32 / most as f32, icon.colour);
        }
    }
    if !rest.is_empty() {
        let dealt = rest.iter().fold(0_u32, |dealt, (_, tower, ..)| dealt.saturating_add(tower.dealt));
        list.text(
            format_args!("{} more: {}", rest.len(), Count(dealt)),
            cell(shown.len()).min + 4.0,
            Text::new(STEEL),
        );
    }
}
