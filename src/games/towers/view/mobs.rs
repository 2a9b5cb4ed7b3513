//! Mobs, the marks of what has been done to them, and the bars over their heads.

use super::super::appearance::{Depth, Flinch, Gait, HealthBar, Mound, WeakPoint};
use super::super::components::{Chilled, Cloak, Condition, Mob, Retreating, Step, Turn, Way, World};
use super::super::sprites;
use super::super::state::TowerLine;
use coinop::ecs::hecs::With;
use coinop::ecs::{Animation, Health, Id, Invulnerable, Lifetime, OnPath, Shield};
use coinop::palette::*;
use coinop::sim::{Body, Real};
use coinop::{Colour, DrawList, Frame, Rect, Vec2, vec2};
use std::f32::consts::PI;

/// A boss's frames.
const WALKING_FRAMES: u32 = 4;
const WARNING_FRAME: u32 = 4;
const SPENT_FRAME: u32 = 5;

type Walker<'a> = (&'a Body, &'a OnPath, &'a Health, &'a Animation, &'a Condition);

pub fn draw(game: &TowerLine, list: &mut DrawList, frame: &Frame) {
    let world = &game.world;
    for &id in world.members::<Retreating>() {
        mob(game, id, list, frame, world.get(id).map_or(0.0, Lifetime::share_left) * 2.0);
    }
    let mut depths = 0_u32;
    for depth in &mut world.query::<With<Option<&Depth>, &Mob>>() {
        depths |= 1 << depth.copied().unwrap_or_default().0.0;
    }
    for depth in Depth::back_to_front().filter(|depth| depths >> depth.0.0 & 1 == 1) {
        for &id in world.members::<Mob>() {
            if world.get::<Depth>(id).unwrap_or_default() == depth {
                mob(game, id, list, frame, 1.0);
            }
        }
    }
}

/// Where a mob's shadow falls, and where its middle is.
fn stance(body: &Body, place: &OnPath, gait: Gait, frame: &Frame) -> [Vec2; 2] {
    let at = body.shown(frame.blend) + place.offset * gait.spread.0;
    [at + Vec2::Y * 4.0, at - Vec2::Y * gait.height.0]
}

pub fn middle(world: &World, id: Id, frame: &Frame) -> Vec2 {
    let gait = world.get(id).unwrap_or_default();
    world
        .with::<(&Body, &OnPath), _>(id, |(body, place)| stance(body, place, gait, frame)[1])
        .unwrap_or_default()
}

/// It goes by the road, since one that is held has no motion to go by.
pub fn faces_left(game: &TowerLine, id: Id) -> bool {
    let heads_left = |(way, place): (&Way, &OnPath)| {
        way.path(&game.map).leg_at(place.distance).direction.x * if place.speed < 0.0 { -1.0 } else { 1.0 }
            < -0.01
    };
    game.world.with::<(&Way, &OnPath), _>(id, heads_left).unwrap_or(false)
}

