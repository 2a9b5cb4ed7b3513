//! A ship that is lost while its partner flies on becomes a pod. Once that has opened, a touch brings the ship back.

use super::components::{Pod, Ship, World};
use super::cues::Cue;
use super::tally::Tally;
use super::tuning::Tuning;
use coinop::ecs::{Health, Id, Invulnerable};
use coinop::sim::{Body, Seat, Tick, Vec2, ticks};

pub const POD_SPEED: f32 = 60.0;
/// Wider than the pod's picture, since the hit box is too small to catch it with.
pub const REACH: f32 = 26.0;
/// How long a ship that has come back can't be hurt.
pub const RETURN_GRACE: Tick = ticks(3.0);

/// The other ship, as it stands.
#[derive(Clone, Copy)]
pub struct Partner {
    pub seat: Seat,
    pub body: Body,
    pub ship: Ship,
    pub is_flying: bool,
}

pub fn partner_of(world: &World, seat: Seat) -> Option<Partner> {
    let &other = world.members::<Ship>().iter().find(|&&id| id != Id::of_seat(seat))?;
    world.with::<(&Seat, &Body, &Ship, &Health), _>(other, |(&seat, &body, &ship, hull)| Partner {
        seat,
        body,
        ship,
        is_flying: !hull.is_dead(),
    })
}

/// Ejects pods, opens them, and brings their ships back.
pub fn tend_pods(world: &mut World, tally: &mut Tally, tuning: &Tuning, now: Tick, cues: &mut Vec<Cue>) {
    for seat in Seat::first(world.count::<Ship>() as u32) {
        let Some(partner) = partner_of(world, seat) else { return };
        let parts = world.get_mut::<(&Body, &mut Ship, &mut Health, &mut Invulnerable)>(Id::of_seat(seat));
        let Some((&Body { at, .. }, ship, hull, grace)) = parts else { continue };
        match ship.pod {
            // A checkpoint or a boss's alarm has mended it.
            Some(_) if !hull.is_dead() => bring_back(seat, ship, at, now, cues),
            _ if !partner.is_flying => {}
            None if hull.is_dead() => {
                let [first, more, most] = tuning.pair().sealed;
                let sealed = ticks((first.0 + more.0 * tally.pods as f32).min(most.0));
                ship.pod = Some(Pod { ejected: now, opens: now + sealed });
                tally.pods = tally.pods.saturating_add(1);
                cues.push(Cue::Ejected(at));
            }
            Some(pod) if now >= pod.opens && partner.body.at.distance(at) < REACH => {
                hull.left = 1;
                grace.until = now + RETURN_GRACE;
                let rescues = &mut tally.shares[partner.seat.index()].rescues;
                *rescues = rescues.saturating_add(1);
                bring_back(seat, ship, at, now, cues);
            }
            Some(pod) if now == pod.opens => cues.push(Cue::Heard("pod-open", at)),
            _ => {}
        }
    }
}

fn bring_back(seat: Seat, ship: &mut Ship, at: Vec2, now: Tick, cues: &mut Vec<Cue>) {
    (ship.pod, ship.returned) = (None, Some(now));
    cues.push(Cue::Returned(seat, at));
}
