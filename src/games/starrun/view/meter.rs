//! The campaign's strip along the bottom: the power meter, and the feat or the boss's health.

use super::super::campaign::director::{Act, Director};
use super::super::campaign::loadout::{Loadout, Power};
use super::super::campaign::terrain::FLOOR;
use super::super::components::{Ship, World};
use super::super::info::{FIRE, FIRE_STRONG, NUKE, POWER_UP};
use super::super::sprites;
use super::timing::pulse;
use coinop::ecs::Id;
use coinop::palette::*;
use coinop::{CANVAS, DrawList, Frame, Rect, Text, Vec2, vec2};

const CELL: Vec2 = vec2(54.0, 14.0);
const TEXT_Y: f32 = FLOOR + 5.0;

pub fn draw(world: &World, director: &Director, list: &mut DrawList, frame: &Frame) {
    list.rect(Rect::new(0.0, FLOOR, CANVAS.x, CANVAS.y - FLOOR), INK);
    world.with::<(&Ship, &Loadout), _>(Id::of_seat(frame.seat), |(ship, loadout)| {
        meter(loadout, list, frame);
        hint(ship, loadout, list, frame);
    });
    let stage = director.itinerary.stage();
    if let (Act::Boss, Some(fight)) = (director.act, &director.fight) {
        let bar = Rect::new(CANVAS.x - 146.0, TEXT_Y, 140.0, 6.0);
        fight.health.draw(list, stage.card.boss.as_deref().unwrap_or_default(), bar);
    } else if director.itinerary.has_medals() {
        let feat = stage.script.feat;
        feat.draw(list, feat.count.label(), director.ledger.count(feat.count), TEXT_Y);
    }
}

fn meter(loadout: &Loadout, list: &mut DrawList, frame: &Frame) {
    for (place, power) in Power::ALL.into_iter().enumerate() {
        let min = vec2(2.0 + place as f32 * (CELL.x + 1.0), FLOOR + 1.0);
        let (is_lit, has_room) = (loadout.lit == Some(power), loadout.has_room_for(power));
        let (fill, edge, ink) = match (is_lit, has_room) {
            (true, true) => (LEAF.mix(LIME, pulse(frame.time, 2.0)), WHITE, INK),
            (true, false) => (SLATE, WHITE, SILVER),
            (false, true) => (NIGHT, DUSK, SILVER),
            (false, false) => (NAVY, BLUE, SKY),
        };
        list.panel(Rect { min, max: min + CELL }, fill, edge);
        list.add(sprites::POWERS[place], min + vec2(7.5, 6.5)).tint(if is_lit { ink } else { WHITE });
        list.text(
            if is_lit && !has_room { "Full" } else { power.name() },
            min + vec2(15.0, 3.0),
            Text::new(ink),
        );
        // A pip for each level.
        let width = (CELL.x - 4.0) / power.top_level() as f32;
        for level in 0..loadout.level(power) {
            let pip = Rect::new(min.x + 2.0 + level as f32 * width, min.y + CELL.y - 2.0, width - 1.0, 2.0);
            list.rect(pip, if is_lit && has_room { BLUE } else { SKY });
        }
    }
}

/// Names one key that can be used just now.
fn hint(ship: &Ship, loadout: &Loadout, list: &mut DrawList, frame: &Frame) {
    let hints = [
        (FIRE, "Fire", ship.shots_fired == 0),
        (POWER_UP, "Take", loadout.lit.is_some_and(|lit| loadout.has_room_for(lit))),
        (NUKE, "Nuke", ship.nukes > 0),
        (FIRE_STRONG, "Strong", ship.strong_bullets > 0),
    ];
    let first = hints.into_iter().find(|(.., applies)| *applies);
    let at = vec2(6.0 + Power::ALL.len() as f32 * (CELL.x + 1.0), FLOOR + 2.0);
    list.hints(at, first.map(|(action, words, _)| (frame.prompt(action), words)));
}
