//! What happens in play, and how each thing looks and sounds.

use super::components::{Debris, Mounts};
use coinop::draw::palette::*;
use coinop::draw::{Burst, Colour, Effects, Sprite};
use coinop::sim::{CANVAS, Vec2, heading};
use std::f32::consts::{PI, TAU};

#[derive(Clone, Debug, PartialEq)]
pub enum Cue {
    Fired(Vec2),
    FiredStrong(Vec2),
    NoStrongBullet(Vec2),
    EarnedStrongBullet(Vec2),
    Dented { at: Vec2, nose: Vec2, debris: Debris },
    Deflected(Vec2),
    Blasted { at: Vec2, radius: f32 },
    Killed { at: Vec2, debris: Debris, points: u32 },
    BoltFired(Vec2),
    ShipHit(Vec2),
    ShipLost(Vec2),
    Alarm { at: Vec2, urgency: f32 },
    Breached(Vec2),
    BoxReleased(Vec2),
    BoxCaptured(Vec2),
    NukesFull(Vec2),
    ClickMissed(Vec2),
    NoNuke(Vec2),
    Nuked(Vec2),
    Jumped,
    CarrierSighted,
    PhaseOpened(Vec2),
    PhaseCleared(Vec2),
    CarrierBeaten { at: Vec2, points: u32 },
    HullBurst(Vec2),
    CarrierExploded { at: Vec2, mounts: Mounts },
}

const MUZZLE: Burst = Burst { seconds: [0.08; 2], scale: [0.5, 0.25], colours: &[SKY], ..Burst::GLOW };
const RICOCHET: Burst = Burst { count: 5, spread: 2.0, seconds: [0.1, 0.3], ..Burst::SPARKS };
const DUST: Burst = Burst {
    count: 7,
    speed: [50.0, 100.0],
    seconds: [0.2, 0.45],
    scale: [0.8, 0.5],
    colours: &[YELLOW, SAND, CLAY],
    gravity: 0.0,
    ..Burst::SMOKE
};
const POP: Burst = Burst { count: 2, scale: [1.0, 1.5], ..Burst::FIREBALL };
const WRECK: Burst = Burst { count: 7, speed: [30.0, 130.0], scale: [1.0, 1.5], ..Burst::FIREBALL };
const INFERNO: Burst = Burst { count: 4, seconds: [0.5, 0.9], scale: [1.6, 2.6], ..WRECK };
const WRECK_GLOW: Burst = Burst { scale: [2.0, 1.0], colours: &[ORANGE], ..Burst::GLOW };
const RIPPLE: Burst = Burst { scale: [0.05, 0.25], seconds: [0.25; 2], ..Burst::SHOCKWAVE };
const PLASMA: Burst = Burst { count: 18, colours: &[WHITE, ICE, SKY, AZURE], ..Burst::SPARKS };
/// One bead of the circle that marks a blast's reach.
const BLAST_EDGE: Burst = Burst {
    sprite: Sprite::TWINKLE,
    seconds: [0.4; 2],
    scale: [1.4, 1.0],
    colours: &[WHITE, ICE, SKY],
    ..Burst::GLOW
};
/// This and the next are beads too, which fly outwards as a ring that stays smooth at any size.
const NUKE_FRONT: Burst = Burst {
    speed: [1200.0; 2],
    seconds: [0.95; 2],
    scale: [0.2, 1.2],
    colours: &[GREEN, GREEN, FOREST],
    spread: 0.0,
    ..Burst::GLOW
};
const FIRE_FRONT: Burst =
    Burst { speed: [520.0; 2], scale: [0.3, 0.9], colours: &[ORANGE, RED, CRIMSON], ..NUKE_FRONT };
const NUKE_WAKE: Burst = Burst {
    sprite: Sprite::TWINKLE,
    count: 70,
    speed: [300.0, 1200.0],
    scale: [1.6, 1.0],
    colours: &[LIME, LEAF, GREEN],
    spread: TAU,
    ..NUKE_FRONT
};
const NUKE_CORE: Burst = Burst { scale: [7.0, 2.0], seconds: [0.5; 2], colours: &[LIME], ..Burst::GLOW };

