//! What happens in play, and how each thing looks and sounds.

use super::campaign::components::Taint;
use coinop::draw::palette::*;
use coinop::draw::{Burst, Colour, Effects};
use coinop::sim::{CANVAS, Seat, Vec2, heading};
use std::f32::consts::FRAC_PI_2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    Fired(Vec2),
    Missed(Vec2),
    /// `by` is whose kill it is, if there are two cannons.
    Killed {
        at: Vec2,
        colour: Colour,
        points: u32,
        by: Option<Seat>,
    },
    Beat(u32),
    Bombed(Vec2),
    BombLanded(Vec2),
    Chipped(Vec2),
    PieceLost(Vec2),
    SaucerHummed(Vec2),
    SaucerKilled {
        at: Vec2,
        points: u32,
        secret: bool,
        by: Option<Seat>,
    },
    CannonLost(Seat, Vec2),
    PartnerFell(Vec2),
    PartnerReturned(Seat, Vec2),
    ExtraLife(Vec2),
    /// A weapon's time has run out.
    Expired(Seat, Vec2),
    Landed(Vec2),
    WaveCleared,
    WaveArrived,
    /// Something that the view already shows, and that needs only its sound.
    Heard(&'static str, Vec2),
    FiredSpecial(&'static str, Vec2),
    Collected(&'static str, Vec2),
    Deflected(&'static str, Vec2),
    Reflected(Vec2),
    Blasted {
        at: Vec2,
        radius: f32,
    },
    Wrecked {
        at: Vec2,
        points: u32,
        by: Option<Seat>,
    },
    ChainGrew {
        at: Vec2,
        multiplier: u32,
    },
    ChainBroke,
    Vanished(Vec2),
    Mended {
        from: Vec2,
        to: Vec2,
    },
    Tainted {
        at: Vec2,
        taint: Taint,
    },
    Doused(Vec2),
    Shattered(Vec2),
    Rebuilt(Vec2),
    Alarm,
    BeamLit(Vec2),
    BossHurt(Vec2),
    PhaseEnded,
    Rumbled(Vec2),
    BossBurst(Vec2),
    StageCleared,
}

const MUZZLE: Burst = Burst { seconds: [0.1; 2], scale: [0.55, 0.3], colours: &[SKY], ..Burst::GLOW };
const FIZZLE: Burst = Burst { count: 5, speed: [20.0, 70.0], colours: &[ICE, SKY, AZURE], ..Burst::SPARKS };
const SPLASH: Burst = Burst { count: 7, spread: 2.0, gravity: 300.0, ..Burst::SPARKS };
const DEBRIS: Burst = Burst { scale: [1.2, 0.8], gravity: 220.0, ..Burst::DEBRIS };
const CHIPS: Burst = Burst { count: 4, scale: [0.8, 0.6], ..DEBRIS };
const WRECK: Burst = Burst { count: 9, speed: [20.0, 110.0], scale: [1.0, 1.8], ..Burst::FIREBALL };
const MOTES: Burst = Burst { count: 3, speed: [4.0, 18.0], seconds: [0.3, 0.6], ..Burst::SPARKS };
const RING: Burst = Burst { scale: [0.1, 0.45], ..Burst::SHOCKWAVE };
const GREAT_RING: Burst =
    Burst { seconds: [0.9; 2], scale: [0.2, 3.5], colours: &[WHITE, AMBER, RED], ..Burst::SHOCKWAVE };
const INFERNO: Burst =
    Burst { count: 7, speed: [30.0, 150.0], seconds: [0.5, 1.1], scale: [1.4, 2.6], ..Burst::FIREBALL };
const WRECKAGE: Burst =
    Burst { count: 10, speed: [60.0, 260.0], seconds: [1.0, 2.0], scale: [2.4, 1.4], ..DEBRIS };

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
            Self::Killed { at, colour, points, by } => {
                effects.sound("kill", at);
                effects.emit(&Burst::GLOW, at, 0.0, Some(colour));
                effects.emit(&DEBRIS, at, 0.0, Some(colour));
                effects.burst(&const { Burst { count: 1, ..Burst::FIREBALL } }, at);
                if points > 0 {
                    score(effects, points, by, at, WHITE);
                }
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
            Self::SaucerKilled { at, points, secret, by } => {
                effects.sound(if secret { "secret" } else { "prize" }, at);
                explode(effects, at, 3.0);
                score(effects, points, by, at + Vec2::Y * 14.0, YELLOW);
            }
            Self::CannonLost(seat, at) => {
                effects.rumble(seat, 1.0);
                effects.sound("wreck", at);
                explode(effects, at, 6.0);
                // Elsewhere, a player would think that their own cannon was hit.
                if effects.is_here(seat) {
                    effects.flash(CRIMSON);
                }
            }
            Self::PartnerFell(at) => effects.pitched("partner-down", at, 1.0),
            Self::PartnerReturned(seat, at) => {
                puff(effects, "partner-back", &Burst::SHOCKWAVE, at, WHITE);
                effects.rumble(seat, 0.4);
            }
            Self::ExtraLife(at) => {
                effects.pitched("life", at, 1.0);
                effects.label("Extra life!", None, at - Vec2::Y * 16.0, LEAF);
            }
            Self::Expired(seat, at) if effects.is_here(seat) => effects.sound("expire", at),
            Self::Expired(..) => {}
            Self::Landed(at) => {
                effects.sound("landed", at);
                explode(effects, at, 8.0);
            }
            Self::WaveCleared => effects.pitched("cleared", middle, 1.0),
            Self::WaveArrived => effects.pitched("arrive", middle, 1.0),
            Self::Heard(sound, at) => effects.sound(sound, at),
            Self::FiredSpecial(sound, at) => puff(effects, sound, &MUZZLE, at, ICE),
            Self::Collected(sound, at) => puff(effects, sound, &RING, at, LIME),
            Self::Deflected(sound, at) => puff(effects, sound, &FIZZLE, at, SILVER),
            Self::Reflected(at) => puff(effects, "reflect", &RING, at, BLUSH),
            Self::Blasted { at, radius } => {
                puff(effects, "blast", &Burst::SHOCKWAVE, at, AMBER);
                for spoke in 0..6 {
                    effects.burst(&Burst::FIREBALL, at + heading(spoke as f32 * 1.05) * radius * 0.5);
                }
                effects.shake(2.5);
            }
            Self::Wrecked { at, points, by } => {
                effects.sound("prize", at);
                explode(effects, at, 2.0);
                if points > 0 {
                    score(effects, points, by, at + Vec2::Y * 14.0, YELLOW);
                }
            }
            Self::ChainGrew { at, multiplier } => {
                effects.pitched("chain", at, 0.7 + 0.15 * multiplier as f32);
                effects.label("Chain ×", Some(multiplier), at - Vec2::Y * 12.0, YELLOW);
            }
            Self::ChainBroke => effects.pitched("chain-lost", middle, 1.0),
            Self::Vanished(at) => puff(effects, "cloak", &Burst::SMOKE, at, PURPLE),
            Self::Mended { from, to } => {
                puff(effects, "mend", &RING, from, LEAF);
                (1..=8)
                    .for_each(|step| effects.emit(&MOTES, from.lerp(to, step as f32 / 8.0), 0.0, Some(LIME)));
            }
            Self::Tainted { at, taint: Taint::Fire } => puff(effects, "ignite", &SPLASH, at, ORANGE),
            Self::Tainted { at, taint: Taint::Frost } => puff(effects, "freeze", &CHIPS, at, BLUSH),
            Self::Tainted { at, taint: Taint::Acid } => puff(effects, "acid", &Burst::SMOKE, at, LEAF),
            Self::Doused(at) => puff(effects, "douse", &Burst::SMOKE, at, WHITE),
            Self::Shattered(at) => puff(effects, "shatter", &DEBRIS, at, ICE),
            Self::Rebuilt(at) => effects.emit(&RING, at, 0.0, Some(LEAF)),
            Self::Alarm => effects.pitched("siren", middle, 1.0),
            Self::BeamLit(at) => {
                puff(effects, "beam", &RING, at, BLUSH);
                effects.shake(2.0);
            }
            Self::BossHurt(at) => puff(effects, "hurt", &Burst::SPARKS, at, YELLOW),
            Self::PhaseEnded => {
                effects.pitched("phase", middle, 1.0);
                effects.flash(AMBER);
                effects.shake(6.0);
            }
            Self::Rumbled(at) => {
                effects.sound("rumble", at);
                explode(effects, at, 2.5);
            }
            Self::BossBurst(at) => {
                effects.pitched("boss-death", at, 1.0);
                [&GREAT_RING, &INFERNO, &WRECKAGE].into_iter().for_each(|burst| effects.burst(burst, at));
                effects.flash(WHITE);
                effects.shake(10.0);
            }
            Self::StageCleared => effects.pitched("stage-clear", middle, 1.0),
        }
    }
}

fn puff(effects: &mut Effects, sound: &'static str, burst: &'static Burst, at: Vec2, colour: Colour) {
    effects.sound(sound, at);
    effects.emit(burst, at, 0.0, Some(colour));
}

fn explode(effects: &mut Effects, at: Vec2, shake: f32) {
    for burst in [&WRECK, &DEBRIS, &Burst::SPARKS, &Burst::SHOCKWAVE, &Burst::GLOW] {
        effects.burst(burst, at);
    }
    effects.shake(shake);
}

/// Of a pair, it says whose they are, in words and in colour.
fn score(effects: &mut Effects, points: u32, by: Option<Seat>, at: Vec2, alone: Colour) {
    match by {
        None => effects.score(points, at, alone),
        Some(seat) => {
            let words = if seat == Seat::FIRST { "P1 +" } else { "P2 +" };
            effects.label(words, Some(points), at, Colour::of_seat(seat).mix(WHITE, 0.4));
        }
    }
}
