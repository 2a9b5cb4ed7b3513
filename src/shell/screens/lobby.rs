//! The lobby, where the host chooses what to play and everybody waits for the seats to fill.

use super::choices::{Choice, RunChoices};
use super::prelude::*;
use super::{connect, roster};
use crate::game::{Mode, Pick, Teams};
use crate::run::Run;
use crate::shell::Clipboard;

const ROWS: Rect = Rect::new(16.0, 42.0, 232.0, 236.0);

#[derive(Clone, Copy, PartialEq)]
enum Command {
    Game,
    Stage,
    Step(Choice),
    Copy,
    Start,
    Leave,
}

pub struct Lobby {
    /// The host's.
    choices: Option<Hosting>,
    /// What a guest was last offered, which stays up while the next offer is on its way.
    offered: Option<(Cartridge, Vec<[String; 2]>)>,
    is_away: bool,
    menu: Menu<Command>,
}

struct Hosting {
    choices: RunChoices,
    pick: Pick,
    /// Those of the campaign that are open, with their names.
    stages: Vec<(Pick, String)>,
    /// Whether the choices make a run. If not, the guests still have an earlier offer.
    is_offered: bool,
}

fn open_stages(game: &Cartridge, context: &Context) -> Vec<(Pick, String)> {
    let named = (1..).zip(context.cards(game)).flat_map(|(number, card)| {
        let endless = game.info.has_endless().then(|| (Pick::Endless(number), format!("{number}. Endless")));
        [Some((Pick::Stage(number), format!("{number}. {}", card.name))), endless]
    });
    let has_full_run = game.info.campaign.is_some_and(|campaign| campaign.has_full_run);
    let all = named.flatten().chain(has_full_run.then(|| (Pick::FullRun, "Full run".into())));
    all.filter(|(pick, _)| !context.records.is_shut(game.info.id, *pick)).collect()
}

/// For a guest, who has no rows to read it from.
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

impl Hosting {
    fn step(&mut self, command: Command, step: i32, context: &mut Context) {
        let present =
            context.online.as_ref().map_or(0, |online| online.link.guests().len() as u32).max(1) + 1;
        match command {
            Command::Game => {
                let game = connect::next_game(&self.choices.game, step, present, context);
                self.choices = RunChoices::new(game, self.choices.players.min(game.info.seats), context);
                self.stages = open_stages(&game, context);
            }
            Command::Step(Choice::Players) => {
                let counts = Vec::from_iter(present..=self.choices.game.info.seats);
                self.choices.players = stepped(&counts, &self.choices.players, step);
            }
            Command::Step(choice) => self.choices.step(choice, step, context),
            _ => {
                self.pick =
                    stepped(&Vec::from_iter(self.stages.iter().map(|(pick, _)| *pick)), &self.pick, step)
            }
        }
        if matches!(command, Command::Game | Command::Step(Choice::Mode)) {
            self.pick = self.choices.pick(context);
        }
        let offered = self.choices.start(self.pick, context).map(|run| context.offer(run));
        self.is_offered = offered.and_then(|offered| context.or_warn(offered)).is_some();
    }

    fn rows(&self) -> Vec<Item<Command>> {
        let row = |choice| self.choices.row(choice, Command::Step(choice));
        let stage = self.stages.iter().find(|(pick, _)| *pick == self.pick).map(|(_, name)| name.as_str());
        let rows = [
            Some(Item::chooser("Game", self.choices.game.info.title, Command::Game)),
            row(Choice::Players).filter(|_| self.choices.game.info.seats > 2),
            row(Choice::Mode),
            (self.choices.mode == Mode::Campaign)
                .then(|| Item::chooser("", stage.unwrap_or("A stage that is still shut"), Command::Stage)),
        ];
        let rest = [Choice::Difficulty, Choice::Map, Choice::Rivals, Choice::Teams].map(row);
        let first = Rect::new(ROWS.min.x + 6.0, ROWS.min.y + 66.0, ROWS.size().x - 12.0, 21.0);
        lay_out(rows.into_iter().chain(rest).flatten(), first, Vec2::Y * 24.0)
    }
}

