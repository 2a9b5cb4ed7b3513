//! The lobby, where the host chooses what to play and everybody waits for the seats to fill.

use super::hosting::{Hosting, Row};
use super::prelude::*;
use super::roster;
use crate::game::{Pick, Teams};
use crate::run::Run;
use crate::shell::Clipboard;
use crate::shell::route::Question;

const ROWS: Rect = Rect::new(16.0, 42.0, 232.0, 236.0);

#[derive(Clone, Copy, PartialEq)]
enum Command {
    Step(Row),
    Copy,
    Start,
    Leave,
}

pub struct Lobby {
    /// The host's.
    choices: Option<Hosting>,
    /// What a guest was last offered, which stays up while the next offer is on its way.
    offered: Option<Offered>,
    /// A guest has none until the host answers.
    has_seat: bool,
    is_away: bool,
    menu: Menu<Command>,
}

/// An offer in words, for a guest, who has no rows to read it from.
struct Offered {
    number: u16,
    game: Cartridge,
    rows: Vec<[String; 2]>,
}

fn described(run: &Run) -> Vec<[String; 2]> {
    let (game, setup) = (run.state.cartridge(), &run.header.setup);
    let stage = setup.stage.zip(setup.card()).map(|(number, card)| format!("{number}. {}", card.name));
    let has_rivals = run.header.has_sides(game) && setup.map.is_none();
    let rows = [
        ("Mode", Some(if setup.endless { "Endless" } else { setup.mode.label() }.into())),
        ("Stage", stage.or((setup.pick() == Pick::FullRun).then(|| "Full run".into()))),
        ("Difficulty", Some(setup.difficulty.label().into())),
        ("Map", crate::records::Table::of(&run.header).map_name(game)),
        ("Rivals", has_rivals.then(|| setup.rivals.to_string())),
        ("Teams", (setup.teams != Teams::Apart).then(|| setup.teams.label().into())),
        ("Practice", run.header.practice.first().map(|why| why.reason().into())),
    ];
    rows.into_iter().filter_map(|(label, value)| Some([label.into(), value?])).collect()
}

impl Lobby {
    pub fn new(context: &mut Context) -> Option<Self> {
        context.session = None;
        let online = context.online.as_ref()?;
        let choices = online.link.offered().filter(|_| online.is_host()).map(|run| Hosting::of(run, context));
        let menu = Menu::new(if online.is_host() { Command::Start } else { Command::Leave });
        Some(Self { choices, offered: None, has_seat: online.link.seat().is_some(), is_away: false, menu })
    }

    fn why_not_start(&self, context: &Context) -> Option<&'static str> {
        let (hosting, link) = (self.choices.as_ref()?, &context.online.as_ref()?.link);
        match link.guests().len() as u32 + 1 {
            _ if !hosting.is_offered => Some("Those choices don't make a game"),
            present if present < hosting.choices.players => Some("Waiting for more players"),
            _ => (!link.can_start()).then_some("Not everybody is ready yet"),
        }
    }

    fn items(&self, context: &Context) -> Vec<Item<Command>> {
        let leave = Item::button("Leave", Command::Leave);
        let Some(hosting) = &self.choices else {
            return vec![leave.at(Rect::new(270.0, 310.0, 100.0, 21.0))];
        };
        let start =
            Item { disabled_reason: self.why_not_start(context), ..Item::button("Start", Command::Start) };
        let mut items = lay_out([start, leave], Rect::new(216.0, 310.0, 100.0, 21.0), Vec2::X * 108.0);
        let corner = roster::INVITATION.max - vec2(100.0, 46.0);
        items.push(Item::button("Copy both", Command::Copy).at(Rect::new(corner.x, corner.y, 90.0, 21.0)));
        let first = Rect::new(ROWS.min.x + 6.0, ROWS.min.y + 66.0, ROWS.size().x - 12.0, 21.0);
        items.extend(lay_out(hosting.rows(Command::Step), first, Vec2::Y * 24.0));
        items
    }

    /// It asks first, so that one press too many on the way out of the end screen doesn't break the party up.
    fn leave(&self, context: &Context) -> Transition {
        if context.online.as_ref().is_none_or(|online| online.link.guests().is_empty()) {
            return Transition::Home(None);
        }
        let consequence =
            if self.choices.is_some() { "It closes for everybody." } else { "The others stay." };
        Transition::Push(Route::Confirm(Question {
            heading: "Leave the lobby?",
            consequence: consequence.into(),
            no: "Stay",
            yes: "Leave",
            accent: SKY,
            on_yes: Some(Box::new(|_| Transition::Home(None))),
        }))
    }

    fn start(context: &mut Context) -> Transition {
        let run = context.online.as_mut().and_then(|online| online.link.start());
        run.map_or(Transition::Stay, |run| context.play_online(run))
    }
}

