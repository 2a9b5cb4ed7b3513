//! The small pieces that several parts of the view are made of.

use super::super::appearance::{Icon, Label};
use super::super::choices::Track;
use super::super::components::{Favour, Rally, Upgrades};
use super::super::looks;
use super::super::menu::Button;
use super::super::purse::Purse;
use super::super::sprites;
use super::super::state::TowerLine;
use coinop::draw::Look;
use coinop::ecs::{Animation, Kind, Kinds};
use coinop::palette::{RED, SILVER, YELLOW};
use coinop::sim::Seat;
use coinop::{Colour, DrawList, Frame, SpriteMut, Text, Vec2, vec2};
use std::fmt;

/// The frame of each person who is at this screen.
pub fn people<'a>(game: &TowerLine, frame: &Frame<'a>) -> impl Iterator<Item = Frame<'a>> + Clone {
    game.seats().filter(|&seat| frame.is_here(seat)).map(|seat| frame.of(seat))
}

/// Of a button that all share: as it looks to whoever is pointing at it.
pub fn shared_look(game: &TowerLine, frame: &Frame, button: Button, enabled: bool) -> Look {
    let mut looks = people(game, frame).map(|frame| look_of(game, &frame, button, enabled));
    looks.find(|&look| look != Look::Plain).unwrap_or(Look::Plain)
}

pub fn look_of(game: &TowerLine, frame: &Frame, button: Button, enabled: bool) -> Look {
    if !enabled {
        Look::Disabled
    } else if frame.paused || !game.layout(frame.seat).area(button).contains(frame.pointer) {
        Look::Plain
    } else if game.cursor(frame.seat).is_pressing(game.now) {
        Look::Pressed
    } else {
        Look::Hovered
    }
}

/// A coin and a sum that ends at `at`, in red if it can't be paid.
pub fn price_tag(purse: &Purse, list: &mut DrawList, sum: u32, at: Vec2) {
    let colour = if purse.afford(sum).is_ok() { YELLOW } else { RED };
    let width = list.text(sum, at, Text::new(colour).right().shadow());
    list.add(sprites::PENNY, at + vec2(-width - 5.5, 3.5));
}

/// The colour of a seat's marks on the field: its own, or `alone` for a player who has no partner.
pub fn colour_of(game: &TowerLine, seat: Seat, alone: Colour) -> Colour {
    if game.is_party() { Colour::of_seat(seat) } else { alone }
}

/// A mob, shrunk if it must be to fit a line of a list.
pub fn portrait(kinds: &Kinds, kind: Kind, list: &mut DrawList, at: Vec2, frame: u32) {
    let Some(Animation { sprite, .. }) = kinds.get(kind) else { return };
    let scale = (vec2(21.0, 17.0) / list.size(sprite.handle())).min_element().min(1.0);
    list.add(sprite.frame(frame), at).scale(scale);
}

/// A tower, shrunk if it must be to be no taller than `height`.
pub fn icon<'a>(icon: &Icon, list: &'a mut DrawList, at: Vec2, height: f32) -> SpriteMut<'a> {
    let scale = (height / list.size(icon.sprite.handle()).y).min(1.0);
    list.add(icon.sprite.handle(), at).scale(scale)
}

/// A kind's title, and what is said about it.
pub fn words_for(kinds: &Kinds, kind: Kind) -> [&str; 2] {
    kinds.get::<Label>(kind).map_or(["", ""], |label| [&label.title, &label.about])
}

/// The button's key, if it is a single letter. Tooltips name the longer ones.
pub fn hotkey(list: &mut DrawList, frame: &Frame, button: Button, at: Vec2, style: Text) {
    let key = frame.prompt(button.hotkey());
    if key.chars().count() == 1 {
        list.text(key, at, style);
    }
}

/// A tower's speed, power and range in one line, about 110 units long. One that rallies has shares instead.
pub fn figures(
    game: &TowerLine,
    list: &mut DrawList,
    tower: (Kind, Upgrades, Favour),
    at: Vec2,
    ink: Colour,
) {
    let ((kind, upgrades, favour), kinds) = (tower, game.world.kinds());
    let rally = kinds.get::<Rally>(kind);
    for (track, left, favour) in [
        (Track::Speed, 0.0, favour.rate),
        (Track::Power, 46.0, favour.power),
        (Track::Range, 80.0, favour.range),
    ] {
        let figure = upgrades.figure(track, kind, kinds, &game.tuning) * favour;
        let (sign, figure, unit) = match (track, rally) {
            (Track::Speed, Some(rally)) => ("+", (rally.rate.0 * 100.0).round(), "%"),
            (Track::Power, Some(rally)) => {
                ("", (rally.power.0 * upgrades.factor(track, &game.tuning) * 100.0).round(), "%")
            }
            (Track::Speed, _) => ("", figure, "/s"),
            (Track::Power, _) => ("", figure.round(), ""),
            (Track::Range, _) => ("", figure, ""),
        };
        if figure > 0.0 {
            let style = Text::new(if favour > 1.0 && ink == SILVER { YELLOW } else { ink });
            list.add(looks::track(track).sprite, at + vec2(left + 4.5, 3.5));
            list.text(format_args!("{sign}{}{unit}", Figure(figure)), at + vec2(left + 11.0, 0.0), style);
        }
    }
}

/// A figure to one decimal place, or to none if it is whole.
pub struct Figure(pub f32);

impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let tenths = (self.0 * 10.0).round() as u32;
        match tenths % 10 {
            0 => write!(f, "{}", tenths / 10),
            fraction => write!(f, "{}.{fraction}", tenths / 10),
        }
    }
}
