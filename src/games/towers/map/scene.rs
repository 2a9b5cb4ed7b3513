//! A map's objects and tile layers as two flat lists, each thing with what it inherits.

use super::cells::{Cell, Decoder, ID_BITS};
use super::document::{Document, Layer, Object, Pixels, Point, Tileset};
use super::names::{self, Claim, Meaning};
use super::their_grid::TheirGrid;
use coinop::{Vec2, heading, vec2};
use std::collections::BTreeMap;

const MOST_OBJECTS: usize = 200_000;
const MOST_NAMES: usize = 20_000;

pub struct Scene<'a> {
    pub grid: TheirGrid,
    pub objects: Vec<Placed<'a>>,
    /// From the bottom up.
    pub sheets: Vec<Sheet<'a>>,
    decoder: Decoder<'a>,
    /// In the order of their ids.
    tilesets: Vec<&'a Tileset>,
    tile: Vec2,
    isometric: bool,
    meanings: BTreeMap<&'a str, Meaning>,
}

/// What a layer and the groups round it pass on.
#[derive(Clone, Copy, Default)]
pub struct Setting<'a> {
    offset: Vec2,
    pub hidden: bool,
    pub meaning: Meaning,
    /// Of the innermost that is named like a route, or else empty.
    pub route_name: &'a str,
    pub layer_name: &'a str,
}

pub struct Sheet<'a> {
    layer: &'a Layer<'a>,
    pub setting: Setting<'a>,
}

pub struct Placed<'a> {
    pub object: &'a Object,
    pub setting: Setting<'a>,
    /// Of its own name and type.
    pub meaning: Meaning,
    /// Its box, from its own position and before it is turned.
    corner: Vec2,
    pub size: Vec2,
}

impl<'a> Scene<'a> {
    pub fn of(document: &'a Document<'a>, grid: TheirGrid, file: &'a str) -> Result<Self, String> {
        let mut tilesets: Vec<_> = document.tilesets.iter().collect();
        tilesets.sort_by_key(|tileset| tileset.firstgid.0);
        let tile =
            [document.tilewidth, document.tileheight].map(|side| side.map_or(1.0, |side| side.0 as f32));
        let mut scene = Self {
            grid,
            objects: Vec::new(),
            sheets: Vec::new(),
            decoder: Decoder::new(file, grid.size.x as usize),
            tilesets,
            tile: tile.into(),
            isometric: document.orientation == "isometric",
            meanings: BTreeMap::new(),
        };
        scene.gather(&document.layers, Setting::default())?;
        Ok(scene)
    }

