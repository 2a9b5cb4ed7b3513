//! The figures along the top of the screen.

use super::super::art::livery;
use super::super::history::{Census, census};
use super::super::sprites;
use super::super::state::Planets;
use super::cards;
use super::scene::Scene;
use coinop::draw::Count;
use coinop::palette::*;
use coinop::{CANVAS, DrawList, Game, Rect, Text, vec2};

const LABEL: Text = Text::new(SILVER).shadow();
const FIGURE: Text = Text::new(WHITE).shadow();
const ROWS: [f32; 3] = [5.0, 16.0, 27.0];

pub fn draw(scene: &Scene, list: &mut DrawList) {
    let ships = census(&scene.game.world);
    three_lines(scene, list);
    match &scene.game.director {
        None => balance_of_power(scene, ships, list),
        Some(director) => cards::draw(scene, director, ships, list),
    }
    score_and_clock(scene.game, list);
}

fn three_lines(scene: &Scene, list: &mut DrawList) {
    let standings = &scene.game.standings;
    let percent = scene.cursor.percent;
    for (label, top) in ["Send", "Players", "Fleets"].into_iter().zip(ROWS) {
        list.text(label, vec2(7.0, top), LABEL);
    }
    list.text(format_args!("{percent}%"), vec2(48.0, ROWS[0]), Text::new(YELLOW).shadow());
    for notch in 0..20 {
        let colour = if notch * 5 < percent { RED.mix(YELLOW, notch as f32 / 19.0) } else { DUSK };
        list.rect(Rect::new(76.0 + 3.0 * notch as f32, ROWS[0], 2.0, 7.0), colour);
    }
    list.text(standings.sides_in().count(), vec2(48.0, ROWS[1]), FIGURE);
    list.text(standings.fleets(), vec2(48.0, ROWS[2]), FIGURE);
}

/// A bar shared out by ships, with each side's emblem and total beneath.
fn balance_of_power(scene: &Scene, ships: Census, list: &mut DrawList) {
    const BAR: Rect = Rect::new(220.0, 6.0, 200.0, 5.0);
    let standings = &scene.game.standings;
    let ships = ships.map(u64::from);
    let (total, sides) = (ships.iter().sum::<u64>().max(1), standings.sides_in().count());
    list.panel(BAR.grown(2.0), INK, DUSK);
    let mut left = BAR.min.x;
    for (place, side) in standings.sides_in().enumerate() {
        let (livery, ships) = (livery(Some(side)), ships[side.index()]);
        let width = BAR.size().x * ships as f32 / total as f32;
        let inner = (width - 1.0).max(0.0);
        list.rect(Rect::new(left, BAR.min.y, inner, 5.0), livery.dark);
        list.rect(Rect::new(left, BAR.min.y, inner, 3.0), livery.main);
        left += width;
        let x = (BAR.min.x + BAR.size().x * (place as f32 + 0.5) / sides as f32).floor() - 10.0;
        list.add(sprites::EMBLEM.frame(side.index() as u32), vec2(x - 0.5, 20.5))
            .tint(livery.main.mix(livery.light, 0.3));
        list.text(Count(ships), vec2(x + 8.0, 17.0), Text::new(livery.light).shadow());
    }
}

fn score_and_clock(game: &Planets, list: &mut DrawList) {
    let right = CANVAS.x - 7.0;
    for (label, top) in ["Score", "Win bonus", "Time"].into_iter().zip(ROWS) {
        list.text(label, vec2(right - 48.0, top), LABEL.right());
    }
    list.text(game.score(), vec2(right, ROWS[0]), FIGURE.right());
    list.text(game.win_bonus(), vec2(right, ROWS[1]), FIGURE.right());
    list.text(game.clock(game.now), vec2(right, ROWS[2]), FIGURE.right());
}
