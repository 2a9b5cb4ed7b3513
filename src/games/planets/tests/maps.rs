//! Planet Wars maps: as written, as people save them, and when they are wrong.

use super::super::layout::GAP;
use super::*;
use coinop::testing::{built_in_map, decode};
use proptest::prelude::*;
use std::fmt::Write;

const CLEAN: &str = "P 0 0.5 1 100 5\nP 20.25 10 2 100 5\nP -3.5 8 0 12 3\nP 10 5 0 7 0\n";

fn read(text: &str) -> Result<Map, String> {
    Map::read(text, &mut Vec::new())
}

/// `count` planets in rows of ten, `step` apart, dealt to four sides in turn.
pub fn crowd(count: u32, step: f32) -> String {
    let line = |n| format!("P {} {} {} 20 5\n", (n % 10) as f32 * step, (n / 10) as f32 * step, 1 + n % 4);
    (0..count).map(line).collect()
}

#[track_caller]
fn assert_playable(play: &Play) {
    assert!(play.tightest_gap() >= GAP, "{}", play.tightest_gap());
    for (place, planet) in play.planets().iter().enumerate() {
        assert!(FIELD.grown(0.5).contains(planet.at), "{}", planet.at);
        assert_eq!(board::planet_at(&play.world, planet.at + vec2(0.6, 0.6) * planet.radius), Some(place));
    }
}

#[test]
fn a_maps_growth_is_ships_a_second_and_all_its_ships_have_power_one() {
    let mut play = on_map(CLEAN, Difficulty::Easy);
    play.world.clear::<Rival>();
    play.wait(ticks(2.0));
    assert_eq!(
        [0, 1, 2, 3].map(|place| play.garrison(place)),
        [(PLAYER, 110), (RIVAL, 110), (None, 12), (None, 7)]
    );
    assert!(play.planets().iter().all(|planet| planet.class.power == 1));
    play.drag_fleet(0, 3);
    play.land_all();
    play.wait(ticks(2.0));
    assert_eq!(play.garrison(3), (PLAYER, 48), "growth may be 0");
}

#[test]
fn the_map_sets_the_rivals_however_they_are_numbered() {
    let play = on_map("P 0 0 9 1 1\nP 5 0 1 1 1\nP 0 5 4 1 1", Difficulty::Easy);
    assert_eq!([0, 1, 2].map(|place| play.planet(place).owner), [Some(Side(2)), PLAYER, RIVAL]);
    assert_eq!(play.world.count::<Rival>(), 2);
}

#[test]
fn the_bot_beats_easy_on_every_built_in_map() {
    for (name, text) in Planets::INFO.maps.iter().filter_map(|&(name, text)| Some((name, text?))) {
        let mut play = on_map(text, Difficulty::Easy);
        assert_playable(&play);
        play.play_bot(ticks(600.0));
        assert_eq!(play.outcome(), Outcome::Won, "{name}");
    }
}

/// A score ranks only if its map's data is that of a built-in map, so the reader's output can't change.
#[test]
fn the_data_of_the_built_in_maps_is_pinned() {
    let digests = [1, 2].map(|place| {
        let mut sum = Checksum::default();
        for byte in built_in_map::<Planets>(place).unwrap().to_string().bytes() {
            sum.whole(byte);
        }
        sum.to_string()
    });
    assert_eq!(digests, ["10d52c3dfd5d268e", "ddf5ab5c77b0e697"]);
}

#[test]
fn close_planets_stay_readable_and_clickable() {
    let in_a_row: String = (0..100).map(|n| format!("P {n} 0 {} 8888 1000\n", 1 + n % 2)).collect();
    let one_far_off = crowd(99, 1e-6) + "P 1000000 1000000 0 1000000 1";
    for text in [crowd(30, 1.0) + "P 30 30 0 888 5", crowd(100, 1.0), in_a_row, one_far_off] {
        let play = on_map(&text, Difficulty::Easy);
        assert_playable(&play);
        play.screen(false).assert_legible(&text);
    }
}

#[test]
fn parting_close_planets_keeps_a_symmetric_map_fair() {
    let half = [(0.0, 0.0, 1), (1.0, 0.2, 0), (0.4, 1.0, 0), (9.0, 9.6, 0), (3.0, 18.0, 0)];
    let pair = |(x, y, owner): (f32, f32, u32)| {
        format!("P {x} {y} {owner} 9 5\nP {} {} {} 9 5\n", 20.0 - x, 20.0 - y, owner * 2)
    };
    let play = on_map(&half.map(pair).concat(), Difficulty::Easy);
    assert_playable(&play);
    assert!(play.planets().chunks(2).all(|twins| twins[0].at.midpoint(twins[1].at) == FIELD.centre()));
}

