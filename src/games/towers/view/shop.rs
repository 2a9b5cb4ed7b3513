//! The towers for sale: Classic's four in a list with their figures, and the campaign's six in a grid.
//! A desk has either in one row.

use super::super::appearance::{Icon, Label};
use super::super::building;
use super::super::choices::Slot;
use super::super::components::{Favour, Upgrades};
use super::super::cursor::Hand;
use super::super::menu::Button;
use super::super::sprites;
use super::super::state::TowerLine;
use super::widgets::{self, figures, hotkey, look_of, price_tag};
use coinop::draw::Look;
use coinop::palette::*;
use coinop::{Colour, DrawList, Frame, Rect, Text, Vec2, vec2};

pub fn draw(game: &TowerLine, list: &mut DrawList, frame: &Frame) {
    for button in Button::all(&game.tuning) {
        if let Button::Pick(slot) | Button::Choose(slot) = button
            && tower(game, list, frame, button, slot).is_none()
        {
            let area = game.layout(frame.seat).area(button);
            list.panel(area, INK.mix(NIGHT, 0.4), DUSK);
            list.add(sprites::PADLOCK_SMALL, area.centre()).tint(STEEL);
        }
    }
}

fn tower(game: &TowerLine, list: &mut DrawList, frame: &Frame, button: Button, slot: Slot) -> Option<()> {
    let (kinds, kind, purse) = (game.world.kinds(), game.stage.tower(slot)?, game.purse(frame.seat));
    let (label, icon) = (kinds.get::<Label>(kind)?, kinds.get::<Icon>(kind)?);
    let area = game.layout(frame.seat).area(button);
    let cost = building::price(kinds, kind);
    let affordable = purse.afford(cost).is_ok();
    let held = game.cursor(frame.seat).hand == Hand::Placing(slot);
    let state = match look_of(game, frame, button, true) {
        Look::Plain if !affordable && !held => Look::Disabled,
        // A row's own colours wouldn't read on a pressed button's orange.
        Look::Pressed => Look::Hovered,
        _ if held => Look::Hovered,
        state => state,
    };
    list.button(area, "", state);
    if held {
        list.border(area, YELLOW);
    }
    let tint = if affordable { Colour::PLAIN } else { SILVER };
    if game.is_party() {
        let niche = Rect::new(area.min.x + 2.0, area.min.y + 2.0, area.size().x - 4.0, 28.0);
        list.rect(niche, icon.colour.mix(NIGHT, if affordable { 0.7 } else { 0.92 }));
        widgets::icon(icon, list, niche.centre() + Vec2::X, 27.0).tint(tint.faded(if affordable {
            1.0
        } else {
            0.55
        }));
        let style = Text::new(if affordable { YELLOW } else { RED }).centred().shadow();
        list.text(cost, vec2(area.centre().x.floor(), area.min.y + 32.0), style);
        hotkey(list, frame, button, area.min + 3.0, Text::new(SILVER).outline());
        return Some(());
    }
    let niche = Rect::new(area.min.x + 2.0, area.min.y + 2.0, 32.0, area.size().y - 5.0);
    list.panel(niche, icon.colour.mix(NIGHT, 0.78), INK);
    widgets::icon(icon, list, niche.centre() + vec2(2.0, -1.0), niche.size().y + 2.0).tint(tint);
    let name = Text::new(if affordable { WHITE } else { SILVER }).shadow();
    if button == Button::Pick(slot) {
        list.text(&label.title, area.min + vec2(39.0, 5.0), name);
        price_tag(&purse, list, cost, vec2(area.max.x - 5.0, area.min.y + 5.0));
        let ink = if affordable { SILVER } else { STEEL };
        figures(game, list, (kind, Upgrades::NONE, Favour::NONE), area.min + vec2(39.0, 18.0), ink);
    } else {
        list.text_within(&label.title, area.min + vec2(37.0, 11.0), 37.0, name);
        let width = list.text_width(cost);
        price_tag(&purse, list, cost, area.min + vec2(47.0 + width, 25.0));
    }
    hotkey(list, frame, button, area.min + 4.0, Text::new(SILVER).outline());
    Some(())
}
