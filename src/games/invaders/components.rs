//! The components that are this game's own.

use coinop::Colour;
use coinop::ecs::{self, Registry};
use coinop::sim::{Seat, Tick, Whole};
use serde::{Deserialize, Serialize};

pub type World = ecs::World<Components>;

pub struct Components;

impl ecs::Components for Components {
    fn register(registry: &mut Registry) {
        registry.group::<Cannon>("cannon");
        registry.group::<Invader>("invader");
        registry.group::<Piece>("piece");
        registry.group::<Shot>("shot");
        registry.group::<Bomb>("bomb");
        registry.group::<Saucer>("saucer");
        registry.part::<Points>("points");
        registry.part::<Debris>("debris");
        super::campaign::components::register(registry);
    }
}

/// A player. Its health is its lives.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Cannon {
    /// When it comes back after a hit, or last did.
    pub returns: Tick,
    /// When it last came back from having no lives.
    #[serde(default)]
    pub revived: Option<Tick>,
}

/// A place in the rack.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Invader {
    pub row: u32,
    pub column: u32,
}

/// One of a bunker's six blocks.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Piece;

/// A player's.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Shot {
    pub seat: Seat,
    /// 1 for the first of the wave.
    pub number: u32,
}

/// The enemy's.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Bomb;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Saucer;

/// What killing it scores.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Points(pub Whole<0, 10_000>);

/// The colour that it bursts in.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Debris(pub Colour);
