//! Health, round and score along the top.

use super::super::grid::FIELD;
use super::super::round::Phase;
use super::super::sprites;
use super::super::state::TowerLine;
use super::widgets::portrait;
use coinop::draw::{Clock, Count};
use coinop::palette::*;
use coinop::{DrawList, Frame, Rect, TICKS_PER_SECOND, Text, vec2};

const LABEL: Text = Text::new(STEEL);

pub fn draw(game: &TowerLine, list: &mut DrawList, frame: &Frame) {
    list.rect(Rect::new(0.0, 0.0, FIELD.max.x, FIELD.min.y), NIGHT);
    list.rect(Rect::new(0.0, FIELD.min.y - 2.0, FIELD.max.x, 1.0), SLATE);
    list.rect(Rect::new(0.0, FIELD.min.y - 1.0, FIELD.max.x, 1.0), INK);
    list.rect(Rect::new(0.0, FIELD.min.y, FIELD.max.x, 2.0), INK.faded(0.3));

    let share = game.gate.left as f32 / game.gate.full as f32;
    let beat = if share < 0.3 { 0.2 * libm::sinf(frame.time * 9.0).max(0.0) } else { 0.0 };
    list.add(sprites::HEART, vec2(13.0, 11.0)).scale(1.5 + beat);
    list.text(
        game.gate.left,
        vec2(59.0, 4.0),
        Text::new(if share < 0.3 { RED } else { WHITE }).scale(2.0).right(),
    );
    list.bar(Rect::new(65.0, 8.0, 60.0, 7.0), share, RED);
    list.rect(Rect::new(65.0, 8.0, 60.0 * share.min(1.0), 2.0), BLUSH.faded(0.5));

    let number = game.round.latest();
    let width = list.text("Round", vec2(138.0, 11.0), LABEL) + 143.0;
    let width = width + list.text(number, vec2(width, 4.0), Text::new(WHITE).scale(2.0));
    if number <= game.stage.last_round()
        && !game.director.as_ref().is_some_and(|director| director.itinerary.is_endless())
    {
        list.text(format_args!("/{}", game.stage.last_round()), vec2(width + 3.0, 11.0), LABEL);
    }
    let width = list.text("Score", vec2(218.0, 11.0), LABEL);
    let digits = list.text(Count(game.tally.score), vec2(223.0 + width, 4.0), Text::new(AMBER).scale(2.0));

    if game.is_party() {
        timer(game, list);
    } else if game.round.phase == Phase::Break && game.selected(frame.seat).is_some() {
        // A selected tower takes the inspector, so the preview moves up here.
        preview(game, list, 223.0 + width + digits);
    } else {
        let width =
            list.text(Count(frame.best.max(game.tally.score)), vec2(472.0, 11.0), Text::new(SILVER).right());
        list.text("Best", vec2(467.0 - width, 11.0), LABEL.right());
    }
}

/// The desks leave it no room in the side menu.
fn timer(game: &TowerLine, list: &mut DrawList) {
    let (name, colour) = if game.round.phase == Phase::Attack { ("Hold", WHITE) } else { ("Break", SKY) };
    let clock = Clock(game.round.ticks_left(game.now).div_ceil(TICKS_PER_SECOND));
    let width = list.text(clock, vec2(472.0, 4.0), Text::new(colour).scale(2.0).right());
    list.text(name, vec2(467.0 - width, 11.0), LABEL.right());
}

/// As many kinds as fit to the right of `left`, from the rarest.
fn preview(game: &TowerLine, list: &mut DrawList, left: f32) {
    let mut right = 474.0;
    let counts = game.stage.mobs.iter().rev().map(|&kind| (kind, game.round.still_to_come(kind)));
    for (kind, count) in counts.filter(|&(_, count)| count > 0) {
        if right - list.text_width(count) - 22.0 < left {
            break;
        }
        right -= list.text(count, vec2(right, 11.0), Text::new(WHITE).right());
        portrait(game.world.kinds(), kind, list, vec2(right - 11.0, 12.0), 0);
        right -= 25.0;
    }
}
