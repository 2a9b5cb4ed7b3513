//! Routes that are marked with an object at each corner.

use super::names::{self, Claim, End};
use super::properties::Direction;
use super::scene::{Placed, Scene};
use super::{ends, paving};
use coinop::Vec2;
use std::collections::BTreeMap;

/// How the objects are told from others, from the least sure way up.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Marking {
    /// Numbered, but perhaps as scenery is.
    Guess,
    /// Unnamed, on a layer with a name like "nodes".
    Hinted,
    InOrder,
    Prefixed,
    Numbered,
}

/// The objects of one lane, with their numbers.
type Series<'a> = Vec<(u32, &'a Placed<'a>)>;

pub struct Stops<'a> {
    marking: Marking,
    /// That of their layer.
    claim: Claim,
    series: Vec<Series<'a>>,
}

/// How an object is marked as a stop, if it is, with its name's prefix and number.
fn marking(placed: &Placed) -> Option<(Marking, String, u32)> {
    let (own, layer) = (placed.meaning, placed.setting.meaning);
    let named = own.claim > Claim::None;
    let on_route = layer.claim > Claim::None && !layer.prop;
    if !placed.object.polyline.is_empty() {
        return None;
    }
    let other = !named && (own.prop || own.end.or(layer.end).is_some());
    match names::numbered(&placed.object.name) {
        Some((prefix, number)) if prefix.is_empty() => {
            let doubt = layer.claim == Claim::None && (other || layer.prop);
            Some((if doubt { Marking::Guess } else { Marking::Numbered }, prefix, number))
        }
        _ if other || !placed.object.polygon.is_empty() => None,
        Some((prefix, number)) if named || on_route || own.stop && !layer.prop => {
            Some((Marking::Prefixed, prefix, number))
        }
        Some((prefix, number)) => (!layer.prop).then_some((Marking::Guess, prefix, number)),
        None if own.end.is_some() => None,
        None => {
            let plain = placed.object.name.trim().is_empty() || own.stop;
            // Tiles on a layer called road are its picture.
            let picture = placed.object.gid.is_some() && layer.claim == Claim::Road;
            if own.claim == Claim::Route || on_route && plain && !picture {
                return Some((Marking::InOrder, String::new(), 0));
            }
            let hinted = layer.stop && !layer.prop && plain && placed.object.gid.is_none();
            hinted.then(|| (Marking::Hinted, String::new(), 0))
        }
    }
}

/// The series that rank highest.
pub fn best<'a>(scene: &'a Scene) -> Option<Stops<'a>> {
    let mut all = BTreeMap::<_, (usize, Series)>::new();
    for (place, placed) in scene.markers().enumerate() {
        if let Some((marking, prefix, number)) = marking(placed) {
            let layer = placed.setting;
            let own = if marking == Marking::Prefixed { placed.meaning.claim } else { Claim::None };
            let rank = (marking > Marking::Hinted, layer.meaning.claim, marking, own);
            // A long name is cut, since every object on its layer has it compared.
            let name = if marking == Marking::Hinted { layer.layer_name } else { layer.route_name };
            let name = &name.as_bytes()[..name.len().min(64)];
            all.entry((rank, prefix, name)).or_insert((place, Vec::new())).1.push((number, placed));
        }
    }
    all.retain(|_, (_, series)| series.len() >= 2);
    let rank @ (_, claim, marking, own) = all.last_key_value()?.0.0;
    let mut best: Vec<_> = all.into_iter().filter(|((other, ..), _)| *other == rank).collect();
    best.sort_by_cached_key(|((_, prefix, _), (place, series))| {
        (names::number_in(prefix).or_else(|| names::number_in(series[0].1.setting.route_name)), *place)
    });
    let mut series: Vec<_> = best.into_iter().map(|(_, (_, series))| series).collect();
    if claim.max(own) == Claim::None {
        series.sort_by_key(|series| std::cmp::Reverse(series.len()));
        series.truncate(1);
    }
    series.iter_mut().for_each(|series| series.sort_by_key(|&(number, _)| number));
    Some(Stops { marking, claim, series })
}

impl Stops<'_> {
    pub fn sure(&self) -> bool {
        self.marking > Marking::Hinted
    }

    /// Whether they are stretches of road, whose centres are not its corners.
    pub fn pave(&self, scene: &Scene) -> bool {
        let objects = self.series.iter().flatten().map(|&(_, stop)| stop);
        self.marking == Marking::InOrder && paving::slabs(scene, objects).is_some()
    }

    /// Unnamed boxes on a layer called path may only cover the road that a line runs along.
    pub fn claim_over_lines(&self) -> Claim {
        let boxes = self.series.iter().flatten().any(|(_, stop)| stop.size != Vec2::ZERO);
        if !self.sure() || self.marking == Marking::InOrder && boxes { Claim::None } else { self.claim }
    }

    pub fn lanes(&self, scene: &Scene, warnings: &mut Vec<String>) -> Result<Vec<Vec<Vec2>>, String> {
        let name = |stop: &Placed| format!("{:.40}", stop.object.name.trim().replace(char::is_control, " "));
        let [spawns, exits] = [End::Spawn, End::Exit].map(|end| ends::all(scene, end));
        let lane = |series: &Series| {
            let twins = series.windows(2).find(|pair| pair[0].0 == pair[1].0);
            if let Some(twins) = twins.filter(|_| !matches!(self.marking, Marking::InOrder | Marking::Hinted))
            {
                return Err(format!("two points of the route are named {}", name(twins[0].1)));
            }
            let (first, last) = (series[0].1, series[series.len() - 1].1);
            if self.marking == Marking::Hinted {
                warnings.push(format!(
                    "nothing is named like a route, so it follows the objects on \"{:.40}\" in the file's order",
                    first.setting.layer_name.replace(char::is_control, " ")
                ));
            } else if !self.sure() {
                warnings.push(format!(
                    "nothing is named like a route, so it runs from {} to {}",
                    name(first),
                    name(last)
                ));
            }
            let stops = series.iter().map(|(_, stop)| stop.centre());
            Ok(beyond(scene, first, &spawns)
                .into_iter()
                .chain(stops)
                .chain(beyond(scene, last, &exits).or_else(|| onward(scene, last)))
                .collect())
        };
        self.series.iter().map(lane).collect()
    }
}

/// A last stop that only turns mobs sends them on to the map's edge.
fn onward(scene: &Scene, stop: &Placed) -> Option<Vec2> {
    let (at, size) = (stop.centre(), scene.grid.size * scene.grid.pitch);
    Some(match stop.object.direction? {
        Direction::Left => at.with_x(at.x.min(0.0)),
        Direction::Right => at.with_x(at.x.max(size.x)),
        Direction::Up => at.with_y(at.y.min(0.0)),
        Direction::Down => at.with_y(at.y.max(size.y)),
    })
}

/// Stops that begin or finish inside the map may leave the rest to a spawn or an exit.
fn beyond(scene: &Scene, stop: &Placed, ends: &[&Placed]) -> Option<Vec2> {
    let (at, tile) = (stop.centre(), scene.grid.tile());
    let inside = at.cmpgt(tile).all() && at.cmplt(scene.grid.size * scene.grid.pitch - tile).all();
    let layer = stop.setting.route_name;
    let belongs = |end: &&&Placed| {
        !layer.is_empty() && std::ptr::eq(end.setting.route_name, layer)
            || (end.centre() - at).abs().cmplt(tile / 2.0).any()
    };
    let ends = ends.iter().filter(belongs).map(|end| end.centre());
    ends.min_by(|a, b| a.distance(at).total_cmp(&b.distance(at))).filter(|_| inside)
}
