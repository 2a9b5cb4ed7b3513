//! Turns the player's input into a percentage, a selection and orders.

use super::components::{Planet, Side};
use super::cues::{Cue, Refusal};
use super::{LESS, MORE, Planets, SELECT_ALL, SEND, SEND_OR_CANCEL, fleets, tenths};
use crate::sim::{Action, Checksum, Input, Rect, Vec2};
use serde::{Deserialize, Serialize};

pub const FIRST_PERCENT: u32 = 50;
pub const PERCENT_STEP: u32 = 5;
/// How far outside a planet the pointer still counts as on it.
const REACH: f32 = 6.0;
/// A box smaller than this was meant as a click.
const SLIP: f32 = 5.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Drag {
    /// From one of the player's planets, to send the selection.
    Fleet(usize),
    /// From any other point, to select what it encloses.
    Box(Vec2),
}

impl Drag {
    pub fn add_to(self, sum: &mut Checksum) {
        match self {
            Self::Fleet(source) => sum.whole(source as u64),
            Self::Box(corner) => sum.point(corner),
        };
    }
}

impl Planets {
    pub(super) fn selection(&self) -> impl Iterator<Item = &Planet> {
        self.planets.iter().filter(|planet| planet.selected)
    }

    /// The planet under the pointer.
    pub(super) fn planet_at(&self, point: Vec2) -> Option<usize> {
        let altitudes = self.planets.iter().map(|planet| planet.altitude_of(point)).enumerate();
        let nearest = altitudes.min_by(|a, b| a.1.total_cmp(&b.1));
        nearest.filter(|&(_, altitude)| altitude <= REACH).map(|(place, _)| place)
    }
}

pub fn box_between(corner: Vec2, pointer: Vec2) -> Rect {
    Rect { min: corner.min(pointer), max: corner.max(pointer) }
}

/// Whether `area` would select `planet`. Touching it is enough.
pub fn is_caught(planet: &Planet, area: Rect) -> bool {
    planet.owner == Some(Side::PLAYER) && planet.altitude_of(planet.at.clamp(area.min, area.max)) <= 0.0
}

pub fn set_percentage(game: &mut Planets, input: &Input, cues: &mut Vec<Cue>) {
    let digit = (1..=10).find(|&count| input.pressed(tenths(count)));
    let [more, less] = [MORE, LESS].map(|action| u32::from(input.pressed(action)) * PERCENT_STEP);
    if digit.is_some() || more != less {
        let percent = digit.map_or(game.percent, |count| u32::from(count) * 10);
        game.percent = (percent + more).saturating_sub(less).clamp(PERCENT_STEP, 100);
        cues.push(Cue::Percent(game.percent));
    }
}

pub fn select_and_send(game: &mut Planets, input: &Input, cues: &mut Vec<Cue>) {
    let pointer = input.pointer();
    let source_lost = matches!(game.drag, Some(Drag::Fleet(source)) if !game.planets[source].selected);
    if input.pressed(Action::INTERRUPT) || source_lost {
        game.drag = None;
    }
    if input.pressed(SELECT_ALL) {
        select(game, pointer, cues, |_, planet| planet.owner == Some(Side::PLAYER));
    }

    if input.pressed(Action::CANCEL) {
        cancel(game, pointer, cues);
    } else if input.pressed(SEND_OR_CANCEL) {
        match game.planet_at(pointer) {
            Some(target) if game.drag.is_none() => send(game, target, cues),
            _ => cancel(game, pointer, cues),
        }
    } else if input.pressed(SEND) {
        if let Some(target) = game.planet_at(pointer) {
            game.drag = None;
            send(game, target, cues);
        }
    } else if input.pressed(Action::CLICK) {
        grab(game, pointer, cues);
    } else if let Some(drag) = game.drag.take_if(|_| !input.held(Action::CLICK)) {
        release(game, drag, pointer, cues);
    }
}

fn grab(game: &mut Planets, pointer: Vec2, cues: &mut Vec<Cue>) {
    let own = game.planet_at(pointer).filter(|&place| game.planets[place].owner == Some(Side::PLAYER));
    game.drag = Some(own.map_or(Drag::Box(pointer), Drag::Fleet));
    // Grabbing one planet of a selection drags them all.
    if let Some(source) = own.filter(|&place| !game.planets[place].selected) {
        select(game, pointer, cues, |place, _| place == source);
    }
}

fn release(game: &mut Planets, drag: Drag, pointer: Vec2, cues: &mut Vec<Cue>) {
    match (drag, game.planet_at(pointer)) {
        (Drag::Fleet(_), None) => cues.push(Cue::Cancelled(pointer)),
        (Drag::Fleet(source), Some(target)) if target != source => send(game, target, cues),
        (Drag::Fleet(source), Some(_)) => select(game, pointer, cues, |place, _| place == source),
        (Drag::Box(corner), Some(place))
            if corner.distance(pointer) < SLIP && game.planets[place].owner != Some(Side::PLAYER) =>
        {
            refuse(game, place, Refusal::NotYours, cues);
        }
        (Drag::Box(corner), _) => {
            select(game, pointer, cues, |_, planet| is_caught(planet, box_between(corner, pointer)));
        }
    }
}

/// Drops the drag if there is one, and otherwise the selection.
fn cancel(game: &mut Planets, pointer: Vec2, cues: &mut Vec<Cue>) {
    match game.drag.take() {
        Some(_) => cues.push(Cue::Cancelled(pointer)),
        None => select(game, pointer, cues, |_, _| false),
    }
}

fn select(game: &mut Planets, pointer: Vec2, cues: &mut Vec<Cue>, chosen: impl Fn(usize, &Planet) -> bool) {
    let mut changed = false;
    for (place, planet) in game.planets.iter_mut().enumerate() {
        let selected = chosen(place, planet);
        changed |= std::mem::replace(&mut planet.selected, selected) != selected;
    }
    if changed {
        cues.push(if game.selection().next().is_some() {
            Cue::Selected(pointer)
        } else {
            Cue::Cancelled(pointer)
        });
    }
}

fn send(game: &mut Planets, target: usize, cues: &mut Vec<Cue>) {
    let (mut any_source, mut any_sent) = (false, false);
    for source in 0..game.planets.len() {
        if source != target && game.planets[source].selected {
            any_source = true;
            any_sent |= fleets::launch(game, Side::PLAYER, source, target, game.percent, cues);
        }
    }
    if any_sent {
        let Planet { at, radius, .. } = game.planets[target];
        cues.push(Cue::Ordered { at, radius });
    } else if !any_source {
        refuse(game, target, Refusal::NoSelection, cues);
    } else if game.standings.of(Side::PLAYER).fleets >= fleets::MAX_FLEETS {
        refuse(game, target, Refusal::TooManyFleets, cues);
    } else {
        refuse(game, target, Refusal::NoShips, cues);
    }
}

fn refuse(game: &Planets, place: usize, why: Refusal, cues: &mut Vec<Cue>) {
    let planet = &game.planets[place];
    cues.push(Cue::Refused { at: planet.at - Vec2::Y * (planet.radius + 6.0), why });
}
