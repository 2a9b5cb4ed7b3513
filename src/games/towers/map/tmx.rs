//! Tiled's XML format.

use super::super::route::MAX_POINTS;
use super::document::{Document, Layer, NOT_A_MAP, Object, Point, check_elements, first_line};
use roxmltree::{Error, Node, ParsingOptions};

const MAX_DEPTH: usize = 64;
const MAX_ATTRIBUTES: usize = 256;
const MAX_NAMESPACES: usize = 16;

pub fn parse(text: &str) -> Result<Document, String> {
    check_elements(text, *b"<<")?;
    // XML allows nothing before its declaration, but people's editors do.
    let reader = Reader { first_line: first_line(text), text: text.trim_start() };
    reader.check_shape()?;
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

impl Reader<'_> {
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

    /// The parser recurses once for each level, compares each attribute and namespace with all the others,
    /// and expands entities. So whatever would overflow its stack or stall it is refused first.
    fn check_shape(&self) -> Result<(), String> {
        let (mut depth, mut namespaces, mut offset) = (0_usize, 0, 0);
        while let Some(gap) = self.text[offset..].find('<') {
            offset += gap;
            // What never closes is left for the parser to report.
            let Some((markup, attributes)) = markup(&self.text[offset..]) else { break };
            match markup.as_bytes() {
                [b'<', b'!', b'D', ..] if markup.contains('[') => {
                    return Err(self.fault(offset, "a map can't declare XML entities of its own"));
                }
                [b'<', b'/', ..] => depth = depth.saturating_sub(1),
                [b'<', b'!' | b'?', ..] | [.., b'/', b'>'] => {}
                _ => depth += 1,
            }
            namespaces += if attributes > 0 { markup.matches("xmlns").count() } else { 0 };
            for (count, limit, what) in [
                (depth, MAX_DEPTH, "levels of nesting"),
                (attributes, MAX_ATTRIBUTES, "attributes on a tag"),
                (namespaces, MAX_NAMESPACES, "XML namespaces"),
            ] {
                if count > limit {
                    return Err(self.fault(offset, format!("the map is past the limit of {limit} {what}")));
                }
            }
            offset += markup.len();
        }
        Ok(())
    }

    fn map(&self, node: Node) -> Result<Document, String> {
        if !node.has_tag_name("map") {
            return Err(self.fault(node.range().start, NOT_A_MAP));
        }
        let mut properties = children(node, "properties").flat_map(|list| children(list, "property"));
        let season = properties.find(|&property| words(property, "name").eq_ignore_ascii_case("season"));
        Ok(Document {
            width: self.attribute(node, "width")?,
            height: self.attribute(node, "height")?,
            tilewidth: self.attribute(node, "tilewidth")?,
            tileheight: self.attribute(node, "tileheight")?,
            infinite: words(node, "infinite") == "1",
            orientation: words(node, "orientation"),
            staggeraxis: words(node, "staggeraxis"),
            hexsidelength: self.attribute(node, "hexsidelength")?,
            layers: self.layers(node)?,
            season: season.map(|property| words(property, "value")),
        })
    }

    fn layers(&self, parent: Node) -> Result<Vec<Layer>, String> {
        let layer = |node: Node| {
            Ok(Layer {
                name: words(node, "name"),
                offsetx: self.attribute(node, "offsetx")?,
                offsety: self.attribute(node, "offsety")?,
                objects: children(node, "object")
                    .map(|object| self.object(object))
                    .collect::<Result<_, _>>()?,
                layers: self.layers(node)?,
            })
        };
        parent
            .children()
            .filter(|node| matches!(node.tag_name().name(), "objectgroup" | "group"))
            .map(layer)
            .collect()
    }

    fn object(&self, node: Node) -> Result<Object, String> {
        Ok(Object {
            name: words(node, "name"),
            x: self.attribute(node, "x")?,
            y: self.attribute(node, "y")?,
            width: self.attribute(node, "width")?,
            height: self.attribute(node, "height")?,
            rotation: self.attribute(node, "rotation")?,
            gid: self.attribute(node, "gid")?,
            polyline: children(node, "polyline").next().map_or(Ok(Vec::new()), |line| self.points(line))?,
        })
    }

    /// Reads one point past the limit, which is enough to refuse the line if it turns out to be the route.
    fn points(&self, node: Node) -> Result<Vec<Point>, String> {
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

fn words(node: Node, name: &str) -> String {
    node.attribute(name).unwrap_or_default().to_owned()
}

/// The tag, comment or other markup that `text` starts with, and how many attributes it has.
fn markup(text: &str) -> Option<(&str, usize)> {
    for (opener, closer) in [("<!--", "-->"), ("<![CDATA[", "]]>"), ("<?", "?>")] {
        if let Some(inside) = text.strip_prefix(opener) {
            return Some((&text[..opener.len() + inside.find(closer)? + closer.len()], 0));
        }
    }
    let (mut quote, mut attributes) = (None, 0);
    for (place, byte) in text.bytes().enumerate() {
        match (quote, byte) {
            (None, b'>') => return Some((&text[..=place], attributes)),
            (None, b'"' | b'\'') => (quote, attributes) = (Some(byte), attributes + 1),
            (Some(opened), _) if opened == byte => quote = None,
            _ => {}
        }
    }
    Some((text, attributes))
}
