//! Towers, mobs, shots and flames, and the two ends of the road.

use super::looks::{self, TURRET_HEIGHT};
use super::scenery;
use crate::draw::palette::*;
use crate::draw::{Colour, DrawList, scatter};
use crate::game::Frame;
use crate::games::towers::components::{Breed, Deserter, Kind, Mob, Shot, Tower, Track};
use crate::games::towers::grid::{COLUMNS, FIELD, ROWS, TILE, Tile};
use crate::games::towers::mobs::RETREAT_TICKS;
use crate::games::towers::powers::{DURATION, FIRE_BEAT, Power};
use crate::games::towers::rounds::Phase;
use crate::games::towers::{FULL_HEALTH, TowerLine};
use crate::sim::{Body, Rect, Tick, Vec2, angle_of, heading, seconds, vec2};
use std::f32::consts::PI;

/// Falls from 1 to 0 over `length` seconds from `tick`.
fn fading(frame: &Frame, tick: Tick, length: f32) -> f32 {
    (1.0 - (frame.time - seconds(tick)) / length).clamp(0.0, 1.0)
}

/// Everything that stands on a tile, from the back row to the front.
pub fn standing(game: &TowerLine, list: &mut DrawList, frame: &Frame) {
    let mut towers = game.world.query::<&Tower>();
    let mut on_tile = [None; (COLUMNS * ROWS) as usize];
    towers.iter().for_each(|tower| on_tile[tower.tile.index()] = Some(tower));
    for tile in Tile::all() {
        match on_tile[tile.index()] {
            Some(built) => tower(game, list, frame, built),
            None => scenery::growth(&game.map, list, tile, frame.time),
        }
    }
    let at = (game.map.route.at(0.0) - Vec2::Y * 5.0).clamp(FIELD.min + 14.0, FIELD.max - 14.0);
    let stirring = if game.round.phase == Phase::Attack { 1.0 } else { 0.45 };
    list.sprite("shadow", at + vec2(2.0, 13.0)).size(vec2(34.0, 10.0));
    list.frame("portal", (frame.time * 8.0) as u32, at);
    list.glow(at + Vec2::Y * 3.0, 26.0, PURPLE.faded(stirring * (0.7 + 0.15 * libm::sinf(frame.time * 4.0))));
}

fn tower(game: &TowerLine, list: &mut DrawList, frame: &Frame, tower: &Tower) {
    let fresh = fading(frame, tower.changed, 0.25);
    let at = tower.tile.centre() - Vec2::Y * fresh * fresh * 6.0;
    let pivot = at - Vec2::Y * TURRET_HEIGHT;
    list.sprite("shadow", tower.tile.centre() + vec2(2.0, 8.0)).size(vec2(26.0, 11.0));
    // Range raises a pennant, speed adds a turning cog, and power enlarges the turret.
    if let Some(step) = tower.step(Track::Range).checked_sub(1) {
        list.frame("pennant", u32::from(step) * 2 + (frame.time * 4.0) as u32 % 2, at + vec2(-5.0, -11.0));
    }
    list.frame("plinth", tower.kind as u32, at + Vec2::Y).flash(fresh);
    if let step @ 1.. = tower.step(Track::Speed) {
        list.sprite("cog", at + vec2(9.0, 3.0))
            .scale(0.6 + 0.15 * f32::from(step))
            .angle(frame.time * 2.5 * f32::from(step));
    }
    for (track, left) in Track::ALL.into_iter().zip([-6.0, -2.0, 2.0]) {
        if let step @ 1.. = tower.step(track) {
            let height = f32::from(step) * 1.5;
            list.rect(Rect::new(at.x + left - 0.5, at.y + 10.0 - height, 5.0, height + 2.0), INK);
            list.rect(
                Rect::new(at.x + left + 0.5, at.y + 11.0 - height, 3.0, height),
                looks::track(track).colour,
            );
        }
    }
    if game.is_on(Power::Rapid) {
        list.glow(pivot, 18.0, AMBER.faded(0.7));
    }
    let (recoil, aim) = match tower.last_shot {
        Some((fired, to)) => (fading(frame, fired, 0.18), angle_of(to - pivot)),
        None => (0.0, angle_of(FIELD.centre() - pivot)),
    };
    let (turret, size) = (looks::turret(tower.kind), tower.step(Track::Power).into());
    if tower.kind == Kind::Frost {
        let at = pivot - Vec2::Y * (5.0 + libm::sinf(frame.time * 2.5 + pivot.x));
        list.glow(at, 15.0, AZURE.faded(0.5 + recoil * 0.5));
        list.frame(turret, size, at).flash(fresh.max(recoil * 0.7));
    } else {
        list.frame(turret, size, pivot - heading(aim) * recoil * 2.5).angle(aim).flash(fresh);
    }
}

