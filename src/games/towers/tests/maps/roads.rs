//! Routes that follow tiles.

use super::*;

fn ends(spawn: [i32; 2], exit: [i32; 2]) -> String {
    objects("things", &[point("Enemy Spawn", spawn), point("goal", exit), point("player start", [1, 13])])
}

/// How far a tile is from the winding road.
fn distance([x, y]: [i32; 2]) -> i32 {
    along(&WINDING).iter().map(|[a, b]| (a - x).abs().max((b - y).abs())).min().unwrap()
}

#[test]
fn a_tile_layer_runs_from_the_left_or_the_top_unless_a_spawn_says_otherwise() {
    let down = [[15, 0], [15, 6], [4, 6], [4, 13]];
    assert_eq!(corners(&xml(&painted("Road", &along(&down)))), down);
    let spawn = objects("", &[point("spawn", [4, 13])]);
    assert_eq!(corners(&xml(&(painted("way", &along(&down)) + &spawn)))[0], [4, 13]);
    assert_refused(&xml(&painted("doorway", &along(&down))), "no route");
    assert_refused(&xml(&painted("path", &[])), "no route");
}

#[test]
fn a_road_may_stop_short_follow_an_edge_join_by_corners_or_cross_itself() {
    for road in [
        &[[2, 3], [9, 3], [9, 9], [17, 9]][..],
        &[[19, 2], [3, 2], [3, 11], [12, 11], [12, 6]],
        &[[0, 0], [9, 0], [9, 6], [4, 6]],
        &[[0, 2], [4, 2], [9, 7], [19, 7]],
        &[[0, 8], [12, 8], [12, 3], [7, 3], [7, 11], [19, 11]],
    ] {
        assert_eq!(corners(&xml(&painted("path", &along(road)))), road);
    }
}

#[test]
fn spurs_specks_and_painted_grass_are_not_followed() {
    let cluttered = [along(&WINDING), along(&[[14, 5], [14, 1], [2, 1]]), vec![[0, 12], [1, 12]]].concat();
    assert_eq!(lanes(&xml(&painted("path", &cluttered))), [WINDING]);
    assert_eq!(corners(&xml(&tiles("path", [20, 14], |tile| 1 + u32::from(distance(tile) == 0)))), WINDING);
}

#[test]
fn a_wide_road_is_walked_down_its_middle() {
    let wide = |name, grass| {
        tiles(name, [20, 14], |tile| [7, 8 + tile[0] as u32 % 3, grass][distance(tile).min(2) as usize])
    };
    assert_eq!(corners(&xml(&wide("path", 0))), WINDING);
    assert_eq!(corners(&xml(&(wide("land", 1) + &ends([0, 3], [19, 5])))), WINDING);
    let two_wide = [along(&WINDING), along(&WINDING.map(|[x, y]| [x + 1, y + 1]))].concat();
    assert_eq!(corners(&xml(&painted("path", &[two_wide, vec![[0, 4], [8, 3], [7, 11]]].concat()))).len(), 6);
}

#[test]
fn layers_are_parts_of_one_road_unless_each_crosses_the_map() {
    let parts = painted("road", &along(&WINDING[..3])) + &painted("bridge", &along(&WINDING[2..4]));
    assert_eq!(lanes(&xml(&(parts + &painted("road 2", &along(&WINDING[3..]))))), [WINDING]);
    let [top, bottom] = [[[0, 1], [19, 1]], [[0, 12], [19, 12]]];
    assert_eq!(
        lanes(&xml(&(painted("path 2", &along(&top)) + &painted("path 1", &along(&bottom))))),
        [bottom, top]
    );
    assert_eq!(lanes(&xml(&painted("path", &[along(&top), along(&bottom)].concat()))), [top, bottom]);
}

