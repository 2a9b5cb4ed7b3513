//! What happens in play, and how each thing looks and sounds.

use super::appearance::{Death, DeathStyle, Gunshot, Impact, Muzzle};
use super::choices::{Gear, Power, Track};
use super::grid::FIELD;
use super::looks;
use super::refusal::Refusal;
use super::sprites;
use coinop::draw::Burst;
use coinop::ecs::Kind;
use coinop::palette::*;
use coinop::sim::angle_of;
use coinop::{CANVAS, Effects, Sprite, Vec2};
use std::f32::consts::FRAC_PI_2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    Picked,
    Cancelled,
    Refused(Refusal),
    Geared(Gear),
    Built(Vec2),
    Upgraded {
        at: Vec2,
        track: Track,
        step: u8,
    },
    Sold {
        at: Vec2,
        refund: u32,
    },
    Fired {
        muzzle: Option<Muzzle>,
        from: Vec2,
        to: Vec2,
    },
    /// It `glanced` if armour took half of it or more.
    Struck {
        impact: Option<Impact>,
        at: Vec2,
        glanced: bool,
    },
    Arrived {
        at: Vec2,
        kind: Kind,
        is_boss: bool,
    },
    Killed {
        at: Vec2,
        death: Option<Death>,
        bounty: u32,
    },
    Breached {
        at: Vec2,
        attack: u32,
        fatal: bool,
    },
    PowerBought {
        power: Power,
        at: Vec2,
    },
    FireballLanded(Vec2),
    Burned(Vec2),
    PowerEnded,
    PowerReady,
    Countdown,
    RoundStarted,
    RoundWon {
        gate: Vec2,
        points: u32,
        last: bool,
    },
}

const MUZZLE: Burst = Burst { seconds: [0.08; 2], scale: [0.35, 0.2], ..Burst::GLOW };
const PING: Burst =
    Burst { count: 3, speed: [20.0, 80.0], seconds: [0.1, 0.25], scale: [1.5, 1.0], ..Burst::SPARKS };
const GUN_SMOKE: Burst =
    Burst { count: 2, spread: 1.0, scale: [0.5, 1.0], seconds: [0.3, 0.5], ..Burst::SMOKE };
const SHELL: Burst = Burst { count: 2, seconds: [0.2, 0.35], scale: [0.8, 1.2], ..Burst::FIREBALL };
const SPLASH: Burst = Burst { seconds: [0.25; 2], scale: [0.1, 0.5], colours: &[CLAY], ..Burst::SHOCKWAVE };
const SNOW: Burst = Burst {
    sprite: Sprite::TWINKLE,
    count: 4,
    speed: [20.0, 70.0],
    scale: [1.0; 2],
    colours: &[WHITE, ICE, SKY],
    ..Burst::SPARKS
};
const DUST: Burst =
    Burst { count: 9, speed: [35.0, 60.0], seconds: [0.3, 0.55], colours: &[SAND, CLAY], ..Burst::SMOKE };
const POOF: Burst =
    Burst { count: 3, seconds: [0.25, 0.45], scale: [0.7, 1.2], colours: &[WHITE, SILVER], ..Burst::SMOKE };
const BITS: Burst = Burst {
    count: 5,
    speed: [40.0, 110.0],
    seconds: [0.3, 0.55],
    scale: [0.9, 0.6],
    spread: 2.6,
    gravity: 300.0,
    ..Burst::DEBRIS
};
const COINS: Burst =
    Burst { sprite: sprites::COIN, count: 7, colours: &[WHITE], spin: 0.0, seconds: [0.5, 0.7], ..BITS };
const SPARKLE: Burst = Burst { count: 9, gravity: -120.0, seconds: [0.4, 0.7], ..SNOW };
const EMBERS: Burst =
    Burst { count: 4, speed: [10.0, 70.0], seconds: [0.5, 0.9], gravity: -90.0, ..Burst::SPARKS };
const INFERNO: Burst = Burst { count: 12, speed: [30.0, 150.0], scale: [1.2, 2.0], ..Burst::FIREBALL };
const SURGE: Burst = Burst { seconds: [0.6; 2], scale: [0.3, 6.0], ..Burst::SHOCKWAVE };
const CONFETTI: Burst =
    Burst { count: 12, speed: [90.0, 220.0], seconds: [0.8, 1.3], spread: 1.6, gravity: 160.0, ..BITS };
const UP: f32 = -FRAC_PI_2;

