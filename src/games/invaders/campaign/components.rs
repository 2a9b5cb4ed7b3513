//! The components that only the campaign's systems use.

use coinop::Vec2;
pub use coinop::ecs::boss::Limb;
use coinop::ecs::{Id, Kind, Registry, Weapon};
use coinop::sim::{Real, Seat, Seconds, Tick, Whole, Words, ticks};
use serde::{Deserialize, Serialize};

pub fn register(registry: &mut Registry) {
    registry.group::<Stray>("stray");
    registry.group::<Limb>("limb");
    registry.group::<Gift>("gift");
    registry.group::<Patch>("patch");
    registry.group::<Warning>("warning");
    registry.group::<Beam>("beam");
    registry.group::<Fuse>("fuse");

    registry.part::<Every>("every");
    registry.part::<Dives>("dives");
    registry.part::<Snipes>("snipes");
    registry.part::<Cloaks>("cloaks");
    registry.part::<Gnaws>("gnaws");
    registry.part::<Mends>("mends");
    registry.part::<Reflects>("reflects");
    registry.part::<Splits>("splits");
    registry.part::<Drifts>("drifts");
    registry.part::<Blast>("blast");
    registry.part::<Carries>("carries");
    registry.part::<WeakPoint>("weak_point");
    registry.part::<Grants>("grants");
    registry.part::<Repairs>("repairs");
    registry.part::<Pierces>("pierces");
    registry.part::<Lobbed>("lobbed");
    registry.part::<Homes>("homes");
    registry.part::<Taint>("taint");
    registry.part::<Leaves>("leaves");
    registry.part::<Slows>("slows");

    registry.state::<Due>("due");
    registry.state::<Entering>("entering");
    registry.state::<Diving>("diving");
    registry.state::<Raiding>("raiding");
    registry.state::<Cloaked>("cloaked");
    registry.state::<Fleeing>("fleeing");
    registry.state::<Plain>("plain");
    registry.state::<Armed>("armed");
    registry.state::<Post>("post");
    registry.state::<Tainted>("tainted");
}

/// How often an alien does its own thing: whichever of the next five it has, or else firing its weapon.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Every(pub Seconds);

/// Swoops at a cannon. The swoop takes so long.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Dives(pub Real<1, 10>);

/// Shows a line to a cannon for `aim` seconds, and then fires along it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Snipes {
    pub shot: Kind,
    pub speed: Real<10, 1000>,
    pub aim: Seconds,
}

/// Vanishes for so long, comes back elsewhere in the formation, and fires at a cannon.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Cloaks(pub Seconds);

/// Flies down to a bunker, and takes so long over each bite.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Gnaws(pub Seconds);

/// Brings back so many of the fallen.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Mends(pub Whole<1, 4>);

/// Sends shots back while its mirror is up.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Reflects {
    pub shot: Kind,
    pub speed: Real<10, 1000>,
    pub up: Seconds,
    pub down: Real<0, 60>,
}

impl Reflects {
    /// How long until its mirror is next up. All of a kind keep one rhythm, so that it can be learnt.
    pub fn rises_in(&self, now: Tick) -> Tick {
        let down = ticks(self.down.0);
        down.saturating_sub(now % (self.up.ticks() + down))
    }
}

/// Breaks into strays when it dies.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Splits {
    pub into: Kind,
    pub count: Whole<1, 4>,
}

/// How a stray falls: at `speed`, and `sway` to either side.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Drifts {
    pub speed: Real<10, 400>,
    pub sway: Real<0, 100>,
}

/// When it dies or lands, it strikes every alien within this radius.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Blast(pub Real<1, 120>);

/// The gift that it drops.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Carries(pub Kind);

/// A limb whose hits come off its boss's health. Each scores so much.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct WeakPoint(pub Whole<0, 1000>);

/// A gift that arms a cannon for a while, with `fan` shots at a time.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Grants {
    pub name: Words<10>,
    pub weapon: Weapon,
    #[serde(default)]
    pub fan: Whole<1, 5>,
}

/// A gift that rebuilds so many pieces, and heals the rest.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Repairs(pub Whole<0, 100>);

/// A shot that goes through so many aliens, and through mirrors.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Pierces {
    pub aliens: Whole<0, 16>,
    /// The height of the last that it struck, so that it strikes none twice.
    #[serde(default)]
    pub past: Option<Real<-1000, 1000>>,
}

/// A shot that clears whatever is in its first so many units: the bunkers.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Lobbed(pub Real<0, 360>);

/// A shot that turns towards the nearest target, at so many degrees a second.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Homes(pub Real<0, 1440>);

/// What a bomb does to a bunker besides chipping it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Taint {
    Fire,
    Frost,
    Acid,
}

/// The patch that a bomb leaves on the ground.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Leaves(pub Kind);

/// The share of its speed that a cannon keeps on this patch. A patch without it is deadly.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Slows(pub Real<0, 1>);

/// An alien with no place in the formation. It weaves about `x`.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Stray {
    pub x: f32,
    pub since: Tick,
    pub side: f32,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Gift;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Patch;

/// A line that shows where something is about to strike. Its body is where the line starts.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Warning {
    pub since: Tick,
    pub until: Tick,
    /// Whoever it starts from. It is called off if they die.
    pub source: Option<Id>,
    /// Where it meets the ground, or `None` for straight below.
    pub x: Option<f32>,
    pub payload: Payload,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Payload {
    Shot { kind: Kind, speed: f32 },
    Beam { width: f32, ticks: Tick },
}

/// It reaches from its source down to the first piece in its way.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Beam {
    pub source: Id,
}

/// A blast that is about to go off, so that one sets off the next in a ripple.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Fuse {
    pub at: Tick,
    pub radius: f32,
    /// Who set it off.
    #[serde(default)]
    pub seat: Seat,
}

/// When an alien's [`Every`] next comes round.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Due(pub Tick);

/// On its way to its place, or waiting to set out.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Entering {
    pub starts: Tick,
    pub entrance: Entrance,
    /// -1 if it comes from the left, and 1 from the right.
    pub side: f32,
}

/// The ways in. `entrances.rs` draws their paths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Entrance {
    Swoop,
    Cross,
    Loop,
    Spiral,
    Snake,
    Rain,
    Zip,
    Burst,
    Warp,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Diving {
    /// It shudders in its place until then.
    pub starts: Tick,
    pub ends: Tick,
    pub from: Vec2,
    pub x: f32,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Raiding {
    pub piece: Option<Id>,
    pub next_bite: Tick,
}

/// One of a wave's last few. It dives once, and doesn't come back.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Fleeing;

/// A shot from a cannon's own weapon. Only these count for accuracy, so that a spread costs none.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Plain;

/// Unseen and untouchable.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Cloaked {
    pub since: Tick,
    pub until: Tick,
}

/// A cannon with the weapon that `gift` grants.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Armed {
    pub gift: Kind,
    pub until: Tick,
}

/// A piece's place in its bunker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Post {
    pub bunker: u32,
    pub column: u32,
    pub row: u32,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Tainted {
    pub taint: Taint,
    pub since: Tick,
    /// The bomb that did it, which acid drips again.
    pub bomb: Kind,
}
