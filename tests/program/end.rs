//! A host or a guest with no window.

use crate::desktop::Process;
use crate::home::{Finished, Home};
use serde_json::Value;
use std::io::{BufRead, BufReader, Read};
use std::process::{ChildStdout, Stdio};

pub struct End {
    pub process: Process,
    out: BufReader<ChildStdout>,
}

impl End {
    pub fn start(home: &Home, arguments: &str) -> Self {
        let mut command = home.coinop(&format!("{arguments} --headless"));
        let mut process = Process::start(command.stdout(Stdio::piped()).stderr(Stdio::piped()));
        Self { out: BufReader::new(process.0.stdout.take().unwrap()), process }
    }

    /// With its address and its code.
    pub fn host(home: &Home, arguments: &str) -> (Self, String, String) {
        let (mut host, mut line) =
            (Self::start(home, &format!("host {arguments} --bind 127.0.0.1:0")), String::new());
        host.out.read_line(&mut line).unwrap();
        let first: Value = serde_json::from_str(&line).unwrap();
        (host, first["address"].as_str().unwrap().into(), first["code"].as_str().unwrap().into())
    }

    pub fn is_running(&mut self) -> bool {
        self.process.0.try_wait().unwrap().is_none()
    }

    pub fn finish(mut self) -> Finished {
        let (mut out, mut err) = (String::new(), String::new());
        self.out.read_to_string(&mut out).unwrap();
        self.process.0.stderr.take().unwrap().read_to_string(&mut err).unwrap();
        Finished { status: self.process.0.wait().unwrap().code(), out, err }
    }

    #[track_caller]
    pub fn result(self) -> Value {
        let Finished { status, out, err } = self.finish();
        assert_eq!((status, &*err), (Some(0), ""));
        serde_json::from_str(&out).unwrap()
    }
}
