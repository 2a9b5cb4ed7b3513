//! What shots and bombs hit. Each stops at the first thing on its way.

use super::components::{Bomb, Cannon, Debris, Invader, Piece, Points, Saucer, Shot, World};
use super::cues::Cue;
use super::field::{CEILING, GROUND};
use super::tally::Tally;
use super::tuning::Tuning;
use super::{bunkers, cannon, saucer};
use coinop::ecs::health::{self, Blow};
use coinop::ecs::{Damage, Id};
use coinop::sim::{Body, Tick};
use coinop::{Random, palette};

enum Struck {
    Piece(Id),
    Alien(Id),
    Cannon(Id),
    /// The ceiling or the ground.
    Edge,
}

pub fn land_shots(world: &mut World, tally: &mut Tally, random: &mut Random, now: Tick, cues: &mut Vec<Cue>) {
    while let Some((id, body, struck)) = next_to_stop::<Shot>(world, |body| shot_meets(world, body)) {
        let (damage, shot) = (Damage::of(world, id), world.get::<Shot>(id).unwrap_or_default());
        world.despawn(id);
        match struck {
            Struck::Piece(piece) => bunkers::chip(world, piece, damage, now, cues),
            Struck::Alien(alien) => match health::strike(world, alien, damage, now) {
                Blow::Killed => kill(world, alien, shot, tally, random, cues),
                _ => cues.push(Cue::Chipped(body.at)),
            },
            Struck::Cannon(_) | Struck::Edge => cues.push(Cue::Missed(body.at)),
        }
    }
}

pub fn land_bombs(world: &mut World, tally: &mut Tally, tuning: &Tuning, now: Tick, cues: &mut Vec<Cue>) {
    while let Some((id, body, struck)) = next_to_stop::<Bomb>(world, |body| bomb_meets(world, body, now)) {
        let damage = Damage::of(world, id);
        world.despawn(id);
        match struck {
            Struck::Piece(piece) => bunkers::chip(world, piece, damage, now, cues),
            Struck::Cannon(player) => cannon::destroy(world, player, tally, tuning, now, cues),
            Struck::Alien(_) | Struck::Edge => cues.push(Cue::BombLanded(body.at)),
        }
    }
}

/// One at a time, since each may clear the way for the next.
fn next_to_stop<T: Send + Sync + 'static>(
    world: &World,
    meets: impl Fn(&Body) -> Option<Struck>,
) -> Option<(Id, Body, Struck)> {
    world.members::<T>().iter().find_map(|&id| {
        let body = world.get(id)?;
        Some((id, body, meets(&body)?))
    })
}

/// From below, a bunker comes before the rack, and the rack before the saucer.
fn shot_meets(world: &World, shot: &Body) -> Option<Struck> {
    if let Some(piece) = world.first_hit::<Piece>(shot) {
        Some(Struck::Piece(piece.id))
    } else if let Some(alien) = world.first_hit::<Invader>(shot).or_else(|| world.first_hit::<Saucer>(shot)) {
        Some(Struck::Alien(alien.id))
    } else {
        (shot.at.y <= CEILING).then_some(Struck::Edge)
    }
}

fn bomb_meets(world: &World, bomb: &Body, now: Tick) -> Option<Struck> {
    if let Some(piece) = world.first_hit::<Piece>(bomb) {
        Some(Struck::Piece(piece.id))
    } else if let Some(cannon) = cannon::hit_by(world, bomb, now) {
        Some(Struck::Cannon(cannon))
    } else {
        (bomb.at.y >= GROUND).then_some(Struck::Edge)
    }
}

fn kill(
    world: &mut World,
    alien: Id,
    shot: Shot,
    tally: &mut Tally,
    random: &mut Random,
    cues: &mut Vec<Cue>,
) {
    let Some(Body { at, .. }) = world.get(alien) else { return };
    let by = (world.count::<Cannon>() > 1).then_some(shot.seat);
    if world.has::<Saucer>(alien) {
        let points = saucer::prize(shot.number, random);
        tally.count_kill(shot.seat, points);
        cues.push(Cue::SaucerKilled { at, points, secret: saucer::is_secret(shot.number), by });
    } else {
        let points = world.get(alien).map_or(0, |Points(points)| points.0);
        let colour = world.get(alien).map_or(palette::STEEL, |Debris(colour)| colour);
        tally.count_kill(shot.seat, points);
        cues.push(Cue::Killed { at, colour, points, by });
    }
    world.despawn(alien);
}
