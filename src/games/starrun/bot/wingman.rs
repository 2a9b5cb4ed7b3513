//! How a bot or a model player flies with a partner: each takes its own half of the sky, and goes to the other's pod.

use super::super::components::{Ship, World};
use super::super::rescue::{self, Partner};
use coinop::Vec2;
use coinop::ecs::Id;
use coinop::sim::{Body, Seat, Tick, ticks};

/// How many units further it will go for a target of its own than for one of its partner's.
const TRESPASS: f32 = 90.0;
/// It sets out this long before a pod opens.
const HEAD_START: Tick = ticks(1.0);
/// How far it keeps from its partner when they want the same place.
const ELBOW_ROOM: f32 = 38.0;
/// A pod waits no further forward than this, out of the way of what is coming.
const HAVEN_X: f32 = 200.0;

#[derive(Clone, Copy)]
pub struct Wingman {
    seat: Seat,
    at: Vec2,
    partner: Option<Partner>,
}

impl Wingman {
    pub fn of(world: &World, seat: Seat) -> Self {
        let at = world.get::<Body>(Id::of_seat(seat)).map_or(Vec2::ZERO, |body| body.at);
        Self { seat, at, partner: rescue::partner_of(world, seat) }
    }

    fn flying(&self) -> Option<Partner> {
        self.partner.filter(|partner| partner.is_flying)
    }

    /// Where it steers, if its own `ship` is a pod.
    pub fn haven(&self, ship: &Ship) -> Option<Vec2> {
        ship.pod.and(self.partner).map(|Partner { body, .. }| body.at.with_x(body.at.x.min(HAVEN_X)))
    }

    /// Its partner's pod, once it is time to go there.
    pub fn errand(&self, now: Tick) -> Option<Vec2> {
        self.partner
            .filter(|partner| partner.ship.pod.is_some_and(|pod| now + HEAD_START >= pod.opens))
            .map(|partner| partner.body.at)
    }

    /// What it takes off the worth of a target at the height `y`. The first seat has the upper half when they are level.
    pub fn trespass(&self, y: f32) -> f32 {
        let Some(Partner { body, .. }) = self.flying() else { return 0.0 };
        let is_above = self.at.y < body.at.y || (self.at.y == body.at.y && self.seat == Seat::FIRST);
        TRESPASS * f32::from(is_above != (y < self.at.y.midpoint(body.at.y)))
    }

    /// Whether its partner is nearer to a gift.
    pub fn leaves(&self, gift: Vec2) -> bool {
        self.flying().is_some_and(|partner| partner.body.at.distance(gift) < self.at.distance(gift))
    }

    /// Whether its partner has more need of a nuke box than its own `ship` has.
    pub fn leaves_box(&self, ship: &Ship) -> bool {
        self.flying().is_some_and(|partner| partner.ship.nukes < ship.nukes)
    }

    /// Its own spot for firing from `spot`: the first seat's is ahead, and the second's behind.
    pub fn station(&self, spot: Vec2) -> Vec2 {
        let ahead = if self.seat == Seat::FIRST { 0.5 } else { -0.5 };
        self.flying().map_or(spot, |_| spot + Vec2::X * ahead * ELBOW_ROOM)
    }
}
