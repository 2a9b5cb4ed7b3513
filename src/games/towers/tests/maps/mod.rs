//! Reading Tiled files, and the small maps that those tests are written with.

mod encodings;
mod fitting;
mod ground;
mod lanes;
mod playing;
mod refusals;
mod roads;
mod rounds;
mod routes;

use super::super::map::Map;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

const CLEAN_JSON: &str = include_str!("clean.tmj");
const CLEAN_XML: &str = include_str!("clean.tmx");
const CORNERS: [[i32; 2]; 8] = [[0, 2], [5, 2], [5, 9], [11, 9], [11, 4], [16, 4], [16, 11], [19, 11]];
/// The route of the examples that mark it with no line.
const WINDING: [[i32; 2]; 6] = [[0, 3], [7, 3], [7, 10], [14, 10], [14, 5], [19, 5]];
/// A line along row 2 of a map with tiles of 32 pixels, and a longer one along row 9.
const SHORT: &str = r#"<polyline points="16,80 176,80"/>"#;
const LONG: &str = r#"<polyline points="16,304 624,304"/>"#;

fn read(text: &str) -> Result<Value, String> {
    Map::read(text, &mut Vec::new()).map(|map| json!(map))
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

fn seeded() -> ProptestConfig {
    ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

#[track_caller]
fn lanes(text: &str) -> Vec<Vec<[i32; 2]>> {
    let map = Map::read(text, &mut Vec::new()).unwrap();
    map.lanes().map(|lane| serde_json::from_value(json!(lane)).unwrap()).collect()
}

/// One to a line.
#[track_caller]
fn warnings(text: &str) -> String {
    let mut warnings = Vec::new();
    Map::read(text, &mut warnings).unwrap();
    warnings.join("\n")
}

fn sized([width, height]: [i32; 2], layers: &str) -> String {
    format!(r#"<map width="{width}" height="{height}" tilewidth="32" tileheight="32">{layers}</map>"#)
}

fn objects(name: &str, objects: &[String]) -> String {
    format!(r#"<objectgroup name="{name}">{}</objectgroup>"#, objects.concat())
}

/// A point in the middle of a tile.
fn point(name: &str, [x, y]: [i32; 2]) -> String {
    format!(r#"<object name="{name}" x="{}" y="{}"/>"#, 32 * x + 16, 32 * y + 16)
}

/// A polyline through the middles of tiles.
fn line(name: &str, tiles: &[[i32; 2]]) -> String {
    let points: String = tiles.iter().map(|[x, y]| format!("{},{} ", 32 * x + 16, 32 * y + 16)).collect();
    format!(r#"<object name="{name}"><polyline points="{points}"/></object>"#)
}

/// Every tile along straight and diagonal legs.
fn along(corners: &[[i32; 2]]) -> Vec<[i32; 2]> {
    let leg = |leg: &[[i32; 2]]| {
        let ([x, y], [across, down]) = (leg[0], [0, 1].map(|axis| leg[1][axis] - leg[0][axis]));
        (0..=across.abs().max(down.abs()))
            .map(move |step| [x + step * across.signum(), y + step * down.signum()])
    };
    corners.windows(2).flat_map(leg).collect()
}

fn tiles(name: &str, [width, height]: [i32; 2], id: impl Fn([i32; 2]) -> u32) -> String {
    let ids: Vec<_> = (0..width * height).map(|at| id([at % width, at / width]).to_string()).collect();
    format!(r#"<layer name="{name}" width="{width}"><data encoding="csv">{}</data></layer>"#, ids.join(","))
}

/// A tile layer of 20 × 14 with nothing but these.
fn painted(name: &str, road: &[[i32; 2]]) -> String {
    tiles(name, [20, 14], |tile| road.contains(&tile).into())
}
