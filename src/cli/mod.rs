//! The command line: one file for each subcommand, and little in any but reading flags and printing.

mod assets;
mod bench;
mod capture;
mod doctor;
mod files;
mod flags;
mod headless;
mod lab;
mod online;
mod output;
mod play;
mod post;
mod scores;
mod setup;
mod sim;
mod stages;
mod verify;

use crate::game::Cartridge;
use clap::{CommandFactory, Parser, Subcommand};
use files::Files;
use flags::{Flags, Invocation};
use std::path::PathBuf;
use std::process::ExitCode;

/// A desktop arcade cabinet. With no command, it opens the menu.
#[derive(Parser)]
#[command(name = "coinop", version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    flags: Flags,
}

#[derive(Subcommand)]
enum Command {
    /// Start a game at once
    Play(play::Play),
    /// Host a game for other machines, and print its address and join code
    Host(online::Host),
    /// Join a game that another machine hosts
    Join(online::Join),
    /// Watch a replay, and take over if you like
    Replay { file: PathBuf },
    /// Play a replay with no window, and check that it comes out as recorded
    Verify { file: PathBuf },
    /// Play a game with no window, and print the result
    Sim(sim::Sim),
    /// List a game's campaign, with the medals won
    Stages(stages::Stages),
    /// Draw a picture or a clip with no window
    Capture(capture::Capture),
    /// Time the frames of a swarm of sprites, or of a game
    Bench(bench::Bench),
    /// Open the renderer lab
    Lab(lab::Lab),
    /// List, export or import scores
    #[command(subcommand)]
    Scores(scores::Scores),
    /// Get editable copies of the sprites, shaders, tuning and stages
    #[command(subcommand)]
    Assets(assets::Assets),
    /// Check graphics, sound, gamepads and folders
    Doctor,
}

impl Command {
    fn files(&self) -> Files {
        match self {
            Self::Play(play) => play.files(),
            Self::Host(host) => host.files(),
            Self::Join(join) => join.files(),
            Self::Replay { file } | Self::Verify { file } => Files::default().reads("the replay", [file]),
            Self::Sim(sim) => sim.files(),
            Self::Capture(capture) => capture.files(),
            Self::Scores(scores) => scores.files(),
            Self::Bench(bench) => bench.files(),
            Self::Stages(_) | Self::Lab(_) | Self::Assets(_) | Self::Doctor => Files::default(),
        }
    }
}

enum Failure {
    /// Status 1: a file was refused, or a check failed.
    Refused(String),
    /// Status 2.
    Usage(String),
}

impl<T: Into<String>> From<T> for Failure {
    fn from(cause: T) -> Self {
        Self::Refused(cause.into())
    }
}

type Outcome = Result<(), Failure>;

/// Runs the whole `coinop` program, command line and all, with `catalogue` as its games.
///
/// Pass [`CATALOGUE`](crate::CATALOGUE) for the shipped games, or add a [`Cartridge`] of your own.
pub fn run(catalogue: &[Cartridge]) -> ExitCode {
    let started = std::time::Instant::now();
    output::start_logging();
    let outcome = match Arguments::try_parse() {
        Ok(Arguments { command, flags }) => {
            dispatch(command, Invocation { flags, catalogue, started, params: Default::default() })
        }
        Err(mistake) if mistake.use_stderr() => mistake.exit(),
        Err(help) => output::check(help.print()),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Refused(cause)) => {
            log::error!("{cause}");
            ExitCode::FAILURE
        }
        Err(Failure::Usage(cause)) => Arguments::command()
            .error(clap::error::ErrorKind::InvalidValue, crate::store::printable(&cause))
            .exit(),
    }
}

fn dispatch(command: Option<Command>, mut invocation: Invocation) -> Outcome {
    let files = invocation.add_files(command.as_ref().map(Command::files).unwrap_or_default());
    files.check_clashes()?;
    invocation.check()?;
    invocation
        .read_params(!matches!(command, Some(Command::Capture(_) | Command::Bench(_) | Command::Lab(_))))?;
    files.check_outputs()?;
    let invocation = &invocation;
    match command {
        None => play::menu(invocation),
        Some(Command::Play(play)) => play.run(invocation),
        Some(Command::Host(host)) => host.run(invocation),
        Some(Command::Join(join)) => join.run(invocation),
        Some(Command::Replay { file }) => play::replay(&file, invocation),
        Some(Command::Verify { file }) => verify::run(&file, invocation),
        Some(Command::Sim(sim)) => sim.run(invocation),
        Some(Command::Stages(stages)) => stages.run(invocation),
        Some(Command::Capture(capture)) => capture.run(invocation),
        Some(Command::Bench(bench)) => bench.run(invocation),
        Some(Command::Lab(lab)) => lab.run(invocation),
        Some(Command::Scores(scores)) => scores.run(invocation),
        Some(Command::Assets(assets)) => assets.run(invocation),
        Some(Command::Doctor) => doctor::run(invocation),
    }
}
