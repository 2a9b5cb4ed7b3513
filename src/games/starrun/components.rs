//! The components that are this game's own: first the parts that entities play, then what kinds are made of.

use coinop::ecs::{self, Kind, Registry, Weapon};
use coinop::sim::{Chance, List, Real, Seat, Tick, Whole};
use coinop::{Colour, Vec2};
use serde::{Deserialize, Serialize};

pub type World = ecs::World<Components>;

pub struct Components;

impl ecs::Components for Components {
    fn register(registry: &mut Registry) {
        registry.group::<Ship>("ship");
        registry.group::<Inbound>("inbound");
        registry.group::<Target>("target");
        registry.group::<Shot>("shot");
        registry.group::<Bolt>("bolt");
        registry.group::<NukeBox>("nuke_box");
        registry.group::<Carrier>("carrier");
        registry.group::<Armour>("armour");
        registry.state::<Sway>("sway");

        registry.part::<Points>("points");
        registry.part::<Salvage>("salvage");
        registry.part::<Chases>("chases");
        registry.part::<Breaches>("breaches");
        registry.part::<Fan>("fan");
        registry.part::<Blast>("blast");
        registry.part::<StrongWeapon>("strong_weapon");
        registry.part::<Mounts>("mounts");

        registry.part::<Debris>("debris");
        registry.part::<Glow>("glow");
        registry.part::<Banks>("banks");
        registry.part::<Barrel>("barrel");
        super::campaign::components::register(registry);
    }
}

/// A player, and what it carries. Its health is its hull.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Ship {
    pub strong_bullets: u32,
    /// Points towards the next nuke box.
    pub charge: u32,
    pub nukes: u32,
    pub shots_fired: u32,
    /// What is left of it while it is lost and its partner isn't.
    #[serde(default)]
    pub pod: Option<Pod>,
    /// When it last came back from that.
    #[serde(default)]
    pub returned: Option<Tick>,
}

/// It flies slowly, can't fire and can't be hurt.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Pod {
    pub ejected: Tick,
    /// When it can first be rescued.
    pub opens: Tick,
}

/// It waits at the right edge for its turn to become a [`Target`]. Nothing can touch it yet.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Inbound {
    pub due: Tick,
    pub speed: f32,
}

/// It is on screen, and can be shot down.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Target {
    /// When it could first fire, if it had a weapon.
    pub armed: Tick,
}

/// A player's bullet.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Shot(pub Seat);

/// The enemy's bullet.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Bolt;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct NukeBox {
    /// Where it comes to rest.
    pub berth: Vec2,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Carrier {
    /// How many phases have been cleared.
    pub phase: u32,
    /// Whether this phase's turrets are out.
    pub open: bool,
    /// When it arrived, or last opened or lost a phase.
    pub since: Tick,
}

impl Carrier {
    pub const PHASES: u32 = 3;

    pub fn is_sinking(self) -> bool {
        self.phase >= Self::PHASES
    }
}

/// A slab of a carrier's hull. It stops bullets, and hurts to touch.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Armour;

/// A spring that pulls it towards the height `lane`. A stiff one makes a wave, and a soft one the sweep
/// of a pincer.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Sway {
    pub lane: f32,
    pub stiffness: f32,
}

/// What destroying it scores.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Points(pub Whole<0, 10_000>);

/// What the ship that shoots it down gets besides. A nuke earns none of it.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Salvage {
    pub strong_bullet: bool,
    pub charge: Whole<0, 5>,
}

/// It climbs or dives towards the nearest ship, at this share of its speed.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Chases(pub Chance);

/// The game is lost if it reaches the left edge.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Breaches {}

/// Its weapon fires more bolts to each side of the aimed one.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Fan {
    pub each_side: Whole<1, 6>,
    #[serde(default)]
    pub from_sector: Whole<1, 99>,
}

/// Where it stops, it deals one hit to every target within this radius.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Blast(pub Real<1, 200>);

/// What a ship fires its strong bullets with.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct StrongWeapon(pub Weapon);

/// A carrier's turrets, from top to bottom.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mounts(pub List<Mount, 1, 16>);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mount {
    pub kind: Kind,
    /// From the carrier's centre. It stays ahead of the stern.
    at: (Real<-104, 80>, Real<-112, 112>),
    /// The phase that it opens in, from 0.
    pub phase: Whole<0, { Carrier::PHASES - 1 }>,
    /// Whether it has the larger hatch.
    #[serde(default)]
    pub large: bool,
}

impl Mount {
    pub fn offset(&self) -> Vec2 {
        let (Real(x), Real(y)) = self.at;
        Vec2::new(x, y)
    }
}

/// How it looks and sounds when it is hit or destroyed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Debris {
    /// A small rock's.
    Dust,
    /// A small ship's.
    Scrap,
    /// A large rock's.
    Rubble,
    /// A large machine's.
    #[default]
    Wreck,
}

/// A light behind it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Glow {
    pub colour: Colour,
    pub opacity: Chance,
    pub radius: Real<1, 200>,
    /// How much its opacity rises, twice a second.
    #[serde(default)]
    pub throb: Chance,
    /// How far it is to the right of the centre.
    #[serde(default)]
    pub right: Real<-100, 100>,
    /// How far it is back along the line of flight.
    #[serde(default)]
    pub trails: Real<0, 100>,
}

/// Its picture turns by this share of its climb or dive.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Banks(pub Chance);

/// It shows a gun that points at the nearest ship.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Barrel {}
