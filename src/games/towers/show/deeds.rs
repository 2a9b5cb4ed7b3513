//! The sound and the particles of each ability, specialisation and boss's move.

use super::super::cues::Deed;
use super::bursts::*;
use coinop::draw::Burst;
use coinop::palette::*;
use coinop::{Effects, Vec2};

pub fn present(deed: Deed, at: Vec2, effects: &mut Effects) {
    let (sound, bursts, tint, shake): (_, &[&'static Burst], _, _) = match deed {
        Deed::Healed => ("heal", &[&MENDING], Some(LIME), 0.0),
        Deed::Piped => ("pipe", &[&TUNE], Some(YELLOW), 0.0),
        Deed::Split => ("split", &[&BITS], Some(LIME), 0.0),
        Deed::Shielded => ("ward-hit", &[&PING], Some(SKY), 0.0),
        Deed::Unshielded => ("ward-break", &[&SNOW, &SPLASH], Some(SKY), 0.0),
        Deed::Dug => ("dig", &[&CLODS], None, 0.0),
        Deed::Surfaced => ("surface", &[&CLODS], None, 0.0),
        Deed::Sabotaged => ("sabotage", &[&SHELL, &RING, &Burst::SMOKE], None, 2.5),
        Deed::Executed => ("execute", &[&DOOM], None, 0.0),
        Deed::Jammed => ("jam", &[&PING], Some(LIME), 0.0),
        Deed::Shoved => ("shove", &[&SPLASH], Some(RED), 0.0),
        Deed::Minted => ("coins", &[&PING], Some(YELLOW), 0.0),
        Deed::Woke => ("wake", &[&SPARKLE], None, 0.0),
        Deed::Warned => ("boss-warn", &[], None, 0.0),
        Deed::Charged => ("charge", &[&DUST], None, 3.0),
        Deed::Dived => ("dive", &[&RUBBLE], Some(ICE), 3.0),
        Deed::Stomped => ("stomp", &[&RING, &DUST, &CLODS], None, 6.0),
        Deed::Froze => ("smite", &[&RING, &SNOW, &SPARKLE], Some(ICE), 2.0),
        Deed::Smote => ("smite", &[&INFERNO, &SPLASH], None, 4.0),
        Deed::Summoned => ("summon", &[&RING, &POOF], Some(PURPLE), 0.0),
        Deed::Warded => ("boss-ward", &[&RING], Some(SKY), 0.0),
        Deed::Bared => ("boss-open", &[&SPARKLE], Some(YELLOW), 0.0),
        Deed::Changed => ("boss-phase", &[&RUBBLE, &INFERNO, &RING], None, 6.0),
    };
    effects.sound(sound, at);
    bursts.iter().for_each(|burst| effects.emit(burst, at - Vec2::Y * 4.0, UP, tint));
    effects.shake(shake);
}
