//! What happens in play, and how each thing looks and sounds.

use super::components::Call;
use super::field::{BANK, DOG, HORIZON, bullet_slot};
use super::sprites;
use super::stance::Stance;
use coinop::draw::palette::*;
use coinop::draw::{Burst, Colour, Effects, Sprite};
use coinop::sim::{CANVAS, Vec2, angle_of, vec2};
use std::f32::consts::FRAC_PI_2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    /// The first duck of a flock is on its way.
    Flushed,
    Entered {
        at: Vec2,
        call: Call,
    },
    Escaped(Vec2),
    Fired(Vec2),
    Hit {
        at: Vec2,
        colour: Colour,
        points: u32,
        streak: u32,
    },
    /// It was hit, and flies on.
    Winged(Vec2),
    Missed {
        at: Vec2,
        bullets: u32,
    },
    Splashed(Vec2),
    QuotaMet,
    Passed {
        perfect: bool,
    },
    Failed,
}

const UP: f32 = -FRAC_PI_2;
const GUN_SMOKE: Burst = Burst {
    count: 7,
    speed: [10.0, 80.0],
    seconds: [0.5, 1.1],
    scale: [0.5, 1.7],
    colours: &[WHITE.faded(0.85), SILVER.faded(0.7), SILVER.faded(0.45)],
    spread: 0.7,
    ..Burst::SMOKE
};
const WADDING: Burst =
    Burst { count: 6, speed: [120.0, 300.0], seconds: [0.1, 0.25], spread: 0.4, ..Burst::SPARKS };
const PELLETS: Burst =
    Burst { count: 8, speed: [60.0, 160.0], seconds: [0.1, 0.2], colours: &[WHITE, YELLOW], ..Burst::SPARKS };
const IMPACT: Burst = Burst { seconds: [0.18; 2], scale: [1.3, 0.7], colours: &[AMBER], ..Burst::GLOW };
const FEATHERS: Burst = Burst {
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
const SPRAY: Burst = Burst {
    count: 16,
    speed: [60.0, 170.0],
    seconds: [0.35, 0.6],
    colours: &[WHITE, ICE, SKY],
    spread: 1.2,
    gravity: 380.0,
    ..Burst::SPARKS
};
const SPLASH: Burst = Burst {
    sprite: sprites::SPLASH,
    count: 1,
    speed: [0.0; 2],
    seconds: [0.55; 2],
    scale: [1.0; 2],
    colours: &[Colour::PLAIN],
    ..Burst::SPARKS
};
const RIPPLE: Burst = Burst { sprite: sprites::RIPPLE, seconds: [1.1; 2], scale: [0.3, 1.3], ..SPLASH };
const SPENT_BULLET: Burst = Burst {
    sprite: sprites::BULLET,
    speed: [200.0; 2],
    seconds: [0.8; 2],
    spread: 0.6,
    gravity: 420.0,
    spin: 14.0,
    ..SPLASH
};
const CHEER: Burst = Burst {
    sprite: Sprite::TWINKLE,
    count: 14,
    speed: [50.0, 150.0],
    seconds: [0.6, 1.2],
    colours: &[YELLOW, AMBER],
    spread: 2.4,
    ..Burst::SPARKS
};

/// A streak climbs this scale, in semitones, and is called out each time that it reaches the top.
const STREAK_SCALE: [f32; 10] = [0.0, 2.0, 4.0, 7.0, 9.0, 12.0, 14.0, 16.0, 19.0, 24.0];

impl Call {
    fn sound(self) -> &'static str {
        match self {
            Self::Quack => "quack",
            Self::Honk => "honk",
            Self::Peep => "peep",
        }
    }
}

impl Cue {
    pub fn present(self, effects: &mut Effects) {
        let middle = CANVAS / 2.0;
        match self {
            Self::Flushed => effects.pitched("horn", middle, 1.0),
            Self::Entered { at, call } => effects.sound(call.sound(), at),
            Self::Escaped(at) => {
                effects.sound("escape", at);
                effects.label("Got away", None, at, SILVER);
            }
            Self::Fired(at) => {
                let stance = Stance::towards(at);
                effects.sound("shot", at);
                effects.emit(&GUN_SMOKE, stance.muzzle(), angle_of(stance.along), None);
                effects.emit(&WADDING, stance.muzzle(), angle_of(stance.along), None);
                effects.burst(&PELLETS, at);
                effects.shake(1.4);
            }
            Self::Hit { at, colour, points, streak } => hit(effects, at, colour, points, streak),
            Self::Winged(at) => {
                effects.sound("squawk", at);
                effects.burst(&FEATHERS, at);
            }
            Self::Missed { at, bullets } => {
                effects.pitched(if bullets == 1 { "last-bullet" } else { "miss" }, at, 1.0);
                effects.label(
                    if bullets == 1 { "Last bullet!" } else { "Miss" },
                    None,
                    at - Vec2::Y * 16.0,
                    RED,
                );
                effects.burst(&Burst::SMOKE, at);
                effects.emit(&SPENT_BULLET, bullet_slot(bullets), UP, None);
                effects.shake(3.0);
                if (HORIZON..BANK).contains(&at.y) {
                    splash(effects, at);
                }
            }
            Self::Splashed(at) => splash(effects, at),
            Self::QuotaMet => {
                effects.pitched("quota", middle, 1.0);
                effects.label("Quota met!", None, vec2(middle.x, HORIZON + 8.0), LIME);
            }
            Self::Passed { perfect } => {
                effects.pitched(if perfect { "perfect" } else { "passed" }, middle, 1.0);
                effects.sound("bark", DOG);
                effects.emit(&CHEER, vec2(middle.x, HORIZON + 30.0), UP, None);
            }
            Self::Failed => effects.pitched("failed", middle, 1.0),
        }
    }
}

fn hit(effects: &mut Effects, at: Vec2, colour: Colour, points: u32, streak: u32) {
    let step = (streak as usize - 1) % STREAK_SCALE.len();
    effects.sound("squawk", at);
    effects.pitched("chime", at, libm::exp2f(STREAK_SCALE[step] / 12.0));
    effects.burst(&IMPACT, at);
    effects.burst(&FEATHERS, at);
    effects.emit(&FEATHERS, at, 0.0, Some(colour));
    effects.score(points, at - Vec2::Y * 22.0, YELLOW);
    if step == STREAK_SCALE.len() - 1 {
        effects.label("Streak ", Some(streak), at - Vec2::Y * 34.0, LIME);
    }
}

fn splash(effects: &mut Effects, at: Vec2) {
    effects.sound("splash", at);
    effects.burst(&RIPPLE, at);
    effects.burst(&SPLASH, at - Vec2::Y * 8.0);
    effects.emit(&SPRAY, at, UP, None);
}
