//! The campaign's components: first the parts that entities play, then what kinds are made of.

use super::loadout::Loadout;
use coinop::Vec2;
use coinop::ecs::boss::Limb;
use coinop::ecs::{Id, Kind, Registry, Volley, Weapon};
use coinop::sim::{Real, Seat, Seconds, Tick, Whole, seconds};
use serde::{Deserialize, Serialize};

pub fn register(registry: &mut Registry) {
    registry.group::<Capsule>("capsule");
    registry.group::<Drone>("drone");
    registry.group::<Beam>("beam");
    registry.group::<Omen>("omen");
    registry.group::<Beacon>("beacon");
    registry.group::<Limb>("limb");
    registry.state::<Loadout>("loadout");
    registry.state::<Squad>("squad");
    registry.state::<Grazed>("grazed");
    registry.state::<Anchored>("anchored");

    registry.part::<Arsenal>("arsenal");
    registry.part::<Pierces>("pierces");
    registry.part::<Skims>("skims");
    registry.part::<Guns>("guns");
    registry.part::<Bursts>("bursts");
    registry.part::<Beams>("beams");
    registry.part::<Holds>("holds");
    registry.part::<DoublesBack>("doubles_back");
    registry.part::<Seeks>("seeks");
    registry.part::<Digs>("digs");
    registry.part::<Stands>("stands");
    registry.part::<Walks>("walks");
    registry.part::<Leaps>("leaps");
    registry.part::<Drops>("drops");
    registry.part::<Strokes>("strokes");
    registry.part::<Shutters>("shutters");
    registry.part::<Wards>("wards");
    registry.part::<WeakPoint>("weak_point");
    registry.part::<Steers>("steers");
    registry.part::<HealthBar>("health_bar");
}

/// It moves the meter of the ship that catches it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Capsule;

/// It trails a ship, and fires with it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Drone {
    pub seat: Seat,
    /// From 0, next to the ship.
    pub rank: u32,
}

/// It reaches from its source to the first rock on the left, and is only a warning until it `burns`.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Beam {
    pub source: Id,
    pub burns: Tick,
    pub ends: Tick,
}

/// A mark where a shot will appear.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Omen {
    pub due: Tick,
    pub shot: Kind,
    pub velocity: Vec2,
}

/// The checkpoint's flag.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Beacon;

/// The last of those with one number drops a capsule, unless one of them gets away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Squad(pub Id);

/// A bolt that has paid for a near miss.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Grazed;

/// It slides by with the terrain.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Anchored {
    pub hangs: bool,
}

impl Anchored {
    /// Towards its floor or ceiling.
    pub fn down(self) -> Vec2 {
        if self.hangs { Vec2::NEG_Y } else { Vec2::Y }
    }
}

/// What the meter gives a ship.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Arsenal {
    pub missile: Weapon,
    pub double: Weapon,
    pub laser: Weapon,
    pub drone: Kind,
}

/// A shot that flies on through whatever it destroys.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Pierces {}

/// A shot that runs along the floor or ceiling that it meets.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Skims {}

/// Shots that have health are targets themselves, such as missiles and brood.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Guns {
    pub volley: Volley,
    pub reload: Seconds,
    /// When its next burst is due. It is 0 until it has been seen.
    #[serde(default)]
    pub ready: Tick,
    #[serde(default)]
    pub burst: Whole<0, 100>,
}

/// What it fires as it is shot down.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Bursts(pub Volley);

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Beams {
    pub width: Real<2, 80>,
    pub seconds: Seconds,
    pub reload: Seconds,
    #[serde(default)]
    pub ready: Tick,
}

/// It stops at `x` for a while, and `then` flies off at that speed to the right.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Holds {
    pub x: Real<0, 640>,
    pub seconds: Seconds,
    pub then: Real<-1000, 1000>,
    /// How fast it makes for a ship's height meanwhile.
    #[serde(default)]
    pub tracks: Real<0, 400>,
    /// When it will leave, once it has stopped.
    #[serde(default)]
    pub until: Option<Tick>,
}

impl Holds {
    /// It keeps its height for this long before it leaves, so that a charge can be dodged.
    pub const STEADY_SECONDS: f32 = 0.7;

    /// The seconds until it charges, once it has settled on its line.
    pub fn charges_in(&self, now: Tick) -> Option<f32> {
        let left = seconds(self.until?.saturating_sub(now));
        (self.then.0 < -250.0 && left <= Self::STEADY_SECONDS).then_some(left)
    }
}

/// At this x it turns, and flies back across the middle.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct DoublesBack(pub Real<0, 640>);

/// It turns towards the nearest ship, by so many degrees a second, until its seconds run out.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Seeks {
    pub turn: Real<0, 720>,
    pub seconds: Real<0, 20>,
}

/// It tunnels through soft rock.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Digs {}

/// From its letter, it is put on the floor below or the ceiling above.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Stands {}

/// It walks towards the nearest ship at this speed.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Walks(pub Real<0, 200>);

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Leaps {
    pub speed: Real<0, 500>,
    pub rest: Seconds,
    #[serde(default)]
    pub ready: Tick,
}

/// It trembles when a ship comes within `reach`, and then falls.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Drops {
    pub reach: Real<0, 640>,
    #[serde(default)]
    pub falls: Option<Tick>,
}

/// A gate, which its letter shows shut. It opens by drawing back into the rock.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Strokes {
    pub open: Seconds,
    pub shut: Seconds,
    /// How long it has been going.
    #[serde(default)]
    pub age: Real<0, 8000>,
}

/// Plain bullets hurt it only while it is open, which is also when it fires.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Shutters {
    pub open: Seconds,
    pub shut: Seconds,
}

impl Shutters {
    pub fn is_open(&self, now: Tick) -> bool {
        now % (self.open.ticks() + self.shut.ticks()).max(1) < self.open.ticks()
    }
}

/// Plain bullets can't hurt other kinds of target within this radius of it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Wards(pub Real<1, 300>);

/// A boss's limb that takes damage for all of it, and what each point of that scores.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct WeakPoint(pub Whole<0, 10_000>);

/// Its picture points the way that it flies.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Steers {
    /// Which way the picture itself faces.
    Left,
    Right,
}

/// It shows its wounds as a bar, since cracks would darken it against the rock.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct HealthBar {}