#[test]
fn fleet_lines_are_skipped_with_one_warning() {
    let mut warnings = Vec::new();
    let map = Map::read(&format!("{CLEAN}F 1 15 0 1 12 2\nf 2 28 1 2 8 4"), &mut warnings);
    assert_eq!(map, read(CLEAN));
    assert!(warnings.len() == 1 && warnings[0].starts_with("line 5: ") && warnings[0].contains("2 in all"));
}

#[test]
fn the_go_that_closes_a_game_state_is_skipped() {
    assert_eq!(read(&format!("{CLEAN}go\n")), read(CLEAN));
}

#[test]
fn another_games_map_is_refused_with_what_it_seems_to_be_and_what_is_read() {
    for (text, seems) in [
        (r#"{ "planets": [{ "x": 1, "y": 2, "owner": 1 }] }"#, "JSON"),
        ("[\n  [0, 0, 1, 100, 5],\n  [9, 9, 2, 100, 5]\n]", "JSON"),
        ("# Seed 4\nM 2 1\nP 0 10.5 3.25 1 100 5\nP 1 2.5 9 2 100 5\n", "an M header"),
    ] {
        let message = read(text).unwrap_err();
        assert!(
            message.contains(seems) && message.contains("Planet Wars") && message.contains("P x y"),
            "{message}"
        );
    }
    for title in ["[Draft] Twin suns", "{new}", "M 31"] {
        assert_eq!(read(&format!("{title}\n{CLEAN}")), read(CLEAN), "a title is only a title");
    }
}

#[test]
fn words_after_the_growth_make_special_planets_and_a_comment_makes_none() {
    let text = "P 0 0 1 60 1 foundry wormhole 7\nP 30 12 2 60 1 Fortress # gun\nP 15 6 0 9 1 gun\n\
        P 15 2 0 9 1 bombers orbit 15 6 -90\nP 28 0 0 9 1 WORMHOLE 7 scouts\n";
    let mut play = on_map(text, Difficulty::Medium);
    assert_eq!((play.part::<Wormhole>(0).twin, play.part::<Wormhole>(4).twin), (4, 0));
    assert_eq!(
        (play.planet(1).armour, play.world.count::<Gun>(), play.world.count::<Foundry>()),
        (2.0, 1, 1)
    );
    assert_eq!([3, 4].map(|place| play.planet(place).class.kind), [BOMBER, SCOUT]);
    let (hub, moon) = (play.planet(2).at, play.planet(3).at);
    play.wait(ticks(5.0));
    assert!(
        play.planet(3).at.x < moon.x - 20.0
            && (play.planet(3).at.distance(hub) - moon.distance(hub)).abs() < 1.5
    );
    play.play_bot(ticks(600.0));
    assert_ne!(play.outcome(), Outcome::Playing);
    assert_eq!(read(&CLEAN.replace('\n', " # fortress\n")), read(CLEAN));
}

#[test]
fn a_bad_line_is_refused_with_its_number_and_the_cause() {
    for (line, cause) in [
        ("P 1 2 0 5", "growth is missing"),
        ("P 1 2 0 5 5 5", "\"5\" comes after the end"),
        ("P 1 2 0 5 5 castle", "isn't fortress, gun, foundry"),
        ("P 1 2 0 5 5 gun fortress", "\"fortress\" clashes"),
        ("P 1 2 0 5 5 wormhole", "the number is missing"),
        ("P 1 2 0 5 5 orbit 3 4", "seconds is missing"),
        ("P 1 2 0 5 5 orbit 3 4 9999", "outside -3600 to 3600"),
        ("P one 2 0 5 5", "x must be a number, not \"one\""),
        ("P 1 NaN 0 5 5", "y must be a number"),
        ("P inf 2 0 5 5", "limit of 1000000"),
        ("P 1 2 -1 5 5", "owner must be a whole number"),
        ("P 1 2 0 5.5 5", "ships must be a whole number"),
        ("P 1 2 0 1,000 5", "ships must be a whole number in plain digits"),
        ("P 1 2 0 1000001 5", "ships \"1000001\" is past the limit of 1000000"),
        ("P 1 2 0 5 1001", "growth \"1001\" is past the limit of 1000"),
        ("P 10.0 5,0 0 1 1", "two planets are in one place"),
        ("Q 1 2 0 5 5", "expected \"P x y owner ships growth\", not \"Q\""),
        ("The end", "not \"The\""),
    ] {
        let message = read(&format!("{CLEAN}\n{line}\n")).unwrap_err();
        assert!(message.starts_with("line 6: ") && message.contains(cause), "{line}: {message}");
    }
    assert!(read(&format!("1 2 0 5 5\n{CLEAN}")).unwrap_err().starts_with("line 1: "), "it is no title");
}

#[test]
fn a_map_that_makes_no_game_is_refused_with_the_reason() {
    for (text, cause) in [
        (String::new(), "no planets"),
        ("Shopping list\nMilk".into(), "no planets"),
        (CLEAN.replace(" 1 100", " 0 100"), "the player has no planet"),
        (CLEAN.replace(" 2 100", " 1 100"), "no rival"),
        (crowd(4, 1.0) + "P 9 9 5 1 1", "line 5: owner 5 makes more than four sides"),
        (format!("{CLEAN}P 1 1 0 1 1 wormhole 3"), "wormhole 3 needs 2 ends, and has 1"),
        (crowd(9, 1.0).replace('\n', " gun\n"), "line 9: 9 guns is past the limit of 8"),
        (crowd(101, 1.0), "line 101: the map is past the limit of 100 planets"),
    ] {
        let message = read(&text).unwrap_err();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn map_data_from_a_replay_is_checked_as_a_file_is() {
    let sound = Planets::read_map(CLEAN, &mut Vec::new()).unwrap();
    let start = |map| {
        let mut setup = Setup::new(1, Difficulty::Easy);
        setup.map = Some(map);
        Planets::new(&setup, skirmish().tuning)
    };
    for path in ["x", "y", "owner", "ships", "growth"] {
        let mut data = sound.clone();
        data["planets"][2][path] = 1e7.into();
        assert!(start(data).is_err(), "{path}");
    }
    let site = &sound["planets"][0];
    for planets in [vec![], vec![site], vec![site; 200]] {
        assert!(start(serde_json::json!({ "planets": planets })).is_err());
    }
    assert!(start(sound).is_ok());
}

/// The fields of each line of a sound map.
fn sites() -> impl Strategy<Value = Vec<[String; 5]>> {
    let places = prop::collection::btree_set((-300..300_i32, -300..300_i32), 2..=100);
    let scale = prop::sample::select(&[1e-6, 0.05, 1.0, 3000.0][..]);
    let figures = prop::collection::vec((0..=4_usize, 0..=1_000_000_u32, 0..=1000_u32), 100);
    (places, scale, figures).prop_map(|(places, scale, figures)| {
        let site = |(n, ((x, y), (owner, ships, growth))): (usize, (_, (usize, u32, u32)))| {
            let [x, y] = [x, y].map(|along: i32| (f64::from(along) * scale).to_string());
            [x, y, (if n < 2 { n + 1 } else { owner }).to_string(), ships.to_string(), growth.to_string()]
        };
        places.into_iter().zip(figures).enumerate().map(site).collect()
    })
}

fn written(sites: &[[String; 5]]) -> String {
    sites.iter().map(|fields| format!("P {}\n", fields.join(" "))).collect()
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn a_map_reads_the_same_however_it_was_saved(sites in sites(), habits: [bool; 9], space in "[ \t]{1,3}") {
        let [title, lower_case, commas, comments, blank_lines, unfinished, crlf, mark, utf16] = habits;
        let mut text = String::from(if title { "Planet Wars map 7, by Zoë\n" } else { "" });
        for fields in &sites {
            let line = fields.join(&space).replace('.', if commas { "," } else { "." });
            write!(text, "{space}{}{space}{line}", if lower_case { 'p' } else { 'P' }).unwrap();
            text += if comments { "# P 1 2 3\n" } else { "\n" };
            text += if blank_lines { " \n" } else { "" };
        }
        text.truncate(if unfinished { text.trim_end().len() } else { text.len() });
        text = text.replace('\n', if crlf { "\r\n" } else { "\n" });
        text.insert_str(0, if mark || utf16 { "\u{feff}" } else { "" });
        let bytes: Vec<u8> = if utf16 { text.encode_utf16().flat_map(u16::to_le_bytes).collect() } else { text.into_bytes() };
        prop_assert_eq!(read(&decode(&bytes)), Ok(read(&written(&sites)).unwrap()));
    }

    #[test]
    fn any_sound_map_fits_the_screen_and_plays(sites in sites()) {
        let mut play = on_map(&written(&sites), Difficulty::Hard);
        assert_playable(&play);
        play.play_bot(ticks(3.0));
        prop_assert!(play.positions().iter().all(|at| at.is_finite()));
    }

    #[test]
    fn a_damaged_line_is_either_still_a_planet_or_named(damage in "[0-9eE.,+# \t-]{0,6}|\\PC{0,40}", at in 0..14_usize) {
        let line = "P 4 4.5 0 55 5";
        match read(&format!("{CLEAN}{}{damage}{}", &line[..at], &line[at..])) {
            Ok(map) => prop_assert!(map.planets.len() == 5 || damage.contains(['#', 'f', 'F'])),
            Err(message) => prop_assert!(message.starts_with("line 5: ") && message.len() < 400, "{}", message),
        }
    }
}
