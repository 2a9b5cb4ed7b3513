//! What a campaign's kinds may list, and the states that its entities go through.

use coinop::ecs::boss::Limb;
use coinop::ecs::{Animation, Id, Kind, Registry};
use coinop::sim::{Real, Seconds, Tick};
use coinop::{Colour, Vec2};
use serde::{Deserialize, Serialize};

pub fn register(registry: &mut Registry) {
    registry.group::<Waiting>("waiting");
    registry.group::<Prop>("prop");
    registry.group::<Limb>("limb");
    registry.state::<Sights>("sights");
    registry.state::<Fused>("fused");
    registry.state::<Cross>("cross");
    registry.state::<Open>("open");
    registry.state::<Afterimage>("afterimage");
    registry.part::<Spared>("spared");
    registry.part::<Breaks>("breaks");
    registry.part::<Bursts>("bursts");
    registry.part::<Helmet>("helmet");
    registry.part::<Reloads>("reloads");
    registry.part::<Glows>("glows");
    registry.part::<Flares>("flares");
    registry.part::<Lobbed>("lobbed");
    registry.part::<Stays>("stays");
    registry.part::<Surfaces>("surfaces");
    registry.part::<Orbits>("orbits");
    registry.part::<Scatters>("scatters");
    registry.part::<Tows>("tows");
    registry.part::<Wary>("wary");
    registry.part::<Incoming>("incoming");
    registry.part::<Cover>("cover");
    registry.part::<Erupts>("erupts");
    registry.part::<WeakPoint>("weak_point");
}

/// It takes to the air when it is due.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Waiting {
    pub due: Tick,
    /// Whether the dog puts it up.
    pub is_flushed: bool,
}

/// A piece of the scene that plays a part.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Prop {
    /// Where the middle of its lower edge was put.
    pub foot: Vec2,
    /// How far from there it may drift, or 0 for any distance.
    pub tether: f32,
    /// How many seconds late its rhythm is.
    pub delay: f32,
    /// Whether it stays away once it has drifted off.
    pub is_leaving: bool,
}

/// Where a hunter is aiming, which is also where the lantern shines.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Sights {
    pub at: Vec2,
    /// Whether they are steered by a stick or keys, and so are given some help.
    pub is_assisted: bool,
}

/// A neighbour's burst is about to reach it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Fused {
    pub due: Tick,
    pub hunter: Id,
}

/// It should have been spared, and was shot at.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Cross {
    pub since: Tick,
}

/// It is the one weak point that can be hurt just now.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Open;

/// A shot at it costs a bullet, and leaves it looking like this.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Spared(pub Animation);

/// It is a thing, which goes to pieces where a bird would fall.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Breaks {
    pub with: Breakage,
    pub colour: Colour,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Breakage {
    Smash,
    Pop,
    Ping,
    Flare,
    Zap,
}

/// It takes every target within this many units with it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Bursts(pub Real<0, 300>);

/// A wound leaves it looking like this, and bolting.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Helmet(pub Animation);

/// Bagging it returns a bullet.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Reloads {}

/// It shows in the dark.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Glows {}

/// Bagging it lights the whole scene for this long.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Flares(pub Seconds);

/// It flies an arc whose top is its flight's `to`, and falls at this many units a second, each second.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Lobbed(pub Real<20, 1000>);

/// It is gone after this long.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Stays(pub Seconds);

/// It comes up from under the water, where bubbles give it away.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Surfaces {}

/// It rides round its flight's `from`. A prop with this is the wheel, and turns on the spot.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Orbits {
    pub radius: Real<0, 300>,
    pub seconds: Real<2, 120>,
    #[serde(default)]
    pub hub: Option<Vec2>,
}

/// It keeps formation behind the first of its flight, and scatters if that one falls.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Scatters {}

/// It has a target on a rope.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Tows {
    pub kind: Kind,
    pub rope: Real<0, 300>,
}

/// It jinks away from sights that dwell on it, and is then too winded to do so again for a while.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Wary {
    pub nerve: Seconds,
    pub winded: Seconds,
    #[serde(default)]
    pub watched: Option<Tick>,
    #[serde(default)]
    pub jinked: Option<Tick>,
}

/// Where a bird would have been, had it not jinked. A shot at it was well aimed, and so costs no bullet.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Afterimage(pub Id);

/// It comes at the hunters, and unless it is shot within its [`Stays`] it costs a bullet.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Incoming {
    Thief,
    Missile,
}

/// It hides what is behind it, and stops shots. Its sprite hangs from the top of its body.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Cover {
    Square,
    Round,
    Dome,
    /// It tapers to a point, with sides that bulge.
    Peak,
}

/// It shoots up from its foot once in this many seconds, and tosses whatever is over it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Erupts(pub Real<2, 60>);

/// How a limb looks when its turn comes to be [`Open`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct WeakPoint(pub Animation);
