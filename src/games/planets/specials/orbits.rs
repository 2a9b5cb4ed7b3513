//! Planets that move.

use super::super::components::{Orbit, World};
use coinop::sim::{Body, Tick, seconds};

pub fn turn(world: &mut World, now: Tick) {
    for (body, orbit) in world.query_mut::<(&mut Body, &Orbit)>() {
        body.teleport(orbit.at(seconds(now)));
    }
}
