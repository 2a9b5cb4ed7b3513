//! The components that say how a kind looks and sounds. None of them affects play. Distances are in units.

use coinop::Colour;
use coinop::draw::SpriteName;
use coinop::ecs::{Kind, Registry};
use coinop::sim::{Chance, Real, Whole, Words};
use serde::{Deserialize, Serialize};

pub fn register(registry: &mut Registry) {
    registry.part::<Label>("label");
    registry.part::<Glow>("glow");

    registry.part::<Gait>("gait");
    registry.part::<Depth>("depth");
    registry.part::<Flinch>("flinch");
    registry.part::<HealthBar>("health_bar");
    registry.part::<Death>("death");
    registry.part::<Voice>("voice");
    registry.part::<Mound>("mound");
    registry.part::<WeakPoint>("weak_point");

    registry.part::<Icon>("icon");
    registry.part::<Turret>("turret");
    registry.part::<Muzzle>("muzzle");
    registry.part::<Beam>("beam");

    registry.part::<Flight>("flight");
    registry.part::<Impact>("impact");
}

/// What the menu says of a tower or a mob.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Label {
    pub title: Words<12>,
    pub about: Words<120>,
    /// The banner of the first round that a mob comes in.
    #[serde(default)]
    pub warning: Option<Words<70>>,
    /// What stands beside a mob's name in the roster, if it has no armour to show.
    #[serde(default)]
    pub badge: Option<SpriteName>,
    /// The tower that a mob's tooltip suggests.
    #[serde(default)]
    pub answer: Option<Kind>,
}

/// The light round a turret or a shot.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Glow(pub Colour);

/// How a mob carries itself.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(default)]
pub struct Gait {
    /// How far it walks for each frame of its animation.
    pub stride: Real<1, 100>,
    pub hop: Real<0, 24>,
    /// How far above the road its middle is.
    pub height: Real<0, 48>,
    /// How much further out than its lane it is drawn, as a share of that lane's offset.
    pub spread: Real<0, 4>,
}

impl Default for Gait {
    fn default() -> Self {
        Self { stride: Real(6.0), hop: Real(0.0), height: Real(3.0), spread: Real(0.0) }
    }
}

/// A mob is drawn over those with a lower one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Depth(pub Whole<0, { Depth::FRONT }>);

impl Depth {
    const FRONT: u32 = 7;

    pub fn back_to_front() -> impl Iterator<Item = Self> {
        (0..=Self::FRONT).map(|depth| Self(Whole(depth)))
    }
}

/// How white a mob flashes when it is hit.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Flinch(pub Chance);

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct HealthBar {
    pub size: [Real<1, 100>; 2],
    /// For mobs that come in such crowds that their full bars would hide them.
    #[serde(default)]
    pub only_when_hurt: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Death {
    pub style: DeathStyle,
    pub debris: Colour,
}

/// From the quietest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum DeathStyle {
    Squeak,
    Pop,
    Wreck,
    Explosion,
    Downfall,
}

/// What is heard as a mob arrives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Voice {
    Wings,
    Whisper,
    Growl,
}

/// What is seen of a mob while it is under the ground.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Mound(pub SpriteName);

/// From the middle of a boss that faces right. Its sprite has four frames of walking, one of warning and one with
/// this bared.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct WeakPoint(pub [Real<-50, 50>; 2]);

/// A tower's picture and colour in the menu.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Icon {
    pub sprite: SpriteName,
    pub colour: Colour,
}

/// A tower on the field.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Turret {
    /// It has a frame for each step of power, unless it has a `rate`.
    pub sprite: SpriteName,
    /// The frames that it goes through in a second.
    #[serde(default)]
    pub rate: Option<Real<0, 60>>,
    /// What it stands on, and which frame of that.
    pub base: SpriteName,
    #[serde(default)]
    pub frame: Whole<0, 255>,
    #[serde(default)]
    pub stance: Stance,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Stance {
    /// To its target.
    #[default]
    Turns,
    Floats,
    /// Upright, with its middle this far above the tile's.
    Stands(Real<0, 24>),
}

/// What is seen and heard when a tower fires.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Muzzle {
    pub sound: Gunshot,
    pub flash: Colour,
    #[serde(default)]
    pub smokes: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Gunshot {
    Gun,
    Cannon,
    Frost,
    Rail,
    Zap,
    Gatling,
    Flak,
    Mortar,
    Quake,
    Glacier,
    Shatter,
    Lance,
    Reaper,
}

/// The colour of the trail, arcs or ring that a tower leaves, for shots that are too fast to see.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Beam(pub Colour);

/// How a shot is drawn on its way.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Flight {
    #[default]
    Straight,
    Lobbed,
    Spinning,
}

/// What is seen and heard when a shot lands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Impact {
    Ping,
    Blast,
    Snow,
    Sparks,
    Static,
    Tremor,
}
