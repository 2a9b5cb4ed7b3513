//! The dog's errands: it flushes birds, and fetches those that fall. It changes no rule, and is in no checksum.

use super::cues::Cue;
use super::field::{BANK, DOG};
use coinop::ecs::Kind;
use coinop::sim::{Tick, seconds, ticks};
use coinop::{CANVAS, Vec2, vec2};
use serde::{Deserialize, Serialize};

const SPEED: f32 = 215.0;
/// How far short of a bird it stops to point, and then pounces.
const POUNCE: f32 = 44.0;
const LEAP_TICKS: Tick = ticks(0.45);
const SHAKE_TICKS: Tick = ticks(0.6);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Errand {
    #[default]
    Sit,
    /// On the scent of a bird that gets up at this tick.
    Track(Tick),
    Point,
    Leap,
    Fetch(Kind),
    Carry(Kind),
    Return,
    Shake,
}

/// Each errand is a straight run, so that where it is follows from the clock.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Dog {
    pub errand: Errand,
    pub from: Vec2,
    pub to: Vec2,
    since: Tick,
    until: Tick,
    /// 1 to the right, -1 to the left.
    pub facing: f32,
    /// How many are in the game bag.
    pub fetched: u32,
}

impl Default for Dog {
    fn default() -> Self {
        Self { errand: Errand::Sit, from: DOG, to: DOG, since: 0, until: Tick::MAX, facing: 1.0, fetched: 0 }
    }
}

impl Dog {
    /// Of its errand, from 0 to 1.
    pub fn progress(&self, time: f32) -> f32 {
        ((time - seconds(self.since)) / seconds(self.until.saturating_sub(self.since).max(1))).clamp(0.0, 1.0)
    }

    pub fn at(&self, time: f32) -> Vec2 {
        self.from.lerp(self.to, self.progress(time))
    }

    /// Sends it to put up a bird at `x`, unless it is after one already.
    pub fn flush(&mut self, x: f32, due: Tick, now: Tick) {
        if matches!(self.errand, Errand::Track(_) | Errand::Point | Errand::Leap) || due < now + LEAP_TICKS {
            return;
        }
        self.fetched += u32::from(matches!(self.errand, Errand::Carry(_)));
        let side = (x - CANVAS.x / 2.0).signum();
        self.run(Errand::Track(due), vec2(x.clamp(30.0, CANVAS.x - 30.0) - side * POUNCE, DOG.y - 4.0), now);
        self.until = self.until.min(due - LEAP_TICKS / 2);
    }

    /// Sends it for a bird that has come down, if it has nothing better to do.
    pub fn fetch(&mut self, at: Vec2, kind: Kind, now: Tick) {
        if matches!(self.errand, Errand::Sit | Errand::Return | Errand::Shake)
            && (12.0..CANVAS.x - 12.0).contains(&at.x)
        {
            self.run(Errand::Fetch(kind), at, now);
        }
    }

    /// Starts its next errand, if this one is done.
    pub fn go_on(&mut self, now: Tick, cues: &mut Vec<Cue>) {
        if now < self.until {
            return;
        }
        let here = self.to;
        match self.errand {
            Errand::Track(due) => {
                self.begin(Errand::Point, here, now, due.saturating_sub(LEAP_TICKS / 2));
                self.facing = (here.x - CANVAS.x / 2.0).signum();
                cues.push(Cue::Heard("sniff", here));
            }
            Errand::Point => {
                self.begin(
                    Errand::Leap,
                    vec2(here.x + self.facing * POUNCE, BANK - 4.0),
                    now,
                    now + LEAP_TICKS,
                );
                cues.push(Cue::Heard("yip", here));
            }
            Errand::Leap => {
                self.run(Errand::Return, DOG, now);
                cues.push(Cue::Splashed(here));
            }
            Errand::Fetch(kind) => {
                self.run(Errand::Carry(kind), DOG, now);
                cues.push(Cue::Heard("paddle", here));
            }
            Errand::Carry(_) | Errand::Return => {
                self.fetched += u32::from(self.errand != Errand::Return);
                self.begin(Errand::Shake, DOG, now, now + SHAKE_TICKS);
            }
            Errand::Shake | Errand::Sit => self.begin(Errand::Sit, DOG, now, Tick::MAX),
        }
    }

    fn run(&mut self, errand: Errand, to: Vec2, now: Tick) {
        let way = to - self.at(seconds(now));
        self.facing = way.x.signum();
        self.begin(errand, to, now, now + ticks(way.length() / SPEED));
    }

    fn begin(&mut self, errand: Errand, to: Vec2, now: Tick, until: Tick) {
        *self = Self { errand, from: self.at(seconds(now)), to, since: now, until, ..*self };
    }
}
