//! What landing on a boss does.

use super::super::board;
use super::super::components::{Boss, CORE_DAMAGE, Owner};
use super::super::cues::Cue;
use super::super::side::Side;
use super::super::war::War;
use coinop::Vec2;
use coinop::ecs::boss::Routine;
use coinop::sim::{Body, angle_of};

/// A phase that ends takes the open core with it, and whatever lands in the next moments is lost.
pub fn batter(war: &mut War, place: usize, side: Side, power: u32, at: Vec2) {
    let Some((body, boss, owner)) = war.world.get_mut::<(&Body, &mut Boss, &Owner)>(board::id_of(place))
    else {
        return;
    };
    if boss.died.is_some() || war.standings.teams.is_with(side, owner.side) {
        return;
    }
    let is_open = boss.is_open(war.now);
    boss.health.hurt(power.saturating_mul(if is_open { CORE_DAMAGE } else { 1 }), 0, war.now);
    war.cues.push(Cue::Battered { at, outwards: angle_of(at - body.at), is_open });
    if boss.health.left > 0 {
        return;
    }
    let is_last = boss.health.phase + 1 >= boss.plan.phases.len();
    boss.last = None;
    if is_last {
        boss.died = Some(war.now);
    } else {
        boss.health.begin_next_phase(war.now);
        boss.routine = Routine::starting(boss.health.ready);
    }
    war.cues.push(Cue::Broken { at: body.at, is_last });
}
