//! One seat's card on the Players screen: its colour and emblem, and who is in it or how to take it.

use super::prelude::*;
use crate::draw::Sprite;
use crate::game::{Info, Mode};
use crate::shell::controller::{Controller, Half};
use crate::shell::seating::Occupant;
use crate::sim::Seat;

const PLAYER: Sprite = Sprite::built_in("player");
const KEYBOARD: Sprite = Sprite::built_in("keyboard");
/// From a card's top.
const PICTURE_Y: f32 = 56.0;
const LINES_Y: f32 = 98.0;
const LINES_HEIGHT: f32 = 105.0;
const MOST_LINES: usize = 8;

fn picture(occupant: Occupant) -> Sprite<'static> {
    match occupant {
        Occupant::Person(Controller::Pad(_)) => PLAYER,
        Occupant::Person(Controller::Mouse) => PLAYER.frame(1),
        Occupant::Bot => PLAYER.frame(2),
        Occupant::Person(Controller::Half(Half::Left)) => KEYBOARD.frame(1),
        Occupant::Person(Controller::Half(Half::Right)) => KEYBOARD.frame(2),
        _ => KEYBOARD,
    }
}

/// The card itself and its heading. `glow` is from 0 to 1, for one that has just been taken or touched.
pub fn draw_frame(list: &mut DrawList, area: Rect, seat: Seat, is_taken: bool, glow: f32) {
    let colour = Colour::of_seat(seat);
    let edge = if is_taken { colour.mix(WHITE, glow) } else { SLATE };
    list.panel(area, NIGHT.mix(INK, 0.4).faded(if is_taken { 0.94 } else { 0.7 }), edge);
    let band = Rect { max: vec2(area.max.x, area.min.y + 30.0), ..area }.grown(-1.0);
    list.rect(band, colour.mix(INK, if is_taken { 0.72 - 0.3 * glow } else { 0.9 }));
    list.rect(Rect::new(band.min.x, band.max.y, band.size().x, 1.0), if is_taken { edge } else { DUSK });
    let left = (area.centre().x - 54.0).floor();
    list.emblem(seat, vec2(left + 11.0, band.centre().y)).scale(2.0);
    let style = Text::new(if is_taken { WHITE } else { STEEL }).scale(2.0).shadow();
    list.text(format_args!("Player {}", seat.number()), vec2(left + 29.0, band.min.y + 7.0), style);
    if is_taken {
        list.glow(vec2(area.centre().x, area.min.y + PICTURE_Y), 34.0 + 12.0 * glow, colour.faded(0.45));
    }
}

/// Its device, and the game's first few controls on that.
pub fn draw_occupant(
    list: &mut DrawList,
    area: Rect,
    occupant: Occupant,
    info: &Info,
    mode: Mode,
    context: &Context,
) {
    let middle = area.centre().x.floor();
    list.add(picture(occupant), vec2(middle, area.min.y + PICTURE_Y)).scale(2.0);
    list.text(occupant.label(), vec2(middle, area.min.y + 79.0), Text::new(WHITE).centred());
    if let Occupant::Person(controller) = occupant {
        let lines = context.prompter(info, controller).lines(mode);
        draw_lines(list, area, lines.iter().filter_map(|(name, caps)| Some((*name, &**caps.first()?))));
    } else {
        let words = "A run with the bot in it is practice.";
        let at = vec2(middle, area.min.y + LINES_Y + 6.0);
        list.paragraph(words, at, 112.0, Text::new(SILVER).centred());
    }
}

/// For the next seat to be taken: each device that could, and what to press on it.
pub fn draw_invitation(list: &mut DrawList, area: Rect, ways: &[(&str, &str)], clock: f32) {
    let pulse = 0.8 + 0.2 * libm::sinf(clock * 4.0);
    let at = vec2(area.centre().x.floor(), area.min.y + PICTURE_Y);
    list.text("Press to join", at, Text::new(YELLOW.faded(pulse)).scale(2.0).centred());
    draw_lines(list, area, ways.iter().copied());
}

fn draw_lines<'a>(list: &mut DrawList, area: Rect, lines: impl Iterator<Item = (&'a str, &'a str)>) {
    let inner = area.grown(-7.0);
    list.rect(Rect::new(inner.min.x, area.min.y + LINES_Y - 5.0, inner.size().x, 1.0), DUSK);
    let lines: Vec<_> = lines.take(MOST_LINES).collect();
    let step = (LINES_HEIGHT / lines.len() as f32).floor().min(15.0);
    for (row, (name, cap)) in lines.into_iter().enumerate() {
        let (top, width) = (area.min.y + LINES_Y + step * row as f32, list.key_cap_width(cap));
        list.key_cap(cap, vec2(inner.max.x - width, top));
        list.text_within(name, vec2(inner.min.x, top + 3.0), inner.size().x - width - 3.0, Text::new(SILVER));
    }
}
