//! The Windows download is at home under Wine. `tests/platforms` unpacks it, and sets Wine up.

use crate::desktop::{Desktop, Process, Window, eventually, figure, sleep};
use crate::home::{GAMES, Home, finish};
use std::path::PathBuf;
use std::process::{Command, Stdio};

fn folder(variable: &str) -> PathBuf {
    std::env::var_os(variable).expect("tests/platforms runs this test").into()
}

/// Wine holds on to the first display that it sees, so each desktop begins with none running.
fn desktop() -> Desktop {
    assert!(folder("WINEPREFIX").is_dir());
    finish(Command::new("wineserver").arg("--kill"));
    finish(Command::new("wineserver").arg("--wait"));
    let mut desktop = Desktop::new();
    desktop.home.program.set_file_name("coinop-desktop");
    desktop
}

/// With nothing to say where its files go, as after a double click.
fn open(desktop: &Desktop) -> Window<'_> {
    desktop.watch(desktop.coinop("--size 640x360 --fps-cap 30").env_remove("COINOP_DATA_DIR"))
}

/// Wine never sees Q come up, and until it has closed down would take the next Q for a repeat.
fn quit(window: Window) {
    window.quit();
    finish(Command::new("wineserver").arg("--wait"));
}

/// Wine gives a box no type of its own, but it is lower than any window of play.
fn shows_a_box(desktop: &Desktop) -> bool {
    let geometry = desktop.tool("xdotool getactivewindow getwindowgeometry --shell");
    geometry
        .lines()
        .filter_map(|line| line.strip_prefix("HEIGHT=")?.parse().ok())
        .any(|height: u32| height < 300)
}

fn app_data() -> PathBuf {
    let users = std::fs::read_dir(folder("WINEPREFIX").join("drive_c/users")).unwrap();
    let roaming = users.map(|user| user.unwrap().path().join("AppData/Roaming")).find(|path| path.is_dir());
    roaming.unwrap().join("coinop")
}

#[test]
#[ignore = "tests/platforms runs it"]
fn only_the_command_line_has_a_console_and_both_have_our_icon_and_need_only_windows_own_libraries() {
    let icon = include_bytes!("../../packaging/windows/coinop.ico");
    let largest_picture = &icon[icon.len() - 200..];
    for (file, subsystem) in [("Coinop.exe", "(Windows GUI)"), ("command-line/coinop.exe", "(Windows CUI)")] {
        let path = folder("COINOP_DOWNLOAD").join(file);
        let headers = finish(Command::new("x86_64-w64-mingw32-objdump").arg("-p").arg(&path)).out;
        assert!(headers.contains(subsystem) && headers.contains("Resource Directory section"), "{file}");
        assert!(!headers.contains("DLL Name: lib"), "{file} needs a library of MinGW's");
        assert!(std::fs::read(path).unwrap().windows(200).any(|bytes| bytes == largest_picture), "{file}");
    }
}

#[test]
#[ignore = "tests/platforms runs it"]
fn every_game_plays_by_real_keys_and_the_mouse_and_quits_cleanly() {
    let desktop = desktop();
    let mut window = desktop.open("--fps-cap 30");
    window.keys("Return Return");
    let start = figure(&window.screen("play"), "x");
    window.xdotool("keydown Left");
    window.stat("x", |x| (x as f64) < start - 20.0);
    window.xdotool("keyup Left");
    window.score_a_kill();
    quit(window);

    let mut window = desktop.open("play ducks --fps-cap 30");
    eventually(|| (figure(&window.click(20.0, 60.0), "bullets") < 5.0).then_some(())).expect("a shot");
    quit(window);

    for game in GAMES {
        let mut window = desktop.open(&format!("play {game} --stage 1 --fps-cap 30"));
        window.until("a second of play", |frame| frame["tick"].as_u64() > Some(240));
        window.keys("p");
        window.screen("pause");
        quit(window);
        Home::native().json(&format!(
            "verify {}",
            desktop.home.path(&format!("data/replays/last-{game}.json")).display()
        ));
    }
}

