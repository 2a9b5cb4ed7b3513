//! The link to other machines, which is attended to on every frame, whatever is on screen.

use super::context::Context;
use super::presenter::Distant;
use super::route::{Route, Transition};
use super::seating::Occupant;
use super::session::Session;
use crate::game::{Cartridge, Pick};
use crate::json::Stored;
use crate::net::{Hold, Link, Local, News, Stance, Trouble};
use crate::run::{Header, Run, State};
use std::path::PathBuf;

pub struct Online {
    pub(super) link: Link,
    /// The host has chosen to end the game.
    pub(super) is_giving_up: bool,
    /// The command line's host has already said what to play, and for how many.
    pub starts_when_full: bool,
    /// Where the first game's replay should go.
    pub record_to: Option<PathBuf>,
}

impl Online {
    pub fn new(link: Link) -> Self {
        Self { link, is_giving_up: false, starts_when_full: false, record_to: None }
    }

    pub(super) fn is_host(&self) -> bool {
        self.link.code().is_some()
    }
}

impl Context {
    /// The bout goes on behind menus, standing still for everybody unless `is_in_play`.
    pub(super) fn attend_to_link(&mut self, seconds: f32, is_in_play: bool) -> Transition {
        let Self { online: Some(online), session, devices, records, .. } = self else {
            return Transition::Stay;
        };
        let Some(session) = session.as_mut().filter(|session| session.is_online()) else {
            let news = online.link.advance(seconds, None);
            return self.tell(news);
        };
        let stance = match (online.is_giving_up, is_in_play) {
            (true, _) => Stance::GivingUp,
            (false, true) => Stance::Playing,
            (false, false) => Stance::Pausing,
        };
        let Session { run, seating, presenter, .. } = session;
        if is_in_play {
            presenter.apply_settings(&records.settings);
            presenter.effects.advance(seconds);
        }
        let taps = &mut |_: &State, seat| {
            seating.take_up_held(devices);
            std::array::from_fn(|_| seating.take(seat, devices, &records.settings).unwrap_or_default())
        };
        let news =
            online.link.advance(seconds, Some(Local { run, effects: &mut presenter.effects, stance, taps }));
        presenter.distant = online.link.bout.as_ref().map(Distant::of);
        let has_ended = !session.finished && !online.link.is_playing();
        self.pass_on_effects();
        let transition = self.tell(news);
        if has_ended { Transition::Home(Some(Route::Results)) } else { transition }
    }

    fn tell(&mut self, all: Vec<News>) -> Transition {
        let mut transition = Transition::Stay;
        for news in all {
            let words = news.to_string();
            match news {
                News::Began(run) => transition = self.play_online(*run),
                News::Joined(_) | News::Left(_) => {
                    self.notices.say(&words);
                    self.play_sound(if matches!(news, News::Left(_)) { "step" } else { "save" });
                }
                News::Dropped(_) | News::TurnedAway(_) => self.notices.warn(&words),
                News::OutOfStep => self.break_off(&words, "The machines fell out of step", true),
                News::Parted(trouble) => {
                    self.online = None;
                    let unfinished =
                        self.session.as_ref().is_some_and(|one| !one.finished && !one.run.is_over());
                    let why =
                        if trouble == Trouble::Dropped { "Your link was lost" } else { "The host has gone" };
                    self.break_off(&words, why, unfinished);
                    if self.session.is_none() {
                        transition = Transition::Home(Some(Route::Online(None)));
                    }
                }
            }
        }
        transition
    }

    /// Says why a game has stopped. Its score may not reach a table, so its replay gets a file of its own.
    fn break_off(&mut self, words: &str, verdict: &'static str, keeps_replay: bool) {
        let mut words = words.to_owned();
        if let Some(session) = self.session.as_mut().filter(|_| keeps_replay) {
            session.why_stopped = verdict;
            if let Ok(path) = self.records.data_path(&crate::records::broken_off_replay(&session.run)) {
                words = format!("{words}. The replay so far is {}", path.display());
                let replay = session.run.replay();
                self.records.write_file(path, move || replay.to_json().into_bytes());
            }
        }
        self.or_warn::<()>(Err(words));
    }

    /// For the run of a bout that has just begun.
    pub(super) fn play_online(&mut self, run: Run) -> Transition {
        if let Some(online) = &mut self.online {
            (online.is_giving_up, online.starts_when_full) = (false, false);
            self.records.record_to = online.record_to.take().map(|path| (run.header.game.clone(), path));
        }
        Transition::play(run, false)
    }

    /// Those of the bout that is being played, if one is.
    pub(super) fn online_occupants(&self, players: u32) -> Option<Vec<Occupant>> {
        let bout = self.online.as_ref()?.link.bout.as_ref().filter(|bout| !bout.is_over())?;
        Some(Occupant::alone_in(bout.seat(), players))
    }

    /// Why the bout stands still. One's own pause, once its menu is left, is as good as over.
    pub(super) fn hold(&self) -> Option<Hold> {
        let link = &self.online.as_ref()?.link;
        let own = Hold::PausedBy(link.bout.as_ref()?.seat());
        link.hold().map(|hold| if hold == own { Hold::GetReady(1.0) } else { hold })
    }

    /// Says goodbye, and leaves any run at its last certain moment.
    pub(super) fn hang_up(&mut self) {
        let session = self.session.as_mut().filter(|session| session.is_online());
        if let Some((mut online, session)) = self.online.take().zip(session) {
            online.link.stop(&mut session.run);
        }
    }

    /// What the host offers after a game: the next stage after a cleared one, and otherwise the same again.
    pub(super) fn offer_sequel(&mut self, next_stage: Option<u32>) {
        if self.online.as_ref().is_some_and(Online::is_host) {
            let run = match next_stage {
                Some(stage) => self.sequel(Pick::Stage(stage)),
                None => self.rematch(false),
            };
            let offered = run.and_then(|run| self.offer(run.state.cartridge(), run.header));
            self.or_warn(offered);
        }
    }

    pub(super) fn offer(&mut self, game: &Cartridge, header: Header) -> Result<(), String> {
        self.online.as_mut().map_or(Ok(()), |online| online.link.offer(game, header))
    }
}
