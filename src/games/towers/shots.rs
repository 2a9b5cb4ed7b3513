//! Shots fly, and land on their target and whatever else they reach.

use super::components::{
    Arcs, Blaze, Chain, Condition, Grounded, Ignite, Mob, Shot, Skewer, Splash, Tower, Way, World,
};
use super::cues::Cue;
use super::grid::TILE;
use super::hits::Hit;
use coinop::Vec2;
use coinop::ecs::hecs::{Satisfies, With};
use coinop::ecs::{Damage, Id};
use coinop::sim::{Body, Real, Tick, Whole, ticks};
use smallvec::SmallVec;

/// The time between licks of a [`Blaze`].
pub const LICK: Tick = ticks(0.5);
/// How far from a [`Skewer`]'s line a mob can be, in units.
const SKEWER_WIDTH: f32 = 10.0;

type Exposed<'a> = With<(&'a Id, &'a Body, &'a Way, &'a Condition), &'a Mob>;

/// Returns whether any shot has arrived.
pub fn fly(world: &mut World, now: Tick) -> bool {
    if world.count::<Shot>() == 0 {
        return false;
    }
    let mut has_any_arrived = false;
    for (shot, body) in world.query_mut::<(&Shot, &mut Body)>() {
        if now > shot.fired {
            body.advance();
        }
        has_any_arrived |= now >= shot.lands;
    }
    has_any_arrived
}

pub fn land(world: &mut World, now: Tick, cues: &mut Vec<Cue>) {
    let landed = world.select::<&Shot>(|shot| now >= shot.lands);
    // The last strikes first, which decides whose damage a kill counts as.
    for id in landed.clone().rev() {
        strike(world, id, now, cues);
    }
    landed.for_each(|id| world.despawn(id));
}

fn strike(world: &mut World, id: Id, now: Tick, cues: &mut Vec<Cue>) -> Option<()> {
    type Reach<'a> = (
        Option<&'a Splash>,
        Option<&'a Skewer>,
        Option<&'a Chain>,
        Option<&'a Ignite>,
        Satisfies<&'a Grounded>,
    );
    let (
        &shot,
        &Body { at, velocity, .. },
        &Damage(Whole(power)),
        (splash, skewer, chain, ignite, is_grounded),
    ) = world.get_mut::<(&Shot, &Body, &Damage, Reach)>(id)?;
    let radius = splash.map_or(0.0, |&Splash(Real(tiles))| tiles * TILE);
    let (skewer, chain, ignite) = (skewer.copied(), chain.copied(), ignite.copied());
    let line = skewer.and_then(|Skewer(Real(tiles))| Some((world.get::<Body>(shot.tower)?.at, tiles * TILE)));
    let is_skewered = |point: Vec2| {
        line.is_some_and(|(from, length)| {
            let (direction, offset) = (velocity.normalize_or_zero(), point - from);
            (0.0..=length).contains(&direction.dot(offset)) && direction.perp_dot(offset).abs() < SKEWER_WIDTH
        })
    };
    let hit = Hit::of(world, id, power)?;
    let can_reach = |way: &Way, condition: &Condition| {
        !(way.flies && is_grounded) && (now >= condition.buried || hit.unearth.is_some())
    };
    let victims = world.select::<Exposed>(|(&mob, body, way, condition)| {
        (mob == shot.target || body.at.distance_squared(at) < radius * radius || is_skewered(body.at))
            && can_reach(way, condition)
    });
    let jumps = chain.map(|chain| jump(world, shot, at, chain, can_reach));
    let (mut dealt, mut glanced) = (0_u32, false);
    for mob in victims.chain(jumps.into_iter().flatten()) {
        let wound = hit.land_on(world, mob, now, cues).unwrap_or_default();
        dealt = dealt.saturating_add(wound.dealt);
        glanced |= wound.glanced;
    }
    credit(world, shot.tower, dealt);
    if let Some(Ignite { share, time }) = ignite {
        let (power, ends) = ((power as f32 * share.0) as u32, now.saturating_add(ticks(time.0)));
        world.spawn((Body::new(at, Vec2::ZERO), Blaze { tower: shot.tower, radius, power, ends }));
    }
    cues.push(Cue::Struck { impact: world.get(id), at, glanced });
    Some(())
}

/// The mobs that a chain reaches after its target. Its tower keeps their places, to draw.
fn jump(
    world: &mut World,
    shot: Shot,
    mut at: Vec2,
    chain: Chain,
    can_reach: impl Fn(&Way, &Condition) -> bool,
) -> SmallVec<[Id; 8]> {
    let (mut reached, mut arcs, reach) = (SmallVec::new(), Arcs([None; _]), chain.reach.0 * TILE);
    for arc in arcs.0.iter_mut().take(chain.jumps.0 as usize) {
        world.charge(world.count::<Mob>() as u64);
        let mut nearest = None;
        for (&mob, body, way, condition) in world.query_mut::<Exposed>() {
            let key = (body.at.distance_squared(at), mob);
            let is_new = || mob != shot.target && !reached.contains(&mob) && can_reach(way, condition);
            if key.0 <= reach * reach && nearest.is_none_or(|(to_beat, _)| key < to_beat) && is_new() {
                nearest = Some((key, body.at));
            }
        }
        let Some(((_, mob), next)) = nearest else { break };
        (at, *arc) = (next, Some(next));
        reached.push(mob);
    }
    world.insert(shot.tower, (arcs,));
    reached
}

fn credit(world: &mut World, tower: Id, dealt: u32) {
    if let Some(tower) = world.get_mut::<&mut Tower>(tower) {
        tower.dealt = tower.dealt.saturating_add(dealt);
    }
}

/// Burns whatever walks within `radius` of `at`, and returns the health that it lost.
pub fn scorch(world: &mut World, at: Vec2, radius: f32, power: u32, now: Tick, cues: &mut Vec<Cue>) -> u32 {
    let victims = world.select::<Exposed>(|(_, body, way, condition)| {
        body.at.distance(at) <= radius && !way.flies && now >= condition.buried
    });
    let wounds = victims.filter_map(|mob| Hit::fire(power).land_on(world, mob, now, cues));
    wounds.fold(0, |dealt, wound| dealt.saturating_add(wound.dealt))
}

/// Every blaze licks, or goes out.
pub fn burn(world: &mut World, now: Tick, cues: &mut Vec<Cue>) {
    world.retain::<&Blaze>(|blaze| now < blaze.ends);
    for id in world.select::<&Blaze>(|_| true) {
        let Some((&blaze, &Body { at, .. })) = world.get_mut::<(&Blaze, &Body)>(id) else { continue };
        let dealt = scorch(world, at, blaze.radius, blaze.power, now, cues);
        credit(world, blaze.tower, dealt);
    }
}
