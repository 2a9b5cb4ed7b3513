//! Finds the route among a map's objects, in pixels from the map's corner.

use super::document::{Layer, Object, Pixels};
use coinop::{Vec2, heading, vec2};

const NO_ROUTE: &str = "the map has no route. In Tiled, add an object layer called \"path\" and draw a \
    polyline on it from where mobs enter to where they leave (Insert Polygon, then Enter to leave it open), \
    or place points named 1, 2, 3 and so on";

/// An object, with what it inherits from the layers and groups round it.
struct Placed<'a> {
    object: &'a Object,
    offset: Vec2,
    /// How plainly names say that it is the route: 2 for its own, and 1 more for a layer's or group's.
    claim: u8,
}

pub fn route(layers: &[Layer], warnings: &mut Vec<String>) -> Result<Vec<Vec2>, String> {
    let mut objects = Vec::new();
    gather(layers, Vec2::ZERO, false, &mut objects);
    let lines = best_claims(objects.iter().filter(|placed| !placed.object.polyline.is_empty()));
    let mut stops = best_claims(objects.iter().filter(|placed| placed.number().is_some()));
    let claim = |found: &[&Placed]| found.first().map(|placed| placed.claim);

    // Numbered points on a layer called path beat a stray fence.
    if stops.len() >= 2 && claim(&stops) > claim(&lines) {
        stops.sort_by_key(|stop| stop.number());
        if let Some(twins) = stops.windows(2).find(|pair| pair[0].number() == pair[1].number()) {
            return Err(format!("two points of the route are named {}", twins[0].object.name.trim()));
        }
        return Ok(stops.iter().map(|stop| stop.centre()).collect());
    }
    if lines.len() > 1 {
        warnings.push(format!(
            "{} polylines could be the route, so the longest is used: name one \"path\" to choose it",
            lines.len()
        ));
    }
    let measured = lines.iter().map(|line| line.points()).map(|points| (length(&points), points));
    let longest = measured.reduce(|best, next| if next.0 > best.0 { next } else { best });
    longest.map(|(_, points)| points).ok_or_else(|| NO_ROUTE.into())
}

/// Both parsers limit nesting, which bounds this recursion.
fn gather<'a>(layers: &'a [Layer], offset: Vec2, named: bool, objects: &mut Vec<Placed<'a>>) {
    for layer in layers {
        let (offset, named) =
            (offset + pair(layer.offsetx, layer.offsety), named || names_a_route(&layer.name));
        let claim = |object: &Object| 2 * u8::from(names_a_route(&object.name)) + u8::from(named);
        objects.extend(layer.objects.iter().map(|object| Placed { object, offset, claim: claim(object) }));
        gather(&layer.layers, offset, named, objects);
    }
}

fn names_a_route(name: &str) -> bool {
    ["path", "route", "waypoints"].iter().any(|word| name.trim().eq_ignore_ascii_case(word))
}

fn best_claims<'a>(objects: impl Iterator<Item = &'a Placed<'a>> + Clone) -> Vec<&'a Placed<'a>> {
    let best = objects.clone().map(|placed| placed.claim).max();
    objects.filter(|placed| Some(placed.claim) == best).collect()
}

fn pair(x: Option<Pixels>, y: Option<Pixels>) -> Vec2 {
    Vec2::from([x, y].map(|pixels| pixels.map_or(0.0, |pixels| pixels.0)))
}

fn length(points: &[Vec2]) -> f32 {
    points.windows(2).map(|leg| leg[0].distance(leg[1])).sum()
}

impl Placed<'_> {
    fn number(&self) -> Option<u32> {
        self.object.name.trim().parse().ok().filter(|_| self.object.polyline.is_empty())
    }

    /// Where a point that is relative to the object lies on the map.
    fn locate(&self, point: Vec2) -> Vec2 {
        let turn = heading(self.object.rotation.map_or(0.0, |degrees| degrees.0.to_radians()));
        self.offset + pair(self.object.x, self.object.y) + turn.rotate(point)
    }

    fn centre(&self) -> Vec2 {
        let down = if self.object.gid.is_some() { -0.5 } else { 0.5 };
        self.locate(pair(self.object.width, self.object.height) * vec2(0.5, down))
    }

    fn points(&self) -> Vec<Vec2> {
        self.object.polyline.iter().map(|point| self.locate(vec2(point.x.0, point.y.0))).collect()
    }
}
