//! The four bunkers, built once and worn down for the rest of the run.

use super::{Cue, Invader, Invaders, Piece};
use crate::sim::{Body, Vec2, vec2};
use hecs::Entity;

pub const CENTRES_X: [f32; 4] = [128.0, 256.0, 384.0, 512.0];
pub const MOST_HITS: u32 = 3;
const TOP_ROW_Y: f32 = 282.0;
const PIECE_SIZE: Vec2 = vec2(18.0, 14.0);

pub fn build(game: &mut Invaders) {
    for centre_x in CENTRES_X {
        for row in [0.0, 1.0] {
            for column in [-1.0, 0.0, 1.0] {
                let at = vec2(centre_x, TOP_ROW_Y) + PIECE_SIZE * vec2(column, row);
                game.world
                    .spawn(Body::new(at, PIECE_SIZE), Piece { hits_left: 1 + game.random.below(MOST_HITS) });
            }
        }
    }
}

pub fn chip(game: &mut Invaders, entity: Entity, cues: &mut Vec<Cue>) {
    let Some((body, piece)) = game.world.get_mut::<Piece>(entity) else { return };
    piece.hits_left -= 1;
    if piece.hits_left > 0 {
        cues.push(Cue::PieceChipped(body.at));
    } else {
        cues.push(Cue::PieceLost(body.at));
        game.world.despawn(entity);
    }
}

/// An invader destroys any piece that it touches.
pub fn crush(game: &mut Invaders, cues: &mut Vec<Cue>) {
    let low_enough = |body: &Body| body.bounds().max.y > TOP_ROW_Y - PIECE_SIZE.y;
    let crushed = (game.world.query::<(&Body, &Invader)>().iter())
        .filter(|(body, _)| low_enough(body))
        .find_map(|(body, _)| game.world.first_hit::<Piece>(body));
    if let Some((_, entity)) = crushed
        && let Some((_, piece)) = game.world.get_mut::<Piece>(entity)
    {
        piece.hits_left = 1;
        chip(game, entity, cues);
    }
}
