//! A boss, as its fight stands.

use super::super::campaign::acts::WRECK_TICKS;
use super::super::campaign::attacks::WARNING_TICKS;
use super::super::campaign::components::WeakPoint;
use super::super::campaign::director::{Act, Director};
use super::super::components::World;
use coinop::ecs::boss::Looks;
use coinop::sim::seconds;
use coinop::{DrawList, Frame};

pub fn draw(world: &World, director: &Director, list: &mut DrawList, frame: &Frame) {
    let (Some(fight), Some(phase)) = (&director.fight, director.phase()) else { return };
    let wound_up = director.routine.wound_up(WARNING_TICKS, frame.time);
    let looks = Looks {
        health: &fight.health,
        winding_up: director.routine.winding_up(&phase.attacks).map(|attack| (attack.from, wound_up)),
        wrecked: (director.act == Act::Wreck).then(|| frame.since(director.since) / seconds(WRECK_TICKS)),
    };
    fight.rig.draw::<WeakPoint, _>(world, phase.limbs.len(), &looks, list, (frame.time, frame.blend));
}
