//! The figures round the edge of the galaxy, and the note beside the pointer.

use super::art::livery;
use super::command::Drag;
use super::components::{MAX_SIDES, Planet, Side};
use super::layout::FIELD;
use super::view::sprite_of;
use super::{LESS, MORE, Planets, SELECT_ALL, SEND, standings};
use crate::draw::palette::*;
use crate::draw::{Clock, Count, DrawList, Layer, Text};
use crate::game::{Frame, Game, Outcome};
use crate::sim::{Action, CANVAS, Rect, TICKS_PER_SECOND, Vec2, angle_of, vec2};
use std::io::Write;

const LABEL: Text = Text::new(SILVER).shadow();
const FIGURE: Text = Text::new(WHITE).shadow();
const ROWS: [f32; 3] = [5.0, 16.0, 27.0];

pub fn draw(game: &Planets, list: &mut DrawList, frame: &Frame) {
    list.layer(Layer::Hud);
    three_lines(game, list);
    balance_of_power(game, list);
    score_and_clock(game, list);
    hints(game, list, frame);
    describe_planet(game, list, frame);
    if game.standings.of(Side::PLAYER).sent == 0 && !game.can_cancel() {
        point_out_home(game, list, frame);
    }
    if !frame.paused && game.outcome() == Outcome::Playing {
        let mut buffer = [0; 96];
        if let Some(words) = note(game, frame.pointer, &mut buffer) {
            list.tooltip(words, beside(game, frame.pointer), RED);
        }
    }
}

/// Where the note goes: by the pointer, but clear of the number on the planet under it.
fn beside(game: &Planets, pointer: Vec2) -> Vec2 {
    let Some(planet) = game.planet_at(pointer).map(|place| &game.planets[place]) else {
        return pointer.clamp(Vec2::ZERO, CANVAS) + 4.0;
    };
    // Near the right edge a note opens leftwards, so it starts from the other side.
    let across = if planet.at.x > CANVAS.x - 140.0 { -planet.radius } else { planet.radius };
    planet.at + vec2(across, 6.0)
}

fn three_lines(game: &Planets, list: &mut DrawList) {
    for (label, top) in ["Send", "Players", "Fleets"].into_iter().zip(ROWS) {
        list.text(label, vec2(7.0, top), LABEL);
    }
    list.text(format_args!("{}%", game.percent), vec2(48.0, ROWS[0]), Text::new(YELLOW).shadow());
    for notch in 0..20 {
        let colour = if notch * 5 < game.percent { RED.mix(YELLOW, notch as f32 / 19.0) } else { DUSK };
        list.rect(Rect::new(76.0 + 3.0 * notch as f32, ROWS[0], 2.0, 7.0), colour);
    }
    list.text(game.standings.sides_in().count(), vec2(48.0, ROWS[1]), FIGURE);
    list.text(game.standings.fleets(), vec2(48.0, ROWS[2]), FIGURE);
}

/// A bar shared out by ships, with each side's emblem and total beneath.
fn balance_of_power(game: &Planets, list: &mut DrawList) {
    const BAR: Rect = Rect::new(220.0, 6.0, 200.0, 5.0);
    let mut ships = [0_u64; MAX_SIDES];
    for planet in &game.planets {
        planet.owner.iter().for_each(|owner| ships[owner.index()] += u64::from(planet.ships));
        planet.inbound.iter().for_each(|fleet| ships[fleet.side.index()] += u64::from(fleet.ships));
    }
    let (total, sides) = (ships.iter().sum::<u64>().max(1), game.standings.sides_in().count());
    list.panel(BAR.grown(2.0), INK, DUSK);
    let mut left = BAR.min.x;
    for (place, side) in game.standings.sides_in().enumerate() {
        let (livery, ships) = (livery(Some(side)), ships[side.index()]);
        let width = BAR.size().x * ships as f32 / total as f32;
        let inner = (width - 1.0).max(0.0);
        list.rect(Rect::new(left, BAR.min.y, inner, 5.0), livery.dark);
        list.rect(Rect::new(left, BAR.min.y, inner, 3.0), livery.main);
        left += width;
        let x = (BAR.min.x + BAR.size().x * (place as f32 + 0.5) / sides as f32).floor() - 10.0;
        list.frame("emblem", side.index() as u32, vec2(x - 0.5, 20.5))
            .tint(livery.main.mix(livery.light, 0.3));
        list.text(Count(ships), vec2(x + 8.0, 17.0), Text::new(livery.light).shadow());
    }
}

