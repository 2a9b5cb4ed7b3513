//! What goes wrong in games like ours, tried in a real window.

use crate::desktop::{Desktop, eventually, figure, sleep};
use coinop::{Colour, Picture};
use serde_json::Value;

fn seconds(frame: &Value) -> f64 {
    frame["time_ms"].as_f64().unwrap() / 1e3
}

fn game_seconds(frame: &Value) -> f64 {
    (frame["tick"].as_f64().unwrap() + frame["blend"].as_f64().unwrap()) / 240.0
}

#[test]
fn game_time_follows_the_clock_at_every_cap_and_no_cap_is_exceeded() {
    let desktop = Desktop::new();
    for cap in [30, 60, 144, 240, 0] {
        let mut window = desktop.open(&format!(
            "play invaders --size 160x90 --present immediate --fps-cap {cap} --record run.json"
        ));
        let from = window.read().len();
        window.pass(1.5);
        let frames = window.quit().split_off(from);
        let real: f64 = frames.windows(2).map(|pair| (seconds(&pair[1]) - seconds(&pair[0])).min(0.25)).sum();
        let played = game_seconds(&frames[frames.len() - 1]) - game_seconds(&frames[0]);
        // It may be up to a frame ahead or behind, at either end.
        let longest = frames.windows(2).map(|pair| seconds(&pair[1]) - seconds(&pair[0])).fold(0.0, f64::max);
        assert!((played - real).abs() < 2.0 * longest, "{played} s of play in {real} s at {cap}");
        assert!(
            cap == 0 || frames.len() as f64 <= (real + longest) * f64::from(cap) + 3.0,
            "{} frames at {cap}",
            frames.len()
        );
        desktop.home.json("verify run.json");
    }
}

#[test]
fn a_stall_pauses_with_no_jump_a_pause_is_capped_and_a_minimised_window_draws_nothing() {
    let desktop = Desktop::new();
    let mut window = desktop.open("play invaders --size 160x90 --present immediate");
    window.process.signal("STOP");
    sleep(3.0);
    let before = game_seconds(window.read().last().unwrap());
    window.process.signal("CONT");
    assert!(game_seconds(&window.screen("pause")) - before < 0.2);

    let (first, last) = (window.pass(0.0), window.pass(1.0));
    assert!(
        (last["frame"].as_f64().unwrap() - first["frame"].as_f64().unwrap())
            < 70.0 * (seconds(&last) - seconds(&first))
    );
    for pointer in ["0 0", "--window WINDOW 80 45"] {
        window.xdotool(&format!("mousemove {pointer} windowminimize --sync WINDOW"));
        let is_still = eventually(|| {
            let before = window.read().len();
            sleep(1.0);
            (window.read().len() == before).then_some(())
        });
        assert!(is_still.is_some(), "with the pointer at {pointer}");
        window.xdotool("windowactivate --sync WINDOW");
        window.pass(0.1);
    }
}

#[test]
fn keys_do_not_stick_repeat_or_get_lost() {
    let desktop = Desktop::new();
    let mut window = desktop.open("play invaders --difficulty easy");
    window.xdotool("keydown d");
    window.stat("x", |x| x > 325);
    window.xdotool("windowminimize --sync WINDOW keyup d keydown Return");
    window.xdotool("windowactivate --sync WINDOW");
    let away = window.pass(1.0);
    window.xdotool("keyup Return");
    assert_eq!(away["screen"], "pause");
    window.keys("Return");
    assert_eq!(window.pass(1.3)["stats"]["x"], away["stats"]["x"]);
    window.xdotool("keydown Escape");
    let from = window.screen("pause")["frame"].as_u64().unwrap() as usize;
    window.pass(1.2);
    window.xdotool("keyup Escape");
    assert!(window.frames[from..].iter().all(|frame| frame["screen"] == "pause"));
    window.quit();

    // Fifty taps within a frame or two, of which the last eight are left over.
    let mut window = desktop.open("play planets --fps-cap 5");
    window.xdotool(&format!("key --delay 0 {}", "minus equal ".repeat(21) + &"equal ".repeat(8)));
    assert_eq!(window.pass(1.0)["stats"]["percent"], 90);
}

#[test]
fn on_azerty_and_dvorak_movement_follows_positions_and_shortcuts_follow_letters() {
    let desktop = Desktop::new();
    // The X keycodes of the keys that say Q and P.
    for (layout, quit, pause) in [("fr", 38, 33), ("us -variant dvorak", 53, 27)] {
        // A first key makes the test keyboard the server's own, so that the layout sticks to it.
        desktop.tool("xdotool key 50");
        desktop.tool(&format!("setxkbmap {layout}"));
        let mut window = desktop.open("play starrun");
        let height = figure(&window.pass(0.0), "y");
        window.xdotool("key 66 keydown 50 keydown 25");
        window.stat("y", |y| (y as f64) < height);
        window.xdotool("keyup 25 keyup 50");
        assert_eq!(window.keys(&pause.to_string())["screen"], "pause", "{layout}");
        window.xdotool(&format!("keydown 37 key {quit} keyup 37 key 66"));
        window.ends_well();
    }
}