#[test]
#[ignore = "tests/platforms runs it"]
fn a_run_in_app_data_outlives_a_kill_in_play_and_a_kill_while_paused() {
    let desktop = desktop();
    std::fs::remove_dir_all(app_data()).ok();
    let go_on = || {
        let mut window = open(&desktop);
        window.keys("4 Return");
        window.screen("play");
        let first = window.frames.iter().find(|frame| frame["screen"] == "play").unwrap()["tick"].as_u64();
        (window, first.unwrap())
    };
    let kill = |mut window: Window| {
        window.process.signal("KILL");
        assert_eq!(window.ends(), None);
        window.read().last().unwrap()["tick"].as_u64().unwrap()
    };
    let mut window = open(&desktop);
    window.keys("4 Return");
    window.until("more than half a minute of play", |frame| frame["tick"].as_u64() > Some(20 * 240));
    window.until("more than half a minute of play", |frame| frame["tick"].as_u64() > Some(33 * 240));
    let reached = kill(window);
    assert!(app_data().join("data/suspended/towers-1.json").exists());

    let (mut window, opened) = go_on();
    assert!(opened > 240 && opened <= reached && reached - opened <= 30 * 240, "{opened} after {reached}");
    window.until("play", |frame| frame["tick"].as_u64() > Some(opened + 240));
    window.keys("p");
    window.screen("pause");
    sleep(2.0);
    let paused = kill(window);
    assert_eq!(go_on().1, paused);
    println!("the kill in play cost {:.1} s", (reached - opened) as f32 / 240.0);
}

#[test]
#[ignore = "tests/platforms runs it"]
fn a_failure_to_start_waits_in_a_message_box_and_a_dropped_replay_is_played() {
    let desktop = desktop();
    desktop.home.write("broken.json", "{");
    let dropped = |name: &str| format!("Z:{}", desktop.home.path(name).display());
    for (words, backend, status) in
        [("", "metal", 1), (&dropped("broken.json"), "vulkan", 1), ("--wrong", "vulkan", 2)]
    {
        let mut program =
            Process::start(desktop.coinop(words).env("WGPU_BACKEND", backend).stderr(Stdio::null()));
        eventually(|| shows_a_box(&desktop).then_some(()))
            .unwrap_or_else(|| panic!("no message box for {words:?}"));
        sleep(1.0);
        assert!(program.0.try_wait().unwrap().is_none());
        desktop.tool("xdotool key Return");
        assert_eq!(eventually(|| program.0.try_wait().unwrap()).unwrap().code(), Some(status));
    }

    Home::native()
        .json(&format!("sim ducks --seconds 9 --record {}", desktop.home.path("my-run.json").display()));
    let _viewer = Process::start(desktop.coinop(&dropped("my-run.json")).stderr(Stdio::null()));
    desktop.focus();
    assert!(!shows_a_box(&desktop));
}

#[test]
#[ignore = "tests/platforms runs it"]
fn the_command_line_prints_and_its_advice_is_for_windows() {
    let mut desktop = desktop();
    desktop.home.program = Home::new().program;
    let doctor = finish(&mut desktop.coinop("doctor"));
    let no_driver = finish(desktop.coinop("capture ducks --out a.png").env("WGPU_BACKEND", "metal"));
    assert!(doctor.status == Some(0) && doctor.out.contains("joy.cpl"), "{}{}", doctor.out, doctor.err);
    assert!(no_driver.status == Some(1) && no_driver.err.contains("Windows Update"), "{}", no_driver.err);
    for foreign in ["apt ", "mesa-", "udev", "/dev", "DISPLAY", "PulseAudio"] {
        assert!(!doctor.out.contains(foreign) && !no_driver.err.contains(foreign), "{foreign}");
    }
    println!("{}", doctor.out);
}