fn mob(game: &TowerLine, id: Id, list: &mut DrawList, frame: &Frame, opacity: f32) {
    let (world, now) = (&game.world, game.now);
    let gait: Gait = world.get(id).unwrap_or_default();
    type Extras<'a> = (
        Option<&'a Flinch>,
        Option<&'a Chilled>,
        Option<&'a Cloak>,
        Option<&'a Mound>,
        Option<&'a WeakPoint>,
        Option<&'a Turn>,
    );
    world.with::<(Walker, Extras), _>(id, |((body, place, health, animation, condition), extras)| {
        let (flinch, chilled, cloak, mound, weak_point, turn) = extras;
        let ([feet, middle], faces_left) = (stance(body, place, gait, frame), faces_left(game, id));
        let steps = (place.distance / gait.stride.0 + place.offset.x).max(0.0);
        if let Some(Mound(sprite)) = mound.filter(|_| now < condition.buried) {
            list.add(sprite.frame(steps as u32), feet - Vec2::Y * 4.0).flip_x(faces_left);
            return;
        }
        let is_frozen = chilled.is_some_and(|chilled| chilled.holds(now));
        let is_cloaked =
            cloak.is_some() && now >= condition.jammed && frame.afterglow(health.struck, 0.6) == 0.0;
        let tint = if is_frozen { ICE } else { Colour::PLAIN }.faded(opacity.min(if is_cloaked {
            0.6
        } else {
            1.0
        }));
        let size = list.size(animation.sprite.handle());
        let emerged = (0.3 + place.distance / 14.0).clamp(0.3, 1.0);
        list.add(sprites::SHADOW, feet)
            .size(vec2(size.x * 0.8, (size.x * 0.2).max(5.0)) * emerged)
            .tint(tint);
        let hop = libm::sinf(steps * PI / 2.0).abs() * gait.hop.0;
        let pose = animation.frame_at(frame.time).wrapping_add(steps as u32);
        let pose = match (weak_point, turn.map(|turn| turn.step)) {
            (None, _) => pose,
            (_, Some(Step::Warning)) => WARNING_FRAME,
            (_, Some(Step::Spent)) => SPENT_FRAME,
            _ => pose % WALKING_FRAMES,
        };
        let changing = world.get::<Invulnerable>(id).map_or(0, |spared| spared.until.saturating_sub(now));
        let struck =
            frame.afterglow(health.struck, 0.08) * flinch.map_or(0.0, |&Flinch(Real(amount))| amount);
        animation
            .draw_frame(list, middle - Vec2::Y * hop, pose)
            .flip_x(faces_left)
            .scale(emerged)
            .tint(tint)
            .flash(struck.max(coinop::sim::seconds(changing) * 0.6));
        if is_frozen {
            list.add(sprites::RIME, feet - Vec2::Y).size(vec2(size.x.min(20.0), 5.0));
        }
        marks(game, id, list, frame, condition, Rect::around(middle, size * emerged));
    });
}

fn marks(game: &TowerLine, id: Id, list: &mut DrawList, frame: &Frame, condition: &Condition, body: Rect) {
    let (now, middle) = (game.now, body.centre());
    if let Some(shield) = game.world.get::<Shield>(id).filter(|shield| shield.left(now) > 0) {
        let strength = shield.left(now) as f32 / shield.hits.0 as f32;
        list.add(sprites::WARD.frame((frame.time * 5.0) as u32), middle)
            .size(Vec2::splat(body.size().max_element() + 6.0))
            .tint(SKY.faded(0.45 + 0.55 * strength));
    }
    if now < condition.brittle.ends {
        list.add(sprites::CRACK, middle);
    }
    if now < condition.jammed {
        list.add(sprites::JAMMED, vec2(body.max.x, body.min.y + 3.0));
    }
    if now < condition.held.min(condition.steady) {
        list.add(sprites::DIZZY.frame((frame.time * 9.0) as u32), vec2(middle.x, body.min.y));
    }
}

pub fn health_bars(game: &TowerLine, list: &mut DrawList, frame: &Frame) {
    let world = &game.world;
    for &id in world.members::<Mob>() {
        world.with::<(Walker, &HealthBar), _>(id, |((body, place, health, animation, condition), bar)| {
            let has_emerged = place.distance > 6.0 && game.now >= condition.buried;
            // The campaign's crowds are thicker, and their full bars would hide them.
            let only_when_hurt = bar.only_when_hurt || game.director.is_some();
            if !has_emerged || (only_when_hurt && health.left == health.full) {
                return;
            }
            let [_, middle] = stance(body, place, world.get(id).unwrap_or_default(), frame);
            let above = list.size(animation.sprite.handle()).y / 2.0 + 3.0;
            let left = health.left as f32 / health.full.max(1) as f32;
            let colour = [RED, AMBER, LEAF][((left * 3.0) as usize).min(2)];
            list.bar(Rect::around(middle - Vec2::Y * above, Real::point(bar.size)), left, colour);
        });
    }
}