fn score_and_clock(game: &Planets, list: &mut DrawList) {
    let (seconds, right) = (game.now / TICKS_PER_SECOND, CANVAS.x - 7.0);
    for (label, top) in ["Score", "Win bonus", "Time"].into_iter().zip(ROWS) {
        list.text(label, vec2(right - 48.0, top), LABEL.right());
    }
    list.text(game.score(), vec2(right, ROWS[0]), FIGURE.right());
    list.text(standings::win_bonus(game), vec2(right, ROWS[1]), FIGURE.right());
    list.text(Clock(seconds), vec2(right, ROWS[2]), FIGURE.right());
}

fn hints(game: &Planets, list: &mut DrawList, frame: &Frame) {
    let first = match game.selection().next() {
        Some(_) => (SEND, "Send there"),
        None => (Action::CLICK, "Drag to send"),
    };
    let hints = [first, (SELECT_ALL, "Select all"), (MORE, "More"), (LESS, "Less")];
    list.hints(vec2(7.0, 344.0), hints.map(|(action, meaning)| (frame.prompt(action), meaning)));
}

/// Spells out the badge and the growth of the planet under the pointer.
fn describe_planet(game: &Planets, list: &mut DrawList, frame: &Frame) {
    if let Some(planet) = game.planet_at(frame.pointer).map(|place| &game.planets[place]) {
        let words = format_args!("Launches {}s · +{} a second", sprite_of(planet.class), planet.growth);
        list.text(words, vec2(CANVAS.x - 7.0, 347.0), LABEL.right());
    }
}

/// Ripples round the player's planets until the first move.
fn point_out_home(game: &Planets, list: &mut DrawList, frame: &Frame) {
    let age = frame.time % 1.2 / 1.2;
    for planet in game.planets.iter().filter(|planet| planet.owner == Some(Side::PLAYER)) {
        list.ring(planet.at, planet.radius + 3.0 + age * 16.0, 1.5, BLUSH.faded(1.0 - age));
    }
    if let Some(home) = game.planets.get(game.standings.home).filter(|home| home.taken.is_none()) {
        let place = |outwards: Vec2, height: f32| home.at + outwards * (home.radius + height);
        let room = |outwards: &Vec2| {
            let at = place(*outwards, 22.0);
            let altitudes = game.planets.iter().map(|planet| planet.altitude_of(at));
            if FIELD.grown(20.0).contains(at) { altitudes.fold(20.0, f32::min) as i32 } else { i32::MIN }
        };
        // On whichever side has the most room, and above if they are all alike.
        let outwards =
            [Vec2::NEG_X, Vec2::X, Vec2::Y, Vec2::NEG_Y].into_iter().max_by_key(room).unwrap_or(Vec2::NEG_Y);
        let bob = libm::sinf(frame.time * 5.0) * 1.5;
        list.sprite("you", place(outwards, 20.0 + 5.0 * outwards.x.abs() + bob));
        list.sprite("you-arrow", place(outwards, 12.0 + bob)).angle(angle_of(outwards.perp()));
    }
}

/// How many ships would go if the player let go now.
pub fn note<'a>(game: &Planets, pointer: Vec2, buffer: &'a mut [u8]) -> Option<&'a str> {
    let under = game.planet_at(pointer);
    let mut words = std::io::Cursor::new(buffer);
    let is_source = |planet: &&Planet| under.is_none_or(|place| game.planets[place].at != planet.at);
    let shares =
        game.selection().filter(is_source).map(|from| (from.share(game.percent), from.class.power()));
    let (ships, power) = shares.fold((0, 0), |(ships, total), (share, power)| {
        (ships + u64::from(share), total + u64::from(share) * u64::from(power))
    });
    let friendly = under.is_some_and(|place| game.planets[place].owner == Some(Side::PLAYER));
    match game.drag? {
        Drag::Box(_) => return None,
        Drag::Fleet(source) if under == Some(source) => return None,
        _ if power > ships && !friendly => write!(words, "Send {} · power {}", Count(ships), Count(power)),
        _ => write!(words, "Send {}", Count(ships)),
    }
    .ok()?;
    let length = words.position() as usize;
    std::str::from_utf8(&words.into_inner()[..length]).ok()
}
