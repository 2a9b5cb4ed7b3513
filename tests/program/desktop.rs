//! A private X11 desktop, and a window on it that is driven by real events and watched through its trace.

use crate::home::{Home, finish};
use serde_json::Value;
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

/// Only there to end a test that has failed.
const PATIENCE: Duration = Duration::from_secs(60);
const SCREEN: [usize; 2] = [1400, 900];

/// A process that ends with the test.
pub struct Process(pub Child);

impl Process {
    pub fn start(command: &mut Command) -> Self {
        Self(command.spawn().unwrap_or_else(|error| panic!("{command:?}: {error}. tests/run installs it")))
    }

    pub fn signal(&self, name: &str) {
        finish(Command::new("kill").args([format!("-{name}"), self.0.id().to_string()]));
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Asked first, so that a server removes its socket.
        if matches!(self.0.try_wait(), Ok(None)) {
            self.signal("TERM");
            (0..100).take_while(|_| matches!(self.0.try_wait(), Ok(None))).for_each(|_| sleep(0.02));
        }
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

pub fn sleep(seconds: f32) {
    std::thread::sleep(Duration::from_secs_f32(seconds));
}

pub fn eventually<T>(mut attempt: impl FnMut() -> Option<T>) -> Option<T> {
    let start = Instant::now();
    std::iter::repeat_with(|| attempt().ok_or_else(|| sleep(0.01)))
        .take_while(|_| start.elapsed() < PATIENCE)
        .find_map(Result::ok)
}

/// Games run in real time and software drivers use every core, so windows take turns.
pub fn take_turn() -> File {
    let turn = File::create(concat!(env!("CARGO_TARGET_TMPDIR"), "/window.lock")).unwrap();
    turn.lock().unwrap();
    turn
}

pub struct Desktop {
    processes: [Process; 2],
    pub home: Home,
    display: String,
    _turn: File,
}

impl Desktop {
    pub fn new() -> Self {
        Self::during(&take_turn())
    }

    /// One of several that share a turn.
    pub fn during(turn: &File) -> Self {
        let (turn, home) = (turn.try_clone().unwrap(), Home::new());
        let arguments =
            format!("-displayfd 1 -nolisten tcp -noreset -fbdir . -screen 0 {}x{}x24", SCREEN[0], SCREEN[1]);
        let mut server = Process::start(
            home.command("Xvfb").args(arguments.split(' ')).stdout(Stdio::piped()).stderr(Stdio::null()),
        );
        let display = format!(
            ":{}",
            BufReader::new(server.0.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap()
        );
        let manager = Process::start(
            home.command("openbox").env("DISPLAY", &display).stderr(Stdio::null()).stdout(Stdio::null()),
        );
        let desktop = Self { processes: [manager, server], home, display, _turn: turn };
        eventually(|| desktop.tool("wmctrl -m").contains("Openbox").then_some(())).expect("a window manager");
        desktop.tool("xdotool mousemove 0 0");
        desktop
    }

    pub fn kill_server(&self) {
        let [_, server] = &self.processes;
        server.signal("TERM");
    }

    pub fn tool(&self, line: &str) -> String {
        let mut words = line.split_whitespace();
        finish(self.command(words.next().unwrap()).args(words)).out
    }

    /// Every pixel, row by row.
    pub fn screen(&self) -> Vec<[u8; 3]> {
        let file = std::fs::read(self.home.path("Xvfb_screen0")).unwrap();
        let pixels = file[file.len() - 4 * SCREEN[0] * SCREEN[1]..].as_chunks().0;
        pixels.iter().map(|&[blue, green, red, _]| [red, green, blue]).collect()
    }

    pub fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = self.home.command(program);
        command.env("DISPLAY", &self.display);
        command
    }

    pub fn coinop(&self, arguments: &str) -> Command {
        let mut command = self.command(&self.home.program);
        command.args(arguments.split_whitespace());
        command
    }

    pub fn open(&self, arguments: &str) -> Window<'_> {
        self.open_with(arguments, [])
    }

    pub fn open_with<const N: usize>(&self, arguments: &str, environment: [(&str, &str); N]) -> Window<'_> {
        let size = if arguments.contains("--size") { "" } else { "--size 640x360" };
        self.watch(self.coinop(&format!("{arguments} {size}")).envs(environment))
    }

