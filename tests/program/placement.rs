//! Where the window opens, and where the pointer may go.

use crate::desktop::{Desktop, Window, eventually};

fn geometry(window: &Window) -> [f64; 4] {
    window.figures("getwindowgeometry --shell WINDOW", ["X=", "Y=", "WIDTH=", "HEIGHT="])
}

#[test]
fn the_window_opens_as_it_was_left_and_on_a_screen_that_exists() {
    let desktop = Desktop::new();
    let open = || desktop.watch(desktop.coinop("--fps-cap 10").env("WINIT_X11_SCALE_FACTOR", "1"));
    let mut window = open();
    window.xdotool("windowsize --sync WINDOW 500 300 windowmove --sync WINDOW 210 120");
    window.pass(0.1);
    let left = geometry(&window);
    window.quit();
    desktop.open("--size 200x100").quit();

    let mut window = open();
    assert_eq!(geometry(&window), left);
    for state in ["fullscreen", "maximised"] {
        match state {
            "fullscreen" => _ = window.keys("F11"),
            _ => {
                _ = desktop.tool(&format!("wmctrl -i -r {} -b add,maximized_vert,maximized_horz", window.id))
            }
        }
        window.pass(0.7);
        window.quit();
        window = open();
        assert_eq!(window.size()[0], 1400.0, "{state}");
        match state {
            "fullscreen" => _ = window.keys("F11"),
            _ => {
                _ = desktop
                    .tool(&format!("wmctrl -i -r {} -b remove,maximized_vert,maximized_horz", window.id))
            }
        }
        assert!(
            eventually(|| (geometry(&window) == left).then_some(())).is_some(),
            "{state}: {:?}",
            geometry(&window)
        );
    }
    window.quit();

    let elsewhere = r#"{"format":"coinop-recent","version":1,"window":{"size":[3000,300],"position":[5000,0],"maximised":false}}"#;
    desktop.home.write("data/recent.json", elsewhere);
    let [x, _, width, height] = geometry(&open());
    assert!((0.0..10.0).contains(&x) && width <= 1400.0 && height == 300.0, "{x}, {width} x {height}");
}

#[test]
fn in_fullscreen_the_pointer_stays_on_the_games_monitor_during_play_and_no_longer() {
    let desktop = Desktop::new();
    desktop.tool("xrandr --setmonitor left 700/185x900/238+0+0 screen");
    desktop.tool("xrandr --setmonitor right 700/185x900/238+700+0 none");
    desktop.tool("openbox --restart");
    eventually(|| desktop.tool("wmctrl -m").contains("Openbox").then_some(())).expect("a window manager");
    let mut window = desktop.open("play ducks --fps-cap 10");
    let reach = |window: &Window| {
        let x = |to| window.figures(&format!("mousemove {to} 400 getmouselocation --shell"), ["X="])[0];
        x(1399) - x(0)
    };
    assert_eq!(reach(&window), 1399.0);
    window.keys("F11");
    assert!(eventually(|| (reach(&window) == 699.0).then_some(())).is_some(), "{:?}", geometry(&window));
    window.keys("p");
    assert_eq!(reach(&window), 1399.0);
}
