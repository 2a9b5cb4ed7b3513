//! What helps the player to decide: ghosts, ranges, the way that mobs will go, and tooltips.

use super::super::appearance::{Icon, Label};
use super::super::choices::{Power, Track};
use super::super::components::{Attack, Bounty, Upgrades};
use super::super::cursor::Hand;
use super::super::grid::{FIELD, TILE, Tile};
use super::super::menu::{Button, MENU};
use super::super::round::Phase;
use super::super::sprites;
use super::super::state::TowerLine;
use super::super::tuning::UPGRADE_STEPS;
use super::super::{building, looks};
use super::inspector;
use coinop::ecs::{Id, Kind, Kinds};
use coinop::palette::*;
use coinop::sim::{Body, Whole, angle_of};
use coinop::{CANVAS, Colour, DrawList, Frame, Rect, Text, Vec2, vec2};

/// The height of the last line of a card.
const FOOTER: f32 = 13.0;

pub fn on_field(game: &TowerLine, list: &mut DrawList, frame: &Frame) {
    if game.is_on(Power::Slow) {
        list.rect(FIELD, AZURE.faded(0.14));
    }
    if game.round.phase == Phase::Break {
        way(game, list, frame);
    }
    if let Some(tower) = game.selected(frame.seat) {
        selection(game, list, frame, tower);
    }
    let Some(tile) = Tile::under(frame.pointer).filter(|_| !frame.paused) else { return };
    match game.cursor(frame.seat).hand {
        Hand::Placing(slot) => ghost(game, list, game.stage.tower(slot), tile),
        Hand::Aiming => {
            range(list, frame.pointer, game.tuning.fire_radius.0 * TILE, ORANGE);
            list.add(sprites::SIGHT, frame.pointer).scale(2.0).tint(YELLOW);
        }
        Hand::Empty | Hand::Selected(_) if building::tower_on(&game.world, tile).is_some() => {
            list.add(sprites::BRACKETS, tile.centre()).tint(WHITE.faded(0.7));
        }
        Hand::Empty | Hand::Selected(_) => {}
    }
}

fn way(game: &TowerLine, list: &mut DrawList, frame: &Frame) {
    const GAP: f32 = 2.0 * TILE;
    let path = game.map.route.path();
    let mut walked = TILE * 0.75 + (frame.time * 30.0).rem_euclid(GAP);
    while walked < path.length() - TILE {
        list.add(sprites::CHEVRON, path.at(walked))
            .angle(angle_of(path.leg_at(walked).direction))
            .tint(WHITE.faded(0.4));
        walked += GAP;
    }
}

fn range(list: &mut DrawList, centre: Vec2, radius: f32, colour: Colour) {
    list.disc(centre, radius, colour.faded(0.13));
    list.ring(centre, radius, 1.0, colour.mix(WHITE, 0.2));
}

fn selection(game: &TowerLine, list: &mut DrawList, frame: &Frame, tower: Id) {
    game.world.with::<(&Body, &Kind, &Upgrades), _>(tower, |(body, &kind, &upgrades)| {
        let reach = |upgrades: Upgrades| upgrades.reach(kind, game.world.kinds(), &game.tuning);
        range(list, body.at, reach(upgrades), WHITE);
        let can_grow = upgrades.step(Track::Range) < UPGRADE_STEPS;
        if can_grow && Button::Upgrade(Track::Range).area().contains(frame.pointer) {
            list.ring(body.at, reach(upgrades.raised(Track::Range)), 1.0, LIME);
        }
        list.add(sprites::BRACKETS, body.at).scale(1.05 + 0.05 * libm::sinf(frame.time * 6.0)).tint(YELLOW);
    });
}

fn ghost(game: &TowerLine, list: &mut DrawList, kind: Kind, tile: Tile) {
    let kinds = game.world.kinds();
    let allowed = building::quote(&game.world, kind, tile, &game.purse, &game.map.route).is_ok();
    let centre = tile.centre();
    let colour = if allowed { WHITE } else { RED };
    range(list, centre, Upgrades::NONE.reach(kind, kinds, &game.tuning), colour);
    list.rect(tile.area(), colour.faded(0.25));
    if let Some(Icon { sprite, .. }) = kinds.get(kind) {
        list.add(sprite.handle(), centre - Vec2::Y * 3.0).tint(colour.mix(WHITE, 0.5).faded(0.8));
    }
    list.add(sprites::BRACKETS, centre).tint(colour);
    if !allowed {
        list.add(sprites::CROSS, centre);
    }
}

