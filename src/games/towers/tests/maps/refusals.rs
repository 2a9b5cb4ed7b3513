//! What is refused, and the limits.

use super::*;

#[test]
fn a_map_with_no_route_says_how_to_draw_one() {
    for text in
        [include_str!("no-route.tmj"), &xml(""), &xml(&layer("walls", &LONG.replace("polyline", "polygon")))]
    {
        assert_refused(text, "add an object layer called \"path\" and draw a polyline");
    }
}

#[test]
fn a_route_that_cannot_be_played_is_refused_with_the_cause() {
    let snake = |rows: &mut dyn Iterator<Item = i32>| {
        let ends =
            |(turn, row): (usize, i32)| [0, 1].map(|end| [[0.5, 19.5][(turn + end) % 2], row as f32 + 0.5]);
        drawn(&rows.enumerate().flat_map(ends).collect::<Vec<_>>())
    };
    assert_refused(&drawn(&[[3.5, 3.5]]), "no length");
    assert_refused(&drawn(&[[3.5, 3.5], [3.6, 3.4]]), "no length");
    assert_refused(&drawn(&[[-5.0, -5.0], [30.0, -5.0]]), "outside the map");
    assert_refused(&snake(&mut (0..14)), "no free tile beside it");
    assert_refused(&snake(&mut (0..14).step_by(2)), "too long to walk in a round");
}

#[test]
fn a_broken_file_is_refused_with_its_line_and_cause() {
    assert_refused(" \n", "the file is empty");
    assert_refused("\nP 1 2 1 100 5", "line 2: this is not a Tiled map");
    assert_refused("<tileset/>", "line 1: this is not a Tiled map");
    assert_refused("{\"volume\": 1}", "not a Tiled map");
    assert_refused("{\n\"width\": 20,\n", "line 3: the file ends too soon");
    assert_refused("{\n\"width\": -3, \"height\": 2}", "line 2: -3 is not a whole number from 0 to 100000");
    assert_refused("\n<map>\n<group>\n", "line 3: the file ends too soon");
    assert_refused("\n<map>\n</group>", "line 3: expected 'map' tag");
    assert_refused(&CLEAN_XML.replace("tilewidth=\"32\"", "tilewidth=\"0\""), "\"tilewidth\" is 0");
    assert_refused(&CLEAN_XML.replace("x=\"16\"", "x=\"far\""), "line 5: x: \"far\" is not a number");
    assert_refused(&CLEAN_XML.replace("608,288", "608"), "line 6: points: the last x has no y");
    for absurd in ["NaN", "inf", "1e30"] {
        assert_refused(&CLEAN_XML.replace("608", absurd), "is outside -10000000 to 10000000");
    }
}

#[test]
fn ten_thousand_points_are_read_and_one_more_is_past_the_limit() {
    let line = |count: u32| (0..count).map(|point| [point as f32 / 500.0, 3.5]).collect::<Vec<_>>();
    both_formats([20, 14], [32, 32], &line(10_000))
        .iter()
        .for_each(|text| assert_eq!(corners(text), [[0, 3], [19, 3]]));
    both_formats([20, 14], [32, 32], &line(10_001))
        .iter()
        .for_each(|text| assert_refused(text, "limit of 10,000 points"));
}

#[test]
fn deep_or_huge_files_are_refused_with_the_limit_named() {
    for opener in ["<group>", "<group name=\"/>\">", "<group><!-- </group> -->", "<group><?x </group>?>"] {
        assert_refused(&xml(&opener.repeat(100_000)), "line 2: the map is past the limit of 64 levels");
    }
    assert_refused(&"{\"layers\":[".repeat(100_000), "limit of 128 levels");
    assert_refused(&format!("{{\"layers\":[{}", "{},".repeat(2_000_000)), "limit of 2,000,000 elements");
    assert_refused(&xml(&"<a/>".repeat(2_000_000)), "limit of 2,000,000 elements");
    assert_refused(&format!("<map {}/>", "a='1' ".repeat(300)), "limit of 256 attributes");
    assert_refused(&xml(&"<a xmlns:b='c'/>".repeat(17)), "limit of 16 XML namespaces");
    assert_refused("<!DOCTYPE map [<!ENTITY a \"b\">]><map/>", "entities");
}

#[test]
fn a_vast_map_costs_only_what_is_in_it() {
    let ends = objects("", &[point("spawn", [0, 0]), point("exit", [99_999, 99_999])]);
    let area = objects("high", &[r#"<object width="9999999" height="9999999"/>"#.into()]);
    let layers = tiles("walls", [3, 3], |_| 1).replace("width=\"3\"", "width=\"100000\"") + &ends + &area;
    assert_eq!(corners(&sized([100_000; 2], &layers)), [[0, 0], [19, 13]]);
}

#[test]
fn too_many_names_corners_or_road_tiles_are_refused_with_the_limit_named() {
    let names: Vec<_> = (0..20_010).map(|number| point(&number.to_string(), [0, 0])).collect();
    assert_refused(&xml(&objects("", &names)), "20,000 different names");
    let ovals = objects("high", &["<object><ellipse/></object>".repeat(2100)]);
    assert_refused(&xml(&(layer("path", LONG) + &ovals)), "limit of 100,000 corners");
    let chunks = r#"<chunk x="-9000000" y="0" width="2">1,1</chunk><chunk x="9000000" y="9000000" width="2">1,1</chunk>"#;
    let far_apart = format!(r#"<layer name="path"><data encoding="csv">{chunks}</data></layer>"#);
    assert_refused(&xml(&far_apart), "limit of 65,536 tiles");
}

const DAMAGED: [&str; 7] = [
    CLEAN_JSON,
    CLEAN_XML,
    include_str!("saved-by-tiled.tmj"),
    include_str!("saved-by-tiled-zstd.tmx"),
    include_str!("spawn-and-exit.tmx"),
    include_str!("path-tile-layer.tmx"),
    include_str!("prefixed-numbers.tmx"),
];

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_damaged_file_gives_a_playable_map_or_one_line_of_explanation(
        clean in prop::sample::select(&DAMAGED[..]),
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0_usize..6, "[-0-9e.,\"'<>/!?&\\[\\]{}é ]{0,4}"), 1..4),
    ) {
        let mut letters: Vec<char> = clean.chars().collect();
        for (place, cut, insert) in edits {
            let start = place.index(letters.len());
            letters.splice(start..letters.len().min(start + cut), insert.chars());
        }
        match read(&String::from_iter(letters)) {
            Ok(data) => prop_assert!(serde_json::from_value::<Map>(data).is_ok()),
            Err(cause) => prop_assert!(!cause.is_empty() && !cause.contains('\n'), "{cause}"),
        }
    }
}
