//! The side menu: towers for sale, power-ups, the round's controls, and the balance and timer.

use super::super::choices::Power;
use super::super::cursor::Hand;
use super::super::looks;
use super::super::menu::{Button, LEDGER, MENU};
use super::super::powers::DURATION;
use super::super::round::Phase;
use super::super::sprites;
use super::super::state::TowerLine;
use super::shop;
use super::widgets::{hotkey, people, price_tag, shared_look};
use coinop::draw::{Clock, Count, Look};
use coinop::palette::*;
use coinop::sim::seconds;
use coinop::{Colour, DrawList, Frame, Rect, TICKS_PER_SECOND, Text, Vec2, vec2};
use std::fmt;

pub fn draw(game: &TowerLine, list: &mut DrawList, frame: &Frame) {
    list.rect(Rect::new(MENU.min.x - 2.0, 24.0, 2.0, MENU.max.y - 24.0), INK.faded(0.3));
    list.rect(MENU, NIGHT);
    list.rect(Rect::new(MENU.min.x, 0.0, 1.0, MENU.max.y), INK);
    list.rect(Rect::new(MENU.min.x + 1.0, 0.0, 1.0, MENU.max.y), SLATE);
    Power::ALL.into_iter().for_each(|power| power_up(game, list, frame, power));
    controls(game, list, frame);
    if !game.is_party() {
        shop::draw(game, list, frame);
        ledger(game, list, frame);
    }
}

fn power_up(game: &TowerLine, list: &mut DrawList, frame: &Frame, power: Power) {
    let button = Button::Power(power);
    let offer = power.offer(&game.tuning);
    let left = game.powers.ticks_left(power, game.now);
    let waiting = game.powers.ticks_until_ready(power, game.now);
    let people = people(game, frame).map(|frame| frame.seat);
    let buyers = people.clone().filter(|&seat| game.can_buy(seat, power));
    let state = shared_look(game, frame, button, buyers.clone().next().is_some());
    let place = game.layout(frame.seat).area(button);
    let area = place.moved(Vec2::Y * f32::from(state == Look::Pressed));
    let is_aimed = people.clone().any(|seat| game.cursor(seat).hand == Hand::Aiming);
    let chosen = left > 0 || (power == Power::Fireball && is_aimed);
    if chosen {
        list.panel(area.grown(1.0), WHITE, WHITE);
    }
    // It stays plainly yellow even when it can't be bought.
    let tint =
        if state == Look::Disabled && !chosen { Colour::PLAIN.mix(BROWN, 0.22) } else { Colour::PLAIN };
    list.add(sprites::SQUARE, area.centre()).tint(tint).flash(if state == Look::Hovered { 0.3 } else { 0.0 });
    let opacity = if state == Look::Disabled && !chosen { 0.6 } else { 1.0 };
    list.add(looks::power(power).sprite, area.centre() + Vec2::X).tint(Colour::PLAIN.faded(opacity));
    hotkey(list, frame, button, area.min + 3.0, Text::new(BROWN));
    if people.clone().count() > 1 {
        for seat in buyers {
            list.emblem(seat, vec2(area.min.x + 5.0 + 8.0 * seat.index() as f32, area.max.y - 4.0))
                .scale(0.75);
        }
    }

    let inside = area.grown(-1.0);
    let under = vec2(area.centre().x, place.max.y + 4.0);
    if left > 0 {
        list.bar(
            Rect::new(inside.min.x + 1.0, inside.max.y - 4.0, 30.0, 3.0),
            left as f32 / DURATION as f32,
            LEAF,
        );
        list.text(format_args!("{:.1} s", seconds(left)), under, Text::new(LIME).centred());
    } else if waiting > 0 {
        let height = inside.size().y * (waiting as f32 / offer.cooldown.ticks() as f32).min(1.0);
        list.rect(Rect::new(inside.min.x, inside.max.y - height, inside.size().x, height), INK.faded(0.5));
        list.text(
            format_args!("{} s", waiting.div_ceil(TICKS_PER_SECOND)),
            under,
            Text::new(STEEL).centred(),
        );
    } else {
        let half = (list.text_width(offer.price.0) / 2.0).floor();
        let richest = people.map(|seat| game.purse(seat)).max_by_key(|purse| purse.money).unwrap_or_default();
        price_tag(&richest, list, offer.price.0, under + Vec2::X * (half + 5.0));
    }
}