impl Cue {
    pub fn present(self, effects: &mut Effects) {
        let middle = CANVAS / 2.0;
        match self {
            Self::Picked => effects.sound("pick", middle),
            Self::Cancelled => effects.sound("cancel", middle),
            Self::Refused(_) => effects.pitched("refuse", middle, 1.0),
            Self::Geared(gear) => effects.pitched("gear", middle, 1.0 + f32::from(gear.doublings) * 0.25),
            Self::Built(at) => {
                effects.sound("build", at);
                effects.burst(&DUST, at + Vec2::Y * 5.0);
                effects.shake(1.0);
            }
            Self::Upgraded { at, track, step } => {
                effects.pitched("upgrade", at, 0.875 + f32::from(step) * 0.125);
                effects.emit(&SPARKLE, at, 0.0, Some(looks::track(track).colour));
            }
            Self::Sold { at, refund } => {
                effects.sound("sell", at);
                effects.burst(&DUST, at);
                effects.emit(&COINS, at, UP, None);
                effects.score(refund, at, YELLOW);
            }
            Self::Fired { muzzle: Some(muzzle), from, to } => fired(effects, muzzle, from, to),
            Self::Struck { impact: Some(impact), at, glanced } => struck(effects, impact, at, glanced),
            Self::Killed { death: Some(death), at, bounty } => killed(effects, death, at, bounty),
            Self::Fired { muzzle: None, .. }
            | Self::Struck { impact: None, .. }
            | Self::Killed { death: None, .. } => {}
            Self::Arrived { at, is_boss: true, .. } => {
                effects.sound("roar", at);
                effects.emit(&SURGE, at, 0.0, Some(VIOLET));
                effects.shake(5.0);
            }
            Self::Arrived { at, .. } => {
                effects.sound("arrive", at);
                effects.emit(&MUZZLE, at, 0.0, Some(PURPLE));
            }
            Self::Breached { at, attack, fatal } => {
                effects.sound(if fatal { "fall" } else { "breach" }, at);
                effects.label("-", Some(attack), at - Vec2::Y * 22.0, RED);
                effects.emit(&BITS, at, UP, None);
                effects.burst(if fatal { &INFERNO } else { &SHELL }, at);
                effects.shake(if fatal { 8.0 } else { 2.5 });
                effects.flash(CRIMSON.faded(if fatal { 1.0 } else { 0.4 }));
            }
            Self::PowerBought { power, at } => {
                effects.pitched(looks::power(power).sprite.name(), at, 1.0);
                if power != Power::Fireball {
                    effects.emit(&SURGE, at, 0.0, Some(looks::power(power).colour.faded(0.4)));
                }
            }
            Self::FireballLanded(at) => {
                effects.sound("inferno", at);
                explode(effects, at);
            }
            Self::Burned(at) => {
                effects.sound("crackle", at);
                effects.burst(&EMBERS, at);
            }
            Self::PowerEnded => effects.pitched("wear-off", middle, 1.0),
            Self::PowerReady => effects.pitched("ready", middle, 1.0),
            Self::Countdown => effects.pitched("count", middle, 1.0),
            Self::RoundStarted => effects.pitched("horn", middle, 1.0),
            Self::RoundWon { gate, points, last } => {
                effects.pitched(if last { "victory" } else { "held" }, middle, 1.0);
                effects.score(points, gate - Vec2::Y * 26.0, WHITE);
                let inward = angle_of((FIELD.centre() - gate).normalize_or_zero() * 0.6 - Vec2::Y);
                for colour in [YELLOW, SKY, PINK] {
                    effects.emit(&CONFETTI, gate - Vec2::Y * 16.0, inward, Some(colour));
                }
            }
        }
    }
}

fn fired(effects: &mut Effects, muzzle: Muzzle, tower: Vec2, to: Vec2) {
    let turret = tower - Vec2::Y * looks::TURRET_HEIGHT;
    let direction = (to - turret).normalize_or_zero();
    let sound = match muzzle.sound {
        Gunshot::Gun => "gun",
        Gunshot::Cannon => "cannon",
        Gunshot::Frost => "frost",
        Gunshot::Rail => "rail",
    };
    effects.sound(sound, turret);
    effects.emit(&MUZZLE, turret + direction * 12.0, 0.0, Some(muzzle.flash));
    if muzzle.smokes {
        effects.emit(&GUN_SMOKE, turret + direction * 12.0, angle_of(direction), None);
    }
}

fn struck(effects: &mut Effects, impact: Impact, at: Vec2, glanced: bool) {
    match impact {
        Impact::Ping => {
            effects.sound(if glanced { "clink" } else { "hit" }, at);
            effects.emit(&PING, at, 0.0, glanced.then_some(SILVER));
        }
        Impact::Blast => {
            effects.sound("boom", at);
            effects.burst(&SPLASH, at);
            effects.burst(&SHELL, at);
        }
        Impact::Snow => {
            effects.sound("freeze", at);
            effects.emit(&SPLASH, at, 0.0, Some(AZURE));
            effects.burst(&SNOW, at);
        }
        Impact::Sparks => effects.sparks(at, BLUSH),
    }
}

fn killed(effects: &mut Effects, death: Death, at: Vec2, bounty: u32) {
    effects.emit(&BITS, at, UP, Some(death.debris));
    match death.style {
        // A label for each of a swarm would hide the rest.
        DeathStyle::Squeak => return effects.sound("squeak", at),
        DeathStyle::Pop => effects.sound("pop", at),
        DeathStyle::Wreck => {
            effects.sound("wreck", at);
            effects.burst(&SHELL, at);
            effects.shake(1.0);
        }
        DeathStyle::Explosion => {
            effects.sound("slain", at);
            effects.emit(&COINS, at, UP, None);
            effects.flash(AMBER);
            explode(effects, at);
        }
    }
    effects.burst(&POOF, at);
    effects.score(bounty, at - Vec2::Y * 6.0, YELLOW);
}

fn explode(effects: &mut Effects, at: Vec2) {
    for burst in [&INFERNO, &Burst::SPARKS, &Burst::SHOCKWAVE, &Burst::GLOW, &Burst::SMOKE] {
        effects.burst(burst, at);
    }
    effects.shake(5.0);
}
