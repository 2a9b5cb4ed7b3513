//! The end screen: result, score, table, and initials for a top-ten score.

use super::prelude::*;
use super::{initials::InitialsEntry, table};
use crate::game::Outcome;
use crate::records::Score;
use crate::shell::session::Session;

const IGNORE_INPUT_SECONDS: f32 = 1.0;
/// Presses of the game's own keys that keep coming this fast are still the player firing.
const MASH_SECONDS: f32 = 0.3;
const SUMMARY: Rect = Rect::new(40.0, 84.0, 252.0, table::HEIGHT);
const TABLE: Rect = Rect::new(300.0, 84.0, 300.0, table::HEIGHT);

#[derive(Clone, Copy, PartialEq)]
enum Command {
    Again,
    PlayOn,
    Watch,
    Menu,
}

pub struct Results {
    score: Score,
    entry: Option<InitialsEntry>,
    menu: Menu<Command>,
    age: f32,
    mashing_until: f32,
}

impl Results {
    pub fn new(context: &mut Context) -> Option<Self> {
        let session = context.session.as_mut()?;
        session.finished = true;
        let fanfare = if session.run.state.game().outcome() == Outcome::Won { "won" } else { "lost" };
        let score = context.records.finish(session.run.clone(), session.file.clone());
        context.play_sound(fanfare);
        let entry = context.records.tables.contains(&score).then(|| {
            context.records.await_initials(&score);
            InitialsEntry::new(score.initials)
        });
        Some(Self { score, entry, menu: Menu::new(Command::Again), age: 0.0, mashing_until: 0.0 })
    }

    fn items(session: &Session) -> Vec<Item<Command>> {
        let may_play_on = session.game().info.plays_on && session.run.state.game().outcome() == Outcome::Won;
        let items = [
            Some(Item::button("Play again", Command::Again)),
            may_play_on.then(|| Item::button("Play on", Command::PlayOn)),
            Some(Item::button("Watch replay", Command::Watch)),
            Some(Item::button("Main menu", Command::Menu)),
        ];
        let left = CANVAS.x / 2.0 + 4.0 - items.iter().flatten().count() as f32 * 60.0;
        lay_out(items.into_iter().flatten(), Rect::new(left, 312.0, 112.0, 21.0), Vec2::X * 120.0)
    }

    fn ignores(&mut self, event: &Event, session: &Session) -> bool {
        let is_fire = event.fresh_press().is_some_and(|press| session.input_mapper.is_bound(press.trigger));
        let is_ignored = self.age < IGNORE_INPUT_SECONDS || (is_fire && self.age < self.mashing_until);
        if is_fire && is_ignored {
            self.mashing_until = self.age + MASH_SECONDS;
        }
        is_ignored
    }

    fn execute(&mut self, command: Command, context: &mut Context) -> Transition {
        match command {
            Command::Again => {
                let run = context.rematch();
                context.or_warn(run).map_or(Transition::Stay, |run| Transition::play(run, false))
            }
            Command::PlayOn => context.session.take().map_or(Transition::Stay, |mut session| {
                session.run.play_on();
                Transition::play(session.run, true)
            }),
            Command::Watch => Transition::watch(
                context.session.as_ref().map(|session| session.run.replay().into()),
                context,
            ),
            Command::Menu => {
                context.session = None;
                Transition::Home(None)
            }
        }
    }

    fn draw_summary(&self, list: &mut DrawList, session: &Session, context: &Context) {
        let centre = SUMMARY.centre().x;
        let top = SUMMARY.min.y;
        chrome::panel(list, SUMMARY);
        let best = context.records.tables.rows(&self.score.table).first().unwrap_or(&self.score);
        let is_record = best.id == self.score.id && self.score.score > 0;
        let (heading, colour) = if is_record { ("A new best score", YELLOW) } else { ("Score", STEEL) };
        list.text(heading, vec2(centre, top + 8.0), Text::new(colour).centred());
        list.text(self.score.score, vec2(centre, top + 21.0), Text::new(WHITE).scale(3.0).centred().shadow());
        let figures = [
            ("Best", best.score.to_string()),
            ("Time", Clock::of_ticks(session.run.state.tick()).to_string()),
        ];
        let figures: Vec<_> = figures.into_iter().chain(session.run.state.game().summary()).take(6).collect();
        let spacing =
            if self.entry.is_some() { (76 / figures.len()).min(16) } else { (140 / figures.len()).min(24) }
                as f32;
        for (row, (name, value)) in figures.iter().enumerate() {
            let y = top + if self.entry.is_some() { 54.0 } else { 68.0 } + spacing * row as f32;
            list.text(name, vec2(SUMMARY.min.x + 34.0, y), Text::new(SILVER));
            list.text(value, vec2(SUMMARY.max.x - 34.0, y), Text::new(AMBER).right());
        }
    }
}

