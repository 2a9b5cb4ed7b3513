//! Every score table. Choosing a row plays its replay.

use super::prelude::*;
use super::table;
use crate::game::{Difficulty, Mode};
use crate::records::Table;
use std::sync::Arc;

const TABLE: Rect = Rect::new(262.0, 70.0, 330.0, table::HEIGHT);

#[derive(Clone, Copy, PartialEq)]
enum Command {
    Game,
    Mode,
    Table,
    Difficulty,
    Players,
    Kind,
    Rules,
    LastRun,
    Back,
    Row(usize),
}

pub struct Scores {
    table: Table,
    /// What the game offers today, and what the table on show is called.
    offered: Vec<Table>,
    name: String,
    shipped_rules: Option<String>,
    menu: Menu<Command>,
}

impl Scores {
    pub fn new(table: Option<Table>, context: &Context) -> Self {
        let menu = Menu::new(Command::Game);
        let mut scores = Self {
            table: Table::default(),
            offered: Vec::new(),
            name: String::new(),
            shipped_rules: None,
            menu,
        };
        scores.show(table.unwrap_or_default(), context);
        scores
    }

    fn show(&mut self, table: Table, context: &Context) {
        self.table = table;
        let Some(game) = self.cartridge(context) else { return };
        self.offered = Table::offered_to(&game, self.table.players);
        self.name = Table { players: 1, ..self.table.clone() }.name(&game);
        self.shipped_rules = self.table.shipped_rules(&game);
    }

    /// Shows the table that is like `other`, at the difficulty on show and under the current rules.
    fn turn_to(&mut self, other: Option<Table>, context: &Context) {
        let Table { difficulty, practice, .. } = self.table;
        if let Some(other) = other {
            self.show(Table { difficulty, practice, ..other }, context);
            self.table.rules = self.versions(context).into_iter().next().unwrap_or_default();
        }
    }

    /// One of each of a mode's: those on offer, and then any others that have scores, such as earlier Dailies.
    fn tables_in(&self, mode: Mode, context: &Context) -> Vec<Table> {
        let mut tables: Vec<Table> = Vec::new();
        let mut listed: Vec<_> = context.records.tables.names().chain([&self.table]).collect();
        listed.sort_by_key(|table| std::cmp::Reverse(table.day));
        for table in self.offered.iter().chain(listed) {
            let belongs =
                table.game == self.table.game && table.mode == mode && table.players == self.table.players;
            if belongs && !tables.iter().any(|other| other.is_like(table)) {
                tables.push(table.clone());
            }
        }
        tables
    }

    fn step(&mut self, chooser: Command, step: i32, context: &Context) {
        match chooser {
            Command::Game => {
                let place = context.catalogue.iter().position(|game| game.info.id == self.table.game);
                let game = context.catalogue.get(cycled(place.unwrap_or(0), step, context.catalogue.len()));
                let offered = |game: &Cartridge| {
                    Table::offered_to(game, self.table.players.min(game.info.seats).max(1))
                };
                self.turn_to(game.and_then(|game| offered(game).into_iter().next()), context);
            }
            Command::Mode => {
                let tables = self.tables_in(stepped(&Mode::ALL, &self.table.mode, step), context);
                self.turn_to(tables.into_iter().next(), context);
            }
            Command::Table => {
                let tables = self.tables_in(self.table.mode, context);
                let place = tables.iter().position(|table| table.is_like(&self.table)).unwrap_or(0);
                self.turn_to(tables.get(cycled(place, step, tables.len())).cloned(), context);
            }
            Command::Players => {
                let Some(game) = self.cartridge(context) else { return };
                let players = stepped(&Vec::from_iter(1..=game.info.seats), &self.table.players, step);
                let (same, offered) =
                    (Table { players, ..self.table.clone() }, Table::offered_to(&game, players));
                // Another number of players may rule out its rivals or its teams.
                let likeness =
                    |table: &&Table| (table.is_like(&same), table.mode == same.mode, table.map == same.map);
                let nearest = offered.iter().rev().max_by_key(likeness).cloned();
                self.turn_to(if same.mode == Mode::Classic { nearest } else { Some(same) }, context);
            }
            Command::Difficulty => {
                self.table.difficulty = stepped(&Difficulty::ALL, &self.table.difficulty, step)
            }
            Command::Rules => self.table.rules = stepped(&self.versions(context), &self.table.rules, step),
            _ => self.table.practice ^= true,
        }
    }

