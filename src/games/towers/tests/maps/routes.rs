//! Routes that are marked with objects.

use super::*;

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
    let map = json!(Map::read(&xml(&(layer("a", SHORT) + &layer("b", LONG))), &mut warnings).unwrap());
    assert_eq!(map["route"], json!([[0, 9], [19, 9]]));
    assert!(warnings[0].starts_with("2 polylines could be the route"));
}

#[test]
fn numbered_rectangles_and_tiles_count_from_their_centres_and_must_not_share_a_number() {
    let stops = r#"<objectgroup><object name="1" x="0" y="64" width="32" height="32"/>
        <object name="2" gid="2147483649" x="160" y="96" width="32" height="32"/></objectgroup>"#;
    assert_eq!(corners(&xml(stops)), [[0, 2], [5, 2]]);
    assert_refused(&xml(&stops.repeat(2)), "two points of the route are named 1");
}

#[test]
fn each_example_of_a_convention_gives_its_route_with_no_warning() {
    for text in [
        include_str!("prefixed-numbers.tmx"),
        include_str!("unnamed-points.tmx"),
        include_str!("spawn-and-exit.tmx"),
        include_str!("path-tile-layer.tmx"),
    ] {
        assert_eq!((lanes(text), warnings(text)), (vec![WINDING.to_vec()], String::new()));
    }
}

#[test]
fn a_first_point_in_the_corner_is_kept_and_named() {
    let text = include_str!("origin-anchor.tmx");
    assert_eq!(corners(text), [[0, 0], [0, 10], [7, 10], [7, 3], [19, 3]]);
    assert!(warnings(text).contains("first point, (0, 0), is in the map's top left corner"));
    assert_eq!(warnings(&drawn(&[[0.5, 0.5], [9.5, 0.5]])), "");
}

#[test]
fn only_whole_words_name_a_route() {
    let chosen = |name| corners(&xml(&(layer("a", LONG) + &layer(name, SHORT)))) == [[0, 2], [5, 2]];
    for name in ["EnemyPath", "enemypath", "path_1", "Waypoints 2", "Pathing", "LANES", "the way", "Road"] {
        assert!(chosen(name), "{name}");
    }
    for name in
        ["pathfinding blockers", "pathfinding", "doorway", "DoorWay", "plane", "road edges", "no path"]
    {
        assert!(!chosen(name), "{name}");
    }
}

#[test]
fn a_polygon_on_a_path_layer_is_read_open_and_yields_to_a_polyline() {
    let polygon = line("", &WINDING).replace("polyline", "polygon");
    let outline = objects("path", &[polygon]);
    assert_eq!(corners(&xml(&outline)), WINDING);
    assert_eq!(lanes(&xml(&(outline + &layer("path", SHORT)))), [[[0, 2], [5, 2]]]);
}

#[test]
fn a_visible_line_wins_over_a_hidden_one_but_not_over_a_name() {
    let hidden = layer("path", LONG).replace("name=", "visible=\"0\" name=");
    assert_eq!(lanes(&xml(&(layer("path", SHORT) + &hidden))), [[[0, 2], [5, 2]]]);
    assert_eq!(lanes(&xml(&(layer("fence", SHORT) + &hidden))), [[[0, 9], [19, 9]]]);
}

#[test]
fn numbers_may_have_a_prefix_and_gaps_and_towers_are_not_stops() {
    for prefix in ["", "Waypoint", "wp_0", "node ", "Knoten"] {
        let stop = |at: usize| point(&format!("{prefix}{}", 3 * at), WINDING[at]);
        let towers: Vec<_> = (0..9).map(|at| point(&format!("Tower{at}"), [at, 12])).collect();
        let text = xml(&(objects("things", &[3, 0, 5, 1, 4, 2].map(stop)) + &objects("more", &towers)));
        assert_eq!(corners(&text), WINDING, "{prefix}");
        assert_eq!(warnings(&text).contains("from Knoten0 to Knoten15"), prefix == "Knoten");
    }
}

#[test]
fn objects_of_a_type_or_class_like_waypoint_are_taken_in_order() {
    for key in ["type", "class"] {
        let stops = WINDING.map(|at| point("", at).replace("name=\"\"", &format!("{key}=\"WayPoint\"")));
        assert_eq!(corners(&xml(&objects("things", &[point("", [1, 1]), stops.concat()]))), WINDING);
        let stops = WINDING.map(|[x, y]| json!({ key: "waypoint", "x": x * 32 + 16, "y": y * 32 + 16 }));
        let map = json!({ "width": 20, "height": 14, "tilewidth": 32, "tileheight": 32, "layers": [{ "objects": stops }] });
        assert_eq!(corners(&map.to_string()), WINDING);
    }
}

