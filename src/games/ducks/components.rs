//! The components that are this game's own.

use super::campaign::components as campaign;
use coinop::draw::SpriteName;
use coinop::ecs::{self, Registry};
use coinop::sim::{Seat, Seconds, Tick, Whole};
use coinop::{Colour, Vec2};
use serde::{Deserialize, Serialize};

pub type World = ecs::World<Components>;

pub struct Components;

impl ecs::Components for Components {
    fn register(registry: &mut Registry) {
        registry.group::<Hunter>("hunter");
        registry.group::<Flying>("flying");
        registry.group::<Falling>("falling");
        registry.group::<Claim>("claim");
        registry.state::<Duck>("duck");
        registry.part::<Swoops>("swoops");
        registry.part::<Darts>("darts");
        registry.part::<Points>("points");
        registry.part::<Plumage>("plumage");
        registry.part::<Call>("call");
        campaign::register(registry);
    }
}

/// A player's record. Its health is its bullets, and is struck by a miss.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Hunter {
    pub hits: u32,
    pub misses: u32,
    /// Hits since the last miss.
    pub streak: u32,
    pub longest_streak: u32,
    pub last_shot: Option<Tick>,
    pub last_hit: Option<Tick>,
    /// What its own hits have scored. Bonuses go to the whole party.
    #[serde(default)]
    pub points: u32,
}

impl Hunter {
    pub fn count_hit(&mut self, points: u32, now: Tick) {
        self.points = self.points.saturating_add(points);
        self.hits += 1;
        self.streak += 1;
        self.longest_streak = self.longest_streak.max(self.streak);
        self.last_hit = Some(now);
    }

    /// The hits and misses of both, and the longer streak.
    pub fn with(self, other: Self) -> Self {
        Self {
            hits: self.hits.saturating_add(other.hits),
            misses: self.misses.saturating_add(other.misses),
            longest_streak: self.longest_streak.max(other.longest_streak),
            ..self
        }
    }

    /// In per cent. Shots at falling ducks count neither way.
    pub fn accuracy(&self) -> u32 {
        self.hits * 100 / (self.hits + self.misses).max(1)
    }
}

/// One of several hunters has just hit something, which was there and flying so.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Claim {
    pub by: Seat,
    pub at: Vec2,
    /// Units a second.
    pub course: Vec2,
    pub size: Vec2,
    pub points: u32,
    pub since: Tick,
}

/// What sets one bird apart from others of its kind.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Duck {
    /// A larger duck is nearer, and so in front.
    pub scale: f32,
    /// The velocity that it entered with, which its swoops and darts vary.
    pub cruise: Vec2,
    pub launched: Tick,
}

/// It is on the wing.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Flying;

/// It has been hit. All of these are behind all that still fly.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Falling {
    pub since: Tick,
}

/// It dives and climbs, and takes this long over the two.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Swoops(pub Seconds);

/// It flies in a rhythm: slow and level, then fast and slanting.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Darts {
    pub glide: Seconds,
    pub dash: Seconds,
}

/// What bagging it scores.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Points(pub Whole<0, 10_000>);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Plumage {
    /// Of the feathers that it sheds.
    pub colour: Colour,
    /// The sprite that it falls in.
    pub hit_sprite: SpriteName,
}

/// The sound that it enters with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Call {
    #[default]
    Quack,
    Honk,
    Peep,
    Whistle,
    Gaggle,
    Bugle,
    Wail,
    Chatter,
    Scaip,
    Shimmer,
    Trap,
    Squeak,
    Rattle,
    Throw,
}
