//! Each game, played in a real window by real key and mouse events.

use crate::desktop::{Desktop, figure};
use serde_json::Value;
use std::collections::BTreeSet;

#[test]
fn invaders_from_the_menu_to_initials_and_the_score_is_there_at_the_next_launch() {
    let mut desktop = Desktop::new();
    // The binary alone, somewhere awkward.
    desktop.home.write("mes jeux/été/placeholder", "");
    let alone = desktop.home.path("mes jeux/été/coinop");
    std::fs::copy(std::mem::replace(&mut desktop.home.program, alone.clone()), alone).unwrap();
    let home = &desktop.home;

    let mut window = desktop.open("");
    assert_eq!(window.keys("Return")["screen"], "title");
    assert_eq!(window.keys("Down Return")["screen"], "help");
    assert_eq!(window.keys("Return x")["screen"], "play");
    window.score_a_kill();
    let paused = window.keys("p");
    assert!(paused["screen"] == "pause" && window.pass(0.3)["tick"] == paused["tick"]);
    assert_eq!(window.keys("Down Down Down Return")["screen"], "options");
    assert_eq!(window.keys("Escape Escape F3 F12")["tick"], paused["tick"], "a second to get ready");
    window.until("play to go on", |frame| frame["tick"] != paused["tick"]);
    let mut frames = window.quit();
    assert!(home.read("data/suspended/invaders-1.json").contains("coinop-save"));
    assert_eq!(std::fs::read_dir(home.path("data/screenshots")).unwrap().count(), 1);

    // A run that is about to end takes the suspended one's place.
    let end = home.json("sim invaders --player random").remove(0);
    home.json(&format!(
        "sim invaders --player random --seconds {} --save s.json",
        (end["ticks"].as_f64().unwrap() - 1.0) / 240.0
    ));
    home.write("data/suspended/invaders-1.json", home.read("s.json").replace("[\"bot\"]", "[]"));
    let mut window = desktop.open("");
    window.keys("Return Return");
    let score = window.screen("results")["score"].clone();
    window.pass(1.2);
    window.keys("z o e Return Right Return");
    assert_eq!(window.screen("replay")["passes"], 1);
    frames.extend(window.quit());

    let [row] = &home.json("scores list --json")[..] else { panic!("one score") };
    assert!(row["initials"] == "ZOE" && row["score"] == score && score.as_u64() > Some(0));
    let mut window = desktop.open("");
    window.click(165.0, 324.0);
    window.screen("scores");
    assert_eq!(window.click(400.0, 100.0)["screen"], "replay", "the row is there to click");
    frames.extend(window.quit());

    let screens: BTreeSet<_> = frames.iter().map(|frame| frame["screen"].as_str().unwrap()).collect();
    assert_eq!(
        Vec::from_iter(screens),
        ["help", "menu", "options", "pause", "play", "replay", "results", "scores", "title"]
    );
    assert!(frames.iter().all(|frame| frame["passes"] == 1 && frame["draws"] == 1));
}

#[test]
fn star_run_flies_fires_captures_a_nuke_box_and_sets_it_off() {
    let desktop = Desktop::new();
    let mut window = desktop.open("play starrun --seed 1 --size 640x480 --record run.json");
    for (key, axis, way) in [("w", "y", -1.0), ("s", "y", 1.0), ("d", "x", 1.0), ("a", "x", -1.0)] {
        let from = figure(&window.pass(0.0), axis);
        window.xdotool(&format!("keydown {key}"));
        window.stat(axis, |now| (now as f64 - from) * way > 8.0);
        window.xdotool(&format!("keyup {key}"));
    }
    // Afresh, so that the ship is where the first wave comes to it.
    assert_eq!(window.keys("Escape Down Return")["screen"], "confirm");
    window.keys("Right Return");
    window.xdotool("keydown space");
    window.stat("boxes", |boxes| boxes > 0);
    let resting = window.pass(1.3);
    window.click(figure(&resting, "box_x"), figure(&resting, "box_y"));
    let armed = window.stat("nukes", |nukes| nukes == 1);
    let after = window.keys("shift");
    assert!(figure(&after, "nukes") == 0.0 && figure(&after, "kills") > figure(&armed, "kills"));
    window.xdotool("keyup space");
    assert_eq!(window.keys("p")["screen"], "pause");
    assert_eq!(window.keys("Return")["screen"], "play");
    let last = window.keys("p");
    window.quit();
    let verified = desktop.home.json("verify run.json").remove(0);
    assert_eq!([&verified["ticks"], &verified["stats"]], [&last["tick"], &last["stats"]]);
}

