//! Wayland under a headless compositor, and sound through a private PulseAudio.

use crate::compositor::Compositor;
use crate::desktop::{Desktop, Process, Traced, eventually};
use crate::home::finish;
use std::io::Read;
use std::process::Stdio;

#[test]
fn it_plays_and_closes_cleanly_on_wayland() {
    let compositor = Compositor::new("640x400");
    let (home, ask) = (&compositor.home, |words: &[&str]| compositor.ask(words));
    let mut program = compositor.open("play invaders");
    program.until("a second of play", |frame| frame["tick"].as_u64() > Some(240));
    assert!(ask(&["-t", "get_tree"]).contains("\"app_id\": \"coinop\""));
    // The compositor's own fullscreen key is taken up as the setting, as macOS's green button would be.
    for (order, setting) in [("enable", "\"fullscreen\": true"), ("disable", "\"fullscreen\": false")] {
        ask(&["fullscreen", order]);
        eventually(|| home.read("data/settings.json").contains(setting).then_some(())).expect(setting);
    }
    // Out of sight, it gets no redraws, and must close all the same.
    ask(&["move", "scratchpad"]);
    ask(&["[app_id=coinop]", "kill"]);
    program.ends_well();
}

#[test]
fn without_a_sound_device_it_says_so_once_and_sound_comes_whenever_one_does() {
    let desktop = Desktop::new();
    let home = &desktop.home;
    home.write(".asoundrc", "pcm.!default { type pulse }\nctl.!default { type pulse }\n");
    home.write(".config/pulse/client.conf", "autospawn = no\n");
    let socket = home.path("sound.sock").display().to_string();
    let server = format!("unix:{socket}");
    let mut window = desktop.open_with("--size 160x90 --fps-cap 20", [("PULSE_SERVER", &server)]);
    for losses in 1..=2 {
        let complaints = |window: &Traced| window.errors().matches("No sound device").count();
        eventually(|| (complaints(&window) > losses - 1).then_some(())).expect("a notice");
        window.pass(2.5);
        assert!(
            complaints(&window) == losses && window.errors().matches("ALSA").count() < losses,
            "{}",
            window.errors()
        );

        let listen = format!("module-native-protocol-unix auth-anonymous=1 socket={socket}");
        let modules = ["-n", "--exit-idle-time=-1", "-L", "module-null-sink", "-L", &listen];
        let _pulse = Process::start(home.command("pulseaudio").args(modules).stderr(Stdio::null()));
        let streams =
            || finish(home.command("pactl").args(["-s", &server, "list", "short", "sink-inputs"])).out;
        eventually(|| (!streams().is_empty()).then_some(())).expect("the game to find the device");
        let record = [
            "-s",
            &server,
            "-d",
            "null.monitor",
            "--format=s16le",
            "--channels=1",
            "--rate=22050",
            "--latency-msec=100",
        ];
        let mut recorder = Process::start(home.command("parec").args(record).stdout(Stdio::piped()));
        let peak = eventually(|| {
            let mut second = vec![0; 44_100];
            recorder.0.stdout.as_mut().unwrap().read_exact(&mut second).unwrap();
            second
                .as_chunks()
                .0
                .iter()
                .map(|&sample| i16::from_le_bytes(sample).unsigned_abs())
                .max()
                .filter(|peak| *peak > 1000)
        });
        assert!(peak.is_some_and(|peak| peak < 31_000), "the menu's tune peaks at {peak:?}");
    }
    window.quit();
}
