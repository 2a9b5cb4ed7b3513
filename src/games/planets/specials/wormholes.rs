//! Ships go in at one end, and come out of the other.

use super::super::board;
use super::super::components::{Course, Ship, Wormhole};
use super::super::cues::Cue;
use super::super::fleets::FAN;
use super::super::side::Side;
use super::super::war::War;
use coinop::ecs::Id;
use coinop::sim::{Body, angle_of};
use coinop::{Vec2, heading};

/// Takes a ship through, if it is a wormhole that it has reached. It gets through whoever has that by now.
pub fn pass(war: &mut War, id: Id) -> Option<()> {
    let Course { via, target, .. } = war.world.get(id)?;
    let entrance = usize::from(via?);
    let Wormhole { twin, .. } = war.world.get(board::id_of(entrance))?;
    for end in [entrance, twin] {
        war.world.get_mut::<&mut Wormhole>(board::id_of(end))?.used = Some(war.now);
    }
    let (exit, goal) = (board::circle_of(war.world, twin)?, board::circle_of(war.world, target)?);
    let (body, course, &side, ship) = war.world.get_mut::<(&mut Body, &mut Course, &Side, &Ship)>(id)?;
    body.teleport(exit.at + heading(angle_of(goal.at - exit.at) + course.lane * FAN) * (exit.radius - 2.0));
    // It lifts off anew.
    body.velocity = Vec2::ZERO;
    (course.via, course.next_look) = (None, war.now + 1);
    war.cues.push(Cue::Warped { at: body.at, side, ships: ship.count });
    Some(())
}
