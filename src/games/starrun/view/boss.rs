//! A campaign's boss: its limbs, its weak points, its wind-up and its wreck.

use super::super::campaign::acts::WRECK_TICKS;
use super::super::campaign::beams::WARNING_TICKS;
use super::super::campaign::components::WeakPoint;
use super::super::campaign::director::{Act, Director};
use super::super::campaign::fight::Ram;
use super::super::components::World;
use super::omens;
use coinop::draw::scatter;
use coinop::ecs::Kind;
use coinop::ecs::boss::{Limb, Looks};
use coinop::ecs::hecs::With;
use coinop::palette::*;
use coinop::sim::{Body, angle_of, seconds};
use coinop::{CANVAS, DrawList, Frame, Rect, Sprite, Vec2, vec2};

pub fn draw(world: &World, director: &Director, list: &mut DrawList, frame: &Frame) {
    let (Some(fight), Some(phase)) = (&director.fight, director.phase()) else { return };
    let wrecked = (director.act == Act::Wreck).then(|| frame.since(director.since) / seconds(WRECK_TICKS));
    let wound_up = fight.routine.wound_up(WARNING_TICKS, frame.time);
    if let Some(ram) = fight.ram.filter(|ram| frame.time < seconds(ram.starts)) {
        ram_lane(world, ram, wound_up, list, frame);
    }
    if fight.pull.is_some() {
        undertow(list, frame.time);
    }
    let winding_up = fight.routine.winding_up(&phase.attacks).map(|attack| (attack.from, wound_up));
    let looks = Looks { health: &fight.health, winding_up, wrecked };
    fight.rig.draw::<WeakPoint, _>(world, phase.limbs.len(), &looks, list, (frame.time, frame.blend));
}

fn ram_lane(world: &World, ram: Ram, nearness: f32, list: &mut DrawList, frame: &Frame) {
    let mut limbs = world.query::<With<(&Kind, &Body), &Limb>>();
    let solid = limbs.iter().filter(|(kind, body)| ram.moves(**kind) && body.size != Vec2::ZERO);
    let lanes =
        solid.map(|(_, body)| Rect { min: body.bounds().min - Vec2::X * ram.reach, max: body.bounds().max });
    if ram.kind.is_some() {
        lanes.for_each(|area| omens::lane(area, nearness, list, frame.time));
    } else if let Some(area) = lanes.reduce(|a, b| Rect { min: a.min.min(b.min), max: a.max.max(b.max) }) {
        omens::lane(area, nearness, list, frame.time);
    }
}

/// Streaks that run the way that the ships are dragged.
fn undertow(list: &mut DrawList, time: f32) {
    for streak in 0..40 {
        let share = (scatter(streak, 0, 3) + time * 0.7).fract();
        let from = vec2(0.0, scatter(streak, 1, 3) * CANVAS.y);
        let (to, length) = (vec2(CANVAS.x - 130.0, CANVAS.y / 2.0), 16.0 + 40.0 * share);
        let at = from.lerp(to, share * share);
        let angle = angle_of(to - from);
        list.add(Sprite::STROKE, at)
            .size(vec2(length, 1.0))
            .angle(angle)
            .tint(PURPLE.faded(0.3 + share * 0.6));
    }
}
