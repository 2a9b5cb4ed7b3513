//! The middle of the side menu: the selected tower and what can be done with it, or else the round's mobs.

use super::super::appearance::{Icon, Label};
use super::super::choices::{Targeting, Track};
use super::super::components::{Armour, Mob, Tower, Upgrades};
use super::super::menu::{Button, INSPECTOR};
use super::super::round::Phase;
use super::super::sprites;
use super::super::state::TowerLine;
use super::super::tuning::UPGRADE_STEPS;
use super::super::{building, looks};
use super::widgets::{Figure, look_of, portrait, price_tag};
use coinop::draw::{Count, Look};
use coinop::ecs::hecs::With;
use coinop::ecs::{Id, Kind};
use coinop::palette::*;
use coinop::sim::Whole;
use coinop::{DrawList, Frame, Rect, Text, Vec2, vec2};

const HEADING: Vec2 = vec2(INSPECTOR.min.x + 6.0, INSPECTOR.min.y + 6.0);
const RIGHT: f32 = INSPECTOR.max.x - 6.0;
/// As many as fit in the panel.
const MOST_ROWS: usize = 5;

pub fn draw(game: &TowerLine, list: &mut DrawList, frame: &Frame) {
    list.panel(INSPECTOR, INK.mix(NIGHT, 0.4), DUSK);
    match game.selected(frame.seat) {
        Some(selected) => tower(game, list, frame, selected),
        None => roster(game, list, frame),
    }
}

fn roster(game: &TowerLine, list: &mut DrawList, frame: &Frame) {
    let heading = match game.round.phase {
        Phase::Break => "Next round",
        Phase::Attack => "Mobs left",
        Phase::Victory => "All clear",
    };
    list.text(heading, HEADING, Text::new(AMBER));
    let kinds = game.world.kinds();
    for (area, kind, count) in rows(game) {
        let at = area.min + vec2(3.0, 5.0);
        list.rect(area, DUSK.faded(if area.contains(frame.pointer) { 1.0 } else { 0.55 }));
        portrait(kinds, kind, list, at + vec2(10.0, 3.0), (frame.time * 4.0) as u32);
        list.text(count, at + Vec2::X * 36.0, Text::new(WHITE).right());
        let title = kinds.get::<Label>(kind).map_or("", |label| &label.title);
        list.text(title, at + Vec2::X * 40.0, Text::new(SILVER));
        if let Some(Armour(Whole(armour @ 1..))) = kinds.get(kind) {
            list.add(sprites::SHIELD, at + vec2(84.5, 3.5));
            list.text(armour, at + Vec2::X * 90.0, Text::new(SILVER));
        }
        list.text(Count(game.round.health_of(kinds, kind)), vec2(RIGHT, at.y), Text::new(BLUSH).right());
    }
    if rows(game).next().is_some() {
        list.text("Health", vec2(RIGHT, HEADING.y), Text::new(STEEL).right());
    } else if game.round.phase == Phase::Attack {
        let advice = "None! You earn until the timer runs out, so build, or speed the game up.";
        list.paragraph(advice, HEADING + Vec2::Y * 17.0, RIGHT - HEADING.x, Text::new(STEEL));
    }
}

/// The roster's lines: each kind of mob that is on the road or still to come, and how many there are.
pub fn rows(game: &TowerLine) -> impl Iterator<Item = (Rect, Kind, usize)> {
    let counts = game.stage.mobs.iter().map(|&kind| {
        let walking = game.world.query::<With<&Kind, &Mob>>().iter().filter(|&&mob| mob == kind).count();
        (kind, walking + game.round.still_to_come(kind))
    });
    let first = Rect::new(HEADING.x - 3.0, HEADING.y + 12.0, INSPECTOR.size().x - 6.0, 16.0);
    (0..MOST_ROWS)
        .zip(counts.filter(|&(_, count)| count > 0))
        .map(move |(row, (kind, count))| (first.moved(Vec2::Y * 17.0 * row as f32), kind, count))
}

fn tower(game: &TowerLine, list: &mut DrawList, frame: &Frame, id: Id) {
    game.world.with::<(&Tower, &Targeting, &Label, &Icon), _>(id, |(tower, &targeting, label, icon)| {
        list.text(&*label.title, HEADING, Text::new(icon.colour));
        let width = list.text(Count(tower.dealt), vec2(RIGHT, HEADING.y), Text::new(WHITE).right());
        list.text("Damage", vec2(RIGHT - width - 5.0, HEADING.y), Text::new(STEEL).right());
        Track::ALL.into_iter().for_each(|track| upgrade(game, list, frame, id, track));

        let area = Button::Targeting.area();
        let ink = list.button(area, "", look_of(game, frame, Button::Targeting, true));
        let [rule, _] = looks::targeting(targeting);
        list.add(sprites::SIGHT, area.min + vec2(10.5, 9.5)).tint(ink);
        list.text(rule, area.min + vec2(20.0, 6.0), Text::new(ink));
        let offer = format_args!("Sell +{}", building::sale_price(tower, &game.tuning));
        list.button(Button::Sell.area(), offer, look_of(game, frame, Button::Sell, true));
    });
}

fn upgrade(game: &TowerLine, list: &mut DrawList, frame: &Frame, tower: Id, track: Track) {
    let TowerLine { world, tuning, purse, .. } = game;
    let (Some(kind), Some(upgrades)) = (world.get::<Kind>(tower), world.get::<Upgrades>(tower)) else {
        return;
    };
    let button = Button::Upgrade(track);
    let area = button.area();
    let look = looks::track(track);
    let price = building::upgrade_price(world, tower, track, tuning);
    let state = look_of(game, frame, button, price.is_some_and(|price| purse.afford(price).is_ok()));
    let ink = list.button(area, "", state);
    let ink = if state == Look::Disabled { STEEL } else { ink };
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
        let better = if matches!(state, Look::Disabled | Look::Pressed) { ink } else { LIME };
        let next = figure(upgrades.raised(track));
        list.text(format_args!("→{next}"), vec2(left + width + 2.0, top), Text::new(better));
        price_tag(purse, list, price, vec2(area.max.x - 4.0, top));
    } else {
        list.text("Max", vec2(area.max.x - 4.0, top), Text::new(look.colour).right());
    }
}