fn controls(game: &TowerLine, list: &mut DrawList, frame: &Frame) {
    let layout = game.layout(frame.seat);
    let area = layout.area(Button::Start);
    let number = game.round.number;
    let bonus = game
        .tuning
        .campaign
        .map_or(0, |figures| figures.call_money.0)
        .saturating_mul(game.round.seconds_early(game.now));
    let label = fmt::from_fn(|words| match bonus {
        _ if game.is_party() => Ok(()),
        0 => write!(words, "Start round {number}"),
        _ => write!(words, "Call round {number}  +{bonus}"),
    });
    match shared_look(game, frame, Button::Start, game.round.phase == Phase::Break) {
        Look::Disabled => list.button(area, format_args!("Round {number}"), Look::Disabled),
        Look::Pressed => list.button(area, label, Look::Pressed),
        state => {
            let ink = list.button(area, label, Look::Focused);
            list.rect(area.grown(-1.0), WHITE.faded(if state == Look::Hovered { 0.25 } else { 0.0 }));
            ink
        }
    };
    if game.is_party() && game.round.phase == Phase::Break {
        votes(game, list, area, bonus);
    }
    let area = layout.area(Button::Speed);
    let state = shared_look(game, frame, Button::Speed, true);
    let ink = list.button(area, "", state);
    let colour = if game.gear.speed() > 1 && state != Look::Pressed { YELLOW } else { ink };
    list.add(sprites::FORWARD, area.min + vec2(14.0, 8.5)).tint(colour);
    list.text(format_args!("{}×", game.gear.speed()), area.min + vec2(25.0, 5.0), Text::new(colour));
}

/// On the start button: a socket for each player, with the emblem of each who is ready.
fn votes(game: &TowerLine, list: &mut DrawList, area: Rect, bonus: u32) {
    let at = area.min + vec2(5.0, 5.0);
    match bonus {
        0 => list.text("Ready?", at, Text::new(INK)),
        _ => list.text(format_args!("Call +{bonus}"), at, Text::new(INK)),
    };
    let first = area.max.x + 3.0 - 11.0 * game.seats().count() as f32;
    for seat in game.seats() {
        let at = vec2(first + 11.0 * seat.index() as f32, area.min.y + 8.5);
        if game.round.is_ready(seat) {
            list.emblem(seat, at);
        } else {
            list.disc(at, 3.0, CLAY);
        }
    }
}

fn ledger(game: &TowerLine, list: &mut DrawList, frame: &Frame) {
    let round = &game.round;
    let corner = LEDGER.min;
    let doubled = game.is_on(Power::Double);
    list.panel(LEDGER, INK, if doubled { YELLOW } else { DUSK });
    list.add(
        sprites::COIN.frame(if doubled { (frame.time * 12.0) as u32 } else { 0 }),
        corner + vec2(10.0, 11.0),
    );
    list.text(Count(game.purse(frame.seat).money), corner + vec2(19.0, 4.0), Text::new(YELLOW).scale(2.0));
    let indent = if game.tuning.campaign.is_some() { 6.0 } else { 19.0 };
    list.text(income(game), corner + vec2(indent, 21.0), Text::new(if doubled { YELLOW } else { STEEL }));

    let attack = round.phase == Phase::Attack;
    let left = round.ticks_left(game.now);
    let clock = Clock(left.div_ceil(TICKS_PER_SECOND));
    let colour = if attack { WHITE } else { SKY };
    list.text(clock, vec2(LEDGER.max.x - 5.0, corner.y + 4.0), Text::new(colour).scale(2.0).right());
    let share = round.share_left(game.now);
    list.bar(
        Rect::new(LEDGER.max.x - 45.0, corner.y + 23.0, 40.0, 3.0),
        share,
        if attack { ORANGE } else { SKY },
    );
    list.text(
        if attack { "Hold" } else { "Break" },
        vec2(LEDGER.max.x - 50.0, corner.y + 21.0),
        Text::new(STEEL).right(),
    );
}

/// What each purse gains besides bounties.
pub fn income(game: &TowerLine) -> impl fmt::Display {
    let earnings = game.powers.boosts(&game.tuning, game.now).earnings;
    let income = if game.round.phase == Phase::Attack { game.level.income * earnings } else { 0 };
    fmt::from_fn(move |words| match game.tuning.campaign {
        Some(figures) => write!(words, "+{}/round", figures.wage.0),
        None => write!(words, "+{income}/s"),
    })
}
