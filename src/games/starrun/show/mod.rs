//! How each cue looks and sounds.

mod bursts;

use super::components::{Debris, Mounts};
use super::cues::Cue;
use bursts::*;
use coinop::draw::palette::*;
use coinop::draw::{Burst, Effects};
use coinop::sim::{CANVAS, Vec2};
use std::f32::consts::PI;

/// A major scale, which the meter and the multiplier climb.
const SCALE: [f32; 7] = [1.0, 1.122, 1.26, 1.335, 1.498, 1.682, 2.0];

pub fn present(cue: Cue, effects: &mut Effects) {
    let middle = CANVAS / 2.0;
    match cue {
        Cue::Heard(sound, at) => effects.pitched(sound, at, 1.0),
        Cue::Fired(at) => {
            effects.sound("fire", at);
            effects.burst(&MUZZLE, at + Vec2::X * 4.0);
        }
        Cue::FiredStrong(at) => {
            effects.sound("fire-strong", at);
            effects.emit(&Burst::GLOW, at, 0.0, Some(ICE));
            effects.emit(&RICOCHET, at, 0.0, Some(ICE));
            effects.shake(1.2);
        }
        Cue::Refused(seat, ..) | Cue::ClickMissed(seat, _) | Cue::EarnedStrongBullet(seat, _)
            if !effects.is_here(seat) => {}
        Cue::Refused(_, why, at) => refuse(effects, why, at),
        Cue::EarnedStrongBullet(_, at) => {
            effects.pitched("earn", at, 1.0);
            effects.emit(&RIPPLE, at, 0.0, Some(SKY));
        }
        Cue::Dented { at, nose, debris } => {
            effects.sound(if matches!(debris, Debris::Dust | Debris::Rubble) { "chip" } else { "dent" }, at);
            effects.emit(&RICOCHET, nose, PI, None);
        }
        Cue::Deflected(at) => {
            effects.sound("deflect", at);
            effects.emit(&RICOCHET, at, PI, Some(STEEL));
        }
        Cue::Blasted { at, radius } => blast(effects, at, radius),
        Cue::Killed { at, debris, points, by } => {
            kill(effects, at, debris);
            if points > 0 {
                effects.score_by(
                    by,
                    points,
                    at,
                    if matches!(debris, Debris::Rubble | Debris::Wreck) { YELLOW } else { SILVER },
                );
            }
        }
        Cue::BoltFired(at) => {
            effects.sound("bolt", at);
            effects.emit(&MUZZLE, at, 0.0, Some(ORANGE));
        }
        Cue::ShipHit(seat, at) => {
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
        Cue::ShipLost(seat, at) => {
            effects.rumble(seat, 1.0);
            effects.sound("wreck", at);
            explode(effects, at, SKY, 8.0);
            effects.burst(&INFERNO, at);
            if effects.is_here(seat) {
                effects.flash(CRIMSON);
            }
        }
        Cue::Ejected(at) => effects.pitched("partner-down", at, 1.0),
        Cue::Returned(seat, at) => {
            effects.pitched("partner-back", at, 1.0);
            effects.emit(&Burst::SHOCKWAVE, at, 0.0, Some(WHITE));
            effects.burst(&PLASMA, at);
            effects.rumble(seat, 0.4);
        }
        Cue::Alarm { at, urgency } => effects.pitched("alarm", at, 1.0 + 0.5 * urgency),
        Cue::Breached(at) => {
            effects.sound("breach", at);
            explode(effects, at, AMBER, 9.0);
            ring(effects, &FIRE_FRONT, at, 0.0, 100);
            effects.flash(ORANGE);
        }
        Cue::BoxReleased(at) => {
            effects.pitched("box", at, 1.0);
            effects.emit(&Burst::SHOCKWAVE, at, 0.0, Some(LEAF));
        }
        Cue::BoxCaptured(at) => {
            effects.pitched("capture", at, 1.0);
            effects.sparks(at, LIME);
            effects.emit(&RIPPLE, at, 0.0, Some(LIME));
            effects.label("Nuke!", None, at, LIME);
        }
        Cue::SpareBox { at, points } => {
            effects.pitched("capture", at, 1.5);
            effects.label("Spare nuke +", Some(points), at - Vec2::Y * 12.0, LIME);
        }
        Cue::ClickMissed(_, at) => {
            effects.sound("click", at);
            effects.burst(&RIPPLE, at);
        }
        Cue::Nuked(seat, at) => {
            effects.rumble(seat, 0.5);
            effects.pitched("nuke", middle, 1.0);
            ring(effects, &NUKE_FRONT, at, 0.0, 200);
            effects.burst(&NUKE_WAKE, at);
            effects.burst(&NUKE_CORE, at);
            effects.flash(WHITE);
            effects.shake(7.0);
        }
        Cue::Jumped => effects.pitched("jump", middle, 1.0),
        Cue::CarrierSighted => effects.pitched("klaxon", middle, 1.0),
        Cue::PhaseOpened(at) => effects.sound("open", at),
        Cue::PhaseCleared(at) => {
            effects.sound("stage", at);
            effects.shake(4.0);
        }
        Cue::CarrierBeaten { at, points } => {
            effects.pitched("fanfare", middle, 1.0);
            effects.label("Carrier down! +", Some(points), at - Vec2::X * 130.0, YELLOW);
        }
        Cue::HullBurst(at) => {
            effects.sound("boom", at);
            explode(effects, at, CRIMSON, 3.0);
        }
        Cue::CarrierExploded { at, mounts: Mounts(mounts) } => {
            effects.sound("wreck", at);
            for mount in mounts.iter() {
                effects.burst(&INFERNO, at + mount.offset() + Vec2::X * 30.0);
                explode(effects, at + mount.offset(), STEEL, 9.0);
            }
            ring(effects, &FIRE_FRONT, at, 0.0, 100);
            effects.flash(AMBER);
        }
        Cue::Caught { at, place, points } => {
            effects.pitched("capsule", at, SCALE[place as usize % SCALE.len()]);
            effects.emit(&RIPPLE, at, 0.0, Some(LIME));
            if points > 0 {
                effects.label("Full meter +", Some(points), at - Vec2::Y * 14.0, LIME);
            }
        }
        Cue::PoweredUp(name, at) => {
            effects.pitched("power-up", at, 1.0);
            effects.emit(&Burst::SHOCKWAVE, at, 0.0, Some(SKY));
            effects.label(name, None, at - Vec2::Y * 16.0, ICE);
        }
        Cue::PoweredDown(words, at) => {
            effects.pitched("power-down", at, 1.0);
            effects.label(words, None, at - Vec2::Y * 16.0, BLUSH);
        }
        Cue::Shielded(seat, at) => {
            effects.rumble(seat, 0.35);
            effects.sound("shield-hit", at);
            effects.burst(&PLASMA, at);
            effects.shake(2.0);
        }
        // With no label, which would cover the bolts round the ship.
        Cue::Grazed(at) => {
            effects.pitched("graze", at, 1.0);
            effects.emit(&RIPPLE, at, 0.0, Some(YELLOW));
        }
        Cue::Wiped { at, multiplier } => {
            effects.pitched("wipe", at, 1.0);
            effects.emit(&Burst::SHOCKWAVE, at, 0.0, Some(LEAF));
            if let Some(multiplier) = multiplier {
                effects.pitched("multiplier", at, SCALE[multiplier as usize % SCALE.len()]);
                effects.label("Score ×", Some(multiplier), at - Vec2::Y * 14.0, YELLOW);
            }
        }
        Cue::Chipped(at) => effects.emit(&CHIP, at, PI, None),
        Cue::Dug(at) => {
            effects.sound("dig", at);
            effects.burst(&CRUMBS, at);
        }
        Cue::Crashed(at) => kill(effects, at, Debris::Dust),
        Cue::Slammed(at) => {
            effects.sound("gate", at);
            effects.emit(&DUST, at, 0.0, Some(STEEL));
            effects.shake(1.0);
        }
        Cue::Rushed => {
            effects.pitched("rush", middle, 1.0);
            effects.label("Faster!", None, middle, YELLOW);
        }
        Cue::CheckpointPassed(at) => {
            effects.pitched("checkpoint", at, 1.0);
            effects.emit(&Burst::SHOCKWAVE, at, 0.0, Some(LIME));
            effects.label("Checkpoint", None, at, LIME);
        }
        Cue::CoreHit(at) => {
            effects.sound("core-hit", at);
            effects.emit(&RICOCHET, at, PI, Some(YELLOW));
        }
        Cue::BossBeaten(points) => {
            effects.pitched("fanfare", middle, 1.0);
            effects.label("Boss down! +", Some(points), middle - Vec2::X * 60.0, YELLOW);
        }
        Cue::BossBurst(at) => {
            effects.sound("wreck", at);
            effects.burst(&INFERNO, at);
            explode(effects, at, AMBER, 9.0);
            ring(effects, &FIRE_FRONT, at, 0.0, 100);
            effects.flash(AMBER);
        }
    }
}