    pub fn watch(&self, command: &mut Command) -> Window<'_> {
        let mut program = Traced::start(&self.home, command);
        program.until("a frame", |_| true);
        let mut window = Window { desktop: self, id: self.focus(), program };
        window.pass(0.3);
        window
    }

    /// A second window, with a `home` of its own.
    pub fn open_beside(&self, first: &Window, home: &Home) -> Window<'_> {
        let mut program = Traced::start(home, home.coinop("--size 640x360").env("DISPLAY", &self.display));
        program.until("a frame", |_| true);
        let id = eventually(|| Some(self.focus()).filter(|id| *id != first.id)).expect("a second window");
        Window { desktop: self, id, program }
    }

    /// Waits until a window of ours has the focus, and gives its id.
    pub fn focus(&self) -> String {
        let is_active = || self.tool("xdotool getactivewindow getwindowname").starts_with("Coinop");
        // Openbox overlooks a window that came while it was starting, until some other request wakes it.
        let wake = || self.tool("wmctrl -s 0");
        eventually(|| is_active().then_some(()).ok_or_else(wake).ok())
            .expect("a focused window called Coinop");
        self.tool("xdotool getactivewindow").trim().to_owned()
    }
}

/// A running `coinop` with `--trace`.
pub struct Traced {
    pub process: Process,
    trace: BufReader<File>,
    partial: String,
    pub frames: Vec<Value>,
    errors: std::path::PathBuf,
}

impl Traced {
    pub fn start(home: &Home, command: &mut Command) -> Self {
        home.write("trace", "");
        let errors = home.path("errors");
        let process =
            Process::start(command.args(["--trace", "trace"]).stderr(File::create(&errors).unwrap()));
        Self {
            process,
            trace: BufReader::new(File::open(home.path("trace")).unwrap()),
            partial: String::new(),
            frames: Vec::new(),
            errors,
        }
    }

    pub fn errors(&self) -> String {
        std::fs::read_to_string(&self.errors).unwrap()
    }

    pub fn read(&mut self) -> &[Value] {
        while self.trace.read_line(&mut self.partial).unwrap() > 0 && self.partial.ends_with('\n') {
            self.frames.push(serde_json::from_str(&std::mem::take(&mut self.partial)).unwrap());
        }
        &self.frames
    }

    /// Waits until the newest frame is as wanted.
    #[track_caller]
    pub fn until(&mut self, what: &str, wanted: impl Fn(&Value) -> bool) -> Value {
        let found = eventually(|| self.read().last().filter(|frame| wanted(frame)).cloned());
        found.unwrap_or_else(|| {
            panic!("waited in vain for {what}: {:?}\n{}", self.frames.last(), self.errors())
        })
    }

    #[track_caller]
    pub fn screen(&mut self, name: &str) -> Value {
        self.until(name, |frame| frame["screen"] == name)
    }

    #[track_caller]
    pub fn stat(&mut self, name: &str, wanted: impl Fn(i64) -> bool) -> Value {
        self.until(name, |frame| frame["stats"][name].as_i64().is_some_and(&wanted))
    }

    /// Lets at least `seconds` and three frames pass, as the program counts them: a slow frame counts short.
    #[track_caller]
    pub fn pass(&mut self, seconds: f64) -> Value {
        let from = self.read().len();
        let step = |pair: &[Value]| {
            (pair[1]["time_ms"].as_f64().unwrap() - pair[0]["time_ms"].as_f64().unwrap()).min(250.0)
        };
        let passed = eventually(|| {
            let frames = &self.read()[from..];
            (frames.len() >= 3 && frames.windows(2).map(step).sum::<f64>() >= seconds * 1e3)
                .then(|| frames[frames.len() - 1].clone())
        });
        passed.unwrap_or_else(|| panic!("the frames have stopped: {}", self.errors()))
    }

