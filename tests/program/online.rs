//! `host` and `join` on loopback, with and without windows.

#[allow(dead_code, reason = "the library's tests use the rest")]
#[path = "../../src/net/tests/relay.rs"]
mod relay;

use crate::desktop::{Desktop, Window, sleep, take_turn};
use crate::end::End;
use crate::home::{GAMES, Home};
use relay::{POOR, Relay};
use serde_json::Value;
use std::time::Instant;

/// Plays `seconds` of a game through relays, and returns the ticks played and the longest that anybody stalled.
fn play_through_relays(game: &str, players: usize, seed: u64, seconds: f64) -> [f64; 2] {
    let (home, flags) = (Home::new(), format!("--seconds {seconds} --record"));
    let (host, address, code) = End::host(
        &home,
        &format!("{game} --players {players} --seed {seed} --difficulty easy {flags} 0.json"),
    );
    let mut relays: Vec<_> =
        (1..players).map(|seat| Relay::new(address.parse().unwrap(), POOR, seat as u64)).collect();
    let mut ends = vec![host];
    for (seat, relay) in (1..).zip(&relays) {
        ends.push(End::start(
            &home,
            &format!("join {} --code {code} --player regular {flags} {seat}.json", relay.address()),
        ));
    }
    let began = Instant::now();
    while ends.iter_mut().any(End::is_running) {
        assert!(began.elapsed().as_secs_f64() < seconds * 2.0 + 60.0, "{game} doesn't end");
        relays.iter_mut().for_each(|relay| relay.pass(began.elapsed().as_secs_f64()));
        sleep(0.001);
    }
    let results: Vec<_> = ends.into_iter().map(End::result).collect();
    for (seat, result) in results.iter().enumerate() {
        let verified = home.json(&format!("verify {seat}.json")).remove(0);
        assert!(
            result["checksum"] == results[0]["checksum"] && result["checksum"] == verified["checksum"],
            "{results:?}"
        );
        assert!(result["players"] == players && result["rollbacks"].is_u64(), "{result}");
        assert!(
            result["outcome"] != "playing" || result["ticks"] == (seconds * 240.0).round() as u64,
            "{result}"
        );
    }
    let stalled = results.iter().map(|result| result["stalled_ms"].as_f64().unwrap()).fold(0.0, f64::max);
    [results[0]["ticks"].as_f64().unwrap(), stalled]
}

/// `COINOP_SEEDS=20` makes it five minutes of each, in as many games as that takes, and prints the stalls.
#[test]
fn headless_ends_play_every_game_through_a_bad_relay_to_the_same_checksum() {
    let (_turn, length) = (take_turn(), if coinop::testing::is_thorough() { 300.0 } else { 2.5 });
    std::thread::scope(|scope| {
        for (game, players) in GAMES.map(|game| (game, 2)).into_iter().chain([("planets", 4)]) {
            scope.spawn(move || {
                let (mut played, mut stalled, mut games) = (0.0, 0.0, 0);
                while played < length - 0.01 {
                    let [ticks, stalled_ms] = play_through_relays(game, players, games, length - played);
                    (played, stalled, games) = (played + ticks / 240.0, stalled + stalled_ms, games + 1);
                }
                println!("{game} for {players}: {played:.0} s in {games} games, {stalled} ms stalled");
            });
        }
    });
}

