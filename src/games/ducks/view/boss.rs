//! The boss, its open weak point, and its charge.

use super::super::campaign::acts::length_of;
use super::super::campaign::attacks::WARNING_TICKS;
use super::super::campaign::components::Open;
use super::super::campaign::director::{Act, Director};
use super::super::components::World;
use super::marks;
use coinop::ecs::Animation;
use coinop::ecs::boss::Looks;
use coinop::ecs::hecs::With;
use coinop::palette::*;
use coinop::sim::{Body, seconds};
use coinop::{DrawList, Frame, Text, Vec2};

const CHARGE_RING: f32 = 32.0;

pub fn draw(world: &World, director: &Director, list: &mut DrawList, frame: &Frame) {
    let (Some(fight), Some(phase)) = (&director.fight, director.phase()) else { return };
    let wound_up = fight.routine.wound_up(WARNING_TICKS, frame.time);
    let burnt = frame.since(director.since) / seconds(length_of(Act::Wreck));
    let looks = Looks {
        health: &fight.health,
        winding_up: fight.routine.winding_up(&phase.attacks).map(|attack| (attack.from, wound_up)),
        wrecked: (director.act == Act::Wreck).then_some(burnt),
    };
    fight.rig.draw::<Open, _>(world, phase.limbs.len(), &looks, list, (frame.time, frame.blend));
}

/// What goes over the weather: the weak point shines through the dark.
pub fn weak_point(world: &World, director: &Director, list: &mut DrawList, frame: &Frame) {
    let Some(fight) = director.fight.as_ref().filter(|_| director.act == Act::Boss) else { return };
    let mut open = world.query::<With<(&Body, &Animation), &Open>>();
    let open = open.iter().next().map(|(body, animation)| (body.shown(frame.blend), animation));
    if let Some((at, animation)) = open.filter(|_| director.sky.dark > 0.0) {
        animation.draw(list, at, frame.time).tint(WHITE.faded(director.sky.dark * 0.9));
    }
    if let Some((charge, (at, _))) = fight.charge.zip(open) {
        let left =
            (seconds(charge.lands) - frame.time) / seconds(charge.lands.saturating_sub(charge.began).max(1));
        marks::countdown(at, CHARGE_RING, left.clamp(0.0, 1.0), list);
        let style = Text::new(WHITE).scale(2.0).centred().outline();
        list.overlay(|list| _ = list.text(charge.hits, at + Vec2::Y * (CHARGE_RING + 6.0), style));
    }
}
