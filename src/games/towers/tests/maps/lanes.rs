//! Maps with several lanes, and keeping roads apart when a map is shrunk.

use super::super::super::grid::TILE;
use super::*;

type Lane = Vec<[i32; 2]>;

fn map(size: [i32; 2], lanes: &[Lane]) -> String {
    sized(size, &objects("path", &lanes.iter().map(|lane| line("", lane)).collect::<Vec<_>>()))
}

/// In tiles, between straight or diagonal roads.
fn gap(one: &[[i32; 2]], other: &[[i32; 2]]) -> i32 {
    let other = along(other);
    let from = |[x, y]: [i32; 2]| other.iter().map(move |[a, b]| (a - x).abs().max((b - y).abs()));
    along(one).into_iter().flat_map(from).min().unwrap()
}

#[test]
fn named_lines_are_lanes_in_the_order_of_their_numbers_and_four_at_most() {
    let row = |name, row| line(name, &[[0, row], [19, row]]);
    let rows = |text: &str| lanes(text).iter().map(|lane| lane[0][1]).collect::<Vec<_>>();
    assert_eq!(rows(&xml(&objects("", &[row("lane 10", 2), row("lane 9", 5), row("fence", 7)]))), [5, 2]);
    assert_eq!(rows(&xml(&(objects("path2", &[row("", 2)]) + &objects("path1", &[row("", 5)])))), [5, 2]);
    assert_eq!(rows(&xml(&objects("path", &[row("", 2), row("path", 5)]))), [5]);
    let five = xml(&objects("paths", &[9, 1, 3, 5, 7].map(|at| row("", at))));
    assert_eq!(rows(&five), [9, 1, 3, 5]);
    assert!(warnings(&five).contains("more than 4 lanes"));
}

#[test]
fn stops_on_several_path_layers_are_lanes() {
    let lane = |name, row| objects(name, &[point("1", [0, row]), point("2", [19, row])]);
    assert_eq!(
        lanes(&xml(&(lane("path 2", 2) + &lane("path 1", 9)))),
        [[[0, 9], [19, 9]], [[0, 2], [19, 2]]]
    );
}

#[test]
fn a_line_carries_on_from_one_that_ends_where_it_starts() {
    assert_eq!(lanes(&map([20, 14], &[WINDING[2..].into(), WINDING[..3].into()])), [WINDING]);
    let tree = [vec![[0, 6], [9, 6]], vec![[9, 6], [9, 0]], vec![[9, 6], [9, 13]]];
    assert_eq!(lanes(&map([20, 14], &tree)), [[[0, 6], [9, 6], [9, 0]], [[0, 6], [9, 6], [9, 13]]]);
    let both_ways = [vec![[0, 6], [9, 6]], vec![[9, 6], [0, 6]]];
    assert_eq!(lanes(&map([20, 14], &both_ways)), both_ways);
}

#[test]
fn a_stray_line_does_not_spoil_the_others() {
    let text = map([20, 14], &[vec![[4, 4]], vec![[0, -9], [9, -9]], WINDING.into()]);
    assert_eq!(lanes(&text), [WINDING]);
    assert!(warnings(&text).contains("a lane is left out, since the route lies outside the map"));
}

#[test]
fn a_stretch_that_is_shared_by_hand_is_shared_exactly() {
    // Rows 2 and 3 part at 88 pixels.
    let lines = ["0,86 640,86", "0,90 304,90 304,448"]
        .map(|points| layer("path", &format!("<polyline points='{points}'/>")));
    assert_eq!(lanes(&xml(&lines.concat())), [vec![[0, 2], [19, 2]], vec![[0, 2], [9, 2], [9, 13]]]);
    let [slant, branch] =
        &lanes(&map([60, 40], &[vec![[0, 1], [58, 30]], vec![[0, 1], [26, 14], [26, 39]]]))[..]
    else {
        panic!()
    };
    assert_eq!(slant[..2], branch[..2]);
}

