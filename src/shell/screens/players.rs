//! The Players screen, where each person takes a seat by pressing a button.

use super::prelude::*;
use super::seat_card;
use crate::game::Mode;
use crate::records::RunFile;
use crate::run::Run;
use crate::shell::controller::{Controller, Half};
use crate::shell::party::{self, Party};
use crate::shell::seating::Occupant::{self, Bot, Person};
use crate::sim::Seat;

const ROW: Rect = Rect::new(8.0, 40.0, 624.0, 234.0);
const WIDEST_CARD: f32 = 200.0;
const GAP: f32 = 6.0;
const GLOW_SECONDS: f32 = 0.4;

#[derive(Clone, Copy, PartialEq)]
enum Command {
    /// Empties a seat, or gives an empty one to the bot.
    Seat(usize),
    Start,
    Online,
    Back,
}

/// A run that can't begin until each of its seats is taken.
pub struct Waiting {
    pub run: Box<Run>,
    pub file: RunFile,
}

pub struct Players {
    game: Cartridge,
    /// Whose controls the cards show.
    mode: Mode,
    /// Nobody moves up when another leaves, until the screen is left.
    seats: Vec<Option<Occupant>>,
    /// Seconds left of each card's answer to a press.
    glows: [f32; Seat::MOST as usize],
    waiting: Option<Waiting>,
    menu: Menu<Command>,
}

impl Players {
    /// With every seat that the game has, of which any may be left empty.
    pub fn new(game: Cartridge, mode: Mode, context: &mut Context) -> Self {
        Self::with_seats(game, mode, game.info.seats, context)
    }

    pub fn before(waiting: Waiting, context: &mut Context) -> Self {
        let state = &waiting.run.state;
        let players = Self::with_seats(*state.cartridge(), state.mode(), state.players(), context);
        Self { waiting: Some(waiting), menu: Menu::new(Command::Start), ..players }
    }

    fn with_seats(game: Cartridge, mode: Mode, count: u32, context: &mut Context) -> Self {
        let members = context.party.trimmed(game.info, count, &context.records.settings.bindings);
        let seats = Seat::first(count).map(|seat| members.get(seat.index()).copied()).collect();
        let menu = Menu::new(Command::Back);
        let mut players = Self { game, mode, seats, glows: Default::default(), waiting: None, menu };
        players.drop_unplugged(context);
        players
    }

    fn members(&self) -> Vec<Occupant> {
        self.seats.iter().flatten().copied().collect()
    }

    fn first_empty(&self) -> Option<usize> {
        self.seats.iter().position(Option::is_none)
    }

    fn put(&mut self, place: usize, occupant: Option<Occupant>, context: &mut Context) {
        (self.seats[place], self.glows[place]) = (occupant, GLOW_SECONDS);
        context.party = Party(self.members());
    }

    fn drop_unplugged(&mut self, context: &mut Context) {
        for place in 0..self.seats.len() {
            if self.seats[place].is_some_and(|occupant| !context.is_present(occupant)) {
                self.put(place, None, context);
            }
        }
    }

    fn takes_mouse(&self, context: &Context) -> bool {
        party::mouse_is_enough(self.game.info, &context.records.settings.bindings)
    }

    /// The empty seat that `press` asks for, from somebody who has none.
    fn seat_asked_for(&self, from: Controller, press: &Press, context: &Context) -> Option<usize> {
        match from {
            Controller::Pad(_) if press.direction().is_none() && press.trigger != Trigger::PadEast => {
                self.first_empty()
            }
            // Its other keys may be those of somebody who is alone on the keyboard.
            Controller::Half(_) if press.trigger == Trigger::PadSouth => self.first_empty(),
            Controller::Mouse if press.trigger == Trigger::MouseLeft && self.takes_mouse(context) => {
                let pointer = context.devices.pointer;
                let is_on_card =
                    |place| self.card(place).contains(pointer) && !self.button(place).contains(pointer);
                (0..self.seats.len()).find(|&place| self.seats[place].is_none() && is_on_card(place))
            }
            _ => None,
        }
    }

    /// Each device that could still join, and what to press on it.
    fn ways_to_join(&self, context: &Context) -> Vec<(&'static str, &'static str)> {
        let is_free = |controller| !self.seats.contains(&Some(Person(controller)));
        let keyboard = match Half::BOTH.map(|half| is_free(Controller::Half(half))) {
            [true, true] => Some(("Keyboard", "Enter")),
            [true, false] => Some(("Share the keys", "Space")),
            [false, true] => Some(("Share the keys", "Enter")),
            [false, false] => None,
        };
        let mouse =
            (self.takes_mouse(context) && is_free(Controller::Mouse)).then_some(("Mouse", "Click here"));
        [Some(("Gamepad", hints::SOUTH)), keyboard, mouse].into_iter().flatten().collect()
    }

    fn card(&self, place: usize) -> Rect {
        let count = self.seats.len() as f32;
        let step = ((ROW.size().x + GAP) / count).floor().min(WIDEST_CARD + GAP);
        let left = (ROW.centre().x - (step * count - GAP) / 2.0).floor();
        Rect::new(left + step * place as f32, ROW.min.y, step - GAP, ROW.size().y)
    }

    fn button(&self, place: usize) -> Rect {
        let card = self.card(place);
        Rect::new(card.centre().x.floor() - 50.0, card.max.y - 27.0, 100.0, 21.0)
    }

