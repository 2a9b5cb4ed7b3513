//! The figures along the top of the screen.

use super::super::art::livery;
use super::super::cursor::Cursor;
use super::super::history::{Census, census};
use super::super::sprites;
use super::super::state::Planets;
use super::hand::gauge;
use super::scene::Scene;
use super::{cards, crew, roster};
use coinop::draw::Count;
use coinop::palette::*;
use coinop::sim::Seat;
use coinop::{CANVAS, DrawList, Game, Rect, Text, vec2};
use std::fmt::Display;

const LABEL: Text = Text::new(SILVER).shadow();
const FIGURE: Text = Text::new(WHITE).shadow();
const ROWS: [f32; 3] = [5.0, 16.0, 27.0];

pub fn draw(scene: &Scene, list: &mut DrawList) {
    let ships = census(&scene.game.world);
    let seating = scene.game.standings.seating;
    if seating.is_shared() {
        crew::draw(scene, list);
    } else if !seating.is_split() {
        three_lines(scene, list);
    }
    match &scene.game.director {
        Some(director) => cards::draw(scene, director, ships, list),
        None if seating.is_split() => roster::draw(scene, ships, list),
        None => balance_of_power(scene, ships, list),
    }
    score_and_clock(scene.game, list);
}

fn three_lines(scene: &Scene, list: &mut DrawList) {
    let standings = &scene.game.standings;
    let percent = Cursor::of(&scene.game.world, Seat::FIRST).percent;
    for (label, top) in ["Send", "Players", "Fleets"].into_iter().zip(ROWS) {
        list.text(label, vec2(7.0, top), LABEL);
    }
    list.text(format_args!("{percent}%"), vec2(48.0, ROWS[0]), Text::new(YELLOW).shadow());
    gauge(list, vec2(76.0, ROWS[0]), percent, 20);
    list.text(standings.sides_in().count(), vec2(48.0, ROWS[1]), FIGURE);
    list.text(standings.fleets(), vec2(48.0, ROWS[2]), FIGURE);
}

/// A bar shared out by ships, with each side's emblem and total beneath.
fn balance_of_power(scene: &Scene, ships: Census, list: &mut DrawList) {
    const BAR: Rect = Rect::new(220.0, 6.0, 200.0, 5.0);
    let standings = &scene.game.standings;
    let sides = standings.sides_in().count();
    roster::shares(list, BAR, standings.sides_in(), ships);
    for (place, side) in standings.sides_in().enumerate() {
        let (livery, ships) = (livery(Some(side)), ships[side.index()]);
        let x = (BAR.min.x + BAR.size().x * (place as f32 + 0.5) / sides as f32).floor() - 10.0;
        list.add(sprites::EMBLEM.frame(side.index() as u32), vec2(x - 0.5, 20.5))
            .tint(livery.main.mix(livery.light, 0.3));
        list.text(Count(ships), vec2(x + 8.0, 17.0), Text::new(livery.light).shadow());
    }
}

fn score_and_clock(game: &Planets, list: &mut DrawList) {
    let right = CANVAS.x - 7.0;
    let mut rows = ROWS.into_iter();
    let mut row = |label: &str, figure: &dyn Display| {
        let top = rows.next().unwrap_or_default();
        list.text(label, vec2(right - 48.0, top), LABEL.right());
        list.text(figure, vec2(right, top), FIGURE.right());
    };
    row("Score", &game.score());
    if game.bounties() > 0 || !game.standings.seating.is_split() {
        row("Win bonus", &game.win_bonus());
    }
    row("Time", &game.clock(game.now));
}