    /// What one thing's names say between them.
    fn meaning(&mut self, names: &[&'a str]) -> Result<Meaning, String> {
        if self.meanings.len() > MOST_NAMES || self.objects.len() >= MOST_OBJECTS {
            return Err("the map is past the limit of 200,000 objects with 20,000 different names".into());
        }
        let known = names.iter().map(|&name| *self.meanings.entry(name).or_insert_with(|| Meaning::of(name)));
        Ok(known.fold(Meaning::default(), Meaning::or))
    }

    /// Both parsers limit nesting, which bounds this recursion.
    fn gather(&mut self, layers: &'a [Layer<'a>], outer: Setting<'a>) -> Result<(), String> {
        for layer in layers {
            let own = self.meaning(&[&layer.name, &layer.class])?;
            let mut meaning = Meaning { prop: own.prop, ..own.or(outer.meaning) };
            if own.wall {
                meaning.claim = Claim::None;
            }
            let setting = Setting {
                offset: outer.offset + pair(layer.offsetx, layer.offsety),
                hidden: outer.hidden || layer.visible == Some(false),
                meaning,
                route_name: if own.claim > Claim::None { &layer.name } else { outer.route_name },
                layer_name: &layer.name,
            };
            for object in &layer.objects {
                let (corner, size) = self.box_of(object);
                let meaning =
                    self.meaning(&[&object.name, &object.r#type, &object.class, stem(&object.template)])?;
                let hidden = setting.hidden || object.visible == Some(false);
                self.objects.push(Placed {
                    object,
                    setting: Setting { hidden, ..setting },
                    meaning,
                    corner,
                    size,
                });
            }
            if layer.data.is_some() || !layer.chunks.is_empty() {
                self.sheets.push(Sheet { layer, setting });
            }
            self.gather(&layer.layers, setting)?;
        }
        Ok(())
    }

    fn box_of(&self, object: &Object) -> (Vec2, Vec2) {
        let size = pair(object.width, object.height);
        let Some(gid) = object.gid else { return (Vec2::ZERO, size) };
        // Old versions of Tiled left a tile object's size out.
        let size = if size == Vec2::ZERO { self.tile } else { size };
        let before = self.tilesets.partition_point(|tileset| tileset.firstgid.0 <= gid.0 & ID_BITS);
        let alignment = match self.tilesets[..before].last().map_or("", |tileset| &tileset.objectalignment) {
            "" | "unspecified" if self.isometric => "bottom",
            "" | "unspecified" => "bottomleft",
            stated => stated,
        };
        let side = |low, high| f32::from(alignment.contains(low)) - f32::from(alignment.contains(high));
        let centre = size / 2.0 * vec2(side("left", "right"), side("top", "bottom"));
        if self.isometric {
            // Its picture stands upright on the screen, while its position runs along the grid.
            let across = centre.x * self.tile.y / self.tile.x;
            return (vec2(centre.y + across, centre.y - across) - size.y / 2.0, Vec2::splat(size.y));
        }
        (centre - size / 2.0, size)
    }

    pub fn cells(&self, sheet: &Sheet) -> Result<Vec<Cell>, String> {
        let origin = (sheet.setting.offset / self.grid.pitch).round();
        self.decoder.cells(sheet.layer, [origin.x as i32, origin.y as i32])
    }

    /// Every object but those that mark ground.
    pub fn markers(&self) -> impl Iterator<Item = &Placed<'a>> + Clone {
        self.objects.iter().filter(|placed| placed.meaning.or(placed.setting.meaning).ground.is_none())
    }
}

fn pair(x: Option<Pixels>, y: Option<Pixels>) -> Vec2 {
    Vec2::from([x, y].map(|pixels| pixels.map_or(0.0, |pixels| pixels.0)))
}

/// A template is never opened, but `templates/spawn.tx` says enough.
fn stem(path: &str) -> &str {
    let file = path.rsplit(['/', '\\']).next().unwrap_or(path);
    file.split('.').next().unwrap_or(file)
}

impl Placed<'_> {
    /// Where a point that is relative to the object lies on the map.
    fn locate(&self, point: Vec2) -> Vec2 {
        let turn = heading(self.object.rotation.map_or(0.0, |degrees| degrees.0.to_radians()));
        self.setting.offset + pair(self.object.x, self.object.y) + turn.rotate(point)
    }

    /// The point so far across and down its box, from 0 to 1.
    pub fn within(&self, share: Vec2) -> Vec2 {
        self.locate(self.corner + self.size * share)
    }

    pub fn centre(&self) -> Vec2 {
        let points = self.points();
        if points.is_empty() {
            self.within(Vec2::splat(0.5))
        } else {
            points.iter().sum::<Vec2>() / points.len() as f32
        }
    }

    /// Its polyline or polygon, if it has either.
    pub fn shape(&self) -> &[Point] {
        if self.object.polyline.is_empty() { &self.object.polygon } else { &self.object.polyline }
    }

    pub fn points(&self) -> Vec<Vec2> {
        self.shape().iter().map(|point| self.locate(vec2(point.x.0, point.y.0))).collect()
    }

    /// What puts its lane in order.
    pub fn lane_number(&self) -> Option<u32> {
        names::number_in(&self.object.name).or_else(|| names::number_in(self.setting.route_name))
    }
}