impl Screen for Results {
    fn name(&self) -> &'static str {
        "results"
    }

    fn handle(&mut self, event: &Event, context: &mut Context) -> Transition {
        let Some(session) = context.session.as_ref().filter(|session| !self.ignores(event, session)) else {
            return Transition::Stay;
        };
        let items = Self::items(session);
        let any_key = session.game().info.any_key_starts;
        if let Some(entry) = &mut self.entry {
            let is_done = matches!(event, Event::Press(press) if entry.handle(press, context));
            self.score.initials = entry.initials();
            context.records.tables.replace(self.score.clone());
            if is_done {
                self.close(context);
                context.play_sound("save");
            }
            return Transition::Stay;
        }
        let command = match event.fresh_press() {
            _ if event.is_back() => Some(Command::Menu),
            // The row of buttons needs Left and Right.
            Some(press) if any_key && press.counts_as_any_key() && press.direction().is_none() => {
                Some(Command::Again)
            }
            _ => self.menu.handle(&items, event, context).map(|(command, _)| command),
        };
        command.map_or(Transition::Stay, |command| self.execute(command, context))
    }

    fn advance(&mut self, seconds: f32, context: &mut Context) -> Transition {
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
        let game = session.run.state.game();
        let header = &session.run.header;
        session.draw(list, &context.records, None, false);
        let arrived = ((self.age - 0.35) / 0.3).clamp(0.0, 1.0);
        if arrived > 0.0 {
            list.discard(Layer::Hud);
        }
        chrome::dim(list, 0.68 * (self.age / 0.65).min(1.0));
        let (result, colour, verdict) = match game.outcome() {
            Outcome::Won => ("You win!", YELLOW, game.verdict()),
            Outcome::Lost => ("Game over", RED, game.verdict()),
            Outcome::Playing => ("Game over", RED, "You gave up"),
        };
        let drop = 130.0 * (1.0 - arrived) * (1.0 - arrived);
        list.text(
            result,
            vec2(CANVAS.x / 2.0, 16.0 + drop),
            Text::new(colour).scale(4.0).centred().outline(),
        );
        if arrived < 1.0 {
            return;
        }
        list.text(verdict, vec2(CANVAS.x / 2.0, 53.0), Text::new(WHITE).centred().shadow());
        let practice =
            header.practice.first().map_or(String::new(), |why| format!(" · Practice: {}", why.reason()));
        let kind =
            format_args!("{} · {}{practice}", session.game().info.title, header.setup.difficulty.label());
        list.text(kind, vec2(CANVAS.x / 2.0, 68.0), Text::new(SILVER).centred().shadow());
        self.draw_summary(list, session, context);
        let rows = context.records.tables.rows(&self.score.table);
        table::draw(list, TABLE, rows, rows.iter().position(|row| row.id == self.score.id));
        if let Some(entry) = &self.entry {
            entry.draw(list, self.age >= IGNORE_INPUT_SECONDS);
            chrome::footer(list, context.hint("Type three letters, then Enter", "↑ ↓ Letter  ·  South Next"));
        } else if self.age >= IGNORE_INPUT_SECONDS {
            self.menu.draw(&Self::items(session), list, context);
            if session.game().info.any_key_starts {
                chrome::footer(
                    list,
                    context.hint("Any key plays again  ·  Esc Main menu", "South Choose  ·  East Main menu"),
                );
            }
        }
    }

    fn wants_key(&self, _: &Press, _: &Context) -> bool {
        self.entry.is_some()
    }

    fn music(&self, _: &Context) -> Option<Option<&'static str>> {
        Some(None)
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