pub fn by_pointer(game: &TowerLine, list: &mut DrawList, frame: &Frame) {
    if frame.paused {
        return;
    }
    let has_selection = game.selected(frame.seat).is_some();
    if let Some(refusal) = game.cursor(frame.seat).refusal(game.now) {
        list.tooltip(refusal.reason(), frame.pointer.clamp(Vec2::ZERO, CANVAS), RED);
    } else if let Some(button) = Button::under(frame.pointer, has_selection) {
        list.overlay(|list| explain_button(game, list, frame, button));
    } else if !has_selection
        && let Some((row, kind, _)) = inspector::rows(game).find(|(row, ..)| row.contains(frame.pointer))
    {
        list.overlay(|list| explain_mob(game.world.kinds(), kind, list, row));
    }
}

fn words_for(kinds: &Kinds, kind: Kind) -> [&str; 2] {
    kinds.get::<Label>(kind).map_or(["", ""], |label| [&label.title, &label.about])
}

fn explain_mob(kinds: &Kinds, kind: Kind, list: &mut DrawList, row: Rect) {
    let attack = kinds.get(kind).map_or(0, |&Attack(Whole(attack))| attack);
    let bounty = kinds.get(kind).map_or(0, |&Bounty(Whole(bounty))| bounty);
    let area = card(list, row, words_for(kinds, kind), true);
    let terms = format_args!("Attack {attack} · Pays {bounty}");
    list.text(terms, vec2(area.min.x + 6.0, area.max.y - FOOTER), Text::new(SILVER));
}

fn explain_button(game: &TowerLine, list: &mut DrawList, frame: &Frame, button: Button) {
    let of = |look: looks::Identity| [look.name, look.about];
    let words = match button {
        Button::Pick(slot) => words_for(game.world.kinds(), game.stage.tower(slot)),
        Button::Power(power) => of(looks::power(power)),
        Button::Upgrade(track) => of(looks::track(track)),
        Button::Targeting => {
            let targeting = game.selected(frame.seat).and_then(|tower| game.world.get(tower));
            let [_, about] = targeting.map_or(["", ""], looks::targeting);
            ["Targeting", about]
        }
        Button::Sell => ["Sell", "Returns most of what it cost, with its upgrades."],
        Button::Start => ["Start round", "Ends the break. Breaks earn nothing."],
        Button::Speed => ["Game speed", "1×, 2×, 4× or 8×. The result is the same."],
    };
    let names_icons = matches!(button, Button::Pick(_));
    let area = card(list, button.area(), words, names_icons);
    let key = frame.prompt(button.hotkey());
    if !key.is_empty() {
        let width = (list.text_width(key) + 8.0).max(13.0);
        list.key_cap(key, vec2(area.max.x - width - 3.0, area.min.y + 3.0));
    }
    if names_icons {
        for (track, left) in [(Track::Speed, 6.0), (Track::Power, 53.0), (Track::Range, 100.0)] {
            let at = vec2(area.min.x + left, area.max.y - FOOTER);
            list.add(looks::track(track).sprite, at + vec2(4.5, 3.5));
            list.text(looks::track(track).name, at + vec2(11.0, 0.0), Text::new(SILVER));
        }
    }
}

/// A note to the left of the menu, where it hides none of the figures that it explains.
fn card(list: &mut DrawList, beside: Rect, [title, about]: [&str; 2], has_footer: bool) -> Rect {
    const WIDTH: f32 = 150.0;
    let height = 22.0 + list.paragraph_height(about, WIDTH - 12.0) + if has_footer { FOOTER } else { 0.0 };
    // Not `clamp`, which would panic for a kind whose words are taller than the field.
    let top = beside.min.y.min(CANVAS.y - height - 4.0).max(FIELD.min.y + 4.0);
    let area = Rect::new(MENU.min.x - WIDTH - 4.0, top, WIDTH, height);
    list.panel(area, INK.faded(0.92), STEEL);
    list.text(title, area.min + 6.0, Text::new(YELLOW));
    list.paragraph(about, area.min + vec2(6.0, 19.0), WIDTH - 12.0, Text::new(WHITE));
    area
}
