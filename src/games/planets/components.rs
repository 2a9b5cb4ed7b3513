//! The components that are this game's own.
//!
//! | Entity | Has | Gains or loses |
//! |---|---|---|
//! | planet | [`Globe`], [`Garrison`], [`Growth`], [`Shipyard`], [`Inbound`] | [`Owner`] |
//! | ship | [`Ship`], [`Side`], [`Course`], [`Speed`], `Damage`, `Animation` | |
//! | commander | [`Commander`], `Seat`, [`Side`], [`Percent`], [`Selected`] | [`Drag`] |
//! | rival | [`Rival`], [`Side`], [`Pace`], [`Tactics`], [`Plan`] | |

use super::orders::{MAX_SOURCES, PERCENT_STEP, Plan};
use super::side::Side;
use coinop::Vec2;
use coinop::ecs::{self, Kind, Registry};
use coinop::sim::{Chance, Real, Seconds, Tick, Whole};
use serde::{Deserialize, Serialize};

pub const MAX_PLANETS: usize = 100;
pub const MAX_GROWTH: u32 = 1000;
/// The sizes that planets are painted in.
pub const RADII: [f32; 5] = [11.0, 13.0, 15.0, 17.0, 19.0];

pub type World = ecs::World<Components>;

pub struct Components;

impl ecs::Components for Components {
    fn register(registry: &mut Registry) {
        registry.state::<Side>("side");

        registry.group::<Globe>("globe");
        registry.state::<Garrison>("garrison");
        registry.state::<Inbound>("inbound");
        registry.state::<Owner>("owner");
        registry.part_from::<Whole<0, MAX_GROWTH>, Growth>("growth");
        registry.part::<Shipyard>("shipyard");
        registry.part::<Badge>("badge");
        registry.part::<LaunchSound>("launch_sound");

        registry.group::<Ship>("ship");
        registry.state::<Course>("course");
        registry.part::<Speed>("speed");

        registry.group::<Commander>("commander");
        registry.state::<Selected>("selected");
        registry.state::<Drag>("drag");
        registry.part_from::<Whole<PERCENT_STEP, 100>, Percent>("percent");

        registry.group::<Rival>("rival");
        registry.state::<Plan>("plan");
        registry.part::<Pace>("pace");
        registry.part::<Tactics>("tactics");
    }
}

/// A planet. Its body says where it is.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Globe {
    /// Its number on the board. Planets never come or go, so orders and ships refer to them by it.
    pub place: usize,
    /// One of [`RADII`].
    pub radius: f32,
}

/// The ships that stand on a planet.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Garrison {
    pub ships: u32,
    /// When a hostile ship last landed.
    pub struck: Option<Tick>,
}

/// The fleets on their way to a planet, soonest first.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Inbound(pub Vec<Fleet>);

/// The ships that one order sent from one planet.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Fleet {
    pub number: u32,
    pub side: Side,
    /// How many defenders each ship removes.
    pub power: u32,
    /// How many have yet to land.
    pub ships: u32,
    /// About when the middle of the swarm lands.
    pub due: Tick,
}

/// A planet without one is neutral.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Owner {
    pub side: Side,
    /// When it took the planet, unless it started there.
    pub since: Option<Tick>,
}

/// What a planet adds to its garrison while it has an owner. A kind gives the rate: `"growth": 1`.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Growth {
    /// Ships a second.
    pub rate: u32,
    /// Work done on the next ship. It gains `rate` a tick, so no fraction is ever lost.
    pub progress: u32,
}

impl From<Whole<0, MAX_GROWTH>> for Growth {
    fn from(Whole(rate): Whole<0, MAX_GROWTH>) -> Self {
        Self { rate, progress: 0 }
    }
}

/// The kind of ship that a planet launches: `"shipyard": "@scout"`.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Shipyard(pub Kind);

/// The frame of the `badge` sprite that stands under a planet.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Badge(pub Whole<0, 255>);

/// What the player's launches from a planet sound like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LaunchSound {
    Fighters,
    Scouts,
    Bombers,
}

/// One of a fleet. The order of this group is the order of landings, and of drawing.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Ship {
    pub fleet: u32,
    /// How many ships it stands for: one, except in a huge fleet.
    pub count: u32,
}

/// Where a ship is bound.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Course {
    pub target: usize,
    /// Its place across the swarm, from -1 to 1.
    pub lane: f32,
    /// When it next looks where it is going. Until the first time, it waits unseen for its turn to lift off.
    pub next_look: Tick,
    /// When it stops giving way to planets, so that no layout can keep it from arriving.
    pub deadline: Tick,
}

/// Units a second. Any faster, and a ship could cross a planet between two looks.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Speed(pub Real<10, 200>);

/// A seat's player.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Commander;

/// How much of a garrison a commander's orders send.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Percent(pub u32);

impl From<Whole<PERCENT_STEP, 100>> for Percent {
    fn from(Whole(percent): Whole<PERCENT_STEP, 100>) -> Self {
        Self(percent.next_multiple_of(PERCENT_STEP))
    }
}

/// The planets that a commander has selected: a bit for each place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Selected([u64; MAX_PLANETS.div_ceil(64)]);

impl Selected {
    pub fn contains(self, place: usize) -> bool {
        self.0.get(place / 64).is_some_and(|word| word >> (place % 64) & 1 == 1)
    }

    pub fn set(&mut self, place: usize, is_selected: bool) {
        if let Some(word) = self.0.get_mut(place / 64) {
            *word = *word & !(1 << (place % 64)) | u64::from(is_selected) << (place % 64);
        }
    }

    pub fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    /// From the lowest.
    pub fn places(self) -> impl Iterator<Item = usize> {
        (0..MAX_PLANETS).filter(move |&place| self.contains(place))
    }
}

impl FromIterator<usize> for Selected {
    fn from_iter<I: IntoIterator<Item = usize>>(places: I) -> Self {
        let mut selected = Self::default();
        places.into_iter().for_each(|place| selected.set(place, true));
        selected
    }
}

/// A commander who is holding the button down.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Drag {
    /// From one of the side's planets, to send the selection.
    Fleet(usize),
    /// From any other point, to select what it encloses.
    Box(Vec2),
}

/// One of the computer's players.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Rival {
    pub next_move: Tick,
}

/// How often a rival moves.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Pace {
    /// How long it waits before its first order.
    pub opening: Seconds,
    /// The time between two orders.
    pub order_gap: Seconds,
}

/// How the planner weighs things up for a side.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Tactics {
    /// Until this time it takes only neutral planets, and leaves the other sides to settle in.
    pub truce: Seconds,
    /// How many planets it can combine in one attack.
    pub sources: Whole<1, { MAX_SOURCES as u32 }>,
    /// Whether it reckons with other sides' fleets in flight.
    pub foresight: bool,
    /// The share of a neighbour's possible attack that it keeps ships at home for.
    pub caution: Chance,
    /// The share of a target's possible reinforcements that it sends extra ships for.
    pub wariness: Chance,
    /// The share of its ships that it will fall behind by to expand, and how far it will fly to attack.
    pub daring: Chance,
    /// How far it misjudges what a target is worth.
    pub whim: Chance,
}
