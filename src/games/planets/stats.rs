//! The named figures that `coinop sim` and the trace report.

use super::chart::Planet;
use super::components::{Globe, Owner, Supply};
use super::cursor::Cursor;
use super::side::Side;
use super::state::Planets;
use coinop::sim::Seat;

pub fn gather(game: &Planets) -> Vec<(&'static str, i64)> {
    let Planets { world, standings, .. } = game;
    let cursor = Cursor::of(world, Seat::FIRST);
    let player = standings.of(Side::PLAYER);
    let mut routes = world.query::<(&Supply, &Owner)>();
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
        ("count_ticks", game.count.into()),
        ("routes", routes.iter().filter(|(_, owner)| owner.side == Side::PLAYER).count() as i64),
    ];
    // Two places for a script to aim at.
    game.chart(|planets| {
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
