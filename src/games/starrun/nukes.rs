//! Charge, the boxes that it releases, and the nukes inside them.

use super::{Bolt, Cue, FIELD, NUKE, NukeBox, StarRun, Target, carrier, combat};
use crate::sim::{Action, Body, Id, Input, Vec2, vec2};
use hecs::Entity;

pub const CHARGE_FOR_A_BOX: u32 = 5;
pub const MOST_NUKES: u32 = 3;
/// Larger than its picture, to be easy to click and to fly into.
pub const BOX_SIZE: Vec2 = Vec2::splat(34.0);
/// Boxes that the ship has no room for stack up here, instead of littering the field.
pub const DEPOT: Vec2 = vec2(340.0, 340.0);
/// A box's speed for each unit that it still has to go.
const GLIDE: f32 = 5.0;

pub fn earn_charge(game: &mut StarRun, points: u32, from: Vec2, cues: &mut Vec<Cue>) {
    game.ship.charge += points;
    if game.ship.charge < CHARGE_FOR_A_BOX {
        return;
    }
    game.ship.charge -= CHARGE_FOR_A_BOX;
    let is_spare = game.ship.nukes as usize + game.world.count::<NukeBox>() >= MOST_NUKES as usize;
    // Clear of a carrier, so that it can always be flown into.
    let x = game.random.between(160.0, carrier::BOW_X - 70.0);
    let berth = if is_spare { DEPOT } else { vec2(x, from.y.clamp(FIELD.min.y + 30.0, DEPOT.y - 40.0)) };
    game.world.spawn(Body::new(from, BOX_SIZE), NukeBox { berth });
    cues.push(Cue::BoxReleased(from));
}

pub fn oldest_box(game: &StarRun) -> Option<Vec2> {
    let mut boxes = game.world.query::<(&Id, &Body, &NukeBox)>();
    boxes.iter().min_by_key(|&(id, ..)| *id).map(|(_, body, _)| body.at)
}

/// A click takes one box, and the ship any that it touches. With no room on board, a box waits.
pub fn capture(game: &mut StarRun, input: &Input, cues: &mut Vec<Cue>) {
    let mut click = input.pressed(Action::CLICK).then(|| input.pointer());
    let ship = &mut game.ship;
    game.world.retain::<NukeBox>(|body, nuke_box| {
        body.velocity = (nuke_box.berth - body.at) * GLIDE;
        let clicked = click.take_if(|at| body.bounds().contains(*at)).is_some();
        let captured = ship.nukes < MOST_NUKES && (clicked || ship.body.sweep(body).is_some());
        if captured {
            ship.nukes += 1;
            cues.push(Cue::BoxCaptured(body.at));
        } else if clicked {
            cues.push(Cue::NukesFull(body.at));
        }
        !captured
    });
    cues.extend(click.map(Cue::ClickMissed));
}

pub fn set_off(game: &mut StarRun, input: &Input, cues: &mut Vec<Cue>) {
    if !input.pressed(NUKE) {
        return;
    }
    if game.ship.nukes == 0 {
        cues.push(Cue::NoNuke(game.ship.body.at));
        return;
    }
    game.ship.nukes -= 1;
    cues.push(Cue::Nuked(game.ship.body.at));
    game.world.retain::<Bolt>(|_, _| false);
    while let Some((target, _)) = game.world.query_mut::<(Entity, &Target)>().into_iter().next() {
        combat::destroy(game, target, cues);
    }
}
