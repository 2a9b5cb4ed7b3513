//! How each cue looks and sounds.

mod bursts;

use super::art::livery;
use super::components::{Blow, LaunchSound};
use super::cues::{Cue, Refusal};
use super::seating::{Crew, Seating};
use super::side::Side;
use bursts::*;
use coinop::palette::*;
use coinop::{CANVAS, Effects, Outcome, Vec2, vec2};

const MIDDLE: Vec2 = vec2(CANVAS.x / 2.0, CANVAS.y / 2.0);
const LOSS_RUMBLE: f32 = 0.6;

impl Cue {
    pub fn present(self, effects: &mut Effects) {
        match self {
            // They would give a distant player's moves away.
            Self::Percent(_, by)
            | Self::Selected(_, by)
            | Self::Cancelled(_, by)
            | Self::Refused { by, .. }
            | Self::Ordered { by, .. }
            | Self::Routed { by, .. }
                if !effects.is_here(by) => {}
            Self::Percent(percent, _) => {
                effects.pitched("percent", CANVAS / 4.0, 0.7 + percent as f32 / 130.0)
            }
            Self::Selected(at, _) => effects.sound("select", at),
            Self::Cancelled(at, _) => effects.sound("cancel", at),
            Self::Refused { at, side, why, .. } => {
                effects.sound("refuse", at);
                effects.label(why.words(side), None, at, YELLOW);
            }
            Self::Ordered { at, radius, .. } => effects.burst(&LOCK_ON[usize::from(radius > 14.0)], at),
            Self::Launched { at, course, side, crew, sound, threatened } => {
                let is_ours = is_here(effects, crew);
                if is_here(effects, threatened) {
                    effects.sound("threat", at);
                } else if !is_ours {
                    effects.sound("rival-launch", at);
                }
                if let Some(sound) = sound.filter(|_| is_ours) {
                    effects.sound(sound.name(), at);
                }
                effects.emit(&EXHAUST, at, course, Some(livery(Some(side)).light));
            }
            Self::Joined { at, side, crew } => {
                if is_here(effects, crew) {
                    effects.sound("join", at);
                }
                effects.emit(&DOCKING, at, 0.0, Some(livery(Some(side)).main));
            }
            Self::Struck { at, outwards, side, power, is_armoured } => {
                let is_heavy = power > 1;
                effects.sound(
                    if is_heavy {
                        "bomb"
                    } else if is_armoured {
                        "clang"
                    } else {
                        "strike"
                    },
                    at,
                );
                effects.emit(&IMPACT, at, outwards, None);
                effects.emit(&FLARE, at, 0.0, Some(livery(Some(side)).light));
                if is_heavy {
                    effects.emit(&SHELL, at, outwards, None);
                }
            }
            Self::Captured { at, side, loser, seating, .. } => capture(effects, at, side, loser, seating),
            Self::Out { at, side, seating, outcome, victors } => {
                let sound = match outcome {
                    Outcome::Won if victors.is_some_and(|crew| is_here(effects, crew)) => "victory",
                    Outcome::Won => "defeat",
                    Outcome::Lost if seating.is_person(side) => "defeat",
                    _ => "rival-out",
                };
                effects.pitched(sound, at, 1.0);
                downfall(effects, at, side, seating);
            }
            Self::Routed { at, is_set, .. } => {
                effects.pitched(if is_set { "route" } else { "unroute" }, at, 1.0);
                effects.burst(&LOCK_ON[1], at);
            }
            Self::Supplied { at, side: Side::PLAYER, .. } => effects.sound("supply", at),
            Self::Supplied { .. } => {}
            Self::Invested { at, crew, .. } => {
                effects.pitched("invest", at, if is_here(effects, crew) { 1.0 } else { 0.75 });
                effects.emit(&CONQUEST, at, 0.0, Some(YELLOW));
                effects.emit(&CONFETTI, at, 0.0, Some(AMBER));
            }
            Self::Warped { at, side, .. } => {
                effects.sound("warp", at);
                effects.emit(&DOCKING, at, 0.0, Some(livery(Some(side)).light));
            }
            Self::Fired { at, .. } => effects.sound("gun", at),
            Self::ShotDown { at, side, .. } => {
                effects.emit(&FLARE, at, 0.0, Some(YELLOW));
                effects.emit(&DEBRIS, at, 0.0, Some(livery(Some(side)).main));
            }
            Self::Warning(at) => effects.pitched("boss-warning", at, 1.0),
            Self::Blow { at, blow } => {
                effects.sound(blow.sound(), at);
                effects.pitched("core-open", at, 1.0);
                effects.shake(4.0);
            }
            Self::Robbed { at, crew, ships, is_lost, .. } => {
                effects.label("-", Some(ships), at - Vec2::Y * 26.0, BLUSH);
                rumble(effects, crew, if is_lost { LOSS_RUMBLE } else { LOSS_RUMBLE / 2.0 });
            }
            Self::Battered { at, outwards, is_open } => {
                effects.sound(if is_open { "core-hit" } else { "clang" }, at);
                effects.emit(if is_open { &SHELL } else { &IMPACT }, at, outwards, None);
            }
            Self::Broken { at, is_last } => {
                effects.pitched(if is_last { "boss-death" } else { "boss-phase" }, at, 1.0);
                effects.emit(&DOWNFALL, at, 0.0, Some(AMBER));
                effects.emit(&WRECKAGE, at, 0.0, Some(SILVER));
                effects.shake(7.0);
            }
            Self::MoonTaken(at) => effects.pitched("orbit", at, 1.0),
            Self::Beacon { at, is_ours } => {
                effects.pitched(if is_ours { "beacon" } else { "beacon-lost" }, at, 1.0)
            }
            Self::Settled { is_won } => {
                effects.pitched(if is_won { "victory" } else { "defeat" }, MIDDLE, 1.0)
            }
            Self::Spoke(side) => effects.pitched("speech", MIDDLE, 0.6 + 0.25 * side.index() as f32),
            Self::Count => effects.pitched("count", MIDDLE, 1.0),
            Self::Go => effects.pitched("go", MIDDLE, 1.0),
            Self::Clock => effects.pitched("clock", MIDDLE, 1.0),
            Self::Novelty => effects.pitched("novelty", MIDDLE, 1.0),
            Self::Learnt => effects.pitched("lesson", MIDDLE, 1.0),
        }
    }
}

