//! The sound and the particles of each ability, specialisation and boss's move.

use super::super::cues::Act;
use super::bursts::*;
use coinop::draw::Burst;
use coinop::palette::*;
use coinop::{Effects, Vec2};

pub fn present(act: Act, at: Vec2, effects: &mut Effects) {
    let (sound, bursts, tint, shake): (_, &[&'static Burst], _, _) = match act {
        Act::Healed => ("heal", &[&MENDING], Some(LIME), 0.0),
        Act::Piped => ("pipe", &[&TUNE], Some(YELLOW), 0.0),
        Act::Split => ("split", &[&BITS], Some(LIME), 0.0),
        Act::Shielded => ("ward-hit", &[&PING], Some(SKY), 0.0),
        Act::Unshielded => ("ward-break", &[&SNOW, &SPLASH], Some(SKY), 0.0),
        Act::Dug => ("dig", &[&CLODS], None, 0.0),
        Act::Surfaced => ("surface", &[&CLODS], None, 0.0),
        Act::Sabotaged => ("sabotage", &[&SHELL, &RING, &Burst::SMOKE], None, 2.5),
        Act::Executed => ("execute", &[&DOOM], None, 0.0),
        Act::Jammed => ("jam", &[&PING], Some(LIME), 0.0),
        Act::Shoved => ("shove", &[&SPLASH], Some(RED), 0.0),
        Act::Minted => ("coins", &[&PING], Some(YELLOW), 0.0),
        Act::Woke => ("wake", &[&SPARKLE], None, 0.0),
        Act::Warned => ("boss-warn", &[], None, 0.0),
        Act::Charged => ("charge", &[&DUST], None, 3.0),
        Act::Dived => ("dive", &[&RUBBLE], Some(ICE), 3.0),
        Act::Stomped => ("stomp", &[&RING, &DUST, &CLODS], None, 6.0),
        Act::Froze => ("smite", &[&RING, &SNOW, &SPARKLE], Some(ICE), 2.0),
        Act::Smote => ("smite", &[&INFERNO, &SPLASH], None, 4.0),
        Act::Summoned => ("summon", &[&RING, &POOF], Some(PURPLE), 0.0),
        Act::Warded => ("boss-ward", &[&RING], Some(SKY), 0.0),
        Act::Bared => ("boss-open", &[&SPARKLE], Some(YELLOW), 0.0),
        Act::Changed => ("boss-phase", &[&RUBBLE, &INFERNO, &RING], None, 6.0),
    };
    effects.sound(sound, at);
    bursts.iter().for_each(|burst| effects.emit(burst, at - Vec2::Y * 4.0, UP, tint));
    effects.shake(shake);
}
