//! Screens held at a chosen moment, for `coinop capture`.

use super::prelude::*;
use super::{ending::Ending, main_menu::MainMenu, router, title::Title, viewer::Viewer};
use crate::game::{CampaignFiles, Pick};
use crate::records::{RunFile, Table};
use crate::run::{Playback, Replay, Run};
use crate::shell::controller::{Controller, Half};
use crate::shell::party::Party;
use crate::shell::seating::Occupant;
use crate::shell::session::Session;
use crate::shell::{Footage, PadChange, PadReport};
use crate::sim::{Tick, seconds};
use std::sync::Arc;

/// A screen that can be captured.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum CaptureScreen {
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
    Stages,
    Ending,
    Players,
    Effects,
}

/// People in that many seats: two on the keyboard, and the rest on pads that it plugs in.
fn sample_party(players: u32, context: &mut Context) -> Party {
    for pad in 0..2 {
        let plugged = Event::Pad(PadReport { pad, change: PadChange::Connected, is_stale: false });
        context.devices.share_out(&plugged, &context.records.settings);
    }
    let controllers = Half::BOTH.map(Controller::Half).into_iter().chain((0..2).map(Controller::Pad));
    Party(controllers.take(players as usize).map(Occupant::Person).collect())
}

impl CaptureScreen {
    pub(in crate::shell) fn open(
        self,
        replay: Arc<Replay>,
        tick: Tick,
        lead_in: Tick,
        context: &mut Context,
    ) -> Result<Box<dyn Screen>, String> {
        let lead_in = if self == Self::Play { lead_in } else { 0 };
        let mut play = Footage::short_of(replay.clone(), tick, lead_in, &context.catalogue)?;
        let game = *play.playback.state.cartridge();
        context.party = sample_party(replay.header.setup.players, context);
        play.presenter.apply_settings(&context.records.settings);
        play.prompts = context.prompter(game.info, Controller::All).prompts();
        if matches!(self, Self::Pause | Self::Results | Self::Bindings | Self::Help | Self::Effects) {
            let run = Run::continue_from(&replay, play.playback.state.clone());
            let occupants = context.occupants_for(&run).ok_or("there are too few seats")?;
            let session = Session::new(run, RunFile::default(), occupants, &context.records.settings);
            let session = context.session.insert(session);
            std::mem::swap(&mut session.presenter, &mut play.presenter);
        }
        if matches!(self, Self::Stages | Self::Ending) {
            CampaignFiles::shipped(&game)?;
        }
        let mut open = |route| router::open(route, context).ok_or("there is no run to end");
        let mut screen: Box<dyn Screen> = match self {
            Self::Play => return Ok(Box::new(play)),
            Self::Replay => {
                let mut viewer = Viewer::new(Playback::start(replay, &context.catalogue)?);
                viewer.timeline.finish_indexing();
                viewer.timeline.seek(tick);
                viewer.timeline.finish_seeking();
                return Ok(Box::new(viewer));
            }
            Self::Menu => {
                let mut main_menu = MainMenu::new(context);
                main_menu.choose(
                    context.catalogue.iter().position(|other| other.info.id == game.info.id).unwrap_or(0),
                );
                Box::new(main_menu)
            }
            Self::Title => Box::new(Title::for_capture(game, &replay.header)),
            Self::Stages => {
                let setup = &replay.header.setup;
                let pick = setup.stage.map(if setup.endless { Pick::Endless } else { Pick::Stage });
                open(Route::Stages(game, setup.difficulty, pick))?
            }
            Self::Ending => return Ok(Box::new(Ending::new(game, context).at(seconds(tick)))),
            Self::Players => open(Route::Players(game, replay.header.setup.mode))?,
            Self::Help => open(Route::Help(game))?,
            Self::Pause => open(Route::Pause)?,
            Self::Results => open(Route::Results)?,
            Self::Options => open(Route::Options)?,
            Self::Effects => open(Route::Effects)?,
            Self::Bindings => open(Route::Bindings)?,
            Self::Scores => {
                open(Route::Scores(Some(Table { practice: false, ..Table::of(&replay.header) })))?
            }
        };
        screen.enter(context);
        // Long enough for cards to open, demos to get going, and panels and medals to arrive.
        (0..60).for_each(|_| _ = screen.advance(1.0 / 30.0, context));
        Ok(screen)
    }
}

impl Screen for Footage {
    fn name(&self) -> &'static str {
        "play"
    }

    fn handle(&mut self, _: &Event, _: &mut Context) -> Transition {
        Transition::Stay
    }

    fn advance(&mut self, seconds: f32, _: &mut Context) -> Transition {
        Footage::advance(self, seconds);
        Transition::Stay
    }

    fn draw(&self, list: &mut DrawList, _: &Context) {
        Footage::draw(self, list);
    }
}
