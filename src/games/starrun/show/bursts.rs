//! The particles that cues are made of.

use super::super::components::Debris;
use coinop::draw::palette::*;
use coinop::draw::{Burst, Colour, Effects, Sprite};
use coinop::sim::{Vec2, heading};
use std::f32::consts::TAU;

pub const MUZZLE: Burst = Burst { seconds: [0.08; 2], scale: [0.5, 0.25], colours: &[SKY], ..Burst::GLOW };
pub const CHIP: Burst = Burst { count: 2, colours: &[ICE, SKY], ..RICOCHET };
pub const CRUMBS: Burst = Burst { count: 3, colours: &[SAND, CLAY, BROWN], ..DUST };
pub const RICOCHET: Burst = Burst { count: 5, spread: 2.0, seconds: [0.1, 0.3], ..Burst::SPARKS };
pub const DUST: Burst = Burst {
    count: 7,
    speed: [50.0, 100.0],
    seconds: [0.2, 0.45],
    scale: [0.8, 0.5],
    colours: &[YELLOW, SAND, CLAY],
    gravity: 0.0,
    ..Burst::SMOKE
};
pub const POP: Burst = Burst { count: 2, scale: [1.0, 1.5], ..Burst::FIREBALL };
pub const WRECK: Burst = Burst { count: 7, speed: [30.0, 130.0], scale: [1.0, 1.5], ..Burst::FIREBALL };
pub const INFERNO: Burst = Burst { count: 4, seconds: [0.5, 0.9], scale: [1.6, 2.6], ..WRECK };
pub const WRECK_GLOW: Burst = Burst { scale: [2.0, 1.0], colours: &[ORANGE], ..Burst::GLOW };
pub const RIPPLE: Burst = Burst { scale: [0.05, 0.25], seconds: [0.25; 2], ..Burst::SHOCKWAVE };
pub const PLASMA: Burst = Burst { count: 18, colours: &[WHITE, ICE, SKY, AZURE], ..Burst::SPARKS };
/// One bead of the circle that marks a blast's reach.
pub const BLAST_EDGE: Burst = Burst {
    sprite: Sprite::TWINKLE,
    seconds: [0.4; 2],
    scale: [1.4, 1.0],
    colours: &[WHITE, ICE, SKY],
    ..Burst::GLOW
};
/// This and the next are beads too, which fly outwards as a ring that stays smooth at any size.
pub const NUKE_FRONT: Burst = Burst {
    speed: [1200.0; 2],
    seconds: [0.95; 2],
    scale: [0.2, 1.2],
    colours: &[GREEN, GREEN, FOREST],
    spread: 0.0,
    ..Burst::GLOW
};
pub const FIRE_FRONT: Burst =
    Burst { speed: [520.0; 2], scale: [0.3, 0.9], colours: &[ORANGE, RED, CRIMSON], ..NUKE_FRONT };
pub const NUKE_WAKE: Burst = Burst {
    sprite: Sprite::TWINKLE,
    count: 70,
    speed: [300.0, 1200.0],
    scale: [1.6, 1.0],
    colours: &[LIME, LEAF, GREEN],
    spread: TAU,
    ..NUKE_FRONT
};
pub const NUKE_CORE: Burst = Burst { scale: [7.0, 2.0], seconds: [0.5; 2], colours: &[LIME], ..Burst::GLOW };

pub fn refuse(effects: &mut Effects, why: &'static str, at: Vec2) {
    effects.pitched("refuse", at, 1.0);
    effects.label(why, None, at - Vec2::Y * 14.0, SILVER);
}

/// `count` beads, evenly spaced round a circle and facing outwards.
pub fn ring(effects: &mut Effects, bead: &'static Burst, centre: Vec2, radius: f32, count: u8) {
    for angle in (0..count).map(|place| TAU * f32::from(place) / f32::from(count)) {
        effects.emit(bead, centre + heading(angle) * radius, angle, None);
    }
}

pub fn blast(effects: &mut Effects, at: Vec2, radius: f32) {
    effects.sound("blast", at);
    effects.emit(&WRECK_GLOW, at, 0.0, Some(SKY));
    effects.burst(&PLASMA, at);
    ring(effects, &BLAST_EDGE, at, radius, 40);
    effects.shake(2.5);
}

pub fn kill(effects: &mut Effects, at: Vec2, debris: Debris) {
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

pub fn explode(effects: &mut Effects, at: Vec2, debris: Colour, shake: f32) {
    for burst in [&WRECK_GLOW, &WRECK, &Burst::SPARKS] {
        effects.burst(burst, at);
    }
    effects.emit(&Burst::DEBRIS, at, 0.0, Some(debris));
    effects.shake(shake);
}
