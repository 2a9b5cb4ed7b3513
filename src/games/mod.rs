//! The catalogue. A game is a folder here, its assets and one row below.

mod ducks;
mod invaders;
mod planets;
mod starrun;
mod towers;

use coinop::Cartridge;

/// The games that Coinop ships, in the order of the menu.
pub const CATALOGUE: &[Cartridge] = &[
    Cartridge::of::<invaders::Invaders>(),
    Cartridge::of::<starrun::StarRun>(),
    Cartridge::of::<ducks::Ducks>(),
    Cartridge::of::<towers::TowerLine>(),
    Cartridge::of::<planets::Planets>(),
];
