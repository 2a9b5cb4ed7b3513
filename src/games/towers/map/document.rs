//! The parts of a Tiled map that matter to us. Fields have the names of Tiled's JSON format.

use super::properties::{Direction, Property};
use coinop::sim::{Real, Whole};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

pub const NOT_A_MAP: &str = "this is not a Tiled map: save it from Tiled as .tmj or .tmx";

pub type Pixels = Real<-10_000_000, 10_000_000>;
pub type Size = Whole<0, 100_000>;
pub type TileId = Whole<0, { u32::MAX }>;

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Document<'a> {
    /// In tiles.
    pub width: Option<Size>,
    pub height: Option<Size>,
    /// In pixels.
    pub tilewidth: Option<Size>,
    pub tileheight: Option<Size>,
    pub infinite: bool,
    pub orientation: String,
    pub staggeraxis: String,
    pub hexsidelength: Option<Size>,
    #[serde(borrow)]
    pub layers: Vec<Layer<'a>>,
    #[serde(deserialize_with = "loosely")]
    pub tilesets: Vec<Tileset>,
    #[serde(skip)]
    pub properties: Vec<Property>,
}

/// One that is kept in a file of its own has no alignment here.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Tileset {
    pub firstgid: TileId,
    pub objectalignment: Box<str>,
}

/// A tile layer, an object layer or a group. Any other layer is simply empty.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Layer<'a> {
    pub name: Box<str>,
    #[serde(deserialize_with = "loosely")]
    pub class: Box<str>,
    #[serde(deserialize_with = "loosely")]
    pub visible: Option<bool>,
    pub offsetx: Option<Pixels>,
    pub offsety: Option<Pixels>,
    pub objects: Vec<Object>,
    #[serde(borrow)]
    pub layers: Vec<Layer<'a>>,
    #[serde(deserialize_with = "loosely")]
    pub width: Option<Size>,
    #[serde(deserialize_with = "loosely")]
    pub compression: Box<str>,
    #[serde(borrow)]
    pub data: Option<Box<Data<'a>>>,
    /// An infinite map has these instead of `data`.
    #[serde(borrow, deserialize_with = "loosely")]
    pub chunks: Vec<Chunk<'a>>,
}

#[derive(Debug, Deserialize)]
pub struct Chunk<'a> {
    /// In tiles.
    pub x: Pixels,
    pub y: Pixels,
    pub width: Size,
    #[serde(borrow)]
    pub data: Data<'a>,
}

/// Tile ids as they are stored. Few layers are ever needed, so none is decoded until it is.
#[derive(Debug, Deserialize)]
#[serde(from = "&'a RawValue", bound(deserialize = "'de: 'a"))]
pub struct Data<'a> {
    /// Base64, or else numbers with commas between them.
    pub text: Box<str>,
    pub base64: bool,
    /// Its part of the file, from which a message gets its line.
    pub source: &'a str,
}

impl<'a> From<&'a RawValue> for Data<'a> {
    fn from(value: &'a RawValue) -> Self {
        let source = value.get();
        let string = source.starts_with('"').then(|| serde_json::from_str(source).ok()).flatten();
        let base64 = string.is_some();
        Self { text: string.unwrap_or_else(|| source.trim_matches(['[', ']']).into()), base64, source }
    }
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Object {
    pub name: Box<str>,
    /// Tiled 1.9 calls the type a class.
    #[serde(deserialize_with = "loosely")]
    pub r#type: Box<str>,
    #[serde(deserialize_with = "loosely")]
    pub class: Box<str>,
    #[serde(deserialize_with = "loosely")]
    pub template: Box<str>,
    #[serde(deserialize_with = "loosely")]
    pub visible: Option<bool>,
    pub x: Option<Pixels>,
    pub y: Option<Pixels>,
    pub width: Option<Pixels>,
    pub height: Option<Pixels>,
    /// Degrees clockwise, about `x` and `y`.
    pub rotation: Option<Real<-36_000, 36_000>>,
    /// A tile object has one, and its tileset says which part of it `x` and `y` place.
    pub gid: Option<TileId>,
    #[serde(deserialize_with = "loosely")]
    pub ellipse: bool,
    pub polyline: Box<[Point]>,
    #[serde(deserialize_with = "loosely")]
    pub polygon: Box<[Point]>,
    #[serde(rename = "properties", deserialize_with = "Direction::among_json")]
    pub direction: Option<Direction>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Point {
    pub x: Pixels,
    pub y: Pixels,
}

/// For keys that other tools fill as they please, and that most maps play without.
fn loosely<'de, D: Deserializer<'de>, T: Deserialize<'de> + Default>(from: D) -> Result<T, D::Error> {
    Ok(serde_json::from_str(<&RawValue>::deserialize(from)?.get()).unwrap_or_default())
}

/// An element takes far more room in memory than in a file, so they are counted before any is read.
pub fn check_elements(text: &str, openers: [u8; 2]) -> Result<(), String> {
    if text.bytes().filter(|byte| openers.contains(byte)).count() > 2_000_000 {
        return Err("the map is past the limit of 2,000,000 elements".into());
    }
    Ok(())
}

/// The number of the first line that isn't blank.
pub fn first_line(text: &str) -> usize {
    line_of(text.trim_start(), text)
}

/// The number of the line on which `part`, a slice of `text`, starts.
pub fn line_of(part: &str, text: &str) -> usize {
    let offset = part.as_ptr().addr().saturating_sub(text.as_ptr().addr());
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}
