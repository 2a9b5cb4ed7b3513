//! The HUD's rows for several people who share the red side.

use super::super::components::Deeds;
use super::hand::{SMALL, gauge, mark};
use super::scene::Scene;
use coinop::draw::Count;
use coinop::ecs::Id;
use coinop::palette::*;
use coinop::{DrawList, Text, vec2};

/// Of all the rows together.
const HEIGHT: f32 = 42.0;
const FIGURE: Text = Text::new(SILVER).shadow();

pub fn draw(scene: &Scene, list: &mut DrawList) {
    let players = scene.game.standings.seating.players();
    let (step, is_roomy) = ((HEIGHT / players as f32).floor(), players == 2);
    for hand in scene.hands() {
        let (seat, percent) = (hand.seat, hand.cursor.percent);
        let Deeds { sent, captures, .. } = scene.game.world.get(Id::of_seat(seat)).unwrap_or_default();
        let top = 3.0 + step * seat.index() as f32;
        if scene.is_you(seat) {
            list.text("You", vec2(21.0, top), Text::new(WHITE).shadow());
        } else {
            list.text(format_args!("P{}", seat.number()), vec2(21.0, top), Text::new(WHITE).shadow());
        }
        list.text(format_args!("{percent}%"), vec2(65.0, top), Text::new(YELLOW).shadow().right());
        if is_roomy {
            mark(list, seat, vec2(10.5, top + 8.5), 1.0);
            gauge(list, vec2(69.0, top), percent, 20);
            list.text(
                format_args!("{} taken · {} sent", Count(captures), Count(sent)),
                vec2(21.0, top + 10.0),
                FIGURE,
            );
        } else {
            mark(list, seat, vec2(12.5, top + 3.5), SMALL);
            gauge(list, vec2(68.0, top), percent, 8);
            list.text(format_args!("{} taken", Count(captures)), vec2(138.0, top), FIGURE.right());
        }
    }
}
