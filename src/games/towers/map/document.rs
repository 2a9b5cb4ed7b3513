//! The parts of a Tiled map that matter to us. Fields have the names of Tiled's JSON format.

use coinop::sim::{Real, Whole};
use serde::Deserialize;

pub const NOT_A_MAP: &str = "this is not a Tiled map: save it from Tiled as .tmj or .tmx";

pub type Pixels = Real<-10_000_000, 10_000_000>;
type Size = Whole<0, 100_000>;

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Document {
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
    pub layers: Vec<Layer>,
    /// The custom property of that name.
    #[serde(skip)]
    pub season: Option<String>,
}

/// An object layer or a group. Any other layer is simply empty.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Layer {
    pub name: String,
    pub offsetx: Option<Pixels>,
    pub offsety: Option<Pixels>,
    pub objects: Vec<Object>,
    pub layers: Vec<Layer>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Object {
    pub name: String,
    pub x: Option<Pixels>,
    pub y: Option<Pixels>,
    pub width: Option<Pixels>,
    pub height: Option<Pixels>,
    /// Degrees clockwise, about `x` and `y`.
    pub rotation: Option<Real<-36_000, 36_000>>,
    /// A tile object has one, and is placed by its bottom left corner instead of its top left.
    pub gid: Option<Whole<0, { u32::MAX }>>,
    pub polyline: Vec<Point>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Point {
    pub x: Pixels,
    pub y: Pixels,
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
    1 + text[..text.len() - text.trim_start().len()].matches('\n').count()
}
