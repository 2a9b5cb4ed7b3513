//! The rack of invaders: how it forms, marches and fires.

use super::{Bomb, Cue, Invader, Invaders, LEFT_EDGE, RIGHT_EDGE};
use crate::sim::{Body, CANVAS, TICK_SECONDS, Tick, Vec2, ticks, vec2};
use serde::{Deserialize, Serialize};

pub const ROWS: u32 = 5;
pub const COLUMNS: u32 = 11;
const SPACING: Vec2 = vec2(32.0, 23.0);
const SIZE: Vec2 = vec2(20.0, 15.0);
const TOP_ROW_Y: f32 = 62.0;
const BOMB_SIZE: Vec2 = vec2(4.0, 9.0);
/// The rack comes down in a quick slide, which reads better than a jump.
const DROP_SPEED: f32 = 110.0;
/// The march has one beat for each stride.
const STRIDE: f32 = 13.0;
/// A new rack holds its fire while the player takes it in.
const FIRST_BOMB_TICKS: Tick = ticks(1.5);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Rack {
    /// 1 for right, -1 for left.
    pub direction: f32,
    drop_left: f32,
    since_beat: f32,
    pub beats: u32,
    pub next_bomb: Tick,
}

/// How much fiercer this wave is than the first.
fn pressure(game: &Invaders) -> f32 {
    1.0 + game.tuning.wave_gain.0 * (game.wave - 1) as f32
}

/// Rises with every kill, gently at first, and is the wave's top speed for the last invader.
pub fn speed(game: &Invaders) -> f32 {
    let total = ROWS * COLUMNS;
    let killed = total.saturating_sub(game.world.count::<Invader>() as u32) as f32 / (total - 1) as f32;
    let squared = killed * killed;
    let rise = 0.25 * killed + 0.75 * squared * squared * squared;
    (game.level.start_speed.0 * (1.0 - rise) + game.level.top_speed.0 * rise) * pressure(game)
}

pub fn muster(game: &mut Invaders) {
    let corner = vec2(CANVAS.x / 2.0 - SPACING.x * (COLUMNS - 1) as f32 / 2.0, TOP_ROW_Y);
    for row in 0..ROWS {
        for column in 0..COLUMNS {
            let at = corner + SPACING * vec2(column as f32, row as f32);
            game.world.spawn(Body::new(at, SIZE), Invader { row, column });
        }
    }
    game.rack = Rack { direction: 1.0, next_bomb: game.now + FIRST_BOMB_TICKS, ..Rack::default() };
    game.shots_this_wave = 0;
}

/// Sets every invader's velocity for the next step.
pub fn march(game: &mut Invaders, cues: &mut Vec<Cue>) {
    let speed = speed(game);
    let rack = &mut game.rack;
    let (mut alive, mut at_edge) = (false, false);
    for (body, _) in game.world.query_mut::<(&Body, &Invader)>() {
        let bounds = body.bounds();
        alive = true;
        at_edge |= if rack.direction > 0.0 { bounds.max.x >= RIGHT_EDGE } else { bounds.min.x <= LEFT_EDGE };
        if bounds.max.y >= game.cannon.body.bounds().min.y && !game.landed {
            game.landed = true;
            cues.push(Cue::Landed(body.at));
        }
    }
    if at_edge {
        (rack.direction, rack.drop_left) = (-rack.direction, game.tuning.drop.0);
    }
    let fall = rack.drop_left.min(DROP_SPEED * TICK_SECONDS);
    rack.drop_left -= fall;
    let velocity = if fall > 0.0 { Vec2::Y * fall / TICK_SECONDS } else { Vec2::X * rack.direction * speed };
    for (body, _) in game.world.query_mut::<(&mut Body, &Invader)>() {
        body.velocity = velocity;
    }

    rack.since_beat += speed * TICK_SECONDS;
    if alive && rack.since_beat >= STRIDE {
        (rack.since_beat, rack.beats) = (0.0, rack.beats + 1);
        cues.push(Cue::Beat(rack.beats));
    }
}

pub fn drop_bombs(game: &mut Invaders, cues: &mut Vec<Cue>) {
    if game.now < game.rack.next_bomb {
        return;
    }
    let gap = game.level.bomb_gap.0 / pressure(game) * game.random.between(0.4, 1.6);
    game.rack.next_bomb = game.now + ticks(gap).max(ticks(0.05));

    let front = front_line(game);
    let living = || front.iter().flatten().copied();
    let player_x = game.cannon.body.at.x;
    let bomber = if game.random.chance(game.level.aimed.0) {
        living().min_by(|a, b| (a.x - player_x).abs().total_cmp(&(b.x - player_x).abs()))
    } else {
        living().nth(game.random.below(living().count() as u32) as usize)
    };
    if let Some(at) = bomber {
        release_bomb(game, at + Vec2::Y * SIZE.y / 2.0, Vec2::Y, cues);
    }
}

pub fn release_bomb(game: &mut Invaders, at: Vec2, direction: Vec2, cues: &mut Vec<Cue>) {
    game.world.spawn(Body::new(at, BOMB_SIZE).moving(direction * game.level.bomb_speed.0), Bomb);
    cues.push(Cue::Bombed(at));
}

/// Where the lowest invader of each column is.
pub fn front_line(game: &Invaders) -> [Option<Vec2>; COLUMNS as usize] {
    let mut front = [None::<Vec2>; COLUMNS as usize];
    for (body, invader) in &mut game.world.query::<(&Body, &Invader)>() {
        if let Some(lowest) = front.get_mut(invader.column as usize)
            && lowest.is_none_or(|lowest| body.at.y > lowest.y)
        {
            *lowest = Some(body.at);
        }
    }
    front
}