fn capture(effects: &mut Effects, at: Vec2, side: Side, loser: Option<Side>, seating: Seating) {
    let (livery, bereft) = (livery(Some(side)), seating.crew(loser));
    effects.emit(&CONQUEST, at, 0.0, Some(livery.main));
    effects.emit(&DAWN, at, 0.0, Some(livery.main));
    effects.emit(&CONFETTI, at, 0.0, Some(livery.light));
    if is_here(effects, seating.crew(side)) {
        effects.pitched("capture", at, if loser.is_some() { 1.335 } else { 1.0 });
        effects.shake(if loser.is_some() { 2.5 } else { 1.5 });
    } else if !is_here(effects, bereft) {
        effects.sound("rival-capture", at);
    }
    if is_here(effects, bereft) {
        effects.sound("loss", at);
        effects.shake(3.0);
        rumble(effects, bereft, LOSS_RUMBLE);
    }
}

fn downfall(effects: &mut Effects, at: Vec2, side: Side, seating: Seating) {
    let livery = livery(Some(side));
    let epitaph = seating.seat_of(side).map_or(livery.epitaph, |seat| {
        ["Player 1 is out!", "Player 2 is out!", "Player 3 is out!", "Player 4 is out!"][seat.index()]
    });
    effects.emit(&DOWNFALL, at, 0.0, Some(livery.main));
    effects.emit(&WRECKAGE, at, 0.0, Some(livery.light));
    effects.label(epitaph, None, at - Vec2::Y * 26.0, livery.light);
    effects.flash(livery.dark);
    effects.shake(6.0);
    rumble(effects, seating.crew(side), 1.0);
}

fn is_here(effects: &Effects, crew: Crew) -> bool {
    crew.seats().any(|seat| effects.is_here(seat))
}

fn rumble(effects: &mut Effects, crew: Crew, strength: f32) {
    crew.seats().for_each(|seat| effects.rumble(seat, strength));
}

impl LaunchSound {
    fn name(self) -> &'static str {
        match self {
            Self::Fighters => "fighters",
            Self::Scouts => "scouts",
            Self::Bombers => "bombers",
        }
    }
}

impl Blow {
    fn sound(self) -> &'static str {
        match self {
            Self::Siphon(_) => "siphon",
            Self::Raid(_) => "raid",
            Self::Lance(_) => "lance",
            Self::Pulse(_) => "pulse",
        }
    }
}

impl Refusal {
    fn words(self, side: Side) -> &'static str {
        match self {
            Self::NotYours => [
                "Drag here from a red planet",
                "Drag here from a blue planet",
                "Drag here from a gold planet",
                "Drag here from a green planet",
            ][side.index()],
            Self::NoSelection => "Select a planet to send from",
            Self::NoShips => "No ships to send",
            Self::TooManyFleets => "Too many fleets in flight",
            Self::NoRoute => "Select a planet, then point at another",
            Self::NoFoundry => "Point at a foundry of yours",
            Self::FullyBuilt => "It is fully built",
            Self::TooDear => "It needs more ships",
        }
    }
}
