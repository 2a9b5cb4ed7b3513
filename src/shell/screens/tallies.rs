//! The end screen's line for each seat of a run for several.

use super::prelude::*;
use crate::draw::Sprite;
use crate::shell::session::Session;
use crate::sim::Seat;

const CROWN: Sprite = Sprite::built_in("crown");
const TALLEST_ROW: f32 = 62.0;

pub fn draw(list: &mut DrawList, room: Rect, session: &Session) {
    let (state, winners) = (&session.run.state, session.winners());
    let step = (room.size().y / state.players() as f32).floor().min(TALLEST_ROW);
    let top = (room.centre().y - step * state.players() as f32 / 2.0).floor();
    for seat in Seat::first(state.players()) {
        let (colour, has_won) = (Colour::of_seat(seat), winners.contains(&seat));
        let row = Rect::new(room.min.x, top + step * seat.index() as f32 + 2.0, room.size().x, step - 4.0);
        list.panel(row, colour.mix(INK, 0.85), if has_won { YELLOW } else { colour.mix(INK, 0.4) });
        let (left, middle) = (row.min.x + 40.0, row.centre().y.floor());
        list.emblem(seat, vec2(row.min.x + 20.0, middle)).scale(2.0);
        let name = format_args!("Player {}", seat.number());
        let used = list.text(name, vec2(left, middle - 11.0), Text::new(colour.mix(WHITE, 0.35)));
        list.text(
            session.seating.occupant(seat).label(),
            vec2(left + used + 8.0, middle - 11.0),
            Text::new(STEEL),
        );
        let tally = state.game().tally(seat);
        list.text_within(&tally, vec2(left, middle + 3.0), row.max.x - left - 6.0, Text::new(WHITE));
        if has_won {
            let used = list.text("Winner", vec2(row.max.x - 8.0, middle - 11.0), Text::new(YELLOW).right());
            list.add(CROWN, vec2(row.max.x - used - 17.0, middle - 8.0));
        }
    }
}