    fn cartridge(&self, context: &Context) -> Option<Cartridge> {
        context.catalogue.iter().find(|game| game.info.id == self.table.game).copied()
    }

    /// The versions of the rules that have tables, with the shipped one first.
    fn versions(&self, context: &Context) -> Vec<String> {
        let mut versions = Vec::from_iter(self.shipped_rules.clone());
        for table in context.records.tables.names().filter(|table| table.is_like(&self.table)) {
            if !versions.contains(&table.rules) {
                versions.push(table.rules.clone());
            }
        }
        versions
    }

    fn controls(&self, context: &Context) -> Vec<Item<Command>> {
        let versions = self.versions(context);
        let version = match versions.iter().position(|rules| *rules == self.table.rules) {
            None | Some(0) => "Current".to_owned(),
            Some(older) => format!("Older {older}"),
        };
        let has_campaign = self.offered.iter().any(|table| table.mode != Mode::Classic);
        let has_others = !self.name.is_empty() || self.tables_in(self.table.mode, context).len() > 1;
        let name = if self.name.is_empty() { "Standard" } else { &self.name };
        let items = [
            Some(Item::chooser(
                "",
                self.cartridge(context).map_or("", |game| game.info.title),
                Command::Game,
            )),
            has_campaign.then(|| Item::chooser("", self.table.mode.label(), Command::Mode)),
            has_others.then(|| Item::chooser("", name, Command::Table)),
            Some(Item::chooser("Difficulty", self.table.difficulty.label(), Command::Difficulty)),
            Some(Item::chooser(
                "Runs",
                if self.table.practice { "Practice" } else { "Ranked" },
                Command::Kind,
            )),
            self.cartridge(context)
                .filter(|game| game.info.seats > 1)
                .map(|_| Item::chooser("Players", self.table.players, Command::Players)),
            (versions.len() > 1).then(|| Item::chooser("Rules", version, Command::Rules)),
            Some(Item::button("Watch the last run", Command::LastRun)),
            Some(Item::button("Back", Command::Back)),
        ];
        let step = if items.iter().flatten().count() > 8 { 22.0 } else { 24.0 };
        lay_out(items.into_iter().flatten(), Rect::new(48.0, 70.0, 200.0, 21.0), Vec2::Y * step)
    }

    fn items(&self, context: &Context) -> Vec<Item<Command>> {
        let rows = (0..context.records.tables.rows(&self.table).len())
            .map(|row| Item::button("", Command::Row(row)).at(table::row_area(TABLE, row)));
        self.controls(context).into_iter().chain(rows).collect()
    }
}

impl Screen for Scores {
    fn name(&self) -> &'static str {
        "scores"
    }

    fn handle(&mut self, event: &Event, context: &mut Context) -> Transition {
        let items = self.items(context);
        let chosen = if event.is_back() {
            Some((Command::Back, 1))
        } else {
            self.menu.handle_as_list(&items, event, context)
        };
        let Some((command, step)) = chosen else { return Transition::Stay };
        let replay = match command {
            Command::Back => return Transition::Back,
            Command::LastRun => {
                context.records.read(|storage, notices| storage.last_run(&self.table.game, notices))
            }
            Command::Row(row) => {
                let score = context.records.tables.rows(&self.table).get(row);
                score.and_then(|score| {
                    context.records.read(|storage, notices| storage.replay_of(score, notices))
                })
            }
            chooser => {
                self.step(chooser, step, context);
                return Transition::Stay;
            }
        };
        Transition::watch(replay.map(Arc::new), context)
    }

    fn draw(&self, list: &mut DrawList, context: &Context) {
        chrome::page(list, context, "Scores", self.cartridge(context).map_or(AMBER, |game| game.info.accent));
        let attended = self.menu.attended(&self.items(context), context);
        let marked = if let Command::Row(row) = attended { Some(row) } else { None };
        table::draw(list, TABLE, context.records.tables.rows(&self.table), marked);
        self.menu.draw(&self.controls(context), list, context);
        list.scope(&self.table.game);
        let logo = list.size_of("logo").max(Vec2::ONE);
        list.sprite("logo", vec2(148.0, 292.0)).scale((200.0 / logo.x).min(1.0));
        let act = match self.menu.focus {
            Command::Row(_) => Hint::CHOOSE.to("Watch its replay"),
            _ if context.records.tables.rows(&self.table).is_empty() => Hint::note("No scores here yet"),
            _ => Hint::note("Choose a score to watch its replay"),
        };
        chrome::footer(list, context, &[act, Hint::BACK]);
    }
}