#[test]
fn a_guest_that_is_refused_or_left_gets_one_line_and_status_1() {
    let home = Home::new();
    let (host, address, code) = End::host(&home, "towers");
    let stranger = End::start(&home, &format!("join {address} --code 00000-00000"));
    let guest = End::start(&home, &format!("join {address} --code {code}"));
    let refusal = stranger.finish();
    assert!(refusal.err.starts_with("coinop: Nobody answered at") && refusal.out.is_empty());
    home.fails(&format!("join {address} --code {code}"), 1, "The lobby is full");
    host.process.signal("TERM");
    let (host, guest) = (host.finish(), guest.finish());
    assert!(
        host.err.contains("interrupted")
            && guest.err.starts_with("coinop: The host has left. The replay so far is")
    );
    assert!(
        [&refusal, &guest, &host].iter().all(|end| end.status == Some(1) && end.err.lines().count() == 1)
    );
    let kept = home.json(&format!("verify {}", guest.err.split_whitespace().last().unwrap()));
    assert_eq!(kept[0]["checksum"], serde_json::from_str::<Value>(&guest.out).unwrap()["checksum"]);
}

#[test]
fn wrong_usage_of_host_and_join_is_named() {
    let (home, taken) = (Home::new(), std::net::UdpSocket::bind("127.0.0.1:0").unwrap());
    let host = format!("host invaders --headless --bind {}", taken.local_addr().unwrap());
    home.fails(&host, 1, "can't listen at 127.0.0.1:");
    home.fails(&format!("{host} --players 1"), 2, "--players 2 or more");
    home.fails(&format!("{host} --players 3"), 1, "3 players is outside");
    home.fails("host invaders --bind 127.0.0.1:0 --seconds 3", 2, "--headless");
    home.fails("join 127.0.0.1:9 --code 123", 2, "a code is ten letters");
    home.fails("join 127.0.0.1:0 --code 00000-00000", 2, "no machine's address");
}

fn at(window: &mut Window, keys: &str) -> Value {
    window.xdotool("windowactivate --sync WINDOW");
    window.pass(0.1);
    window.keys(keys)
}

#[test]
fn two_windows_host_and_join_through_the_menus_finish_a_game_and_start_another() {
    let (desktop, other_home) = (Desktop::new(), Home::new());
    // The invaders land within seconds, on the guest's machine too.
    let mut tuning: Value = serde_json::from_str(include_str!("../../assets/invaders/tuning.json")).unwrap();
    tuning["drop"] = 40.into();
    (tuning["medium"]["start_speed"], tuning["medium"]["bomb_gap"]) = (150.into(), 3600.into());
    desktop.home.write("mine/invaders/tuning.json", tuning.to_string());

    let mut host = desktop.open("--assets mine --bind 127.0.0.1:0");
    assert_eq!(host.click(370.0, 324.0)["screen"], "online");
    assert_eq!(host.keys("Return")["screen"], "lobby");
    host.click(570.0, 82.0);
    let mut guest = desktop.open_beside(&host, &other_home);
    guest.pass(0.3);
    assert_eq!(guest.click(370.0, 324.0)["screen"], "online");
    guest.keys("ctrl+v");
    guest.pass(0.3);
    guest.keys("Return");
    guest.screen("lobby");

    // Minimised, it still answers.
    guest.xdotool("windowminimize --sync WINDOW");
    at(&mut host, "Shift_L");
    host.pass(5.5);
    assert_eq!(host.click(266.0, 320.0)["screen"], "play");
    at(&mut guest, "Shift_L");
    guest.score_a_kill();
    let ends = [&mut host, &mut guest].map(|window| window.screen("results"));
    assert!(ends[0]["score"] == ends[1]["score"] && ends[0]["tick"] == ends[1]["tick"]);

    for window in [&mut guest, &mut host] {
        window.pass(1.1);
        at(window, "Return");
        assert_eq!(window.keys("Return")["screen"], "lobby");
    }
    host.click(200.0, 118.0);
    host.pass(1.0);
    assert_eq!(host.click(266.0, 320.0)["screen"], "play");
    guest.until("Star Run under way", |frame| {
        frame["stats"]["enemies"].is_i64() && frame["tick"].as_u64() > Some(60)
    });
    host.quit();
    guest.says("The host has left");
    let replays =
        [&desktop.home, &other_home].map(|home| home.json("verify data/replays/last-invaders.json"));
    assert_eq!(replays[0], replays[1]);
}