pub fn keep(game: &TowerLine, list: &mut DrawList, frame: &Frame) {
    let at = (game.map.route.end() - Vec2::Y * 9.0).clamp(FIELD.min + 19.0, FIELD.max - 19.0);
    let struck = game.breached.map_or(0.0, |tick| fading(frame, tick, 0.25));
    let ruin = FULL_HEALTH.saturating_sub(game.health) as f32 / FULL_HEALTH as f32;
    list.sprite("shadow", at + vec2(2.0, 18.0)).size(vec2(44.0, 12.0));
    list.frame("banner", (frame.time * 5.0) as u32, at + vec2(4.0, -21.0));
    list.sprite("keep", at).damage(ruin * 0.7, 3).flash(struck * 0.8);
    list.glow(at + Vec2::Y * 10.0, 16.0, ORANGE.faded(0.4 + 0.08 * libm::sinf(frame.time * 9.0)));
}

/// Where a mob's shadow falls, and where its middle is. A swarm flies, and spreads wider than the road.
fn stance(body: &Body, mob: &Mob, frame: &Frame) -> [Vec2; 2] {
    let at = body.shown(frame.blend);
    let (at, height) = match mob.breed {
        Breed::Imp | Breed::Tank | Breed::Runner => (at, 3.0),
        Breed::Swarm => (at + mob.lane * 1.2, 6.0),
        Breed::Boss => (at, 9.0),
    };
    [at + Vec2::Y * 4.0, at - Vec2::Y * height]
}

pub fn mobs(game: &TowerLine, list: &mut DrawList, frame: &Frame) {
    for (body, deserter) in &mut game.world.query::<(&Body, &Deserter)>() {
        let left = deserter.gone.saturating_sub(game.now) as f32 / RETREAT_TICKS as f32;
        mob(game, list, frame, body, &deserter.mob, Colour::PLAIN.faded(left * 2.0));
    }
    for breed in [Breed::Tank, Breed::Imp, Breed::Runner, Breed::Boss, Breed::Swarm] {
        for (body, one) in game.world.query::<(&Body, &Mob)>().iter().filter(|(_, mob)| mob.breed == breed) {
            mob(game, list, frame, body, one, if game.now < one.thaws { ICE } else { Colour::PLAIN });
        }
    }
}

fn mob(game: &TowerLine, list: &mut DrawList, frame: &Frame, body: &Body, mob: &Mob, tint: Colour) {
    let ([feet, middle], sprite) = (stance(body, mob, frame), looks::mob(mob.breed).sprite);
    let (size, emerged) = (list.size_of(sprite), (0.3 + mob.walked / 14.0).clamp(0.3, 1.0));
    list.sprite("shadow", feet).size(vec2(size.x * 0.8, 5.0) * emerged).tint(tint);
    let stride = if mob.breed == Breed::Runner { 9.0 } else { 6.0 };
    let steps = (mob.walked / stride + mob.lane.x).max(0.0);
    let hop = libm::sinf(steps * PI / 2.0).abs() * if mob.breed == Breed::Tank { 0.0 } else { 1.5 };
    let struck = mob.last_hit.map_or(0.0, |tick| fading(frame, tick, 0.08));
    list.frame(sprite, steps as u32, middle - Vec2::Y * hop)
        .flip_x(body.at.x < body.was.x - 0.001)
        .scale(emerged)
        .tint(tint)
        .flash(struck * if mob.breed == Breed::Boss { 0.2 } else { 0.5 });
    if game.now < mob.thaws {
        list.sprite("rime", feet - Vec2::Y).size(vec2(size.x.min(20.0), 5.0));
    }
}

