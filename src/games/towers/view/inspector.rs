//! The middle of the side menu: the selected tower, and what can be done with it.

use super::super::appearance::{Icon, Label};
use super::super::building;
use super::super::choices::{Branch, Targeting, Track};
use super::super::components::{Branches, Favour, Tower, Upgrades};
use super::super::menu::{Button, INSPECTOR};
use super::super::state::TowerLine;
use super::super::tuning::UPGRADE_STEPS;
use super::super::{looks, sprites};
use super::roster;
use super::widgets::{self, Figure, figures, look_of, price_tag, words_for};
use coinop::draw::{Count, Look};
use coinop::ecs::{Id, Kind};
use coinop::palette::*;
use coinop::{Colour, DrawList, Frame, Rect, Text, Vec2, vec2};

const HEADING: Vec2 = vec2(INSPECTOR.min.x + 6.0, INSPECTOR.min.y + 6.0);
const RIGHT: f32 = INSPECTOR.max.x - 6.0;

pub fn draw(game: &TowerLine, list: &mut DrawList, frame: &Frame) {
    match game.selected(frame.seat) {
        Some(selected) => {
            list.panel(INSPECTOR, INK.mix(NIGHT, 0.4), DUSK);
            tower(game, list, frame, selected);
        }
        None => roster::draw(game, list, frame),
    }
}

fn tower(game: &TowerLine, list: &mut DrawList, frame: &Frame, id: Id) {
    type Parts<'a> = (&'a Tower, &'a Targeting, &'a Label, &'a Icon, (&'a Kind, &'a Upgrades, &'a Favour));
    game.world.with::<Parts, _>(id, |(tower, &targeting, label, icon, (&kind, &upgrades, &favour))| {
        list.text(&label.title, HEADING, Text::new(icon.colour));
        let width = list.text(Count(tower.dealt), vec2(RIGHT, HEADING.y), Text::new(WHITE).right());
        list.text("Damage", vec2(RIGHT - width - 5.0, HEADING.y), Text::new(STEEL).right());
        if game.director.is_none() {
            Track::ALL.into_iter().for_each(|track| upgrade(game, list, frame, id, track));
        } else {
            figures(game, list, (kind, upgrades, favour), HEADING + Vec2::Y * 13.0, SILVER);
            if game.world.has::<Branches>(id) {
                level(game, list, frame, id, upgrades);
                Branch::ALL.into_iter().for_each(|which| _ = branch(game, list, frame, id, which));
            } else {
                list.paragraph(&label.about, HEADING + Vec2::Y * 29.0, RIGHT - HEADING.x, Text::new(STEEL));
            }
        }
        targeting_and_sale(game, list, frame, tower, targeting);
    });
}

pub fn targeting_and_sale(
    game: &TowerLine,
    list: &mut DrawList,
    frame: &Frame,
    tower: &Tower,
    targeting: Targeting,
) {
    let layout = game.layout(frame.seat);
    let area = layout.area(Button::Targeting);
    let ink = list.button(area, "", look_of(game, frame, Button::Targeting, true));
    let ([rule, _], top) = (looks::targeting(targeting), (area.centre().y - 4.0).floor());
    list.add(sprites::SIGHT, vec2(area.min.x + 10.5, top + 3.5)).tint(ink);
    list.text(rule, vec2(area.min.x + 20.0, top), Text::new(ink));
    let offer = format_args!("Sell +{}", building::sale_price(tower, &game.tuning));
    list.button(layout.area(Button::Sell), offer, look_of(game, frame, Button::Sell, true));
}

/// Draws a blank button that sells something for a tower. Returns its price if it is on offer, and its ink.
pub fn offer(
    game: &TowerLine,
    list: &mut DrawList,
    frame: &Frame,
    tower: Id,
    button: Button,
) -> (Option<u32>, Colour) {
    let price = button
        .improvement()
        .and_then(|what| building::improvement_price(&game.world, tower, what, &game.tuning).ok());
    let state =
        look_of(game, frame, button, price.is_some_and(|price| game.purse(frame.seat).afford(price).is_ok()));
    let ink = list.button(game.layout(frame.seat).area(button), "", state);
    (price, if state == Look::Disabled { STEEL } else { ink })
}

