//! A map's own rounds.

use super::*;

fn map(rounds: &[(&str, &str)]) -> String {
    let property = |(name, value): &(&str, &str)| format!(r#"<property name="{name}">{value}</property>"#);
    let properties: String = rounds.iter().map(property).collect();
    xml(&format!("<properties>{properties}</properties>{}{}", layer("path", SHORT), layer("path", LONG)))
}

#[test]
fn a_round_is_groups_with_their_options_in_any_order() {
    let text = map(&[("round 1", "12 Imp,\n Toughness 2.5\r\n4 TANK lane 2 over 8 s at 10.5s,")]);
    let groups = json!([
        { "count": 12, "mob": "imp", "at": 0.0, "over": null, "lane": null },
        { "count": 4, "mob": "tank", "at": 10.5, "over": 8.0, "lane": 2 },
    ]);
    assert_eq!(read(&text).unwrap()["rounds"], json!([{ "toughness": 2.5, "groups": groups }]));
}

#[test]
fn rounds_go_by_their_numbers_and_old_json_holds_them_too() {
    let names = [
        "Round1", "round 02", "ROUND_3", "round 4", "round 5", "round 6", "round 7", "round 8", "round 9",
        "round 10",
    ];
    let mut json: Value = serde_json::from_str(CLEAN_JSON).unwrap();
    json["properties"] = names.iter().zip(1..).map(|(&name, count)| (name, format!("{count} imp"))).collect();
    json["properties"]["season"] = json!("Ash");
    let map = read(&json.to_string()).unwrap();
    assert!((0..10).all(|at| map["rounds"][at]["groups"][0]["count"] == at + 1) && map["season"] == "ash");
}

#[test]
fn a_mistake_names_its_round_and_cause() {
    let many = "1 imp,".repeat(17);
    for (name, text, cause) in [
        ("round 3", "1 imp", "round 2 is missing"),
        ("Round01", "1 imp", "round 1: two properties"),
        ("round 0", "1 imp", "counted from 1"),
        ("round 2", "imps", "round 2: \"imps\" is not a count and a monster"),
        ("round 2", "toughness 2", "round 2: it has no monsters"),
        ("round 2", "0 imp", "round 2: count: 0 is not a whole number from 1 to 200"),
        ("round 2", "1 imp lane 3", "round 2: there is no lane 3, as the map has 2"),
        ("round 2", "1 imp at", "\"at\" needs a number"),
        ("round 2", "1 imp at soon", "at: \"soon\" is not a number"),
        ("round 2", "1 imp over 500", "over: 500.0 is outside 0 to 120"),
        ("round 2", "1 imp at 1 at 2", "\"at\" is given twice"),
        ("round 2", "1 imp 2 tank", "is a comma missing?"),
        ("round 2", "1 imp, toughness nan", "toughness: NaN is outside"),
        ("round 2", "1 abcdefghijklmnopq", "limit of 16"),
        ("round 2", &many, "limit of 16 groups"),
    ] {
        assert_refused(&map(&[("round 1", "1 imp"), (name, text)]), cause);
    }
    let names: Vec<_> = (1..=100).map(|number| format!("round {number}")).collect();
    assert_refused(
        &map(&names.iter().map(|name| (name.as_str(), "1 imp")).collect::<Vec<_>>()),
        "limit of 99 rounds",
    );
}

#[test]
fn another_game_s_rounds_are_only_warned_about() {
    for value in ["5", "true", "1,2,2,3", "goblin:4", ""] {
        let text = map(&[("round1", value), ("round3", value)]);
        assert_eq!(read(&text).unwrap()["rounds"], Value::Null);
        assert!(warnings(&text).contains("round 1 is not like"));
    }
}
