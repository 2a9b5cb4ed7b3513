//! The pause menu: a panel over the game, or a strip below one that pauses in view.

use super::prelude::*;
use crate::records::Occasion;
use crate::shell::route::Question;
use crate::shell::seating::{Occupant, Person};
use crate::shell::session::Session;
use crate::sim::Seat;

#[derive(Clone, Copy, PartialEq)]
enum Command {
    Resume,
    Restart,
    Help,
    /// Gives the bot the seat whose pad is unplugged.
    Bot,
    Options,
    GiveUp,
    /// A guest's way out of a game that goes on.
    Leave,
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
        let is_unplugged = unplugged(context).is_some();
        let items = [
            Item::button("Resume", Command::Resume)
                .disabled_if(is_unplugged, "Somebody's gamepad is unplugged"),
            Item::button("Restart", Command::Restart),
            if is_unplugged {
                Item::button("Use the bot", Command::Bot)
            } else {
                Item::button("How to play", Command::Help)
            },
            Item::button("Options", Command::Options),
            Item::button("Give up", Command::GiveUp),
            Item::button("Quit to menu", Command::Quit),
        ];
        let items = items.into_iter().filter_map(|item| match (&context.online, item.command) {
            (Some(_), Command::Restart | Command::Quit) => None,
            (Some(online), Command::GiveUp) if !online.is_host() => {
                Some(Item::button("Leave", Command::Leave))
            }
            _ => Some(item),
        });
        if context.pauses_in_view() {
            lay_out(items, Rect::new(47.0, 341.0, 69.0, 19.0), Vec2::X * 70.0)
        } else {
            lay_out(items, Rect::new(250.0, 118.0, 140.0, 21.0), Vec2::Y * 25.0)
        }
    }

    fn note(&self, session: &Session, context: &Context) -> String {
        match (self.menu.attended(&Self::items(context), context), session.seeded_map()) {
            (Command::Restart, Some(map)) => format!("This {map} again, as practice"),
            (Command::Restart, None) => "Ends this run, and starts anew".into(),
            (Command::Bot, _) => "Makes this run practice".into(),
            (Command::GiveUp, _) if session.is_online() => "Ends the game for everybody".into(),
            (Command::Leave, _) => "The bot plays on for you".into(),
            _ if session.is_online() => "The others wait for you".into(),
            (Command::GiveUp, _) => "Ends the run with its score".into(),
            (Command::Quit, _) => "Keeps the run for Continue".into(),
            _ if unplugged(context).is_some() => "Waiting for a gamepad".into(),
            _ if context.devices.on_pad => "Press Start to resume".into(),
            _ => format!("{} Save · {} Load", hints::shortcut('S'), hints::shortcut('P')),
        }
    }
}

fn unplugged(context: &Context) -> Option<&Person> {
    context.session.as_ref()?.seating.unplugged(&context.devices)
}

fn draw_unplugged(list: &mut DrawList, seat: Seat) {
    let area = Rect::new(190.0, 45.0, 260.0, 30.0);
    list.panel(area, INK.faded(0.94), Colour::of_seat(seat));
    list.emblem(seat, area.min + vec2(18.0, 15.0)).scale(2.0);
    list.captions.iter_mut().for_each(|all| all.retain(|caption| !caption.bounds.overlaps(area)));
    let whose = format_args!("Player {}'s gamepad is unplugged", seat.number());
    list.text(whose, area.min + vec2(36.0, 5.0), Text::new(WHITE));
    list.text(
        "Plug one in, or press a button on a spare one",
        area.min + vec2(36.0, 17.0),
        Text::new(SILVER),
    );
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
        if (toggles || event.is_back()) && unplugged(context).is_none() {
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
            Some(Command::Bot) => {
                if let Some(gone) = unplugged(context).map(|person| Occupant::Person(person.controller)) {
                    context.replace(gone, Occupant::Bot);
                }
                Transition::Stay
            }
            Some(Command::Options) => Transition::Push(Route::Options),
            Some(Command::GiveUp) => {
                let Some(online) = &mut context.online else { return Transition::Home(Some(Route::Results)) };
                online.is_giving_up = true;
                Transition::Stay
            }
            Some(Command::Leave) => {
                context.hang_up();
                context.session.iter_mut().for_each(|session| session.why_stopped = "You left");
                Transition::Home(Some(Route::Results))
            }
            Some(Command::Quit) => {
                context.suspend();
                Transition::Home(None)
            }
        }
    }

    fn advance(&mut self, _: f32, context: &mut Context) -> Transition {
        if self.menu.focus == if unplugged(context).is_some() { Command::Help } else { Command::Bot } {
            self.menu.focus = Command::Resume;
        }
        Transition::Stay
    }

    fn enter(&mut self, context: &mut Context) {
        let local = context.session.iter_mut().filter(|session| !session.is_online());
        local.for_each(|session| session.keep(&context.records, Occasion::Pause));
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
            let height = 66.0 + 25.0 * Self::items(context).len() as f32;
            chrome::panel(list, Rect::new(230.0, 78.0, 180.0, height));
            list.text("Paused", vec2(CANVAS.x / 2.0, 91.0), Text::new(accent).scale(2.0).centred());
            list.text(note, vec2(CANVAS.x / 2.0, 59.0 + height), Text::new(STEEL).centred());
        }
        unplugged(context).into_iter().for_each(|person| draw_unplugged(list, person.seat));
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
