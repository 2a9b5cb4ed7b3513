//! With two players: each one's panel at an end of the top band, and a line when one falls or returns.

use super::super::components::Cannon;
use super::super::field::CEILING;
use super::super::sprites;
use super::super::state::Invaders;
use super::hud;
use coinop::draw::Count;
use coinop::ecs::Health;
use coinop::palette::*;
use coinop::sim::{Seat, seconds};
use coinop::{CANVAS, Colour, DrawList, Frame, Rect, Text, vec2};

const PANEL_WIDTH: f32 = 136.0;
const MOST_LIFE_ICONS: u32 = 4;
const NEWS_SECONDS: f32 = 3.0;

pub fn panels(game: &Invaders, list: &mut DrawList, frame: &Frame) {
    for (&seat, _, lives) in &mut game.world.query::<(&Seat, &Cannon, &Health)>() {
        panel(game, seat, lives, list, frame);
    }
}

/// It goes behind the actors, so that it hides none of them.
pub fn news(game: &Invaders, list: &mut DrawList, frame: &Frame) {
    let mut cannons = game.world.query::<(&Seat, &Cannon, &Health)>();
    let mut latest = None;
    for (&seat, cannon, lives) in &mut cannons {
        let moment = if lives.is_dead() { lives.struck } else { cannon.revived };
        latest = latest.max(moment.map(|moment| (moment, seat, lives.is_dead())));
    }
    let is_fresh = |moment| frame.time < seconds(moment) + NEWS_SECONDS && game.tally.defeat.is_none();
    if let Some((_, seat, is_down)) = latest.filter(|(moment, ..)| is_fresh(*moment)) {
        let news = match is_down {
            true if is_at_boss(game) => "is down: end this phase to bring them back",
            true => "is down: clear the wave to bring them back",
            false => "is back",
        };
        let words = format_args!("Player {} {news}", seat.number());
        list.seat_notice(seat, words, vec2(CANVAS.x / 2.0, CEILING + 8.0));
    }
}

fn is_at_boss(game: &Invaders) -> bool {
    game.director().is_some_and(|director| director.current_wave().is_none())
}

fn panel(game: &Invaders, seat: Seat, lives: &Health, list: &mut DrawList, frame: &Frame) {
    let x = if seat == Seat::FIRST { 0.0 } else { CANVAS.x - PANEL_WIDTH };
    list.rect(Rect::new(x, 0.0, PANEL_WIDTH, CEILING - 2.0), NIGHT.faded(0.7));
    list.rect(Rect::new(x, CEILING - 2.0, PANEL_WIDTH, 1.0), Colour::of_seat(seat));
    list.emblem(seat, vec2(x + 11.5, 11.5));
    let points = Count(game.tally.shares[seat.index()].points);
    let weapon = hud::weapon(game, seat, frame);
    let is_waiting = lives.is_dead() && game.tally.defeat.is_none();
    // One row in the middle, unless there is a second to show.
    let top = if weapon.is_some() || is_waiting { 3.0 } else { 8.0 };
    list.text(points, vec2(x + 22.0, top), Text::new(WHITE));
    for life in 0..if lives.left > MOST_LIFE_ICONS { 1 } else { lives.left } {
        // Blue is the second seat's.
        let pallor = if seat == Seat::FIRST { 0.6 } else { 0.0 };
        list.add(sprites::LIFE, vec2(x + 72.5 + life as f32 * 16.0, top + 3.5)).flash(pallor);
    }
    if lives.left > MOST_LIFE_ICONS {
        list.text(format_args!("×{}", Count(lives.left)), vec2(x + 83.0, top), Text::new(SKY));
    }
    if is_waiting {
        let words = if is_at_boss(game) { "Back next phase" } else { "Back next wave" };
        list.text(words, vec2(x + 22.0, 13.0), Text::new(SILVER));
    } else if let Some((_, name, left)) = weapon {
        list.text_within(name, vec2(x + 22.0, 13.0), 60.0, Text::new(LIME));
        list.bar(Rect::new(x + 84.0, 15.0, 44.0, 3.0), left, LIME);
    }
}
