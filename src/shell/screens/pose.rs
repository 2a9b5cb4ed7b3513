//! Screens held at a chosen moment, for `coinop capture`.

use super::prelude::*;
use super::{lobby::Lobby, router, title::Title, viewer::Viewer};
use crate::game::Pointer;
use crate::records::Table;
use crate::run::{Playback, Replay, Run};
use crate::shell::session::Session;
use crate::shell::stage::Stage;
use crate::sim::{TICK_SECONDS, Tick, ticks};
use std::sync::Arc;

/// A screen that can be captured.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Pose {
    Menu,
    Title,
    Help,
    Play,
    Pause,
    Results,
    Options,
    Bindings,
    Scores,
    Replay,
}

impl Pose {
    pub(in crate::shell) fn screen(
        self,
        replay: Arc<Replay>,
        tick: Tick,
        context: &mut Context,
    ) -> Result<Box<dyn Screen>, String> {
        let mut showing = Showing::at(replay.clone(), tick, context)?;
        let game = *showing.playback.state.cartridge();
        if matches!(self, Self::Pause | Self::Results | Self::Bindings) {
            let run = Run::continue_from(&replay, showing.playback.state.clone());
            let session = context.session.insert(Session::new(run, &context.records.settings));
            std::mem::swap(&mut session.stage, &mut showing.stage);
        }
        let mut open = |route| router::open(route, context).ok_or("there is no run to end");
        let mut screen: Box<dyn Screen> = match self {
            Self::Play => return Ok(Box::new(showing)),
            Self::Replay => {
                let mut viewer = Viewer::new(Playback::start(replay, &context.catalogue)?);
                viewer.timeline.finish_indexing();
                viewer.timeline.seek(tick);
                viewer.timeline.finish_seeking();
                return Ok(Box::new(viewer));
            }
            Self::Menu => {
                let mut lobby = Lobby::new(context);
                lobby.choose(
                    context.catalogue.iter().position(|other| other.info.id == game.info.id).unwrap_or(0),
                );
                Box::new(lobby)
            }
            Self::Title => Box::new(Title::posed(game, &replay.header, context)),
            Self::Help => open(Route::Help(game))?,
            Self::Pause => open(Route::Pause)?,
            Self::Results => open(Route::Results)?,
            Self::Options => open(Route::Options)?,
            Self::Bindings => open(Route::Bindings)?,
            Self::Scores => {
                open(Route::Scores(Some(Table { practice: false, ..Table::of(&replay.header) })))?
            }
        };
        screen.uncover(context);
        // Long enough for cards to open, demos to get going and panels to arrive.
        (0..45).for_each(|_| _ = screen.advance(1.0 / 30.0, context));
        Ok(screen)
    }
}

/// A replay filling the canvas, as its player saw it.
struct Showing {
    playback: Playback,
    stage: Stage,
    prompts: Vec<(crate::sim::Action, String)>,
}

impl Showing {
    fn at(replay: Arc<Replay>, tick: Tick, context: &Context) -> Result<Self, String> {
        let (mut playback, mut stage) = (Playback::start(replay, &context.catalogue)?, Stage::new());
        stage.obey(&context.records.settings);
        // No effect lasts longer than a few seconds.
        let effects_from = tick.min(playback.replay.ending.ticks).saturating_sub(ticks(4.0));
        while playback.state.tick() < tick
            && playback.step((playback.state.tick() >= effects_from).then_some(&mut stage.effects))?
        {
            stage.effects.advance(TICK_SECONDS);
        }
        Ok(Self { prompts: context.prompts(playback.state.cartridge().info), playback, stage })
    }
}

impl Screen for Showing {
    fn name(&self) -> &'static str {
        "play"
    }

    fn handle(&mut self, _: &Event, _: &mut Context) -> Go {
        Go::Stay
    }

    fn advance(&mut self, seconds: f32, _: &mut Context) -> Go {
        self.stage.effects.advance(seconds);
        (0..self.stage.ticks_due(seconds))
            .for_each(|_| _ = self.playback.step(Some(&mut self.stage.effects)));
        Go::Stay
    }

    fn draw(&self, list: &mut DrawList, _: &Context) {
        let state = &self.playback.state;
        let frame = crate::game::Frame::at(state.tick(), state.input().pointer());
        self.stage.draw(list, state, &crate::game::Frame { prompts: &self.prompts, ..frame });
        if state.cartridge().info.pointer == Pointer::Steered {
            list.layer(Layer::Hud);
            list.sprite("cursor", frame.pointer);
        }
    }
}
