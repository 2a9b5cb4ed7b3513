//! The subcommands that need no window.

use crate::home::{GAMES, Home};
use serde_json::Value;

#[test]
fn sim_records_what_verify_confirms_and_resumes_as_if_never_stopped() {
    let stats = [
        "lives wave",
        "hull nukes enemies",
        "bullets hits level",
        "health money round towers",
        "planets players fleets percent",
    ];
    let home = Home::new();
    for (game, stats) in GAMES.into_iter().zip(stats) {
        let whole =
            home.json(&format!("sim {game} --seed 7 --difficulty hard --seconds 20 --record run.json"));
        assert_eq!(
            (&whole[0]["game"], &whole[0]["seed"], &whole[0]["ticks"]),
            (&game.into(), &7.into(), &4800.into())
        );
        assert!(
            whole[0]["outcome"] == "playing" && stats.split(' ').all(|stat| whole[0]["stats"][stat].is_i64())
        );
        assert_eq!(home.json("verify run.json"), whole);
        home.json(&format!("sim {game} --seed 7 --difficulty hard --seconds 8.5 --save half.json"));
        assert_eq!(home.json(&format!("sim {game} --resume half.json --seconds 20")), whole);
    }
    assert!(!home.path("data").exists(), "sim and verify store nothing");
}

