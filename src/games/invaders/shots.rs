//! What shots and bombs hit. Each stops at the first thing on its way.

use super::components::Species;
use super::{Bomb, CEILING, Cue, GROUND, Invader, Invaders, Piece, Shot, Ufo, bunkers, cannon, ufo};
use crate::sim::Body;
use hecs::Entity;

pub fn hit(game: &mut Invaders, cues: &mut Vec<Cue>) {
    resolve_shot(game, cues);
    while let Some((bomb, body, target)) = next_bomb_to_burst(game) {
        game.world.despawn(bomb);
        match target {
            Target::Piece(piece) => bunkers::chip(game, piece, cues),
            Target::Cannon => cannon::destroy(game, cues),
            Target::Ground => cues.push(Cue::BombLanded(body.at)),
        }
    }
}

fn resolve_shot(game: &mut Invaders, cues: &mut Vec<Cue>) {
    let flying = game.world.query_mut::<(Entity, &Body, &Shot)>().into_iter().next();
    let Some((entity, &body, &shot)) = flying else { return };
    // From below, a bunker comes before the rack, and the rack before the saucer.
    if let Some((_, piece)) = game.world.first_hit::<Piece>(&body) {
        bunkers::chip(game, piece, cues);
    } else if let Some((_, invader)) = game.world.first_hit::<Invader>(&body) {
        kill_invader(game, invader, cues);
    } else if let Some((_, saucer)) = game.world.first_hit::<Ufo>(&body) {
        let points = ufo::prize(shot.number, &mut game.random);
        cues.extend(
            game.world.get_mut::<Ufo>(saucer).map(|(body, _)| Cue::UfoKilled { at: body.at, points }),
        );
        game.world.despawn(saucer);
        cannon::award(game, points, cues);
    } else if body.at.y <= CEILING {
        cues.push(Cue::Missed(body.at));
    } else {
        return;
    }
    game.world.despawn(entity);
}

fn kill_invader(game: &mut Invaders, entity: Entity, cues: &mut Vec<Cue>) {
    let Some((&mut body, &mut invader)) = game.world.get_mut::<Invader>(entity) else { return };
    let species = invader.species();
    let points = match species {
        Species::Seer => game.tuning.seer_points.0,
        Species::Snapper => game.tuning.snapper_points.0,
        Species::Brute => game.tuning.brute_points.0,
    };
    game.world.despawn(entity);
    cues.push(Cue::Killed { at: body.at, species, points });
    cannon::award(game, points, cues);
}

enum Target {
    Piece(Entity),
    Cannon,
    Ground,
}

fn next_bomb_to_burst(game: &Invaders) -> Option<(Entity, Body, Target)> {
    game.world.query::<(Entity, &Body, &Bomb)>().iter().find_map(|(bomb, body, _)| {
        let target = match game.world.first_hit::<Piece>(body) {
            Some((_, piece)) => Target::Piece(piece),
            None if game.cannon.can_be_hit(game.now) && body.sweep(&game.cannon.body).is_some() => {
                Target::Cannon
            }
            None if body.at.y >= GROUND => Target::Ground,
            None => return None,
        };
        Some((bomb, *body, target))
    })
}
