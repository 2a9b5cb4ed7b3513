//! The ways that Tiled stores tiles.

use super::*;
use base64::Engine;
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use ruzstd::encoding::{CompressionLevel, compress_to_vec};
use std::io::Write;

fn packed(ids: &[u32], compression: &str) -> String {
    let bytes: Vec<_> = ids.iter().flat_map(|id| id.to_le_bytes()).collect();
    let mut packed = Vec::new();
    match compression {
        "zlib" => ZlibEncoder::new(&mut packed, Compression::fast()).write_all(&bytes).unwrap(),
        "gzip" => GzEncoder::new(&mut packed, Compression::fast()).write_all(&bytes).unwrap(),
        "zstd" => packed = compress_to_vec(&bytes[..], CompressionLevel::Fastest),
        _ => packed = bytes,
    }
    base64::engine::general_purpose::STANDARD.encode(packed)
}

/// Part of the winding road, with some tiles flipped, and flip bits on the empty ones.
fn ids(left: i32, width: i32) -> Vec<u32> {
    let road = along(&WINDING);
    (0..width * 14)
        .map(|at| u32::from(road.contains(&[left + at % width, at / width])) | (at as u32) << 28)
        .collect()
}

fn path_layer(attributes: &str, data: &str) -> String {
    xml(&format!("<layer name=\"path\" width=\"20\">\n<data {attributes}>\n {data}\n</data></layer>"))
}

#[test]
fn every_encoding_gives_the_same_road_whole_or_in_chunks() {
    for encoding in ["xml", "csv", "", "zlib", "gzip", "zstd"] {
        let text = |ids: Vec<u32>| match encoding {
            "xml" => ids
                .iter()
                .map(|&id| if id == 0 { "<tile/>".into() } else { format!("<tile gid='{id}'/>") })
                .collect(),
            "csv" => ids.iter().map(u32::to_string).collect::<Vec<_>>().join(",\r\n"),
            _ => packed(&ids, encoding),
        };
        let (attributes, listed) = match encoding {
            "xml" => (String::new(), true),
            "csv" => ("encoding='csv'".into(), true),
            _ => (format!("encoding='base64' compression='{encoding}'"), false),
        };
        let chunks = [-8, 8].map(|x| format!("<chunk x='{x}' y='0' width='16'>{}</chunk>", text(ids(x, 16))));
        let value = |ids: Vec<u32>| if listed { json!(ids) } else { json!(text(ids)) };
        let in_json = |key: &str, tiles: Value| {
            let layer = json!({ "name": "path", "width": 20, "compression": encoding, key: tiles });
            let map =
                json!({ "width": 20, "height": 14, "tilewidth": 8, "tileheight": 8, "layers": [layer] });
            map.to_string().replace('/', "\\/")
        };
        for map in [
            path_layer(&attributes, &text(ids(0, 20))),
            path_layer(&attributes, &chunks.concat()).replace("<map", "<map infinite='1'"),
            in_json("data", value(ids(0, 20))),
            in_json(
                "chunks",
                json!([-8, 8].map(|x| json!({ "x": x, "y": 0, "width": 16, "data": value(ids(x, 16)) }))),
            ),
        ] {
            assert_eq!(corners(&map), WINDING, "{encoding}");
        }
    }
}

#[test]
fn a_damaged_layer_is_refused_with_its_line_and_name() {
    let cause = |attributes, data| read(&path_layer(attributes, data)).unwrap_err();
    assert!(cause("encoding='csv'", "1,x").starts_with("line 3: the layer \"path\" has \"x\" for a tile"));
    assert!(cause("encoding='base64'", "!!").contains("not sound base64"));
    assert!(cause("encoding='base64'", "AAAA").contains("middle of a tile"));
    assert!(cause("encoding='base64' compression='zstd'", "AAAA").contains("can't be unpacked as zstd"));
    assert!(cause("encoding='base64' compression='lzma'", "AAAA").contains("not with zlib, gzip or zstd"));
    let json = CLEAN_JSON.replacen("\"layers\": [", "\"layers\": [{\"name\": \"high\", \"data\": [1.5]},", 1);
    let line = 1 + json.lines().position(|line| line.contains("1.5")).unwrap();
    assert_refused(&json, &format!("line {line}: the layer \"high\""));
}

#[test]
fn a_layer_that_unpacks_to_too_much_is_refused() {
    let bomb = packed(&vec![0; (1 << 22) + 1], "zlib");
    assert_refused(&path_layer("encoding='base64' compression='zlib'", &bomb), "limit of 4,194,304 tiles");
    // A zstd frame of blocks that each repeat a zero 131,072 times, 4 GiB in all.
    let frame = [&[0x28, 0xb5, 0x2f, 0xfd, 0, 0x38][..], &[2, 0, 0x10, 0].repeat(1 << 15)].concat();
    let bomb = base64::engine::general_purpose::STANDARD.encode(frame);
    assert_refused(&path_layer("encoding='base64' compression='zstd'", &bomb), "limit of 4,194,304 tiles");
    let crumbs = "<chunk x='0' y='0' width='1'/>".repeat(20_000);
    assert_refused(&path_layer("encoding='csv'", &crumbs), "limit of 4,194,304 tiles");
}

#[test]
fn a_map_that_tiled_saved_has_its_lanes_ground_and_rounds_in_each_format() {
    let [map, others @ ..] = [
        include_str!("saved-by-tiled.tmx"),
        include_str!("saved-by-tiled.tmj"),
        include_str!("saved-by-tiled-zstd.tmx"),
        include_str!("saved-by-tiled-gzip.tmj"),
    ]
    .map(|text| (read(text).unwrap(), warnings(text)));
    assert!(others.iter().all(|other| *other == map) && map.1.is_empty());
    let map = map.0;
    assert_eq!(map["route"], json!([[0, 2], [12, 2], [12, 7], [19, 7]]));
    assert_eq!(map["other_routes"], json!([[[0, 11], [12, 11], [12, 7], [19, 7]]]));
    assert_eq!(map["high"], json!([[8, 6], [9, 6], [8, 7], [9, 7]]));
    assert_eq!((map["blocked"].as_array().unwrap().len(), &map["season"]), (11, &json!("ash")));
    assert_eq!(
        map["rounds"][1]["groups"][1],
        json!({ "count": 4, "mob": "tank", "at": 10.0, "over": 8.0, "lane": 2 })
    );
    assert_eq!(map["rounds"][2]["toughness"], 2.5);
}

#[test]
fn tile_layers_tilesets_and_the_habits_of_old_versions_do_not_matter_beside_a_line() {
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
