//! The note beside the pointer: what letting go of a drag would do.

use super::super::board::Circle;
use super::super::components::Drag;
use super::super::orders::share;
use super::scene::Scene;
use coinop::draw::Count;
use coinop::palette::*;
use coinop::{CANVAS, DrawList, Frame, Game, Layer, Outcome, Rect, Text, Vec2, vec2};
use std::fmt::{self, Display};

pub fn draw(scene: &Scene, list: &mut DrawList, frame: &Frame) {
    let Some(words) = words(scene).filter(|_| !frame.paused && scene.game.outcome() == Outcome::Playing)
    else {
        return;
    };
    let size = vec2(list.text_width(&words) + 10.0, 14.0);
    let pointer = Circle { at: scene.pointer.clamp(Vec2::ZERO, CANVAS), radius: 6.0 };
    let anchor = scene.hovered_planet().map_or(pointer, |planet| planet.circle());
    // On the most crowded maps, only the top edge has room.
    let area = scene.clear_spot(anchor, size).unwrap_or(Rect::around(vec2(CANVAS.x / 2.0, 35.0), size));
    list.layer(Layer::Hud);
    list.panel(area, INK.faded(0.95), RED);
    list.overlay(|list| _ = list.text(&words, area.min + vec2(5.0, 3.0), Text::new(WHITE)));
}

/// How many ships would go, how long the last would take, and what guns, bombs and armour would make of them.
pub fn words(scene: &Scene) -> Option<impl Display> {
    let Drag::Fleet(source) = scene.cursor.drag? else { return None };
    let target = scene.hovered_planet();
    let (mut ships, mut lost, mut power, mut seconds) = (0, 0, 0, 0.0_f32);
    for from in scene.sources() {
        let sent = u64::from(share(from.ships, scene.cursor.percent));
        let toll = target.map_or(0, |to| from.toll_to(to) as u64).min(sent);
        ships += sent;
        lost += toll;
        power += (sent - toll) * u64::from(from.class.power);
        seconds = target.map_or(0.0, |to| seconds.max(from.seconds_to(to)));
    }
    let power = power / target.map_or(1, |to| to.armour as u64);
    let shows_power = power != ships - lost && !target.is_some_and(|to| scene.is_friendly(to));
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
    (scene.hovered != Some(source)).then_some(words)
}
