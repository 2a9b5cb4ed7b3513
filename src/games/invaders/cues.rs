//! What happens in play. `show/` says how each thing looks and sounds.

use super::campaign::components::Taint;
use coinop::draw::Colour;
use coinop::sim::{Seat, Vec2};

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
