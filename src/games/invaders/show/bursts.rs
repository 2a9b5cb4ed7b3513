//! The particles that cues set off.

use coinop::draw::Burst;
use coinop::palette::*;

pub const MUZZLE: Burst = Burst { seconds: [0.1; 2], scale: [0.55, 0.3], colours: &[SKY], ..Burst::GLOW };
pub const FIZZLE: Burst =
    Burst { count: 5, speed: [20.0, 70.0], colours: &[ICE, SKY, AZURE], ..Burst::SPARKS };
pub const SPLASH: Burst = Burst { count: 7, spread: 2.0, gravity: 300.0, ..Burst::SPARKS };
pub const DEBRIS: Burst = Burst { scale: [1.2, 0.8], gravity: 220.0, ..Burst::DEBRIS };
pub const CHIPS: Burst = Burst { count: 4, scale: [0.8, 0.6], ..DEBRIS };
pub const WRECK: Burst = Burst { count: 9, speed: [20.0, 110.0], scale: [1.0, 1.8], ..Burst::FIREBALL };
pub const MOTES: Burst = Burst { count: 3, speed: [4.0, 18.0], seconds: [0.3, 0.6], ..Burst::SPARKS };
pub const RING: Burst = Burst { scale: [0.1, 0.45], ..Burst::SHOCKWAVE };
pub const GREAT_RING: Burst =
    Burst { seconds: [0.9; 2], scale: [0.2, 3.5], colours: &[WHITE, AMBER, RED], ..Burst::SHOCKWAVE };
pub const INFERNO: Burst =
    Burst { count: 7, speed: [30.0, 150.0], seconds: [0.5, 1.1], scale: [1.4, 2.6], ..Burst::FIREBALL };
pub const WRECKAGE: Burst =
    Burst { count: 10, speed: [60.0, 260.0], seconds: [1.0, 2.0], scale: [2.4, 1.4], ..DEBRIS };
