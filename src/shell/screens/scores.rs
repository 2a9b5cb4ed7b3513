//! Every score table. Choosing a row plays its replay.

use super::prelude::*;
use super::table;
use crate::game::Difficulty;
use crate::records::Table;
use std::sync::Arc;

const TABLE: Rect = Rect::new(262.0, 70.0, 330.0, table::HEIGHT);

#[derive(Clone, Copy, PartialEq)]
enum Command {
    Game,
    Difficulty,
    Kind,
    Rules,
    LastRun,
    Back,
    Row(usize),
}

pub struct Scores {
    table: Table,
    menu: Menu<Command>,
}

impl Scores {
    pub fn new(table: Option<Table>) -> Self {
        Self { table: table.unwrap_or_default(), menu: Menu::new(Command::Game) }
    }

    fn cartridge(&self, context: &Context) -> Option<Cartridge> {
        context.catalogue.iter().find(|game| game.info.id == self.table.game).copied()
    }

    /// The versions of the rules that have tables, with the shipped one first.
    fn versions(&self, context: &Context) -> Vec<String> {
        let shipped = self.cartridge(context).and_then(|game| game.shipped_tuning().ok());
        let mut versions = Vec::from_iter(shipped.as_ref().map(crate::json::digest));
        for score in context.records.tables.all_rows().filter(|score| score.table.game == self.table.game) {
            if !versions.contains(&score.table.rules) {
                versions.push(score.table.rules.clone());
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
        let items = [
            Some(Item::chooser(
                "",
                self.cartridge(context).map_or("", |game| game.info.title),
                Command::Game,
            )),
            Some(Item::chooser("Difficulty", self.table.difficulty.label(), Command::Difficulty)),
            Some(Item::chooser(
                "Runs",
                if self.table.practice { "Practice" } else { "Ranked" },
                Command::Kind,
            )),
            (versions.len() > 1).then(|| Item::chooser("Rules", version, Command::Rules)),
            Some(Item::button("Watch the last run", Command::LastRun)),
            Some(Item::button("Back", Command::Back)),
        ];
        lay_out(items.into_iter().flatten(), Rect::new(48.0, 70.0, 200.0, 21.0), Vec2::Y * 26.0)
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
                match chooser {
                    Command::Game => {
                        let games: Vec<String> =
                            context.catalogue.iter().map(|game| game.info.id.into()).collect();
                        self.table.game = stepped(&games, &self.table.game, step);
                        self.table.rules = self.versions(context).into_iter().next().unwrap_or_default();
                    }
                    Command::Difficulty => {
                        self.table.difficulty = stepped(&Difficulty::ALL, &self.table.difficulty, step)
                    }
                    Command::Rules => {
                        self.table.rules = stepped(&self.versions(context), &self.table.rules, step)
                    }
                    _ => self.table.practice ^= true,
                }
                return Transition::Stay;
            }
        };
        Transition::watch(replay.map(Arc::new), context)
    }

    fn draw(&self, list: &mut DrawList, context: &Context) {
        chrome::page(list, context, "Scores", self.cartridge(context).map_or(AMBER, |game| game.info.accent));
        let marked = if let Command::Row(row) = self.menu.focus { Some(row) } else { None };
        table::draw(list, TABLE, context.records.tables.rows(&self.table), marked);
        self.menu.draw(&self.controls(context), list, context);
        list.scope(&self.table.game);
        let logo = list.size_of("logo").max(Vec2::ONE);
        list.sprite("logo", vec2(148.0, 256.0)).scale((200.0 / logo.x).min(1.0));
        chrome::footer(
            list,
            context.hint(
                "Choose a row to watch its replay  ·  Esc Back",
                "South on a row watches its replay  ·  East Back",
            ),
        );
    }
}
