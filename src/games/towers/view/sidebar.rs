//! The side menu: towers for sale, power-ups, the round's controls, and the balance and timer.

use super::super::appearance::{Icon, Label};
use super::super::choices::{Power, Slot, Track};
use super::super::components::Upgrades;
use super::super::cursor::Hand;
use super::super::menu::{Button, LEDGER, MENU};
use super::super::powers::DURATION;
use super::super::round::Phase;
use super::super::sprites;
use super::super::state::TowerLine;
use super::super::{building, looks};
use super::widgets::{Figure, look_of, price_tag};
use coinop::draw::{Clock, Count, Look};
use coinop::palette::*;
use coinop::sim::seconds;
use coinop::{Colour, DrawList, Frame, Rect, TICKS_PER_SECOND, Text, Vec2, vec2};

pub fn draw(game: &TowerLine, list: &mut DrawList, frame: &Frame) {
    list.rect(Rect::new(MENU.min.x - 2.0, 24.0, 2.0, MENU.max.y - 24.0), INK.faded(0.3));
    list.rect(MENU, NIGHT);
    list.rect(Rect::new(MENU.min.x, 0.0, 1.0, MENU.max.y), INK);
    list.rect(Rect::new(MENU.min.x + 1.0, 0.0, 1.0, MENU.max.y), SLATE);
    Slot::ALL.into_iter().for_each(|slot| tower(game, list, frame, slot));
    Power::ALL.into_iter().for_each(|power| power_up(game, list, frame, power));
    controls(game, list, frame);
    ledger(game, list, frame);
}

/// The button's key in a corner, if it is a single letter. Tooltips name the longer ones.
fn hotkey(list: &mut DrawList, frame: &Frame, button: Button, at: Vec2, style: Text) {
    let key = frame.prompt(button.hotkey());
    if key.chars().count() == 1 {
        list.text(key, at, style);
    }
}

fn tower(game: &TowerLine, list: &mut DrawList, frame: &Frame, slot: Slot) {
    let kinds = game.world.kinds();
    let kind = game.stage.tower(slot);
    let (Some(label), Some(icon)) = (kinds.get::<Label>(kind), kinds.get::<Icon>(kind)) else { return };
    let button = Button::Pick(slot);
    let area = button.area();
    let cost = building::price(kinds, kind);
    let affordable = game.purse.afford(cost).is_ok();
    let held = game.cursor(frame.seat).hand == Hand::Placing(slot);
    let state = match look_of(game, frame, button, true) {
        Look::Plain if !affordable && !held => Look::Disabled,
        // A row's own colours wouldn't read on a pressed button's orange.
        Look::Pressed => Look::Hovered,
        _ if held => Look::Hovered,
        state => state,
    };
    list.button(area, "", state);
    if held {
        list.border(area, YELLOW);
    }
    let dim = if affordable { Colour::PLAIN } else { SILVER };
    list.panel(Rect::new(area.min.x + 2.0, area.min.y + 2.0, 32.0, 28.0), icon.colour.mix(NIGHT, 0.78), INK);
    list.add(icon.sprite.handle(), area.min + vec2(20.0, 15.0)).tint(dim);
    let name = Text::new(if affordable { WHITE } else { SILVER }).shadow();
    list.text(&*label.title, area.min + vec2(39.0, 5.0), name);
    hotkey(list, frame, button, area.min + 4.0, Text::new(SILVER).outline());
    price_tag(&game.purse, list, cost, vec2(area.max.x - 5.0, area.min.y + 5.0));
    for (track, left) in [(Track::Speed, 39.0), (Track::Power, 85.0), (Track::Range, 119.0)] {
        let at = area.min + vec2(left, 18.0);
        let figure = Figure(Upgrades::NONE.figure(track, kind, kinds, &game.tuning));
        list.add(looks::track(track).sprite, at + vec2(4.5, 3.5)).tint(dim);
        let unit = if track == Track::Speed { "/s" } else { "" };
        let colour = if affordable { SILVER } else { STEEL };
        list.text(format_args!("{figure}{unit}"), at + vec2(11.0, 0.0), Text::new(colour));
    }
}

fn power_up(game: &TowerLine, list: &mut DrawList, frame: &Frame, power: Power) {
    let button = Button::Power(power);
    let offer = power.offer(&game.tuning);
    let left = game.powers.ticks_left(power, game.now);
    let waiting = game.powers.ticks_until_ready(power, game.now);
    let state = look_of(game, frame, button, game.can_buy(power));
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
        price_tag(&game.purse, list, offer.price.0, under + Vec2::X * (half + 5.0));
    }
}

fn controls(game: &TowerLine, list: &mut DrawList, frame: &Frame) {
    let area = Button::Start.area();
    let number = game.round.number;
    match look_of(game, frame, Button::Start, game.round.phase == Phase::Break) {
        Look::Disabled => list.button(area, format_args!("Round {number}"), Look::Disabled),
        Look::Pressed => list.button(area, format_args!("Start round {number}"), Look::Pressed),
        state => {
            let ink = list.button(area, format_args!("Start round {number}"), Look::Focused);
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
    list.text(Count(game.purse.money), corner + vec2(19.0, 4.0), Text::new(YELLOW).scale(2.0));
    let attack = round.phase == Phase::Attack;
    let income =
        if attack { game.level.income * game.powers.boosts(&game.tuning, game.now).earnings } else { 0 };
    list.text(
        format_args!("+{income}/s"),
        corner + vec2(19.0, 21.0),
        Text::new(if doubled { YELLOW } else { STEEL }),
    );

    let left = round.ticks_left(game.now);
    let clock = Clock(left.div_ceil(TICKS_PER_SECOND));
    let colour = if attack { WHITE } else { SKY };
    list.text(clock, vec2(LEDGER.max.x - 5.0, corner.y + 4.0), Text::new(colour).scale(2.0).right());
    let share = left as f32 / round.ends.saturating_sub(round.began).max(1) as f32;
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
