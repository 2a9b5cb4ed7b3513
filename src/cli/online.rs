//! `coinop host` and `coinop join`.

use super::setup::{DEFAULT_SEED, Setup};
use super::{Failure, Files, Invocation, Outcome, headless::Headless, output, play};
use crate::net::{self, Code, Link};
use crate::platform::open_cabinet;
use crate::shell::Online;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Host {
    /// invaders, starrun, ducks, towers or planets
    game: String,
    #[command(flatten)]
    setup: Setup,
    #[command(flatten)]
    end: End,
}

#[derive(clap::Args)]
pub struct Join {
    /// Where the host is. Without a port, it is 47240
    #[arg(value_name = "ADDRESS:PORT")]
    address: String,
    /// The host's join code
    #[arg(long)]
    code: Code,
    #[command(flatten)]
    end: End,
}

/// What either end takes.
#[derive(clap::Args)]
struct End {
    #[command(flatten)]
    headless: Headless,
    /// Write the first game's replay here
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

impl Host {
    pub fn files(&self) -> Files {
        self.setup.files().writes("--record", &self.end.record)
    }

    pub fn run(mut self, invocation: &Invocation) -> Outcome {
        if *self.setup.players.get_or_insert(2) < 2 {
            return Err(Failure::Usage("a host needs --players 2 or more".into()));
        }
        let (game, is_headless) = (invocation.game(&self.game)?, self.end.headless.is_asked_for);
        let seed = if is_headless { DEFAULT_SEED } else { rand::random::<u32>().into() };
        let mut run = self.setup.start(game, seed, invocation)?;
        let mut cabinet = (!is_headless).then(|| play::cabinet(invocation));
        cabinet.iter_mut().for_each(|cabinet| play::mark_if_shut(&mut run, cabinet));
        let link = Link::host(invocation.flags.bind, game, run.header)?;
        output::print(serde_json::json!({
            "address": link.addresses.first(),
            "addresses": link.addresses,
            "code": link.code().map(|code| code.to_string()),
        }))?;
        self.end.play(link, cabinet, invocation)
    }
}

impl Join {
    pub fn files(&self) -> Files {
        Files::default().writes("--record", &self.end.record)
    }

    pub fn run(self, invocation: &Invocation) -> Outcome {
        let address = net::resolve(&self.address).map_err(Failure::Usage)?;
        let mut cabinet = (!self.end.headless.is_asked_for).then(|| play::cabinet(invocation));
        let mut link = Link::join(address, self.code, invocation.catalogue)?;
        if let Some(cabinet) = &mut cabinet {
            // Before any window, so that a refusal is a status that a script can read.
            super::headless::wait_for_seat(&mut link)?;
            cabinet.context.records.remember(move |recent| recent.host.clone_from(&self.address));
        }
        self.end.play(link, cabinet, invocation)
    }
}

impl End {
    fn play(self, link: Link, cabinet: Option<crate::shell::Cabinet>, invocation: &Invocation) -> Outcome {
        let Some(mut cabinet) = cabinet else { return self.headless.play(link, self.record, invocation) };
        let mut online = Online::new(link);
        (online.starts_when_full, online.record_to) = (true, self.record);
        cabinet.go_online(online);
        Ok(open_cabinet(invocation.launch("Coinop"), cabinet)?)
    }
}
