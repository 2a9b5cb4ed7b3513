//! How each cue looks and sounds.

mod bursts;

use super::campaign::components::{Breakage, Breaks};
use super::components::Call;
use super::cues::Cue;
use super::field::{BANK, DOG, HORIZON};
use super::peg::Peg;
use super::stance::Stance;
use super::tally::Loss;
use bursts::*;
use coinop::draw::palette::*;
use coinop::draw::{Burst, Colour, Effects};
use coinop::sim::{CANVAS, Vec2, angle_of, vec2};
use std::f32::consts::FRAC_PI_2;

const UP: f32 = -FRAC_PI_2;

/// A streak climbs this scale, in semitones, and is called out each time that it reaches the top.
const STREAK_SCALE: [f32; 10] = [0.0, 2.0, 4.0, 7.0, 9.0, 12.0, 14.0, 16.0, 19.0, 24.0];

impl Call {
    fn sound(self) -> &'static str {
        match self {
            Self::Quack => "quack",
            Self::Honk => "honk",
            Self::Peep => "peep",
            Self::Whistle => "whistle",
            Self::Gaggle => "gaggle",
            Self::Bugle => "bugle",
            Self::Wail => "wail",
            Self::Chatter => "chatter",
            Self::Scaip => "scaip",
            Self::Shimmer => "shimmer",
            Self::Trap => "trap",
            Self::Squeak => "squeak",
            Self::Rattle => "rattle",
            Self::Throw => "throw",
        }
    }
}

pub fn present(cue: Cue, effects: &mut Effects) {
    let middle = CANVAS / 2.0;
    match cue {
        Cue::Flushed => effects.pitched("horn", middle, 1.0),
        Cue::Entered { at, call } => effects.sound(call.sound(), at),
        Cue::Escaped(at) => {
            effects.sound("escape", at);
            effects.label("Got away", None, at, SILVER);
        }
        Cue::Fired(at, by) => {
            let stance = Stance::towards(at, by.feet());
            effects.sound("shot", at);
            effects.emit(&GUN_SMOKE, stance.muzzle(by.feet()), angle_of(stance.along), None);
            effects.emit(&WADDING, stance.muzzle(by.feet()), angle_of(stance.along), None);
            effects.burst(&PELLETS, at);
            // One hunter's shot shouldn't spoil another's aim.
            effects.shake(1.4 / by.guns.max(1) as f32);
            effects.rumble(by.seat, 0.3);
        }
        Cue::Clicked(_, by) | Cue::Late(_, by) if !effects.is_here(by.seat) => {}
        Cue::Clicked(at, by) => {
            effects.sound("thud", at);
            effects.label("No bullets", None, by.over_sights(at), by.colour(RED));
        }
        Cue::Late(at, by) => effects.label("Too late", None, by.under_sights(at), by.colour(SILVER)),
        Cue::Hit { at, colour, points, streak, by } => hit(effects, at, colour, points, streak, by),
        Cue::Winged(at) => {
            effects.sound("squawk", at);
            effects.burst(&FEATHERS, at);
        }
        Cue::Missed { at, loss, bullets, by } => lose_bullet(effects, at, loss, bullets, by),
        Cue::Splashed(at) => splash(effects, at),
        Cue::QuotaMet => {
            effects.pitched("quota", middle, 1.0);
            effects.label("Quota met!", None, vec2(middle.x, HORIZON + 8.0), LIME);
        }
        Cue::Passed { perfect } => {
            effects.pitched(if perfect { "perfect" } else { "passed" }, middle, 1.0);
            effects.sound("bark", DOG);
            effects.emit(&CHEER, vec2(middle.x, HORIZON + 30.0), UP, None);
        }
        Cue::Failed => {
            effects.pitched("failed", middle, 1.0);
            effects.sound("whine", DOG);
        }
        Cue::Heard(sound, at) => effects.sound(sound, at),
        Cue::Tolled(sound) => effects.pitched(sound, middle, 1.0),
        Cue::Broke { at, breaks, points, streak, by } => {
            shatter(effects, at, breaks);
            reward(effects, at, points, streak, by);
        }
        Cue::Burst { at } => effects.burst(&POP, at),
        Cue::Paired { at, birds } => {
            effects.pitched("pair", at, 1.0);
            effects.label("One shot  x", Some(birds), at + Vec2::Y * 22.0, SKY);
            effects.burst(&CHEER, at);
        }
        Cue::Multiplied(factor, by) => {
            tell(effects, by, "multiplier", by.multiplier(), 1.0);
            effects.label("Points x", Some(factor), by.multiplier() - Vec2::Y * 26.0, by.colour(LIME));
        }
        Cue::Reloaded(bullets, by) => {
            tell(effects, by, "reload", by.bullet_slot(bullets), 1.0);
            effects.label("Bullet back", None, by.bullet_slot(2) - Vec2::Y * 32.0, by.colour(LIME));
            effects.emit(&CHEER, by.bullet_slot(bullets - 1), UP, None);
        }
        Cue::Unhelmed(at) => {
            effects.sound("ping", at);
            effects.emit(&LOST_HELMET, at - Vec2::Y * 12.0, UP, None);
            effects.burst(&Burst::SPARKS, at);
        }
        Cue::Scattered(at) => {
            effects.sound("scatter", at);
            effects.label("Scattered!", None, at + Vec2::Y * 34.0, ORANGE);
        }
        Cue::Erupted(at) => {
            effects.sound("geyser", at);
            effects.emit(&STEAM, at, UP, None);
        }
        Cue::Lightning(x) => {
            effects.sound("thunderclap", vec2(x, HORIZON));
            effects.shake(2.0);
        }
        Cue::Wounded { at, points, streak, by } => {
            effects.sound("weak-hit", at);
            effects.burst(&Burst::FIREBALL, at);
            effects.burst(&Burst::SPARKS, at);
            effects.shake(3.0);
            reward(effects, at, points, streak, by);
        }
        Cue::Glanced(at) => {
            effects.sound("clang", at);
            effects.label("Armour", None, at - Vec2::Y * 16.0, SILVER);
            effects.sparks(at, SILVER);
        }
        Cue::Dodged(at) => {
            effects.sound("scaip", at);
            effects.label("Dodged", None, at - Vec2::Y * 16.0, SILVER);
        }
        Cue::Staggered(at) => {
            effects.sound("stagger", at);
            effects.label("Stopped!", None, at, LIME);
        }
        Cue::Blasted(at) => {
            effects.sound("burst", at);
            effects.burst(&BLAST, at);
            effects.burst(&Burst::DEBRIS, at);
            effects.shake(3.0);
        }
        Cue::Freed(at) => {
            effects.sound("bugle", at);
            effects.burst(&HEARTS, at);
            effects.emit(&FREED, at, UP / 2.0, None);
        }
        Cue::BossBeaten(points) => {
            effects.pitched("wreck", middle, 1.0);
            effects.score(points, vec2(middle.x, HORIZON + 24.0), YELLOW);
        }
        Cue::BlownApart(at) => {
            effects.burst(&LAST_BLAST, at);
            effects.burst(&PLUMAGE, at);
            effects.burst(&CONFETTI, at);
            effects.shake(9.0);
        }
    }
}

