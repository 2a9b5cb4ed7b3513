//! The particles of a battle.

use coinop::Sprite;
use coinop::draw::Burst;
use coinop::palette::*;

pub const EXHAUST: Burst =
    Burst { count: 6, speed: [20.0, 80.0], scale: [1.5, 0.8], spread: 1.8, ..Burst::SPARKS };
pub const DOCKING: Burst = Burst { seconds: [0.3; 2], scale: [0.25, 0.1], ..Burst::GLOW };
pub const IMPACT: Burst = Burst { count: 3, speed: [25.0, 85.0], spread: 2.2, ..EXHAUST };
pub const FLARE: Burst = Burst { seconds: [0.16; 2], scale: [0.4, 0.2], ..Burst::GLOW };
pub const SHELL: Burst =
    Burst { count: 1, speed: [4.0, 20.0], scale: [0.4, 0.7], spread: 2.0, ..Burst::FIREBALL };
/// Rings that close on a target, for a small planet and a large one.
pub const LOCK_ON: [Burst; 2] = [
    Burst { seconds: [0.3; 2], scale: [0.65, 0.3], colours: &[SILVER], ..Burst::SHOCKWAVE },
    Burst { seconds: [0.3; 2], scale: [0.8, 0.43], colours: &[SILVER], ..Burst::SHOCKWAVE },
];
pub const CONQUEST: Burst = Burst { seconds: [0.6; 2], scale: [0.3, 1.15], ..Burst::SHOCKWAVE };
pub const DAWN: Burst = Burst { seconds: [0.6; 2], scale: [2.0, 1.2], ..Burst::GLOW };
pub const CONFETTI: Burst = Burst {
    sprite: Sprite::TWINKLE,
    count: 16,
    speed: [70.0, 150.0],
    seconds: [0.45, 0.85],
    scale: [1.0; 2],
    ..Burst::SPARKS
};
pub const DOWNFALL: Burst = Burst { seconds: [1.1; 2], scale: [0.4, 4.5], ..Burst::SHOCKWAVE };
pub const WRECKAGE: Burst = Burst {
    sprite: Sprite::SHARD,
    count: 28,
    speed: [60.0, 240.0],
    seconds: [0.6, 1.3],
    spin: 10.0,
    ..CONFETTI
};

pub const DEBRIS: Burst =
    Burst { count: 4, speed: [15.0, 60.0], seconds: [0.3, 0.6], scale: [0.6, 0.4], ..WRECKAGE };
