//! Sets out a game of Classic, from a map or from the seed.

use super::components::World;
use super::map::Map;
use super::standings::Standings;
use super::tuning::Tuning;
use super::{board, command, galaxy, layout, rivals, stage, trio};
use coinop::{Random, Setup};

pub fn found(setup: &Setup, tuning: &Tuning, random: &mut Random) -> Result<(World, Standings), String> {
    let (stage, mut world) = stage::load(setup, tuning)?;
    let placements = match &setup.map {
        Some(data) => layout::fit(&Map::from_data(data)?, stage.map, world.kinds())?,
        None if setup.rivals == 2 && tuning.wide_trios => trio::generate(&stage.galaxy, tuning, random),
        None => galaxy::generate(&stage.galaxy, setup.rivals, tuning, random),
    };
    let level = setup.difficulty.choose(tuning.easy, tuning.medium, tuning.hard);
    let standings = Standings::new(&placements, level.prize.0);
    board::set_out(&mut world, &placements)?;
    for seat in setup.seats() {
        command::spawn(&mut world, stage.commander, seat);
    }
    for side in standings.sides_in().skip(1) {
        rivals::spawn(&mut world, stage.rival, side);
    }
    Ok((world, standings))
}
