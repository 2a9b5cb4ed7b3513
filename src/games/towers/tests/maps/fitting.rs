//! Maps of other sizes and shapes, and lines drawn by hand.

use super::*;

#[test]
fn offsets_add_up_through_groups_and_objects_may_be_turned() {
    let line = r#"<object x="16" y="16" rotation="90"><polyline points="0,0 160,0"/></object>"#;
    let nested = format!(
        r#"<group offsetx="64"><group offsety="32"><objectgroup offsetx="32">{line}</objectgroup></group></group>"#
    );
    assert_eq!(corners(&xml(&nested)), [[3, 1], [3, 6]]);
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

proptest! {
    #![proptest_config(seeded())]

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
}
