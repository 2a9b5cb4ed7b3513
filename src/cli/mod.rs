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
use crate::store::printable;
use clap::{CommandFactory, Parser, Subcommand};
use files::Files;
use flags::{Flags, Invocation};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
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
    let refusal = match carry_out(std::env::args_os(), catalogue) {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Stop::Refused(cause)) => cause,
        Err(Stop::Usage(mistake)) if mistake.use_stderr() => mistake.exit(),
        Err(Stop::Usage(help)) => match output::check(help.print()) {
            Ok(()) => return ExitCode::SUCCESS,
            Err(cause) => cause,
        },
    };
    log::error!("{refusal}");
    ExitCode::FAILURE
}

/// Like [`run()`], for a program that is started by a double click, where nobody would see standard error.
///
/// A failure goes to `alert`, which might show a message box. A replay that is dropped on the program's icon is
/// opened in the viewer.
pub fn run_without_console(catalogue: &[Cartridge], alert: impl FnOnce(&str)) -> ExitCode {
    let mut words: Vec<OsString> = std::env::args_os().collect();
    if matches!(&words[..], [_, dropped] if Path::new(dropped).is_absolute()) {
        words.insert(1, "replay".into());
    }
    let (message, status) = match carry_out(words, catalogue) {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Stop::Refused(cause)) => (format!("Coinop can't go on: {}", printable(&cause)), 1),
        Err(Stop::Usage(usage)) => (usage.to_string(), usage.exit_code() as u8),
    };
    alert(&message);
    status.into()
}

/// Why the program ends without having done its work.
enum Stop {
    Refused(String),
    /// A mistake, or a request for help, as clap words it.
    Usage(clap::Error),
}

fn carry_out(words: impl IntoIterator<Item = OsString>, catalogue: &[Cartridge]) -> Result<(), Stop> {
    let started = std::time::Instant::now();
    output::start_logging();
    let Arguments { command, flags } = Arguments::try_parse_from(words).map_err(Stop::Usage)?;
    let invocation = Invocation { flags, catalogue, started, params: Default::default() };
    dispatch(command, invocation).map_err(|failure| match failure {
        Failure::Refused(cause) => Stop::Refused(cause),
        Failure::Usage(cause) => {
            Stop::Usage(Arguments::command().error(clap::error::ErrorKind::InvalidValue, printable(&cause)))
        }
    })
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
