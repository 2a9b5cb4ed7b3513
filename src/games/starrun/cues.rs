//! What happens in play, and how each thing looks and sounds.

use super::bursts::*;
use super::components::{Debris, Mounts};
use coinop::draw::palette::*;
use coinop::draw::{Burst, Colour, Effects};
use coinop::sim::{CANVAS, Seat, Vec2};
use std::f32::consts::PI;

#[derive(Clone, Debug, PartialEq)]
pub enum Cue {
    Heard(&'static str, Vec2),
    Refused(Seat, &'static str, Vec2),
    Fired(Vec2),
    FiredStrong(Vec2),
    EarnedStrongBullet(Seat, Vec2),
    Dented { at: Vec2, nose: Vec2, debris: Debris },
    Deflected(Vec2),
    Blasted { at: Vec2, radius: f32 },
    // `by` is whose kill it is, if there are two ships.
    Killed { at: Vec2, debris: Debris, points: u32, by: Option<Seat> },
    BoltFired(Vec2),
    ShipHit(Seat, Vec2),
    ShipLost(Seat, Vec2),
    Ejected(Vec2),
    Returned(Seat, Vec2),
    Alarm { at: Vec2, urgency: f32 },
    Breached(Vec2),
    BoxReleased(Vec2),
    BoxCaptured(Vec2),
    SpareBox { at: Vec2, points: u32 },
    ClickMissed(Seat, Vec2),
    Nuked(Seat, Vec2),
    Jumped,
    CarrierSighted,
    PhaseOpened(Vec2),
    PhaseCleared(Vec2),
    CarrierBeaten { at: Vec2, points: u32 },
    HullBurst(Vec2),
    CarrierExploded { at: Vec2, mounts: Mounts },
    Caught { at: Vec2, place: u32, points: u32 },
    PoweredUp(&'static str, Vec2),
    PoweredDown(&'static str, Vec2),
    Shielded(Seat, Vec2),
    Grazed(Vec2),
    Wiped { at: Vec2, multiplier: Option<u32> },
    Chipped(Vec2),
    Dug(Vec2),
    Crashed(Vec2),
    Slammed(Vec2),
    Rushed,
    CheckpointPassed(Vec2),
    CoreHit(Vec2),
    BossBeaten(u32),
    BossBurst(Vec2),
}

/// A major scale, which the meter and the multiplier climb.
const SCALE: [f32; 7] = [1.0, 1.122, 1.26, 1.335, 1.498, 1.682, 2.0];

impl Cue {
    pub fn present(self, effects: &mut Effects) {
        let middle = CANVAS / 2.0;
        match self {
            Self::Heard(sound, at) => effects.pitched(sound, at, 1.0),
            Self::Fired(at) => {
                effects.sound("fire", at);
                effects.burst(&MUZZLE, at + Vec2::X * 4.0);
            }
            Self::FiredStrong(at) => {
                effects.sound("fire-strong", at);
                effects.emit(&Burst::GLOW, at, 0.0, Some(ICE));
                effects.emit(&RICOCHET, at, 0.0, Some(ICE));
                effects.shake(1.2);
            }
            Self::Refused(seat, ..) | Self::ClickMissed(seat, _) | Self::EarnedStrongBullet(seat, _)
                if !effects.is_here(seat) => {}
            Self::Refused(_, why, at) => refuse(effects, why, at),
            Self::EarnedStrongBullet(_, at) => {
                effects.pitched("earn", at, 1.0);
                effects.emit(&RIPPLE, at, 0.0, Some(SKY));
            }
            Self::Dented { at, nose, debris } => {
                effects
                    .sound(if matches!(debris, Debris::Dust | Debris::Rubble) { "chip" } else { "dent" }, at);
                effects.emit(&RICOCHET, nose, PI, None);
            }
            Self::Deflected(at) => {
                effects.sound("deflect", at);
                effects.emit(&RICOCHET, at, PI, Some(STEEL));
            }
            Self::Blasted { at, radius } => blast(effects, at, radius),
            Self::Killed { at, debris, points, by } => {
                kill(effects, at, debris);
                if points > 0 {
                    score(
                        effects,
                        points,
                        by,
                        at,
                        if matches!(debris, Debris::Rubble | Debris::Wreck) { YELLOW } else { SILVER },
                    );
                }
            }
            Self::BoltFired(at) => {
                effects.sound("bolt", at);
                effects.emit(&MUZZLE, at, 0.0, Some(ORANGE));
            }
            Self::ShipHit(seat, at) => {
                effects.rumble(seat, 0.7);
                effects.sound("hit", at);
                effects.burst(&Burst::SPARKS, at);
                effects.burst(&Burst::DEBRIS, at);
                // Elsewhere, a player would think that their own ship was hit.
                if effects.is_here(seat) {
                    effects.flash(CRIMSON);
                    effects.shake(5.0);
                }
            }
            Self::ShipLost(seat, at) => {
                effects.rumble(seat, 1.0);
                effects.sound("wreck", at);
                explode(effects, at, SKY, 8.0);
                effects.burst(&INFERNO, at);
                if effects.is_here(seat) {
                    effects.flash(CRIMSON);
                }
            }
            Self::Ejected(at) => effects.pitched("partner-down", at, 1.0),
            Self::Returned(seat, at) => {
                effects.pitched("partner-back", at, 1.0);
                effects.emit(&Burst::SHOCKWAVE, at, 0.0, Some(WHITE));
                effects.burst(&PLASMA, at);
                effects.rumble(seat, 0.4);
            }
            Self::Alarm { at, urgency } => effects.pitched("alarm", at, 1.0 + 0.5 * urgency),
            Self::Breached(at) => {
                effects.sound("breach", at);
                explode(effects, at, AMBER, 9.0);
                ring(effects, &FIRE_FRONT, at, 0.0, 100);
                effects.flash(ORANGE);
            }
            Self::BoxReleased(at) => {
                effects.pitched("box", at, 1.0);
                effects.emit(&Burst::SHOCKWAVE, at, 0.0, Some(LEAF));
            }
            Self::BoxCaptured(at) => {
                effects.pitched("capture", at, 1.0);
                effects.sparks(at, LIME);
                effects.emit(&RIPPLE, at, 0.0, Some(LIME));
                effects.label("Nuke!", None, at, LIME);
            }
            Self::SpareBox { at, points } => {
                effects.pitched("capture", at, 1.5);
                effects.label("Spare nuke +", Some(points), at - Vec2::Y * 12.0, LIME);
            }
            Self::ClickMissed(_, at) => {
                effects.sound("click", at);
                effects.burst(&RIPPLE, at);
            }
            Self::Nuked(seat, at) => {
                effects.rumble(seat, 0.5);
                effects.pitched("nuke", middle, 1.0);
                ring(effects, &NUKE_FRONT, at, 0.0, 200);
                effects.burst(&NUKE_WAKE, at);
                effects.burst(&NUKE_CORE, at);
                effects.flash(WHITE);
                effects.shake(7.0);
            }
            Self::Jumped => effects.pitched("jump", middle, 1.0),
            Self::CarrierSighted => effects.pitched("klaxon", middle, 1.0),
            Self::PhaseOpened(at) => effects.sound("open", at),
            Self::PhaseCleared(at) => {
                effects.sound("stage", at);
                effects.shake(4.0);
            }
            Self::CarrierBeaten { at, points } => {
                effects.pitched("fanfare", middle, 1.0);
                effects.label("Carrier down! +", Some(points), at - Vec2::X * 130.0, YELLOW);
            }
            Self::HullBurst(at) => {
                effects.sound("boom", at);
                explode(effects, at, CRIMSON, 3.0);
            }
            Self::CarrierExploded { at, mounts: Mounts(mounts) } => {
                effects.sound("wreck", at);
                for mount in mounts.iter() {
                    effects.burst(&INFERNO, at + mount.offset() + Vec2::X * 30.0);
                    explode(effects, at + mount.offset(), STEEL, 9.0);
                }
                ring(effects, &FIRE_FRONT, at, 0.0, 100);
                effects.flash(AMBER);
            }
            Self::Caught { at, place, points } => {
                effects.pitched("capsule", at, SCALE[place as usize % SCALE.len()]);
                effects.emit(&RIPPLE, at, 0.0, Some(LIME));
                if points > 0 {
                    effects.label("Full meter +", Some(points), at - Vec2::Y * 14.0, LIME);
                }
            }
            Self::PoweredUp(name, at) => {
                effects.pitched("power-up", at, 1.0);
                effects.emit(&Burst::SHOCKWAVE, at, 0.0, Some(SKY));
                effects.label(name, None, at - Vec2::Y * 16.0, ICE);
            }
            Self::PoweredDown(words, at) => {
                effects.pitched("power-down", at, 1.0);
                effects.label(words, None, at - Vec2::Y * 16.0, BLUSH);
            }
            Self::Shielded(seat, at) => {
                effects.rumble(seat, 0.35);
                effects.sound("shield-hit", at);
                effects.burst(&PLASMA, at);
                effects.shake(2.0);
            }
            // With no label, which would cover the bolts round the ship.
            Self::Grazed(at) => {
                effects.pitched("graze", at, 1.0);
                effects.emit(&RIPPLE, at, 0.0, Some(YELLOW));
            }
            Self::Wiped { at, multiplier } => {
                effects.pitched("wipe", at, 1.0);
                effects.emit(&Burst::SHOCKWAVE, at, 0.0, Some(LEAF));
                if let Some(multiplier) = multiplier {
                    effects.pitched("multiplier", at, SCALE[multiplier as usize % SCALE.len()]);
                    effects.label("Score ×", Some(multiplier), at - Vec2::Y * 14.0, YELLOW);
                }
            }
            Self::Chipped(at) => effects.emit(&CHIP, at, PI, None),
            Self::Dug(at) => {
                effects.sound("dig", at);
                effects.burst(&CRUMBS, at);
            }
            Self::Crashed(at) => kill(effects, at, Debris::Dust),
            Self::Slammed(at) => {
                effects.sound("gate", at);
                effects.emit(&DUST, at, 0.0, Some(STEEL));
                effects.shake(1.0);
            }
            Self::Rushed => {
                effects.pitched("rush", middle, 1.0);
                effects.label("Faster!", None, middle, YELLOW);
            }
            Self::CheckpointPassed(at) => {
                effects.pitched("checkpoint", at, 1.0);
                effects.emit(&Burst::SHOCKWAVE, at, 0.0, Some(LIME));
                effects.label("Checkpoint", None, at, LIME);
            }
            Self::CoreHit(at) => {
                effects.sound("core-hit", at);
                effects.emit(&RICOCHET, at, PI, Some(YELLOW));
            }
            Self::BossBeaten(points) => {
                effects.pitched("fanfare", middle, 1.0);
                effects.label("Boss down! +", Some(points), middle - Vec2::X * 60.0, YELLOW);
            }
            Self::BossBurst(at) => {
                effects.sound("wreck", at);
                effects.burst(&INFERNO, at);
                explode(effects, at, AMBER, 9.0);
                ring(effects, &FIRE_FRONT, at, 0.0, 100);
                effects.flash(AMBER);
            }
        }
    }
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