    #[track_caller]
    pub fn says(&self, words: &str) {
        assert!(
            eventually(|| self.errors().contains(words).then_some(())).is_some(),
            "{words}: {}",
            self.errors()
        );
    }

    pub fn ends(&mut self) -> Option<i32> {
        eventually(|| self.process.0.try_wait().unwrap()).expect("an exit").code()
    }

    #[track_caller]
    pub fn ends_well(&mut self) {
        let status = self.ends();
        assert!(status == Some(0) && !self.errors().contains("panicked"), "{status:?}: {}", self.errors());
    }
}

pub struct Window<'a> {
    desktop: &'a Desktop,
    pub id: String,
    program: Traced,
}

impl std::ops::Deref for Window<'_> {
    type Target = Traced;

    fn deref(&self) -> &Traced {
        &self.program
    }
}

impl std::ops::DerefMut for Window<'_> {
    fn deref_mut(&mut self) -> &mut Traced {
        &mut self.program
    }
}

impl Window<'_> {
    pub fn xdotool(&self, line: &str) -> String {
        self.desktop.tool(&format!("xdotool {}", line.replace("WINDOW", &self.id)))
    }

    /// Taps keys, and waits until the program has seen them.
    pub fn keys(&mut self, keys: &str) -> Value {
        self.xdotool(&format!("key {keys}"));
        self.pass(0.05)
    }

    /// Holds Space until Invaders has a score.
    pub fn score_a_kill(&mut self) {
        self.xdotool("keydown space");
        self.until("a score", |frame| frame["score"].as_u64() > Some(0));
        self.xdotool("keyup space");
    }

    /// The figures that an xdotool command gives with `--shell`.
    pub fn figures<const N: usize>(&self, line: &str, keys: [&str; N]) -> [f64; N] {
        let answer = self.xdotool(line);
        keys.map(|key| answer.lines().find_map(|line| line.strip_prefix(key)?.parse().ok()).unwrap())
    }

    pub fn size(&self) -> [f64; 2] {
        self.figures("getwindowgeometry --shell WINDOW", ["WIDTH=", "HEIGHT="])
    }

    /// The xdotool words that move the mouse to a point of the canvas.
    pub fn point(&self, x: f64, y: f64) -> String {
        let [width, height] = self.size();
        let scale = (width / 640.0).min(height / 360.0);
        format!(
            "mousemove --window WINDOW {:.0} {:.0}",
            width / 2.0 + (x - 320.0) * scale,
            height / 2.0 + (y - 180.0) * scale
        )
    }

    pub fn click(&mut self, x: f64, y: f64) -> Value {
        self.xdotool(&format!("{} click 1", self.point(x, y)));
        self.pass(0.05)
    }

    /// The colour on the screen itself, at a point of the canvas.
    pub fn colour_at(&self, x: f64, y: f64) -> [u8; 3] {
        // It leaves by a corner, since the cursor stays where the pointer was last seen.
        let [there, corner] = [self.point(x, y), self.point(1.0, 358.0)];
        let line = format!("{there} getmouselocation --shell {corner} mousemove 0 0");
        let [x, y] = self.figures(&line, ["X=", "Y="]).map(|figure| figure as usize);
        self.desktop.screen()[y * SCREEN[0] + x]
    }

    #[track_caller]
    pub fn quit(mut self) -> Vec<Value> {
        self.xdotool("key ctrl+q");
        self.ends_well();
        self.read().to_vec()
    }
}

pub fn figure(frame: &Value, stat: &str) -> f64 {
    frame["stats"][stat].as_f64().unwrap_or_else(|| panic!("no {stat} in {frame}"))
}
