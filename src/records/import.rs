//! Other people's scores. Each is believed only once its replay has been played, within a budget of work.

use super::exchange::Row;
use super::refusals::RefusalFile;
use super::{Bundle, Score, Source, Storage, Tables};
use crate::game::Cartridge;
use crate::json::{self, Stored};
use crate::run::{Budget, Playback, Replay};
use std::sync::Arc;

/// Reading a replay and setting its run up, in steps of work.
const ROW_WORK: u64 = 1_000_000;
/// The work that one file's refused rows may waste between them.
const MOST_WASTED: u64 = 500_000_000;

/// What became of one foreign row.
#[derive(Debug, PartialEq)]
pub enum Verdict {
    Added(Score),
    AlreadyListed,
    OutsideTopTen,
    Refused(String),
}

/// What rows are judged against, and where the good ones go.
pub struct Judge<'a> {
    pub catalogue: &'a [Cartridge],
    pub storage: &'a Storage,
    pub tables: &'a mut Tables,
}

/// One file's rows on their way in. It can be left off and taken up again, so that files can take turns.
pub struct Import {
    source: Source,
    /// With their places in the file. The best is last, and goes first, so that few are played in vain.
    waiting: Vec<(usize, Row)>,
    playing: Option<Check>,
    verdicts: Vec<(usize, Verdict)>,
    work: u64,
    wasted: u64,
}

/// A row whose replay is being played.
struct Check {
    place: usize,
    score: Score,
    playback: Playback,
    budget: Budget,
    refusal: RefusalFile,
}

/// Checks each row of `bundle`, and stores and lists those that hold up.
pub fn import(bundle: &Bundle, source: Source, judge: &mut Judge) -> Vec<Verdict> {
    let mut import = Import::new(bundle, source);
    import.advance(u64::MAX, judge);
    import.take_verdicts()
}

impl Import {
    pub fn new(bundle: &Bundle, source: Source) -> Self {
        let (mut waiting, mut verdicts) = (Vec::new(), Vec::new());
        for (place, row) in bundle.scores.iter().enumerate().rev() {
            match json::read::<Row>(row.get(), &mut Vec::new()) {
                Ok(row) => waiting.push((place, row)),
                Err(cause) => verdicts.push((place, Verdict::Refused(cause))),
            }
        }
        waiting.sort_by_key(|(_, row)| row.score);
        Self { source, waiting, playing: None, verdicts, work: 0, wasted: 0 }
    }

    pub fn is_done(&self) -> bool {
        self.playing.is_none() && self.waiting.is_empty()
    }

    /// Lowest goes next: a ranked run, which can't have been made heavy, and then the one that has had least.
    pub fn turn(&self) -> (bool, u64) {
        (self.playing.as_ref().is_some_and(|check| check.score.table.practice), self.work)
    }

    /// Goes on for about `work` steps.
    pub fn advance(&mut self, work: u64, judge: &mut Judge) {
        let until = self.work.saturating_add(work);
        while self.work < until {
            if let Some(check) = self.playing.take() {
                self.play(check, until, judge);
            } else if let Some((place, row)) = self.waiting.pop() {
                self.work += ROW_WORK;
                match self.begin(place, &row, judge) {
                    Ok(verdict) => self.verdicts.extend(verdict.map(|verdict| (place, verdict))),
                    Err(cause) => self.refuse(place, row.initials, row.score, &cause),
                }
            } else {
                return;
            }
        }
    }

    /// Those reached since it was last asked, in the file's order.
    pub fn take_verdicts(&mut self) -> Vec<Verdict> {
        self.verdicts.sort_by_key(|(place, _)| *place);
        self.verdicts.drain(..).map(|(_, verdict)| verdict).collect()
    }

