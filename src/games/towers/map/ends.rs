//! Objects that mark where mobs enter and leave.

use super::lineup::MOST_LANES;
use super::names::{self, End};
use super::scene::{Placed, Scene};
use coinop::Vec2;

/// Pairing compares each spawn with each exit.
const MOST_ENDS: usize = 16;

/// In the order of their names' numbers, or else the file's.
pub fn all<'a>(scene: &'a Scene, end: End) -> Vec<&'a Placed<'a>> {
    let marks = |placed: &&Placed| {
        // A player on a layer called spawns is not one of the mobs'.
        let inherited = placed.setting.meaning.end.filter(|_| !placed.meaning.prop);
        placed.meaning.end.or(inherited) == Some(end) && placed.shape().len() <= MOST_ENDS
    };
    let mut found: Vec<_> = scene.markers().filter(marks).take(MOST_ENDS).collect();
    found.sort_by_cached_key(|placed| names::number_in(&placed.object.name));
    found
}

/// Where each lane starts and finishes. There is one too many if there are too many.
pub fn pairs(scene: &Scene) -> Vec<[Vec2; 2]> {
    let described = |end| -> Vec<_> {
        all(scene, end).iter().map(|placed| (names::suffix(&placed.object.name), placed.centre())).collect()
    };
    let (spawns, mut exits) = (described(End::Spawn), described(End::Exit));
    if exits.is_empty() {
        exits = described(End::Home);
    }
    let partner = |(suffix, at): &(String, Vec2), others: &[(String, Vec2)]| {
        let rank = |other: usize| (others[other].0 != *suffix, others[other].1.distance(*at).to_bits());
        (0..others.len()).min_by_key(|&other| rank(other))
    };
    let mut pairs = Vec::new();
    for (place, spawn) in spawns.iter().enumerate() {
        let twins = exits.iter().filter(|exit| exit.0 == spawn.0).count();
        let in_order = twins != 1 && spawns.len() == exits.len();
        pairs.extend(if in_order { Some(place) } else { partner(spawn, &exits) }.map(|exit| (place, exit)));
    }
    // An exit that is left over makes a fork.
    for (place, exit) in exits.iter().enumerate() {
        if pairs.iter().all(|&(_, taken)| taken != place) {
            pairs.extend(partner(exit, &spawns).map(|spawn| (spawn, place)));
        }
    }
    pairs.into_iter().map(|(spawn, exit)| [spawns[spawn].1, exits[exit].1]).take(MOST_LANES + 1).collect()
}
