//! What a shot at a point would meet. The gun, the lock-on brackets and the model players all ask here.

use super::super::components::{Falling, Flying, World};
use super::super::field::covers;
use super::super::info::AIM_ASSIST;
use super::components::{Afterimage, Incoming, Open, Sights, Spared};
use super::props;
use coinop::ecs::Id;
use coinop::ecs::boss::Limb;
use coinop::ecs::hecs::{Or, Query, With, Without};
use coinop::sim::{Body, Seat};
use coinop::{Input, Vec2};

/// From the front to the back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Incoming,
    Cover,
    Spared(Id),
    Targets,
    WeakPoint,
    Armour,
    Afterimage,
    /// Something that has been hit already.
    Fallen,
    Nothing,
}

impl Mark {
    pub fn is_a_hit(self) -> bool {
        matches!(self, Self::Incoming | Self::Targets | Self::WeakPoint)
    }
}

pub type Target<'a, Q> = Without<With<Q, &'a Flying>, &'a Spared>;

pub fn follow(world: &mut World, inputs: &[Input]) {
    for (seat, sights) in world.query_mut::<(&Seat, &mut Sights)>() {
        let input = seat.input(inputs);
        *sights = Sights { at: input.pointer(), is_assisted: input.held(AIM_ASSIST) };
    }
}

fn first_under<Filter: Query>(world: &World, point: Vec2) -> Option<Id> {
    let mut bodies = world.query::<With<(&Id, &Body), Filter>>();
    bodies.iter().filter(|(_, body)| covers(body, point)).map(|(&id, _)| id).max()
}

pub fn mark_at(world: &World, point: Vec2) -> Mark {
    if first_under::<(&Incoming, &Flying)>(world, point).is_some() {
        return Mark::Incoming;
    }
    if props::is_covered(world, point) {
        return Mark::Cover;
    }
    if let Some(id) = first_under::<(&Spared, &Flying)>(world, point) {
        return Mark::Spared(id);
    }
    if first_under::<Target<()>>(world, point).is_some() {
        return Mark::Targets;
    }
    // Limbs are grown from the back to the front, so the highest id is in front.
    match first_under::<&Limb>(world, point) {
        Some(id) if world.has::<Spared>(id) => Mark::Spared(id),
        Some(id) if world.has::<Open>(id) => Mark::WeakPoint,
        // Their pictures have corners that their ovals lack.
        _ if world.query::<(&Body, &Limb)>().iter().any(|(body, _)| body.bounds().contains(point)) => {
            Mark::Armour
        }
        _ if first_under::<&Afterimage>(world, point).is_some() => Mark::Afterimage,
        _ if first_under::<&Falling>(world, point).is_some() => Mark::Fallen,
        _ => Mark::Nothing,
    }
}

/// The nearest thing that assisted sights would put a shot on: one that is within `reach`, and in the clear.
pub fn lock(world: &World, sights: Sights, reach: f32) -> Option<Body> {
    if !sights.is_assisted {
        return None;
    }
    let mut bodies = world.query::<With<(&Id, &Body), Or<Target<()>, &Open>>>();
    let is_near = |body: &Body| covers(&Body { size: body.size + reach * 2.0, ..*body }, sights.at);
    let clear = bodies.iter().filter(|(_, body)| is_near(body) && mark_at(world, body.at).is_a_hit());
    clear.min_by_key(|(id, body)| (body.at.distance(sights.at) as u32, **id)).map(|(_, body)| *body)
}

/// Where a shot goes. Assistance turns a near miss into a hit, but never excuses a shot at a swan.
pub fn true_aim(world: &World, sights: Sights, reach: f32) -> Vec2 {
    match mark_at(world, sights.at) {
        Mark::Nothing | Mark::Cover | Mark::Armour => {
            lock(world, sights, reach).map_or(sights.at, |body| body.at)
        }
        _ => sights.at,
    }
}
