//! The end screen: the result, the table, initials for a top-ten score, and where to go next.

use super::modes::ENDLESS;
use super::prelude::*;
use super::sequels::{self, Command};
use super::summary::{self, Verdicts};
use super::tabs::{Tab, Tabs};
use super::{headline, initials::InitialsEntry};
use crate::game::{Medal, Mode, Outcome, Pick};
use crate::records::Score;
use crate::shell::session::Session;

const IGNORE_INPUT_SECONDS: f32 = 1.0;
/// Presses of the game's own keys that keep coming this fast are still the player firing.
const MASH_SECONDS: f32 = 0.3;

pub struct Results {
    score: Score,
    entry: Option<InitialsEntry>,
    /// Until a key has gone into the initials, Backspace rewinds.
    has_typed: bool,
    verdicts: Option<Verdicts>,
    tabs: Tabs,
    is_ending_due: bool,
    /// What nearly any key does, in a game where any key starts.
    first_choice: Command,
    menu: Menu<Command>,
    age: f32,
    mashing_until: f32,
}

impl Results {
    pub fn new(context: &mut Context) -> Option<Self> {
        let session = context.session.as_mut()?;
        session.finished = true;
        let is_online = session.is_online();
        let sound = if headline::is_good_news(session) { "won" } else { "lost" };
        let mut tabs = Tabs::new(&session.run.state);
        let (run, file, info) = (session.run.clone(), session.file.clone(), session.game().info);
        let (setup, has_won) = (&run.header.setup, run.state.game().outcome() == Outcome::Won);
        let stage = if let Pick::Stage(number) = setup.pick() { Some(number) } else { None };
        let verdicts = stage.zip(setup.card()).map(|(stage, card)| {
            let merited = run.state.medals(setup);
            let is_new = |medal: &Medal| {
                context.records.progress.medal(info.id, stage, *medal) < Some(setup.difficulty)
            };
            Verdicts { card, new: merited.iter().copied().filter(is_new).collect(), merited }
        });
        let is_last = stage
            .is_none_or(|stage| Some(stage) == info.campaign.and_then(|campaign| campaign.numbers().last()));
        let is_campaign = setup.mode == Mode::Campaign && !setup.endless;
        let was_practising = setup.from_checkpoint && !has_won;
        let score = context.records.finish(run, file);
        context.play_sound(sound);
        // A lost stage is retried at once, under the initials that were last used.
        let entry = (context.records.tables.contains(&score) && (has_won || !is_campaign)).then(|| {
            context.records.await_initials(&score);
            InitialsEntry::new(score.initials)
        });
        if entry.is_some() && tabs.shown == Tab::Debrief {
            tabs.shown = Tab::Scores;
        }
        let next = sequels::next_stage(context).filter(|_| has_won);
        let again = if was_practising { Command::Checkpoint } else { Command::Again };
        let first_choice = match (is_online, &context.online) {
            (true, Some(_)) => Command::Lobby,
            (true, None) => Command::Menu,
            (false, _) => next.map_or(again, Command::Next),
        };
        Some(Self {
            score,
            tabs,
            entry,
            has_typed: false,
            verdicts,
            is_ending_due: is_campaign && has_won && is_last,
            first_choice,
            menu: Menu::new(first_choice),
            age: 0.0,
            mashing_until: 0.0,
        })
    }

    /// Nobody fires with the rewind key, so it needn't wait out the first second. The menu keeps its own keys.
    fn rewinds(&self, press: &Press, session: &Session) -> bool {
        let is_typing =
            self.entry.is_some() && (self.has_typed || press.letter.is_some_and(char::is_alphanumeric));
        let menu_keys =
            [Trigger::Enter, Trigger::Space, Trigger::MouseLeft, Trigger::PadSouth, Trigger::PadEast];
        let is_needed = is_typing || press.is_any(&menu_keys) || press.direction().is_some();
        session.rewinds(press.trigger) && session.rewind_left() > 0 && !is_needed
    }

    fn draw_footer(&self, list: &mut DrawList, session: &Session, context: &Context) {
        let info = session.game().info;
        let same_seed = format!("The same {} again, as practice", session.seeded_map().unwrap_or("game"));
        let back = Hint::BACK.to(if context.online.is_some() { "Lobby" } else { "Main menu" });
        let any_key = if self.first_choice == Command::Again { "Play again" } else { "Go on" };
        let mut keys = match self.menu.attended(&sequels::items(session, context), context) {
            _ if self.entry.is_some() => InitialsEntry::hints(context),
            Command::SameSeed => vec![Hint::note(&same_seed)],
            Command::Checkpoint => vec![Hint::note("The rest of the stage, as practice")],
            Command::Round => vec![Hint::note("From the start of this round, as practice")],
            Command::Endless(_) => vec![Hint::note(ENDLESS)],
            _ if info.any_key_starts && !session.is_online() => {
                vec![Hint::CHOOSE, Hint::new("Other keys", "", any_key), back]
            }
            _ => vec![Hint::CHOOSE, back],
        };
        let may_rewind = session.rewind_left() > 0 && !(self.entry.is_some() && self.has_typed);
        let rewind = context.rewind_label(info).filter(|_| may_rewind);
        keys.extend(self.tabs.hint().filter(|_| self.entry.is_none()));
        keys.extend(rewind.as_deref().map(|key| Hint::new(key, key, "Hold to rewind")));
        chrome::footer(list, context, &keys);
    }