fn level(game: &TowerLine, list: &mut DrawList, frame: &Frame, tower: Id, upgrades: Upgrades) {
    let (area, (price, ink)) = (Button::Level.area(), offer(game, list, frame, tower, Button::Level));
    for star in 0..3 {
        let tint = if star < upgrades.level() { Colour::PLAIN } else { DUSK };
        list.add(sprites::STAR, area.min + vec2(9.5 + 10.0 * f32::from(star), 8.5)).tint(tint);
    }
    let at = area.min + vec2(41.0, 5.0);
    if let Some(price) = price {
        list.text("Upgrade", at, Text::new(ink));
        price_tag(&game.purse(frame.seat), list, price, vec2(area.max.x - 4.0, at.y));
    } else {
        list.text("Now specialise", at, Text::new(AMBER));
    }
}

fn branch(game: &TowerLine, list: &mut DrawList, frame: &Frame, tower: Id, which: Branch) -> Option<()> {
    let (kinds, kind) = (game.world.kinds(), building::branch_of(&game.world, tower, which)?);
    let (area, (price, ink)) =
        (Button::Branch(which).area(), offer(game, list, frame, tower, Button::Branch(which)));
    widgets::icon(kinds.get(kind)?, list, area.min + vec2(14.0, 15.0), 27.0).tint(if price.is_some() {
        Colour::PLAIN
    } else {
        STEEL
    });
    let [title, _] = words_for(kinds, kind);
    list.text_within(title, area.min + vec2(28.0, 6.0), 43.0, Text::new(ink));
    if let Some(price) = price {
        let width = list.text_width(price);
        price_tag(&game.purse(frame.seat), list, price, area.min + vec2(38.0 + width, 19.0));
    } else {
        list.add(sprites::PADLOCK_SMALL, area.min + vec2(31.5, 22.5)).tint(STEEL);
    }
    Some(())
}

fn upgrade(game: &TowerLine, list: &mut DrawList, frame: &Frame, tower: Id, track: Track) {
    let (TowerLine { world, tuning, .. }, purse) = (game, game.purse(frame.seat));
    let (Some(kind), Some(upgrades)) = (world.get::<Kind>(tower), world.get::<Upgrades>(tower)) else {
        return;
    };
    let button = Button::Upgrade(track);
    let area = button.area();
    let look = looks::track(track);
    let (price, ink) = offer(game, list, frame, tower, button);
    let top = area.min.y + 6.0;
    list.add(look.sprite, area.min + vec2(8.5, 9.5));
    list.text(look.name, area.min + vec2(16.0, 3.0), Text::new(ink));
    for pip in 0..UPGRADE_STEPS {
        let slot = Rect::new(area.min.x + 17.0 + 10.0 * f32::from(pip), area.min.y + 14.0, 7.0, 2.0);
        list.bar(slot, f32::from(pip < upgrades.step(track)), look.colour);
    }
    let figure = |upgrades: Upgrades| Figure(upgrades.figure(track, kind, world.kinds(), tuning));
    let left = area.min.x + 54.0;
    let width = list.text(figure(upgrades), vec2(left, top), Text::new(ink));
    if let Some(price) = price {
        let is_pressed = look_of(game, frame, button, true) == Look::Pressed;
        let better = if purse.afford(price).is_ok() && !is_pressed { LIME } else { ink };
        let next = figure(upgrades.raised(track));
        list.text(format_args!("→{next}"), vec2(left + width + 2.0, top), Text::new(better));
        price_tag(&purse, list, price, vec2(area.max.x - 4.0, top));
    } else {
        list.text("Max", vec2(area.max.x - 4.0, top), Text::new(look.colour).right());
    }
}
