//! What helps the player to decide: ghosts, ranges, the way that mobs will go, and tooltips.

use super::{inspector, looks};
use crate::draw::palette::*;
use crate::draw::{Colour, DrawList, Text};
use crate::game::Frame;
use crate::games::towers::components::{Kind, Tower, Track};
use crate::games::towers::grid::{FIELD, TILE, Tile};
use crate::games::towers::menu::{Button, MENU};
use crate::games::towers::orders::Hand;
use crate::games::towers::powers::Power;
use crate::games::towers::rounds::Phase;
use crate::games::towers::{TowerLine, building};
use crate::sim::{CANVAS, Rect, Vec2, angle_of, vec2};

/// The height of the last line of a card.
const FOOTER: f32 = 13.0;

pub fn on_field(game: &TowerLine, list: &mut DrawList, frame: &Frame) {
    if game.is_on(Power::Slow) {
        list.rect(FIELD, AZURE.faded(0.14));
    }
    if game.round.phase == Phase::Break {
        way(game, list, frame);
    }
    if let Some(tower) = game.selected() {
        selection(game, list, frame, &tower);
    }
    let Some(tile) = Tile::under(frame.pointer).filter(|_| !frame.paused) else { return };
    match game.hand {
        Hand::Placing(kind) => ghost(game, list, kind, tile),
        Hand::Aiming => {
            range(list, frame.pointer, game.tuning.fire_radius.0 * TILE, ORANGE);
            list.sprite("sight", frame.pointer).scale(2.0).tint(YELLOW);
        }
        Hand::Empty | Hand::Selected(_) if game.tower_on(tile).is_some() => {
            list.sprite("brackets", tile.centre()).tint(WHITE.faded(0.7));
        }
        Hand::Empty | Hand::Selected(_) => {}
    }
}

fn way(game: &TowerLine, list: &mut DrawList, frame: &Frame) {
    const GAP: f32 = 2.0 * TILE;
    let (route, mut walked) = (&game.map.route, TILE * 0.75 + (frame.time * 30.0).rem_euclid(GAP));
    while walked < route.length() - TILE {
        list.sprite("chevron", route.at(walked))
            .angle(angle_of(route.leg_at(walked).direction))
            .tint(WHITE.faded(0.4));
        walked += GAP;
    }
}

fn range(list: &mut DrawList, centre: Vec2, radius: f32, colour: Colour) {
    list.disc(centre, radius, colour.faded(0.13));
    list.ring(centre, radius, 1.0, colour.mix(WHITE, 0.2));
}

fn selection(game: &TowerLine, list: &mut DrawList, frame: &Frame, tower: &Tower) {
    let (centre, step) = (tower.tile.centre(), tower.step(Track::Range));
    range(list, centre, game.tuning.reach(tower.kind, step), WHITE);
    if step < Track::STEPS && Button::Upgrade(Track::Range).area().contains(frame.pointer) {
        list.ring(centre, game.tuning.reach(tower.kind, step + 1), 1.0, LIME);
    }
    list.sprite("brackets", centre).scale(1.05 + 0.05 * libm::sinf(frame.time * 6.0)).tint(YELLOW);
}

fn ghost(game: &TowerLine, list: &mut DrawList, kind: Kind, tile: Tile) {
    let allowed = building::quote(game, kind, tile).is_ok();
    let (centre, colour) = (tile.centre(), if allowed { WHITE } else { RED });
    range(list, centre, game.tuning.reach(kind, 0), colour);
    list.rect(tile.area(), colour.faded(0.25));
    list.sprite(looks::tower(kind).sprite, centre - Vec2::Y * 3.0).tint(colour.mix(WHITE, 0.5).faded(0.8));
    list.sprite("brackets", centre).tint(colour);
    if !allowed {
        list.sprite("cross", centre);
    }
}

pub fn by_pointer(game: &TowerLine, list: &mut DrawList, frame: &Frame) {
    if frame.paused {
        return;
    }
    // Tooltips lie over other text on purpose.
    let (captions, selection) = (list.captions.take(), game.selected());
    if let Some(refusal) = game.refusal() {
        list.tooltip(refusal.reason(), frame.pointer.clamp(Vec2::ZERO, CANVAS), RED);
    } else if let Some(button) = Button::under(frame.pointer, selection.is_some()) {
        explain_button(list, frame, button, selection);
    } else if selection.is_none()
        && let Some((row, breed, _)) = inspector::rows(game).find(|(row, ..)| row.contains(frame.pointer))
    {
        let (look, species) = (looks::mob(breed), game.tuning.species(breed));
        let area = card(list, row, [look.name, look.about], true);
        let terms = format_args!("Attack {} · Pays {}", species.attack.0, species.bounty.0);
        list.text(terms, vec2(area.min.x + 6.0, area.max.y - FOOTER), Text::new(SILVER));
    }
    list.captions = captions;
}

fn explain_button(list: &mut DrawList, frame: &Frame, button: Button, selection: Option<Tower>) {
    let of = |look: looks::Identity| [look.name, look.about];
    let words = match button {
        Button::Pick(kind) => of(looks::tower(kind)),
        Button::Power(power) => of(looks::power(power)),
        Button::Upgrade(track) => of(looks::track(track)),
        Button::Targeting => ["Targeting", selection.map_or("", |tower| looks::rule(tower.rule)[1])],
        Button::Sell => ["Sell", "Returns most of what it cost, with its upgrades."],
        Button::Start => ["Start round", "Ends the break. Breaks earn nothing."],
        Button::Speed => ["Game speed", "1×, 2×, 4× or 8×. The result is the same."],
    };
    let names_icons = matches!(button, Button::Pick(_));
    let (area, key) = (card(list, button.area(), words, names_icons), frame.prompt(button.hotkey()));
    if !key.is_empty() {
        let width = (list.text_width(key) + 8.0).max(13.0);
        list.key_cap(key, vec2(area.max.x - width - 3.0, area.min.y + 3.0));
    }
    if names_icons {
        for (track, left) in [(Track::Speed, 6.0), (Track::Power, 53.0), (Track::Range, 100.0)] {
            let at = vec2(area.min.x + left, area.max.y - FOOTER);
            list.sprite(looks::track(track).sprite, at + vec2(4.5, 3.5));
            list.text(looks::track(track).name, at + vec2(11.0, 0.0), Text::new(SILVER));
        }
    }
}

/// A note to the left of the menu, where it hides none of the figures that it explains.
fn card(list: &mut DrawList, beside: Rect, [title, about]: [&str; 2], has_footer: bool) -> Rect {
    const WIDTH: f32 = 150.0;
    let height = 22.0 + list.paragraph_height(about, WIDTH - 12.0) + if has_footer { FOOTER } else { 0.0 };
    let top = beside.min.y.clamp(FIELD.min.y + 4.0, CANVAS.y - height - 4.0);
    let area = Rect::new(MENU.min.x - WIDTH - 4.0, top, WIDTH, height);
    list.panel(area, INK.faded(0.92), STEEL);
    list.text(title, area.min + 6.0, Text::new(YELLOW));
    list.paragraph(about, area.min + vec2(6.0, 19.0), WIDTH - 12.0, Text::new(WHITE));
    area
}
