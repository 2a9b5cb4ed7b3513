//! The HUD of Classic for several: a card for each side, team by team.

use super::super::art::livery;
use super::super::history::Census;
use super::super::side::Side;
use super::super::sprites;
use super::hand::{gauge, mark, name};
use super::scene::Scene;
use coinop::draw::Count;
use coinop::palette::*;
use coinop::{DrawList, Rect, Text, vec2};

const CARD_WIDTH: f32 = 121.0;
const CARD_HEIGHT: f32 = 28.0;
const GAP: f32 = 16.0;
/// All but the score's corner.
const ROOM: f32 = 540.0;

pub fn draw(scene: &Scene, ships: Census, list: &mut DrawList) {
    let teams = scene.game.standings.teams;
    let sides =
        Side::all().flat_map(|captain| scene.game.sides().filter(move |&side| teams.of(side) == captain));
    let width = (CARD_WIDTH + GAP) * sides.clone().count() as f32 - GAP;
    // In the middle of the screen, if that leaves the corner free.
    let first = (320.0 - width / 2.0).min(ROOM - 4.0 - width).floor();
    let mut before = None;
    for (place, side) in sides.clone().enumerate() {
        let area = Rect::new(first + (CARD_WIDTH + GAP) * place as f32, 1.0, CARD_WIDTH, CARD_HEIGHT);
        let between = vec2(area.min.x - GAP / 2.0, 11.0);
        match before.replace(side) {
            Some(other) if teams.is_with(side, other) => {
                list.rect(Rect::around(between + vec2(0.0, 4.0), vec2(GAP, 14.0)), SILVER);
                list.text("+", between + vec2(0.0, 0.0), Text::new(INK).centred());
            }
            Some(_) => _ = list.text("vs", between, Text::new(SILVER).shadow().centred()),
            None => {}
        }
        card(scene, side, ships[side.index()], area, list);
    }
    shares(list, Rect::new(first + 2.0, 33.0, width - 4.0, 5.0), sides, ships);
}

fn card(scene: &Scene, side: Side, ships: u32, area: Rect, list: &mut DrawList) {
    let (record, seat) = (scene.game.standings.of(side), scene.game.standings.seating.seat_of(side));
    let colours = livery(Some(side).filter(|_| record.is_in));
    let is_you = seat.is_some_and(|seat| scene.is_you(seat));
    list.panel(area, INK.faded(0.85), if is_you { WHITE } else { colours.dark });
    let (badge, left, right) = (area.min + vec2(10.5, 14.5), area.min.x + 21.0, area.max.x - 4.0);
    match seat {
        Some(seat) => mark(list, seat, badge, 1.0),
        None => {
            _ = list
                .add(sprites::EMBLEM.frame(side.index() as u32), badge)
                .tint(colours.main.mix(colours.light, 0.3))
        }
    }
    let title = if is_you { "You" } else { seat.map_or("Rival", name) };
    list.text(title, vec2(left, 5.0), Text::new(if record.is_in { WHITE } else { STEEL }));
    if !record.is_in {
        list.text("Out", vec2(left, 17.0), Text::new(SILVER));
        return;
    }
    list.text(format_args!("{} ships", Count(ships)), vec2(right, 5.0), Text::new(colours.light).right());
    let plural = if record.planets == 1 { "" } else { "s" };
    let used = list.text(
        format_args!("{} planet{plural}", record.planets),
        vec2(right, 17.0),
        Text::new(SILVER).right(),
    );
    if let Some(hand) = scene.hands().find(|hand| Some(hand.seat) == seat) {
        list.text(format_args!("{}%", hand.cursor.percent), vec2(left, 17.0), Text::new(YELLOW));
        if used < 55.0 {
            gauge(list, vec2(left + 26.0, 17.0), hand.cursor.percent, 5);
        }
    }
}

/// A bar shared out among `sides` by their ships.
pub fn shares(list: &mut DrawList, bar: Rect, sides: impl Iterator<Item = Side>, ships: Census) {
    let total = ships.map(u64::from).iter().sum::<u64>().max(1);
    list.panel(bar.grown(2.0), INK, DUSK);
    let mut left = bar.min.x;
    for side in sides {
        let (livery, width) = (livery(Some(side)), bar.size().x * ships[side.index()] as f32 / total as f32);
        let inner = (width - 1.0).max(0.0);
        list.rect(Rect::new(left, bar.min.y, inner, 5.0), livery.dark);
        list.rect(Rect::new(left, bar.min.y, inner, 3.0), livery.main);
        left += width;
    }
}
