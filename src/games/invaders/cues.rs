//! What happens in play, and how each thing looks and sounds.

use coinop::draw::palette::*;
use coinop::draw::{Burst, Colour, Effects};
use coinop::sim::{CANVAS, Vec2};
use std::f32::consts::FRAC_PI_2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    Fired(Vec2),
    Missed(Vec2),
    Killed { at: Vec2, colour: Colour, points: u32 },
    Beat(u32),
    Bombed(Vec2),
    BombLanded(Vec2),
    Chipped(Vec2),
    PieceLost(Vec2),
    SaucerHummed(Vec2),
    SaucerKilled { at: Vec2, points: u32, secret: bool },
    CannonLost(Vec2),
    ExtraLife(Vec2),
    Landed(Vec2),
    WaveCleared,
    WaveArrived,
}

const MUZZLE: Burst = Burst { seconds: [0.1; 2], scale: [0.55, 0.3], colours: &[SKY], ..Burst::GLOW };
const FIZZLE: Burst = Burst { count: 5, speed: [20.0, 70.0], colours: &[ICE, SKY, AZURE], ..Burst::SPARKS };
const SPLASH: Burst = Burst { count: 7, spread: 2.0, gravity: 300.0, ..Burst::SPARKS };
const DEBRIS: Burst = Burst { scale: [1.2, 0.8], gravity: 220.0, ..Burst::DEBRIS };
const CHIPS: Burst = Burst { count: 4, scale: [0.8, 0.6], ..DEBRIS };
const WRECK: Burst = Burst { count: 9, speed: [20.0, 110.0], scale: [1.0, 1.8], ..Burst::FIREBALL };

/// The march's bass line, in semitones above its root.
const MARCH: [f32; 8] = [7.0, 5.0, 3.0, 0.0, 7.0, 8.0, 3.0, 2.0];

impl Cue {
    pub fn present(self, effects: &mut Effects) {
        let middle = CANVAS / 2.0;
        match self {
            Self::Fired(at) => {
                effects.sound("fire", at);
                effects.burst(&MUZZLE, at);
            }
            Self::Missed(at) => {
                effects.sound("miss", at);
                effects.burst(&FIZZLE, at);
            }
            Self::Killed { at, colour, points } => {
                effects.sound("kill", at);
                effects.emit(&Burst::GLOW, at, 0.0, Some(colour));
                effects.emit(&DEBRIS, at, 0.0, Some(colour));
                effects.burst(&const { Burst { count: 1, ..Burst::FIREBALL } }, at);
                effects.score(points, at, WHITE);
                effects.shake(0.7);
            }
            Self::Beat(count) => {
                effects.pitched("march", middle, libm::exp2f(MARCH[count as usize % MARCH.len()] / 12.0));
                effects.pitched(if count % 2 == 0 { "march-kick" } else { "march-tick" }, middle, 1.0);
            }
            Self::Bombed(at) => effects.sound("bomb", at),
            Self::BombLanded(at) => {
                effects.sound("splash", at);
                effects.emit(&SPLASH, at, -FRAC_PI_2, None);
            }
            Self::Chipped(at) => {
                effects.sound("chip", at);
                effects.burst(&CHIPS, at);
            }
            Self::PieceLost(at) => {
                effects.sound("crumble", at);
                effects.burst(&DEBRIS, at);
                effects.burst(&Burst::SMOKE, at);
            }
            Self::SaucerHummed(at) => effects.pitched("hum", at, 1.0),
            Self::SaucerKilled { at, points, secret } => {
                effects.sound(if secret { "secret" } else { "prize" }, at);
                explode(effects, at, 3.0);
                effects.score(points, at + Vec2::Y * 14.0, YELLOW);
            }
            Self::CannonLost(at) => {
                effects.sound("wreck", at);
                explode(effects, at, 6.0);
                effects.flash(CRIMSON);
            }
            Self::ExtraLife(at) => {
                effects.pitched("life", at, 1.0);
                effects.label("Extra life!", None, at - Vec2::Y * 16.0, LEAF);
            }
            Self::Landed(at) => {
                effects.sound("landed", at);
                explode(effects, at, 8.0);
            }
            Self::WaveCleared => effects.pitched("cleared", middle, 1.0),
            Self::WaveArrived => effects.pitched("arrive", middle, 1.0),
        }
    }
}

fn explode(effects: &mut Effects, at: Vec2, shake: f32) {
    for burst in [&WRECK, &DEBRIS, &Burst::SPARKS, &Burst::SHOCKWAVE, &Burst::GLOW] {
        effects.burst(burst, at);
    }
    effects.shake(shake);
}
