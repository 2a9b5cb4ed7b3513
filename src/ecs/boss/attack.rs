//! A boss's attacks, as a stage's file gives them.

use super::super::{Kind, Kinds, Selection, World};
use super::{Limb, LimbPlan};
use crate::json::Mistake;
use crate::sim::Real;
use hecs::Component;
use serde::{Deserialize, Serialize};

/// One of a phase's attacks. `Move` is the game's own list of what a boss can do.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Attack<Move> {
    /// Which kind of limb it comes from.
    pub from: Kind,
    /// The seconds of the pause after it.
    pub rest: Real<0, 30>,
    /// What happens.
    pub does: Move,
}

impl<Move> Attack<Move> {
    /// The limbs that it comes from, of those that are left.
    pub fn limbs<C>(&self, world: &mut World<C>) -> Selection {
        world.select::<(&Kind, &Limb)>(|(kind, _)| *kind == self.from)
    }
}

/// For a phase whose keys are `limbs` and `attacks`, in a game that marks weak points with `Weak`.
///
/// # Errors
/// If it has no weak point, or an attack comes from a limb that it lacks.
pub fn check_phase<Weak: Component, Move>(
    limbs: &[LimbPlan],
    attacks: &[Attack<Move>],
    kinds: &Kinds,
) -> Result<(), Mistake> {
    if limbs.iter().all(|limb| kinds.get::<Weak>(limb.kind).is_none()) {
        return Err(Mistake::new("none has a \"weak_point\"").within("limbs"));
    }
    match attacks.iter().position(|attack| limbs.iter().all(|limb| limb.kind != attack.from)) {
        Some(attack) => {
            Err(Mistake::new("the phase has no such limb").within("from").within(attack).within("attacks"))
        }
        None => Ok(()),
    }
}
