//! The figures along the top.

use super::super::campaign::components::{Armed, Grants};
use super::super::campaign::director::Director;
use super::super::field::CEILING;
use super::super::sprites;
use super::super::state::Invaders;
use coinop::ecs::{Animation, Health, Id};
use coinop::palette::*;
use coinop::sim::{Seat, seconds};
use coinop::{CANVAS, Colour, DrawList, Frame, Rect, Text, vec2};
use std::fmt::Display;

const LABEL: Text = Text::new(STEEL);

fn band(list: &mut DrawList) {
    list.rect(Rect::new(0.0, 0.0, CANVAS.x, CEILING - 2.0), INK.faded(0.75));
    list.rect(Rect::new(0.0, CEILING - 2.0, CANVAS.x, 1.0), DUSK);
}

fn figure(list: &mut DrawList, name: &str, value: impl Display, x: f32, colour: Colour) {
    let width = list.text(name, vec2(x, 11.0), LABEL);
    list.text(value, vec2(x + width + 6.0, 4.0), Text::new(colour).scale(2.0));
}

fn lives(game: &Invaders, list: &mut DrawList, frame: &Frame) {
    list.text("Lives", vec2(526.0, 11.0), LABEL);
    let lives = game.world.get::<Health>(Id::of_seat(frame.seat)).map_or(0, |lives| lives.left);
    for life in 0..if lives > 4 { 1 } else { lives } {
        list.add(sprites::LIFE, vec2(562.5 + life as f32 * 18.0, 12.0));
    }
    if lives > 4 {
        list.text(format_args!("×{lives}"), vec2(574.0, 4.0), Text::new(SKY).scale(2.0));
    }
}

pub fn draw_classic(game: &Invaders, list: &mut DrawList, frame: &Frame) {
    band(list);
    let [score, best, wave] = if game.is_for_two() { [156.0, 296.0, 426.0] } else { [12.0, 196.0, 384.0] };
    figure(list, "Score", game.tally.score, score, WHITE);
    figure(list, "Best", frame.best.max(game.tally.score), best, AMBER);
    figure(list, "Wave", game.rack.wave, wave, LEAF);
    if !game.is_for_two() {
        lives(game, list, frame);
    }
    if game.now < game.rack.arrives {
        let progress = 1.0 - (seconds(game.rack.arrives) - frame.time) / game.tuning.wave_break.0;
        let area = Rect::new(0.0, 130.0, CANVAS.x, 48.0);
        list.banner(area, format_args!("Wave {}", game.rack.wave), "Faster, and angrier", progress);
    }
}

pub fn draw_campaign(game: &Invaders, director: &Director, list: &mut DrawList, frame: &Frame) {
    let (ledger, waves) = (&director.ledger, director.script().waves.len());
    band(list);
    // With two players, what they share lies between their panels.
    let (left, pip_step) =
        if game.is_for_two() { (134.0, (66.0 / waves as f32).min(9.0)) } else { (0.0, 9.0) };
    figure(list, "Score", game.tally.score, left + 12.0, WHITE);
    let colour = [STEEL, LIME, YELLOW, AMBER, ORANGE][(ledger.multiplier() as usize - 1).min(4)];
    list.text(
        format_args!("×{}", ledger.multiplier()),
        vec2(left + 134.0, 4.0),
        Text::new(colour).scale(2.0),
    );
    list.text(format_args!("Chain {}", ledger.chain), vec2(left + 162.0, 4.0), LABEL);
    list.bar(
        Rect::new(left + 162.0, 15.0, 46.0, 3.0),
        ledger.ticks_left as f32 / ledger.window as f32,
        colour,
    );
    list.text("Best", vec2(left + 228.0, 3.0), LABEL);
    list.text(frame.best.max(game.tally.score), vec2(left + 228.0, 13.0), Text::new(AMBER));

    list.text(format_args!("Stage {}", director.itinerary.number()), vec2(left + 290.0, 3.0), LABEL);
    // A pip for each wave, and a larger one for the boss.
    for wave in 0..waves + usize::from(director.script().boss.is_some()) {
        let (at, side) =
            (vec2(left + 293.0 + pip_step * wave as f32, 16.0), if wave == waves { 8.0 } else { 6.0 });
        let fill = [LEAF, WHITE, DUSK][(wave.cmp(&director.wave) as i8 + 1) as usize];
        list.panel(Rect::around(at, vec2(side, side)), fill, if wave == waves { RED } else { SLATE });
    }
    if game.is_for_two() {
        return;
    }
    if let Some((icon, name, left)) = weapon(game, frame.seat, frame) {
        icon.into_iter().for_each(|icon| _ = icon.draw(list, vec2(424.5, 11.5), frame.time));
        list.text(name, vec2(439.0, 4.0), Text::new(LIME));
        list.bar(Rect::new(439.0, 15.0, 64.0, 3.0), left, LIME);
    }
    lives(game, list, frame);
}

/// The picture and name of the gift that a seat is armed with, and the share of its time that is left.
pub fn weapon<'a>(
    game: &'a Invaders,
    seat: Seat,
    frame: &Frame,
) -> Option<(Option<&'a Animation>, &'a str, f32)> {
    let (Armed { gift, until }, kinds) = (game.world.get(Id::of_seat(seat))?, game.world.kinds());
    let left = (seconds(until) - frame.time) / game.director()?.rules.weapon_seconds.0;
    Some((kinds.get(gift), kinds.get::<Grants>(gift).map_or("", |grants| &grants.name), left))
}