impl Screen for Lobby {
    fn name(&self) -> &'static str {
        if self.has_seat { "lobby" } else { "joining" }
    }

    fn handle(&mut self, event: &Event, context: &mut Context) -> Transition {
        if let Event::Focus(has_focus) = event {
            self.is_away = !has_focus;
        }
        match self.menu.handle(&self.items(context), event, context) {
            Some((Command::Start, _)) => return Self::start(context),
            Some((Command::Leave, _)) => return self.leave(context),
            None if event.is_back() => return self.leave(context),
            Some((Command::Copy, _)) => {
                let link = context.online.as_ref().map(|online| &online.link);
                let both =
                    link.and_then(|link| Some(format!("{} {}", link.addresses.first()?, link.code()?)));
                context.clipboard = both.map(Clipboard::Copy);
                context.notices.say("Copied: a guest can paste both at once");
            }
            Some((Command::Step(row), step)) => {
                self.choices.iter_mut().for_each(|hosting| hosting.step(row, step, context))
            }
            None => {}
        }
        Transition::Stay
    }

    fn advance(&mut self, _: f32, context: &mut Context) -> Transition {
        let Some(online) = &mut context.online else { return Transition::Home(None) };
        online.link.set_ready(true);
        self.has_seat = online.link.seat().is_some();
        let number = online.link.offer_number();
        let is_new = self.choices.is_none() && self.offered.as_ref().is_none_or(|last| last.number != number);
        if let Some(run) = online.link.offered().filter(|_| is_new) {
            self.offered = Some(Offered { number, game: *run.state.cartridge(), rows: described(run) });
        }
        let is_due = online.starts_when_full && !self.is_away && self.why_not_start(context).is_none();
        if is_due { Self::start(context) } else { Transition::Stay }
    }

    fn close(&mut self, context: &mut Context) {
        context.online.iter_mut().for_each(|online| online.link.set_ready(false));
    }

    fn draw(&self, list: &mut DrawList, context: &Context) {
        let Some(online) = &context.online else { return };
        let game = self
            .choices
            .as_ref()
            .map(|hosting| hosting.choices.game)
            .or(self.offered.as_ref().map(|offered| offered.game));
        chrome::page(list, context, "Lobby", game.map_or(SKY, |game| game.info.accent));
        chrome::panel(list, ROWS);
        if let Some(game) = game {
            list.scope(game.info.id);
            let scale = (vec2(216.0, 56.0) / list.size_of("logo")).min_element().min(1.0);
            list.sprite("logo", vec2(ROWS.centre().x, ROWS.min.y + 34.0)).scale(scale);
        } else {
            let words = if self.has_seat { "The host is choosing a game" } else { "" };
            list.text(words, ROWS.centre().floor(), Text::new(STEEL).centred());
        }
        for (row, [label, value]) in self.offered.iter().flat_map(|offered| &offered.rows).enumerate() {
            let top = ROWS.min.y + 74.0 + 22.0 * row as f32;
            list.text(label, vec2(ROWS.min.x + 14.0, top), Text::new(SILVER));
            list.text_within(value, vec2(ROWS.max.x - 14.0, top), 150.0, Text::new(WHITE).right());
        }
        let guests_rows = self.offered.as_ref().map_or(0, |offered| offered.rows.len());
        let top = ROWS.min.y
            + 74.0
            + 24.0 * self.choices.as_ref().map_or(guests_rows, |own| own.rows(Command::Step).len()) as f32;
        let (goal, width) = (game.map_or("", |game| game.info.goal), ROWS.size().x - 28.0);
        if top + list.paragraph_height(goal, width) < ROWS.max.y - 4.0 {
            list.paragraph(goal, vec2(ROWS.min.x + 14.0, top), width, Text::new(STEEL));
        }
        roster::draw_invitation(list, &online.link);
        roster::draw_seats(list, &online.link, context.clock);
        self.menu.draw(&self.items(context), list, context);
        let status = match (&self.choices, self.has_seat) {
            (Some(_), _) => self.why_not_start(context).unwrap_or("Everybody is ready"),
            (None, true) => "Waiting for the host to start",
            (None, false) => "Joining…",
        };
        list.text(status, vec2(CANVAS.x / 2.0, 292.0), Text::new(WHITE).centred().shadow());
        chrome::footer(list, context, &[Hint::CHOOSE, Hint::BACK.to("Leave")]);
    }

    /// Below the address and the code.
    fn notices_top(&self, _: &Context) -> f32 {
        258.0
    }
}
