//! Chooses the words along the bottom of the screen: a novelty, a lesson, or something that a rival says.

use super::super::cues::Cue;
use super::super::side::Side;
use super::super::war::War;
use super::script::{Count, Counts, Lesson, Script};
use coinop::game::{Novelty, Stage};
use coinop::sim::{Tick, ticks};
use serde::{Deserialize, Serialize};

const NOVELTY: Tick = ticks(8.0);
/// A lesson stays for at least the first, even if it is done at once, and at most the second.
const LESSON: [Tick; 2] = [ticks(3.0), ticks(20.0)];
const SPEECH: Tick = ticks(4.0);
/// Between two remarks, unless the second is a parting one.
const SILENCE: Tick = ticks(30.0);

/// A place among a persona's lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Line {
    Gloat,
    Wince,
    Parting,
}

pub enum Caption<'a> {
    Novelty(&'a Novelty),
    Lesson(&'a Lesson),
    Speech(Side, Line),
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Narrator {
    lesson: usize,
    /// For how long that has been shown.
    taught: Tick,
    speech: Option<(Side, Line, Tick)>,
}

impl Narrator {
    pub fn caption<'a>(
        &self,
        Stage { card, script, .. }: &'a Stage<Script>,
        now: Tick,
    ) -> Option<Caption<'a>> {
        let novelty = introducing(script, now).and_then(|name| card.novelty(name)).map(Caption::Novelty);
        let speech = self
            .speech
            .filter(|&(.., when)| now < when + SPEECH)
            .map(|(side, line, _)| Caption::Speech(side, line));
        novelty.or(script.lessons.get(self.lesson).map(Caption::Lesson)).or(speech)
    }

    pub fn advance(&mut self, war: &mut War, script: &Script, counts: &Counts) {
        // During the count, the galaxy's name has the line.
        if war.now == 0 {
            return;
        }
        if script.introduces.iter().any(|(from, _)| ticks(from.0).max(1) == war.now) {
            war.cues.push(Cue::Novelty);
        }
        let Some(lesson) = script.lessons.get(self.lesson).filter(|_| introducing(script, war.now).is_none())
        else {
            return;
        };
        self.taught += 1;
        let is_done = counts[lesson.count] > 0;
        // Without a first capture, there is no use in going on.
        let may_lapse = lesson.count != Count::Captures;
        if (is_done || may_lapse) && self.taught >= LESSON[usize::from(!is_done)] {
            (self.lesson, self.taught) = (self.lesson + 1, 0);
            war.cues.extend(is_done.then_some(Cue::Learnt));
        }
    }

    pub fn overhear(&mut self, war: &mut War, cue: Cue) {
        let (side, line) = match cue {
            Cue::Out { side, .. } if side != Side::PLAYER => (side, Line::Parting),
            Cue::Captured { side: Side::PLAYER, loser: Some(loser), .. } => (loser, Line::Wince),
            Cue::Captured { side, loser: Some(Side::PLAYER), .. } => (side, Line::Gloat),
            Cue::Captured { side, loser: Some(_), .. } if war.standings.teams.is_with(Side::PLAYER, side) => {
                (side, Line::Gloat)
            }
            Cue::Captured { loser: Some(loser), .. } if war.standings.teams.is_with(Side::PLAYER, loser) => {
                (loser, Line::Wince)
            }
            _ => return,
        };
        let may_speak = |(speaker, said, when): (Side, Line, Tick)| {
            war.now >= when + SILENCE && (speaker, said) != (side, line)
        };
        if line == Line::Parting || self.speech.is_none_or(may_speak) {
            self.speech = Some((side, line, war.now));
            war.cues.push(Cue::Spoke(side));
        }
    }
}

/// The name of the novelty that has the line now.
fn introducing(script: &Script, now: Tick) -> Option<&str> {
    let shown =
        script.introduces.iter().rfind(|(from, _)| (ticks(from.0)..ticks(from.0) + NOVELTY).contains(&now));
    shown.map(|(_, name)| &**name)
}
