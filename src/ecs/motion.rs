//! Bodies move.

use super::World;
use crate::sim::{Body, Seat};
use hecs::Without;

/// Every body takes one tick's step, except a seat's. That one's own system moves it once it has read
/// the input, so that it answers on the same tick.
pub fn advance<C>(world: &mut World<C>) {
    world.query_mut::<Without<&mut Body, &Seat>>().into_iter().for_each(Body::advance);
}
