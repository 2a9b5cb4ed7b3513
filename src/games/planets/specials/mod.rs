//! A system for each kind of special planet. A fortress needs none: `landing.rs` reads its armour.

pub mod bosses;
pub mod foundries;
pub mod guns;
pub mod hull;
pub mod orbits;
pub mod wormholes;