#[test]
fn odd_sizes_and_two_hundred_quick_resizes_are_survived_on_both_back_ends() {
    let desktop = Desktop::new();
    for back_end in ["vulkan", "gl"] {
        let mut window = desktop.open_with("play invaders", [("WGPU_BACKEND", back_end)]);
        for size in ["0 0", "1 1", "3840 2160", "5120 1440", "20000 200"] {
            window.xdotool(&format!("windowsize WINDOW {size}"));
            window.pass(0.0);
        }
        let resizes: String = (0..200)
            .map(|step| format!("windowsize WINDOW {} {} ", 100 + step * 37 % 500, 90 + step * 53 % 400))
            .collect();
        window.xdotool(&resizes);
        window.keys("F11");
        assert!(eventually(|| (window.size() == [1400.0, 900.0]).then_some(())).is_some());
        window.keys("alt+Return");
        assert!(window.errors().lines().count() < 4, "{}", window.errors());
        window.quit();
    }
}

#[test]
fn every_way_out_gives_status_0_and_suspends_the_run_on_both_back_ends() {
    let desktop = Desktop::new();
    let mut runs = 0;
    for back_end in ["vulkan", "gl"] {
        for way in ["shortcut", "close button", "signal", "menu"] {
            let mut window = desktop.open_with("play ducks --size 320x180", [("WGPU_BACKEND", back_end)]);
            match way {
                "shortcut" => _ = window.xdotool("key ctrl+q"),
                "close button" => _ = desktop.tool(&format!("wmctrl -i -c {}", window.id)),
                "signal" => window.process.signal("TERM"),
                _ => _ = window.xdotool("key Escape Up Return Down Right Right Right Return"),
            }
            window.ends_well();
            runs += 1;
            assert_eq!(
                std::fs::read_dir(desktop.home.path("data/suspended")).unwrap().count(),
                runs,
                "{way} on {back_end}"
            );
        }
    }
}

#[test]
fn a_kill_on_the_initials_screen_keeps_the_score() {
    let desktop = Desktop::new();
    let mut window = desktop.open("play invaders");
    window.score_a_kill();
    window.keys("Escape Up Up Return");
    window.screen("results");
    window.pass(1.0);
    window.process.signal("KILL");
    assert_eq!(desktop.home.json("scores list --json").len(), 1);
}

#[test]
fn grey_stays_grey_and_saved_sprites_and_shaders_appear_while_broken_ones_change_nothing() {
    for back_end in ["vulkan", "gl"] {
        let desktop = Desktop::new();
        let (home, shader) = (&desktop.home, include_str!("../../shaders/sprite.wgsl"));
        let paint_deck = |rgb| {
            home.write("mine/invaders/deck.png", Picture::from_fn(32, 22, |_, _| Colour::hex(rgb)).to_png())
        };
        paint_deck(0x808080);
        home.write("mine/shaders/sprite.wgsl", shader);
        // Slow bombs, so that the game outlasts the test.
        home.write(
            "mine/invaders/tuning.json",
            include_str!("../../assets/invaders/tuning.json")
                .replace("\"bomb_gap\": 0.9", "\"bomb_gap\": 900"),
        );
        let mut window =
            desktop.open_with("play invaders --assets mine --fps-cap 20", [("WGPU_BACKEND", back_end)]);
        let mut shows = |colour: [u8; 3], complaint: &str| {
            window.pass(0.6);
            let is_shown = || {
                window
                    .colour_at(600.0, 352.0)
                    .iter()
                    .zip(colour)
                    .all(|(seen, wanted)| seen.abs_diff(wanted) <= 2)
            };
            let found = eventually(|| (is_shown() && window.errors().contains(complaint)).then_some(()));
            assert!(found.is_some(), "{colour:?} on {back_end}: {}", window.errors());
        };
        shows([128; 3], "");
        paint_deck(0xff0000);
        shows([255, 0, 0], "");
        home.write("mine/invaders/deck.png", "not a picture");
        shows([255, 0, 0], "deck.png: not a readable PNG");
        home.write("mine/shaders/sprite.wgsl", shader.replace(" * corner.tint", ".bgra * corner.tint"));
        shows([0, 0, 255], "");
        home.write("mine/shaders/sprite.wgsl", "");
        shows([0, 0, 255], "sprite.wgsl: line 1: the file is empty");
        home.write("mine/shaders/sprite.wgsl", format!("\n\noops\n{shader}"));
        shows([0, 0, 255], "sprite.wgsl: line 3");
        home.write("mine/shaders/sprite.wgsl", shader.replace("time: f32,", "time: f32, wind: vec4f,"));
        shows([0, 0, 255], "sprite.wgsl: a uniform has grown");
        std::fs::remove_file(home.path("mine/shaders/sprite.wgsl")).unwrap();
        shows([0, 0, 255], "");
        home.write("mine/shaders/draft", shader);
        std::fs::rename(home.path("mine/shaders/draft"), home.path("mine/shaders/sprite.wgsl")).unwrap();
        shows([255, 0, 0], "");

        // The whole folder is replaced, slowly, by one that is spelt in capitals.
        std::fs::rename(home.path("mine"), home.path("old")).unwrap();
        sleep(0.5);
        let deck = |rgb| Picture::from_fn(32, 22, |_, _| Colour::hex(rgb)).to_png();
        home.write("mine/Invaders/deck.PNG", deck(0x00ff00));
        shows([0, 255, 0], "");
        home.write("mine/Invaders/deck.PNG", deck(0xffffff));
        home.write("mine/Invaders/dekc.png", deck(0));
        shows([255; 3], "dekc.png: nothing has that name");
    }
}