#[test]
fn roads_with_no_room_to_part_still_play_with_a_warning() {
    let ends = |turn: i32| [0, 1].map(|end| [40 + (turn + end) % 2 * 20, 2 + 2 * turn]);
    assert!(warnings(&map([100, 70], &[(0..9).flat_map(ends).collect()])).contains("some roads touch"));
}

#[test]
fn ground_beside_a_road_moves_with_it() {
    let lanes = [30, 32].map(|row| line("", &[[0, row], [99, row]]));
    let text = sized([100, 70], &(objects("path", &lanes) + &objects("high", &[point("", [50, 36])])));
    let map = read(&text).unwrap();
    assert!(map["high"][0][1].as_i64() > map["other_routes"][0][0][1].as_i64());
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn lanes_side_by_side_stay_apart(
        size in [30..200, 30..200],
        count in 2..=4_i32,
        spacing in 2..5_i32,
        shares in [0.0..1.0_f32, 0.0..1.0, 0.0..1.0],
        upright: bool,
    ) {
        let [x, from, to] = [(0, 0), (1, 1), (2, 1)].map(|(at, axis)| 1 + (shares[at] * (size[axis] - 15) as f32) as i32);
        let turn = |tile: [i32; 2]| if upright { [tile[1], tile[0]] } else { tile };
        let lane = |lane: i32| {
            let (x, down) = (x + spacing * if from < to { count - 1 - lane } else { lane }, spacing * lane);
            [[0, from + down], [x, from + down], [x, to + down], [size[0] - 1, to + down]].map(turn).into()
        };
        let ours = lanes(&map(turn(size), &(0..count).map(lane).collect::<Vec<_>>()));
        prop_assert_eq!(ours.len() as i32, count);
        for pair in ours.windows(2) {
            prop_assert!(gap(&pair[0], &pair[1]) >= 2, "{ours:?}");
            prop_assert_eq!(turn(pair[0][0])[0], 0);
        }
    }

    #[test]
    fn the_stretches_of_a_winding_lane_stay_apart(size in [40..300, 40..300], gaps in prop::collection::vec(2..7, 2..6), top in 0..10) {
        let rows = gaps.iter().scan(top, |row, gap| Some(std::mem::replace(row, *row + gap)));
        let ends = |(turn, row): (i32, i32)| [0, 1].map(|end| [2 + (turn + end) % 2 * size[0] / 2, row]);
        let ours = corners(&map(size, &[(0..).zip(rows).flat_map(ends).collect()]));
        prop_assert_eq!(ours.len(), 2 * gaps.len());
        prop_assert!(ours.windows(4).step_by(2).all(|turn| gap(&turn[..2], &turn[2..]) >= 2), "{ours:?}");
    }

    #[test]
    fn slanting_lanes_stay_apart(size in [60..200, 60..200], start in [1..15, 1..15], run in 25..40, spacing in 3..6) {
        let slant = |shift: i32| vec![[start[0] + shift, start[1]], [start[0] + shift + run, start[1] + run]];
        let map = Map::read(&map(size, &[slant(0), slant(spacing)]), &mut Vec::new()).unwrap();
        let (one, other) = (map.lane(0).path(), map.lane(1).path());
        let gaps = (0..=20).map(|step| other.distance_to(one.at(one.length() * step as f32 / 20.0)));
        prop_assert!(gaps.fold(f32::MAX, f32::min) >= 1.7 * TILE, "{}", json!(map));
    }

    #[test]
    fn a_fork_shares_its_trunk_and_parts_its_branches(size in [30..200, 30..200], fork in [8..25, 2..25], spacing in 2..5) {
        let ([x, y], right) = (fork, size[0] - 1);
        let branch = vec![[0, y], [x, y], [x, y + spacing], [right, y + spacing]];
        let ours = lanes(&map(size, &[vec![[0, y], [right, y]], branch]));
        prop_assert!(gap(&ours[0], &ours[1][2..]) >= 2, "{ours:?}");
        prop_assert!(along(&ours[1][..2]).iter().all(|tile| along(&ours[0]).contains(tile)), "{ours:?}");
    }
}
