//! The lab and a sketch, in a real window.

use crate::desktop::{Desktop, Process, eventually};
use crate::released::example;

#[test]
fn the_labs_keys_change_the_count_the_strategy_and_the_post_pass() {
    let desktop = Desktop::new();
    let mut window = desktop.open("lab");
    let before = window.pass(0.0);
    let after = window.keys("Up b v");
    assert!(
        after["sprites"].as_u64() > before["sprites"].as_u64().map(|sprites| sprites + 1900)
            && after["strategy"] == "pulled"
    );
    window.keys("p");
    window.until("an effect", |frame| frame["passes"].as_u64() > Some(1));
    window.quit();
    assert!(crate::home::finish(&mut desktop.coinop("doctor")).out.contains("vsync"));
}

#[test]
fn the_lab_has_a_scene_for_the_materials_and_each_game_and_a_heat_map_of_it() {
    let desktop = Desktop::new();
    let mut window = desktop.open("lab --scene materials");
    assert_eq!(window.keys("s")["scene"], "invaders");
    let overdraw = window.keys("Tab")["overdraw"].as_f64().unwrap();
    assert!((1.0..2.5).contains(&overdraw), "{overdraw}");
    window.keys("h");
    // Bare sky is drawn once.
    let [red, green, blue, _] = coinop::palette::NAVY.rgba();
    assert!(eventually(|| (window.colour_at(4.0, 120.0) == [red, green, blue]).then_some(())).is_some());
    assert!(window.quit().iter().all(|frame| frame["passes"] == 1 && frame["draws"] == 1));
}

#[test]
fn the_bunnymark_follows_keys_and_the_mouse_and_reloads_its_material() {
    let desktop = Desktop::new();
    let home = &desktop.home;
    let dye = |colour: &str| {
        let wgsl = format!("fn fur(texel: Texel) -> vec4f {{ return vec4f({colour}, 1.0); }}");
        home.write("mine/materials/fur.wgsl", wgsl);
    };
    dye("1.0, 0.0, 0.0");
    let mut sketch = Process::start(desktop.command(example("bunnymark")).arg("mine"));
    desktop.focus();
    // The pixels that have nothing but that channel.
    let count = |channel: usize| {
        let is_pure = |pixel: &[u8; 3]| (0..3).all(|at| (pixel[at] > 0) == (at == channel));
        desktop.screen().iter().filter(|pixel| is_pure(pixel)).count()
    };
    let until = |what: &str, holds: &dyn Fn() -> bool| {
        assert!(eventually(|| holds().then_some(())).is_some(), "waited in vain for {what}");
    };

    until("red bunnies", &|| count(0) > 2000);
    dye("0.0, 1.0, 0.0");
    until("green ones", &|| count(1) > 2000 && count(0) == 0);
    dye("oops");
    let [red, green, blue, _] = coinop::palette::ORANGE.rgba();
    until("a warning's edge", &|| desktop.screen().contains(&[red, green, blue]));
    assert!(count(1) > 2000);
    desktop.tool("xdotool key BackSpace");
    until("none", &|| count(1) == 0);
    desktop.tool("xdotool getactivewindow mousemove --window %1 480 200 click 1");
    until("a new litter", &|| count(1) > 2000);
    desktop.tool("xdotool keydown Left");
    until("the camera to leave them behind", &|| count(1) == 0);
    desktop.tool("xdotool keyup Left key Escape");
    assert!(eventually(|| sketch.0.try_wait().unwrap()).is_some_and(|status| status.success()));
}
