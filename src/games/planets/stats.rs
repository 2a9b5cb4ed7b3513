//! The named figures that `coinop sim` and the trace report.

use super::chart::{self, Planet};
use super::components::{Globe, World};
use super::cursor::Cursor;
use super::side::Side;
use super::standings::Standings;
use coinop::sim::Seat;

pub fn gather(world: &World, standings: &Standings) -> Vec<(&'static str, i64)> {
    let cursor = Cursor::of(world, Seat::FIRST);
    let player = standings.of(Side::PLAYER);
    let mut stats = vec![
        ("planets", world.count::<Globe>() as i64),
        ("players", standings.sides_in().count() as i64),
        ("fleets", standings.fleets().into()),
        ("percent", cursor.percent.into()),
        ("owned", player.planets.into()),
        ("selected", cursor.selected.count().into()),
        ("dragging", cursor.drag.is_some().into()),
        ("own_fleets", player.fleets.into()),
        ("sent", player.sent.into()),
    ];
    // Two places for a script to aim at.
    chart::read(world, |planets| {
        let Some(home) = planets.get(standings.home) else { return };
        let distance = |other: &Planet| other.at.distance(home.at);
        let others = planets.iter().filter(|other| other.at != home.at);
        let near = others.min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(home);
        let figures = |planet: &Planet| [planet.at.x as i64, planet.at.y as i64, planet.ships.into()];
        stats.extend(["home_x", "home_y", "home_ships"].into_iter().zip(figures(home)));
        stats.extend(["near_x", "near_y", "near_ships"].into_iter().zip(figures(near)));
    });
    stats
}
