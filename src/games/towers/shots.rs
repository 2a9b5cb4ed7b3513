//! Shots fly, and land on their target and whatever their splash reaches.

use super::components::{Armour, Chill, Chilled, Mob, Piercing, Shot, Splash, Tower, World};
use super::cues::Cue;
use super::grid::TILE;
use coinop::ecs::hecs::With;
use coinop::ecs::{Damage, Health, Id, health};
use coinop::sim::{Body, Real, Tick, Whole};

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
        cues.extend(strike(world, id, now));
    }
    landed.for_each(|id| world.despawn(id));
}

fn strike(world: &mut World, id: Id, now: Tick) -> Option<Cue> {
    let (&shot, &Body { at, .. }, &Damage(Whole(power)), splash, chill, piercing) =
        world.get_mut::<(&Shot, &Body, &Damage, Option<&Splash>, Option<&Chill>, Option<&Piercing>)>(id)?;
    let radius = splash.map_or(0.0, |&Splash(Real(tiles))| tiles * TILE);
    let chilled = chill
        .map(|chill| Chilled { strength: chill.strength, thaws: now.saturating_add(chill.time.ticks()) });
    let pierces = piercing.is_some();

    let victims = world.select::<With<(&Id, &Body), &Mob>>(|(&mob, body)| {
        mob == shot.target || body.at.distance_squared(at) < radius * radius
    });
    let mut dealt = 0_u32;
    let mut glanced = false;
    for mob in victims {
        let armour = world.get(mob).filter(|_| !pierces).map_or(0, |Armour(Whole(armour))| armour);
        dealt = dealt.saturating_add(wound(world, mob, power.saturating_sub(armour), now));
        glanced |= armour * 2 >= power;
        if let Some(chilled) = chilled {
            world.insert(mob, (chilled,));
        }
    }
    if let Some(tower) = world.get_mut::<&mut Tower>(shot.tower) {
        tower.dealt = tower.dealt.saturating_add(dealt);
    }
    Some(Cue::Struck { impact: world.get(id), at, glanced })
}

/// A hit always does at least 1. Returns the health that the mob lost.
pub fn wound(world: &mut World, mob: Id, damage: u32, now: Tick) -> u32 {
    let left = |world: &mut World| world.get_mut::<&Health>(mob).map_or(0, |health| health.left);
    let before = left(world);
    health::strike(world, mob, damage.max(1), now);
    before - left(world)
}
