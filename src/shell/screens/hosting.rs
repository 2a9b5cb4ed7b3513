//! The host's rows in a lobby: the title screen's choices, and the game and the stage too.

use super::choices::{Choice, RunChoices};
use super::connect;
use super::prelude::*;
use crate::game::{Mode, Pick};
use crate::run::Run;

#[derive(Clone, Copy, PartialEq)]
pub enum Row {
    Game,
    Stage,
    Choice(Choice),
}

pub struct Hosting {
    pub choices: RunChoices,
    pick: Pick,
    /// Those of the campaign that are open, with their names.
    stages: Vec<(Pick, String)>,
    /// Whether the choices make a run. If not, the guests still have an earlier offer.
    pub is_offered: bool,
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

impl Hosting {
    /// Those that lead to `run`, which is on offer already.
    pub fn of(run: &Run, context: &Context) -> Self {
        let game = run.state.cartridge();
        Self {
            choices: RunChoices::of(*game, &run.header).with_map_files(context),
            pick: run.header.setup.pick(),
            stages: open_stages(game, context),
            is_offered: true,
        }
    }

    /// Changes one row, and offers the guests the run that results.
    pub fn step(&mut self, row: Row, step: i32, context: &mut Context) {
        let present =
            context.online.as_ref().map_or(0, |online| online.link.guests().len() as u32).max(1) + 1;
        match row {
            Row::Game => {
                let game = connect::next_game(&self.choices.game, step, present, context);
                self.choices = RunChoices::new(game, self.choices.players.min(game.info.seats), context);
                self.stages = open_stages(&game, context);
            }
            Row::Choice(Choice::Players) => {
                let counts = Vec::from_iter(present..=self.choices.game.info.seats);
                self.choices.players = stepped(&counts, &self.choices.players, step);
            }
            Row::Choice(choice) => self.choices.step(choice, step, context),
            Row::Stage => {
                self.pick =
                    stepped(&Vec::from_iter(self.stages.iter().map(|(pick, _)| *pick)), &self.pick, step)
            }
        }
        if matches!(row, Row::Game | Row::Choice(Choice::Mode)) {
            self.pick = self.choices.pick(context);
        }
        let offer = |header, context: &mut Context| context.offer(&self.choices.game, header);
        self.is_offered = self.choices.set_up(self.pick, context, offer).is_some();
    }

    pub fn rows<C>(&self, command: fn(Row) -> C) -> Vec<Item<C>> {
        let row = |choice| self.choices.row(choice, command(Row::Choice(choice)));
        let stage = self.stages.iter().find(|(pick, _)| *pick == self.pick).map(|(_, name)| name.as_str());
        let rows = [
            Some(Item::chooser("Game", self.choices.game.info.title, command(Row::Game))),
            row(Choice::Players).filter(|_| self.choices.game.info.seats > 2),
            row(Choice::Mode),
            (self.choices.mode == Mode::Campaign)
                .then(|| Item::chooser("", stage.unwrap_or("A locked stage"), command(Row::Stage))),
        ];
        let rest = [Choice::Difficulty, Choice::Map, Choice::Rivals, Choice::Teams].map(row);
        rows.into_iter().chain(rest).flatten().collect()
    }
}
