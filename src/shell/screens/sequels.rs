//! Where the end screen can lead: its row of buttons, and what each does.

use super::prelude::*;
use crate::game::{Mode, Outcome, Pick};
use crate::run::Run;
use crate::shell::session::Session;

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Again,
    SameSeed,
    Checkpoint,
    Round,
    Next(u32),
    Endless(u32),
    PlayOn,
    Watch,
    Stages,
    Lobby,
    Menu,
}

/// The one after the current run's, if it is open.
pub fn next_stage(context: &Context) -> Option<u32> {
    let session = context.session.as_ref()?;
    let (Pick::Stage(stage), info) = (session.run.header.setup.pick(), session.game().info) else {
        return None;
    };
    info.campaign?.numbers().find(|&next| next > stage).filter(|&next| context.records.is_open(info.id, next))
}

pub fn items(session: &Session, context: &Context) -> Vec<Item<Command>> {
    let (info, setup, game) = (session.game().info, &session.run.header.setup, session.run.state.game());
    let (mode, has_won) = (setup.mode, game.outcome() == Outcome::Won);
    let has_checkpoint = setup.stage.is_some() && game.headway().is_past_checkpoint && !has_won;
    let endless = setup.stage.filter(|_| has_won && mode == Mode::Campaign && info.has_endless());
    let again = match session.seeded_map() {
        Some(map) => format!("New {map}"),
        None => if mode == Mode::Classic { "Play again" } else { "Retry" }.into(),
    };
    let same = format!("Same {}", session.seeded_map().unwrap_or("game"));
    let items = [
        Some(Item::button(again, Command::Again)),
        has_checkpoint.then(|| Item::button("From checkpoint", Command::Checkpoint)),
        session.run.round_began().map(|_| Item::button("Retry round", Command::Round)),
        next_stage(context).map(|next| Item::button("Next stage", Command::Next(next))),
        endless.map(|stage| Item::button("Endless", Command::Endless(stage))),
        (has_won && info.plays_on_in(mode)).then(|| Item::button("Play on", Command::PlayOn)),
        Some(Item::button("Watch replay", Command::Watch)),
        (mode == Mode::Classic).then(|| Item::button(same, Command::SameSeed)),
        (mode == Mode::Campaign).then(|| Item::button("Stage map", Command::Stages)),
        Some(Item::button(if context.online.is_some() { "Leave" } else { "Main menu" }, Command::Menu)),
    ];
    // Online, what comes next is settled in the lobby.
    let is_offered =
        |item: &Item<Command>| !session.is_online() || matches!(item.command, Command::Watch | Command::Menu);
    let lobby = context.online.as_ref().map(|_| Item::button("Back to the lobby", Command::Lobby));
    let items: Vec<_> = lobby.into_iter().chain(items.into_iter().flatten().filter(is_offered)).collect();
    let count = items.len() as f32;
    let step = if count > 6.0 { 90.0 } else { 102.0 };
    let left = CANVAS.x / 2.0 + 3.0 - count * step / 2.0;
    lay_out(items, Rect::new(left, 312.0, step - 6.0, 21.0), Vec2::X * step)
}

pub fn execute(command: Command, context: &mut Context) -> Transition {
    match command {
        Command::Again | Command::SameSeed => play(context.rematch(command == Command::SameSeed), context),
        Command::Checkpoint => play(context.retry_from_checkpoint(), context),
        Command::Round => {
            let run = context.session.as_ref().map(Session::retry_round);
            let run = run.and_then(|run| context.or_warn(run));
            run.map_or(Transition::Stay, |run| Transition::play(run, true))
        }
        Command::Next(stage) => play(context.sequel(Pick::Stage(stage)), context),
        Command::Endless(stage) => play(context.sequel(Pick::Endless(stage)), context),
        Command::Stages => Transition::Home(context.session.take().map(|session| {
            let setup = &session.run.header.setup;
            Route::Stages(session.game(), setup.difficulty, setup.endless.then(|| setup.pick()))
        })),
        Command::PlayOn => context.session.take().map_or(Transition::Stay, |mut session| {
            session.run.play_on();
            Transition::play(session.run, true)
        }),
        Command::Watch => {
            Transition::watch(context.session.as_ref().map(|session| session.run.replay().into()), context)
        }
        Command::Lobby if context.online.is_some() => {
            let has_won = |session: &Session| session.run.state.game().outcome() == Outcome::Won;
            context
                .offer_sequel(next_stage(context).filter(|_| context.session.as_ref().is_some_and(has_won)));
            Transition::Home(Some(Route::Lobby))
        }
        Command::Lobby | Command::Menu => {
            context.session = None;
            Transition::Home(None)
        }
    }
}

fn play(run: Result<Run, String>, context: &mut Context) -> Transition {
    context.or_warn(run).map_or(Transition::Stay, |run| Transition::play(run, false))
}
