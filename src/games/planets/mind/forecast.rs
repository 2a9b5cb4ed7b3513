//! A planet's future, worked out from the fleets in flight. Times are seconds from now.

use super::super::chart::Planet;
use super::super::components::Fleet;
use super::super::side::{Side, Teams};
use coinop::sim::{Tick, seconds};

/// About how long before and after it is due a swarm's ships land.
pub const SWARM_SECONDS: f32 = 0.6;

/// What one side expects to happen, if nobody gives another order.
#[derive(Clone, Copy)]
pub struct Forecast {
    pub side: Side,
    pub teams: Teams,
    pub now: Tick,
    /// Without it, the side sees no fleets but its own and its allies'.
    pub foresight: bool,
}

/// A planet at some moment.
#[derive(Clone, Copy, Debug)]
pub struct Outlook {
    pub owner: Option<Side>,
    pub ships: f32,
}

impl Forecast {
    /// A time before every landing, even an overdue one.
    pub const ALREADY: f32 = -1.0;

    /// Whether `owner` is the side, or an ally of it.
    pub fn is_ours(self, owner: impl Into<Option<Side>>) -> bool {
        self.teams.is_with(self.side, owner)
    }

    /// The fleets that the side reckons with, and when each lands.
    pub fn landings<'w>(self, planet: &Planet<'w>) -> impl Iterator<Item = (f32, &'w Fleet)> {
        let seen = planet
            .inbound
            .iter()
            .filter(move |fleet| (self.foresight || self.is_ours(fleet.side)) && fleet.ships > fleet.toll);
        seen.map(move |fleet| (seconds(fleet.due.saturating_sub(self.now)), fleet))
    }

    /// The planet as it will be at `when`.
    pub fn at(self, planet: &Planet, when: f32) -> Outlook {
        let mut owner = planet.owner;
        let mut ships = planet.ships as f32;
        let mut clock = 0.0;
        let growth = |owner: Option<Side>| owner.map_or(0.0, |_| planet.output());
        for (lands, fleet) in self.landings(planet).take_while(|&(lands, _)| lands <= when) {
            ships += growth(owner) * (lands - clock);
            clock = lands;
            let (count, power) = ((fleet.ships - fleet.toll) as f32, fleet.power as f32 / planet.armour);
            if self.teams.is_with(fleet.side, owner) {
                ships += count;
            } else if count * power < ships {
                ships -= count * power;
            } else {
                owner = Some(fleet.side);
                ships = count - ships / power;
            }
        }
        Outlook { owner, ships: ships + growth(owner) * (when - clock) }
    }

    /// Whose it is once every fleet has landed.
    pub fn last_owner(self, planet: &Planet) -> Option<Side> {
        self.at(planet, self.landings(planet).last().map_or(0.0, |(lands, _)| lands)).owner
    }

    /// The ships that a planet of the side's lacks, if it is going to fall.
    pub fn shortfall(self, planet: &Planet) -> Option<u32> {
        let will_fall = self.is_ours(planet.owner) && !self.is_ours(self.last_owner(planet));
        will_fall.then(|| {
            (self.garrison_needed(planet, Self::ALREADY) - planet.ships as f32).ceil().max(1.0) as u32
        })
    }

    /// How many ships the side must have there at `when` to hold it against all that lands from then on.
    pub fn garrison_needed(self, planet: &Planet, when: f32) -> f32 {
        let mut losses = 0.0;
        let mut worst = 0.0_f32;
        for (lands, fleet) in self.landings(planet).filter(|&(lands, _)| lands > when) {
            let count = (fleet.ships - fleet.toll) as f32;
            if self.is_ours(fleet.side) {
                losses -= count;
            } else {
                losses += count * fleet.power as f32 / planet.armour;
                // A swarm's head lands before its middle, so the last moments' growth comes too late.
                let built = planet.output() * (lands - when.max(0.0) - SWARM_SECONDS).max(0.0);
                worst = worst.max(losses - built + 1.0);
            }
        }
        worst
    }
}