/// A sound about one hunter's own gun or score, which anybody else would take for theirs.
fn tell(effects: &mut Effects, hunter: Peg, sound: &'static str, at: Vec2, pitch: f32) {
    if effects.is_here(hunter.seat) {
        effects.pitched(sound, at, pitch);
    }
}

fn hit(effects: &mut Effects, at: Vec2, colour: Colour, points: u32, streak: u32, by: Peg) {
    effects.sound("squawk", at);
    effects.burst(&FEATHERS, at);
    effects.emit(&FEATHERS, at, 0.0, Some(colour));
    reward(effects, at, points, streak, by);
}

fn reward(effects: &mut Effects, at: Vec2, points: u32, streak: u32, by: Peg) {
    let step = (streak as usize - 1) % STREAK_SCALE.len();
    tell(effects, by, "chime", at, libm::exp2f(STREAK_SCALE[step] / 12.0));
    effects.burst(&IMPACT, at);
    // Among several, the view shows them with an emblem.
    if points > 0 && by.is_alone() {
        effects.score(points, at - Vec2::Y * 22.0, YELLOW);
    }
    if step == STREAK_SCALE.len() - 1 {
        effects.label("Streak ", Some(streak), at - Vec2::Y * 34.0, by.colour(LIME));
    }
}

fn shatter(effects: &mut Effects, at: Vec2, Breaks { with, colour }: Breaks) {
    let (sound, burst) = match with {
        Breakage::Smash => ("smash", &Burst::SMOKE),
        Breakage::Pop => ("pop", &CONFETTI),
        Breakage::Ping => ("ping", &Burst::SPARKS),
        Breakage::Flare => ("flare", &FLARE),
        Breakage::Zap => ("burst", &Burst::SPARKS),
    };
    effects.sound(sound, at);
    effects.burst(burst, at);
    effects.emit(&CHIPS, at, 0.0, Some(colour));
}

fn lose_bullet(effects: &mut Effects, at: Vec2, loss: Loss, bullets: u32, by: Peg) {
    let (sound, words) = match loss {
        Loss::Miss => (None, "Miss"),
        Loss::Cover => (Some("thud"), "Blocked"),
        Loss::Spared => (Some("hiss"), "Spare it!"),
        Loss::Theft => (Some("stolen"), "Stolen!"),
        Loss::Blow => (Some("struck"), "Ouch!"),
    };
    // Red would be lost on a sail.
    let colour = by.colour(if loss == Loss::Cover { WHITE } else { RED });
    let words = match bullets {
        0 if !by.is_alone() => "Out of bullets!",
        1 => "Last bullet!",
        _ => words,
    };
    sound.into_iter().for_each(|sound| effects.sound(sound, at));
    if effects.is_here(by.seat) {
        effects.pitched(if bullets == 1 { "last-bullet" } else { "miss" }, at, 1.0);
        effects.label(words, None, by.over_sights(at), colour);
        effects.shake(3.0 / by.guns.max(1) as f32);
    }
    effects.burst(&Burst::SMOKE, at);
    effects.emit(&SPENT_BULLET, by.bullet_slot(bullets), UP, None);
    effects.rumble(by.seat, if loss.is_a_shot() { 0.6 } else { 1.0 });
    match loss {
        Loss::Miss if (HORIZON..BANK).contains(&at.y) => splash(effects, at),
        Loss::Theft => effects.emit(&GETAWAY, at, UP / 2.0, None),
        Loss::Blow => {
            effects.burst(&BLAST, at);
            effects.shake(7.0);
        }
        _ => {}
    }
}

fn splash(effects: &mut Effects, at: Vec2) {
    effects.sound("splash", at);
    effects.burst(&RIPPLE, at);
    effects.burst(&SPLASH, at - Vec2::Y * 8.0);
    effects.emit(&SPRAY, at, UP, None);
}
