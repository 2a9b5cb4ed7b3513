//! Tiled's XML format.

use super::super::route::MAX_POINTS;
use super::document::{Chunk, Data, Document, Layer, NOT_A_MAP, Object, Point, Tileset};
use super::document::{check_elements, first_line};
use super::properties::{Direction, Property};
use super::xml_limits;
use roxmltree::{Error, Node, ParsingOptions};

pub fn parse(text: &str) -> Result<Document<'_>, String> {
    check_elements(text, *b"<<")?;
    // XML allows nothing before its declaration, but people's editors do.
    let reader = Reader { first_line: first_line(text), text: text.trim_start() };
    xml_limits::check(reader.text).map_err(|(offset, cause)| reader.fault(offset, cause))?;
    // Old versions of Tiled wrote a DOCTYPE.
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let tree = roxmltree::Document::parse_with_options(reader.text, options)
        .map_err(|error| reader.explain(&error))?;
    reader.map(tree.root_element())
}

struct Reader<'a> {
    text: &'a str,
    first_line: usize,
}

impl<'a> Reader<'a> {
    fn fault(&self, offset: usize, cause: impl std::fmt::Display) -> String {
        format!("line {}: {cause}", self.first_line + self.text[..offset].matches('\n').count())
    }

    fn explain(&self, error: &Error) -> String {
        if matches!(error, Error::UnexpectedEndOfStream | Error::UnclosedRootNode | Error::NoRootNode) {
            return self.fault(self.text.trim_end().len(), "the file ends too soon");
        }
        let cause = error.to_string().replace(&format!(" at {}", error.pos()), "");
        format!("line {}: {cause}", self.first_line + error.pos().row as usize - 1)
    }

