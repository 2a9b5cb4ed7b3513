//! How each cue looks and sounds.

mod bursts;
mod deeds;

use super::appearance::{Death, DeathStyle, Gunshot, Impact, Muzzle};
use super::choices::Power;
use super::cues::Cue;
use super::grid::FIELD;
use super::looks;
use bursts::*;
use coinop::palette::*;
use coinop::sim::{Seat, angle_of};
use coinop::{CANVAS, Effects, Vec2};

impl Cue {
    pub fn present(self, effects: &mut Effects) {
        let middle = CANVAS / 2.0;
        match self {
            Self::Picked(by) | Self::Cancelled(by) | Self::Refused(_, by) if !effects.is_here(by) => {}
            Self::Picked(_) => effects.sound("pick", middle),
            Self::Cancelled(_) => effects.sound("cancel", middle),
            Self::Refused(..) => effects.pitched("refuse", middle, 1.0),
            Self::Geared(gear) => effects.pitched("gear", middle, 1.0 + f32::from(gear.doublings) * 0.25),
            Self::Built(at, by) => {
                effects.rumble(by, 0.3);
                effects.sound("build", at);
                effects.burst(&DUST, at + Vec2::Y * 5.0);
                effects.shake(1.0);
            }
            Self::Upgraded { at, track, step, by } => {
                effects.rumble(by, 0.2);
                effects.pitched("upgrade", at, 0.875 + f32::from(step) * 0.125);
                effects.emit(&SPARKLE, at, 0.0, Some(looks::track(track).colour));
            }
            Self::Specialised(at, by) => {
                effects.rumble(by, 0.45);
                effects.pitched("specialise", at, 1.0);
                effects.emit(&RING, at, 0.0, Some(YELLOW));
                effects.emit(&SPARKLE, at, 0.0, Some(YELLOW));
                effects.burst(&DUST, at);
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
            Self::Arrived { at, voice, .. } => {
                effects
                    .sound(voice.map_or("arrive", |voice| ["wings", "whisper", "growl"][voice as usize]), at);
                effects.emit(&MUZZLE, at, 0.0, Some(PURPLE));
            }
            Self::Breached { at, attack, fatal } => {
                Seat::first(Seat::MOST).for_each(|seat| effects.rumble(seat, if fatal { 1.0 } else { 0.6 }));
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
            Self::Called { .. } => effects.pitched("call", middle, 1.0),
            Self::Paid { at, sum } => {
                let at = at.clamp(FIELD.min + 30.0, FIELD.max - 30.0) - Vec2::Y * 20.0;
                effects.emit(&COINS, at, UP, None);
                effects.score(sum, at, YELLOW);
            }
            Self::Learned => effects.pitched("lesson", middle, 1.0),
            Self::Did(deed, at) => deeds::present(deed, at, effects),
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
        Gunshot::Zap => "zap",
        Gunshot::Gatling => "gatling",
        Gunshot::Flak => "flak",
        Gunshot::Mortar => "mortar",
        Gunshot::Quake => "quake",
        Gunshot::Glacier => "glacier",
        Gunshot::Shatter => "shatter",
        Gunshot::Lance => "lance",
        Gunshot::Reaper => "reaper",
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
        Impact::Static => effects.emit(&PING, at, 0.0, Some(LIME)),
        Impact::Tremor => effects.burst(&DUST, at + Vec2::Y * 6.0),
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
        DeathStyle::Downfall => {
            effects.pitched("boss-death", at, 1.0);
            effects.emit(&RUBBLE, at, UP, Some(death.debris));
            effects.emit(&TREASURE, at, UP, None);
            effects.emit(&SURGE, at, 0.0, Some(death.debris));
            effects.burst(&PYRE, at);
            explode(effects, at);
            effects.shake(9.0);
        }
    }
    effects.burst(&POOF, at);
    effects.score(bounty, at - Vec2::Y * 6.0, YELLOW);
}
