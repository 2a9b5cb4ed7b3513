//! The line along the bottom of the screen.

use super::super::art::livery;
use super::super::campaign::script::{Count, Lesson};
use super::super::campaign::{Caption, Director, Line};
use super::super::chart::Planet;
use super::super::components::{Blow, Boss, Gun, Persona, Wormhole};
use super::super::info::{INVEST, LESS, MORE, ROUTE, SELECT_ALL, SEND};
use super::super::{board, rivals};
use super::hand::{Hand, name};
use super::scene::Scene;
use coinop::palette::*;
use coinop::sim::Tick;
use coinop::{Action, CANVAS, Colour, DrawList, Frame, Game, Outcome, Rect, Text, vec2};
use std::fmt::{self, Display};

const TOP: f32 = 347.0;
/// People who share a screen have the line in turn, since their buttons differ.
const TURN_SECONDS: f32 = 5.0;

pub fn draw(scene: &Scene, list: &mut DrawList, frame: &Frame) {
    let turn = (frame.time / TURN_SECONDS) as usize % scene.here().count().max(1);
    // The pause menu has the line.
    let Some(hand) = scene.here().nth(turn).filter(|_| !frame.paused) else { return };
    let (director, frame) = (scene.game.director.as_ref(), &frame.of(hand.seat));
    if scene.game.standings.is_watching(hand.seat) {
        let (who, is) = if scene.is_you(hand.seat) { ("You", "are") } else { (name(hand.seat), "is") };
        let side = hand.cursor.side;
        let has_ally =
            scene.game.standings.sides_in().any(|other| scene.game.standings.teams.is_with(side, other));
        let words = if has_ally { "An ally can still win it" } else { "Watch how it ends" };
        if scene.game.outcome() == Outcome::Playing {
            strip(list, format_args!("{who} {is} out"), livery(Some(side)).light, words);
        }
        return;
    }
    if director.and_then(|director| narrate(scene, director, list, frame)).is_some() {
        return;
    }
    hints(scene, hand, list, frame);
    let mut hovered =
        [hand].into_iter().chain(scene.here()).map(|hand| hand.hovered.zip(hand.hovered_planet()));
    if let Some((place, planet)) = hovered.find_map(|found| found) {
        list.text(
            description(scene, place, planet),
            vec2(CANVAS.x - 7.0, TOP),
            Text::new(SILVER).shadow().right(),
        );
    } else if let Some(director) = director.filter(|director| director.itinerary.has_medals()) {
        let feat = director.script().feat;
        feat.draw(list, feat.count.label(), director.count(feat.count), TOP);
    }
}

/// Nothing, if there is nothing to tell.
fn narrate(scene: &Scene, director: &Director, list: &mut DrawList, frame: &Frame) -> Option<()> {
    let itinerary = &director.itinerary;
    if scene.game.count > 0 {
        strip(list, itinerary.subtitle(), YELLOW, &itinerary.stage().card.name);
        return Some(());
    }
    if let Some((heading, advice)) =
        scene.planets.iter().find_map(|planet| alarm(planet.boss?, scene.game.now))
    {
        strip(list, heading, BLUSH, advice);
        return Some(());
    }
    match director.narrator.caption(itinerary.stage(), scene.game.now)? {
        Caption::Novelty(novelty) => novelty.draw(list, TOP, frame.time),
        Caption::Lesson(Lesson { say, count }) => {
            strip(list, action_for(*count).map_or("Try it", |action| frame.prompt(action)), LIME, say);
        }
        Caption::Speech(side, line) => {
            scene.game.world.with::<&Persona, _>(rivals::id_of(side), |persona| {
                let colours = livery(Some(side));
                let left = strip(list, &persona.title, colours.light, &persona.lines[line as usize]);
                let portrait = Rect::new(left - 27.0, CANVAS.y - 29.0, 28.0, 28.0);
                list.panel(portrait, colours.dark.mix(INK, 0.5), colours.light);
                list.add(persona.face.frame(if line == Line::Gloat { 2 } else { 3 }), portrait.centre());
            })?
        }
    }
    Some(())
}

