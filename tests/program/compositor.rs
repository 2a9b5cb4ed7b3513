//! A private Wayland desktop: headless sway.

use crate::desktop::{Process, Traced, eventually, take_turn};
use crate::home::{Home, finish};
use std::fs::File;
use std::os::unix::fs::MetadataExt;
use std::os::unix::process::CommandExt;
use std::process::Stdio;

const NOBODY: u32 = 65534;

pub struct Compositor {
    _sway: Process,
    pub home: Home,
    _turn: File,
}

impl Compositor {
    /// `mode` is in sway's words, such as `640x400@144Hz`.
    pub fn new(mode: &str) -> Self {
        let (turn, home) = (take_turn(), Home::new());
        home.write("sway.conf", format!("xwayland disable\noutput * mode {mode}\n"));
        let mut sway = home.command("sway");
        sway.args(["-c", "sway.conf"]).stderr(Stdio::null()).env("SWAYSOCK", home.path("sway.sock"));
        sway.envs([
            ("WLR_BACKENDS", "headless"),
            ("WLR_RENDERER", "pixman"),
            ("WLR_LIBINPUT_NO_DEVICES", "1"),
        ]);
        // sway refuses to run as root.
        if home.path("").metadata().unwrap().uid() == 0 {
            std::os::unix::fs::chown(home.path(""), Some(NOBODY), None).unwrap();
            sway.uid(NOBODY).gid(NOBODY);
        }
        let compositor = Self { _sway: Process::start(&mut sway), home, _turn: turn };
        eventually(|| compositor.ask(&["-t", "get_version"]).contains("major").then_some(()))
            .expect("a compositor");
        compositor
    }

    pub fn ask(&self, words: &[&str]) -> String {
        finish(self.home.command("swaymsg").args(["-s", "sway.sock"]).args(words)).out
    }

    pub fn open(&self, arguments: &str) -> Traced {
        // Mesa's software GL offers no configuration on Wayland that wgpu accepts.
        let environment = [("WAYLAND_DISPLAY", "wayland-1"), ("WGPU_BACKEND", "vulkan")];
        Traced::start(&self.home, self.home.coinop(arguments).envs(environment))
    }
}
