//! How each cue looks and sounds.

mod bursts;

use super::campaign::components::Taint;
use super::cues::Cue;
use bursts::*;
use coinop::draw::palette::*;
use coinop::draw::{Burst, Colour, Effects};
use coinop::sim::{CANVAS, Vec2, heading};
use std::f32::consts::FRAC_PI_2;

/// The march's bass line, in semitones above its root.
const MARCH: [f32; 8] = [7.0, 5.0, 3.0, 0.0, 7.0, 8.0, 3.0, 2.0];

pub fn present(cue: Cue, effects: &mut Effects) {
    let middle = CANVAS / 2.0;
    match cue {
        Cue::Fired(at) => {
            effects.sound("fire", at);
            effects.burst(&MUZZLE, at);
        }
        Cue::Missed(at) => {
            effects.sound("miss", at);
            effects.burst(&FIZZLE, at);
        }
        Cue::Killed { at, colour, points, by } => {
            effects.sound("kill", at);
            effects.emit(&Burst::GLOW, at, 0.0, Some(colour));
            effects.emit(&DEBRIS, at, 0.0, Some(colour));
            effects.burst(&const { Burst { count: 1, ..Burst::FIREBALL } }, at);
            if points > 0 {
                effects.score_by(by, points, at, WHITE);
            }
            effects.shake(0.7);
        }
        Cue::Beat(count) => {
            effects.pitched("march", middle, libm::exp2f(MARCH[count as usize % MARCH.len()] / 12.0));
            effects.pitched(if count % 2 == 0 { "march-kick" } else { "march-tick" }, middle, 1.0);
        }
        Cue::Bombed(at) => effects.sound("bomb", at),
        Cue::BombLanded(at) => {
            effects.sound("splash", at);
            effects.emit(&SPLASH, at, -FRAC_PI_2, None);
        }
        Cue::Chipped(at) => {
            effects.sound("chip", at);
            effects.burst(&CHIPS, at);
        }
        Cue::PieceLost(at) => {
            effects.sound("crumble", at);
            effects.burst(&DEBRIS, at);
            effects.burst(&Burst::SMOKE, at);
        }
        Cue::SaucerHummed(at) => effects.pitched("hum", at, 1.0),
        Cue::SaucerKilled { at, points, secret, by } => {
            effects.sound(if secret { "secret" } else { "prize" }, at);
            explode(effects, at, 3.0);
            effects.score_by(by, points, at + Vec2::Y * 14.0, YELLOW);
        }
        Cue::CannonLost(seat, at) => {
            effects.rumble(seat, 1.0);
            effects.sound("wreck", at);
            explode(effects, at, 6.0);
            // Elsewhere, a player would think that their own cannon was hit.
            if effects.is_here(seat) {
                effects.flash(CRIMSON);
            }
        }
        Cue::PartnerFell(at) => effects.pitched("partner-down", at, 1.0),
        Cue::PartnerReturned(seat, at) => {
            puff(effects, "partner-back", &Burst::SHOCKWAVE, at, WHITE);
            effects.rumble(seat, 0.4);
        }
        Cue::ExtraLife(at) => {
            effects.pitched("life", at, 1.0);
            effects.label("Extra life!", None, at - Vec2::Y * 16.0, LEAF);
        }
        Cue::Expired(seat, at) if effects.is_here(seat) => effects.sound("expire", at),
        Cue::Expired(..) => {}
        Cue::Landed(at) => {
            effects.sound("landed", at);
            explode(effects, at, 8.0);
        }
        Cue::WaveCleared => effects.pitched("cleared", middle, 1.0),
        Cue::WaveArrived => effects.pitched("arrive", middle, 1.0),
        Cue::Heard(sound, at) => effects.sound(sound, at),
        Cue::FiredSpecial(sound, at) => puff(effects, sound, &MUZZLE, at, ICE),
        Cue::Collected(sound, at) => puff(effects, sound, &RING, at, LIME),
        Cue::Deflected(sound, at) => puff(effects, sound, &FIZZLE, at, SILVER),
        Cue::Reflected(at) => puff(effects, "reflect", &RING, at, BLUSH),
        Cue::Blasted { at, radius } => {
            puff(effects, "blast", &Burst::SHOCKWAVE, at, AMBER);
            for spoke in 0..6 {
                effects.burst(&Burst::FIREBALL, at + heading(spoke as f32 * 1.05) * radius * 0.5);
            }
            effects.shake(2.5);
        }
        Cue::Wrecked { at, points, by } => {
            effects.sound("prize", at);
            explode(effects, at, 2.0);
            if points > 0 {
                effects.score_by(by, points, at + Vec2::Y * 14.0, YELLOW);
            }
        }
        Cue::ChainGrew { at, multiplier } => {
            effects.pitched("chain", at, 0.7 + 0.15 * multiplier as f32);
            effects.label("Chain ×", Some(multiplier), at - Vec2::Y * 12.0, YELLOW);
        }
        Cue::ChainBroke => effects.pitched("chain-lost", middle, 1.0),
        Cue::Vanished(at) => puff(effects, "cloak", &Burst::SMOKE, at, PURPLE),
        Cue::Mended { from, to } => {
            puff(effects, "mend", &RING, from, LEAF);
            (1..=8).for_each(|step| effects.emit(&MOTES, from.lerp(to, step as f32 / 8.0), 0.0, Some(LIME)));
        }
        Cue::Tainted { at, taint: Taint::Fire } => puff(effects, "ignite", &SPLASH, at, ORANGE),
        Cue::Tainted { at, taint: Taint::Frost } => puff(effects, "freeze", &CHIPS, at, BLUSH),
        Cue::Tainted { at, taint: Taint::Acid } => puff(effects, "acid", &Burst::SMOKE, at, LEAF),
        Cue::Doused(at) => puff(effects, "douse", &Burst::SMOKE, at, WHITE),
        Cue::Shattered(at) => puff(effects, "shatter", &DEBRIS, at, ICE),
        Cue::Rebuilt(at) => effects.emit(&RING, at, 0.0, Some(LEAF)),
        Cue::Alarm => effects.pitched("siren", middle, 1.0),
        Cue::BeamLit(at) => {
            puff(effects, "beam", &RING, at, BLUSH);
            effects.shake(2.0);
        }
        Cue::BossHurt(at) => puff(effects, "hurt", &Burst::SPARKS, at, YELLOW),
        Cue::PhaseEnded => {
            effects.pitched("phase", middle, 1.0);
            effects.flash(AMBER);
            effects.shake(6.0);
        }
        Cue::Rumbled(at) => {
            effects.sound("rumble", at);
            explode(effects, at, 2.5);
        }
        Cue::BossBurst(at) => {
            effects.pitched("boss-death", at, 1.0);
            [&GREAT_RING, &INFERNO, &WRECKAGE].into_iter().for_each(|burst| effects.burst(burst, at));
            effects.flash(WHITE);
            effects.shake(10.0);
        }
        Cue::StageCleared => effects.pitched("stage-clear", middle, 1.0),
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
