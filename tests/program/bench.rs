//! `coinop bench --strategy all`.

use crate::home::Home;
use serde_json::Value;

/// Any that someone adds come after these.
const STRATEGIES: [&str; 3] = ["instanced", "pulled", "expanded"];
const ALL: &str = "bench --strategy all --frames 4 --size 320x180";

/// An assets folder whose `sprite.wgsl` places sprites in its own way, which the CPU can't follow.
fn edit_the_placing(home: &Home) {
    let edited =
        include_str!("../../shaders/sprite.wgsl").replace("sprite.centre +", "sprite.centre + 1.0 +");
    home.write("mine/shaders/sprite.wgsl", edited);
}

#[cfg(target_os = "linux")]
fn reports_in(finished: &crate::home::Finished) -> Vec<Value> {
    assert_eq!(finished.status, Some(0), "{}", finished.err);
    finished.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn column(reports: &[Value], field: &str) -> Vec<Value> {
    reports.iter().take(STRATEGIES.len()).map(|report| report[field].clone()).collect()
}

#[test]
fn all_strategies_draw_the_same_frames_of_a_game_as_one_alone_does() {
    let (home, scene) = (Home::new(), "--scene starrun --seconds 9");
    let reports = home.json(&format!("{ALL} {scene} --json"));
    assert_eq!(column(&reports, "strategy"), STRATEGIES);
    assert_eq!(column(&reports, "bytes_per_sprite"), [24, 24, 144]);
    let alone = &home.json(&format!("{} {scene}", ALL.replace("all", "expanded")))[0];
    for field in ["sprites", "overdraw", "frames", "draws"] {
        assert!(reports.iter().all(|report| report[field] == alone[field]), "{field}: {reports:?}");
    }
    assert!(reports[0]["first_frame_ms"].is_number() && reports[2]["first_frame_ms"].is_null());
}

#[test]
fn the_table_has_a_row_for_each_strategy_and_says_why_one_did_not_run() {
    let home = Home::new();
    edit_the_placing(&home);
    let table = home.succeeds(&format!("--assets mine {ALL} --sprites 50"));
    let [caption, headings, instanced, pulled, expanded, ..] = table.lines().collect::<Vec<_>>()[..] else {
        panic!("{table}")
    };
    assert!(caption.starts_with("swarm, 50 sprites, medians of 4 frames, on "), "{table}");
    for (row, name) in [instanced, pulled].into_iter().zip(STRATEGIES) {
        let cells: Vec<_> = row.split_whitespace().collect();
        assert!(cells[0] == name && cells[1].parse::<f32>().unwrap() > 0.0, "{table}");
        assert!(cells[5..] == ["24", "1"] && row.len() == headings.len(), "{table}");
    }
    assert!(expanded.starts_with("expanded   not run: ") && expanded.contains("`fn place`"), "{table}");

    home.fails("--assets mine bench --strategy expanded", 1, "`fn place`");
    home.write("mine/shaders/sprite.wgsl", "oops");
    home.fails(&format!("--assets mine {ALL}"), 1, "sprite.wgsl: line 1");
}

#[cfg(target_os = "linux")]
#[test]
fn opengl_3_3_runs_all_but_vertex_pulling_or_says_why_it_cannot_start() {
    let home = Home::new();
    let run = |extensions: &str| {
        let mut command = home.coinop(&format!("{ALL} --sprites 50 --json"));
        command.env("WGPU_BACKEND", "gl").env("MESA_EXTENSION_OVERRIDE", extensions);
        crate::home::finish(
            command.env("MESA_GL_VERSION_OVERRIDE", "3.3").env("MESA_GLSL_VERSION_OVERRIDE", "330"),
        )
    };
    let refused = run("");
    assert!(refused.status == Some(1) && refused.err.contains("=-GL_ARB_compute_shader"), "{}", refused.err);
    let reports = reports_in(&run("-GL_ARB_compute_shader"));
    assert_eq!(column(&reports, "draws"), [1.into(), Value::Null, 1.into()]);
    assert!(reports[1]["error"].as_str().unwrap().starts_with("this adapter can't run the pulled strategy"));
}

#[cfg(target_os = "linux")]
#[test]
fn one_window_runs_the_strategies_in_turn_and_goes_on_past_one_that_is_broken() {
    let desktop = crate::desktop::Desktop::new();
    desktop.home.write("mine/shaders/pulled.wgsl", "oops");
    let arguments = format!("--assets mine {ALL} --sprites 50 --window --json");
    let reports = reports_in(&crate::home::finish(&mut desktop.coinop(&arguments)));
    assert_eq!(column(&reports, "strategy"), STRATEGIES);
    assert!(reports[1]["error"].as_str().unwrap().contains("pulled.wgsl: line 1"));
    assert!([&reports[0], &reports[2]].iter().all(|report| report["frames"] == 4 && report["sprites"] == 50));
}