    fn why_not_start(&self) -> Option<&'static str> {
        let has_person = self.members().iter().any(|member| *member != Bot);
        let empty = self.first_empty().filter(|_| self.waiting.is_some());
        empty.map(|_| "Waiting for more players").or((!has_person).then_some("Somebody has to join"))
    }

    fn items(&self) -> Vec<Item<Command>> {
        let why_not = self.why_not_start();
        let buttons = [
            self.waiting
                .as_ref()
                .map(|_| Item { disabled_reason: why_not, ..Item::button("Start", Command::Start) }),
            Some(Item::button(if self.waiting.is_some() { "Back" } else { "Done" }, Command::Back)),
            self.waiting.is_none().then(|| Item::button("Play online", Command::Online)),
        ];
        let left = CANVAS.x / 2.0 + 4.0 - 54.0 * buttons.iter().flatten().count() as f32;
        let mut items =
            lay_out(buttons.into_iter().flatten(), Rect::new(left, 310.0, 100.0, 21.0), Vec2::X * 108.0);
        items.extend(self.seats.iter().enumerate().map(|(place, occupant)| {
            let label =
                occupant.map_or("Add the bot", |occupant| if occupant == Bot { "Remove" } else { "Leave" });
            Item::button(label, Command::Seat(place)).at(self.button(place))
        }));
        items
    }

    fn status(&self) -> String {
        let members = self.members();
        let is_practice =
            self.waiting.as_ref().is_some_and(|waiting| !waiting.run.header.practice.is_empty());
        match (self.why_not_start(), members.len()) {
            (_, 0 | 1) if self.waiting.is_none() && !members.contains(&Bot) => {
                "Playing alone? There is no need to join".into()
            }
            (Some(why_not), _) => why_not.into(),
            (_, count) if is_practice || members.contains(&Bot) => format!("{count} players, as practice"),
            (_, count) => format!("{count} players, ranked in a table of their own"),
        }
    }
}

impl Screen for Players {
    fn name(&self) -> &'static str {
        "players"
    }

    fn handle_share(&mut self, from: Controller, event: &Event, context: &mut Context) -> bool {
        let Some(press) = event.fresh_press() else { return false };
        let own = self.seats.iter().position(|seat| *seat == Some(Person(from)));
        match (own, self.seat_asked_for(from, press, context)) {
            (Some(place), _) if press.trigger == Trigger::PadEast && matches!(from, Controller::Pad(_)) => {
                self.put(place, None, context);
                context.play_sound("step");
                return true;
            }
            (None, Some(place)) => {
                self.put(place, Some(Person(from)), context);
                context.play_sound("save");
                return true;
            }
            // So that everybody can tell which seat is theirs.
            (Some(place), _) => self.glows[place] = GLOW_SECONDS,
            (None, None) => {}
        }
        false
    }

    fn handle(&mut self, event: &Event, context: &mut Context) -> Transition {
        let chosen = self.menu.handle(&self.items(), event, context).map(|(command, _)| command);
        match chosen.or(event.is_back().then_some(Command::Back)) {
            Some(Command::Seat(place)) => {
                self.put(place, self.seats[place].is_none().then_some(Bot), context)
            }
            Some(Command::Start) => {
                context.party = Party(self.members());
                let play = |Waiting { run, file }| Route::Play { get_ready: run.state.tick() > 0, run, file };
                return Transition::Home(self.waiting.take().map(play));
            }
            Some(Command::Online) => return Transition::Push(Route::Online(Some(self.game))),
            Some(Command::Back) if self.waiting.is_some() => {
                // Its file is let go, so that the title screen can offer it again.
                self.waiting = None;
                return Transition::Home(Some(Route::Title(self.game)));
            }
            Some(Command::Back) => return Transition::Back,
            None => {}
        }
        Transition::Stay
    }

    fn advance(&mut self, seconds: f32, context: &mut Context) -> Transition {
        self.glows = self.glows.map(|left| (left - seconds).max(0.0));
        self.drop_unplugged(context);
        Transition::Stay
    }

    fn draw(&self, list: &mut DrawList, context: &Context) {
        let (info, members) = (self.game.info, self.members());
        chrome::page(list, context, format_args!("{} players", info.title), info.accent);
        for (seat, occupant) in Seat::first(Seat::MOST).zip(&self.seats) {
            let (place, area) = (seat.index(), self.card(seat.index()));
            seat_card::draw_frame(list, area, seat, occupant.is_some(), self.glows[place] / GLOW_SECONDS);
            if let Some(member) = *occupant {
                seat_card::draw_occupant(
                    list,
                    area,
                    party::widened(member, &members),
                    info,
                    self.mode,
                    context,
                );
            } else if self.first_empty() == Some(place) {
                seat_card::draw_invitation(list, area, &self.ways_to_join(context), context.clock);
            } else {
                list.text("Empty", area.centre().floor() - Vec2::Y * 6.0, Text::new(STEEL).centred());
            }
        }
        self.menu.draw(&self.items(), list, context);
        list.text(self.status(), vec2(CANVAS.x / 2.0, 292.0), Text::new(WHITE).centred().shadow());
        let leave = Hint::new("", hints::EAST, "Leave, then back");
        chrome::footer(
            list,
            context,
            &[Hint::CHOOSE.to("Join, then choose"), Hint::new("Esc", "", "Back"), leave],
        );
    }

    fn game(&self, _: &Context) -> Option<Cartridge> {
        Some(self.game)
    }
}