    /// Gives the verdict, if there can be one without playing.
    fn begin(&mut self, place: usize, row: &Row, judge: &Judge) -> Result<Option<Verdict>, String> {
        let text = row.replay.get();
        let replay = Arc::new(Replay::from_json(text).map_err(|cause| format!("its replay: {cause}"))?);
        let score = Score { date: row.date, ..Score::new(&replay, row.initials, self.source) };
        if (&row.game, row.difficulty) != (&score.table.game, score.table.difficulty) {
            return Err("its replay is of another game or difficulty".into());
        }
        if row.score != score.score {
            return Err(format!("its score was edited: its replay ends on {}", score.score));
        }
        let game = replay.header.cartridge(judge.catalogue)?;
        replay.header.check_claims(game)?;
        match judge.listed(&score) {
            Some(_) if judge.storage.replay_of(&score, &mut Vec::new()).is_some() => {
                return Ok(Some(Verdict::AlreadyListed));
            }
            // No table lists 0, but whoever imports such a replay by hand is told whether it holds up.
            None if score.score == 0 && self.source == Source::Imported => {}
            None if !judge.tables.would_list(&score) => return Ok(Some(Verdict::OutsideTopTen)),
            _ => {}
        }
        let refusal = RefusalFile::of(text, game, judge.storage);
        if let Some(cause) = refusal.read() {
            return Err(cause);
        }
        if self.wasted > MOST_WASTED {
            return Err(format!("the file's refused rows are past the limit of {MOST_WASTED} steps of work"));
        }
        let playback = Playback::start(replay, judge.catalogue).inspect_err(|_| self.wasted += ROW_WORK);
        let mut playback = playback.map_err(gives_no_score)?;
        self.playing = Some(Check { place, score, budget: Budget::of(&mut playback), playback, refusal });
        Ok(None)
    }

    fn play(&mut self, mut check: Check, until: u64, judge: &mut Judge) {
        let before = self.work - check.playback.work;
        let played = loop {
            let stepped = check.budget.step(&mut check.playback);
            self.work = before.saturating_add(check.playback.work);
            match stepped {
                Ok(true) if self.work < until => {}
                Ok(true) => return self.playing = Some(check),
                Err(cause) if !check.budget.is_overspent() => break Err(gives_no_score(cause)),
                ended => break ended,
            }
        };
        if played.is_err() || check.score.score == 0 {
            self.wasted = self.wasted.saturating_add(check.playback.work).saturating_add(ROW_WORK);
        }
        if let Err(cause) = &played {
            check.refusal.write(cause);
        }
        let Playback { state, replay, .. } = &check.playback;
        let score = check.score.clone().reaching(state.reached(&replay.header.setup));
        match played.and_then(|_| judge.admit(&score, replay)) {
            Ok(verdict) => self.verdicts.push((check.place, verdict)),
            Err(cause) => self.refuse(check.place, check.score.initials, check.score.score, &cause),
        }
    }

    fn refuse(&mut self, place: usize, initials: super::Initials, points: u32, cause: &str) {
        self.verdicts
            .push((place, Verdict::Refused(format!("{} {points}: {cause}", String::from(initials)))));
    }
}

fn gives_no_score(cause: String) -> String {
    format!("its replay doesn't give that score: {cause}")
}

impl Judge<'_> {
    fn listed(&self, score: &Score) -> Option<&Score> {
        self.tables
            .rows(&score.table)
            .iter()
            .find(|listed| listed.id == score.id && listed.score == score.score)
    }

    /// A row that is listed without its replay stays as it is, and gets the replay.
    fn admit(&mut self, score: &Score, replay: &Replay) -> Result<Verdict, String> {
        if let Some(listed) = self.listed(score) {
            let is_mended = self.storage.put_replay(listed, replay)?;
            return Ok(if is_mended { Verdict::Added(listed.clone()) } else { Verdict::AlreadyListed });
        }
        if !self.tables.would_list(score) {
            return Ok(Verdict::OutsideTopTen);
        }
        self.storage.put_foreign_score(score, replay)?;
        self.tables.add(score.clone());
        Ok(Verdict::Added(score.clone()))
    }
}
