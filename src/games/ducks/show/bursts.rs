//! The particles that cues set off.

use super::super::sprites;
use coinop::draw::palette::*;
use coinop::draw::{Burst, Colour, Sprite};

pub const GUN_SMOKE: Burst = Burst {
    count: 7,
    speed: [10.0, 80.0],
    seconds: [0.5, 1.1],
    scale: [0.5, 1.7],
    colours: &[WHITE.faded(0.85), SILVER.faded(0.7), SILVER.faded(0.45)],
    spread: 0.7,
    ..Burst::SMOKE
};
pub const WADDING: Burst =
    Burst { count: 6, speed: [120.0, 300.0], seconds: [0.1, 0.25], spread: 0.4, ..Burst::SPARKS };
pub const PELLETS: Burst =
    Burst { count: 8, speed: [60.0, 160.0], seconds: [0.1, 0.2], colours: &[WHITE, YELLOW], ..Burst::SPARKS };
pub const IMPACT: Burst = Burst { seconds: [0.18; 2], scale: [1.3, 0.7], colours: &[AMBER], ..Burst::GLOW };
pub const FEATHERS: Burst = Burst {
    sprite: sprites::FEATHER,
    count: 7,
    speed: [20.0, 85.0],
    seconds: [0.8, 1.6],
    scale: [1.0, 0.8],
    colours: &[WHITE],
    gravity: 34.0,
    spin: 5.0,
    ..Burst::SPARKS
};
pub const SPRAY: Burst = Burst {
    count: 16,
    speed: [60.0, 170.0],
    seconds: [0.35, 0.6],
    colours: &[WHITE, ICE, SKY],
    spread: 1.2,
    gravity: 380.0,
    ..Burst::SPARKS
};
pub const SPLASH: Burst = Burst {
    sprite: sprites::SPLASH,
    count: 1,
    speed: [0.0; 2],
    seconds: [0.55; 2],
    scale: [1.0; 2],
    colours: &[Colour::PLAIN],
    ..Burst::SPARKS
};
pub const RIPPLE: Burst = Burst { sprite: sprites::RIPPLE, seconds: [1.1; 2], scale: [0.3, 1.3], ..SPLASH };
pub const SPENT_BULLET: Burst = Burst {
    sprite: sprites::BULLET,
    speed: [200.0; 2],
    seconds: [0.8; 2],
    spread: 0.6,
    gravity: 420.0,
    spin: 14.0,
    ..SPLASH
};
pub const CHEER: Burst = Burst {
    sprite: Sprite::TWINKLE,
    count: 14,
    speed: [50.0, 150.0],
    seconds: [0.6, 1.2],
    colours: &[YELLOW, AMBER],
    spread: 2.4,
    ..Burst::SPARKS
};

pub const CHIPS: Burst = Burst {
    sprite: sprites::CHIP,
    count: 12,
    speed: [50.0, 190.0],
    seconds: [0.5, 0.9],
    colours: &[Colour::PLAIN],
    gravity: 300.0,
    ..Burst::DEBRIS
};
pub const LOST_HELMET: Burst = Burst { sprite: sprites::HELMET, speed: [170.0; 2], ..SPENT_BULLET };
pub const GETAWAY: Burst = Burst {
    sprite: sprites::MAGPIE_AWAY,
    speed: [420.0; 2],
    seconds: [1.0; 2],
    scale: [1.6, 0.7],
    spread: 0.1,
    ..SPLASH
};
/// As wide as a balloon's reach.
pub const POP: Burst = Burst { scale: [0.3, 1.4], seconds: [0.22; 2], colours: &[STEEL], ..Burst::SHOCKWAVE };
pub const CONFETTI: Burst = Burst {
    count: 16,
    speed: [60.0, 210.0],
    seconds: [0.5, 1.1],
    colours: &[YELLOW, PINK, SKY, LIME],
    gravity: 90.0,
    ..Burst::SPARKS
};
pub const FLARE: Burst = Burst { seconds: [0.9; 2], scale: [1.5, 4.0], ..Burst::GLOW };
pub const STEAM: Burst =
    Burst { count: 14, speed: [60.0, 220.0], scale: [1.0, 2.6], spread: 1.6, ..GUN_SMOKE };
pub const BLAST: Burst = Burst { count: 5, speed: [20.0, 90.0], scale: [1.2, 1.8], ..Burst::FIREBALL };
pub const PLUMAGE: Burst =
    Burst { count: 70, speed: [60.0, 420.0], seconds: [1.4, 3.0], scale: [2.0, 1.2], ..FEATHERS };
pub const LAST_BLAST: Burst =
    Burst { seconds: [0.8; 2], scale: [0.3, 4.0], colours: &[YELLOW], ..Burst::SHOCKWAVE };
pub const HEARTS: Burst = Burst {
    sprite: sprites::SPARE,
    count: 5,
    speed: [30.0, 110.0],
    seconds: [1.0, 1.6],
    gravity: -60.0,
    ..SPLASH
};
pub const FREED: Burst = Burst {
    sprite: sprites::SWAN,
    speed: [300.0; 2],
    seconds: [2.2; 2],
    scale: [0.5; 2],
    spread: 0.7,
    ..SPLASH
};
