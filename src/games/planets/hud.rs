//! The figures round the edge of the galaxy, and the note beside the pointer.

use super::art::livery;
use super::board;
use super::components::{Drag, Owner};
use super::info::{LESS, MORE, SELECT_ALL, SEND};
use super::layout::FIELD;
use super::orders::share;
use super::scene::Scene;
use super::side::MAX_SIDES;
use super::sprites;
use super::state::Planets;
use coinop::draw::{Clock, Count};
use coinop::palette::*;
use coinop::sim::angle_of;
use coinop::{
    Action, CANVAS, DrawList, Frame, Game, Layer, Outcome, Rect, TICKS_PER_SECOND, Text, Vec2, vec2,
};
use std::io::Write;

const LABEL: Text = Text::new(SILVER).shadow();
const FIGURE: Text = Text::new(WHITE).shadow();
const ROWS: [f32; 3] = [5.0, 16.0, 27.0];

pub fn draw(scene: &Scene, list: &mut DrawList, frame: &Frame) {
    let Scene { game, cursor, .. } = scene;
    list.layer(Layer::Hud);
    three_lines(scene, list);
    balance_of_power(scene, list);
    score_and_clock(game, list);
    hints(scene, list, frame);
    describe_planet(scene, list);
    if game.standings.of(cursor.side).sent == 0 && !cursor.can_cancel() {
        point_out_home(scene, list, frame);
    }
    if !frame.paused && game.outcome() == Outcome::Playing {
        let mut buffer = [0; 96];
        if let Some(words) = note(scene, &mut buffer) {
            list.tooltip(words, beside(scene), RED);
        }
    }
}

/// Where the note goes: by the pointer, but clear of the number on the planet under it.
fn beside(scene: &Scene) -> Vec2 {
    let Some(planet) = scene.hovered_planet() else {
        return scene.pointer.clamp(Vec2::ZERO, CANVAS) + 4.0;
    };
    // Near the right edge a note opens leftwards, so it starts from the other side.
    let across = if planet.at.x > CANVAS.x - 140.0 { -planet.radius } else { planet.radius };
    planet.at + vec2(across, 6.0)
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
fn balance_of_power(scene: &Scene, list: &mut DrawList) {
    const BAR: Rect = Rect::new(220.0, 6.0, 200.0, 5.0);
    let standings = &scene.game.standings;
    let mut ships = [0_u64; MAX_SIDES];
    for planet in scene.planets {
        planet.owner.iter().for_each(|owner| ships[owner.index()] += u64::from(planet.ships));
        planet.inbound.iter().for_each(|fleet| ships[fleet.side.index()] += u64::from(fleet.ships));
    }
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
    let (seconds, right) = (game.now / TICKS_PER_SECOND, CANVAS.x - 7.0);
    for (label, top) in ["Score", "Win bonus", "Time"].into_iter().zip(ROWS) {
        list.text(label, vec2(right - 48.0, top), LABEL.right());
    }
    list.text(game.score(), vec2(right, ROWS[0]), FIGURE.right());
    list.text(game.win_bonus(), vec2(right, ROWS[1]), FIGURE.right());
    list.text(Clock(seconds), vec2(right, ROWS[2]), FIGURE.right());
}

fn hints(scene: &Scene, list: &mut DrawList, frame: &Frame) {
    let first =
        if scene.cursor.selected.is_empty() { (Action::CLICK, "Drag to send") } else { (SEND, "Send there") };
    let hints = [first, (SELECT_ALL, "Select all"), (MORE, "More"), (LESS, "Less")];
    list.hints(vec2(7.0, 344.0), hints.map(|(action, meaning)| (frame.prompt(action), meaning)));
}

/// Spells out the badge and the growth of the planet under the pointer.
fn describe_planet(scene: &Scene, list: &mut DrawList) {
    if let Some(planet) = scene.hovered_planet() {
        let class = scene.game.world.kinds().name(planet.class.kind);
        let words = format_args!("Launches {class}s · +{} a second", planet.growth);
        list.text(words, vec2(CANVAS.x - 7.0, 347.0), LABEL.right());
    }
}

/// Ripples round the player's planets until the first move.
fn point_out_home(scene: &Scene, list: &mut DrawList, frame: &Frame) {
    let age = frame.time % 1.2 / 1.2;
    for planet in scene.planets.iter().filter(|planet| scene.is_own(planet)) {
        list.ring(planet.at, planet.radius + 3.0 + age * 16.0, 1.5, BLUSH.faded(1.0 - age));
    }
    let Planets { world, standings, .. } = scene.game;
    let was_never_taken =
        world.get::<Owner>(board::id_of(standings.home)).is_some_and(|owner| owner.since.is_none());
    if let Some(home) = scene.planets.get(standings.home).filter(|_| was_never_taken) {
        let place = |outwards: Vec2, height: f32| home.at + outwards * (home.radius + height);
        let room = |outwards: &Vec2| {
            let at = place(*outwards, 22.0);
            let altitudes = scene.planets.iter().map(|planet| planet.circle().altitude_of(at));
            if FIELD.grown(20.0).contains(at) { altitudes.fold(20.0, f32::min) as i32 } else { i32::MIN }
        };
        // On whichever side has the most room, and above if they are all alike.
        let outwards =
            [Vec2::NEG_X, Vec2::X, Vec2::Y, Vec2::NEG_Y].into_iter().max_by_key(room).unwrap_or(Vec2::NEG_Y);
        let bob = libm::sinf(frame.time * 5.0) * 1.5;
        list.add(sprites::YOU, place(outwards, 20.0 + 5.0 * outwards.x.abs() + bob));
        list.add(sprites::YOU_ARROW, place(outwards, 12.0 + bob)).angle(angle_of(outwards.perp()));
    }
}

/// How many ships would go if the player let go now.
pub fn note<'a>(scene: &Scene, buffer: &'a mut [u8]) -> Option<&'a str> {
    let drag = scene.cursor.drag?;
    let mut ships = 0;
    let mut power = 0;
    for source in scene.sources() {
        let sent = u64::from(share(source.ships, scene.cursor.percent));
        ships += sent;
        power += sent * u64::from(source.class.power);
    }
    let friendly = scene.hovered_planet().is_some_and(|planet| scene.is_own(planet));
    let mut words = std::io::Cursor::new(buffer);
    match drag {
        Drag::Box(_) => return None,
        Drag::Fleet(source) if scene.hovered == Some(source) => return None,
        _ if power > ships && !friendly => write!(words, "Send {} · power {}", Count(ships), Count(power)),
        _ => write!(words, "Send {}", Count(ships)),
    }
    .ok()?;
    let length = words.position() as usize;
    std::str::from_utf8(&words.into_inner()[..length]).ok()
}
