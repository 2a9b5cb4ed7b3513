//! With two players: each one's panel at an end of the top bar, and a line about a pod or a return.

use super::super::campaign::terrain::FLOOR;
use super::super::components::Ship;
use super::super::field::FIELD;
use super::super::state::StarRun;
use super::gauges;
use coinop::draw::Count;
use coinop::palette::*;
use coinop::sim::{Seat, seconds};
use coinop::{CANVAS, Colour, DrawList, Frame, Rect, Text, vec2};

pub const PANEL_WIDTH: f32 = 226.0;
const NEWS_SECONDS: f32 = 2.5;

pub fn panels(game: &StarRun, list: &mut DrawList) {
    Seat::first(2).for_each(|seat| panel(game, seat, list));
}

/// It goes behind the actors, so that it hides none of them.
pub fn news(game: &StarRun, list: &mut DrawList, frame: &Frame) {
    let mut latest = None;
    for (&seat, &ship) in &mut game.world.query::<(&Seat, &Ship)>() {
        let returned = ship.returned.filter(|&tick| frame.time < seconds(tick) + NEWS_SECONDS);
        latest = latest.max(ship.pod.map(|pod| (Some(pod.opens), seat)).or(returned.map(|_| (None, seat))));
    }
    let Some((opens, seat)) = latest.filter(|_| game.tally.defeat.is_none()) else { return };
    // Clear of Classic's hints, and of the campaign's line for a new thing.
    let y = if game.director().is_some() { FLOOR - 9.0 } else { FIELD.min.y + 10.0 };
    let (number, at) = (seat.number(), vec2(CANVAS.x / 2.0, y));
    match opens.map(|tick| seconds(tick) - frame.time) {
        None => list.seat_notice(seat, format_args!("Player {number} is back"), at),
        Some(wait) if wait > 0.0 => list.seat_notice(
            seat,
            format_args!("Player {number} is down: the pod opens in {}", wait.ceil()),
            at,
        ),
        Some(_) => list.seat_notice(seat, format_args!("Fly into the pod to rescue Player {number}"), at),
    }
}

fn panel(game: &StarRun, seat: Seat, list: &mut DrawList) {
    let left = if seat == Seat::FIRST { 0.0 } else { CANVAS.x - PANEL_WIDTH };
    let area = Rect::new(left, 0.0, PANEL_WIDTH, FIELD.min.y - 2.0);
    list.panel(area, NIGHT.faded(0.6), Colour::of_seat(seat).mix(INK, 0.35));
    list.emblem(seat, vec2(left + 9.5, 11.5));
    list.text(Count(game.tally.shares[seat.index()].points), vec2(left + 18.0, 8.0), Text::new(WHITE));
    gauges::of(game, seat).fold(left + 52.0, |x, gauge| x + gauge.draw(x, list) + 3.0);
}
