//! The game's own particles.

use super::super::sprites;
use coinop::draw::Burst;
use coinop::palette::*;
use coinop::{Effects, Sprite, Vec2};
use std::f32::consts::FRAC_PI_2;

pub const MUZZLE: Burst = Burst { seconds: [0.08; 2], scale: [0.35, 0.2], ..Burst::GLOW };
pub const PING: Burst =
    Burst { count: 3, speed: [20.0, 80.0], seconds: [0.1, 0.25], scale: [1.5, 1.0], ..Burst::SPARKS };
pub const GUN_SMOKE: Burst =
    Burst { count: 2, spread: 1.0, scale: [0.5, 1.0], seconds: [0.3, 0.5], ..Burst::SMOKE };
pub const SHELL: Burst = Burst { count: 2, seconds: [0.2, 0.35], scale: [0.8, 1.2], ..Burst::FIREBALL };
pub const SPLASH: Burst =
    Burst { seconds: [0.25; 2], scale: [0.1, 0.5], colours: &[CLAY], ..Burst::SHOCKWAVE };
pub const SNOW: Burst = Burst {
    sprite: Sprite::TWINKLE,
    count: 4,
    speed: [20.0, 70.0],
    scale: [1.0; 2],
    colours: &[WHITE, ICE, SKY],
    ..Burst::SPARKS
};
pub const DUST: Burst =
    Burst { count: 9, speed: [35.0, 60.0], seconds: [0.3, 0.55], colours: &[SAND, CLAY], ..Burst::SMOKE };
pub const POOF: Burst =
    Burst { count: 3, seconds: [0.25, 0.45], scale: [0.7, 1.2], colours: &[WHITE, SILVER], ..Burst::SMOKE };
pub const BITS: Burst = Burst {
    count: 5,
    speed: [40.0, 110.0],
    seconds: [0.3, 0.55],
    scale: [0.9, 0.6],
    spread: 2.6,
    gravity: 300.0,
    ..Burst::DEBRIS
};
pub const COINS: Burst =
    Burst { sprite: sprites::COIN, count: 7, colours: &[WHITE], spin: 0.0, seconds: [0.5, 0.7], ..BITS };
pub const SPARKLE: Burst = Burst { count: 9, gravity: -120.0, seconds: [0.4, 0.7], ..SNOW };
pub const EMBERS: Burst =
    Burst { count: 4, speed: [10.0, 70.0], seconds: [0.5, 0.9], gravity: -90.0, ..Burst::SPARKS };
pub const INFERNO: Burst = Burst { count: 12, speed: [30.0, 150.0], scale: [1.2, 2.0], ..Burst::FIREBALL };
pub const SURGE: Burst = Burst { seconds: [0.6; 2], scale: [0.3, 6.0], ..Burst::SHOCKWAVE };
pub const CONFETTI: Burst =
    Burst { count: 12, speed: [90.0, 220.0], seconds: [0.8, 1.3], spread: 1.6, gravity: 160.0, ..BITS };
pub const UP: f32 = -FRAC_PI_2;
pub const RING: Burst = Burst { seconds: [0.45; 2], scale: [0.2, 1.3], ..Burst::SHOCKWAVE };
pub const MENDING: Burst = Burst {
    sprite: sprites::MEND,
    count: 1,
    speed: [22.0, 30.0],
    seconds: [0.5; 2],
    scale: [1.0; 2],
    colours: &[WHITE],
    spread: 0.8,
    ..Burst::SPARKS
};
pub const TUNE: Burst = Burst { sprite: sprites::NOTE, seconds: [0.8; 2], ..MENDING };
pub const DOOM: Burst = Burst { sprite: sprites::SKULL, ..TUNE };
pub const CLODS: Burst = Burst { count: 6, colours: &[CLAY, BROWN], ..BITS };
pub const RUBBLE: Burst =
    Burst { count: 22, speed: [70.0, 240.0], seconds: [0.7, 1.4], scale: [1.8, 1.0], ..BITS };
pub const TREASURE: Burst =
    Burst { count: 36, speed: [90.0, 260.0], seconds: [1.0, 1.7], spread: 1.8, ..COINS };
pub const PYRE: Burst =
    Burst { count: 18, speed: [10.0, 70.0], seconds: [0.9, 1.9], gravity: -50.0, ..INFERNO };

pub fn explode(effects: &mut Effects, at: Vec2) {
    for burst in [&INFERNO, &Burst::SPARKS, &Burst::SHOCKWAVE, &Burst::GLOW, &Burst::SMOKE] {
        effects.burst(burst, at);
    }
    effects.shake(5.0);
}
