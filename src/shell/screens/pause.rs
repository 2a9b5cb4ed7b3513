//! The pause menu.

use super::prelude::*;
use crate::records::Occasion;
use crate::shell::route::Question;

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

    fn items() -> Vec<Item<Command>> {
        let items = [
            Item::button("Resume", Command::Resume),
            Item::button("Restart", Command::Restart),
            Item::button("How to play", Command::Help),
            Item::button("Options", Command::Options),
            Item::button("Give up", Command::GiveUp),
            Item::button("Quit to menu", Command::Quit),
        ];
        lay_out(items, Rect::new(250.0, 118.0, 140.0, 21.0), Vec2::Y * 25.0)
    }
}

fn ask_to_restart(context: &Context) -> Transition {
    let Some(session) = &context.session else { return Transition::Stay };
    let restart = |context: &mut Context| {
        let run = context.rematch(false);
        let Some(run) = context.or_warn(run) else { return Transition::Back };
        context.session.take().into_iter().for_each(|old| context.throw_away(old.run, old.file));
        Transition::play(run, false)
    };
    Transition::Push(Route::Confirm(Question {
        heading: "Restart?",
        consequence: context.fate_of(&session.run),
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
        match self.menu.handle(&Self::items(), event, context).map(|(command, _)| command) {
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
        chrome::dim(list, 0.6);
        chrome::panel(list, Rect::new(230.0, 78.0, 180.0, 216.0));
        list.text(
            "Paused",
            vec2(CANVAS.x / 2.0, 91.0),
            Text::new(session.game().info.accent).scale(2.0).centred(),
        );
        self.menu.draw(&Self::items(), list, context);
        let note = match self.menu.focus {
            Command::Restart => "Ends this run, and starts anew",
            Command::GiveUp => "Ends the run with its score",
            Command::Quit => "Keeps the run for Continue",
            _ => context.hint("Ctrl+S Save · Ctrl+P Load", "Start Resume"),
        };
        list.text(note, vec2(CANVAS.x / 2.0, 275.0), Text::new(STEEL).centred());
    }

    fn music(&self, _: &Context) -> Option<Option<Music>> {
        Some(None)
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
