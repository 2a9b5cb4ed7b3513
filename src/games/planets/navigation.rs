//! The way from one planet to another, where wormholes, orbits and guns have a say in it.

use super::board::{self, Circle};
use super::class::Class;
use super::components::{Globe, Gun, GunPlan, MAX_SPECIALS, Orbit, Owner, World, Wormhole};
use super::side::{Side, Teams};
use coinop::Vec2;
use coinop::sim::{Body, Tick, seconds};
use smallvec::SmallVec;

/// About how much longer than one ship a swarm takes to pass a gun.
const SWARM_SECONDS: f32 = 1.0;

/// One end of a wormhole.
#[derive(Clone, Copy, Debug)]
pub struct Mouth {
    pub place: usize,
    pub entrance: Circle,
    pub exit: Circle,
    owner: Side,
}

#[derive(Clone, Copy, Debug)]
pub struct Trip {
    pub from: Circle,
    pub via: Option<Mouth>,
    /// Where the target will be by then.
    pub to: Circle,
    pub seconds: f32,
}

impl Trip {
    pub fn direct(class: Class, from: Circle, to: Circle) -> Self {
        Self { from, via: None, to, seconds: class.travel_seconds(from, to).max(0.0) }
    }

    /// The stretches that are flown, each from surface to surface.
    pub fn legs(self) -> impl Iterator<Item = [Vec2; 2]> {
        let first = [self.from, self.via.map_or(self.to, |mouth| mouth.entrance)];
        let legs = [Some(first), self.via.map(|mouth| [mouth.exit, self.to])].into_iter().flatten();
        legs.filter_map(|[from, to]| {
            let direction = (to.at - from.at).try_normalize()?;
            Some([from.at + direction * from.radius, to.at - direction * to.radius])
        })
    }
}

#[derive(Debug)]
pub struct Navigation {
    teams: Teams,
    clock: f32,
    mouths: SmallVec<[Mouth; MAX_SPECIALS]>,
    guns: SmallVec<[(Vec2, GunPlan, Option<Side>); MAX_SPECIALS]>,
}

impl Navigation {
    /// Nothing, in a galaxy where every trip is straight and safe.
    pub fn gather(world: &World, teams: Teams, now: Tick) -> Option<Self> {
        let mut wormholes = world.query::<(&Globe, &Body, &Wormhole, &Owner)>();
        let mouths = wormholes.iter().filter_map(|(globe, body, wormhole, owner)| {
            let exit = board::circle_of(world, wormhole.twin)?;
            Some(Mouth { place: globe.place, entrance: Circle::of(body, globe), exit, owner: owner.side })
        });
        let mut guns = world.query::<(&Globe, &Body, &Gun, Option<&Owner>)>();
        let guns =
            guns.iter().map(|(_, body, gun, owner)| (body.at, gun.plan, owner.map(|owner| owner.side)));
        let navigation = Self { teams, clock: seconds(now), mouths: mouths.collect(), guns: guns.collect() };
        (navigation.mouths.len() + navigation.guns.len() + world.count::<Orbit>() > 0).then_some(navigation)
    }

    /// The quickest.
    pub fn trip(
        &self,
        side: Option<Side>,
        class: Class,
        from: Circle,
        to: Circle,
        orbit: Option<&Orbit>,
    ) -> Trip {
        let meeting = |from: Circle, delay: f32| match orbit {
            Some(orbit) => Circle { at: orbit.at(self.clock + delay + class.travel_seconds(from, to)), ..to },
            None => to,
        };
        let leg = |from, to| class.travel_seconds(from, to).max(0.0);
        let mut best = Trip::direct(class, from, meeting(from, 0.0));
        for &mouth in self.mouths.iter().filter(|mouth| self.teams.is_with(mouth.owner, side)) {
            let delay = leg(from, mouth.entrance);
            if delay < best.seconds {
                let to = if mouth.exit.at == to.at { to } else { meeting(mouth.exit, delay) };
                let seconds = (delay + leg(mouth.exit, to)).max(SWARM_SECONDS / 2.0);
                if seconds < best.seconds {
                    best = Trip { from, via: Some(mouth), to, seconds };
                }
            }
        }
        best
    }

    /// About how many ships of a fleet are shot down, if it has that many.
    pub fn toll(&self, side: Option<Side>, class: Class, trip: Trip) -> f32 {
        let hostile =
            self.guns.iter().filter(|(.., owner)| side.is_some_and(|side| !self.teams.is_with(side, *owner)));
        let mut legs = trip.legs().map(|[from, to]| (from, (to - from).normalize_and_length()));
        let legs = [legs.next(), legs.next()];
        let shots = hostile.map(|&(at, GunPlan { range, reload }, _)| {
            let exposed: f32 =
                legs.iter().flatten().map(|&(from, way)| length_within(way, at - from, range.0)).sum();
            if exposed > 0.0 { (exposed / class.speed + SWARM_SECONDS) / reload.0 } else { 0.0 }
        });
        shots.sum::<f32>().ceil()
    }
}

/// How much of a leg from the origin lies within `range` of `centre`.
fn length_within((direction, length): (Vec2, f32), centre: Vec2, range: f32) -> f32 {
    let (along, across) = (centre.dot(direction), centre.perp_dot(direction));
    let half = (range * range - across * across).max(0.0).sqrt();
    (along + half).clamp(0.0, length) - (along - half).clamp(0.0, length)
}
