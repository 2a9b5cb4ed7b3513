//! Reading Tiled files: the examples, what real maps add to them, and what is refused.

use super::super::map::Map;
use super::*;
use coinop::Checksum;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::Value;

const CLEAN_JSON: &str = include_str!("maps/clean.tmj");
const CLEAN_XML: &str = include_str!("maps/clean.tmx");
const CORNERS: [[i32; 2]; 8] = [[0, 2], [5, 2], [5, 9], [11, 9], [11, 4], [16, 4], [16, 11], [19, 11]];
/// A line along row 2 of a map with tiles of 32 pixels, and a longer one along row 9.
const SHORT: &str = r#"<polyline points="16,80 176,80"/>"#;
const LONG: &str = r#"<polyline points="16,304 624,304"/>"#;

fn read(text: &str) -> Result<Value, String> {
    TowerLine::read_map(text, &mut Vec::new())
}

#[track_caller]
fn corners(text: &str) -> Vec<[i32; 2]> {
    serde_json::from_value(read(text).unwrap()["route"].take()).unwrap()
}

#[track_caller]
fn assert_refused(text: &str, words: &str) {
    let cause = read(text).unwrap_err();
    assert!(cause.contains(words), "{cause}");
}

/// A map of 20 × 14 tiles of 32 pixels, with `layers` in it.
fn xml(layers: &str) -> String {
    format!("<map width=\"20\" height=\"14\" tilewidth=\"32\" tileheight=\"32\">\n{layers}\n</map>")
}

