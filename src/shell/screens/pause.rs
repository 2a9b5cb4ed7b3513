//! The pause menu: a panel over the game, or a strip below one that pauses in view.

use super::prelude::*;
use crate::records::Occasion;
use crate::shell::route::Question;
use crate::shell::session::Session;

#[derive(Clone, Copy, PartialEq)]
enum Command {
    Resume,
    Restart,
    Help,
    Options,
    GiveUp,
    Quit,
}

pub struct Pause {
    menu: Menu<Command>,
}

impl Pause {
    pub fn new() -> Self {
        Self { menu: Menu::new(Command::Resume) }
    }

    fn items(context: &Context) -> Vec<Item<Command>> {
        let items = [
            Item::button("Resume", Command::Resume),
            Item::button("Restart", Command::Restart),
            Item::button("How to play", Command::Help),
            Item::button("Options", Command::Options),
            Item::button("Give up", Command::GiveUp),
            Item::button("Quit to menu", Command::Quit),
        ];
        if context.pauses_in_view() {
            lay_out(items, Rect::new(47.0, 341.0, 69.0, 19.0), Vec2::X * 70.0)
        } else {
            lay_out(items, Rect::new(250.0, 118.0, 140.0, 21.0), Vec2::Y * 25.0)
        }
    }

    fn note(&self, session: &Session, context: &Context) -> String {
        match (self.menu.focus, session.seeded_map()) {
            (Command::Restart, Some(map)) => format!("This {map} again, as practice"),
            (Command::Restart, None) => "Ends this run, and starts anew".into(),
            (Command::GiveUp, _) => "Ends the run with its score".into(),
            (Command::Quit, _) => "Keeps the run for Continue".into(),
            _ => context.hint("Ctrl+S Save · Ctrl+P Load", "Start Resume").into(),
        }
    }
}

fn ask_to_restart(context: &Context) -> Transition {
    let Some(session) = &context.session else { return Transition::Stay };
    let map = session.seeded_map();
    let sequel = map.map_or(String::new(), |map| format!("\nThe same {map} begins again, as practice."));
    let restart = move |context: &mut Context| {
        let run = context.rematch(map.is_some());
        let Some(run) = context.or_warn(run) else { return Transition::Back };
        context.session.take().into_iter().for_each(|old| context.throw_away(old.run, old.file));
        Transition::play(run, false)
    };
    Transition::Push(Route::Confirm(Question {
        heading: "Restart?",
        consequence: context.fate_of(&session.run) + &sequel,
        no: "Keep it",
        yes: "Restart",
        accent: session.game().info.accent,
        on_yes: Some(Box::new(restart)),
    }))
}

impl Screen for Pause {
    fn name(&self) -> &'static str {
        "pause"
    }

    fn handle(&mut self, event: &Event, context: &mut Context) -> Transition {
        let toggles = event
            .fresh_press()
            .is_some_and(|press| press.letter == Some('p') || press.trigger == Trigger::PadStart);
        if toggles || event.is_back() {
            return Transition::Back;
        }
        let handle = if context.pauses_in_view() { Menu::handle_as_row } else { Menu::handle };
        match handle(&mut self.menu, &Self::items(context), event, context).map(|(command, _)| command) {
            None => Transition::Stay,
            Some(Command::Resume) => Transition::Back,
            Some(Command::Restart) => ask_to_restart(context),
            Some(Command::Help) => {
                self.game(context).map_or(Transition::Stay, |game| Transition::Push(Route::Help(game)))
            }
            Some(Command::Options) => Transition::Push(Route::Options),
            Some(Command::GiveUp) => Transition::Home(Some(Route::Results)),
            Some(Command::Quit) => {
                context.suspend();
                Transition::Home(None)
            }
        }
    }

    fn enter(&mut self, context: &mut Context) {
        context.session.iter_mut().for_each(|session| session.keep(&context.records, Occasion::Pause));
    }

    fn draw(&self, list: &mut DrawList, context: &Context) {
        let Some(session) = &context.session else { return };
        session.draw(list, &context.records, None, true);
        let (accent, note) = (session.game().info.accent, self.note(session, context));
        if context.pauses_in_view() {
            chrome::strip(list, "Paused", accent);
            list.text_within(&note, vec2(CANVAS.x - 7.0, 346.0), 163.0, Text::new(SILVER).right());
        } else {
            chrome::dim(list, 0.6);
            chrome::panel(list, Rect::new(230.0, 78.0, 180.0, 216.0));
            list.text("Paused", vec2(CANVAS.x / 2.0, 91.0), Text::new(accent).scale(2.0).centred());
            list.text(note, vec2(CANVAS.x / 2.0, 275.0), Text::new(STEEL).centred());
        }
        self.menu.draw(&Self::items(context), list, context);
    }

    fn notices_top(&self, context: &Context) -> f32 {
        context.notices_top_in_play()
    }

    fn music(&self, _: &Context) -> Option<Option<Music>> {
        Some(None)
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