pub fn health_bars(game: &TowerLine, list: &mut DrawList, frame: &Frame) {
    for (body, mob) in game.world.query::<(&Body, &Mob)>().iter().filter(|(_, mob)| mob.walked > 6.0) {
        let size = match mob.breed {
            // Ten full bars would hide the swarm itself.
            Breed::Swarm if mob.health == mob.full_health => continue,
            Breed::Swarm => vec2(5.0, 1.0),
            Breed::Imp | Breed::Runner => vec2(10.0, 1.5),
            Breed::Tank => vec2(16.0, 2.0),
            Breed::Boss => vec2(34.0, 3.0),
        };
        let ([_, middle], sprite) = (stance(body, mob, frame), looks::mob(mob.breed).sprite);
        let above = list.size_of(sprite).y / 2.0 + 3.0;
        let left = mob.health as f32 / mob.full_health.max(1) as f32;
        let colour = [RED, AMBER, LEAF][((left * 3.0) as usize).min(2)];
        list.bar(Rect::around(middle - Vec2::Y * above, size), left, colour);
    }
}

pub fn shots(game: &TowerLine, list: &mut DrawList, frame: &Frame) {
    for (body, shot) in &mut game.world.query::<(&Body, &Shot)>() {
        let flight = seconds(shot.lands.saturating_sub(shot.fired).max(1));
        let (left, angle) = (fading(frame, shot.fired, flight), angle_of(body.velocity));
        let at = body.shown(frame.blend) - Vec2::Y * (3.0 + left * 2.0);
        match shot.kind {
            Kind::Gun => _ = list.sprite("bullet", at).angle(angle),
            Kind::Cannon => {
                list.sprite("shadow", at + Vec2::Y * 5.0).size(vec2(6.0, 3.0));
                list.sprite("shell", at - Vec2::Y * left * (1.0 - left) * flight * 150.0);
            }
            Kind::Frost => {
                list.glow(at, 9.0, AZURE);
                list.sprite("flake", at).angle(frame.time * 12.0);
            }
            // It is too fast to see, and leaves a beam instead.
            Kind::Rail => {}
        }
    }
    for tower in game.world.query::<&Tower>().iter().filter(|tower| tower.kind == Kind::Rail) {
        let Some((fired, to)) = tower.last_shot else { continue };
        let (bright, pivot) = (fading(frame, fired, 0.3), tower.tile.centre() - Vec2::Y * TURRET_HEIGHT);
        if bright > 0.0 {
            let (muzzle, to) = (pivot.move_towards(to, 13.0), to - Vec2::Y * 3.0);
            list.line(muzzle, to, 5.0 * bright, PURPLE.faded(bright)).additive();
            list.line(muzzle, to, 1.6 * bright, WHITE.faded(bright * 1.5));
        }
    }
    let age = DURATION.saturating_sub(game.powers.ticks_left(Power::Fireball, game.now));
    if age < FIRE_BEAT {
        let at = game.powers.fire + vec2(110.0, -220.0) * (1.0 - age as f32 / FIRE_BEAT as f32);
        list.glow(at, 40.0, ORANGE);
        list.sprite("fireball", at).scale(1.6);
    }
}

pub fn flames(game: &TowerLine, list: &mut DrawList, frame: &Frame) {
    let left = game.powers.ticks_left(Power::Fireball, game.now);
    if left == 0 || left > DURATION - FIRE_BEAT {
        return;
    }
    let (at, radius, heat) =
        (game.powers.fire, game.tuning.fire_radius.0 * TILE, (seconds(left) * 2.0).min(1.0));
    list.sprite("scorch", at).size(Vec2::splat(radius * 2.2)).tint(Colour::PLAIN.faded(heat));
    list.glow(
        at,
        radius * 1.6,
        RED.mix(ORANGE, 0.5).faded(heat * (0.55 + 0.1 * libm::sinf(frame.time * 17.0))),
    );
    // A sunflower's spiral fills a disc evenly.
    for flame in 0..30 {
        let offset = heading(flame as f32 * 2.4) * radius * (flame as f32 / 32.0).sqrt();
        let flicker = (frame.time * 9.0 + scatter(flame, 0, 3) * 3.0) as u32;
        list.frame("flame", flicker, at + offset - Vec2::Y * 3.0).scale(heat).flip_x(flame % 2 == 0);
    }
}