fn layer(name: &str, shape: &str) -> String {
    format!(r#"<objectgroup name="{name}"><object>{shape}</object></objectgroup>"#)
}

/// The same map as JSON and as XML. `points` are in tiles.
fn both_formats([width, height]: [u32; 2], [across, down]: [u32; 2], points: &[[f32; 2]]) -> [String; 2] {
    let pixels = || points.iter().map(|[x, y]| (x * across as f32, y * down as f32));
    let polyline: Vec<_> = pixels().map(|(x, y)| json!({ "x": x, "y": y })).collect();
    let layers = json!([{ "objects": [{ "polyline": polyline }] }]);
    let line =
        format!("<polyline points=\"{}\"/>", pixels().map(|(x, y)| format!("{x},{y} ")).collect::<String>());
    [
        json!({ "width": width, "height": height, "tilewidth": across, "tileheight": down, "layers": layers }).to_string(),
        format!(r#"<map width="{width}" height="{height}" tilewidth="{across}" tileheight="{down}">{}</map>"#, layer("", &line)),
    ]
}

fn drawn(points: &[[f32; 2]]) -> String {
    let [text, _] = both_formats([20, 14], [32, 32], points);
    text
}

fn table_on(map: Option<Value>, seed: u64) -> Table {
    Table::set_up(&on_map(map, seed, Difficulty::Medium), |_| ())
}

#[test]
fn every_example_gives_the_same_route_and_the_same_game() {
    let examples = [
        CLEAN_JSON,
        CLEAN_XML,
        include_str!("maps/numbered-points.json"),
        include_str!("maps/group-offset-and-decoy.tmj"),
        include_str!("maps/freehand-off-the-edge.tmj"),
    ];
    let sums = examples.map(|text| {
        let mut warnings = Vec::new();
        let (mut table, mut sum) =
            (table_on(TowerLine::read_map(text, &mut warnings).ok(), 1), Checksum::default());
        assert_eq!((corners(text), warnings), (CORNERS.to_vec(), Vec::new()));
        table.play_bot(ticks(30.0));
        table.checksum(&mut sum);
        sum
    });
    assert_eq!(sums, [sums[0]; 5]);
}

#[test]
fn a_map_with_no_route_says_how_to_draw_one() {
    for text in [
        include_str!("maps/no-route.tmj"),
        &xml(""),
        &xml(&layer("walls", &LONG.replace("polyline", "polygon"))),
    ] {
        assert_refused(text, "add an object layer called \"path\" and draw a polyline");
    }
}

#[test]
fn three_maps_are_built_in_and_the_fourth_comes_from_the_seed() {
    let maps = TowerLine::INFO.maps;
    let routes: Vec<_> = maps.iter().filter_map(|(_, text)| text.map(corners)).collect();
    assert!(routes.len() == 3 && routes[0] != routes[1] && routes[1] != routes[2]);
    assert_eq!(maps[3], ("Random", None));

    let generated = |seed| json!(table_on(None, seed).map).to_string();
    let different: std::collections::BTreeSet<_> = (0..100).map(generated).collect();
    assert_eq!((different.len(), generated(7)), (100, generated(7)));
}

#[test]
fn a_layer_group_or_object_called_path_route_or_waypoints_beats_a_longer_line() {
    for name in ["path", "ROUTE", "WayPoints"] {
        for route in [
            layer(name, SHORT),
            format!(r#"<group name="{name}">{}</group>"#, layer("things", SHORT)),
            format!(r#"<objectgroup><object name="{name}">{SHORT}</object></objectgroup>"#),
            format!(
                r#"<objectgroup name="{name}"><object name="10" x="176" y="80"/><object name="9" x="16" y="80"/></objectgroup>"#
            ),
        ] {
            assert_eq!(corners(&xml(&(layer("fence", LONG) + &route))), [[0, 2], [5, 2]], "{route}");
        }
    }
}

#[test]
fn of_several_unnamed_lines_the_longest_is_used_with_a_warning() {
    let mut warnings = Vec::new();
    let map = TowerLine::read_map(&xml(&(layer("a", SHORT) + &layer("b", LONG))), &mut warnings).unwrap();
    assert_eq!(map["route"], json!([[0, 9], [19, 9]]));
    assert!(warnings[0].starts_with("2 polylines could be the route"));
}

#[test]
fn offsets_add_up_through_groups_and_objects_may_be_turned() {
    let line = r#"<object x="16" y="16" rotation="90"><polyline points="0,0 160,0"/></object>"#;
    let nested = format!(
        r#"<group offsetx="64"><group offsety="32"><objectgroup offsetx="32">{line}</objectgroup></group></group>"#
    );
    assert_eq!(corners(&xml(&nested)), [[3, 1], [3, 6]]);
}

#[test]
fn numbered_rectangles_and_tiles_count_from_their_centres_and_must_not_share_a_number() {
    let stops = r#"<objectgroup><object name="1" x="0" y="64" width="32" height="32"/>
        <object name="2" gid="2147483649" x="160" y="96" width="32" height="32"/></objectgroup>"#;
    assert_eq!(corners(&xml(stops)), [[0, 2], [5, 2]]);
    assert_refused(&xml(&stops.repeat(2)), "two points of the route are named 1");
}

#[test]
fn a_map_of_another_size_is_stretched_from_edge_to_edge() {
    for size @ [width, height] in [[10, 8], [40, 28], [100, 15], [500, 500]] {
        let [right, bottom] = [width as f32 - 0.5, height as f32 - 0.5];
        let [text, _] = both_formats(size, [16, 16], &[[0.5, 0.5], [right, 0.5], [right, bottom]]);
        assert_eq!(corners(&text), [[0, 0], [19, 0], [19, 13]]);
    }
    let [one_big_tile, _] = both_formats([1, 1], [640, 448], &[[0.0, 0.3], [0.52, 0.3], [0.52, 1.0]]);
    assert_eq!(corners(&one_big_tile), [[0, 4], [10, 4], [10, 13]]);
}

#[test]
fn infinite_isometric_and_staggered_maps_are_measured_as_tiled_measures_them() {
    let with = |attributes: &str, points: &str| {
        let line = layer("path", &format!("<polyline points=\"{points}\"/>"));
        corners(&format!(
            r#"<map width="20" height="14" tilewidth="64" tileheight="32" {attributes}>{line}</map>"#
        ))
    };
    assert_eq!(with(r#"infinite="1""#, "-1248,80 1248,80"), [[0, 2], [19, 2]]);
    assert_eq!(with(r#"orientation="isometric""#, "16,80 624,80"), [[0, 2], [19, 2]]);
    assert_eq!(with(r#"orientation="staggered" staggeraxis="y""#, "32,8 32,216"), [[0, 0], [0, 13]]);
}

#[test]
fn a_route_that_starts_outside_enters_where_its_line_crosses_the_edge() {
    assert_eq!(
        corners(&drawn(&[[-9.0, 0.5], [-5.5, 0.5], [4.5, 10.5], [40.0, 10.5]])),
        [[0, 6], [4, 10], [19, 10]]
    );
}

#[test]
fn diagonals_and_crossings_are_kept_and_mobs_walk_all_of_them() {
    let text = drawn(&[[0.5, 0.5], [10.5, 10.5], [10.5, 2.5], [2.5, 7.5]]);
    assert_eq!(corners(&text), [[0, 0], [10, 10], [10, 2], [2, 7]]);
    let mut table = table_on(read(&text).ok(), 1);
    table.assert_refused(Refusal::OnThePath, |table| table.build(GUN, Tile::new(3, 2)));
    table.put("imp", 0.0);
    let walk = table.until(ticks(19.0), Input::default(), |table| table.gate.left < 100);
    assert!(walk.abs_diff(ticks((200_f32.sqrt() + 8.0 + 89_f32.sqrt()) / table.tuning.imp.speed.0)) < 5);
}

#[test]
fn tile_layers_tilesets_and_the_habits_of_old_versions_do_not_matter() {
    let tiles = r#""layers": [{"type": "tilelayer", "name": "path", "data": "H4sI=", "compression": "zstd"}, {"data": [1, 2]},"#;
    let json =
        CLEAN_JSON.replacen("\"layers\": [", &format!(r#""properties": {{"old": "style"}}, {tiles}"#), 1);
    let tiles =
        r#"<!-- <a> --><layer name="a>b"><data encoding="csv"><![CDATA[1,<2]]></data></layer><objectgroup"#;
    let xml = CLEAN_XML.replacen("<objectgroup", tiles, 1).replacen(
        "<map",
        "<!DOCTYPE map SYSTEM \"map.dtd\"><map",
        1,
    );
    assert!(json != CLEAN_JSON);
    for text in [json, xml] {
        assert_eq!(corners(&format!("\n\n \t{}\n\n", text.replace('\n', " \n\n\t"))), CORNERS);
    }
}

#[test]
fn a_season_property_chooses_the_scenery_and_an_unknown_one_is_a_warning() {
    let built_in: Vec<_> = TowerLine::INFO
        .maps
        .iter()
        .filter_map(|(_, text)| Some(read((*text)?).unwrap()["season"].take()))
        .collect();
    assert_eq!(built_in, ["summer", "autumn", "winter"]);
    let (text, mut warnings) = (TowerLine::INFO.maps[2].1.unwrap().replace("winter", "monsoon"), Vec::new());
    assert_eq!(TowerLine::read_map(&text, &mut warnings).unwrap()["season"], "summer");
    assert_eq!(warnings.len(), 1);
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
fn map_data_from_a_replay_is_checked_like_a_file() {
    let tuning = Tuning::clone(&Table::new(1).tuning);
    for route in
        [json!([]), json!([[1, 1], [1, 1]]), json!([[0, 0], [20, 0]]), json!([[0, 0], [0.5, 3]]), json!(7)]
    {
        let map = Some(json!({ "route": route, "season": "summer" }));
        assert!(TowerLine::new(&on_map(map, 1, Difficulty::Easy), tuning.clone()).is_err());
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn tile_size_an_unsteady_hand_and_drawing_along_borders_leave_the_route_the_same(
        tile in [16_u32..200, 16..200],
        wobble in prop::array::uniform8([-0.12_f32..0.12, -0.12_f32..0.12]),
        within in prop::sample::select(&[0.0_f32, 0.5][..]),
    ) {
        let points = CORNERS.iter().zip(wobble).map(|(corner, off)| [0, 1].map(|axis| corner[axis] as f32 + within + off[axis]));
        for text in both_formats([20, 14], tile, &points.collect::<Vec<_>>()) {
            prop_assert_eq!(corners(&text), CORNERS);
        }
    }

    #[test]
    fn any_route_reads_the_same_in_both_formats_and_plays_or_is_refused(
        size in [1_u32..80, 1..80],
        tile in [1_u32..100, 1..100],
        shares in prop::collection::vec([-0.3_f32..1.3, -0.3_f32..1.3], 1..12),
    ) {
        let points: Vec<_> = shares.iter().map(|[x, y]| [x * size[0] as f32, y * size[1] as f32]).collect();
        let [from_json, from_xml] = both_formats(size, tile, &points).map(|text| read(&text));
        prop_assert_eq!(&from_json, &from_xml);
        if let Ok(data) = from_json {
            let mut table = table_on(Some(data.clone()), 1);
            table.play_bot(ticks(12.0));
            prop_assert!(table.stat("towers") > 0 && table.round.phase == Phase::Attack);
            prop_assert_eq!(json!(table.map), data);
        }
    }

    #[test]
    fn a_damaged_file_gives_a_playable_map_or_one_line_of_explanation(
        clean in prop::sample::select(&[CLEAN_JSON, CLEAN_XML][..]),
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
