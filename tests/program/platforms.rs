//! Another build of the program, which `tests/platforms` names, plays exactly as this one does.

use crate::desktop::Desktop;
use crate::end::End;
use crate::home::{GAMES, Home};

fn other() -> Home {
    let home = Home::new();
    assert_ne!(home.program, Home::native().program, "tests/platforms runs this test");
    home
}

#[test]
#[ignore = "tests/platforms runs it"]
fn a_replay_of_every_stage_verifies_and_the_model_players_play_it_alike() {
    let (here, there, mut ticks, mut runs) = (Home::native(), other(), 0, 0);
    for game in GAMES {
        let stages = here.json(&format!("stages {game} --json")).len();
        let each = (1..=stages).map(|stage| format!("--stage {stage} --players {}", 1 + stage % 2));
        for setup in each.chain(["--mode classic --seconds 120".into(), "--date 2027-01-01".into()]) {
            let sim = format!("sim {game} {setup}");
            let played = here.json(&format!("{sim} --record run.json"));
            there.write("run.json", here.read("run.json"));
            assert_eq!(there.json("verify run.json"), played, "{sim}");
            let start =
                format!("sim {game} {} --player regular --seconds 20", setup.replace("--seconds 120", ""));
            assert_eq!(there.json(&start), here.json(&start), "{start}");
            (ticks, runs) = (ticks + played[0]["ticks"].as_u64().unwrap(), runs + 1);
        }
    }
    println!("{runs} runs, {} minutes of play", ticks / 240 / 60);
}

#[test]
#[ignore = "tests/platforms runs it"]
fn a_guest_joins_a_host_of_this_build_in_every_game_and_both_end_alike() {
    let (here, there) = (Home::native(), other());
    for game in GAMES {
        let (host, address, code) = End::host(&here, &format!("{game} --stage 2 --seconds 15"));
        let guest =
            End::start(&there, &format!("join {address} --code {code} --seconds 15 --record run.json"));
        let (host, guest) = (host.result(), guest.result());
        here.write("run.json", there.read("run.json"));
        assert!(host["ticks"] == 15 * 240 && host["checksum"] == guest["checksum"], "{host} {guest}");
        assert_eq!(here.json("verify run.json")[0]["checksum"], host["checksum"]);
    }
}

#[test]
#[ignore = "tests/platforms runs it"]
fn every_game_plays_its_last_stage_in_a_window() {
    let mut desktop = Desktop::new();
    desktop.home.program = other().program;
    for game in GAMES {
        let last = desktop.home.json(&format!("stages {game} --json")).len();
        let mut window = desktop.open(&format!("play {game} --stage {last}"));
        window.until("a second of play", |frame| frame["tick"].as_u64() > Some(240));
        let colours: std::collections::BTreeSet<_> = desktop.screen().into_iter().collect();
        assert!(colours.len() > 30, "{game} shows {} colours", colours.len());
        assert_eq!(window.keys("p")["screen"], "pause");
        window.quit();
    }
}
