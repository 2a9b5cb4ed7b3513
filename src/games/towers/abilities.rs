//! What mobs do as they walk: heal, hurry, regrow and burrow. A jammed one does none of it.

use super::components::{Boss, Burrow, Condition, Heal, Hurry, Mob, Regrow, Spell, World};
use super::cues::{Cue, Deed};
use super::grid::{COLUMNS, ROWS, TILE, Tile};
use coinop::ecs::hecs::{Component, With, Without};
use coinop::ecs::{Health, OnPath};
use coinop::sim::{Body, Tick};
use coinop::{TICKS_PER_SECOND, Vec2};

/// Healing, hurrying and regrowing come in pulses, this far apart.
pub const BEAT: Tick = TICKS_PER_SECOND;

/// The strongest of some mobs' auras on each tile. Going by tiles keeps a crowd's cost in step with its size.
struct Auras([f32; (COLUMNS * ROWS) as usize]);

impl Auras {
    /// `terms` gives one's radius and strength. It is `None` if no mob has a `T` that works.
    fn of<T: Component>(
        world: &mut World,
        now: Tick,
        mut terms: impl FnMut(&T, Vec2) -> [f32; 2],
    ) -> Option<Self> {
        let (mut auras, mut tiles) = (None, 0);
        for (aura, body, condition) in world.query_mut::<With<(&T, &Body, &Condition), &Mob>>() {
            let Some(middle) = Tile::under(body.at).filter(|_| now >= condition.jammed) else { continue };
            let [radius, strength] = terms(aura, body.at);
            let Self(strengths) = auras.get_or_insert(Self([0.0; _]));
            for tile in middle.within(radius) {
                strengths[tile.index()] = strength.max(strengths[tile.index()]);
                tiles += 1;
            }
        }
        world.charge(tiles);
        auras
    }

    fn at(&self, point: Vec2) -> Option<f32> {
        Some(self.0[Tile::under(point)?.index()]).filter(|&strength| strength > 0.0)
    }
}

pub fn pulse(world: &mut World, now: Tick, cues: &mut Vec<Cue>) {
    heal(world, now, cues);
    hurry(world, now, cues);
    regrow(world, now, cues);
}

/// Returns whether it had anything to regain.
fn restore(health: &mut Health, share: f32) -> bool {
    let gain = ((health.full as f32 * share).ceil() as u32).min(health.full.saturating_sub(health.left));
    let regains = gain > 0 && !health.is_dead();
    health.left += if regains { gain } else { 0 };
    regains
}

fn heal(world: &mut World, now: Tick, cues: &mut Vec<Cue>) {
    type Patient<'a> = Without<Without<With<(&'a Body, &'a mut Health), &'a Mob>, &'a Boss>, &'a Heal>;
    let Some(auras) = Auras::of(world, now, |heal: &Heal, _| [heal.radius.0, heal.share.0]) else { return };
    for (body, health) in world.query_mut::<Patient>() {
        if auras.at(body.at).is_some_and(|share| restore(health, share)) {
            cues.push(Cue::Did(Deed::Healed, body.at));
        }
    }
}

fn hurry(world: &mut World, now: Tick, cues: &mut Vec<Cue>) {
    let play = |hurry: &Hurry, at| {
        cues.push(Cue::Did(Deed::Piped, at));
        [hurry.radius.0, hurry.pace.0]
    };
    let Some(auras) = Auras::of(world, now, play) else { return };
    for (body, condition) in world.query_mut::<Without<With<(&Body, &mut Condition), &Mob>, &Boss>>() {
        if let Some(factor) = auras.at(body.at) {
            condition.hurried = Spell { factor, ends: now.saturating_add(BEAT) };
        }
    }
}

fn regrow(world: &mut World, now: Tick, cues: &mut Vec<Cue>) {
    for (regrow, body, health, condition) in
        world.query_mut::<With<(&Regrow, &Body, &mut Health, &Condition), &Mob>>()
    {
        let has_rested =
            health.struck.is_some_and(|struck| now.saturating_sub(struck) >= regrow.after.ticks());
        if has_rested && now >= condition.jammed && restore(health, regrow.share.0) {
            cues.push(Cue::Did(Deed::Healed, body.at));
        }
    }
}

/// Every mole tunnels the same stretches of its lane, so that a player can learn where to build.
/// It is called each `gap` ticks.
pub fn burrow(world: &mut World, gap: Tick, now: Tick, cues: &mut Vec<Cue>) {
    for (burrow, body, place, condition) in
        world.query_mut::<With<(&Burrow, &Body, &OnPath, &mut Condition), &Mob>>()
    {
        let is_free = now >= condition.jammed.max(condition.unearthed);
        let (was_under, is_under) = (now < condition.buried, is_free && burrow.tunnels(place.distance));
        condition.buried = if is_under { now.saturating_add(gap + 1) } else { 0 };
        if is_under != was_under {
            cues.push(Cue::Did(if is_under { Deed::Dug } else { Deed::Surfaced }, body.at));
        }
    }
}

impl Burrow {
    /// Whether it is under the ground this many units along its lane.
    pub fn tunnels(&self, distance: f32) -> bool {
        distance / TILE % (self.over.0 + self.under.0) >= self.over.0
    }
}