#[test]
fn an_unnamed_road_may_have_many_ids_lie_in_mixed_grass_or_span_layers() {
    let id =
        |tile: [i32; 2]| if distance(tile) == 0 { 10 + tile[0] as u32 % 5 } else { 1 + tile[1] as u32 % 3 };
    let halves = tiles("a", [20, 14], |tile| 1 + u32::from(distance(tile) == 0 && tile[0] < 10))
        + &tiles("b", [20, 14], |tile| 2 * u32::from(distance(tile) == 0 && tile[0] >= 10));
    for layers in
        [tiles("land", [20, 14], id), tiles("a", [20, 14], |_| 1) + &painted("b", &along(&WINDING)), halves]
    {
        for ends in [ends([0, 3], [19, 5]), ends([0, 2], [19, 6]), ends([-2, 3], [21, 5])] {
            assert_eq!(corners(&xml(&(ends.clone() + &layers))), WINDING, "{ends}");
        }
    }
}

#[test]
fn with_no_road_mobs_cross_open_ground_and_go_round_walls() {
    let field = tiles("grass", [20, 14], |_| 1) + &ends([0, 3], [19, 5]);
    assert_eq!(corners(&xml(&field)), [[0, 3], [19, 5]]);
    assert!(warnings(&xml(&field)).contains("runs straight"));
    let wall = along(&[[9, 0], [9, 10]]);
    let way = corners(&xml(&(field + &painted("walls", &wall))));
    assert!(
        way[0] == [0, 3] && way.ends_with(&[[19, 5]]) && !along(&way).iter().any(|tile| wall.contains(tile))
    );
}

#[test]
fn spawns_pair_with_exits_by_suffix_or_share_them() {
    let paired = [("spawn_2", [0, 9]), ("spawn_1", [0, 2]), ("Exit 02", [19, 2]), ("Exit 01", [19, 9])];
    let map = |ends: &[(&str, [i32; 2])]| {
        xml(&objects("", &ends.iter().map(|&(name, at)| point(name, at)).collect::<Vec<_>>()))
    };
    assert_eq!(lanes(&map(&paired)), [[[0, 2], [19, 9]], [[0, 9], [19, 2]]]);
    assert_eq!(lanes(&map(&paired[..3])), [[[0, 2], [19, 2]], [[0, 9], [19, 2]]]);
    assert_eq!(lanes(&map(&paired[1..])), [[[0, 2], [19, 9]], [[0, 2], [19, 2]]]);
    let by_layer = objects("Start", &[point("", [0, 2])]) + &objects("Base", &[point("", [9, 2])]);
    assert_eq!(corners(&xml(&by_layer)), [[0, 2], [9, 2]]);
}

#[test]
fn long_rectangles_that_touch_are_a_road_in_any_order() {
    let slabs = |name: &str| {
        [2, 0, 4, 1, 3].map(|leg| {
            let ([a, b], [c, d]) = (WINDING[leg], WINDING[leg + 1]);
            let [x, y, width, height] =
                [a.min(c), b.min(d), (a - c).abs() + 1, (b - d).abs() + 1].map(|tiles| 32 * tiles);
            format!(r#"<object name="{name}" x="{x}" y="{y}" width="{width}" height="{height}"/>"#)
        })
    };
    for road in
        [objects("things", &slabs("road")), objects("things", &slabs("Path")), objects("path", &slabs(""))]
    {
        assert_eq!(lanes(&xml(&road)), [WINDING], "{road}");
        assert!(corners(&xml(&(road + &ends([19, 5], [0, 3])))).iter().rev().eq(&WINDING));
    }
    assert_refused(&xml(&objects("things", &slabs("wall"))), "no route");
    let vast = r#"<object name="road" width="9000000" height="900000"/>"#.repeat(2);
    assert_refused(&xml(&objects("", &[vast])).replace("<map", "<map infinite=\"1\""), "no route");
}

#[test]
fn a_very_wide_road_runs_between_the_middles_of_its_ends_and_past_side_streets() {
    let bulging = |[x, y]: [i32; 2]| (8..12).contains(&x) || (3..9).contains(&y) && x == 12;
    assert_eq!(corners(&xml(&tiles("road", [20, 14], |tile| bulging(tile).into()))), [[10, 0], [10, 13]]);
    let avenue = |[x, y]: [i32; 2]| (5..10).contains(&y) || y < 5 && (15..18).contains(&x);
    assert_eq!(corners(&xml(&tiles("road", [20, 14], |tile| avenue(tile).into()))), [[0, 7], [19, 7]]);
}