    fn ignores(&mut self, event: &Event, session: &Session) -> bool {
        let is_fire = event.fresh_press().is_some_and(|press| session.seating.is_bound(press.trigger));
        let is_ignored = self.age < IGNORE_INPUT_SECONDS || (is_fire && self.age < self.mashing_until);
        if is_fire && is_ignored {
            self.mashing_until = self.age + MASH_SECONDS;
        }
        is_ignored
    }
}

impl Screen for Results {
    fn name(&self) -> &'static str {
        "results"
    }

    fn handle(&mut self, event: &Event, context: &mut Context) -> Transition {
        if event
            .fresh_press()
            .zip(context.session.as_ref())
            .is_some_and(|(press, session)| self.rewinds(press, session))
        {
            return Transition::Home(Some(Route::Rewind));
        }
        let Some(session) = context.session.as_ref().filter(|session| !self.ignores(event, session)) else {
            return Transition::Stay;
        };
        let items = sequels::items(session, context);
        let any_key = session.game().info.any_key_starts && !session.is_online();
        let pointer = context.devices.pointer;
        if event.fresh_press().is_some_and(|press| self.tabs.turn(press, pointer)) {
            context.play_sound("step");
            return Transition::Stay;
        }
        if let Some(entry) = &mut self.entry {
            let is_done = matches!(event, Event::Press(press) if entry.handle(press, context));
            self.has_typed |= event.fresh_press().is_some();
            self.score.initials = entry.initials();
            context.records.tables.replace(self.score.clone());
            if is_done {
                self.close(context);
                self.tabs.show_first();
                context.play_sound("save");
            }
            return Transition::Stay;
        }
        let command = match event.fresh_press() {
            _ if event.is_back() => {
                Some(if context.online.is_some() { Command::Lobby } else { Command::Menu })
            }
            // The row of buttons needs Left and Right.
            Some(press) if any_key && press.counts_as_any_key() && press.direction().is_none() => {
                Some(self.first_choice)
            }
            _ => self.menu.handle(&items, event, context).map(|(command, _)| command),
        };
        command.map_or(Transition::Stay, |command| sequels::execute(command, context))
    }

    fn advance(&mut self, seconds: f32, context: &mut Context) -> Transition {
        if let Some(session) = context.session.as_ref().filter(|_| std::mem::take(&mut self.is_ending_due)) {
            return Transition::Push(Route::Ending(session.game()));
        }
        let lands = |medal: &Medal| (self.age..self.age + seconds).contains(&Verdicts::landing(*medal));
        if !self.score.table.practice
            && self.verdicts.iter().flat_map(|verdicts| &verdicts.merited).any(lands)
        {
            context.play_sound("medal");
        }
        self.age += seconds;
        // The last explosion plays out behind the panels.
        context.session.iter_mut().for_each(|session| session.presenter.effects.advance(seconds));
        Transition::Stay
    }

    fn close(&mut self, context: &mut Context) {
        if self.entry.take().is_some() {
            context.records.sign(&self.score);
        }
    }

    fn draw(&self, list: &mut DrawList, context: &Context) {
        let Some(session) = &context.session else { return };
        session.draw(list, &context.records, None, false);
        let arrived = ((self.age - 0.35) / 0.3).clamp(0.0, 1.0);
        if arrived > 0.0 {
            list.discard(Layer::Hud);
        }
        chrome::dim(list, 0.68 * (self.age / 0.65).min(1.0));
        headline::draw(list, session, arrived);
        if arrived < 1.0 {
            return;
        }
        let rows = context.records.tables.rows(&self.score.table);
        let scores = [&self.score, rows.first().unwrap_or(&self.score)];
        summary::draw(list, &session.run, scores, self.verdicts.as_ref(), self.age, self.entry.is_some());
        let marked = rows.iter().position(|row| row.id == self.score.id);
        self.tabs.draw(list, session, rows, marked);
        let is_ready = self.age >= IGNORE_INPUT_SECONDS;
        match &self.entry {
            Some(entry) => entry.draw(list, is_ready),
            None if is_ready => self.menu.draw(&sequels::items(session, context), list, context),
            None => return,
        }
        self.draw_footer(list, session, context);
    }

    fn wants_key(&self, _: &Press, _: &Context) -> bool {
        self.entry.is_some()
    }

    fn music(&self, _: &Context) -> Option<Option<Music>> {
        Some(None)
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
