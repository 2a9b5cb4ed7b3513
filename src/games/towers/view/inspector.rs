//! The middle of the side menu: the selected tower and what can be done with it, or else the round's mobs.

use super::{Figure, look_of, looks, sidebar};
use crate::draw::palette::*;
use crate::draw::{Count, DrawList, Look, Text};
use crate::game::Frame;
use crate::games::towers::TowerLine;
use crate::games::towers::components::{Breed, Mob, Tower, Track};
use crate::games::towers::menu::{Button, INSPECTOR};
use crate::games::towers::rounds::Phase;
use crate::sim::{Rect, Vec2, vec2};

const HEADING: Vec2 = vec2(INSPECTOR.min.x + 6.0, INSPECTOR.min.y + 6.0);
const RIGHT: f32 = INSPECTOR.max.x - 6.0;

pub fn draw(game: &TowerLine, list: &mut DrawList, frame: &Frame) {
    list.panel(INSPECTOR, INK.mix(NIGHT, 0.4), DUSK);
    match game.selected() {
        Some(selected) => tower(game, list, frame, &selected),
        None => roster(game, list, frame),
    }
}

/// A mob, shrunk if it must be to fit a line of a list.
pub fn portrait(list: &mut DrawList, sprite: &str, at: Vec2, frame: u32) {
    let scale = (17.0 / list.size_of(sprite).y).min(1.0);
    list.frame(sprite, frame, at).scale(scale);
}

fn roster(game: &TowerLine, list: &mut DrawList, frame: &Frame) {
    let heading = match game.round.phase {
        Phase::Break => "Next round",
        Phase::Attack => "Mobs left",
        Phase::Victory => "All clear",
    };
    list.text(heading, HEADING, Text::new(AMBER));
    for (area, breed, count) in rows(game) {
        let (look, at) = (looks::mob(breed), area.min + vec2(3.0, 5.0));
        list.rect(area, DUSK.faded(if area.contains(frame.pointer) { 1.0 } else { 0.55 }));
        portrait(list, look.sprite, at + vec2(10.0, 3.0), (frame.time * 4.0) as u32);
        list.text(count, at + Vec2::X * 36.0, Text::new(WHITE).right());
        list.text(look.name, at + Vec2::X * 40.0, Text::new(SILVER));
        if let armour @ 1.. = game.tuning.species(breed).armour.0 {
            list.sprite("shield", at + vec2(84.5, 3.5));
            list.text(armour, at + Vec2::X * 90.0, Text::new(SILVER));
        }
        list.text(Count(game.health_of(breed)), vec2(RIGHT, at.y), Text::new(BLUSH).right());
    }
    if rows(game).next().is_some() {
        list.text("Health", vec2(RIGHT, HEADING.y), Text::new(STEEL).right());
    } else if game.round.phase == Phase::Attack {
        let advice = "None! You earn until the timer runs out, so build, or speed the game up.";
        list.paragraph(advice, HEADING + Vec2::Y * 17.0, RIGHT - HEADING.x, Text::new(STEEL));
    }
}

/// The roster's lines: each breed that is on the road or still to come, and how many there are.
pub fn rows(game: &TowerLine) -> impl Iterator<Item = (Rect, Breed, usize)> {
    let counts = Breed::ALL.into_iter().filter_map(|breed| {
        let walking = game.world.query::<&Mob>().iter().filter(|mob| mob.breed == breed).count();
        Some((breed, walking + game.round.still_to_come(breed))).filter(|&(_, count)| count > 0)
    });
    let first = Rect::new(HEADING.x - 3.0, HEADING.y + 12.0, INSPECTOR.size().x - 6.0, 16.0);
    counts
        .enumerate()
        .map(move |(row, (breed, count))| (first.moved(Vec2::Y * 17.0 * row as f32), breed, count))
}

fn tower(game: &TowerLine, list: &mut DrawList, frame: &Frame, tower: &Tower) {
    let look = looks::tower(tower.kind);
    list.text(look.name, HEADING, Text::new(look.colour));
    let width = list.text(Count(tower.dealt), vec2(RIGHT, HEADING.y), Text::new(WHITE).right());
    list.text("Damage", vec2(RIGHT - width - 5.0, HEADING.y), Text::new(STEEL).right());
    Track::ALL.into_iter().for_each(|track| upgrade(game, list, frame, tower, track));

    let area = Button::Targeting.area();
    let ink = list.button(area, "", look_of(game, frame, Button::Targeting, true));
    list.sprite("sight", area.min + vec2(10.5, 9.5)).tint(ink);
    list.text(looks::rule(tower.rule)[0], area.min + vec2(20.0, 6.0), Text::new(ink));
    let label = format_args!("Sell +{}", game.tuning.sale_price(tower));
    list.button(Button::Sell.area(), label, look_of(game, frame, Button::Sell, true));
}

fn upgrade(game: &TowerLine, list: &mut DrawList, frame: &Frame, tower: &Tower, track: Track) {
    let (button, look, step) = (Button::Upgrade(track), looks::track(track), tower.step(track));
    let (area, price) = (button.area(), game.tuning.upgrade_price(tower, track));
    let state = look_of(game, frame, button, price.is_some_and(|price| game.afford(price).is_ok()));
    let ink = list.button(area, "", state);
    let (ink, top) = (if state == Look::Disabled { STEEL } else { ink }, area.min.y + 6.0);
    list.sprite(look.sprite, area.min + vec2(8.5, 9.5));
    list.text(look.name, area.min + vec2(16.0, 3.0), Text::new(ink));
    for pip in 0..Track::STEPS {
        let slot = Rect::new(area.min.x + 17.0 + 10.0 * f32::from(pip), area.min.y + 14.0, 7.0, 2.0);
        list.bar(slot, f32::from(pip < step), look.colour);
    }
    let figure = |step| Figure(game.tuning.figure(tower.kind, track, step));
    let left = area.min.x + 54.0;
    let width = list.text(figure(step), vec2(left, top), Text::new(ink));
    if let Some(price) = price {
        let better = if matches!(state, Look::Disabled | Look::Pressed) { ink } else { LIME };
        list.text(format_args!("→{}", figure(step + 1)), vec2(left + width + 2.0, top), Text::new(better));
        sidebar::price(game, list, price, vec2(area.max.x - 4.0, top));
    } else {
        list.text("Max", vec2(area.max.x - 4.0, top), Text::new(look.colour).right());
    }
}
