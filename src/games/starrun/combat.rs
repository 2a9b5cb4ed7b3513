//! What hits what, and what a kill earns.

use super::components::STRONG_HITS;
use super::{Armour, Bolt, Cue, Kind, Shot, StarRun, Target, nukes, ship};
use crate::sim::{Body, Id, Vec2};
use hecs::Entity;

/// Where a shot stopped.
struct Impact {
    shot: Entity,
    strong: bool,
    at: Vec2,
    /// `None` is a carrier's armour.
    target: Option<Entity>,
}

/// Each shot stops at the first thing on its way.
pub fn land_shots(game: &mut StarRun, cues: &mut Vec<Cue>) {
    while let Some(impact) = next_impact(game) {
        game.world.despawn(impact.shot);
        match impact.target {
            Some(target) => strike(game, target, if impact.strong { STRONG_HITS } else { 1 }, cues),
            None => cues.push(Cue::Deflected(impact.at)),
        }
        if impact.strong {
            blast(game, impact.at, cues);
        }
    }
}

fn next_impact(game: &StarRun) -> Option<Impact> {
    game.world.query::<(Entity, &Body, &Shot)>().iter().find_map(|(shot, body, &Shot { strong })| {
        let target = game.world.first_hit::<Target>(body).map(|(when, target)| (when, Some(target)));
        let armour = game.world.first_hit::<Armour>(body).map(|(when, _)| (when, None));
        let (when, target) = target.into_iter().chain(armour).min_by(|a, b| a.0.total_cmp(&b.0))?;
        Some(Impact { shot, strong, at: body.shown(when) + Vec2::X * body.size.x / 2.0, target })
    })
}

/// One hit for every target that the circle touches.
fn blast(game: &mut StarRun, centre: Vec2, cues: &mut Vec<Cue>) {
    let radius = game.tuning.blast_radius.0;
    cues.push(Cue::Blasted { at: centre, radius });
    let touched = |body: &Body| centre.clamp(body.bounds().min, body.bounds().max).distance(centre) <= radius;
    // Going by spawn order visits each once, however the kills rearrange the world.
    let mut last: Option<Id> = None;
    loop {
        let targets = game.world.query_mut::<(Entity, &Id, &Body, &Target)>().into_iter();
        let remaining = targets.filter(|&(_, &id, body, _)| Some(id) > last && touched(body));
        let Some((entity, &id, ..)) = remaining.min_by_key(|&(_, &id, ..)| id) else { return };
        last = Some(id);
        strike(game, entity, 1, cues);
    }
}

fn strike(game: &mut StarRun, entity: Entity, hits: u32, cues: &mut Vec<Cue>) {
    let Some((&mut Body { at, .. }, target)) = game.world.get_mut::<Target>(entity) else { return };
    target.hits_left = target.hits_left.saturating_sub(hits);
    target.struck = game.now;
    let kind = target.kind;
    if target.hits_left > 0 {
        cues.push(Cue::Dented { at, kind });
        return;
    }
    destroy(game, entity, cues);
    if matches!(kind, Kind::StrongAsteroid | Kind::Shooter) {
        ship::earn_strong_bullet(game, cues);
    }
    match kind {
        Kind::Raider => nukes::earn_charge(game, 1, at, cues),
        Kind::Shooter => nukes::earn_charge(game, 2, at, cues),
        _ => {}
    }
}

/// Removes a target for its points, and nothing else.
pub fn destroy(game: &mut StarRun, entity: Entity, cues: &mut Vec<Cue>) {
    let Some((&mut Body { at, .. }, &mut Target { kind, .. })) = game.world.get_mut(entity) else { return };
    let points = game.tuning.points(kind);
    game.world.despawn(entity);
    game.kills += 1;
    game.score = game.score.saturating_add(points);
    cues.push(Cue::Killed { at, kind, points });
}

/// A bolt or a collision costs a hit. What the ship rams takes one too.
pub fn hurt_ship(game: &mut StarRun, cues: &mut Vec<Cue>) {
    if !game.ship.can_be_hit(game.now) {
        return;
    }
    let body = game.ship.body;
    if let Some((_, bolt)) = game.world.first_hit::<Bolt>(&body) {
        game.world.despawn(bolt);
    } else if let Some((_, target)) = game.world.first_hit::<Target>(&body) {
        strike(game, target, 1, cues);
    } else if game.world.first_hit::<Armour>(&body).is_none() {
        return;
    }
    ship::take_hit(game, cues);
}