/// What a boss is up to, and what to do about it.
fn alarm(boss: &Boss, now: Tick) -> Option<(&'static str, &'static str)> {
    Some(match boss.winding_up() {
        Some(Blow::Siphon(_)) => ("Siphon", "Empty the marked planet"),
        Some(Blow::Lance(_)) => ("Lance", "The marked planet is lost. Get its ships away"),
        Some(Blow::Raid(_)) => ("Raid", "Reinforce the marked planet"),
        Some(Blow::Pulse(_)) => ("Pulse", "Fly nothing inside the outer ring"),
        None if boss.is_open(now) => ("Core open", "Ships that land now do four times the damage"),
        None => return None,
    })
}

fn action_for(count: Count) -> Option<Action> {
    match count {
        Count::Musters => Some(SELECT_ALL),
        Count::Percentages => Some(MORE),
        Count::Routes => Some(ROUTE),
        Count::Investments => Some(INVEST),
        _ => None,
    }
}

/// Returns its left edge.
fn strip(list: &mut DrawList, heading: impl Display, colour: Colour, words: &str) -> f32 {
    let width = list.text_width(&heading) + list.text_width(words) + 24.0;
    let left = ((CANVAS.x - width) / 2.0).floor();
    list.panel(Rect::new(left, TOP - 4.0, width, 16.0), INK.faded(0.9), colour);
    let used = list.text(heading, vec2(left + 8.0, TOP), Text::new(colour));
    list.text(words, vec2(left + 16.0 + used, TOP), Text::new(WHITE));
    left
}

fn hints(scene: &Scene, hand: &Hand, list: &mut DrawList, frame: &Frame) {
    let (tuning, has_selection) = (&scene.game.tuning, !hand.cursor.selected.is_empty());
    let send = if tuning.click_sends && hand.hovered_planet().is_none_or(|planet| !hand.owns(planet)) {
        Action::CLICK
    } else {
        SEND
    };
    let first = if has_selection { (send, "Send there") } else { (Action::CLICK, "Drag to send") };
    let second = if has_selection && tuning.supply().is_some() {
        (ROUTE, "Route there")
    } else {
        (SELECT_ALL, "Select all")
    };
    let hints = [first, second, (MORE, "More"), (LESS, "Less")];
    let is_marked =
        !scene.is_you(hand.seat) && hints.iter().any(|&(action, _)| !frame.prompt(action).is_empty());
    if is_marked {
        hand.mark(list, vec2(10.5, TOP + 3.5), 1.0);
    }
    list.hints(
        vec2(if is_marked { 22.0 } else { 7.0 }, TOP - 3.0),
        hints.map(|(action, meaning)| (frame.prompt(action), meaning)),
    );
}

/// Spells out a planet's fittings, badge and growth.
fn description(scene: &Scene, place: usize, planet: &Planet) -> impl Display {
    let (world, id) = (&scene.game.world, board::id_of(place));
    let special = [
        (planet.foundry.is_some(), "Foundry"),
        (world.has::<Gun>(id), "Gun"),
        (world.has::<Wormhole>(id), "Wormhole"),
        (planet.armour > 1.0, "Fortress"),
    ];
    fmt::from_fn(move |words| {
        if planet.boss.is_some() {
            return write!(words, "Its open core takes four times the damage");
        }
        let class = world.kinds().name(planet.class.kind);
        match special.into_iter().find(|&(is, _)| is) {
            Some((_, name)) => write!(words, "{name}")?,
            None => write!(words, "Launches {class}s")?,
        }
        match scene.game.director {
            None => write!(words, " · +{} a second", planet.growth.rate),
            Some(_) => write!(words, " · +{:.0} a minute", planet.output() * 60.0),
        }
    })
}
