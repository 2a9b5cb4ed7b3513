//! The note beside the pointer: what letting go of a drag would do.

use super::super::board::Circle;
use super::super::components::Drag;
use super::super::orders::share;
use super::super::side::Teams;
use super::hand::{Hand, SMALL};
use super::scene::{Panels, Scene};
use coinop::draw::Count;
use coinop::palette::*;
use coinop::{CANVAS, Colour, DrawList, Frame, Game, Layer, Outcome, Rect, Text, Vec2, vec2};
use std::fmt::{self, Display};

pub fn draw(scene: &Scene, hand: &Hand, panels: &mut Panels, list: &mut DrawList, frame: &Frame) {
    let is_live = !frame.paused && scene.game.outcome() == Outcome::Playing;
    let Some(words) = words(hand, scene.game.standings.teams).filter(|_| is_live) else { return };
    let indent = if scene.is_several() { 16.0 } else { 5.0 };
    let size = vec2(indent + list.text_width(&words) + 5.0, 14.0);
    let pointer = Circle { at: hand.pointer.clamp(Vec2::ZERO, CANVAS), radius: 6.0 };
    let anchor = hand.hovered_planet().map_or(pointer, |planet| planet.circle());
    // On the most crowded maps, only the top edge has room.
    let across = (hand.seat.index() as f32 + 0.5) / scene.game.standings.seating.players() as f32;
    let area =
        scene.clear_spot(anchor, size, panels).unwrap_or(Rect::around(vec2(CANVAS.x * across, 35.0), size));
    panels[hand.seat.index()] = Some(area);
    list.layer(Layer::Hud);
    list.panel(area, INK.faded(0.95), Colour::of_seat(hand.seat));
    if scene.is_several() {
        hand.mark(list, area.min + vec2(8.0, 7.0), SMALL);
    }
    list.overlay(|list| _ = list.text(&words, area.min + vec2(indent, 3.0), Text::new(WHITE)));
}

/// How many ships would go, how long the last would take, and what guns, bombs and armour would make of them.
pub fn words(hand: &Hand, teams: Teams) -> Option<impl Display> {
    let Drag::Fleet(source) = hand.cursor.drag? else { return None };
    let target = hand.hovered_planet();
    let (mut ships, mut lost, mut power, mut seconds) = (0, 0, 0, 0.0_f32);
    for from in hand.sources() {
        let sent = u64::from(share(from.ships, hand.cursor.percent));
        let toll = target.map_or(0, |to| from.toll_to(to) as u64).min(sent);
        ships += sent;
        lost += toll;
        power += (sent - toll) * u64::from(from.class.power);
        seconds = target.map_or(0.0, |to| seconds.max(from.seconds_to(to)));
    }
    let power = power / target.map_or(1, |to| to.armour as u64);
    let shows_power =
        power != ships - lost && !target.is_some_and(|to| teams.is_with(hand.cursor.side, to.owner));
    let words = fmt::from_fn(move |words| {
        write!(words, "Send {}", Count(ships))?;
        if lost > 0 {
            write!(words, " · lose {}", Count(lost))?;
        }
        if shows_power {
            write!(words, " · power {}", Count(power))?;
        }
        if seconds > 0.0 { write!(words, " · {:.0} s", seconds.max(1.0)) } else { Ok(()) }
    });
    (hand.hovered != Some(source)).then_some(words)
}
