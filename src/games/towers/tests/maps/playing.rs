//! Maps in the game: the built-in ones, the examples, and whatever else is read.

use super::super::super::grid::Tile;
use super::super::super::refusal::Refusal;
use super::super::super::round::Phase;
use super::super::super::state::TowerLine;
use super::super::super::tuning::Tuning;
use super::super::{GUN, Sparring, Table, on_map};
use super::*;
use coinop::sim::ticks;
use coinop::{Checksum, Difficulty, Game, Input};

fn table_on(map: Option<Value>, seed: u64) -> Table {
    Table::set_up(&on_map(map, seed, Difficulty::Medium), |_| ())
}

#[test]
fn every_example_gives_the_same_route_and_the_same_game() {
    let examples = [
        CLEAN_JSON,
        CLEAN_XML,
        include_str!("numbered-points.json"),
        include_str!("group-offset-and-decoy.tmj"),
        include_str!("freehand-off-the-edge.tmj"),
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
    #![proptest_config(seeded())]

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
}
