//! The side menu for several players: a desk each, with its purse over its shop or its selected tower.

use super::super::appearance::Label;
use super::super::choices::{Branch, Power, Targeting, Track};
use super::super::components::{Branches, Favour, Tower, Upgrades};
use super::super::menu::Button;
use super::super::state::TowerLine;
use super::super::tuning::UPGRADE_STEPS;
use super::super::{building, looks, sprites};
use super::widgets::{self, figures, look_of};
use super::{inspector, roster, shop, sidebar};
use coinop::draw::Count;
use coinop::ecs::{Id, Kind};
use coinop::palette::*;
use coinop::{Colour, DrawList, Frame, Rect, Text, Vec2, vec2};

/// From a desk's left edge to where its purse must end.
const PURSE_END: f32 = 74.0;

pub fn draw(game: &TowerLine, list: &mut DrawList, frame: &Frame) {
    roster::draw(game, list, frame);
    for seat in game.seats() {
        let (desk, colour) = (game.layout(seat).desk(), Colour::of_seat(seat));
        list.panel(desk, INK.mix(colour, 0.16), colour);
        match game.selected(seat) {
            Some(id) => tower(game, list, &frame.of(seat), id),
            None => {
                shop::draw(game, list, &frame.of(seat));
                let is_doubled = game.is_on(Power::Double);
                let style = Text::new(if is_doubled { YELLOW } else { STEEL }).right();
                list.text(sidebar::income(game), vec2(desk.max.x - 5.0, desk.min.y + 6.0), style);
            }
        }
        // So that the eye goes to its own.
        if !frame.is_here(seat) {
            list.rect(desk.grown(-1.0), INK.faded(0.45));
        }
        purse(game, list, &frame.of(seat), desk.min);
    }
}

fn purse(game: &TowerLine, list: &mut DrawList, frame: &Frame, corner: Vec2) {
    let money = game.purse(frame.seat).money;
    list.emblem(frame.seat, corner + 9.5);
    list.add(sprites::PENNY, corner + vec2(21.5, 9.5));
    let (scale, top) = if money < 10_000 { (2.0, 3.0) } else { (1.0, 6.0) };
    // No purse that play can fill is longer.
    list.text(money.min(9_999_999), corner + vec2(27.0, top), Text::new(YELLOW).scale(scale));
}

fn tower(game: &TowerLine, list: &mut DrawList, frame: &Frame, id: Id) {
    let layout = game.layout(frame.seat);
    let corner = layout.desk().min;
    let back = layout.area(Button::Back);
    let ink = list.button(back, "", look_of(game, frame, Button::Back, true));
    list.text("×", back.min + vec2(8.0, 3.0), Text::new(ink).centred());
    type Parts<'a> = (&'a Tower, &'a Targeting, &'a Label, (&'a Kind, &'a Upgrades, &'a Favour));
    game.world.with::<Parts, _>(id, |(tower, &targeting, label, (&kind, &upgrades, &favour))| {
        let room = back.min.x - corner.x - PURSE_END - 6.0;
        list.text_within(
            &label.title,
            vec2(back.min.x - 3.0, corner.y + 6.0),
            room,
            Text::new(WHITE).right(),
        );
        figures(game, list, (kind, upgrades, favour), corner + vec2(5.0, 20.0), SILVER);
        let damage = |list: &mut DrawList, at: Vec2| {
            let width = list.text("Damage", at, Text::new(STEEL));
            list.text(Count(tower.dealt), at + Vec2::X * (width + 5.0), Text::new(WHITE));
        };
        if tower.owner != frame.seat {
            damage(list, corner + vec2(6.0, 35.0));
            list.emblem(tower.owner, corner + vec2(10.5, 53.5));
            let words = format_args!("Player {}'s tower", tower.owner.number());
            list.text(words, corner + vec2(20.0, 50.0), Text::new(SILVER));
            return;
        }
        if game.director.is_none() {
            Track::ALL.into_iter().for_each(|track| upgrade(game, list, frame, id, track, upgrades));
        } else if game.world.has::<Branches>(id) {
            level(game, list, frame, id, upgrades);
            Branch::ALL.into_iter().for_each(|which| branch(game, list, frame, id, which));
        } else {
            damage(list, corner + vec2(6.0, 35.0));
        }
        inspector::targeting_and_sale(game, list, frame, tower, targeting);
    });
}

/// Draws a button with its price at the right, if it is on offer. Returns its area, and whether it is.
fn offer(game: &TowerLine, list: &mut DrawList, frame: &Frame, tower: Id, button: Button) -> (Rect, bool) {
    let area = game.layout(frame.seat).area(button);
    let (price, _) = inspector::offer(game, list, frame, tower, button);
    if let Some(price) = price {
        let colour = if game.purse(frame.seat).afford(price).is_ok() { YELLOW } else { RED };
        list.text(price, vec2(area.max.x - 3.0, area.min.y + 5.0), Text::new(colour).right().shadow());
    }
    (area, price.is_some())
}

fn topped_out(list: &mut DrawList, area: Rect) {
    list.text("Max", vec2(area.max.x - 3.0, area.min.y + 5.0), Text::new(STEEL).right());
}

fn upgrade(
    game: &TowerLine,
    list: &mut DrawList,
    frame: &Frame,
    tower: Id,
    track: Track,
    upgrades: Upgrades,
) {
    let ((area, is_on_offer), look) =
        (offer(game, list, frame, tower, Button::Upgrade(track)), looks::track(track));
    list.add(look.sprite, area.min + 8.5);
    for pip in 0..UPGRADE_STEPS {
        let slot = Rect::new(area.min.x + 17.0, area.min.y + 12.0 - 4.0 * f32::from(pip), 5.0, 2.0);
        list.bar(slot, f32::from(pip < upgrades.step(track)), look.colour);
    }
    if !is_on_offer {
        topped_out(list, area);
    }
}

fn level(game: &TowerLine, list: &mut DrawList, frame: &Frame, tower: Id, upgrades: Upgrades) {
    let (area, is_on_offer) = offer(game, list, frame, tower, Button::Level);
    for star in 0..3 {
        let tint = if star < upgrades.level() { Colour::PLAIN } else { SLATE };
        list.add(sprites::STAR, area.min + vec2(6.5 + 7.0 * f32::from(star), 8.5)).scale(0.8).tint(tint);
    }
    if !is_on_offer {
        topped_out(list, area);
    }
}

fn branch(game: &TowerLine, list: &mut DrawList, frame: &Frame, tower: Id, which: Branch) {
    let (area, is_on_offer) = offer(game, list, frame, tower, Button::Branch(which));
    if let Some(icon) =
        building::branch_of(&game.world, tower, which).and_then(|kind| game.world.kinds().get(kind))
    {
        let tint = if is_on_offer { Colour::PLAIN } else { STEEL };
        widgets::icon(icon, list, area.min + vec2(13.0, 8.5), 19.0).tint(tint);
    }
    if !is_on_offer {
        list.add(sprites::PADLOCK_SMALL, area.min + vec2(35.5, 8.5)).tint(STEEL);
    }
}
