//! Effects in a real window: saving them, their sliders, and those that go wrong.

use crate::desktop::{Desktop, eventually};
use serde_json::{Value, json};

const FLAT: &str = "//#param red 40 0..200\nfn post(uv: vec2f) -> vec4f { return vec4f(params.red / 255.0, 0.0, 0.0, 1.0); }";

/// Waits until thousands of pixels on the screen have that colour.
#[track_caller]
fn shows(desktop: &Desktop, colour: &[u8]) {
    let count = || desktop.screen().iter().filter(|pixel| **pixel == colour[..3]).count();
    assert!(eventually(|| (count() > 2000).then_some(())).is_some(), "{} pixels are {colour:?}", count());
}

#[test]
fn the_manuals_first_effect_runs_as_written_and_follows_its_file() {
    let desktop = Desktop::new();
    let manual = include_str!("../../docs/effects.md");
    let block = |language: &str| {
        manual.split(&format!("```{language}\n")).nth(1).unwrap().split("```").next().unwrap()
    };
    assert_eq!(block("wgsl").lines().count() + block("sh").lines().count(), 5);
    desktop.home.write("wave.wgsl", block("wgsl"));
    let mut window = desktop.open(block("sh").strip_prefix("coinop ").unwrap());
    window.until("the effect", |frame| frame["passes"] == 2);

    desktop.home.write("wave.wgsl", FLAT);
    shows(&desktop, &[40, 0, 0]);
    window.keys("l l");
    shows(&desktop, &[60, 0, 0]);
    desktop.home.write("wave.wgsl", FLAT.replace("params.red", "params.rod"));
    window.says("wave.wgsl: line 2: ");
    shows(&desktop, &[60, 0, 0]);
    desktop.home.write("wave.wgsl", FLAT.replace("red 40", "red 100"));
    shows(&desktop, &[100, 0, 0]);
    window.keys("j");
    window.quit();
    let settings: Value = serde_json::from_str(&desktop.home.read("data/settings.json")).unwrap();
    assert_eq!((&settings["post_params"], &settings["post"]), (&json!({"wave.red": 90.0}), &json!("off")));
}

#[test]
fn options_stays_usable_under_an_effect_that_hides_everything_and_its_slider_is_kept() {
    let desktop = Desktop::new();
    desktop.home.write("data/post/flat.wgsl", FLAT);
    let mut window = desktop.open("");
    window.click(268.0, 324.0);
    assert_eq!(window.click(180.0, 260.0)["screen"], "effects");
    window.keys("Left");
    shows(&desktop, &[40, 0, 0]);
    shows(&desktop, &coinop::palette::AMBER.rgba());
    window.click(597.0, 105.0);
    shows(&desktop, &[200, 0, 0]);
    window.quit();

    let window = desktop.open("play ducks --post-param red=90");
    shows(&desktop, &[90, 0, 0]);
    window.quit();
    let _window = desktop.open("");
    shows(&desktop, &[200, 0, 0]);
}
