//! Classic's bot: a player that leads its target, keeps out from under bombs, and thinks twelve times a second.

use super::super::components::{Bomb, Piece, Saucer};
use super::super::field::{LEFT_EDGE, RIGHT_EDGE};
use super::super::info::{FIRE, LEFT, RIGHT};
use super::super::rack;
use super::super::state::Invaders;
use super::flank::Flank;
use coinop::ecs::Id;
use coinop::sim::{Body, Seat, Tick, move_towards, ticks};
use coinop::{Input, Vec2};
use serde::{Deserialize, Serialize};

const THINK_TICKS: Tick = ticks(1.0 / 12.0);
const SIDESTEPS: [f32; 7] = [0.0, -22.0, 22.0, -45.0, 45.0, -80.0, 80.0];
const SHOT_WIDTH: f32 = 2.0;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Memory {
    heading_for: Option<f32>,
}

pub fn play(game: &Invaders, seat: Seat, memory: &mut Memory) -> Input {
    let mut input = Input::default();
    let Some(cannon) = game.world.get::<Body>(Id::of_seat(seat)) else { return input };
    let x = cannon.at.x;
    if game.now.is_multiple_of(THINK_TICKS) {
        memory.heading_for = Some(choose_place(game, seat, &cannon));
    }
    let gap = memory.heading_for.unwrap_or(x) - x;
    if gap.abs() > 1.0 {
        input = input.hold(if gap < 0.0 { LEFT } else { RIGHT });
    }
    if aims(game, &cannon).any(|aim| (aim.x - x).abs() < 6.0) && !is_under_bunker(game, x) {
        input = input.hold(FIRE);
    }
    input
}

/// Where each target will be when a shot fired now gets to it.
fn aims(game: &Invaders, cannon: &Body) -> impl Iterator<Item = Vec2> {
    let lead = |at: Vec2, speed: f32| {
        let x = at.x + speed * (cannon.at.y - 12.0 - at.y) / game.tuning.shot_speed.0;
        // Past an edge, the rack will have turned.
        let turned = x.clamp(LEFT_EDGE + 10.0, RIGHT_EDGE - 10.0);
        at.with_x(2.0 * turned - x)
    };
    let saucer = game.world.members::<Saucer>().first().and_then(|&id| game.world.get::<Body>(id));
    let saucer = saucer.map(|body| lead(body.at, body.velocity.x));
    let speed = game.rack.march.direction * game.rack.speed(&game.world, &game.tuning);
    rack::front_line(&game.world).into_iter().flatten().map(move |(_, at)| lead(at, speed)).chain(saucer)
}

fn choose_place(game: &Invaders, seat: Seat, cannon: &Body) -> f32 {
    let x = cannon.at.x;
    let flank = Flank::of(&game.world, seat, x, aims(game, cannon).map(|aim| aim.x));
    // Low invaders are the urgent ones.
    let cost = |aim: &Vec2| {
        (aim.x - x).abs() - aim.y + 150.0 * f32::from(is_under_bunker(game, aim.x)) + flank.trespass(aim.x)
    };
    let wanted = aims(game, cannon).min_by(|a, b| cost(a).total_cmp(&cost(b))).map_or(x, |aim| aim.x);
    let places = std::iter::once(wanted).chain(SIDESTEPS.map(|step| (x + step).clamp(LEFT_EDGE, RIGHT_EDGE)));
    places.clone().find(|&place| is_safe(game, cannon, place)).unwrap_or(wanted)
}

fn is_safe(game: &Invaders, cannon: &Body, place: f32) -> bool {
    game.world.query::<(&Body, &Bomb)>().iter().all(|(bomb, _)| {
        let reach = (cannon.size + bomb.size) / 2.0;
        [-reach.y, 0.0, reach.y].into_iter().all(|offset| {
            let seconds = ((cannon.at.y + offset - bomb.at.y) / bomb.velocity.y).max(0.0);
            let x = move_towards(cannon.at.x, place, game.tuning.cannon_speed.0 * seconds);
            seconds > 0.6 || (bomb.at.x + bomb.velocity.x * seconds - x).abs() > reach.x + 3.0
        })
    })
}

fn is_under_bunker(game: &Invaders, x: f32) -> bool {
    let mut pieces = game.world.query::<(&Body, &Piece)>();
    pieces.iter().any(|(piece, _)| (piece.at.x - x).abs() < (piece.size.x + SHOT_WIDTH) / 2.0)
}