#[test]
fn a_spawn_and_an_exit_finish_stops_that_fall_short_of_the_edges() {
    let names = ["start", "1", "2", "3", "4", "end"];
    let stops: Vec<_> = names.iter().zip(WINDING).map(|(name, at)| point(name, at)).collect();
    assert_eq!(corners(&xml(&objects("things", &stops))), WINDING);
}

#[test]
fn a_line_beats_stops_and_they_beat_ends_and_those_beat_a_tile_layer() {
    let ways = [
        objects("a", &[line("", &[[0, 1], [19, 1]])]),
        objects("b", &[point("wp1", [0, 4]), point("wp2", [19, 4])]),
        objects("c", &[point("spawn", [15, 7]), point("exit", [3, 7])]),
        painted("path", &along(&[[0, 7], [19, 7]])),
    ];
    for (first, start) in [[0, 1], [0, 4], [15, 7], [0, 7]].into_iter().enumerate() {
        assert_eq!(corners(&xml(&ways[first..].concat()))[0], start);
    }
}

#[test]
fn tile_objects_obey_their_tileset_s_alignment() {
    for (alignment, [x, y]) in
        [("unspecified", [0, 32]), ("topleft", [0, 0]), ("center", [16, 16]), ("right", [32, 16])]
    {
        let stop = |at: i32| {
            format!(
                r#"<object name="{at}" gid="1073741831" x="{}" y="{}" width="32" height="32"/>"#,
                32 * at + x,
                64 + y
            )
        };
        let sets = format!(
            r#"<tileset firstgid="1" objectalignment="top"/><tileset firstgid="7" objectalignment="{alignment}"/>"#
        );
        assert_eq!(
            corners(&xml(&(sets + &objects("", &[stop(1), stop(5)])))),
            [[1, 2], [5, 2]],
            "{alignment}"
        );
    }
}

#[test]
fn a_template_is_named_and_its_file_name_stands_for_its_type() {
    let from = |file, at| point("", at).replace("name=\"\"", &format!("template=\"kit/{file}.tx\""));
    assert_refused(&xml(&objects("", &[from("curve", [0, 2])])), "\"kit/curve.tx\" is missing");
    let text = xml(&objects("", &[from("spawn", [0, 2]), from("goal", [9, 2])]));
    assert_eq!(corners(&text), [[0, 2], [9, 2]]);
    assert!(warnings(&text).contains("\"kit/spawn.tx\", \"kit/goal.tx\""));
}

#[test]
fn unnamed_points_on_a_layer_called_nodes_or_the_like_are_a_last_resort() {
    let stops = WINDING.map(|at| point("", at));
    let others = objects("markers", &[point("", [1, 12]), point("", [3, 12])]);
    for name in ["turningpoints", "Nodes", "corners", "check points"] {
        let text = xml(&(objects(name, &stops) + &others));
        assert_eq!(lanes(&text), [WINDING], "{name}");
        assert!(warnings(&text).contains(&format!("the objects on \"{name}\"")));
    }
    for name in ["tower points", "build nodes", "spawn points", "things"] {
        assert_refused(&xml(&objects(name, &stops)), "no route");
    }
    let road = painted("road", &along(&[[0, 1], [19, 1]]));
    assert_eq!(corners(&xml(&(objects("nodes", &stops) + &road))), [[0, 1], [19, 1]]);
}

#[test]
fn a_last_stop_with_a_direction_sends_mobs_on_to_the_edge() {
    let turn = r#"><properties><property name="Direction" value="DOWN"/></properties></object>"#;
    let stops = [point("1", [0, 2]), point("2", [9, 2]).replace("/>", turn)];
    assert_eq!(corners(&xml(&objects("", &stops))), [[0, 2], [9, 2], [9, 13]]);
    let exit = objects("", &[point("exit", [9, 7])]);
    assert_eq!(corners(&xml(&(objects("", &stops) + &exit))), [[0, 2], [9, 2], [9, 7]]);
    for properties in [json!([{ "name": "direction", "value": "north" }]), json!({ "direction": "up" })] {
        let stops = json!([{ "name": "1", "x": 16, "y": 80 }, { "name": "2", "x": 304, "y": 80, "properties": properties }]);
        let map = json!({ "width": 20, "height": 14, "tilewidth": 32, "tileheight": 32, "layers": [{ "objects": stops }] });
        assert_eq!(corners(&map.to_string()), [[0, 2], [9, 2], [9, 0]]);
    }
}
