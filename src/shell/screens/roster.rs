//! What a lobby shows of its people: how to reach the host, and each seat with its ping.

use super::prelude::*;
use crate::net::{Link, Place};
use crate::sim::Seat;

pub const INVITATION: Rect = Rect::new(258.0, 42.0, 366.0, 76.0);
const FIRST_SEAT: Rect = Rect::new(258.0, 126.0, 366.0, 35.0);
/// The longest round trips, in milliseconds, that earn one bar to four.
const BARS: [u16; 4] = [u16::MAX, 200, 110, 50];

pub fn draw_invitation(list: &mut DrawList, link: &Link) {
    chrome::panel(list, INVITATION);
    let (corner, address) = (INVITATION.min + 10.0, link.addresses.first().map(ToString::to_string));
    let (address, label) = (address.unwrap_or_default(), Text::new(SILVER));
    let scale = if list.text_width(&address) < 140.0 { 2.0 } else { 1.0 };
    list.text(if link.code().is_some() { "Address" } else { "Host" }, corner + vec2(0.0, 4.0), label);
    list.text_within(&address, corner + vec2(52.0, 0.0), 290.0, Text::new(WHITE).scale(scale));
    let Some(code) = link.code() else {
        let words = if link.seat().is_some() {
            "The host chooses the game, and starts it."
        } else {
            "Waiting for an answer…"
        };
        list.text(words, corner + vec2(0.0, 36.0), label);
        return;
    };
    list.text("Code", corner + vec2(0.0, 28.0), label);
    list.text(code, corner + vec2(52.0, 24.0), Text::new(YELLOW).scale(2.0));
    let others = link.addresses.iter().skip(1).filter(|other| !other.ip().is_loopback());
    let others: Vec<_> = others.map(|other| other.ip().to_string()).collect();
    let note = if others.is_empty() {
        "Give both to each friend.".into()
    } else {
        format!("Also at {}", others.join(", "))
    };
    list.text_within(&note, corner + vec2(0.0, 50.0), 346.0, Text::new(STEEL));
}

pub fn draw_seats(list: &mut DrawList, link: &Link, clock: f32) {
    let (Some(own), guests) = (link.seat(), link.guests()) else { return };
    let players = link.offered().map_or(0, |run| run.state.players()).max(guests.len() as u32 + 1);
    for seat in Seat::first(players) {
        let area = FIRST_SEAT.moved(Vec2::Y * 39.0 * seat.index() as f32);
        let guest = seat.index().checked_sub(1).and_then(|place| guests.get(place));
        let is_taken = seat == Seat::FIRST || guest.is_some();
        let colour = Colour::of_seat(seat);
        list.panel(
            area,
            colour.mix(INK, if is_taken { 0.8 } else { 0.95 }).faded(0.94),
            if is_taken { colour } else { SLATE },
        );
        list.emblem(seat, area.min + vec2(19.0, 17.5)).scale(2.0).tint(colour.faded(if is_taken {
            1.0
        } else {
            0.4
        }));
        let style = Text::new(if is_taken { WHITE } else { STEEL }).scale(2.0);
        list.text(format_args!("Player {}", seat.number()), area.min + vec2(38.0, 10.0), style);
        if seat == own {
            list.key_cap("You", area.min + vec2(128.0, 11.0));
        }
        let (status, ink) = match guest {
            Some(Place { is_ready: true, .. }) => ("Ready", LEAF),
            Some(_) => ("Not ready yet", AMBER),
            None if is_taken => ("Host", SILVER),
            None => ("Waiting for a guest", SILVER.faded(0.7 + 0.3 * libm::sinf(clock * 3.0))),
        };
        list.text(status, area.min + vec2(180.0, 14.0), Text::new(ink));
        guest.into_iter().for_each(|guest| draw_ping(list, guest.ping, area.max - vec2(34.0, 10.0)));
    }
}

fn draw_ping(list: &mut DrawList, ping: u16, foot: Vec2) {
    list.text(format_args!("{ping} ms"), foot - vec2(8.0, 11.0), Text::new(WHITE).right());
    let earned = BARS.into_iter().filter(|longest| ping <= *longest).count();
    for bar in 0..BARS.len() {
        let (height, colour) = (3.0 + 4.0 * bar as f32, if earned > 2 { LEAF } else { AMBER });
        let area = Rect::new(foot.x + 6.0 * bar as f32, foot.y - height, 4.0, height);
        list.rect(area, if bar < earned { colour } else { DUSK });
    }
}
