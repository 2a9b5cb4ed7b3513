//! A run outlives a kill, the loss of the display, a full disk and a second copy.
//!
//! `COINOP_KILLS=50 tests/run keeping:: -- --nocapture` kills each game at fifty moments instead of two.

use crate::desktop::{Desktop, Window, sleep, take_turn};
use crate::home::{GAMES, Home};
use std::os::unix::fs::PermissionsExt;

/// Small and slow, so that several can run at once.
fn light(home: &Home) -> String {
    format!("--size 160x90 --fps-cap 10 --data-dir {}", home.path("data").display())
}

/// On the Players screen, takes the first of two seats and gives the bot the other.
fn join_with_the_bot(window: &mut Window) {
    window.keys("Return Up Right Return Down Left Return");
    window.screen("play");
}

/// Launches and presses Continue. Returns the tick that it opens on.
fn go_on<'a>(desktop: &'a Desktop, home: &Home, game: &str) -> (Window<'a>, u64) {
    let mut window = desktop.open(&light(home));
    window.keys(&format!("{} Return", GAMES.iter().position(|other| *other == game).unwrap() + 1));
    let opened = window.until("a run", |frame| frame["screen"] == "play" || frame["screen"] == "players");
    if opened["screen"] == "players" {
        join_with_the_bot(&mut window);
    }
    let first =
        window.frames.iter().find(|frame| frame["screen"] == "play").unwrap()["tick"].as_u64().unwrap();
    (window, first)
}

/// The tick that it had reached, unless the run had ended.
fn last_tick(mut window: Window) -> Option<u64> {
    window.ends();
    window.read().last().filter(|frame| frame["screen"] != "results")?["tick"].as_u64()
}

/// Returns the most seconds that any kill cost.
fn kill_again_and_again(turn: &std::fs::File, game: &str, kills: usize) -> f64 {
    let (home, mut random) = (Home::new(), coinop::Random::new(game.bytes().map(u64::from).sum()));
    let (mut done, mut worst, mut reached) = (0, 0, None);
    loop {
        let desktop = Desktop::during(turn);
        let window = match reached {
            // With the bot in a second seat, so that most runs last.
            None => {
                let mut window =
                    desktop.open(&format!("play {game} --players 2 --difficulty easy {}", light(&home)));
                join_with_the_bot(&mut window);
                window
            }
            Some(reached) => {
                let (window, opened) = go_on(&desktop, &home, game);
                let lost = opened.abs_diff(reached);
                // A new run would have begun by now. Continue waits a second, on a tick that was played.
                let waits = window.frames.iter().filter(|frame| frame["tick"] == opened).count() > 1;
                assert!(opened > 0 && waits && lost <= 30 * 240, "{game}: {opened} after {reached}");
                (done, worst) = (done + 1, worst.max(lost));
                window
            }
        };
        match done {
            0 => sleep(32.0),
            1 => {}
            _ if done > kills => return worst as f64 / 240.0,
            _ => sleep(random.between(0.0, if done == kills { 5.0 } else { 35.0 })),
        }
        if done == kills {
            desktop.kill_server()
        } else {
            window.process.signal("KILL")
        }
        reached = last_tick(window);
    }
}

#[test]
fn a_kill_or_the_loss_of_the_display_costs_at_most_half_a_minute_straight_after_continue_too() {
    let (turn, kills) =
        (take_turn(), std::env::var("COINOP_KILLS").map_or(2, |kills| kills.parse().unwrap()));
    std::thread::scope(|scope| {
        for game in GAMES {
            let turn = &turn;
            scope.spawn(move || {
                println!(
                    "{game}: {kills} kills cost at most {:.1} s",
                    kill_again_and_again(turn, game, kills)
                )
            });
        }
    });
}

#[test]
fn a_full_disk_keeps_the_last_good_run_and_says_so_and_a_lost_trace_gives_status_1() {
    let (mut desktop, home) = (Desktop::new(), Home::new());
    // Past a limit on the size of files, a write fails as it does on a full disk, if this signal is ignored.
    home.write("coinop", format!("#!/bin/sh\ntrap '' XFSZ\nexec '{}' \"$@\"\n", home.program.display()));
    std::fs::set_permissions(home.path("coinop"), PermissionsExt::from_mode(0o755)).unwrap();
    desktop.home.program = home.path("coinop");
    for game in GAMES {
        let file = format!("data/suspended/{game}-1.json");
        home.json(&format!("sim {game} --seconds 3 --save {file}"));
        let good = home.read(&file);
        let mut window = desktop.open(&light(&home));
        desktop.tool(&format!("prlimit --pid {} --fsize=2000", window.process.0.id()));
        window.xdotool(&format!("key {} Return", GAMES.iter().position(|other| *other == game).unwrap() + 1));
        window.says("The last good copy of this run is kept");
        window.xdotool("key ctrl+q");
        assert_eq!(window.ends(), Some(1));
        window.says("the trace is cut short");
        assert_eq!((home.read(&file), go_on(&desktop, &home, game).1), (good, 720));
    }
}

#[test]
fn two_copies_each_keep_a_run_of_their_own() {
    let (turn, home) = (take_turn(), Home::new());
    let desktops = [(); 2].map(|()| Desktop::during(&turn));
    for game in GAMES {
        home.json(&format!("sim {game} --seconds 6 --save data/suspended/{game}-1.json"));
        let copies = desktops.each_ref().map(|desktop| {
            let (mut window, opened) = go_on(desktop, &home, game);
            window.until("play", |frame| frame["tick"].as_u64() > Some(opened));
            let paused = window.keys("p")["tick"].as_u64().unwrap();
            (window, opened, paused)
        });
        assert!(copies[0].1 == 1440 && copies[1].1 < 240, "the second is offered no Continue");
        let mut left = copies.map(|(mut window, _, paused)| {
            let is_kept = |number| {
                home.read(&format!("data/suspended/{game}-{number}.json"))
                    .contains(&format!("\"ticks\":{paused},"))
            };
            window.until("the pause to be written", |_| is_kept(1) || is_kept(2));
            window.process.signal("KILL");
            window.ends();
            paused
        });
        left.reverse();
        assert_eq!(
            desktops.each_ref().map(|desktop| go_on(desktop, &home, game)).map(|(_, opened)| opened),
            left
        );
    }
}

#[test]
fn a_recording_that_cannot_be_written_at_the_end_gives_status_1_and_the_run_is_still_kept() {
    let desktop = Desktop::new();
    let mut window = desktop.open("play ducks --record run.json");
    desktop.home.write("run.json/in the way", "");
    window.xdotool("key ctrl+q");
    assert_eq!(window.ends(), Some(1));
    window.says("the recording is lost");
    desktop.home.json("verify data/replays/last-ducks.json");
}