impl Lobby {
    pub fn new(context: &mut Context) -> Option<Self> {
        context.session = None;
        let online = context.online.as_ref()?;
        let choices = online.link.offered().filter(|_| online.is_host()).map(|run| Hosting {
            choices: RunChoices::of(*run.state.cartridge(), &run.header).with_map_files(context),
            pick: run.header.setup.pick(),
            stages: open_stages(run.state.cartridge(), context),
            is_offered: true,
        });
        let menu = Menu::new(if online.is_host() { Command::Start } else { Command::Leave });
        Some(Self { choices, offered: None, is_away: false, menu })
    }

    fn why_not_start(&self, context: &Context) -> Option<&'static str> {
        let (hosting, link) = (self.choices.as_ref()?, &context.online.as_ref()?.link);
        match link.guests().len() as u32 + 1 {
            _ if !hosting.is_offered => Some("Those choices don't make a game"),
            present if present < hosting.choices.players => Some("Every seat has to be taken"),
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
        items.extend(hosting.rows());
        items
    }

    fn start(context: &mut Context) -> Transition {
        let run = context.online.as_mut().and_then(|online| online.link.start());
        run.map_or(Transition::Stay, |run| context.play_online(run))
    }
}

impl Screen for Lobby {
    fn name(&self) -> &'static str {
        if self.choices.is_some() || self.offered.is_some() { "lobby" } else { "joining" }
    }

    fn handle(&mut self, event: &Event, context: &mut Context) -> Transition {
        if let Event::Focus(has_focus) = event {
            self.is_away = !has_focus;
        }
        match self.menu.handle(&self.items(context), event, context) {
            Some((Command::Start, _)) => return Self::start(context),
            Some((Command::Leave, _)) => return Transition::Home(None),
            // One press too many on the way out of the end screen mustn't break the party up.
            None if event.is_back() => self.menu.focus = Command::Leave,
            Some((Command::Copy, _)) => {
                let link = context.online.as_ref().map(|online| &online.link);
                let both =
                    link.and_then(|link| Some(format!("{} {}", link.addresses.first()?, link.code()?)));
                context.clipboard = both.map(Clipboard::Copy);
                context.notices.say("Copied: a guest can paste both at once");
            }
            Some((command, step)) => {
                self.choices.iter_mut().for_each(|hosting| hosting.step(command, step, context))
            }
            None => {}
        }
        Transition::Stay
    }

    fn advance(&mut self, _: f32, context: &mut Context) -> Transition {
        let Some(online) = &mut context.online else { return Transition::Home(None) };
        online.link.set_ready(true);
        if let Some(run) = online.link.offered().filter(|_| self.choices.is_none()) {
            self.offered = Some((*run.state.cartridge(), described(run)));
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
            .or(self.offered.as_ref().map(|(game, _)| *game));
        chrome::page(list, context, "Lobby", game.map_or(SKY, |game| game.info.accent));
        chrome::panel(list, ROWS);
        if let Some(game) = game {
            list.scope(game.info.id);
            let scale = (vec2(216.0, 56.0) / list.size_of("logo")).min_element().min(1.0);
            list.sprite("logo", vec2(ROWS.centre().x, ROWS.min.y + 34.0)).scale(scale);
        } else {
            list.text("No game yet", ROWS.centre().floor(), Text::new(STEEL).centred());
        }
        for (row, [label, value]) in self.offered.iter().flat_map(|(_, rows)| rows).enumerate() {
            let top = ROWS.min.y + 74.0 + 22.0 * row as f32;
            list.text(label, vec2(ROWS.min.x + 14.0, top), Text::new(SILVER));
            list.text_within(value, vec2(ROWS.max.x - 14.0, top), 150.0, Text::new(WHITE).right());
        }
        roster::draw_invitation(list, &online.link);
        roster::draw_seats(list, &online.link, context.clock);
        self.menu.draw(&self.items(context), list, context);
        let status = match (&self.choices, context.online_seat()) {
            (Some(_), _) => self.why_not_start(context).unwrap_or("Everybody is ready"),
            (None, Some(_)) => "Waiting for the host to start",
            (None, None) => "Joining…",
        };
        list.text(status, vec2(CANVAS.x / 2.0, 292.0), Text::new(WHITE).centred().shadow());
        chrome::footer(list, context.hint("Enter Choose", "South Choose"));
    }

    /// Below the address and the code.
    fn notices_top(&self, _: &Context) -> f32 {
        258.0
    }
}