    fn map(&self, node: Node) -> Result<Document<'a>, String> {
        if !node.has_tag_name("map") {
            return Err(self.fault(node.range().start, NOT_A_MAP));
        }
        let tileset = |node: Node| Tileset {
            firstgid: loosely(node, "firstgid").unwrap_or_default(),
            objectalignment: words(node, "objectalignment"),
        };
        Ok(Document {
            width: self.attribute(node, "width")?,
            height: self.attribute(node, "height")?,
            tilewidth: self.attribute(node, "tilewidth")?,
            tileheight: self.attribute(node, "tileheight")?,
            infinite: node.attribute("infinite") == Some("1"),
            orientation: words(node, "orientation"),
            staggeraxis: words(node, "staggeraxis"),
            hexsidelength: self.attribute(node, "hexsidelength")?,
            layers: self.layers(node)?,
            tilesets: children(node, "tileset").map(tileset).collect(),
            properties: properties(node).collect(),
        })
    }

    fn layers(&self, parent: Node) -> Result<Vec<Layer<'a>>, String> {
        let layer = |node: Node| {
            let data = children(node, "data").next();
            let chunks = data.map(|data| self.chunks(data)).unwrap_or_default();
            Ok(Layer {
                name: words(node, "name"),
                class: words(node, "class"),
                visible: visible(node),
                offsetx: self.attribute(node, "offsetx")?,
                offsety: self.attribute(node, "offsety")?,
                objects: children(node, "object")
                    .map(|object| self.object(object))
                    .collect::<Result<_, _>>()?,
                layers: self.layers(node)?,
                width: loosely(node, "width"),
                compression: data.map(|data| words(data, "compression")).unwrap_or_default(),
                data: data.filter(|_| chunks.is_empty()).map(|data| self.data(data, data).into()),
                chunks,
            })
        };
        parent
            .children()
            .filter(|node| matches!(node.tag_name().name(), "layer" | "objectgroup" | "group"))
            .map(layer)
            .collect()
    }

    fn chunks(&self, data: Node) -> Vec<Chunk<'a>> {
        let chunk = |node| {
            let (x, y, width) = (loosely(node, "x")?, loosely(node, "y")?, loosely(node, "width")?);
            Some(Chunk { x, y, width, data: self.data(node, data) })
        };
        children(data, "chunk").filter_map(chunk).collect()
    }

    /// The tiles in `node`, which is `data` itself or one of its chunks.
    fn data(&self, node: Node, data: Node) -> Data<'a> {
        let encoding = data.attribute("encoding").unwrap_or_default();
        let text = match encoding {
            "" => {
                children(node, "tile").flat_map(|tile| [tile.attribute("gid").unwrap_or("0"), ","]).collect()
            }
            _ => node.children().filter(Node::is_text).filter_map(|part| part.text()).collect(),
        };
        Data { text, base64: encoding == "base64", source: &self.text[node.range()] }
    }

    fn object(&self, node: Node) -> Result<Object, String> {
        let shape = |tag| children(node, tag).next().map_or(Ok(Box::default()), |line| self.points(line));
        Ok(Object {
            name: words(node, "name"),
            r#type: words(node, "type"),
            class: words(node, "class"),
            template: words(node, "template"),
            visible: visible(node),
            x: self.attribute(node, "x")?,
            y: self.attribute(node, "y")?,
            width: self.attribute(node, "width")?,
            height: self.attribute(node, "height")?,
            rotation: self.attribute(node, "rotation")?,
            gid: self.attribute(node, "gid")?,
            ellipse: children(node, "ellipse").next().is_some(),
            polyline: shape("polyline")?,
            polygon: shape("polygon").unwrap_or_default(),
            direction: Direction::among(properties(node)),
        })
    }

    /// Reads one point past the limit, which is enough to refuse the line if it turns out to be the route.
    fn points(&self, node: Node) -> Result<Box<[Point]>, String> {
        let words = node.attribute("points").unwrap_or_default().split([' ', '\t', '\n', ',']);
        let numbers = words.filter(|word| !word.is_empty()).take(2 * (MAX_POINTS + 1));
        let numbers: Vec<_> =
            numbers.map(|word| self.number(node, "points", word)).collect::<Result<_, _>>()?;
        match numbers.as_chunks() {
            (pairs, []) => Ok(pairs.iter().map(|&[x, y]| Point { x, y }).collect()),
            _ => Err(self.fault(node.range().start, "points: the last x has no y")),
        }
    }

    fn attribute<T: TryFrom<f64, Error = String>>(
        &self,
        node: Node,
        name: &str,
    ) -> Result<Option<T>, String> {
        node.attribute(name).map(|word| self.number(node, name, word)).transpose()
    }

    fn number<T: TryFrom<f64, Error = String>>(
        &self,
        node: Node,
        name: &str,
        word: &str,
    ) -> Result<T, String> {
        let number = word.trim().parse::<f64>().map_err(|_| format!("\"{word:.20}\" is not a number"));
        number
            .and_then(T::try_from)
            .map_err(|cause| self.fault(node.range().start, format!("{name}: {cause}")))
    }
}

fn children<'a, 'text>(node: Node<'a, 'text>, tag: &'static str) -> impl Iterator<Item = Node<'a, 'text>> {
    node.children().filter(move |child| child.has_tag_name(tag))
}

fn properties(node: Node) -> impl Iterator<Item = Property> {
    // A value of several lines is the element's text.
    let property = |node: Node| Property {
        name: words(node, "name"),
        value: node.attribute("value").or(node.text()).unwrap_or_default().into(),
    };
    children(node, "properties").flat_map(|list| children(list, "property")).map(property)
}

fn words<T: for<'a> From<&'a str>>(node: Node, name: &str) -> T {
    node.attribute(name).unwrap_or_default().into()
}

/// For a number that most maps play without.
fn loosely<T: TryFrom<f64>>(node: Node, name: &str) -> Option<T> {
    node.attribute(name)?.trim().parse::<f64>().ok()?.try_into().ok()
}

fn visible(node: Node) -> Option<bool> {
    node.attribute("visible").map(|word| word != "0")
}
