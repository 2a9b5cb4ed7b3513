//! The pacing of a real window, and the lab's tests of a display.

use crate::compositor::Compositor;
use crate::desktop::{Desktop, Traced, Window, eventually};
use serde_json::Value;

/// So small that a software driver keeps up.
const FAST_DISPLAY: &str = "160x90@144Hz";

fn column(frames: &[Value], field: &str) -> Vec<f64> {
    frames.iter().map(|frame| frame[field].as_f64().unwrap()).collect()
}

/// The frames of `seconds` of play, after `warm_up` more.
fn played(program: &mut Traced, warm_up: f64, seconds: f64) -> Vec<Value> {
    program.screen("play");
    program.pass(warm_up);
    let from = program.frames.len();
    program.pass(seconds);
    program.frames.split_off(from)
}

#[test]
fn the_trace_tells_each_frames_step_and_present_and_variable_refresh_stays_under_the_displays_rate() {
    let compositor = Compositor::new("160x90@30Hz");
    let frames = played(&mut compositor.open("play invaders --variable-refresh --present mailbox"), 0.5, 1.0);
    for pair in frames.windows(2) {
        let [ticks, blends] = ["tick", "blend"].map(|field| column(pair, field));
        let shown_ms = (ticks[1] + blends[1] - ticks[0] - blends[0]) / 0.24;
        let [step_ms, present_ms] = ["step_ms", "present_ms"].map(|field| pair[1][field].as_f64().unwrap());
        assert!((step_ms - shown_ms).abs() < 0.01, "{pair:?}");
        assert!(pair[1]["missed"] == (present_ms > 50.0) && pair[1]["present"] == "mailbox", "{pair:?}");
    }
    assert!(frames.iter().any(|frame| frame["gpu_ms"].as_f64() > Some(0.0)));
    // Mailbox alone would draw as fast as it could.
    let seconds = column(&frames, "present_ms").iter().sum::<f64>() / 1e3;
    assert!(frames.len() as f64 <= seconds * 30.0 * 0.97 + 3.0, "{} frames in {seconds} s", frames.len());
}

#[test]
fn the_motion_test_moves_and_the_latency_test_times_a_key_and_a_click() {
    let desktop = Desktop::new();
    let mut window = desktop.open("lab --scene motion");
    // The edge of a post passes here.
    let first = window.colour_at(200.0, 71.0);
    assert!(eventually(|| (window.colour_at(200.0, 71.0) != first).then_some(())).is_some());

    let opened = window.keys("s");
    assert!(opened["scene"] == "latency" && opened["latency_ms"].is_null());
    let patch_is = |window: &Window, level: u8| window.colour_at(70.0, 90.0) == [level; 3];
    assert!(eventually(|| patch_is(&window, 0).then_some(())).is_some());
    window.xdotool("key space");
    window.until("a time for the key", |frame| frame["latency_ms"].as_f64() > Some(0.0));
    window.xdotool("key Left");
    window.until("a fresh start", |frame| frame["latency_ms"].is_null());
    window.xdotool("key space");
    window.until("another time", |frame| frame["latency_ms"].is_number());
    assert!(window.keys("v")["latency_ms"].is_null());
    window.click(70.0, 90.0);
    window.until("a time for the click", |frame| frame["latency_ms"].as_f64() > Some(0.0));
    let flash = eventually(|| {
        window.xdotool("key space");
        patch_is(&window, 255).then_some(())
    });
    assert!(flash.is_some());
    window.quit();
}

#[test]
#[ignore = "prints figures"]
fn pacing_on_sway() {
    let compositor = Compositor::new(FAST_DISPLAY);
    for flags in ["", "--fps-cap 1000", "--variable-refresh"] {
        let frames = played(&mut compositor.open(&format!("play ducks --mute {flags}")), 2.0, 8.0);
        let share = |count: usize| 100.0 * count as f64 / frames.len() as f64;
        let [steps, presents] = ["step_ms", "present_ms"].map(|field| {
            let mut values = column(&frames, field);
            values.sort_by(f64::total_cmp);
            [1, 50, 99].map(|percent| values[values.len() * percent / 100])
        });
        let missed = share(frames.iter().filter(|frame| frame["missed"] == true).count());
        println!(
            "{flags:20} p1, p50, p99: presents {presents:.2?} ms, steps {steps:.2?} ms; {missed:.1}% missed"
        );
    }
}
