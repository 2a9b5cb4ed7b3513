//! Keys, clicks and the wheel, as a real X server delivers them.

use crate::desktop::{Desktop, figure};

#[test]
fn a_key_that_is_held_through_a_pause_or_a_trip_to_another_window_acts_when_play_resumes() {
    let desktop = Desktop::new();
    let mut window = desktop.open("play invaders --difficulty easy");
    for (events, held, way) in [
        ("keydown d key p", "d", 1.0),
        ("key p keydown a", "a", -1.0),
        ("windowminimize --sync WINDOW keydown d windowactivate --sync WINDOW", "d", 1.0),
    ] {
        window.xdotool(events);
        let x = figure(&window.screen("pause"), "x");
        // Another key ends the held one's repeats, so nothing more is heard of it.
        window.keys("Return");
        window.stat("x", |now| (now as f64 - x) * way > 15.0);
        window.xdotool(&format!("keyup {held}"));
    }
}

#[test]
fn a_double_click_on_resume_or_play_again_and_a_click_on_the_hud_cost_no_bullet() {
    let desktop = Desktop::new();
    let mut window = desktop.open("play ducks");
    assert_eq!(window.click(320.0, 345.0)["stats"]["bullets"], 5);
    for (keys, y, x) in [("Escape", 128.0, 320.0), ("Escape Up Up Return", 322.0, 200.0)] {
        window.keys(keys);
        window.pass(1.2);
        window.xdotool(&format!("{} click --repeat 2 --delay 250 1", window.point(x, y)));
        let after = window.pass(1.3);
        assert!(after["screen"] == "play" && after["stats"]["bullets"] == 5, "{after}");
    }
    assert_eq!(window.click(200.0, 322.0)["stats"]["bullets"], 4);
}

#[test]
fn on_greek_hebrew_and_russian_layouts_initials_and_shortcuts_go_by_position() {
    let desktop = Desktop::new();
    for layout in ["gr", "il", "ru"] {
        // A first key makes the test keyboard the server's own, so that the layout sticks to it.
        desktop.tool("xdotool key 50");
        desktop.tool(&format!("setxkbmap {layout}"));
        let mut window = desktop.open(&format!("play invaders --data-dir {layout}"));
        window.score_a_kill();
        window.keys("Escape Up Up Return");
        window.pass(1.2);
        // The X keycodes of Q, W and Z, and then of Ctrl+Q.
        window.keys("24 25 52 Return");
        window.xdotool("keydown 37 key 24 keyup 37");
        window.ends_well();
        assert_eq!(
            desktop.home.json(&format!("scores list --json --data-dir {layout}"))[0]["initials"],
            "QWZ"
        );
    }
}

#[test]
fn a_notch_of_the_wheel_is_one_step_and_the_numpad_sets_the_percentage() {
    let desktop = Desktop::new();
    let mut window = desktop.open("play planets --difficulty easy");
    window.xdotool(&format!("{} click 4", window.point(320.0, 180.0)));
    assert_eq!(window.pass(0.1)["stats"]["percent"], 55);
    window.xdotool("click --repeat 3 --delay 0 5");
    assert_eq!(window.pass(0.1)["stats"]["percent"], 40);
    // The keycodes of the numpad's 3, +, + and -, with Num Lock off and then on.
    assert_eq!(window.keys("89 86 86 82")["stats"]["percent"], 35);
    assert_eq!(window.keys("77 80 82")["stats"]["percent"], 75);
}