#[test]
fn duck_shoot_is_played_by_clicks_alone_at_any_scale_in_wide_and_tall_windows() {
    let desktop = Desktop::new();
    for (size, scale) in [("900x360", "1"), ("480x700", "1.5"), ("700x500", "2")] {
        // At half speed, so that a slow machine's click still finds the duck.
        desktop.home.write(&format!("{size}/settings.json"), r#"{ "game_speed": 50 }"#);
        let mut window = desktop
            .open_with(&format!("--size {size} --data-dir {size}"), [("WINIT_X11_SCALE_FACTOR", scale)]);
        assert_eq!(window.click(448.0, 160.0)["screen"], "title");
        assert_eq!(window.click(180.0, 209.0)["screen"], "help");
        assert_eq!(window.click(320.0, 342.0)["screen"], "title");
        assert_eq!(window.click(180.0, 185.0)["screen"], "play");
        window.pass(0.3);
        window.xdotool("mousemove --window WINDOW 3 3 click 1");

        let duck = window.stat("duck_x", |x| (150..490).contains(&x));
        let ahead = |axis: &str| {
            figure(&duck, &format!("duck_{axis}")) + figure(&duck, &format!("duck_v{axis}")) * 0.05
        };
        let hit = window.click(ahead("x"), ahead("y"));
        assert!(hit["score"] == 5 && hit["stats"]["bullets"] == 5, "{hit}");
        for bullets in (0..5).rev() {
            assert_eq!(window.click(100.0, 322.0)["stats"]["bullets"], bullets);
        }
        window.screen("results");
        window.pass(1.2);
        window.click(227.0, 262.0);
        assert_eq!(window.click(440.0, 322.0)["screen"], "menu");
        window.quit();
    }
}

#[test]
fn tower_line_builds_refuses_upgrades_and_runs_a_power_up_down() {
    let desktop = Desktop::new();
    let mut window = desktop.open("play towers --size 960x540");
    let purse = figure(&window.click(561.0, 19.0), "money");
    let on_the_path = window.click(108.0, 180.0);
    assert_eq!(["towers", "money", "refusal"].map(|stat| figure(&on_the_path, stat)), [0.0, purse, 1.0]);
    let built = window.click(156.0, 228.0);
    assert!(figure(&built, "towers") == 1.0 && figure(&built, "money") < purse);
    assert_eq!(window.click(156.0, 228.0)["stats"]["range_step"], 0);
    assert_eq!(window.click(561.0, 221.0)["stats"]["range_step"], 1);

    window.keys("space");
    let before = window.pass(0.0)["tick"].as_f64().unwrap();
    let slowed = window.click(504.0, 160.0);
    let ends = |frame: &Value| frame["tick"].as_f64().unwrap() + figure(frame, "slow_ticks");
    assert!((before..=slowed["tick"].as_f64().unwrap()).contains(&(ends(&slowed) - 1200.0)));
    assert_eq!(ends(&window.pass(2.0)), ends(&slowed));
    window.stat("slow_ticks", |left| left == 0);
}

#[test]
fn planet_conquest_takes_its_orders_and_a_new_process_loads_the_save_with_its_fleets() {
    let desktop = Desktop::new();
    let mut window = desktop.open("play planets --seed 1 --difficulty easy");
    let start = window.pass(0.0);
    let [home, near] =
        ["home", "near"].map(|planet| ["x", "y"].map(|axis| figure(&start, &format!("{planet}_{axis}"))));
    assert_eq!(window.click(home[0], home[1])["stats"]["selected"], 1);
    assert_eq!(window.keys("shift shift")["stats"]["percent"], 60);
    assert_eq!(window.keys("alt")["stats"]["percent"], 55);

    window.xdotool(&format!("mousedown 1 {} mouseup 1", window.point(near[0], near[1])));
    window.stat("near_ships", |ships| ships as f64 != figure(&start, "near_ships"));
    window.click(home[0], home[1]);
    let before = figure(&window.pass(0.0), "sent");
    window.xdotool(&format!("{} keydown ctrl click 1 keyup ctrl", window.point(near[0], near[1])));
    window.stat("sent", |sent| sent as f64 > before);
    // To the rival's home, which is a long flight.
    window.xdotool(&format!("{} click 3", window.point(640.0 - home[0], 139.0)));
    let saved = window.keys("p ctrl+s");
    assert!(saved["screen"] == "pause" && figure(&saved, "own_fleets") > 0.0, "{saved}");
    window.keys("p");
    window.pass(1.5);

    let is_the_save = |frame: &Value| {
        frame["screen"] == "play" && frame["tick"] == saved["tick"] && frame["stats"] == saved["stats"]
    };
    window.xdotool("key ctrl+p");
    window.until("the save", is_the_save);
    window.until("play to go on", |frame| frame["tick"] != saved["tick"]);
    assert_eq!(window.keys("Escape")["stats"]["selected"], 0);
    assert_eq!(window.keys("Escape")["screen"], "pause");
    window.quit();
    let mut window = desktop.open("play planets");
    window.xdotool("key ctrl+p");
    window.until("the save, in a new process", is_the_save);
}

#[test]
fn a_rebound_key_works_and_survives_a_restart() {
    let desktop = Desktop::new();
    let mut window = desktop.open("");
    window.click(268.0, 324.0);
    window.click(450.0, 238.0);
    assert_eq!(window.click(196.0, 148.0)["screen"], "bindings");
    window.keys("j");
    window.quit();
    let mut window = desktop.open("play invaders");
    assert_eq!(window.keys("space")["stats"]["shots"], 0);
    assert_eq!(window.keys("j")["stats"]["shots"], 1);
}
