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
use super::widgets::{hotkey, look_of, price_tag};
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
    shop::draw(game, list, frame);
    Power::ALL.into_iter().for_each(|power| power_up(game, list, frame, power));
    controls(game, list, frame);
    ledger(game, list, frame);
}

fn power_up(game: &TowerLine, list: &mut DrawList, frame: &Frame, power: Power) {
    let button = Button::Power(power);
    let offer = power.offer(&game.tuning);
    let left = game.powers.ticks_left(power, game.now);
    let waiting = game.powers.ticks_until_ready(power, game.now);
    let state = look_of(game, frame, button, game.can_buy(frame.seat, power));
    let area = button.area().moved(Vec2::Y * f32::from(state == Look::Pressed));
    let chosen = left > 0 || (power == Power::Fireball && game.cursor(frame.seat).hand == Hand::Aiming);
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

    let inside = area.grown(-1.0);
    let under = vec2(area.centre().x, button.area().max.y + 4.0);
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
        price_tag(&game.purse(frame.seat), list, offer.price.0, under + Vec2::X * (half + 5.0));
    }
}

fn controls(game: &TowerLine, list: &mut DrawList, frame: &Frame) {
    let area = Button::Start.area();
    let number = game.round.number;
    let bonus = game
        .tuning
        .campaign
        .map_or(0, |figures| figures.call_money.0)
        .saturating_mul(game.round.seconds_early(game.now));
    let label = fmt::from_fn(|words| match bonus {
        0 => write!(words, "Start round {number}"),
        _ => write!(words, "Call round {number}  +{bonus}"),
    });
    match look_of(game, frame, Button::Start, game.round.phase == Phase::Break) {
        Look::Disabled => list.button(area, format_args!("Round {number}"), Look::Disabled),
        Look::Pressed => list.button(area, label, Look::Pressed),
        state => {
            let ink = list.button(area, label, Look::Focused);
            list.rect(area.grown(-1.0), WHITE.faded(if state == Look::Hovered { 0.25 } else { 0.0 }));
            ink
        }
    };
    let area = Button::Speed.area();
    let state = look_of(game, frame, Button::Speed, true);
    let ink = list.button(area, "", state);
    let colour = if game.gear.speed() > 1 && state != Look::Pressed { YELLOW } else { ink };
    list.add(sprites::FORWARD, area.min + vec2(14.0, 8.5)).tint(colour);
    list.text(format_args!("{}×", game.gear.speed()), area.min + vec2(25.0, 5.0), Text::new(colour));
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
    let attack = round.phase == Phase::Attack;
    let income =
        if attack { game.level.income * game.powers.boosts(&game.tuning, game.now).earnings } else { 0 };
    let style = Text::new(if doubled { YELLOW } else { STEEL });
    match game.tuning.campaign {
        Some(figures) => {
            list.text(format_args!("+{}/round", figures.wage.0), corner + vec2(6.0, 21.0), style)
        }
        None => list.text(format_args!("+{income}/s"), corner + vec2(19.0, 21.0), style),
    };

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
