//! High ground, and tiles that can't be built on.

use super::*;

fn with(layers: &str) -> Value {
    read(&xml(&(layer("", LONG) + layers))).unwrap()
}

#[test]
fn a_tile_layer_an_object_layer_a_name_or_a_type_marks_ground() {
    let names = [
        ("high", ["high ground", "High", "HIGH_GROUND", "plateau"]),
        ("blocked", ["no build", "No-Build", "unbuildable", "blocked"]),
    ];
    for (key, name) in names.into_iter().flat_map(|(key, names)| names.map(|name| (key, name))) {
        for layers in [
            painted(name, &[[3, 4]]),
            objects(name, &[point("", [3, 4])]),
            objects("things", &[point(name, [3, 4])]),
            objects("things", &[point(name, [3, 4]).replace("name", "class")]),
        ] {
            assert_eq!(with(&layers)[key], json!([[3, 4]]), "{name}");
        }
    }
    assert_eq!(with(&(painted("water", &[[3, 4]]) + &painted("high grass", &[[3, 4]]))), with(""));
}

#[test]
fn a_shape_takes_the_tiles_whose_centres_it_covers() {
    let high = |object: &str| with(&objects("high", &[object.into()]))["high"].take();
    assert_eq!(high(r#"<object x="32" y="32" width="64" height="32"/>"#), json!([[1, 1], [2, 1]]));
    assert_eq!(
        high(r#"<object x="32" y="32" width="64" height="32" rotation="90"/>"#),
        json!([[0, 1], [0, 2]])
    );
    assert_eq!(high(r#"<object gid="1" x="32" y="32" width="32" height="32"/>"#), json!([[1, 0]]));
    assert_eq!(
        high(r#"<object><polygon points="0,0 70,0 0,70"/></object>"#),
        json!([[0, 0], [1, 0], [0, 1]])
    );
    assert_eq!(high(r#"<object width="128" height="128"><ellipse/></object>"#).as_array().unwrap().len(), 12);
    assert_eq!(high(r#"<object x="62" y="62"/>"#), json!([[1, 1]]));
    assert_eq!(high(r#"<object x="-50" y="62"/>"#), Value::Null);
}

#[test]
fn ground_is_stretched_with_the_map_and_a_small_patch_is_not_lost() {
    let high = |size, id: &dyn Fn([i32; 2]) -> bool| {
        let layers =
            objects("", &[line("", &[[0, 6], [9, 6]])]) + &tiles("high", size, |tile| id(tile).into());
        read(&sized(size, &layers)).unwrap()["high"].as_array().unwrap().len()
    };
    assert_eq!(high([10, 7], &|[x, _]| x < 5), 140);
    assert_eq!(high([80, 56], &|[x, _]| x < 40), 140);
    assert_eq!(high([80, 56], &|tile| tile == [41, 30]), 1);
}

#[test]
fn ground_is_never_taken_for_a_route() {
    let stops = [point("1", [0, 2]), point("2", [9, 2]), point("spawn", [0, 2]), point("exit", [9, 2])];
    for layers in [
        objects("no build", &stops),
        layer("high ground", LONG),
        objects("path", &[line("plateau", &WINDING), point("high 1", [0, 2]), point("high 2", [9, 2])]),
        format!(r#"<group name="path">{}</group>"#, painted("blocked", &along(&WINDING))),
    ] {
        assert_refused(&xml(&layers), "no route");
    }
}

#[test]
fn a_map_with_no_tile_to_build_on_is_refused() {
    assert_refused(
        &xml(&(layer("", LONG) + &tiles("no build", [20, 14], |_| 1))),
        "no tile left to build on",
    );
}
