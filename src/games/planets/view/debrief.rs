//! The end screen's graph of each side's ships over time.

use super::super::art::livery;
use super::super::components::Persona;
use super::super::history::census;
use super::super::side::Side;
use super::super::state::Planets;
use super::super::{rivals, sprites};
use super::hand::name;
use coinop::draw::{Clock, Count};
use coinop::palette::*;
use coinop::sim::Tick;
use coinop::{DrawList, Rect, Text, Vec2, vec2};

const AXIS: Text = Text::new(STEEL);

pub fn draw(game: &Planets, list: &mut DrawList, area: Rect) {
    let history = &game.history;
    let moments = (0..).map(|place: Tick| history.began + place * history.step);
    let samples =
        || moments.clone().zip(history.samples().iter().copied()).chain([(game.now, census(&game.world))]);
    let peak = |side: Side| samples().map(|(_, ships)| ships[side.index()]).max().unwrap_or(0);
    let (sides, seating) = (|| game.sides(), game.standings.seating);
    let top = round_up(sides().map(peak).max().unwrap_or(0));
    let plot = Rect { min: area.min + vec2(26.0, 17.0), max: area.max - vec2(6.0, 38.0) };
    list.text("Ships", area.min, Text::new(AMBER));
    axes(list, plot, top, [history.began, game.now].map(|moment| game.clock(moment)));

    let length = game.now.saturating_sub(history.began).max(1) as f32;
    // The people's go on top.
    for side in sides().filter(|&side| !seating.is_person(side)).chain(seating.sides()) {
        let colours = livery(Some(side));
        let points = || {
            samples().map(|(when, ships)| {
                let share =
                    vec2((when - history.began) as f32 / length, -(ships[side.index()] as f32) / top as f32);
                vec2(plot.min.x, plot.max.y) + share * plot.size()
            })
        };
        for (from, to) in points().zip(points().skip(1)) {
            list.line(from, to, if seating.is_person(side) { 2.0 } else { 1.25 }, colours.main);
        }
        // An emblem at its highest point tells the lines apart without colour.
        let highest = points().min_by(|a, b| a.y.total_cmp(&b.y)).unwrap_or(plot.min);
        list.add(sprites::EMBLEM.frame(side.index() as u32), highest.floor() + 0.5).tint(colours.light);
    }
    for (place, side) in sides().enumerate() {
        let at = vec2(
            area.min.x + area.size().x / 2.0 * (place % 2) as f32,
            area.max.y - 20.0 + 12.0 * (place / 2) as f32,
        );
        key(game, side, peak(side), at, list);
    }
}

/// To a figure whose half is round too.
fn round_up(ships: u32) -> u64 {
    let step = 2 * 10_u64.pow(ships.max(20).ilog10().saturating_sub(1).max(1));
    u64::from(ships).max(1).next_multiple_of(step)
}

fn axes(list: &mut DrawList, plot: Rect, top: u64, [began, ended]: [Clock; 2]) {
    list.rect(plot, INK.faded(0.6));
    for half in 0..=2 {
        let y = (plot.max.y - plot.size().y * half as f32 / 2.0).floor();
        list.rect(Rect::new(plot.min.x, y, plot.size().x, 1.0), if half == 0 { SLATE } else { DUSK });
        list.text(Count(top * half / 2), vec2(plot.min.x - 3.0, y - 3.0), AXIS.right());
    }
    list.text(began, vec2(plot.min.x, plot.max.y + 5.0), AXIS);
    list.text(ended, plot.max + Vec2::Y * 5.0, AXIS.right());
}

fn key(game: &Planets, side: Side, peak: u32, at: Vec2, list: &mut DrawList) {
    let colours = livery(Some(side));
    list.add(sprites::EMBLEM.frame(side.index() as u32), at + vec2(4.5, 3.5)).tint(colours.light);
    let title = game.world.with::<&Persona, _>(rivals::id_of(side), |persona| persona.title.clone());
    let colour = ["You", "Blue", "Gold", "Green"][side.index()];
    let name = title.as_deref().or(game.standings.seating.seat_of(side).map(name)).unwrap_or(colour);
    list.text(format_args!("{name}: peak {}", Count(peak)), at + Vec2::X * 13.0, Text::new(colours.light));
}
