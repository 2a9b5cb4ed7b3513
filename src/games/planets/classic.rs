//! Sets out a game of Classic, from a map or from the seed.

use super::board::Placement;
use super::components::World;
use super::map::Map;
use super::seating::Seating;
use super::side::{Side, Teams};
use super::stage::Galaxy;
use super::standings::Standings;
use super::tuning::Tuning;
use super::{board, command, galaxy, layout, rivals, stage, trio};
use coinop::{Random, Setup};

pub fn found(setup: &Setup, tuning: &Tuning, random: &mut Random) -> Result<(World, Standings), String> {
    let (stage, mut world) = stage::load(setup, tuning)?;
    let seating = Seating::Split(setup.players);
    let teams =
        Teams(Teams::NONE.0.map(|Side(side)| Side(setup.teams.captain(side.into(), setup.players) as u8)));
    let placements = match &setup.map {
        Some(data) => layout::fit(&Map::from_data(data)?, stage.map, world.kinds())?,
        None => generate(&stage.galaxy, setup, teams, tuning, random),
    };
    let level = setup.difficulty.choose(tuning.easy, tuning.medium, tuning.hard);
    let standings = Standings { teams, ..Standings::new(&placements, level.prize.0, seating) };
    check_sides(&standings)?;
    board::set_out(&mut world, &placements)?;
    for seat in setup.seats() {
        command::spawn(&mut world, stage.commander, seat, seating);
    }
    for side in standings.sides_in().filter(|&side| !seating.is_person(side)) {
        rivals::spawn(&mut world, stage.rival, side);
    }
    Ok((world, standings))
}

fn check_sides(standings: &Standings) -> Result<(), String> {
    let (starts, players) = (standings.sides_in().count() as u32, standings.seating.players());
    if starts < players {
        Err(format!("the map has starts for {starts}, which is too few for {players} players"))
    } else if standings.enemies_of(Side::PLAYER).next().is_none() {
        Err(format!("with {starts} sides, those teams leave nobody to play against"))
    } else {
        Ok(())
    }
}

/// The seed deals out the homes, which come first. For several players, two may then be swapped.
fn generate(
    galaxy: &Galaxy,
    setup: &Setup,
    teams: Teams,
    tuning: &Tuning,
    random: &mut Random,
) -> Vec<Placement> {
    let count = setup.players.saturating_add(setup.rivals);
    let mut planets = if count == 3 && tuning.wide_trios {
        trio::generate(galaxy, tuning, random)
    } else {
        galaxy::generate(galaxy, count, tuning, random)
    };
    let sides = Side::all().take(count as usize);
    let ally_of = |side| sides.clone().find(|&other| other != side && teams.is_with(side, other));
    let home_of = |side| planets.iter().position(|planet| planet.owner == Some(side));
    let swap = match count {
        // The first home has a wing to itself, so it goes to whoever has no ally, or else to the only rival.
        3 if sides.clone().any(|side| ally_of(side).is_some()) => {
            sides.clone().find(|&side| ally_of(side).is_none()).and_then(home_of).zip(Some(0))
        }
        3 if setup.players == 2 => home_of(Side(2)).zip(Some(0)),
        // Allies share an end of the screen.
        4 => ally_of(Side::PLAYER).and_then(home_of).zip(home_of(Side::PLAYER).map(galaxy::next_door)),
        _ => None,
    };
    if let Some((one, other)) = swap {
        (planets[one].owner, planets[other].owner) = (planets[other].owner, planets[one].owner);
    }
    planets
}
