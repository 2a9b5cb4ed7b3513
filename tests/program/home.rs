//! A folder to run the program in, with nothing of the real desktop in its environment.

use serde_json::Value;
use std::ffi::OsStr;
use std::path::PathBuf;
use std::process::Command;

pub const GAMES: [&str; 5] = ["invaders", "starrun", "ducks", "towers", "planets"];

pub struct Home {
    folder: tempfile::TempDir,
    pub program: PathBuf,
}

pub struct Finished {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Home {
    /// `tests/platforms` names another build of the program to test.
    pub fn new() -> Self {
        let native = Self::native();
        Self { program: std::env::var_os("COINOP_PROGRAM").map_or(native.program, PathBuf::from), ..native }
    }

    /// With the build that came with these tests.
    pub fn native() -> Self {
        Self { folder: tempfile::tempdir().unwrap(), program: env!("CARGO_BIN_EXE_coinop").into() }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.folder.path()).env("COINOP_DATA_DIR", self.path("data"));
        command.env("HOME", self.folder.path()).env("XDG_RUNTIME_DIR", self.folder.path());
        for name in
            ["DISPLAY", "WAYLAND_DISPLAY", "PULSE_SERVER", "XDG_CONFIG_HOME", "DBUS_SESSION_BUS_ADDRESS"]
        {
            command.env_remove(name);
        }
        command
    }

    pub fn coinop(&self, arguments: &str) -> Command {
        let mut command = self.command(&self.program);
        command.args(arguments.split_whitespace());
        command
    }

    pub fn run(&self, arguments: &str) -> Finished {
        finish(&mut self.coinop(arguments))
    }

    /// The JSON lines of a command that must succeed.
    #[track_caller]
    pub fn json(&self, arguments: &str) -> Vec<Value> {
        self.succeeds(arguments).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    pub fn succeeds(&self, arguments: &str) -> String {
        let finished = self.run(arguments);
        assert_eq!(finished.status, Some(0), "{arguments}: {}", finished.err);
        finished.out
    }

    #[track_caller]
    pub fn fails(&self, arguments: &str, status: i32, cause: &str) {
        let Finished { status: found, err, .. } = self.run(arguments);
        assert!(
            found == Some(status) && err.contains(cause) && !err.contains("panicked"),
            "{arguments}: {found:?} {err}"
        );
    }
}

pub fn finish(command: &mut Command) -> Finished {
    let output =
        command.output().unwrap_or_else(|error| panic!("{command:?}: {error}. tests/run installs it"));
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    Finished { status: output.status.code(), out, err }
}
