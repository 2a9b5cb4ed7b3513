//! What `assets/planets/stage.json` holds: which kinds play which part.

use super::components::{Growth, Pace, Percent, RADII, Shipyard, Speed, Tactics, World};
use super::info::INFO;
use super::tuning::Tuning;
use coinop::ecs::{Animation, Damage, Kind, Kinds};
use coinop::sim::{List, Whole};
use coinop::{Random, Setup};
use serde::Deserialize;

#[derive(Deserialize)]
pub struct Stage {
    pub commander: Kind,
    pub rival: Kind,
    pub galaxy: Galaxy,
    /// What each planet of a map is. The map gives its size, growth and ships.
    pub map: Kind,
}

/// What a galaxy made from the seed deals out.
#[derive(Deserialize)]
pub struct Galaxy {
    pub home: Deal,
    /// Most galaxies have one planet in the very middle.
    pub centre: Deal,
    /// Dealt in turn, one to each side, so that every galaxy has the first few.
    pub neutrals: List<Deal, 1, 40>,
}

#[derive(Deserialize)]
pub struct Deal {
    pub kind: Kind,
    /// The sizes that it may have, from 0 for the smallest.
    sizes: List<Whole<0, { RADII.len() as u32 - 1 }>, 1, 16>,
    /// Ships on top of what the tuning gives such a planet.
    #[serde(default)]
    pub guard: Whole<0, 1000>,
}

impl Deal {
    /// It draws a random number only if there is a choice.
    pub fn pick_radius(&self, random: &mut Random) -> f32 {
        let Whole(size) = if let [only] = *self.sizes { only } else { random.pick(&self.sizes) };
        RADII[size as usize]
    }
}

/// The run's stage, and an empty world with its kinds.
pub fn load(setup: &Setup, tuning: &Tuning) -> Result<(Stage, World), String> {
    tuning.check()?;
    let world = setup.world(&INFO, tuning)?;
    let stage: Stage = setup.script(&INFO, tuning, world.kinds())?;
    stage.check(world.kinds())?;
    Ok((stage, world))
}

impl Stage {
    fn check(&self, kinds: &Kinds) -> Result<(), String> {
        kinds.require::<Percent>(self.commander)?;
        kinds.require::<Pace>(self.rival)?;
        kinds.require::<Tactics>(self.rival)?;
        let Galaxy { home, centre, neutrals } = &self.galaxy;
        let mut planets = neutrals.iter().map(|deal| deal.kind).chain([home.kind, centre.kind, self.map]);
        planets.try_for_each(|planet| check_planet(kinds, planet))
    }
}

pub fn check_planet(kinds: &Kinds, planet: Kind) -> Result<(), String> {
    kinds.require::<Growth>(planet)?;
    let &Shipyard(ship) = kinds.require(planet)?;
    kinds.require::<Speed>(ship)?;
    kinds.require::<Animation>(ship)?;
    let &Damage(Whole(power)) = kinds.require(ship)?;
    if power == 0 {
        return Err(format!("the kind {:?} needs a \"damage\" of at least 1 to be a ship", kinds.name(ship)));
    }
    Ok(())
}
