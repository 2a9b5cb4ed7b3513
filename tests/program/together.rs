//! Several people at one real window.

use crate::desktop::Desktop;

#[test]
fn two_people_on_one_keyboard_play_invaders_from_the_menu_to_its_end_screen() {
    let desktop = Desktop::new();
    let home = &desktop.home;
    // The invaders land within seconds.
    let mut tuning: serde_json::Value =
        serde_json::from_str(include_str!("../../assets/invaders/tuning.json")).unwrap();
    tuning["drop"] = 40.into();
    (tuning["medium"]["start_speed"], tuning["medium"]["bomb_gap"]) = (150.into(), 3600.into());
    home.write("mine/invaders/tuning.json", tuning.to_string());

    let mut window = desktop.open("--assets mine");
    assert_eq!(window.keys("Return Up Up Up Up Return")["screen"], "players");
    assert_eq!(window.keys("space Return")["screen"], "players", "each joins, and neither chooses");
    assert_eq!(window.keys("Return")["screen"], "title");
    assert_eq!(window.keys("s s s s space")["screen"], "play", "the left of the keyboard works menus too");
    window.pass(0.6);
    window.xdotool("keydown a keydown Return");
    window.until("the second player's kill", |frame| frame["score"].as_u64() > Some(0));
    window.xdotool("keyup a keyup Return keydown space keydown Right");
    window.pass(0.5);
    window.xdotool("keyup space keyup Right");
    let end = window.screen("results");
    window.quit();

    let file = "data/replays/last-invaders.json";
    assert_eq!(home.json(&format!("verify {file}"))[0]["score"], end["score"]);
    let replay: serde_json::Value = serde_json::from_str(&home.read(file)).unwrap();
    assert_eq!(replay["header"]["setup"]["players"], 2);
    assert_eq!(replay["header"]["practice"], serde_json::json!(["edited-tuning"]), "no bot played");
    assert_ne!(replay["input"], replay["other_inputs"][0]);
}