impl Cue {
    pub fn present(self, effects: &mut Effects) {
        let middle = CANVAS / 2.0;
        match self {
            Self::Fired(at) => {
                effects.sound("fire", at);
                effects.burst(&MUZZLE, at + Vec2::X * 4.0);
            }
            Self::FiredStrong(at) => {
                effects.sound("fire-strong", at);
                effects.emit(&Burst::GLOW, at, 0.0, Some(ICE));
                effects.emit(&RICOCHET, at, 0.0, Some(ICE));
                effects.shake(1.2);
            }
            Self::NoStrongBullet(at) => refuse(effects, "No strong bullets", at),
            Self::NoNuke(at) => refuse(effects, "No nukes", at),
            Self::NukesFull(at) => refuse(effects, "Nukes full", at),
            Self::EarnedStrongBullet(at) => {
                effects.pitched("earn", at, 1.0);
                effects.emit(&RIPPLE, at, 0.0, Some(SKY));
            }
            Self::Dented { at, nose, debris } => {
                effects
                    .sound(if matches!(debris, Debris::Dust | Debris::Rubble) { "chip" } else { "dent" }, at);
                effects.emit(&RICOCHET, nose, PI, None);
            }
            Self::Deflected(at) => {
                effects.sound("deflect", at);
                effects.emit(&RICOCHET, at, PI, Some(STEEL));
            }
            Self::Blasted { at, radius } => blast(effects, at, radius),
            Self::Killed { at, debris, points } => {
                kill(effects, at, debris);
                effects.score(
                    points,
                    at,
                    if matches!(debris, Debris::Rubble | Debris::Wreck) { YELLOW } else { SILVER },
                );
            }
            Self::BoltFired(at) => {
                effects.sound("bolt", at);
                effects.emit(&MUZZLE, at, 0.0, Some(ORANGE));
            }
            Self::ShipHit(at) => {
                effects.sound("hit", at);
                effects.burst(&Burst::SPARKS, at);
                effects.burst(&Burst::DEBRIS, at);
                effects.flash(CRIMSON);
                effects.shake(5.0);
            }
            Self::ShipLost(at) => {
                effects.sound("wreck", at);
                explode(effects, at, SKY, 8.0);
                effects.burst(&INFERNO, at);
                effects.flash(CRIMSON);
            }
            Self::Alarm { at, urgency } => effects.pitched("alarm", at, 1.0 + 0.5 * urgency),
            Self::Breached(at) => {
                effects.sound("breach", at);
                explode(effects, at, AMBER, 9.0);
                ring(effects, &FIRE_FRONT, at, 0.0, 100);
                effects.flash(ORANGE);
            }
            Self::BoxReleased(at) => {
                effects.pitched("box", at, 1.0);
                effects.emit(&Burst::SHOCKWAVE, at, 0.0, Some(LEAF));
            }
            Self::BoxCaptured(at) => {
                effects.pitched("capture", at, 1.0);
                effects.sparks(at, LIME);
                effects.emit(&RIPPLE, at, 0.0, Some(LIME));
                effects.label("Nuke!", None, at, LIME);
            }
            Self::ClickMissed(at) => {
                effects.sound("click", at);
                effects.burst(&RIPPLE, at);
            }
            Self::Nuked(at) => {
                effects.pitched("nuke", middle, 1.0);
                ring(effects, &NUKE_FRONT, at, 0.0, 200);
                effects.burst(&NUKE_WAKE, at);
                effects.burst(&NUKE_CORE, at);
                effects.flash(WHITE);
                effects.shake(7.0);
            }
            Self::Jumped => effects.pitched("jump", middle, 1.0),
            Self::CarrierSighted => effects.pitched("klaxon", middle, 1.0),
            Self::PhaseOpened(at) => effects.sound("open", at),
            Self::PhaseCleared(at) => {
                effects.sound("stage", at);
                effects.shake(4.0);
            }
            Self::CarrierBeaten { at, points } => {
                effects.pitched("fanfare", middle, 1.0);
                effects.label("Carrier down! +", Some(points), at - Vec2::X * 130.0, YELLOW);
            }
            Self::HullBurst(at) => {
                effects.sound("boom", at);
                explode(effects, at, CRIMSON, 3.0);
            }
            Self::CarrierExploded { at, mounts: Mounts(mounts) } => {
                effects.sound("wreck", at);
                for mount in mounts.iter() {
                    effects.burst(&INFERNO, at + mount.offset() + Vec2::X * 30.0);
                    explode(effects, at + mount.offset(), STEEL, 9.0);
                }
                ring(effects, &FIRE_FRONT, at, 0.0, 100);
                effects.flash(AMBER);
            }
        }
    }
}

fn refuse(effects: &mut Effects, why: &'static str, at: Vec2) {
    effects.pitched("refuse", at, 1.0);
    effects.label(why, None, at - Vec2::Y * 14.0, SILVER);
}

/// `count` beads, evenly spaced round a circle and facing outwards.
fn ring(effects: &mut Effects, bead: &'static Burst, centre: Vec2, radius: f32, count: u8) {
    for angle in (0..count).map(|place| TAU * f32::from(place) / f32::from(count)) {
        effects.emit(bead, centre + heading(angle) * radius, angle, None);
    }
}

fn blast(effects: &mut Effects, at: Vec2, radius: f32) {
    effects.sound("blast", at);
    effects.emit(&WRECK_GLOW, at, 0.0, Some(SKY));
    effects.burst(&PLASMA, at);
    ring(effects, &BLAST_EDGE, at, radius, 40);
    effects.shake(2.5);
}

fn kill(effects: &mut Effects, at: Vec2, debris: Debris) {
    match debris {
        Debris::Dust => {
            effects.sound("crumble", at);
            effects.burst(&DUST, at);
            effects.emit(&Burst::DEBRIS, at, 0.0, Some(CLAY));
            effects.burst(&Burst::GLOW, at);
        }
        Debris::Scrap => {
            effects.sound("pop", at);
            effects.burst(&POP, at);
            effects.emit(&Burst::GLOW, at, 0.0, Some(PINK));
            effects.emit(&Burst::DEBRIS, at, 0.0, Some(PINK));
            effects.shake(0.7);
        }
        Debris::Rubble => {
            effects.sound("shatter", at);
            explode(effects, at, STEEL, 2.5);
        }
        Debris::Wreck => {
            effects.sound("boom", at);
            explode(effects, at, RED, 2.5);
        }
    }
}

fn explode(effects: &mut Effects, at: Vec2, debris: Colour, shake: f32) {
    for burst in [&WRECK_GLOW, &WRECK, &Burst::SPARKS] {
        effects.burst(burst, at);
    }
    effects.emit(&Burst::DEBRIS, at, 0.0, Some(debris));
    effects.shake(shake);
}
