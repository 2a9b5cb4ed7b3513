//! Campaigns, from the command line and in a real window.

#[cfg(target_os = "linux")]
use crate::desktop::Desktop;
use crate::home::Home;
use serde_json::json;

#[test]
fn stages_lists_the_campaign_and_sim_plays_any_stage_or_daily_with_any_player() {
    let home = Home::new();
    let stages = home.json("stages invaders --json");
    assert_eq!(stages.len(), 6);
    assert!(stages[5]["stage"] == 6 && stages[5]["boss"] == "The Mothership" && stages[5]["medals"] == 0);
    assert!(stages[0]["introduces"].as_array().unwrap().contains(&json!("Diver")));
    assert!(home.succeeds("stages invaders").contains("3. Glass Glacier (locked)"));

    let result = home.json("sim invaders --mode campaign --stage 3 --record run.json").remove(0);
    assert!(result["mode"] == "campaign" && result["stage"] == 3 && result["outcome"] == "won");
    assert!(result["medals"].as_u64() > Some(0) && home.json("verify run.json") == [result]);
    assert!(home.json("sim invaders --stage all --seconds 1")[0]["stage"].is_null());
    assert!(home.json("sim invaders --seconds 1")[0]["medals"] == 0);
    for player in ["novice", "regular"] {
        let daily = format!("sim invaders --mode daily --date 2027-01-31 --player {player}");
        home.json(&format!("{daily} --seconds 20 --save save.json"));
        assert_eq!(
            home.json("sim invaders --resume save.json --seconds 40"),
            home.json(&format!("{daily} --seconds 40"))
        );
    }
    for screen in ["stages", "ending"] {
        home.succeeds(&format!("capture invaders --screen {screen} --size 320x180 --out {screen}.png"));
    }
}

#[test]
fn a_stage_can_be_endless_or_on_another_map_and_a_daily_neither() {
    let home = Home::new();
    let result = home.json("sim towers --stage 2 --endless --seconds 60 --record run.json").remove(0);
    assert!(result["endless"] == true && result["stage"] == 2 && result["medals"] == 0);
    assert_eq!(home.json("verify run.json"), [result]);
    home.succeeds("scores import run.json --initials ZOE");
    assert_eq!(home.json("scores list --practice --json")[0]["endless"], true);
    assert!(home.succeeds("scores list --practice").contains(", Endless"));
    assert_eq!(home.json("stages towers --json")[0]["endless_open"], false);

    home.succeeds("assets export mine");
    let map = "--map mine/towers/campaign/stage-1.tmx --seconds 20";
    let [own, custom] =
        ["--seconds 20", map].map(|flags| home.json(&format!("sim towers --stage 2 {flags}")));
    assert!(own != custom && custom[0]["stage"] == 2 && custom[0]["endless"] == false);
    home.fails(&format!("sim towers --mode daily {map}"), 2, "a stage has its own");
}

#[test]
fn flags_that_do_not_go_together_are_wrong_usage() {
    let home = Home::new();
    for (flags, cause) in [
        ("--stage 7", "1 to 6"),
        ("--stage 0", "1 to 6"),
        ("--stage last", "a number from 1, or all"),
        ("--mode classic --stage 2", "--mode campaign"),
        ("--mode campaign --date 2027-01-31", "--mode daily"),
        ("--mode daily --seed 3", "no --seed"),
        ("--date 2027-02-30", "a real one"),
        ("--endless", "has no Endless"),
        ("--endless --stage all", "a single stage"),
        ("--endless --mode daily", "--mode campaign"),
        ("--stage 1 --map mine.tmx", "a stage has its own"),
    ] {
        home.fails(&format!("sim invaders {flags}"), 2, cause);
    }
    for flags in ["--stage 1", "--mode daily"] {
        home.fails(&format!("sim planets {flags} --rivals 2"), 2, "--rivals goes with --mode classic");
    }
    let mut outsider = Home::new();
    outsider.program = crate::released::example("version_1_sixth_game");
    for command in ["sim catch --mode daily", "stages catch"] {
        outsider.fails(command, 2, "has no campaign");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn from_the_stage_map_through_a_clear_and_a_rewind_to_a_medal_at_the_next_launch() {
    let desktop = Desktop::new();
    let home = &desktop.home;
    let mut window = desktop.open("");
    assert_eq!(window.keys("Return Up Right Down Return")["screen"], "stages");
    assert_eq!(window.keys("Return")["stats"]["stage"], 1);
    let furthest = window.until("two seconds", |frame| frame["tick"].as_u64() > Some(480))["tick"].as_u64();
    window.xdotool("keydown BackSpace");
    window.until("a rewind", |frame| frame["tick"].as_u64().map(|tick| tick + 200) < furthest);
    window.xdotool("keyup BackSpace");
    window.quit();

    // A run that is about to be won takes the suspended one's place.
    let end = home.json("sim invaders --stage 1").remove(0)["ticks"].as_f64().unwrap();
    home.json(&format!("sim invaders --stage 1 --seconds {} --save s.json", (end - 1.0) / 240.0));
    home.write("data/suspended/invaders-1.json", home.read("s.json").replace("[\"bot\"]", "[]"));
    let mut window = desktop.open("");
    window.keys("Return Return");
    window.screen("results");
    window.pass(1.2);
    assert_eq!(window.keys("z o e Return Return")["stats"]["stage"], 2);
    window.quit();
    assert!(home.json("stages invaders --json")[0]["medals"].as_u64() > Some(0));
    let [row] = &home.json("scores list --json")[..] else { panic!("one score") };
    assert!(row["mode"] == "campaign" && row["stage"] == 1 && row["reached"] == "Cleared");
}

#[cfg(target_os = "linux")]
#[test]
fn star_runs_first_capsule_is_shot_down_caught_and_spent_with_real_keys() {
    let desktop = Desktop::new();
    let mut window = desktop.open("play starrun --stage 1 --seed 1 --difficulty easy --size 320x180");
    window.until("the stage", |frame| frame["stats"]["stage"] == 1);
    // The first formation comes straight at the ship, and so does its capsule.
    window.xdotool("keydown space");
    window.until("a capsule", |frame| frame["stats"]["meter"] == 1);
    window.xdotool("key f keyup space");
    window.until("more speed", |frame| frame["stats"]["power"] == 1 && frame["stats"]["meter"] == 0);
    window.quit();
}