#[test]
fn wrong_usage_gives_status_2_and_a_bad_file_status_1_with_the_cause() {
    let home = Home::new();
    home.json("sim invaders --seconds 5 --record run.json --save save.json");
    home.write("edited.json", home.read("run.json").replace("\"seed\":1", "\"seed\":2"));
    home.write("cut.json", &home.read("run.json")[..200]);
    home.write("map.txt", "P 1 1 1 10 1\nP 2 two 2 10 1");
    home.write("dense.json", format!("[{}0]", "0,".repeat(600_000)));
    std::fs::File::create(home.path("huge.json")).unwrap().set_len(65 << 20).unwrap();
    for (arguments, status, cause) in [
        ("sim pong", 2, "invaders, starrun, ducks, towers, planets"),
        ("sim ducks --seconds NaN", 2, "seconds"),
        ("sim planets --rivals 4", 2, "0..=3"),
        ("sim planets --rivals 0", 2, "--players 2 or more"),
        ("--size 0x5 bench", 2, "1280x720"),
        ("bench --seed 3", 2, "--scene"),
        ("bench --seconds 3", 2, "--scene"),
        ("bench --scene ducks --sprites 9", 2, "cannot be used with"),
        ("bench --scene pong", 2, "invaders, starrun"),
        ("lab --scene pong", 2, "swarm, materials, invaders"),
        ("capture ducks --out a.jpg", 2, ".png or .gif"),
        ("capture ducks --post blur --out a.png", 2, "crt, bloom"),
        ("verify edited.json", 1, "edited.json: checksum mismatch at tick 60"),
        ("verify cut.json", 1, "cut.json: line 1: the file ends too soon"),
        ("verify save.json", 1, "not a coinop-replay file"),
        ("verify huge.json", 1, "limit of 64 MiB"),
        ("verify dense.json", 1, "limit of 500000 JSON values"),
        ("replay missing.json", 1, "missing.json"),
        ("sim ducks --resume save.json", 1, "a save of \"invaders\""),
        ("sim planets --map map.txt", 1, "map.txt: line 2"),
        ("play towers --map run.json", 1, "run.json"),
        ("sim ducks --map map.txt", 1, "has no maps"),
        ("sim ducks --assets nowhere", 1, "no such folder"),
        ("capture ducks --size 30000x30000 --out a.png", 1, "pixels a side"),
    ] {
        home.fails(arguments, status, cause);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn no_display_or_no_driver_gives_one_plain_message() {
    let home = Home::new();
    let no_driver =
        crate::home::finish(home.coinop("capture ducks --out a.png").env("WGPU_BACKEND", "metal"));
    for (finished, remedy) in [(home.run("play ducks"), "DISPLAY"), (no_driver, "mesa-vulkan-drivers")] {
        assert!(finished.status == Some(1) && finished.err.contains(remedy), "{}", finished.err);
        assert_eq!(finished.err.lines().count(), 1, "{}", finished.err);
    }
    let doctor = home.run("doctor");
    assert!(
        doctor.status == Some(1)
            && ["Adapter", "DISPLAY", "Sound", "Gamepads", "Data"]
                .iter()
                .all(|topic| doctor.out.contains(topic))
    );
}

#[test]
fn a_run_on_a_custom_map_outlives_the_file() {
    let home = Home::new();
    let tiled = r#"<map width="20" height="14" tilewidth="32" tileheight="32"><objectgroup name="path">
        <object x="16" y="80"><polyline points="0,0 300,0 300,200 608,200"/></object></objectgroup></map>"#;
    for (game, map) in [("towers", tiled), ("planets", "P 1 1 1 50 3\nP 9 9 2 50 3\nP 5 3 0 9 2\n")] {
        home.write("map", map);
        let whole = home.json(&format!("sim {game} --map map --seconds 20 --record run.json"));
        home.json(&format!("sim {game} --map map --seconds 10 --save half.json"));
        std::fs::remove_file(home.path("map")).unwrap();
        assert_eq!(home.json("verify run.json"), whole);
        assert_eq!(home.json(&format!("sim {game} --resume half.json --seconds 20")), whole);
        assert_ne!(home.json(&format!("sim {game} --seconds 20")), whole);
    }
}

#[test]
fn scores_travel_by_export_and_by_a_shared_folder() {
    let home = Home::new();
    let played = home.json("sim ducks --seconds 30 --record run.json");
    home.fails("scores import run.json", 1, "--initials");
    home.succeeds("scores import run.json --initials ann");
    home.succeeds("scores export all.json");
    assert!(
        home.succeeds("--data-dir friend scores import all.json all.json")
            .starts_with("1 added, 1 already listed")
    );
    assert_eq!(home.json("scores list --json --data-dir friend"), [Value::Null; 0]);
    let [row] = &home.json("scores list ducks --practice --json --data-dir friend")[..] else {
        panic!("one row")
    };
    assert!(row["initials"] == "ANN" && row["score"] == played[0]["score"] && row["source"] == "imported");

    home.write("club/from-ann.json", home.read("all.json"));
    assert_eq!(
        home.json("scores list --practice --json --data-dir third --shared-scores club")[0]["source"],
        "shared"
    );
}

#[test]
fn exported_assets_change_nothing_until_they_are_edited_and_are_never_overwritten() {
    let home = Home::new();
    home.succeeds("assets export mine");
    let picture = |flags: &str| {
        home.succeeds(&format!("capture invaders --seconds 3 --size 320x180 --out a.png {flags}"));
        std::fs::read(home.path("a.png")).unwrap()
    };
    let shipped = picture("");
    assert!(picture("--assets mine") == shipped && picture("--post crt") != shipped);
    std::fs::copy(home.path("mine/invaders/seer.0.png"), home.path("mine/invaders/bunker.png")).unwrap();
    assert!(
        home.succeeds("assets export mine").starts_with("Wrote 0 files")
            && picture("--assets mine") != shipped
    );

    let tuning = home.read("mine/invaders/tuning.json");
    home.write(
        "mine/invaders/tuning.json",
        tuning.replace("\"cannon_speed\": 170", "\"cannon_speed\": 99, \"colour\": 1"),
    );
    let edited = home.run("sim invaders --seconds 9 --assets mine --record run.json");
    assert!(
        edited.err.contains("unknown key \"colour\"")
            && edited.out != home.succeeds("sim invaders --seconds 9")
    );
    assert!(
        home.read("run.json").contains("edited-tuning") && home.succeeds("verify run.json") == edited.out
    );
    home.write("mine/invaders/tuning.json", tuning.replace("\"cannon_speed\": 170", "\"cannon_speed\": -1"));
    home.fails(
        "sim invaders --assets mine",
        1,
        "tuning.json: line 2: cannon_speed: -1.0 is outside 1 to 2000",
    );
    home.write("mine/ducks/logo.png", coinop::Picture::new(769, 2).to_png());
    home.fails("capture ducks --assets mine --out a.png", 1, "logo.png: 769 x 2 pixels is past the limit");
}

#[test]
fn capture_writes_a_moving_clip_of_a_replay_and_bench_reports_one_draw() {
    let home = Home::new();
    home.json("sim starrun --seconds 10 --record run.json");
    home.succeeds("capture run.json --seconds 8 --length 0.4 --size 160x90 --out clip.gif");
    let clip = gif::Decoder::new(std::fs::File::open(home.path("clip.gif")).unwrap()).unwrap();
    let frames: Vec<_> = clip.into_iter().map(Result::unwrap).collect();
    assert!(frames.len() == 10 && frames[0].width == 160 && frames[1].buffer != frames[2].buffer);

    let report = &home.json("bench --sprites 500 --sprite-size 8 --frames 5")[0];
    assert_eq!(
        ["sprites", "size", "frames", "bytes_per_sprite", "draws"].map(|key| report[key].as_u64().unwrap()),
        [500, 8, 5, 24, 1]
    );
    assert!(
        ["frame_ms_p50", "frame_ms_p99", "cpu_ms_p50", "first_frame_ms"]
            .iter()
            .all(|key| report[key].as_f64() > Some(0.0))
    );
}

#[test]
fn bench_times_a_games_own_frames_from_any_moment_and_reports_overdraw() {
    let home = Home::new();
    let bench =
        |arguments: &str| home.json(&format!("bench --frames 3 --size 320x180 {arguments}")).remove(0);
    let [early, late] = [0, 60].map(|seconds| bench(&format!("--scene towers --seed 2 --seconds {seconds}")));
    assert!(late["scene"] == "towers" && late["draws"] == 1 && late["size"].is_null());
    assert_ne!(late["sprites"], early["sprites"]);
    assert!((1.0..3.0).contains(&late["overdraw"].as_f64().unwrap()), "{late}");
    for way in ["", "--one-by-one", "--effects"] {
        // 900 squares of 8 x 8 pixels are just one canvas.
        let swarm = bench(&format!("--sprites 900 --sprite-size 8 {way}"));
        assert!(
            swarm["sprites"] == 900 && (swarm["overdraw"].as_f64().unwrap() - 1.0).abs() < 0.01,
            "{swarm}"
        );
    }
    home.fails("bench --scene ducks --seconds 9000", 1, "the bot's run is over after");
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_or_is_killed_half_way_leaves_the_old_file() {
    let home = Home::new();
    home.json("sim invaders --seconds 5 --save save.json");
    let good = home.read("save.json");
    // Past the size limit a write fails as on a full disk or, unless the signal is ignored, kills the process.
    for (trap, status) in [("trap '' XFSZ;", Some(1)), ("", None)] {
        let script =
            format!("{trap} ulimit -c 0; ulimit -f 2; exec \"$0\" sim invaders --seconds 9 --save save.json");
        assert_eq!(
            crate::home::finish(home.command("sh").args(["-c", &script]).arg(&home.program)).status,
            status
        );
        assert_eq!(home.read("save.json"), good);
    }
}

#[test]
fn an_enemy_added_to_the_exported_json_plays_and_travels_with_its_replay_and_save() {
    let home = Home::new();
    home.succeeds("assets export mine");
    let plain = home.json("sim starrun --seconds 20");
    assert_eq!(home.json("sim starrun --seconds 20 --assets mine --record same.json"), plain);
    assert!(!home.read("same.json").contains("edited"), "an untouched export changes nothing");

    let bastion = r#"{ "name": "bastion", "body": [32, 30], "health": 2, "shield": { "hits": 2, "recharge": 3 },
        "weapon": { "shot": "@bolt", "speed": 90, "reload": 2 }, "animation": { "sprite": "strong-asteroid" } }"#;
    let kinds = home.read("mine/starrun/kinds.json").replace("\n]", &format!(",\n{bastion}\n]"));
    home.write("mine/starrun/kinds.json", &kinds);
    home.write(
        "mine/starrun/stage.json",
        home.read("mine/starrun/stage.json").replace("@shooter", "@bastion"),
    );
    let edited = home.json("sim starrun --seconds 20 --assets mine --record run.json");
    assert_ne!(edited, plain);
    assert_eq!(home.json("verify run.json"), edited);
    home.succeeds("sim starrun --seconds 12 --assets mine --save half.json");
    assert_eq!(home.json("sim starrun --seconds 20 --resume half.json"), edited);

    home.write("mine/starrun/kinds.json", kinds.replace(r#""speed": 90"#, r#""speed": 0"#));
    let line = kinds.lines().count() - 1;
    let cause = format!("kinds.json: line {line}: bastion.weapon.speed: 0.0 is outside 1 to");
    home.fails("sim starrun --assets mine", 1, &cause);
}

#[test]
fn every_game_and_the_example_play_for_two_and_refuse_more_than_their_seats() {
    let mut home = Home::new();
    home.program = crate::released::example("sixth_game");
    for game in GAMES.into_iter().chain(["catch"]) {
        let result = home.json(&format!("sim {game} --players 2 --seconds 20 --record run.json"));
        assert!(result[0]["players"] == 2 && result[0]["score"].as_u64() > Some(0), "{result:?}");
        assert_eq!(home.json("verify run.json"), result);
    }
    home.fails("sim catch --players 3", 1, "3 players is outside the 1 to 2 that Catch takes");
    home.fails("sim ducks --players 5", 2, "--players");
}
