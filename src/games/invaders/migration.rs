//! Reads version 1 of the state, where an entity was one struct and the cannon was a field.

use super::components::{Bomb, Cannon, Invader, Piece, Saucer, Shot};
use super::rack::March;
use super::state::{Invaders, Plan};
use super::tally::{Defeat, Tally};
use super::tuning::{Level, Tuning};
use coinop::ecs::{Health, Id, Invulnerable, Weapon};
use coinop::sim::{Body, Seat, Tick};
use coinop::{Random, Setup};
use serde::Deserialize;

#[derive(Deserialize)]
struct OldState {
    tuning: Tuning,
    level: Level,
    random: Random,
    now: Tick,
    world: OldWorld,
    cannon: OldCannon,
    rack: March,
    wave: u32,
    wave_starts: Tick,
    shots_this_wave: u32,
    next_ufo: Tick,
    score: u32,
    kills: u32,
    shots: u32,
    landed: bool,
}

#[derive(Deserialize)]
struct OldWorld {
    spawned: Id,
    invaders: Vec<(Id, Body, Invader)>,
    pieces: Vec<(Id, Body, OldPiece)>,
    shots: Vec<(Id, Body, OldShot)>,
    bombs: Vec<(Id, Body, Bomb)>,
    ufos: Vec<(Id, Body, OldUfo)>,
}

#[derive(Deserialize)]
struct OldCannon {
    body: Body,
    lives: u32,
    returns: Tick,
    shielded_until: Tick,
    reloaded: Tick,
    has_extra_life: bool,
}

#[derive(Deserialize)]
struct OldPiece {
    hits_left: u32,
}

#[derive(Deserialize)]
struct OldShot {
    number: u32,
}

#[derive(Deserialize)]
struct OldUfo {
    next_bomb: Tick,
}

pub fn from_version_1(setup: &Setup, state: &serde_json::Value) -> Result<Invaders, String> {
    let old = OldState::deserialize(state).map_err(|error| error.to_string())?;
    let mut game = Invaders::empty(setup, old.tuning)?;
    restore_world(&mut game, old.world, &old.cannon)?;
    game.random = old.random;
    game.now = old.now;
    game.rack.level = old.level;
    game.rack.wave = old.wave;
    game.rack.arrives = old.wave_starts;
    game.rack.march = old.rack;
    game.next_saucer = old.next_ufo;
    game.tally = Tally {
        score: old.score,
        kills: old.kills,
        shots: old.shots,
        shots_this_wave: old.shots_this_wave,
        has_extra_life: old.cannon.has_extra_life,
        defeat: old
            .landed
            .then_some(Defeat::Landed)
            .or((old.cannon.lives == 0).then_some(Defeat::OutOfLives)),
        ..Tally::default()
    };
    Ok(game)
}

fn restore_world(game: &mut Invaders, old: OldWorld, cannon: &OldCannon) -> Result<(), String> {
    let Invaders { world, plan: Plan::Classic(stage), .. } = game else {
        return Err("it is not Classic".into());
    };
    world
        .build(stage.cannon)
        .seat(Seat::FIRST)
        .with(cannon.body)
        .with(Cannon { returns: cannon.returns, revived: None })
        .with(Invulnerable { until: cannon.shielded_until })
        .edit(|lives: &mut Health| lives.left = cannon.lives)
        .edit(|weapon: &mut Weapon| weapon.ready = cannon.reloaded)
        .spawn();
    for (id, body, invader) in old.invaders {
        let kind = *stage.rows.get(invader.row as usize).ok_or("an invader is outside the rack")?;
        world.build(kind).id(id).with(body).with(invader).spawn();
    }
    for (id, body, OldPiece { hits_left }) in old.pieces {
        let wear = |health: &mut Health| health.left = hits_left;
        world.build(stage.bunker).id(id).with(body).with(Piece).edit(wear).spawn();
    }
    let (shot, bomb) = (world.kinds().find("shot")?, world.kinds().find("bomb")?);
    for (id, body, OldShot { number }) in old.shots {
        world.build(shot).id(id).with(body).with(Shot { seat: Seat::FIRST, number }).spawn();
    }
    for (id, body, Bomb) in old.bombs {
        world.build(bomb).id(id).with(body).with(Bomb).spawn();
    }
    for (id, body, OldUfo { next_bomb }) in old.ufos {
        let load = |weapon: &mut Weapon| weapon.ready = next_bomb;
        world.build(stage.saucer).id(id).with(body).with(Saucer).edit(load).spawn();
    }
    world.set_next_id(old.spawned);
    Ok(())
}
